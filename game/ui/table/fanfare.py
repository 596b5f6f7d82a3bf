"""The sounds, animations and call-outs that celebrate a hexagon, a bonus or a block."""

from __future__ import annotations

from functools import partial

from pygame import FRect, Vector2

from ...analysis.moments import Moment, MomentKind, blocked
from ...analysis.preview import Gap
from ...rules import Bonus, Cell, Hexagon, Turn
from ..audio import Sound
from ..feedback import Feedback
from ..motion import Script, ease_out, overshoot, swell
from ..paint import pieces, shapes, theme
from ..paint.canvas import Canvas
from .call_outs import CallOut, call_out_for, clearest_line, draw_call_out
from .drawing import GEM_SIZE, STAR_SIZE, draw_counted
from .panels import Panels
from .tabletop import Tabletop

TO_SCORE = 0.42
"""The seconds that a gem or a star takes to fly to its owner's score."""
_COUNTING = 0.7  # seconds for each diamond that the guided game counts
_STARS = (shapes.star(theme.GOLD), shapes.star(theme.PALE_GOLD))
_PAUSES = {
    MomentKind.DOUBLE: 0.6,
    MomentKind.COMBO: 0.6,
    MomentKind.BONUS: 1.1,
    MomentKind.BLOCK: 1.0,
    MomentKind.FORCED_SKIP: 1.4,
    MomentKind.LEAD: 1.0,
    MomentKind.LAST_TILES: 1.0,
}
"""The seconds for which the game waits after each kind of call-out."""


