"""The sight and sound of each moment. Without panels it is scenery, and silent."""

from __future__ import annotations

from functools import partial

from pygame import FRect, Vector2

from ...analysis.moments import Moment, MomentKind, blocked
from ...analysis.preview import Gap
from ...rules import Bonus, Cell, Colour, Hexagon, Pattern, Turn
from ..audio import Sound
from ..feedback import Feedback
from ..motion import Script, ease_out, overshoot, swell
from ..paint import pieces, shapes, theme
from ..paint.canvas import Canvas
from .call_outs import CallOut, call_out_for, clearest_line, draw_call_out
from .drawing import GEM_SIZE, STAR_SIZE, draw_counted, draw_gap
from .panels import Panels
from .tabletop import Tabletop

TO_SCORE = 0.42
_STILLNESS = 0.16
_COUNTING = 0.7  # seconds for each diamond
_STARS = (shapes.Star(theme.GOLD), shapes.Star(theme.PALE_GOLD))
_BEATS = {
    MomentKind.DOUBLE: 0.6,
    MomentKind.COMBO: 0.6,
    MomentKind.BLOCK: 1.0,
    MomentKind.FORCED_SKIP: 1.4,
    MomentKind.LEAD: 1.0,
    MomentKind.LAST_TILES: 1.0,
}
"""How long each has the table to itself, in seconds."""


