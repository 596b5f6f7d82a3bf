"""The coach, which checks a human's moves as they are made and comments on a poor one."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from ..analysis.explanation import explain
from ..analysis.judge import Judge, Unanswerable
from ..analysis.judgement import Grade, Judgement
from ..analysis.reasons import Reason, ReasonKind
from ..analysis.threats import prize_of
from ..progress import Roster
from ..rules import Move, Position, Turn
from .game import Aid, Game


class Comment(NamedTuple):
    """The coach's comment on a poor move."""

    fault: Reason | None
    is_objection: bool
    """Whether the game stops, so that the move can be taken back. The review marks such a move."""


class Coach:
    """An aid that has each human move judged, and comments on a blunder or a missed hexagon.

    Cancel it whenever the position changes other than by a move.
    """

    def __init__(self, game: Game, judge: Judge, roster: Roster) -> None:
        self._game, self._judge, self._roster = game, judge, roster
        self._turn: Turn | None = None
        self.comment: Comment | None = None
        """The comment on a human's latest move, if any. It stays until they make another."""
        self.objected_to: defaultdict[Position, set[Move]] = defaultdict(set)

    @property
    def is_looking(self) -> bool:
        """Whether the coach is still judging a move, so that the game must wait."""
        return self._turn is not None

    def look_at(self, turn: Turn) -> None:
        """Start judging a human's turn, if the coach is on for them. The last tile is not judged.

        The game then counts as aided, even if the coach says nothing.
        """
        seat = self._game.tree.setup.seat(turn.mover)
        if seat.is_bot:
            return
        self.comment = None
        if self._game.mode.allows(Aid.COACH, seat) and not turn.after.is_over:
            self._game.take_aid()
            self._turn = turn

    def update(self) -> None:
        """Decide whether to comment on the last move, as soon as the judge has answered."""
        try:
            if self._turn and self._consider(self._turn):
                self._turn = None
        except Unanswerable:
            self._turn = None

    def cancel(self) -> None:
        self._turn = self.comment = None

    def _consider(self, turn: Turn) -> bool:
        """Set the comment if a move calls for one. Return False if the judge is still working."""
        position, judge = turn.before, self._judge
        if not (own := judge.judgement(position, turn.move, urgent=True)):
            return False
        if scorer := self._passed_over(turn):
            if not (scoring := judge.judgement(position, scorer, urgent=True)):
                return False
            if _is_worth_a_word(scoring, own):
                prizes = prize_of(position, scorer, turn.mover)
                missed = Reason.of(ReasonKind.MISSED, {scorer.cell: prizes})
                self.comment = Comment(missed, is_objection=bool(own.mark))
        if own.mark is Grade.BLUNDER and not self.comment:
            if not (explanation := judge.answer(explain, position, turn.move, own, urgent=True)):
                return False
            self.comment = Comment(explanation.fault, is_objection=True)
        if self.comment and self.comment.is_objection:
            self.objected_to[position].add(turn.move)
        return True

    def _passed_over(self, turn: Turn) -> Move | None:
        """Return the best move that scores, if a beginner has played one that does not."""
        setup, position = self._game.tree.setup, turn.before
        if prize_of(position, turn.move, turn.mover):
            return None
        if not self._roster.is_beginner(setup.seat(turn.mover), setup.seats):
            return None
        moves = self._judge.known(position).values
        return next((move for move in moves if prize_of(position, move, turn.mover)), None)


def _is_worth_a_word(scoring: Judgement, played: Judgement) -> bool:
    """Return whether a scoring move that was passed over is good enough to mention.

    It must be sound, or else better than the played move and no blunder itself.
    """
    return scoring.is_sound or (scoring.cost < played.cost and scoring.mark is not Grade.BLUNDER)
