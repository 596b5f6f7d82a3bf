"""Full screen, maximised, minimised or a plain size: what the window is, and is to be next time."""

from __future__ import annotations

from contextlib import suppress

import pygame
from pygame import Event

from ...storage import SettingsFile
from .. import sdl

_CHANGES = (pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED)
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
        self.has_focus = True
        self._maximise_again()

    def handle(self, event: Event, now: float) -> None:
        if event.type in (*_OUT_OF_SIGHT, *_IN_SIGHT):
            self.minimised = event.type in _OUT_OF_SIGHT
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self.has_focus = event.type == pygame.WINDOWFOCUSGAINED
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
        """Keep any change. A maximised window keeps the size to which it goes back."""
        has_changed, self._changed_at = self._changed_at is not None, None
        if not has_changed or self._full_screen or self.minimised:
            return
        if sdl.is_maximised(self._window):
            self._settings.change(maximised=True)
        else:
            self._settings.change(maximised=False, window_size=self._window.size)

    def _maximise_again(self) -> None:
        if self._settings.current.maximised:
            self._window.maximize()
