"""Giving memory back, which Linux's usual C library does only when it is told to.

Left alone, it keeps what each thread that paints has ever needed: about 60 MB at 1920×1080.
"""

import ctypes
import gc
import sys

_M_MMAP_THRESHOLD = -3
_LARGE = 128 * 1024


def return_large_blocks() -> None:
    """From now on, each is given back as soon as it is freed."""
    _call("mallopt", _M_MMAP_THRESHOLD, _LARGE)


def tidy() -> None:
    """Free what is no longer used, and give back the small blocks too. It takes about 10 ms."""
    gc.collect()
    _call("malloc_trim", 0)


def _call(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