class Fanfare:
    def __init__(self, top: Tabletop, panels: Panels | None, feedback: Feedback) -> None:
        self._feedback = feedback
        self._top = top
        self._panels = panels

    def sound(self, sound: Sound, rumble: tuple[float, float, Colour] | None = None) -> None:
        if self._panels:
            self._feedback.play(sound)
            if rumble:
                self._feedback.rumble(*rumble)

    def spell_out(self, hexagon: Hexagon) -> Script:
        """Light a hexagon's three diamonds one by one, the newest last."""
        top, beats = self._top, 4
        for nth, cell in enumerate(cell for cell in top.shown.tiles if cell in hexagon.corner):
            draw = partial(self._draw_counted, Gap(cell, hexagon), nth + 1)
            top.effects.add((beats - nth) * _COUNTING, draw)
            self._feedback.play_hexagon(nth + 1)
            yield _COUNTING
        yield _COUNTING

    def _draw_counted(self, diamond: Gap, number: int, canvas: Canvas, _: float) -> None:
        draw_counted(canvas, self._top.view, diamond, number)

    def hold_breath(self, hexagons: tuple[Hexagon, ...]) -> float:
        """Before the punch, nothing moves but a ring that closes on each hexagon."""
        top = self._top

        def draw(canvas: Canvas, t: float) -> None:
            radius = top.view.radius * (1 + 0.5 * (1 - t) ** 2 * top.lively)
            for corner, _ in hexagons:
                canvas.shape(shapes.Ring(theme.WHITE, 0.1), top.view.place_corner(corner), radius)

        top.effects.add(_STILLNESS, draw)
        return _STILLNESS

    def punch(self, hexagon: Hexagon, place_in_combo: int) -> None:
        """Show a hexagon being scored, with more sparks the longer the combo."""
        top, strength = self._top, min(place_in_combo, 4)
        self.light(hexagon, place_in_combo, sparks=8 + 3 * strength)
        if not self._panels:
            return
        self._feedback.rumble(0.3, 0.08, hexagon.colour)

        def number(canvas: Canvas, t: float) -> None:
            rise = top.view.radius * 0.9 + 14 + 26 * ease_out(t) * top.lively
            at = top.view.place_corner(hexagon.corner) - (0, rise)
            zoom = round(overshoot(t * 4), 2) if top.lively else 1
            canvas.text("+1", at, theme.TITLE, theme.TEXT, "centre", zoom=zoom)

        top.effects.add(0.75, number)

    def light(self, hexagon: Hexagon, tone: int, sparks: int) -> None:
        top, gem = self._top, pieces.Gem(hexagon.colour, self._top.palette)
        top.shown.hexagons.append(hexagon)
        if self._panels and tone:
            self._feedback.play_hexagon(tone)

        def draw(canvas: Canvas, t: float) -> None:
            size = GEM_SIZE * (1 + (1 - ease_out(t)) * top.lively)
            canvas.shape(gem, top.view.place_corner(hexagon.corner), top.view.radius * size)

        top.effects.add(0.34, draw)
        looks = (
            shapes.Chip(top.palette.ink(hexagon.colour)),
            shapes.Chip(theme.PALE_GOLD),
            shapes.STAR,
        )
        centre = top.view.place_corner(hexagon.corner)
        top.burst(centre, looks, sparks, speed=480, radius=9, start=top.view.radius)

    def send_to_score(self, hexagon: Hexagon) -> None:
        """The gem flies to its owner, and counts when it gets there."""
        if not self._panels:
            return
        top, station = self._top, self._panels.stations[hexagon.colour]
        shown = top.shown

        def arrive() -> None:
            shown.counted[hexagon.colour] += 1
            self.sound(Sound.SCORE)
            if top.lively:
                station.bump.start()

        path = (top.view.place_corner(hexagon.corner), station.spots.gem)
        radii = (top.view.radius * GEM_SIZE, 28 * station.spots.score_size)
        top.fly(pieces.Gem(hexagon.colour, top.palette), *path, radii, TO_SCORE, arrive)

    def bonus(self, bonus: Bonus) -> Script:
        top = self._top
        top.shown.bonuses.append(bonus)

        def draw(canvas: Canvas, t: float) -> None:
            centre, radius = top.view.place(bonus.cell), top.view.radius
            for side, cell in enumerate(bonus.cell.neighbours()):
                ring = shapes.Ring(theme.GOLD, 0.12, wash=0.35)
                canvas.shape(ring, top.view.place(cell), radius, swell((t - side * 0.07) * 1.7))
            size = STAR_SIZE + 0.9 * overshoot(t * 2.5) * top.lively
            canvas.shape(
                shapes.STAR, centre, radius * size, angle=144 * ease_out(t * 1.6) * top.lively
            )

        top.effects.add(1.1, draw)
        top.burst(top.view.place(bonus.cell), _STARS, 44, speed=820, radius=13, life=1.1)
        yield 1.1
        yield self.send_star(bonus, size=1.5)

    def send_star(self, bonus: Bonus, size: float) -> float:
        if not self._panels:
            return 0
        top, spot, shown = self._top, self._panels.spots(bonus.colour).star, self._top.shown

        def arrive() -> None:
            shown.starred.add(bonus.colour)
            self.sound(Sound.SCORE)
            top.burst(spot, _STARS, 12, speed=260, radius=7)

        radii = (top.view.radius * size, 24.0)
        return top.fly(shapes.STAR, top.view.place(bonus.cell), spot, radii, TO_SCORE, arrive)

    def tell(self, moment: Moment, turn: Turn) -> float:
        """Call a moment out, and give the seconds for which it should have the table."""
        if not (panels := self._panels):
            return 0
        panels.react(moment, turn.mover)
        if moment.kind is MomentKind.HEXAGON:
            return 0
        beat = _BEATS.get(moment.kind, 1.1)
        self.call_out(call_out_for(moment, panels.names, turn.after), beat + 0.55, turn.move.cell)
        strength, seconds = (0.6, 0.35) if moment.kind is MomentKind.BONUS else (0.4, 0.15)
        self._feedback.rumble(strength, seconds, moment.colour)
        match moment.kind:
            case MomentKind.DOUBLE | MomentKind.COMBO:
                self._ripples(turn.move.cell, moment.size, moment.kind is MomentKind.DOUBLE)
            case MomentKind.BLOCK:
                self.shatter_blocked(turn)
            case MomentKind.LEAD:
                self._crown(panels, moment.colour)
            case MomentKind.FORCED_SKIP if moment.victim:
                self._daze(panels, moment.victim, beat)
            case MomentKind.LAST_TILES:
                self._ring_hands(panels)
        return beat

    def call_out(self, words: CallOut, seconds: float, clear_of: Cell) -> float:
        """In place of the one before."""
        top = self._top
        line = clearest_line(top.camera.area, top.view, top.shown, clear_of, words)
        return self.call_out_on(line, words, seconds)

    def call_out_on(self, line: FRect, words: CallOut, seconds: float) -> float:
        top = self._top

        def draw(canvas: Canvas, t: float) -> None:
            times = (t * seconds, (1 - t) * seconds) if top.lively else (1, 1)
            draw_call_out(canvas, words, line, *times)

        if words.sound:
            self.sound(words.sound)
        top.effects.headline(seconds, draw)
        return seconds

    def sparkle(self, centre: Vector2) -> None:
        self._top.burst(centre, _STARS, 14, speed=620, radius=12, life=0.9, start=60)

    def shatter_blocked(self, turn: Turn) -> None:
        for hexagon in blocked(turn):
            self._shatter(hexagon, turn)

    def _ripples(self, cell: Cell, count: int, is_double: bool) -> None:
        """One wave of sparks for each hexagon, each faster than the last."""
        top = self._top
        looks = (shapes.Chip(theme.ORANGE), shapes.Chip(theme.PALE_GOLD)) if is_double else _STARS
        for wave in range(min(count, 4)):
            speed, start = 520 + 220 * wave, top.view.radius * (1.5 + wave / 2)
            top.burst(
                top.view.place(cell), looks, 10, speed=speed, radius=10, life=0.9, start=start
            )

    def _shatter(self, hexagon: Hexagon, turn: Turn) -> None:
        """A cross comes down on the last cell, and the missing diamond breaks."""
        top = self._top
        (cell,) = (cell for cell in hexagon.corner if cell not in turn.after.table)
        shards = (shapes.Chip(top.palette.tint(hexagon.colour)), shapes.Chip(theme.ICE))

        def fall(canvas: Canvas, t: float) -> None:
            draw_gap(canvas, top.view, Gap(cell, hexagon))
            size = 0.8 + 1.0 * (1 - t * t) * top.lively
            canvas.shape(pieces.Cross(theme.ICE), top.view.place(cell), top.view.radius * size)

        def rest(canvas: Canvas, t: float) -> None:
            size = 0.8 - 0.48 * max(t * 4 - 3, 0) * top.lively
            canvas.shape(pieces.Cross(theme.ICE), top.view.place(cell), top.view.radius * size)

        def strike() -> None:
            top.effects.add(0.8, rest)
            centre, radius = top.view.place(cell), top.view.radius
            top.burst(centre, shards, 26, speed=380, radius=10, weight=900, start=radius * 0.5)

        top.effects.add(0.18, fall, strike)

    def _crown(self, panels: Panels, colour: Colour) -> None:
        station = panels.stations[colour]
        if self._top.lively:
            station.coronation.start()
        self.sparkle(station.spots.crown)

    def _daze(self, panels: Panels, colour: Colour, seconds: float) -> None:
        """Stars go round the head of whoever must skip, and their hand is crossed out."""
        top, spots = self._top, panels.spots(colour)

        def draw(canvas: Canvas, t: float) -> None:
            for star in range(4):
                x, y = Vector2(0.8, 0).rotate(90 * star + 420 * t * top.lively)
                canvas.shape(
                    shapes.STAR, spots.face + Vector2(x, y * 0.3 - 0.62) * spots.face_radius, 17
                )
            for pattern in Pattern:
                size = overshoot(t * 6) if top.lively else 1
                cross = pieces.Cross(theme.ALARM)
                canvas.shape(cross, spots.stack(pattern), spots.tile_radius * 0.9 * size)

        top.effects.add(seconds, draw)

    def _ring_hands(self, panels: Panels) -> None:
        top = self._top

        def draw(canvas: Canvas, t: float) -> None:
            for colour, hand in top.shown.hands.items():
                spots = panels.spots(colour)
                radius = spots.tile_radius * (1.15 + 0.45 * swell(t * 2 % 1) * top.lively)
                piles = (spots.stack(pattern) for pattern in Pattern if hand.count(pattern))
                canvas.repeat(shapes.Ring(theme.CREAM, 0.1), piles, radius)

        top.effects.add(1.2, draw)
