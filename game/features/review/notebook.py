"""Stores the mistakes that a review finds in the progress of the players who made them."""

from __future__ import annotations

import hashlib
from contextlib import suppress
from dataclasses import replace

from ...analysis.judge import Judge, Unanswerable
from ...analysis.review import Review
from ...analysis.tasks import goals_missed
from ...progress import Ledger
from ...progress.mistakes import MISTAKES, Mistake
from ...rules import write_record
from ..exercise import for_the_learner


def note_mistakes(review: Review, judge: Judge, ledger: Ledger) -> None:
    """Store each newly explained mistake in its player's progress, with its puzzle if any."""
    record = review.record
    for move in sorted(review.marks.keys() & review.explanations.keys()):
        player = ledger.progress.player_in(record, record.seat(review.turns[move].mover))
        if player and all(each.id != _id(review, move) for each in player.part(MISTAKES)):
            with suppress(Unanswerable):
                if mistake := _mistake(review, move, judge):
                    ledger.add(player.id, MISTAKES, (mistake,))


def _mistake(review: Review, move: int, judge: Judge) -> Mistake | None:
    """Return a marked move in its stored form, or None while its puzzle is being looked for."""
    turn, reason = review.turns[move], review.reason(move)
    goals = judge.answer(goals_missed, turn.before, turn.move, review.judgements[move])
    if goals is None:
        return None
    mistake = Mistake(_id(review, move), reason.kind.value if reason else "")
    if not goals:
        return mistake
    puzzle = for_the_learner(review.record.up_to(move))
    return replace(mistake, record=write_record(puzzle), goal=str(goals[0]))


def _id(review: Review, move: int) -> str:
    """Return a key for a move, which is the same in any game with the same moves up to it."""
    moves = " ".join(map(str, review.record.moves[: move + 1]))
    return hashlib.sha256(moves.encode()).hexdigest()[:12]
