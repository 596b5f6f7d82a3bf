"""The view of a game: the tiles, the players' panels, and the move being chosen."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence
from functools import partial

from pygame import FRect, Vector2

from ...analysis.marks import Mark
from ...analysis.preview import Clues, Preview, gaps_in
from ...play import Game
from ...rules import Cell, Colour, Position, Turn
from ...storage import SettingsFile
from ...text import tr
from ..audio import Sound
from ..feedback import Feedback
from ..input.bindings import LOOK, ZOOM
from ..input.devices import Devices
from ..input.labels import Prompt
from ..layout import FINGER, REST, columns, rows
from ..names import Names
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..widgets import Button
from . import drawing
from .aim_drawing import draw_aim
from .caption import draw_caption
from .fanfare import Fanfare
from .panels import Panels
from .placer import Placer
from .playback import Playback
from .sightings import Sighting, at_stations, in_fan, on_table
from .tabletop import Tabletop

_ZOOM_STEP = 1.3
_CAPTION_HEIGHT = 28
_FAN_ROOM = 76  # the height kept free for a fan above the highest cell


class TableView(Tabletop):
    """A game on screen: its tiles and marks, its players' panels, and the tile being placed."""

    def __init__(
        self,
        game: Game,
        panels: Panels,
        settings: SettingsFile,
        feedback: Feedback,
        devices: Devices,
    ) -> None:
        self.panels = panels
        self.fanfare = Fanfare(self, panels, feedback)
        self.playback = Playback(self, panels, self.fanfare, feedback)
        self.placer = Placer(self, feedback, devices)
        you = panels.names.you
        self._framed = [you] if you else game.humans or game.position.colours
        """The players whose legal cells the camera keeps in view."""
        super().__init__(game.position, settings)  # last, as it calls `show`

    @property
    def names(self) -> Names:
        return self.panels.names

    @property
    def moving(self) -> bool:
        return super().moving or self.panels.moving

    @property
    def shows_fan(self) -> bool:
        return self.placer.is_open and not self.camera.moving

    @property
    def marks(self) -> Preview:
        """The plus signs and crosses to draw, as the move being chosen would leave them."""
        shown, aim = self.shown, self.placer.aim
        if self.clues is Clues.NONE or shown.marked.is_over:
            return Preview((), (), (), ())
        marks = Preview((), shown.gaps, shown.spoilt, ())
        marks = aim.preview(aim.move) if aim and self.placer.is_open and self.previews else marks
        marks = marks if self.shows_gaps else marks._replace(gaps=(), lost=())
        if self.settings.show_dead_cells:
            return marks
        awaits = shown.marked.table.hexagons_awaiting
        return marks._replace(spoilt=(*filter(awaits, marks.spoilt),) if self.shows_blocks else ())

    def sightings(self, fresh: Sequence[Cell]) -> list[Sighting]:
        """Return the marks that are on the screen, each with its place, the uppermost first."""
        on_top = on_table(self, self.placer, self.marks, fresh)
        return [*in_fan(self.placer), *on_top, *at_stations(self.panels, self.shown)]

    def mark_under_pointer(self, fresh: Sequence[Cell]) -> Mark | None:
        if not (at := self.placer.pointed):
            return None
        near = (each for each in self.sightings(fresh) if each.at.distance_to(at) < each.radius)
        return next((each.mark for each in near), None)

    def layout(self, window: FRect, area: FRect, pixel: float) -> None:
        """Fit the tiles to an area of the window, leaving room for the caption and the fan."""
        area, under = rows(area, (REST, _CAPTION_HEIGHT), gap=0)
        self.caption = under.move(0, 4)  # clear of the tiles, which overhang a little
        self.camera.headroom = _FAN_ROOM
        super().layout(window, area, pixel)

    def frame(self, position: Position) -> None:
        """Keep in view the tiles, the marks, and the legal cells of the next human to move."""
        table, mover = position.table, position.mover
        if not (mover and table):
            super().frame(position)
            return
        *rivals, _ = position.turn_order_after(mover)
        # A puzzle's replies come quickly, and a view that moved for each would flash.
        framed = self._framed if self.clues is not Clues.NONE else position.colours
        players = (colour for colour in (mover, *rivals) if colour in framed)
        now, *later = ({move.cell for move in position.moves_for(each)} for each in players)
        marks = {gap.cell for gap in gaps_in(position) if self.clues is not Clues.NONE}
        self.camera.frame({*table, *now}, marks, set[Cell]().union(*later))

    def show(self, position: Position) -> None:
        """Jump to a position, ending any animation and any choice of a move."""
        super().show(position)
        self.placer.end()
        self.panels.calm()

    def play(self, turns: Sequence[Turn]) -> None:
        """Animate the last of a game's turns, ending any choice of a move."""
        self.placer.end()
        self.animate(self.playback.turn(turns))

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.placer.aim:  # a call-out must not hide a cell from whoever is aiming
            self.effects.drop_headline()
        self.panels.update(dt, self.shown)

    def view_buttons(self, line: FRect) -> list[Button]:
        """Return the buttons that zoom out, zoom in and fit the table, along a row or a column."""
        is_upright = line.height > line.width
        out, into, fit = (
            rows(line, 3, gap=0) if is_upright else columns(line, (FINGER, FINGER, REST), 2)
        )
        camera, zoom_button = self.camera, partial(Button, cue=Sound.FOCUS, repeats=True)
        return [
            zoom_button("zoom_out", out, "−", lambda: camera.zoom(1 / _ZOOM_STEP)),
            zoom_button("zoom_in", into, "+", lambda: camera.zoom(_ZOOM_STEP)),
            Button("fit", fit, tr("Fit"), camera.fit, cue=Sound.FOCUS),
        ]

    def view_prompts(self) -> list[Prompt]:
        """Return the prompts for zooming and moving the table."""
        return [Prompt(ZOOM, tr("Zoom")), Prompt(LOOK, tr("Move the table"))]

    def draw(
        self,
        canvas: Canvas,
        fresh: Sequence[Cell] = (),
        lit: Container[Colour | None] | None = None,
        marks: Callable[[Canvas], None] | None = None,
        cursor: Vector2 | None = None,
    ) -> None:
        """Draw the tiles, the marks, the panels, the ghost and the caption.

        The `fresh` tiles are outlined. The `lit` players' stations glow, by default the mover's.
        `marks` draws a scene's own marks, over the tiles and under the panels. The faces look at
        `cursor`, or else at the ghost or the last tile.
        """
        shown, move = self.shown, self.placer.move
        self._draw_table(canvas, fresh)
        if marks:
            marks(canvas)
        lit = (shown.mover,) if lit is None else lit
        held = move.face.pattern if move else None
        last = next(reversed(shown.tiles), None)
        cursor = cursor or self.placer.cursor or (last and self.view.place(last))
        self.panels.draw(canvas, shown, lit, held, cursor)
        draw_aim(canvas, self, self.placer)
        you = self.names.you or shown.mover
        draw_caption(canvas, self, self.placer, you, self.mark_under_pointer(fresh))

    def draw_stations(self, canvas: Canvas) -> None:
        """Draw only the players' panels, for a scene that hides the tiles."""
        self.panels.draw(canvas, self.shown, (), None, None)

    def draw_over(self, canvas: Canvas) -> None:
        """Draw what lies over the scene's buttons: sparks, effects and the fan."""
        super().draw_over(canvas)
        if self.placer.aim and self.shows_fan:
            self.placer.fan.draw(canvas, self.placer.aim)

    def _draw_table(self, canvas: Canvas, fresh: Sequence[Cell]) -> None:
        shown, view, aim = self.shown, self.view, self.placer.aim
        _, gaps, spoilt, lost = self.marks
        for cell in aim.offers if aim else ():
            if cell not in spoilt:
                assert shown.mover is not None
                drawing.draw_open_cell(canvas, view, cell, shown.mover)
        if self.placer.move:
            glow = shapes.glow(theme.WHITE, 0.6)
            canvas.shape(glow, view.place(self.placer.move.cell), view.radius * 1.2)
        drawing.draw_tiles(canvas, view, shown.tiles)
        drawing.draw_fresh(canvas, view, fresh)
        for gap in (*gaps, *lost):
            drawing.draw_gap(canvas, view, gap, is_struck=gap in lost)
        drawing.draw_scored(canvas, view, shown.hexagons, shown.bonuses)
        drawing.draw_crosses(canvas, view, {*spoilt} - {gap.cell for gap in lost})
