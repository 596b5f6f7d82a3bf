"""Before a game: who sits where, with which solid, and by which rules."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from ...bot.levels import LEVELS
from ...rules import Colour, Seat, Variant, WinnerBy
from ..audio import Sound
from ..input.intents import Action, Intent
from ..input.labels import Control, Prompt
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..scene import Scene
from ..table.drawing import draw_shadow
from ..widgets import Button, Rows, Stepper, Widget, side_by_side

if TYPE_CHECKING:
    from ..app import App

_START = "Start"
_WHO = [(None, "Human"), *((n, f"{level.name} · level {n}") for n, level in LEVELS.items())]
_VARIANTS = {
    Variant.ORIGINAL: "All 48 tiles are dealt at the start.",
    Variant.RANDOM: "Hold one tile; draw the next from the bag.",
    Variant.TACTICAL: "Hold three tiles; draw the next from the bag.",
}
_WINNER_BY = {
    WinnerBy.HEXAGONS: ("Most hexagons", "The bonus only breaks a tie."),
    WinnerBy.POINTS: ("Most points", "House rule: the bonus counts as a point."),
}


@dataclass
class SolidPicker(Widget):
    """The three solids, with the seat's own raised."""

    colour: Colour
    on_change: Callable[[Colour], object]
    adjustable = True

    def adjust(self, step: int) -> None:
        colours = list(Colour)
        self.on_change(colours[(colours.index(self.colour) + step) % len(colours)])

    def click(self, at: Vector2) -> None:
        self.on_change(min(Colour, key=lambda colour: self.spot(colour).distance_to(at)))

    def spot(self, colour: Colour) -> Vector2:
        return Vector2(self.rect.center) + (102 * (list(Colour).index(colour) - 1), 0)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        for colour in Colour:
            if colour is self.colour:
                draw_shadow(canvas, self.spot(colour), 58)
                canvas.shape(shapes.Ring(theme.GOLD, 0.06), self.spot(colour), 65)
            canvas.solid(colour, self.spot(colour), 58 if colour is self.colour else 30)


