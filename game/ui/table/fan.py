"""The fan: a disc for each way in which a tile fits the chosen cell, set round that cell."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache
from math import asin, inf, pi
from typing import NamedTuple

from pygame import FRect, Vector2

from ...analysis.preview import Deed, Effect
from ...rules import Face, Move
from ..paint import pieces, shapes, theme
from ..paint.canvas import Canvas
from ..widgets.prompts import STRIP_HEIGHT
from .aim import Aim
from .drawing import draw_hexagon, middle_of
from .tabletop import Tabletop
from .viewport import Viewport

DISC = 33
"""The radius of each disc in the fan."""
_MARK = 26  # the radius that holds a mark
_OUTERMOST = DISC + 11  # how far a mark's middle can be from its disc's
_MARK_OFFSET = Vector2(_OUTERMOST, DISC + 4)  # further sideways, as a diamond lies on its side
_DISC_BOX, _MARK_BOX = (FRect(-size, -size, 2 * size, 2 * size) for size in (DISC + 2, _MARK))
_PITCH = 2 * DISC + 8
_STEPS = 4  # places that are tried, from one disc to the next
_FARTHEST = 212
_FURTHER = (0, 14, 30, 50, 74, 104, 140)  # what is tried, beyond the nearest arc
# What it costs to hide each thing, in units of distance from the cell.
_NEVER, _NEIGHBOUR, _WORDS, _GAP, _CELL, _TILE, _PANEL = 1e6, 2000, 200, 50, 36, 26, 10
# The most that a disc pays for standing apart from the others, and for starting another arc.
_SPLIT, _UNEVEN = 40, 30

_Obstacle = tuple[Vector2, float, float]
"""Something that a disc should not hide: its centre, its radius, and the cost of hiding it."""


class _Place(NamedTuple):
    """A possible place for a disc of the fan, with its cost and the places of its small marks."""

    cost: float
    at: Vector2
    marks: list[Vector2]

    def touches(self, other: _Place) -> bool:
        """Return whether either disc would lie on the other, or on one of its marks."""
        apart, pairs = self.at.distance_to(other.at), ((self, other), (other, self))
        return apart < _PITCH - 0.1 or (
            apart < 2 * _PITCH
            and any(a.at.distance_to(mark) < 2 * DISC for a, b in pairs for mark in b.marks)
        )


class Fan:
    """Lays out and draws the discs that show each way to lay a tile on the chosen cell.

    They run clockwise, on the cell's free side.
    """

    def __init__(self, table: Tabletop) -> None:
        self._table = table
        self._laid_out: tuple[object, list[Vector2]] = None, []

    def places(self, aim: Aim) -> dict[Face, Vector2]:
        """Return the centre of the disc of each face that fits the chosen cell."""
        view = self._table.view
        showing = (aim, aim.cell, view, self._table.shows_gaps, *self._table.window)
        if self._laid_out[0] != showing:
            self._laid_out = showing, self._lay_out(aim, view)
        return dict(zip(aim.ways, self._laid_out[1], strict=True))

    def way_at(self, aim: Aim, point: Vector2) -> Face | None:
        """Return the face whose disc is at a point, if there is one."""
        places = self.places(aim).items()
        return next((way for way, at in places if at.distance_to(point) <= _PITCH / 2), None)

    def draw(self, canvas: Canvas, aim: Aim) -> None:
        for way, at in self.places(aim).items():
            is_chosen, is_hint = way == aim.face, Move(aim.cell, way) == aim.hint
            rim = theme.MINT if is_hint else theme.WHITE if is_chosen else theme.EDGE
            canvas.shape(pieces.disc(rim, is_chosen), at, DISC)
            canvas.tile(way, at, DISC * 0.66)
        for effect, spot in self.marks(aim):
            _draw_mark(canvas, effect, spot)

    def draw_labels(self, canvas: Canvas, aim: Aim, labels: Mapping[Face, str]) -> None:
        """Write a label at the foot of each disc, or at its top if marks are in the way."""
        places, centre = self.places(aim), self._table.view.place(aim.cell)
        is_below = sum((at - centre).normalize().y for at in places.values()) > len(places) / 4
        for way, at in places.items():
            width = min(canvas.lettering.width(labels[way], theme.TAG) + 14, 2 * DISC)
            middle = at + Vector2(0, DISC - 3) * (-1 if is_below else 1)
            plate = FRect(0, 0, width, 22).move_to(center=middle)
            canvas.panel(plate, theme.NIGHT, theme.EDGE, radius=11, width=2)
            canvas.text(labels[way], plate.center, theme.TAG, align="centre", width=plate.w - 6)

    def marks(self, aim: Aim) -> Iterator[tuple[Effect, Vector2]]:
        """Yield each thing that a way would do, with the place of its mark beside the disc."""
        centre = self._table.view.place(aim.cell)
        for way, at in self.places(aim).items():
            marks = self._marks(aim, way)
            yield from zip(marks, _mark_spots(centre, at, len(marks)), strict=True)

    def _marks(self, aim: Aim, way: Face) -> list[Effect]:
        """Return the effects to mark on a way's disc: one a hexagon, and one for a spent tile."""
        effects = aim.preview(Move(aim.cell, way)).effects if self._table.previews else ()
        return [e for e in effects for _ in range(1 if e.deed is Deed.SPENDS else e.hexagons)]

    def _lay_out(self, aim: Aim, view: Viewport) -> list[Vector2]:
        """Return the centres of the fan's discs, clockwise, each placed where it hides least.

        Each in turn takes the cheapest place left. With room they make one arc.
        At the window's edge, they go either side of the cell.
        """
        counts = {len(self._marks(aim, way)) for way in aim.ways}
        obstacles = [*self._obstacles(aim, view)]
        # A cell that the player has moved out of sight keeps its fan at the table's edge.
        centre = Vector2(FRect(view.place(aim.cell), (0, 0)).clamp(self._table.camera.area).center)

        @cache
        def place_at(x: float, y: float) -> _Place:
            at = Vector2(x, y)
            marks = [spot for count in counts for spot in _mark_spots(centre, at, count)]
            return _Place(self._cost(at, marks, obstacles), at, marks)

        taken: list[_Place] = []
        for _ in aim.ways:
            best = _Place(inf, centre, [])
            arcs = {round(place.at.distance_to(centre)) for place in taken}
            for reach in (min(view.radius * 1.1 + DISC + 3 + n, _FARTHEST) for n in _FURTHER):
                # What a place hides is slow to work out, so the other costs rule places out first.
                least = reach + _UNEVEN * (len(arcs | {round(reach)}) - 1)
                for at in _ring(centre, reach) if least < best.cost else ():
                    apart = min([at.distance_to(other.at) for other in taken], default=_PITCH)
                    if (cost := least + min((apart - _PITCH) / 2, _SPLIT)) < best.cost:
                        place = place_at(*at)
                        cost += place.cost + 100 * _NEVER * any(map(place.touches, taken))
                        best = place._replace(cost=cost) if cost < best.cost else best
            taken.append(best)
        middle = sum((place.at - centre for place in taken), Vector2())
        discs = (place.at for place in taken)
        return sorted(discs, key=lambda at: (middle.angle_to(at - centre) + 180) % 360)

    def _obstacles(self, aim: Aim, view: Viewport) -> Iterator[_Obstacle]:
        """Yield the tiles, legal cells and plus signs that the fan should avoid hiding."""
        radius, beside, tiles = view.radius, aim.cell.neighbours(), aim.position.table
        near = view.place(aim.cell).distance_to
        for cell in {*tiles, *aim.offers} - {aim.cell}:
            cost = _CELL if cell not in tiles else _NEIGHBOUR if cell in beside else _TILE
            if near(view.place(cell)) < _FARTHEST + 2 * DISC + radius:
                yield view.place(cell), radius * (1.1 if cost == _NEIGHBOUR else 0.8), cost
        for cell in filter(tiles.__contains__, beside):  # a way behind a tile seems another's
            yield view.place(cell) * 2 - view.place(aim.cell), radius / 2, _GAP
        table = self._table
        previews = [aim.preview(Move(aim.cell, way)) for way in aim.ways if table.previews]
        gaps = {gap for each in previews for gap in (*each.gaps, *each.lost)}
        for gap in (gaps if previews else table.shown.gaps) if table.shows_gaps else ():
            is_changed = gap not in table.shown.gaps or any(gap in e.lost for e in previews)
            yield middle_of(view, gap), radius * 0.87, _NEVER if is_changed else _GAP

    def _cost(self, disc: Vector2, marks: list[Vector2], obstacles: list[_Obstacle]) -> float:
        """Return the cost of what a disc and its marks would hide, or come close to."""
        table, box = self._table, _DISC_BOX.move(disc)
        box.unionall_ip([*map(_MARK_BOX.move, marks)])
        window = table.window.move_to(height=table.window.height + STRIP_HEIGHT)
        total = 10 * _NEVER * (not window.contains(box))
        # Words stand over the table in a lesson or a puzzle, and under its middle everywhere.
        under = table.caption.scale_by(0.62, 0.5).move_to(height=window.height)
        total += _WORDS * (box.top < table.camera.area.top - 20 or box.colliderect(under))
        total += _PANEL * (not table.camera.area.collidepoint(disc))
        for centre, radius, cost in obstacles:
            clearance = disc.distance_to(centre) - radius - DISC
            hides = clearance < _OUTERMOST and (
                clearance < 2 or min(map(centre.distance_to, marks), default=inf) < radius + _MARK
            )
            total += cost if hides else 40 / (40 + clearance)
        return total


