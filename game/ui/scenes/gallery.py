"""A wall of portraits, from which to pick a rival, or a face for oneself."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic

from pygame import FRect, Vector2

from ...bot.levels import TOP_LEVEL
from ...cast import Character, Mood, Rival, Someone
from ...text import tr, translated
from ..feedback import Feedback
from ..figures import Figure, Troupe
from ..input.intents import Intent
from ..input.labels import Prompt
from ..layout import REST, columns, narrowed, rows
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..widgets import Button, PagedList, Widget
from .navigator import Navigator
from .scene import Scene

_PAGE_SIZE = 8
_WIDEST_PITCH, _STAGGER = 172, 150
_RADIUS = 86


@dataclass(kw_only=True)
class Portrait(Button):
    figure: Figure
    watching: Vector2 | None

    def draw(self, canvas: Canvas, focused: bool) -> None:
        centre = Vector2(self.rect.midtop) + (0, _RADIUS + 4)
        rim = theme.GOLD if focused else self.figure.own_rim
        if focused:
            canvas.shape(shapes.Glow(theme.GOLD, 0.75), centre, _RADIUS * 1.1)
        self.figure.draw(canvas, centre, _RADIUS, rim, self.watching)
        plate = FRect(0, 0, 140, 44).move_to(center=centre + (0, _RADIUS))
        Button(self.id, plate, self.label, self.action).draw(canvas, focused)


class GalleryScene(Scene, Generic[Someone]):
    def __init__(
        self,
        go: Navigator,
        feedback: Feedback,
        troupe: Troupe,
        among: Sequence[Someone],
        current: Character,
        on_pick: Callable[[Someone], None],
    ) -> None:
        super().__init__(go, feedback)
        self._on_pick = on_pick
        self._figures = {each.id: troupe.figure(each) for each in among}
        self.figures = [*self._figures.values()]
        self._list = PagedList.of(among, _PAGE_SIZE)
        self._list.go_to([*self._figures].index(current.id) // _PAGE_SIZE)
        self._shown = current
        self.form.focus = _widget_id(current)

    def widgets(self) -> Sequence[Widget]:
        page, body = self._list.items, self.page.body
        top = body.top + (8 if isinstance(self._shown, Rival) else 100)
        pitch = min((self.area.width - 60) / _PAGE_SIZE, _WIDEST_PITCH)
        left = body.centerx - pitch * len(page) / 2
        portraits = [
            Portrait(
                _widget_id(each),
                FRect(left + n * pitch, top + _STAGGER * (1 - n % 2), pitch - 2, 204),
                translated(each.name),
                partial(self._pick, each),
                figure=self._figures[each.id],
                watching=self.form.cursor,
            )
            for n, each in enumerate(page)
        ]
        return [*portraits, self.back_button(), *self._list.buttons(self.page.foot)]

    def prompts(self) -> Sequence[Prompt]:
        return [*super().prompts(), *self._list.prompts()]

    def handle(self, intent: Intent) -> None:
        if not self._list.handle(intent, self.feedback):
            super().handle(intent)

    def update(self, dt: float) -> None:
        for each in self._list.items:
            if self.form.focus == _widget_id(each) and each is not self._shown:
                self._figures[self._shown.id].calm()
                self._figures[each.id].react(Mood.HAPPY, 0.9)
                self._shown = each
        for figure in self.figures:
            figure.resting = Mood.SMUG if figure.character is self._shown else Mood.IDLE

    def draw(self, canvas: Canvas) -> None:
        rival = self._shown if isinstance(self._shown, Rival) else None
        title = tr("Choose your rival") if rival else tr("Choose your face")
        at = Vector2(self.page.title.center) - (0, 12)
        canvas.text(title, at, theme.SHOUT, theme.GOLD, "centre", self.page.title.width)
        self._list.draw(canvas, self.page.foot)
        if rival:
            _draw_about(canvas, narrowed(rows(self.page.body, (REST, 150))[1], 700), rival)

    def _pick(self, character: Someone) -> None:
        self.back()
        self._on_pick(character)


def _widget_id(character: Character) -> str:
    return f"pick_{character.id}"


def _draw_about(canvas: Canvas, box: FRect, rival: Rival) -> None:
    canvas.card(box)
    heading, about = rows(box.inflate(-64, -36), (58, REST), gap=4)
    name, level, meter = columns(heading, (REST, 100, 30 * TOP_LEVEL))
    canvas.text(translated(rival.name), name.midleft, theme.TITLE, theme.GOLD, width=name.width)
    words = tr("Level {level}", level=rival.level)
    canvas.text(words, level.midright, theme.LABEL, theme.MUTED, "right", level.width)
    for n, place in enumerate(columns(meter, TOP_LEVEL, gap=0)):
        canvas.shape(shapes.Chip(theme.GOLD if n < rival.level else theme.RAISED), place.center, 15)
    canvas.text(translated(rival.about), about.midleft, theme.LABEL, width=about.width)
