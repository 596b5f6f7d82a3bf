"""Keeps the progress on disk, in step with any other window."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from ..rules import Record
from ..storage import Format, Rank, Store
from .codec import Parts, from_json, to_json
from .joining import handed_over, joined
from .players import Player, PlayerPart
from .progress import Progress
from .results import Result, Series

VERSION = 3
_Value = TypeVar("_Value")


class Ledger:
    """The progress file of an open data folder, through which the progress is read and changed."""

    def __init__(self, store: Store, parts: Parts) -> None:
        read, write = partial(from_json, Progress, parts=parts), partial(to_json, parts=parts)
        form = Format("progress", VERSION, read, write, joined)
        self._file = store.backed_up(form, Rank.BEFORE_GAMES)
        self.update = self._file.update
        """Applies a function to the progress, and has the result saved."""
        self._before: dict[str, Progress] = {}
        """The progress just before the latest result, under its key."""

    @property
    def progress(self) -> Progress:
        """The present progress, including changes that are not on disk yet."""
        return self._file.value

    def refresh(self) -> None:
        """Read the progress again if another window has changed it."""
        self._file.refresh()

    def issue_ticket(
        self, key: str, record: Record, series: Series = (), mode: str = "", is_return: bool = False
    ) -> None:
        """Record that a game was dealt on this computer, so that its result can be rated."""
        self.update(lambda progress: progress.with_ticket(key, record, series, mode, is_return))

    def mark_taken_over(self, key: str, tiles: int) -> None:
        """Record how many tiles were already down when the players began a game."""
        self.update(lambda old: replace(old, taken_over={**old.taken_over, key: tiles}))

    def book(self, result: Result) -> None:
        """Count a game's result in the players' progress, unless that game was counted before."""
        if result.key not in self.progress.booked:
            self._before = {result.key: self.progress}
        self.update(lambda progress: progress.with_result(result))

    def before(self, key: str | None) -> Progress | None:
        """Return the progress as it was just before a game's result was counted.

        Only that of the latest result is kept. Any other key gives None.
        """
        return self._before.get(key or "")

    def changed_by(self, key: str | None) -> list[tuple[Player, Player]]:
        """Return each player of a game as a pair: before its result, and now.

        The list is empty unless the game was dealt here and is the latest to be counted.
        """
        before, now = self.before(key), self.progress.players
        if not (before and (ticket := before.tickets.get(key or ""))):
            return []
        ids = (who for who in ticket.players.values() if who in before.players and who in now)
        return [(before.players[who], now[who]) for who in ids]

    def enrol(self, name: str, face: str = "") -> Player:
        """Return the player of this name, adding them if new. One with no face gets this one."""
        self.update(lambda progress: progress.with_player(name, face))
        return self.progress.player(name)

    def change(self, player: str, change: Callable[[Player], Player]) -> None:
        """Apply a function to the player with this id, and have the result saved."""
        self.update(lambda progress: progress.changing(player, change))

    def add(self, player: str, part: PlayerPart[_Value], more: _Value) -> None:
        """Join more to a feature's part of the player with this id, such as a lesson passed."""
        self.change(player, lambda each: each.with_part(part, part.join(each.part(part), more)))

    def hand_over(self, giver: str, taker: str) -> None:
        """Merge the giver into the taker, after setting a copy of the progress aside."""
        self._file.keep_copy()
        self.update(partial(handed_over, giver, taker))
