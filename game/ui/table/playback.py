"""Animates a move's events in order, so that the score never runs ahead of the picture."""

from __future__ import annotations

from collections.abc import Sequence

from ...analysis.moments import Moment, MomentKind, combo_length, moments
from ...rules import ORIGIN, Colour, Pattern, Turn
from ...text import Message, tr, translated
from ..audio import Sound
from ..feedback import Feedback
from ..motion import UNTIL_SEEN, Script
from ..paint import pieces
from .call_outs import CallOut, skip_sentence
from .fanfare import TO_SCORE, Fanfare
from .panels import Panels
from .shown import Shown
from .tabletop import FLIGHT, Tabletop

_BRISK_FLIGHT = 0.24
_LONGEST_SHOUT = 28  # letters; a longer line fits only in smaller ones
_INTRODUCTION = 0.9  # seconds at most, whatever the speed of animations


class Playback:
    """Makes the animations of turns, as scripts for `Tabletop.animate`."""

    def __init__(
        self, table: Tabletop, panels: Panels, fanfare: Fanfare, feedback: Feedback
    ) -> None:
        self._table = table
        self._panels = panels
        self._fanfare = fanfare
        self._feedback = feedback

    def introduction(self, heading: Message | None, level: float | None) -> Script:
        """Animate a new game's start: a call-out, and the rival's greeting.

        It shows the `heading`, or else the players' names and the `level` of a lone rival.
        """
        yield UNTIL_SEEN
        players, versus = map(self._panels.names.brief, self._panels.stations), tr("VS")
        line = translated(heading) if heading else f" {versus} ".join(players)
        detail = tr("Level {level}", level=level) if level and not heading else ""
        words = CallOut(line, detail) if len(line) <= _LONGEST_SHOUT else CallOut("", line)
        self._fanfare.call_out(words._replace(sound=Sound.FACE_OFF), 2 * _INTRODUCTION, ORIGIN)
        self._feedback.rumble(0.5, 0.15)
        self._panels.greet()
        yield _INTRODUCTION * min(self._table.pace, 1)

    def turn(self, turns: Sequence[Turn]) -> Script:
        """Animate the last of a game's turns: its tile, what it scored, and all that followed."""
        table, fanfare, turn, found = self._table, self._fanfare, turns[-1], moments(turns)

        def announce(*kinds: MomentKind) -> Script:
            return (fanfare.announce(each, turn) for each in found if each.kind in kinds)

        yield from self._place(turn, FLIGHT)
        yield 0.16 if turn.hexagons else 0.1
        if turn.hexagons:
            yield from self._score(turn, combo_length(turns), found)
        bonuses = (each for each in found if each.kind is MomentKind.BONUS)
        for bonus, moment in zip(turn.bonuses, bonuses, strict=True):
            fanfare.announce(moment, turn)
            yield from fanfare.bonus(bonus)
        yield from announce(MomentKind.BLOCK, MomentKind.LEAD)
        if turn.draw:
            yield from self._draw_from_bag(turn.mover, turn.draw)
        yield from self._skips(turn, found)
        yield from announce(MomentKind.LAST_TILES)
        self._panels.remark_on(turn, found)
        if turn.after.is_over:
            yield from self._finish(turn)
        table.shown = Shown(turn.after)

    def briskly(self, turn: Turn, tone: int) -> Script:
        """Animate a puzzle's turn quickly: its tile, hexagons and blocks, with no call-outs.

        `tone` is the pitch of the sound for the mover's own hexagons, counted from 1.
        """
        yield from self._place(turn, _BRISK_FLIGHT)
        for hexagon in turn.hexagons:
            self._fanfare.score(hexagon, tone if hexagon.colour is turn.mover else 1)
        self._fanfare.shatter_blocked(turn)
        self._table.shown = Shown(turn.after)

    def _place(self, turn: Turn, seconds: float) -> Script:
        """Animate a turn's tile from its player's hand to its cell."""
        hands, pattern = self._table.shown.hands, turn.move.face.pattern
        hands[turn.mover] = hands[turn.mover].plus(pattern, -1)
        spots = self._panels.spots(turn.mover)
        self._feedback.play(Sound.FLY)
        yield from self._table.toss(turn, spots.stack(pattern), spots.tile_radius, seconds)
        self._feedback.play(Sound.LAND)
        self._feedback.rumble(0.22, 0.06, turn.mover)

    def _score(self, turn: Turn, combo: int, found: Sequence[Moment]) -> Script:
        fanfare = self._fanfare
        if self._table.is_guided and not self._table.shown.hexagons:
            yield from fanfare.count_diamonds(turn.hexagons[0])
        for nth, hexagon in enumerate(turn.hexagons):
            if nth:
                yield 0.34
            fanfare.score(hexagon, nth + (combo if hexagon.colour is turn.mover else 1))
        pause = 0.0
        for moment in found:
            if moment.kind in (MomentKind.HEXAGON, MomentKind.DOUBLE, MomentKind.COMBO):
                yield pause
                pause = fanfare.announce(moment, turn)
        yield 0.36
        for hexagon in turn.hexagons:
            fanfare.send_gem(hexagon)
        yield TO_SCORE

    def _draw_from_bag(self, mover: Colour, pattern: Pattern) -> Script:
        table, shown, spots = self._table, self._table.shown, self._panels.spots(mover)
        shown.bag = shown.bag.without(pattern)
        self._feedback.play(Sound.DRAW)
        tile = pieces.tile(shown.hands[mover].faces_of(pattern)[0], table.palette)
        radii = (12, spots.tile_radius)
        yield table.fly(tile, self._panels.pouch, spots.stack(pattern), radii, 0.45)
        shown.hands[mover] = shown.hands[mover].plus(pattern)

    def _skips(self, turn: Turn, found: Sequence[Moment]) -> Script:
        forced = {each.victim: each for each in found if each.kind is MomentKind.FORCED_SKIP}
        for colour in turn.skipped:
            self._table.shown.mover = colour
            if colour in forced:
                yield self._fanfare.announce(forced[colour], turn)
            else:
                why = skip_sentence(self._panels.names, turn.after, colour)
                seconds = 1.5 if turn.after.hand(colour).size else 0.9
                yield self._fanfare.call_out(
                    CallOut("", why, sound=Sound.SKIP), seconds, turn.move.cell
                )

    def _finish(self, turn: Turn) -> Script:
        self._table.shown.mover = None
        is_stuck = any(hand.size for hand in turn.after.hands)
        why = tr("Nobody can place") if is_stuck else tr("The last tile is laid")
        words = CallOut(tr("Finish!"), why, sound=Sound.END)
        yield self._fanfare.call_out(words, 1.4, turn.move.cell)
