"""Work shared among all the cores."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


def on_all_cores(work: Callable[[Job], Result], jobs: Sequence[Job]) -> Iterator[Result]:
    """The results in the order of the jobs. Call it from the main thread.

    Only the caller hears Ctrl-C, and the workers end as soon as it stops listening to them.
    """
    usable = getattr(os, "sched_getaffinity", None)
    cores = len(usable(0)) if usable else os.cpu_count() or 1
    # Workers inherit the deafness, which covers the moments before their initialiser runs.
    listener = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = multiprocessing.get_context("spawn").Pool(
            max(1, min(cores, len(jobs))), signal.signal, (signal.SIGINT, signal.SIG_IGN)
        )
    finally:
        signal.signal(signal.SIGINT, listener)
    with pool:
        results = pool.imap(work, jobs)
        for _ in jobs:
            while True:
                try:
                    result = results.next(timeout=0.2)  # on Windows a plain wait is deaf too
                    break
                except multiprocessing.TimeoutError:
                    continue
            yield result
