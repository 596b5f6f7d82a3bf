"""A game in play: its tree, who moves, and undo and redo between humans and against bots."""

from dataclasses import replace

import pytest

from game.play import Aid, Game, GameTree, Mode
from game.rules import IllegalMove, Variant, read_record, write_record

from .games import chance_game, other_move, with_bots

HUMAN, BOT = None, 3
# Red's last move leaves Blue with none.
SKIP = """HexAgony 1
Seat: blue 12 12 {}
Seat: red 12 12 {}
Moves: 0,0:BBWWRR -1,0:BRRWWB -1,-1:RBBWWR 0,-1:WRRBBW 1,0:RRWWBB 1,-1:WWBBRR"""


class Undoable(Mode):
    aids = frozenset([Aid.UNDO])


def game_of(levels, played, variant=Variant.ORIGINAL):
    """Return the start of a game in which nobody is skipped."""
    record = chance_game(2, len(levels), variant).up_to(played)
    assert not any(turn.skipped for turn in record.replay())
    return Game(with_bots(record, *levels), Undoable())


def stops(game, step, possible):
    """Take a step such as undo as often as possible, and count the tiles down after each."""
    counts = []
    while getattr(game, possible):
        step()
        counts.append(len(game.position.table))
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
    game = game_of(levels, played)
    record = game.record
    assert stops(game, game.undo, "can_undo") == back
    assert stops(game, game.redo, "can_redo") == forth
    assert game.record == record


@pytest.mark.parametrize(
    ("blue", "red", "back"), [("bot 1", "human", [6, 5, 3, 1]), ("human", "bot 1", [4, 2, 0])]
)
def test_undo_allows_for_a_skipped_turn(blue, red, back):
    game = Game(read_record(SKIP.format(blue, red) + " -1,1:WWBBRR"), Undoable())
    assert stops(game, game.undo, "can_undo") == back


def test_undo_and_redo_do_nothing_at_the_ends():
    game = game_of((BOT, HUMAN), 1)
    record = game.record
    for step in (game.undo, game.redo):
        step()
        assert game.record == record


def test_another_move_drops_the_redo_and_the_same_move_keeps_it():
    game = game_of((HUMAN, BOT), 4)
    moves = game.record.moves
    stops(game, game.undo, "can_undo")
    game.play(moves[0])
    assert game.record.redo == moves[1:]
    other = next(move for move in game.position.legal_moves if move != moves[1])
    game.play(other)
    assert (game.record.moves, game.can_redo) == ((moves[0], other), False)


def test_an_illegal_move_changes_nothing():
    game = game_of((HUMAN, HUMAN), 4)
    game.undo()
    record = game.record
    with pytest.raises(IllegalMove):
        game.play(record.moves[0])
    assert game.record == record


@pytest.mark.parametrize("variant", Variant)
def test_redo_survives_being_written_and_read(variant):
    game = game_of((HUMAN, BOT), 6, variant)
    end = game.position
    game.undo()
    game.undo()
    reopened = Game(read_record(write_record(game.record)), Undoable())
    assert reopened.position == game.position
    assert stops(reopened, reopened.redo, "can_redo") == [4, 6]
    assert reopened.position == end


def test_undo_does_not_reshuffle_the_bag():
    game = game_of((HUMAN, HUMAN), 0, Variant.RANDOM)
    draws = set()
    for move in game.position.legal_moves:
        draws.add(game.play(move).draw)
        game.undo()
    assert draws == {game.record.bag[2]}


def test_a_human_or_a_bot_is_to_move_and_nobody_at_the_end():
    record = with_bots(chance_game(2), HUMAN, BOT)
    games = [Game(record.up_to(count), Mode()) for count in (0, 1, 99)]
    human, bot = record.seats
    assert [(game.human_to_move, game.bot_to_move) for game in games] == [
        (human, None),
        (None, bot),
        (None, None),
    ]


def test_an_aid_that_the_mode_does_not_allow_is_not_given():
    record = chance_game(2).up_to(4)
    game = Game(replace(record, moves=record.moves[:2], redo=record.moves[2:]), Mode())
    for step in (game.undo, game.redo):
        step()
        assert game.tree.ply == 2
    assert not (game.can_undo or game.can_redo or game.can_hint)


def test_the_tree_keeps_a_line_that_was_left():
    record = chance_game(2).up_to(6)
    tree = GameTree(record)
    for move, length in ((other_move(record, 2), 3), (record.moves[2], 6)):
        tree.go_to(2)
        tree.play(move)
        assert (tree.ply, len(tree.line)) == (3, length)
    tree.go_to(99)
    assert tree.record == record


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
    assert GameTree(record).fresh_cells == latest[:count]