class TileSelection(Scene):
    """Its choices are the settings themselves, so they are there again next time."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.form.focus = _START

    @property
    def _seats(self) -> tuple[Seat, ...]:
        return self.app.settings.seats

    @property
    def _cards(self) -> list[FRect]:
        page = self.page()
        return side_by_side(FRect(page.left, page.top + 76, page.width, 396), 3, gap=20)

    @property
    def _options(self) -> list[FRect]:
        return [FRect(card.left, card.bottom + 52, card.width, 52) for card in self._cards]

    def widgets(self) -> Rows:
        settings, page, (starts, variant, winner) = self.app.settings, self.page(), self._options
        starters = [*((n, f"{s.colour.label} starts") for n, s in enumerate(self._seats))]
        variants = [(each, each.value.capitalize()) for each in Variant]
        rankings = [(each, name) for each, (name, _) in _WINNER_BY.items()]
        widgets = [
            *(widget for n in range(3) for widget in self._seat_widgets(n)),
            Stepper(
                "Starter", starts, [*starters, (None, "By chance")], settings.starter, self._starter
            ),
            Stepper("Variant", variant, variants, settings.variant, self._variant),
            Stepper("Winner", winner, rankings, settings.winner_by, self._winner_by),
        ]
        place = FRect(winner.left, page.bottom - 60, winner.width, 58)
        start = Button(_START, place, self._start, primary=True)
        return [*([widget] for widget in widgets), [self.back_button(), start]]

    def prompts(self) -> Sequence[Prompt]:
        return [*super().prompts(), Prompt(Control.SHOULDERS, "Previous or next seat")]

    def handle(self, intent: Intent) -> None:
        if intent is Action.PAUSE:
            self._start()
        elif intent in (Action.NEXT, Action.PREVIOUS):
            self._jump(1 if intent is Action.NEXT else -1)
        else:
            super().handle(intent)

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, "Pick your tiles", "Your solid tile is your colour.")
        for n, card in enumerate(self._cards):
            seat = self._seats[n] if self._seats[n:] else None
            canvas.panel(card, theme.PANEL if seat else None)
            at = Vector2(card.topleft) + (24, 34)
            title = canvas.text(
                f"Seat {n + 1}", at, theme.HEADING, theme.TEXT if seat else theme.FAINT
            )
            if seat is None:
                canvas.shape(shapes.Ring(theme.EDGE, 0.06), (card.centerx, card.top + 152), 62)
                continue
            canvas.text(seat.colour.label, (title.right + 14, at.y + 1), theme.LABEL, theme.MUTED)
            if seat.level:
                box = self._row(card, 1).inflate(-16, 10)
                canvas.paragraph(
                    LEVELS[seat.level].character, box, theme.BODY, theme.MUTED, "centre"
                )
        settings = self.app.settings
        remarks = (
            "Turns go round the seats.",
            _VARIANTS[settings.variant],
            _WINNER_BY[settings.winner_by][1],
        )
        for place, topic, remark in zip(
            self._options, ("First tile", "Game", "Winner"), remarks, strict=True
        ):
            canvas.text(topic, (place.left + 4, place.top - 20), theme.TAG, theme.MUTED)
            canvas.text(
                remark, (place.centerx, place.bottom + 22), theme.SMALL, theme.MUTED, "centre"
            )

    def _row(self, card: FRect, row: int) -> FRect:
        return FRect(card.left + 20, card.top + 246 + 66 * row, card.width - 40, 52)

    def _seat_widgets(self, n: int) -> list[Widget]:
        card = self._cards[n]
        if not self._seats[n:]:
            return [Button("Add a third player", self._row(card, 0), self._add, name="Who 3")]
        seat, solids = self._seats[n], FRect(card.left + 20, card.top + 74, card.width - 40, 156)
        widgets: list[Widget] = [
            SolidPicker(f"Solid {n + 1}", solids, seat.colour, partial(self._colour, n)),
            Stepper(f"Who {n + 1}", self._row(card, 0), _WHO, seat.level, partial(self._level, n)),
        ]
        if not seat.is_bot:
            ask = partial(self.app.go.name_entry, seat.name, partial(self._name, n))
            label = f"Name: {seat.name}" if seat.name else "Add a name"
            widgets.append(Button(label, self._row(card, 1), ask, name=f"Name {n + 1}"))
        if n == 2:
            place = FRect(card.right - 130, card.top + 14, 110, 42)
            widgets.insert(0, Button("Remove", place, self._remove, cue=Sound.BACK))
        return widgets

    def _jump(self, step: int) -> None:
        stops = ["Who 1", "Who 2", "Who 3", "Starter", _START]
        keys = [widget.key for widget in self.form.widgets][::step]
        at = keys.index(self.form.focus or _START) + 1
        self.form.focus = next(key for key in keys[at:] + keys[:at] if key in stops)
        self.app.audio.play(Sound.FOCUS)

    def _colour(self, n: int, colour: Colour) -> None:
        """Whoever held that solid gets this seat's in exchange."""
        swap = {colour: self._seats[n].colour, self._seats[n].colour: colour}
        self._seat(
            [replace(seat, colour=swap.get(seat.colour, seat.colour)) for seat in self._seats]
        )

    def _level(self, n: int, level: int | None) -> None:
        self._seat([*self._seats[:n], replace(self._seats[n], level=level), *self._seats[n + 1 :]])

    def _name(self, n: int, name: str) -> None:
        self._seat([*self._seats[:n], replace(self._seats[n], name=name), *self._seats[n + 1 :]])

    def _add(self) -> None:
        (colour,) = set(Colour) - {seat.colour for seat in self._seats}
        self._seat([*self._seats, Seat(colour, level=self._seats[-1].level)])

    def _remove(self) -> None:
        if self.app.settings.starter == 2:
            self._starter(0)
        self._seat(self._seats[:2])
        self.form.focus = "Who 3"

    def _seat(self, seats: Sequence[Seat]) -> None:
        self.app.change_settings(replace(self.app.settings, seats=tuple(seats)))

    def _starter(self, starter: int | None) -> None:
        self.app.change_settings(replace(self.app.settings, starter=starter))

    def _variant(self, variant: Variant) -> None:
        self.app.change_settings(replace(self.app.settings, variant=variant))

    def _winner_by(self, winner_by: WinnerBy) -> None:
        self.app.change_settings(replace(self.app.settings, winner_by=winner_by))

    def _start(self) -> None:
        settings, seats = self.app.settings, self._seats
        first = self.app.rng.randrange(len(seats)) if settings.starter is None else settings.starter
        self.app.go.deal(seats[first:] + seats[:first], settings.variant, settings.winner_by)
