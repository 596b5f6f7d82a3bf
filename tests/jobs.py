"""Tasks for the worker, kept apart so that its process need not import pytest."""

import gc
import os
import time
from functools import cache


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


def caches_after(tasks, cancelled):
    """Do the tasks, and return the name and the sizes of each cache that outlasts them."""
    for task in tasks:
        task()
    gc.collect()
    caches = [each for each in gc.get_objects() if type(each) is type(cache(len))]
    memos = [each for each in gc.get_objects() if type(each).__name__ == "Memo"]
    return [("memo", each.most, len(each)) for each in memos] + [
        (repr(each.__wrapped__), each.cache_info().maxsize, each.cache_info().currsize)
        for each in caches
        if getattr(each.__wrapped__, "func", each).__module__.startswith("game.")
    ]


def divide(cancelled):
    return 1 / 0
