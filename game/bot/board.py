"""A fast model of the game for the bots' searches, made of plain integers and caches.

A state keeps no tiles, only the keys of the cells beside them, for nothing else bears on what
follows. Tests hold all this to `game.rules`.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache
from math import exp, log1p
from random import Random
from typing import NamedTuple

from ..rules import FACES, ORIGIN, SIDES, Cell, Colour, Move, Position, WinnerBy
from . import cells
from .cells import KEYS_KEPT, PATTERN_OF, PATTERNS, SOLID, STAMPS, A, B
from .memo import memoised
from .network import HEXAGON, LANE, PAIR_SHIFT, TRAINED_BONUS, Network, pack, trained

_WIDTH = 128  # wider than the longest table, in either direction
_CENTRE = (_WIDTH + 1) * _WIDTH // 2
STEPS = NE, E, SE, SW, W, NW = tuple(q + _WIDTH * r for q, r in ORIGIN.neighbours())
WITHIN_TWO = {first + second for first in (0, *STEPS) for second in STEPS}

MOVE_BITS = 18
MOVE_MASK = (1 << MOVE_BITS) - 1
"""The bits of an option that hold its move.

A move is its cell's number times 16, plus its face. An option is a move with the network's value
for it in the bits above.
"""

_HALF_LANE = 1 << LANE - 1
_COUNT_BITS = 6
_HEXAGONS, _RING = range(2)
_BAG = 3
_ONWARD = len(SIDES)


def _one(owner: int, kind: int) -> int:
    """Return what to add to packed hands or tallies to raise one of an owner's counts by one."""
    return 1 << _COUNT_BITS * (3 * owner + kind)


def _count(counts: int, owner: int, kind: int) -> int:
    return counts // _one(owner, kind) % (1 << _COUNT_BITS)


def hand_of(hands: int, seat: int) -> list[int]:
    """Return how many tiles of each pattern a seat holds, from the packed hands."""
    return [_count(hands, seat, pattern) for pattern in PATTERNS]


def tally_of(tally: int, seat: int) -> tuple[int, int]:
    """Return a seat's hexagons and the number of tiles round its solid, from a packed tally."""
    return _count(tally, seat, _HEXAGONS), _count(tally, seat, _RING)


Choice = tuple[int, bytes, tuple[int, ...]]
"""The legal moves on one cell: its number times 16, the faces, and each seat's new hexagons."""


class BoardState(NamedTuple):
    """A position in the compact form that the searches use."""

    border: dict[int, int]
    """The key of each empty cell beside the table. It is never changed once the state is made."""
    hands: int
    """The counts of tiles by pattern in each seat's hand and in the bag, packed together."""
    tally: int
    """Each seat's hexagons, head start included, and the tiles round its solid, packed together."""
    seat: int
    """The seat whose turn it is, even if it must skip."""
    signature: int
    """A hash of the tiles on the table, which does not depend on the order in which they came."""

    @property
    def key(self) -> int:
        """The state's hash, for a transposition table. Whole states would take a third more."""
        return hash(self[1:])


