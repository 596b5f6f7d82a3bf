"""Finds out what each fan of a position hides, from the pixels that it paints."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pygame
from pygame import Mask, Rect, Surface, Vector2

from game.analysis.preview import gaps_in
from game.rules import SIDES, Move, Record
from game.ui.paint import shapes
from game.ui.paint.canvas import Canvas
from game.ui.paint.frame import unready
from tools.driving.rig import Rig


class FanFacts(NamedTuple):
    """Where one fan lies, and what it hides."""

    distances: list[float]
    """The distance from the cell to each of its ways, in pixels."""
    leaves_window: bool
    hides_diamond: bool
    """Whether it hides a missing diamond that one of its ways would set up or block."""
    hides_neighbour: bool


def fans_in(rig: Rig, record: Record) -> Iterator[FanFacts]:
    """Yield the facts of the fan at each cell that the mover can use."""
    table = rig.open(record).table
    rig.until(lambda: table.placer.aim)
    aim, view, canvas = table.placer.aim, table.view, rig.app.canvas
    assert aim is not None
    before = {*gaps_in(aim.position)}
    for cell, ways in aim.offers.items():
        aim.point(cell)
        centre = view.place(cell)
        canvas.frame.strokes.clear()
        table.placer.fan.draw(canvas, aim)
        box, painted = _painted(canvas)
        window = canvas.surface.get_rect().move(-box.left, -box.top)
        previews = [aim.preview(Move(cell, way)) for way in ways]
        diamonds = [
            _diamond(view.place(gap.cell), view.place_corner(gap.hexagon.corner))
            for each in previews
            for gap in (*({*each.gaps} - before), *each.lost)
        ]
        tiles = [
            [view.place(each) + shapes.corner(side) * view.radius for side in SIDES]
            for each in cell.neighbours()
            if each in aim.position.table
        ]
        yield FanFacts(
            [at.distance_to(centre) * canvas.scale for at in table.placer.fan.places(aim).values()],
            not all(window.contains(part) for part in painted.get_bounding_rects()),
            _hides(painted, box, diamonds, canvas.scale),
            _hides(painted, box, tiles, canvas.scale),
        )


def _painted(canvas: Canvas) -> tuple[Rect, Mask]:
    """Return the box of the strokes so far, and the pixels in it that they cover."""
    strokes = canvas.frame.strokes
    unready((paint for paint, _ in strokes), is_patient=True)
    box = Rect(strokes[0][1]).unionall([place for _, place in strokes])
    sheet = Surface(box.size, pygame.SRCALPHA)
    for paint, place in strokes:
        paint.paint(sheet, Rect(place).move(-box.left, -box.top))
    return box, pygame.mask.from_surface(sheet)


def _diamond(centre: Vector2, tip: Vector2) -> list[Vector2]:
    return [centre, *(centre + (tip - centre).rotate(angle) for angle in (-60, 0, 60))]


def _hides(painted: Mask, box: Rect, polygons: Sequence[list[Vector2]], scale: float) -> bool:
    sheet = Surface(box.size, pygame.SRCALPHA)
    for points in polygons:
        pygame.draw.polygon(sheet, "white", [point * scale - box.topleft for point in points])
    return painted.overlap(pygame.mask.from_surface(sheet), (0, 0)) is not None
