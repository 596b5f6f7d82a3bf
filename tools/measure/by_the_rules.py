"""Checks the review's reasons by laying tiles, independently of the code that finds them."""

from dataclasses import replace

from game.analysis.reasons import Reason, ReasonKind
from game.analysis.threats import Prize, played, prizes_on
from game.rules import Bonus, Cell, Colour, Move, Pattern, Position


def scored_by(position: Position, move: Move) -> set[Prize]:
    return prizes_on(played(position, move).table) - prizes_on(position.table)


def within_reach(position: Position, colour: Colour) -> dict[Cell, set[Prize]]:
    """Return what a player could score with one tile, by cell."""
    their_turn, found = replace(position, mover=colour), dict[Cell, set[Prize]]()
    for move in their_turn.legal_moves:
        if prizes := {each for each in scored_by(their_turn, move) if each.colour is colour}:
            found[move.cell] = found.get(move.cell, set()) | prizes
    return found


def is_sure(position: Position, cell: Cell, owner: Colour) -> bool:
    """Say whether the cell is filled, or the owner can fill it, whatever the others lay first."""
    if cell in position.table or position.mover in (owner, None):
        return cell in position.table or any(move.cell == cell for move in position.legal_moves)
    return all(is_sure(played(position, move), cell, owner) for move in position.legal_moves)


def room(position: Position, colour: Colour) -> set[Cell]:
    return {move.cell for move in position.moves_for(colour)}


def fits(fault: Reason, before: Position, move: Move, other: Move, result: float) -> bool:
    """Say whether a fault's sentence is true of a move, whichever cells it may speak of.

    The sentence that compares does so with the `other` move. `result` is the move's chance to win.
    """
    assert before.mover is not None
    mover, rival, after = before.mover, fault.rival or before.mover, played(before, move)
    theirs = replace(after, mover=rival)
    replies = [(theirs, reply) for reply in theirs.legal_moves]

    def count(colour: Colour) -> int:
        return sum(prize.colour is colour for prize in scored_by(before, move))

    def dead(position: Position, colour: Colour) -> bool:
        """Say whether a hexagon that was open before the move can now never be finished."""
        own = (each for each in before.open_hexagons if each.colour is colour)
        return any(hexagon.corner & position.dead_cells for hexagon in own)

    match fault.kind:
        case ReasonKind.MISSED | ReasonKind.PUT_OFF:
            return any(count(mover) < len(each) for each in within_reach(before, mover).values())
        case ReasonKind.GAVE | ReasonKind.CASHED:
            return count(rival) > 0
        case ReasonKind.SET_UP:
            return bool(_set_up(before, move, rival))
        case ReasonKind.LEFT_OPEN:
            return bool(within_reach(after, rival))
        case ReasonKind.FAILED_TO_BLOCK:
            return not dead(after, rival)
        case ReasonKind.SPOILT:
            return dead(after, mover)
        case ReasonKind.ALLOWED_BLOCK:
            alive = {*before.open_hexagons} & {*after.open_hexagons}
            cells = {cell for each in alive if each.colour is mover for cell in each.corner}
            return any(cells & played(*reply).dead_cells for reply in replies)
        case ReasonKind.ALLOWED_TWO_THREATS:
            return any(_forks(*reply) for reply in replies)
        case ReasonKind.ALLOWED_THREAT:
            return any(_is_trap(*reply) for reply in replies)
        case ReasonKind.MISSED_TWO_THREATS:
            return not _forks(before, move)
        case ReasonKind.MISSED_THREAT:
            return not _is_trap(before, move)
        case ReasonKind.SPENT_SOLID:
            return move.face.pattern is Pattern.SOLID
        case ReasonKind.LEFT_ROOM:
            return len(room(after, rival)) > len(room(played(before, other), rival))
        case ReasonKind.THREW_WIN:
            return result < 1
        case ReasonKind.THREW_DRAW:
            return result < 0.5
    raise ValueError(f"{fault.kind} is no fault")


def _set_up(position: Position, move: Move, colour: Colour) -> set[Cell]:
    """Return the cells on which a player can score after a move, thanks to its tile."""

    def needs_it(prize: Prize) -> bool:
        return move.cell in (
            (prize.cell, *prize.cell.neighbours()) if isinstance(prize, Bonus) else prize.corner
        )

    found = within_reach(played(position, move), colour)
    return {cell for cell, prizes in found.items() if any(map(needs_it, prizes))}


def _forks(position: Position, move: Move) -> bool:
    assert position.mover is not None
    places = within_reach(played(position, move), position.mover)
    return len(places) > 1 and bool(_set_up(position, move, position.mover))


def _is_trap(position: Position, move: Move) -> bool:
    assert position.mover is not None
    after, mover = played(position, move), position.mover
    return any(is_sure(after, cell, mover) for cell in _set_up(position, move, mover))
