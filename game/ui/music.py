"""The background music, streamed and faded on its own thread so that the main loop can sleep.

pygame streams only one file, and a piece has two that must keep time. So each file is a chain of
short Ogg streams, called links, which are decoded one by one and queued on a channel.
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
"""The number of mixer channels that the music takes: one for a piece, and one for its layer."""

_TICK = 0.01
_REFILL = 0.4  # seconds, far fewer than a link lasts
_LAUNCH = 0.25  # seconds that are left to the first picture
_FADE = 0.7
_LAYER_FADE = 2.0
_DIP, _DIP_FALL, _DIP_RISE = 0.5, 0.15, 1.2
_FIRST_PAGE = b"OggS\0\x02"


class _Wanted(NamedTuple):
    """The state that the music should be in, which the main thread hands to the music's thread."""

    piece: str = ""
    close: bool = False
    gain: float = 0.0
    paused: bool = False
    dip_until: float = 0.0


class MusicPlayer:
    """A player of background music, which fades one piece out before it fades the next in."""

    def __init__(self, folder: Path) -> None:
        self._wanted = _Wanted()
        self._deck = _Deck(folder)
        self._changed = threading.Event()
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="music", daemon=True)
        self._thread.start()
        pygame.register_quit(self.close)  # the thread must not outlive the mixer

    def play(self, piece: str, close: bool, gain: float) -> None:
        """Set the piece to play, its volume, and whether its layer for a close finish is heard.

        At a gain of 0 the music is stopped, so that nothing is decoded.
        """
        self._change(self._wanted._replace(piece=piece if gain else "", close=close, gain=gain))

    def set_paused(self, paused: bool) -> None:
        self._change(self._wanted._replace(paused=paused))

    def dip(self, seconds: float) -> None:
        """Turn the music down for some seconds, so that a fanfare can be heard."""
        self._change(self._wanted._replace(dip_until=time.monotonic() + seconds))

    def close(self) -> None:
        self._closed.set()
        self._changed.set()
        self._thread.join()

    def _change(self, wanted: _Wanted) -> None:
        if wanted != self._wanted:
            self._wanted = wanted
            self._changed.set()

    def _run(self) -> None:
        self._closed.wait(_LAUNCH)
        last = time.monotonic()
        with suppress(pygame.error):
            while not self._closed.is_set():
                now = time.monotonic()
                pause, last = self._deck.follow(self._wanted, now, min(now - last, 4 * _TICK)), now
                self._changed.wait(pause)
                self._changed.clear()
            self._deck.stop()  # its sounds are freed now, while their mixer is still open


class _Deck:
    """The music's mixer channels and their fades. Only the music's thread uses this."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._channels = [pygame.mixer.Channel(number) for number in range(CHANNELS)]
        self._piece = ""
        self._streams: list[_Stream] = []
        self._paused = False
        self._fade, self._layer, self._level = 0.0, 0.0, 1.0  # the level is 0 in a dip

    def follow(self, wanted: _Wanted, now: float, dt: float) -> float | None:
        """Move the playback and the fades one step towards the wanted state.

        Return the seconds until the next step is needed, or None if there is nothing to do.
        """
        if wanted.paused != self._paused:
            self._paused = wanted.paused
            for channel in self._channels:
                (channel.pause if wanted.paused else channel.unpause)()
        if wanted.paused:
            return None
        if wanted.piece != self._piece and not self._fade:
            self._start(wanted.piece)
        self._feed()
        stays, dipped = wanted.piece == self._piece, now < wanted.dip_until
        self._fade = _towards(self._fade, stays and bool(self._streams), dt / _FADE)
        self._layer = _towards(self._layer, wanted.close, dt / _LAYER_FADE)
        self._level = _towards(self._level, not dipped, dt / (_DIP_FALL if dipped else _DIP_RISE))
        gain = wanted.gain * self._fade * (_DIP + (1 - _DIP) * self._level)
        for channel, share in zip(self._channels, (1, self._layer), strict=True):
            channel.set_volume(gain * share)
        goal = (bool(self._streams), wanted.close, 1)
        if dipped or not stays or (self._fade, self._layer, self._level) != goal:
            return _TICK
        return _REFILL if self._streams else None

    def stop(self) -> None:
        for channel in self._channels:
            channel.stop()
        self._streams = []

    def _start(self, piece: str) -> None:
        """Start a piece and its layer from the beginning, leaving out a missing or bad file.

        The layer plays even while it is silent, which keeps it in time.
        """
        self.stop()
        self._piece, self._fade = piece, 0.0
        files = [self._folder / f"{name}.ogg" for name in (piece, f"{piece}-close") if piece]
        self._streams = [*takewhile(_Stream.decode, map(_Stream, files))]
        for channel, stream in zip(self._channels, self._streams, strict=False):
            channel.set_volume(0)
            channel.play(stream.latest[-1])

    def _feed(self) -> None:
        """Queue the next link on each channel that has none waiting."""
        playing = [*zip(self._channels, self._streams, strict=False)]
        if not all(channel.get_sound() for channel, _ in playing):
            self._start(self._piece)  # one ran dry, and the two would now be out of time
            return
        for channel, stream in playing:
            if not channel.get_queue() and stream.decode():
                channel.queue(stream.latest[-1])


class _Stream:
    """A decoder of one music file, which goes through its links in an endless loop."""

    def __init__(self, file: Path) -> None:
        self._links = cycle(links(file))
        self.latest: deque[pygame.mixer.Sound] = deque(maxlen=2)
        """The last two links, kept since pygame cannot safely free one on the mixer's thread."""

    def decode(self) -> bool:
        """Decode the next link and add it to `latest`. Return whether that worked."""
        with suppress(pygame.error, StopIteration):
            self.latest.append(pygame.mixer.Sound(buffer=sdl.decoded(next(self._links))))
            return True
        return False


def links(file: Path) -> list[bytes]:
    """Split a chained Ogg file into its streams, each a whole Ogg file. A missing file has none."""
    with suppress(OSError, ValueError):
        return [_FIRST_PAGE + rest for rest in file.read_bytes().split(_FIRST_PAGE)[1:]]
    return []


def _towards(value: float, goal: float, step: float) -> float:
    return min(max(goal, value - step), value + step)
