"""The base class of every screen, and the services that each is given."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Protocol

from pygame import FRect

from ..play import Game, Offer, Profile
from ..rules import Colour, write_record
from ..storage import SettingsFile
from ..system.worker import Worker
from ..text import tr, translated
from .audio import Sound
from .clipboard import copy_text
from .entries import Goal, Menu, MenuItem, ProgressCard, Unfinished
from .feedback import Feedback
from .figures import Figure, FigureMaker
from .input.bindings import LEFT_RIGHT, STEER, TURN, UP_DOWN
from .input.devices import Devices
from .input.intents import Action, Intent, Listening, Swipe
from .input.labels import BUTTONS, POINTERS, Control, Prompt
from .layout import Page, columns
from .paint import theme
from .paint.backdrop import STAGE
from .paint.canvas import Canvas
from .widgets import Button, Form, PagedList, Toasts, Widget

if TYPE_CHECKING:
    from ..analysis.judge import Judge
    from ..play.thinker import Thinker
    from .table.view import TableView

READING_TIME = 0.8
"""The seconds for which a new question ignores presses, so that it is read first."""
_BACK_WIDTH = 170


class Stack(Protocol):
    """The scenes that are open, of which the top one is shown. The title is at the bottom."""

    scenes: list[Scene]

    @property
    def top(self) -> Scene: ...

    def push(self, scene: Scene) -> None: ...

    def pop(self) -> None: ...

    def replace(self, scene: Scene) -> None: ...

    def unwind(self, *then: Scene) -> None:
        """Close every scene but the title, and then open the given ones in order."""


@dataclass
class Context(ABC):
    """The services that all scenes share, and the ways to go from one feature to another."""

    profile: Profile
    stack: Stack
    feedback: Feedback
    devices: Devices
    toasts: Toasts
    worker: Worker
    now: Callable[[], float]
    quit: Callable[[], None]

    @property
    def settings(self) -> SettingsFile:
        return self.profile.settings

    @cached_property
    def figure_maker(self) -> FigureMaker:
        rng = Random(self.now())  # its own, so that a blink or a remark never changes what is dealt
        return FigureMaker(self.profile, self.devices, self.feedback, rng)

    @cached_property
    def judge(self) -> Judge:
        from ..analysis.judge import Judge  # not at launch, which it would slow down

        return Judge(self.worker.submit)

    def table(self, game: Game, you: Colour | None = None) -> TableView:
        """Return a new view of a game. Among several humans, `you` is the one who is addressed."""
        from .table.panels import Panels  # not at launch, which they would slow down
        from .table.view import TableView

        panels = Panels(game, self.figure_maker, you)
        return TableView(game, panels, self.settings, self.feedback, self.devices)

    def thinker(self, urgent: bool = True) -> Thinker:
        """Return a new helper that gets bots' moves from the worker process."""
        from ..play.thinker import Thinker  # nor this, which brings in the bots

        return Thinker(self.worker, self.profile.store.games, self.profile.rng, self.now, urgent)

    def menu(self) -> None:
        """Go back to the title, with the focus on its first button."""
        self.stack.scenes[0].form.focus = None
        self.stack.unwind()

    @abstractmethod
    def menu_items(self, menu: Menu) -> list[MenuItem]:
        """Return the buttons that the features add to a menu."""

    @abstractmethod
    def unfinished(self) -> Unfinished | None:
        """Return the game or run that Continue would resume: the latest of any feature's."""

    @abstractmethod
    def invitation(self) -> Goal | None:
        """Return what the title suggests playing, such as the guided game, if anything."""

    @abstractmethod
    def goal_after(self, game: Game) -> Goal | None:
        """Return the next goal to suggest to the player of a finished game, if there is one."""

    @abstractmethod
    def progress_cards(self) -> list[ProgressCard]:
        """Return the cards that the features add to the Progress screen."""

    @abstractmethod
    def open(self, mode_id: str) -> None:
        """Open the first screen of the feature with this id."""

    @abstractmethod
    def start(self, game: Game) -> None:
        """Start a new game, with whatever introduction its feature gives it."""

    @abstractmethod
    def play(self, game: Game) -> None:
        """Open a game's table as the game stands, with no introduction."""

    @abstractmethod
    def restart(self, game: Game) -> None:
        """Give up a game and start it afresh, as its feature sees fit."""

    @abstractmethod
    def follow(self, offer: Offer, game: Game) -> None:
        """Go on to what a mode has offered after a game, such as a rematch."""

    @abstractmethod
    def review(self, game: Game) -> None: ...

    @abstractmethod
    def paste(self) -> None:
        """Open the game whose record is on the clipboard."""


