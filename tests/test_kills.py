"""The real program, ended by force."""

import subprocess
import sys
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from game.features.arcade.runs import Run
from game.features.free_play.mode import FreePlay
from game.features.lessons.guided_game import GuidedGame
from game.rules import Colour
from tools.driving.stand_in import StandIn
from tools.measure.kill_test import (
    COURSE,
    kill_runs,
    kill_test,
    moves_missing,
    reopen,
    steps_missing,
)
from tools.trial import Failed, kill

from .games import chance_game
from .test_arcade import run_at

GAME = chance_game(1)
BUSY_MACHINE_GRACE = 20
LEAVES_A_PROCESS = """
import subprocess, sys
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
print("started", flush=True)
child.wait()
"""


def test_the_game_continues_after_each_kill(tmp_path):
    tally = kill_test(tmp_path, 2, Random(1), BUSY_MACHINE_GRACE)
    assert tally["moves played"] >= tally["kills"] == 2


def test_a_run_continues_after_each_kill(tmp_path):
    tally = kill_runs(tmp_path, 5, 2, Random(1), BUSY_MACHINE_GRACE)
    assert tally["steps of runs"] >= tally["kills in runs"] == 2


@pytest.mark.parametrize(
    ("tries", "lives", "complaint"),
    [(0, 3, "gone back"), (2, 2, "life has come back"), (1, 2, "2 steps are missing")],
)
def test_the_kill_test_sees_a_run_that_was_not_kept(tries, lives, complaint):
    before = Run("", "", "", Colour.RED, lives=2, tries=1)
    steps = [((1, False, 1, 0), 2), ((1, False, 2, -1), 1)]
    with pytest.raises(Failed, match=complaint):
        steps_missing(before, steps, replace(before, tries=tries, lives=lives))


@pytest.mark.parametrize("wrongly", ["rated", "unrated"])
@pytest.mark.parametrize("number", range(1, len(COURSE.stages) + 1))
def test_the_kill_test_knows_exactly_which_stages_are_rated(desk, windows, number, wrongly):
    stage = desk.arcade.stage_game(run_at(desk, COURSE, number))
    StandIn(1, Random(1)).play(stage)
    history = (400,) if wrongly == "rated" else ()
    desk.ledger.change(stage.run.player, partial(replace, history=history))
    windows.close()
    is_due = not (stage.taken_over or stage.record.seats[2:])
    is_wrong = wrongly == ("unrated" if is_due else "rated")
    with pytest.raises(Failed, match="are rated") if is_wrong else nullcontext():
        reopen(windows.home, set(), results=1)


@pytest.mark.parametrize("history", [(), (400,)])
@pytest.mark.parametrize("mode", [GuidedGame, FreePlay])
def test_the_kill_test_knows_that_the_guided_game_is_not_rated(desk, windows, mode, history):
    StandIn(1, Random(1)).play(desk.get(mode).new_game())
    desk.ledger.change(desk.ledger.enrol("").id, partial(replace, history=history))
    windows.close()
    is_wrong = bool(history) == (mode is GuidedGame)
    with pytest.raises(Failed, match="are rated") if is_wrong else nullcontext():
        reopen(windows.home, set(), results=1)


def test_the_kill_test_sees_a_process_left_behind():
    with subprocess.Popen([sys.executable, "-c", LEAVES_A_PROCESS], stdout=subprocess.PIPE) as game:
        game.stdout.readline()
        with pytest.raises(Failed, match="outlived"):
            kill(game, grace=0)


@pytest.mark.parametrize(
    ("played", "after", "complaint"),
    [
        ([GAME.up_to(4), GAME.up_to(5)], {"a": GAME.up_to(3)}, "2 moves are missing"),
        ([chance_game(2).up_to(1)], {"a": GAME.up_to(3)}, "did not continue"),
        ([GAME.up_to(4)], {"a": GAME.up_to(2)}, "lost moves"),
        ([GAME.up_to(4)], {"a": GAME.up_to(3), "b": GAME.up_to(4)}, "become two"),
    ],
)
def test_the_kill_test_sees_a_loss(played, after, complaint):
    with pytest.raises(Failed, match=complaint):
        moves_missing({"a": GAME.up_to(3)}, played, after)
