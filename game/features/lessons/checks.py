"""The checks of a move that a lesson's `Goal:` line can name.

Each returns why a turn fails it, or None if the turn passes. The learner is always Red.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ...analysis.threats import new_threats, room_of
from ...rules import Cell, Move, Pattern, Table, Turn, verdict
from ...text import Message
from ..exercise import LEARNER, RIVAL, scores_for


class Miss(NamedTuple):
    """The reason why a move fails a check, and the rival's reply that shows it, if any."""

    sentence: Message
    reply: Move | None = None


Check = Callable[[Turn], Miss | None]


def _hexagon(turn: Turn) -> Miss | None:
    """Check that the turn completes a red hexagon."""
    if scores_for(LEARNER, turn):
        return None
    if gift := _scores_for_rival(turn):
        return gift
    return Miss(
        Message("That completes no red hexagon: look for two red diamonds that lack a third.")
    )


def _safe(turn: Turn) -> Miss | None:
    """Check that the turn gives Blue no hexagon, either at once or with Blue's next tile."""
    if gift := _scores_for_rival(turn):
        return gift
    reply = _scoring_reply(turn)
    if reply is None:
        return None
    if _awaits_rival(turn.before.table, reply.cell):
        return Miss(
            Message("You left Blue’s gap open to a tile, so Blue fills it and scores."), reply
        )
    return Miss(Message("Your tile put two blue diamonds together, so Blue adds the third."), reply)


def _block(turn: Turn) -> Miss | None:
    """Check that the turn leaves no tile able to finish one of Blue's open hexagons."""
    awaited = (hexagon for hexagon in turn.before.open_hexagons if hexagon.colour is RIVAL)
    if any(hexagon.corner & turn.after.dead_cells for hexagon in awaited):
        return None
    return _safe(turn) or Miss(Message("That blocks none of Blue’s hexagons for good."))


def _skip(turn: Turn) -> Miss | None:
    """Check that the turn leaves Blue with no move."""
    if turn.after.mover is not RIVAL:
        return None
    replies = turn.after.legal_moves
    table = turn.before.table
    if older := [reply for reply in replies if RIVAL in table.demand(reply.cell)]:
        return Miss(Message("You left a blue side open, so Blue can still place a tile."), older[0])
    return Miss(Message("Your own tile brought an open blue side, so Blue joins that."), replies[0])


def _solid(turn: Turn) -> Miss | None:
    """Check that the turn lays the solid."""
    if turn.move.face.pattern is Pattern.SOLID:
        return None
    return Miss(Message("That was an ordinary tile: use your solid, the one that is red all over."))


def _build(turn: Turn) -> Miss | None:
    """Check that the turn sets up a red hexagon with an ordinary tile."""
    if turn.move.face.pattern is Pattern.SOLID:
        return Miss(Message("That spends your solid and scores nothing: use an ordinary tile."))
    if new_threats(turn.before, turn.after, LEARNER):
        return None
    return Miss(Message("That sets up no red hexagon: put two wide red corners together."))


def _cramp(turn: Turn) -> Miss | None:
    """Check that the turn leaves Blue as few cells as any move that passes `_build` would."""
    before = turn.before
    others = (Turn(before, move, None, before.play(move)) for move in before.legal_moves)
    room = len(room_of(turn.after, RIVAL))
    fewest = min((len(room_of(t.after, RIVAL)) for t in others if not _build(t)), default=room)
    if room <= fewest:
        return None
    words = Message(
        "Cells left for Blue: {room}. Another way leaves only {fewest}.", room=room, fewest=fewest
    )
    return Miss(words)


def _bonus(turn: Turn) -> Miss | None:
    """Check that the turn closes the ring round the red solid."""
    if any(bonus.colour is LEARNER for bonus in turn.bonuses):
        return None
    return Miss(Message("That earns no bonus: all six cells round your solid must be filled."))


def _win(turn: Turn) -> Miss | None:
    """Check that the turn ends the game with Red as its only winner."""
    end = turn.after
    if end.winners == (LEARNER,):
        return None
    if not end.is_over:
        return Miss(Message("That does not end the game, since a tile can still be placed."))
    result = verdict(end.scores, end.winner_by, {colour: colour.label for colour in end.colours})
    return Miss(Message("That tile does not win you the game. {result}.", result=result))


CHECKS: dict[str, Check] = {
    "hexagon": _hexagon,
    "safe": _safe,
    "block": _block,
    "skip": _skip,
    "solid": _solid,
    "build": _build,
    "cramp": _cramp,
    "bonus": _bonus,
    "win": _win,
}


def _scores_for_rival(turn: Turn) -> Miss | None:
    """Return a miss if the learner's own tile completes a blue hexagon."""
    if scores_for(RIVAL, turn):
        return Miss(
            Message("You completed a blue hexagon, and it scores for Blue whoever lays the tile.")
        )
    return None


def _scoring_reply(turn: Turn) -> Move | None:
    """Return a reply with which Blue scores at once, with an ordinary tile if one will do."""
    replies = turn.after.legal_moves if turn.after.mover is RIVAL else ()
    scoring = (reply for reply in replies if _awaits_rival(turn.after.table, reply.cell))
    return min(scoring, key=lambda reply: reply.face.pattern is Pattern.SOLID, default=None)


def _awaits_rival(table: Table, cell: Cell) -> bool:
    """Return whether a tile on this cell would complete a blue hexagon."""
    return any(hexagon.colour is RIVAL for hexagon in table.hexagons_awaiting(cell))
