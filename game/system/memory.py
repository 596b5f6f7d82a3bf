"""Giving memory back, which Linux's usual C library does only when it is told to.

Left alone, it keeps what each thread that paints has ever needed: about 60 MB at 1920×1080.
"""

import ctypes
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def return_blocks_over(size: int) -> None:
    """From now on, give each back as soon as it is freed. Smaller ones are quicker to use again."""
    _call("mallopt", _M_MMAP_THRESHOLD, size)
    _call("mallopt", _M_TRIM_THRESHOLD, 4 * size)


def return_free_blocks() -> None:
    """The smaller ones that are free just now. It takes a millisecond or two."""
    _call("malloc_trim", 0)


def _call(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
