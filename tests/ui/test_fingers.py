"""A touch screen: two fingers, swipes, and the size of what is tapped."""

import pygame
import pytest
from pygame import Vector2

from game.system import languages
from game.ui.table.fan import DISC
from tools.driving.players import PadPlayer, TouchPlayer
from tools.driving.records import straight_line

from .stops import STOPS, go_to
from .tables import after

pytestmark = pytest.mark.usefixtures("words_only")


@pytest.fixture
def finger(rig):
    return TouchPlayer(rig)


def pinch(finger, first, second):
    """Move each finger from one place to another. The first to come down is the last to lift."""
    finger.rig.wait(1)
    finger.move_to(first[0])
    finger.button(True)
    finger.finger(pygame.FINGERDOWN, second[0], number=2)
    for step in range(1, 6):
        finger.move_to(first[0].lerp(first[1], step / 5))
        finger.finger(pygame.FINGERMOTION, second[0].lerp(second[1], step / 5), number=2)
    finger.finger(pygame.FINGERUP, second[1], number=2)
    finger.button(False)


@pytest.mark.parametrize("start", ["the ghost", "a way", "the ghost, towards a way"])
def test_two_fingers_on_a_chosen_cell_zoom_and_never_lay(rig, finger, start):
    scene, aim = rig.open(after(20)), finger.aim
    finger.point(aim.cell)
    view = scene.table.view
    cell, way = view.place(aim.cell), scene.table.placer.fan.places(aim)[aim.face]
    first = (way, way) if start == "a way" else (cell, cell if start == "the ghost" else way)
    apart = Vector2(60, 0)
    pinch(finger, first, (first[0] + apart, first[1] + apart * 1.5))
    rig.settle()
    assert scene.game.tree.ply == 20
    assert scene.table.view.radius == pytest.approx(view.radius * 1.5, rel=0.01)


def test_the_table_follows_two_fingers_and_a_tap_works_afterwards(rig, finger):
    scene, aim = rig.open(after(20)), finger.aim
    view = scene.table.view
    first, second = map(view.place, [*aim.position.table][:2])
    ends = first + (50, -30), first + (50, -30) + (second - first) * 1.4
    pinch(finger, (first, ends[0]), (second, ends[1]))
    now = map(scene.table.view.place, [*aim.position.table][:2])
    assert all(at.distance_to(end) < 2 for at, end in zip(now, ends, strict=True))
    finger.choose("fit")
    rig.settle()
    finger.place(aim.move)
    assert scene.game.tree.ply == 21


def test_a_finger_whose_lifting_was_never_reported_does_not_stop_taps(rig, finger):
    scene = rig.open(after(20))
    finger.finger(pygame.FINGERDOWN, (500, 400), number=7)
    finger.place(finger.aim.move)
    assert scene.game.tree.ply == 21


@pytest.mark.parametrize("stop", ["games", "rules", "settings", "controls"])
def test_a_swipe_turns_the_page(rig, finger, stop):
    pages, settings = go_to(rig, stop).listing, rig.app.settings
    for by, page in (((-120, 10), 1), ((120, 0), 0), ((10, -120), 1), ((0, 120), 0), ((30, 0), 0)):
        finger.drag(start := Vector2(280, 230), start + by)
        assert (pages.page, rig.app.settings) == (page, settings)


def test_a_swipe_along_a_volume_sets_it_and_one_across_it_turns_the_page(rig, finger):
    pages, row = go_to(rig, "settings").listing, finger.widget("effects_volume").rect
    finger.drag(Vector2(row.midright) - (40, 0), Vector2(row.midright) - (170, 0))
    assert (pages.page, rig.app.settings.effects_volume) == (1, 4)
    finger.drag(Vector2(row.midright) - (40, 0), Vector2(row.midright) - (45, 120))
    assert (pages.page, rig.app.settings.effects_volume) == (2, 4)


def test_a_swipe_along_delete_deletes_nothing(rig, finger):
    scene, games = go_to(rig, "games"), rig.app.store.games
    delete, count = finger.widget("delete_1").rect.inflate(-10, 0), games.count()
    finger.drag(delete.midright, delete.midleft)
    assert (rig.scene, games.count()) == (scene, count)


def test_a_press_that_travels_works_no_button_of_any_scene(rig, finger, unpainted):
    for stop in STOPS.keys() - {"ending", "rebind"}:
        scene, settings = go_to(rig, stop), rig.app.settings
        for widget in scene.form.widgets:
            start, end = (Vector2(widget.rect.center) + (x, 0) for x in (-12, 12))
            if not widget.slides_from(start):
                finger.drag(start, end)
                assert (rig.scene, rig.app.settings) == (scene, settings), (stop, widget.id)


@pytest.mark.parametrize("language", languages.names())
def test_all_that_a_finger_must_hit_is_40_pixels_each_way(rig, finger, monkeypatch, language):
    rig.resize((1024, 600))
    monkeypatch.setenv("LANGUAGE", language)
    languages.speak()
    pads = [PadPlayer(rig), PadPlayer(rig)]  # with two, each seat has a button for its pad
    scale, small = rig.app.canvas.scale, set()
    for stop in STOPS:
        scene = go_to(rig, stop)
        for _ in range(scene.listing.pages if scene.listing else 1):
            small |= {(stop, w.id) for w in scene.widgets() if min(w.rect.size) * scale < 40}
            if scene.listing:
                scene.listing.turn(1)
    assert pads and small == set()
    assert 2 * DISC * scale >= 40


def test_a_tap_within_20_pixels_of_a_tiny_cell_chooses_it(rig, finger):
    table, aim = rig.open(straight_line().up_to(47)).table, finger.aim
    assert table.view.radius < 15
    for off in ((0, 26), (0, -26)):
        at = table.view.place(cell := next(c for c in aim.offers if c.r == 0)) + off
        finger.click(at)
        nearest = min(aim.offers, key=lambda each, at=at: table.view.place(each).distance_to(at))
        assert table.placer.move.cell in (cell, nearest)
        finger.click((2, 2))
