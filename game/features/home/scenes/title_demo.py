"""The demo on the title screen: a game between bots, and the rivals watching it."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from ....cast import Mood, the_cast
from ....play import Game, Mode
from ....rules import Colour, Seat, Turn, deal
from ....ui.motion import Script, overshoot
from ....ui.paint.canvas import Canvas
from ....ui.scene import Context
from ....ui.table.drawing import draw_scored, draw_tiles
from ....ui.table.tabletop import FLIGHT, Tabletop
from ....ui.table.viewport import CELL_WIDTH

if TYPE_CHECKING:
    from ....play.thinker import Thinker

_SEATS = tuple(Seat(colour, level=3.5) for colour in Colour)
_PAUSE = 1.1
_FIRST_TILES = 9  # tiles laid briskly, so that the first sight is not an empty table
_LINGER = 5  # seconds for which a finished game stays
_TILE_RADIUS = 40  # larger ones, laid briskly, would make their corner of the window flicker
_HIVE = ((-1, 1), (0, 1), (1, 1), (-0.5, 0), (0.5, 0), (-1, -1), (1, -1), (0, -1))
"""The place of each rival's face in their honeycomb, the weakest rival first."""


class TitleDemo:
    """A silent game between three bots, and the faces of the rivals who watch it."""

    def __init__(self, context: Context) -> None:
        self._rng = context.profile.rng
        self.game = Game(deal(_SEATS, self._rng), Mode())
        self.table = Tabletop(self.game.position, context.settings)
        self.rivals = [*map(context.figure_maker.figure, the_cast().rivals.values())][-len(_HIVE) :]
        self._context = context
        self._last_move_at = 0.0
        self.table.camera.largest = _TILE_RADIUS

    @cached_property
    def _thinker(self) -> Thinker:
        """The source of the bots' moves, which is made after the launch's first picture."""
        return self._context.thinker(urgent=False)

    def stop(self) -> None:
        self._thinker.cancel()

    def update(self, dt: float) -> None:
        """Advance the animations, and play the next move if somebody is there to see it."""
        game, table, now = self.game, self.table, self._thinker.now()
        table.update(dt)
        if not self._context.devices.are_attended:
            return
        if game.is_finished and now > self._last_move_at + _LINGER:
            self.game = Game(deal(_SEATS, self._rng), Mode())
            table.show(self.game.position)
        elif move := self._thinker.bot_move(game, not table.busy, _PAUSE / table.pace):
            table.animate(self._drop(game.play(move)))
            self._last_move_at = now
        elif game.tree.ply < _FIRST_TILES:
            self._thinker.hurry()

    def draw(self, canvas: Canvas, hive: FRect, entrance: float, cursor: Vector2 | None) -> None:
        """Draw the table, and the rivals' faces in the area `hive`, looking at the cursor.

        The faces come up one by one as `entrance` runs from 0 to 1.
        """
        view, shown = self.table.view, self.table.shown
        draw_tiles(canvas, view, shown.tiles)
        draw_scored(canvas, view, shown.hexagons, shown.bonuses)
        self.table.draw_over(canvas)
        pitch = min(hive.width / 3 / CELL_WIDTH, hive.height / 5)
        for n, (rival, (x, y)) in enumerate(zip(self.rivals, _HIVE, strict=False)):
            if (t := entrance * 3 - 0.2 - n * 0.22) > 0:
                centre = Vector2(x * CELL_WIDTH, y * 1.56) * pitch + hive.center
                centre.y += 40 * (1 - overshoot(t * 2))
                rival.draw(canvas, centre, pitch, rival.own_rim, cursor)

    def _drop(self, turn: Turn) -> Script:
        """Animate a tile falling onto its cell. At a hexagon, one rival cheers and one gasps."""
        table, rivals = self.table, self.rivals
        above = table.view.place(turn.move.cell) - (0, 150)
        yield from table.toss(turn, above, table.view.radius * 0.2, FLIGHT)
        for hexagon in turn.hexagons:
            table.light(hexagon, sparks=11)
            nth = len(table.shown.hexagons) * 3
            rivals[nth % len(rivals)].react(Mood.HAPPY)
            rivals[(nth + 1) % len(rivals)].react(Mood.SHOCKED)
        table.shown.bonuses += turn.bonuses
        yield 1 if turn.hexagons else 0.1
