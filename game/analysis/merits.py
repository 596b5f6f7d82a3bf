"""Finds what is good about a move, such as scoring or blocking, and checks it by the rules."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from ..bot.search import never
from ..rules import Move, Position, Turn
from .moments import forced_skips
from .reasons import Reason, ReasonKind
from .threats import dead_hexagons, is_safe, new_threats, played, prize_of, threats, turn_of


def merit_of(
    position: Position,
    move: Move,
    unlike: Move | None = None,
    cancelled: Callable[[], bool] = never,
) -> Reason:
    """Return a move's plainest merit. One that the move `unlike` has as well is left out."""
    shared = [*_merits(turn_of(position, unlike))] if unlike else []
    for merit in _merits(turn_of(position, move)):
        if not any(_covers(other, merit) for other in shared):
            return merit
    return Reason(ReasonKind.BETTER_PLACED if unlike else ReasonKind.BEST_CHANCE)


def case_for(position: Position, move: Move, cancelled: Callable[[], bool] = never) -> list[Reason]:
    """Return the reasons to show with a hint: the move's plainest merit, and any excuses.

    An excuse says why the move is right though it passes up a hexagon, or gives one to a rival.
    """
    turn = turn_of(position, move)
    first, *others = [*_merits(turn)] or [Reason(ReasonKind.BEST_CHANCE)]
    case = [first]
    if first.kind is not ReasonKind.SCORES and threats(position, turn.mover):
        waits = (each for each in (first, *others) if each.kind is ReasonKind.WAITS)
        case.append(next(waits, Reason(ReasonKind.OUTWEIGHS)))
    case += [each for each in others if each.kind is ReasonKind.CONCEDES][:1]
    return [*dict.fromkeys(case)]


def plainest(
    position: Position, moves: Sequence[Move], cancelled: Callable[[], bool] = never
) -> Move:
    """Return the move whose point a beginner would see most easily. Of equals, it is the first."""

    def rank(move: Move) -> tuple[bool, ...]:
        kinds = [merit.kind for merit in _merits(turn_of(position, move))]
        return (
            ReasonKind.SCORES not in kinds,
            ReasonKind.CONCEDES in kinds,
            ReasonKind.BLOCKS not in kinds,
            bool(set_up_for_rivals(position, move)),
            ReasonKind.THREAT not in kinds,
        )

    return min(moves, key=rank)


def set_up_for_rivals(position: Position, move: Move) -> list[Reason]:
    """Return a reason for each rival to whom a legal move gives a new chance to score."""
    assert position.mover is not None
    after = played(position, move)
    return [
        Reason.of(ReasonKind.SET_UP, found, rival)
        for rival in position.turn_order_after(position.mover)[:-1]
        if (found := new_threats(position, after, rival))
    ]


def _covers(other: Reason, merit: Reason) -> bool:
    """Say whether a move whose merit is `other` could be praised with `merit` as well."""
    scores_less = merit.kind is ReasonKind.SCORES and len(other.prizes) < len(merit.prizes)
    return (other.kind, other.rival) == (merit.kind, merit.rival) and not scores_less


def _merits(turn: Turn) -> Iterator[Reason]:
    before, move, after, mover = turn.before, turn.move, turn.after, turn.mover
    if prizes := prize_of(before, move, mover):
        yield Reason.of(ReasonKind.SCORES, {move.cell: prizes})
    rivals = before.turn_order_after(mover)[:-1]
    # A cell further off dies only because the tiles run out, which is no credit to the move.
    blocked = after.dead_cells.intersection(move.cell.neighbours())
    for rival in rivals:
        if dead := {
            c: each for c, each in dead_hexagons(before, after, rival).items() if c in blocked
        }:
            yield Reason.of(ReasonKind.BLOCKS, dead, rival)
    for solid in before.open_bonuses:
        spoilt = sorted(blocked.intersection(solid.neighbours()))
        if spoilt and (owner := before.table[solid].sides[0]) in rivals:
            yield Reason(ReasonKind.SPOILS_BONUS, owner, tuple(spoilt))
    standing, fresh = threats(after, mover), new_threats(before, after, mover)
    if len(standing) > 1 >= len(standing.keys() - fresh):
        yield Reason.of(ReasonKind.TWO_THREATS, standing)
    for rival in forced_skips(turn):
        yield Reason(ReasonKind.SHUTS_OUT, rival)
    for cell, prizes in standing.items():
        if is_safe(after, cell, mover):
            yield Reason.of(
                ReasonKind.SURE_THREAT if cell in fresh else ReasonKind.WAITS, {cell: prizes}
            )
    if fresh:
        yield Reason.of(ReasonKind.THREAT, fresh)
    for rival in rivals:
        if given := prize_of(before, move, rival):
            yield Reason.of(ReasonKind.CONCEDES, {move.cell: given}, rival)
    others = (set_up_for_rivals(before, each) for each in before.legal_moves)
    if not set_up_for_rivals(before, move) and any(others):
        yield Reason(ReasonKind.GIVES_NOTHING)
