"""The moves that are tried on the analysis board, and the judge's view of them."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from ...analysis.appraisal import UNKNOWN, Value
from ...analysis.judge import Judge, Unanswerable
from ...analysis.judgement import Judgement
from ...analysis.merits import merit_of
from ...analysis.questions import Query
from ...analysis.reasons import Reason
from ...play import GameTree
from ...rules import Move, Turn

_CELLS = 3
_FIRST_NODES = 2_000
MOST_NODES = 200_000
"""The size of search at which the board stops, as a larger one would take too much memory."""


class Candidate(NamedTuple):
    """One of the best moves in a position, with its value and what is good about it."""

    move: Move
    value: Value
    merit: Reason | None


class Branch:
    """A line of moves that the player tries on the analysis board, with the best next moves."""

    def __init__(self, tree: GameTree, judge: Judge) -> None:
        """Start at the cursor of `tree`, which must be a copy, so that the game is not changed."""
        self.tree = tree
        self.start = tree.ply
        self._judge = judge
        self.appraisal = UNKNOWN
        """The judge's value for each legal move at the cursor, once the best three are found."""
        self.candidates: list[Candidate] = []
        """The best three moves, on different cells so that all can be shown at once."""
        self.judgement: Judgement | None = None
        """The verdict on the move that was tried last, once it is known."""
        self.is_deepening = False
        """Whether the judge is searching the position more deeply."""

    @property
    def turns(self) -> list[Turn]:
        """The turns that have been tried, up to the cursor."""
        return self.tree.turns[self.start :]

    @property
    def can_redo(self) -> bool:
        return self.tree.position is not self.tree.end

    @property
    def outlook(self) -> tuple[tuple[float, ...], bool]:
        """Each seat's chance to win at the cursor, if known, and whether those are exact."""
        if (position := self.tree.position).is_over:
            return tuple(map(position.share, position.colours)), len(position.hands) == 2
        best = self.candidates[0].value.chances if self.candidates else ()
        return best, self.appraisal.is_exact

    def play(self, move: Move) -> None:
        """Try a move at the cursor. Raises IllegalMove."""
        self.tree.play(move)
        self._start_afresh()

    def step(self, tiles: int) -> bool:
        """Move the cursor so many tiles along the branch, or back, and return whether it moved."""
        ply = self.tree.ply
        self.tree.go_to(max(ply + tiles, self.start))
        if self.tree.ply != ply:
            self._start_afresh()
        return self.tree.ply != ply

    def keep_up(self) -> None:
        """Fetch the best moves and the verdict from the judge, and ask it to search deeper."""
        self.judgement, self.is_deepening = None, False
        with suppress(Unanswerable):
            if not self.tree.position.is_over:
                self._find_candidates()
            if turns := self.turns:
                self.judgement = self._judge.judgement(
                    turns[-1].before, turns[-1].move, urgent=True
                )
            if self.candidates and self.appraisal.nodes < MOST_NODES:
                deeper = Query(self.tree.position, None, _CELLS, 2 * self.appraisal.nodes)
                self.is_deepening = not self._judge.appraisal(deeper)

    def _find_candidates(self) -> None:
        position, judge = self.tree.position, self._judge
        if found := judge.appraisal(Query(position, None, _CELLS, _FIRST_NODES), urgent=True):
            self.appraisal = found
            self.candidates = [
                Candidate(
                    move, found.values[move], judge.answer(merit_of, position, move, urgent=True)
                )
                for move in found.leaders(_CELLS)
            ]

    def _start_afresh(self) -> None:
        """Drop the analysis of the position that the cursor has left, and begin on the new one."""
        self.appraisal, self.candidates = UNKNOWN, []
        self._judge.stop()
        self.keep_up()
