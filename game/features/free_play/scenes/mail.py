"""Opens the game for a pasted record or a file, or tells the player why it cannot."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from ....rules import RecordError, read_record
from ....text import tr, translated
from ....ui.clipboard import pasted_text
from ....ui.scene import Context
from .. import mail
from ..mode import FreePlay


def paste(context: Context) -> None:
    """Go to the game whose record is on the clipboard."""
    if text := pasted_text():
        _receive(context, lambda free_play: mail.paste(free_play, read_record(text)))
    else:
        context.toasts.answer(tr("There is no text on the clipboard."))


def open_file(context: Context, path: Path) -> None:
    """Go to the game whose record is in a file."""
    _receive(context, lambda free_play: mail.open_file(free_play, path))


def _receive(context: Context, arrive: Callable[[FreePlay], mail.Arrival]) -> None:
    """Go to the game that `arrive` returns and show its news, or show why the record is bad."""
    try:
        game, news = arrive(context.profile.get(FreePlay))
    except RecordError as error:
        context.toasts.answer(translated(error))
        return
    context.play(game)
    if news:
        context.toasts.answer(translated(news))
