"""The two-finger pinch on a touch screen, which zooms and moves the table."""

from __future__ import annotations

from collections.abc import Iterator

import pygame
from pygame import Event, Vector2

from .intents import Pinch


class Fingers:
    """A tracker of the fingers on the screen, which turns the movement of two into a `Pinch`."""

    def __init__(self) -> None:
        self._down: dict[int, Vector2] = {}

    @property
    def are_several(self) -> bool:
        return len(self._down) > 1

    def translate(self, event: Event, window: Vector2) -> Iterator[Pinch]:
        """Yield a `Pinch` if an event moves one of two fingers that are down.

        `window` is the window's size, as SDL gives a finger's position in fractions of that.
        """
        if event.type == pygame.MOUSEBUTTONDOWN and event.dict.get("touch"):
            self._down.clear()  # a new first finger, so any lifting that went unreported is mended
        elif event.type == pygame.FINGERUP:
            self._down.pop(event.finger_id, None)
        elif event.type in (pygame.FINGERDOWN, pygame.FINGERMOTION):
            old = [*self._down.values()][:2]
            self._down[event.finger_id] = Vector2(event.x * window.x, event.y * window.y)
            new = [*self._down.values()][:2]
            if old[1:] and old != new:
                factor = max(new[0].distance_to(new[1]), 1) / max(old[0].distance_to(old[1]), 1)
                middle = new[0].lerp(new[1], 0.5)
                yield Pinch(middle, middle - old[0].lerp(old[1], 0.5), factor)
