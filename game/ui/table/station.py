"""A player's station: the panel with their face, name, score and hand."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from ...rules import Colour, Face, Pattern
from ...text import tr
from ..figures import Figure
from ..names import Names
from ..paint import pieces, shapes, theme
from ..paint.canvas import Canvas
from .drawing import draw_stack
from .shown import Shown

_HEIGHT = 238  # of the face, the name and the score together
_SCORE_HEIGHT, _HEAD_START_HEIGHT, _HAND_HEIGHT = 54, 18, 60
LYING = (400, 80)
"""The width and height of a station whose parts are side by side."""


class Spots(NamedTuple):
    """The places and sizes of the parts of a player's station on the screen."""

    box: FRect
    face: Vector2
    face_radius: float
    plate: FRect
    score: Vector2
    score_size: float
    hand: Vector2
    tile_radius: float
    is_lying: bool = False
    """Whether the parts are side by side, as in a review, and not one above the other."""

    @classmethod
    def standing(cls, column: FRect, size: float, station: Station) -> Spots:
        """Return a station's layout with its parts one above the other, from a column's top."""
        has_head_start = station.head_start > 0
        spared = -_HEAD_START_HEIGHT * has_head_start if station.shows_score else _SCORE_HEIGHT
        height = (_HEIGHT - spared) * size + (_HAND_HEIGHT * size + 20) * station.shows_hand
        box, top = column.move_to(height=height), Vector2(column.midtop)
        face, plate, score, hand = (top + (0, y * size) for y in (80, 154, 203, 257 - spared))
        plate_box = FRect(0, 0, column.width, 46 * size**0.5).move_to(center=plate)
        return cls(box, face, 76 * size, plate_box, score, 0.74 * size, hand, 23 * size)

    @classmethod
    def lying(cls, corner: Point) -> Spots:
        """Return a station's layout with its parts side by side, from its top left corner."""
        at, plate = Vector2(corner), FRect(76, 4, 206, 32).move(corner)
        box = FRect(at, LYING).move_to(height=LYING[1] - 4)
        return cls(box, at + (36, 38), 36, plate, at + (126, 54), 0.5, at + (343, 25), 17, True)

    @property
    def aside(self) -> FRect:
        """The place for a few words beside the score, where the parts are side by side."""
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
        """Return the centre of the pile that holds the hand's tiles of one pattern."""
        return self.hand + ((list(Pattern).index(pattern) - 1) * self.tile_radius * 2.2, 0)


