"""The state of a game between two moves: which moves are legal, and what each leads to."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from ..text import Message
from .grid import ORIGIN, SIDE_NAMES, Cell
from .scoring import NO_HEAD_START, HeadStart, Score, WinnerBy, leaders
from .table import Demand, Hexagon, Table, clashes, fitting
from .tiles import COLOUR_WORDS, SOLIDS, TURNS, Bag, Colour, Face, Hand, Move, Pattern

_MUST_JOIN = {
    Colour.RED: Message("Red must join red to red"),
    Colour.WHITE: Message("White must join white to white"),
    Colour.BLUE: Message("Blue must join blue to blue"),
}


class IllegalMove(ValueError):
    """The error for a move that the rules refuse. `sides` are the tile's sides that clash."""

    def __init__(self, reason: str, sides: tuple[int, ...] = ()) -> None:
        super().__init__(reason)
        self.sides = sides


@dataclass(frozen=True)
class Position:
    """The state of a game as the players can see it: the table, the hands and who moves.

    It is immutable, and never holds the order of the bag.
    """

    hands: tuple[Hand, ...]
    """The tiles that each player holds, in turn order."""
    mover: Colour | None
    """The player whose turn it is, or None once the game is over."""
    table: Table = field(default_factory=Table)
    bag: Bag = field(default_factory=Bag)
    winner_by: WinnerBy = WinnerBy.HEXAGONS
    head_start: HeadStart = NO_HEAD_START
    resigned: Colour | None = None

    def __getstate__(self) -> dict[str, object]:
        """Return a copy of the fields to pickle, as another thread may be caching a property."""
        return vars(self).copy()

    @property
    def colours(self) -> tuple[Colour, ...]:
        return tuple(hand.colour for hand in self.hands)

    @property
    def is_over(self) -> bool:
        return self.mover is None

    @property
    def tiles_left(self) -> int:
        """The number of tiles not yet laid, in all the hands and the bag."""
        return self.bag.size + sum(hand.size for hand in self.hands)

    def hand(self, colour: Colour) -> Hand:
        return self.hands[self.colours.index(colour)]

    def turn_order_after(self, colour: Colour) -> tuple[Colour, ...]:
        """Return all the players in turn order, from the one after `colour` round to `colour`."""
        split = self.colours.index(colour) + 1
        return self.colours[split:] + self.colours[:split]

    def score(self, colour: Colour) -> Score:
        hexagons = sum(hexagon.colour is colour for hexagon in self.table.hexagons)
        has_bonus = any(bonus.colour is colour for bonus in self.table.bonuses)
        return Score(colour, hexagons, has_bonus, self.head_start.of(colour))

    @cached_property
    def scores(self) -> tuple[Score, ...]:
        return tuple(map(self.score, self.colours))

    @property
    def winners(self) -> tuple[Colour, ...]:
        """The players who have won: nobody until the game is over, and several in a draw."""
        if self.resigned:
            return self.turn_order_after(self.resigned)[:1]
        return leaders(self.scores, self.winner_by) if self.is_over else ()

    def share(self, colour: Colour) -> float:
        """Return a player's share of the win in a finished game: 1, 0, or a part for a draw."""
        return (colour in self.winners) / len(self.winners)

    @cached_property
    def legal_moves(self) -> tuple[Move, ...]:
        return () if self.mover is None else self.moves_for(self.mover)

    def moves_for(self, colour: Colour) -> tuple[Move, ...]:
        """Return the moves that a player could make if it were their turn.

        On each cell the solid comes last.
        """
        return tuple(self._moves(colour))

    def _moves(self, colour: Colour) -> Iterator[Move]:
        held = self.hand(colour).faces()
        if not self.table:
            return (Move(ORIGIN, face) for face in held if face.pattern is not Pattern.SOLID)
        return (
            Move(cell, face)
            for cell, demand in self.table.border.items()
            if colour in demand
            for face in fitting(demand)
            if face in held
        )

    def refusal(self, move: Move) -> IllegalMove | None:
        """Return the error that says why a move is illegal, or None if the move is legal."""
        cell, face = move
        if self.mover is None:
            return IllegalMove(Message("the game is over"))
        if lack := _lack(self.hand(self.mover), face):
            return IllegalMove(lack)
        if not self.table:
            if face.pattern is Pattern.SOLID:
                return IllegalMove(Message("the first tile must be multicoloured"))
            if cell != ORIGIN:
                return IllegalMove(Message("the first tile lies in the middle, 0,0"))
            return None
        if cell in self.table:
            return IllegalMove(Message("that cell is taken"))
        if cell not in self.table.border:
            return IllegalMove(Message("a tile must touch one that is already down"))
        demand = self.table.demand(cell)
        if sides := clashes(face, demand):
            return IllegalMove(_clash(face, demand, sides[0]), sides)
        if self.mover not in demand:
            return IllegalMove(_MUST_JOIN[self.mover])
        return None

    def draws_after(self, move: Move) -> bool:
        """Return whether the mover takes a tile from the bag after this move."""
        return self.bag.size > 0 and move.face.pattern is not Pattern.SOLID

    def play(self, move: Move, draw: Pattern | None = None) -> Position:
        """Return the position after a move, skipping whoever cannot place. Raises IllegalMove.

        Where the move draws from the bag, the caller says what comes out.
        """
        if refusal := self.refusal(move):
            raise refusal
        assert self.mover is not None
        if self.draws_after(move) != (draw is not None):
            raise ValueError("a draw must be given exactly when the move takes from the bag")
        hand, bag = self.hand(self.mover).plus(move.face.pattern, -1), self.bag
        if draw is not None:
            hand, bag = hand.plus(draw), bag.without(draw)
        hands = tuple(hand if other.colour is self.mover else other for other in self.hands)
        after = replace(self, hands=hands, table=self.table.with_tile(move), bag=bag)
        able = (colour for colour in self.turn_order_after(self.mover) if any(after._moves(colour)))
        return replace(after, mover=next(able, None))

    def resign(self, colour: Colour) -> Position:
        """Return the finished position in which a player has resigned. Raises IllegalMove.

        Only a game of two can be resigned, on either player's turn.
        """
        if len(self.hands) != 2:
            raise IllegalMove(Message("only a game of two can be resigned"))
        if colour not in self.colours:
            raise IllegalMove(unseated(colour))
        if self.is_over:
            raise IllegalMove(Message("nobody can resign a game that is over"))
        return replace(self, mover=None, resigned=colour)

    @cached_property
    def dead_cells(self) -> frozenset[Cell]:
        """The empty cells beside the table that can never be filled, as no tile left fits."""
        faces = {face for hand in self.hands for face in hand.faces()}
        faces.update(TURNS[Pattern.A] if self.bag.a else (), TURNS[Pattern.B] if self.bag.b else ())
        border = self.table.border
        return frozenset(cell for cell in border if faces.isdisjoint(fitting(border[cell])))

    @cached_property
    def open_hexagons(self) -> tuple[Hexagon, ...]:
        """The hexagons that lack one tile, could still get it, and would score for somebody."""
        return tuple(
            hexagon
            for cell in self.table.border
            if cell not in self.dead_cells
            for hexagon in self.table.hexagons_awaiting(cell)
            if hexagon.colour in self.colours
        )

    @cached_property
    def open_bonuses(self) -> tuple[Cell, ...]:
        """The cells of the solids that are not surrounded yet, but still can be."""
        return tuple(
            cell
            for cell, face in self.table.items()
            if face.pattern is Pattern.SOLID
            and any(beside not in self.table for beside in cell.neighbours())
            and self.dead_cells.isdisjoint(cell.neighbours())
        )


def unseated(colour: Colour) -> Message:
    return Message("no seat is {colour}", colour=COLOUR_WORDS[colour])


def _lack(hand: Hand, face: Face) -> Message | None:
    """Return the reason why a hand has no tile with this face, or None if it has one."""
    player = hand.colour.label
    if face.pattern is Pattern.SOLID and face != SOLIDS[hand.colour]:
        colour = COLOUR_WORDS[face.sides[0]]
        return Message(
            "the {colour} solid does not belong to {player}", colour=colour, player=player
        )
    if hand.count(face.pattern):
        return None
    if face.pattern is Pattern.SOLID:
        return Message("{player} has no solid tile in hand", player=player)
    return Message(
        "{player} has no pattern {pattern} tile in hand", player=player, pattern=face.pattern.value
    )


def _clash(face: Face, demand: Demand, side: int) -> Message:
    facing = demand[side]
    assert facing is not None
    return Message(
        "{own} would touch {other} on the {side} side",
        own=COLOUR_WORDS[face.sides[side]],
        other=COLOUR_WORDS[facing],
        side=SIDE_NAMES[side],
    )
