"""Reviews that take a moment. `tools.measure.reviews` measures how well moves are judged."""

from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

from game.analysis import agenda, lines
from game.analysis.advice import Fault
from game.analysis.review import Review
from game.features.review import codec
from game.features.review.cache import Cache


@contextmanager
def shallow(nodes=100):
    with (
        patch.object(agenda, "NODES", (nodes, 2 * nodes, 4 * nodes)),
        patch.object(agenda, "POOL", 20 * nodes),
        patch.object(agenda, "PROOFS", nodes),
        patch.object(lines, "_NODES", 20),
    ):
        yield


@cache
def reviewed(record):
    with shallow():
        return agenda.review_of(record)


def first_fault(record):
    review = reviewed(record)
    return Fault(review.judgements[move := min(review.marks)], review.explanations[move])


def remember(store, record):
    """Keep a quick review, which the game takes for one of its own."""
    if not Cache(store).read(key := codec.key_of(record)):
        Cache(store).write(key, codec.to_bytes(reviewed(record)))
        assert store.flush()


@cache
def judged(record):
    """At full depth, as far as the marks."""
    work = agenda.Agenda(Review(record, record.replay()))
    while not work.review.is_judged:
        for move, task in work.steps():
            work.take(move, task())
    return work.review
