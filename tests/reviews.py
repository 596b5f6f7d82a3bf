"""Reviews and verdicts for tests, most of them from a shallow search to save time."""

from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from unittest.mock import patch

from game.analysis import lines, questions
from game.analysis.analyst import at_once, complete
from game.analysis.appraisal import UNKNOWN, Appraisal
from game.analysis.judge import Judge
from game.analysis.judgement import judgement_of
from game.analysis.questions import THOROUGH, Query, appraise
from game.analysis.review import Review
from game.rules import load_record

from .answers import answer_once
from .games import ROOT


def case(name):
    return load_record(ROOT / "tests" / "cases" / f"{name}.hexagony")


@contextmanager
def shallow():
    """Give the judge far fewer nodes. This affects only this process, and not a worker."""
    nodes = {"GLANCE": 50, "SECOND_LOOK": 50, "CAREFUL": 150, "THOROUGH": 300}
    with patch.multiple(questions, **nodes), patch.object(lines, "_NODES", 20):
        yield


def judge(position, move):
    appraisal = answer_once(partial(appraise, Query(position, move), UNKNOWN))
    return judgement_of(position, move, appraisal)


def _submit(task, *how):
    return at_once(partial(answer_once, task), *how)


@cache
def _studied(record, is_deep):
    judge, review = Judge(_submit), Review(record, record.replay())
    if is_deep:
        complete(review, judge)
    else:
        with shallow():
            complete(review, judge)
    return judge, review


def reviewed(record):
    return _studied(record, False)[1]


def judged(record):
    """Return a game's review at the full depth that a player gets."""
    return _studied(record, True)[1]


def first_fault(record):
    review = reviewed(record)
    return review.reason(min(review.marks))


def remember(rig, record, is_deep=False):
    """Fill the running game's judge with a review's answers. Shallow ones pass as thorough."""
    for key, known in _studied(record, is_deep)[0]._known.items():
        is_quick = isinstance(known, Appraisal) and not is_deep
        rig.context.judge._known[key] = replace(known, nodes=THOROUGH) if is_quick else known