class Scene:
    """One screen of the game. By default it shows its widgets, and Back closes it."""

    overlay: ClassVar[bool] = False
    """Whether the scene below shows through, dimmed."""
    listening: ClassVar[Listening] = Listening.COMMANDS
    """The kind of input that the scene wants, such as commands or typed text."""
    reading_time: ClassVar[float] = 0
    """The seconds for which the scene ignores presses at first, so that it can be read."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.stack = context.stack
        self.feedback = context.feedback
        self.form = Form(context.feedback, context.devices.guard)
        self.area = FRect()
        """The area of the window above the strip of prompts."""
        self.page = Page.within(self.area)
        self.place: Path = STAGE
        """The file of the picture that is drawn behind the scene."""
        self.listing: PagedList[Any] | None = None
        """The scene's paged list, if it has one. The shoulder buttons turn its pages."""
        self.figures: Sequence[Figure] = ()
        """The faces that the scene shows. The stack updates them, so that they blink and react."""

    @property
    def music(self) -> str | None:
        """The name of the scene's music: '' for silence, or None to leave it to the scene below."""
        return None

    @property
    def moving(self) -> bool:
        """Whether the next frame would differ from the last. If not, the loop sleeps."""
        return False

    @property
    def text_field(self) -> FRect | None:
        """The box in which text is typed, if any. An input method shows its candidates by it."""
        return None

    def continues(self, other: Scene) -> bool:
        """Return whether this scene looks so like another that no wipe should come between them."""
        return False

    def enter(self) -> None:
        """Respond to coming to the top of the stack, for the first time or again."""

    def leave(self) -> None:
        """Respond to being closed, or covered by another scene."""

    def layout(self, area: FRect, pixel: float) -> None:
        """Work out where things go, on entering and whenever the window changes size.

        `pixel` is the size of a pixel in layout units.
        """
        self.area, self.page = area, Page.within(area)

    def widgets(self) -> Sequence[Widget]:
        """Return the scene's buttons and other widgets, as they are now."""
        return []

    def prompts(self) -> Sequence[Prompt]:
        """Return the controls to name at the foot of the window."""
        focused = self.form.focused
        end = [Prompt(Action.BACK, tr("Back")), *(self.listing.prompts() if self.listing else ())]
        if self.form.steers_value:
            return [Prompt(UP_DOWN, tr("Next option")), *adjust_prompts(tr("Change")), *end]
        if focused and focused.adjustable:
            return [Prompt(STEER, tr("Move")), *adjust_prompts(tr("Change"), TURN), *end]
        return [Prompt(STEER, tr("Move")), Prompt(Action.CONFIRM, tr("Choose")), *end]

    def handle(self, intent: Intent) -> None:
        """Act on something that the player did."""
        is_slide = isinstance(intent, Swipe) and self.form.is_sliding
        if self.listing and not is_slide and self.listing.handle(intent, self.feedback):
            return
        if not self.form.handle(intent) and intent is Action.BACK:
            self.press(self.back, Sound.BACK)

    def press(self, action: Callable[[], object], sound: Sound = Sound.SELECT) -> None:
        """Play a button's sound and run its action, for a key that stands in for the button."""
        self.feedback.play(sound)
        action()

    def use_clipboard(self, intent: Intent, game: Game | None = None) -> bool:
        """Paste a record or copy the game's, and return whether the intent was either of those."""
        if intent is Action.PASTE:
            self.context.paste()
        elif intent is Action.COPY and game:
            self.copy_record(game)
        return intent in (Action.PASTE, Action.COPY)

    def copy_record(self, game: Game) -> None:
        """Copy a game's record to the clipboard, and tell the player whether that worked."""
        if not game.can_share:
            words = tr("This table cannot be copied while it is in play.")
        elif copy_text(write_record(game.played)):
            words = tr("The record is copied. Paste it into a message to send it.")
        else:
            words = tr("The clipboard cannot be reached.")
        self.context.toasts.answer(words)

    def back(self) -> None:
        self.stack.pop()

    def interrupt(self) -> None:
        """Respond to a gamepad being disconnected, by pausing if there is anything to pause."""

    def lose_focus(self) -> None:
        """Respond to the window being in the background, by pausing if a clock is running."""

    def update(self, dt: float) -> None:
        """Advance the scene by `dt` seconds. A scene changes only here and in `handle`."""

    def draw(self, canvas: Canvas) -> None:
        """Draw everything that lies under the widgets."""

    def draw_over(self, canvas: Canvas) -> None:
        """Draw everything that lies over the widgets."""

    def draw_title(self, canvas: Canvas, title: str, remark: str = "") -> FRect:
        """Draw the scene's title with a remark beside it, and return the title's box."""
        line = self.page.title
        box = canvas.text(title, (line.left, line.centery - 6), theme.TITLE, theme.GOLD)
        at = (box.right + 26, line.centery - 2)
        canvas.text(remark, at, theme.REMARK, width=line.right - at[0])
        return box

    def back_button(self) -> Button:
        place = self.page.foot.move_to(width=_BACK_WIDTH)
        return Button("back", place, tr("Back"), self.back, cue=Sound.BACK)

    def beside_back(self, width: float) -> FRect:
        """Return the place for a button of some width, to the right of the Back button."""
        return columns(self.page.foot, (_BACK_WIDTH, width))[1]


class Dialog(Scene):
    """A scene in a box in the middle of the window, over the dimmed scene below."""

    overlay = True
    size: ClassVar[tuple[int, int]]

    @property
    def box(self) -> FRect:
        return FRect((0, 0), self.size).move_to(center=self.area.center)


def buttons_for(items: Sequence[MenuItem], places: Sequence[FRect]) -> list[Button]:
    """Return a button for each menu item, in the matching place."""
    placed = zip(items, places, strict=True)
    return [Button(item.id, place, item.label, item.action) for item, place in placed]


def goal_button(name: str, place: FRect, goal: Goal) -> Button:
    """Return a button that names a goal and starts on it."""
    return Button(name, place, translated(goal.words), goal.start, detail=translated(goal.detail))


def adjust_prompts(does: str, control: Control = LEFT_RIGHT) -> list[Prompt]:
    """Return the prompts for changing a value, by a pair of keys or buttons or by a click."""
    return [Prompt(control, does, BUTTONS), Prompt(Action.CONFIRM, does, POINTERS)]
