"""The shapes' drawings are complete, show no seams, and may be missing or damaged."""

from itertools import product

import pygame
import pytest

from game.rules import FACES, Colour
from game.system.resources import ASSETS, TILE_SETS
from game.ui.paint import pieces, shapes, sprites, theme
from game.ui.paint.tile_sets import the_tile_sets

FRAME = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="{}">{}</svg>'


@pytest.fixture(autouse=True)
def display(unseen):
    pygame.display.init()


def test_every_drawing_can_be_read_and_every_set_has_a_title():
    for file in (*ASSETS.glob("shapes/*"), *TILE_SETS.iterdir()):
        assert shapes.drawing(file.stem, file.parent) != shapes.Shape(file.stem), file
    assert all(each.name != key for key, each in the_tile_sets().items())


def test_every_placeholder_is_filled():
    ink, plain = theme.MINT, theme.PLAIN
    made = [
        *(make(ink) for make in (shapes.ring, shapes.chip, shapes.glow, shapes.dot, shapes.star)),
        *(shapes.glyph(name, ink) for name in (shapes.TICK, shapes.LEFT, shapes.RIGHT)),
        *(make(Colour.RED, plain) for make in (pieces.gem, pieces.diamond)),
        *(pieces.laid_tile(FACES["RRWWBB"], theme.palette(True, key)) for key in the_tile_sets()),
        *(pieces.medal(is_won) for is_won in (False, True)),
        shapes.plate(ink, None),
        shapes.rays(ink),
        pieces.lit_diamond(0),
        pieces.disc(ink, is_lit=True),
    ]
    for shape in made:
        assert "$" not in shape.markup, shape.name
        assert sprites._paint(shape, 32).get_bounding_rect(), shape.name


@pytest.mark.parametrize("side", [32, 64, 192])
def test_a_solid_tile_shows_no_seams_between_its_diamonds(side):
    picture = sprites._paint(pieces.tile(FACES["WWWWWW"], theme.PLAIN), side)
    middle = picture.get_rect().scale_by(0.5)
    for at in product(range(middle.left, middle.right), range(middle.top, middle.bottom)):
        assert tuple(picture.get_at(at)) == pytest.approx((*theme.PLAIN.white, 255), abs=2)


def test_a_set_s_ornaments_are_painted():
    palettes = [theme.palette(False, key) for key in ("", *the_tile_sets())]
    pictures = [sprites._paint(pieces.tile(FACES["RRWWBB"], each), 64) for each in palettes]
    assert len({pygame.image.tobytes(each, "RGBA") for each in pictures}) == len(palettes)


@pytest.mark.parametrize(
    "content",
    [
        None,
        "",
        "<svg",
        "<svg/>",
        FRAME.format("0 0 0 0", ""),
        FRAME.format("0 0 nan inf", ""),
        FRAME.format("-100 -100 200 200", '<path d="$" transform="scale($size)" fill="$what"/>'),
    ],
)
def test_a_missing_or_damaged_drawing_is_blank(tmp_path, content):
    if content is not None:
        (tmp_path / "star.svg").write_text(content, "utf-8")
    shape = shapes.drawing("star", tmp_path).filled(ink=theme.GOLD)
    assert not sprites._paint(shape, 32).get_bounding_rect()
