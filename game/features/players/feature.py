"""The menu entry for the Progress screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play import Game
from ...text import Message
from ...ui.entries import Menu
from ...ui.feature import Feature, MenuEntry

if TYPE_CHECKING:
    from ...ui.scene import Context


def _progress(context: Context) -> None:
    from .scenes.progress import ProgressScene

    context.stack.push(ProgressScene(context))


class PlayersFeature(Feature[Game]):
    entries = (MenuEntry("progress", Message("Progress"), _progress, (Menu.MORE,)),)


FEATURE = PlayersFeature()
