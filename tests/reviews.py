"""Reviews that take a moment. How well moves are judged is for `tools.reviews` to measure."""

from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from functools import cache
from unittest.mock import patch

from game.analysis import lines, review
from game.analysis.advice import Fault
from game.analysis.review import Review
from game.features.review import codec


@contextmanager
def shallow(nodes=100):
    with (
        patch.object(review, "NODES", (nodes, 2 * nodes, 4 * nodes)),
        patch.object(review, "POOL", 20 * nodes),
        patch.object(lines, "_NODES", 20),
    ):
        yield


@cache
def reviewed(record):
    with shallow():
        return Review.of(record)


def first_fault(record):
    review = reviewed(record)
    return Fault(review.judgements[move := min(review.marks)], review.explanations[move])


@cache
def _as_if_deep(record):
    done = copy(reviewed(record))
    done.judgements = {m: replace(j, nodes=review.NODES[-1]) for m, j in done.judgements.items()}
    return codec.to_bytes(done)


def remember(store, record):
    """Keep a quick review, which the game takes for one of its own."""
    if not store.reviews.read(key := codec.key_of(record)):
        store.reviews.write(key, _as_if_deep(record))
        assert store.flush()
