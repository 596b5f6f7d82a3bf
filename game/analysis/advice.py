"""Answers about a single move, for a player who is waiting. Each is a task for the worker."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import NamedTuple

from ..bot.board import Board
from ..bot.ending import Ending, is_in_reach, is_short
from ..bot.levels import TOP_LEVEL
from ..bot.player import choose_move
from ..bot.search import Budget, Spent, never
from ..rules import Cell, Move, Position
from .explanation import Explanation, explain
from .judgement import LOSSES, Judgement, Mark, confirm, judge, prove
from .merits import merit_of
from .reasons import Reason
from .weighing import shares, weigh

_HINT_SECONDS = 1.0
_QUICK_NODES, _BOARD_NODES, _CAREFUL_NODES = 2_500, 5_000, 10_000
_PROOF_NODES = 20_000


class Hint(NamedTuple):
    move: Move
    merit: Reason


class Candidate(NamedTuple):
    move: Move
    merit: Reason
    chances: tuple[float, ...]
    """Each seat's, after the move."""
    is_exact: bool


class Fault(NamedTuple):
    """A move that would not do, and why."""

    judgement: Judgement
    explanation: Explanation


def hint(position: Position, seed: int, cancelled: Callable[[], bool] = never) -> Hint:
    move = choose_move(position, TOP_LEVEL, seed, _HINT_SECONDS, cancelled)
    return Hint(move, merit_of(position, move))


def best_three(position: Position, cancelled: Callable[[], bool] = never) -> list[Candidate]:
    """On three different cells, so that all can be shown at once."""
    ratings = weigh(position, _BOARD_NODES, 3, cancelled=cancelled)
    if is_in_reach(position):
        with suppress(Spent):
            return _best_three_proved(position, [*ratings], cancelled)
    firsts: dict[Cell, Candidate] = {}
    for move, rating in ratings.items():
        if move.cell not in firsts and len(firsts) < 3:
            firsts[move.cell] = Candidate(move, merit_of(position, move), rating.chances, False)
    return [*firsts.values()]


def _best_three_proved(
    position: Position, favourites: list[Move], cancelled: Callable[[], bool]
) -> list[Candidate]:
    nodes = inf if is_short(position) else _BOARD_NODES
    ending = Ending(Board(position), Budget(nodes, inf, cancelled))
    moves, found = ending.in_order(position, *favourites), list[Candidate]()
    while moves and len(found) < 3:
        move, result = ending.best_of(position, moves)
        found.append(Candidate(move, merit_of(position, move), shares(position, result), True))
        moves = [each for each in moves if each.cell != move.cell]
    return found


def blunder(position: Position, move: Move, cancelled: Callable[[], bool] = never) -> Fault | None:
    """Most moves pass at a glance."""
    glance = judge(position, move, _QUICK_NODES, cancelled=cancelled)
    if glance.loss < LOSSES[Mark.MISTAKE]:
        return None
    judgement = _carefully(position, move, glance, cancelled)
    if judgement.mark is not Mark.BLUNDER:
        return None
    return Fault(judgement, explain(position, move, judgement, cancelled))


def second_try(
    position: Position,
    first: Move,
    verdict: Judgement,
    move: Move,
    cancelled: Callable[[], bool] = never,
) -> Fault | Reason:
    """A move in place of a poor one: its merit if it is good enough.

    That is one that would get no mark, and loses less than half of what the first did: of the
    chance to win, or of hexagons where the first had no mark either.
    """
    if move == verdict.best:
        return merit_of(position, move)
    if move != first:
        old, verdict = verdict, _carefully(position, move, verdict, cancelled)
        is_better = verdict.loss < old.loss / 2 if old.mark else verdict.cost < old.cost / 2
        if is_better and not verdict.mark:
            return merit_of(position, move)
    return Fault(verdict, explain(position, move, verdict, cancelled))


def _carefully(
    position: Position, move: Move, known: Judgement, cancelled: Callable[[], bool]
) -> Judgement:
    """As sure as the review would be. `known` is of any move in the same position."""
    judgement = judge(position, move, _CAREFUL_NODES, [known.best], cancelled)
    if known.is_exact and not judgement.is_exact:
        return prove(position, move, judgement, _PROOF_NODES, cancelled)
    if judgement.mark and len(position.hands) == 3:
        return confirm(position, move, judgement, 2 * _CAREFUL_NODES, cancelled)
    return judgement
