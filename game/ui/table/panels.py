"""The players' cards, the bag and the hand, which stand round the table."""

from __future__ import annotations

from collections.abc import Container
from functools import partial

from pygame import FRect, Vector2

from ...rules import Colour, Face, Hand, Pattern, Record, Variant
from ...text import tr, tr_n
from ..layout import MARGIN
from ..motion import Timer, swell
from ..names import Names
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from .drawing import draw_shadow
from .shown import Shown

CARD = (262, 164)
TRAY_WIDTH = 132
TRAY_RADIUS = 36
_GAP = 12
_INSET = 14  # leaves out a panel's round corners, through which the table shows
_SLOT_HEIGHT = 112
_BAG_HEIGHT = 142


class Panels:
    def __init__(self, record: Record, you: Colour | None = None) -> None:
        """A player who is singled out as `you` has the first card."""
        self.names = Names(record, you)
        self.colours = sorted((seat.colour for seat in record.seats), key=lambda c: c is not you)
        self.has_bag = record.variant is not Variant.ORIGINAL
        self.tray_owner: Colour | None = None
        """Whose hand lies in the tray, if a tray is shown."""
        self._bumps = {colour: Timer(0.32) for colour in self.colours}
        self._area = FRect()

    @property
    def moving(self) -> bool:
        return any(bump.running for bump in self._bumps.values())

    def layout(self, area: FRect) -> None:
        self._area = area

    def bump(self, colour: Colour) -> None:
        self._bumps[colour].start()

    def update(self, dt: float) -> None:
        for bump in self._bumps.values():
            bump.update(dt)

    def card(self, colour: Colour) -> FRect:
        return FRect((MARGIN, MARGIN + self.colours.index(colour) * (CARD[1] + _GAP)), CARD)

    @property
    def bag(self) -> FRect:
        return FRect(self._area.right - MARGIN - TRAY_WIDTH, MARGIN, TRAY_WIDTH, _BAG_HEIGHT)

    @property
    def tray(self) -> FRect:
        tray = FRect(self.bag.left, 0, TRAY_WIDTH, 3 * _SLOT_HEIGHT + 52)
        tray.centery = self._area.centery - (0 if self.has_bag else 36)
        return tray

    def slot(self, pattern: Pattern) -> FRect:
        top = self.tray.top + 44 + list(Pattern).index(pattern) * _SLOT_HEIGHT
        return FRect(self.tray.left + 8, top, TRAY_WIDTH - 16, _SLOT_HEIGHT)

    def hand_spot(self, colour: Colour, pattern: Pattern) -> tuple[Vector2, float]:
        """Where a player's tiles of a pattern lie, and their radius there."""
        if colour is self.tray_owner:
            return Vector2(self.slot(pattern).midtop) + (0, 44), TRAY_RADIUS
        return self._card_spot(colour, pattern), 14

    def score_spot(self, colour: Colour) -> Vector2:
        return Vector2(self.card(colour).topleft) + (38, 94)

    def star_spot(self, colour: Colour) -> Vector2:
        return Vector2(self.card(colour).topright) + (-42, 84)

    def bag_spot(self) -> Vector2:
        return Vector2(self.bag.topleft) + (38, 38)

    def draw_cards(self, canvas: Canvas, shown: Shown, lit: Container[Colour | None]) -> None:
        for colour in self.colours:
            card = self.card(colour)
            border, width = (theme.GOLD, 2.4) if colour in lit else (theme.EDGE, 1.2)
            canvas.panel(card, theme.PANEL, border, width=width)
            score = (shown.counted[colour], colour in shown.starred, self._bumps[colour].progress)
            names = (self.names.title(colour), self.names.role(colour))
            showing = (*names, *score, shown.hands[colour], border)
            canvas.patch(
                card.inflate(-_INSET, -_INSET),
                showing,
                partial(self._draw_card, canvas, shown, colour),
            )

    def draw_bag(self, canvas: Canvas, shown: Shown) -> None:
        if not self.has_bag:
            return
        canvas.panel(self.bag)
        canvas.shape(shapes.Pouch(), self.bag_spot(), 24)
        canvas.text(tr("Bag"), self.bag_spot() + (32, 2), theme.LABEL)
        contents = Hand(Colour.RED, *shown.bag)
        for row, pattern in enumerate((Pattern.A, Pattern.B)):
            _draw_count(canvas, contents, pattern, self.bag_spot() + (0, 46 + 34 * row))

    def draw_tray(self, canvas: Canvas, shown: Shown, held: Face | None) -> None:
        """The hand, with the tile that is being aimed turned as it is on the table."""
        if self.tray_owner is None:
            return
        hand = shown.hands[self.tray_owner]
        if hand.colour is self.names.you:
            title = tr("Your hand")
        else:
            title = tr("{name}’s hand", name=self.names.name(hand.colour))
        canvas.panel(self.tray)
        draw = partial(self._draw_hand, canvas, title, hand, held)
        canvas.patch(self.tray.inflate(-_INSET, -_INSET), (title, hand, held), draw)

    def _draw_hand(self, canvas: Canvas, title: str, hand: Hand, held: Face | None) -> None:
        at = (self.tray.centerx, self.tray.top + 24)
        canvas.text(title, at, theme.SMALL, theme.MUTED, "centre", TRAY_WIDTH - _INSET)
        for pattern in Pattern:
            slot, count = self.slot(pattern), hand.count(pattern)
            centre, radius = self.hand_spot(hand.colour, pattern)
            face, ink = hand.faces_of(pattern)[0], theme.TEXT if count else theme.FAINT
            if held and held.pattern is pattern:
                face, ink = held, theme.GOLD
                canvas.panel(slot, theme.RAISED, theme.GOLD, radius=12, width=1.8)
            if count:
                draw_shadow(canvas, centre, radius * 0.9)
            canvas.tile(face, centre, radius, 1 if count else 0.16)
            is_solid = pattern is Pattern.SOLID
            label = tr("Solid × {count}", count=count) if is_solid else f"{pattern.value} × {count}"
            canvas.text(label, (slot.centerx, slot.bottom - 16), theme.TAG, ink, "centre")

    def _draw_card(self, canvas: Canvas, shown: Shown, colour: Colour) -> None:
        card = self.card(colour)
        canvas.solid(colour, (card.left + 38, card.top + 38), 24)
        x, room = card.left + 72, card.width - 84
        name = self.names.title(colour)
        style = theme.HEADING if canvas.lettering.width(name, theme.HEADING) < room else theme.TAG
        canvas.text(name, (x, card.top + 27), style, width=room)
        canvas.text(self.names.role(colour), (x, card.top + 53), theme.SMALL, theme.MUTED)
        self._draw_score(canvas, colour, shown.counted[colour], colour in shown.starred)
        for pattern in Pattern:
            _draw_count(canvas, shown.hands[colour], pattern, self._card_spot(colour, pattern))

    def _draw_score(self, canvas: Canvas, colour: Colour, count: int, starred: bool) -> None:
        bump, spot = self._bumps[colour], self.score_spot(colour)
        ink, zoom = theme.GOLD if bump.running else theme.TEXT, 1 + 0.35 * swell(bump.progress)
        zoom = zoom if bump.running else 1
        box = canvas.text(str(count), spot - (18, 1), theme.NUMBER, ink, zoom=zoom)
        word = tr_n("hexagon", "hexagons", count)
        canvas.text(word, (box.right + 9, spot.y + 9), theme.SMALL, theme.MUTED)
        star = self.star_spot(colour)
        canvas.shape(shapes.Star(theme.GOLD if starred else theme.RAISED), star, 17)
        canvas.text(
            tr("bonus"),
            star + (0, 23),
            theme.SMALL,
            theme.GOLD if starred else theme.MUTED,
            "centre",
        )

    def _card_spot(self, colour: Colour, pattern: Pattern) -> Vector2:
        return Vector2(self.card(colour).bottomleft) + (31 + 84 * list(Pattern).index(pattern), -25)


def _draw_count(canvas: Canvas, hand: Hand, pattern: Pattern, centre: Vector2) -> None:
    count = hand.count(pattern)
    canvas.tile(hand.faces_of(pattern)[0], centre, 14, 1 if count else 0.25)
    label = f"{'' if pattern is Pattern.SOLID else pattern.value}×{count}"
    canvas.text(label, centre + (17, 0), theme.TAG, theme.TEXT if count else theme.FAINT)
