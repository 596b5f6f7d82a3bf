"""The settings. Each takes effect, and is kept, the moment it is changed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from pygame import FRect

from ...storage import Speed
from ...system import desktop
from ..paint import theme
from ..paint.canvas import Canvas
from ..pictures import picture
from ..scene import Scene
from ..table import drawing
from ..widgets import Rows, Slider, Stepper, Switch, Widget

if TYPE_CHECKING:
    from ..app import App

_IN_MENU = "In the applications menu"
_HELP = {
    "Effects": "How loud the sound effects are.",
    "Music": "How loud the music is.",
    "Full screen": "Fill the whole screen. F11 does the same at any time.",
    "Animation speed": "How fast tiles fly, and how long a bot waits before it moves.",
    "Reduced motion": "No flying tiles, sparks or gliding view.",
    "Rumble": "The gamepad answers a landing, a hexagon and a refusal.",
    "Confirm before placing": "A tile is laid only on a second press.",
    "Mark dead cells": "A cross on each cell that no tile can ever fill.",
    "Mark open hexagons": "A pip where one tile would score; a star where a bonus can be won.",
    "Colour-blind mode": "Red has stripes, blue has spots and white is plain.",
    _IN_MENU: "List HexAgony with your other programs, and open .hexagony files with it.",
}


class SettingsScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._example = picture("aids")
        self._in_menu = desktop.is_supported() and desktop.is_installed()

    def widgets(self) -> Rows:
        now, page = self.app.settings, self.page()
        places = (FRect(page.left, page.top + 76 + 53 * row, 640, 46) for row in range(len(_HELP)))

        def setter(field: str) -> Callable[[Any], None]:
            return lambda value: self.app.change_settings(replace(now, **{field: value}))

        def switch(label: str, field: str) -> Switch:
            return Switch(label, next(places), getattr(now, field), setter(field))

        speeds = [(speed, speed.value.capitalize()) for speed in Speed]
        widgets: list[Widget] = [
            Slider("Effects", next(places), now.effects_volume, setter("effects_volume")),
            Slider("Music", next(places), now.music_volume, setter("music_volume")),
            switch("Full screen", "full_screen"),
            Stepper(
                "Animation speed",
                next(places),
                speeds,
                now.animation_speed,
                setter("animation_speed"),
                True,
            ),
            switch("Reduced motion", "reduced_motion"),
            switch("Rumble", "rumble"),
            switch("Confirm before placing", "confirm_placing"),
            switch("Mark dead cells", "show_dead_cells"),
            switch("Mark open hexagons", "show_open_hexagons"),
            switch("Colour-blind mode", "colour_blind"),
        ]
        if desktop.is_supported():
            widgets.append(Switch(_IN_MENU, next(places), self._in_menu, self._set_in_menu))
        return [[widget] for widget in (*widgets, self.back_button())]

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, "Settings")
        page, settings = self.page(), self.app.settings
        box = FRect(page.left + 670, page.top + 76, page.width - 670, 576)
        canvas.panel(box)
        frame = FRect(box.left + 30, box.top + 30, box.width - 60, 400)
        view = drawing.draw_miniature(canvas, frame, self._example, *self._example.dead_cells)
        if settings.show_dead_cells:
            drawing.draw_dead_cells(canvas, view, self._example.dead_cells)
        if settings.show_open_hexagons:
            drawing.draw_open_hexagons(canvas, view, self._example)
        words = FRect(frame.left, frame.bottom + 36, frame.width, 90)
        canvas.paragraph(_HELP.get(self.form.focus or "", ""), words, theme.BODY, align="centre")

    def _set_in_menu(self, wanted: bool) -> None:
        try:
            self.app.notices.answer(desktop.install() if wanted else desktop.uninstall())
        except desktop.DesktopError as error:
            self.app.notices.answer(str(error))
        self._in_menu = desktop.is_installed()
