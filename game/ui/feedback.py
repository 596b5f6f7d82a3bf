"""Sound and gamepad rumble, as the player's settings allow."""

from __future__ import annotations

from pathlib import Path

from ..rules import Colour
from ..storage import SettingsFile
from .audio import Audio, Gains, Sound
from .input.devices import Devices


class Feedback:
    """The way in which scenes play sounds and music and rumble gamepads, as the settings allow."""

    def __init__(self, audio: Audio, devices: Devices, settings: SettingsFile) -> None:
        self._audio = audio
        self._devices = devices
        self._settings = settings

    @property
    def _gains(self) -> Gains:
        settings = self._settings.current
        return Gains.at(settings.effects_volume, settings.music_volume)

    def play(self, sound: Sound) -> None:
        self._audio.play(sound, self._gains.effects)

    def play_hexagon(self, place_in_combo: int) -> None:
        self._audio.play_hexagon(place_in_combo, self._gains.effects)

    def play_blip(self, file: Path) -> None:
        """Play one syllable of a rival's voice. A missing or bad file is silent."""
        self._audio.play_blip(file, self._gains.effects)

    def play_music(self, piece: str, close: bool = False) -> None:
        """Set the piece of music that should be playing, or '' for silence.

        The main loop calls this on every turn. While the game is `close`, the piece's extra layer
        is heard too.
        """
        self._audio.play_music(piece, close, self._gains.music)

    def rumble(self, strength: float, seconds: float, seat: Colour | None = None) -> None:
        """Rumble one seat's gamepad, or everybody's if `seat` is None, unless rumble is off."""
        if self._settings.current.rumble:
            self._devices.rumble(strength, seconds, seat)
