"""Decides whether a position with a goal makes a good puzzle."""

from __future__ import annotations

from math import inf

from game.analysis.goals import Goal, ScoreGoal, StopGoal, WinGoal
from game.analysis.proof import Proof
from game.analysis.questions import Query, appraise
from game.analysis.threats import threats
from game.features.exercise import LEARNER
from game.rules import Move, Position

_LEAST_MOVES, _LEAST_CELLS = 8, 4
_MOVES_TO_A_SOLUTION = 5
_MOST_WORK = 2500
"""The most positions that proving every first move may visit, which keeps each reply quick."""
_NODES = 1500
_MARGIN = 0.1
"""Hexagons by which the bot must prefer the solution to any other move."""


def solutions_if_good(position: Position, goal: Goal) -> list[Move]:
    """Return the moves that force the goal if they make a good puzzle, or else an empty list.

    They must be few among many moves, all on one cell, and better than any other by a search.
    There must be no quicker way. A move that stops the rival must not be one that anybody would
    play anyway, to score.
    """
    moves = position.legal_moves
    if len(moves) < _LEAST_MOVES or len({move.cell for move in moves}) < _LEAST_CELLS:
        return []
    proof, solutions = Proof.of(position, [goal]), list[Move]()
    for move in moves:
        solutions += [move] * proof.keeps_forced(move)
        if len({each.cell for each in solutions}) > 1 or proof.prover.work > _MOST_WORK:
            return []
    is_good = (
        0 < len(solutions) * _MOVES_TO_A_SOLUTION <= len(moves)
        and _needs_every_turn(proof, goal, solutions)
        and not (isinstance(goal, StopGoal) and solutions[0].cell in threats(position, LEARNER))
        and _is_sound(position, proof.best_move(), solutions)
    )
    return solutions if is_good else []


def _needs_every_turn(proof: Proof, goal: Goal, solutions: list[Move]) -> bool:
    match goal:
        case ScoreGoal(hexagons, turns) if turns > 1:
            return not proof.only(ScoreGoal(hexagons, turns - 1)).is_forced
        case StopGoal(turns) if turns > 1:  # some other cell must hold out for one turn less
            return any(
                move.cell != solutions[0].cell
                for move in proof.only(StopGoal(turns - 1)).solutions()
            )
        case WinGoal():
            return not any(proof.after(move).met for move in solutions)
    return True


def _is_sound(position: Position, hint: Move, solutions: list[Move]) -> bool:
    best = appraise(Query(position, cells=3, nodes=_NODES))
    values, seat = appraise(Query(position, hint), best).values, position.colours.index(LEARNER)
    others = (value.leads[seat] for move, value in values.items() if move not in solutions)
    return values[hint].leads[seat] >= max(others, default=-inf) + _MARGIN
