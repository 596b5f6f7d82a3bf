"""The stack of scenes, and the wipe from one to the next."""

from __future__ import annotations

from ..ui.input.bindings import TURN
from ..ui.input.devices import Devices
from ..ui.input.intents import Intent
from ..ui.input.labels import POINTERS, Device
from ..ui.paint.canvas import Canvas
from ..ui.scene import Scene, Stack
from ..ui.widgets.prompts import above_prompts

_BEHIND_OVERLAY = (66, 58, 92)


class SceneStack(Stack):
    """The scenes that are open, one above another. Only the top one gets intents and time."""

    def __init__(self, canvas: Canvas, devices: Devices) -> None:
        self.scenes: list[Scene] = []
        self._canvas = canvas
        self._devices = devices
        self._changed = self._wants_wipe = False
        self._is_outdated = False

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def moving(self) -> bool:
        return self._changed or self._stirs

    @property
    def music(self) -> str:
        """The music of the highest scene that asks for any."""
        return next(scene.music for scene in reversed(self.scenes) if scene.music is not None)

    def push(self, scene: Scene) -> None:
        self._become([*self.scenes, scene])

    def pop(self) -> None:
        self._become(self.scenes[:-1])

    def replace(self, scene: Scene) -> None:
        self._become([*self.scenes[:-1], scene])

    def unwind(self, *then: Scene) -> None:
        self._become([self.scenes[0], *then])

    def resize(self, canvas: Canvas) -> None:
        self._canvas = canvas
        for scene in self.scenes:
            self._lay_out(scene)
        self.describe()

    def handle(self, intent: Intent) -> None:
        if self._is_outdated:
            self.describe()
        self.top.handle(intent)
        self._is_outdated = True

    def describe(self) -> None:
        """Ask the top scene for its widgets again, after anything that may have changed them."""
        self._is_outdated = False
        self.top.form.describe(self.top.widgets())

    def update(self, dt: float, reduced_motion: bool, has_news: bool) -> bool:
        """Let time pass in the top scene, and return whether another scene has come to the top."""
        has_news |= self._stirs or self._changed
        self.top.update(0 if self._canvas.frame.is_veiled else dt)
        for figure in self.top.figures:
            figure.update(dt)
        if has_news or self._stirs or not self._canvas.unfinished:
            self.describe()
        changed, self._changed = self._changed, False
        if self._wants_wipe and not reduced_motion:
            self._canvas.frame.wipe()
        self._wants_wipe = False
        return changed

    def draw(self, canvas: Canvas) -> None:
        """Draw the top scene, and behind an overlay the scene that it covers."""
        top, device = self.top, self._devices.in_use
        base = next(scene for scene in reversed(self.scenes) if not scene.overlay)
        canvas.backdrop(base.place)
        if base is not top:
            base.draw(canvas)
            base.form.draw(canvas, Device.KEYBOARD)
            canvas.shade(_BEHIND_OVERLAY)
        canvas.written.clear()
        top.draw(canvas)
        shoulders = map(self._devices.label, () if device in POINTERS else TURN)
        top.form.draw(canvas, device, shoulders)
        top.draw_over(canvas)

    @property
    def _stirs(self) -> bool:
        return self.top.moving or any(figure.moving for figure in self.top.figures)

    def _lay_out(self, scene: Scene) -> None:
        scene.layout(above_prompts(self._canvas), 1 / self._canvas.scale)

    def _become(self, scenes: list[Scene]) -> None:
        if self.scenes:
            self.top.leave()
            self._changed = True
            self._wants_wipe |= not scenes[-1].continues(self.top)
        self.scenes = scenes
        self._devices.guard.show_scene(self._devices.now, self.top.reading_time)
        self._devices.listen(self.top.listening)
        self._lay_out(self.top)
        self.top.enter()
        self.describe()
