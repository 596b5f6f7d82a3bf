"""What every scene is, and the context that it is given."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol

from pygame import FRect

from ..play import Game, GameTree, Offer, Profile, Thinker
from ..progress import Player
from ..rules import Colour, write_record
from ..storage import SettingsFile
from ..system.worker import Worker
from ..text import Message, tr, translated
from .audio import Sound
from .clipboard import copy_text
from .entries import Goal, Menu, MenuItem, ProgressCard, Unfinished, Weakness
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
from .table.view import Purpose, TableView
from .widgets import Button, Form, PagedList, Toasts, Widget

if TYPE_CHECKING:
    from ..analysis.judge import Judge

READING_TIME = 0.8
"""The seconds for which a question takes no press."""
_BACK_WIDTH = 170


class Music(NamedTuple):
    piece: str
    close: bool = False
    """Whether to add the music's extra layer for a close finish."""


class Stack(Protocol):
    """The scenes that are open. The title is always at the bottom."""

    scenes: list[Scene]

    @property
    def top(self) -> Scene: ...

    def push(self, scene: Scene) -> None: ...

    def pop(self) -> None: ...

    def replace(self, scene: Scene) -> None: ...

    def unwind(self, *then: Scene) -> None:
        """Go back to the title, and put these scenes on it."""


@dataclass
class Context(ABC):
    """All that a scene needs beside its own subject, and the ways from one feature to another."""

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

    def table(
        self, game: Game, purpose: Purpose = Purpose.PLACING, you: Colour | None = None
    ) -> TableView:
        needs = (self.settings, self.feedback, self.devices, self.figure_maker)
        return TableView(game, purpose, *needs, you)

    def thinker(self, urgent: bool = True) -> Thinker:
        return Thinker(self.worker, self.profile.store.games, self.profile.rng, self.now, urgent)

    def menu(self) -> None:
        """Go back to the title, with the focus on its first button."""
        self.stack.scenes[0].form.focus = None
        self.stack.unwind()

    @abstractmethod
    def menu_items(self, menu: Menu) -> list[MenuItem]: ...

    @abstractmethod
    def unfinished(self) -> Unfinished | None:
        """Whatever was played last, of all that the features can go on with."""

    @abstractmethod
    def invitation(self) -> Goal | None: ...

    @abstractmethod
    def goal_after(self, game: Game) -> Goal | None:
        """Return the first goal that any feature has for the player of a finished game."""

    @abstractmethod
    def progress_cards(self) -> list[ProgressCard]: ...

    @abstractmethod
    def weaknesses(self, player: Player) -> list[Weakness]: ...

    @abstractmethod
    def open(self, mode_id: str) -> None:
        """Go to where the games of a mode are chosen."""

    @abstractmethod
    def start(self, game: Game) -> None:
        """Begin a new game, in the way of its feature."""

    @abstractmethod
    def play(self, game: Game) -> None:
        """Go to the table, with the game as it stands."""

    @abstractmethod
    def restart(self, game: Game) -> None: ...

    @abstractmethod
    def leave(self, game: Game) -> None:
        """The player has chosen Main menu, in a game or after it."""

    @abstractmethod
    def follow(self, offer: Offer, game: Game) -> None:
        """Take up what a mode has offered after a game."""

    @abstractmethod
    def review(self, game: Game) -> None: ...

    @abstractmethod
    def analyse(self, game: Game, tree: GameTree, task: Message) -> None:
        """Open the analysis board at the tree's cursor, with the task written under it."""

    @abstractmethod
    def paste(self) -> None:
        """Go to the game whose record is on the clipboard."""


