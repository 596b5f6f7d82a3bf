"""What the bots choose."""

from dataclasses import replace
from itertools import count, product
from math import inf
from random import Random

import pytest

from game.bot.board import Board
from game.bot.expectimax import Expectimax
from game.bot.levels import LEVELS, TOP_LEVEL
from game.bot.match import BASELINES, Bot
from game.bot.player import choose_move
from game.bot.search import PLY, Budget
from game.rules import BOT_LEVELS, Bag, Pattern, Variant, WinnerBy
from tools.common import new_deal, played_on

from .bots import hasty_top_level
from .endings import best_lead, open_endgame, result
from .games import chance_game


def after_checks(checks):
    """Return a `cancelled` function that is true after so many calls, and its call counter."""
    calls = count()
    return lambda: next(calls) >= checks, calls


def test_every_level_that_a_record_can_name_is_there():
    assert list(LEVELS) == [half / 2 for half in range(2, 17)]
    assert str(tuple(LEVELS)) == str(BOT_LEVELS)  # a whole level is written with no point


@pytest.mark.parametrize(("players", "variant"), list(product((2, 3), Variant)))
@hasty_top_level()
def test_the_top_level_plays_a_whole_game_legally(players, variant):
    rng = Random(1)
    record = played_on(new_deal(rng, players, variant), TOP_LEVEL, rng)
    assert record.position().is_over


@pytest.mark.parametrize("level", [1, 2.5, 4.5, 6, 6.5, TOP_LEVEL])
@hasty_top_level()
def test_a_seed_repeats_a_move(level):
    positions = [turn.before for turn in chance_game(int(level)).replay()[::5]]
    first, second = ([choose_move(p, level, 5, inf) for p in positions] for _ in range(2))
    assert first == second


@pytest.mark.parametrize("level", [1, 2.5, 4.5, 6, 6.5, TOP_LEVEL])
@hasty_top_level()
def test_no_level_meets_the_same_play_with_the_same_game(level):
    def table(rng):
        position = new_deal(Random(0)).opening
        for turn in range(24):
            bot, seed = (level, rng.getrandbits(64)) if turn % 2 else (4, turn)
            position = position.play(choose_move(position, bot, seed, inf))
        return position.table

    assert len({table(Random(seed)) for seed in range(5)}) >= 4


@pytest.mark.parametrize(
    ("players", "variant"), [(2, Variant.RANDOM), (2, Variant.TACTICAL), (3, Variant.TACTICAL)]
)
@hasty_top_level()
def test_the_order_of_the_undrawn_tiles_changes_no_move(players, variant):
    record = chance_game(3, players, variant).up_to(12)
    undrawn = record.position().bag.size
    reordered = replace(record, bag=record.bag[:-undrawn] + record.bag[-undrawn:][::-1])
    assert reordered.bag != record.bag
    assert reordered.position() == record.position()
    for bot in (*map(Bot, BASELINES), *(Bot("", level, "blocks") for level in BOT_LEVELS)):
        first, second = (bot.move(r.position(), Random(4), inf) for r in (record, reordered))
        assert first == second


@pytest.mark.parametrize(("players", "variant"), [(2, Variant.ORIGINAL), (3, Variant.RANDOM)])
@pytest.mark.parametrize("checks", [0, 20])
def test_a_search_stops_as_soon_as_it_hears_that_it_is_cancelled(players, variant, checks):
    position = chance_game(2, players, variant).up_to(15).position()
    cancelled, calls = after_checks(checks)
    assert choose_move(position, TOP_LEVEL, 1, inf, cancelled) in position.legal_moves
    assert next(calls) == checks + 1


