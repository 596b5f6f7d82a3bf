"""A filter for accidental presses: double clicks, and presses made before a scene was seen."""

from __future__ import annotations

import math
from collections.abc import Hashable

from pygame import Vector2

from .intents import Action, ButtonPress, Drag, Echo, Grab, Intent, KeyPress, Point, Release
from .mouse import SLACK

GAP = 0.65
"""The longest time, in seconds, between two presses that count as a double press."""
_PATIENCE = 1.5  # whoever goes on pressing for so long means it
_SINGLE = (Action.CONFIRM, Action.BACK, Action.PAUSE, Action.PASTE)


class PressGuard:
    """A filter that drops repeated presses, and presses on a question that has only just opened.

    Quick presses of one control are a burst, of which only the first counts. The second is dropped,
    so that a double click is a click. Later ones become an `Echo`, which can only hurry an
    animation. Any other input ends the burst.
    """

    def __init__(self) -> None:
        self.hidden_at = -math.inf
        """The last time at which the player could not see the current scene."""
        self.pointer: Vector2 | None = None
        """The last position of the mouse or of a finger."""
        self._reading_time = 0.0
        self._control: Hashable = None
        self._at: Vector2 | None = None
        self._anywhere = self._is_held_back = False
        self._presses = 0
        self._last = self._spent_until = -math.inf

    def show_scene(self, now: float, reading_time: float) -> None:
        """Note that a new scene is showing, and block presses for `reading_time` seconds."""
        self.hidden_at, self._spent_until, self._reading_time = now, now + _PATIENCE, reading_time

    def expect_another(self, after: float = 0) -> None:
        """Let the next press through even if it is quick, from `after` seconds after the last."""
        self._spent_until = self._last + after

    def lose_place(self) -> None:
        """Count the next quick click as a double click wherever it lands, as the window moved."""
        self._anywhere = True

    def is_reading(self, now: float) -> bool:
        """Return whether the scene opened so recently that presses are still blocked."""
        return now < self.hidden_at + self._reading_time

    def sift(self, intent: Intent, control: Hashable, now: float) -> Intent | None:
        """Return the intent if it counts, an `Echo` if it may only hurry, or None to drop it.

        `control` identifies the key or button that gave the intent.
        """
        if isinstance(intent, Point | Drag | Release):
            return self._sift_pointing(intent, now)
        if not (intent in _SINGLE or isinstance(intent, Grab | KeyPress | ButtonPress)):
            self._control = None
            return intent
        is_echo = control == self._control and self._is_in_burst(now)
        self._control, self._last = control, now
        self._presses = self._presses + 1 if is_echo else 1
        self._at = intent.at if isinstance(intent, Grab) else None
        self._is_held_back = is_echo or self.is_reading(now)
        if self.is_reading(now):
            self._control = None  # so that the next press, once it is time, is no echo of this
        elif not is_echo:
            self._spent_until, self._anywhere = now + _PATIENCE, False
            return intent
        return Echo() if self._presses > 2 else None

    def _sift_pointing(self, intent: Point | Drag | Release, now: float) -> Intent | None:
        self.pointer = intent.at
        if self._at is None or (intent.at.distance_to(self._at) > SLACK and not self._anywhere):
            self._control = self._at = None
            return intent
        if isinstance(intent, Point):
            return None if self._control and self._is_in_burst(now) else intent
        self._last = now
        if self._is_held_back:
            return None
        self._spent_until = now + _PATIENCE
        return intent

    def _is_in_burst(self, now: float) -> bool:
        return now - self._last <= GAP and now < self._spent_until
