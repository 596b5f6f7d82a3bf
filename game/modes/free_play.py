"""The ordinary game: any seats, any aid, and a rematch to follow."""

from __future__ import annotations

import datetime
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from ..cast import Rival, the_cast
from ..play import Aid, Game, Mode, Offer
from ..progress import Ledger, Result, rival_level
from ..rules import Record, Seat, Variant, WinnerBy, deal
from ..storage import Opened, SavedGames, SettingsFile
from ..text import Message, Plural


class FreePlay(Mode):
    aids = frozenset(Aid)

    def __init__(
        self, games: SavedGames, settings: SettingsFile, ledger: Ledger, rng: Random
    ) -> None:
        self.games = games
        self._settings = settings
        self._ledger = ledger
        self._rng = rng

    def new_game(self) -> Game:
        """With the seats and the rules that were last chosen."""
        chosen = self._settings.current
        seats, first = chosen.seats, chosen.starter
        first = self._rng.randrange(len(seats)) if first is None else first
        return self._deal(seats[first:] + seats[:first], chosen.variant, chosen.winner_by)

    def resume(self, opened: Opened) -> Game:
        return Game(opened.record, self, opened.file)

    def take_up(self, record: Record) -> Game:
        """A game that is not among the saved ones. It is saved with its first change."""
        return Game(record, self, self.games.new_file())

    def book(self, result: Result) -> None:
        self._ledger.book(result)

    def restart(self, game: Game) -> Game:
        setup = game.tree.setup
        return self._deal(setup.seats, setup.variant, setup.winner_by)

    def offers(self, game: Game) -> list[Offer]:
        setup, streak = game.tree.setup, self._ledger.progress.streak
        offers = [Offer("rematch", Message("Rematch"), partial(self._rematch, setup))]
        if sum(seat.is_bot for seat in setup.seats) == 1:
            against = partial(self._change_rival, setup)
            offers.append(Offer("other_rival", Message("Another rival"), None, against=against))
        else:
            offers.append(Offer("other_seats", Message("Other players"), None))
        if (level := streak.suggested_level) and rival_level(setup) == streak.level:
            rival = the_cast().of_level(level)
            label = Message("Play {name}", name=rival.name)
            start = partial(self._change_rival, setup, rival)
            offers.append(Offer("other_level", label, start, _advice(streak.length, level)))
        return offers

    def _deal(self, seats: Sequence[Seat], variant: Variant, winner_by: WinnerBy) -> Game:
        return self.take_up(deal(seats, self._rng, variant, winner_by, datetime.date.today()))

    def _rematch(self, setup: Record) -> Game:
        """The next seat starts."""
        return self._deal((*setup.seats[1:], setup.seats[0]), setup.variant, setup.winner_by)

    def _change_rival(self, setup: Record, rival: Rival) -> Game:
        def changed(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
            return tuple(rival.seated(seat.colour) if seat.is_bot else seat for seat in seats)

        self._settings.change(seats=changed(self._settings.current.seats))
        return self._rematch(replace(setup, seats=changed(setup.seats)))


def _advice(streak: int, level: int) -> Message:
    if streak > 0:
        return Plural(
            "{count} win in a row! Ready for level {level}?",
            "{count} wins in a row! Ready for level {level}?",
            streak,
            level=level,
        )
    return Plural(
        "{count} hard game in a row. Try level {level}?",
        "{count} hard games in a row. Try level {level}?",
        -streak,
        level=level,
    )
