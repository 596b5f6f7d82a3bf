"""The one view of a game, which every scene with a table shows."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence
from enum import Enum, auto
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
from ..figures import FigureMaker
from ..input.bindings import LOOK, ZOOM
from ..input.devices import Devices
from ..input.labels import Prompt
from ..layout import FINGER, REST, columns, rows
from ..names import Names
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..widgets import Button
from ..widgets.prompts import STRIP_HEIGHT
from . import drawing
from .aim_drawing import draw_aim
from .caption import draw_caption
from .fanfare import Fanfare
from .panels import Panels
from .placer import Placer
from .playback import Playback
from .shown import Shown
from .sightings import Sighting, at_stations, in_fan, on_table
from .tabletop import Tabletop

_ZOOM_STEP = 1.3
_CAPTION_HEIGHT = 28
_FAN_ROOM = 76  # above the highest cell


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
        game: Game,
        purpose: Purpose,
        settings: SettingsFile,
        feedback: Feedback,
        devices: Devices,
        maker: FigureMaker,
        you: Colour | None = None,
    ) -> None:
        setup, position = game.tree.setup, game.position
        self.panels = Panels(setup, maker, maker.chatter(game), you)
        self._purpose = purpose
        humans = {seat.colour for seat in setup.seats if not seat.is_bot}
        self._framed = {you} if you else humans or {*position.colours}
        """The players whose cells are kept in view."""
        super().__init__(position, settings)
        for station in self.panels.stations.values():
            station.shows_hand = purpose is not Purpose.COUNTING
        self.panels.is_hushed = purpose is Purpose.STUDYING
        panels = None if purpose is Purpose.SCENERY else self.panels
        self.fanfare = Fanfare(self, panels, feedback)
        self.playback = Playback(self, panels, self.fanfare)
        self.placer = Placer(self, feedback, devices)

    @property
    def names(self) -> Names:
        return self.panels.names

    @property
    def moving(self) -> bool:
        has_panels = self._purpose is not Purpose.SCENERY
        return super().moving or (has_panels and self.panels.moving) or self.placer.ghost.moving

    @property
    def cursor(self) -> Vector2 | None:
        """What the players' eyes follow: the ghost, or else the last tile."""
        last = next(reversed(self.shown.tiles), None)
        return self.placer.cursor or (last and self.view.place(last))

    @property
    def marks(self) -> Preview:
        """The gaps and crosses on show. With the ghost on the table, those that it would leave."""
        shown, aim, move = self.shown, self.placer.aim, self.placer.move
        is_marked = self._purpose in (Purpose.PLACING, Purpose.STUDYING)
        if not is_marked or self.clues is Clues.NONE or shown.marked.is_over:
            return Preview((), (), (), ())
        marks = Preview((), shown.gaps, shown.spoilt, ())
        marks = aim.preview(move) if aim and move and self.previews else marks
        marks = marks if self.shows_gaps else marks._replace(gaps=(), lost=())
        if self.settings.show_dead_cells:
            return marks
        awaits = shown.marked.table.hexagons_awaiting
        return marks._replace(spoilt=(*filter(awaits, marks.spoilt),) if self.shows_blocks else ())

    def sightings(self, fresh: Sequence[Cell]) -> list[Sighting]:
        """Return the marks that are on the screen, the uppermost first."""
        on_top = on_table(self, self.placer, self.marks, fresh)
        return [*in_fan(self.placer), *on_top, *at_stations(self.panels, self.shown)]

    def layout(self, window: FRect, table: FRect, pixel: float) -> None:
        """The panels stand at the window's edges, and the tiles keep to their own area."""
        panels = self.panels
        (panels.lie_down if self._purpose is Purpose.STUDYING else panels.stand_beside)(window)
        self.placer.fan.window = window.move_to(height=window.height + STRIP_HEIGHT)
        if self._purpose in (Purpose.PLACING, Purpose.STUDYING):
            table, under = rows(table, (REST, _CAPTION_HEIGHT), gap=0)
            self.caption = under.move(0, 4)  # clear of the tiles, which overhang a little
            self.camera.headroom = _FAN_ROOM
        self.camera.set_area(table, pixel)

    def frame(self, position: Position) -> None:
        """Make room for the tiles, the marks, and the cells of the next player who aims."""
        table, mover = position.table, position.mover
        if not (mover and table and self._purpose in (Purpose.PLACING, Purpose.STUDYING)):
            super().frame(position)
        elif self._purpose is Purpose.STUDYING:  # where any reply may be shown
            self.camera.frame([*table, *(table.border.keys() - position.dead_cells)])
        else:
            *rivals, _ = position.turn_order_after(mover)
            # A puzzle's replies come quickly, and a view that moved for each would flash.
            framed = self._framed if self.clues is not Clues.NONE else position.colours
            players = (colour for colour in (mover, *rivals) if colour in framed)
            now, *later = ({move.cell for move in position.moves_for(each)} for each in players)
            marks = {gap.cell for gap in gaps_in(position) if self.clues is not Clues.NONE}
            self.camera.frame({*table, *now}, marks, set[Cell]().union(*later))

    def show(self, position: Position) -> None:
        super().show(position)
        self.panels.calm()

    def play(self, turns: Sequence[Turn]) -> None:
        """Play out the last of a game's turns so far."""
        self.animate(self.playback.turn(turns))

    def lay_opening(self, turns: Sequence[Turn]) -> None:
        """Clear the table and have a set opening fly in. The view stays where it is."""
        self.shown = Shown(turns[0].before)
        self.animate(self.playback.set_opening(turns))

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.placer.aim:  # a call-out must not hide a cell from whoever is aiming
            self.effects.drop_headline()
        self.panels.update(dt, self.shown)
        self.placer.update(dt)

    def view_buttons(self, line: FRect) -> list[Button]:
        """Zoom and fit, for a mouse with no keyboard beside it."""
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
        shown, panels, move = self.shown, self.panels, self.placer.move
        self._draw_table(canvas, fresh)
        if marks:
            marks(canvas)
        if self._purpose is Purpose.SCENERY:
            return
        lit = (shown.mover,) if lit is None else lit
        held = move.face.pattern if move else None
        panels.draw_stations(canvas, shown, lit, held, cursor or self.cursor)
        if self._purpose is Purpose.PLACING:
            panels.draw_bag(canvas, shown.bag)
        elif self._purpose is Purpose.STUDYING:
            panels.draw_small_bag(canvas, shown.bag)
        panels.draw_lines(canvas)
        draw_aim(canvas, self, self.placer)
        pointed = self._pointed_at(fresh)
        draw_caption(canvas, self, self.placer, self.names.you or shown.mover, pointed)

    def draw_stations(self, canvas: Canvas) -> None:
        """Alone, while the table is not to be seen."""
        self.panels.draw_stations(canvas, self.shown, (), None, None)

    @property
    def shows_fan(self) -> bool:
        return self.placer.is_open and not self.camera.moving

    def draw_over(self, canvas: Canvas) -> None:
        """Draw what lies over the scene's buttons: passing sights, and the fan."""
        self.particles.draw(canvas)
        self.effects.draw(canvas)
        if self.placer.aim and self.shows_fan:
            self.placer.fan.draw(canvas, self.placer.aim)

    def _pointed_at(self, fresh: Sequence[Cell]) -> Mark | None:
        """Return the mark under the pointer, on a table at which tiles are laid."""
        if not (
            (at := self.placer.pointed) and (self.placer.aim or self._purpose is Purpose.PLACING)
        ):
            return None
        near = (each for each in self.sightings(fresh) if each.at.distance_to(at) < each.radius)
        return next((each.mark for each in near), None)

    def _draw_table(self, canvas: Canvas, fresh: Sequence[Cell]) -> None:
        shown, view, aim, move = self.shown, self.view, self.placer.aim, self.placer.move
        _, gaps, spoilt, lost = self.marks
        for cell in aim.offers if aim else ():
            if cell not in spoilt:
                assert shown.mover is not None
                drawing.draw_open_cell(canvas, view, cell, shown.mover)
        if move:
            glow = shapes.Glow(theme.WHITE, 0.6)
            canvas.shape(glow, self.placer.ghost.centre(view), view.radius * 1.2)
        drawing.draw_tiles(canvas, view, shown.tiles)
        drawing.draw_fresh(canvas, view, fresh)
        for gap in (*gaps, *lost):
            drawing.draw_gap(canvas, view, gap, is_struck=gap in lost)
        drawing.draw_scored(canvas, view, shown.hexagons, shown.bonuses)
        drawing.draw_crosses(canvas, view, {*spoilt} - {gap.cell for gap in lost})
