"""What the mixer really plays, recorded through SDL's disk driver."""

import sys
import time
from contextlib import closing

import numpy as np
import pygame
import pytest
import soundfile
from numpy.lib.stride_tricks import sliding_window_view

from game.storage import Store
from game.system.resources import SOUNDS
from game.ui.audio import Audio, Sound
from game.ui.feedback import Feedback
from tools.driving.players import KeyboardPlayer
from tools.synth.pieces import PIECES
from tools.synth.waves import RATE, times

PITCHES = {"one": 400, "two": 1600}
LEVEL = 0.3
WINDOW = RATE // 20


class Tape:
    def __init__(self, path):
        self.path = path
        self.turn = lambda: None
        """One turn of the game's loop, which runs again and again during a wait."""
        self.doze = 0.02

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

    def until(self, ready):
        give_up = time.monotonic() + 20
        self.turn()
        while not ready():
            assert time.monotonic() < give_up
            time.sleep(self.doze)
            self.turn()

    def runs(self, seconds):
        end = len(self.sound()) + seconds * RATE
        self.until(lambda: len(self.sound()) > end)

    def reaches(self, name, level):
        self.until(lambda: any(abs(self.levels(name, WINDOW) - level) < 0.03))

    def sounds(self):
        self.until(lambda: self.sound(WINDOW).any())

    def falls_silent(self):
        self.until(lambda: len(sound := self.sound(WINDOW)) == WINDOW and not sound.any())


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
def settings(tmp_path):
    with closing(Store(tmp_path / "home", lambda: None)) as store:
        store.settings.change(effects_volume=0, music_volume=10)
        yield store.settings


@pytest.fixture
def sounds(monkeypatch, tmp_path):
    """Give the game a folder of sounds with plain tones for its music, and a silent fanfare."""
    folder = tmp_path / "Töne 音"
    (folder / "music").mkdir(parents=True)
    for name, pitch in PITCHES.items():
        tone = LEVEL * np.sin(2 * np.pi * pitch * times(2))
        soundfile.write(folder / "music" / f"{name}.ogg", tone, RATE, compression_level=0.2)
    soundfile.write(folder / "win.wav", np.zeros(2 * RATE), RATE)
    for module in ("audio", "feedback"):
        monkeypatch.setattr(f"game.ui.{module}.SOUNDS", folder)
    return folder


@pytest.fixture
def audio(tape, settings):
    yield Audio(settings)
    pygame.quit()


@pytest.fixture
def play(audio, tape):
    """Return a function that sets the piece to ask for on each turn. None may wait for a fade."""

    def turn(piece):
        start = time.monotonic()
        audio.play_music(piece)
        assert time.monotonic() - start < 0.4

    def play(piece):
        tape.turn = lambda: turn(piece)
        tape.turn()

    return play


def test_one_piece_fades_into_the_next_and_into_silence_while_the_loop_dozes(sounds, play, tape):
    tape.doze = 0.16
    for piece in ("one", "two"):
        play(piece)
        tape.reaches(piece, 1)
    play("")
    tape.falls_silent()
    for piece in ("one", "two"):
        assert np.abs(np.diff(tape.levels(piece))).max() < 0.35


def test_a_piece_that_is_wanted_again_as_it_fades_comes_back(sounds, play, tape):
    play("one")
    tape.reaches("one", 1)
    play("two")
    play("one")
    tape.runs(1)
    tape.reaches("one", 1)
    assert tape.levels("two").max() < 0.03


@pytest.mark.parametrize("doze", [0.16, 1])
def test_the_music_follows_its_volume_and_stands_back_for_a_call_out(
    sounds, audio, settings, play, tape, doze
):
    settings.change(effects_volume=1, music_volume=7)
    play("one")
    tape.reaches("one", 0.58)
    tape.doze = doze
    Feedback(audio, None, settings).play(Sound.WIN)
    tape.reaches("one", 0.29)
    tape.reaches("one", 0.58)
    assert np.diff(tape.levels("one")).max() < 0.1
    settings.change(music_volume=0)
    tape.until(lambda: not pygame.mixer.music.get_busy())


def test_a_missing_or_bad_file_is_silent(sounds, audio, settings, play, tape):
    settings.change(effects_volume=1)
    whole, broken = (sounds / "music" / "two.ogg").read_bytes(), sounds / "music" / "broken.ogg"
    broken.write_bytes(whole[:200])
    for file in (broken, sounds / "missing.wav", sounds):
        audio.play(file)
    for piece in ("broken", "missing"):
        play("one")
        tape.reaches("one", 0.96)
        play(piece)
        tape.until(lambda: not pygame.mixer.music.get_busy())
        tape.runs(0.1)
        assert not tape.sound(WINDOW).any()


def test_a_fade_that_is_paused_holds_up_neither_the_loop_nor_quitting(sounds, audio, play, tape):
    play("one")
    tape.reaches("one", 1)
    play("two")
    audio.set_silent(True)
    tape.runs(1)
    audio.set_silent(False)
    tape.reaches("two", 1)
    play("one")
    audio.set_silent(True)
    pygame.quit()


@pytest.mark.parametrize("name", PIECES)
def test_a_real_piece_goes_round_with_no_gap_and_no_help_from_the_loop(audio, tape, name):
    piece = soundfile.read(SOUNDS / "music" / f"{name}.ogg")[0][:, 0]
    audio.play_music(name)
    pygame.mixer.music.set_pos(len(piece) / RATE - 1.5)
    tape.runs(2.2)
    heard, written = tape.sound(), np.concatenate((piece[-RATE // 2 :], piece[: RATE // 2]))
    start = np.abs(sliding_window_view(heard, 32) - written[:32]).max(axis=1).argmin()
    assert np.abs(heard[start : start + len(written)] - written).max() < 0.002


def test_the_first_picture_comes_before_the_music(tape, launch):
    rig = launch()
    while rig.app.canvas.frame.is_blank:
        assert not pygame.mixer.music.get_busy()
        rig.step()
    assert not pygame.mixer.music.get_busy()
    rig.step()
    assert pygame.mixer.music.get_busy()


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
    tape.turn = rig.step
    tape.sounds()
    tape.runs(0.5)
    rig.send(away)
    tape.falls_silent()
    paused_at = pygame.mixer.music.get_pos()
    rig.send(back)
    assert pygame.mixer.music.get_pos() >= paused_at > 400, "it is to go on from where it was"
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
    tape.until(lambda: tape.sound().any())
