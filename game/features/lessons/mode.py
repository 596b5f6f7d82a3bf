"""A lesson as a game: passing it is kept for the learner, and leads to the next."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ...play import Game, Offer
from ...progress import Ledger
from ...text import Message
from ..exercise import LEARNER, ExerciseMode, Outcome
from .chapters import with_lesson
from .lesson import Lesson


class LessonMode(ExerciseMode):
    id = "lessons"

    def __init__(self, chapter: Sequence[Lesson], index: int, name: str, ledger: Ledger) -> None:
        """The learner goes by this `name`."""
        self.chapter, self.index, self.lesson = chapter, index, chapter[index]
        record = self.lesson.record
        seats = (replace(s, name=name) if s.colour is LEARNER else s for s in record.seats)
        super().__init__(replace(self.lesson, record=replace(record, seats=tuple(seats))))
        self._name = name
        self._ledger = ledger

    def conclude(self, game: Game, outcome: Outcome) -> None:
        super().conclude(game, outcome)
        if outcome.met:
            learner = self._ledger.enrol(self._name)
            self._ledger.change(learner.id, partial(with_lesson, self.lesson.key))

    def offer(self, game: Game) -> Offer:
        """Each chapter ends in a game, so that a beginner is not led on into strategy."""
        if self.index + 1 < len(self.chapter):
            following = LessonMode(self.chapter, self.index + 1, self._name, self._ledger)
            return Offer("next", Message("Next lesson"), following.start)
        return Offer("next", Message("Play a game"))
