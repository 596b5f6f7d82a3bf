"""The one view of a game, which every scene with a table shows."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence
from enum import Enum, auto
from functools import partial

from pygame import FRect

from ...rules import Cell, Colour, Position, Record, Turn
from ...storage import SettingsFile
from ...text import tr
from ..audio import Sound
from ..feedback import Feedback
from ..input.bindings import LOOK, ZOOM
from ..input.devices import Devices
from ..input.labels import Prompt
from ..layout import columns, rows
from ..paint.canvas import Canvas
from ..widgets import Button
from . import drawing
from .panels import Panels
from .placer import Placer
from .playback import Playback
from .tabletop import Tabletop

_ZOOM_STEP = 1.3


class Purpose(Enum):
    SCENERY = auto()
    """The tiles alone, in silence."""
    LOOKING = auto()
    """With the players' cards."""
    PLACING = auto()
    """With the cards, the hand, the bag and the marks that help in choosing a move."""


class TableView(Tabletop):
    def __init__(
        self,
        setup: Record,
        position: Position,
        purpose: Purpose,
        settings: SettingsFile,
        feedback: Feedback,
        devices: Devices,
        you: Colour | None = None,
    ) -> None:
        super().__init__(position, settings)
        self._purpose = purpose
        self.panels = Panels(setup, you)
        self.names = self.panels.names
        if purpose is Purpose.PLACING:
            humans = (seat.colour for seat in setup.seats if not seat.is_bot)
            self.panels.tray_owner = you or next(humans, None)
        self.playback = Playback(
            self, None if purpose is Purpose.SCENERY else self.panels, feedback
        )
        self.placer = Placer(self, self.panels, feedback, devices)

    @property
    def moving(self) -> bool:
        return super().moving or self.panels.moving or self.placer.moving

    def layout(self, window: FRect, table: FRect, pixel: float) -> None:
        """The panels stand at the window's edges, and the tiles keep to their own area."""
        self.panels.layout(window)
        self.camera.set_area(table, pixel)

    def play(self, turn: Turn) -> None:
        self.run(self.playback.turn(turn))

    def update(self, dt: float) -> None:
        super().update(dt)
        self.panels.update(dt)
        self.placer.update(dt)

    def view_buttons(self, place: FRect) -> list[Button]:
        """Zoom and fit in two rows, for a mouse with no keyboard beside it."""
        zoom, fit = rows(place, 2, gap=8)
        out, into = columns(zoom, 2, gap=8)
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
    ) -> None:
        """The `lit` cards are the mover's unless others are given. `marks` go under the panels."""
        aim, shown, view = self.placer.aim, self.shown, self.view
        if aim:
            drawing.draw_open_cells(canvas, view, aim.position)
        drawing.draw_tiles(canvas, view, shown.tiles)
        drawing.draw_scored(canvas, view, shown.hexagons, shown.bonuses)
        drawing.draw_fresh(canvas, view, fresh)
        if marks:
            marks(canvas)
        if self._purpose is Purpose.PLACING:
            self._draw_aids(canvas)
            self.placer.draw(canvas)
            self.panels.draw_bag(canvas, shown)
            self.panels.draw_tray(canvas, shown, aim.face if aim else None)
        if self._purpose is not Purpose.SCENERY:
            self.panels.draw_cards(canvas, shown, (shown.mover,) if lit is None else lit)

    def draw_effects(self, canvas: Canvas) -> None:
        self.particles.draw(canvas)
        self.effects.draw(canvas)

    def _draw_aids(self, canvas: Canvas) -> None:
        position = self.shown.marked
        if position.is_over:
            return
        if self.settings.show_dead_cells:
            drawing.draw_dead_cells(canvas, self.view, position.dead_cells)
        if self.settings.show_open_hexagons:
            drawing.draw_open_hexagons(canvas, self.view, position)
