"""The conversion of scrolling by a mouse wheel or a trackpad into whole steps."""

import math

_WHOLE = 0.99
_GESTURE = 0.25  # seconds within which a flick makes one step at most


class Wheel:
    """A scroll counter: a wheel's notch is one step, and a trackpad's amounts are added up."""

    def __init__(self) -> None:
        self._sum = 0.0
        self._stepped_at = self._smooth_at = -math.inf

    def turn(self, amount: float, now: float) -> int:
        """Add an amount of scrolling. Return 1 or -1 if that completes a step, and otherwise 0."""
        if amount % 1:
            self._smooth_at = now
        if now - self._smooth_at < _GESTURE and now - self._stepped_at < _GESTURE:
            return 0
        self._sum = self._sum + amount if self._sum * amount > 0 else amount
        if abs(self._sum) < _WHOLE:
            return 0
        self._sum, self._stepped_at = 0, now
        return 1 if amount > 0 else -1
