"""What a move did worse than a better one, in the game's own terms. The rules vouch for each."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from ..rules import Cell, Colour, Move, Pattern, Position
from ..text import Message, Plural


class Slip(Enum):
    MISSED = auto()
    GAVE = auto()
    LEFT = auto()
    """The rival could have scored there before, and the move did not stop it."""
    THREW_WIN = auto()
    THREW_DRAW = auto()


class Prize(NamedTuple):
    hexagons: int = 0
    bonus: bool = False

    def beyond(self, other: Prize) -> Prize | None:
        """What this has and the other lacks: the bonus, or else some hexagons."""
        if self.bonus > other.bonus and self.hexagons >= other.hexagons:
            return Prize(bonus=True)
        return Prize(self.hexagons - other.hexagons) if self.hexagons > other.hexagons else None


class Reason(NamedTuple):
    slip: Slip
    prize: Prize = Prize()
    rival: Colour | None = None

    def sentence(self, rival: str | None) -> Message:
        """In words, given the rival's name, or None if the rival is the reader."""
        count, bonus = self.prize
        match self.slip:
            case Slip.THREW_WIN:
                return Message("Threw away the win.")
            case Slip.THREW_DRAW:
                return Message("Threw away the draw.")
            case Slip.MISSED if bonus:
                return Message("Missed the bonus.")
            case Slip.MISSED:
                return Plural("Missed a hexagon.", "Missed {count} hexagons.", count)
            case Slip.GAVE if bonus and rival:
                return Message("Gave {name} the bonus.", name=rival)
            case Slip.GAVE if bonus:
                return Message("Gave you the bonus.")
            case Slip.GAVE if rival:
                return Plural(
                    "Gave {name} a hexagon.", "Gave {name} {count} hexagons.", count, name=rival
                )
            case Slip.GAVE:
                return Plural("Gave you a hexagon.", "Gave you {count} hexagons.", count)
            case Slip.LEFT if bonus and rival:
                return Message("Left {name} the bonus.", name=rival)
            case Slip.LEFT if bonus:
                return Message("Left you the bonus.")
            case Slip.LEFT if rival:
                return Plural(
                    "Left {name} a hexagon.", "Left {name} {count} hexagons.", count, name=rival
                )
            case Slip.LEFT:
                return Plural("Left you a hexagon.", "Left you {count} hexagons.", count)


def reason_for(position: Position, move: Move, best: Move) -> Reason | None:
    """What the better move scores at once and this does not, or what this lets a rival score."""
    assert position.mover is not None
    mover = position.mover
    if missed := _prize(position, best, mover).beyond(_prize(position, move, mover)):
        return Reason(Slip.MISSED, missed)
    for rival in position.turn_order_after(mover)[:-1]:
        if given := _prize(position, move, rival).beyond(_prize(position, best, rival)):
            return Reason(Slip.GAVE, given, rival)
    for rival in position.turn_order_after(mover)[:-1]:
        offered, unavoidable = (_offers(_after(position, m), rival) for m in (move, best))
        if offered and (extra := _total(offered).beyond(_total(unavoidable))):
            was_open = offered.items() <= _offers(position, rival).items()
            return Reason(Slip.LEFT if was_open else Slip.GAVE, extra, rival)
    return None


def _prize(position: Position, move: Move, colour: Colour) -> Prize:
    """What the move scores for a player, whoever makes it."""
    table = position.table
    return Prize(
        sum(hexagon.colour is colour for hexagon in table.hexagons_awaiting(move.cell)),
        any(bonus.colour is colour for bonus in table.bonuses_made_by(move)),
    )


def _offers(position: Position, colour: Colour) -> dict[Cell, Prize]:
    """The cells on which a player holds a tile that would score."""
    prizes = {move.cell: _prize(position, move, colour) for move in position.moves_for(colour)}
    return {cell: prize for cell, prize in prizes.items() if any(prize)}


def _total(offers: dict[Cell, Prize]) -> Prize:
    prizes = offers.values()
    return Prize(sum(prize.hexagons for prize in prizes), any(prize.bonus for prize in prizes))


def _after(position: Position, move: Move) -> Position:
    """Only the rivals' hands matter here, so any draw will do."""
    draw = Pattern.A if position.bag.a else Pattern.B
    return position.play(move, draw if position.draws_after(move) else None)
