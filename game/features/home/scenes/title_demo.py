"""The demo on the title screen: a game between bots, and the rivals watching it."""

from __future__ import annotations

from pygame import FRect, Vector2

from ....cast import Mood, the_cast
from ....play import Game, Mode
from ....rules import Colour, Seat, deal
from ....ui.motion import overshoot
from ....ui.paint.canvas import Canvas
from ....ui.scene import Context
from ....ui.table.view import Purpose
from ....ui.table.viewport import CELL_WIDTH

_SEATS = tuple(Seat(colour, level=3.5) for colour in Colour)
_PAUSE = 1.1
_HEAD_START = 9  # tiles laid briskly, so that the first sight is not an empty table
_LINGER = 5
_TILE_RADIUS = 40  # larger ones, laid briskly, would make their corner of the window flicker
_HIVE = ((-1, 1), (0, 1), (1, 1), (-0.5, 0), (0.5, 0), (-1, -1), (1, -1), (0, -1))
"""Where each rival's face stands, the weakest first."""


class TitleDemo:
    def __init__(self, context: Context) -> None:
        self._rng = context.profile.rng
        self.game = Game(deal(_SEATS, self._rng), Mode())
        self.table = context.table(self.game, Purpose.SCENERY)
        self.rivals = [*map(context.figure_maker.figure, the_cast().rivals.values())][-len(_HIVE) :]
        self._thinker = context.thinker(urgent=False)
        self._devices = context.devices
        self._last_move_at = 0.0
        self._cheered = 0
        self.table.camera.largest = _TILE_RADIUS
        for rival in self.rivals[len(_HIVE) // 2 :: 2]:
            rival.resting = Mood.SMUG

    def stop(self) -> None:
        self._thinker.cancel()

    def update(self, dt: float) -> None:
        """The game goes on only while somebody is there to see it."""
        game, table, now = self.game, self.table, self._thinker.now()
        table.update(dt)
        self._cheer()
        if not self._devices.are_attended:
            return
        if game.is_finished and now > self._last_move_at + _LINGER:
            self.game = Game(deal(_SEATS, self._rng), Mode())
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
        self.table.draw_over(canvas)
        pitch = min(hive.width / 3 / CELL_WIDTH, hive.height / 5)
        for n, (rival, (x, y)) in enumerate(zip(self.rivals, _HIVE, strict=False)):
            if (t := entrance * 3 - 0.2 - n * 0.22) > 0:
                centre = Vector2(x * CELL_WIDTH, y * 1.56) * pitch + hive.center
                centre.y += 40 * (1 - overshoot(t * 2))
                rival.draw(canvas, centre, pitch, rival.own_rim, cursor)

    def _cheer(self) -> None:
        """At each new hexagon, one rival looks happy and another shocked."""
        count, rivals = len(self.table.shown.hexagons), self.rivals
        if count > self._cheered:
            rivals[count * 3 % len(rivals)].react(Mood.HAPPY)
            rivals[(count * 3 + 1) % len(rivals)].react(Mood.SHOCKED)
        self._cheered = count