class Fanfare:
    """Celebrates what a move has done, with sound, rumble, sparks and large words."""

    def __init__(self, table: Tabletop, panels: Panels, feedback: Feedback) -> None:
        self._feedback = feedback
        self._table = table
        self._panels = panels

    def count_diamonds(self, hexagon: Hexagon) -> Script:
        """Light and number a hexagon's three diamonds one by one, the newest last."""
        table, beats = self._table, 4

        def draw(cell: Cell, number: int, canvas: Canvas, _: float) -> None:
            draw_counted(canvas, table.view, Gap(cell, hexagon), number)

        for nth, cell in enumerate(cell for cell in table.shown.tiles if cell in hexagon.corner):
            table.effects.add((beats - nth) * _COUNTING, partial(draw, cell, nth + 1))
            self._feedback.play_hexagon(nth + 1)
            yield _COUNTING
        yield _COUNTING

    def score(self, hexagon: Hexagon, place_in_combo: int) -> None:
        """Show a hexagon being scored, with a higher note and more sparks the longer the combo."""
        table = self._table
        table.light(hexagon, sparks=8 + 3 * min(place_in_combo, 4))
        self._feedback.play_hexagon(place_in_combo)
        self._feedback.rumble(0.3, 0.08, hexagon.colour)

        def number(canvas: Canvas, t: float) -> None:
            rise = table.view.radius * 0.9 + 14 + 26 * ease_out(t) * table.lively
            at = table.view.place_corner(hexagon.corner) - (0, rise)
            zoom = round(overshoot(t * 4), 2) if table.lively else 1
            canvas.text("+1", at, theme.TITLE, theme.TEXT, "centre", zoom=zoom)

        table.effects.add(0.75, number)

    def send_gem(self, hexagon: Hexagon) -> None:
        """Fly a hexagon's gem to its owner's score, which goes up when the gem arrives."""
        table, spots = self._table, self._panels.spots(hexagon.colour)
        shown = table.shown  # which the turn's end may replace before the gem arrives

        def arrive() -> None:
            shown.counted[hexagon.colour] += 1
            self._feedback.play(Sound.SCORE)

        path = (table.view.place_corner(hexagon.corner), spots.gem)
        radii = (table.view.radius * GEM_SIZE, 28 * spots.score_size)
        table.fly(pieces.gem(hexagon.colour, table.palette), *path, radii, TO_SCORE, arrive)

    def bonus(self, bonus: Bonus) -> Script:
        """Light the six tiles round a solid, and then send its star to the owner."""
        table, seconds = self._table, _PAUSES[MomentKind.BONUS]
        table.shown.bonuses.append(bonus)

        def draw(canvas: Canvas, t: float) -> None:
            view, ring = table.view, shapes.ring(theme.GOLD, 0.12, wash=0.35)
            for side, cell in enumerate(bonus.cell.neighbours()):
                canvas.shape(ring, view.place(cell), view.radius, swell((t - side * 0.07) * 1.7))
            radius = view.radius * (STAR_SIZE + 0.9 * overshoot(t * 2.5) * table.lively)
            angle = 144 * ease_out(t * 1.6) * table.lively
            canvas.shape(shapes.STAR, view.place(bonus.cell), radius, angle=angle)

        table.effects.add(seconds, draw)
        table.burst(table.view.place(bonus.cell), _STARS, 44, speed=820, radius=13, life=seconds)
        yield seconds
        self._send_star(bonus)
        yield TO_SCORE

    def _send_star(self, bonus: Bonus) -> None:
        """Fly the bonus's star to its owner's score."""
        table, shown, spot = self._table, self._table.shown, self._panels.spots(bonus.colour).star

        def arrive() -> None:
            shown.starred.add(bonus.colour)
            self._feedback.play(Sound.SCORE)

        radii = (table.view.radius * 1.5, 24.0)
        table.fly(shapes.STAR, table.view.place(bonus.cell), spot, radii, TO_SCORE, arrive)

    def announce(self, moment: Moment, turn: Turn) -> float:
        """Call out a moment, have the faces react, and return the seconds to wait afterwards."""
        self._panels.react(moment, turn.mover)
        if not (words := call_out_for(moment, self._panels.names, turn.after)):
            return 0
        self.call_out(words, _PAUSES[moment.kind] + 0.55, turn.move.cell)
        strength, seconds = (0.6, 0.35) if moment.kind is MomentKind.BONUS else (0.4, 0.15)
        self._feedback.rumble(strength, seconds, moment.colour)
        match moment.kind:
            case MomentKind.DOUBLE | MomentKind.COMBO:
                self.sparkle(self._table.view.place(turn.move.cell))
            case MomentKind.BLOCK:
                self.shatter_blocked(turn)
            case MomentKind.LEAD:
                self.sparkle(self._panels.spots(moment.colour).crown)
        return _PAUSES[moment.kind]

    def call_out(self, words: CallOut, seconds: float, clear_of: Cell) -> float:
        """Show large words across the table, away from a cell, and return their `seconds`."""
        return self.call_out_on(clearest_line(self._table, clear_of, words), words, seconds)

    def call_out_on(self, line: FRect, words: CallOut, seconds: float) -> float:
        """Show large words on a line, in place of any others, and return their `seconds`."""

        def draw(canvas: Canvas, t: float) -> None:
            times = (t * seconds, (1 - t) * seconds) if self._table.lively else (1, 1)
            draw_call_out(canvas, words, line, *times)

        if words.sound:
            self._feedback.play(words.sound)
        self._table.effects.headline(seconds, draw)
        return seconds

    def sparkle(self, centre: Vector2) -> None:
        """Throw gold stars outwards from a point."""
        self._table.burst(centre, _STARS, 14, speed=620, radius=12, life=0.9, start=60)

    def shatter_blocked(self, turn: Turn) -> None:
        """Show a cross, with flying shards, on the cell of each hexagon that a turn has blocked."""
        table = self._table

        def draw(cell: Cell, canvas: Canvas, t: float) -> None:
            size = 0.8 - 0.48 * max(t * 4 - 3, 0) * table.lively
            canvas.shape(pieces.cross(theme.ICE), table.view.place(cell), table.view.radius * size)

        for hexagon in blocked(turn):
            (cell,) = (cell for cell in hexagon.corner if cell not in turn.after.table)
            table.effects.add(1, partial(draw, cell))
            shards = (shapes.chip(table.palette.tint(hexagon.colour)), shapes.chip(theme.ICE))
            centre, start = table.view.place(cell), table.view.radius * 0.5
            table.burst(centre, shards, 26, speed=380, radius=10, weight=900, start=start)
