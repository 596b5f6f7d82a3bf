"""Renders a sound effect's score as a wave."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from .instruments import Band
from .loudness import mastered, momentary
from .waves import Cue, Wave, band, echoes, faded, mix, samples

# The game plays one of each at a time, and together they just fill the scale.
TABLE_PEAK, CALL_OUT_PEAK, VOICE_PEAK = 0.35, 0.48, 0.165
_SMALL_PEAK = 0.22


class Effect(NamedTuple):
    """A sound effect: its score, its length, and how loud it should be."""

    score: Callable[[Band], Iterator[Cue]]
    seconds: float
    lufs: float
    """The loudness of its loudest 0.4 s, at full volume. What is heard often is kept low."""
    peak: float = _SMALL_PEAK
    room: float = 0.08
    """How much echo it gets."""

    def render(self, rng: np.random.Generator) -> Wave:
        # The spare second takes the echoes that would otherwise come round to the start.
        dry = mix(self.score(Band(rng)), self.seconds + 1)
        wave = band(dry + self.room * echoes(dry, 0.13, rng), 35, 12_000)
        wave = faded(wave[: samples(self.seconds)], 0.0005, 0.3 * self.seconds)
        return mastered(wave, self.lufs, self.peak, momentary)
