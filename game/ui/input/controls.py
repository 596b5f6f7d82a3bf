"""The current key and button bindings, which are kept in the settings."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeVar

from ...storage import SettingsFile
from .button_map import ButtonMap
from .intents import Action, Listening
from .key_layout import KeyLayout
from .keymap import Keymap

Choice = TypeVar("Choice")


class Controls:
    """The current key and button bindings, and the means to change and save them."""

    def __init__(self, settings: SettingsFile) -> None:
        self._settings = settings
        self.listening = Listening.COMMANDS
        self.reload()

    @property
    def typing(self) -> bool:
        return self.listening is Listening.TEXT

    @property
    def keys(self) -> Keymap:
        """The keymap in use.

        While text is typed it is the default one, so that Backspace and Enter work as usual.
        """
        return self._default_keys if self.typing else self._keys

    @property
    def are_default(self) -> bool:
        return not (self._settings.current.keys or self._settings.current.buttons)

    def reload(self) -> None:
        """Rebuild the bindings from the keyboard's layout and the settings."""
        settings, layout = self._settings.current, KeyLayout()
        self._keys = Keymap(layout, _by_action(settings.keys))
        self._default_keys = Keymap(layout, {})
        self.buttons = ButtonMap(_by_action(settings.buttons))

    def bind_key(self, action: Action, place: int) -> None:
        """Bind the key with this scancode to an action, and save that.

        Raises Reserved if the key cannot be rebound.
        """
        self._change(keys=_by_name(self.keys.rebound(action, place)))

    def bind_button(self, action: Action, button: str) -> None:
        """Bind a gamepad button to an action, and save that.

        Raises Reserved if the button cannot be rebound.
        """
        self._change(buttons=_by_name(self.buttons.rebound(action, button)))

    def reset(self) -> None:
        self._change(keys={}, buttons={})

    def _change(self, **choices: object) -> None:
        self._settings.change(**choices)
        self.reload()


def _by_action(choices: Mapping[str, Choice]) -> dict[Action, Choice]:
    names = {action.name.lower(): action for action in Action}
    return {names[name]: choice for name, choice in choices.items() if name in names}


def _by_name(choices: Mapping[Action, Choice]) -> dict[str, Choice]:
    return {action.name.lower(): choice for action, choice in choices.items()}
