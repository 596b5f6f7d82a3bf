"""Works out what a move would score, block or set up at once, to show before it is played."""

from __future__ import annotations

from collections import Counter
from enum import Enum, auto
from typing import NamedTuple

from ..rules import Cell, Colour, Hexagon, Move, Pattern, Position, fitting
from .moments import spoilt_cells
from .threats import prize_of


class Gap(NamedTuple):
    """The empty cell that would complete a hexagon, whose owner holds a tile that fits there."""

    cell: Cell
    hexagon: Hexagon


class Clues(Enum):
    """How much help the table draws for the player: all of it, only the gaps, or none."""

    ALL = "all"
    GAPS = "gaps"
    """The table shows the gaps as they stand, and nothing of what a move would do."""
    NONE = "none"


class Deed(Enum):
    """A kind of thing that a move does to a player's hexagons or bonus."""

    SCORES = auto()
    EARNS_BONUS = auto()
    BLOCKS = auto()
    SPENDS = auto()
    """The move uses up the mover's last tile that would fill a gap elsewhere."""
    SETS_UP = auto()


class Effect(NamedTuple):
    """One thing that a move would do, such as blocking two of Blue's hexagons."""

    deed: Deed
    colour: Colour
    """The player whose hexagons are affected."""
    hexagons: int = 1


class Preview(NamedTuple):
    """What a move would do, and how the table's marks would stand after it."""

    effects: tuple[Effect, ...]
    """What the move would do, in the order of `Deed`, and within each deed the mover first."""
    gaps: tuple[Gap, ...]
    """The gaps that there would be after the move."""
    spoilt: tuple[Cell, ...]
    """The cells that would be blocked after the move, at the cost of a hexagon or a bonus."""
    lost: tuple[Gap, ...]
    """The gaps that the move would take away, other than by filling them."""


def gaps_in(position: Position) -> tuple[Gap, ...]:
    table, gaps = position.table, []
    for hexagon in position.open_hexagons:
        (cell,) = (each for each in hexagon.corner if each not in table)
        held = position.hand(hexagon.colour).faces()
        if any(face in held for face in fitting(table.demand(cell))):
            gaps.append(Gap(cell, hexagon))
    return tuple(gaps)


def preview(position: Position, move: Move) -> Preview:
    """Return what a legal move would do.

    Where the move draws from the bag, it tells only what holds whichever tile comes out.
    """
    afters = [position.play(move, draw) for draw in _draws(position, move)]
    outcomes = [{gap.hexagon: gap for gap in gaps_in(after)} for after in afters]
    old = {gap.hexagon: gap for gap in gaps_in(position) if gap.cell != move.cell}
    sure = {h: gap for h, gap in outcomes[0].items() if all(h in each for each in outcomes)}
    kept = {h: gap for each in outcomes for h, gap in each.items() if h in old}
    dead = afters[0].dead_cells
    lost = {hexagon: gap for hexagon, gap in old.items() if hexagon not in kept}
    blocked = lost.keys() | {hexagon for hexagon in position.open_hexagons if hexagon.corner & dead}
    deeds = _scored(position, move)
    for corner, colour in blocked:
        is_touched = not (corner - position.table.keys()).isdisjoint(move.cell.neighbours())
        is_spent = colour is position.mover and not is_touched
        deeds.append((Deed.SPENDS if is_spent else Deed.BLOCKS, colour))
    deeds += [(Deed.SETS_UP, h.colour) for h in sure if move.cell in h.corner]
    gaps, spoilt = tuple((kept | sure).values()), tuple(spoilt_cells(afters[0]))
    return Preview(_in_order(position, deeds), gaps, spoilt, tuple(lost.values()))


def _scored(position: Position, move: Move) -> list[tuple[Deed, Colour]]:
    return [
        (Deed.SCORES if isinstance(prize, Hexagon) else Deed.EARNS_BONUS, colour)
        for colour in position.colours
        for prize in prize_of(position, move, colour)
    ]


def _in_order(position: Position, deeds: list[tuple[Deed, Colour]]) -> tuple[Effect, ...]:
    assert position.mover is not None
    counts, (*rivals, mover) = Counter(deeds), position.turn_order_after(position.mover)
    return tuple(
        Effect(deed, colour, counts[deed, colour])
        for deed in Deed
        for colour in (mover, *rivals)
        if counts[deed, colour]
    )


def _draws(position: Position, move: Move) -> list[Pattern | None]:
    if not position.draws_after(move):
        return [None]
    return [kind for kind, left in zip((Pattern.A, Pattern.B), position.bag, strict=True) if left]
