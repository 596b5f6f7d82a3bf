"""Measuring loudness as ITU-R BS.1770 does, and bringing a wave to a given loudness."""

from collections.abc import Callable

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from .waves import RATE, Wave, samples

_MOMENT = samples(0.4)
_BLOCK = 32
_REACH = 5  # blocks over which the limiter closes before a peak, and opens after it


def integrated(wave: Wave) -> float:
    """Return the loudness of a whole wave in LUFS. A mono wave counts as heard in both ears."""
    import pyloudnorm  # only here, as it takes seconds to import SciPy

    ears = np.column_stack((wave, wave)) if wave.ndim == 1 else wave
    return float(pyloudnorm.Meter(RATE).integrated_loudness(ears))


def momentary(wave: Wave) -> float:
    """Return the loudness of the loudest 0.4 s of a mono wave, in LUFS."""
    padded = np.pad(wave, (0, _MOMENT))
    starts = range(0, max(len(wave) - _MOMENT, 0) + 1, samples(0.05))
    return max(integrated(padded[start : start + _MOMENT]) for start in starts)


def limited(wave: Wave, peak: float) -> Wave:
    """Return the wave, turned down smoothly wherever it passes the peak. Its ends wrap round."""
    height = np.abs(wave).reshape(len(wave), -1).max(axis=1)
    blocks = np.pad(height, (0, -len(wave) % _BLOCK)).reshape(-1, _BLOCK).max(axis=1)
    allowed = np.pad(peak / np.maximum(blocks, peak), 2 * _REACH + 1, mode="wrap")
    least = sliding_window_view(allowed, 2 * _REACH + 3).min(axis=1)
    window = np.hanning(2 * _REACH + 1)
    smooth = np.convolve(least, window / window.sum(), mode="valid")
    gain = np.interp(np.arange(len(wave)), (np.arange(len(smooth)) + 0.5) * _BLOCK, smooth)
    return np.asarray((wave.T * gain).T)


def mastered(wave: Wave, lufs: float, peak: float, measure: Callable[[Wave], float]) -> Wave:
    """Return the wave at this loudness and under this peak, or raise ValueError if it cannot be."""
    gain = lufs - measure(wave)
    for _ in range(12):
        result = limited(wave * 10 ** (gain / 20), peak)
        short = lufs - measure(result)
        if abs(short) < 0.1:
            return result
        gain += 1.3 * short
    raise ValueError(f"{lufs} LUFS do not fit under a peak of {peak}")
