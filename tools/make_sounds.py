"""Synthesises sounds/ and the rivals' voices. Run it as `python -m tools.make_sounds`."""

import zlib
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-untyped]

from game.system.resources import ASSETS, SOUNDS

from .synth import music
from .synth.effects import EFFECTS
from .synth.moments import MOMENTS
from .synth.pieces import PIECES
from .synth.rendering import Effect
from .synth.voices import VOICES
from .synth.waves import RATE, Wave

_COMPRESSION = 0.88


def make_effects(folder: Path) -> None:
    for name, effect in (EFFECTS | MOMENTS).items():
        _write_wav(folder / f"{name}.wav", effect, name)


def make_voices(rivals: Path) -> None:
    for rival, syllables in VOICES.items():
        for number, syllable in enumerate(syllables, 1):
            _write_wav(rivals / rival / "voice" / f"{number}.wav", syllable, f"{rival}{number}")


def make_music(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, piece in PIECES.items():
        _write_ogg(folder / f"{name}.ogg", music.render(piece, _rng_for(name)))


def _write_ogg(path: Path, wave: Wave) -> None:
    with soundfile.SoundFile(path, "w", RATE, 2, compression_level=_COMPRESSION) as file:
        for start in range(0, len(wave), RATE):  # libsndfile can crash on one long write
            file.write(wave[start : start + RATE])


def _write_wav(path: Path, effect: Effect, seed: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, np.round(effect.render(_rng_for(seed)) * 32767).astype(np.int16), RATE)


def _rng_for(name: str) -> np.random.Generator:
    """Return random numbers seeded by a sound's name, so that changing one alters no other."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def main() -> None:
    make_effects(SOUNDS)
    make_voices(ASSETS / "rivals")
    make_music(SOUNDS / "music")
    print(f"Wrote the effects and the music to {SOUNDS}, and the voices to {ASSETS / 'rivals'}")


if __name__ == "__main__":
    main()
