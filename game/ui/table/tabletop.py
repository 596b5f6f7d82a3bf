"""The tiles on screen, with their camera and the animations that play over them."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from ...analysis.preview import Clues
from ...rules import ORIGIN, Cell, Hexagon, Position, Turn
from ...storage import Settings, SettingsFile
from ..input.intents import Action, Drag, Intent, Pan, Pinch, Zoom
from ..motion import PACE, Script, Sequencer, arc, ease_in_out, ease_out, swell
from ..paint import pieces, shapes, theme
from ..paint.canvas import Canvas
from ..paint.shapes import Shape
from .camera import Camera
from .drawing import GEM_SIZE
from .effects import Effects
from .particles import Particles
from .shown import Shown
from .viewport import Viewport

FLIGHT = 0.38
"""The seconds that a tile usually takes to fly to its cell."""
_HURRY = 7  # times as fast
_SHADOW_FALL = Vector2(0.05, 0.13)
_FIRST_CELLS = ORIGIN.neighbours()


class Tabletop:
    """The tiles on screen, with their camera and animations, but no players and no sound."""

    def __init__(self, position: Position, settings: SettingsFile) -> None:
        self._settings = settings
        self.camera = Camera()
        self.window = FRect()
        """The whole window, less the strip of prompts."""
        self.caption = FRect()
        """The place of the line of words under the tiles."""
        self.effects = Effects()
        self.particles = Particles()
        self._sequencer = Sequencer()
        self._hurried = False
        self.clues = Clues.ALL
        """How many of the marks that help in choosing a move are shown."""
        self.is_guided = False
        """Whether this is the guided game, which numbers the diamonds of its first hexagon."""
        self.shows_blocks = False
        """Whether blocked hexagons keep their crosses, whatever the settings say."""
        self.show(position)

    @property
    def settings(self) -> Settings:
        return self._settings.current

    @property
    def pace(self) -> float:
        """The speed of animations, as a multiple of the normal speed."""
        return PACE[self.settings.animation_speed]

    @property
    def palette(self) -> theme.Palette:
        return theme.palette(self.settings.colour_blind, self.settings.tiles)

    @property
    def lively(self) -> bool:
        """Whether things may fly, bounce and spark: that is, reduced motion is off."""
        return not self.settings.reduced_motion

    @property
    def shows_gaps(self) -> bool:
        """Whether the plus signs of open hexagons are drawn."""
        return self.is_guided or (self.clues is not Clues.NONE and self.settings.show_open_hexagons)

    @property
    def previews(self) -> bool:
        """Whether marks and words show what the move being chosen would do."""
        return self.clues is Clues.ALL

    @property
    def busy(self) -> bool:
        """Whether an animation is playing that the game must wait for."""
        return self._sequencer.running

    @property
    def is_ready(self) -> bool:
        """Whether a player may start to choose a move: no animation or automatic glide is on.

        Otherwise the tiles could move under the pointer.
        """
        return not self.busy and (self.camera.by_hand or not self.camera.moving)

    @property
    def moving(self) -> bool:
        passing = self.effects.running or self.particles.running
        return self.busy or passing or self.camera.moving

    @property
    def view(self) -> Viewport:
        """The mapping from cells to places on the screen, as it is now."""
        return self.camera.view

    def layout(self, window: FRect, area: FRect, pixel: float) -> None:
        """Fit the tiles to an area of the window. `pixel` is a pixel's size in layout units."""
        self.window = window
        self.camera.set_area(area, pixel)

    def show(self, position: Position) -> None:
        """Jump to a position, ending any animation."""
        self._sequencer.clear()
        self.effects.clear()
        self.shown = Shown(position)
        self.frame(position)

    def frame(self, position: Position) -> None:
        """Have the camera keep a position's tiles in view."""
        self.camera.frame([*position.table] or _FIRST_CELLS)

    def cell_at(self, point: Vector2) -> Cell | None:
        """Return the cell that a click at a point means, or None outside the table's area.

        A click anywhere on a marked open hexagon means its empty cell.
        """
        if not self.camera.area.inflate(12, 12).collidepoint(point):
            return None
        view, cell = self.view, self.view.cell_at(point)
        if self.shows_gaps and cell in self.shown.tiles:
            for gap in self.shown.gaps:
                if view.place_corner(gap.hexagon.corner).distance_to(point) < 0.8 * view.radius:
                    return gap.cell
        return cell

    def animate(self, script: Script) -> None:
        """Queue an animation, to play after any that is running."""
        self._hurried &= self.busy
        self._sequencer.add(script)

    def hurry(self) -> None:
        """Speed up the animations that are running now, but not later ones."""
        self._hurried = True

    def burst(self, centre: Vector2, looks: Sequence[Shape], count: int, **how: float) -> None:
        """Throw particles out from a point, unless motion is reduced. See `Particles.burst`."""
        self.particles.burst(centre, looks, count * self.lively, **how)

    def fly(
        self,
        shape: Shape,
        start: Vector2,
        end: Vector2,
        radii: tuple[float, float],
        seconds: float,
        then: Callable[[], None] | None = None,
    ) -> float:
        """Animate a shape along an arc, call `then` when it arrives, and return the `seconds`.

        `radii` are its sizes at the start and at the end.
        """

        def draw(canvas: Canvas, t: float) -> None:
            if self.lively:
                radius = radii[0] + (radii[1] - radii[0]) * ease_in_out(t) + 12 * swell(t)
                canvas.shape(shape, arc(start, end, t), radius)

        self.effects.add(seconds, draw, then)
        return seconds

    def toss(self, turn: Turn, start: Vector2, size: float, seconds: float) -> Script:
        """Animate a turn's tile from a point, where its radius is `size`, onto its cell."""
        cell, face = turn.move
        self.frame(turn.after)
        self.camera.reveal(cell)

        def draw(canvas: Canvas, t: float) -> None:
            view, along = self.view, ease_in_out(t / 0.8)
            if not self.lively:
                canvas.tile(face, view.place(cell), view.radius, t)
                return
            # It rises on the way and drops at the last moment, which gives it weight.
            height = along if t < 0.8 else 1 - ((t - 0.8) / 0.2) ** 2
            centre = arc(start, view.place(cell), t / 0.8) - (0, view.radius * 0.3 * height)
            radius = (size + (view.radius - size) * along) * (1 + 0.22 * height)
            shadow = centre + _SHADOW_FALL * radius * (1 + 3 * height)
            canvas.shape(shapes.glow(theme.BLACK, 0.5), shadow, radius)
            canvas.tile(face, centre, radius)

        self.effects.add(seconds, draw)
        yield seconds
        self.shown.land(turn)

    def light(self, hexagon: Hexagon, sparks: int) -> None:
        """Mark a hexagon as finished, with a gem that pops in and a burst of sparks."""
        self.shown.hexagons.append(hexagon)

        def draw(canvas: Canvas, t: float) -> None:
            gem, view = pieces.gem(hexagon.colour, self.palette), self.view
            size = GEM_SIZE * (1 + (1 - ease_out(t)) * self.lively)
            canvas.shape(gem, view.place_corner(hexagon.corner), view.radius * size)

        self.effects.add(0.34, draw)
        chips = [shapes.chip(self.palette.ink(hexagon.colour)), shapes.chip(theme.PALE_GOLD)]
        at, start = self.view.place_corner(hexagon.corner), self.view.radius
        self.burst(at, [*chips, shapes.STAR], sparks, speed=480, radius=9, start=start)

    def look(self, intent: Intent, about: Cell | None = None) -> bool:
        """Pan, zoom or fit the table if the intent asks for that, and return whether it did.

        Keys and pads zoom in on the cell `about`, if that is in view.
        """
        match intent:
            case Pan(by) | Drag(by=by):
                self.camera.pan(by)
            case Pinch(at, by, factor):
                self.camera.zoom(factor, at - by)
                self.camera.settle()
                self.camera.pan(by)
            case Zoom(factor, None) if about and self.camera.area.collidepoint(
                self.view.place(about)
            ):
                self.camera.zoom(factor, self.view.place(about))
            case Zoom(factor, point):
                self.camera.zoom(factor, point)
            case Action.FIT:
                self.camera.fit()
            case Action.BACK if self.camera.by_hand:
                self.camera.fit()
            case _:
                return False
        return True

    def update(self, dt: float) -> None:
        self.particles.update(dt)
        dt *= self.pace * (_HURRY if self._hurried else 1)
        self.effects.update(dt)
        self._sequencer.update(dt)
        self._hurried &= self.busy or self.effects.running
        self.camera.update(dt)
        if self.settings.reduced_motion:
            self.camera.settle()

    def draw_over(self, canvas: Canvas) -> None:
        """Draw the sparks and effects, which lie over the scene's buttons."""
        self.particles.draw(canvas)
        self.effects.draw(canvas)
