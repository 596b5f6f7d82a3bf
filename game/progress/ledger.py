"""Keeps the progress on disk, in step with any other window."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..bot.levels import FORMER_LEVELS, LEVELS
from ..rules import Record
from ..storage import Document, Format, Rank, Store
from ..storage.document import Content
from .codec import Parts, from_json, to_json
from .joining import handed_over, joined, with_parts_of
from .players import HighScore, Player
from .progress import Progress
from .rating import Rating
from .results import Result, Series

VERSION = 2
_ONCE_IN_SETTINGS = ("lessons_done", "run_level", "run_length")


class Ledger:
    def __init__(self, store: Store, parts: Parts) -> None:
        read, write = partial(_read, parts), partial(to_json, parts=parts)
        form = Format("progress", VERSION, read, write, joined)
        self._file = store.backed_up(form, Rank.PROGRESS)
        self._take = self._file.update
        self._migrate(store.settings.document, parts)

    @property
    def progress(self) -> Progress:
        return self._file.value

    def refresh(self) -> None:
        """Take in what another window has added."""
        self._file.refresh()

    def issue_ticket(self, key: str, record: Record, series: Series = (), mode: str = "") -> None:
        self._take(lambda progress: progress.with_ticket(key, record, series, mode))

    def mark_aided(self, key: str) -> None:
        self._take(lambda progress: progress.with_aid(key))

    def mark_taken_over(self, key: str, tiles: int) -> None:
        self._take(lambda p: replace(p, taken_over={**p.taken_over, key: tiles}))

    def book(self, result: Result) -> None:
        """Count a result, unless its game has had one."""
        self._take(lambda progress: progress.with_result(result))

    def enrol(self, name: str, face: str = "") -> Player:
        """The player of this name, who gets the face unless they have one."""
        self._take(lambda progress: progress.with_player(name, face))
        return self.progress.player(name)

    def change(self, player: str, change: Callable[[Player], Player]) -> None:
        self._take(lambda progress: progress.changing(player, change))

    def hand_over(self, giver: str, taker: str) -> None:
        self._take(partial(handed_over, giver, taker))

    def remove(self, player: str) -> None:
        self._take(lambda progress: progress.with_removed(player))

    def bring_back(self, player: str) -> None:
        self._take(lambda progress: progress.with_brought_back(player))

    def erase(self, player: str) -> None:
        self._take(lambda progress: progress.without_player(player))

    def enter_score(self, course: str, score: HighScore) -> None:
        self._take(lambda progress: progress.with_high_score(course, score))

    def _migrate(self, settings: Document, parts: Parts) -> None:
        """Version 1.0 kept progress in the settings. It leaves them once it is safely here."""
        _, old = settings.read()
        if any(key in old for key in _ONCE_IN_SETTINGS):
            remove = partial(settings.update, _without_progress, quietly=True)
            self._file.take_over(partial(_with_old_settings, old, parts), then=remove)


def _read(parts: Parts, content: Content) -> tuple[Progress, bool]:
    progress, is_whole = from_json(Progress, content, parts)
    return _shared_out(content, parts, progress), is_whole


def _shared_out(old: Content, parts: Parts, progress: Progress) -> Progress:
    """What was kept for the whole computer goes to every player, or to a new one with no name."""
    if not (kept := {p.key: old[p.once_shared_as] for p in parts if old.get(p.once_shared_as)}):
        return progress
    shared, _ = from_json(Progress, {"players": [{"id": "", "name": "", **kept}]}, parts)
    progress = progress if progress.players else progress.with_player("")
    for player in (*progress.players, *progress.removed):
        progress = progress.changing(player, partial(with_parts_of, shared.players[""]))
    return progress


def _with_old_settings(old: Content, parts: Parts, progress: Progress) -> Progress:
    """The level that was played last is the best guess at the lone player's rating."""
    level = old.get("run_level")
    if type(level) is int and level in FORMER_LEVELS and not progress.players:
        rated = partial(replace, rating=Rating(LEVELS[FORMER_LEVELS[level]].rating))
        progress = progress.with_player("").changing(progress.player("").id, rated)
    return _shared_out(old, parts, progress)


def _without_progress(settings: Content) -> Content:
    return {key: value for key, value in settings.items() if key not in _ONCE_IN_SETTINGS}
