"""Each rival's habit of play does what its description says, and is gone at the top level."""

from functools import cache
from math import inf
from random import Random

import pytest

from game.analysis.moments import blocked
from game.bot.habits import HABITS
from game.bot.levels import TOP_LEVEL
from game.bot.player import choose_move
from game.cast import the_cast
from game.rules import Pattern, Turn
from tools.common import new_deal, played_on

from .bots import hasty_top_level


@cache
def positions():
    games = (played_on(new_deal(Random(seed)), 3, Random(seed)) for seed in range(3))
    return [turn.before for game in games for turn in game.replay()]


@cache
def turns(habit):
    moves = ((p, choose_move(p, 3, seed, habit=habit)) for seed, p in enumerate(positions()))
    return [Turn(position, move, None, position.play(move)) for position, move in moves]


def misses_a_hexagon(turn):
    awaiting = turn.before.table.hexagons_awaiting
    chances = (hexagon for move in turn.before.legal_moves for hexagon in awaiting(move.cell))
    could, did = (any(h.colour is turn.mover for h in each) for each in (chances, turn.hexagons))
    return could and not did


def adds_a_threat(turn):
    own = {hexagon for hexagon in turn.after.open_hexagons if hexagon.colour is turn.mover}
    return len(own) > 1 and not own.issubset(turn.before.open_hexagons)


def count(sign, habit):
    return sum(bool(sign(turn)) for turn in turns(habit))


def test_every_habit_has_a_rival():
    assert {rival.habit for rival in the_cast().rivals.values()} - {""} == set(HABITS)


@pytest.mark.parametrize(("habit", "sign"), [("blocks", blocked), ("lays_traps", adds_a_threat)])
def test_a_habit_shows_more_often_and_costs_hexagons(habit, sign):
    assert count(sign, habit) > 1.3 * count(sign, "")
    assert count(misses_a_hexagon, habit) > count(misses_a_hexagon, "")


def test_the_grabber_misses_far_fewer():
    assert count(misses_a_hexagon, "grabs") < count(misses_a_hexagon, "") / 2


def test_the_chaser_builds_round_its_solid():
    def beside_solid(turn):
        table = turn.before.table
        near = (table[cell] for cell in turn.move.cell.neighbours() if cell in table)
        return any(face.pattern is Pattern.SOLID and face.sides[0] is turn.mover for face in near)

    assert sum(map(beside_solid, turns("chases_bonus"))) > 1.3 * sum(map(beside_solid, turns("")))


def test_the_hoarder_lays_its_solid_early_only_if_nothing_else_fits():
    def spends_early(turn):
        has_choice = any(move.face.pattern is not Pattern.SOLID for move in turn.before.legal_moves)
        is_early = turn.before.hand(turn.mover).size > 3
        return turn.move.face.pattern is Pattern.SOLID and has_choice and is_early

    assert any(map(spends_early, turns("")))
    assert not any(map(spends_early, turns("hoards_solid")))


@hasty_top_level()
def test_no_habit_changes_a_move_of_the_top_level():
    for position in positions()[3:48:9]:
        moves = {choose_move(position, TOP_LEVEL, 1, inf, habit=habit) for habit in ("", *HABITS)}
        assert len(moves) == 1
