"""The card on which to choose who plays the arcade, the puzzles or the lessons."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from ...progress import Player
from ...rules import Colour, Seat
from ...text import tr
from ..dialogs.gallery import FaceGalleryScene
from ..figures import Figure
from ..layout import FINGER, REST, columns, narrowed, rows
from ..names import player_name
from ..scene import Context
from ..widgets import Button, Stepper, Widget
from .naming import ask_name
from .seat_widgets import SeatPortrait, SolidPicker


def lobby(body: FRect) -> list[FRect]:
    """Cut a page's body into three columns: the player, what there is to play, and the top ten."""
    return columns(body, (300, REST, 392), gap=22)


class PlayerPicker:
    """The widgets that choose who plays alone, and that player's face and colour."""

    def __init__(self, context: Context, colour: Colour | None = None) -> None:
        """Make the picker. If a `colour` is given, the player cannot choose another."""
        self._context = context
        self._roster = context.profile.roster
        self._colour = colour
        self.figures: Sequence[Figure] = ()
        self._roster.refresh()

    @property
    def seat(self) -> Seat:
        seat = self._roster.solo_seat
        return replace(seat, colour=self._colour or seat.colour)

    @property
    def player(self) -> Player:
        return self._roster.solo_player

    @staticmethod
    def places(card: FRect) -> list[FRect]:
        """Return the rectangles of the face, the colours, the name and the New player button."""
        heights = (220, REST, 84, REST, FINGER, FINGER)
        face, _, middle, _, who, new = rows(card.inflate(-28, -64), heights)
        return [face, middle, who, new]

    def widgets(self, card: FRect, cursor: Vector2 | None) -> list[Widget]:
        seat, (face, solids, who, new) = self.seat, self.places(card)
        self.figures = self._context.figure_maker.recast(self.figures, [seat])
        ask = partial(ask_name, self._context, self._name)
        return [
            SeatPortrait(
                "face",
                narrowed(face, 200),
                tr("Change"),
                self._pick_face,
                figure=self.figures[0],
                colour=seat.colour,
                watching=cursor,
            ),
            *([] if self._colour else [SolidPicker("solid", solids, seat.colour, self._recolour)]),
            *self.choice(who),
            Button("name", new, tr("New player") if seat.name else tr("Add a name"), ask),
        ]

    def choice(self, place: FRect) -> list[Widget]:
        """Return a list with the stepper that chooses a player, or none if nobody has a name."""
        now = self.seat.name
        names = dict.fromkeys(["", *(player.name for player in self._roster.named), now])
        players = [(name, player_name(name)) for name in names]
        return [Stepper("who", place, players, now, self._sit)] if players[1:] else []

    def _pick_face(self) -> None:
        self._context.stack.push(FaceGalleryScene(self._context, self.seat, [self.seat]))

    def _sit(self, name: str) -> None:
        self._context.settings.change(solo_seat=replace(self._roster.solo_seat, name=name))

    def _recolour(self, colour: Colour) -> None:
        self._roster.ledger.enrol(self.seat.name, self.figures[0].character.id)
        self._context.settings.change(solo_seat=replace(self.seat, colour=colour))

    def _name(self, name: str, claims: bool) -> None:
        self._sit(self._roster.give_name(self.seat, [self.seat], name, claims).name)
