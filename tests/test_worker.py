"""The process in which bots think."""

import io
import os
import pickle
import subprocess
import sys
import time
from contextlib import closing
from functools import partial

import psutil
import pytest

from game.analysis.questions import Query, appraise
from game.bot.memo import Memo
from game.bot.player import choose_move
from game.system.worker import JobFailed, Worker

from .games import ROOT, chance_game
from .jobs import caches_after, die_once, divide, hang_once, open_gate, own_pid, wait_for


@pytest.fixture(scope="module")
def worker():
    with closing(Worker(lambda: None)) as worker:
        yield worker


def answer(worker, task):
    job = worker.submit(task)
    assert worker.wait(60)
    return job.result()


def test_a_job_runs_in_another_process(worker):
    assert answer(worker, own_pid) == worker.pid != os.getpid()


def test_a_worker_costs_one_process_and_no_more():
    program = (
        "import psutil; from game.system.worker import Worker; Worker(print).start(); "
        "print(len(psutil.Process().children()))"
    )
    assert int(subprocess.check_output([sys.executable, "-c", program], cwd=ROOT)) == 1


def test_what_a_worker_keeps_between_jobs_is_bounded():
    tasks = []
    for seats in (2, 3):
        for turn in chance_game(1, seats).replay()[1::4]:
            tasks.append(partial(choose_move, turn.before, 7, seed=1))
            tasks.append(partial(appraise, Query(turn.before, nodes=50)))
    with closing(Worker(lambda: None, patience=None)) as worker:
        caches = answer(worker, partial(caches_after, tasks))
    unbounded = {name: size for name, most, size in caches if most is None and size > 64}
    assert all("fitting" in name for name in unbounded), unbounded  # a cell has 4,096 demands
    assert all(size <= most for _, most, size in caches if most)
    assert 50_000 < sum(most or 0 for _, most, _ in caches) < 170_000  # of about 80 bytes each


def test_a_full_memo_makes_room_and_still_answers():
    squares = Memo(lambda number: number**2, most=3)
    for number in range(10):
        assert squares[number] == number**2
        assert 0 < len(squares) <= 3


def test_a_cancelled_job_stops_and_is_never_done(worker, tmp_path):
    job = worker.submit(partial(wait_for, tmp_path / "never"))
    assert not worker.wait(0.05)
    job.cancel()
    assert answer(worker, own_pid)
    assert not job.done


def test_an_urgent_job_goes_first_and_the_other_starts_again(worker, tmp_path):
    slow = worker.submit(partial(wait_for, tmp_path / "gate"), urgent=False)
    assert not worker.wait(0.05)
    worker.submit(partial(open_gate, tmp_path / "gate"))
    assert worker.wait(60)
    assert slow.result() == "finished"


def test_a_long_job_is_given_the_time_that_it_asks_for(tmp_path):
    with closing(Worker(lambda: None, patience=0.05)) as worker:
        job = worker.submit(partial(wait_for, tmp_path / "gate"), seconds=60)
        while not (first := worker.pid):
            time.sleep(0.01)
        assert not worker.wait(0.5)
        (tmp_path / "gate").touch()
        assert worker.wait(60)
        assert (job.result(), worker.pid) == ("finished", first)


def test_a_job_outlives_the_death_of_its_process(worker, tmp_path):
    assert answer(worker, partial(die_once, tmp_path / "mark")) == "survived"


@pytest.mark.parametrize("is_cancelled", [False, True])
def test_a_process_that_hangs_is_replaced(tmp_path, is_cancelled, monkeypatch):
    monkeypatch.setattr("game.system.worker._DEATHS_BEFORE_THREAD", 99)  # however slowly it starts
    mark = tmp_path / "mark"
    with closing(Worker(lambda: None, patience=0.4)) as worker:
        job = worker.submit(partial(hang_once, mark))
        while not mark.exists():
            time.sleep(0.01)
        if is_cancelled:
            job.cancel()
            job = worker.submit(own_pid)
        assert worker.wait(60)
        assert job.result() == worker.pid != int(mark.read_text())
    assert not psutil.pid_exists(int(mark.read_text()))


def test_a_job_outlives_processes_that_die_as_they_start():
    with closing(Worker(lambda: None, patience=0.001)) as worker:
        assert answer(worker, own_pid) == os.getpid()


def test_an_error_comes_back_with_its_traceback(worker):
    with pytest.raises(JobFailed, match="ZeroDivisionError"):
        answer(worker, divide)


def test_a_position_may_be_looked_at_while_it_is_sent():
    class Interrupted(pickle.Pickler):
        def reducer_override(self, part):
            if part is position.table:
                assert position.dead_cells is not None  # as the window's thread might, just then
            return NotImplemented

    position, sent = chance_game(1).up_to(20).position(), io.BytesIO()
    Interrupted(sent).dump(position)
    assert pickle.loads(sent.getvalue()) == position
