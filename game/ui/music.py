"""The music. A thread of its own streams and fades it, so the loop may sleep meanwhile.

pygame streams only one file, and a piece has two that must keep time. So each file is a chain of
short links, which are decoded one by one and queued on a channel.
"""

from __future__ import annotations

import threading
import time
from collections import deque
from contextlib import suppress
from itertools import cycle, takewhile
from pathlib import Path
from typing import NamedTuple

import pygame

from . import sdl

RATE = 44_100
CHANNELS = 2
"""The mixer's first channels are the music's: one for the piece, one for its layer."""

_TICK = 0.01
_REFILL = 0.4  # seconds, far fewer than a link lasts
_LAUNCH = 0.25  # seconds that are left to the first picture
_FADE = 0.7
_LAYER_FADE = 2.0
_DIP, _DIP_FALL, _DIP_RISE = 0.5, 0.15, 1.2
_FIRST_PAGE = b"OggS\0\x02"


class Wish(NamedTuple):
    piece: str = ""
    close: bool = False
    gain: float = 0.0
    paused: bool = False
    dip_until: float = 0.0


class MusicPlayer:
    """One piece fades out, and then the next fades in."""

    def __init__(self, folder: Path) -> None:
        self._wish = Wish()
        self._deck = _Deck(folder)
        self._changed = threading.Event()
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="music", daemon=True)
        self._thread.start()
        pygame.register_quit(self.close)  # the thread must not outlive the mixer

    def play(self, piece: str, close: bool, gain: float) -> None:
        """Music that is turned off is not decoded either."""
        self._change(self._wish._replace(piece=piece if gain else "", close=close, gain=gain))

    def set_paused(self, paused: bool) -> None:
        self._change(self._wish._replace(paused=paused))

    def dip(self, seconds: float) -> None:
        """Stand back for a fanfare."""
        self._change(self._wish._replace(dip_until=time.monotonic() + seconds))

    def close(self) -> None:
        self._closed.set()
        self._changed.set()
        self._thread.join()

    def _change(self, wish: Wish) -> None:
        if wish != self._wish:
            self._wish = wish
            self._changed.set()

    def _run(self) -> None:
        self._closed.wait(_LAUNCH)
        last = time.monotonic()
        with suppress(pygame.error):
            while not self._closed.is_set():
                now = time.monotonic()
                pause, last = self._deck.follow(self._wish, now, min(now - last, 4 * _TICK)), now
                self._changed.wait(pause)
                self._changed.clear()
            self._deck.stop()  # its sounds are freed now, while their mixer is still open


class _Deck:
    """What is playing. Only the music's thread touches it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._channels = [pygame.mixer.Channel(number) for number in range(CHANNELS)]
        self._piece = ""
        self._streams: list[_Stream] = []
        self._paused = False
        self._presence, self._layer, self._room = 0.0, 0.0, 1.0

    def follow(self, wish: Wish, now: float, dt: float) -> float | None:
        """Take a step towards the wish. Returns the seconds until the next, if there is one."""
        if wish.paused != self._paused:
            self._paused = wish.paused
            for channel in self._channels:
                (channel.pause if wish.paused else channel.unpause)()
        if wish.paused:
            return None
        if wish.piece != self._piece and not self._presence:
            self._start(wish.piece)
        self._feed()
        stays, dipped = wish.piece == self._piece, now < wish.dip_until
        self._presence = _towards(self._presence, stays and bool(self._streams), dt / _FADE)
        self._layer = _towards(self._layer, wish.close, dt / _LAYER_FADE)
        self._room = _towards(self._room, not dipped, dt / (_DIP_FALL if dipped else _DIP_RISE))
        gain = wish.gain * self._presence * (_DIP + (1 - _DIP) * self._room)
        for channel, share in zip(self._channels, (1, self._layer), strict=True):
            channel.set_volume(gain * share)
        goal = (bool(self._streams), wish.close, 1)
        if dipped or not stays or (self._presence, self._layer, self._room) != goal:
            return _TICK
        return _REFILL if self._streams else None

    def stop(self) -> None:
        for channel in self._channels:
            channel.stop()
        self._streams = []

    def _start(self, piece: str) -> None:
        """What is missing or bad is left out. The layer runs unheard, which keeps it in time."""
        self.stop()
        self._piece, self._presence = piece, 0.0
        files = [self._folder / f"{name}.ogg" for name in (piece, f"{piece}-close") if piece]
        self._streams = [*takewhile(_Stream.decode, map(_Stream, files))]
        for channel, stream in zip(self._channels, self._streams, strict=False):
            channel.set_volume(0)
            channel.play(stream.latest[-1])

    def _feed(self) -> None:
        """Keep one link waiting behind each that is heard."""
        playing = [*zip(self._channels, self._streams, strict=False)]
        if not all(channel.get_sound() for channel, _ in playing):
            self._start(self._piece)  # one ran dry, and the two would now be out of time
            return
        for channel, stream in playing:
            if not channel.get_queue() and stream.decode():
                channel.queue(stream.latest[-1])


class _Stream:
    """A file's links, round and round."""

    def __init__(self, file: Path) -> None:
        self._links = cycle(links(file))
        self.latest: deque[pygame.mixer.Sound] = deque(maxlen=2)
        """Kept until they are over, as pygame cannot safely free one on the mixer's thread."""

    def decode(self) -> bool:
        """Add the next link to the latest, and say whether that could be done."""
        with suppress(pygame.error, StopIteration):
            self.latest.append(pygame.mixer.Sound(buffer=sdl.decoded(next(self._links))))
            return True
        return False


def links(file: Path) -> list[bytes]:
    """The streams of a chained Ogg file, each a whole Ogg file. A missing file has none."""
    with suppress(OSError, ValueError):
        return [_FIRST_PAGE + rest for rest in file.read_bytes().split(_FIRST_PAGE)[1:]]
    return []


def _towards(value: float, goal: float, step: float) -> float:
    return min(max(goal, value - step), value + step)
