"""Explains why a move is worse than the best one, with the play that is expected after each."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ..bot.ending import WON
from ..bot.search import never
from ..rules import Colour, Move, Position, Turn
from .faults import fault_of
from .judgement import Judgement
from .lines import expected_line, shortfall, telling_length
from .merits import merit_of
from .reasons import Reason, ReasonKind
from .threats import turn_of

_IN_THE_REPLY = (
    ReasonKind.ALLOWED_BLOCK,
    ReasonKind.ALLOWED_TWO_THREATS,
    ReasonKind.ALLOWED_THREAT,
    ReasonKind.LEFT_ROOM,
)


class Explanation(NamedTuple):
    """The reasons why a move is worse than the best one, and the lines of play that show it."""

    fault: Reason | None
    merit: Reason
    """What is good about the better move."""
    line: tuple[Move, ...]
    """The moves expected after the move played, up to the hexagon that makes the difference."""
    best_line: tuple[Move, ...]
    shortfall: int
    """The hexagons by which `line` ends worse than `best_line`, or 0 if no such gap lasts."""

    def replies(self, turn: Turn) -> list[Turn]:
        """Return the expected turns after the move, up to the rival's reply that shows its fault.

        The list is empty unless the fault is that the move allowed that reply.
        """
        found: list[Turn] = []
        if self.fault and self.fault.kind in _IN_THE_REPLY:
            turn = turn_of(turn.before, turn.move)
            for move in self.line:
                found.append(turn := turn_of(turn.after, move))
                if turn.mover is self.fault.rival:
                    break
        return found


def explain(
    position: Position, move: Move, judgement: Judgement, cancelled: Callable[[], bool] = never
) -> Explanation:
    """Return the explanation of why a judged move is worse than the best one."""
    is_exact = judgement.is_exact and bool(judgement.mark)
    line, better = (
        expected_line(position, each, is_exact, cancelled) for each in (move, judgement.best)
    )
    thrown = _thrown_away(judgement)
    fault = fault_of(line, better, _harmless(position, judgement)) or thrown
    tiles = telling_length(line, better)
    if tiles and not thrown:
        tiles = max(tiles, *(_needed(each, fault) for each in (line, better)))
        line, better = line[:tiles], better[:tiles]
    first, second = (tuple(turn.move for turn in each[1:]) for each in (line, better))
    short = max(shortfall(line, better), 0) if tiles else 0
    merit = merit_of(position, judgement.best, unlike=move)
    if fault and fault.kind is ReasonKind.LEFT_ROOM:
        merit = Reason(ReasonKind.CRAMPS, fault.rival)
    elif short and merit.kind in (ReasonKind.BETTER_PLACED, ReasonKind.GIVES_NOTHING):
        merit = _what_it_brings(line, better)
    return Explanation(fault, merit, first, second, short)


def _harmless(position: Position, judgement: Judgement) -> list[Colour]:
    """Return any rival who is so far behind the other rival that their scoring does not matter."""
    chances = dict(zip(position.colours, judgement.chances, strict=True))
    rivals = [colour for colour in chances if colour is not position.mover]
    return [each for each in rivals if 10 * chances[each] < max(map(chances.__getitem__, rivals))]


def _what_it_brings(line: list[Turn], better: list[Turn]) -> Reason:
    """Return the merit of a quiet move: its line wins a hexagon, or keeps a rival from one."""
    mover, ends = line[0].mover, zip(line[-1].after.scores, better[-1].after.scores, strict=True)
    gains = {worse.colour: good.hexagons - worse.hexagons for worse, good in ends}
    if gains.pop(mover) > 0:
        return Reason(ReasonKind.LEADS_TO)
    return Reason(ReasonKind.STAVES_OFF, min(gains, key=gains.__getitem__))


def _thrown_away(judgement: Judgement) -> Reason | None:
    if not (judgement.is_exact and judgement.mark):
        return None
    return Reason(ReasonKind.THREW_WIN if judgement.before == WON else ReasonKind.THREW_DRAW)


def _needed(line: list[Turn], fault: Reason | None) -> int:
    """Return how many tiles of a line must be shown to include all that a fault refers to."""
    if fault is None:
        return 0
    needed = len(line[0].before.colours) if fault.kind in _IN_THE_REPLY else 0
    for tiles, turn in enumerate(line, 1):
        scored = {*turn.hexagons, *turn.bonuses}
        is_the_solid = fault.kind is ReasonKind.SPENT_SOLID and turn.move.cell in fault.cells
        if scored & {*fault.prizes} or is_the_solid:
            needed = max(needed, tiles)
    return needed
