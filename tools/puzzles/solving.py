"""Rates a puzzle by how often bots solve it without being told its goal."""

from __future__ import annotations

from functools import cache
from math import inf
from random import Random

from game.analysis.proof import Proof
from game.bot.levels import LEVELS, TOP_LEVEL
from game.bot.player import choose_move
from game.features.exercise.replies import replies
from game.progress.rating import expected_share
from game.rules import Move

_TRIALS = 8
_JURY = [level for level in LEVELS.values() if level.number != TOP_LEVEL]  # which is too slow
_RATINGS = range(300, 2810, 10)


class Trial:
    """Has bots of any level try one puzzle."""

    def __init__(self, start: Proof) -> None:
        self._start = start
        self._answered = cache(self._answer)

    def is_solved_by(self, level: float, rng: Random) -> bool:
        """Let a bot try once, and return whether all its moves keep the goal forced.

        A bot need not collect the last hexagon: a strong one often lets that wait.
        """
        proof = self._start
        while True:
            move = choose_move(proof.position, level, rng.getrandbits(64), inf)
            if not proof.keeps_forced(move):
                return False
            if (following := self._answered(proof, move)) is None:
                return True
            proof = following

    def rating(self, rng: Random) -> int:
        """Return the rating at which Elo's rule expects as many solves as all the levels make."""
        solves = sum(self.is_solved_by(level.number, rng) for level in _JURY * _TRIALS)

        def error(rating: int) -> float:
            expected = sum(expected_share(level.rating, rating) for level in _JURY)
            return abs(expected * _TRIALS - solves)

        return min(_RATINGS, key=error)

    @staticmethod
    def _answer(proof: Proof, move: Move) -> Proof | None:
        """Return the puzzle after a move and its reply, or None if nothing is left to find."""
        _, after = replies(proof.after(move))
        if after.met or any(after.after(each).met for each in after.position.legal_moves):
            return None
        return after
