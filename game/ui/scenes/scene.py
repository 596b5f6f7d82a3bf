"""What every scene is."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import ClassVar, NamedTuple

from pygame import FRect

from ...play import Game
from ...text import tr
from ..audio import Sound
from ..feedback import Feedback
from ..figures import Figure
from ..input.bindings import LEFT_RIGHT, STEER, TURN, UP_DOWN
from ..input.intents import Action, Intent, Listening
from ..input.labels import BUTTONS, MOUSE, Control, Prompt
from ..layout import Page, columns
from ..paint import theme
from ..paint.backdrop import STAGE
from ..paint.canvas import Canvas
from ..widgets import Button, Form, Widget
from .navigator import Navigator

_BACK_WIDTH = 170


class Music(NamedTuple):
    piece: str
    close: bool = False
    """Whether the layer for a close finish joins in."""


class Scene:
    """A screenful of the game. By default it is a form that Back leaves."""

    overlay: ClassVar[bool] = False
    """Whether the scene below shows through, dimmed."""
    listening: ClassVar[Listening] = Listening.COMMANDS

    def __init__(self, go: Navigator, feedback: Feedback) -> None:
        self.go = go
        self.feedback = feedback
        self.form = Form(feedback)
        self.area = FRect()
        """The window, less the strip of prompts."""
        self.page = Page.within(self.area)
        self.place: Path = STAGE
        """The drawing behind it."""
        self.figures: Sequence[Figure] = ()
        """Those of its own, which are kept alive for it."""

    @property
    def music(self) -> Music | None:
        """None leaves it to the scene below."""
        return None

    @property
    def moving(self) -> bool:
        """Whether the next frame would differ from the last. If not, the loop sleeps."""
        return False

    @property
    def toast_line(self) -> float:
        """How far down a toast may reach."""
        return self.area.bottom - 96

    @property
    def text_field(self) -> FRect | None:
        """Where text is typed, beside which an input method shows its candidates."""
        return None

    def continues(self, other: Scene) -> bool:
        """Whether the two are so alike that a wipe between them would only be in the way."""
        return False

    def enter(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def leave(self) -> None:
        """The scene is covered or gone."""

    def refresh(self) -> None:
        """The list of saved games may have changed."""

    def layout(self, area: FRect, pixel: float) -> None:
        """On entering, and when the window's size changes. A pixel's size is in layout units."""
        self.area, self.page = area, Page.within(area)

    def widgets(self) -> Sequence[Widget]:
        return []

    def prompts(self) -> Sequence[Prompt]:
        focused = self.form.focused
        back = Prompt(Action.BACK, tr("Back"))
        if self.form.steers_value:
            return [Prompt(UP_DOWN, tr("Next option")), *adjust_prompts(tr("Change")), back]
        if focused and focused.adjustable:
            return [Prompt(STEER, tr("Move")), *adjust_prompts(tr("Change"), TURN), back]
        return [Prompt(STEER, tr("Move")), Prompt(Action.CONFIRM, tr("Choose")), back]

    def spare_prompts(self) -> tuple[FRect, Sequence[Prompt]]:
        """For keys and pads, any that stand in place of the pointer's buttons, and where."""
        return self.area, []

    def handle(self, intent: Intent) -> None:
        if not self.form.handle(intent) and intent is Action.BACK:
            self.press(self.back, Sound.BACK)

    def press(self, action: Callable[[], object], sound: Sound = Sound.SELECT) -> None:
        """Do by a key what a button does."""
        self.feedback.play(sound)
        action()

    def use_clipboard(self, intent: Intent, game: Game | None = None) -> bool:
        """Paste a record, or copy the game's, and say whether that is what the intent was."""
        if intent is Action.PASTE:
            self.go.paste()
        elif intent is Action.COPY and game:
            self.go.copy(game)
        return intent in (Action.PASTE, Action.COPY)

    def back(self) -> None:
        self.go.back()

    def interrupt(self) -> None:
        """The player has lost the pad: pause, if there is anything to pause."""

    def lose_focus(self) -> None:
        """The window is in the background: pause, if a clock is running."""

    def update(self, dt: float) -> None:
        """Let time pass. Drawing decides nothing, so all change is made here or in `handle`."""

    def draw(self, canvas: Canvas) -> None:
        """Draw what lies under the widgets."""

    def draw_over(self, canvas: Canvas) -> None:
        """Draw what passes over the widgets."""

    def draw_title(self, canvas: Canvas, title: str, remark: str = "") -> None:
        line = self.page.title
        box = canvas.text(title, (line.left, line.centery - 6), theme.TITLE, theme.GOLD)
        at = (box.right + 26, line.centery - 2)
        canvas.text(remark, at, theme.REMARK, width=line.right - at[0])

    def back_button(self) -> Button:
        place = self.page.foot.move_to(width=_BACK_WIDTH)
        return Button("back", place, tr("Back"), self.back, cue=Sound.BACK)

    def beside_back(self, width: float) -> FRect:
        return columns(self.page.foot, (_BACK_WIDTH, width))[1]


def adjust_prompts(does: str, control: Control = LEFT_RIGHT) -> list[Prompt]:
    """For a value that two keys or buttons change, or a click."""
    return [Prompt(control, does, BUTTONS), Prompt(Action.CONFIRM, does, MOUSE)]
