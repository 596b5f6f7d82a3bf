"""The window itself."""

import os
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from ...system.resources import ASSETS
from ...text import Message

LEAST_WINDOW = (960, 600)
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_X11_WMCLASS": "hexagony",
    "SDL_VIDEO_WAYLAND_WMCLASS": "hexagony",
    "SDL_APP_NAME": "HexAgony",
}


class NoDisplay(RuntimeError):
    """There is no screen on which to show the game."""


def open_window(size: tuple[int, int] | None) -> pygame.Window:
    """A window of the size remembered, as far as the desktop allows. Raises NoDisplay."""
    os.environ.update(_HINTS)
    try:
        pygame.display.init()
        # With no display, SDL falls back on a driver that shows nothing, and says nothing.
        if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay(Message("HexAgony needs a display to open its window, and found none."))
        window = pygame.Window("HexAgony", _fitted(size), resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        raise NoDisplay(
            Message("HexAgony cannot open a window on this display: {cause}.", cause=error)
        ) from error
    pygame.font.init()
    window.minimum_size = LEAST_WINDOW
    with suppress(pygame.error, OSError):
        window.set_icon(
            pygame.transform.smoothscale(pygame.image.load(ASSETS / "icon.png"), (128, 128))
        )
    return window


def close_window() -> None:
    controller.quit()  # pygame.quit forgets the pads, which are then left pointing at freed memory
    pygame.quit()


def _fitted(size: tuple[int, int] | None) -> tuple[int, int]:
    across, down = pygame.display.get_desktop_sizes()[0]
    width, height = size or (round(min(across * 0.9, down * 1.28)), round(down * 0.8))
    return max(min(width, across), LEAST_WINDOW[0]), max(min(height, down), LEAST_WINDOW[1])
