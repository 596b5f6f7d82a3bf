"""What the guided game teaches in each position, and how Pebble plays along."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...analysis.marks import Mark, Tip
from ...analysis.moments import blocked, margin
from ...analysis.preview import gaps_in
from ...rules import Colour, Move, Pattern, Position, Turn
from ...text import Message
from ..exercise import LEARNER, RIVAL, scores_for

JOIN = Tip(Message("Touching sides must match. Always join red to red."), Mark.OPEN_CELL)
SET_UP = Tip(Message("Make two wide red corners meet."))
SET_UP_AGAIN = Tip(Message("Set up another: make two wide red corners meet."), Mark.PLUS)
MISSING = Tip(Message("A plus marks a hexagon’s missing diamond."), Mark.PLUS)
CLOSE = Tip(Message("Fill the red plus: close the hexagon!"), Mark.PLUS)
SCORED = Tip(Message("Three red diamonds make a hexagon: a point for you!"), Mark.HEXAGON)
SCORED_BY_SOLID = Tip(Message("A hexagon with a solid in it is a point too!"), Mark.HEXAGON)
CONCEDED = Tip(
    Message("Three tiles close a blue hexagon: a point for Pebble."), Mark.HEXAGON, RIVAL
)
BLOCK = Tip(
    Message("Pebble could score on a blue plus. Block it with a tile beside it."), Mark.PLUS, RIVAL
)
BLOCKED = Tip(Message("Blocked! No tile can match all the sides round that cell now."), Mark.CROSS)
SPOILT = Tip(Message("That blocked a hexagon of your own."), Mark.CROSS)
GIFT = Tip(Message("Your tile made two wide blue corners meet."), Mark.PLUS, RIVAL)
SOLID = Tip(Message("Lay your solid: the tile that is red all over."), Mark.SOLID)
END = Tip(Message("The most hexagons wins."), Mark.CROWN)
_TILES_TO_RECOVER = 3


class Advice(NamedTuple):
    """A tip for the learner, and a move that follows it."""

    tip: Tip
    move: Move


def advice(turns: Sequence[Turn]) -> Advice:
    """Return what the learner should do after these turns, and a move that does it.

    The first tile only joins. After that it is to close, block or set up, whichever comes first
    and can be done. Once they have scored, the first block goes before another hexagon.
    """
    own = [turn for turn in turns if turn.mover is LEARNER]
    has_scored = any(scores_for(LEARNER, turn) for turn in own)
    options = sorted(_options(turns[-1].after), key=_worth, reverse=True)
    ordinary = [turn for turn in options if not _is_solid(turn)] or options
    closing = (CLOSE, [turn for turn in options if scores_for(LEARNER, turn)])
    blocking = (BLOCK, [turn for turn in options if _blocks(turn)])
    setting_up = (SET_UP_AGAIN if has_scored else SET_UP, [t for t in ordinary if _sets_up(t)])
    steps = [closing, blocking, setting_up, (JOIN, ordinary)]
    if not own:
        steps.insert(0, (JOIN, [turn for turn in ordinary if _is_quiet(turn)]))
    elif has_scored and not any(map(_blocks, own)):
        steps.insert(0, blocking)
    tip, (turn, *_) = next(step for step in steps if step[1])
    return Advice(SOLID if _is_solid(turn) else tip, turn.move)


def comment(turns: Sequence[Turn]) -> Tip | None:
    """Return a tip on what the latest turn has done, if that teaches something."""
    turn, table = turns[-1], turns[-1].after.table
    if made := [hexagon for hexagon in turn.hexagons if hexagon.colour is LEARNER]:
        has_solid = any(table[cell].pattern is Pattern.SOLID for cell in made[0].corner)
        return SCORED_BY_SOLID if has_solid else SCORED
    if scores_for(RIVAL, turn):
        return CONCEDED
    own = [each for each in turns if each.mover is LEARNER]
    if turn.mover is LEARNER and (side_effect := _side_effect(turn)):
        return side_effect
    is_new = not any(_gaps(each.before, LEARNER) for each in own)
    return MISSING if is_new and _gaps(turn.after, LEARNER) else None


def _side_effect(turn: Turn) -> Tip | None:
    """Return a tip if the learner's tile has blocked a hexagon or set one up for Blue."""
    if blocked(turn):
        return BLOCKED
    beside = turn.after.dead_cells.intersection(turn.move.cell.neighbours())
    if any(gap.cell in beside and gap.hexagon.colour is LEARNER for gap in gaps_in(turn.before)):
        return SPOILT
    return GIFT if _sets_up(turn, RIVAL) else None


