"""Practice: one puzzle after another, to suit the player's rating."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from heapq import nsmallest
from random import Random

from ...play import Profile
from ...progress import Player
from ...progress.mistakes import with_solved
from ...rules import Move
from ...system.worker import Job, Worker
from ...text import signed, tr
from .collection import PLAINEST, Puzzle, the_puzzles
from .game import PuzzleGame, Standing
from .own import is_playable, own_puzzles, untried
from .solver import SOLVER, Solver

_EASIER_BY = 100  # so that about two in three are solved
_SHORTLIST = 30
_BEGINNERS_RATING = 1000
_SEEN_COSTS = 200  # rating points by which a seen puzzle, which is unrated, must suit better


class Practice(PuzzleGame):
    """A rated puzzle that suits the player. A wrong move or a hint makes it a miss."""

    def __init__(self, profile: Profile, name: str, puzzles: Sequence[Puzzle] = ()) -> None:
        """Choose the named player's next puzzle, by default from the game's own puzzles."""
        player = profile.ledger.enrol(name)
        super().__init__(_next_for(player, puzzles or the_puzzles()), player, profile.ledger)
        self.next_game = partial(Practice, profile, name, puzzles)
        self.before = player.part(SOLVER)
        """The player's puzzle progress before this puzzle."""

    def briefing(self) -> str:
        if self.is_missed or self.is_own:
            return super().briefing()
        if self.puzzle.id in self.before.missed:
            return tr("You missed this one before. Can you find it now?")
        if self.puzzle.id in self.before.seen:
            return tr("You have seen this one before, so it is not rated.")
        if not self.before.tries:
            return tr("You are Red. Take your time.")
        return tr("You are Red. A wrong tile or a hint lowers your rating.")

    def standing(self, solver: Solver) -> Standing:
        change = solver.rating.value - self.before.rating.value
        remarks = [signed(change)] if change else []
        return Standing(tr("Your rating"), str(solver.rating.value), remarks, change)

    def hint(self, worker: Worker) -> Job[Move]:
        self._count_try()  # as a miss, since the puzzle is not solved
        return super().hint(worker)

    def _count_try(self) -> None:
        """Record the puzzle as solved or missed. Nothing counts after a miss."""
        if not self.is_missed:
            self.is_missed = not self.is_solved
            rating, is_solved = None if self.is_own else self.puzzle.rating, self.is_solved
            self._update(lambda solver: solver.after(self.puzzle.id, rating, is_solved))
            if self.is_own and is_solved:
                self._ledger.change(self._player.id, partial(with_solved, self.puzzle.id))


def _next_for(player: Player, puzzles: Sequence[Puzzle]) -> Puzzle:
    """Return a player's next puzzle: a due miss, their own mistake, or a new one.

    It stays the same until it is tried, so that leaving does not skip it.
    """
    solver, own = player.part(SOLVER), own_puzzles(player)
    by_id = {puzzle.id: puzzle for puzzle in (*puzzles, *own)}
    # Misses come back as every other puzzle at most, or they would crowd out the new.
    due = [by_id[each] for each in solver.due if each in by_id and solver.tries % 2]
    if waiting := next(filter(is_playable, (*due, *untried(player))), None):
        return waiting
    target, rng = solver.rating.value - _EASIER_BY, Random(f"{player.id} {solver.tries}")

    def misfit(puzzle: Puzzle) -> int:
        return abs(puzzle.rating - target) + _SEEN_COSTS * (puzzle.id in solver.seen)

    nearest = nsmallest(_SHORTLIST, _candidates(solver, puzzles), misfit)
    if not nearest:
        return Random().choice(puzzles)
    goal = rng.choice([*dict.fromkeys(each.goal for each in nearest)])  # for variety
    return rng.choice([each for each in nearest if each.goal == goal])


def _candidates(solver: Solver, puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """Return the puzzles to choose from: new ones if any are left, and plain for a beginner."""
    new = [puzzle for puzzle in puzzles if not solver.has_met(puzzle.id)]
    plain = [
        each for each in new if each.goal == PLAINEST and solver.rating.value < _BEGINNERS_RATING
    ]
    return plain or new or [puzzle for puzzle in puzzles if puzzle.id not in solver.solved]
