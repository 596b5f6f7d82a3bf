"""Where the cursor and the focus go."""

from random import Random

import pygame
import pytest
from pygame import Vector2

from game.rules import Variant, read_record
from game.ui.widgets.focus import stands_alone
from tests.games import ROOT, chance_game
from tools.driving.players import WAYS
from tools.driving.virtual_pad import TILT

from .stops import AT_TABLE, STOPS, go_to

pytestmark = pytest.mark.usefixtures("words_only")

OPPOSITE = {"Up": "Down", "Down": "Up", "Left": "Right", "Right": "Left"}
CASE = read_record((ROOT / "tests" / "cases" / "cursor.hexagony").read_bytes())


def degrees_off(rig, way, start, end):
    place = rig.scene.table.view.place
    return abs((way.angle_to(place(end) - place(start)) + 180) % 360 - 180)


@pytest.mark.parametrize(
    ("seed", "players", "variant"),
    [(1, 2, Variant.ORIGINAL), (2, 3, Variant.ORIGINAL), (3, 2, Variant.TACTICAL)],
)
def test_the_cursor_keeps_its_direction_retraces_and_reaches_every_move(
    rig, unpainted, pad, seed, players, variant
):
    record, rng, steps = chance_game(seed, players, variant), Random(seed), 0
    for tiles in range(seed - 1, len(record.moves), 3):
        position = rig.open(record.up_to(tiles)).game.tree.position
        aim = pad.aim
        for name in rng.choices(list(WAYS), k=12):
            start = aim.cell
            pad.press(name)
            if (end := aim.cell) != start:
                steps += 1
                assert degrees_off(rig, Vector2(WAYS[name].x, WAYS[name].y), start, end) < 45
                for again, cell in ((OPPOSITE[name], start), (name, end)):
                    pad.press(again)
                    assert aim.cell == cell
        for move in position.legal_moves:
            pad.aim_at(move)
            assert aim.move == aim.as_offered(move)
    assert steps > 40


def test_a_long_way_is_retraced_step_by_step(rig, keyboard):
    rig.open(CASE)
    aim, way = keyboard.aim, []
    for name in ("Right", "Down", "Down", "Left", "Left", "Up"):
        start = aim.cell
        keyboard.press(name)
        way += [(name, start)] * (aim.cell != start)
    assert len(way) > 3
    for name, cell in reversed(way):
        keyboard.press(OPPOSITE[name])
        assert aim.cell == cell


def test_down_never_leaps_sideways(rig, unpainted, keyboard):
    rig.open(CASE)
    aim = keyboard.aim
    for cell in aim.offers:
        keyboard.point(cell)
        keyboard.press("Down")
        assert aim.cell == cell or degrees_off(rig, Vector2(0, 1), cell, aim.cell) < 45


def test_the_stick_picks_the_cell_that_it_points_at_and_retraces(rig, unpainted, pad):
    def flick(degrees):
        for tilt in (Vector2(TILT, 0).rotate(degrees), Vector2()):
            pad.pad.set_axis(pygame.CONTROLLER_AXIS_LEFTX, round(tilt.x))
            pad.pad.set_axis(pygame.CONTROLLER_AXIS_LEFTY, round(tilt.y))
            rig.step()
        return pad.aim.cell

    rig.open(CASE)
    start, reached = pad.aim.cell, set()
    for degrees in range(0, 360, 10):
        if (end := flick(degrees)) != start:
            reached.add(end)
            assert degrees_off(rig, Vector2(1, 0).rotate(degrees), start, end) < 45
            assert flick(degrees + 200) == start
    assert len(reached) > 4
    assert set(start.neighbours()) & set(pad.aim.offers) <= reached


def test_in_every_scene_the_focus_moves_as_pressed_and_reaches_everything(rig, unpainted, keyboard):
    for stop in STOPS.keys() - {*AT_TABLE, "rebind", "ending"}:
        form = go_to(rig, stop).form
        usable = [each for each in form.widgets if each.enabled]
        for widget in usable:
            keyboard.focus(widget.id)
        for widget in usable:
            for name, way in WAYS.items():
                if way.across and widget.adjustable and stands_alone(widget, form.widgets):
                    continue
                form.focus, settings = widget.id, rig.app.settings
                keyboard.press(name)
                start, end = widget.rect, form.focused.rect
                assert rig.app.settings == settings
                if way.across:
                    ahead = (end.centerx - start.centerx) * way.across > start.width / 2
                    in_line = end.top < start.bottom and start.top < end.bottom
                else:
                    ahead = (end.centery - start.centery) * way.down > start.height / 2
                    in_line = end.left < start.right and start.left < end.right
                assert ahead or in_line, (stop, widget.id, name)
                if end != start:
                    keyboard.press(OPPOSITE[name])
                    assert form.focus == widget.id, (stop, widget.id, name)


@pytest.mark.parametrize(
    ("stop", "start", "end"), [("controls", "back", "key_undo"), ("new_game", "who_3", "start")]
)
def test_with_nothing_straight_above_up_skips_no_row_and_takes_no_sidestep(
    rig, keyboard, stop, start, end
):
    form = go_to(rig, stop).form
    form.focus = start
    keyboard.press("Up")
    assert form.focus == end


def test_after_resume_the_cell_lights_up_under_a_pointer_that_has_not_moved(rig, keyboard, mouse):
    scene = rig.open(CASE)
    view, aim = scene.table.camera.view, keyboard.aim
    keyboard.tap(pygame.K_ESCAPE)
    resume = rig.scene.form.focused.rect
    at, cell = Vector2(resume.center), next(cell for cell in aim.offers if cell != aim.cell)
    scene.table.camera.pan(at - view.place(cell))
    mouse.click(at)
    assert (rig.scene, scene.table.placer.hovered) == (scene, cell)


def test_tile_selection_is_three_columns_whose_values_the_shoulders_change(rig, pad):
    form, way = go_to(rig, "three seats").form, []
    for name in ("Up", "Left", "Up", "Up", "Up", "Left", "Up", "Down", "Down", "Right"):
        pad.press(name)
        way.append(form.focus)
    assert way[:6] == ["house_rules", "variant", "level_2", "who_2", "solid_2", "solid_1"]
    assert way[6:] == ["face_1", "solid_1", "who_1", "who_2"]
    assert {"LB", "RB"} <= set(rig.lines())
    pad.turn(-1)
    assert {"Pebble", "Level 2"} <= set(rig.lines())


def test_steering_along_the_tabs_of_settings_opens_each(rig, keyboard):
    rig.enter("settings")
    rig.step()
    for name, option in (("Up", "Language"), ("Right", "Music"), ("Next", "Colour-blind mode")):
        keyboard.press(name)
        assert (rig.scene.form.focus, option in rig.lines()) == ("tabs", True)
