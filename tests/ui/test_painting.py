"""The threads that paint pictures, and what is sent to the screen."""

import ctypes
import threading
from collections import defaultdict
from statistics import median

import pygame
import pytest
from pygame import Surface

from game.ui import sdl
from game.ui.paint import backdrop, theme
from game.ui.paint.boxes import flat
from game.ui.paint.frame import Frame
from game.ui.paint.pictures import Picture

from .stops import go_to
from .tables import after, by_chance


def surfaces_held_by(make):
    """Find the surfaces that are bound to a function, directly or in a picture."""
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
    rig.app.clock.waits_for_pictures = True
    rig.settle()
    assert window.get_at((window.width - 1, 0))[:3] != theme.PLAIN.red


def test_a_thing_that_waits_for_a_picture_is_not_seen_half_painted():
    window, made = Surface((400, 400)), threading.Event()
    frame, ground = Frame(window), (flat(theme.NIGHT), (0, 0, 400, 400))
    tail = Picture((9, 9), lambda: made.wait(60) and Surface((9, 9)), slow=True, blend=0)
    bubble = [(flat(theme.CREAM), (50, 100, 99, 250)), (tail, (90, 345, 9, 9))]
    elsewhere = (flat(theme.GOLD), (300, 100, 20, 20))

    def show(*strokes, is_patient=False):
        frame.strokes += [ground, *strokes]
        frame.paint(0, is_patient)
        return [window.get_at(at)[:3] for at in ((60, 110), (310, 110))]

    show()
    try:
        assert [show(*bubble, elsewhere) for _ in range(2)] == [[theme.NIGHT, theme.GOLD]] * 2
    finally:
        made.set()
    assert show(*bubble, elsewhere, is_patient=True) == [theme.CREAM, theme.GOLD]


def test_the_bands_of_a_backdrop_join_with_no_seam():
    window = Surface((1366, 767))
    whole = backdrop.backdrop(backdrop.STAGE, (0, 0, *window.size), window).surface
    for band in backdrop.bands(window):
        window.blit(backdrop.backdrop(backdrop.STAGE, band, window).surface, band)
    same = pygame.mask.from_threshold(window, 0, (20, 20, 20), whole)  # edges round differently
    assert same.count() == window.width * window.height


class Screen:
    """A stand-in for the screen, which holds only the pixels that the game has sent to it."""

    def __init__(self, rig, monkeypatch):
        self.rig, self.pixels, self.shares = rig, Surface((1400, 900)), []
        flip = sdl.flip

        def receive(window, places):
            surface = window.get_surface()
            self.pixels.blits((surface, place, place) for place in places)
            self.shares.append(sum(p.w * p.h for p in places) / (surface.width * surface.height))
            flip(window, places)

        monkeypatch.setattr(sdl, "flip", receive)

    @property
    def is_up_to_date(self):
        window = self.rig.app.window.get_surface()
        shown = self.pixels.subsurface(window.get_rect())
        return pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(window, "RGB")


def test_the_screen_gets_all_that_changes_and_little_else(rig, keyboard, monkeypatch):
    screen, step = Screen(rig, monkeypatch), rig.step

    def step_and_look():
        step()
        assert screen.is_up_to_date

    rig.step = step_and_look
    rig.redraw()
    rig.open(after(20))
    keyboard.play(by_chance(), until_tiles=22)
    assert median(screen.shares) < 0.25
    rig.resize((1100, 640))
    keyboard.command("menu")
    rig.settle()
    screen.pixels.fill("black")  # as when another window has covered it
    rig.redraw()


def test_the_window_is_painted_while_a_drag_holds_the_loop_up(rig, monkeypatch):
    monkeypatch.setattr(sdl, "DRAGS_STOP_THE_LOOP", True)
    rig.settle()
    screen, wait, corners = Screen(rig, monkeypatch), rig.app.clock.next_events, []

    def drag(*how):
        for size in ((1000, 640), (1300, 800)):
            rig.app.window.size = size
            exposed = sdl._Event(sdl._WINDOW_EVENT, 0, rig.app.window.id, sdl._EXPOSED)
            sdl.library().SDL_PushEvent(ctypes.byref(exposed))
            corners.append(screen.pixels.get_at((size[0] - 1, size[1] - 1))[:3])
        return wait(*how)

    monkeypatch.setattr(rig.app.clock, "next_events", drag)
    rig.step()
    assert len(corners) == 2 and (0, 0, 0) not in corners
