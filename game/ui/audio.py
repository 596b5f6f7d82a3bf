"""Sound effects and music. With no audio device, all of it is silently skipped."""

from __future__ import annotations

from contextlib import suppress
from enum import Enum
from functools import cache
from pathlib import Path

import pygame

from ..system.resources import SOUNDS

_RUN_LENGTH = 8
_CHANNELS = 8
_FULL_VOLUME = 10


class Sound(Enum):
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
    SHUFFLE = "shuffle"
    DEAL = "deal"
    END = "end"
    WIN = "win"
    LOSE = "lose"
    TIE = "tie"
    RUN = "run"
    DOUBLE = "double"
    BLOCK = "block"
    LEAD = "lead"
    LAST_TILES = "last_tiles"
    FACE_OFF = "face_off"
    TURN_RED = "turn_red"
    TURN_WHITE = "turn_white"
    TURN_BLUE = "turn_blue"


class Audio:
    def __init__(self) -> None:
        self._sound = cache(_load)  # each is read when first played, which shortens the launch
        self._silent = False
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(44100, -16, 2, 512)
            pygame.mixer.set_num_channels(_CHANNELS)

    def set_music_volume(self, volume: int) -> None:
        """Volumes run from 0 to 10. Music that is turned off is not decoded either."""
        with suppress(pygame.error, OSError, NotImplementedError):
            pygame.mixer.music.set_volume(_gain(volume))
            if not volume:
                pygame.mixer.music.stop()
            elif not (self._silent or pygame.mixer.music.get_busy()):
                pygame.mixer.music.load(SOUNDS / "music.ogg")
                pygame.mixer.music.play(loops=-1, fade_ms=1500)

    def set_silent(self, silent: bool) -> None:
        """The music goes on afterwards from where it was."""
        if silent != self._silent:
            self._silent = silent
            with suppress(pygame.error, NotImplementedError):
                pygame.mixer.stop()
                (pygame.mixer.music.pause if silent else pygame.mixer.music.unpause)()

    def play(self, sound: Sound, volume: int) -> None:
        self.play_file(SOUNDS / f"{sound.value}.wav", volume)

    def play_hexagon(self, place_in_run: int, volume: int) -> None:
        """The tone rises with each hexagon of a run, counted from 1."""
        self.play_file(SOUNDS / f"hexagon{min(place_in_run, _RUN_LENGTH)}.wav", volume)

    def play_music(self, piece: str, close: bool) -> None:
        self._wanted = piece, close

    def play_file(self, file: Path, volume: int) -> None:
        sound = self._sound(file)
        # Hurried animation could stack one sound on itself until it clipped.
        if sound and volume and not self._silent and sound.get_num_channels() < 3:
            sound.set_volume(_gain(volume))
            sound.play()


def _load(file: Path) -> pygame.mixer.Sound | None:
    with suppress(pygame.error, OSError, NotImplementedError):
        return pygame.mixer.Sound(file)
    return None


def _gain(volume: int) -> float:
    """Curved, so that the steps sound even."""
    return float((volume / _FULL_VOLUME) ** 1.5)
