"""A move's events, played out in order. The score never runs ahead of the picture."""

from __future__ import annotations

from collections.abc import Sequence

from ...analysis.moments import Moment, MomentKind, combo_length, moments
from ...rules import Cell, Pattern, Turn
from ...text import tr
from ..audio import Sound
from ..motion import Script, arc, ease_in_out, ease_out
from ..paint import pieces, shapes, theme
from ..paint.canvas import Canvas
from .call_outs import CallOut, skip_sentence
from .drawing import draw_shadow
from .fanfare import TO_SCORE, Fanfare
from .panels import Panels
from .shown import Shown
from .tabletop import Tabletop

_FLIGHT, _BRISK_FLIGHT = 0.38, 0.24
_SET_PAUSE, _SET_FLIGHT = 0.15, 0.18  # together under two seconds, even at the slow speed


class Playback:
    """Without panels it is scenery, with tiles that fall from above."""

    def __init__(self, top: Tabletop, panels: Panels | None, fanfare: Fanfare) -> None:
        self._top = top
        self._panels = panels
        self._fanfare = fanfare

    def turn(self, turns: Sequence[Turn]) -> Script:
        """The last of a game's turns so far."""
        top, turn, found = self._top, turns[-1], moments(turns)

        def tell(*kinds: MomentKind) -> Script:
            return (self._fanfare.tell(each, turn) for each in found if each.kind in kinds)

        top.frame(turn.after)
        top.camera.reveal(turn.move.cell)
        yield from self._place(turn)
        if turn.hexagons:
            yield from self._score(turn, combo_length(turns), found)
        bonuses = (each for each in found if each.kind is MomentKind.BONUS)
        for bonus, moment in zip(turn.bonuses, bonuses, strict=True):
            self._fanfare.tell(moment, turn)
            yield from self._fanfare.bonus(bonus)
        yield from tell(MomentKind.BLOCK, MomentKind.LEAD)
        if turn.draw:
            yield from self._draw_from_bag(turn, turn.draw)
        if self._panels:
            yield from self._skips(turn, found, self._panels)
            yield from tell(MomentKind.LAST_TILES)
            self._panels.remark_on(turn, found)
            if turn.after.is_over:
                yield self._end(turn)
        top.shown = Shown(turn.after, is_counted=False)

    def briskly(self, turn: Turn, tone: int) -> Script:
        """For a puzzle: the tile, its hexagons and its blocks, with no wait for any applause."""
        top, fanfare = self._top, self._fanfare
        top.frame(turn.after)
        top.camera.reveal(turn.move.cell)
        yield from self._place(turn, _BRISK_FLIGHT, rest=0)
        for hexagon in turn.hexagons:
            fanfare.punch(hexagon, tone if hexagon.colour is turn.mover else 1)
        fanfare.shatter_blocked(turn)
        top.shown = Shown(turn.after, is_counted=False)

    def set_opening(self, turns: Sequence[Turn]) -> Script:
        """Lay the first tiles of a game in quick succession."""
        yield _SET_PAUSE  # while the table is uncovered
        for turn in turns:
            yield from self._place(turn, _SET_FLIGHT, rest=0)
        self._top.shown = Shown(turns[-1].after)

    def _place(self, turn: Turn, flight: float = _FLIGHT, rest: float = 0.1) -> Script:
        top, (cell, face) = self._top, turn.move
        hands = top.shown.hands
        hands[turn.mover] = hands[turn.mover].plus(face.pattern, -1)
        start, size = top.view.place(cell) - (0, 150), top.view.radius * 0.2
        if self._panels:
            spots = self._panels.spots(turn.mover)
            start, size = spots.stack(face.pattern), spots.tile_radius

        def draw(canvas: Canvas, t: float) -> None:
            view, along = top.view, ease_in_out(t / 0.8)
            if not top.lively:
                canvas.tile(face, view.place(cell), view.radius, t)
                return
            # It rises on the way and drops at the last moment, which gives it weight.
            height = along if t < 0.8 else 1 - ((t - 0.8) / 0.2) ** 2
            centre = arc(start, view.place(cell), t / 0.8) - (0, view.radius * 0.3 * height)
            radius = (size + (view.radius - size) * along) * (1 + 0.22 * height)
            draw_shadow(canvas, centre, radius, height)
            canvas.tile(face, centre, radius)

        self._fanfare.sound(Sound.FLY)
        top.effects.add(flight, draw)
        yield flight
        top.shown.land(turn)
        self._fanfare.sound(Sound.LAND, rumble=(0.22, 0.06, turn.mover))
        if not turn.hexagons:
            self._raise_dust(cell)
            yield rest

    def _raise_dust(self, cell: Cell) -> None:
        top = self._top

        def ripple(canvas: Canvas, t: float) -> None:
            ring, size = shapes.Ring(theme.WHITE, 0.06, casing=0), 1 + 0.5 * ease_out(t)
            canvas.shape(ring, top.view.place(cell), top.view.radius * size, 0.7 * (1 - t))

        if top.lively:
            top.effects.add(0.3, ripple)
        centre, dust = top.view.place(cell), [shapes.Chip(theme.MUTED)]
        top.burst(centre, dust, 12, speed=150, radius=3.4, life=0.4, start=top.view.radius)

    def _score(self, turn: Turn, combo: int, found: Sequence[Moment]) -> Script:
        fanfare = self._fanfare
        if self._top.is_guided and not self._top.shown.hexagons:
            yield from fanfare.spell_out(turn.hexagons[0])
        yield fanfare.hold_breath(turn.hexagons)
        for nth, hexagon in enumerate(turn.hexagons):
            if nth:
                yield 0.34
            fanfare.punch(hexagon, nth + (combo if hexagon.colour is turn.mover else 1))
        beat = 0.0
        for moment in found:
            if moment.kind in (MomentKind.HEXAGON, MomentKind.DOUBLE, MomentKind.COMBO):
                yield beat
                beat = fanfare.tell(moment, turn)
        yield 0.36
        for hexagon in turn.hexagons:
            fanfare.send_to_score(hexagon)
        yield TO_SCORE

    def _draw_from_bag(self, turn: Turn, pattern: Pattern) -> Script:
        shown, hand = self._top.shown, self._top.shown.hands[turn.mover]
        shown.bag = shown.bag.without(pattern)
        if panels := self._panels:
            self._fanfare.sound(Sound.DRAW)
            tile = pieces.Tile(hand.faces_of(pattern)[0], self._top.palette)
            spots = panels.spots(turn.mover)
            radii = (12, spots.tile_radius)
            yield self._top.fly(tile, panels.bag_spot, spots.stack(pattern), radii, 0.45)
        shown.hands[turn.mover] = hand.plus(pattern)

    def _skips(self, turn: Turn, found: Sequence[Moment], panels: Panels) -> Script:
        forced = {each.victim: each for each in found if each.kind is MomentKind.FORCED_SKIP}
        for colour in turn.skipped:
            self._top.shown.mover = colour
            if colour in forced:
                yield self._fanfare.tell(forced[colour], turn)
            else:
                words = CallOut(
                    "", skip_sentence(panels.names, turn.after, colour), sound=Sound.SKIP
                )
                seconds = 1.5 if turn.after.hand(colour).size else 0.9
                yield self._fanfare.call_out(words, seconds, turn.move.cell)

    def _end(self, turn: Turn) -> float:
        self._top.shown.mover = None
        is_stuck = any(hand.size for hand in turn.after.hands)
        why = tr("Nobody can place") if is_stuck else tr("The last tile is laid")
        words = CallOut(tr("Finish!"), why, sound=Sound.END)
        return self._fanfare.call_out(words, 1.4, turn.move.cell)
