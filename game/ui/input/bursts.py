"""Double clicks and quick presses, of which only the first was meant."""

from __future__ import annotations

from collections.abc import Hashable

from pygame import Vector2

from .intents import Action, ButtonPress, Drag, Echo, Grab, Intent, KeyPress, Point, Release
from .mouse import SLACK

GAP = 0.65
"""Presses no further apart than this, in seconds, are one burst."""
_PATIENCE = 1.5  # whoever goes on pressing for so long means it
_SINGLE = (Action.CONFIRM, Action.BACK, Action.PAUSE, Action.PASTE)


class Bursts:
    """Once a burst is spent, its other presses choose nothing. Any other input ends it.

    The second press is dropped, so that a double click is a click. Later ones may hurry things.
    """

    def __init__(self) -> None:
        self._control: Hashable = None
        self._at: Vector2 | None = None
        self._anywhere = False
        self._presses = 0
        self._last = 0.0
        self._spent_at: float | None = None

    def spend(self, now: float) -> None:
        """Another press would now do something else than the last one did."""
        self._spent_at = now

    def lose_place(self) -> None:
        """The window has moved under the pointer, so a second click may seem to be elsewhere."""
        self._anywhere = True

    def sift(self, intent: Intent, control: Hashable, now: float) -> Intent | None:
        """The intent, or what is left of it."""
        if isinstance(intent, Point | Drag | Release):
            return self._sift_pointing(intent, now)
        if not (intent in _SINGLE or isinstance(intent, Grab | KeyPress | ButtonPress)):
            self._control = None
            return intent
        goes_on = control == self._control and now - self._last <= GAP
        is_echo = goes_on and self._is_spent(now)
        self._control, self._last = control, now
        self._presses = self._presses + 1 if goes_on else 1
        self._at = intent.at if isinstance(intent, Grab) else None
        if not is_echo:
            self._spent_at, self._anywhere = None, False
            return intent
        return Echo() if self._presses > 2 else None

    def _sift_pointing(self, intent: Point | Drag | Release, now: float) -> Intent | None:
        if self._at is None or (intent.at.distance_to(self._at) > SLACK and not self._anywhere):
            self._control = self._at = None
            return intent
        is_echo = self._presses > 1 or isinstance(intent, Point)
        is_echo &= self._control is not None and self._is_spent(now) and now - self._last <= GAP
        if isinstance(intent, Release):
            self._last = now
        return None if is_echo else intent

    def _is_spent(self, now: float) -> bool:
        return self._spent_at is not None and now - self._spent_at < _PATIENCE
