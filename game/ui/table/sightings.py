"""Lists the marks that are on the screen, so that tips and the pointer can explain them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Vector2

from ...analysis.marks import Mark
from ...analysis.preview import Deed, Preview
from ...rules import Cell, Colour, Pattern
from .drawing import middle_of
from .panels import Panels
from .placer import Placer
from .shown import Shown
from .tabletop import Tabletop

_IN_FAN = {Deed.SCORES: Mark.HEXAGON, Deed.EARNS_BONUS: Mark.BONUS, Deed.SETS_UP: Mark.PLUS}


class Sighting(NamedTuple):
    """A mark that is on the screen, with the circle that it covers."""

    mark: Mark
    at: Vector2
    radius: float
    colour: Colour = Colour.RED


def in_fan(placer: Placer) -> Iterator[Sighting]:
    """Yield the small marks that are beside the discs of an open fan."""
    if placer.aim and placer.is_open:
        for (deed, colour, _), at in placer.fan.marks(placer.aim):
            yield Sighting(_IN_FAN.get(deed, Mark.STRUCK), at, 20, colour)


def on_table(
    table: Tabletop, placer: Placer, marks: Preview, fresh: Sequence[Cell]
) -> Iterator[Sighting]:
    """Yield the marks on the table, the uppermost first."""
    view, shown, aim = table.view, table.shown, placer.aim
    radius = view.radius * 0.9
    if aim and aim.hinted_cell:
        yield Sighting(Mark.HINT, view.place(aim.hinted_cell), radius)
    if placer.move:
        yield Sighting(Mark.GHOST, view.place(placer.move.cell), radius)
    for gap in (*marks.lost, *marks.gaps):
        mark = Mark.STRUCK if gap in marks.lost else Mark.PLUS
        yield Sighting(mark, middle_of(view, gap), radius * 0.6, gap.hexagon.colour)
    yield from (Sighting(Mark.BONUS, view.place(b.cell), radius * 0.6) for b in shown.bonuses)
    for corner, colour in shown.hexagons:
        yield Sighting(Mark.HEXAGON, view.place_corner(corner), radius, colour)
    yield from (Sighting(Mark.CROSS, view.place(cell), radius) for cell in marks.spoilt)
    if aim and shown.mover:
        yield from (Sighting(Mark.FRESH, view.place(cell), radius) for cell in fresh)
        yield from (
            Sighting(Mark.OPEN_CELL, view.place(c), radius, shown.mover) for c in aim.offers
        )


def at_stations(panels: Panels, shown: Shown) -> Iterator[Sighting]:
    """Yield the marks in the players' panels: their piles of tiles, star and crown."""
    for colour, station in panels.stations.items():
        spots = station.spots
        for pattern in Pattern:
            mark = Mark.SOLID if pattern is Pattern.SOLID else Mark.HAND
            yield Sighting(mark, spots.stack(pattern) + (0, 12), spots.tile_radius * 1.5, colour)
        if station.shows_score and colour in shown.starred:
            yield Sighting(Mark.BONUS, spots.star, 24)
        if station.shows_score and colour is shown.leader:
            yield Sighting(Mark.CROWN, spots.crown, spots.face_radius * 0.42)
