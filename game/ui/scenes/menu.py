"""The first scene: the title, the ways on, and a show on either side of them."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from ...modes.free_play import FreePlay
from ...progress import Ledger
from ...rules import Record
from ...storage import Opened
from ...text import tr, tr_n
from ..feedback import Feedback
from ..input.bindings import STEER
from ..input.intents import Action, Intent
from ..input.labels import Prompt
from ..layout import REST, columns, narrowed, rows
from ..motion import Timer
from ..names import SHORT_NAME, Names
from ..paint import theme
from ..paint.canvas import Canvas
from ..table.tags import Tag, draw_tag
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
        ledger: Ledger,
    ) -> None:
        super().__init__(go, feedback)
        self.show = show
        self.figures = show.rivals
        self._free_play = free_play
        self._ledger = ledger
        self._unfinished: Opened | None = None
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
        if (before and before.saved) != (self._unfinished and self._unfinished.saved):
            self.form.focus = None  # back to the first item

    def refresh(self) -> None:
        had_one, self._unfinished = (
            bool(self._unfinished),
            self._free_play.games.latest_unfinished(),
        )
        if self._unfinished and not had_one and self.form.focus == "new_game":
            self.form.focus = "continue"

    def leave(self) -> None:
        self.show.stop()

    def widgets(self) -> Sequence[Widget]:
        go = self.go
        items: list[tuple[str, str, Callable[[], None]]] = [
            ("new_game", tr("New game"), go.tile_selection),
            ("lessons", tr("Lessons"), go.lessons),
            ("games", tr("Games"), go.games),
            ("rules", tr("Rules"), go.rules),
            ("settings", tr("Settings"), go.settings),
            ("quit", tr("Quit"), go.quit),
        ]
        column = self._columns[1].move(0, 0 if self._unfinished else 36)
        buttons = []
        if self._unfinished:
            first, column = rows(column, (76, REST), gap=8)
            game = _described(self._unfinished.record)
            label = tr("Continue the copy") if self._unfinished.file.is_copy else tr("Continue")
            buttons.append(Button("continue", first, label, self._continue, detail=game))
        places = rows(column, [54 if self._unfinished else 60] * len(items), gap=8)
        buttons += [
            Button(name, place, label, action)
            for (name, label, action), place in zip(items, places, strict=True)
        ]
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
        if not self._ledger.progress.lessons_done and not self._unfinished:
            lessons = next(widget for widget in self.form.widgets if widget.id == "lessons")
            at = Vector2(lessons.rect.topright) + (-160, 0)
            draw_tag(canvas, Tag(tr("New? Start here"), theme.MINT), at)

    def _continue(self) -> None:
        if self._unfinished and (opened := self._free_play.games.open(self._unfinished.saved)):
            self.go.play(self._free_play.resume(opened))
        else:
            self.refresh()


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
