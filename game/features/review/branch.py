"""Moves that are tried on the analysis board, and what the analysis makes of where they lead."""

from __future__ import annotations

from functools import partial

from ...analysis.advice import Candidate, best_three
from ...analysis.judgement import Swing
from ...play import Game, GameTree
from ...rules import Move, Position, Turn
from ...system.worker import Job, Worker


class Branch:
    def __init__(self, game: Game, tree: GameTree, worker: Worker) -> None:
        """It starts at the cursor of a tree of its own, and leaves the game as it is."""
        self.game = game
        self.tree = tree
        self.start = tree.ply
        self._worker = worker
        self._jobs: dict[Position, Job[list[Candidate]]] = {}

    @property
    def turns(self) -> list[Turn]:
        return self.tree.turns[self.start :]

    @property
    def can_redo(self) -> bool:
        return self.tree.position is not self.tree.end

    @property
    def candidates(self) -> list[Candidate]:
        """The best three moves here, once they are found."""
        return self._found(self.tree.position)

    @property
    def chances(self) -> tuple[float, ...] | None:
        return self._chances(self.tree.position)

    @property
    def is_exact(self) -> bool:
        """Whether the chances here are proved."""
        return self._is_exact(self.tree.position)

    @property
    def history(self) -> list[tuple[float, ...] | None]:
        """The chances after each of its moves, where they have been worked out."""
        return [self._chances(turn.after) for turn in self.tree.line[self.start :]]

    @property
    def swing(self) -> Swing | None:
        """Of the last move that was tried."""
        if not (turns := self.turns):
            return None
        seat = turns[-1].before.colours.index(turns[-1].mover)
        before, after = self._chances(turns[-1].before), self.chances
        is_exact = self.is_exact and self._is_exact(turns[-1].before)
        return Swing(before[seat], after[seat], is_exact) if before and after else None

    def play(self, move: Move) -> Turn:
        """Raises IllegalMove."""
        turn = self.tree.play(move)
        self.think()
        return turn

    def step(self, tiles: int) -> bool:
        """Move so many tiles on along the branch, or back, and say whether the cursor moved."""
        ply = self.tree.ply
        self.tree.go_to(max(ply + tiles, self.start))
        self.think()
        return self.tree.ply != ply

    def think(self) -> None:
        """Have the worker find the best moves here, and then in the position before."""
        self.stop()
        before = [turn.before for turn in self.turns[-1:]]
        for position in (self.tree.position, *before):
            if position not in self._jobs and not position.is_over:
                self._jobs[position] = self._worker.submit(partial(best_three, position))

    def stop(self) -> None:
        for position, job in [*self._jobs.items()]:
            if not job.done:
                job.cancel()
                del self._jobs[position]

    def _found(self, position: Position) -> list[Candidate]:
        job = self._jobs.get(position)
        return job.result_or([]) if job and job.done else []

    def _is_exact(self, position: Position) -> bool:
        if position.is_over:
            return len(position.hands) == 2
        return any(candidate.is_exact for candidate in self._found(position))

    def _chances(self, position: Position) -> tuple[float, ...] | None:
        if position.is_over:
            return tuple(map(position.share, position.colours))
        return next((candidate.chances for candidate in self._found(position)), None)
