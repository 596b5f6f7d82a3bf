"""The ways from scene to scene, in one place, so that no scene needs to know another."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..lessons import Lesson
from ..rules import Record, RecordError, Seat, Variant, WinnerBy, deal, read_record, write_record
from ..storage import SavedGame, SaveFile
from .scenes.controls import ControlsScene
from .scenes.deal import Deal
from .scenes.games import Games
from .scenes.lesson import LessonScene
from .scenes.lessons import Lessons
from .scenes.menu import Menu
from .scenes.name_entry import NameEntry
from .scenes.pause import Pause
from .scenes.play import Play
from .scenes.review import Review
from .scenes.rules import Rules
from .scenes.score import Score
from .scenes.settings import SettingsScene
from .scenes.tile_selection import TileSelection
from .study import Study
from .table.viewport import Viewport
from .window import copy_text, pasted_text

if TYPE_CHECKING:
    from .app import App

_CHECKED_FOR_TWINS = 8  # so that a record pasted twice is not listed twice


class Routes:
    def __init__(self, app: App) -> None:
        self._app = app
        self._stage = app.stage
        self._study: Study | None = None

    def start(self) -> None:
        self._stage.push(Menu(self._app))

    def menu(self) -> None:
        self._stage.scenes[0].form.focus = None
        self._stage.unwind()

    def tile_selection(self) -> None:
        self._stage.unwind(TileSelection(self._app))

    def name_entry(self, name: str, on_done: Callable[[str], None]) -> None:
        self._stage.push(NameEntry(self._app, name, on_done))

    def rules(self) -> None:
        self._stage.push(Rules(self._app))

    def controls(self) -> None:
        self._stage.push(ControlsScene(self._app))

    def settings(self) -> None:
        self._stage.push(SettingsScene(self._app))

    def games(self) -> None:
        self._stage.push(Games(self._app))

    def lessons(self) -> None:
        self._stage.push(Lessons(self._app))

    def lesson(self, lessons: Sequence[Lesson], index: int) -> None:
        self._stage.push(LessonScene(self._app, lessons, index))

    def deal(self, seats: Sequence[Seat], variant: Variant, winner_by: WinnerBy) -> None:
        """A new game, which the first of these seats starts."""
        record = deal(seats, self._app.rng, variant, winner_by, datetime.date.today())
        self._stage.unwind(Deal(self._app, record))

    def play(self, record: Record, save: SaveFile | None = None) -> None:
        self._stage.unwind(Play(self._app, record, save or self._app.store.new_game()))

    def play_on(self, record: Record) -> None:
        """Take a game up as a new one of our own, saved at once."""
        save = self._app.store.new_game()
        save.save(record)
        self.play(record, save)

    def pause(self, game: Play, title: str = "Paused") -> None:
        record = game.timeline.record
        restart = partial(self.deal, record.seats, record.variant, record.winner_by)
        self._stage.push(Pause(self._app, title, restart))

    def score(self, record: Record, view: Viewport, count_off: bool) -> None:
        self._stage.push(Score(self._app, record, view, count_off))

    def review(self, record: Record) -> None:
        if self._study is None or self._study.record != record:
            self._study = Study(record)
        self._stage.push(Review(self._app, self._study))

    def resume(self, saved: SavedGame) -> None:
        if record := self._app.store.read(saved):
            self.play(record, self._app.store.resume(saved))
        else:
            self._stage.top.refresh()

    def open_file(self, path: Path) -> None:
        try:
            self.play(*self._app.store.open_file(path))
        except RecordError as error:
            self._app.notices.answer(str(error))

    def copy(self, record: Record) -> None:
        copied = copy_text(write_record(replace(record, redo=())))
        done = "The record is copied. Paste it into a message to send it."
        self._app.notices.answer(done if copied else "The clipboard cannot be reached.")

    def paste(self) -> None:
        text = pasted_text()
        try:
            record = read_record(text)
        except RecordError as error:
            self._app.notices.answer(str(error) if text else "There is no text on the clipboard.")
            return
        store = self._app.store
        latest = sorted(store.games(), key=lambda saved: -saved.modified_ns)[:_CHECKED_FOR_TWINS]
        if twin := next((saved for saved in latest if store.read(saved) == record), None):
            self.resume(twin)
        else:
            self.play_on(record)
