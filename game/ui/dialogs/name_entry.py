"""The dialog in which a player enters a name."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from pygame import FRect

from ...progress import tidy_name
from ...rules import plain_text
from ...text import Message, tr, translated
from ..audio import Sound
from ..clipboard import pasted_text
from ..input.intents import Action, Composing, Intent, Listening, Typed
from ..input.labels import Prompt
from ..layout import columns, grid, rows
from ..names import LONGEST_NAME
from ..paint import theme
from ..paint.canvas import Canvas
from ..scene import Context, Dialog
from ..widgets import Button, Widget

# Translators: The keys from which a name is picked. Add your language's letters, up to 36 in all.
_LETTERS = Message("ABCDEFGHIJKLMNOPQRSTUVWXYZ-")


class NameEntryScene(Dialog):
    """A dialog for entering a name, by typing or by picking letters on the screen."""

    size = (780, 470)
    listening = Listening.TEXT

    def __init__(self, context: Context, name: str, on_done: Callable[[str], None]) -> None:
        super().__init__(context)
        self.name = name[:LONGEST_NAME]
        self._on_done = on_done
        self._composing = ""
        self.form.focus = "done"

    @property
    def _parts(self) -> list[FRect]:
        """The rectangles of the heading, the name, the letters and the buttons."""
        return rows(self.box.inflate(-60, -60), (30, 68, 182, 54), gap=24)

    @property
    def text_field(self) -> FRect:
        return self._parts[1]

    def widgets(self) -> Sequence[Widget]:
        *_, keys, foot = self._parts
        key = partial(Button, cue=Sound.TURN, repeats=True)
        alphabet = translated(_LETTERS)
        letters = zip(alphabet, grid(keys, ceil(len(alphabet) / 3), 3, gap=6), strict=False)
        cancel, space, erase, done = columns(foot, 4, gap=10)
        return [
            *(key(f"letter_{each}", at, each, partial(self._pick, each)) for each, at in letters),
            Button("cancel", cancel, tr("Cancel"), self.back, cue=Sound.BACK),
            key("space", space, tr("Space"), partial(self._type, " ")),
            key("erase", erase, tr("Erase"), self._erase),
            Button("done", done, tr("Done"), self._done, primary=True),
        ]

    def prompts(self) -> Sequence[Prompt]:
        return [*super().prompts(), Prompt(Action.ERASE, tr("Erase"))]

    def handle(self, intent: Intent) -> None:
        match intent:
            case Typed(text):
                self._type(text)
                self._composing, self.form.focus = "", "done"
            case Composing(text):
                self._composing = plain_text(text)
            case Action.PASTE:
                self._type(pasted_text()[:200])
            case Action.ERASE | Action.OTHER_TILE:
                self._erase()
            case Action.PAUSE:
                self._done()
            case _:
                super().handle(intent)

    def draw(self, canvas: Canvas) -> None:
        heading, field, *_ = self._parts
        canvas.card(self.box)
        canvas.text(tr("Type a name, or pick its letters"), heading.midleft, theme.HEADING)
        count = tr("{number} of {total}", number=len(self.name), total=LONGEST_NAME)
        canvas.text(count, heading.midright, theme.SMALL, theme.MUTED, "right")
        canvas.panel(field, theme.NIGHT, radius=12)
        at = (field.left + 20, field.centery)
        text = canvas.text(self.name, at, theme.TYPED, width=field.width - 50)
        if self._composing:
            room = max(field.right - 30 - text.right, 40)
            text = canvas.text(self._composing, text.midright, theme.TYPED, theme.GOLD, width=room)
            canvas.fill(FRect(text.left, field.bottom - 12, text.width, 2), theme.GOLD)
        canvas.fill(FRect(text.right + 3, field.top + 14, 3, 40), theme.GOLD)

    def _pick(self, letter: str) -> None:
        """Add a letter from the on-screen keys, as a capital only if it starts a word."""
        self._type(letter if self.name[-1:] in ("", " ", "-") else letter.lower())

    def _type(self, text: str) -> None:
        self.name = (self.name + plain_text(text)).lstrip()[:LONGEST_NAME]

    def _erase(self) -> None:
        self.name = self.name[:-1]

    def _done(self) -> None:
        self.back()
        if name := tidy_name(self.name):
            self._on_done(name)
