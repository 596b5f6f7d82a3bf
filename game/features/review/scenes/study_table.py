"""The table and the layout that the review's scenes share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from ....analysis.marks import Mark
from ....analysis.moments import Moment
from ....play import Game
from ....rules import TURNS, Bag, Cell, Pattern, Position, Turn
from ....ui.layout import FINGER, MARGIN, REST, columns, rows
from ....ui.paint import shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.parts.commentary import outlook_words
from ....ui.scene import Context
from ....ui.table.panels import Panels
from ....ui.table.station import LYING, Spots, draw_pile
from ....ui.table.view import TableView

_RIGHT_BUTTON_WIDTH = 222
_STRIP_HEIGHT, _ARROW_WIDTH = 156, 58


class StudyLayout(NamedTuple):
    """The places of the parts of a review's screen."""

    note: FRect
    buttons: list[FRect]
    """The buttons' places under the note, two to a row, in reading order."""
    table: FRect
    view_buttons: FRect
    earlier: FRect
    strip: FRect
    """The place under the table for the graph, between the two arrows."""
    later: FRect

    @classmethod
    def within(cls, area: FRect, panels: Panels, button_rows: int) -> StudyLayout:
        """Lay out a window, with the panels' stations and so many rows of buttons on the left."""
        inside = area.inflate(-2 * MARGIN, -MARGIN).move(0, MARGIN / 2 - 6)
        side, right = columns(inside, (LYING[0], REST), MARGIN)
        heights = (len(panels.stations) * LYING[1], REST, button_rows * FINGER)
        _, note, buttons = rows(side, heights, gap=10)
        above, foot = rows(right, (REST, _STRIP_HEIGHT), gap=6)
        table, edge = columns(above, (REST, _ARROW_WIDTH), gap=4)
        earlier, strip, later = columns(foot, (_ARROW_WIDTH, REST, _ARROW_WIDTH), gap=8)
        lines = rows(buttons.inflate(12, 0), button_rows, gap=0)
        return cls(
            note,
            [half for line in lines for half in columns(line, (REST, _RIGHT_BUTTON_WIDTH), gap=0)],
            table,
            rows(edge, (REST, 3 * FINGER))[1],
            earlier.inflate(0, FINGER - _STRIP_HEIGHT),
            strip,
            later.inflate(0, FINGER - _STRIP_HEIGHT),
        )

    def row(self, number: int) -> FRect:
        """Return the place for one wide button that fills a row, counted from 0."""
        return self.buttons[2 * number].union(self.buttons[2 * number + 1])


class StudyPanels(Panels):
    """A review's panels: low stations down the left, a small bag, and rivals who keep quiet."""

    def arrange(self, area: FRect) -> FRect:
        for row, station in enumerate(self.stations.values()):
            station.spots = Spots.lying((area.left + MARGIN, MARGIN - 6 + row * LYING[1]))
        self.pouch = Vector2(area.topright) + (-MARGIN - 29, MARGIN + 24)
        return StudyLayout.within(area, self, button_rows=1).table

    def remark_on(self, turn: Turn, moments: Sequence[Moment]) -> None:
        """Let no rival speak, as the game is not being played."""

    def draw_bag(self, canvas: Canvas, bag: Bag) -> None:
        canvas.shape(shapes.icon("pouch"), self.pouch, 26)
        for y, pattern, count in ((52, Pattern.A, bag.a), (114, Pattern.B, bag.b)):
            draw_pile(canvas, TURNS[pattern][0], count, self.pouch + (0, y), 17)


class StudyTable(TableView):
    """The view of a game under review, which the review's scenes hand on to one another."""

    def __init__(self, context: Context, game: Game) -> None:
        panels = StudyPanels(game, context.figure_maker)
        super().__init__(game, panels, context.settings, context.feedback, context.devices)

    def layout(self, window: FRect, area: FRect, pixel: float) -> None:
        """Fit the tiles to an area, and keep the fan off the note on its left."""
        super().layout(window.clip(window.move_to(left=area.left - MARGIN)), area, pixel)

    def frame(self, position: Position) -> None:
        """Keep in view the tiles and every cell beside them, where any reply may be shown."""
        table = position.table
        if position.mover and table:
            self.camera.frame([*table, *(table.border.keys() - position.dead_cells)])
        else:
            super().frame(position)

    def mark_under_pointer(self, fresh: Sequence[Cell]) -> Mark | None:
        """Return the mark under the pointer, but only while a move is being chosen."""
        return super().mark_under_pointer(fresh) if self.placer.aim else None


def draw_chances(
    canvas: Canvas, table: TableView, chances: Sequence[float], is_exact: bool
) -> None:
    """Write each player's chance to win in their station."""
    if table.shown.position.is_over and not is_exact:  # the shares of a result are not chances
        return
    for colour, chance in zip(table.shown.position.colours, chances, strict=False):
        place, words = table.panels.spots(colour).aside, outlook_words(chance, is_exact)
        canvas.text(words, place.midright, theme.TAG, theme.MUTED, "right", place.width)
