"""Two simple players that the levels are measured against."""

from random import Random

from ..rules import Cell, Move, Position


def random_move(position: Position, rng: Random) -> Move:
    return rng.choice(position.legal_moves)


def greedy_move(position: Position, rng: Random) -> Move:
    """Return the move that most improves the mover's lead in hexagons, breaking ties by chance."""
    held = {score.colour: score.total for score in position.scores}

    def lead_after(cell: Cell) -> int:
        made = [hexagon.colour for hexagon in position.table.hexagons_awaiting(cell)]
        counts = {colour: count + made.count(colour) for colour, count in held.items()}
        assert position.mover is not None
        return counts.pop(position.mover) - max(counts.values())

    leads = {cell: lead_after(cell) for cell in {move.cell for move in position.legal_moves}}
    best = max(leads.values())
    return rng.choice([move for move in position.legal_moves if leads[move.cell] == best])
