"""The saved games, a page at a time. Only the page on show is ever read."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from ...rules import ORIGIN, Position, Record, Variant
from ...storage import SavedGame
from ..audio import Sound
from ..input.intents import Action, Intent, step_of
from ..input.labels import Control, Prompt
from ..names import Names, counted
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..scene import Scene
from ..table.drawing import draw_miniature
from ..widgets import Button, Rows, side_by_side

if TYPE_CHECKING:
    from ..app import App

_PAGE_SIZE = 5
_ROW_HEIGHT = 106
_LEAP = 20  # pages


class _Entry(NamedTuple):
    record: Record
    position: Position
    names: Names


class Games(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games: list[SavedGame] = []
        self._entries: dict[SavedGame, _Entry] = {}
        self._deleted: list[SavedGame] = []
        """They keep their rows, so that a double click cannot delete the next game too."""
        self._page = 0

    @property
    def moving(self) -> bool:
        return self._unread is not None

    @property
    def _unread(self) -> SavedGame | None:
        kept = (saved for saved in self._on_show if saved not in self._deleted)
        return next((saved for saved in kept if saved not in self._entries), None)

    @property
    def _pages(self) -> int:
        return max(-(-len(self._games) // _PAGE_SIZE), 1)

    @property
    def _on_show(self) -> list[SavedGame]:
        return self._games[self._page * _PAGE_SIZE : (self._page + 1) * _PAGE_SIZE]

    def enter(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        games = {saved.path: saved for saved in (*self._deleted, *self.app.store.games())}
        self._games = sorted(games.values(), key=SavedGame.rank)
        self._turn(0)

    def widgets(self) -> Rows:
        back = self.back_button()
        place = back.rect.move(182, 0).move_to(width=200)
        return [
            *map(self._row_buttons, range(len(self._on_show))),
            [back, Button("Paste a record", place, self.app.go.paste), *self._pager(back.rect)],
        ]

    def prompts(self) -> Sequence[Prompt]:
        more = [Prompt(Control.TURN, "Turn the page")] if self._pages > 1 else []
        back = [Prompt(Control.UNDO, "Undo delete")] if self._deleted else []
        return [*super().prompts(), *more, *back]

    def handle(self, intent: Intent) -> None:
        if step := step_of(intent):
            self.app.audio.play(Sound.TURN)
            self._turn(step)
        elif intent is Action.PASTE:
            self.app.go.paste()
        elif intent is Action.UNDO and self._deleted:
            self._restore(self._deleted[-1])
        else:
            super().handle(intent)

    def update(self, dt: float) -> None:
        """Read one game a frame, so that none stalls."""
        if saved := self._unread:
            if record := self.app.store.read(saved):
                self._entries[saved] = _Entry(record, record.position(), Names(record))
            else:
                self._games.remove(saved)
                self._turn(0)

    def draw(self, canvas: Canvas) -> None:
        count = len(self._games) - len(self._deleted)
        remark = f"{count:,} games, the unfinished first." if count > 1 else ""
        self.draw_title(canvas, "Games", remark)
        if not self._games:
            words = "No games yet. Every game that you play is kept here."
            canvas.text(words, self.page().center, theme.LABEL, theme.MUTED, "centre")
        if self._pages > 1:
            at = (self.page().right - 200, self.back_button().rect.centery)
            canvas.text(f"{self._page + 1} of {self._pages}", at, theme.BODY, theme.MUTED, "centre")
        for index, saved in enumerate(self._on_show):
            row = self._row(index)
            canvas.panel(row, None if saved in self._deleted else theme.PANEL)
            if saved in self._deleted:
                canvas.text("Deleted", (row.left + 166, row.centery), theme.LABEL, theme.MUTED)
            elif entry := self._entries.get(saved):
                _draw_entry(canvas, row, saved, entry)

    def _row(self, index: int) -> FRect:
        page = self.page()
        return FRect(page.left, page.top + 76 + index * (_ROW_HEIGHT + 10), page.width, _ROW_HEIGHT)

    def _row_buttons(self, index: int) -> list[Button]:
        saved, row, go = self._on_show[index], self._row(index), self.app.go
        actions = {
            "Open": partial(go.resume, saved),
            "Review": partial(self._with_record, saved, go.review),
            "Copy": partial(self._with_record, saved, go.copy),
            "Delete": partial(self._delete, saved),
        }
        places = side_by_side(FRect(row.right - 460, row.centery - 25, 440, 50), 4, gap=10)
        if saved in self._deleted:
            undo, place = partial(self._restore, saved), places[-1].union(places[-2])
            return [Button("Undo delete", place, undo, name=f"Delete {index + 1}")]
        return [
            Button(label, place, action, primary=label == "Open", name=f"{label} {index + 1}")
            for (label, action), place in zip(actions.items(), places, strict=True)
        ]

    def _pager(self, line: FRect) -> list[Button]:
        steps = {"«": (-_LEAP, -400), "←": (-1, -336), "→": (1, -120), "»": (_LEAP, -56)}
        return [
            Button(
                sign,
                FRect(self.page().right + x, line.top, 56, line.height),
                partial(self._turn, step),
            )
            for sign, (step, x) in steps.items()
            if self._pages > abs(step)
        ]

    def _turn(self, step: int) -> None:
        self._page = (min(self._page, self._pages - 1) + step) % self._pages
        self._entries = {
            each: self._entries[each] for each in self._on_show if each in self._entries
        }

    def _with_record(self, saved: SavedGame, use: Callable[[Record], None]) -> None:
        if record := self.app.store.read(saved):
            use(record)

    def _delete(self, saved: SavedGame) -> None:
        self.app.store.delete(saved)
        self._deleted.append(saved)

    def _restore(self, saved: SavedGame) -> None:
        self._deleted.remove(saved)
        self.app.store.restore(saved)
        self.refresh()


def _draw_entry(canvas: Canvas, row: FRect, saved: SavedGame, entry: _Entry) -> None:
    record, position, names = entry
    frame = FRect(row.left + 8, row.top + 8, 140, row.height - 16)
    canvas.panel(frame, theme.NIGHT, None, radius=10)
    draw_miniature(canvas, frame.inflate(-12, -10), position, ORIGIN, *ORIGIN.neighbours())
    for n, score in enumerate(position.scores):
        y = row.centery + 31 * (n - (len(position.scores) - 1) / 2)
        ink = theme.GOLD if score.colour in position.winners else theme.TEXT
        canvas.solid(score.colour, (row.left + 178, y), 12)
        canvas.text(names.title(score.colour), (row.left + 198, y), theme.LABEL, ink, width=150)
        canvas.text(str(score.hexagons), (row.left + 382, y), theme.LABEL, ink, "right")
        if score.bonus:
            canvas.shape(shapes.Star(theme.GOLD), (row.left + 398, y + 1), 10)
    if position.mover:
        state = names.whose(position.mover, "turn")
    else:
        winner, *others = position.winners
        state = "A draw" if others else f"{names.title(winner)} won"
    variant = (
        "" if record.variant is Variant.ORIGINAL else f" · {record.variant.value.capitalize()}"
    )
    when, x = saved.modified, row.left + 440
    ink = theme.MINT if position.mover else theme.TEXT
    canvas.text(state, (x, row.centery - 27), theme.LABEL, ink, width=245)
    canvas.text(
        counted(len(position.table), "tile") + variant,
        (x, row.centery + 3),
        theme.SMALL,
        theme.MUTED,
    )
    canvas.text(f"{when.day} {when:%B %Y, %H:%M}", (x, row.centery + 28), theme.SMALL, theme.MUTED)
