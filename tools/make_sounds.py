"""Synthesises every file in sounds/. Run it as `python -m tools.make_sounds`."""

import zlib
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-untyped]

from game.system.resources import SOUNDS

from .synth import music
from .synth.effects import EFFECTS
from .synth.waves import RATE, Wave


def make_effects(folder: Path) -> None:
    for name, effect in EFFECTS.items():
        wave = np.round(effect.render(_rng_for(name)) * 32767).astype(np.int16)
        soundfile.write(folder / f"{name}.wav", wave, RATE)


def make_music(folder: Path) -> None:
    _write_ogg(folder / "music.ogg", music.render(_rng_for("music")))


def _rng_for(name: str) -> np.random.Generator:
    """Each sound is seeded by its name, so that a change to one leaves the others as they are."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def _write_ogg(path: Path, wave: Wave) -> None:
    with soundfile.SoundFile(path, "w", RATE, channels=2, compression_level=0.68) as file:
        # A second at a time, since libsndfile's encoder puts each block on the stack.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])


def main() -> None:
    SOUNDS.mkdir(exist_ok=True)
    make_effects(SOUNDS)
    make_music(SOUNDS)
    print(f"Wrote {len(EFFECTS)} effects and the music to {SOUNDS}")


if __name__ == "__main__":
    main()
