"""Runs slow work, such as a bot's search, in a second process so that the window never waits."""

from __future__ import annotations

import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any, Generic, TypeVar

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

    if sys.platform == "win32":
        from multiprocessing.connection import PipeConnection as Connection
    else:
        from multiprocessing.connection import Connection

Result = TypeVar("Result")
Fallback = TypeVar("Fallback")
_Call = Callable[[], None]

_CANCEL = None
_POLL_SECONDS = 0.01
_DEATHS_BEFORE_THREAD = 5
_PATIENCE = 6.0
"""The seconds after which a job is taken to hang. The longest ordinary job takes two."""


class JobFailed(RuntimeError):
    """The error for a job that raised an exception. Its message is the traceback."""


class Job(Generic[Result]):
    """A task that was handed to the worker, and its result once it is done.

    A cancelled job is never done.
    """

    def __init__(self, task: Callable[..., Result], urgent: bool, seconds: float = 0) -> None:
        self.task = task
        self.urgent = urgent
        self.seconds = seconds
        self.cancelled = False
        self.reply: tuple[Result] | JobFailed | None = None

    @property
    def done(self) -> bool:
        return self.reply is not None and not self.cancelled

    def cancel(self) -> None:
        self.cancelled = True

    def result(self) -> Result:
        assert self.reply is not None
        if isinstance(self.reply, JobFailed):
            raise self.reply
        return self.reply[0]

    def result_or(self, fallback: Fallback) -> Result | Fallback:
        """Return the result, or the fallback if the job has failed. The worker reports that."""
        return fallback if isinstance(self.reply, JobFailed) else self.result()


class Worker:
    """A background process that runs jobs one at a time, the urgent ones first.

    `wake` is called, from a thread, after each job. A process that dies, or gives no answer in
    `patience` seconds, is replaced, and its job is begun again. Each new process calls `warm_up`
    before its first job.
    """

    def __init__(
        self, wake: _Call, warm_up: _Call | None = None, patience: float | None = _PATIENCE
    ) -> None:
        self._wake = wake
        self._warm_up = warm_up
        self._patience = patience
        self._started = threading.Event()
        self._jobs: list[Job[Any]] = []
        self._failures: list[JobFailed] = []
        self._changed = threading.Condition()
        self._closed = False
        self._process: BaseProcess | None = None
        self._supervisor = threading.Thread(target=self._supervise, daemon=True)

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def start(self) -> None:
        """Start the process now, instead of with the first job."""
        self._supervisor.start()
        self._started.wait()

    def submit(
        self, task: Callable[..., Result], urgent: bool = True, seconds: float = 0
    ) -> Job[Result]:
        """Queue a picklable task, which is called with the keyword `cancelled`.

        A long task names the `seconds` that it may take beyond the worker's patience.
        """
        job = Job(task, urgent, seconds)
        with self._changed:
            self._jobs.append(job)
            self._changed.notify_all()
        if self._supervisor.ident is None:
            self._supervisor.start()
        return job

    def take_failures(self) -> list[JobFailed]:
        """Return the errors of the jobs that have failed since the last call."""
        with self._changed:
            failures, self._failures = self._failures, []
        return failures

    def wait(self, seconds: float) -> bool:
        """Block until no job is left, and say whether that came in time."""
        with self._changed:
            return self._changed.wait_for(lambda: self._first() is None, seconds)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        if process := self._process:
            process.kill()
        if self._supervisor.ident is not None:
            self._supervisor.join()

    def _first(self) -> Job[Any] | None:
        """Drop finished and cancelled jobs from the queue, and return the one to run next."""
        with self._changed:
            self._jobs = [job for job in self._jobs if job.reply is None and not job.cancelled]
            return max(self._jobs, key=lambda job: job.urgent, default=None)

    def _supervise(self) -> None:
        """Send jobs to the process until the worker is closed, and replace a process that dies.

        It runs on a thread of its own, which alone uses the pipe.
        """
        deaths = 0
        while not self._closed:
            with self._connect(in_thread=deaths >= _DEATHS_BEFORE_THREAD) as pipe:
                self._started.set()
                starting = self._process
                try:
                    while job := self._next():
                        with self._watchdog(deaths, job.seconds):
                            if starting:
                                _await_greeting(starting, pipe)
                                starting = None
                            self._run(job, pipe)
                        deaths = 0
                except (EOFError, OSError):
                    deaths += 1
            if self._process:
                self._process.kill()
                self._process.join()
                self._process = None

    @contextmanager
    def _watchdog(self, deaths: int, seconds: float) -> Iterator[None]:
        """Kill the process if the `with` block takes too long.

        The limit grows with each death in a row, in case the computer is only slow.
        """
        if self._patience is None or self._process is None:
            yield
            return
        timer = threading.Timer((self._patience + seconds) * (1 + deaths), self._process.kill)
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()

    def _connect(self, in_thread: bool) -> Connection:
        """Start a process, or failing that a thread, to run jobs, and return the pipe to it."""
        import multiprocessing  # only now, as it would add a twentieth to the launch

        _start_no_tracker()
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        if not in_thread:
            with suppress(OSError):
                process = context.Process(
                    target=_serve_in_process, args=(theirs, self._warm_up), daemon=True
                )
                process.start()
                theirs.close()
                self._process = process
                return ours
        # Where no process will live, a slower window is better than a bot that never moves.
        threading.Thread(
            target=_serve, args=(theirs, self._warm_up, lambda: None), daemon=True
        ).start()
        return ours

    def _next(self) -> Job[Any] | None:
        with self._changed:
            self._changed.wait_for(lambda: self._closed or self._first())
            return None if self._closed else self._first()

    def _run(self, job: Job[Any], pipe: Connection) -> None:
        """Run one job. If a more urgent one comes, it is cut short and stays in the queue."""
        pipe.send(job.task)
        wanted = True
        while not pipe.poll(_POLL_SECONDS):
            if self._closed:
                return
            if wanted and self._first() is not job:
                wanted = False
                pipe.send(_CANCEL)
        reply = pipe.recv()
        self._answer(job, reply if wanted else None)
        self._wake()

    def _answer(self, job: Job[Result], reply: tuple[Result] | JobFailed | None) -> None:
        with self._changed:
            job.reply = reply
            if isinstance(reply, JobFailed):
                self._failures.append(reply)
            self._changed.notify_all()


