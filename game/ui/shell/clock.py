"""Time, and waiting for events. The loop is handed a clock, so that a test can hand it its own."""

import time
from contextlib import suppress
from typing import Protocol

import pygame
from pygame import Event

FRAME = 1 / 60
JOB_DONE = pygame.USEREVENT
STORE_CHANGED = pygame.USEREVENT + 1
_DOZE = 0.25  # how often an idle loop looks at its timers


class Clock(Protocol):
    def now(self) -> float: ...

    def next_events(self, idle: bool) -> list[Event]:
        """Wait for the next frame or, when idle, for something to happen."""


class WallClock:
    def __init__(self) -> None:
        self._frame_due = 0.0

    def now(self) -> float:
        return time.perf_counter()

    def next_events(self, idle: bool) -> list[Event]:
        time.sleep(max(self._frame_due - self.now(), 0))
        events, give_up = pygame.event.get(), self.now() + _DOZE
        # pygame.event.wait polls a thousand times a second, which costs more than this.
        while idle and not events and self.now() < give_up:
            time.sleep(FRAME / 3)
            events = pygame.event.get()
        on_time = self.now() < self._frame_due + FRAME / 2
        self._frame_due = (self._frame_due if on_time else self.now()) + FRAME
        return events


def wake(why: int) -> None:
    """Rouse an idle loop, from any thread."""
    with suppress(pygame.error):
        pygame.event.post(Event(why))