def _ring(centre: Vector2, reach: float) -> Iterator[Vector2]:
    """Yield the places to try for a disc, at one distance from its cell."""
    steps = int(pi / asin(_PITCH / 2 / reach) * _STEPS)
    return (centre + Vector2(0, -reach).rotate(360 * n / steps) for n in range(steps))


def _mark_spots(centre: Vector2, disc: Vector2, count: int) -> Iterator[Vector2]:
    """Yield the places of a disc's marks, on the side of its rim that faces away from the cell."""
    for nth in range(count):
        angle = (nth - (count - 1) / 2) * min(62, 160 / count)
        yield disc + (disc - centre).normalize().rotate(angle).elementwise() * _MARK_OFFSET


def _draw_mark(canvas: Canvas, effect: Effect, at: Vector2) -> None:
    """Draw a small copy of the mark that the table would show."""
    if effect.deed is Deed.SCORES:
        canvas.shape(shapes.chip(canvas.palette.ink(effect.colour)), at, 19)
        draw_hexagon(canvas, effect.colour, at, 20)
    elif effect.deed is Deed.EARNS_BONUS:
        canvas.shape(shapes.STAR, at, 21)
    else:
        is_struck = effect.deed is not Deed.SETS_UP
        canvas.shape(pieces.diamond(effect.colour, canvas.palette, 0, is_struck), at, 31)
