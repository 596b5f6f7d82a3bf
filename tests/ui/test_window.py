"""The window on a desktop."""

import os
import threading
from contextlib import closing
from pathlib import Path

import pygame
import pytest
from pygame import Rect

from game.app import window as opening
from game.app.clock import JOB_DONE, frame_time, wake
from game.app.window import open_window
from game.storage import Store
from game.ui import sdl
from game.ui.paint import fonts, theme
from tools.driving.virtual_pad import TILT

from .tables import after, against_bot, prompts


def test_minimised_the_game_is_silent_draws_nothing_and_stands_still(rig, keyboard):
    tree = rig.open(against_bot(after(4))).game.tree
    keyboard.place(tree.position.legal_moves[0])
    rig.send(pygame.WINDOWMINIMIZED)
    effects = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    assert not any(channel.get_busy() for channel in effects)
    for _ in range(40):
        assert not rig.step()
    assert (tree.ply, rig.app.moving) == (5, False)
    rig.send(pygame.WINDOWRESTORED)
    assert rig.step()
    rig.until(lambda: tree.ply == 6)


def test_the_screen_saver_may_start_but_not_while_a_pad_is_in_use(rig, keyboard, pad):
    keyboard.press("Down")
    assert pygame.display.get_allow_screensaver()
    pad.press("Down")
    for seconds, is_allowed in ((200, False), (200, True)):
        rig.rest(seconds)
        rig.step()
        assert pygame.display.get_allow_screensaver() == is_allowed


def test_a_window_that_moves_under_a_resting_mouse_leaves_the_keys_in_charge(rig, keyboard, mouse):
    keyboard.press("Down")
    rig.send(pygame.WINDOWMOVED, x=0, y=0)
    mouse.move_to(mouse.widget("more").rect.center)
    assert (rig.scene.form.focus, prompts(rig)["Choose"]) == ("new_game", "Enter")
    rig.wait(1)
    mouse.move_to(mouse.widget("games").rect.center)
    assert (rig.scene.form.focus, prompts(rig)["Choose"]) == ("games", "Click")


@pytest.mark.parametrize("arrival", [pygame.WINDOWENTER, pygame.WINDOWMOVED])
def test_a_window_that_opens_under_a_resting_mouse_keeps_its_first_button(rig, mouse, arrival):
    rig.wait(1)
    at = pygame.Vector2(mouse.widget("more").rect.center) * rig.app.canvas.scale
    rig.send(arrival)
    rig.send(pygame.MOUSEMOTION, pos=at, rel=(0, 0) if arrival == pygame.WINDOWENTER else (90, 40))
    assert rig.scene.form.focus == "invitation"
    rig.wait(1)
    mouse.move_to(mouse.widget("games").rect.center)
    assert rig.scene.form.focus == "games"


def test_maximised_is_remembered_with_the_size_to_go_back_to(rig, launch, monkeypatch):
    rig.resize((1000, 700))
    rig.wait(1)
    rig.resize((1024, 768))  # a desktop may tell the size before its reason
    monkeypatch.setattr(sdl, "is_maximised", lambda window: True)
    rig.send(pygame.WINDOWMAXIMIZED)
    rig.wait(1)
    assert (rig.app.settings.maximised, rig.app.settings.window_size) == (True, (1000, 700))

    monkeypatch.setattr(sdl, "is_maximised", lambda window: False)
    rig.resize((1000, 700))
    rig.wait(1)
    assert (rig.app.settings.maximised, rig.app.settings.window_size) == (False, (1000, 700))


@pytest.mark.parametrize(
    ("room", "size"), [(Rect(4, 30, 1000, 690), (1000, 690)), (Rect(1, 20, 1022, 545), (1022, 545))]
)
def test_a_window_that_was_larger_fits_the_desktop_with_its_frame(rig, monkeypatch, room, size):
    monkeypatch.setattr(sdl, "room_for", lambda window: room)
    window = open_window((1920, 1080))
    assert (window.position, window.size) == (room.topleft, size)
    window.destroy()


def test_the_window_is_shown_only_once_sdl_has_chosen_how_to_draw_it(rig, monkeypatch):
    """SDL may make the window anew at that choice, which would be seen, and move it."""
    were_shown = []

    class Window(pygame.Window):
        def get_surface(self):
            were_shown.append(is_shown(self))
            return super().get_surface()

    def is_shown(window):
        return bool(sdl.library().SDL_GetWindowFlags(sdl._handle(window)) & 0x4)

    monkeypatch.setattr(pygame, "Window", Window)
    window = open_window(None)
    assert (were_shown, is_shown(window)) == ([False], True)
    window.destroy()


