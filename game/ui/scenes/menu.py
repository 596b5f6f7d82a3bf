"""The first scene: the title, the ways on, and a game between bots behind them."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from ...modes.free_play import FreePlay
from ...play import Game, Thinker
from ...progress import Ledger
from ...rules import FACES, Record
from ...storage import Opened
from ...text import tr, tr_n
from ..feedback import Feedback
from ..input.bindings import STEER
from ..input.intents import Action, Intent
from ..input.labels import Prompt
from ..layout import REST, columns, rows
from ..motion import Timer, overshoot
from ..names import SHORT_NAME, Names
from ..paint import theme
from ..paint.canvas import Canvas
from ..table.ghost import Tag, draw_tag
from ..table.view import TableView
from ..widgets import Button, Widget
from .at_table import TableScene
from .navigator import Navigator

_DEMO_PAUSE = 1.1
_DEMO_HEAD_START = 7  # tiles laid briskly, so that the first sight is not an empty table
_DEMO_LINGER = 5


class MenuScene(TableScene):
    def __init__(
        self,
        go: Navigator,
        feedback: Feedback,
        game: Game,
        table: TableView,
        thinker: Thinker,
        free_play: FreePlay,
        ledger: Ledger,
    ) -> None:
        super().__init__(go, feedback, game, table)
        self._thinker = thinker
        self._free_play = free_play
        self._ledger = ledger
        self._unfinished: Opened | None = None
        self._entrance = Timer(0.9)
        self._entrance.start()
        self._last_move_at = 0.0

    @property
    def moving(self) -> bool:
        return super().moving or self._entrance.running

    @property
    def _columns(self) -> list[FRect]:
        """The buttons, a gap for the title to reach into, and the table."""
        indent = 70 + (self.area.width - 1280) * 0.2
        return columns(self.area, (indent, 330, 180, REST, 10), gap=0)[1:4]

    def table_area(self) -> FRect:
        return self._columns[2].inflate(0, -40)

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
        self._thinker.cancel()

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
        column = self._columns[0].move_to(top=self.page.whole.top + 274)
        buttons = []
        if self._unfinished:
            first, column = rows(column.move(0, -18), (70, REST), gap=11)
            game = _described(self._unfinished.record)
            label = tr("Continue the copy") if self._unfinished.file.is_copy else tr("Continue")
            buttons.append(Button("continue", first, label, self._continue, detail=game))
        places = rows(column, [52] * len(items), gap=11)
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
        super().update(dt)
        game, table, now = self.game, self.table, self._thinker.now()
        is_first_frame = self._entrance.progress == 0
        self._entrance.update(1 if table.settings.reduced_motion else dt)
        if is_first_frame:
            return  # starting the bots' process would hold it up
        if game.is_finished and now > self._last_move_at + _DEMO_LINGER:
            self.game = game.mode.restart(game) or game
            table.show(self.game.position)
        elif move := self._thinker.bot_move(game, not table.busy, _DEMO_PAUSE / table.pace):
            table.play(game.play(move))
            self._last_move_at = now
        elif game.tree.ply < _DEMO_HEAD_START:
            self._thinker.hurry()

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        self.table.draw_effects(canvas)
        self._draw_title(canvas, Vector2(self._columns[0].left, self.page.whole.top + 130))
        if not self._ledger.progress.lessons_done and not self._unfinished:
            lessons = next(widget for widget in self.form.widgets if widget.id == "lessons")
            at = Vector2(lessons.rect.midright) + (14, 0)
            draw_tag(canvas, Tag(tr("← New? Start here"), theme.MINT), at)

    def draw_over(self, canvas: Canvas) -> None:
        """The game is scenery, so nothing of it passes over the buttons."""

    def _draw_title(self, canvas: Canvas, at: Vector2) -> None:
        """HexAgony, with a tile for its o."""
        canvas.text(
            tr("Join your colour. Close the hexagon."), at + (6, 84), theme.LABEL, theme.MUTED
        )
        t = self._entrance.progress
        for word, ink in (("Hex", theme.TEXT), ("Ag", theme.GOLD), ("o", None), ("ny", theme.GOLD)):
            if ink is None:
                spin = 240 * (overshoot(t) - 1) if t < 1 else 0
                canvas.tile(FACES["RRWWBB"], at + (31, 10), 34 * overshoot(t * 2), angle=spin)
                at += (61, 0)
            else:
                canvas.text(word, at + (0, 5), theme.LOGO, theme.NIGHT)
                at.x = canvas.text(word, at, theme.LOGO, ink).right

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
