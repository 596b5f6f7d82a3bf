"""What a move did worse than a better one, in the game's own terms. The rules vouch for each."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from ..rules import Cell, Colour, Move, Pattern, Position

_NUMBERS = {2: "two", 3: "three"}


class Fault(NamedTuple):
    phrase: str
    """With {} for the rival's name."""
    rival: Colour | None = None

    def told(self, names: Mapping[Colour, str]) -> str:
        return self.phrase if self.rival is None else self.phrase.format(names[self.rival])


class _Prize(NamedTuple):
    hexagons: int
    bonus: bool

    def beyond(self, other: _Prize) -> str | None:
        """What this has and the other lacks, in words."""
        if self.bonus > other.bonus and self.hexagons >= other.hexagons:
            return "the bonus"
        more = self.hexagons - other.hexagons
        if more > 1:
            return f"{_NUMBERS.get(more, more)} hexagons"
        return "a hexagon" if more == 1 else None


def fault_of(position: Position, move: Move, best: Move) -> Fault | None:
    """What the better move scores at once and this does not, or what this lets a rival score."""
    assert position.mover is not None
    mover = position.mover
    if missed := _prize(position, best, mover).beyond(_prize(position, move, mover)):
        return Fault(f"missed {missed}")
    for rival in position.turn_order_after(mover)[:-1]:
        if given := _prize(position, move, rival).beyond(_prize(position, best, rival)):
            return Fault(f"gave {{}} {given}", rival)
    for rival in position.turn_order_after(mover)[:-1]:
        offered, unavoidable = (_offers(_after(position, m), rival) for m in (move, best))
        if offered and (extra := _total(offered).beyond(_total(unavoidable))):
            verb = "left" if offered.items() <= _offers(position, rival).items() else "gave"
            return Fault(f"{verb} {{}} {extra}", rival)
    return None


def _prize(position: Position, move: Move, colour: Colour) -> _Prize:
    """What the move scores for a player, whoever makes it."""
    table = position.table
    return _Prize(
        sum(hexagon.colour is colour for hexagon in table.hexagons_awaiting(move.cell)),
        any(bonus.colour is colour for bonus in table.bonuses_made_by(move)),
    )


def _offers(position: Position, colour: Colour) -> dict[Cell, _Prize]:
    """The cells on which a player holds a tile that would score."""
    prizes = {move.cell: _prize(position, move, colour) for move in position.moves_for(colour)}
    return {cell: prize for cell, prize in prizes.items() if any(prize)}


def _total(offers: dict[Cell, _Prize]) -> _Prize:
    prizes = offers.values()
    return _Prize(sum(prize.hexagons for prize in prizes), any(prize.bonus for prize in prizes))


def _after(position: Position, move: Move) -> Position:
    """Only the rivals' hands matter here, so any draw will do."""
    draw = Pattern.A if position.bag.a else Pattern.B
    return position.play(move, draw if position.draws_after(move) else None)
