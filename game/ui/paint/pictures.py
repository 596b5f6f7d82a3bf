"""Pictures whose size is known at once, and whose pixels are made only when they are needed."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from threading import Event
from weakref import WeakSet

import pygame
from pygame import Rect, Surface

_easel = ThreadPoolExecutor(2, "easel")
_jobs: WeakSet[Future[Surface]] = WeakSet()
_between_frames = Event()
_between_frames.set()
_LONGEST_HOLD = 0.02


@contextmanager
def easel_held() -> Iterator[None]:
    """Keep the painting threads from starting a job during the block.

    A job would otherwise take turns with the very frame that asked for it.
    """
    _between_frames.clear()
    try:
        yield
    finally:
        _between_frames.set()


def _after_the_frame(make: Callable[..., Surface], sources: list[Surface]) -> Surface:
    _between_frames.wait(_LONGEST_HOLD)
    return make(*sources)


def drop_jobs() -> list[Future[Surface]]:
    """Cancel the painting jobs that have not begun, and return those that have."""
    return [job for job in _jobs if not job.cancel()]


def finish_painting() -> None:
    """Wait for the painting threads to stop, so that SDL can be shut down."""
    wait(drop_jobs())


class Picture:
    """An image of a known size, whose pixels `make` produces when they are first needed.

    `make` is given the surfaces of the pictures that it `needs`, and must use no other. One that is
    `slow` is made on another thread, from copies: pygame locks a surface while it scales it, and a
    blit from a locked surface fails.
    """

    def __init__(
        self,
        size: tuple[int, int],
        make: Callable[..., Surface],
        needs: Sequence[Picture] = (),
        *,
        slow: bool = False,
        blend: int = pygame.BLEND_PREMULTIPLIED,
    ) -> None:
        self.size = size
        self.blend = blend
        self._pixels: Surface | Future[Surface] | Callable[..., Surface] = make
        self._needs = needs
        self._slow = slow

    @property
    def surface(self) -> Surface:
        """The pixels, made or awaited now if need be. Only the window's thread may ask."""
        if isinstance(self._pixels, Future):
            self._pixels = self._pixels.result()
        elif not isinstance(self._pixels, Surface):
            self._pixels = self._pixels(*(need.surface for need in self._needs))
        self._needs = ()
        return self._pixels

    def begin(self) -> list[Future[Surface]]:
        """Start any slow work on other threads, and return the jobs under way.

        More jobs may follow when those are done.
        """
        if isinstance(self._pixels, Surface):
            return []
        if not isinstance(self._pixels, Future):
            jobs = [job for need in self._needs for job in need.begin()]
            if jobs or not self._slow:
                return jobs
            copies = [need.surface.copy() for need in self._needs]
            self._pixels = _easel.submit(_after_the_frame, self._pixels, copies)
            _jobs.add(self._pixels)
        return [] if self._pixels.done() else [self._pixels]

    def paint(self, target: Surface, box: Rect) -> None:
        target.blit(self.surface, box, None, self.blend)


class Album:
    """A cache of the most recently used pictures, up to a number of pixels.

    It never drops a picture that the current frame uses.
    """

    def __init__(self, pixels: int) -> None:
        self._room = pixels
        self._pictures: OrderedDict[Hashable, Picture] = OrderedDict()
        self._in_use: set[Picture] = set()

    def find(self, key: Hashable) -> Picture | None:
        if picture := self._pictures.get(key):
            self._pictures.move_to_end(key)
            self._in_use.add(picture)
        return picture

    def get(self, key: Hashable, plan: Callable[[], Picture]) -> Picture:
        """Return the picture kept under a key, or else add the one that `plan` gives."""
        if not (picture := self.find(key)):
            picture = self._pictures[key] = plan()
            self._in_use.add(picture)
            self._room -= _weight(picture)
        return picture

    def tidy(self) -> None:
        """End a frame, and drop the oldest pictures if there are too many."""
        while self._room < 0 and len(self._pictures) > len(self._in_use):
            self._room += _weight(self._pictures.popitem(last=False)[1])
        self._in_use.clear()


def _weight(picture: Picture) -> int:
    return picture.size[0] * picture.size[1] + 400  # a tiny one has its overhead too
