"""Set openings, with no window: the lists, and the games that are dealt from them."""

from dataclasses import replace
from itertools import product
from math import inf
from random import Random

import pytest

from game.bot.levels import LEVELS
from game.bot.odds import Terms, expected_share
from game.bot.openings import openings_file, with_set_opening
from game.bot.player import choose_move
from game.play.reviewing import review_for
from game.progress import Tally
from game.rules import Colour, Hand, HeadStart, Record, Seat, Variant, read_record, write_record
from game.rules.symmetry import recoloured
from game.storage import PickForMe
from tools.common import new_deal, shape_of
from tools.driving.stand_in import StandIn

from .bots import hasty_top_level
from .desk import Desk, settle
from .games import chance_game

RED, WHITE, BLUE = Colour
ADA, BO = Seat(RED, "Ada"), Seat(BLUE, "Bo")
OWL = Seat(BLUE, level=4, rival="owl")


def set_game(desk, *seats, **settings):
    desk.settings.change(**{"seats": seats, "set_opening": True, "quick": True} | settings)
    return desk.free_play.new_game()


def play(game, tiles=99, level=3):
    StandIn(level, Random(1)).play(game, tiles)
    return game


def table_for_the_starter(game):
    """Return the opening as it would look if red started against blue."""
    return shape_of(recoloured(game.tree.up_to(6), (RED, BLUE)).position())


@pytest.mark.parametrize("each", [12, 6], ids=["full", "quick"])
def test_every_listed_opening_is_legal_scoreless_and_unlike_all_others(each):
    lines = openings_file(is_short=each == 6).read_text().splitlines()
    head = f"HexAgony 3\nTiles: {2 * each}\nSeat: r {each} {each}\nSeat: b {each} {each}\nMoves: "
    shapes = set()
    for line in lines:
        turns = read_record(head + line).replay()
        assert [turn.after.mover for turn in turns] == [BLUE, RED] * 3
        assert not turns[-1].after.table.hexagons
        assert all(hand.solid for hand in turns[-1].after.hands)
        shapes.add(shape_of(turns[-1].after))
    assert len(shapes) == len(lines) >= 1000


@pytest.mark.parametrize(("first", "second"), list(product((0, 1, 4), repeat=2)))
def test_the_most_lopsided_hands_get_an_opening_of_their_own_tiles(first, second):
    hands = (Hand(WHITE, first, 4 - first), Hand(RED, second, 4 - second))
    for number in range(5):
        record = with_set_opening(Record((Seat(WHITE), Seat(RED)), hands), number, Random(number))
        assert [turn.mover for turn in record.replay()] == [WHITE, RED] * 3


@pytest.mark.parametrize("variant", Variant)
def test_a_game_in_other_colours_is_the_same_game(variant):
    record = chance_game(3, variant=variant)
    for colours in product(Colour, repeat=2):
        if colours[0] is not colours[1]:
            other = read_record(write_record(recoloured(record, colours)))
            assert other.opening.colours == colours
            assert [s[1:] for s in other.position().scores] == [
                s[1:] for s in record.position().scores
            ]


def test_each_new_game_has_a_new_opening_across_launches(windows):
    games = [set_game(Desk(windows), ADA, OWL) for _ in range(8)]
    assert {game.tree.ply for game in games} == {6}
    assert len({*map(table_for_the_starter, games)}) == 8


@pytest.mark.parametrize(
    "settings",
    [{"set_opening": False}, {"variant": Variant.TACTICAL}, {"seats": (ADA, OWL, Seat(WHITE))}],
)
def test_any_other_game_begins_on_an_empty_table(desk, settings):
    game = set_game(desk, ADA, OWL, **settings)
    assert (game.tree.ply, game.has_set_opening) == (0, False)


def test_undo_stops_at_the_opening_even_after_a_relaunch(desk, windows):
    opening = set_game(desk, ADA, OWL).record
    game = Desk(windows).open_first()
    assert (game.record, game.can_undo) == (opening, False)
    play(game, 10)
    game = Desk(windows).open_first()
    for _ in range(4):
        game.undo()
    assert (game.record.moves, game.can_undo, game.can_redo) == (opening.moves, False, True)


