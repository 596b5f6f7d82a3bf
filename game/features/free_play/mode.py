"""Free play: the ordinary game, with any seats, any help, and a rematch to follow."""

from __future__ import annotations

import datetime
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ...bot.openings import SET_TILES, with_set_opening
from ...cast import Rival
from ...play import Aid, Game, Mode, Offer, Profile, ScoreCard
from ...progress import Result, Series, Ticket, lone_rival
from ...rules import BOT_LEVELS, Colour, HeadStart, Record, Seat, Variant, WinnerBy, deal
from ...rules.symmetry import recoloured
from ...storage import Help, Opened, PickForMe
from ...text import Message
from .house_rules import QUICK_TILES, Rules, among, evened, help_for
from .lineup import Lineup
from .pick_for_me import matched
from .score_cards import A_COPY, rating_card

_AIDS = {Help.NONE: {Aid.UNDO}, Help.HINTS: {Aid.UNDO, Aid.HINT}, Help.COACH: set(Aid)}


class FreePlay(Mode):
    """The mode of an ordinary game, which deals games, resumes saved ones and counts results."""

    id = "free_play"
    aids = frozenset(Aid)
    on_resigning = Message("It counts as a lost game.")
    names_goal = True

    def __init__(self, profile: Profile) -> None:
        self.games = profile.store.games
        self._profile = profile
        self._settings = profile.settings
        self._roster = profile.roster
        self._ledger = profile.ledger

    def new_game(self) -> Game:
        """Deal a game with the seats and the rules that were last chosen."""
        lineup = Lineup(self._settings, self._roster)
        seats, first = lineup.players, self._settings.current.starter
        first = self._profile.rng.randrange(len(seats)) if first is None else first
        return self._deal(seats[first:] + seats[:first], lineup.rules)

    def challenge(self, seat: Seat, rival: Rival) -> Game:
        """Deal a Quick game against a rival, for its medal. The rival starts, which is worse."""
        colour = Colour.RED if seat.colour is Colour.BLUE else Colour.BLUE
        rules = Rules(Variant.ORIGINAL, WinnerBy.HEXAGONS, QUICK_TILES, HeadStart())
        return self._deal((rival.seated(colour), seat), rules)

    def resume(self, opened: Opened) -> Game:
        """Return a saved game ready to play, in the mode that dealt it if it is unfinished."""
        record, file, progress = opened.record, opened.file, self._ledger.progress
        key = file.result_key(record)
        ticket = progress.tickets.get(key or "")
        mode = self._profile.modes.get(ticket.mode, self) if ticket else self
        return Game(record, mode, file, progress.taken_over.get(key or "", 0))

    def take_up(self, record: Record) -> Game:
        """Return a game for a record that is not saved here. It is saved at its first change."""
        return Game(record, self, self.games.new_file())

    def mark_aided(self, key: str) -> None:
        self._ledger.update(lambda progress: progress.with_aid(key))

    def allows(self, aid: Aid, seat: Seat) -> bool:
        return aid in self.aids & _AIDS[help_for(self._settings.current, seat)]

    def forfeit_in(self, game: Game) -> Result | None:
        """Return the loss for giving a game up now, if any. One not dealt here has none."""
        # Giving up counts as a loss so that restarting cannot raise a rating. It is free in the
        # opening, so a player who can judge an opening could still gain a little by dealing again.
        return game.forfeit if game.result_key in self._ledger.progress.tickets else None

    def give_up(self, game: Game) -> None:
        """Count an abandoned game as lost, if it should be. A game of two is also resigned."""
        if loss := self.forfeit_in(game):
            if len(loss.winners) == 1:
                game.tree.go_to(len(game.tree.line))
                game.resign(game.humans[0])
            else:
                self.book(loss)

    def book(self, result: Result) -> None:
        self._ledger.book(result)

    def heading(self, game: Game) -> Message | None:
        if self._is_return(game):
            return Message("The same opening, from the other seat")
        return Message("Set opening") if game.has_set_opening else None

    def series(self, game: Game) -> Series:
        """Return the winners of each game in a run of rematches, this one too if it has ended."""
        ticket, key = self._ticket(game.result_key), game.result_key
        latest = (game.tree.end.winners,) if self._ledger.before(key) and game.is_finished else ()
        return (*(ticket.series if ticket else ()), *latest)

    def restart(self, game: Game) -> Game:
        """Give a game up and deal another. A set opening that nobody has played is not kept."""
        self.give_up(game)
        is_unplayed = len(game.tree.line) == game.taken_over and not game.is_finished
        if is_unplayed and (opened := self.games.open(game.file_name)):
            self.games.delete(opened.saved)
        return self._deal(
            self._setup_with_present_names(game).seats, Rules.of(game), self.series(game)
        )

    def score_cards(self, game: Game) -> list[ScoreCard]:
        if game.result_key is None:
            return [A_COPY]
        players = self._ledger.changed_by(game.result_key) if lone_rival(game.tree.setup) else []
        return [rating_card(was, now) for was, now in players if now.is_settled]

    def offer(self, game: Game) -> Offer | None:
        """Return what to offer after a game: the next match from Pick for me, or a rematch.

        If Pick for me has no easier level left, it is a rematch with a head start.
        """
        setup, even = game.tree.setup, evened(game.tree.end, self.series(game))
        rival, seats = lone_rival(setup), self._settings.current.seats
        is_outplayed = rival and rival.level == BOT_LEVELS[0] and even.of(game.humans[0])
        if rival and not is_outplayed and any(isinstance(seat, PickForMe) for seat in seats):
            return Offer("pick_for_me", Message("Next match"), partial(self.next_match, game))
        closer = None if even == setup.head_start else (even, partial(self.rematch, game, even))
        as_before = partial(self.rematch, game, setup.head_start)
        return Offer("rematch", Message("Rematch"), as_before, closer)

    def rematch(self, game: Game, head_start: HeadStart) -> Game:
        """Deal the same players another game, with this head start.

        If New game has the same players, it remembers the head start too. A set opening is played
        from both seats before a new one comes.
        """
        setup = self._setup_with_present_names(game)
        if set(setup.seats) == set(self._settings.current.seats):
            self._settings.change(head_start=head_start)
        if game.has_set_opening and not self._is_return(game):
            swapped = recoloured(game.tree.up_to(SET_TILES), setup.opening.colours[::-1])
            again = replace(swapped, seats=setup.seats[::-1], head_start=head_start)
            return self._begin(again, self.series(game), is_return=True)
        rules = Rules.of(game)._replace(head_start=head_start)
        return self._deal_next(setup.seats, rules, self.series(game))

    def next_match(self, game: Game) -> Game:
        """Deal the same kind of game again, against the rival that Pick for me picks now."""
        setup = self._setup_with_present_names(game)
        seats = [PickForMe(seat.colour) if seat.is_bot else seat for seat in setup.seats]
        head_start = among(seats, self._settings.current.head_start)
        return self._deal_next(seats, Rules.of(game)._replace(head_start=head_start))

    def _setup_with_present_names(self, game: Game) -> Record:
        """Return a game's set-up with its players' present names, in case they were changed."""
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
        """Return the ticket of the game with this key, even if the game has just been counted."""
        return (self._ledger.before(key) or self._ledger.progress).tickets.get(key or "")

    def _is_return(self, game: Game) -> bool:
        """Return whether a game replays the previous set opening from the other seat."""
        ticket = self._ticket(game.result_key)
        return bool(ticket and ticket.is_return)

    def _deal(self, seats: Sequence[Seat], rules: Rules, series: Series = ()) -> Game:
        variant, winner_by, tiles, head_start, is_set = rules
        rng = self._profile.rng
        setup = deal(seats, rng, variant, winner_by, tiles=tiles, head_start=head_start)
        if is_set:
            number = (self._settings.current.last_opening or rng.getrandbits(16)) + 1
            self._settings.change(last_opening=number)
            setup = with_set_opening(setup, number, rng)
        return self._begin(setup, series)

    def _begin(self, setup: Record, series: Series = (), is_return: bool = False) -> Game:
        """Make a newly dealt set-up a game, with today's date and a ticket.

        Any moves in the set-up are its set opening.
        """
        game = self.take_up(replace(setup, date=datetime.date.today()))
        assert game.result_key is not None
        self._ledger.issue_ticket(game.result_key, game.tree.setup, series, self.id, is_return)
        if setup.moves:
            game.taken_over = SET_TILES
            self._ledger.mark_taken_over(game.result_key, SET_TILES)
            game.save()
        return game

    def _deal_next(self, seats: Sequence[Seat], rules: Rules, series: Series = ()) -> Game:
        """Deal a game in which the seat that was second starts."""
        turned = matched((*seats[1:], seats[0]), self._roster, rules, seats[1].colour)
        return self._deal(turned, rules, series)
