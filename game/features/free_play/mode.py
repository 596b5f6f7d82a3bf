"""The ordinary game: any seats, any aid, and a rematch to follow."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ...play import Aid, Game, Mode, Offer, Profile, ScoreCard
from ...progress import Progress, Result, Series, Ticket, lone_rival
from ...rules import Colour, Record, Seat, Variant, WinnerBy, deal
from ...storage import MatchMe, Opened
from ...storage.settings_file import from_former_ladder
from ...text import Message, signed
from .match_me import matched


class _Booking(NamedTuple):
    key: str
    before: Progress
    series: Series


class FreePlay(Mode):
    id = "free_play"
    aids = frozenset(Aid)

    def __init__(self, profile: Profile) -> None:
        self.games = profile.store.games
        self._profile = profile
        self._settings = profile.settings
        self._roster = profile.roster
        self._ledger = profile.ledger
        self._latest: _Booking | None = None

    def new_game(self) -> Game:
        """Deal a game with the seats and the rules that were last chosen."""
        self._roster.refresh()
        chosen = self._settings.current
        seats, first = matched(chosen.seats, self._roster), chosen.starter
        first = self._profile.rng.randrange(len(seats)) if first is None else first
        return self._deal(seats[first:] + seats[:first], chosen.variant, chosen.winner_by)

    def resume(self, opened: Opened) -> Game:
        """A saved game, in the mode that dealt it if it is still to be finished."""
        record, file, progress = opened.record, opened.file, self._ledger.progress
        key = file.result_key(record)
        # A rematch that version 1.2 dealt looks the same, but was begun on today's ladder.
        if file.is_on_former_ladder(record) and not (
            key in progress.tickets or key in progress.booked
        ):
            record = replace(record, seats=tuple(map(from_former_ladder, record.seats)))
            if key in progress.aided and (new_key := file.result_key(record)):
                self.mark_aided(new_key)
        ticket = progress.tickets.get(key or "")
        return Game(record, self._profile.modes.get(ticket.mode, self) if ticket else self, file)

    def take_up(self, record: Record) -> Game:
        """A game that is not among the saved ones. It is saved with its first change."""
        return Game(record, self, self.games.new_file())

    def mark_aided(self, key: str) -> None:
        self._ledger.mark_aided(key)

    def is_aided(self, game: Game) -> bool:
        return game.result_key in self._ledger.progress.aided

    def book(self, result: Result) -> None:
        before = self._ledger.progress
        if result.key not in before.booked:
            self._latest = _Booking(result.key, before, (*self._series(result.key), result.winners))
        self._ledger.book(result)

    def series(self, game: Game) -> Series:
        return self._series(game.result_key)

    def restart(self, game: Game) -> Game:
        setup = self._setup_today(game)
        return self._deal(setup.seats, setup.variant, setup.winner_by, self.series(game))

    def score_cards(self, game: Game) -> list[ScoreCard]:
        return [*self._rating_card(game), *self._series_card(game)]

    def offers(self, game: Game) -> list[Offer]:
        setup = self._setup_today(game)
        offers = [Offer("rematch", Message("Rematch"), partial(self._rematch, game))]
        if lone_rival(setup):
            match_me = partial(self._change_bots, setup, MatchMe)
            if any(isinstance(seat, MatchMe) for seat in self._settings.current.seats):
                offers.insert(0, Offer("match_me", Message("Next match"), match_me))
            else:
                offers.append(Offer("match_me", Message("Match me"), match_me))
        if sum(seat.is_bot for seat in setup.seats) == 1:
            against = partial(self._change_rival, setup)
            return [*offers, Offer("other_rival", Message("Another rival"), None, against)]
        return [*offers, Offer("other_seats", Message("Other players"), None)]

    def _setup_today(self, game: Game) -> Record:
        """The game's set-up with today's names, as players may have been renamed or removed."""
        self._roster.refresh()
        setup, progress = game.tree.setup, self._ledger.progress
        if (ticket := self._ticket(game.result_key)) is None:
            names = {s.colour: progress.player_once_called(s.name).name for s in setup.seats}
        else:
            players = {colour: progress.players.get(who) for colour, who in ticket.players.items()}
            names = {colour: player.name for colour, player in players.items() if player}
        seats = (replace(seat, name=names.get(seat.colour, "")) for seat in setup.seats)
        return replace(setup, seats=tuple(seats))

    def _ticket(self, key: str | None) -> Ticket | None:
        latest = self._latest
        progress = latest.before if latest and latest.key == key else self._ledger.progress
        return progress.tickets.get(key or "")

    def _series(self, key: str | None) -> Series:
        if self._latest and self._latest.key == key:
            return self._latest.series
        ticket = self._ticket(key)
        return ticket.series if ticket else ()

    def _rating_card(self, game: Game) -> Iterator[ScoreCard]:
        setup, key, booking = game.tree.setup, game.result_key, self._latest
        if key is None:
            yield ScoreCard(
                Message("A copy"), remark=Message("Its game is over: it does not count.")
            )
        elif self.is_aided(game):
            why = Message("A hint, an undo, the coach or a review: no rating moves.")
            yield ScoreCard(Message("Aided"), remark=why if lone_rival(setup) else None)
        elif booking and booking.key == key and lone_rival(setup) and (ticket := self._ticket(key)):
            for who in ticket.players.values():
                was, now = booking.before.players.get(who), self._ledger.progress.players.get(who)
                if was and now:
                    change = signed(now.rating.value - was.rating.value)
                    yield ScoreCard(
                        Message("Rating {rating}", rating=now.rating.value),
                        [(Message("This game"), change)],
                        Message("Match me: level {level}", level=now.rating.level),
                    )

    def _series_card(self, game: Game) -> Iterator[ScoreCard]:
        if len(series := self.series(game)) > 1:
            wins = {seat.colour: series.count((seat.colour,)) for seat in game.tree.setup.seats}
            lines: list[tuple[str | Colour, str]] = [
                (colour, str(wins[colour])) for colour in sorted(wins, key=lambda c: -wins[c])
            ]
            if draws := len(series) - sum(wins.values()):
                lines.append((Message("Draws"), str(draws)))
            yield ScoreCard(Message("Tally"), lines)

    def _deal(
        self, seats: Sequence[Seat], variant: Variant, winner_by: WinnerBy, series: Series = ()
    ) -> Game:
        game = self.take_up(
            deal(seats, self._profile.rng, variant, winner_by, datetime.date.today())
        )
        assert game.result_key is not None
        self._ledger.issue_ticket(game.result_key, game.tree.setup, series, self.id)
        return game

    def _rematch(self, game: Game) -> Game:
        return self._deal_next(self._setup_today(game), self.series(game))

    def _deal_next(self, setup: Record, series: Series = ()) -> Game:
        """Deal the same set-up again, with the next seat starting."""
        seats = matched((*setup.seats[1:], setup.seats[0]), self._roster)
        return self._deal(seats, setup.variant, setup.winner_by, series)

    def _change_rival(self, setup: Record, bot: Seat) -> Game:
        return self._change_bots(setup, lambda colour: replace(bot, colour=colour))

    def _change_bots(self, setup: Record, seated: Callable[[Colour], Seat]) -> Game:
        def changed(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
            return tuple(seated(seat.colour) if seat.is_bot else seat for seat in seats)

        self._settings.change(seats=changed(self._settings.current.seats))
        return self._deal_next(replace(setup, seats=changed(setup.seats)))
