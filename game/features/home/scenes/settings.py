"""The Settings screen. Each setting takes effect, and is saved, as soon as it is changed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from ....analysis.moments import spoilt_cells
from ....analysis.preview import gaps_in
from ....storage import Speed
from ....system import languages
from ....text import Message, tr, translated
from ....ui.input.devices import Devices
from ....ui.input.intents import Action
from ....ui.input.labels import Device
from ....ui.layout import FINGER, REST, columns, rows
from ....ui.paint import theme
from ....ui.paint.canvas import Canvas
from ....ui.paint.tile_sets import the_tile_sets
from ....ui.scene import Context, Scene
from ....ui.table import drawing
from ....ui.widgets import Button, PagedList, Slider, Stepper, Switch, Tabs, Widget
from .controls import ControlsScene
from .pictures import picture

_ROWS = 4
_SPEEDS = {
    Speed.SLOW: Message("Slow"),
    Speed.NORMAL: Message("Normal"),
    Speed.FAST: Message("Fast"),
}


class Group(NamedTuple):
    """A tab of the Settings screen, and the names of the settings under it."""

    name: Message
    options: tuple[str, ...]


GROUPS = (
    Group(Message("General"), ("language", "full_screen", "rumble")),
    Group(Message("Sound"), ("effects_volume", "music_volume", "chatter")),
    Group(
        Message("Table"),
        ("colour_blind", "show_open_hexagons", "show_dead_cells", "tiles"),
    ),
    Group(Message("Motion"), ("animation_speed", "reduced_motion")),
)


def _options(devices: Devices) -> dict[str, tuple[str, str]]:
    """Return each setting's label and help text, by the setting's name."""
    key = devices.label(Action.FULL_SCREEN, Device.KEYBOARD)
    return {
        "language": (tr("Language"), tr("Automatic follows your system.")),
        "effects_volume": (tr("Effects"), tr("How loud the sound effects are.")),
        "music_volume": (tr("Music"), tr("How loud the music is.")),
        "full_screen": (
            tr("Full screen"),
            tr("Fill the whole screen. {key} does the same at any time.", key=key),
        ),
        "colour_blind": (
            tr("Colour-blind mode"),
            tr("Red has stripes, blue has spots and white is plain."),
        ),
        "animation_speed": (
            tr("Animation speed"),
            tr("How fast tiles fly, and how long a bot waits before it moves."),
        ),
        "reduced_motion": (tr("Reduced motion"), tr("Nothing flies, bounces, sparks or glides.")),
        "show_open_hexagons": (
            tr("Mark open hexagons"),
            tr("The missing diamond, where a player holds a tile that would score."),
        ),
        "show_dead_cells": (
            tr("Mark blocked cells"),
            tr("A cross where a hexagon or a bonus can never be finished."),
        ),
        "chatter": (tr("Chatter"), tr("The rivals speak up now and then.")),
        "rumble": (tr("Rumble"), tr("The gamepad answers a landing, a hexagon and a refusal.")),
        "tiles": (tr("Tiles"), tr("Each course of the arcade has a set of tiles to win.")),
    }


class SettingsScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._settings = context.settings
        self._example = picture("aids")
        prizes, sets = context.profile.ledger.progress.prizes, the_tile_sets()
        self._choices: dict[str, Mapping[Any, str]] = {
            "language": {"": Message("Automatic"), **languages.names()},
            "tiles": {"": Message("Plain")}
            | {key: sets[key].name for key in sets if key in prizes},
            "animation_speed": _SPEEDS,
        }
        """The values of each setting that has a list of them, with their labels."""
        self.listing: PagedList[Group] = PagedList.of(GROUPS, 1)

    @property
    def _halves(self) -> list[FRect]:
        return columns(self.page.body, (640, REST), gap=30)

    def widgets(self) -> Sequence[Widget]:
        options, (group,) = _options(self.context.devices), self.listing.items
        names = (name for name in group.options if name != "tiles" or len(self._choices[name]) > 1)
        tabs, _, *places = rows(self._halves[0], (FINGER, 12, *[68] * _ROWS), gap=18)
        groups = [(page, translated(each.name)) for page, each in enumerate(GROUPS)]
        return [
            *(
                self._widget(n, place, options[n][0])
                for n, place in zip(names, places, strict=False)
            ),
            Tabs("tabs", tabs, groups, self.listing.page, self.listing.go_to),
            self.back_button(),
            Button("controls", self.beside_back(200), tr("Controls"), self._controls),
        ]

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
        if option := _options(self.context.devices).get(self.form.focus or ""):
            canvas.paragraph(option[1], words, theme.BODY, align="centre")

    def _widget(self, name: str, place: FRect, title: str) -> Widget:
        """Return the widget for a setting: a stepper, a switch or a slider, as its value needs."""
        value, change = getattr(self._settings.current, name), partial(self._change, name)
        if known := self._choices.get(name):
            options = [(key, translated(words)) for key, words in known.items()]
            return Stepper(name, place, options, value if value in known else "", change, title)
        return (Switch if isinstance(value, bool) else Slider)(name, place, title, value, change)

    def _controls(self) -> None:
        self.stack.push(ControlsScene(self.context))

    def _change(self, name: str, value: object) -> None:
        self._settings.change(**{name: value})