class Board:
    """A fast engine that lists, values and plays moves from one position onwards.

    Its caches last as long as it does.
    """

    def __init__(self, position: Position, network: Network | None = None) -> None:
        self.seats = seats = len(position.hands)
        self._network = network or trained(seats)
        self.node_cost = 3 if seats == 3 else 2 if self._network.sees_pairs else 1
        """The nodes that one position costs a search: more with a slower network.

        So a budget of nodes lasts about as long in any game.
        """
        self.bonus = int(HEXAGON * (TRAINED_BONUS + (position.winner_by is WinnerBy.POINTS)))
        order = [*position.colours, *(set(Colour) - set(position.colours))]
        by_sides = {face.sides: face for face in FACES.values()}
        self._faces = [by_sides[tuple(order[seat] for seat in face)] for face in cells.FACES]
        rng = Random(0)
        self._zobrist: defaultdict[int, int] = defaultdict(lambda: rng.getrandbits(80))
        self._views = [_SeatView(self._network, seat, seats, self.bonus) for seat in range(seats)]
        self._ranking = None if seats == 2 else _three_way_arrears
        self.tiles_left = position.tiles_left
        self._hand_size = position.hands[0].a + position.hands[0].b  # while the bag lasts
        self.root = self.state_of(position)

    def encode(self, move: Move) -> int:
        return _CENTRE + move.cell.q + _WIDTH * move.cell.r << 4 | self._faces.index(move.face)

    def decode(self, move: int) -> Move:
        r, q = divmod((move & MOVE_MASK) >> 4, _WIDTH)
        return Move(Cell(q - _WIDTH // 2, r - _WIDTH // 2), self._faces[move & 15])

    def options(self, state: BoardState) -> list[int]:
        """Return the legal moves, each packed with the network's value, the most promising first.

        The value is the following seat's expected final lead over each of its rivals. The search
        spends most of its time here. No move is made: each adds its own change to the network's
        sums, and `Network` explains the arithmetic.
        """
        border, hands, tally, seat, _ = state
        view = self._views[seat]
        by_pattern = view.hands_after(hands)
        if not any(by_pattern):
            return []
        table = view.table(border)
        starts = [hand and hand + table for hand in by_pattern]
        signs, modulus = self._network.signs, self._network.modulus
        gain_at, changes_at, leads_of, at = view.gain_at, view.changes_at, view.leads_of, border.get
        near = view.near
        options = []
        for cell, key in border.items():
            gain = gain_at(key)
            if gain is None:
                continue
            fixed = leads_of(tally + gain) + (cell << 4)
            for face, pattern, change in changes_at(*map(at, near(cell))):
                if start := starts[pattern]:
                    sums = start + change
                    on = sums & signs
                    leads = (sums & on - (on >> LANE - 1)) % modulus
                    options.append((leads << MOVE_BITS) + fixed + face)
        options.sort(key=self._ranking)
        return options

    def choices(self, state: BoardState) -> list[Choice]:
        """Return the legal moves grouped by cell, without the cost of valuing them."""
        held = _patterns_held(state.hands, state.seat)
        return [
            (cell << 4, *found)
            for cell, key in state.border.items()
            if (found := _choice(key, state.seat, held))
        ]

    def play(self, state: BoardState, move: int) -> BoardState:
        """Return the state after a legal move, before any draw from the bag."""
        border, hands, tally, seat, signature = state
        cell, face = move >> 4, move & 15
        border = border.copy()
        gain, stamps = _placing(border.pop(cell, 0), face)
        for step, stamp in stamps:
            border[cell + step] = border.get(cell + step, 0) + stamp
        hands -= self._views[seat].tiles[face]
        signature ^= self._zobrist[move]
        return BoardState(border, hands, tally + gain, (seat + 1) % self.seats, signature)

    def skip(self, state: BoardState) -> BoardState:
        border, hands, tally, seat, signature = state
        return BoardState(border, hands, tally, (seat + 1) % self.seats, signature)

    def draws(self, state: BoardState) -> list[tuple[float, BoardState]]:
        """Return the states after the last mover's draw, with their chances, the likelier first.

        If no draw is due, that is the state itself.
        """
        seat = (state.seat - 1) % self.seats
        bag = hand_of(state.hands, _BAG)[:SOLID]
        if not any(bag) or sum(hand_of(state.hands, seat)[:SOLID]) == self._hand_size:
            return [(1.0, state)]
        return [
            (bag[p] / sum(bag), state._replace(hands=state.hands + _one(seat, p) - _one(_BAG, p)))
            for p in ((A, B) if bag[A] >= bag[B] else (B, A))
            if bag[p]
        ]

    def scores(self, state: BoardState) -> list[int]:
        """Return each seat's hexagons and bonus as one number, which ranks them as the rules do."""
        return _scores(state.tally, self.seats, self.bonus)

    def promise(self, option: int) -> float:
        """Return the mover's expected final lead after an option, in hexagons."""
        return -(option >> MOVE_BITS if self.seats == 2 else _three_way_arrears(option)) / HEXAGON

    def finals(self, option: int, seat: int) -> list[int]:
        """Return each seat's expected final score after an option, up to a shared constant."""
        leads = option >> MOVE_BITS
        if self.seats == 2:
            return [0, leads] if seat == 0 else [leads, 0]
        over_mover, over_third = divmod(leads + _HALF_LANE, 2 * _HALF_LANE)
        finals = [-over_mover] * 3
        finals[seat - 2], finals[seat - 1] = 0, _HALF_LANE - over_third
        return finals

    def state_of(self, position: Position) -> BoardState:
        """Convert any unfinished position of the board's game to a state."""
        assert position.mover is not None
        seat = position.colours.index(position.mover)
        # Renaming the colours by seat may mirror the patterns.
        patterns = [self._faces[PATTERN_OF.index(pattern)].pattern for pattern in PATTERNS]
        state = BoardState({}, 0, 0, 0, 0)
        for tile in position.table.items():
            state = self.play(state, self.encode(Move(*tile)))
        hands = sum(
            hand.count(pattern) * _one(owner, kind)
            for owner, hand in enumerate(position.hands)
            for kind, pattern in enumerate(patterns)
        )
        bag = position.bag if self._faces[0].pattern.value == "A" else position.bag[::-1]
        hands += bag[A] * _one(_BAG, A) + bag[B] * _one(_BAG, B)
        given = (score.head_start * _one(n, _HEXAGONS) for n, score in enumerate(position.scores))
        return state._replace(hands=hands, tally=state.tally + sum(given), seat=seat)


class _SeatView:
    """Cached functions that say how one seat's moves change the network's sums.

    The sums are those of the following seat, who is then to move.
    """

    def __init__(self, network: Network, seat: int, seats: int, bonus: int) -> None:
        order = [(seat + step) % seats for step in range(1, seats + 1)]
        row, pair = network.rows[order[0]], network.pairs[order[0]]
        reach = [*WITHIN_TWO] if network.sees_pairs else [0, *STEPS]
        self.near = cache(lambda cell: [cell + step for step in reach])
        """A function that lists the cells whose keys affect the value of a tile on a given cell."""
        self.tiles = [_one(seat, pattern) for pattern in PATTERN_OF]
        self.gain_at = _gains(seat)

        def table(border: dict[int, int]) -> int:
            """Return the sum of the network's rows for all the cells beside the table."""
            total = sum(map(row, border.values()))
            for cell, key in border.items() if network.sees_pairs else ():
                for side, step in _links(key)[_ONWARD]:
                    total += pair(key << PAIR_SHIFT | border[cell + step] << 4 | side)
            return total

        def rows_round(keys: dict[int, int], sides: list[int]) -> int:
            """Return the sum of the rows for the cells on these sides of cell 0, with pairs."""
            total = 0
            for side in sides:
                total += row(key := keys[STEPS[side]])
                for link, step in _links(key)[side] if network.sees_pairs else ():
                    total += pair(key << PAIR_SHIFT | keys[step] << 4 | link)
            return total

        @lru_cache(maxsize=10_000)
        def changes_at(*near: int | None) -> list[tuple[int, int, int]]:
            """Return each face that fits a cell, with its pattern and its change to the sums.

            The arguments are the keys of the cells `near` that cell.
            """
            before = {step: key or 0 for step, key in zip(reach, near, strict=True)}
            sides, after = cells.open_sides(before[0]), before.copy()
            lost = row(before[0]) + rows_round(before, sides)
            changes = []
            for face in cells.playable(before[0], seat):
                for side in sides:
                    after[STEPS[side]] = before[STEPS[side]] + STAMPS[face][side]
                changes.append((face, PATTERN_OF[face], rows_round(after, sides) - lost))
            return changes

        @cache
        def leads_of(tally: int) -> int:
            scores = _scores(tally, seats, bonus)
            leads = pack([scores[order[0]] - scores[rival] for rival in order[1:]])
            return leads - network.offset << MOVE_BITS

        @cache
        def hands_after(hands: int) -> list[int]:
            """Return, by pattern, the hands' part of the sums once the seat has laid such a tile.

            It is 0 for a pattern that the seat does not hold.
            """
            return [
                _count(hands, seat, pattern)
                and network.hands(_expected(hands - _one(seat, pattern), order, pattern != SOLID))
                for pattern in PATTERNS
            ]

        self.table, self.changes_at = table, changes_at
        self.leads_of, self.hands_after = leads_of, hands_after


@memoised
def _links(key: int) -> list[list[tuple[int, int]]]:
    """Return the `_link_steps` of a cell, which all cells with the same links share."""
    return _link_steps(cells.links(key))


@cache
def _link_steps(links: bytes) -> list[list[tuple[int, int]]]:
    """Return seven lists of a cell's links, each link with the step to the cell that it joins.

    The first six are for a cell on that side of cell 0, and their steps start from cell 0. They
    leave out the link to the cell on the side before, as that cell counts the pair. The last,
    `_ONWARD`, has half the links, so that a sum over the whole border counts each pair once.
    """
    by_side = [
        [(link, STEPS[side] + STEPS[link]) for link in links if link != (side + 4) % 6]
        for side in SIDES
    ]
    return [*by_side, [(link, STEPS[link]) for link in links if link < 3]]


def _three_way_arrears(option: int) -> float:
    """Return how far the mover trails two rivals after an option. The stronger counts most.

    This ranks moves much as the share of the win does, and it is what self-play goes by.
    """
    over_mover, over_third = divmod((option >> MOVE_BITS) + _HALF_LANE, 2 * _HALF_LANE)
    return over_mover + HEXAGON * log1p(exp((_HALF_LANE - over_third) / HEXAGON))


def _expected(hands: int, order: list[int], draws: bool) -> list[list[int]]:
    """Return the hands of the seats in order, each with the part of the bag that it can expect.

    A solid draws nothing, but the others will lay theirs too, and so give that draw back. If they
    were left out of the count, laying a solid would seem to change who has the last tile.
    """
    counts = [hand_of(hands, seat) for seat in order]
    bag_a, size = _count(hands, _BAG, A), _count(hands, _BAG, A) + _count(hands, _BAG, B)
    if size:
        turns = size + sum(hand[SOLID] for hand in counts)
        for place, hand in enumerate(counts):
            own_turns = len(range((place + draws) % len(order), turns, len(order)))
            share = max(own_turns - hand[SOLID], 0)
            a = round(share * bag_a / size)
            hand[A] += a
            hand[B] += share - a
    return counts


def _scores(tally: int, seats: int, bonus: int) -> list[int]:
    return [
        HEXAGON * _count(tally, seat, _HEXAGONS) + bonus * (_count(tally, seat, _RING) == 6)
        for seat in range(seats)
    ]


def _gain(key: int) -> int:
    """Return what any tile on a cell with this key adds to the packed tally."""
    hexagons = sum(_one(colour, _HEXAGONS) for colour in cells.hexagons(key))
    return hexagons + sum(_one(colour, _RING) for colour in cells.solids(key))


@cache
def _gains(seat: int) -> Callable[[int], int | None]:
    """Return a cached function from a key to its `_gain`, or to None if the seat cannot place."""
    return memoised(lambda key: _gain(key) if cells.playable(key, seat) else None)


@lru_cache(KEYS_KEPT)
def _patterns_held(hands: int, seat: int) -> bytes:
    return bytes(pattern for pattern in PATTERNS if _count(hands, seat, pattern))


@lru_cache(KEYS_KEPT)
def _choice(key: int, seat: int, held: bytes) -> tuple[bytes, tuple[int, ...]] | None:
    faces = bytes(face for face in cells.playable(key, seat) if PATTERN_OF[face] in held)
    return (faces, tuple(map(cells.hexagons(key).count, cells.COLOURS))) if faces else None


@lru_cache(KEYS_KEPT)
def _placing(key: int, face: int) -> tuple[int, list[tuple[int, int]]]:
    """Return what laying a face on a cell adds to the tally, and to each empty neighbour's key."""
    sides, gain = cells.open_sides(key), _gain(key)
    if PATTERN_OF[face] == SOLID:
        gain += (6 - len(sides)) * _one(cells.FACES[face][0], _RING)
    return gain, [(STEPS[side], STAMPS[face][side]) for side in sides]
