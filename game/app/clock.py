"""Time, and waiting for events. The loop is handed a clock, so that a test can hand it its own."""

import math
import time
from typing import Protocol

import pygame
from pygame import Event

from ..ui import sdl

FRAME = 1 / 60
"""The seconds in a frame, after a sleep or where the rate of the screen is not known."""
JOB_DONE = pygame.USEREVENT
STORE_CHANGED = pygame.USEREVENT + 1
_MOST_FRAMES = 150  # a second; a faster screen gets a frame for every second or third refresh
_DOZE, _DEEP_DOZE = 0.16, 1.0  # how often an idle loop looks at its timers; a blink lasts one doze
_PAUSE, _LONG_QUIET = 2, 30
"""The seconds without input after which an idle loop reads pads, and then timers, less often."""


class Clock(Protocol):
    """What the loop asks for the time, and waits on for events."""

    waits_for_pictures: bool
    """Whether a frame waits for the pictures that other threads are making."""

    def now(self) -> float: ...

    def next_events(self, idle: bool, refresh_rate: int = 0) -> list[Event]:
        """Wait for the next frame or, when idle, for an event. Return the events that came."""


class WallClock:
    """The real clock, which paces frames to the screen and sleeps while nothing happens."""

    def __init__(self) -> None:
        self.waits_for_pictures = False
        self._frame_due = 0.0
        self._last_event = self.now()

    def now(self) -> float:
        return time.perf_counter()

    def next_events(self, idle: bool, refresh_rate: int = 0) -> list[Event]:
        time.sleep(max(self._frame_due - self.now(), 0))
        quiet = self.now() - self._last_event
        doze = _DEEP_DOZE if quiet > _LONG_QUIET else _DOZE
        events, give_up = sdl.take_events(), self.now() + doze
        while idle and not events and self.now() < give_up:
            if pygame.joystick.get_count():  # SDL would then poll too, and far more often
                time.sleep(2 * FRAME if quiet > _PAUSE else FRAME)
            else:
                sdl.await_event(give_up - self.now())
            events = sdl.take_events()
        if any(event.type not in (JOB_DONE, STORE_CHANGED) for event in events):
            self._last_event = self.now()
        # A late frame leaves half a frame to wait, which a flip with vsync will have used up.
        frame = frame_time(refresh_rate)
        self._frame_due = max(self._frame_due + frame, self.now() + frame / 2)
        return events


def frame_time(refresh_rate: int) -> float:
    """Return the seconds from one frame to the next, on a screen of this rate."""
    if not refresh_rate:
        return FRAME
    # SDL gives a whole number. Erring on the quick side leaves the rest of the wait to vsync.
    return math.ceil(refresh_rate / _MOST_FRAMES) / (refresh_rate + 0.5)


def wake(why: int) -> None:
    """Wake the loop with an event of this type. Any thread may call it."""
    sdl.post(why)
