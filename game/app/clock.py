"""Time, and waiting for events. The loop is handed a clock, so that a test can hand it its own."""

import time
from contextlib import suppress
from typing import Protocol

import pygame
from pygame import Event

from ..ui import sdl

FRAME = 1 / 60
JOB_DONE = pygame.USEREVENT
STORE_CHANGED = pygame.USEREVENT + 1
_DOZE, _DEEP_DOZE = 0.25, 1.0  # how often an idle loop looks at its timers
_LONG_QUIET = 30  # seconds without any input, after which the first may wait a frame or two


class Clock(Protocol):
    waits_for_pictures: bool
    """Whether a frame waits for those that other threads are making."""

    def now(self) -> float: ...

    def next_events(self, idle: bool) -> list[Event]:
        """Wait for the next frame or, when idle, for something to happen."""


class WallClock:
    def __init__(self) -> None:
        self.waits_for_pictures = False
        self._frame_due = 0.0
        self._last_event = self.now()

    def now(self) -> float:
        return time.perf_counter()

    def next_events(self, idle: bool) -> list[Event]:
        time.sleep(max(self._frame_due - self.now(), 0))
        is_deserted = self.now() > self._last_event + _LONG_QUIET
        events, give_up = pygame.event.get(), self.now() + (_DEEP_DOZE if is_deserted else _DOZE)
        while idle and not events and self.now() < give_up:
            if pygame.joystick.get_count():  # SDL would then poll too, and far more often
                time.sleep(2 * FRAME if is_deserted else FRAME / 3)
            else:
                sdl.await_event(give_up - self.now())
            events = pygame.event.get()
        if any(event.type not in (JOB_DONE, STORE_CHANGED) for event in events):
            self._last_event = self.now()
        on_time = self.now() < self._frame_due + FRAME / 2
        self._frame_due = (self._frame_due if on_time else self.now()) + FRAME
        return events


def wake(why: int) -> None:
    """Rouse an idle loop, from any thread."""
    with suppress(pygame.error):
        pygame.event.post(Event(why))
