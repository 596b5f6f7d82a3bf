"""Reviews that take a moment. How well moves are judged is for `tools.reviews` to measure."""

from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

from game.analysis import lines, review
from game.analysis.review import Review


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
