"""The marks on the table can be seen, and hide nothing that matters."""

from itertools import product

import numpy as np
import pygame
import pytest
from pygame import FRect, Surface, Vector2

from game.analysis.preview import Gap, gaps_in
from game.cast import the_cast
from game.rules import ORIGIN, SIDES, Colour, Hexagon, Variant
from game.ui.paint import shapes, theme
from game.ui.paint.backdrop import PARLOUR
from game.ui.paint.canvas import Canvas
from game.ui.table import drawing
from game.ui.table.ghost import draw_ghost
from game.ui.table.viewport import Viewport

from .tables import after, shows, where

VIEW = Viewport(Vector2(60, 60), 26)
"""A view with tiles about as small as they get in a game."""
HEXAGON = [Hexagon(ORIGIN.corner(1), colour) for colour in Colour]
MARKS = {
    "cross": lambda canvas: drawing.draw_crosses(canvas, VIEW, [ORIGIN]),
    "new tile": lambda canvas: drawing.draw_fresh(canvas, VIEW, [ORIGIN]),
    "bonus": lambda canvas: canvas.shape(shapes.STAR, VIEW.origin, VIEW.radius * 0.62),
    "ghost": lambda canvas: draw_ghost(canvas, VIEW, after(1).moves[0]),
    **{
        f"{h.colour} cell": lambda c, h=h: drawing.draw_open_cell(c, VIEW, ORIGIN, h[1])
        for h in HEXAGON
    },
    **{
        f"{h.colour} gap": lambda c, h=h: drawing.draw_gap(c, VIEW, Gap(ORIGIN, h)) for h in HEXAGON
    },
    **{
        f"{h.colour} struck gap": lambda c, h=h: drawing.draw_gap(c, VIEW, Gap(ORIGIN, h), True)
        for h in HEXAGON
    },
    **{f"{h.colour} gem": lambda c, h=h: drawing.draw_scored(c, VIEW, [h], []) for h in HEXAGON},
}


def luminance(pixels):
    value = np.asarray(pixels) / 255
    linear = np.where(value <= 0.04045, value / 12.92, ((value + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def grounds(rig):
    """Yield the lightest and the darkest colour of each backdrop, wherever the table may lie."""
    canvas, area = rig.app.canvas, rig.open(after(4)).table.camera.area
    rig.settle()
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
    """At least a tenth of a mark's painted pixels must have that contrast."""
    rig.resize((1280, 800))
    canvas = Canvas(Surface((1280, 800)), palette)
    tiles = [(str(colour), palette.ink(colour)) for colour in Colour]
    for (name, draw), (ground, ink) in product(MARKS.items(), [*grounds(rig), *tiles]):
        if name.endswith(("cell", "cross", "gap")) and (ground, ink) in tiles:
            continue  # these mark empty cells
        canvas.fill(FRect(0, 0, 140, 140), ink)
        draw(canvas)
        canvas.show(1, is_patient=True)
        pixels = pygame.surfarray.array3d(canvas.surface.subsurface(0, 0, 140, 140)).reshape(-1, 3)
        ratios = (luminance(pixels[(pixels != ink).any(axis=1)]) + 0.05) / (luminance(ink) + 0.05)
        assert np.mean(np.maximum(ratios, 1 / ratios) >= 3) > 0.1, (name, ground)


def plus_shows(rig, cell, hexagon):
    """Return whether a plus is drawn, judging by the end of an arm, which a cross does not have."""
    view, ink = rig.scene.table.view, theme.NIGHT if hexagon.colour is Colour.WHITE else theme.WHITE
    middle = drawing.middle_of(view, Gap(cell, hexagon))
    return all(shows(rig, middle + (0, out * view.radius), ink) for out in (0, 0.1, 0.21))


def at_rest(rig, mouse, record):
    """Show a game with no ghost tile, in a window large enough for a plus to have some pixels."""
    rig.resize((1920, 1200))
    rig.wait(1)
    mouse.move_to((1270, 700))
    table = rig.open(record).table
    rig.settle()
    return table


def test_a_plus_is_in_the_empty_cell_and_only_where_its_owner_holds_a_tile_that_fits(rig, mouse):
    def can_be_had(position, hexagon):
        return any(move.cell in hexagon.corner for move in position.moves_for(hexagon.colour))

    def is_mixed(turn):
        own = [h for h in turn.before.open_hexagons if h.colour is turn.mover]
        return len({can_be_had(turn.before, h) for h in own}) == 2 and len(turn.before.table) < 30

    record, turn = where(is_mixed, 3, Variant.RANDOM)
    at_rest(rig, mouse, record)
    for hexagon in turn.before.open_hexagons:
        (cell,) = hexagon.corner - turn.before.table.keys()
        assert plus_shows(rig, cell, hexagon) == can_be_had(turn.before, hexagon)


def test_nothing_but_a_hexagon_lies_on_a_laid_tile(rig, mouse):
    record, turn = where(lambda t: len(gaps_in(t.before)) > 3 and t.before.open_bonuses, 3)
    view, palette = at_rest(rig, mouse, record).view, rig.app.canvas.palette
    gems = [view.place_corner(hexagon.corner) for hexagon in turn.before.table.hexagons]
    for (cell, face), side, out in product(turn.before.table.items(), SIDES, (0.12, 0.4, 0.7)):
        spot = view.place(cell) + Vector2(0, -out * view.radius).rotate(30 + 60 * side)
        if all(spot.distance_to(gem) > 1.1 * view.radius for gem in gems):
            assert shows(rig, spot, palette.ink(face.sides[side]))


def test_the_ghost_shows_the_marks_as_its_move_would_leave_them(rig, mouse):
    def changes(turn):
        old, new = {*gaps_in(turn.before)}, {*gaps_in(turn.after)}
        return [gap for gap in old - new if gap.cell != turn.move.cell], new - old

    record, turn = where(lambda turn: all(changes(turn)))
    (gone, *_), (made, *_) = changes(turn)
    at_rest(rig, mouse, record)
    assert [plus_shows(rig, gap.cell, gap.hexagon) for gap in (gone, made)] == [True, False]
    mouse.aim_at(turn.move)
    rig.settle()
    assert [plus_shows(rig, gap.cell, gap.hexagon) for gap in (gone, made)] == [False, True]
    view = rig.scene.table.view
    for way in ((1, 1), (1, -1)):
        arm = drawing.middle_of(view, gone) + Vector2(way) * 0.17 * view.radius
        assert shows(rig, arm, theme.NIGHT)


def test_a_finished_hexagon_is_outlined_and_shows_its_colour_round_a_small_gem(rig, mouse):
    record = after(30, seed=2, players=3)
    view, palette = at_rest(rig, mouse, record).view, rig.app.canvas.palette
    hexagons = record.position().table.hexagons
    assert len(hexagons) > 2
    for (corner, colour), side in product(hexagons, SIDES):
        centre, out = view.place_corner(corner), shapes.corner(side).rotate(30) * view.radius
        assert any(shows(rig, centre + out * along, theme.GOLD) for along in (0.82, 0.85, 0.9))
        assert shows(rig, centre + out * 0.6, palette.ink(colour))
