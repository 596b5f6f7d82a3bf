"""A lesson as a game: passing it is kept, and leads to the next."""

from __future__ import annotations

from collections.abc import Sequence

from ...play import Game, Offer
from ...progress import Ledger
from ...text import Message
from ..exercise import ExerciseMode, Outcome
from .lesson import Lesson


class LessonMode(ExerciseMode):
    id = "lessons"

    def __init__(self, lessons: Sequence[Lesson], index: int, ledger: Ledger) -> None:
        super().__init__(lessons[index])
        self.lessons = lessons
        self.lesson = lessons[index]
        self._ledger = ledger

    @property
    def chapter(self) -> list[Lesson]:
        """The lessons on the rules, or those on strategy: whichever this one is among."""
        return [each for each in self.lessons if each.is_strategy == self.lesson.is_strategy]

    def conclude(self, game: Game, outcome: Outcome) -> None:
        super().conclude(game, outcome)
        if outcome.met:
            self._ledger.pass_lesson(self.lesson.key)

    def offers(self, game: Game) -> list[Offer]:
        """Each chapter ends in a game, so that a beginner is not led on into strategy."""
        chapter = self.chapter
        if later := chapter[chapter.index(self.lesson) + 1 :]:
            following = LessonMode(self.lessons, self.lessons.index(later[0]), self._ledger)
            return [Offer("next", Message("Next lesson"), following.start)]
        return [Offer("next", Message("Play a game"), None)]
