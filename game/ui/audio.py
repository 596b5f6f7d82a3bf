"""The playing of sound effects and music. The game is silent while there is no audio device."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from enum import Enum
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pygame

from ..system.resources import SOUNDS
from . import music

_LONGEST_COMBO = 8
_FULL_VOLUME = 10
_BUFFER = 1024  # samples: longer than it takes to decode a link of the music
# Each loud kind of sound has one channel, where the newest cuts in, so they cannot pile up.
_TABLE, _CALL_OUT, _VOICE, _FIRST_SHARED = range(music.CHANNELS, music.CHANNELS + 4)
_SHARED = 4
_RETRY = 3.0  # seconds between tries for a device


class Sound(Enum):
    """A sound effect. Its value is the name of its file."""

    FOCUS = "focus"
    SELECT = "select"
    BACK = "back"
    TURN = "turn"
    FLY = "fly"
    LAND = "land"
    SCORE = "score"
    BONUS = "bonus"
    REFUSE = "refuse"
    SKIP = "skip"
    DRAW = "draw"
    UNDO = "undo"
    HINT = "hint"
    END = "end"
    WIN = "win"
    LOSE = "lose"
    TIE = "tie"
    COMBO = "combo"
    DOUBLE = "double"
    BLOCK = "block"
    LEAD = "lead"
    LAST_TILES = "last_tiles"
    FACE_OFF = "face_off"
    TURN_RED = "turn_red"
    TURN_WHITE = "turn_white"
    TURN_BLUE = "turn_blue"


CALL_OUTS = frozenset(
    (
        *(Sound.COMBO, Sound.DOUBLE, Sound.BONUS, Sound.BLOCK, Sound.SKIP, Sound.LEAD),
        *(Sound.LAST_TILES, Sound.FACE_OFF, Sound.END, Sound.WIN, Sound.LOSE, Sound.TIE),
    )
)
"""The fanfares, of which only one plays at a time. The music is turned down meanwhile."""


class Gains(NamedTuple):
    """The loudness of the effects and of the music, each from 0 to 1."""

    effects: float
    music: float

    @classmethod
    def at(cls, effects_volume: int, music_volume: int) -> Gains:
        """Return the gains for two volume settings, each from 0 to 10.

        A curve makes the steps sound even. Two high volumes are scaled down, so that their mix
        cannot clip.
        """
        gains = [(volume / _FULL_VOLUME) ** 1.5 for volume in (effects_volume, music_volume)]
        return cls(*(gain / max(sum(gains), 1) for gain in gains))


class Audio:
    """The audio device, which plays sound effects and music, and can be lost and found again."""

    def __init__(self) -> None:
        self._sound = cache(_load)  # each is read when first played, which shortens the launch
        self._silent = False
        self._music: music.MusicPlayer | None = None
        self._next_try = 0.0
        self._open()

    def lose_device(self) -> None:
        """Close the mixer after its device was unplugged, so that another can be opened.

        SDL never returns to such a device by itself, nor moves on to another.
        """
        if self._music:
            self._music.close()
            self._music = None
            self._sound.cache_clear()
            stop_sounds()
            pygame.mixer.quit()

    def seek_device(self, now: float) -> None:
        """Try to open an audio device, if none is open and the last try was a while ago.

        A try can take a tenth of a second.
        """
        if not self._music and now >= self._next_try:
            self._next_try = now + _RETRY
            with _alsa_hushed():
                self._open()

    def _open(self) -> None:
        with suppress(pygame.error, NotImplementedError):
            # SDL converts the finished mix for the device, or the music's links would not join.
            pygame.mixer.init(music.RATE, -16, 2, _BUFFER, allowedchanges=0)
            pygame.mixer.set_num_channels(_FIRST_SHARED + _SHARED)
            pygame.mixer.set_reserved(_FIRST_SHARED)
            self._music, self._silent = music.MusicPlayer(SOUNDS / "music"), False

    def set_silent(self, silent: bool) -> None:
        """Stop the effects and pause the music, or resume the music from where it was."""
        if self._music and silent != self._silent:
            self._silent = silent
            self._music.set_paused(silent)
            for channel in range(music.CHANNELS, _FIRST_SHARED + _SHARED):
                pygame.mixer.Channel(channel).stop()

    def play_music(self, piece: str, close: bool, gain: float) -> None:
        """Set the piece of music to play, and whether its layer for a close finish is heard."""
        if self._music:
            self._music.play(piece, close, gain)

    def play(self, sound: Sound, gain: float) -> None:
        channel = _CALL_OUT if sound in CALL_OUTS else _TABLE if sound is Sound.LAND else None
        self._play(SOUNDS / f"{sound.value}.wav", gain, channel)

    def play_hexagon(self, place_in_combo: int, gain: float) -> None:
        """Play the tone for a hexagon, which rises with its place in a combo, counted from 1."""
        self._play(SOUNDS / f"hexagon{min(place_in_combo, _LONGEST_COMBO)}.wav", gain, _TABLE)

    def play_blip(self, file: Path, gain: float) -> None:
        """Play one syllable of a rival's voice."""
        self._play(file, gain, _VOICE)

    def _play(self, file: Path, gain: float, channel: int | None) -> None:
        if not self._music or not gain or self._silent or not (sound := self._sound(file)):
            return
        sound.set_volume(gain)
        if channel is not None:
            pygame.mixer.Channel(channel).play(sound)
        elif sound.get_num_channels() < 2:  # hurried animation would stack it on itself
            sound.play()
        if channel == _CALL_OUT:
            self._music.dip(0.7 * sound.get_length())


@contextmanager
def _alsa_hushed() -> Iterator[None]:
    """Discard standard error during the block, on Linux.

    ALSA prints the same eight lines for each failed try to open a device.
    """
    with ExitStack() as afterwards:
        if sys.platform == "linux":
            with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
                afterwards.callback(os.close, terminal := os.dup(2))
                afterwards.callback(os.dup2, terminal, 2)
                os.dup2(nowhere.fileno(), 2)
        yield


def stop_sounds() -> None:
    """Stop all sounds. Call this before the mixer is closed.

    A sound that ends while it closes leaves pygame waiting for ever.
    """
    if pygame.mixer.get_init():
        pygame.mixer.stop()


def _load(file: Path) -> pygame.mixer.Sound | None:
    with suppress(pygame.error, OSError, ValueError):
        return pygame.mixer.Sound(file)
    return None
