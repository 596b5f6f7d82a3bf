"""The dialog that waits for a new key or button for an action."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from ....text import Message, tr, translated
from ....ui.audio import Sound
from ....ui.input.bindings import Reserved
from ....ui.input.intents import Action, ButtonPress, Intent, KeyPress, Listening
from ....ui.input.labels import BUTTONS, POINTERS, Device, Prompt
from ....ui.layout import narrowed, rows
from ....ui.paint import theme
from ....ui.paint.canvas import Canvas
from ....ui.scene import Context, Dialog
from ....ui.widgets import Button, Widget


class RebindScene(Dialog):
    size = (700, 290)
    listening = Listening.CONTROLS

    def __init__(self, context: Context, action: Action, job: Message, on_pad: bool) -> None:
        super().__init__(context)
        self.form.pointer_only = True  # so that Enter itself can be chosen
        self._controls = context.devices.controls
        self._action = action
        self._job = job
        self._on_pad = on_pad

    @property
    def _parts(self) -> list[FRect]:
        """The rectangles of the request, the action's name, a remark and the Cancel button."""
        return rows(self.box.inflate(-60, -52), (32, 56, 52, 54), gap=14)

    def widgets(self) -> Sequence[Widget]:
        place = narrowed(self._parts[3], 170)
        return [Button("cancel", place, tr("Cancel"), self.back, cue=Sound.BACK)]

    def prompts(self) -> Sequence[Prompt]:
        swaps = self._on_pad and self._action is Action.CONFIRM
        pads = BUTTONS - {Device.KEYBOARD}
        return [
            Prompt(Action.CONFIRM, tr("Choose"), POINTERS),
            Prompt(Action.BACK, tr("Cancel"), frozenset([Device.KEYBOARD])),
            Prompt(Action.CONFIRM if swaps else Action.BACK, tr("Cancel"), pads),
        ]

    def handle(self, intent: Intent) -> None:
        if not isinstance(intent, KeyPress | ButtonPress):
            super().handle(intent)
        elif self._is_choice(intent):
            self._bind(intent)
        elif intent.means in (Action.BACK, Action.CONFIRM):
            super().handle(Action.BACK)

    def draw(self, canvas: Canvas) -> None:
        request, job, remark, _ = self._parts
        canvas.card(self.box)
        words = tr("Press the new button for") if self._on_pad else tr("Press the new key for")
        canvas.text(words, request.center, theme.LABEL, theme.MUTED, "centre")
        canvas.text(translated(self._job), job.center, theme.TITLE, theme.GOLD, "centre", job.width)
        words = tr("You may take one that has a job already.")
        canvas.text(words, remark.center, theme.BODY, theme.MUTED, "centre", remark.width)

    def _is_choice(self, press: KeyPress | ButtonPress) -> bool:
        """Return whether a press chooses the new control, and does not cancel the dialog.

        Any press on the device that is being rebound does, except Back.
        """
        if isinstance(press, KeyPress):
            is_escape = press.means is Action.BACK and self._controls.keys.is_fixed(press.place)
            return not (self._on_pad or is_escape)
        return self._on_pad and (press.means is not Action.BACK or self._action is Action.CONFIRM)

    def _bind(self, press: KeyPress | ButtonPress) -> None:
        try:
            if isinstance(press, KeyPress):
                self._controls.bind_key(self._action, press.place)
            else:
                self._controls.bind_button(self._action, press.button)
        except Reserved as refusal:
            self.context.toasts.answer(translated(refusal))
            self.feedback.play(Sound.REFUSE)
        else:
            self.feedback.play(Sound.SELECT)
            self.back()
