"""Finds the hexagons that are one tile from being scored, and whether they can be blocked."""

from __future__ import annotations

from ..rules import Bonus, Cell, Colour, Hexagon, Move, Pattern, Position, Table, Turn, fitting

Prize = Hexagon | Bonus
"""Anything that a tile can score."""
PrizesByCell = dict[Cell, list[Prize]]
"""Some cells, each with what a tile on it would score."""


def played(position: Position, move: Move) -> Position:
    """Return the position after a legal move, supposing that the likelier tile is drawn.

    The order of the bag is a secret.
    """
    likelier = Pattern.A if position.bag.a >= position.bag.b else Pattern.B
    return position.play(move, likelier if position.draws_after(move) else None)


def turn_of(position: Position, move: Move) -> Turn:
    """Return the turn that a legal move would make, with the likelier draw."""
    return Turn(position, move, None, played(position, move))


def prize_of(position: Position, move: Move, colour: Colour) -> list[Prize]:
    """Return the hexagons and bonuses that a move scores for a colour, whoever makes the move."""
    table = position.table
    made: list[Prize] = [*table.hexagons_awaiting(move.cell), *table.bonuses_made_by(move)]
    return [prize for prize in made if prize.colour is colour]


def prizes_on(table: Table) -> set[Prize]:
    return {*table.hexagons, *table.bonuses}


def prizes_in_reach(position: Position) -> set[Prize]:
    """Return the hexagons and bonuses that one more tile would score, whoever holds or draws it."""
    cells = position.table.border.keys() - position.dead_cells
    return {prize for cell in cells for prize in _awaited(position.table, cell)}


def threats(position: Position, colour: Colour) -> PrizesByCell:
    """Return the cells on which a player could score with a tile in hand, with the prizes."""
    found = {move.cell: prize_of(position, move, colour) for move in position.moves_for(colour)}
    return {cell: prizes for cell, prizes in found.items() if prizes}


def room_of(position: Position, colour: Colour) -> set[Cell]:
    """Return the cells on which a player could place a tile, if it were their turn."""
    return {move.cell for move in position.moves_for(colour)}


def new_threats(before: Position, after: Position, colour: Colour) -> PrizesByCell:
    """Return the threats that a player has in `after`, and that the table of `before` lacked."""
    old = before.table
    return {
        cell: fresh
        for cell, prizes in threats(after, colour).items()
        if (fresh := [p for p in prizes if p not in _awaited(old, cell)])
    }


def dead_hexagons(before: Position, after: Position, colour: Colour) -> PrizesByCell:
    """Return a player's hexagons that were open `before` and can never be finished `after`.

    They are listed under the cell that no tile fits.
    """
    found: PrizesByCell = {
        cell: [each for each in before.table.hexagons_awaiting(cell) if each.colour is colour]
        for cell in sorted(after.dead_cells - before.dead_cells)
    }
    return {cell: hexagons for cell, hexagons in found.items() if hexagons}


def is_safe(position: Position, cell: Cell, owner: Colour) -> bool:
    """Return whether a player can still fill a cell next turn, whatever the others lay first.

    If one of them fills it, that scores for the owner just the same.
    """
    if cell in position.table:
        return True
    if position.mover in (owner, None):
        return any(move.cell == cell for move in position.legal_moves)
    if not set(fitting(position.table.demand(cell))) & set(position.hand(owner).faces()):
        return False
    near = {cell, *(far for each in cell.neighbours() for far in each.neighbours())}
    moves = [move for move in position.legal_moves if move.cell in near]
    # Of the moves far away, one stands for all.
    moves += [move for move in position.legal_moves if move.cell not in near][:1]
    return all(_is_safe_after(position, move, cell, owner) for move in moves)


def _is_safe_after(position: Position, move: Move, cell: Cell, owner: Colour) -> bool:
    assert position.mover is not None
    after, order = played(position, move), position.turn_order_after(position.mover)
    if after.mover and order.index(after.mover) > order.index(owner):
        return cell in after.table  # the owner was skipped
    return is_safe(after, cell, owner)


def _awaited(table: Table, cell: Cell) -> list[Prize]:
    rings = [
        Bonus(near, table[near].sides[0])
        for near in cell.neighbours()
        if near in table and all(each in table or each == cell for each in near.neighbours())
    ]
    if all(near in table for near in cell.neighbours()):  # a hole, which a solid may fill
        rings += [Bonus(cell, colour) for colour in Colour]
    return [*table.hexagons_awaiting(cell), *rings]
