"""A strong rival does not lose the same game twice."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from math import inf
from random import Random

import pytest

from game.bot.player import choose_move
from game.play.lost_games import moves_that_lost
from game.rules import Colour, Hand, IllegalMove, Record, Seat, write_record
from game.rules.symmetry import images, recoloured
from tools.common import played_on

from .bots import hasty_top_level

RED, WHITE, BLUE = Colour


@cache
def lost_game(level):
    """Return a game that a bot in the second seat played as it likes to, and then resigned."""
    hands = (Hand(RED, 6, 6), Hand(BLUE, 6, 6))
    record = played_on(Record((Seat(RED), Seat(BLUE, level=level)), hands), level, Random(1))
    return replace(record.up_to(20), resigned=BLUE)


@pytest.fixture
def saved(tmp_path):
    def saved(record):
        (file := tmp_path / "game.hexagony").write_text(write_record(record))
        return [file]

    return saved


def first_difference(record, files):
    """Replay the winner's moves against the rival, and return the tile with which it leaves."""
    for ply, turn in enumerate(record.replay()):
        if level := record.seat(turn.mover).level:
            lost_with = moves_that_lost(turn.before, files)
            assert turn.move in lost_with
            if any(
                choose_move(turn.before, level, seed, inf, lost_with=lost_with) == turn.move
                for seed in range(10)
            ):
                continue
            return ply + 1
    return inf


@pytest.mark.parametrize("level", [6, 7, 8])
@hasty_top_level()
def test_it_leaves_a_lost_game_by_the_twelfth_tile_whatever_its_luck(saved, level):
    assert 4 <= first_difference(lost_game(level), saved(lost_game(level))) <= 12


def test_it_knows_the_game_turned_mirrored_and_in_other_colours(saved):
    files, record = saved(lost_game(6)), recoloured(lost_game(6), (WHITE, RED))
    for moves in images(record.moves):
        assert moves_that_lost(replace(record, moves=moves).up_to(11).position(), files) == {
            moves[11]
        }


def test_it_does_not_come_back_to_the_game_by_another_order_of_the_tiles(saved):
    def after_swap(ply):
        moves = [*record.moves]
        moves[ply], moves[ply + 2] = moves[ply + 2], moves[ply]
        with suppress(IllegalMove):
            return replace(record, moves=tuple(moves[: ply + 3])).replay()[-1]

    record = replace(lost_game(6), moves=played_on(lost_game(6).up_to(0), 1, Random(1)).moves[:20])
    put_off = next(filter(None, map(after_swap, range(5, 18, 2))))
    assert moves_that_lost(put_off.before, saved(record)) == {put_off.move}


@pytest.mark.parametrize(
    "change",
    [
        {"resigned": RED},
        {"resigned": None},
        {"seats": (Seat(RED), Seat(BLUE, level=5.5))},
        {"seats": (Seat(RED), Seat(BLUE))},
    ],
    ids=["won", "unfinished", "weaker", "human"],
)
def test_no_other_game_counts_until_its_file_holds_a_lost_one(saved, change):
    position = lost_game(6).up_to(11).position()
    assert not moves_that_lost(position, saved(replace(lost_game(6), **change)))
    assert moves_that_lost(position, saved(lost_game(6)))


def test_a_damaged_or_missing_file_is_passed_over(saved, tmp_path):
    (damaged := tmp_path / "damaged.hexagony").write_bytes(b"\xff\0 HexAgony")
    files = [damaged, tmp_path / "gone.hexagony", *saved(lost_game(6))]
    assert moves_that_lost(lost_game(6).up_to(11).position(), files) == {lost_game(6).moves[11]}


def test_a_move_is_still_made_when_every_move_has_lost():
    position = lost_game(6).up_to(13).position()
    assert choose_move(position, 7, 1, inf, lost_with=position.legal_moves) in position.legal_moves
