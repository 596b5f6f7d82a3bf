"""A move's events, played out as sight and sound. The score never runs ahead of the picture."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from ...rules import Bonus, Cell, Colour, Drew, Ended, Hexagon, Placed, Position, Skipped, Turn
from ...text import tr
from ..audio import Sound
from ..feedback import Feedback
from ..motion import Script, arc, ease_in_out, ease_out, overshoot, swell
from ..names import Names
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from .drawing import STAR, draw_shadow
from .panels import Panels
from .shown import Shown
from .tabletop import Tabletop

_FLIGHT = 0.38
_TO_SCORE = 0.42


def skip_sentence(names: Names, position: Position, colour: Colour) -> str:
    you, name = colour is names.you, names.name(colour)
    if not position.hand(colour).size:
        return tr("You have no tiles left") if you else tr("{name} has no tiles left", name=name)
    if you:
        return tr("You cannot place, and skip a turn")
    return tr("{name} cannot place, and skips a turn", name=name)


class Playback:
    """Without panels it is scenery: silent, with tiles that fall from above."""

    def __init__(self, top: Tabletop, panels: Panels | None, feedback: Feedback) -> None:
        self._feedback = feedback
        self._top = top
        self._panels = panels
        self._runs: Counter[Colour] = Counter()

    def turn(self, turn: Turn) -> Script:
        top = self._top
        top.camera.frame(turn.after)
        top.camera.reveal(turn.move.cell)
        if not any(hexagon.colour is turn.mover for hexagon in turn.hexagons):
            self._runs[turn.mover] = 0
        for event in turn.events:
            match event:
                case Placed():
                    yield from self._place(event, turn.after)
                case Hexagon():
                    top.shown.hexagons.append(event)
                    self._runs[event.colour] += 1
                    self.light(event, self._runs[event.colour])
                    yield 0.36
                    self.send_to_score(event)
                    yield _TO_SCORE if event == turn.hexagons[-1] else 0.02
                case Bonus():
                    top.shown.bonuses.append(event)
                    yield from self.bonus(event)
                case Drew():
                    yield from self._draw_from_bag(event)
                case Skipped(colour) if self._panels:
                    top.shown.mover = colour
                    self._sound(Sound.SKIP)
                    seconds = 1.5 if turn.after.hand(colour).size else 0.9
                    words = skip_sentence(self._panels.names, turn.after, colour)
                    yield self.announce(words, seconds, clear_of=turn.move.cell)
                case Ended() if self._panels:
                    top.shown.mover = None
                    self._sound(Sound.END)
                    left = any(hand.size for hand in turn.after.hands)
                    words = tr("Nobody can place") if left else tr("The last tile is laid")
                    yield self.announce(words, 1.4, clear_of=turn.move.cell)
        top.shown = Shown(turn.after)

    def light(self, hexagon: Hexagon, place_in_run: int) -> None:
        """A hexagon glows and rings, the more brightly the longer the run."""
        if self._panels:
            self._feedback.play_hexagon(place_in_run)
            self._feedback.rumble(0.3, 0.08)
        seal = shapes.Seal(hexagon.colour, self._top.palette)

        def draw(canvas: Canvas, t: float) -> None:
            view = self._top.view
            centre = view.place_corner(hexagon.corner)
            canvas.shape(shapes.Glow(theme.PALE_GOLD), centre, view.radius * 1.1, swell(t**0.6))
            canvas.shape(seal, centre, view.radius * (1 + 0.2 * swell(t * 1.4) * self._lively))

        self._top.effects.add(0.6, draw)
        ink = self._top.palette.ink(hexagon.colour)
        sparks = (shapes.Chip(ink), shapes.Chip(theme.PALE_GOLD), shapes.Star(theme.GOLD))
        centre = self._top.view.place_corner(hexagon.corner)
        self.burst(centre, sparks, 12 + 3 * min(place_in_run, 8), speed=460, radius=8)

    def send_to_score(self, hexagon: Hexagon) -> None:
        """The point flies to its owner's card, and counts when it gets there."""
        if not (panels := self._panels):
            return
        shown, colour = self._top.shown, hexagon.colour

        def arrive() -> None:
            shown.counted[colour] += 1
            self._sound(Sound.SCORE)
            if self._lively:
                panels.bump(colour)

        start, seal = self._top.view, shapes.Seal(colour, self._top.palette)
        path = (start.place_corner(hexagon.corner), panels.score_spot(colour))
        self._fly(seal, *path, (start.radius, 14), _TO_SCORE, arrive)

    def bonus(self, bonus: Bonus) -> Script:
        top = self._top
        self._sound(Sound.BONUS)

        def draw(canvas: Canvas, t: float) -> None:
            centre, radius = top.view.place(bonus.cell), top.view.radius
            for side, cell in enumerate(bonus.cell.neighbours()):
                ring = shapes.Ring(theme.GOLD, 0.12, wash=0.35)
                canvas.shape(ring, top.view.place(cell), radius, swell((t - side * 0.07) * 1.7))
            size = 0.55 + 0.9 * overshoot(t * 2.5) * self._lively
            canvas.shape(STAR, centre, radius * size, angle=144 * ease_out(t * 1.6) * self._lively)

        top.effects.add(1.1, draw)
        stars = (shapes.Star(theme.GOLD), shapes.Star(theme.PALE_GOLD))
        self.burst(top.view.place(bonus.cell), stars, 44, speed=820, radius=13, life=1.1)
        if not (panels := self._panels):
            yield 1.1
            return
        self._feedback.rumble(0.6, 0.35)
        if bonus.colour is panels.names.you:
            words = tr("Bonus for you!")
        else:
            words = tr("Bonus for {name}!", name=panels.names.name(bonus.colour))
        self.announce(words, 1.5, bonus.cell)
        yield 1.1
        path = (top.view.place(bonus.cell), panels.star_spot(bonus.colour))
        yield self._fly(STAR, *path, (top.view.radius * 1.45, 17), _TO_SCORE)
        top.shown.starred.add(bonus.colour)
        self._sound(Sound.SCORE)
        self.burst(path[1], stars, 12, speed=260, radius=7)

    def announce(self, words: str, seconds: float, clear_of: Cell) -> float:
        """A banner across the half of the table that a cell is not in."""
        area = self._top.camera.area
        low = self._top.view.place(clear_of).y < area.centery
        y = area.bottom - 70 if low else area.top + 70

        def draw(canvas: Canvas, t: float) -> None:
            drop = 26 * (1 - overshoot(t * 5)) * self._lively
            width = min(canvas.lettering.width(words, theme.HEADING) + 64, area.width)
            box = FRect(0, 0, width, 62).move_to(center=(area.centerx, y - drop))
            canvas.panel(box, theme.GOLD, theme.NIGHT, radius=31, width=3)
            canvas.text(words, box.center, theme.HEADING, theme.NIGHT, "centre", width - 40)

        self._top.effects.add(seconds, draw)
        return seconds

    def burst(
        self, centre: Vector2, looks: Sequence[shapes.Shape], count: int, **how: float
    ) -> None:
        self._top.particles.burst(centre, looks, count * self._lively, **how)

    @property
    def _lively(self) -> bool:
        return not self._top.settings.reduced_motion

    def _place(self, event: Placed, after: Position) -> Script:
        top, (cell, face) = self._top, event.move
        hands = top.shown.hands
        hands[event.colour] = hands[event.colour].plus(face.pattern, -1)
        above = (top.view.place(cell) + (90, -top.camera.area.bottom - 60), 110)
        start, size = self._panels.hand_spot(event.colour, face.pattern) if self._panels else above

        def draw(canvas: Canvas, t: float) -> None:
            view, along = top.view, ease_in_out(t / 0.8)
            if not self._lively:
                canvas.tile(face, view.place(cell), view.radius, t)
                return
            # It rises on the way and drops at the last moment, which gives it weight.
            height = along if t < 0.8 else 1 - ((t - 0.8) / 0.2) ** 2
            centre = arc(start, view.place(cell), t / 0.8) - (0, view.radius * 0.3 * height)
            radius = (size + (view.radius - size) * along) * (1 + 0.22 * height)
            draw_shadow(canvas, centre, radius, height)
            canvas.tile(face, centre, radius, angle=-60 * (1 - along))

        self._sound(Sound.FLY)
        top.effects.add(_FLIGHT, draw)
        yield _FLIGHT
        top.shown.tiles[cell], top.shown.marked = face, after
        self._land(cell)
        yield 0.1

    def _land(self, cell: Cell) -> None:
        top = self._top
        self._sound(Sound.LAND)
        if self._panels:
            self._feedback.rumble(0.22, 0.06)
        if not self._lively:
            return

        def ripple(canvas: Canvas, t: float) -> None:
            radius = top.view.radius * (1 + 0.5 * ease_out(t))
            canvas.shape(
                shapes.Ring(theme.WHITE, 0.06), top.view.place(cell), radius, 0.7 * (1 - t)
            )

        top.thud.start()
        top.effects.add(0.3, ripple)
        centre, dust = top.view.place(cell), [shapes.Chip(theme.MUTED)]
        self.burst(centre, dust, 12, speed=150, radius=3.4, life=0.4, start=top.view.radius)

    def _draw_from_bag(self, event: Drew) -> Script:
        shown, hand = self._top.shown, self._top.shown.hands[event.colour]
        shown.bag = shown.bag.without(event.pattern)
        if self._panels:
            self._sound(Sound.DRAW)
            tile = shapes.Tile(hand.faces_of(event.pattern)[0], self._top.palette)
            end, radius = self._panels.hand_spot(event.colour, event.pattern)
            yield self._fly(tile, self._panels.bag_spot(), end, (12, radius), 0.45)
        shown.hands[event.colour] = hand.plus(event.pattern)

    def _fly(
        self,
        shape: shapes.Shape,
        start: Vector2,
        end: Vector2,
        radii: tuple[float, float],
        seconds: float,
        then: Callable[[], None] | None = None,
    ) -> float:
        def draw(canvas: Canvas, t: float) -> None:
            if self._lively:
                radius = radii[0] + (radii[1] - radii[0]) * ease_in_out(t) + 12 * swell(t)
                canvas.shape(shape, arc(start, end, t), radius)

        self._top.effects.add(seconds, draw, then)
        return seconds

    def _sound(self, sound: Sound) -> None:
        if self._panels:
            self._feedback.play(sound)