class Scene:
    """A screenful of the game. By default it is a form that Back leaves."""

    overlay: ClassVar[bool] = False
    """Whether the scene below shows through, dimmed."""
    listening: ClassVar[Listening] = Listening.COMMANDS
    reading_time: ClassVar[float] = 0
    """The seconds for which it takes no press, since what it asks must first be read."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.stack = context.stack
        self.feedback = context.feedback
        self.form = Form(context.feedback, context.devices.guard)
        self.area = FRect()
        """The window, less the strip of prompts."""
        self.page = Page.within(self.area)
        self.place: Path = STAGE
        """The drawing behind it."""
        self.listing: PagedList[Any] | None = None
        """A list on show, whose pages the shoulders then turn."""
        self.figures: Sequence[Figure] = ()
        """The faces that it shows, which the stack keeps blinking and reacting."""

    @property
    def music(self) -> Music | None:
        """What should be heard. With None, the scene below decides."""
        return None

    @property
    def moving(self) -> bool:
        """Whether the next frame would differ from the last. If not, the loop sleeps."""
        return False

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
        end = [Prompt(Action.BACK, tr("Back")), *(self.listing.prompts() if self.listing else ())]
        if self.form.steers_value:
            return [Prompt(UP_DOWN, tr("Next option")), *adjust_prompts(tr("Change")), *end]
        if focused and focused.adjustable:
            return [Prompt(STEER, tr("Move")), *adjust_prompts(tr("Change"), TURN), *end]
        return [Prompt(STEER, tr("Move")), Prompt(Action.CONFIRM, tr("Choose")), *end]

    def spare_prompts(self) -> tuple[FRect, Sequence[Prompt]]:
        """Prompts that keys and pads show in place of the pointer's buttons, and where they go."""
        return self.area, []

    def handle(self, intent: Intent) -> None:
        is_slide = isinstance(intent, Swipe) and self.form.is_sliding
        if self.listing and not is_slide and self.listing.handle(intent, self.feedback):
            return
        if not self.form.handle(intent) and intent is Action.BACK:
            self.press(self.back, Sound.BACK)

    def press(self, action: Callable[[], object], sound: Sound = Sound.SELECT) -> None:
        """Act as a button would, sound and all, for a key that stands for one."""
        self.feedback.play(sound)
        action()

    def use_clipboard(self, intent: Intent, game: Game | None = None) -> bool:
        """Paste a record, or copy the game's, and say whether that is what the intent was."""
        if intent is Action.PASTE:
            self.context.paste()
        elif intent is Action.COPY and game:
            self.copy_record(game)
        return intent in (Action.PASTE, Action.COPY)

    def copy_record(self, game: Game) -> None:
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
        """The player has lost the pad: pause, if there is anything to pause."""

    def lose_focus(self) -> None:
        """The window is in the background: pause, if a clock is running."""

    def update(self, dt: float) -> None:
        """Let time pass. Drawing decides nothing, so all change is made here or in `handle`."""

    def draw(self, canvas: Canvas) -> None:
        """Draw what lies under the widgets."""

    def draw_over(self, canvas: Canvas) -> None:
        """Draw what passes over the widgets."""

    def draw_title(self, canvas: Canvas, title: str, remark: str = "") -> FRect:
        """Returns where the title stands."""
        line = self.page.title
        box = canvas.text(title, (line.left, line.centery - 6), theme.TITLE, theme.GOLD)
        at = (box.right + 26, line.centery - 2)
        canvas.text(remark, at, theme.REMARK, width=line.right - at[0])
        return box

    def back_button(self) -> Button:
        place = self.page.foot.move_to(width=_BACK_WIDTH)
        return Button("back", place, tr("Back"), self.back, cue=Sound.BACK)

    def beside_back(self, width: float) -> FRect:
        return columns(self.page.foot, (_BACK_WIDTH, width))[1]


class Dialog(Scene):
    overlay = True
    size: ClassVar[tuple[int, int]]

    @property
    def box(self) -> FRect:
        return FRect((0, 0), self.size).move_to(center=self.area.center)


def buttons_for(items: Sequence[MenuItem], places: Sequence[FRect]) -> list[Button]:
    placed = zip(items, places, strict=True)
    return [Button(item.id, place, item.label, item.action) for item, place in placed]


def goal_button(name: str, place: FRect, goal: Goal) -> Button:
    return Button(name, place, translated(goal.words), goal.start, detail=translated(goal.detail))


def adjust_prompts(does: str, control: Control = LEFT_RIGHT) -> list[Prompt]:
    """The prompts for a value that is changed by two keys or buttons, or by a click."""
    return [Prompt(control, does, BUTTONS), Prompt(Action.CONFIRM, does, POINTERS)]