@cache
def _start_no_tracker() -> None:
    """Keep `multiprocessing` from starting its resource tracker, a third process of 13 MB.

    The tracker only removes semaphores and shared memory that were left behind, and we make none.
    There is no switch for it, so each new process is handed the null device in place of its pipe.
    """
    from multiprocessing import resource_tracker

    nowhere = os.open(os.devnull, os.O_WRONLY)
    resource_tracker.getfd = lambda: nowhere


def _reply_to(task: Callable[[], Result]) -> tuple[Result] | JobFailed:
    try:
        return (task(),)
    except Exception:
        return JobFailed(traceback.format_exc())


def _await_greeting(process: BaseProcess, pipe: Connection) -> None:
    """Wait until a new process says that it is ready. Raises EOFError if it dies first.

    On Windows, a process that dies before it has taken its end of the pipe leaves that end open.
    """
    from multiprocessing.connection import wait

    if pipe not in wait([pipe, process.sentinel]):
        raise EOFError
    pipe.recv()


def _serve_in_process(pipe: Connection, warm_up: _Call | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the program to answer
    if hasattr(os, "nice"):
        os.nice(5)
    with suppress(OSError):
        pipe.send("ready")
    _serve(pipe, warm_up, on_close=partial(os._exit, 0))


def _serve(pipe: Connection, warm_up: _Call | None, on_close: _Call) -> None:
    """Run each task that comes down the pipe and send back its result, until the pipe closes.

    The pipe closes however the program ends.
    """
    tasks: SimpleQueue[Callable[[], object] | None] = SimpleQueue()

    def listen() -> None:
        cancelled = threading.Event()
        with suppress(EOFError, OSError):
            while True:
                if (task := pipe.recv()) is _CANCEL:
                    cancelled.set()
                else:
                    cancelled = threading.Event()
                    tasks.put(partial(task, cancelled=cancelled.is_set))
        cancelled.set()
        tasks.put(None)
        on_close()

    threading.Thread(target=listen, daemon=True).start()
    if warm_up:
        with suppress(Exception):  # whatever fails here fails again in a job, which reports it
            warm_up()
    while task := tasks.get():
        with suppress(OSError):
            pipe.send(_reply_to(task))
