"""Turns a mistake into a puzzle, by finding a goal that only the better move would have forced."""

from __future__ import annotations

from collections.abc import Callable

from ..bot.ending import WON, can_be_solved, is_short
from ..bot.search import never
from ..rules import Move, Position
from .goals import DrawGoal, Goal, ScoreGoal, StopGoal, WinGoal
from .judgement import Judgement
from .proof import Proof

_PLAINEST_FIRST = (ScoreGoal(1, 1), ScoreGoal(2, 1), StopGoal(1), ScoreGoal(1, 2), ScoreGoal(2, 2))


def goals_missed(
    position: Position, move: Move, judgement: Judgement, cancelled: Callable[[], bool] = never
) -> list[Goal]:
    """Return the plainest goal, if any, that the better move forces and no other cell does.

    The move played must not force it either.
    """
    best = judgement.best
    elsewhere = [each for each in position.legal_moves if each.cell != best.cell]
    if not (can_be_solved(position) and elsewhere):
        return []
    goals: list[Goal] = [*_PLAINEST_FIRST]
    if is_short(position):  # a lesser goal might be met by a move that loses
        goals = [WinGoal() if judgement.before == WON else DrawGoal()]
    for goal in goals:
        forces = Proof.of(position, [goal]).keeps_forced
        if not cancelled() and forces(best) and not any(map(forces, (move, *elsewhere))):
            return [goal]
    return []
