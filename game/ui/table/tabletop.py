"""The tiles on screen, with the camera on them and whatever is moving over them."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from ...analysis.preview import Clues
from ...rules import ORIGIN, Cell, Position
from ...storage import Settings, SettingsFile
from ..input.intents import Action, Drag, Intent, Pan, Pinch, Zoom
from ..motion import PACE, Script, Sequencer, arc, ease_in_out, swell
from ..paint import theme
from ..paint.canvas import Canvas
from ..paint.shapes import Shape
from .camera import Camera
from .effects import Effects
from .particles import Particles
from .shown import Shown
from .viewport import Viewport

_HURRY = 7
_FIRST_CELLS = ORIGIN.neighbours()


class Tabletop:
    def __init__(self, position: Position, settings: SettingsFile) -> None:
        self._settings = settings
        self.camera = Camera()
        self.caption = FRect()
        """The place of the line of words under the tiles."""
        self.effects = Effects()
        self.particles = Particles()
        self._sequencer = Sequencer()
        self._hurried = False
        self.clues = Clues.ALL
        self.is_guided = False
        """Whether it is the guided game, in which the first hexagon is spelt out."""
        self.shows_blocks = False
        """Whether blocked hexagons keep their crosses, whatever the settings say."""
        self.show(position)

    @property
    def settings(self) -> Settings:
        return self._settings.current

    @property
    def pace(self) -> float:
        return PACE[self.settings.animation_speed]

    @property
    def palette(self) -> theme.Palette:
        return theme.palette(self.settings.colour_blind, self.settings.tiles)

    @property
    def lively(self) -> bool:
        return not self.settings.reduced_motion

    @property
    def shows_gaps(self) -> bool:
        return self.is_guided or (self.clues is not Clues.NONE and self.settings.show_open_hexagons)

    @property
    def previews(self) -> bool:
        """Whether marks and words show what the ghost would do."""
        return self.clues is Clues.ALL

    @property
    def busy(self) -> bool:
        """Whether something is being played out that the game must wait for."""
        return self._sequencer.running

    @property
    def is_ready(self) -> bool:
        """Whether a player may begin to aim, with no risk of the view moving under the pointer."""
        return not self.busy and (self.camera.by_hand or not self.camera.moving)

    @property
    def moving(self) -> bool:
        passing = self.effects.running or self.particles.running
        return self.busy or passing or self.camera.moving

    @property
    def view(self) -> Viewport:
        return self.camera.view

    def show(self, position: Position) -> None:
        """Jump to a position, dropping whatever was being played out."""
        self._sequencer.clear()
        self.effects.clear()
        self.shown = Shown(position)
        self.frame(position)

    def frame(self, position: Position) -> None:
        """Make room for a position's tiles."""
        self.camera.frame([*position.table] or _FIRST_CELLS)

    def cell_at(self, point: Vector2) -> Cell | None:
        """The cell that a click means. Anywhere on a marked open hexagon, that is its empty one."""
        if not self.camera.area.inflate(12, 12).collidepoint(point):
            return None
        view, cell = self.view, self.view.cell_at(point)
        if self.shows_gaps and cell in self.shown.tiles:
            for gap in self.shown.gaps:
                if view.place_corner(gap.hexagon.corner).distance_to(point) < 0.8 * view.radius:
                    return gap.cell
        return cell

    def animate(self, script: Script) -> None:
        self._hurried &= self.busy
        self._sequencer.add(script)

    def hurry(self) -> None:
        self._hurried = True

    def burst(self, centre: Vector2, looks: Sequence[Shape], count: int, **how: float) -> None:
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
        def draw(canvas: Canvas, t: float) -> None:
            if self.lively:
                radius = radii[0] + (radii[1] - radii[0]) * ease_in_out(t) + 12 * swell(t)
                canvas.shape(shape, arc(start, end, t), radius)

        self.effects.add(seconds, draw, then)
        return seconds

    def look(self, intent: Intent, about: Cell | None = None) -> bool:
        """Move the view by hand, and say whether that is what the intent was."""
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
