"""What a move did worse than a better one.

The rules vouch for each fault. And it must matter: the hexagon that it speaks of is scored in the
one expected line and not in the other, as far as the bag lets them be known.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator

from ..rules import Cell, Colour, Pattern, Turn
from .lines import LONGEST
from .reasons import Reason, ReasonKind
from .threats import (
    Prize,
    flat,
    is_safe,
    killed,
    new_threats,
    prize_of,
    prizes_in_reach,
    prizes_on,
    room_of,
    threats,
)

_CRAMPED = 5  # cells, beyond which one more or less hardly tells

_Found = dict[Cell, list[Prize]]


def fault_of(line: list[Turn], better: list[Turn], harmless: Collection[Colour]) -> Reason | None:
    """The plainest fault of the first move of a line, beside that of a better line."""
    faults = _Comparison(line, better).faults()
    return next((fault for fault in faults if fault.rival not in harmless), None)


class _Comparison:
    def __init__(self, line: list[Turn], better: list[Turn]) -> None:
        self._line, self._better = line, better
        self._before, self._mover = line[0].before, line[0].mover
        self._after, self._instead = line[0].after, better[0].after
        self._rivals = self._before.turn_order_after(self._mover)[:-1]

    def faults(self) -> Iterator[Reason]:
        yield from self._at_once()
        for rival in self._rivals:
            yield from self._offered(rival)
        yield from self._spoilt()
        yield from self._wasted()
        for rival in self._rivals:
            yield from self._allowed(rival)
        yield from self._passed_over()
        yield from self._put_off()
        for rival in self._rivals:
            yield from self._let_build(rival)
        yield from self._left_unbuilt()
        for rival in self._rivals:
            yield from self._left_room(rival)

    def _at_once(self) -> Iterator[Reason]:
        before, move, best = self._before, self._line[0].move, self._better[0].move
        taken, on_offer = (prize_of(before, each, self._mover) for each in (move, best))
        if len(on_offer) > len(taken):
            yield from self._reason(ReasonKind.MISSED, self._forgone({best.cell: on_offer}))
        for rival in self._rivals:
            given, instead = (prize_of(before, each, rival) for each in (move, best))
            if len(given) > len(instead):
                yield from self._reason(ReasonKind.GAVE, self._conceded({move.cell: given}), rival)

    def _offered(self, rival: Colour) -> Iterator[Reason]:
        """What the rival can now score."""
        fresh = new_threats(self._before, self._after, rival)
        yield from self._reason(ReasonKind.SET_UP, self._conceded(fresh), rival)
        standing = self._conceded(threats(self._after, rival))
        blockable = killed(self._before, self._instead, rival)
        unblocked = {cell: blockable[cell] for cell in standing if cell in blockable}
        yield from self._reason(ReasonKind.FAILED_TO_BLOCK, unblocked, rival)
        yield from self._reason(ReasonKind.LEFT_OPEN, standing, rival)

    def _spoilt(self) -> Iterator[Reason]:
        """The mover's open hexagons that die, by this tile or by a reply."""
        for turn in self._line[: len(self._rivals) + 1]:
            dead = killed(turn.before, turn.after, self._mover)
            dead = {
                c: prizes for c, prizes in dead.items() if self._before.table.hexagons_awaiting(c)
            }
            if turn is self._line[0]:
                yield from self._reason(ReasonKind.SPOILT, self._forgone(dead))
            elif turn.mover is not self._mover:
                yield from self._reason(ReasonKind.ALLOWED_BLOCK, self._forgone(dead), turn.mover)

    def _wasted(self) -> Iterator[Reason]:
        """A solid or a turn."""
        move, best = self._line[0].move, self._better[0].move
        if move.face.pattern is Pattern.SOLID:
            uses = [t for t in self._better if t.move.face == move.face and t.move != move]
            if uses:
                yield Reason(ReasonKind.SPENT_SOLID, cells=(move.cell, uses[0].move.cell))
        taken = prize_of(self._before, move, self._mover)
        if taken and best.cell != move.cell and is_safe(self._instead, move.cell, self._mover):
            yield Reason.of(ReasonKind.CASHED, [move.cell], taken)

    def _allowed(self, rival: Colour) -> Iterator[Reason]:
        fork = _fork(self._line[1 : len(self._rivals) + 1], rival)
        if self._conceded(fork) and not _fork(self._better[1 : len(self._rivals) + 1], rival):
            yield from self._reason(ReasonKind.ALLOWED_TWO_THREATS, fork, rival)

    def _passed_over(self) -> Iterator[Reason]:
        """What the better move would have set up."""
        fork = _fork(self._better[:1], self._mover)
        if self._forgone(fork) and not _fork(self._line[:1], self._mover):
            yield from self._reason(ReasonKind.MISSED_TWO_THREATS, fork)
        sure = self._forgone(_sure_threats(self._better[0]))
        yield from self._reason(ReasonKind.MISSED_THREAT, sure)

    def _put_off(self) -> Iterator[Reason]:
        """A hexagon that is scored either way, only later."""
        move, best = self._line[0].move, self._better[0].move
        scored = prizes_on(self._line[-1].after.table)
        later = [prize for prize in prize_of(self._before, best, self._mover) if prize in scored]
        if later and not prize_of(self._before, move, self._mover):
            yield Reason.of(ReasonKind.PUT_OFF, [best.cell], later)

    def _let_build(self, rival: Colour) -> Iterator[Reason]:
        """The reply sets up a hexagon for good, which the rival never gets in the better line."""
        for turn in self._line[1 : len(self._rivals) + 1]:
            if turn.mover is rival:
                sure = _only(_sure_threats(turn), self._line, self._better, or_open=True)
                yield from self._reason(ReasonKind.ALLOWED_THREAT, sure, rival)

    def _left_unbuilt(self) -> Iterator[Reason]:
        """The better move sets up a hexagon for good, and this one sets up none."""
        if not _sure_threats(self._line[0]):
            sure = _only(_sure_threats(self._better[0]), self._better, self._line, or_open=True)
            yield from self._reason(ReasonKind.MISSED_THREAT, sure)

    def _left_room(self, rival: Colour) -> Iterator[Reason]:
        """The better move cramps the rival, and takes away the cell on which they reply."""
        left, fewer = (room_of(each, rival) for each in (self._after, self._instead))
        replies = [turn.move.cell for turn in self._line[1:] if turn.mover is rival][:1]
        if len(fewer) < len(left) and len(fewer) <= _CRAMPED and (left - fewer) & {*replies}:
            yield Reason(ReasonKind.LEFT_ROOM, rival, tuple(replies))

    def _conceded(self, found: _Found) -> _Found:
        """Those that are scored after the move, and not after the better one."""
        return _only(found, self._line, self._better)

    def _forgone(self, found: _Found) -> _Found:
        return _only(found, self._better, self._line)

    @staticmethod
    def _reason(kind: ReasonKind, found: _Found, rival: Colour | None = None) -> Iterator[Reason]:
        if found:
            yield Reason.of(kind, found, flat(found.values()), rival)


def _fork(turns: list[Turn], colour: Colour) -> _Found:
    """The threats of a player who, with one of these turns, comes to have two."""
    for turn in (turn for turn in turns if turn.mover is colour):
        found = threats(turn.after, colour)
        if len(found) > 1 and new_threats(turn.before, turn.after, colour):
            return found
    return {}


def _sure_threats(turn: Turn) -> _Found:
    """Those that the turn makes for its mover, and nobody can block."""
    fresh = new_threats(turn.before, turn.after, turn.mover)
    return {cell: prizes for cell, prizes in fresh.items() if is_safe(turn.after, cell, turn.mover)}


def _only(found: _Found, here: list[Turn], there: list[Turn], or_open: bool = False) -> _Found:
    """Those that one line scores and the other does not.

    Where the bag cuts a line short, it is enough that the one leaves them open and the other not.
    So it is with `or_open`, for safe hexagons, which good play takes late.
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
