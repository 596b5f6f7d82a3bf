"""The stack of scenes, and the fade from one to the next."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import Surface

from ..input.bindings import TURN
from ..input.devices import Devices
from ..input.labels import BUTTONS
from ..motion import Timer, ease_out
from ..paint.backdrop import out_of_focus
from ..paint.canvas import Canvas
from ..scenes.scene import Scene
from ..widgets.prompts import above_prompts


class SceneStack:
    """Only the top scene gets intents and time."""

    def __init__(self, canvas: Canvas, devices: Devices) -> None:
        self.scenes: list[Scene] = []
        self._canvas = canvas
        self._devices = devices
        self._fade = Timer(0.26)
        self._changed = False
        self._last_sight: Surface | None = None
        """Kept from fade to fade, since a new surface of this size costs a frame."""
        self._backdrop: Surface | None = None

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def moving(self) -> bool:
        return self._fade.running or self.top.moving or self.top.form.moving

    def push(self, scene: Scene) -> None:
        self._become([*self.scenes, scene])

    def pop(self) -> None:
        self._become(self.scenes[:-1])

    def replace(self, scene: Scene) -> None:
        self._become([*self.scenes[:-1], scene])

    def unwind(self, *then: Scene) -> None:
        """Go back to the first scene, and put these on it."""
        self._become([self.scenes[0], *then])

    def resize(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._fade.finish()
        self._changed, self._last_sight, self._backdrop = False, None, None
        for scene in self.scenes:
            self._lay_out(scene)
        self.describe()

    def describe(self) -> None:
        self.top.form.describe(self.top.widgets())

    def update(self, dt: float, reduced_motion: bool) -> None:
        self.top.update(dt)
        self.describe()
        self.top.form.update(dt, reduced_motion)
        self._fade.update(dt)

    def draw(self, canvas: Canvas) -> None:
        if self._changed:
            self._changed, self._last_sight = False, self._last_sight or canvas.surface.copy()
            self._last_sight.blit(canvas.surface)
        elif not canvas.paint_ahead():  # a little in each frame, to spare the first of a scene
            self._last_sight = self._last_sight or canvas.surface.copy()
        if not self.top.overlay:
            canvas.clear()
        else:
            if self._backdrop is None:
                canvas.clear()
                _draw(next(scene for scene in self.scenes[::-1] if not scene.overlay), canvas)
                self._backdrop = out_of_focus(canvas.surface)
            canvas.surface.blit(self._backdrop)
        canvas.written.clear()
        devices = self._devices
        shoulders = [*map(devices.label, TURN)]
        _draw(self.top, canvas, shoulders if all(shoulders) and devices.in_use in BUTTONS else ())

    def draw_fade(self, canvas: Canvas) -> None:
        if self._fade.running and self._last_sight:
            self._last_sight.set_alpha(round(255 * (1 - ease_out(self._fade.progress))))
            canvas.surface.blit(self._last_sight)

    def _lay_out(self, scene: Scene) -> None:
        scene.layout(above_prompts(self._canvas), 1 / self._canvas.scale)

    def _become(self, scenes: list[Scene]) -> None:
        if self.scenes:
            self.top.leave()
            self._changed = True
            self._fade.start()
        self.scenes, self._backdrop = scenes, None
        self._devices.spend_press()
        self._devices.listen(self.top.listening)
        self._lay_out(self.top)
        self.top.enter()
        self.describe()


def _draw(scene: Scene, canvas: Canvas, shoulders: Sequence[str] = ()) -> None:
    scene.draw(canvas)
    scene.form.draw(canvas, shoulders)
    scene.draw_over(canvas)
