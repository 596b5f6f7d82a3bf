"""A lesson being played, which is ticked off for the learner once it is passed."""

from __future__ import annotations

from dataclasses import replace

from ...progress import Ledger
from ..exercise import LEARNER, ExerciseGame
from .chapters import PASSED
from .lesson import Lesson


class LessonGame(ExerciseGame):
    """A lesson being played by the player with the given name."""

    def __init__(self, lesson: Lesson, name: str, ledger: Ledger) -> None:
        seats = (replace(s, name=name) if s.colour is LEARNER else s for s in lesson.record.seats)
        super().__init__(replace(lesson, record=replace(lesson.record, seats=tuple(seats))))
        self._key = lesson.key
        self._name = name
        self._ledger = ledger

    def _count_try(self) -> None:
        if self.is_solved:
            self._ledger.add(self._ledger.enrol(self._name).id, PASSED, frozenset([self._key]))
