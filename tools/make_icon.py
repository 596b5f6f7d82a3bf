"""Draws assets/icon.png: one tile, with a glint. Run it as `python -m tools.make_icon`."""

from collections.abc import Sequence

import pygame
from pygame import Color, Surface, Vector2

from game.system.resources import ASSETS

_SIZE = 512
_CANVAS = 4 * _SIZE  # drawn large and scaled down, which smooths the edges
_MIDDLE = Vector2(_CANVAS / 2)
_RIM = Color(22, 26, 44)
_RED, _WHITE, _BLUE = Color(224, 58, 66), Color(244, 240, 228), Color(44, 114, 226)


def draw_icon() -> Surface:
    # Clear pixels take the colour of the rim, so that scaling leaves no fringe round it.
    canvas = Surface((_CANVAS, _CANVAS), pygame.SRCALPHA)
    canvas.fill((_RIM.r, _RIM.g, _RIM.b, 0))
    _rounded(canvas, _RIM, [_corner(index, 0.425) for index in range(6)], 0.07)
    for first, colour in ((5, _RED), (1, _BLUE), (3, _WHITE)):
        _rhombus(canvas, first, colour)
    _glint(canvas, _MIDDLE + Vector2(0.085, -0.245) * _CANVAS)
    return pygame.transform.smoothscale(canvas, (_SIZE, _SIZE))


def _corner(index: int, reach: float) -> Vector2:
    """Return a corner of the tile, counted clockwise from the top.

    `reach` is its distance from the middle, as a share of the icon's width.
    """
    return _MIDDLE + Vector2(0, -reach * _CANVAS).rotate(60 * index)


def _rhombus(canvas: Surface, first: int, colour: Color) -> None:
    """Draw one of the tile's three diamonds, raised and lit from above."""
    points = [_MIDDLE, *(_corner(first + step, 0.462) for step in range(3))]
    centre = points[0].lerp(points[2], 0.5)
    piece = [centre.lerp(point, 0.8) for point in points]
    shade, light = colour.lerp(_RIM, 0.38), colour.lerp("white", 0.45)
    _rounded(canvas, shade, piece, 0.03)
    _rounded(canvas, light, [point - (0, 0.007 * _CANVAS) for point in piece], 0.023)
    face = Surface(canvas.get_size(), pygame.SRCALPHA)
    _rounded(face, Color("white"), piece, 0.019)
    area = face.get_bounding_rect()
    top, bottom = colour.lerp("white", 0.1), colour.lerp(_RIM, 0.12)
    for y in range(area.height):
        row = (area.left, area.top + y, area.width, 1)
        face.fill(top.lerp(bottom, y / area.height), row, pygame.BLEND_RGB_MULT)
    canvas.blit(face)


def _rounded(canvas: Surface, colour: Color, points: Sequence[Vector2], radius: float) -> None:
    """Draw a convex polygon, grown by a radius to round its corners. Its points run clockwise."""
    outline: list[Vector2] = []
    for index, point in enumerate(points):
        arriving, leaving = point - points[index - 1], points[(index + 1) % len(points)] - point
        outward = arriving.normalize().rotate(-90) * radius * _CANVAS
        bend = arriving.angle_to(leaving) % 360
        outline += (point + outward.rotate(bend * step / 24) for step in range(25))
    pygame.draw.polygon(canvas, colour, outline)


def _glint(canvas: Surface, centre: Vector2) -> None:
    """Draw a four-pointed star with hollow sides."""
    around = (Vector2(1, 0).rotate(angle) for angle in range(0, 360, 3))
    star = [centre + Vector2(x**3, y**3) * 0.075 * _CANVAS for x, y in around]
    pygame.draw.polygon(canvas, (255, 246, 214), star)


def main() -> None:
    icon = draw_icon()
    pygame.image.save(icon, ASSETS / "icon.png")
    # The window's own icon is small, as reading the large one would slow every launch.
    pygame.image.save(pygame.transform.smoothscale(icon, (128, 128)), ASSETS / "icon-small.png")
    print(f"Wrote both icons to {ASSETS}")


if __name__ == "__main__":
    main()
