"""The playing of sound effects and music. The game is silent while there is no audio device."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from enum import Enum, IntEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pygame

from ..storage import SettingsFile
from ..system.resources import SOUNDS

_FULL_VOLUME = 10
_RATE, _BUFFER = 44_100, 1024
_SHARED_CHANNELS = 4
_RETRY = 3.0  # seconds between tries for a device
_FADE_MS = 700
_DIP = 0.5  # the share of its volume that the music keeps under a fanfare
_DIP_FALL, _DIP_RISE = 3.0, 0.4  # shares of its volume a second
_LONGEST_STEP = 0.17  # seconds, so that the volume does not leap after a long sleep


class Channel(IntEnum):
    """A mixer channel for one loud kind of sound. The newest cuts in, so they cannot pile up."""

    TABLE = 0
    CALL_OUT = 1
    VOICE = 2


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

    def __init__(self, settings: SettingsFile) -> None:
        self._settings = settings
        self._sound = cache(_load)  # each is read when first played, which shortens the launch
        self._silent = False
        self._music: _Music | None = None
        self._next_try = 0.0
        self._open()

    @property
    def _gains(self) -> Gains:
        settings = self._settings.current
        return Gains.at(settings.effects_volume, settings.music_volume)

    def lose_device(self) -> None:
        """Close the mixer after its device was unplugged, so that another can be opened.

        SDL never returns to such a device by itself, nor moves on to another.
        """
        if self._music:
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
            pygame.mixer.init(_RATE, -16, 2, _BUFFER, allowedchanges=0)
            pygame.mixer.set_num_channels(len(Channel) + _SHARED_CHANNELS)
            pygame.mixer.set_reserved(len(Channel))
            self._music, self._silent = _Music(), False

    def set_silent(self, silent: bool) -> None:
        """Stop the effects and pause the music, or resume the music from where it was."""
        if self._music and silent != self._silent:
            self._silent = silent
            stop_sounds()
            if silent:
                pygame.mixer.music.pause()
            else:
                pygame.mixer.music.unpause()

    def play_music(self, piece: str) -> None:
        """Keep a piece of music playing, or none for ''. Call this on every turn of the loop."""
        if self._music and not self._silent:
            self._music.update(piece, self._gains.music)

    def play(self, file: Path, channel: Channel | None = None) -> None:
        """Play a sound file on a channel, or on any free one. A missing or bad file is silent."""
        gain = self._gains.effects
        if not self._music or not gain or self._silent or not (sound := self._sound(file)):
            return
        sound.set_volume(gain)
        if channel is not None:
            pygame.mixer.Channel(channel).play(sound)
        elif sound.get_num_channels() < 2:  # hurried animation would stack it on itself
            sound.play()
        if channel is Channel.CALL_OUT:
            self._music.dip_until = time.monotonic() + 0.7 * sound.get_length()


class _Music:
    """The background music, which fades one piece out before it fades the next in."""

    def __init__(self) -> None:
        self.dip_until = 0.0
        """The time until which the music is turned down, so that a fanfare can be heard."""
        self._piece = ""
        self._level = 1.0
        self._updated = 0.0

    def update(self, piece: str, gain: float) -> None:
        """Take one step towards playing this piece at this gain. At 0 nothing is decoded.

        Never call this while the music is paused. A paused fade does not count as busy, and
        loading a file waits for the fade to end.
        """
        now = time.monotonic()
        speed = -_DIP_FALL if now < self.dip_until else _DIP_RISE
        step = speed * min(now - self._updated, _LONGEST_STEP)
        self._level = pygame.math.clamp(self._level + step, _DIP, 1)
        self._updated = now
        pygame.mixer.music.set_volume(gain * self._level)
        wanted = piece if gain else ""
        if self._piece and self._piece != wanted:
            pygame.mixer.music.fadeout(_FADE_MS)
            self._piece = ""
        if self._piece != wanted and not pygame.mixer.music.get_busy():
            self._piece = wanted
            with suppress(pygame.error, OSError, ValueError):
                # Given a path, SDL reads the file by itself and never waits for Python's lock.
                pygame.mixer.music.load(SOUNDS / "music" / f"{wanted}.ogg")
                pygame.mixer.music.play(loops=-1, fade_ms=_FADE_MS)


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
    """Stop all sound effects. Call this before the mixer is closed, or the music paused or resumed.

    An effect that ends at such a moment leaves pygame waiting for ever.
    """
    if pygame.mixer.get_init():
        pygame.mixer.stop()


def _load(file: Path) -> pygame.mixer.Sound | None:
    with suppress(pygame.error, OSError, ValueError):
        return pygame.mixer.Sound(file)
    return None