@pytest.mark.parametrize("seed", range(4))
def test_a_search_to_the_end_of_a_bag_gives_the_mean_over_its_draws(seed):
    def mean_lead(position, move):
        bag = {Pattern.A: position.bag.a, Pattern.B: position.bag.b}
        draws = bag if position.draws_after(move) else {None: 1}
        total = 0
        for after, weight in ((position.play(move, draw), n) for draw, n in draws.items() if n):
            if after.is_over:
                lead = best_lead(after, position.mover) / 2
            else:
                lead = max(mean_lead(after, each) for each in after.legal_moves)
                lead *= 1 if after.mover is position.mover else -1
            total += weight * lead
        return total / sum(draws.values())

    position = chance_game(seed, variant=Variant.RANDOM).up_to(46).position()
    hands = tuple(replace(hand, a=1, b=0, solid=0) for hand in position.hands)
    position = replace(position, hands=hands, bag=Bag(1, 1))
    move, board = position.legal_moves[0], Board(position)
    search = Expectimax(board, board.options(board.root), Budget(inf))
    found = search.rate(board.encode(move), 200 * PLY).leads[board.root.seat]
    assert found == pytest.approx(mean_lead(position, move), abs=0.01)


def test_with_no_time_there_is_a_move_but_no_search():
    position = chance_game(2).up_to(15).position()
    cancelled, calls = after_checks(inf)
    assert choose_move(position, TOP_LEVEL, 1, 0, cancelled) in position.legal_moves
    assert next(calls) <= 1


def test_the_first_level_misses_most_hexagons_and_the_second_fewer():
    chances_to_score = [
        (turn.before, cells)
        for seed in range(4)
        for turn in chance_game(seed).replay()
        if (cells := scoring_cells(turn.before))
    ]
    taken = [
        sum(choose_move(p, level, i).cell in cells for i, (p, cells) in enumerate(chances_to_score))
        for level in (1, 2)
    ]
    assert 0 < taken[0] < len(chances_to_score) / 2
    assert taken[0] < taken[1] < len(chances_to_score)


def scoring_cells(position):
    return {
        move.cell
        for move in position.legal_moves
        if any(h.colour is position.mover for h in position.table.hexagons_awaiting(move.cell))
    }


@pytest.mark.parametrize("seed", range(4))
def test_the_last_moves_get_the_result_that_an_exhaustive_search_finds_best(seed):
    position, results = open_endgame(Random(seed), tiles=3)
    assert results[choose_move(position, TOP_LEVEL, seed, inf)] == max(results.values())


@pytest.mark.parametrize("seed", range(6))
def test_won_or_lost_the_bot_plays_for_the_margin(seed):
    position = chance_game(seed).replay()[-3].before
    leads = {move: best_lead(position.play(move), position.mover) for move in position.legal_moves}
    assert leads[choose_move(position, TOP_LEVEL, seed, inf)] == max(leads.values())


def test_the_bonus_is_taken_to_break_a_tie():
    position = chance_game(648).replay()[-1].before
    ends = {move: position.play(move) for move in position.legal_moves}
    end = ends[choose_move(position, TOP_LEVEL, 1, inf)]
    assert end.scores[0].hexagons == end.scores[1].hexagons
    assert end.winners == (position.mover,)
    assert [other.winners for other in ends.values()].count(end.winners) == 1


def test_the_house_rule_changes_the_move():
    position = chance_game(142).replay()[-3].before
    chosen = set()
    for winner_by in WinnerBy:
        ruled = replace(position, winner_by=winner_by)
        move = choose_move(ruled, TOP_LEVEL, 1, inf)
        best = max(result(ruled.play(other), ruled.mover) for other in ruled.legal_moves)
        assert result(ruled.play(move), ruled.mover) == best
        chosen.add(move)
    assert len(chosen) == 2


def test_of_two_threats_the_leaders_is_blocked_though_the_other_player_moves_next():
    def threatening(position):
        return {hexagon.colour for hexagon in position.open_hexagons}

    position = chance_game(306, players=3).replay()[-3].before
    last, leader, _ = position.turn_order_after(position.mover)
    assert position.score(leader).hexagons > position.score(last).hexagons
    assert threatening(position) >= {last, leader}
    assert any(last not in threatening(position.play(move)) for move in position.legal_moves)
    after = position.play(choose_move(position, TOP_LEVEL, 1, inf))
    assert after.score(leader) == position.score(leader)
    assert threatening(after) & {last, leader} == {last}
