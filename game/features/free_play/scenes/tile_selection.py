"""The New game screen, which sets who plays, with which colour, and by which rules."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from ....bot.openings import can_be_set
from ....cast import the_cast
from ....rules import Colour, Seat, Variant
from ....storage import Help, PickForMe
from ....text import Message, tr, tr_n, translated
from ....ui.audio import Sound
from ....ui.dialogs.gallery import FaceGalleryScene, RivalGalleryScene, level_stepper
from ....ui.input.intents import Action, Intent
from ....ui.layout import FINGER, REST, columns, narrowed, rows
from ....ui.names import QUICK_GAME, VARIANT_NAMES, about
from ....ui.paint import shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.parts.naming import ask_name
from ....ui.parts.seat_widgets import SeatPortrait, SolidPicker
from ....ui.scene import Context, Scene
from ....ui.widgets import Button, Stepper, Widget
from ..house_rules import help_for
from ..lineup import Lineup
from ..mode import FreePlay
from .house_rules import HELP_NAMES, HouseRulesScene, summary
from .pad_joining import PadJoining

_GAMES = {
    (Variant.ORIGINAL, False): Message("All 48 tiles are dealt at the start."),
    (Variant.ORIGINAL, True): Message("House rule: 12 tiles each."),
    (Variant.RANDOM, False): Message("Hold one tile; draw the next from the bag."),
    (Variant.TACTICAL, False): Message("Hold three tiles; draw the next from the bag."),
}
"""The description of each kind of game, by its variant and whether it is a Quick game."""
_HUMAN_SECONDS, _BOT_SECONDS = 20, 3  # for a tile: a guess at an unhurried game
_SEAT_MATTERS = 5  # from this level up, the second seat wins clearly more games


class TileSelectionScene(Scene):
    """The New game screen, with a card for each seat and the game's options under them."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._lineup = Lineup(context.settings, context.profile.roster)
        self._seating = context.devices.seating
        self._joining = PadJoining(self._lineup, self._seating)
        self.form.focus = "start"

    @property
    def _columns(self) -> list[list[FRect]]:
        """The three columns, each cut into a seat's card, a gap, a topic, an option, a remark."""
        thirds = columns(self.page.body, 3, gap=20)
        return [rows(third, (444, 4, 34, FINGER, 34), gap=0) for third in thirds]

    @property
    def _kind_of_game(self) -> tuple[Variant, bool]:
        """The chosen variant, and whether it is a Quick game."""
        return self._lineup.rules.variant, self._lineup.rules.tiles is not None

    @property
    def _can_be_set(self) -> bool:
        return can_be_set(len(self._lineup.seats), self._lineup.rules.variant)

    @property
    def _minutes(self) -> int:
        """An estimate of how many minutes the chosen game will take."""
        seats = self._lineup.seats
        tiles_each = 1 + (self._lineup.rules.tiles or Variant.ORIGINAL.hand_size(len(seats)))
        a_round = sum(_BOT_SECONDS if seat.is_bot else _HUMAN_SECONDS for seat in seats)
        return round(tiles_each * a_round / 60)

    def widgets(self) -> Sequence[Widget]:
        settings, change = self._lineup.settings.current, self._lineup.settings.change
        first, second, third = (option for *_, option, _ in self._columns)
        games = [
            ((variant, quick), translated(QUICK_GAME if quick else VARIANT_NAMES[variant]))
            for variant, quick in _GAMES
        ]
        self._seating.set_table(settings.seats)
        self.figures = self.context.figure_maker.recast(self.figures, self._lineup.players)
        widgets = [
            *(widget for n in range(3) for widget in self._seat_widgets(n)),
            self._first_tile_stepper(first),
            Stepper(
                "variant",
                second,
                games,
                self._kind_of_game,
                lambda g: change(variant=g[0], quick=g[1]),
            ),
            Button("house_rules", third, tr("House rules"), self._open_house_rules),
        ]
        place = third.move_to(height=64).move_to(bottom=self.page.foot.bottom + 4)
        start = Button("start", place, tr("Start"), self._start, primary=True)
        return [*widgets, self.back_button(), start]

    def handle(self, intent: Intent) -> None:
        if intent is Action.CONFIRM and (place := self._joining.join()) is not None:
            self._greet_pad(place)
        elif intent is Action.PAUSE:
            self._start()
        else:
            super().handle(intent)

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, tr("Who is playing?"))
        length = tr_n("About {count} minute", "About {count} minutes", self._minutes)
        options = (
            (tr("First tile"), self._first_tile_remark()),
            (length, translated(_GAMES[self._kind_of_game])),
            (tr("Head start and help"), summary(self._lineup)),
        )
        for n, (card, _, above, _, below) in enumerate(self._columns):
            self._draw_card(canvas, n, card)
            topic, remark = options[n]
            canvas.text(topic, above.move(0, 2).center, theme.CAPTION, theme.MUTED, "centre")
            canvas.text(remark, below.center, theme.SMALL, theme.TEXT, "centre", below.width)
        if self._joining.is_awaited:
            line = self.beside_back(570)
            words = tr("To join, press {button} on another gamepad.", button=self._seating.button)
            canvas.text(words, line.center, theme.CAPTION, theme.MINT, "centre", line.width)

    def _first_tile_stepper(self, place: FRect) -> Widget:
        """Return the widget that chooses who starts, or a set opening."""
        settings = self._lineup.settings
        options: list[tuple[tuple[int | None, bool], str]] = [
            ((n, False), tr("{colour} starts", colour=seat.colour.label))
            for n, seat in enumerate(self._lineup.seats)
        ]
        options.append(((None, False), tr("By chance")))
        if self._can_be_set:
            options.append(((0, True), tr("Set opening")))
        chosen = settings.current.starter, self._lineup.rules.set_opening
        return Stepper(
            "starter",
            place,
            options,
            chosen,
            lambda option: settings.change(starter=option[0], set_opening=option[1]),
        )

    def _first_tile_remark(self) -> str:
        if self._lineup.rules.set_opening:
            return tr("House rule: six tiles are laid for an even start.")
        if self._can_be_set and any((s.level or 0) >= _SEAT_MATTERS for s in self._lineup.players):
            return tr("Going second is an advantage. A set opening evens it.")
        return tr("Turns go round the seats.")

    def _draw_card(self, canvas: Canvas, n: int, card: FRect) -> None:
        seats = self._lineup.players
        face, *_, detail, foot = _card_rows(card)
        canvas.card(card, canvas.palette.ink(seats[n].colour) if seats[n:] else theme.RAISED)
        at, ink = Vector2(card.topleft) + (18, 28), theme.TEXT if seats[n:] else theme.FAINT
        canvas.text(tr("Seat {number}", number=n + 1), at, theme.LABEL, ink, width=90)
        if not seats[n:]:
            canvas.shape(shapes.ring(theme.RAISED, 0.08), face.center, face.height / 2)
            return
        seat = seats[n]
        colour, tint = translated(seat.colour.label), canvas.palette.tint(seat.colour)
        canvas.text(colour, at + (0, 26), theme.TAG, tint, width=80)
        if isinstance(self._lineup.seats[n], PickForMe):
            name = the_cast().rival(seat).name
            words = tr("{name} · level {level}", name=name, level=seat.level)
            canvas.text(words, detail.center, theme.LABEL, theme.GOLD, "centre", detail.width)
        canvas.paragraph(self._remark(n), foot, theme.SMALL, theme.MUTED, "centre")

    def _remark(self, n: int) -> str:
        seats = self._lineup.seats
        if isinstance(seats[n], PickForMe):
            return tr("Picks a rival and a level that suit you, game by game.")
        if seats[n].is_bot:
            return about(seats[n])
        if (chosen := help_for(self._lineup.settings.current, seats[n])) is not Help.HINTS:
            return translated(HELP_NAMES[chosen])
        is_guest = self._lineup.roster.player_at(seats[n], seats) is None
        return tr("A guest. With a name, your wins are remembered.") if is_guest else ""

    def _seat_widgets(self, n: int) -> list[Widget]:
        card, lineup = self._columns[n][0], self._lineup
        face, solids, who, detail, _ = _card_rows(card)
        if not lineup.seats[n:]:
            return [Button("who_3", who, tr("Add a third player"), lineup.add)]
        seat, choices = lineup.seats[n], [(each, _label(each)) for each in lineup.choices_for(n)]
        widgets: list[Widget] = [
            SeatPortrait(
                f"face_{n + 1}",
                face,
                tr("Change"),
                partial(self._open_gallery, n),
                figure=self.figures[n],
                colour=seat.colour,
                watching=self.form.cursor,
            ),
            SolidPicker(f"solid_{n + 1}", solids, seat.colour, partial(self._recolour, n)),
            Stepper(f"who_{n + 1}", who, choices, seat, partial(lineup.sit, n)),
        ]
        corner = FRect(0, 0, 116, FINGER).move_to(topright=Vector2(card.topright) + (-3, 6))
        if seat.level and not isinstance(seat, PickForMe):
            widgets.append(
                level_stepper(f"level_{n + 1}", detail, seat.level, partial(self._set_level, n))
            )
        elif not seat.is_bot:
            ask = partial(ask_name, self.context, partial(lineup.name, n))
            label = tr("New player") if seat.name else tr("Add a name")
            widgets.append(Button(f"name_{n + 1}", detail, label, ask))
            widgets += self._pad_button(n, corner.move(0, 62))
        if n == 2:
            widgets.insert(0, Button("remove", corner, tr("Remove"), self._remove, cue=Sound.BACK))
        return widgets

    def _pad_button(self, n: int, place: FRect) -> list[Button]:
        number = self._seating.number(self._lineup.seats[n].colour)
        label = tr("Pad {number}", number=number) if number else tr("Any pad")
        button = Button(f"pad_{n + 1}", place, label, partial(self._joining.claim, n))
        return [button] if self._joining.is_possible else []

    def _greet_pad(self, place: int) -> None:
        self.feedback.play(Sound.SELECT)
        self.feedback.rumble(0.4, 0.15, self._lineup.seats[place].colour)

    def _open_gallery(self, n: int) -> None:
        lineup, seat = self._lineup, self._lineup.players[n]
        if seat.is_bot:
            self.stack.push(RivalGalleryScene(self.context, seat, partial(lineup.sit, n)))
        else:
            self.stack.push(FaceGalleryScene(self.context, seat, lineup.seats))

    def _open_house_rules(self) -> None:
        self.stack.push(HouseRulesScene(self.context, self._lineup))

    def _recolour(self, n: int, colour: Colour) -> None:
        self._seating.recolour(self._lineup.recolour(n, colour))

    def _set_level(self, n: int, level: float) -> None:
        seat = self._lineup.seats[n]
        self._lineup.sit(n, replace(seat, level=level, rival=the_cast().rival(seat).id))

    def _remove(self) -> None:
        self._seating.leave(self._lineup.seats[2].colour)
        self._lineup.remove_third()
        self.form.focus = "who_3"

    def _start(self) -> None:
        self.context.start(self.context.profile.get(FreePlay).new_game())


def _card_rows(card: FRect) -> list[FRect]:
    """Return the rows of a seat's card: face, colours, player, name or level, and a remark."""
    face, *others = rows(card.inflate(-32, -22), (164, 76, FINGER, FINGER, REST), gap=6)
    return [narrowed(face, 140), *others]


def _label(seat: Seat) -> str:
    if isinstance(seat, PickForMe):
        return tr("Pick for me")
    return translated(the_cast().rival(seat).name) if seat.is_bot else seat.name or tr("Human")
