"""The view makes the tiles large, and moves seldom."""

from itertools import pairwise
from random import Random

import pygame
import pytest

from game.ui.table.viewport import bounds_of
from tools.common import new_deal, played_on
from tools.measure.table import views_in

pytestmark = pytest.mark.usefixtures("words_only", "unpainted")

GAMES = [played_on(new_deal(Random(seed)), 3, Random(seed)) for seed in range(6)]


def turns_in(rig, game):
    views = views_in(rig, game, humans=2)
    return [
        (n, b.angle - a.angle) for n, (a, b) in enumerate(pairwise(views), 1) if a.angle != b.angle
    ]


def test_the_table_turns_by_one_step_at_a_time_and_never_twice_in_fourteen_tiles(rig):
    turns = [turns_in(rig, game) for game in GAMES]
    assert {abs(angle) for each in turns for _, angle in each} == {60}
    assert all(b - a >= 14 for each in turns for (a, _), (b, _) in pairwise(each))


def test_with_reduced_motion_it_never_turns_during_a_game(rig):
    rig.app.store.settings.change(reduced_motion=True)
    assert not any(turns_in(rig, game) for game in GAMES)


def test_the_view_is_still_and_holds_the_tiles_the_cells_and_the_marks_whenever_one_aims(
    rig, mouse
):
    game = next(game for game in GAMES if turns_in(rig, game))
    table, angles = rig.open(game.up_to(0)).table, set()
    for move in game.moves:
        aim, view = mouse.aim, table.view
        cells = (*aim.position.table, *aim.offers)
        room = table.camera.area.inflate(view.radius / 3, view.radius / 3)
        assert room.contains(view.place_bounds(bounds_of(cells, view.angle)))
        assert all(room.collidepoint(view.place(gap.cell)) for gap in table.shown.gaps)
        mouse.aim_at(move)
        assert (table.view, table.camera.moving) == (view, False)
        mouse.place(move)
        angles.add(view.angle)
    assert len(angles) > 1


def test_the_score_and_the_review_keep_the_angle_of_the_game(rig, keyboard):
    game = next(game for game in GAMES if rig.open(game.up_to(-1)).table.view.angle)
    table = rig.open(game.up_to(0)).table
    for move in game.moves[:-1]:
        rig.scene.game.play(move)
    table.placer.end()
    table.show(rig.scene.game.position)  # still at the angle of the empty table
    keyboard.place(game.moves[-1])
    keyboard.widget("review")
    assert rig.scene.table.view.angle == 0
    rig.app.clock.patient = False
    keyboard.choose("review")
    assert rig.scene.table.view.angle == 0


def test_asking_again_and_again_to_fit_the_table_does_not_hold_up_the_turn(rig, keyboard):
    scene = rig.open(GAMES[0].up_to(12))
    keyboard.place(GAMES[0].moves[12])
    rig.until(lambda: not scene.table.busy)
    scene.table.placer.end()
    for _ in range(12):
        keyboard.tap(pygame.K_f)
    assert scene.table.placer.aim
