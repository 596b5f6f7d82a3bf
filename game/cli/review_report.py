"""Formats a game's review as text or as JSON, for the `review` command."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..analysis.judgement import Grade
from ..analysis.review import Review
from ..bot.ending import DRAWN, LOST, WON
from ..rules import Colour

_RESULTS = {WON: "won", DRAWN: "drawn", LOST: "lost"}


def as_json(review: Review) -> dict[str, Any]:
    turning_point = review.turning_point
    return {
        "turning_point": None if turning_point is None else turning_point + 1,
        "costliest": {
            str(seat.colour): [move + 1 for move in review.costliest(seat.colour)]
            for seat in review.record.seats
        },
        "moves": [_move(review, move) for move in range(len(review.turns))],
    }


def as_text(review: Review) -> str:
    lines = [*_summaries(review)]
    if (move := review.turning_point) is not None:
        lines.append(f"The game turned at move {move + 1}.")
    for colour in review.losers:
        if moves := review.costliest(colour):
            numbers = ", ".join(str(move + 1) for move in moves)
            lines.append(f"The moves that cost {colour.label} most: {numbers}.")
    for seat in review.record.seats:
        if review.played_well(seat.colour):
            lines.append(f"{seat.colour.label} played well: no move lost half a hexagon.")
    if review.record.seats[2:]:
        lines.append("Each verdict assumes that each of the other two plays for their own win.")
    for move in range(len(review.turns)):
        if move in review.explanations or review.reason(move):
            lines += ["", *_note(review, move)]
    return "\n".join(lines)


def _label(colour: Colour) -> str:
    return colour.label


def _move(review: Review, move: int) -> dict[str, Any]:
    turn, judgement, reason = review.turns[move], review.judgements[move], review.reason(move)
    explanation = review.explanations.get(move)
    return {
        "move": str(turn.move),
        "colour": str(turn.mover),
        "before": judgement.before,
        "after": judgement.after,
        "cost": judgement.cost,
        "exact": judgement.is_exact,
        "best": str(judgement.best),
        "mark": judgement.mark and judgement.mark.value,
        "fine": judgement.is_fine,
        "reason": reason and reason.sentence(_label),
        "line": [*map(str, explanation.line if explanation else ())],
        "best_line": [*map(str, explanation.best_line if explanation else ())],
    }


def _summaries(review: Review) -> Iterator[str]:
    for seat in review.record.seats:
        who = f"bot {seat.level}" if seat.is_bot else seat.name or "human"
        marks, fine, loss = review.summary(seat.colour)
        yield (
            f"{seat.colour.label} ({who}): blunders {marks[Grade.BLUNDER]}, "
            f"mistakes {marks[Grade.MISTAKE]}, inaccuracies {marks[Grade.INACCURACY]}, "
            f"fine moves {fine}, hexagons lost per move {loss:.2f}"
        )


def _note(review: Review, move: int) -> Iterator[str]:
    turn, judgement, reason = review.turns[move], review.judgements[move], review.reason(move)
    verdict = judgement.mark.value if judgement.mark else "fine" if judgement.is_fine else "no mark"
    chances = " to ".join(
        _RESULTS[chance] if judgement.is_exact else f"{chance:.0%}"
        for chance in (judgement.before, judgement.after)
    )
    yield f"Move {move + 1}, {turn.mover.label}, {turn.move}: {verdict}, {chances}"
    if reason:
        yield f"  {reason.sentence(_label)}"
    if explanation := review.explanations.get(move):
        if explanation.line:
            yield f"  Then: {' '.join(map(str, explanation.line))}"
        yield f"  Better: {judgement.best}. {explanation.merit.sentence(_label)}"
        if explanation.best_line:
            yield f"  Then: {' '.join(map(str, explanation.best_line))}"
        if count := explanation.shortfall:
            yield f"  The first line ends {count} hexagon{'s' * (count > 1)} worse."
