"""Finds what a move did worse than a better one.

Each fault is checked by the rules: it is true of the move, and not of the better one. Faults that
show in the score come first: their hexagon is scored in the one expected line and not in the other,
as far as the bag lets those be known.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from itertools import takewhile

from ..rules import Colour, Pattern, Position, Turn
from .lines import LONGEST
from .reasons import Reason, ReasonKind
from .threats import (
    PrizesByCell,
    dead_hexagons,
    is_safe,
    new_threats,
    prize_of,
    prizes_in_reach,
    prizes_on,
    room_of,
    threats,
    turn_of,
)


def fault_of(line: list[Turn], better: list[Turn], harmless: Collection[Colour]) -> Reason | None:
    """Return the plainest fault of a line's first move beside a better line's, or None.

    Faults that only help a `harmless` rival are passed over.
    """
    faults = _Comparison(line, better).faults()
    return next((fault for fault in faults if fault.cells and fault.rival not in harmless), None)


class _Comparison:
    """The expected lines after a played move and after a better one, to be searched for faults."""

    def __init__(self, line: list[Turn], better: list[Turn]) -> None:
        self._line, self._better = line, better
        self._before, self._mover = line[0].before, line[0].mover
        self._after, self._instead = line[0].after, better[0].after
        self._rivals = self._before.turn_order_after(self._mover)[:-1]

    def faults(self) -> Iterator[Reason]:
        """Yield the candidate faults, the plainest first. One that names no cell does not apply."""
        yield from self._at_once()
        for rival in self._rivals:
            yield from self._offered(rival)
        yield from self._spoilt()
        yield from self._wasted()
        yield from self._allowed_fork()
        yield from self._passed_over()
        yield from self._let_build()
        yield Reason.of(ReasonKind.MISSED_THREAT, self._left_unbuilt())
        for rival in self._rivals:
            yield from self._left_room(rival)

    def _at_once(self) -> Iterator[Reason]:
        """Yield the faults of missing a score, and of scoring for a rival, with this very tile."""
        on_offer = self._on_offer()
        yield Reason.of(ReasonKind.MISSED, self._forgone(on_offer))
        move, best = self._line[0].move, self._better[0].move
        for rival in (each for each in self._rivals if not prize_of(self._before, best, each)):
            given = {move.cell: prize_of(self._before, move, rival)}
            yield Reason.of(ReasonKind.GAVE, self._conceded(given), rival)

    def _offered(self, rival: Colour) -> Iterator[Reason]:
        """Yield the faults of setting up a hexagon for a rival, or of leaving one open."""
        before, after, instead = self._before, self._after, self._instead
        if not new_threats(before, instead, rival):
            fresh = new_threats(before, after, rival)
            yield Reason.of(ReasonKind.SET_UP, self._conceded(fresh), rival)
        standing = self._conceded(threats(after, rival))
        if not dead_hexagons(before, after, rival):
            blockable = dead_hexagons(before, instead, rival)
            unblocked = {cell: blockable[cell] for cell in standing if cell in blockable}
            yield Reason.of(ReasonKind.FAILED_TO_BLOCK, unblocked, rival)
        if not threats(instead, rival):
            yield Reason.of(ReasonKind.LEFT_OPEN, standing, rival)

    def _spoilt(self) -> Iterator[Reason]:
        """Yield the faults of blocking one's own hexagon, or of letting a rival block it."""

        def blocks(turn: Turn) -> PrizesByCell:
            dead = dead_hexagons(turn.before, turn.after, self._mover)
            return {
                cell: prizes
                for cell, prizes in dead.items()
                if {*prizes} & {*self._before.open_hexagons}
            }

        if not blocks(self._better[0]):
            yield Reason.of(ReasonKind.SPOILT, self._forgone(blocks(self._line[0])))
        for turn in self._replies(self._line):
            if (dead := self._forgone(blocks(turn))) and self._alone_allows(blocks, turn.mover):
                yield Reason.of(ReasonKind.ALLOWED_BLOCK, dead, turn.mover)

    def _wasted(self) -> Iterator[Reason]:
        """Yield the faults of spending the solid too soon, or of scoring what could have waited."""
        move, best = self._line[0].move, self._better[0].move
        if move.face.pattern is Pattern.SOLID and best.face != move.face:
            for use in (turn.move for turn in self._better if turn.move.face == move.face):
                yield Reason(ReasonKind.SPENT_SOLID, cells=(move.cell, use.cell))
        taken, instead = (prize_of(self._before, each, self._mover) for each in (move, best))
        is_left = taken and not instead and best.cell != move.cell
        if is_left and is_safe(self._instead, move.cell, self._mover):
            yield Reason.of(ReasonKind.CASHED, {move.cell: taken})

    def _allowed_fork(self) -> Iterator[Reason]:
        for turn in self._replies(self._line):
            if self._conceded(fork := _fork(turn)) and self._alone_allows(_fork, turn.mover):
                yield Reason.of(ReasonKind.ALLOWED_TWO_THREATS, fork, turn.mover)

    def _passed_over(self) -> Iterator[Reason]:
        """Yield the faults of not setting up, or not scoring at once, as the better move does."""
        fork = _fork(self._better[0])
        if self._forgone(fork) and not _fork(self._line[0]):
            yield Reason.of(ReasonKind.MISSED_TWO_THREATS, fork)
        yield Reason.of(ReasonKind.MISSED_THREAT, self._forgone(self._left_unbuilt()))
        scored = prizes_on(self._line[-1].after.table)
        if not prize_of(self._before, self._line[0].move, self._mover):
            for cell, prizes in self._on_offer().items():
                if later := [prize for prize in prizes if prize in scored]:
                    yield Reason.of(ReasonKind.PUT_OFF, {cell: later})

    def _let_build(self) -> Iterator[Reason]:
        """Yield the fault of letting a rival set up a hexagon that nobody can block."""
        for turn in self._replies(self._line):
            sure = _only(_sure_threats(turn), self._line, self._better, or_open=True)
            if sure and self._alone_allows(_sure_threats, turn.mover):
                yield Reason.of(ReasonKind.ALLOWED_THREAT, sure, turn.mover)

    def _left_unbuilt(self) -> PrizesByCell:
        """Return the better move's unblockable threats, if the played move makes none."""
        return {} if _sure_threats(self._line[0]) else _sure_threats(self._better[0])

    def _left_room(self, rival: Colour) -> Iterator[Reason]:
        """Yield the fault of leaving a rival the cell of their reply, and more cells in all."""
        left, fewer = (room_of(each, rival) for each in (self._after, self._instead))
        replies = [turn.move.cell for turn in self._line[1:] if turn.mover is rival][:1]
        if len(fewer) < len(left) and (left - fewer) & {*replies}:
            yield Reason(ReasonKind.LEFT_ROOM, rival, tuple(replies))

    def _on_offer(self) -> PrizesByCell:
        """Return what the better move scores, if none scores more and the played one less."""
        move, best = self._line[0].move, self._better[0].move
        most = max(map(len, threats(self._before, self._mover).values()), default=0)
        taken, on_offer = (prize_of(self._before, each, self._mover) for each in (move, best))
        return {best.cell: on_offer} if len(taken) < len(on_offer) >= most else {}

    def _replies(self, line: list[Turn]) -> list[Turn]:
        """Return the rivals' turns in a line, up to the mover's next turn."""
        return [
            *takewhile(lambda turn: turn.mover is not self._mover, line[1 : len(self._rivals) + 1])
        ]

    def _alone_allows(self, finds: Callable[[Turn], PrizesByCell], rival: Colour) -> bool:
        """Say whether the played move gives a rival a kind of reply that the better one does not.

        `finds` returns the hexagons that a reply of that kind blocks or sets up. A reply that
        needs a third player's tile first is not the move's fault.
        """

        def can_do(position: Position) -> bool:
            start = replace(position, mover=rival)
            return any(finds(turn_of(start, move)) for move in start.legal_moves)

        later = (turn.before for turn in self._replies(self._better) if turn.mover is rival)
        return can_do(self._after) and not any(map(can_do, {self._instead, *later}))

    def _conceded(self, found: PrizesByCell) -> PrizesByCell:
        """Keep only the prizes that are scored after the played move and not the better one."""
        return _only(found, self._line, self._better)

    def _forgone(self, found: PrizesByCell) -> PrizesByCell:
        """Keep only the prizes that are scored after the better move and not the played one."""
        return _only(found, self._better, self._line)


