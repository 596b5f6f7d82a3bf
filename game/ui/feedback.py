"""Sound and gamepad rumble, as the player's settings allow."""

from __future__ import annotations

from pathlib import Path

from ..rules import Colour
from ..storage import SettingsFile
from ..system.resources import SOUNDS
from .audio import CALL_OUTS, Audio, Channel, Sound
from .input.devices import Devices

_LONGEST_COMBO = 8
_CHANNELS = dict.fromkeys(CALL_OUTS, Channel.CALL_OUT) | {Sound.LAND: Channel.TABLE}


class Feedback:
    """The way in which scenes play sounds and rumble gamepads, as the settings allow."""

    def __init__(self, audio: Audio, devices: Devices, settings: SettingsFile) -> None:
        self._audio = audio
        self._devices = devices
        self._settings = settings

    def play(self, sound: Sound) -> None:
        self._audio.play(SOUNDS / f"{sound.value}.wav", _CHANNELS.get(sound))

    def play_hexagon(self, place_in_combo: int) -> None:
        """Play the tone for a hexagon, which rises with its place in a combo, counted from 1."""
        tone = min(place_in_combo, _LONGEST_COMBO)
        self._audio.play(SOUNDS / f"hexagon{tone}.wav", Channel.TABLE)

    def play_blip(self, file: Path) -> None:
        """Play one syllable of a rival's voice. A missing or bad file is silent."""
        self._audio.play(file, Channel.VOICE)

    def rumble(self, strength: float, seconds: float, seat: Colour | None = None) -> None:
        """Rumble one seat's gamepad, or everybody's if `seat` is None, unless rumble is off."""
        if self._settings.current.rumble:
            self._devices.rumble(strength, seconds, seat)
