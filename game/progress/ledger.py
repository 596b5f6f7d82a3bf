"""Keeps the progress on disk, in step with any other window."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ..bot.levels import FORMER_LEVELS, LEVELS
from ..rules import Record
from ..storage import Store
from ..storage.document import Content, Document
from .players import HighScore, Player
from .progress import Progress
from .rating import Rating
from .results import Result, Series
from .spelling import from_json, listed, number, text, to_json

VERSION = 1
_ONCE_IN_SETTINGS = ("lessons_done", "run_level", "run_length")

Step = Callable[[Progress], Progress]


class Ledger:
    """Each step is taken here at once, and again on whatever the file holds when it is written."""

    def __init__(self, store: Store) -> None:
        self._document = store.document("progress", VERSION, check=from_json)
        self.progress = from_json(self._document.read()[1])
        self._migrate(store.settings.document)

    def refresh(self) -> None:
        """Take in what another window has added."""
        if content := self._document.read_again():
            self.progress = from_json(content)

    def issue_ticket(self, key: str, record: Record, series: Series = ()) -> None:
        self._take(lambda progress: progress.with_ticket(key, record, series))

    def mark_aided(self, key: str) -> None:
        self._take(lambda progress: progress.with_aid(key))

    def book(self, result: Result) -> None:
        """Count a result, unless its game has had one."""
        self._take(lambda progress: progress.with_result(result))

    def pass_lesson(self, key: str) -> None:
        self._take(lambda progress: progress.with_lessons(frozenset([key])))

    def enrol(self, name: str, face: str = "") -> Player:
        """The player of this name, who gets the face unless they have one."""
        self._take(lambda progress: progress.with_player(name, face))
        return self.progress.player(name)

    def change(self, player: str, change: Callable[[Player], Player]) -> None:
        self._take(lambda progress: progress.changing(player, change))

    def remove(self, player: str) -> None:
        self._take(lambda progress: progress.without_player(player))

    def enter_score(self, course: str, score: HighScore) -> None:
        self._take(lambda progress: progress.with_high_score(course, score))

    def _take(self, step: Step) -> None:
        before, self.progress = self.progress, step(self.progress)
        if self.progress != before:
            self._document.update(partial(_stepped, step))

    def _migrate(self, settings: Document) -> None:
        """Version 1.0 kept progress in the settings. It leaves them once it is safely here."""
        _, old = settings.read()
        if any(key in old for key in _ONCE_IN_SETTINGS):
            step = partial(_with_old_settings, old)
            self.progress = step(self.progress)
            remove = partial(settings.update, _without_progress, quietly=True)
            self._document.update(partial(_stepped, step), then=remove, quietly=True)


def _with_old_settings(old: Content, progress: Progress) -> Progress:
    """The level that was played last is the best guess at the lone player's rating."""
    with suppress(ValueError):
        progress = progress.with_lessons(frozenset(listed(text, old.get("lessons_done", []))))
    with suppress(ValueError, KeyError):
        rating = Rating(LEVELS[FORMER_LEVELS[number(old.get("run_level"))]].rating)
        if not progress.players:
            lone = progress.player("").id
            progress = progress.with_player("").changing(lone, partial(replace, rating=rating))
    return progress


def _without_progress(settings: Content) -> Content:
    return {key: value for key, value in settings.items() if key not in _ONCE_IN_SETTINGS}


def _stepped(step: Step, content: Content) -> Content:
    return content | to_json(step(from_json(content)))
