"""Hands freed memory back to the system, which Linux's usual C library does only if told.

Left alone, it keeps what each thread that paints has ever needed: about 60 MB at 1920×1080.
"""

import ctypes
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def return_blocks_over(size: int) -> None:
    """Have every block of memory over `size` bytes handed back as soon as it is freed.

    Smaller blocks are kept, as they are quicker to use again.
    """
    _call("mallopt", _M_MMAP_THRESHOLD, size)
    _call("mallopt", _M_TRIM_THRESHOLD, 4 * size)


def return_free_blocks() -> None:
    """Hand back the small blocks of memory that are free now, in a millisecond or two."""
    _call("malloc_trim", 0)


def _call(name: str, *arguments: int) -> None:
    """Call a function of the C library, if this is Linux and its library has that function."""
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
