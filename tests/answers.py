"""Slow searches, each done once in a run of the tests, however many tests and processes ask.

A search is counted in nodes, so the same question always gets the same answer. No answer outlives
the run: each comes from the code under test.
"""

import os
import pickle
from contextlib import contextmanager, suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from unittest.mock import patch

from game.analysis import questions
from game.bot.ending import Ending, is_short
from game.bot.search import never
from game.rules import Position

FOLDER = "HEXAGONY_TEST_ANSWERS"
"""The environment variable that names the folder of this run's answers."""


def answer_once(task, cancelled=never):
    """Return the result of one of the judge's tasks, from the folder if any process has done it."""
    question = task.func.__name__, questions.THOROUGH, _spelt_out(task.args), task.keywords
    file = Path(os.environ[FOLDER], sha256(repr(question).encode()).hexdigest())
    if file.exists():
        return pickle.loads(file.read_bytes())
    with endings_solved_once():
        answer = task(cancelled=never)
    draft = file.with_suffix(f".{os.getpid()}")
    draft.write_bytes(pickle.dumps(answer))
    with suppress(PermissionError):  # on Windows, while another process reads the same answer
        draft.replace(file)
    return answer


def _spelt_out(value):
    """Return the value with each table in it as a list, whose `repr` shows the tiles."""
    if isinstance(value, Position):
        return replace(value, table=[*value.table.items()])
    return [*map(_spelt_out, value)] if isinstance(value, tuple) else value


@contextmanager
def endings_solved_once():
    """Keep the result and the final lead that the solver proves for each move of a short ending."""
    with patch.multiple(Ending, **_KEEPING):
        yield


def _keeping(prove):
    """Wrap a method of the solver so that it proves each move of a short ending only once.

    A longer ending has a budget, and a kept answer would change how far that goes.
    """
    proved = {}

    def prove_once(ending, position, move):
        if not is_short(position):
            return prove(ending, position, move)
        if (position, move) not in proved:
            proved[position, move] = prove(ending, position, move)
        return proved[position, move]

    return prove_once


_KEEPING = {"result": _keeping(Ending.result), "lead": _keeping(Ending.lead)}
