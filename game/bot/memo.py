"""A bounded cache for functions of one integer, such as a cell's key.

`functools.lru_cache` would take three times the memory for each entry, and be slower.
"""

from collections.abc import Callable
from typing import TypeVar

_Answer = TypeVar("_Answer")

MOST_KEPT = 5_400
"""The most answers that a cache keeps, which is just short of where a dict doubles in size.

One search at the top level asks about some 4,000 keys. A long sitting meets several times as many,
and to keep them all would cost over 25 MB.
"""


class Memo(dict[int, _Answer]):
    """A dict that works out each missing value with a function, and empties itself when full."""

    def __init__(self, function: Callable[[int], _Answer], most: int) -> None:
        self._function = function
        self.most = most

    def __missing__(self, key: int) -> _Answer:
        if len(self) >= self.most:
            self.clear()
        answer = self[key] = self._function(key)
        return answer


def memoised(function: Callable[[int], _Answer], most: int = MOST_KEPT) -> Callable[[int], _Answer]:
    """Return the function with a cache of up to `most` answers."""
    return Memo(function, most).__getitem__
