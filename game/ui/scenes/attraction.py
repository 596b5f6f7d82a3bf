"""The show on the title screen: a game between bots, and the rivals watching it."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect, Vector2

from ...cast import Mood
from ...play import Game, Thinker
from ..figures import Figure
from ..input.devices import Devices
from ..motion import overshoot
from ..paint.canvas import Canvas
from ..table.view import TableView
from ..table.viewport import CELL_WIDTH

_PAUSE = 1.1
_HEAD_START = 9  # tiles laid briskly, so that the first sight is not an empty table
_LINGER = 5
_TILE_RADIUS = 40  # larger ones, laid briskly, would make their corner of the window flicker
_HIVE = ((-1, 1), (0, 1), (1, 1), (-0.5, 0), (0.5, 0), (-1, -1), (1, -1), (0, -1))
"""The rivals' cells, from the gentlest up."""


class Attraction:
    def __init__(
        self,
        game: Game,
        table: TableView,
        thinker: Thinker,
        rivals: Sequence[Figure],
        devices: Devices,
    ) -> None:
        self.game = game
        self.table = table
        self.rivals = rivals[-len(_HIVE) :]
        self._thinker = thinker
        self._devices = devices
        self._last_move_at = 0.0
        self._cheered = 0
        table.camera.largest = _TILE_RADIUS
        for rival in self.rivals[len(_HIVE) // 2 :: 2]:
            rival.resting = Mood.SMUG

    def stop(self) -> None:
        self._thinker.cancel()

    def update(self, dt: float) -> None:
        """With nobody there, the game waits."""
        game, table, now = self.game, self.table, self._thinker.now()
        table.update(dt)
        self._cheer()
        if not self._devices.are_attended:
            return
        if game.is_finished and now > self._last_move_at + _LINGER:
            self.game = game.mode.restart(game) or game
            table.show(self.game.position)
        elif move := self._thinker.bot_move(game, not table.busy, _PAUSE / table.pace):
            game.play(move)
            table.play(game.tree.turns)
            self._last_move_at = now
        elif game.tree.ply < _HEAD_START:
            self._thinker.hurry()

    def draw(self, canvas: Canvas, hive: FRect, entrance: float, cursor: Vector2 | None) -> None:
        """The rivals come up one by one, as the entrance runs from 0 to 1."""
        self.table.draw(canvas)
        self.table.draw_effects(canvas)
        pitch = min(hive.width / 3 / CELL_WIDTH, hive.height / 5)
        for n, (rival, (x, y)) in enumerate(zip(self.rivals, _HIVE, strict=False)):
            if (t := entrance * 3 - 0.2 - n * 0.22) > 0:
                centre = Vector2(x * CELL_WIDTH, y * 1.56) * pitch + hive.center
                centre.y += 40 * (1 - overshoot(t * 2))
                rival.draw(canvas, centre, pitch, rival.own_rim, cursor)

    def _cheer(self) -> None:
        """At each hexagon, one is delighted and another is not."""
        count, rivals = len(self.table.shown.hexagons), self.rivals
        if count > self._cheered:
            rivals[count * 3 % len(rivals)].react(Mood.HAPPY)
            rivals[(count * 3 + 1) % len(rivals)].react(Mood.SHOCKED)
        self._cheered = count
