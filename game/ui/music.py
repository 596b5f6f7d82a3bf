"""The music. A thread of its own decodes and fades it, so the loop may sleep meanwhile."""

from __future__ import annotations

import threading
import time
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pygame

from . import sdl

RATE = 44_100
CHANNELS = 2
"""The mixer's first channels are the music's: one for the piece, one for its layer."""

_TICK = 0.01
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


class Music:
    """One piece fades out while the next is decoded, and then that fades in."""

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
                busy, last = self._deck.follow(self._wish, now, min(now - last, 4 * _TICK)), now
                self._changed.wait(_TICK if busy else None)
                self._changed.clear()
        del self._deck  # its sounds are freed now, while their mixer is still open


class _Deck:
    """What is playing. Only the music's thread touches it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._channels = [pygame.mixer.Channel(number) for number in range(CHANNELS)]
        self._piece = ""
        self._sounds: list[pygame.mixer.Sound] = []
        self._next, self._steps = "", _decoding(folder, "")
        self._paused = False
        self._presence, self._layer, self._room = 0.0, 0.0, 1.0

    def follow(self, wish: Wish, now: float, dt: float) -> bool:
        """Take a step towards the wish. Returns whether there are more to take."""
        if wish.paused != self._paused:
            self._paused = wish.paused
            for channel in self._channels:
                (channel.pause if wish.paused else channel.unpause)()
        if wish.paused:
            return False
        self._prepare(wish.piece)
        stays, dipped = wish.piece == self._piece, now < wish.dip_until
        self._presence = _towards(self._presence, stays and bool(self._sounds), dt / _FADE)
        self._layer = _towards(self._layer, wish.close, dt / _LAYER_FADE)
        self._room = _towards(self._room, not dipped, dt / (_DIP_FALL if dipped else _DIP_RISE))
        gain = wish.gain * self._presence * (_DIP + (1 - _DIP) * self._room)
        for sound, share in zip(self._sounds, (1, self._layer), strict=False):
            sound.set_volume(gain * share)
        goal = (bool(self._sounds), wish.close, 1)
        return dipped or not stays or (self._presence, self._layer, self._room) != goal

    def _prepare(self, piece: str) -> None:
        if piece == self._piece:
            self._next = piece
            self._steps.close()
        elif piece != self._next:
            self._next, self._steps = piece, _decoding(self._folder, piece)
        elif (sounds := next(self._steps)) is not None and not self._presence:
            self._piece, self._sounds = piece, sounds
            for channel in self._channels:
                channel.stop()
            # The layer runs unheard from the start, which keeps it in time.
            for channel, sound in zip(self._channels, sounds, strict=False):
                channel.play(sound, loops=-1)


def _decoding(folder: Path, piece: str) -> Generator[list[pygame.mixer.Sound] | None, None, None]:
    """Yields None for each step of the work, then for ever the piece and its layer, silent as yet.

    What is missing or bad is left out, and so is a layer of another length, which would drift.
    """
    sounds: list[pygame.mixer.Sound] = []
    with suppress(pygame.error):
        for name in (piece, f"{piece}-close") if piece else ():
            sound = yield from _decode(folder / f"{name}.ogg")
            if not sound or (sounds and sound.get_length() != sounds[0].get_length()):
                break
            sound.set_volume(0)
            sounds.append(sound)
    while True:
        yield sounds


def _decode(file: Path) -> Generator[None, None, pygame.mixer.Sound | None]:
    """A link at a time, since SDL stops all sound while it decodes an Ogg file."""
    samples = bytearray()
    for link in links(file):
        samples += sdl.decoded(link)
        yield
    return pygame.mixer.Sound(buffer=samples) if samples else None


def links(file: Path) -> list[bytes]:
    """The streams of a chained Ogg file, each a whole Ogg file. A missing file has none."""
    with suppress(OSError, ValueError):
        return [_FIRST_PAGE + rest for rest in file.read_bytes().split(_FIRST_PAGE)[1:]]
    return []


def _towards(value: float, goal: float, step: float) -> float:
    return min(max(goal, value - step), value + step)
