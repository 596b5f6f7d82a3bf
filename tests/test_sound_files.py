"""The files in sounds/ are clean, tell each other apart, and are what their script makes."""

from itertools import pairwise

import numpy as np
import pytest
import soundfile

from game.system.resources import SOUNDS
from tools.make_sounds import make_effects
from tools.synth.effects import EFFECTS
from tools.synth.waves import RATE, samples


@pytest.fixture(scope="module")
def effects():
    return {name: soundfile.read(SOUNDS / f"{name}.wav")[0] for name in EFFECTS}


@pytest.fixture(scope="module")
def music():
    return soundfile.read(SOUNDS / "music.ogg")[0]


def peak(wave):
    return np.abs(wave).max()


def test_the_folder_holds_what_the_script_makes(effects, tmp_path):
    assert {path.stem for path in SOUNDS.glob("*.wav")} == set(EFFECTS)
    make_effects(tmp_path)
    for name, wave in effects.items():
        made, _ = soundfile.read(tmp_path / f"{name}.wav")
        assert peak(made - wave) <= 1 / 32768, name


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_at_once_and_does_not_click(effects, name):
    info, wave = soundfile.info(SOUNDS / f"{name}.wav"), effects[name]
    assert (info.samplerate, info.channels, info.subtype) == (RATE, 1, "PCM_16")
    assert wave[0] == wave[-1] == 0
    assert peak(wave[-samples(0.002) :]) < 0.001
    assert abs(wave.mean()) < 0.0002
    assert peak(wave[: samples(0.01)]) > 0.1 * peak(wave)


def test_any_four_effects_and_the_music_cannot_clip(effects, music):
    assert 4 * max(map(peak, effects.values())) + peak(music) < 1


def test_the_hexagons_rise(effects):
    run = [effects[f"hexagon{step}"] for step in range(1, 9)]
    pitches = [np.abs(np.fft.rfft(wave, RATE)).argmax() for wave in run]
    assert all(higher > 1.1 * lower for lower, higher in pairwise(pitches))


def test_each_effect_is_found_among_all_the_others_over_the_music(effects, music):
    starts = np.cumsum([RATE, *map(len, effects.values())])
    recording = music[: starts[-1], 0].copy()
    for start, wave in zip(starts, effects.values(), strict=False):
        recording[start : start + len(wave)] += wave
    size = 1 << len(recording).bit_length()
    spectrum = np.fft.rfft(recording, size)
    energy = np.concatenate(([0], np.cumsum(recording**2)))
    for start, (name, wave) in zip(starts, effects.items(), strict=False):
        loudness = np.sqrt(energy[len(wave) :] - energy[: -len(wave)])
        likeness = np.fft.irfft(spectrum * np.fft.rfft(wave, size).conj())[: len(loudness)]
        assert abs((likeness / loudness).argmax() - start) < samples(0.001), name


def test_the_music_is_small_and_loops_without_a_click(music):
    assert (SOUNDS / "music.ogg").stat().st_size < 1_000_000
    assert 60 <= len(music) / RATE <= 100
    seam = np.concatenate((music[-50:], music[:50]))
    assert peak(seam) < 0.002
    assert abs(music.mean()) < 0.0002
