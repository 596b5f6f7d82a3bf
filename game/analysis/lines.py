"""Predicts the play after a move, and finds where two such lines of play come to differ."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from math import inf

from ..bot.board import Board
from ..bot.ending import Ending
from ..bot.network import finest
from ..bot.player import search_for
from ..bot.search import Budget, Spent, never
from ..rules import Move, Position, Turn
from .moments import margin
from .threats import turn_of

LONGEST = 12
"""The most tiles in an expected line, including the move that starts it."""
_NODES = 100


def expected_line(
    position: Position, move: Move, is_exact: bool, cancelled: Callable[[], bool] = never
) -> list[Turn]:
    """Return the turns of a move and of the best play after it, which is solved if `is_exact`.

    The line ends before any turn that depends on a draw from the bag, so it holds for every order
    of the bag.
    """
    sure = {hand.colour: hand for hand in position.hands}
    is_certain = not (position.bag.a and position.bag.b)
    line: list[Turn] = []
    ending = None
    while True:
        turn = turn_of(position, move)
        line.append(turn)
        sure[turn.mover] = sure[turn.mover].plus(move.face.pattern, -1)
        position = turn.after
        if position.is_over or len(line) == LONGEST or cancelled():
            return line
        move = _best_move(position)
        if is_exact:
            ending = ending or Ending(Board(position), Budget(inf, inf, cancelled))
            with suppress(Spent):
                move, _ = ending.best(position, move)
        assert position.mover is not None
        # With another draw, whoever was skipped might have had a move.
        drew = [each.mover for each in line if each.before.draws_after(each.move)]
        is_unsure = sure[position.mover].count(move.face.pattern) < 1 or {*turn.skipped} & {*drew}
        if is_unsure and not is_certain:
            return line


def shortfall(line: list[Turn], better: list[Turn]) -> int:
    """Return the hexagons by which a line ends worse for its first mover than a better line."""
    mover = line[0].mover
    return margin(better[-1].after, mover) - margin(line[-1].after, mover)


def telling_length(line: list[Turn], better: list[Turn]) -> int | None:
    """Return the number of tiles after which a line stays a hexagon or more behind a better one.

    Return None if it never does.
    """
    unfinished = [len(each) for each in (line, better) if not each[-1].after.is_over]
    longest = min(unfinished, default=max(len(line), len(better)))
    found = None
    for tiles in range(longest, 0, -1):
        if shortfall(line[:tiles], better[:tiles]) < 1:
            break
        found = tiles
    return found


def _best_move(position: Position) -> Move:
    board = Board(position, finest(len(position.hands)))
    search = search_for(position, board, board.options(board.root), Budget(_NODES))
    return board.decode(search.run())
