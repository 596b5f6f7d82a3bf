"""The 48 tiles are mixed face down, dealt and sorted, or go into the bag."""

from __future__ import annotations

import math
from functools import partial
from random import Random
from typing import NamedTuple

from pygame import FRect, Vector2

from ...cast import Mood
from ...play import Game
from ...rules import TILE_COUNT, TURNS, Face, Pattern, Record, Variant
from ...text import tr, translated
from ..audio import Sound
from ..figures import place_of
from ..motion import PACE, ease_in_out
from ..names import Names
from ..paint import pieces, theme
from ..paint.canvas import Canvas
from ..scene import Context
from .prelude import Prelude

_MIX, _DEAL, _SORT, _READ, _END = 0.1, 0.85, 1.85, 2.25, 2.9  # when each part begins
_FLIGHT = 0.35
_HURRY = 8
_RADIUS = 21
_PITCH = 38


class _Tile(NamedTuple):
    face: Face
    seat: int | None
    """None for a tile that stays in the bag."""
    dealt: int
    sorted: int
    """Its place in the hand as dealt, and once sorted."""
    order: float
    """How late in the deal it leaves the heap, from 0 to 1."""
    orbit: Vector2
    whirl: float


class DealScene(Prelude):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context, game)
        settings, rng = context.settings.current, Random(context.profile.rng.random())
        self._record = record = game.tree.setup
        self._names = Names(record)
        self.place = place_of(record)
        self.figures = context.figure_maker.seated(record.seats)
        self._in_bag = record.variant is not Variant.ORIGINAL
        self._tiles = _choreograph(record, rng)
        self._time = _READ if settings.reduced_motion else 0.0
        self._pace = PACE[settings.animation_speed]
        self._speed = 1
        self._cues = [(_MIX, Sound.SHUFFLE), *((_DEAL + 0.1 * n, Sound.DEAL) for n in range(8))]

    def hurry(self) -> None:
        self._speed = _HURRY

    def update(self, dt: float) -> None:
        self._time += dt * self._speed * self._pace
        self.figures[0].resting = Mood.HAPPY if self._time >= _READ else Mood.IDLE
        if due := [sound for time, sound in self._cues if time <= self._time]:
            self._cues = self._cues[len(due) :]
            self.feedback.play(due[0])
        if self._time >= _END:
            self.context.play(self.game)

    def draw(self, canvas: Canvas) -> None:
        at = (self.area.centerx, self.page.whole.top + 40)
        canvas.text(self._title(), at, theme.TITLE, theme.GOLD, "centre", self.page.whole.width)
        for seat, hand in enumerate(self._record.hands):
            row = self._row(seat)
            ink = canvas.palette.ink(hand.colour)
            canvas.card(row, ink)
            self.figures[seat].draw(canvas, (row.left + 34, row.centery - 2), 52, ink, self._heap)
            name = self._names.title(hand.colour)
            canvas.text(name, (row.left + 92, row.centery - 13), theme.LABEL, width=126)
            counts = (
                f"A×{hand.a}   B×{hand.b}" if self._time >= _SORT else translated(hand.colour.label)
            )
            canvas.text(counts, (row.left + 92, row.centery + 15), theme.SMALL, theme.MUTED)
        if self._in_bag:
            canvas.shape(pieces.Pouch(), self._heap, 120 * self._phase(_DEAL - 0.4, 0.4))
        elif self._time >= _READ:
            starter = self._record.seats[0].colour
            self.figures[0].draw(canvas, self._heap, 130, canvas.palette.ink(starter), None)
        canvas.part((self, min(self._time, _READ), *self.area), partial(self._draw_tiles, canvas))

    def _title(self) -> str:
        if self._time < _DEAL:
            return tr("Mixing")
        if self._time < _SORT:
            return tr("Drawing from the bag") if self._in_bag else tr("Dealing")
        if self._time < _READ:
            return tr("Sorting by pattern")
        if (starter := self._record.seats[0].colour) is self._names.you:
            return tr("Your turn comes first")
        return tr("{name}’s turn comes first", name=self._names.name(starter))

    @property
    def _heap(self) -> Vector2:
        return Vector2(self.area.centerx, (self.page.whole.top + 80 + self._row(0).top) / 2)

    def _row(self, seat: int) -> FRect:
        page, rows = self.page.whole, len(self._record.seats)
        width = 330 + _PITCH * self._record.variant.hand_size(rows) - 46
        return FRect(page.centerx - width / 2, page.bottom + 14 - 110 * (rows - seat), width, 84)

    def _phase(self, start: float, seconds: float) -> float:
        return ease_in_out((self._time - start) / seconds)

    def _draw_tiles(self, canvas: Canvas) -> None:
        heap, rows = self._heap, [*map(self._row, range(len(self._record.seats)))]
        spin, mixed = self._phase(_MIX, _DEAL - _MIX + 0.2), self._phase(_MIX, 0.45)
        sorting = self._phase(_SORT, _READ - _SORT)
        hop, places = 14 * math.sin(math.pi * sorting), []
        for index, tile in enumerate(self._tiles):
            boxed = Vector2(index % 12 - 5.5, index // 12 - 1.5) * 50
            x, y = tile.orbit.rotate(tile.whirl * spin)
            at = heap + boxed.lerp((2.1 * x, y), mixed)
            gone = self._phase(_DEAL + tile.order * (_SORT - _DEAL - _FLIGHT), _FLIGHT)
            if tile.seat is None:
                canvas.shape(pieces.TileBack(), at.lerp(heap - (0, 90), gone), _RADIUS * (1 - gone))
                continue
            row, is_b = rows[tile.seat], tile.face.pattern is Pattern.B
            slot = tile.dealt + (tile.sorted + 0.5 * is_b - tile.dealt) * sorting
            goal = (row.left + 250 + slot * _PITCH, row.centery + (hop if is_b else -hop))
            places.append((is_b if gone == 1 else -1, at.lerp(goal, gone)))
        looks = [pieces.Tile(TURNS[each][0], canvas.palette) for each in (Pattern.A, Pattern.B)]
        canvas.scatter([*looks, pieces.TileBack()], places, _RADIUS)


def _choreograph(record: Record, rng: Random) -> list[_Tile]:
    """Each tile's way from the box to its hand. The bag's real order plays no part in it."""
    places: list[tuple[Pattern, int | None, int, int, float]] = []
    for seat, hand in enumerate(record.hands):
        patterns = [Pattern.A] * hand.a + [Pattern.B] * hand.b
        arrivals = rng.sample(range(len(patterns)), len(patterns))
        for rank, (pattern, arrival) in enumerate(zip(patterns, arrivals, strict=True)):
            order = (arrival + seat / len(record.hands)) / len(patterns)
            places.append((pattern, seat, arrival, rank, 0.5 + order / 2 if record.bag else order))
    bag = record.opening.bag
    places += [(p, None, 0, 0, rng.random() / 3) for p in [Pattern.A] * bag.a + [Pattern.B] * bag.b]
    places.sort(key=lambda place: place[0].value)
    spots = rng.sample(range(TILE_COUNT), TILE_COUNT)
    return [
        # A sunflower's spiral spreads the heap evenly.
        _Tile(TURNS[pattern][0], seat, dealt, rank, order, orbit, rng.uniform(260, 520))
        for (pattern, seat, dealt, rank, order), spot in zip(places, spots, strict=True)
        for orbit in [Vector2(18 * math.sqrt(spot + 0.5), 0).rotate(137.5 * spot)]
    ]
