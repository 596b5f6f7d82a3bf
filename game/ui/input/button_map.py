"""The mapping between gamepad buttons and actions."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress

from ...text import Message
from .bindings import BINDINGS, LOOK, STEER, Reserved
from .intents import Action

_DEFAULTS = {action: bound.pad for action, bound in BINDINGS.items() if isinstance(bound.pad, str)}
MOVABLE = {action: name for action, name in _DEFAULTS.items() if action not in (*STEER, *LOOK)}
# Every pad has A and B, and with them Controls can always be reached and reset.
_PAIRED = (Action.CONFIRM, Action.BACK)


class ButtonMap:
    """The action of each gamepad button, with the player's changes applied.

    Rebinding swaps two buttons, so that no action is ever left without one.
    """

    def __init__(self, chosen: Mapping[Action, str]) -> None:
        self._buttons = dict(_DEFAULTS)
        for action, button in chosen.items():
            with suppress(Reserved):
                self._buttons = _DEFAULTS | self.rebound(action, button)

    def action_of(self, button: str) -> Action | None:
        return next((action for action, name in self._buttons.items() if name == button), None)

    def button_of(self, action: Action) -> str | None:
        default = BINDINGS[action].pad
        return self._buttons.get(default if isinstance(default, Action) else action)

    def rebound(self, action: Action, button: str) -> dict[Action, str]:
        """Return the player's changed buttons as they would be with `button` given to `action`.

        Raises Reserved if that swap is not allowed.
        """
        holder = self.action_of(button)
        if holder is None or not {action, holder} <= MOVABLE.keys():
            raise Reserved(Message("That button cannot be given another job."))
        if (action in _PAIRED) != (holder in _PAIRED):
            raise Reserved(Message("The buttons for Place and Back can only change places."))
        buttons = self._buttons | {holder: self._buttons[action], action: button}
        return {each: name for each, name in buttons.items() if name != _DEFAULTS[each]}
