"""Before a game: who sits where, with which solid, and by which rules."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect, Vector2

from ...bot.levels import LEVELS
from ...modes.free_play import FreePlay
from ...rules import Colour, Seat, Variant, WinnerBy
from ...storage import SettingsFile
from ...text import Message, tr, translated
from ..audio import Sound
from ..feedback import Feedback
from ..input.intents import Action, Intent
from ..layout import REST, columns, rows
from ..names import VARIANT_NAMES
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..table.drawing import draw_shadow
from ..widgets import Button, Stepper, Widget
from .navigator import Navigator
from .scene import Scene

_VARIANTS = {
    Variant.ORIGINAL: Message("All 48 tiles are dealt at the start."),
    Variant.RANDOM: Message("Hold one tile; draw the next from the bag."),
    Variant.TACTICAL: Message("Hold three tiles; draw the next from the bag."),
}
_WINNER_BY = {
    WinnerBy.HEXAGONS: (Message("Most hexagons"), Message("The bonus only breaks a tie.")),
    WinnerBy.POINTS: (Message("Most points"), Message("House rule: the bonus counts as a point.")),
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


class TileSelectionScene(Scene):
    """Its choices are the settings themselves, so they are there again next time."""

    def __init__(
        self, go: Navigator, feedback: Feedback, settings: SettingsFile, free_play: FreePlay
    ) -> None:
        super().__init__(go, feedback)
        self._settings = settings
        self._free_play = free_play
        self.form.focus = "start"

    @property
    def _seats(self) -> tuple[Seat, ...]:
        return self._settings.current.seats

    @property
    def _columns(self) -> list[list[FRect]]:
        """Each holds a seat's card, and under it an option between its topic and a remark."""
        thirds = columns(self.page.body, 3, gap=20)
        return [rows(third, (396, 12, 40, 52, 44), gap=0) for third in thirds]

    def widgets(self) -> Sequence[Widget]:
        settings, change = self._settings.current, self._settings.change
        first, second, third = (option for *_, option, _ in self._columns)
        starters: list[tuple[int | None, str]] = [
            (n, tr("{colour} starts", colour=seat.colour.label))
            for n, seat in enumerate(self._seats)
        ]
        starters.append((None, tr("By chance")))
        variants = [(each, translated(name)) for each, name in VARIANT_NAMES.items()]
        rankings = [(each, translated(name)) for each, (name, _) in _WINNER_BY.items()]
        widgets = [
            *(widget for n in range(3) for widget in self._seat_widgets(n)),
            Stepper("starter", first, starters, settings.starter, lambda n: change(starter=n)),
            Stepper("variant", second, variants, settings.variant, lambda v: change(variant=v)),
            Stepper(
                "winner_by", third, rankings, settings.winner_by, lambda w: change(winner_by=w)
            ),
        ]
        place = third.move_to(height=58).move_to(bottom=self.page.foot.bottom)
        start = Button("start", place, tr("Start"), self._start, primary=True)
        return [*widgets, self.back_button(), start]

    def handle(self, intent: Intent) -> None:
        if intent is Action.PAUSE:
            self._start()
        else:
            super().handle(intent)

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, tr("Pick your tiles"), tr("Your solid tile is your colour."))
        settings = self._settings.current
        options = (
            (tr("First tile"), tr("Turns go round the seats.")),
            (tr("Game"), translated(_VARIANTS[settings.variant])),
            (tr("Winner"), translated(_WINNER_BY[settings.winner_by][1])),
        )
        for n, (card, _, above, _, below) in enumerate(self._columns):
            self._draw_card(canvas, n, card)
            topic, remark = options[n]
            canvas.text(topic, above.move(4, 0).midleft, theme.TAG, theme.MUTED)
            canvas.text(remark, below.center, theme.SMALL, theme.MUTED, "centre")

    def _draw_card(self, canvas: Canvas, n: int, card: FRect) -> None:
        seat = self._seats[n] if self._seats[n:] else None
        heading, solids, _, last = _card_rows(card)
        canvas.panel(card, theme.PANEL if seat else None)
        at, ink = Vector2(heading.midleft) + (4, -1), theme.TEXT if seat else theme.FAINT
        title = canvas.text(tr("Seat {number}", number=n + 1), at, theme.HEADING, ink)
        if seat is None:
            canvas.shape(shapes.Ring(theme.EDGE, 0.06), solids.center, 62)
            return
        colour = translated(seat.colour.label)
        canvas.text(colour, (title.right + 14, heading.centery), theme.LABEL, theme.MUTED)
        if seat.level:
            character = translated(LEVELS[seat.level].character)
            canvas.paragraph(character, last.inflate(-16, 10), theme.BODY, theme.MUTED, "centre")

    def _seat_widgets(self, n: int) -> list[Widget]:
        heading, solids, who, last = _card_rows(self._columns[n][0])
        if not self._seats[n:]:
            return [Button("who_3", who, tr("Add a third player"), self._add)]
        seat = self._seats[n]
        widgets: list[Widget] = [
            SolidPicker(f"solid_{n + 1}", solids, seat.colour, partial(self._colour, n)),
            Stepper(f"who_{n + 1}", who, _players(), seat.level, partial(self._level, n)),
        ]
        if not seat.is_bot:
            ask = partial(self.go.name_entry, seat.name, partial(self._name, n))
            label = tr("Name: {name}", name=seat.name) if seat.name else tr("Add a name")
            widgets.append(Button(f"name_{n + 1}", last, label, ask))
        if n == 2:
            _, place = columns(heading, (REST, 110))
            widgets.insert(0, Button("remove", place, tr("Remove"), self._remove, cue=Sound.BACK))
        return widgets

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
        if self._settings.current.starter == 2:
            self._settings.change(starter=0)
        self._seat(self._seats[:2])
        self.form.focus = "who_3"

    def _seat(self, seats: Sequence[Seat]) -> None:
        self._settings.change(seats=tuple(seats))

    def _start(self) -> None:
        self.go.start(self._free_play.new_game())


def _card_rows(card: FRect) -> list[FRect]:
    """The heading, the solids, who sits there, and their name or character."""
    return rows(card.inflate(-40, -28), (42, 160, 52, 52), gap=15)


def _players() -> list[tuple[int | None, str]]:
    bots = (
        (n, tr("{name} · level {level}", name=level.name, level=n)) for n, level in LEVELS.items()
    )
    return [(None, tr("Human")), *bots]
