"""The marks on the table can be seen, and hide nothing that matters."""

from itertools import product

import numpy as np
import pygame
import pytest
from pygame import FRect, Surface, Vector2

from game.cast import the_cast
from game.rules import ORIGIN, Colour, Hexagon
from game.ui.paint import shapes, theme
from game.ui.paint.backdrop import PARLOUR
from game.ui.paint.canvas import Canvas
from game.ui.table import drawing
from game.ui.table.ghost import draw_ghost
from game.ui.table.viewport import CELL_WIDTH, Viewport

from .tables import after, shows, where

VIEW = Viewport(Vector2(60, 60), 26)
"""About the smallest that a game comes to."""
HEXAGON = [Hexagon(ORIGIN.corner(1), colour) for colour in Colour]
FACE = after(1).moves[0].face
MARKS = {
    "cross": lambda canvas: drawing.draw_crosses(canvas, VIEW, [ORIGIN]),
    "new tile": lambda canvas: drawing.draw_fresh(canvas, VIEW, [ORIGIN]),
    "open bonus": lambda canvas: canvas.shape(drawing.HOLLOW_STAR, VIEW.origin, VIEW.radius * 0.4),
    "bonus": lambda canvas: canvas.shape(shapes.STAR, VIEW.origin, VIEW.radius * 0.62),
    "ghost": lambda canvas: draw_ghost(canvas, FACE, VIEW.origin, VIEW.radius),
    **{
        f"{h.colour} cell": lambda c, h=h: drawing.draw_open_cell(c, VIEW, ORIGIN, h[1])
        for h in HEXAGON
    },
    **{f"{h.colour} open": lambda c, h=h: drawing.draw_socket(c, VIEW, h, ORIGIN) for h in HEXAGON},
    **{f"{h.colour} gem": lambda c, h=h: drawing.draw_scored(c, VIEW, [h], []) for h in HEXAGON},
}


def luminance(pixels):
    value = np.asarray(pixels) / 255
    linear = np.where(value <= 0.04045, value / 12.92, ((value + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def grounds(rig):
    """The lightest and the darkest of each place, wherever the table may lie."""
    canvas, area = rig.app.canvas, rig.open(after(4)).table.camera.area
    for place in (PARLOUR, *(rival.place for rival in the_cast().rivals.values())):
        for _ in range(2):
            canvas.backdrop(place)
            canvas.show(1, is_patient=True)
        under = canvas.surface.subsurface([side * canvas.scale for side in area])
        pixels = pygame.surfarray.array3d(pygame.transform.smoothscale_by(under, 0.125)).reshape(
            -1, 3
        )
        for pick in (np.argmax, np.argmin):
            yield place.parent.name, tuple(map(int, pixels[pick(luminance(pixels))]))


@pytest.mark.parametrize("palette", [theme.PLAIN, theme.COLOUR_BLIND])
def test_every_mark_keeps_three_to_one_in_every_place_and_on_every_tile(rig, palette):
    """Over a tenth of its pixels at least, as they are really painted."""
    rig.resize((1280, 800))
    canvas = Canvas(Surface((1280, 800)), palette)
    tiles = [(str(colour), palette.ink(colour)) for colour in Colour]
    for (name, draw), (ground, ink) in product(MARKS.items(), [*grounds(rig), *tiles]):
        if name.endswith(("cell", "cross")) and (ground, ink) in tiles:
            continue  # these mark empty cells
        canvas.fill(FRect(0, 0, 140, 140), ink)
        draw(canvas)
        canvas.show(1, is_patient=True)
        pixels = pygame.surfarray.array3d(canvas.surface.subsurface(0, 0, 140, 140)).reshape(-1, 3)
        ratios = (luminance(pixels[(pixels != ink).any(axis=1)]) + 0.05) / (luminance(ink) + 0.05)
        assert np.mean(np.maximum(ratios, 1 / ratios) >= 3) > 0.1, (name, ground)


def test_an_open_hexagon_is_drawn_at_full_size_in_its_owners_colour(rig, mouse):
    record, turn = where(lambda turn: len({h.colour for h in turn.before.open_hexagons}) == 3, 3)
    table = rig.open(record).table
    mouse.move_to((0, 0))  # which takes the ghost away
    rig.settle()
    for corner, colour in turn.before.open_hexagons:
        tips = (Vector2(0, table.view.radius).rotate(60 * n) for n in range(6))
        tint = rig.app.canvas.palette.tint(colour)
        assert sum(shows(rig, table.view.place_corner(corner) + tip, tint) for tip in tips) >= 3


def test_the_ghost_says_which_of_the_faces_that_fit_it_shows(rig, keyboard):
    rig.open(after(6))
    aim = keyboard.aim
    keyboard.point(max(aim.offers, key=lambda cell: len(aim.offers[cell])))
    fits, seen = sum(move.cell == aim.cell for move in aim.position.legal_moves), set()
    for _ in range(fits):
        seen.update(line for line in rig.lines() if " of " in line)
        keyboard.turn()
    assert seen == {f"Way {n + 1} of {fits}" for n in range(fits)}
    assert fits > 3


@pytest.mark.parametrize("tiles", [8, 24, 40])
def test_no_tag_covers_the_ghost_or_a_hexagon_that_it_would_complete(rig, mouse, tiles):
    rig.app.store.settings.change(reduced_motion=True, confirm_placing=True)
    table, aim = rig.open(after(tiles, seed=3, players=3)).table, mouse.aim
    view, cell = table.view, FRect(0, 0, CELL_WIDTH * table.view.radius, 2 * table.view.radius)
    for aimed in aim.offers:
        mouse.click(view.place(aimed))
        corners = (hexagon.corner for hexagon in aim.position.table.hexagons_awaiting(aimed))
        explained = [
            cell.move_to(center=at) for at in (view.place(aimed), *map(view.place_corner, corners))
        ]
        tags = [box for _, box in rig.app.canvas.written if table.camera.area.colliderect(box)]
        assert len(tags) >= 2
        assert all(tag.collidelist(explained) < 0 for tag in tags)
