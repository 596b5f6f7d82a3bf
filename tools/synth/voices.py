"""The rivals' voices: five syllables each, that differ in pitch and in vowel."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from .instruments import Band
from .rendering import VOICE_PEAK, Effect
from .waves import RATE, Cue, at_peak, band, faded, hertz, times

_SECONDS = 0.082  # over before the next begins
_LUFS = -28.5
# The first two formants of a, o, e, u and i.
_VOWELS = ((780, 1200), (480, 850), (520, 1850), (340, 750), (320, 2250))


class Voice(NamedTuple):
    """The settings from which one rival's syllables are synthesised."""

    notes: str
    bend: tuple[float, ...]
    """The pitch in semitones from the note, at even steps through the syllable."""
    dullness: float
    """How fast the harmonics fall away."""
    mouth: float = 1
    """The factor by which the formants are higher than a human's, as in a smaller mouth."""
    vowel: float = 0
    flutter: float = 0
    """How many times a second the loudness dips, which is heard as a trill or a rasp."""
    breath: float = 0
    rise: float = 0.005
    glitter: float = 0
    drive: float = 1.5

    def say(self, syllable: int, play: Band) -> Iterator[Cue]:
        clock = times(_SECONDS)
        bend = np.interp(clock, np.linspace(0, _SECONDS, len(self.bend)), self.bend)
        pitch = hertz(self.notes.split()[syllable]) * 2 ** (bend / 12)
        phase = 2 * np.pi * np.cumsum(pitch) / RATE
        tone = self.glitter * (np.sin(2.02 * phase) + np.sin(3.01 * phase) + np.sin(4.04 * phase))
        for harmonic in range(1, int(8000 / pitch.max()) + 1):
            near = (harmonic * pitch / (self.mouth * formant) for formant in _VOWELS[syllable])
            resonance = sum(1 / (1 + (7 * np.log(ratio)) ** 2) for ratio in near)
            level = (1 + self.vowel * resonance) / harmonic**self.dullness
            tone = tone + level * np.sin(harmonic * phase + 0.6 * harmonic**2)
        noise = band(play.rng.standard_normal(len(clock)), 500 * self.mouth, 2200 * self.mouth)
        tone = np.tanh(self.drive * (at_peak(tone, 1) + at_peak(noise, self.breath)))
        tone *= 0.65 + 0.35 * np.cos(2 * np.pi * self.flutter * clock)
        yield 0, faded(tone, self.rise, 0.015)


_VOICE_OF = {
    "pebble": Voice("F#3 A3 E3 B3 G3", (4, 0, -1, -2), 2.2, mouth=0.8, vowel=2),
    "sprout": Voice("D6 F#6 E6 A6 B6", (-5, 0, 2), 2.6, drive=0.5),
    "magpie": Voice("E5 A5 F#5 B5 D5", (-3, 3, -5), 0.5, 1.9, vowel=5, flutter=62, breath=0.3),
    "badger": Voice("B2 D3 A2 E3 C#3", (1, 0, -3), 1.1, vowel=4, breath=0.55, drive=2.5),
    "fox": Voice("D4 F#4 E4 A4 B3", (2, -2, -1, 5), 1.2, mouth=1.3, vowel=5, rise=0.012),
    "owl": Voice("A4 F#4 B4 G4 A4", (-2, 0.5, 0, -1), 5, breath=0.08, rise=0.016, drive=0.2),
    "wizard": Voice("D5 F#5 E5 A5 G5", (0, 0), 4, flutter=30, glitter=0.6, drive=0.3),
    "agony": Voice("B1 D2 A1 E2 C#2", (3, 0, -4), 0.8, 0.65, vowel=6, flutter=36, drive=6),
}

VOICES = {
    rival: [
        Effect(partial(voice.say, syllable), _SECONDS, _LUFS, VOICE_PEAK, room=0)
        for syllable in range(len(_VOWELS))
    ]
    for rival, voice in _VOICE_OF.items()
}
