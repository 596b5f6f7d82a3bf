"""Fills in a game's review with the judge's verdicts and explanations."""

from __future__ import annotations

from collections.abc import Callable

from ..bot.search import never
from ..rules import Record
from ..system.worker import Job
from .explanation import explain
from .judge import Judge, Unanswerable
from .merits import merit_of
from .review import Review


def review_of(record: Record) -> Review:
    """Return a game's complete review, worked out in this process."""
    judge, review = Judge(at_once), Review(record, record.replay())
    complete(review, judge)
    return review


def complete(review: Review, judge: Judge) -> None:
    """Fill in the whole of a review, with a judge that does its work through `at_once`."""
    fill_in(review, judge)
    while judge.collect():
        fill_in(review, judge)


def at_once(task: Callable[..., object], urgent: bool, seconds: float) -> Job[object]:
    """Run a judge's task in this process, and return its finished job.

    It stands in for `Worker.submit`, for a caller with nothing else to do.
    """
    job = Job(task, urgent)
    job.reply = (task(cancelled=never),)
    return job


def judge_moves(review: Review, judge: Judge) -> None:
    """Copy the judge's verdict on each move into a review, and ask for those that it lacks."""
    review.judgements, review.failed = {}, set()
    for move, turn in enumerate(review.turns[review.taken_over :], review.taken_over):
        try:
            if judgement := judge.judgement(turn.before, turn.move):
                review.judgements[move] = judgement
        except Unanswerable:
            review.failed.add(move)


def fill_in(review: Review, judge: Judge, on_show: int | None = None) -> None:
    """Copy the judge's verdicts and explanations into a review, and ask for those it lacks.

    The reasons are asked for once all the moves are judged, except that of the move `on_show`.
    """
    judge_moves(review, judge)
    review.explanations, review.merits = {}, {}
    lessons = review.to_learn_from
    for move in sorted(review.judgements, key=lambda move: move not in lessons):
        if review.is_judged or move == on_show:
            try:
                _ask_why(review, judge, move, move in lessons, urgent=move == on_show)
            except Unanswerable:
                review.failed.add(move)


def _ask_why(review: Review, judge: Judge, move: int, is_lesson: bool, urgent: bool) -> None:
    position, played = review.turns[move].before, review.turns[move].move
    judgement = review.judgements[move]
    if is_lesson and (found := judge.answer(explain, position, played, judgement, urgent=urgent)):
        review.explanations[move] = found
    is_told = not is_lesson and (judgement.is_fine or judgement.best != played)
    if is_told and (merit := judge.answer(merit_of, position, judgement.best, urgent=urgent)):
        review.merits[move] = merit
