"""The state of "Retry my mistakes", in which a player looks for better moves than they made."""

from __future__ import annotations

from typing import NamedTuple

from ...analysis.explanation import Explanation, explain
from ...analysis.judge import Judge
from ...analysis.judgement import Judgement
from ...analysis.merits import merit_of
from ...analysis.reasons import Reason
from ...rules import Move, Turn
from .study import Study


class Fault(NamedTuple):
    """The judge's verdict on a try that was not good enough, with the reason."""

    judgement: Judgement
    explanation: Explanation


class Retry:
    """Takes a player through their mistakes in one game, and judges each new try."""

    def __init__(self, study: Study, judge: Judge) -> None:
        self.study = study
        on_show = 0 if study.shows_summary else study.ply - 1
        self.moves = sorted(study.own_mistakes, key=lambda move: move < on_show)
        """The numbers of the moves to try again, starting at the one that the review showed."""
        self.index = 0
        self.found = 0
        """How many mistakes the player has put right without being shown the answer."""
        self.is_shown = False
        """Whether the player has asked for the answer."""
        self._judge = judge
        self._judgements = dict(study.review.judgements)

    @property
    def move(self) -> int:
        """The number of the move that is being tried again, counted from 0."""
        return self.moves[self.index]

    @property
    def turn(self) -> Turn:
        """The turn as it was played in the game."""
        return self.study.review.turns[self.move]

    @property
    def judgement(self) -> Judgement:
        """The judge's verdict on the move that was played in the game."""
        return self._judgements[self.move]

    @property
    def is_last(self) -> bool:
        return self.index == len(self.moves) - 1

    def was_shown(self, move: Move) -> bool:
        """Return whether the player has already been shown this move as the answer."""
        return (self.move, move) in self.study.answers_shown

    def verdict_on(self, move: Move) -> Fault | Reason | None:
        """Return a Fault if a try fails, its merit if it passes, or None until that is known.

        A try passes if it would get no mark, and loses less than half of what the first move did:
        of the chance to win, or of hexagons where that had no mark either. Raises Unanswerable.
        """
        judge, position = self._judge, self.turn.before
        new = judge.judgement(position, move, urgent=True)
        if not (new and (old := judge.judgement(position, self.turn.move, urgent=True))):
            return None
        self._judgements[self.move] = old
        is_better = new.loss < old.loss / 2 if old.mark else new.cost < old.cost / 2
        if new.best == move or (is_better and not new.mark):
            return judge.answer(merit_of, position, move, urgent=True)
        explanation = judge.answer(explain, position, move, new, urgent=True)
        return explanation and Fault(new, explanation)

    def count(self, move: Move) -> None:
        """Add a try that has passed to the number found, unless its answer had been shown."""
        self.found += not (self.is_shown or self.was_shown(move))

    def show_answer(self) -> Move:
        """Return the best move, and note that the player has seen it."""
        self.is_shown = True
        self.study.answers_shown.add((self.move, self.judgement.best))
        return self.judgement.best

    def go_on(self) -> None:
        """Go to the next mistake."""
        self.index, self.is_shown = self.index + 1, False
