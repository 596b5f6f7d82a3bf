"""A name, typed or picked letter by letter."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from ...rules import plain_text
from ..audio import Sound
from ..input.intents import Action, Intent, Typed
from ..input.labels import Control, Prompt
from ..names import LONGEST_NAME
from ..paint import theme
from ..paint.canvas import Canvas
from ..scene import Scene
from ..widgets import Button, Rows, side_by_side
from ..window import pasted_text

if TYPE_CHECKING:
    from ..app import App

_LETTERS = ("ABCDEFGHI", "JKLMNOPQR", "STUVWXYZ-")
_DONE = "Done"


class NameEntry(Scene):
    overlay = True

    def __init__(self, app: App, name: str, on_done: Callable[[str], None]) -> None:
        super().__init__(app)
        self.name = name[:LONGEST_NAME]
        self._on_done = on_done
        self.form.focus = _DONE

    @property
    def _box(self) -> FRect:
        return FRect(0, 0, 700, 470).move_to(center=self.area.center)

    def enter(self) -> None:
        self.app.controls.set_typing(True)

    def leave(self) -> None:
        self.app.controls.set_typing(False)

    def widgets(self) -> Rows:
        line = FRect(self._box.left + 30, self._box.top + 176, self._box.width - 60, 54)
        rows = [
            [
                Button(letter, place, partial(self._pick, letter), cue=Sound.TURN)
                for letter, place in zip(
                    letters, side_by_side(line.move(0, 64 * n), 9, 10), strict=True
                )
            ]
            for n, letters in enumerate(_LETTERS)
        ]
        cancel, space, erase, done = side_by_side(line.move(0, 210), 4, 10)
        last = [
            Button("Cancel", cancel, self.back, cue=Sound.BACK),
            Button("Space", space, partial(self._type, " "), cue=Sound.TURN),
            Button("Erase", erase, self._erase, cue=Sound.TURN),
            Button(_DONE, done, self._done, primary=True),
        ]
        return [*rows, last]

    def prompts(self) -> Sequence[Prompt]:
        return [*super().prompts(), Prompt(Control.ERASE, "Erase")]

    def handle(self, intent: Intent) -> None:
        match intent:
            case Typed(text):
                self._type(text)
                self.form.focus = _DONE
            case Action.PASTE:
                self._type(pasted_text()[:200])
            case Action.ERASE | Action.OTHER_TILE:
                self._erase()
            case Action.PAUSE:
                self._done()
            case _:
                super().handle(intent)

    def draw(self, canvas: Canvas) -> None:
        box = self._box
        canvas.panel(box)
        canvas.text(
            "Type a name, or pick its letters", (box.left + 30, box.top + 44), theme.HEADING
        )
        count, corner = f"{len(self.name)} of {LONGEST_NAME}", (box.right - 30, box.top + 46)
        canvas.text(count, corner, theme.SMALL, theme.MUTED, "right")
        field = FRect(box.left + 30, box.top + 84, box.width - 60, 68)
        canvas.panel(field, theme.NIGHT, radius=12)
        at = (field.left + 20, field.centery)
        text = canvas.text(self.name, at, theme.TITLE, width=field.width - 50)
        canvas.fill(FRect(text.right + 3, field.top + 14, 3, 40), theme.GOLD)

    def _pick(self, letter: str) -> None:
        self._type(letter if self.name[-1:] in ("", " ", "-") else letter.lower())

    def _type(self, text: str) -> None:
        self.name = (self.name + plain_text(text)).lstrip()[:LONGEST_NAME]

    def _erase(self) -> None:
        self.name = self.name[:-1]

    def _done(self) -> None:
        self._on_done(self.name)
        self.back()
