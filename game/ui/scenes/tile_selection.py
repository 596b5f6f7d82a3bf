"""Before a game: who sits where, with which solid, and by which rules."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect, Vector2

from ...cast import Character, Rival, the_cast
from ...modes.free_play import FreePlay
from ...rules import SOLIDS, Colour, Seat, Variant, WinnerBy
from ...storage import SettingsFile
from ...text import Message, tr, translated
from ..audio import Sound
from ..feedback import Feedback
from ..figures import Figure, Troupe
from ..input.intents import Action, Intent
from ..layout import columns, narrowed, rows
from ..names import VARIANT_NAMES
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..table.drawing import draw_stack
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
        return Vector2(self.rect.center) + (78 * (list(Colour).index(colour) - 1), -4)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            canvas.panel(self.rect, theme.RAISED, theme.GOLD)
        for colour in Colour:
            is_own = colour is self.colour
            draw_stack(canvas, SOLIDS[colour], self.spot(colour), 34 if is_own else 21)
            if is_own:
                canvas.shape(shapes.Ring(theme.GOLD, 0.1), self.spot(colour), 38)


@dataclass(kw_only=True)
class Sitter(Button):
    """Whoever has the seat. Choosing them opens the gallery."""

    figure: Figure
    colour: Colour
    watching: Vector2 | None

    def draw(self, canvas: Canvas, focused: bool) -> None:
        centre, radius = Vector2(self.rect.center) - (0, 2), self.rect.height / 2 - 2
        if focused:
            canvas.shape(shapes.Glow(theme.GOLD, 0.9), centre, radius * 1.08)
        self.figure.draw(canvas, centre, radius, canvas.palette.ink(self.colour), self.watching)
        plate = FRect(0, 0, 124, 36).move_to(midbottom=self.rect.move(0, 4).midbottom)
        Button(self.id, plate, self.label, self.action).draw(canvas, focused)


class TileSelectionScene(Scene):
    """Its choices are the settings themselves, so they are there again next time."""

    def __init__(
        self,
        go: Navigator,
        feedback: Feedback,
        settings: SettingsFile,
        free_play: FreePlay,
        troupe: Troupe,
    ) -> None:
        super().__init__(go, feedback)
        self._settings = settings
        self._free_play = free_play
        self._troupe = troupe
        self.form.focus = "start"

    @property
    def _seats(self) -> tuple[Seat, ...]:
        return self._settings.current.seats

    @property
    def _columns(self) -> list[list[FRect]]:
        """Each holds a seat's card, and under it an option between its topic and a remark."""
        thirds = columns(self.page.body, 3, gap=20)
        return [rows(third, (440, 8, 36, 50, 36), gap=0) for third in thirds]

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
        self._cast_the_seats()
        widgets = [
            *(widget for n in range(3) for widget in self._seat_widgets(n)),
            Stepper("starter", first, starters, settings.starter, lambda n: change(starter=n)),
            Stepper("variant", second, variants, settings.variant, lambda v: change(variant=v)),
            Stepper(
                "winner_by", third, rankings, settings.winner_by, lambda w: change(winner_by=w)
            ),
        ]
        place = third.move_to(height=64).move_to(bottom=self.page.foot.bottom + 4)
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
            canvas.text(topic, above.move(0, 2).center, theme.CAPTION, theme.MUTED, "centre")
            canvas.text(remark, below.center, theme.SMALL, theme.TEXT, "centre")

    def _draw_card(self, canvas: Canvas, n: int, card: FRect) -> None:
        seat = self._seats[n] if self._seats[n:] else None
        face, *_, last = _card_rows(card)
        canvas.card(card, canvas.palette.ink(seat.colour) if seat else theme.RAISED)
        at, ink = Vector2(card.topleft) + (18, 28), theme.TEXT if seat else theme.FAINT
        canvas.text(tr("Seat {number}", number=n + 1), at, theme.LABEL, ink, width=90)
        if seat is None:
            canvas.shape(shapes.Ring(theme.RAISED, 0.08), face.center, face.height / 2)
            return
        colour, tint = translated(seat.colour.label), canvas.palette.tint(seat.colour)
        canvas.text(colour, at + (0, 26), theme.TAG, tint, width=80)
        if seat.is_bot:
            about = translated(the_cast().rival(seat).about)
            canvas.paragraph(about, last.inflate(-16, 10), theme.BODY, theme.MUTED, "centre")

    def _cast_the_seats(self) -> None:
        """Whoever is new to a seat arrives with a hop."""
        characters = [*map(self._troupe.character, self._seats)]
        figures = [*self.figures[: len(characters)]]
        for n, character in enumerate(characters):
            if not figures[n:] or figures[n].character is not character:
                figures[n : n + 1] = [self._troupe.figure(character)]
                figures[n].hop()
        self.figures = figures

    def _seat_widgets(self, n: int) -> list[Widget]:
        card = self._columns[n][0]
        face, solids, who, last = _card_rows(card)
        if not self._seats[n:]:
            return [Button("who_3", who, tr("Add a third player"), self._add)]
        seat, figure = self._seats[n], self.figures[n]
        rival = figure.character if isinstance(figure.character, Rival) else None
        widgets: list[Widget] = [
            Sitter(
                f"face_{n + 1}",
                face,
                tr("Change"),
                partial(self._open_gallery, n),
                figure=figure,
                colour=seat.colour,
                watching=self.form.cursor,
            ),
            SolidPicker(f"solid_{n + 1}", solids, seat.colour, partial(self._colour, n)),
            Stepper(f"who_{n + 1}", who, _players(), rival, partial(self._player, n)),
        ]
        if not seat.is_bot:
            ask = partial(self.go.name_entry, seat.name, partial(self._name, n))
            label = tr("Name: {name}", name=seat.name) if seat.name else tr("Add a name")
            widgets.append(Button(f"name_{n + 1}", last, label, ask))
        if n == 2:
            place = FRect(0, 0, 104, 36).move_to(topright=Vector2(card.topright) + (-8, 10))
            widgets.insert(0, Button("remove", place, tr("Remove"), self._remove, cue=Sound.BACK))
        return widgets

    def _open_gallery(self, n: int) -> None:
        cast, current = the_cast(), self.figures[n].character
        if self._seats[n].is_bot:
            self.go.gallery([*cast.rivals.values()], current, partial(self._player, n))
        else:
            self.go.gallery([*cast.faces.values()], current, partial(self._face, n))

    def _colour(self, n: int, colour: Colour) -> None:
        """Whoever held that solid gets this seat's in exchange, and each keeps their face."""
        swap = {colour: self._seats[n].colour, self._seats[n].colour: colour}
        worn = {new: self._troupe.character(Seat(old)) for old, new in swap.items()}
        self._wear(worn)
        self._seat(
            [replace(seat, colour=swap.get(seat.colour, seat.colour)) for seat in self._seats]
        )

    def _face(self, n: int, face: Character) -> None:
        self._wear({self._seats[n].colour: face})

    def _wear(self, faces: Mapping[Colour, Character]) -> None:
        chosen = {str(colour): face.id for colour, face in faces.items()}
        self._settings.change(faces={**self._settings.current.faces, **chosen})

    def _player(self, n: int, rival: Rival | None) -> None:
        colour = self._seats[n].colour
        seat = rival.seated(colour) if rival else Seat(colour)
        self._seat([*self._seats[:n], seat, *self._seats[n + 1 :]])

    def _name(self, n: int, name: str) -> None:
        self._seat([*self._seats[:n], replace(self._seats[n], name=name), *self._seats[n + 1 :]])

    def _add(self) -> None:
        (colour,) = set(Colour) - {seat.colour for seat in self._seats}
        level, seat = self._seats[-1].level, Seat(colour)
        if level:
            seat = the_cast().of_level(level - 1 or 2).seated(colour)  # no twin, and seldom harder
        self._seat([*self._seats, seat])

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
    """The face, the solids, who sits there, and their name or character."""
    face, *others = rows(card.inflate(-32, -32), (184, 88, 52, 52), gap=10)
    return [narrowed(face, 144), *others]


def _players() -> list[tuple[Rival | None, str]]:
    rivals = (
        (rival, tr("{name} · level {level}", name=rival.name, level=rival.level))
        for rival in the_cast().rivals.values()
    )
    return [(None, tr("Human")), *rivals]
