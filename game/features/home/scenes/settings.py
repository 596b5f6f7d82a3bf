"""The settings. Each takes effect, and is kept, the moment it is changed."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from ....analysis.moments import spoilt_cells
from ....analysis.preview import gaps_in
from ....storage import Speed
from ....system import desktop, languages
from ....text import Message, tr, translated
from ....ui.input.devices import Devices
from ....ui.input.intents import Action
from ....ui.input.labels import Device
from ....ui.layout import REST, columns, rows
from ....ui.paint import theme
from ....ui.paint.canvas import Canvas
from ....ui.paint.tile_sets import the_tile_sets
from ....ui.scene import Context, Scene
from ....ui.table import drawing
from ....ui.widgets import Button, Slider, Stepper, Switch, Widget
from .controls import ControlsScene
from .pictures import picture

_IN_MENU = "in_menu"
_SPEEDS = {
    Speed.SLOW: Message("Slow"),
    Speed.NORMAL: Message("Normal"),
    Speed.FAST: Message("Fast"),
}


def _options(devices: Devices) -> dict[str, tuple[str, str]]:
    """Each option's label and help, under its name in the settings."""
    key = devices.label(Action.FULL_SCREEN, Device.KEYBOARD)
    return {
        "language": (tr("Language"), tr("Automatic follows your system.")),
        "effects_volume": (tr("Effects"), tr("How loud the sound effects are.")),
        "music_volume": (tr("Music"), tr("How loud the music is.")),
        "chatter": (tr("Chatter"), tr("The rivals speak up now and then.")),
        "full_screen": (
            tr("Full screen"),
            tr("Fill the whole screen. {key} does the same at any time.", key=key),
        ),
        "animation_speed": (
            tr("Animation speed"),
            tr("How fast tiles fly, and how long a bot waits before it moves."),
        ),
        "reduced_motion": (tr("Reduced motion"), tr("Nothing flies, bounces, sparks or glides.")),
        "rumble": (tr("Rumble"), tr("The gamepad answers a landing, a hexagon and a refusal.")),
        "confirm_placing": (
            tr("Confirm before placing"),
            tr("A tile is laid only on a second press."),
        ),
        "show_dead_cells": (
            tr("Mark dead cells"),
            tr("A cross where a hexagon or a bonus can never be finished."),
        ),
        "show_open_hexagons": (
            tr("Mark open hexagons"),
            tr("The missing diamond, where a player holds a tile that would score."),
        ),
        "colour_blind": (
            tr("Colour-blind mode"),
            tr("Red has stripes, blue has spots and white is plain."),
        ),
        _IN_MENU: (
            tr("In the applications menu"),
            tr("List HexAgony with your other programs, and open .hexagony files with it."),
        ),
    }


class SettingsScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._settings = context.settings
        self._devices = context.devices
        self._example = picture("aids")
        self._in_menu = desktop.is_installed()

    @property
    def _halves(self) -> list[FRect]:
        return columns(self.page.body, (640, REST), gap=30)

    def widgets(self) -> Sequence[Widget]:
        options = _options(self._devices)
        places = rows(self._halves[0], len(options), gap=3)
        widgets = [
            self._widget(name, place, title)
            for (name, (title, _)), place in zip(options.items(), places, strict=True)
            if name != _IN_MENU or desktop.is_supported()
        ]
        controls = Button("controls", self.beside_back(200), tr("Controls"), self._controls)
        return [*widgets, self.back_button(), controls, *self._tiles()]

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, tr("Settings"))
        box, settings = self._halves[1], self._settings.current
        canvas.card(box)
        frame, words = rows(box.inflate(-60, -60), (400, 90), gap=36)
        spoilt = spoilt_cells(self._example)
        corners = (cell for hexagon in self._example.open_hexagons for cell in hexagon.corner)
        view = drawing.draw_miniature(canvas, frame, self._example, *spoilt, *corners)
        if settings.show_dead_cells:
            drawing.draw_crosses(canvas, view, spoilt)
        if settings.show_open_hexagons:
            for gap in gaps_in(self._example):
                drawing.draw_gap(canvas, view, gap)
        if option := _options(self._devices).get(self.form.focus or ""):
            canvas.paragraph(option[1], words, theme.BODY, align="centre")

    def _widget(self, name: str, place: FRect, title: str) -> Widget:
        if name == _IN_MENU:
            return Switch(name, place, title, self._in_menu, self._set_in_menu)
        value, change = getattr(self._settings.current, name), partial(self._change, name)
        if name == "language":
            known = {"": tr("Automatic"), **languages.names()}
            chosen = value if value in known else ""
            return Stepper(name, place, [*known.items()], chosen, change, title)
        if isinstance(value, Speed):
            speeds = [(speed, translated(words)) for speed, words in _SPEEDS.items()]
            return Stepper(name, place, speeds, value, change, title)
        return (Switch if isinstance(value, bool) else Slider)(name, place, title, value, change)

    def _tiles(self) -> list[Widget]:
        """Under the picture that shows them, once there is more than one set."""
        prizes, sets = self.context.profile.ledger.progress.prizes, the_tile_sets()
        names = {"": Message("Plain")} | {key: sets[key].name for key in sets if key in prizes}
        options = [(key, tr("Tiles: {name}", name=name)) for key, name in names.items()]
        place = self.page.foot.move_to(left=self._halves[1].left, width=self._halves[1].width)
        chosen = tiles if (tiles := self._settings.current.tiles) in names else ""
        stepper = Stepper("tiles", place, options, chosen, partial(self._change, "tiles"))
        return [stepper] if options[1:] else []

    def _controls(self) -> None:
        self.stack.push(ControlsScene(self.context))

    def _change(self, name: str, value: object) -> None:
        self._settings.change(**{name: value})

    def _set_in_menu(self, wanted: bool) -> None:
        try:
            self.context.toasts.answer(
                translated(desktop.install() if wanted else desktop.uninstall())
            )
        except desktop.DesktopError as error:
            self.context.toasts.answer(translated(error))
        self._in_menu = desktop.is_installed()
