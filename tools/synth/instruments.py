"""Synthesised instruments: wood, bells, drums and breath."""

from typing import NamedTuple

import numpy as np

from .waves import RATE, Wave, at_peak, band, faded, hertz, mix, samples, times

_HIGHEST = 11_000  # modes above this only add glare


class Mode(NamedTuple):
    """One vibration mode of an instrument, with each figure relative to the fundamental."""

    pitch: float
    level: float
    life: float


# Two modes a hair apart beat slowly against each other, which makes a bell shimmer.
_BELL = (
    Mode(1, 1, 1),
    Mode(1.003, 0.3, 1.1),
    Mode(2, 0.45, 0.7),
    Mode(3.01, 0.22, 0.4),
    Mode(4.17, 0.14, 0.22),
    Mode(5.43, 0.08, 0.12),
)
_MARIMBA = (Mode(1, 1, 1), Mode(3.98, 0.35, 0.25), Mode(9.9, 0.08, 0.08))
_KALIMBA = (Mode(1, 1, 1), Mode(2, 0.2, 0.5), Mode(3, 0.06, 0.3), Mode(6.27, 0.12, 0.06))
_BLOCK = (Mode(1, 1, 1), Mode(1.58, 0.7, 0.7), Mode(2.41, 0.5, 0.5), Mode(3.87, 0.3, 0.3))


class Band:
    """A set of instruments, each of which returns the wave of one note, varied a little by chance.

    Every wave peaks at 1. `ring` is the seconds in which a note falls to about a third.
    """

    def __init__(self, rng: np.random.Generator) -> None:
        self.rng = rng

    def bell(self, note: str, ring: float = 0.25) -> Wave:
        return self._struck(_BELL, hertz(note), ring, mallet=0.1)

    def marimba(self, note: str, ring: float = 0.1) -> Wave:
        return self._struck(_MARIMBA, hertz(note), ring, mallet=0.15)

    def kalimba(self, note: str, ring: float = 0.4) -> Wave:
        return self._struck(_KALIMBA, hertz(note), ring, mallet=0.06)

    def knock(self, frequency: float, ring: float = 0.012) -> Wave:
        """Return the sound of one wooden tile against another."""
        return self._struck(_BLOCK, frequency, ring, mallet=0.9)

    def slide(self, first: str, last: str, ring: float) -> Wave:
        """Return a tone that bends from one note to another, like a bubble or, if low, a thump."""
        clock = times(7 * ring)
        pitch = hertz(last) + (hertz(first) - hertz(last)) * np.exp(-clock / ring)
        phase = 2 * np.pi * np.cumsum(pitch) / RATE
        tone = (np.sin(phase) + 0.25 * np.sin(2 * phase)) * np.exp(-clock / ring)
        return at_peak(faded(tone, 0.002, ring), 1)

    def air(self, first: float, last: float, seconds: float) -> Wave:
        """Return a breath that swells and fades as it sweeps from one frequency to another."""
        progress = times(seconds) / seconds
        noise = self.rng.standard_normal(len(progress))
        steps = np.linspace(0, 1, 6)
        breath = np.zeros(len(progress))
        for step, centre in zip(steps, np.geomspace(first, last, len(steps)), strict=True):
            weight = np.exp(-(((progress - step) / steps[1]) ** 2))
            breath += at_peak(band(noise, 0.8 * centre, 1.2 * centre), 1) * weight
        return at_peak(breath * np.sin(np.pi * np.sqrt(progress)), 1)

    def pad(self, note: str, seconds: float) -> Wave:
        """Return a soft held tone of three voices, slightly out of tune with each other."""
        clock = times(seconds)
        tone = np.zeros(len(clock))
        for detune, level in ((0.997, 0.4), (1, 1), (1.003, 0.4)):
            phase = 2 * np.pi * (hertz(note) * detune * clock + self.rng.random())
            tone += level * (np.sin(phase) + 0.2 * np.sin(2 * phase) + 0.06 * np.sin(3 * phase))
        return at_peak(faded(tone, 0.3 * seconds, 0.4 * seconds), 1)

    def kick(self) -> Wave:
        thump = np.tanh(1.6 * self.slide("E3", "A1", 0.05))
        return at_peak(thump + 0.2 * self._hiss(1500, 5000, 0.004, len(thump)), 1)

    def tom(self, note: str = "A2") -> Wave:
        skin = self.slide(f"{note[:-1]}{int(note[-1]) + 1}", note, 0.07)
        return at_peak(skin + 0.3 * self._hiss(400, 3000, 0.012, len(skin)), 1)

    def snare(self) -> Wave:
        skin = self._struck(_BLOCK, 185, 0.035, mallet=0)
        return _driven(0.6 * skin + self._hiss(900, 7000, 0.05, len(skin)))

    def rim(self) -> Wave:
        return _driven(self.knock(740, 0.018))

    def clap(self) -> Wave:
        """Return three handclaps, not quite together."""
        hands = ((0, 0.005), (0.009, 0.005), (0.019, 0.04))
        cues = ((at, self._hiss(900, 3500, ring, samples(7 * ring))) for at, ring in hands)
        return _driven(mix(cues, 0.3))

    def cymbal(self, ring: float = 0.014) -> Wave:
        """Return the sound of a closed hi-hat or, with a long ring, of a crash."""
        return _driven(self._hiss(5500, 10_000, ring, samples(7 * ring)))

    def _hiss(self, low: float, high: float, ring: float, length: int) -> Wave:
        noise = band(self.rng.standard_normal(length), low, high)
        return at_peak(faded(noise * np.exp(-np.arange(length) / RATE / ring), 0.0005, ring), 1)

    def _struck(
        self, modes: tuple[Mode, ...], frequency: float, ring: float, mallet: float
    ) -> Wave:
        clock = times(7 * ring)
        tone = np.zeros(len(clock))
        for mode in modes:
            if frequency * mode.pitch < _HIGHEST:
                phase = 2 * np.pi * (frequency * mode.pitch * clock + self.rng.random())
                tone += mode.level * np.sin(phase) * np.exp(-clock / (ring * mode.life))
        contact = at_peak(band(self.rng.standard_normal(len(clock)), frequency, 5000), 2)
        tone += mallet * contact * np.exp(-clock / 0.005)
        return at_peak(faded(tone, 0.0012, ring), 1)


def _driven(wave: Wave) -> Wave:
    """Return the wave saturated as on tape, which gives a drum more body under the same peak."""
    return at_peak(np.tanh(at_peak(wave, 2.6)), 1)