def _fork(turn: Turn) -> PrizesByCell:
    """Return the mover's threats after a turn, if there are two or more and one of them is new."""
    found = threats(turn.after, turn.mover)
    return found if len(found) > 1 and new_threats(turn.before, turn.after, turn.mover) else {}


def _sure_threats(turn: Turn) -> PrizesByCell:
    """Return the new threats that a turn makes for its mover, and that nobody can block."""
    fresh = new_threats(turn.before, turn.after, turn.mover)
    return {cell: prizes for cell, prizes in fresh.items() if is_safe(turn.after, cell, turn.mover)}


def _only(
    found: PrizesByCell, here: list[Turn], there: list[Turn], or_open: bool = False
) -> PrizesByCell:
    """Keep only the prizes in `found` that the line `here` scores and the line `there` does not.

    Where the bag cuts a line short, it is enough that the one leaves them open and the other does
    not. So it is with `or_open`, for safe hexagons, which good play takes late.
    """
    end, other = here[-1].after, there[-1].after
    wanted = prizes_on(end.table)
    if found and (or_open or _is_cut_short(here)):
        wanted |= prizes_in_reach(end) - prizes_in_reach(other)
    wanted -= prizes_on(other.table)
    kept = {cell: [each for each in prizes if each in wanted] for cell, prizes in found.items()}
    return {cell: prizes for cell, prizes in kept.items() if prizes}


def _is_cut_short(line: list[Turn]) -> bool:
    return len(line) < LONGEST and not line[-1].after.is_over
