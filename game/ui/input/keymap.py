"""The mapping between keys and actions."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

import pygame as pg

from ...text import Message
from .bindings import BINDINGS, Key, Reserved
from .intents import Action
from .key_layout import KeyLayout

# With these, Controls can always be reached and reset.
_FIXED = {Key(code) for code in (pg.K_UP, pg.K_DOWN, pg.K_LEFT, pg.K_RIGHT)}
_FIXED |= {Key(pg.K_RETURN), Key(pg.K_ESCAPE)}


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
        self._first: dict[Action, Stroke | Action] = {}
        for action, place in self._chosen.items():
            self._bind(action, Stroke(place))
        for action, binding in BINDINGS.items():
            self._bind_defaults(action, binding.keys)

    def action_of(self, stroke: Stroke) -> Action | None:
        """Return the action that a keystroke gives, if any.

        Shift is ignored unless it gives an action of its own, since some signs are typed with it.
        """
        return self._actions.get(stroke) or self._actions.get(stroke._replace(shift=False))

    def stroke_of(self, action: Action) -> Stroke | None:
        """Return the keystroke that prompts show for an action, if it has any."""
        first = self._first.get(action)
        return self.stroke_of(first) if isinstance(first, Action) else first

    def own_stroke_of(self, action: Action) -> Stroke | None:
        """Return an action's first keystroke that it does not share with another action."""
        return next((stroke for stroke, each in self._actions.items() if each is action), None)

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

    def _bind_defaults(self, action: Action, keys: tuple[Key | Action, ...]) -> None:
        is_replaced = action in self._chosen and isinstance(keys[0], Key) and keys[0] not in _FIXED
        for key in keys:
            if isinstance(key, Action):
                self._first.setdefault(action, key)
            elif places := self.layout.places_of(key):
                for place in () if is_replaced else places:
                    self._bind(action, Stroke(place, key.ctrl, key.shift, key.alt))
                is_replaced = False

    def _bind(self, action: Action, stroke: Stroke) -> None:
        if self._actions.setdefault(stroke, action) is action:
            self._first.setdefault(action, stroke)
