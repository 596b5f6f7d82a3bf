"""The mapping between keys and actions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import pygame as pg

from ...text import Message
from .bindings import BINDINGS, Key, Reserved
from .intents import Action
from .key_layout import KeyLayout

# With these, Controls can always be reached and reset.
_FIXED = {Key(code) for code in (pg.K_UP, pg.K_DOWN, pg.K_LEFT, pg.K_RIGHT)}
_FIXED |= {Key(pg.K_RETURN), Key(pg.K_ESCAPE)}
_BORROWS = {Action.PAUSE: Action.BACK}
"""Pause is shown with the key of Back, which pauses too, until the player gives it another."""


class Stroke(NamedTuple):
    """A physical key, given by its scancode, and the modifiers held with it."""

    place: int
    ctrl: bool = False
    shift: bool = False
    alt: bool = False


class Keymap:
    """The action of each key: the defaults on this keyboard layout, with the player's changes.

    A key that the player chose replaces its action's first default key, unless that key is fixed,
    and overrides any other action's default.
    """

    def __init__(self, layout: KeyLayout, chosen: Mapping[Action, int]) -> None:
        self.layout = layout
        self._fixed = {place for key in _FIXED for place in layout.places_of(key)}
        free = layout.marks.keys() - self._fixed
        self._chosen = {action: place for action, place in chosen.items() if place in free}
        self._actions: dict[Stroke, Action] = {}
        for action, place in self._chosen.items():
            self._actions.setdefault(Stroke(place), action)
        for action in BINDINGS:
            for stroke in self._default_strokes(action):
                self._actions.setdefault(stroke, action)

    def action_of(self, stroke: Stroke) -> Action | None:
        """Return the action that a keystroke gives, if any.

        Shift is ignored unless it gives an action of its own, since some signs are typed with it.
        """
        return self._actions.get(stroke) or self._actions.get(stroke._replace(shift=False))

    def stroke_of(self, action: Action) -> Stroke | None:
        """Return the keystroke that prompts show for an action, if it has any."""
        shown = action if action in self._chosen else _BORROWS.get(action, action)
        return next((stroke for stroke, each in self._actions.items() if each is shown), None)

    def is_fixed(self, place: int) -> bool:
        """Return whether a scancode is that of Enter, Esc or an arrow, which cannot be rebound."""
        return place in self._fixed

    def rebound(self, action: Action, place: int) -> dict[Action, int]:
        """Return the player's changed keys as they would be with this key given to `action`.

        An action that loses the key gets the old key of `action`, where it can. Raises Reserved if
        the key is fixed.
        """
        holder, old = self._actions.get(Stroke(place)), self.stroke_of(action)
        chosen = {each: at for each, at in self._chosen.items() if at != place and each != action}
        if self.is_fixed(place):
            if holder is not action:
                raise Reserved(Message("Enter, Esc and the arrows always keep their jobs."))
            return chosen
        is_spare = old and old == Stroke(old.place) and not self.is_fixed(old.place)
        if old and is_spare and holder and self.stroke_of(holder) == Stroke(place):
            chosen[holder] = old.place
        return chosen | {action: place}

    def _default_strokes(self, action: Action) -> Iterator[Stroke]:
        """Yield an action's default keystrokes, except one that the player's choice replaces."""
        keys = [key for key in BINDINGS[action].keys if self.layout.places_of(key)]
        is_replaced = action in self._chosen and action not in _BORROWS
        for key in keys[1:] if is_replaced and _FIXED.isdisjoint(keys[:1]) else keys:
            for place in self.layout.places_of(key):
                yield Stroke(place, key.ctrl, key.shift, key.alt)
