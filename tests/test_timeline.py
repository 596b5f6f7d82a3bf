"""Undo and redo, between humans and against bots."""

from dataclasses import replace

import pytest

from game.rules import IllegalMove, Variant, read_record, write_record
from game.timeline import Timeline

from .games import chance_game

HUMAN, BOT = None, 3
# Red's last move leaves Blue with none.
SKIP = """HexAgony 1
Seat: blue 12 12 {}
Seat: red 12 12 {}
Moves: 0,0:BBWWRR -1,0:BRRWWB -1,-1:RBBWWR 0,-1:WRRBBW 1,0:RRWWBB 1,-1:WWBBRR"""


def timeline_of(levels, played, variant=Variant.ORIGINAL):
    """The start of a game in which nobody is skipped."""
    record = chance_game(2, len(levels), variant).up_to(played)
    assert not any(turn.skipped for turn in record.replay())
    seats = (replace(seat, level=level) for seat, level in zip(record.seats, levels, strict=True))
    return Timeline(replace(record, seats=tuple(seats)))


def stops(timeline, step, possible):
    """How many tiles are down after each step, until no more can be taken."""
    counts = []
    while getattr(timeline, possible):
        step()
        counts.append(len(timeline.position.table))
    return counts


@pytest.mark.parametrize(
    ("levels", "played", "back", "forth"),
    [
        ((HUMAN, HUMAN), 3, [2, 1, 0], [1, 2, 3]),
        ((HUMAN, BOT), 6, [4, 2, 0], [2, 4, 6]),
        ((HUMAN, BOT), 5, [4, 2, 0], [2, 4, 5]),  # while the bot thinks
        ((BOT, HUMAN), 5, [3, 1], [3, 5]),  # the bot's opening stays
        ((BOT, HUMAN), 1, [], []),
        ((BOT, HUMAN, BOT), 7, [4, 1], [4, 7]),
        ((HUMAN, HUMAN, BOT), 6, [4, 3, 1, 0], [1, 3, 4, 6]),
        ((BOT, BOT), 3, [2, 1, 0], [1, 2, 3]),
    ],
)
def test_undo_and_redo_stop_at_a_humans_decisions(levels, played, back, forth):
    timeline = timeline_of(levels, played)
    record = timeline.record
    assert stops(timeline, timeline.undo, "can_undo") == back
    assert stops(timeline, timeline.redo, "can_redo") == forth
    assert timeline.record == record


@pytest.mark.parametrize(
    ("blue", "red", "back"), [("bot 1", "human", [6, 5, 3, 1]), ("human", "bot 1", [4, 2, 0])]
)
def test_undo_allows_for_a_skipped_turn(blue, red, back):
    timeline = Timeline(read_record(SKIP.format(blue, red) + " -1,1:WWBBRR"))
    assert stops(timeline, timeline.undo, "can_undo") == back


def test_undo_and_redo_do_nothing_at_the_ends():
    timeline = timeline_of((BOT, HUMAN), 1)
    record = timeline.record
    for step in (timeline.undo, timeline.redo):
        step()
        assert timeline.record == record


def test_another_move_drops_the_redo_and_the_same_move_keeps_it():
    timeline = timeline_of((HUMAN, BOT), 4)
    moves = timeline.record.moves
    stops(timeline, timeline.undo, "can_undo")
    timeline.play(moves[0])
    assert timeline.record.redo == moves[1:]
    other = next(move for move in timeline.position.legal_moves if move != moves[1])
    timeline.play(other)
    assert (timeline.record.moves, timeline.can_redo) == ((moves[0], other), False)


def test_an_illegal_move_changes_nothing():
    timeline = timeline_of((HUMAN, HUMAN), 4)
    timeline.undo()
    record = timeline.record
    with pytest.raises(IllegalMove):
        timeline.play(record.moves[0])
    assert timeline.record == record


@pytest.mark.parametrize("variant", Variant)
def test_redo_survives_being_written_and_read(variant):
    timeline = timeline_of((HUMAN, BOT), 6, variant)
    end = timeline.position
    timeline.undo()
    timeline.undo()
    reopened = Timeline(read_record(write_record(timeline.record)))
    assert reopened.position == timeline.position
    assert stops(reopened, reopened.redo, "can_redo") == [4, 6]
    assert reopened.position == end


def test_undo_does_not_reshuffle_the_bag():
    timeline = timeline_of((HUMAN, HUMAN), 0, Variant.RANDOM)
    draws = set()
    for move in timeline.position.legal_moves:
        draws.add(timeline.play(move).draw)
        timeline.undo()
    assert draws == {timeline.record.bag[2]}


def test_the_seat_to_move_is_nobodys_at_the_end():
    record = chance_game(2)
    assert Timeline(record.up_to(1)).seat_to_move == record.seats[1]
    assert Timeline(record).seat_to_move is None


@pytest.mark.parametrize(
    ("record", "count"),
    [
        (chance_game(2).up_to(0), 0),
        (chance_game(2).up_to(4), 1),
        (chance_game(2, players=3).up_to(4), 2),
        (chance_game(2), 1),
        (read_record(SKIP.format("", "")), 1),
        (read_record(SKIP.format("", "") + " -1,1:WWBBRR"), 2),
    ],
)
def test_fresh_cells_are_those_laid_since_the_movers_last_turn(record, count):
    latest = [move.cell for move in reversed(record.moves)]
    assert Timeline(record).fresh_cells == latest[:count]
