"""Answers about a single move, for a player who is waiting. Each is a task for the worker."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ..bot.levels import TOP_LEVEL
from ..bot.player import choose_move
from ..bot.search import never
from ..rules import Cell, Move, Position
from .explanation import Explanation, explain
from .judgement import LOSSES, NOTABLE, Judgement, Mark, judge
from .merits import merit_of
from .reasons import Reason
from .weighing import weigh

_HINT_SECONDS = 1.0
_QUICK_NODES, _BOARD_NODES, _CAREFUL_NODES = 2_500, 5_000, 10_000


class Hint(NamedTuple):
    move: Move
    merit: Reason


class Candidate(NamedTuple):
    move: Move
    merit: Reason
    chances: tuple[float, ...]
    """Each seat's, after the move."""


class Fault(NamedTuple):
    """A move that would not do, and why."""

    judgement: Judgement
    explanation: Explanation


def hint(position: Position, seed: int, cancelled: Callable[[], bool] = never) -> Hint:
    move = choose_move(position, TOP_LEVEL, seed, _HINT_SECONDS, cancelled)
    return Hint(move, merit_of(position, move))


def best_three(position: Position, cancelled: Callable[[], bool] = never) -> list[Candidate]:
    """On three different cells, so that all can be shown at once."""
    firsts: dict[Cell, Candidate] = {}
    for move, rating in weigh(position, _BOARD_NODES, 3, cancelled=cancelled).items():
        if move.cell not in firsts and len(firsts) < 3:
            firsts[move.cell] = Candidate(move, merit_of(position, move), rating.chances)
    return [*firsts.values()]


def blunder(position: Position, move: Move, cancelled: Callable[[], bool] = never) -> Fault | None:
    """Most moves pass at a glance."""
    glance = judge(position, move, _QUICK_NODES, cancelled=cancelled)
    if glance.loss < LOSSES[Mark.MISTAKE]:
        return None
    judgement = judge(position, move, _CAREFUL_NODES, [glance.best], cancelled)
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
    """A move in place of a marked one: its merit if it is good enough.

    That is one that would get no mark, and loses less than half of what the first did.
    """
    if move == verdict.best:
        return merit_of(position, move)
    if move != first:
        allowed = min(NOTABLE, verdict.loss / 2)
        verdict = judge(position, move, _CAREFUL_NODES, [verdict.best], cancelled)
        if verdict.loss < allowed:
            return merit_of(position, move)
    return Fault(verdict, explain(position, move, verdict, cancelled))
