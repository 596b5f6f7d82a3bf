"""The view makes the tiles large, and moves seldom."""

from random import Random
from statistics import median

import pygame
import pytest

from game.ui.table.viewport import bounds_of
from tools.common import new_deal, played_on
from tools.measure.table import sighting

pytestmark = pytest.mark.usefixtures("words_only", "unpainted")

GAMES = [played_on(new_deal(Random(seed)), 3, Random(seed)) for seed in range(6)]


def test_the_view_is_still_and_holds_the_tiles_the_cells_and_the_marks_whenever_one_aims(
    rig, mouse
):
    table = rig.open(GAMES[0].up_to(1)).table
    for move in GAMES[0].moves[1:]:
        aim, view = mouse.aim, table.view
        cells = (*aim.position.table, *aim.offers)
        room = table.camera.area.inflate(view.radius / 3, view.radius / 3)
        assert room.contains(view.place_bounds(bounds_of(cells)))
        assert all(room.collidepoint(view.place(gap.cell)) for gap in table.shown.gaps)
        mouse.aim_at(move)
        assert (table.view, table.camera.moving) == (view, False)
        mouse.place(move)


def test_with_forty_down_a_tile_has_a_radius_of_35_pixels(rig):
    rig.resize((1280, 800))
    assert median(sighting(rig, game, humans=1).radius for game in GAMES) >= 35


def test_asking_again_and_again_to_fit_the_table_does_not_hold_up_the_turn(rig, keyboard):
    scene = rig.open(GAMES[0].up_to(12))
    keyboard.place(GAMES[0].moves[12])
    rig.until(lambda: not scene.table.busy)
    scene.table.placer.end()
    for _ in range(12):
        keyboard.tap(pygame.K_f)
    assert scene.table.placer.aim
