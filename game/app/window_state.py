"""Follows the window's size, place and focus, and keeps the first two for the next launch."""

from __future__ import annotations

from contextlib import suppress

import pygame
from pygame import Event, Rect

from ..storage import SettingsFile
from ..ui import sdl

_CHANGES = (
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWMOVED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWRESTORED,
)
_OUT_OF_SIGHT = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_IN_SIGHT = (
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWSHOWN,
    pygame.WINDOWFOCUSGAINED,
)
_SETTLING = 0.4  # seconds; a desktop tells of a new size and of its reason in either order
_PAD_KEEPS_AWAKE = 300


class WindowState:
    def __init__(self, window: pygame.Window, settings: SettingsFile) -> None:
        self._window = window
        self._settings = settings
        self._full_screen = False
        self._changed_at: float | None = None
        self.minimised = False
        self._has_focus = True
        self._maximise_again()

    @property
    def is_in_background(self) -> bool:
        return self.minimised or not self._has_focus

    def handle(self, event: Event, now: float) -> None:
        if event.type in (*_OUT_OF_SIGHT, *_IN_SIGHT):
            self.minimised = event.type in _OUT_OF_SIGHT
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self._has_focus = event.type == pygame.WINDOWFOCUSGAINED
        if event.type in _CHANGES:
            self._changed_at = now

    def update(self, now: float, pad_used_at: float) -> None:
        if self._settings.current.full_screen != self._full_screen:
            self.remember()
            self._full_screen = not self._full_screen
            with suppress(pygame.error):
                if self._full_screen:
                    self._window.set_fullscreen(desktop=True)
                else:
                    self._window.set_windowed()
                    self._maximise_again()
        if self._changed_at is not None and now > self._changed_at + _SETTLING:
            self.remember()
        # The desktop does not count a pad's buttons as a sign of life.
        may_sleep = self.minimised or now > pad_used_at + _PAD_KEEPS_AWAKE
        if may_sleep != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(may_sleep)

    def remember(self) -> None:
        """Store the window's size and place in the settings, if they have changed.

        While the window fills its screen, its ordinary size is what is kept.
        """
        has_changed, self._changed_at = self._changed_at is not None, None
        if not has_changed or self.minimised:
            return
        window, kept, change = self._window, self._settings.current, self._settings.change
        if not self._full_screen:
            change(maximised=sdl.is_maximised(window))
        if not (self._full_screen or self._settings.current.maximised):
            change(window_size=window.size, window_centre=Rect(window.position, window.size).center)
            return
        desktop = sdl.desktop_of(window)
        if not (kept.window_centre and desktop.collidepoint(kept.window_centre)):
            change(window_centre=desktop.center)  # it has gone to another screen

    def _maximise_again(self) -> None:
        if self._settings.current.maximised:
            self._window.maximize()
