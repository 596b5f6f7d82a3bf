"""Moves that are tried on the analysis board, and what the judge makes of where they lead."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from ...analysis.appraisal import UNKNOWN, Value
from ...analysis.judge import Judge, Unanswerable
from ...analysis.judgement import Judgement
from ...analysis.merits import merit_of
from ...analysis.questions import Question
from ...analysis.reasons import Reason
from ...play import Game, GameTree
from ...rules import Move, Turn

_CELLS = 3
_FIRST_NODES = 2_000
MOST_NODES = 200_000
"""The nodes at which the board stops deepening, as the search would take too much memory."""


class Candidate(NamedTuple):
    move: Move
    value: Value
    merit: Reason | None


class Branch:
    def __init__(self, game: Game, tree: GameTree, judge: Judge) -> None:
        """It starts at the cursor of a tree of its own, and leaves the game as it is."""
        self.game = game
        self.tree = tree
        self.start = tree.ply
        self._judge = judge
        self.appraisal = UNKNOWN
        """The value of each move at the cursor, once the best three are found."""
        self.candidates: list[Candidate] = []
        """The best three moves, on different cells so that all can be shown at once."""
        self.judgements: dict[int, Judgement] = {}
        """The verdict on each move that has been tried, by its number in the game."""
        self.is_deepening = False

    @property
    def turns(self) -> list[Turn]:
        return self.tree.turns[self.start :]

    @property
    def can_redo(self) -> bool:
        return self.tree.position is not self.tree.end

    @property
    def outlook(self) -> tuple[tuple[float, ...], bool]:
        """Each seat's chance to win here, once it is known, and whether that is proved."""
        if (position := self.tree.position).is_over:
            return tuple(map(position.share, position.colours)), len(position.hands) == 2
        best = self.candidates[0].value.chances if self.candidates else ()
        return best, self.appraisal.is_exact

    def play(self, move: Move) -> Turn:
        """Raises IllegalMove."""
        turn = self.tree.play(move)
        self._move_on()
        return turn

    def step(self, tiles: int) -> bool:
        """Move so many tiles on along the branch, or back, and say whether the cursor moved."""
        ply = self.tree.ply
        self.tree.go_to(max(ply + tiles, self.start))
        if self.tree.ply != ply:
            self._move_on()
        return self.tree.ply != ply

    def keep_up(self) -> None:
        """Update the best moves and the verdicts from the judge, and ask it to search deeper."""
        self.judgements, self.is_deepening = {}, False
        with suppress(Unanswerable):
            if not self.tree.position.is_over:
                self._find_candidates()
            for move, turn in enumerate(self.tree.line[self.start :], self.start):
                is_latest = move == self.tree.ply - 1
                if judgement := self._judge.judgement(turn.before, turn.move, is_latest):
                    self.judgements[move] = judgement
            if self.candidates and self.appraisal.nodes < MOST_NODES:
                deeper = Question(self.tree.position, None, _CELLS, 2 * self.appraisal.nodes)
                self.is_deepening = not self._judge.appraisal(deeper)

    def _find_candidates(self) -> None:
        position, judge = self.tree.position, self._judge
        if found := judge.appraisal(Question(position, None, _CELLS, _FIRST_NODES), urgent=True):
            self.appraisal = found
            self.candidates = [
                Candidate(
                    move, found.values[move], judge.answer(merit_of, position, move, urgent=True)
                )
                for move in found.leaders(_CELLS)
            ]

    def _move_on(self) -> None:
        self.appraisal, self.candidates = UNKNOWN, []
        self._judge.stop()
