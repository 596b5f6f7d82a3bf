"""The solver of endings agrees with known answers, and with a search by the rules alone."""

from dataclasses import replace
from functools import cache
from math import inf
from random import Random

import pytest

from game.bot.board import Board
from game.bot.ending import Ending
from game.bot.levels import TOP_LEVEL
from game.bot.player import choose_move
from game.bot.search import Budget, Spent
from game.rules import Colour, HeadStart, Pattern, Seat, WinnerBy, deal

from .bots import hasty_top_level
from .endings import ENDINGS, best_lead, result
from .games import chance_game


def case_of(number):
    return ENDINGS[number].position, ENDINGS[number].results


def ending_of(position, nodes=inf):
    return Ending(Board(position), Budget(nodes))


@pytest.mark.parametrize("number", range(len(ENDINGS)))
def test_the_results_are_those_of_a_separate_implementation(number):
    position, results = case_of(number)
    ending = ending_of(position)
    best, value = ending.best(position)
    assert value == results[best] == max(results.values())
    if position.tiles_left <= 8:
        assert {move: ending.result(position, move) for move in results} == results


@pytest.mark.parametrize("level", [7.5, TOP_LEVEL])
@hasty_top_level()
def test_the_top_levels_make_no_error_in_the_last_tiles(level):
    for position, results in map(case_of, range(len(ENDINGS))):
        if position.tiles_left <= (8 if level == TOP_LEVEL else 6):
            assert results[choose_move(position, level, 1, inf)] == max(results.values())


def small_ending(seed):
    """Return an ending on a cramped table, where skips and bonuses are likely to matter."""
    rng = Random(seed)
    record = deal([Seat(colour) for colour in rng.sample(list(Colour), 2)], rng, tiles=4)
    position = replace(record, winner_by=rng.choice(list(WinnerBy))).opening
    while position.tiles_left > 4 and not position.is_over:
        moves = rng.sample(position.legal_moves, min(4, len(position.legal_moves)))
        position = position.play(max(moves, key=lambda move: snugness(position, move, seed % 2)))
    first, second = position.scores
    gift = abs(first.hexagons - second.hexagons) + rng.choice((0, 0, 1))
    trailing = min(position.scores, key=lambda score: score.hexagons).colour
    return replace(position, head_start=HeadStart.giving({trailing: gift}))


def snugness(position, move, keeps_solid):
    sides = sum(cell in position.table for cell in move.cell.neighbours())
    return sides + (move.face.pattern is Pattern.SOLID) * (-9 if keeps_solid else 9)


@pytest.mark.parametrize("seed", range(24))
def test_head_starts_bonuses_and_skips_count_as_in_the_rules(seed):
    position, by_the_rules = small_ending(seed), cache(result)
    ending = ending_of(position)
    for move in position.legal_moves:
        assert ending.result(position, move) == by_the_rules(position.play(move), position.mover)


def test_a_favourite_is_kept_unless_another_move_does_better():
    position, results = case_of(0)
    ending = ending_of(position)
    for move, value in results.items():
        assert (ending.best(position, move)[0] == move) == (value == max(results.values()))


def test_an_ending_is_not_guessed_at_when_the_budget_runs_out():
    position, _ = case_of(10)
    with pytest.raises(Spent):
        ending_of(position, nodes=20).best(position)


@pytest.mark.parametrize("seed", range(4))
def test_the_final_lead_is_that_of_an_exhaustive_search(seed):
    position = chance_game(seed, tiles=5).replay()[-3].before
    ending = ending_of(position)
    for move in position.legal_moves:
        assert 2 * ending.lead(position, move) == best_lead(position.play(move), position.mover)
