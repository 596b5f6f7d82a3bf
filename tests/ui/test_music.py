"""What the mixer really plays, recorded through SDL's disk driver."""

import sys
import threading
import time

import numpy as np
import pygame
import pytest
import soundfile

from game.system.resources import SOUNDS
from game.ui import audio as audio_module
from game.ui import music
from game.ui.audio import Audio, Sound
from tools.driving.players import KeyboardPlayer
from tools.synth.chains import read_chain, write_chain
from tools.synth.waves import RATE, times

PITCHES = {"one": 400, "one-close": 1000, "two": 1600}
LEVEL = 0.3
WINDOW = RATE // 20


class Tape:
    def __init__(self, path):
        self.path = path

    def sound(self, last=0):
        """Return the left channel: all of it, or only so many of its last samples."""
        raw = self.path.read_bytes()
        return np.frombuffer(raw[: len(raw) // 4 * 4], np.int16)[::2][-last:] / 32768

    def levels(self, name, last=0):
        """Return the level of a track in each twentieth of a second, of all or the last samples."""
        sound = self.sound(last)
        windows = sound[len(sound) % WINDOW :].reshape(-1, WINDOW)
        tone = np.exp(2j * np.pi * PITCHES[name] * np.arange(WINDOW) / RATE)
        return np.abs((windows * tone).sum(axis=1)) * 2 / WINDOW / LEVEL

    def reaches(self, name, level):
        until(lambda: any(abs(self.levels(name, WINDOW) - level) < 0.03))

    def sounds(self):
        until(lambda: self.sound(WINDOW).any())

    def falls_silent(self):
        until(lambda: len(sound := self.sound(2 * WINDOW)) > WINDOW and not sound[-WINDOW:].any())


def until(ready):
    give_up = time.monotonic() + 20
    while not ready():
        assert time.monotonic() < give_up
        time.sleep(0.02)


@pytest.fixture
def unheard():
    """Override the fixture, so that the music plays."""


@pytest.fixture
def tape(unseen, monkeypatch, tmp_path):
    if sys.platform == "win32":
        pytest.skip("Windows lets nobody read the file while SDL has it open")
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "tape.raw"))
    return Tape(tmp_path / "tape.raw")


@pytest.fixture
def audio(tape, monkeypatch, tmp_path):
    """Start the game's audio with plain tones for its pieces of music."""
    (tmp_path / "music").mkdir()
    for name, pitch in PITCHES.items():
        tone = LEVEL * np.sin(2 * np.pi * pitch * times(2))
        write_chain(tmp_path / "music" / f"{name}.ogg", tone, 2, 0.2)
    soundfile.write(tmp_path / "win.wav", np.zeros(RATE), RATE)
    monkeypatch.setattr(audio_module, "SOUNDS", tmp_path)
    monkeypatch.setattr(music, "_LAYER_FADE", 0.7)
    yield Audio()
    pygame.quit()


def test_one_piece_fades_into_the_next_and_into_silence_while_the_loop_sleeps(audio, tape):
    for piece in ("one", "two"):
        audio.play_music(piece, False, 1)
        tape.reaches(piece, 1)
    audio.play_music("", False, 1)
    tape.falls_silent()
    for piece in ("one", "two"):
        assert np.abs(np.diff(tape.levels(piece))).max() < 0.35
    assert tape.levels("one-close").max() < 0.03


def test_the_layer_joins_and_leaves_while_the_piece_goes_on(audio, tape):
    audio.play_music("one", False, 1)
    tape.reaches("one", 1)
    before = len(tape.levels("one"))
    for close in (True, False):
        audio.play_music("one", close, 1)
        tape.reaches("one-close", close)
    assert tape.levels("one")[before:].min() > 0.9
    assert np.abs(np.diff(tape.levels("one-close"))).max() < 0.35


def test_the_music_follows_its_volume_and_stands_back_for_a_call_out(audio, tape):
    audio.play_music("one", False, 0.6)
    tape.reaches("one", 0.6)
    audio.play(Sound.WIN, 1)
    tape.reaches("one", 0.3)
    tape.reaches("one", 0.6)
    audio.play_music("one", False, 0)
    until(lambda: not pygame.mixer.Channel(0).get_busy())


def test_a_missing_or_bad_file_is_silent(audio, tape, tmp_path):
    broken = tmp_path / "music" / "broken.ogg"
    broken.write_bytes((tmp_path / "music" / "two.ogg").read_bytes()[:200])
    for file in (broken, tmp_path / "missing.wav", tmp_path):
        audio.play_blip(file, 1)
    for piece in ("broken", "missing"):
        audio.play_music("one", False, 1)
        tape.reaches("one", 0.99)
        audio.play_music(piece, True, 1)
        until(lambda: not pygame.mixer.Channel(0).get_busy())
        tape.falls_silent()


def test_the_thread_ends_with_the_mixer(audio):
    audio.play_music("one", True, 1)
    pygame.quit()
    assert "music" not in {thread.name for thread in threading.enumerate()}


def test_a_real_piece_and_its_layer_are_streamed_in_time_and_with_no_gap(
    tape, monkeypatch, request
):
    """The layer's links are twice as long as the piece's, and the first joins of both are heard."""
    monkeypatch.setattr(music, "_FADE", 0.05)
    monkeypatch.setattr(music, "_LAYER_FADE", 0.05)
    request.addfinalizer(pygame.quit)
    Audio().play_music("agony", True, 0.5)
    files = (SOUNDS / "music" / f"{name}.ogg" for name in ("agony", "agony-close"))
    written = sum(np.concatenate(read_chain(file)[:3])[RATE : 5 * RATE, 0] / 2 for file in files)
    until(lambda: len(np.trim_zeros(tape.sound(), "f")) > 5.5 * RATE)
    heard = np.trim_zeros(tape.sound(), "f")
    start = np.correlate(heard[: 3 * RATE // 2], written[:4000]).argmax()
    assert np.abs(heard[start : start + len(written)] - written).max() < 0.002


def test_a_piece_goes_round_and_begins_again_if_it_runs_dry(audio, tape):
    audio.play_music("one", True, 1)
    tape.reaches("one-close", 1)
    before = len(tape.levels("one"))
    until(lambda: len(tape.levels("one")) > before + 45)
    assert tape.levels("one")[before:].min() > 0.9
    audio.set_silent(True)
    tape.falls_silent()
    pygame.mixer.Channel(1).stop()
    audio.set_silent(False)
    tape.reaches("one-close", 1)


@pytest.mark.parametrize(
    ("away", "back"),
    [
        (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
        (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED),
    ],
)
def test_the_game_has_music_except_in_the_background(tape, launch, monkeypatch, away, back):
    monkeypatch.setattr("tempfile.tempdir", "no such folder")
    rig = launch()
    rig.step()
    tape.sounds()
    rig.send(away)
    tape.falls_silent()
    assert pygame.mixer.Channel(0).get_sound(), "it is to go on from where it was"
    rig.send(back)
    tape.sounds()


def test_sound_comes_with_its_device_and_comes_back_with_another(tape, launch, monkeypatch):
    def plug_in():
        rig.wait(4)
        assert not pygame.mixer.get_init()
        tape.path.unlink(missing_ok=True)
        monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
        rig.until(pygame.mixer.get_init, 10)

    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    player = KeyboardPlayer(rig := launch())
    player.choose("more")
    plug_in()
    rig.step()
    tape.sounds()

    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    rig.send(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0)
    rig.app.store.settings.change(music_volume=0)
    plug_in()
    player.press("Down")
    until(lambda: tape.sound().any())
