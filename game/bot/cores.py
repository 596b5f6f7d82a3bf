"""Runs many tasks in parallel, with one worker process for each core."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from functools import partial
from typing import TypeVar

from ..system.worker import Job, Worker
from .player import warm_up

Task = TypeVar("Task")
Result = TypeVar("Result")


def on_all_cores(
    work: Callable[[Task], Result], tasks: Sequence[Task], patience: float | None = None
) -> Iterator[Result]:
    """Run `work` on each task in parallel, and yield the results in the order of the tasks.

    Call it from the main thread.

    A task is done again if its worker dies, or takes more than `patience` seconds over it.
    Only the caller hears Ctrl-C, and the workers end with it, however it ends.
    """
    usable = getattr(os, "sched_getaffinity", None)
    cores = len(usable(0)) if usable else os.cpu_count() or 1
    answered = threading.Event()
    with ExitStack() as stack:
        workers = [
            stack.enter_context(closing(Worker(answered.set, warm_up, patience)))
            for _ in range(min(cores, len(tasks)))
        ]
        _start_ignoring_ctrl_c(workers)
        waiting = deque(tasks)
        jobs: deque[Job[Result]] = deque()
        while waiting or jobs:
            answered.clear()
            for worker in workers:
                if waiting and worker.wait(0):
                    jobs.append(worker.submit(partial(_do, work, waiting.popleft())))
            if jobs[0].done:
                yield jobs.popleft().result()
            else:
                answered.wait(0.2)  # on Windows an endless wait is deaf to Ctrl-C


def _start_ignoring_ctrl_c(workers: Sequence[Worker]) -> None:
    """Start the workers with Ctrl-C ignored, so that it cannot hit one that is starting up."""
    listener = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        for worker in workers:
            worker.start()
    finally:
        signal.signal(signal.SIGINT, listener)


def _do(work: Callable[[Task], Result], task: Task, cancelled: Callable[[], bool]) -> Result:
    return work(task)
