"""A wall of portraits, from which to pick a rival, or a face for oneself."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Generic

from pygame import FRect, Vector2

from ...cast import Character, Mood, Rival, Someone, the_cast
from ...rules import BOT_LEVELS, Seat
from ...text import tr, translated
from ..figures import Figure
from ..input.bindings import TURN
from ..input.intents import Intent, step_of
from ..input.labels import BUTTONS, Prompt
from ..layout import REST, narrowed, rows
from ..names import about
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..paint.medals import draw_medal
from ..scene import Context, Scene
from ..widgets import Button, PagedList, Stepper, Widget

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
    drop: ClassVar[float]
    """How far down the page the portraits begin."""

    def __init__(self, context: Context, among: Sequence[Someone], current: Someone) -> None:
        super().__init__(context)
        self._figures = {each.id: context.figure_maker.figure(each) for each in among}
        self.figures = [*self._figures.values()]
        self.listing: PagedList[Someone] = PagedList.of(among, _PAGE_SIZE)
        self.listing.go_to([*self._figures].index(current.id) // _PAGE_SIZE)
        self._shown = current
        self.form.focus = _widget_id(current)

    def widgets(self) -> Sequence[Widget]:
        page, body = self.listing.items, self.page.body
        top = body.top + self.drop
        pitch = min((self.area.width - 60) / _PAGE_SIZE, _WIDEST_PITCH)
        left = body.centerx - pitch * len(page) / 2
        portraits = [
            Portrait(
                _widget_id(each),
                FRect(left + n * pitch, top + _STAGGER * (1 - n % 2), pitch - 2, 204),
                translated(each.name),
                partial(self.pick, each),
                figure=self._figures[each.id],
                watching=self.form.cursor,
            )
            for n, each in enumerate(page)
        ]
        return [*portraits, self.back_button(), *self.listing.buttons(self.page.foot)]

    def update(self, dt: float) -> None:
        for each in self.listing.items:
            if self.form.focus == _widget_id(each) and each is not self._shown:
                self._figures[self._shown.id].calm()
                self._figures[each.id].react(Mood.HAPPY, 0.9)
                self._shown = each
        for figure in self.figures:
            figure.resting = Mood.SMUG if figure.character is self._shown else Mood.IDLE

    def pick(self, character: Someone) -> None:
        raise NotImplementedError

    def draw_heading(self, canvas: Canvas, title: str) -> None:
        at = Vector2(self.page.title.center) - (0, 2)
        canvas.text(title, at, theme.SHOUT, theme.GOLD, "centre", self.page.title.width)
        self.listing.draw(canvas, self.page.foot)


class FaceGalleryScene(GalleryScene[Character]):
    drop = 100

    def __init__(self, context: Context, seat: Seat, table: Sequence[Seat]) -> None:
        roster = context.profile.roster
        super().__init__(context, [*the_cast().faces.values()], roster.character(seat, table))
        self._wear = partial(roster.wear, seat, table)

    def pick(self, character: Character) -> None:
        self._wear(character)
        self.back()

    def draw(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, tr("Choose your face"))


class RivalGalleryScene(GalleryScene[Rival]):
    """Any rival plays at any level. The shoulders change that, wherever the focus is."""

    drop = 8

    def __init__(self, context: Context, seat: Seat, on_pick: Callable[[Seat], None]) -> None:
        cast = the_cast()
        super().__init__(context, [*cast.rivals.values()], cast.rival(seat))
        self._colour, self._level = seat.colour, seat.level or 1
        self._on_pick = on_pick
        roster = context.profile.roster
        self._medals = roster.ledger.progress.player(roster.usual_seat.name).medals

    @property
    def _card(self) -> FRect:
        return narrowed(rows(self.page.body, (REST, 150))[1], 760)

    @property
    def _stepper(self) -> Widget:
        return level_stepper("level", narrowed(self.page.foot, 300), self._level, self._set_level)

    def widgets(self) -> Sequence[Widget]:
        return [*super().widgets(), self._stepper]

    def prompts(self) -> Sequence[Prompt]:
        level = [] if self.form.focus == "level" else [Prompt(TURN, tr("Level"), BUTTONS)]
        return [*(p for p in super().prompts() if p not in self.listing.prompts()), *level]

    def handle(self, intent: Intent) -> None:
        if intent in TURN:
            self.feedback.play(self._stepper.sound)
            self._stepper.adjust(step_of(intent))
        else:
            super().handle(intent)

    def pick(self, character: Rival) -> None:
        self.back()
        self._on_pick(character.seated(self._colour, self._level))

    def draw(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, tr("Choose your rival"))
        name, words, medal = rows(self._card.inflate(-64, -28), (50, REST, REST), gap=0)
        rival = self._shown
        canvas.card(self._card)
        canvas.text(translated(rival.name), name.midleft, theme.TITLE, theme.GOLD, width=name.width)
        description = about(rival.seated(self._colour, self._level))
        canvas.text(description, words.midleft, theme.LABEL, width=words.width)
        if level := self._medals.get(rival.id):
            standing = tr("You have its medal. The highest level beaten is {level}.", level=level)
        else:
            standing = tr(
                "For its medal, win at level {level} or above, with no help or head start.",
                level=rival.level,
            )
        canvas.text(standing, medal.midleft, theme.BODY, theme.PALE_GOLD, width=medal.width)

    def draw_over(self, canvas: Canvas) -> None:
        for each in self.form.widgets:
            if isinstance(each, Portrait) and (level := self._medals.get(each.figure.character.id)):
                draw_medal(canvas, Vector2(each.rect.midtop) + (56, 116), 22, level)

    def _set_level(self, level: float) -> None:
        self._level = level


def level_stepper(
    name: str, place: FRect, level: float, on_change: Callable[[float], object]
) -> Stepper[float]:
    options = [(number, tr("Level {level}", level=number)) for number in BOT_LEVELS]
    return Stepper(name, place, options, level, on_change)


def _widget_id(character: Character) -> str:
    return f"pick_{character.id}"
