"""Hundreds of games at once in NumPy, each move chosen by looking one ply ahead."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bot import cells
from game.bot.network import HAND_ROWS, TRAINED_BONUS, hand_rows
from game.rules import ORIGIN, SIDES, TILE_COUNT

Array = NDArray[Any]

_WIDTH = 64  # each game's grid wraps round, but no table grows so wide
_AREA = _WIDTH**2
_STEPS = np.array([cell.q + _WIDTH * cell.r for cell in ORIGIN.neighbours()])
_STAMPS = np.array(cells.STAMPS, np.int32)
_PATTERN_OF = np.array(cells.PATTERN_OF)
_DIGITS = np.array([15 << 4 * side for side in SIDES], np.int32)
_FACE_BITS = (1 << np.arange(len(cells.FACES))).astype(np.uint16)
_PATTERN_BITS = np.array([_FACE_BITS[p == _PATTERN_OF].sum() for p in cells.PATTERNS], np.uint16)


def possible_keys() -> list[int]:
    """Every key whose tiles match each other, the empty one first."""

    def match(first: int, second: int) -> bool:
        before, after = cells.EDGES[first], cells.EDGES[second]
        return not before or not after or before[2] == after[0]

    rings = [[digit] for digit in range(16)]
    for _ in SIDES[1:]:
        rings = [[*ring, digit] for ring in rings for digit in range(16) if match(ring[-1], digit)]
    closed = (ring for ring in rings if match(ring[-1], ring[0]))
    keys = (sum(digit << 4 * side for side, digit in enumerate(ring)) for ring in closed)
    return [key for key in keys if len(cells.solids(key)) == len(set(cells.solids(key)))]


class Tables:
    """The facts of `cells` as arrays. `number` leads from a key to its place in the others."""

    def __init__(self, seats: int) -> None:
        keys = possible_keys()
        self.seats = seats
        self.number = np.zeros(16**6, np.int32)
        self.number[keys] = range(len(keys))
        self.playable = np.array(
            [[sum(1 << f for f in cells.playable(key, s)) for key in keys] for s in range(seats)],
            np.uint16,
        )
        self.hexagons, self.solids = (
            np.array([[*map(colours(key).count, range(seats))] for key in keys], np.int8)
            for colours in (cells.hexagons, cells.solids)
        )
        views = [[cells.shape(key, seat, seats) for key in keys] for seat in range(seats)]
        shapes, rows = np.unique(views, return_inverse=True)
        self.shapes: list[str] = shapes.tolist()
        self.rows = rows.reshape(seats, -1).astype(np.int32)
        """For each seat, the row of weights of each key. Row 0 is no cell, and stays zero."""
        most = range(TILE_COUNT // seats + 1)
        self.hand_rows = np.array(
            [[[hand_rows(a, b, s, seats) for s in (0, 1)] for b in most] for a in most], np.int32
        )

    def rows_of_hands(self, hands: Array, seat: int) -> Array:
        """The rows of everyone's hands as the seat sees them. They follow those of the shapes."""
        hands = np.roll(hands, -seat, axis=1)
        rows = self.hand_rows[hands[..., 0], hands[..., 1], hands[..., 2]]
        rows += len(self.shapes) + HAND_ROWS * np.arange(self.seats, dtype=np.int32)[:, None]
        return np.asarray(rows.reshape(len(hands), -1))