class Station:
    """The panel that shows one player's face, name, score and hand."""

    def __init__(self, colour: Colour, names: Names, figure: Figure, head_start: int = 0) -> None:
        self.colour = colour
        self.figure = figure
        self.head_start = head_start
        self.spots = Spots.lying((0, 0))
        self.room = FRect()
        """The free space next to the station, for this player's speech and for hints."""
        self.shows_hand = self.shows_score = True
        self._names = names

    def draw(
        self,
        canvas: Canvas,
        shown: Shown,
        is_lit: bool,
        leads: bool,
        held: Pattern | None,
        watching: Point | None,
    ) -> None:
        """Draw the station, with a glow if it is lit and a crown if its player leads.

        The pile of the `held` pattern gets a ring, and the face looks at the point `watching`.
        """
        spots, colour = self.spots, self.colour
        self._draw_ground(canvas, is_lit)
        self.figure.draw(
            canvas, spots.face, spots.face_radius, canvas.palette.ink(colour), watching
        )
        _draw_name(canvas, spots.plate, self._title(canvas, shown, is_lit), colour, is_lit)
        if self.shows_score:
            self._draw_score(canvas, shown.counted[colour], colour in shown.starred, leads)
        hand = shown.hands[colour]
        for pattern in Pattern if self.shows_hand else ():
            face, at = hand.faces_of(pattern)[0], spots.stack(pattern)
            draw_pile(canvas, face, hand.count(pattern), at, spots.tile_radius, pattern is held)

    def _title(self, canvas: Canvas, shown: Shown, is_lit: bool) -> str:
        """Return the words on the name plate: whose turn it is if that fits, or else the name."""
        turn, spots = self._names.turn(self.colour), self.spots
        fits = canvas.lettering.width(turn, theme.TAG) <= spots.plate.width - spots.plate.height
        is_to_move = is_lit and shown.mover is self.colour and not spots.is_lying
        return turn if is_to_move and fits else self._names.title(self.colour)

    def _draw_ground(self, canvas: Canvas, is_lit: bool) -> None:
        """Draw the station's pane, so that nothing in the backdrop is taken for a tile."""
        spots, palette = self.spots, canvas.palette
        top = spots.box.top if spots.is_lying else spots.plate.centery
        pane = FRect(spots.box.left, top, spots.box.width, spots.box.bottom - top)
        pane.inflate_ip(12 * spots.is_lying, 0)
        canvas.stretched(shapes.pane(), pane)
        if is_lit:
            ink = theme.mix(palette.ink(self.colour), palette.tint(self.colour), 0.4)
            canvas.shape(shapes.glow(ink, 0.95), spots.face, spots.face_radius * 1.2)

    def _draw_score(self, canvas: Canvas, count: int, has_bonus: bool, leads: bool) -> None:
        spots, size = self.spots, self.spots.score_size
        if leads:
            canvas.shape(shapes.icon("crown"), spots.crown, spots.face_radius * 0.42)
        canvas.shape(pieces.gem(self.colour, canvas.palette), spots.gem, 28 * size)
        style = theme.NUMBER._replace(size=round(theme.NUMBER.size * size))
        ink = theme.GOLD if leads else theme.TEXT
        canvas.text(str(count), spots.score, style, ink, "centre")
        if has_bonus:
            canvas.shape(shapes.STAR, spots.star, 24 * size)
        if has_bonus and not spots.is_lying:
            word = theme.CAPTION._replace(size=16)
            canvas.text(tr("Bonus"), spots.star + (0, 22 * size), word, theme.PALE_GOLD, "centre")
        if self.head_start:
            self._draw_head_start(canvas, count - self.head_start)

    def _draw_head_start(self, canvas: Canvas, made: int) -> None:
        """Write how many hexagons were made and how many given, by the score or on the face."""
        spots, style = self.spots, theme.CAPTION._replace(size=16)
        if spots.is_lying:
            words, at = f"{made}+{self.head_start}", spots.face + (0, 28)
        else:
            words = tr("{made} + {given} head start", made=made, given=self.head_start)
            at = spots.score + (0, 44 * spots.score_size)
        canvas.text(words, at, style, theme.MINT, "centre", spots.box.width - 18)


def _draw_name(canvas: Canvas, plate: FRect, name: str, colour: Colour, is_lit: bool) -> None:
    """Draw a player's name plate, filled with their colour if it is lit."""
    ink, room = canvas.palette.ink(colour), plate.width - plate.height * 0.7
    canvas.plate(plate, ink if is_lit else theme.PANEL, None if is_lit else ink)
    at, style = Vector2(plate.center) - (0, 2), theme.BANNER._replace(size=int(plate.height * 0.54))
    if canvas.palette.textured:
        canvas.solid(colour, (plate.left + plate.height * 0.4, at.y), plate.height * 0.46)
        at.x, room = at.x + plate.height * 0.25, room - plate.height * 0.5
    if is_lit and colour is Colour.WHITE:
        canvas.text(name, at, style._replace(outline=0), theme.NIGHT, "centre", room)
    else:
        canvas.text(name, at, style, theme.TEXT, "centre", room)


def draw_pile(
    canvas: Canvas, face: Face, count: int, at: Vector2, radius: float, is_held: bool = False
) -> None:
    """Draw a pile of like tiles with their number under it, in a ring if one `is_held`."""
    if count:
        draw_stack(canvas, face, at, radius, min((count + 2) // 3, 4))
    else:
        canvas.shape(shapes.ring(theme.FAINT, 0.05, wash=0.1), at, radius * 0.9)
    if is_held:
        canvas.shape(shapes.ring(theme.WHITE, 0.11), at, radius * 1.14)
    style, ink = theme.CAPTION._replace(size=16), theme.TEXT if count else theme.FAINT
    canvas.text(f"×{count}", at + (0, radius * 1.55 + 10), style, ink, "centre")
