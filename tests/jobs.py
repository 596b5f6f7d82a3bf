"""Work for the worker, kept apart so that its process need not import pytest."""

import os
import time


def own_pid(cancelled):
    return os.getpid()


def wait_for(gate, cancelled):
    while not gate.exists():
        if cancelled():
            return "cut short"
        time.sleep(0.005)
    return "finished"


def open_gate(gate, cancelled):
    gate.touch()


def die_once(mark, cancelled):
    if not mark.exists():
        mark.touch()
        os._exit(1)
    return "survived"


def hang_once(mark, cancelled):
    if not mark.exists():
        (draft := mark.with_name("draft")).write_text(str(os.getpid()))
        draft.replace(mark)
        time.sleep(600)
    return os.getpid()


def divide(cancelled):
    return 1 / 0