@pytest.mark.parametrize(
    ("lacking", "driver"),
    [("", "wayland"), *((each, "x11") for each in ("session", "server", "title bars", "OpenGL"))],
)
def test_wayland_comes_first_where_it_will_work(monkeypatch, tmp_path, lacking, driver):
    open_now = []

    def connect():
        wanted = os.environ.get("SDL_VIDEODRIVER", "x11")
        if (wanted, lacking) == ("wayland", "server"):
            raise pygame.error("wayland not available")
        open_now[:] = open_now or [wanted]

    for name, stand_in in ("init", connect), ("quit", open_now.clear), ("get_driver", str):
        monkeypatch.setattr(pygame.display, name, stand_in)
    monkeypatch.setattr(sdl, "has_opengl", lambda: lacking != "OpenGL")
    monkeypatch.setattr(opening, "_TITLE_BARS", [str(tmp_path)] * (lacking != "title bars"))
    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    if lacking == "session":
        monkeypatch.delenv("WAYLAND_DISPLAY")
    opening._connect()
    assert open_now == [driver]


def test_on_a_small_wayland_screen_the_window_leaves_room_for_the_bars(rig, monkeypatch):
    screen = pygame.display.get_desktop_sizes()[0]
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "wayland")
    window = open_window(screen)
    assert window.size[1] < screen[1] - 80
    window.destroy()


@pytest.mark.parametrize(
    ("rate", "refreshes"), [(50, 1), (59, 1), (60, 1), (75, 1), (144, 1), (165, 2), (360, 3)]
)
def test_a_frame_lasts_a_whole_number_of_the_screens_refreshes(rate, refreshes):
    assert refreshes * 0.98 < frame_time(rate) * rate <= refreshes


def test_another_thread_can_wake_the_loop(rig):
    (thread := threading.Thread(target=wake, args=[JOB_DONE])).start()
    thread.join()
    assert JOB_DONE in [event.type for event in sdl.take_events()]


LEFT_SCREEN, MAIN_SCREEN = Rect(-1920, 0, 1920, 1050), Rect(0, 0, 1280, 1000)


@pytest.fixture
def screens(monkeypatch):
    screens = [MAIN_SCREEN, LEFT_SCREEN]
    monkeypatch.setattr(sdl, "usable_desktops", lambda: screens)
    monkeypatch.setattr(
        sdl,
        "desktop_of",
        lambda window: screens[Rect(window.position, (1, 1)).collidelist(screens)],
    )
    return screens


def reopened(rig):
    """Launch again, and return where the window opens."""
    rig.send(pygame.WINDOWMOVED)
    rig.wait(1)
    assert rig.app.store.flush()
    with closing(Store(rig.home, read_only=True)) as store:
        window = open_window(
            store.settings.current.window_size, store.settings.current.window_centre
        )
    place = Rect(window.position, window.size)
    window.destroy()
    pygame.event.clear()  # or the game would take that window's end for its own
    return place


def test_the_window_opens_where_it_was_unless_that_screen_is_gone(screens, rig):
    rig.app.window.position = (-1500, 201)
    assert reopened(rig) == Rect(-1500, 201, 960, 600)
    screens.remove(LEFT_SCREEN)
    assert reopened(rig).center == MAIN_SCREEN.center


@pytest.mark.parametrize("fills", ["maximised", "full_screen"])
def test_a_window_that_fills_a_screen_opens_on_that_screen(screens, rig, monkeypatch, fills):
    rig.app.window.position = (100, 100)
    assert reopened(rig).topleft == (100, 100)
    monkeypatch.setattr(sdl, "is_maximised", lambda window: fills == "maximised")
    rig.app.store.settings.change(full_screen=fills == "full_screen")
    assert reopened(rig).topleft == (100, 100)
    screens[:] = [MAIN_SCREEN.move(1920, 0), other := LEFT_SCREEN.move(1920, 0)]
    rig.app.store.settings.change(window_centre=screens[0].center)  # where it was, unfilled
    assert reopened(rig).center == other.center


def test_a_pad_does_nothing_while_another_window_has_the_focus(rig, pad):
    pad.pad.set_button(pad.controls["Down"], True)
    rig.step()
    assert rig.scene.form.focus == "new_game"
    rig.send(pygame.WINDOWFOCUSLOST)
    rig.wait(0.6)
    pad.pad.set_axis(pygame.CONTROLLER_AXIS_LEFTY, TILT)
    pad.confirm()
    rig.send(pygame.WINDOWFOCUSGAINED)
    rig.wait(0.6)
    assert rig.scene.form.focus == "new_game"
    pad.confirm()
    assert "Who is playing?" in rig.lines()


def test_a_name_in_a_script_that_our_font_lacks_takes_a_font_that_has_it(rig, monkeypatch):
    def picture(text):
        drawn = rig.app.canvas.lettering.picture(text, theme.TITLE, theme.TEXT, None)
        return pygame.image.tobytes(drawn.surface, "RGBA")

    # pygame's own font stands in for the system's. It has some letters of Abkhaz that ours lacks.
    spare = str(Path(pygame.__file__).with_name("freesansbold.ttf"))
    monkeypatch.setattr(fonts, "_system_fonts", lambda: iter(["no such file", spare]))
    monkeypatch.setattr(fonts, "_stand_ins", {})
    assert picture("Zoë ҔҼ") != picture("Zoë ҞҴ")
    assert picture("小") == picture("林")  # which neither has, so that both are boxes
