"""A lesson as a game: tries are branches, and passing leads to the next lesson."""

from __future__ import annotations

from collections.abc import Sequence

from ...play import Aid, Game, Mode, Offer
from ...progress import Ledger
from ...rules import Move
from ...text import Message
from .lesson import Lesson, Outcome


class LessonMode(Mode):
    aids = frozenset([Aid.HINT])

    def __init__(self, lessons: Sequence[Lesson], index: int, ledger: Ledger) -> None:
        self.lessons, self.index = lessons, index
        self.lesson = lessons[index]
        self._ledger = ledger
        self._start = len(self.lesson.record.moves)

    def start(self) -> Game:
        return Game(self.lesson.record, self)

    def awaits_move(self, game: Game) -> bool:
        return game.tree.ply == self._start

    def attempt(self, game: Game, move: Move) -> Outcome:
        """Judge any move, and play it if it is legal, with the reply that punishes it."""
        outcome = self.lesson.judge(move)
        if outcome.turns:
            game.play(*(turn.move for turn in outcome.turns))
        if outcome.met:
            self._ledger.pass_lesson(self.lesson.key)
        return outcome

    def take_back(self, game: Game) -> None:
        game.tree.go_to(self._start)

    def hint(self) -> Move:
        return self.lesson.solutions()[0]

    def offers(self, game: Game) -> list[Offer]:
        if self.lessons[self.index + 1 :]:
            following = LessonMode(self.lessons, self.index + 1, self._ledger)
            return [Offer("next", Message("Next lesson"), following.start)]
        return [Offer("next", Message("Play a game"), None)]
