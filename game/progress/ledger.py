"""Keeps the progress on disk, in step with any other window."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

from ..rules import Record
from ..storage import Format, Rank, Store
from .codec import Parts, from_json, to_json
from .joining import handed_over, joined
from .players import HighScore, Player
from .progress import Progress
from .results import Result, Series

VERSION = 3


class Ledger:
    def __init__(self, store: Store, parts: Parts) -> None:
        read, write = partial(from_json, Progress, parts=parts), partial(to_json, parts=parts)
        form = Format("progress", VERSION, read, write, joined)
        self._file = store.backed_up(form, Rank.BEFORE_GAMES)
        self._take = self._file.update
        self._before: dict[str, Progress] = {}
        """The progress just before the latest result, under its key."""

    @property
    def progress(self) -> Progress:
        return self._file.value

    def refresh(self) -> None:
        """Take in what another window has added."""
        self._file.refresh()

    def issue_ticket(
        self, key: str, record: Record, series: Series = (), mode: str = "", is_return: bool = False
    ) -> None:
        self._take(lambda progress: progress.with_ticket(key, record, series, mode, is_return))

    def mark_aided(self, key: str) -> None:
        self._take(lambda progress: progress.with_aid(key))

    def mark_taken_over(self, key: str, tiles: int) -> None:
        self._take(lambda p: replace(p, taken_over={**p.taken_over, key: tiles}))

    def book(self, result: Result) -> None:
        """Count a result, unless its game has had one."""
        if result.key not in self.progress.booked:
            self._before = {result.key: self.progress}
        self._take(lambda progress: progress.with_result(result))

    def before(self, key: str | None) -> Progress | None:
        """Return the progress as it was before a game's result, if that is the latest."""
        return self._before.get(key or "")

    def changed_by(self, key: str | None) -> list[tuple[Player, Player]]:
        """Return the players of the latest game that was dealt here, before it and now."""
        before, now = self.before(key), self.progress.players
        if not (before and (ticket := before.tickets.get(key or ""))):
            return []
        ids = (who for who in ticket.players.values() if who in before.players and who in now)
        return [(before.players[who], now[who]) for who in ids]

    def note_marks(self, who: str, marks: Collection[str]) -> None:
        self._take(lambda progress: progress.with_marks(who, marks))

    def enrol(self, name: str, face: str = "") -> Player:
        """The player of this name, who gets the face unless they have one."""
        self._take(lambda progress: progress.with_player(name, face))
        return self.progress.player(name)

    def change(self, player: str, change: Callable[[Player], Player]) -> None:
        self._take(lambda progress: progress.changing(player, change))

    def hand_over(self, giver: str, taker: str) -> None:
        """Make one player of two, after setting a copy of the progress aside."""
        self._file.keep_copy()
        self._take(partial(handed_over, giver, taker))

    def remove(self, player: str) -> None:
        self._take(lambda progress: progress.with_removed(player))

    def bring_back(self, player: str) -> None:
        self._take(lambda progress: progress.with_brought_back(player))

    def erase(self, player: str) -> None:
        self._take(lambda progress: progress.without_player(player))

    def enter_score(self, key: str, score: HighScore) -> None:
        self._take(lambda progress: progress.with_high_score(key, score))
