"""The first scene: the title, the ways on, and a show on either side of them."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from ...modes.arcade import Arcade, course_of
from ...modes.free_play import FreePlay
from ...progress import Run
from ...rules import Record
from ...storage import Opened
from ...text import tr, tr_n
from ..feedback import Feedback
from ..input.bindings import STEER
from ..input.intents import Action, Intent
from ..input.labels import Prompt
from ..layout import REST, columns, narrowed, rows
from ..motion import Timer
from ..names import SHORT_NAME, Names, player_name
from ..paint import theme
from ..paint.canvas import Canvas
from ..table.tags import Tag, draw_tag, tag_width
from ..widgets import Button, Widget
from .attraction import Attraction
from .logo import draw_logo
from .navigator import Navigator
from .scene import Music, Scene

_WIDEST = 1700


class MenuScene(Scene):
    def __init__(
        self,
        go: Navigator,
        feedback: Feedback,
        show: Attraction,
        free_play: FreePlay,
        arcade: Arcade,
    ) -> None:
        super().__init__(go, feedback)
        self.show = show
        self.figures = show.rivals
        self._free_play = free_play
        self._arcade = arcade
        self._unfinished: Opened | Run | None = None
        self._entrance = Timer(0.9)
        self._entrance.start()

    @property
    def moving(self) -> bool:
        return self.show.table.moving or self._entrance.running

    @property
    def music(self) -> Music:
        return Music("title")

    @property
    def _columns(self) -> list[FRect]:
        """Under the title: the table, the buttons and the rivals."""
        band = narrowed(self.area, _WIDEST).inflate(-64, 0)
        band.update(band.left, self.page.whole.top + 254, band.width, 466)
        return columns(band, (REST, 330, REST), gap=22)

    def layout(self, area: FRect, pixel: float) -> None:
        super().layout(area, pixel)
        self.show.table.layout(area, self._columns[0].inflate(0, 30), pixel)

    def enter(self) -> None:
        before = self._unfinished
        self._free_play.games.refresh()
        self.refresh()
        if _identity(before) != _identity(self._unfinished):
            self.form.focus = None  # back to the first item

    def refresh(self) -> None:
        had_one = bool(self._unfinished)
        game, run = self._free_play.games.latest_unfinished(), self._arcade.latest()
        self._unfinished = run if run and not (game and game.saved.recency > run.recency) else game
        if self._unfinished and not had_one and self.form.focus == "new_game":
            self.form.focus = "continue"

    def leave(self) -> None:
        self.show.stop()

    def widgets(self) -> Sequence[Widget]:
        go, column = self.go, self._columns[1].move(0, 4 if self._unfinished else -34)
        first, *places, more, leave = rows(column, (74, 60, 60, 60, 60, 72, 44), gap=6)
        items: list[tuple[str, str, Callable[[], None]]] = [
            ("new_game", tr("New game"), go.tile_selection),
            ("arcade", tr("Arcade"), go.runs.courses),
            ("puzzles", tr("Puzzles"), lambda: go.puzzles.choose()),  # loaded only then
            ("lessons", tr("Lessons"), go.lessons),
        ]
        within = tr("Games, progress, rules, settings")
        buttons = [
            *(Button(each[0], at, *each[1:]) for each, at in zip(items, places, strict=True)),
            Button("more", more, tr("More"), go.more, detail=within),
            Button("quit", narrowed(leave, 170), tr("Quit"), go.quit),
        ]
        if self._unfinished:
            buttons.insert(0, self._continue_button(first, self._unfinished))
        buttons[0].primary = True
        return buttons

    def prompts(self) -> Sequence[Prompt]:
        return [
            Prompt(STEER, tr("Move")),
            Prompt(Action.CONFIRM, tr("Choose")),
            Prompt(Action.PASTE, tr("Paste a record")),
        ]

    def handle(self, intent: Intent) -> None:
        if not self.use_clipboard(intent):
            super().handle(intent)

    def back(self) -> None:
        self.form.focus = "quit"

    def update(self, dt: float) -> None:
        is_first_frame = self._entrance.progress == 0
        self._entrance.update(dt if self.show.table.lively else 1)
        if not is_first_frame:  # starting the bots' process would hold that up
            self.show.update(dt)

    def draw(self, canvas: Canvas) -> None:
        top = Vector2(self.page.whole.midtop)
        self.show.draw(canvas, self._columns[2], self._entrance.progress, self.form.cursor)
        draw_logo(canvas, top + (0, 88), self._entrance.progress)
        motto = tr("Join your colour. Close the hexagon.")
        canvas.text(motto, top + (0, 208), theme.BANNER, align="centre")

    def draw_over(self, canvas: Canvas) -> None:
        progress = self._arcade.ledger.progress
        if not (progress.lessons_done or progress.booked or self._unfinished):
            lessons = next(widget for widget in self.form.widgets if widget.id == "lessons")
            tag = Tag(tr("New? Start here"), theme.MINT)
            draw_tag(canvas, tag, Vector2(lessons.rect.midleft) + (72 - tag_width(canvas, tag), -2))

    def _continue_button(self, place: FRect, unfinished: Opened | Run) -> Button:
        if isinstance(unfinished, Run):
            course, number = course_of(unfinished).name, len(unfinished.cleared) + 1
            name = player_name(self._arcade.player(unfinished).name, SHORT_NAME)
            detail = tr(
                "{name} · {course} · stage {number}", name=name, course=course, number=number
            )
            return Button("continue", place, tr("Continue the run"), self._continue, detail=detail)
        label = tr("Continue the copy") if unfinished.file.is_copy else tr("Continue")
        return Button(
            "continue", place, label, self._continue, detail=_described(unfinished.record)
        )

    def _continue(self) -> None:
        if isinstance(self._unfinished, Run):
            (self.go.runs.take_up if self._unfinished.game else self.go.runs.map)(self._unfinished)
        elif self._unfinished and (opened := self._free_play.games.open(self._unfinished.saved)):
            self.go.play(self._free_play.resume(opened))
        else:
            self.refresh()


def _identity(unfinished: Opened | Run | None) -> object:
    return unfinished.saved if isinstance(unfinished, Opened) else unfinished


def _described(record: Record) -> str:
    """Who is playing and, if there is room, how far they have come."""
    names = Names(record, longest=SHORT_NAME)
    first, second, *third = (names.title(seat.colour) for seat in record.seats)
    if third:
        return tr("{first} v {second} v {third}", first=first, second=second, third=third[0])
    return tr_n(
        "{first} v {second} · {count} tile",
        "{first} v {second} · {count} tiles",
        len(record.moves),
        first=first,
        second=second,
    )
