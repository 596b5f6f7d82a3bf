"""Held tones: the synthesisers that play tunes, chords and bass. Every wave peaks at 1."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from .waves import RATE, Wave, at_peak, faded, hertz, times

_HIGHEST = 9000
_MOST_HARMONICS = 40


@dataclass(frozen=True)
class Tone:
    """A synthesiser's sound: harmonics under a low-pass filter that closes as a note is held.

    The filter goes from `bright` to `dark`, which are both counted in harmonics.
    """

    bright: float
    dark: float
    closing: float
    even: float = 1
    """The level of the even harmonics: 1 is a sawtooth, 0 a square."""
    ring: float = 3
    rise: float = 0.004
    fall: float = 0.05
    vibrato: float = 0
    chorus: float = 0

    def __call__(self, note: str, seconds: float) -> Wave:
        return _held(self, note, seconds)

    def along(self, pitch: Wave) -> Wave:
        """Return the tone as a wave that follows a pitch, given in hertz for each sample."""
        clock = np.arange(len(pitch)) / RATE
        wobble = self.vibrato * np.minimum(clock / 0.35, 1) * np.sin(2 * np.pi * 5.6 * clock)
        phase = 2 * np.pi * np.cumsum(pitch * (1 + wobble)) / RATE
        cutoff = self.dark + (self.bright - self.dark) * np.exp(-clock / self.closing)
        tone = np.zeros(len(clock))
        for harmonic in range(1, min(int(_HIGHEST / pitch.max()), _MOST_HARMONICS) + 1):
            level = (1 if harmonic % 2 else self.even) / harmonic
            # Harmonics that start out of step sound the same, and need less headroom.
            wave = np.sin(harmonic * phase + 0.6 * harmonic**2)
            if self.chorus:
                wave += 0.45 * np.sin(harmonic * phase * (1 + self.chorus) + harmonic)
            tone += level * wave / (1 + (harmonic / cutoff) ** 3)
        return at_peak(faded(tone * np.exp(-clock / self.ring), self.rise, self.fall), 1)

    def bend(self, notes: str, seconds: float) -> Wave:
        """Return the tone as a wave that slides through several notes."""
        stops = np.log([hertz(note) for note in notes.split()])
        course = np.interp(times(seconds), np.linspace(0, seconds, len(stops)), stops)
        return self.along(np.exp(course))


@cache
def _held(tone: Tone, note: str, seconds: float) -> Wave:
    return tone.along(np.full_like(times(seconds + tone.fall / 2), hertz(note)))


CHIP = Tone(9, 4.5, 0.12, even=0.25, ring=0.9, vibrato=0.007)
BRASS = Tone(10, 5, 0.15, ring=1.6, rise=0.008, vibrato=0.004, chorus=0.005)
FLUTE = Tone(2.4, 1.7, 0.1, even=0.5, ring=1.8, rise=0.025, fall=0.09, vibrato=0.006)
PIANO = Tone(4, 1.5, 0.14, even=0.7, ring=0.8, fall=0.14, chorus=0.002)
PLUCK = Tone(9, 1.6, 0.045, even=0.7, ring=0.16, rise=0.002)
ORGAN = Tone(5, 3.5, 0.2, even=0.1, rise=0.012, vibrato=0.009, chorus=0.004)
ROUND_BASS = Tone(7, 2.6, 0.08, ring=0.7, rise=0.006)
GROWL_BASS = Tone(20, 5, 0.07, ring=0.5, fall=0.03)
WHISTLE = Tone(1.4, 1.4, 1, rise=0.006, vibrato=0.02)
TROMBONE = Tone(12, 3, 0.12, rise=0.012, fall=0.08, vibrato=0.03)
