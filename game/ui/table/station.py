"""One player's corner of the window: face, name, score and hand."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from ...rules import Colour, Face, Hand, Pattern
from ...text import tr
from ..figures import Figure
from ..motion import Timer, swell
from ..names import Names
from ..paint import pieces, shapes, theme
from ..paint.canvas import Canvas
from ..paint.theme import Ink, Style
from .drawing import draw_stack
from .shown import Shown

_HEIGHT = 238  # down to the score
_SCORE_HEIGHT, _HEAD_START_HEIGHT, _HAND_HEIGHT = 54, 18, 60
LYING = (400, 80)


class Spots(NamedTuple):
    box: FRect
    face: Vector2
    face_radius: float
    plate: FRect
    score: Vector2
    score_size: float
    hand: Vector2
    tile_radius: float

    @classmethod
    def standing(cls, column: FRect, size: float, station: Station) -> Spots:
        """Return the spots one above the other, from the top of a column."""
        has_head_start = station.head_start > 0
        spared = -_HEAD_START_HEIGHT * has_head_start if station.shows_score else _SCORE_HEIGHT
        height = (_HEIGHT - spared) * size + (_HAND_HEIGHT * size + 20) * station.shows_hand
        box, top = column.move_to(height=height), Vector2(column.midtop)
        face, plate, score, hand = (top + (0, y * size) for y in (80, 154, 203, 257 - spared))
        plate_box = FRect(0, 0, column.width, 46 * size**0.5).move_to(center=plate)
        return cls(box, face, 76 * size, plate_box, score, 0.74 * size, hand, 23 * size)

    @classmethod
    def lying(cls, corner: Point) -> Spots:
        """Side by side, from the top left corner."""
        at, plate = Vector2(corner), FRect(76, 4, 206, 32).move(corner)
        box = FRect(at, LYING).move_to(height=LYING[1] - 4)
        return cls(box, at + (36, 38), 36, plate, at + (126, 54), 0.5, at + (343, 25), 17)

    @property
    def is_lying(self) -> bool:
        return self.face.x < self.plate.left

    @property
    def aside(self) -> FRect:
        """Room for a few words, in one that is lying."""
        return FRect(self.star.x + 16, self.score.y - 12, self.plate.right - self.star.x - 20, 26)

    @property
    def gem(self) -> Vector2:
        return self.score - (66 * self.score_size, 0)

    @property
    def star(self) -> Vector2:
        return self.score + Vector2((68, 0) if self.is_lying else (80, -10)) * self.score_size

    @property
    def crown(self) -> Vector2:
        return self.face + Vector2(-0.66, -0.74) * self.face_radius

    def stack(self, pattern: Pattern) -> Vector2:
        return self.hand + ((list(Pattern).index(pattern) - 1) * self.tile_radius * 2.2, 0)


class Station:
    def __init__(self, colour: Colour, names: Names, figure: Figure, head_start: int = 0) -> None:
        self.colour = colour
        self.figure = figure
        self.head_start = head_start
        self.spots = Spots.lying((0, 0))
        self.room = FRect()
        """The free part of its column, for words from this player or to them."""
        self.shows_hand = self.shows_score = True
        self.bump = Timer(0.32)
        self.coronation = Timer(0.8)
        self._names = names

    @property
    def moving(self) -> bool:
        return self.bump.running or self.coronation.running or self.figure.moving

    def update(self, dt: float) -> None:
        for part in (self.bump, self.coronation, self.figure):
            part.update(dt)

    def draw(
        self,
        canvas: Canvas,
        shown: Shown,
        is_lit: bool,
        leads: bool,
        held: Pattern | None,
        watching: Point | None,
    ) -> None:
        """The pile from which the ghost is `held` gets a ring."""
        spots, colour = self.spots, self.colour
        self._draw_ground(canvas, is_lit)
        self.figure.draw(
            canvas, spots.face, spots.face_radius, canvas.palette.ink(colour), watching
        )
        draw_name(canvas, spots.plate, self._title(canvas, shown, is_lit), colour, is_lit)
        if self.shows_score:
            self._draw_score(canvas, shown.counted[colour], colour in shown.starred, leads)
        if self.shows_hand and (hand := shown.hands[colour]):
            self._draw_hand(canvas, hand, held)

    def _title(self, canvas: Canvas, shown: Shown, is_lit: bool) -> str:
        """Whose turn it is, where that fits on the plate; else just the name."""
        turn, spots = self._names.turn(self.colour), self.spots
        fits = canvas.lettering.width(turn, theme.TAG) <= spots.plate.width - spots.plate.height
        is_to_move = is_lit and shown.mover is self.colour and not spots.is_lying
        return turn if is_to_move and fits else self._names.title(self.colour)

    def _draw_ground(self, canvas: Canvas, is_lit: bool) -> None:
        """The pane keeps the place's props from being taken for tiles."""
        spots, palette = self.spots, canvas.palette
        top = spots.box.top if spots.is_lying else spots.plate.centery
        pane = FRect(spots.box.left, top, spots.box.width, spots.box.bottom - top)
        pane.inflate_ip(12 * spots.is_lying, 0)
        canvas.stretched(shapes.Pane(), pane)
        if is_lit:
            ink = theme.mix(palette.ink(self.colour), palette.tint(self.colour), 0.4)
            canvas.shape(shapes.Glow(ink, 0.95), spots.face, spots.face_radius * 1.2)

    def _draw_score(self, canvas: Canvas, count: int, has_bonus: bool, leads: bool) -> None:
        spots, size = self.spots, self.spots.score_size
        if leads:
            pomp = swell(self.coronation.progress**0.7)
            at = spots.crown.lerp(spots.face, 0.4 * pomp)
            canvas.shape(pieces.Crown(), at, spots.face_radius * (0.42 + 0.45 * pomp))
        canvas.shape(pieces.Gem(self.colour, canvas.palette), spots.gem, 28 * size)
        zoom = 1 + 0.4 * swell(self.bump.progress) if self.bump.running else 1
        style = theme.NUMBER._replace(size=round(theme.NUMBER.size * size))
        ink = theme.GOLD if leads else theme.TEXT
        canvas.text(str(count), spots.score, style, ink, "centre", zoom=zoom)
        if has_bonus:
            canvas.shape(shapes.STAR, spots.star, 24 * size)
        if has_bonus and not spots.is_lying:
            word = theme.CAPTION._replace(size=16)
            canvas.text(tr("Bonus"), spots.star + (0, 22 * size), word, theme.PALE_GOLD, "centre")
        if self.head_start:
            self._draw_head_start(canvas, count - self.head_start)

    def _draw_head_start(self, canvas: Canvas, made: int) -> None:
        """Say how the score is made up: under it, or on the face where there is no room."""
        spots, style = self.spots, theme.CAPTION._replace(size=16)
        if spots.is_lying:
            words, at = f"{made}+{self.head_start}", spots.face + (0, 28)
        else:
            words = tr("{made} + {given} head start", made=made, given=self.head_start)
            at = spots.score + (0, 44 * spots.score_size)
        canvas.text(words, at, style, theme.MINT, "centre", spots.box.width - 18)

    def _draw_hand(self, canvas: Canvas, hand: Hand, held: Pattern | None) -> None:
        for pattern in Pattern:
            at, radius = self.spots.stack(pattern), self.spots.tile_radius
            face = hand.faces_of(pattern)[0]
            draw_pile(canvas, face, hand.count(pattern), at, radius, pattern is held)


