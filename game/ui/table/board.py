"""A table on screen, with its view and whatever is moving over it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from ...rules import Cell, Position
from ..input.intents import Action, Drag, Intent, Pan, Zoom
from ..motion import Effects, Script, Sequencer, Timer, swell
from ..paint.canvas import Canvas
from . import drawing
from .camera import Camera
from .particles import Particles
from .shown import Shown
from .viewport import Viewport

if TYPE_CHECKING:
    from ..app import App

_HURRY = 7


class Board:
    def __init__(self, app: App, position: Position) -> None:
        self._app = app
        self.camera = Camera()
        self.effects = Effects()
        self.particles = Particles()
        self.thud = Timer(0.2)
        self._sequencer = Sequencer()
        self._hurried = False
        self.show(position)

    @property
    def busy(self) -> bool:
        """Whether something is being played out that the game must wait for."""
        return self._sequencer.running

    @property
    def moving(self) -> bool:
        passing = self.effects.running or self.particles.running or self.thud.running
        return self.busy or passing or self.camera.moving

    @property
    def view(self) -> Viewport:
        """The camera's view, jolted if a tile has just landed."""
        view, t = self.camera.view, self.thud.progress
        return view.moved(Vector2(0, view.radius * 0.1 * swell(t * 2) * (1 - t)))

    def layout(self, area: FRect) -> None:
        self.camera.set_area(area, 1 / self._app.canvas.scale)

    def show(self, position: Position) -> None:
        """Jump to a position, dropping whatever was being played out."""
        self._sequencer.clear()
        self.effects.clear()
        self.shown = Shown(position)
        self.camera.frame(position)

    def play(self, script: Script) -> None:
        self._sequencer.add(script)

    def hurry(self) -> None:
        self._hurried = self.busy

    def look(self, intent: Intent, about: Cell | None = None) -> bool:
        """Move the view by hand, and say whether that is what the intent was."""
        match intent:
            case Pan(by) | Drag(by=by):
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
        self.thud.update(dt)
        dt *= self._app.pace * (_HURRY if self._hurried else 1)
        self.effects.update(dt)
        self._sequencer.update(dt)
        self._hurried &= self.busy
        self.camera.update(dt)
        if self._app.settings.reduced_motion:
            self.camera.settle()

    def draw_table(self, canvas: Canvas, fresh: Sequence[Cell] = ()) -> None:
        drawing.draw_tiles(canvas, self.view, self.shown.tiles)
        drawing.draw_scored(canvas, self.view, self.shown.hexagons, self.shown.bonuses)
        drawing.draw_fresh(canvas, self.view, fresh)

    def draw_aids(self, canvas: Canvas) -> None:
        """The marks that help in reading the table, as far as they are switched on."""
        position, settings = self.shown.position, self._app.settings
        if position.is_over or len(self.shown.tiles) != len(position.table):
            return
        if settings.show_dead_cells:
            drawing.draw_dead_cells(canvas, self.view, position.dead_cells)
        if settings.show_open_hexagons:
            drawing.draw_open_hexagons(canvas, self.view, position)

    def draw_effects(self, canvas: Canvas) -> None:
        self.particles.draw(canvas)
        self.effects.draw(canvas)
