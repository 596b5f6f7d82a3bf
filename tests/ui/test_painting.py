"""The threads that paint pictures."""

import threading
from collections import defaultdict

import pygame
import pytest
from pygame import Surface

from game.ui.paint import backdrop, theme
from game.ui.paint.pictures import Picture

from .stops import go_to


def surfaces_held_by(make):
    """Those that a function has been given beforehand, directly or in a picture."""
    cells = [cell.cell_contents for cell in getattr(make, "__closure__", None) or ()]
    given = (*cells, *getattr(make, "args", ()), *getattr(make, "keywords", {}).values())
    return [each for each in given if isinstance(each, Surface | Picture)]


@pytest.mark.parametrize("stop", ["score", "rush"])
def test_on_a_huge_screen_no_two_threads_use_one_surface(rig, monkeypatch, stop):
    users, plan = defaultdict(set), Picture.__init__

    def plan_and_watch(picture, size, make, *needs, **how):
        def watched(*sources):
            for used in (*sources, *surfaces_held_by(make)):
                users[used].add(threading.current_thread().name)
            return make(*sources)

        plan(picture, size, watched, *needs, **how)

    def surface(picture, get=Picture.surface.fget):
        users[pixels := get(picture)].add(threading.current_thread().name)
        return pixels

    monkeypatch.setattr(Picture, "__init__", plan_and_watch)
    monkeypatch.setattr(Picture, "surface", property(surface))
    rig.resize((4480, 2520))
    go_to(rig, stop)
    rig.wait(1)
    assert len(set().union(*users.values())) > 1
    assert [threads for threads in users.values() if len(threads) > 1] == []


def test_the_wipe_sets_off_at_once_though_the_next_scene_is_not_painted(rig, keyboard, monkeypatch):
    painted, cover = threading.Event(), backdrop._cover
    keyboard.choose("lessons")
    keyboard.focus("lesson_block")
    rig.settle()
    monkeypatch.setattr(backdrop, "_cover", lambda *how: painted.wait(60) and cover(*how))
    rig.app.clock.waits_for_pictures = False
    keyboard.confirm()
    rig.wait(1)
    window = rig.app.canvas.surface
    try:
        assert window.get_at((window.width - 1, 0))[:3] == theme.PLAIN.red
    finally:
        painted.set()
    rig.settle()
    assert window.get_at((window.width - 1, 0))[:3] != theme.PLAIN.red


def test_the_bands_of_a_backdrop_join_with_no_seam():
    window = Surface((1366, 767))
    whole = backdrop.backdrop(backdrop.STAGE, (0, 0, *window.size), window).surface
    for band in backdrop.bands(window):
        window.blit(backdrop.backdrop(backdrop.STAGE, band, window).surface, band)
    same = pygame.mask.from_threshold(window, 0, (20, 20, 20), whole)  # edges round differently
    assert same.count() == window.width * window.height
