"""A lesson as a game: tries are branches, and passing leads to the next lesson."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from ...bot.worker import Job, Worker
from ...play import Aid, Game, Mode, Offer
from ...progress import Ledger
from ...rules import Move, Turn
from ...text import Message
from .lesson import Lesson, Outcome

Answer = TypeVar("Answer")


class LessonMode(Mode):
    aids = frozenset([Aid.HINT])

    def __init__(self, lessons: Sequence[Lesson], index: int, ledger: Ledger) -> None:
        self.lessons = lessons
        self.lesson = lessons[index]
        self._ledger = ledger
        self._start = len(self.lesson.record.moves)
        self._step = self._start
        """The ply after the last right move and its answer."""

    @property
    def chapter(self) -> list[Lesson]:
        """The lessons on the rules, or those on strategy: whichever this one is among."""
        return [each for each in self.lessons if each.is_strategy == self.lesson.is_strategy]

    def start(self) -> Game:
        self._step = self._start
        return Game(self.lesson.record, self)

    def awaits_move(self, game: Game) -> bool:
        return game.tree.ply == self._step

    def turns(self, game: Game) -> list[Turn]:
        """Those since the lesson began."""
        return game.tree.turns[self._start :]

    def attempt(self, game: Game, move: Move, worker: Worker) -> Job[Outcome]:
        """Play a legal move at once, and have it judged. The outcome is for `conclude`."""
        judging = partial(self.lesson.judge, move, self._played(game))
        game.play(move)
        return self._ask(worker, judging)

    def conclude(self, game: Game, outcome: Outcome) -> None:
        """Play what follows the learner's move."""
        for turn in outcome.turns[1:]:
            game.play(turn.move)
        if outcome.goes_on:
            self._step = game.tree.ply
        if outcome.met:
            self._ledger.pass_lesson(self.lesson.key)

    def take_back(self, game: Game) -> None:
        game.tree.go_to(self._step)

    def hint(self, game: Game, worker: Worker) -> Job[Move]:
        return self._ask(worker, partial(self.lesson.hint, self._played(game)))

    def offers(self, game: Game) -> list[Offer]:
        """Each chapter ends in a game, so that a beginner is not led on into strategy."""
        chapter = self.chapter
        if later := chapter[chapter.index(self.lesson) + 1 :]:
            following = LessonMode(self.lessons, self.lessons.index(later[0]), self._ledger)
            return [Offer("next", Message("Next lesson"), following.start)]
        return [Offer("next", Message("Play a game"), None)]

    def _ask(self, worker: Worker, work: Callable[[], Answer]) -> Job[Answer]:
        """Only a proof is worth the wait for the worker, whose process may have yet to start."""
        task = partial(_think, work)
        return worker.submit(task) if self.lesson.is_strategy else Job.at_once(task)

    def _played(self, game: Game) -> list[Move]:
        return [turn.move for turn in self.turns(game)]


def _think(work: Callable[[], Answer], cancelled: Callable[[], bool]) -> Answer:
    """A lesson's proofs are too short to be worth cutting off."""
    return work()