def rivals_move(position: Position) -> Move:
    """Return Pebble's move in the guided game, which is always the same for a position.

    Pebble keeps out of the way until the learner leads. Then it sets up hexagons to be blocked, and
    closes those that are not, unless that would draw level near the end. It blocks only when it has
    no other move.
    """
    # A learner who lays tiles by chance wins 55% of 500 games, and one who follows the guide half
    # the time wins 94%.
    behind = -margin(position, RIVAL)
    may_score = behind > 1 or (behind > 0 and position.hand(LEARNER).size >= _TILES_TO_RECOVER)

    def preference(turn: Turn) -> tuple[bool, ...]:
        is_kind = _gaps(turn.after, LEARNER) >= _gaps(position, LEARNER)
        is_kind &= not turn.skipped and not scores_for(LEARNER, turn)
        teaches = _gaps(turn.after, RIVAL) == 1 if behind > 0 else _is_quiet(turn)
        return is_kind, scores_for(RIVAL, turn) == may_score, not _is_solid(turn), teaches

    options = sorted(_options(position), key=preference, reverse=True)
    best = [turn for turn in options if preference(turn) == preference(options[0])]
    answerable = (turn for turn in best if behind > 0 and _can_be_blocked(turn.after))
    return next(answerable, best[0]).move


def _options(position: Position) -> list[Turn]:
    """Return every legal turn, those nearest the first tile first, to keep the table compact."""
    moves = sorted(position.legal_moves, key=_steps_from_the_middle)
    return [Turn(position, move, None, position.play(move)) for move in moves]


def _steps_from_the_middle(move: Move) -> int:
    q, r = move.cell
    return max(abs(q), abs(r), abs(q + r))


def _worth(turn: Turn) -> tuple[bool, float]:
    """Return a sort key for how good a turn is for the learner. The solid ranks lowest."""
    gaps = _gaps(turn.after, LEARNER) - _gaps(turn.after, RIVAL)
    return not _is_solid(turn), margin(turn.after, LEARNER) + gaps / 2


def _gaps(position: Position, colour: Colour) -> int:
    """Return how many hexagons of a colour one tile could complete."""
    return sum(gap.hexagon.colour is colour for gap in gaps_in(position))


def _sets_up(turn: Turn, colour: Colour = LEARNER) -> bool:
    """Return whether the tile makes a hexagon of a colour that lacks one diamond, with no solid."""
    table, gaps = turn.after.table, gaps_in(turn.after)
    begun = (
        g.hexagon for g in gaps if g.hexagon.colour is colour and turn.move.cell in g.hexagon.corner
    )
    return any(
        all(table[cell].pattern is not Pattern.SOLID for cell in each.corner if cell in table)
        for each in begun
    )


def _blocks(turn: Turn) -> bool:
    """Return whether the tile blocks a hexagon that is marked with a plus."""
    return any(gap.hexagon in blocked(turn) for gap in gaps_in(turn.before))


def _can_be_blocked(position: Position) -> bool:
    """Return whether the learner is to move, and can block a blue plus with an ordinary tile."""
    is_open = position.mover is LEARNER and _gaps(position, RIVAL) > 0
    return is_open and any(_blocks(turn) and not _is_solid(turn) for turn in _options(position))


def _is_quiet(turn: Turn) -> bool:
    """Return whether the turn neither completes a hexagon nor sets one up."""
    return not turn.hexagons and {*gaps_in(turn.after)} <= {*gaps_in(turn.before)}


def _is_solid(turn: Turn) -> bool:
    return turn.move.face.pattern is Pattern.SOLID
