"""Opens and closes the window, and fits it on the desktop."""

import os
import sys
from contextlib import suppress
from glob import glob

import pygame
from pygame._sdl2 import controller

from ..system.resources import ASSETS
from ..text import Message
from ..ui import sdl
from ..ui.audio import stop_sounds
from ..ui.paint.pictures import finish_painting

LEAST_WINDOW = (960, 600)
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_X11_WMCLASS": "hexagony",
    "SDL_VIDEO_WAYLAND_WMCLASS": "hexagony",
    "SDL_APP_NAME": "HexAgony",
    "SDL_IME_SHOW_UI": "1",  # or SDL hides the input method's list of candidates
    "SDL_ENABLE_SCREEN_KEYBOARD": "0",  # or a Steam Deck opens its keyboard over ours
    "SDL_RENDER_VSYNC": "1",
}
_TITLE_BARS = ("/usr/lib*/libdecor/plugins-1/*.so", "/usr/lib/*-linux-*/libdecor/plugins-1/*.so")


class NoDisplay(RuntimeError):
    """There is no screen on which to show the game."""


def open_window(
    size: tuple[int, int] | None, centre: tuple[int, int] | None = None
) -> pygame.Window:
    """Open a window of the size and at the place given, as far as the screens allow.

    Raises NoDisplay.
    """
    os.environ.update({name: os.environ.get(name, value) for name, value in _HINTS.items()})
    try:
        _connect()
        return _open(size, centre)
    except pygame.error as error:
        raise NoDisplay(
            Message("HexAgony cannot open a window on this display: {cause}.", cause=error)
        ) from error


def _connect() -> None:
    """Connect to the display. Wayland comes first, as X11 has fewer pixels on a scaled screen."""
    is_chosen = bool(os.environ.get("SDL_VIDEODRIVER"))
    # GNOME draws no title bar on Wayland. SDL draws its own, but only with a plugin of libdecor.
    if not is_chosen and "WAYLAND_DISPLAY" in os.environ and any(map(glob, _TITLE_BARS)):
        os.environ["SDL_VIDEODRIVER"] = "wayland"
        with suppress(pygame.error):
            pygame.display.init()
            if not sdl.has_opengl():  # without which SDL would crash there
                pygame.display.quit()
        del os.environ["SDL_VIDEODRIVER"]
    pygame.display.init()
    # With no display, SDL falls back on a driver that shows nothing, and says nothing.
    if pygame.display.get_driver() in _UNSEEN_DRIVERS and not is_chosen:
        raise NoDisplay(Message("HexAgony needs a display to open its window, and found none."))


def _open(size: tuple[int, int] | None, centre: tuple[int, int] | None) -> pygame.Window:
    place = _first_place(size, centre)
    window = pygame.Window(
        "HexAgony", place.size, place.topleft, resizable=True, allow_high_dpi=True, hidden=True
    )
    window.get_surface()  # while it is hidden, as SDL makes the window anew to use OpenGL
    pygame.font.init()
    with suppress(pygame.error, OSError):
        window.set_icon(pygame.image.load(ASSETS / "icon-small.png"))
    window.show()
    _keep_on_desktop(window, place)
    return window


def languages_of_macos() -> list[str]:
    """Return the user's languages on macOS, which sets no LANG for an app, and elsewhere none."""
    if sys.platform == "darwin" and "LANGUAGE" not in os.environ:
        return [locale["language"] for locale in pygame.system.get_pref_locales()]
    return []


def close_window() -> None:
    finish_painting()
    stop_sounds()
    controller.quit()  # pygame.quit forgets the pads, which are then left pointing at freed memory
    pygame.quit()


def _first_place(size: tuple[int, int] | None, centre: tuple[int, int] | None) -> pygame.Rect:
    """Return the place for a new window: where it was, or else the middle of the main screen."""
    desktops = sdl.usable_desktops()
    if not (centre and any(desktop.collidepoint(centre) for desktop in desktops)):
        centre = desktops[0].center
    desktop = next(desktop for desktop in desktops if desktop.collidepoint(centre))
    across, down = desktop.size
    size = size or (round(min(across * 0.9, down * 1.36)), round(down * 0.85))
    return pygame.Rect((0, 0), _fitted(size, desktop)).move_to(center=centre).clamp(desktop)


def _keep_on_desktop(window: pygame.Window, place: pygame.Rect) -> None:
    """Fit the window on the desktop with its frame, whose size is known only once it is open."""
    room = sdl.room_for(window)
    window.minimum_size = _fitted(LEAST_WINDOW, room)
    place = place.move_to(size=_fitted(place.size, room)).clamp(room)
    with suppress(pygame.error):  # Wayland lets no window place itself
        window.size, window.position = place.size, place.topleft


def _fitted(size: tuple[int, int], room: pygame.Rect) -> tuple[int, int]:
    """Return the size, raised to the least that the game needs, and then cut to fit the room."""
    width, height = map(min, map(max, size, LEAST_WINDOW), room.size)
    return width, height
