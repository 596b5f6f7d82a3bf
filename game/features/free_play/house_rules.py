"""The rules by which a game of free play is dealt, and the head starts that make it even."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from ...bot.odds import Terms
from ...bot.openings import can_be_set
from ...play import Game
from ...progress import Series
from ...rules import (
    LONGEST_HEAD_START,
    Colour,
    HeadStart,
    Position,
    Seat,
    Variant,
    WinnerBy,
)
from ...storage import Help, Settings

QUICK_TILES = 12
_LOPSIDED = 3  # hexagons
_STREAK = 3  # wins in a row, which are lopsided however narrow each was
_GAMES_AVERAGED = 3
"""The most games over which a head start is averaged, as most of one game's margin is luck."""


class Rules(NamedTuple):
    """The variant and house rules by which a game is dealt."""

    variant: Variant
    winner_by: WinnerBy
    tiles: int | None
    """The number of tiles each in a short game, or None for a full one."""
    head_start: HeadStart
    set_opening: bool = False

    @classmethod
    def of(cls, game: Game) -> Rules:
        """Return the rules by which a game was dealt."""
        setup = game.tree.setup
        return cls(
            setup.variant, setup.winner_by, setup.tiles, setup.head_start, game.has_set_opening
        )

    @classmethod
    def chosen(cls, settings: Settings) -> Rules:
        """Return the rules chosen in the settings, less any that do not fit the game."""
        is_quick = settings.quick and settings.variant is Variant.ORIGINAL
        head_start = among(settings.seats, settings.head_start)
        is_set = settings.set_opening and can_be_set(len(settings.seats), settings.variant)
        tiles = QUICK_TILES if is_quick else None
        return cls(settings.variant, settings.winner_by, tiles, head_start, is_set)

    @property
    def terms(self) -> Terms:
        """These rules as `Terms` for working out the odds, without the seat or the head start."""
        return Terms(self.variant, self.tiles, set_opening=self.set_opening)


def help_for(settings: Settings, seat: Seat) -> Help:
    """Return the help chosen for a seat: by its player's name, else by its colour, else hints."""
    return settings.help.get(seat.name) or settings.help.get(str(seat.colour), Help.HINTS)


def among(seats: Sequence[Seat], head_start: HeadStart) -> HeadStart:
    """Return the head start with only those colours that have a seat."""
    return HeadStart.giving({seat.colour: head_start.of(seat.colour) for seat in seats})


def evened(end: Position, series: Series) -> HeadStart:
    """Return the head start for a rematch, moved in favour of whoever lost.

    The first one is all that the game was lost by. After that it follows a running mean.
    """
    # With these offers, the weaker of two bots one to three levels apart took 46% to 56% of the
    # games that followed five rematches (240 games for each pair).
    top = max(end.score(winner).total for winner in end.winners)
    behind = {score.colour: max(top - score.total, 0) for score in end.scores}
    is_streak = len(end.winners) == 1 and series[-_STREAK:] == (end.winners,) * _STREAK
    if not (end.head_start.given or is_streak or max(behind.values()) >= _LOPSIDED):
        return end.head_start
    games = min(max(len(series), 2), _GAMES_AVERAGED) if end.head_start.given else 1
    least = {colour: is_streak and colour not in end.winners for colour in behind}
    steps = {colour: max(behind[colour] / games, least[colour]) for colour in behind}
    return _rounded({colour: end.head_start.of(colour) + steps[colour] for colour in steps})


def _rounded(hexagons: Mapping[Colour, float]) -> HeadStart:
    """Return a head start with these differences in whole hexagons, and none for the strongest.

    A half rounds down.
    """
    whole = {colour: ceil(count - 0.5) for colour, count in hexagons.items()}
    least = min(whole.values())
    return HeadStart.giving({c: min(n - least, LONGEST_HEAD_START) for c, n in whole.items()})
