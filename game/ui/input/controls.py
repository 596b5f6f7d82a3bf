"""The keys and buttons in force, and the keeping of the player's choices."""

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
    def __init__(self, settings: SettingsFile) -> None:
        self._settings = settings
        self.listening = Listening.COMMANDS
        self.reload()

    @property
    def typing(self) -> bool:
        return self.listening is Listening.TEXT

    @property
    def keys(self) -> Keymap:
        """While a name is typed, Backspace erases and Enter chooses, whatever was chosen."""
        return self._default_keys if self.typing else self._keys

    @property
    def are_default(self) -> bool:
        return not (self._settings.current.keys or self._settings.current.buttons)

    def reload(self) -> None:
        """Read the keyboard's layout and the choices again."""
        settings, layout = self._settings.current, KeyLayout()
        self._keys = Keymap(layout, _by_action(settings.keys))
        self._default_keys = Keymap(layout, {})
        self.buttons = ButtonMap(_by_action(settings.buttons))

    def bind_key(self, action: Action, place: int) -> None:
        """Raises Reserved."""
        self._change(keys=_by_name(self.keys.rebound(action, place)))

    def bind_button(self, action: Action, button: str) -> None:
        """Raises Reserved."""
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
