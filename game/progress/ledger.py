"""Keeps the progress on disk, in step with any other window."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from ..rules import BOT_LEVELS
from ..storage import Store
from ..storage.document import Content, Document
from .results import Progress, Result, Streak

VERSION = 1
_ONCE_IN_SETTINGS = ("lessons_done", "run_level", "run_length")

Step = Callable[[Progress], Progress]


class Ledger:
    """Each step is taken here at once, and again on whatever the file holds when it is written."""

    def __init__(self, store: Store) -> None:
        self._document = store.document("progress", VERSION, check=_from_json)
        self.progress = _from_json(self._document.read()[1])
        self._migrate(store.settings.document)

    def book(self, result: Result) -> None:
        """Count a result, unless its game has had one."""
        self._take(lambda progress: progress.with_result(result))

    def pass_lesson(self, key: str) -> None:
        self._take(lambda progress: progress.with_lessons(frozenset([key])))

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
    with suppress(ValueError):
        progress = progress.with_lessons(_names(old.get("lessons_done", [])))
    if not progress.streak.level:
        with suppress(ValueError):
            streak = _streak(old.get("run_level", 0), old.get("run_length", 0))
            progress = replace(progress, streak=streak)
    return progress


def _without_progress(settings: Content) -> Content:
    return {key: value for key, value in settings.items() if key not in _ONCE_IN_SETTINGS}


def _stepped(step: Step, content: Content) -> Content:
    progress = step(_from_json(content))
    return content | {
        "lessons_done": sorted(progress.lessons_done),
        "streak_level": progress.streak.level,
        "streak_length": progress.streak.length,
        "booked": sorted(progress.booked),
    }


def _from_json(content: Content) -> Progress:
    """Raises ValueError."""
    return Progress(
        _names(content.get("lessons_done", [])),
        _streak(content.get("streak_level", 0), content.get("streak_length", 0)),
        _names(content.get("booked", [])),
    )


def _names(value: Any) -> frozenset[str]:
    if not isinstance(value, list) or not all(isinstance(name, str) for name in value):
        raise ValueError(value)
    return frozenset(value)


def _streak(level: Any, length: Any) -> Streak:
    if type(level) is not int or type(length) is not int or level not in (0, *BOT_LEVELS):
        raise ValueError(level, length)
    return Streak(level, length)
