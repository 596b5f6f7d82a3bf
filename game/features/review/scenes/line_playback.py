"""Plays a line of moves on the table, one after another."""

from __future__ import annotations

from collections.abc import Sequence

from ....rules import Turn
from ....ui.motion import Timer
from ....ui.paint.canvas import Canvas
from ....ui.table.annotations import number_tiles
from ....ui.table.view import TableView

_PAUSE = 0.45


class LinePlayback:
    """Animates a line of moves by itself, until the player steps through them by hand."""

    def __init__(self, table: TableView, game: Sequence[Turn], start: int, tiles: int = 0) -> None:
        """Play the turns of a `game` from the ply `start`, of which `tiles` are down already."""
        self._table, self._game, self._start = table, game, start
        self.turns = game[start:]
        self.tiles = tiles
        """How many of the line's tiles are down, or on their way."""
        self._plays_on = True
        self._pause = Timer(_PAUSE)
        self._pause.start()

    @property
    def is_running(self) -> bool:
        return self._plays_on and self.tiles < len(self.turns)

    def go_to(self, tiles: int) -> None:
        """Jump to the position after so many of the line's tiles, and stop playing by itself."""
        self.tiles, self._plays_on = min(max(tiles, 0), len(self.turns)), False
        self._table.show(self.turns[self.tiles - 1].after if self.tiles else self.turns[0].before)

    def update(self, dt: float) -> None:
        if self._table.busy or not self.is_running:
            return
        self._pause.update(dt * self._table.pace)
        if not self._pause.running:
            self.tiles += 1
            self._table.play(self._game[: self._start + self.tiles])
            self._pause.start()

    def draw_numbers(self, canvas: Canvas) -> None:
        """Draw a number on each of the line's tiles on the table."""
        number_tiles(canvas, self._table, self.turns[: self.tiles])
