"""Finds the hint for whoever is to move."""

from __future__ import annotations

from typing import NamedTuple

from ..analysis.judge import Judge, Unanswerable
from ..analysis.judgement import judgement_of
from ..analysis.merits import case_for, plainest
from ..analysis.questions import Query
from ..analysis.reasons import Reason, ReasonKind
from ..analysis.threats import prize_of
from ..progress import Roster
from ..rules import Move, Position
from .game import Game

_NODES = 12_000


class Hint(NamedTuple):
    """A move to suggest to the player, with the reasons to show for it."""

    move: Move
    reasons: list[Reason]


class Hinter:
    """An aid that finds the best move, or for a beginner the plainest that is nearly as good.

    Cancel it whenever the position changes.
    """

    def __init__(self, game: Game, judge: Judge, roster: Roster) -> None:
        self._game, self._judge, self._roster = game, judge, roster
        self._question: Query | None = None

    @property
    def is_looking(self) -> bool:
        return self._question is not None

    def ask(self) -> None:
        if self._game.can_hint and not self._question:
            self._game.take_aid()
            position = self._game.position
            known = self._judge.known(position)
            # Where a review may have shown a better move, the hint is that move.
            is_shown = any(not judgement_of(position, m, known).is_sound for m in known.asked)
            self._question = Query(position, nodes=0 if is_shown else _NODES)

    def take_hint(self) -> Hint | None:
        """Return the hint that was asked for, once, as soon as it is found."""
        if not (question := self._question):
            return None
        try:
            if not (hint := self._find(question)):
                return None
        except Unanswerable:
            hint = None
        self.cancel()
        return hint

    def cancel(self) -> None:
        self._question = None

    def _find(self, question: Query) -> Hint | None:
        position, seat = question.position, self._game.human_to_move
        if not (seat and (appraisal := self._judge.appraisal(question, urgent=True))):
            return None
        is_beginner = self._roster.is_beginner(seat, self._game.tree.setup.seats)
        move = self._plainest(position) if is_beginner else appraisal.best
        if not (move and (reasons := self._judge.answer(case_for, position, move, urgent=True))):
            return None
        scorers = (each for each in appraisal.values if prize_of(position, each, seat.colour))
        if any(judgement_of(position, each, appraisal).best == each for each in scorers):
            reasons = [each for each in reasons if each.kind is not ReasonKind.OUTWEIGHS]  # a tie
        return Hint(move, reasons)

    def _plainest(self, position: Position) -> Move | None:
        """Return the plainest sound move. If a closer look faults it, the next call has another."""
        known = self._judge.known(position)
        sound = tuple(move for move in known.values if judgement_of(position, move, known).is_sound)
        move = self._judge.answer(plainest, position, sound, urgent=True)
        return move if move and self._judge.judgement(position, move, urgent=True) else None
