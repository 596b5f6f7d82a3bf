"""Sound as arrays of samples, and the ways to shape and mix them."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

Wave = NDArray[np.float64]
Cue = tuple[float, Wave]
"""A wave, and the second at which it starts."""


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Wave:
    """Return the time of each sample in a wave of this length."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def hertz(note: str) -> float:
    """Return the frequency of a note such as "A4" or "F#5"."""
    semitone = "C D EF G A B".index(note[0]) + note.count("#") + 12 * int(note[-1])
    return float(440 * 2 ** ((semitone - 57) / 12))


def faded(wave: Wave, rise: float, fall: float) -> Wave:
    """Return the wave faded in and out over these seconds, so that neither end clicks."""
    clock = np.arange(len(wave)) / RATE
    ramps = np.minimum(clock / rise, 1) * np.minimum(clock[::-1] / fall, 1)
    return np.asarray(wave * np.sin(ramps * np.pi / 2) ** 2)


def at_peak(wave: Wave, peak: float) -> Wave:
    return wave * (peak / float(np.abs(wave).max()))


def band(wave: Wave, low: float, high: float) -> Wave:
    """Return the wave through a gentle band-pass filter. It is treated as a loop."""
    frequency = np.fft.rfftfreq(len(wave), 1 / RATE)
    gain = frequency**2 / (frequency**2 + low**2) / (1 + (frequency / high) ** 4)
    return np.fft.irfft(np.fft.rfft(wave) * gain, len(wave))


def one_by_one(
    voice: Callable[[str], Wave], notes: str, step: float, start: float = 0, level: float = 1
) -> Iterator[Cue]:
    """Yield a cue for each of the notes, `step` seconds apart."""
    for index, note in enumerate(notes.split()):
        yield start + index * step, level * voice(note)


def mix(cues: Iterable[Cue], seconds: float) -> Wave:
    """Return the cues added together, and cut off at this length."""
    total = np.zeros(samples(seconds))
    for start, wave in cues:
        part = total[samples(start) :][: len(wave)]
        part += wave[: len(part)]
    return total


def mix_loop(cues: Iterable[Cue], seconds: float) -> Wave:
    """Return the cues added together as a loop, so that what rings past the end wraps round."""
    first, second = np.split(mix(cues, 2 * samples(seconds) / RATE), 2)
    return first + second


def echoes(wave: Wave, decay: float, rng: np.random.Generator) -> Wave:
    """Return the reverberation of a wave in a warm room. The wave is treated as a loop."""
    clock = times(7 * decay)
    room = band(rng.standard_normal(len(clock)), 250, 3500) * np.exp(-clock / decay)
    room = faded(room, 0.025, decay)
    room /= np.linalg.norm(room)
    return np.fft.irfft(np.fft.rfft(wave) * np.fft.rfft(room, len(wave)), len(wave))