def draw_name(canvas: Canvas, plate: FRect, name: str, colour: Colour, is_lit: bool) -> None:
    ink, room = canvas.palette.ink(colour), plate.width - plate.height * 0.7
    canvas.plate(plate, ink if is_lit else theme.PANEL, None if is_lit else ink)
    at, style = Vector2(plate.center) - (0, 2), theme.BANNER._replace(size=int(plate.height * 0.54))
    if canvas.palette.textured:
        canvas.solid(colour, (plate.left + plate.height * 0.4, at.y), plate.height * 0.46)
        at.x, room = at.x + plate.height * 0.25, room - plate.height * 0.5
    canvas.text(name, at, *type_on(colour if is_lit else None, style), "centre", room)


def type_on(colour: Colour | None, style: Style) -> tuple[Style, Ink]:
    """The lettering for a plate of a player's colour."""
    return (
        (style._replace(outline=0), theme.NIGHT) if colour is Colour.WHITE else (style, theme.TEXT)
    )


def draw_pile(
    canvas: Canvas, face: Face, count: int, at: Vector2, radius: float, is_held: bool = False
) -> None:
    if count:
        draw_stack(canvas, face, at, radius, min((count + 2) // 3, 4))
    else:
        canvas.shape(shapes.Ring(theme.FAINT, 0.05, wash=0.1), at, radius * 0.9)
    if is_held:
        canvas.shape(shapes.Ring(theme.WHITE, 0.11), at, radius * 1.14)
    style, ink = theme.CAPTION._replace(size=16), theme.TEXT if count else theme.FAINT
    canvas.text(f"×{count}", at + (0, radius * 1.55 + 10), style, ink, "centre")
