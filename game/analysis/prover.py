"""The exhaustive search that proves whether goals can be forced, on the bots' fast board."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from math import inf

from ..bot.board import Board, BoardState
from ..bot.ending import DRAWN, LOST, WON, Ending
from ..bot.search import Budget
from ..rules import Position
from .goals import DrawGoal, GoalStatus, WinGoal, after_turn, at_the_end

_RESULTS: dict[object, float] = {(WinGoal(),): WON, (DrawGoal(),): DRAWN}


class Prover:
    """A search that tries every move of both players, to see if one can force some goals.

    That player is the one to move in the position that it is made with.
    """

    def __init__(self, position: Position) -> None:
        self.board = Board(position)
        self.ending = Ending(self.board, Budget(inf))
        self._player = self.board.root.seat
        self._proved: dict[tuple[int, int, int, GoalStatus], bool] = {}
        self._successes = Counter[int](), Counter[int]()
        """How often each move has worked for each seat. Trying those first saves time."""

    @property
    def work(self) -> int:
        """The number of positions searched so far."""
        return len(self._proved) + self.ending.work

    def is_forced(self, state: BoardState, status: GoalStatus) -> bool:
        if status.met is not None:
            return status.met
        if result := _RESULTS.get(status.goals):
            return self.ending.can_get(state, self._player, result)
        key = state.signature, state.hands, state.seat, status
        if (forced := self._proved.get(key)) is None:
            forced = self._proved[key] = self._search(state, status)
        return forced

    def ways_on(self, state: BoardState, status: GoalStatus) -> Iterator[int]:
        """Yield the cells on which the player, who is to move, can keep the goals forced."""
        play = self.board.play
        for cell, faces, made in self.board.choices(state):
            after = self._after(status, made)
            if any(self.is_forced(play(state, cell + face), after) for face in faces):
                yield cell

    def _after(self, status: GoalStatus, made: tuple[int, ...]) -> GoalStatus:
        return after_turn(status, made[self._player], made[1 - self._player])

    def _search(self, state: BoardState, status: GoalStatus) -> bool:
        choices = self.board.choices(state)
        if not choices:
            return self._skip(state, status)
        wanted = state.seat == self._player
        undecided: dict[int, GoalStatus] = {}
        for cell, faces, made in choices:
            after = self._after(status, made)
            if after.met is wanted:
                return wanted
            if after.met is None:
                for face in faces:
                    undecided[cell + face] = after
        successes = self._successes[state.seat]
        for move in sorted(undecided, key=lambda move: successes.get(move, 0), reverse=True):
            if self.is_forced(self.board.play(state, move), undecided[move]) is wanted:
                successes[move] += 1
                return wanted
        return not wanted

    def _skip(self, state: BoardState, status: GoalStatus) -> bool:
        if self.board.choices(after := self.board.skip(state)):
            return self.is_forced(after, after_turn(status))
        scores = self.board.scores(state)
        own, other = scores[self._player], scores[1 - self._player]
        return bool(at_the_end(status, WON if own > other else LOST if own < other else DRAWN).met)
