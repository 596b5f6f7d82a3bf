"""Finds the notable things that a turn does, such as a combo, a block or a change of lead."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from ..rules import Cell, Colour, Hexagon, Pattern, Position, Score, Turn, WinnerBy, leaders

LAST_TILES = 6


class MomentKind(Enum):
    HEXAGON = auto()
    """A player has scored, whoever laid the tile."""
    DOUBLE = auto()
    """One tile has scored two or three hexagons for one player."""
    COMBO = auto()
    """The mover has scored on two or more of their turns in a row."""
    BONUS = auto()
    BLOCK = auto()
    """The tile has made it impossible to finish a rival's open hexagon."""
    LEAD = auto()
    """The lead has passed from one player to another."""
    FORCED_SKIP = auto()
    """A rival, who could have placed before this tile, must skip a turn."""
    LAST_TILES = auto()


class Moment(NamedTuple):
    """A notable thing that a turn did, which the table announces and the characters react to."""

    kind: MomentKind
    colour: Colour
    """The player whose achievement it is."""
    size: int = 1
    """The number that goes with the kind: hexagons, turns of a combo, or tiles left."""
    victim: Colour | None = None


def moments(turns: Sequence[Turn]) -> list[Moment]:
    """Return the moments of the latest turn, in the order in which to show them."""
    turn = turns[-1]
    scored = Counter(hexagon.colour for hexagon in turn.hexagons)
    found = [Moment(MomentKind.HEXAGON, colour, count) for colour, count in scored.items()]
    found += [each._replace(kind=MomentKind.DOUBLE) for each in found if each.size > 1]
    if (combo := combo_length(turns)) > 1:
        found.append(Moment(MomentKind.COMBO, turn.mover, combo))
    found += [Moment(MomentKind.BONUS, bonus.colour) for bonus in turn.bonuses]
    spoilt = Counter(hexagon.colour for hexagon in blocked(turn))
    found += [
        Moment(MomentKind.BLOCK, turn.mover, count, victim) for victim, count in spoilt.items()
    ]
    found += _change_of_lead(turns)
    found += [
        Moment(MomentKind.FORCED_SKIP, turn.mover, victim=each) for each in forced_skips(turn)
    ]
    if turn.after.tiles_left == LAST_TILES and not turn.after.is_over:
        found.append(Moment(MomentKind.LAST_TILES, turn.mover, LAST_TILES))
    return found


def combo_length(turns: Sequence[Turn]) -> int:
    """Return on how many of their own turns in a row the last mover has scored."""
    own = (turn for turn in reversed(turns) if turn.mover is turns[-1].mover)
    return len([*takewhile(lambda t: any(h.colour is t.mover for h in t.hexagons), own)])


def blocked(turn: Turn) -> list[Hexagon]:
    """Return the rivals' open hexagons that a turn's tile made impossible, by lying beside them."""
    if turn.after.is_over:
        return []
    return [
        hexagon
        for cell in turn.move.cell.neighbours()
        if cell in turn.after.dead_cells
        for hexagon in turn.before.table.hexagons_awaiting(cell)
        if hexagon.colour is not turn.mover and hexagon in turn.before.open_hexagons
    ]


def forced_skips(turn: Turn) -> list[Colour]:
    return [colour for colour in turn.skipped if turn.before.moves_for(colour)]


def spoilt_cells(position: Position) -> list[Cell]:
    """Return the cells that no tile fits, and whose loss costs a player a hexagon or the bonus."""
    table = position.table
    return [
        cell
        for cell in sorted(position.dead_cells)
        if any(hexagon.colour in position.colours for hexagon in table.hexagons_awaiting(cell))
        or any(near in table and table[near].pattern is Pattern.SOLID for near in cell.neighbours())
    ]


def leader(scores: Sequence[Score], winner_by: WinnerBy) -> Colour | None:
    """Return the player who would win alone if the game ended now, or None if it would be drawn."""
    first, *others = leaders(scores, winner_by)
    return None if others else first


def margin(position: Position, colour: Colour) -> int:
    """Return a player's lead in hexagons over their best rival."""
    counts = {score.colour: score.total for score in position.scores}
    return counts.pop(colour) - max(counts.values())


def _change_of_lead(turns: Sequence[Turn]) -> Iterator[Moment]:
    turn, winner_by = turns[-1], turns[-1].after.winner_by
    if (turn.hexagons or turn.bonuses) and (new := leader(turn.after.scores, winner_by)):
        earlier = (leader(each.before.scores, winner_by) for each in reversed(turns))
        if (old := next(filter(None, earlier), new)) is not new:
            yield Moment(MomentKind.LEAD, new, victim=old)
