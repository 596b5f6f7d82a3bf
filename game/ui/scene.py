"""What every scene is."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from pygame import FRect

from .audio import Sound
from .input.intents import Action, Intent
from .input.labels import Control, Prompt
from .paint import theme
from .paint.canvas import Canvas
from .widgets import Button, Form, Rows
from .widgets.prompts import STRIP_HEIGHT

if TYPE_CHECKING:
    from .app import App

MARGIN = 20


class Scene:
    """A screenful of the game. By default it is a form that Back leaves."""

    overlay: ClassVar[bool] = False
    """Whether the scene below shows through, out of focus."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.form = Form(app.audio)

    @property
    def area(self) -> FRect:
        """The window, less the strip of prompts."""
        whole = self.app.canvas.area
        return FRect(0, 0, whole.width, whole.height - STRIP_HEIGHT)

    @property
    def moving(self) -> bool:
        """Whether the next frame would differ from the last. If not, the loop sleeps."""
        return False

    def enter(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def leave(self) -> None:
        """The scene is covered or gone."""

    def refresh(self) -> None:
        """The list of saved games may have changed."""

    def layout(self) -> None:
        """Place whatever is not a widget: on entering, and when the window's size changes."""

    def widgets(self) -> Rows:
        return []

    def prompts(self) -> Sequence[Prompt]:
        focused = self.form.focused
        back = Prompt(Control.BACK, "Back")
        if focused and focused.adjustable:
            return [Prompt(Control.UP_DOWN, "Next option"), Prompt(Control.ADJUST, "Change"), back]
        return [Prompt(Control.STEER, "Move"), Prompt(Control.CONFIRM, "Choose"), back]

    def handle(self, intent: Intent) -> None:
        if not self.form.handle(intent) and intent is Action.BACK:
            self.app.audio.play(Sound.BACK)
            self.back()

    def back(self) -> None:
        self.app.stage.pop()

    def interrupt(self) -> None:
        """The player has lost the pad: pause, if there is anything to pause."""

    def update(self, dt: float) -> None:
        """Let time pass. Drawing decides nothing, so all change is made here or in `handle`."""

    def draw(self, canvas: Canvas) -> None:
        """Draw what lies under the widgets."""

    def draw_over(self, canvas: Canvas) -> None:
        """Draw what passes over the widgets."""

    def page(self, width: float = 1160) -> FRect:
        """A page of fixed size in the middle of the window, for scenes that do not stretch."""
        return FRect(0, 0, width, 720).move_to(center=self.area.center)

    def draw_title(self, canvas: Canvas, title: str, remark: str = "") -> None:
        page = self.page()
        box = canvas.text(title, (page.left, page.top + 32), theme.TITLE)
        at = (box.right + 20, page.top + 38)
        canvas.text(remark, at, theme.BODY, theme.MUTED, width=page.right - at[0])

    def back_button(self) -> Button:
        page = self.page()
        return Button(
            "Back", FRect(page.left, page.bottom - 54, 170, 52), self.back, cue=Sound.BACK
        )
