"""What is good about a good move. The rules vouch for it."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ..bot.search import never
from ..rules import Move, Position, Turn
from .moments import forced_skips
from .reasons import Reason, ReasonKind
from .threats import flat, is_safe, killed, new_threats, played, prize_of, threats


def merit_of(position: Position, move: Move, cancelled: Callable[[], bool] = never) -> Reason:
    """The plainest."""
    turn = Turn(position, move, None, played(position, move))
    return next(_merits(turn), Reason(ReasonKind.BEST_CHANCE))


def set_up_for_rivals(position: Position, move: Move) -> list[Reason]:
    """What each rival could score after a legal move, and could not before."""
    assert position.mover is not None
    after = played(position, move)
    return [
        Reason.of(ReasonKind.SET_UP, found, flat(found.values()), rival)
        for rival in position.turn_order_after(position.mover)[:-1]
        if (found := new_threats(position, after, rival))
    ]


def _merits(turn: Turn) -> Iterator[Reason]:
    before, move, after, mover = turn.before, turn.move, turn.after, turn.mover
    if prizes := prize_of(before, move, mover):
        yield Reason.of(ReasonKind.SCORES, [move.cell], prizes)
    rivals = before.turn_order_after(mover)[:-1]
    for rival in rivals:
        if dead := killed(before, after, rival):
            yield Reason.of(ReasonKind.BLOCKS, dead, flat(dead.values()), rival)
    for solid in before.open_bonuses:
        spoilt = sorted(after.dead_cells.intersection(solid.neighbours()))
        if spoilt and (owner := before.table[solid].sides[0]) in rivals:
            yield Reason(ReasonKind.SPOILS_BONUS, owner, tuple(spoilt))
    standing, fresh = threats(after, mover), new_threats(before, after, mover)
    if len(standing) > 1 >= len(standing.keys() - fresh):
        yield Reason.of(ReasonKind.TWO_THREATS, standing, flat(standing.values()))
    for rival in forced_skips(turn):
        yield Reason(ReasonKind.SHUTS_OUT, rival)
    for cell, prizes in standing.items():
        if is_safe(after, cell, mover):
            yield Reason.of(
                ReasonKind.SURE_THREAT if cell in fresh else ReasonKind.WAITS, [cell], prizes
            )
    if fresh:
        yield Reason.of(ReasonKind.THREAT, fresh, flat(fresh.values()))
    for rival in rivals:
        if given := prize_of(before, move, rival):
            yield Reason.of(ReasonKind.CONCEDES, [move.cell], given, rival)
    others = (set_up_for_rivals(before, each) for each in before.legal_moves)
    if not set_up_for_rivals(before, move) and any(others):
        yield Reason(ReasonKind.GIVES_NOTHING)
