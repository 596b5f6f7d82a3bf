"""Practice: one puzzle after another, to suit the player's rating."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from heapq import nsmallest
from random import Random

from ...play import Game, Offer
from ...progress import Ledger, Player
from ...progress.mistakes import with_solved
from ...rules import Move
from ...system.worker import Job, Worker
from ...text import Message
from ..exercise import Outcome
from .collection import PLAINEST, Puzzle
from .mode import PuzzleMode
from .own import OwnPuzzle, can_be_set, own_puzzles, untried
from .solver import SOLVER, Solver

_EASIER_BY = 100  # so that about two in three are solved
_CHOICE = 30
_BEGINNER = 1000
_SEEN_COSTS = 200  # one that cannot be rated is chosen only if it suits so much better


class Practice(PuzzleMode):
    """The first wrong move, or a hint, makes the puzzle a miss. It can still be played out."""

    def __init__(self, puzzles: Sequence[Puzzle], player: Player, ledger: Ledger) -> None:
        super().__init__(_next_for(player, puzzles), player, ledger)
        self._puzzles = puzzles
        self.before = player.part(SOLVER)
        self.is_missed = False

    @property
    def has_come_back(self) -> bool:
        return self.puzzle.id in self.before.missed

    @property
    def is_own(self) -> bool:
        """Whether it comes from one of the player's own games."""
        return isinstance(self.puzzle, OwnPuzzle)

    def conclude(self, game: Game, outcome: Outcome) -> None:
        super().conclude(game, outcome)
        if not outcome.goes_on:
            self._book(is_solved=outcome.met)

    def hint(self, game: Game, worker: Worker) -> Job[Move]:
        self._book(is_solved=False)
        return super().hint(game, worker)

    def offer(self, game: Game) -> Offer:
        return Offer("next", Message("Next puzzle"), self._another)

    def _another(self) -> Game:
        return Practice(self._puzzles, self._ledger.enrol(self._player.name), self._ledger).start()

    def _book(self, is_solved: bool) -> None:
        if not self.is_missed:
            self.is_missed = not is_solved
            rating = None if self.is_own else self.puzzle.rating
            self._keep(lambda solver: solver.after(self.puzzle.id, rating, is_solved))
            if self.is_own and is_solved:
                self._ledger.change(self._player.id, partial(with_solved, self.puzzle.id))


def _next_for(player: Player, puzzles: Sequence[Puzzle]) -> Puzzle:
    """The next puzzle. It stays the same until it is tried, so that leaving does not skip it."""
    solver, own = player.part(SOLVER), own_puzzles(player)
    by_id = {puzzle.id: puzzle for puzzle in (*puzzles, *own)}
    # Misses come back as every other puzzle at most, or they would crowd out the new.
    due = [by_id[each] for each in solver.due if each in by_id and solver.tries % 2]
    if waiting := next(filter(can_be_set, (*due, *untried(player))), None):
        return waiting
    target, rng = solver.rating.value - _EASIER_BY, Random(f"{player.id} {solver.tries}")

    def misfit(puzzle: Puzzle) -> int:
        return abs(puzzle.rating - target) + _SEEN_COSTS * (puzzle.id in solver.seen)

    nearest = nsmallest(_CHOICE, _open_to(solver, puzzles), misfit)
    if not nearest:
        return Random().choice(puzzles)
    goal = rng.choice([*dict.fromkeys(each.goal for each in nearest)])  # for variety
    return rng.choice([each for each in nearest if each.goal == goal])


def _open_to(solver: Solver, puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """The puzzles to choose from: new ones while any are left, and for a beginner the plainest."""
    new = [puzzle for puzzle in puzzles if not solver.has_met(puzzle.id)]
    plain = [each for each in new if each.goal == PLAINEST and solver.rating.value < _BEGINNER]
    return plain or new or [puzzle for puzzle in puzzles if puzzle.id not in solver.solved]