@pytest.mark.parametrize(("tiles", "kept"), [(6, 1), (7, 2)])
def test_restart_keeps_the_game_only_if_somebody_has_moved(desk, tiles, kept):
    desk.free_play.restart(play(set_game(desk, ADA, OWL), tiles))
    assert len(desk.saved()) == kept


def test_it_goes_by_mail_as_an_ordinary_record_and_comes_back_set(desk, windows):
    mailed = read_record(write_record(play(set_game(desk, ADA, BO), 7).record))
    reply = replace(mailed, moves=(*mailed.moves, mailed.position().legal_moves[0]))
    game = (desk := Desk(windows)).paste(read_record(write_record(reply))).game
    assert (game.record.moves, len(desk.saved())) == (reply.moves, 1)
    assert review_for(game).taken_over == 6
    for _ in range(4):
        game.undo()
    assert game.tree.ply == 6


@pytest.mark.parametrize("rival", [OWL, Seat(WHITE, "Bo")])
def test_a_rematch_has_the_same_opening_from_the_other_seat_and_the_next_a_new_one(
    desk, windows, rival
):
    games = [play(set_game(desk, ADA, rival))]
    for _ in range(3):
        desk.free_play.rematch(games[-1], HeadStart(red=1))
        games.append(play((desk := Desk(windows)).open_first()))
    assert [game.record.seats for game in games] == [(ADA, rival), (rival, ADA)] * 2
    assert [game.record.head_start.of(RED) for game in games] == [0, 1, 1, 1]
    first, second, third, fourth = map(table_for_the_starter, games)
    assert first == second != third == fourth
    assert recoloured(games[1].record, (RED, rival.colour)).hands == games[0].record.hands
    assert len(desk.free_play.series(games[-1])) == 4


def test_the_next_match_has_a_new_opening(desk):
    first = play(set_game(desk, ADA, PickForMe(BLUE)))
    second = desk.free_play.offer(first).start()
    assert second.has_set_opening
    assert table_for_the_starter(second) != table_for_the_starter(first)


@pytest.mark.parametrize(("tiles", "losses"), [(6, 0), (12, 1)])
def test_a_restart_brings_a_new_opening_and_the_set_tiles_do_not_make_it_a_loss(
    desk, tiles, losses
):
    game = play(set_game(desk, ADA, OWL), tiles)
    again = desk.free_play.restart(game)
    assert table_for_the_starter(again) != table_for_the_starter(game)
    assert desk.ledger.progress.player("Ada").tally == Tally(losses=losses)


@pytest.mark.parametrize(("level", "tiles"), list(product((4, 6, 7.5), (12, None))))
def test_the_odds_give_neither_seat_much(level, tiles):
    rating, terms = LEVELS[level].rating, Terms(tiles=tiles, seat=1, set_opening=True)
    assert 0.42 < expected_share(rating, rating, terms) < 0.58


def test_the_starter_is_not_excused_a_loss_as_in_the_rulebooks_opening(desk):
    def cost(is_set):
        settle(desk.ledger, LEVELS[7].rating, "Ada")
        game = set_game(desk, ADA, replace(OWL, level=7), set_opening=is_set)
        play(game, 8).resign(RED)
        return LEVELS[7].rating - desk.ledger.progress.player("Ada").rating.value

    assert cost(is_set=True) > 1.5 * cost(is_set=False) > 0


@hasty_top_level()
def test_the_top_level_leaves_less_to_chance_after_a_set_opening():
    def moves(set_opening):
        positions = [
            with_set_opening(new_deal(Random(n)), n, Random(n)).position() for n in range(8)
        ]
        return {
            (position.table, choose_move(position, 8, seed, inf, set_opening=set_opening))
            for position, seed in product(positions, range(6))
        }

    assert len(moves(set_opening=True)) < len(moves(set_opening=False)) - 3
