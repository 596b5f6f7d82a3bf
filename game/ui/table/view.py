"""The one view of a game, which every scene with a table shows."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence
from enum import Enum, auto
from functools import partial

from pygame import FRect, Vector2

from ...rules import Cell, Colour, Position, Record, Turn
from ...storage import SettingsFile
from ...text import tr
from ..audio import Sound
from ..feedback import Feedback
from ..figures import FigureMaker
from ..input.bindings import LOOK, ZOOM
from ..input.devices import Devices
from ..input.labels import Prompt
from ..layout import REST, columns, rows
from ..names import Names
from ..paint.canvas import Canvas
from ..widgets import Button
from . import drawing
from .fanfare import Fanfare
from .panels import Panels
from .placer import Placer
from .playback import Playback
from .tabletop import Tabletop

_ZOOM_STEP = 1.3


class Purpose(Enum):
    SCENERY = auto()
    """The tiles alone, in silence."""
    COUNTING = auto()
    """With the players and their scores, on either side."""
    STUDYING = auto()
    """Like placing, but with the players all on one side, and silent."""
    PLACING = auto()
    """With the players, their hands, the bag and the marks that help in choosing a move."""


class TableView(Tabletop):
    def __init__(
        self,
        setup: Record,
        position: Position,
        purpose: Purpose,
        settings: SettingsFile,
        feedback: Feedback,
        devices: Devices,
        maker: FigureMaker,
        you: Colour | None = None,
    ) -> None:
        self.panels = Panels(setup, maker, you)
        super().__init__(position, settings)
        self._purpose = purpose
        for station in self.panels.stations.values():
            station.shows_hand = purpose is not Purpose.COUNTING
        self.panels.is_hushed = purpose is Purpose.STUDYING
        self.camera.leaves_room = purpose is not Purpose.SCENERY
        panels = None if purpose is Purpose.SCENERY else self.panels
        self.fanfare = Fanfare(self, panels, feedback)
        self.playback = Playback(self, panels, self.fanfare)
        self.placer = Placer(self, self.panels, feedback, devices)

    @property
    def names(self) -> Names:
        return self.panels.names

    @property
    def moving(self) -> bool:
        has_panels = self._purpose is not Purpose.SCENERY
        return super().moving or (has_panels and self.panels.moving) or self.placer.moving

    @property
    def cursor(self) -> Vector2 | None:
        """What the players' eyes follow: the ghost, or else the last tile."""
        last = next(reversed(self.shown.tiles), None)
        return self.placer.cursor or (last and self.view.place(last))

    def layout(self, window: FRect, table: FRect, pixel: float) -> None:
        """The panels stand at the window's edges, and the tiles keep to their own area."""
        panels = self.panels
        (panels.lie_down if self._purpose is Purpose.STUDYING else panels.stand_beside)(window)
        self.camera.set_area(table, pixel)

    def show(self, position: Position) -> None:
        super().show(position)
        self.panels.calm()

    def play(self, turns: Sequence[Turn]) -> None:
        """Play out the last of a game's turns so far."""
        self.animate(self.playback.turn(turns))

    def update(self, dt: float) -> None:
        super().update(dt)
        self.panels.update(dt, self.shown)
        self.placer.update(dt)

    def view_buttons(self, line: FRect) -> list[Button]:
        """Zoom and fit, for a mouse with no keyboard beside it."""
        is_upright = line.height > line.width
        out, into, fit = rows(line, 3, gap=4) if is_upright else columns(line, (54, 54, REST), 4)
        camera, zoom_button = self.camera, partial(Button, cue=Sound.FOCUS, repeats=True)
        return [
            zoom_button("zoom_out", out, "−", lambda: camera.zoom(1 / _ZOOM_STEP)),
            zoom_button("zoom_in", into, "+", lambda: camera.zoom(_ZOOM_STEP)),
            Button("fit", fit, tr("Fit"), camera.fit, cue=Sound.FOCUS),
        ]

    def view_prompts(self) -> list[Prompt]:
        return [Prompt(ZOOM, tr("Zoom")), Prompt(LOOK, tr("Move the table"))]

    def draw(
        self,
        canvas: Canvas,
        fresh: Sequence[Cell] = (),
        lit: Container[Colour | None] | None = None,
        marks: Callable[[Canvas], None] | None = None,
        cursor: Vector2 | None = None,
    ) -> None:
        """The `lit` stations are the mover's unless others are given. `marks` go under them."""
        shown, panels, aim = self.shown, self.panels, self.placer.aim
        self._draw_table(canvas, fresh)
        if marks:
            marks(canvas)
        if self._purpose is Purpose.SCENERY:
            return
        lit = (shown.mover,) if lit is None else lit
        panels.draw_stations(canvas, shown, lit, aim.face if aim else None, cursor or self.cursor)
        if self._purpose is Purpose.PLACING:
            panels.draw_bag(canvas, shown.bag)
        elif self._purpose is Purpose.STUDYING:
            panels.draw_small_bag(canvas, shown.bag)
        panels.draw_lines(canvas, self.camera.area.top)
        self.placer.draw(canvas)

    def draw_stations(self, canvas: Canvas) -> None:
        """Alone, while the table is not to be seen."""
        self.panels.draw_stations(canvas, self.shown, (), None, None)

    def draw_effects(self, canvas: Canvas) -> None:
        self.particles.draw(canvas)
        self.effects.draw(canvas)

    def _draw_table(self, canvas: Canvas, fresh: Sequence[Cell]) -> None:
        shown, view, position, aim = self.shown, self.view, self.shown.marked, self.placer.aim
        has_aids = self._purpose in (Purpose.PLACING, Purpose.STUDYING) and not position.is_over
        has_aids &= self.gives_clues
        shows_open = has_aids and self.settings.show_open_hexagons
        shows_dead, promise = has_aids and self.settings.show_dead_cells, self.placer.promise

        def under() -> None:
            if shows_open:
                drawing.draw_open_glow(canvas, view, position)
            if aim:
                drawing.draw_open_cells(canvas, view, aim.position, self.gives_clues)

        def over() -> None:
            if shows_open:
                drawing.draw_open_hexagons(canvas, view, position, but_for=promise)
            drawing.draw_scored(canvas, view, shown.hexagons, shown.bonuses)
            drawing.draw_fresh(canvas, view, fresh)
            if shows_dead:
                drawing.draw_crosses(canvas, view, shown.spoilt)

        same = (shown, len(shown.tiles), *view.origin, view.radius)
        canvas.part(("under", same, aim, shows_open), under)
        self.effects.draw(canvas, under_tiles=True)
        self.placer.draw_glow(canvas)
        canvas.part(("tiles", same), partial(drawing.draw_tiles, canvas, view, shown.tiles))
        prizes = (len(shown.hexagons), len(shown.bonuses))
        canvas.part(("over", same, prizes, shows_open, shows_dead, promise, *fresh), over)
