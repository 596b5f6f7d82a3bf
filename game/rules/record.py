"""The record of a game: its players, its deal, its house rules and its moves."""

from __future__ import annotations

import datetime
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from random import Random

from ..text import Message
from .position import Position, unseated
from .scoring import LONGEST_HEAD_START, NO_HEAD_START, HeadStart, WinnerBy
from .tiles import TILE_COUNT, Bag, Colour, Hand, Move, Pattern
from .turn import Turn

BOT_LEVELS = (1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5, 6, 6.5, 7, 7.5, 8)
FEWEST_TILES = 4
"""The fewest multicoloured tiles that a short game may deal to each seat."""
LONGEST_NAME = 200
"""The most characters that a player's name may have."""
RIVAL_ID = r"[^\W\d_][\w-]{0,39}"
_JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in several scripts


def plain_text(text: str) -> str:
    """Return the text on one line, without control codes or marks that change its direction."""
    spaced = (" " if letter.isspace() else letter for letter in text)
    return "".join(
        letter
        for letter in spaced
        if letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )


def plain_name(text: str) -> str:
    """Return the text as a record can hold it for a name: plain, trimmed and not too long."""
    return plain_text(text).strip()[:LONGEST_NAME].rstrip()


class Variant(Enum):
    ORIGINAL = "original"
    RANDOM = "random"
    TACTICAL = "tactical"

    def hand_size(self, seats: int) -> int:
        """Return the number of multicoloured tiles in an opening hand, in a game of so many."""
        return {Variant.RANDOM: 1, Variant.TACTICAL: 3}.get(self, TILE_COUNT // seats)


@dataclass(frozen=True)
class Seat:
    """A player: a bot if it has a level, else a human, who may have a name."""

    colour: Colour
    name: str = ""
    level: float | None = None
    """The bot's level, from 1 to 8 in halves, or None for a human. A whole one is an `int`."""
    rival: str = ""
    """The one-word id of the character whom a bot plays as. Without one, it has no habit."""

    def __post_init__(self) -> None:
        # Every name passes here, so none can add a line to a record or steer a terminal.
        object.__setattr__(self, "name", "" if self.is_bot else plain_name(self.name))
        if isinstance(self.level, float) and self.level.is_integer():
            object.__setattr__(self, "level", int(self.level))
        rival = self.rival.lower()
        is_word = self.is_bot and re.fullmatch(RIVAL_ID, rival)
        object.__setattr__(self, "rival", rival if is_word else "")

    @property
    def is_bot(self) -> bool:
        return self.level is not None


@dataclass(frozen=True)
class Record:
    """Everything needed to replay a game. No score is stored."""

    seats: tuple[Seat, ...]
    """The players in turn order, the starter first."""
    hands: tuple[Hand, ...]
    """The opening hands, in the order of the seats."""
    variant: Variant = Variant.ORIGINAL
    bag: tuple[Pattern, ...] = ()
    """In a bag variant, all 48 tiles in draw order, opening hands included."""
    winner_by: WinnerBy = WinnerBy.HEXAGONS
    date: datetime.date | None = None
    moves: tuple[Move, ...] = ()
    redo: tuple[Move, ...] = ()
    """The moves that were taken back and can be played again, the next one first."""
    head_start: HeadStart = NO_HEAD_START
    resigned: Colour | None = None
    """The player who resigned after the last move, if any did."""

    @property
    def tiles(self) -> int | None:
        """The number of multicoloured tiles dealt to each seat of a short game, or else None."""
        size = self.hands[0].a + self.hands[0].b
        return size if size < self.variant.hand_size(len(self.seats)) else None

    def seat(self, colour: Colour) -> Seat:
        return next(seat for seat in self.seats if seat.colour is colour)

    @property
    def opening(self) -> Position:
        undrawn = self.bag[self.variant.hand_size(len(self.seats)) * len(self.seats) :]
        bag = Bag(undrawn.count(Pattern.A), undrawn.count(Pattern.B))
        return Position(
            self.hands,
            self.seats[0].colour,
            bag=bag,
            winner_by=self.winner_by,
            head_start=self.head_start,
        )

    def turn(self, position: Position, move: Move) -> Turn:
        """Play a move in a position of this game, drawing from its bag. Raises IllegalMove."""
        draw = self.bag[-position.bag.size] if position.draws_after(move) else None
        return Turn(position, move, draw, position.play(move, draw))

    def replay(self, moves: Iterable[Move] | None = None) -> list[Turn]:
        """Play the record's moves, or those given, from the opening, and return the turns."""
        turns: list[Turn] = []
        for move in self.moves if moves is None else moves:
            turns.append(self.turn(turns[-1].after if turns else self.opening, move))
        return turns

    def position(self) -> Position:
        """Return the position after all the moves, and after any resignation."""
        turns = self.replay()
        position = turns[-1].after if turns else self.opening
        return position.resign(self.resigned) if self.resigned else position

    def up_to(self, count: int) -> Record:
        """Return the record cut to its first `count` moves, with no redo and no resignation."""
        return replace(self, moves=self.moves[:count], redo=(), resigned=None)


def hands_from(tiles: Sequence[Pattern], seats: Sequence[Seat], size: int) -> tuple[Hand, ...]:
    """Return the opening hands, dealt from the front of the tiles a whole hand at a time."""
    shares = (tiles[index * size : (index + 1) * size] for index in range(len(seats)))
    return tuple(
        Hand(seat.colour, share.count(Pattern.A), share.count(Pattern.B))
        for seat, share in zip(seats, shares, strict=True)
    )


def short_game_fault(tiles: int, seats: int, variant: Variant) -> Message | None:
    """Return the reason why a short game cannot deal so many tiles to each seat, or None."""
    if variant is not Variant.ORIGINAL:
        return Message("a short game goes with the original variant only")
    most = variant.hand_size(seats)
    if not FEWEST_TILES <= tiles <= most:
        return Message(
            "a short game deals each seat {fewest} to {most} tiles, not {count}",
            fewest=FEWEST_TILES,
            most=most,
            count=tiles,
        )
    return None


def head_start_fault(colour: Colour, count: int, seats: Sequence[Seat]) -> Message | None:
    """Return the reason why a colour cannot have a head start of so many hexagons, or None."""
    if all(seat.colour is not colour for seat in seats):
        return unseated(colour)
    if not 1 <= count <= LONGEST_HEAD_START:
        return Message(
            "a head start is 1 to {most} hexagons, not {count}",
            most=LONGEST_HEAD_START,
            count=count,
        )
    return None


def deal(
    seats: Sequence[Seat],
    chance: Random,
    variant: Variant = Variant.ORIGINAL,
    winner_by: WinnerBy = WinnerBy.HEXAGONS,
    date: datetime.date | None = None,
    *,
    tiles: int | None = None,
    head_start: HeadStart = NO_HEAD_START,
) -> Record:
    """Return the record of a new game, with the 48 tiles shuffled and dealt or put in the bag.

    A short game deals each seat only so many `tiles`. Raises ValueError for a house rule that no
    record could hold.
    """
    if tiles is not None and (fault := short_game_fault(tiles, len(seats), variant)):
        raise ValueError(fault)
    for colour, count in head_start.given.items():
        if fault := head_start_fault(colour, count, seats):
            raise ValueError(fault)
    box = [Pattern.A, Pattern.B] * (TILE_COUNT // 2)
    chance.shuffle(box)
    hands = hands_from(box, seats, tiles or variant.hand_size(len(seats)))
    bag = () if variant is Variant.ORIGINAL else tuple(box)
    return Record(tuple(seats), hands, variant, bag, winner_by, date, head_start=head_start)