@dataclass
class Model:
    """The network of `game.bot.network` in floating point, counting in hexagons."""

    tables: Tables
    weights: Array

    def __post_init__(self) -> None:
        rivals = self.tables.seats - 1
        signs = np.resize([1, -1], self.weights.shape[1] // rivals)
        self.outputs = np.kron(signs[:, None], np.eye(rivals)).astype(np.float32)

    def sums(self, rows: Array) -> Array:
        total: Array = self.weights.take(rows[:, 0], axis=0)
        for column in rows.T[1:]:
            total += self.weights.take(column, axis=0)
        return total

    def leads(self, sums: Array) -> Array:
        """What the seat to move will yet gain on each rival."""
        return np.asarray(np.maximum(sums, 0) @ self.outputs)


class Ply(NamedTuple):
    """One seat's turn in every game. Finals are expected final scores, up to a constant."""

    seat: int
    rows: Array
    points: Array
    moved: Array
    best_finals: Array
    chosen_finals: Array


class Games:
    """Games in step: the same seat is to move in all of them, and a skip takes a ply."""

    def __init__(self, tables: Tables, count: int, rng: np.random.Generator) -> None:
        self.tables, self.rng, seats = tables, rng, tables.seats
        self.keys = np.zeros((count + 1) * _AREA, np.int32)
        self.border = np.arange(1, count + 1)[:, None] * _AREA  # padded with cell 0, of no game
        tiles = rng.permuted(np.tile([0, 1], (count, TILE_COUNT // 2)), axis=1)
        b = tiles.reshape(count, seats, -1).sum(axis=2)
        self.hands = np.stack([TILE_COUNT // seats - b, b, np.ones_like(b)], axis=2)
        self.hexagons = np.zeros((count, seats), np.int8)
        self.rings = np.zeros((count, seats), np.int8)
        self.seat = 0
        everywhere = np.arange(count)
        self._place(everywhere, np.zeros_like(everywhere), 6 * tiles[:, 0])
        self.seat = 1

    @property
    def points(self) -> Array:
        return _points(self.hexagons, self.rings)

    def play_out(self, models: list[Model], noise: float, slips: float) -> list[Ply]:
        """Finish the games with a model in each seat, which misjudges moves by about `noise`
        hexagons and plays the share `slips` of them by chance."""
        plies: list[Ply] = []
        while not plies or any(ply.moved.any() for ply in plies[-len(models) :]):
            plies.append(self._ply(models[self.seat], noise, slips))
            self.seat = (self.seat + 1) % len(models)
        return plies

    def _ply(self, model: Model, noise: float, slips: float) -> Ply:
        tables, count = self.tables, len(self.border)
        numbers = tables.number.take(self.keys.take(self.border))
        hand_rows = tables.rows_of_hands(self.hands, self.seat)
        rows = np.hstack([hand_rows, tables.rows[self.seat].take(numbers)])
        held = ((self.hands[:, self.seat] > 0) * _PATTERN_BITS).sum(axis=1, dtype=np.uint16)
        legal = tables.playable[self.seat].take(numbers) & held[:, None]
        ply = Ply(
            self.seat, rows, self.points, legal.any(axis=1), *np.zeros((2, *self.rings.shape))
        )
        games, slots = legal.nonzero()
        if not len(games):
            return ply
        spots, faces = (legal[games, slots, None] & _FACE_BITS).nonzero()
        finals = self._finals(model, numbers, games, slots, spots, faces)
        games, slots = games[spots], slots[spots]
        rivals = np.delete(finals, self.seat, axis=1)
        worth = finals[:, self.seat] - np.logaddexp.reduce(rivals.T)
        blur = np.where(self.rng.random(count) < slips, 100, noise)[games]
        chosen = _best_of_each(games, worth + blur * self.rng.gumbel(size=len(games)))
        ply.best_finals[ply.moved] = finals[_best_of_each(games, worth)]
        ply.chosen_finals[ply.moved] = finals[chosen]
        self._place(games[chosen], slots[chosen], faces[chosen])
        return ply

    def _finals(
        self, model: Model, numbers: Array, games: Array, slots: Array, spots: Array, faces: Array
    ) -> Array:
        """The model's final scores after each move: a face on one of the spots (game, slot)."""
        tables, following = self.tables, (self.seat + 1) % self.tables.seats
        view, spot = model.tables.rows[following], self.border[games, slots]
        here, around = numbers[games, slots], self.keys.take(_neighbours(spot))
        is_open = self.keys.take(spot)[:, None] & _DIGITS == 0
        lost = view.take(np.column_stack([here, tables.number.take(around)]))
        kept = model.sums(view.take(numbers)).take(games, axis=0) - model.sums(lost)
        stamped = (around.take(spots, axis=0) + _STAMPS.take(faces, axis=0)) * is_open[spots]
        sums = kept.take(spots, axis=0) + model.sums(view.take(tables.number.take(stamped)))

        hands = np.repeat(self.hands, 3, axis=0)
        hands[:, self.seat] -= np.tile(np.eye(3, dtype=int), (len(self.hands), 1))
        hand_sums = model.sums(model.tables.rows_of_hands(hands, following))
        sums += hand_sums.take(3 * games[spots] + _PATTERN_OF[faces], axis=0)

        hexagons = self.hexagons[games] + tables.hexagons[here]
        finals = _points(hexagons, self.rings[games] + tables.solids[here]).take(spots, axis=0)
        rivals = (following + np.arange(1, tables.seats)) % tables.seats
        finals[:, rivals] -= model.leads(sums)
        return finals

    def _place(self, games: Array, slots: Array, faces: Array) -> None:
        spot = self.border[games, slots]
        here, around = self.tables.number[self.keys[spot]], _neighbours(spot)
        is_open = self.keys[spot, None] & _DIGITS == 0
        self.hands[games, self.seat, _PATTERN_OF[faces]] -= 1
        self.hexagons[games] += self.tables.hexagons[here]
        self.rings[games] += self.tables.solids[here]
        self.rings[games, self.seat] += (_PATTERN_OF[faces] == cells.SOLID) * (~is_open).sum(axis=1)
        fresh = np.zeros((len(self.border), 6), int)
        fresh[games] = around * (is_open & (self.keys[around] == 0))
        self.keys[around] += _STAMPS[faces] * is_open
        self.keys[spot] = self.border[games, slots] = 0
        border = np.sort(np.hstack([self.border, fresh]), axis=1)
        self.border = border[:, border.any(axis=0)]


def _points(hexagons: Array, rings: Array) -> Array:
    return np.asarray(hexagons + np.float32(TRAINED_BONUS) * (rings == 6))


def _neighbours(spots: Array) -> Array:
    return np.asarray((spots & -_AREA)[:, None] + (spots[:, None] + _STEPS & _AREA - 1))


def _best_of_each(games: Array, worth: Array) -> Array:
    """For each run of equal `games`, the index of its greatest worth."""
    starts = np.flatnonzero(np.diff(games, prepend=-1))
    tops = np.repeat(np.maximum.reduceat(worth, starts), np.diff(starts, append=len(games)))
    return np.asarray(np.maximum.reduceat(np.arange(len(games)) * (worth == tops), starts))
