"""The search behind a proof: every move of both players, on the bots' quick board."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from math import inf

from ..bot.board import Board, State
from ..bot.ending import DRAWN, LOST, WON, Ending
from ..bot.search import Budget
from ..rules import Position
from .goals import DrawGoal, Standing, WinGoal, after_turn, at_the_end

_RESULTS: dict[object, float] = {(WinGoal(),): WON, (DrawGoal(),): DRAWN}


class Prover:
    """For the player who is to move in a position, in whatever follows from it."""

    def __init__(self, position: Position) -> None:
        self.board = Board(position)
        self.ending = Ending(self.board, Budget(inf))
        self._player = self.board.root.seat
        self._proved: dict[tuple[int, int, int, Standing], bool] = {}
        self._successes = Counter[int](), Counter[int]()
        """How often each seat's moves got it its way. To try those first only spares work."""

    @property
    def work(self) -> int:
        """The positions searched so far."""
        return len(self._proved) + self.ending.work

    def is_forced(self, state: State, standing: Standing) -> bool:
        if standing.met is not None:
            return standing.met
        if result := _RESULTS.get(standing.goals):
            return self.ending.can_get(state, self._player, result)
        key = state.signature, state.hands, state.seat, standing
        if (forced := self._proved.get(key)) is None:
            forced = self._proved[key] = self._search(state, standing)
        return forced

    def ways_on(self, state: State, standing: Standing) -> Iterator[int]:
        """The cells on which the player, who is to move, can keep the goals forced."""
        play = self.board.play
        for cell, faces, made in self.board.choices(state):
            after = self._after(standing, made)
            if any(self.is_forced(play(state, cell + face), after) for face in faces):
                yield cell

    def _after(self, standing: Standing, made: tuple[int, ...]) -> Standing:
        return after_turn(standing, made[self._player], made[1 - self._player])

    def _search(self, state: State, standing: Standing) -> bool:
        choices = self.board.choices(state)
        if not choices:
            return self._skip(state, standing)
        wanted = state.seat == self._player
        undecided: dict[int, Standing] = {}
        for cell, faces, made in choices:
            after = self._after(standing, made)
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

    def _skip(self, state: State, standing: Standing) -> bool:
        if self.board.choices(after := self.board.skip(state)):
            return self.is_forced(after, after_turn(standing))
        scores = self.board.scores(state)
        own, other = scores[self._player], scores[1 - self._player]
        return bool(
            at_the_end(standing, WON if own > other else LOST if own < other else DRAWN).met
        )
