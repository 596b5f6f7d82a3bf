"""The menu entries for Rules, Controls, Settings and Quit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play import Game
from ...text import Message
from ...ui.entries import Menu
from ...ui.feature import Feature, MenuEntry

if TYPE_CHECKING:
    from ...ui.scene import Context


def _rules(context: Context) -> None:
    from .scenes.rules import RulesScene

    context.stack.push(RulesScene(context))


def _controls(context: Context) -> None:
    from .scenes.controls import ControlsScene

    context.stack.push(ControlsScene(context))


def _settings(context: Context) -> None:
    from .scenes.settings import SettingsScene

    context.stack.push(SettingsScene(context))


class HomeFeature(Feature[Game]):
    entries = (
        MenuEntry("rules", Message("Rules"), _rules, (Menu.MORE, Menu.PAUSE)),
        MenuEntry("controls", Message("Controls"), _controls, (Menu.PAUSE,)),
        MenuEntry("settings", Message("Settings"), _settings, (Menu.MORE, Menu.PAUSE)),
        MenuEntry("quit", Message("Quit"), lambda context: context.quit(), (Menu.MORE,)),
    )


FEATURE = HomeFeature()
