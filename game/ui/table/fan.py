"""The ways that fit the chosen cell, on discs in an arc round it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cache
from operator import itemgetter

from pygame import FRect, Vector2

from ...analysis.preview import Deed, Effect
from ...rules import Face, Move
from ..paint import pieces, shapes, theme
from ..paint.canvas import Canvas
from .aim import Aim
from .drawing import draw_hexagon, middle_of
from .tabletop import Tabletop
from .viewport import Viewport

DISC = 33
"""The radius of a way's disc."""
_MARK = 26  # the radius that holds a mark
_MARK_OFFSET = Vector2(DISC + 11, DISC + 4)  # further sideways, as a diamond lies on its side
_PITCH = 2 * DISC + 8
_STEPS = 4  # places that are tried, from one disc to the next
_FARTHEST = 212
_FURTHER = (0, 12, 26, 42, 60, 80, 105, 140)  # what is tried, beyond the nearest arc
# What it costs to hide each thing, in units of distance from the cell.
_NEVER, _NEIGHBOUR, _GAP, _CELL, _TILE, _PANEL = 1e6, 2000, 50, 18, 10, 12

_Obstacle = tuple[Vector2, float, float]
"""A circle's centre and radius, and the cost of hiding part of it."""


class Fan:
    """Lays out and draws the ways of an aim. They run clockwise, on the cell's free side."""

    def __init__(self, top: Tabletop) -> None:
        self._top = top
        self.window = FRect()
        """All the room that a fan may take."""
        self._laid_out: tuple[object, list[Vector2]] = None, []

    def places(self, aim: Aim) -> dict[Face, Vector2]:
        """Return the centre of each way's disc."""
        view = self._top.view
        showing = (aim, aim.cell, view, self._top.shows_gaps, *self.window)
        if self._laid_out[0] != showing:
            self._laid_out = showing, self._best_arc(aim, view)
        return dict(zip(aim.ways, self._laid_out[1], strict=True))

    def way_at(self, aim: Aim, point: Vector2) -> Face | None:
        places = self.places(aim).items()
        return next((way for way, at in places if at.distance_to(point) <= _PITCH / 2), None)

    def draw(self, canvas: Canvas, aim: Aim) -> None:
        places, centre = self.places(aim), self._top.view.place(aim.cell)
        for way, at in places.items():
            is_chosen, is_hint = way == aim.face, Move(aim.cell, way) == aim.hint
            rim = theme.MINT if is_hint else theme.WHITE if is_chosen else theme.EDGE
            canvas.shape(pieces.Disc(rim, is_chosen), at, DISC)
            canvas.tile(way, at, DISC * 0.66)
        for way, at in places.items():
            marks = self._marks(aim, way)
            for mark, spot in zip(marks, _mark_spots(centre, at, len(marks)), strict=True):
                _draw_mark(canvas, mark, spot)

    def _marks(self, aim: Aim, way: Face) -> list[Effect]:
        """Return what a way would do, once for each hexagon."""
        effects = aim.preview(Move(aim.cell, way)).effects if self._top.gives_clues else ()
        return [effect for effect in effects for _ in range(effect.hexagons)]

    def _best_arc(self, aim: Aim, view: Viewport) -> list[Vector2]:
        """Return the discs' centres on the arc that hides least, and is nearest."""
        counts = [len(self._marks(aim, way)) for way in aim.ways]
        obstacles = [*self._obstacles(aim, view)]
        # A cell that the player has moved out of sight keeps its fan at the window's edge.
        point = FRect(view.place(aim.cell), (0, 0))
        centre = Vector2(point.clamp(self.window.inflate(-_PITCH, -_PITCH)).center)

        @cache
        def cost_of(x: float, y: float, marks: int) -> float:
            parts = [(spot, _MARK) for spot in _mark_spots(centre, Vector2(x, y), marks)]
            return max(self._cost(*part, obstacles) for part in [(Vector2(x, y), DISC + 2), *parts])

        best: tuple[float, list[Vector2]] = math.inf, []
        for further in _FURTHER:
            reach = min(view.radius * 1.1 + DISC + 3 + further, _FARTHEST)
            places = int(math.pi / math.asin(_PITCH / 2 / reach) * _STEPS)
            if reach >= best[0] or places < _STEPS * len(counts):
                continue
            spots = [centre + Vector2(0, -reach).rotate(360 * n / places) for n in range(places)]
            for first in range(places):
                arc = [spots[(first + nth * _STEPS) % places] for nth in range(len(counts))]
                cost = reach + sum(cost_of(*at, n) for at, n in zip(arc, counts, strict=True))
                best = min(best, (cost, arc), key=itemgetter(0))
        return best[1]

    def _obstacles(self, aim: Aim, view: Viewport) -> Iterator[_Obstacle]:
        radius, beside, table = view.radius, aim.cell.neighbours(), aim.position.table
        near = view.place(aim.cell).distance_to
        for cell in {*table, *aim.offers} - {aim.cell}:
            cost = _CELL if cell not in table else _NEIGHBOUR if cell in beside else _TILE
            if near(view.place(cell)) < _FARTHEST + 2 * DISC + radius:
                yield view.place(cell), radius * (1.1 if cost == _NEIGHBOUR else 0.8), cost
        previews = [aim.preview(Move(aim.cell, way)) for way in aim.ways if self._top.shows_gaps]
        for gap in {gap for each in previews for gap in (*each.gaps, *each.lost)}:
            is_changed = gap not in self._top.shown.gaps or any(gap in e.lost for e in previews)
            yield middle_of(view, gap), radius * 0.87, _NEVER if is_changed else _GAP

    def _cost(self, at: Vector2, size: float, obstacles: list[_Obstacle]) -> float:
        """Return what it costs to cover a circle. Of two free places, the freer wins."""
        box, top = FRect(0, 0, 2 * size, 2 * size).move_to(center=at), self._top
        total = 10 * _NEVER * (not self.window.contains(box))
        total += _NEIGHBOUR / 4 * box.colliderect(top.caption)
        total += _PANEL * (not top.camera.area.collidepoint(at))
        for centre, radius, cost in obstacles:
            clearance = at.distance_to(centre) - radius - size
            total += cost if clearance < 0 else 40 / (40 + clearance)
        return total


def _mark_spots(centre: Vector2, disc: Vector2, count: int) -> Iterator[Vector2]:
    """Yield the places of a disc's marks, on the side of its rim that faces away from the cell."""
    for nth in range(count):
        angle = (nth - (count - 1) / 2) * min(62, 160 / count)
        yield disc + (disc - centre).normalize().rotate(angle).elementwise() * _MARK_OFFSET


def _draw_mark(canvas: Canvas, effect: Effect, at: Vector2) -> None:
    """Draw a small copy of the mark that the table would show."""
    if effect.deed is Deed.SCORES:
        canvas.shape(shapes.Chip(canvas.palette.ink(effect.colour)), at, 19)
        draw_hexagon(canvas, effect.colour, at, 20)
    elif effect.deed is Deed.EARNS_BONUS:
        canvas.shape(shapes.STAR, at, 21)
    else:
        is_struck = effect.deed is not Deed.SETS_UP
        canvas.shape(pieces.Diamond(effect.colour, canvas.palette, 0, is_struck), at, 30)
