"""The screens of portraits from which a player picks a rival, or a face for themselves."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Generic

from pygame import FRect, Vector2

from ...cast import Character, Rival, Someone, the_cast
from ...rules import BOT_LEVELS, Seat
from ...text import Message, tr, translated
from ..figures import Figure
from ..input.bindings import TURN
from ..input.intents import Intent, step_of
from ..input.labels import BUTTONS, Prompt
from ..layout import REST, narrowed, rows
from ..names import about
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..paint.medals import draw_medal
from ..paint.theme import Ink
from ..scene import Context, Scene
from ..widgets import Button, PagedList, Stepper, Widget

_PAGE_SIZE = 8
_WIDEST_PITCH, _STAGGER = 172, 150
_HEIGHT = 184


@dataclass(kw_only=True)
class Portrait(Button):
    """A button that shows a character's face, with its label on a plate below."""

    figure: Figure
    watching: Vector2 | None
    """The point that the character's eyes follow."""

    def rim(self, canvas: Canvas) -> Ink:
        """Return the colour of the frame round the face."""
        return self.figure.own_rim

    def draw(self, canvas: Canvas, focused: bool) -> None:
        centre, radius = Vector2(self.rect.center) - (0, 2), self.rect.height / 2 - 2
        if focused:
            canvas.shape(shapes.glow(theme.GOLD, 0.9), centre, radius * 1.08)
        self.figure.draw(canvas, centre, radius, self.rim(canvas), self.watching)
        plate = FRect(0, 0, 132, 38).move_to(midbottom=self.rect.move(0, 6).midbottom)
        Button(self.id, plate, self.label, self.action).draw(canvas, focused)


class GalleryScene(Scene, Generic[Someone]):
    """The base of the screens on which one character is picked from pages of portraits."""

    title: ClassVar[Message]
    drop: ClassVar[float]
    """The distance from the top of the page's body to the portraits."""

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
                FRect(left + n * pitch, top + _STAGGER * (1 - n % 2), pitch - 2, _HEIGHT),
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
            if self.form.focus == _widget_id(each):
                self._shown = each

    def pick(self, character: Someone) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        line = self.page.title.move(0, -2)
        canvas.text(translated(self.title), line.center, theme.SHOUT, theme.GOLD, "centre", line.w)
        self.listing.draw(canvas, self.page.foot)


class FaceGalleryScene(GalleryScene[Character]):
    """The screen on which a player picks their own face."""

    title = Message("Choose your face")
    drop = 100

    def __init__(self, context: Context, seat: Seat, table: Sequence[Seat]) -> None:
        roster = context.profile.roster
        super().__init__(context, [*the_cast().faces.values()], roster.character(seat, table))
        self._wear = partial(roster.wear, seat, table)

    def pick(self, character: Character) -> None:
        self._wear(character)
        self.back()


class RivalGalleryScene(GalleryScene[Rival]):
    """The screen on which a player picks a rival and its level.

    Next and Previous change the level, wherever the focus is.
    """

    title = Message("Choose your rival")
    drop = 8

    def __init__(self, context: Context, seat: Seat, on_pick: Callable[[Seat], None]) -> None:
        cast = the_cast()
        super().__init__(context, [*cast.rivals.values()], cast.rival(seat))
        self._colour, self._level = seat.colour, seat.level or 1
        self._on_pick = on_pick
        roster = context.profile.roster
        self._medals = roster.ledger.progress.player(roster.usual_seat.name).medals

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
            self.feedback.play(self._stepper.cue)
            self._stepper.adjust(step_of(intent))
        else:
            super().handle(intent)

    def pick(self, character: Rival) -> None:
        self.back()
        self._on_pick(character.seated(self._colour, self._level))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        card = narrowed(rows(self.page.body, (REST, 150))[1], 760)
        name, words, medal = rows(card.inflate(-64, -28), (50, REST, REST), gap=0)
        rival = self._shown
        canvas.card(card)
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
    """Return a stepper that chooses a bot's level."""
    options = [(number, tr("Level {level}", level=number)) for number in BOT_LEVELS]
    return Stepper(name, place, options, level, on_change)


def _widget_id(character: Character) -> str:
    return f"pick_{character.id}"
