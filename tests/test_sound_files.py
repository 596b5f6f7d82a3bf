"""The sound files are clean, loud in the right order, and what their script makes."""

from itertools import combinations, pairwise

import numpy as np
import pytest
import soundfile

from game.storage import Settings
from game.system.resources import ASSETS, SOUNDS
from game.ui.audio import CALL_OUTS, Gains, Sound
from tools import make_sounds
from tools.synth.effects import EFFECTS
from tools.synth.loudness import integrated, momentary
from tools.synth.moments import MOMENTS
from tools.synth.music import strokes
from tools.synth.pieces import CHORDS, PIECES
from tools.synth.voices import VOICES
from tools.synth.waves import RATE, samples

HEXAGONS = [f"hexagon{step}" for step in range(1, 9)]
NAMES = [*(sound.value for sound in Sound), *HEXAGONS]
DEFAULT = Gains.at(Settings().effects_volume, Settings().music_volume)


@pytest.fixture(scope="module")
def effects():
    return {name: soundfile.read(SOUNDS / f"{name}.wav")[0] for name in NAMES}


@pytest.fixture(scope="module")
def voices():
    return {
        rival: [soundfile.read(ASSETS / f"rivals/{rival}/voice/{n}.wav")[0] for n in range(1, 6)]
        for rival in VOICES
    }


def track(name):
    return soundfile.read(SOUNDS / "music" / f"{name}.ogg")[0]


def peak(wave):
    return np.abs(wave).max()


def test_the_folders_hold_what_the_script_makes(tmp_path, monkeypatch):
    """Making every sound takes too long, so the test makes every sixth."""
    assert {path.stem for path in SOUNDS.glob("*.wav")} == {*EFFECTS, *MOMENTS} == set(NAMES)
    assert {path.stem for path in SOUNDS.glob("music/*")} == set(PIECES)
    for scores in ("EFFECTS", "MOMENTS", "VOICES"):
        monkeypatch.setattr(make_sounds, scores, dict([*getattr(make_sounds, scores).items()][::6]))
    for make, kept in (
        (make_sounds.make_effects, SOUNDS),
        (make_sounds.make_voices, ASSETS / "rivals"),
    ):
        make(folder := tmp_path / kept.name)
        made = list(folder.rglob("*.wav"))
        assert len(made) > 5
        for path in made:
            wave = soundfile.read(kept / path.relative_to(folder))[0]
            assert peak(soundfile.read(path)[0] - wave) <= 1 / 32768, path


def test_the_sounds_are_small():
    assert sum(path.stat().st_size for path in SOUNDS.rglob("*.*")) < 5_000_000


@pytest.mark.parametrize("name", NAMES)
def test_an_effect_starts_at_once_and_does_not_click(effects, name):
    info, wave = soundfile.info(SOUNDS / f"{name}.wav"), effects[name]
    assert (info.samplerate, info.channels, info.subtype) == (RATE, 1, "PCM_16")
    assert wave[0] == wave[-1] == 0
    assert peak(wave[-samples(0.002) :]) < 0.002
    assert abs(wave.mean()) < 0.0005
    assert peak(wave[: samples(0.01)]) > 0.1 * peak(wave)


def test_big_moments_are_louder_than_small_ones(effects):
    loudness = {name: momentary(wave) for name, wave in effects.items()}
    ticks = ["focus", "select", "back", "turn", "turn_red", "turn_white", "turn_blue"]
    for lower, higher in pairwise(
        (ticks, ["land"], HEXAGONS, ["combo", "double", "bonus"], ["win"])
    ):
        assert max(map(loudness.get, lower)) + 1 < min(map(loudness.get, higher))
    assert max(loudness, key=loudness.get) == "win"
    assert loudness["lose"] < loudness["win"] - 4


def test_a_landing_or_hexagon_a_call_out_and_a_voice_cannot_clip_together(effects, voices):
    table = max(peak(effects[name]) for name in ("land", *HEXAGONS))
    call_out = max(peak(effects[sound.value]) for sound in CALL_OUTS)
    voice = max(peak(blip) for blips in voices.values() for blip in blips)
    assert table + call_out + voice < 1


def test_no_two_volumes_add_up_to_more_than_the_scale():
    assert all(sum(Gains.at(a, b)) < 1.0001 for a in range(11) for b in range(11))
    for other in range(11):
        assert all(Gains.at(v, other).effects < Gains.at(v + 1, other).effects for v in range(10))


def test_the_hexagons_rise(effects):
    bells = (effects[name][samples(0.2) :] for name in HEXAGONS)
    pitches = [np.abs(np.fft.rfft(bell, RATE)).argmax() for bell in bells]
    assert all(higher > 1.1 * lower for lower, higher in pairwise(pitches))


def test_the_face_off_slams_on_cue(effects):
    wave = effects["face_off"]
    assert len(wave) == samples(1.3)
    before, after = np.split(wave[samples(0.3) : samples(0.4)], 2)
    assert after.std() > 3 * before.std()


def test_no_effect_begins_like_another(effects):
    size = 1 << 15
    spectra = {
        name: np.fft.rfft(wave[: size // 2] / np.linalg.norm(wave[: size // 2]), size)
        for name, wave in effects.items()
        if name not in HEXAGONS[1:]
    }
    for one, other in combinations(spectra, 2):
        assert np.fft.irfft(spectra[one] * spectra[other].conj()).max() < 0.85, (one, other)


def test_the_voices_are_short_and_tell_each_other_apart(voices):
    octaves = 80 * 2 ** np.arange(0, 7.1, 0.5)
    colours = {}
    for rival, blips in voices.items():
        assert all(len(blip) < samples(0.085) and blip[0] == blip[-1] == 0 for blip in blips)
        power = sum(np.abs(np.fft.rfft(blip, RATE)) ** 2 for blip in blips)
        bands = np.histogram(np.arange(len(power)), octaves, weights=power)[0]
        colours[rival] = bands / bands.sum()
    for one, other in combinations(colours, 2):
        assert np.minimum(colours[one], colours[other]).sum() < 0.8, (one, other)


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_is_loud_enough_and_cannot_clip(name):
    piece = track(name)
    assert 35 <= len(piece) / RATE <= 60
    assert -23 < integrated(DEFAULT.music * piece) < -21
    assert peak(piece) < 1


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_loops_without_a_click(name):
    """The step from its end to its start is less than those of the beat that falls there."""
    piece = track(name)
    assert peak(piece[0] - piece[-1]) < peak(np.diff(piece[: samples(0.02)], axis=0))


@pytest.mark.parametrize("name", PIECES)
def test_a_tune_keeps_to_the_key_and_rests_on_its_chords(name):
    for section in PIECES[name].sections:
        for beat, beats, note, chord in strokes(section, section.tune):
            assert note[:-1] in ("D", "E", "F#", "G", "A", "B", "C#")
            if beat % 4 == 0 or beats > 1:
                assert note[:-1] in {each[:-1] for each in CHORDS[chord].split()}, (beat, note)
