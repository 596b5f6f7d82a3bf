"""main.py and the launchers: the first install, a Python that changes, and every failure."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.system.launch import opens_window
from game.system.launch.environment import Environment
from game.system.launch.requirements import unmet

from .checkouts import LAUNCHER, WINDOWS, Checkout
from .games import ROOT
from .languages import is_german

only_on_windows = pytest.mark.skipif(not WINDOWS, reason="needs Windows")
needs_sh = pytest.mark.skipif(WINDOWS, reason="Windows has no sh")


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def environment_of(checkout):
    return Environment(checkout.venv, checkout.root / "requirements.txt")


def configure(checkout, key, value):
    file = checkout.venv / "pyvenv.cfg"
    text = re.sub(f"(?m)^{key} = .*", lambda _: f"{key} = {value}", file.read_text("utf-8"))
    file.write_text(text, "utf-8")


def test_a_failed_install_says_why_and_the_next_try_works_and_lasts(checkout):
    code, seen, said = checkout.run()
    assert (code, seen, len(said)) == (1, None, 2)
    assert "check the internet connection" in said[1]
    wait, failure = checkout.boxes.splitlines()
    assert wait.endswith(said[0])
    assert failure.endswith(said[1])

    checkout.publish("1.0")
    code, seen, said = checkout.run("a game.hexagony")
    assert (code, seen["prefix"], seen["arguments"]) == (7, str(checkout.venv), ["a game.hexagony"])

    shutil.rmtree(checkout.wheels)
    checkout.wheels.mkdir()
    code, seen, said = checkout.run()
    assert (code, seen["prefix"], said) == (7, str(checkout.venv), [])

    (checkout.root / "requirements.txt").write_text("tile-glue>=2\n")
    checkout.publish("2.0")
    assert checkout.run()[0] == 7
    assert list(checkout.venv.rglob("tile_glue-2.0.dist-info"))


@needs_sh
def test_the_launcher_finds_a_python_and_passes_the_arguments_on(checkout):
    checkout.set_up()
    code, seen, said = checkout.run("a game.hexagony", launcher=LAUNCHER)
    assert (code, seen["arguments"], said) == (7, ["a game.hexagony"], [])


@only_on_windows
def test_a_double_click_shows_the_wait_and_plays_with_no_console(checkout):
    checkout.publish("1.0")
    assert checkout.run("a.hexagony", launcher=LAUNCHER, **checkout.python_on_path())[0] == 0
    deadline = time.monotonic() + 240
    while not checkout.seen:
        assert time.monotonic() < deadline, checkout.boxes
        time.sleep(0.1)
    seen = checkout.seen
    assert (seen["prefix"], seen["program"]) == (str(checkout.venv), "pythonw.exe")
    assert seen["arguments"] == ["a.hexagony"]
    assert checkout.boxes.startswith("Setting up")
    assert "pythonw" not in (checkout.venv / "pyvenv.cfg").read_text("utf-8")  # it opens consoles


def test_the_null_device_is_no_terminal():
    ask = "import sys; from game.system.alert import has_terminal; sys.exit(5 + has_terminal())"
    assert subprocess.call([sys.executable, "-c", ask], cwd=ROOT, stderr=subprocess.DEVNULL) == 5


@pytest.mark.skipif(WINDOWS, reason="Windows has no signal for a group of processes")
def test_an_interrupted_install_says_so(checkout):
    checkout.publish("1.0")
    first = checkout.start()
    while not (checkout.venv / "bin" / "activate").exists():
        assert first.poll() is None
        time.sleep(0.01)
    os.killpg(first.pid, signal.SIGINT)
    said = first.communicate(timeout=120)[0].splitlines()
    assert said[1:] == ["The set-up was interrupted: start again to finish it."]
    assert environment_of(checkout).unfinished_mark.exists()


def test_a_half_made_environment_is_made_anew_once_for_two_launches(checkout):
    checkout.publish("1.0")
    checkout.set_up()
    environment_of(checkout).unfinished_mark.touch()
    (half_written := checkout.venv / "half-written").touch()
    # The launcher of Linux and macOS runs the broken environment's own Python.
    launches = [checkout.start(launcher=None if WINDOWS else LAUNCHER)]
    assert launches[0].stdout.readline().startswith("Setting up")
    launches.append(checkout.start())
    for launch in launches:
        launch.communicate(timeout=240)
    assert [launch.returncode for launch in launches] == [7, 7]
    assert list(checkout.venv.rglob("tile_glue.py"))
    assert not half_written.exists()


def remove_python(checkout):
    gone = checkout.root / "gone"
    configure(checkout, "home", gone)
    if not WINDOWS:
        (link := environment_of(checkout).python).unlink()
        link.symlink_to(gone / "python3")


def change_version(checkout):
    """Leave the environment as an earlier Python at the same path would have made it."""
    configure(checkout, "version", "3.1.7")
    for folder in checkout.venv.glob("lib/python3*"):
        folder.rename(folder.with_name("python3.1"))


@pytest.mark.parametrize("change", [remove_python, change_version])
def test_an_environment_whose_python_was_replaced_does_not_count(checkout, change):
    checkout.set_up()
    assert environment_of(checkout).is_ready
    change(checkout)
    assert not environment_of(checkout).is_sound


def test_the_game_starts_again_after_python_was_replaced(checkout):
    checkout.set_up()
    (remove_python if WINDOWS else change_version)(checkout)  # as each system's upgrade does
    checkout.publish("1.0")
    code, seen, _ = checkout.run(
        launcher=None if WINDOWS else LAUNCHER, **checkout.python_on_path()
    )
    assert (code, seen["prefix"]) == (7, str(checkout.venv))
    assert list(checkout.venv.rglob("tile_glue.py"))


def test_a_python_is_tried_out_only_when_its_files_have_changed(checkout, monkeypatch):
    checkout.set_up()
    environment = environment_of(checkout)
    real = checkout.programs / "python.exe"
    real.write_text("one")
    configure(checkout, "home", checkout.programs)
    if not WINDOWS:
        environment.python.unlink()
        real.chmod(0o755)
        environment.python.symlink_to(real)
    answers = ["3.99.", *["{}.{}.".format(*sys.version_info)] * 2]
    monkeypatch.setattr(subprocess, "check_output", lambda *_, **__: answers.pop())
    assert (environment.is_ready, environment.is_ready, len(answers)) == (True, True, 2)
    real.write_text("a bug fix")
    assert (environment.is_ready, environment.is_ready, len(answers)) == (True, True, 1)
    real.write_text("another version")
    assert not environment.is_ready


def test_a_folder_that_cannot_be_set_up_gets_a_sentence(checkout):
    checkout.venv.write_text("in the way")
    code, _, said = checkout.run()
    assert (code, len(said)) == (1, 2)
    assert said[1].startswith("HexAgony cannot set up")


@pytest.mark.parametrize(
    ("lost", "words"),
    [
        ("game", "unpack the whole archive"),
        ("game/cli.py", "unpack the whole archive"),
        ("requirements.txt", "requirements.txt"),
    ],
)
def test_a_copy_that_lacks_a_part_says_so_in_a_box(checkout, lost, words):
    (checkout.root / lost).rename(checkout.root / "lost")
    code, _, said = checkout.run()
    assert code == 1
    assert words in said[0]
    assert words in checkout.boxes


@pytest.mark.parametrize("launcher", [LAUNCHER, pytest.param("play-macos.command", marks=needs_sh)])
def test_a_launcher_on_its_own_says_so(checkout, launcher):
    for path in checkout.root.glob("*.*"):
        if path.name != launcher:
            path.unlink()
    code, _, said = checkout.run(launcher=launcher, PATH=f"{checkout.programs}{os.pathsep}/usr/bin")
    assert (code, "unpack the whole archive" in said[1]) == (1, True)
    assert launcher != "play-linux.sh" or said[1] in checkout.boxes  # the others have a console


def test_a_hand_over_that_fails_says_so_in_a_box(checkout):
    checkout.set_up()
    checkout.customise_python(
        "import os, subprocess\n"
        "def refuse(*_, **__): raise OSError(8, 'Not a program')\n"
        "os.execve = subprocess.call = refuse"
    )
    assert checkout.run()[0] == 1
    assert "failed to run HexAgony (Not a program)" in checkout.boxes


@only_on_windows
def test_a_python_that_crashes_after_the_hand_over_gets_a_box(checkout):
    checkout.set_up()
    (checkout.root / "game" / "cli.py").write_text("def main(_): return -1073741819")
    assert checkout.run()[0] == 1
    assert "code 0xc0000005" in checkout.boxes


@pytest.mark.parametrize("arguments", [["show", "-"], ["--version"]])
def test_commands_install_nothing(checkout, arguments):
    code, seen, said = checkout.run(*arguments)
    assert (code, seen["arguments"], said) == (7, arguments, [])
    assert not checkout.venv.exists()


def test_only_the_window_needs_packages():
    assert all(map(opens_window, ([], ["show.hexagony"], ["--", "-odd.hexagony"])))
    assert not any(
        map(opens_window, (["hint"], ["puzzles"], ["-h"], ["match", "1", "2"], ["shwo", "a"]))
    )


def test_too_old_a_python_gets_words(checkout):
    checkout.customise_python("import sys; sys.version_info = (3, 9, 0)")
    code, _, said = checkout.run()
    assert (code, len(said)) == (1, 1)
    assert "needs Python 3.10 or later" in checkout.boxes


def test_the_start_is_in_the_systems_language(checkout):
    assert checkout.run(LANGUAGE="de")[0] == 1  # there is nothing to download
    assert len(said := checkout.boxes.splitlines()) == 2
    assert all(map(is_german, said)), said
    checkout.customise_python("import sys; sys.version_info = (3, 9, 0)")
    assert is_german(checkout.run(LANGUAGE="de")[2][0])


def test_the_launcher_has_words_in_other_languages_too(checkout):
    (checkout.root / "main.py").unlink()
    assert "Entpacke das ganze Archiv" in " ".join(
        checkout.run(launcher=LAUNCHER, LANGUAGE="de")[2]
    )


@pytest.mark.parametrize(
    ("has_one", "words"),
    [(False, "no Python"), (True, "is older" if WINDOWS else "this is Python")],
)
def test_the_launcher_says_when_no_python_will_do(checkout, has_one, words):
    launcher = checkout.root / "play-linux.sh"
    launcher.write_text(launcher.read_text().replace("/bin/python3", "/none/python3"))
    variables = checkout.python_on_path() if has_one else {}
    if has_one:
        checkout.customise_python("import sys; sys.version_info = (3, 9, 0)")
        too_old = f'#!/bin/sh\n[ "$1" = -ISc ] && exit 3\nexec "{sys.executable}" "$@"\n'
        checkout.add_program("python3", too_old)  # as the launcher's question skips the line above
    code, _, said = checkout.run(launcher=LAUNCHER, **variables)
    assert (code, words in said[0]) == (1, True)
    assert WINDOWS or words in checkout.boxes


def test_a_pygame_that_aborts_when_a_pad_connects_does_not_count(tmp_path):
    for version, is_unmet in (("2.5.6", True), ("2.5.7", False)):
        Path(tmp_path, version, f"pygame_ce-{version}.dist-info").mkdir(parents=True)
        assert ("pygame-ce" in unmet(ROOT / "requirements.txt", [tmp_path / version])) == is_unmet


@pytest.mark.parametrize(
    ("folders", "is_met"),
    [
        ([["pygame_ce-2.5.8.dist-info"]], True),
        ([["pygame_ce-2.10.0.dev1.dist-info"]], True),
        ([["pygame_ce-2.5.8.dist-info"], ["pygame-2.6.1.dist-info"]], True),
        ([["pygame-2.6.1.dist-info"]], False),
        ([["pygame-2.1.2.egg-info"], ["pygame_ce-2.5.8.dist-info"]], False),
        ([["pygame-2.6.1.dist-info", "pygame_ce-2.5.8.dist-info"]], False),
        ([["pygame_ce-2.5.1.dist-info"], ["pygame_ce-2.5.8.dist-info"]], False),
        ([["pygame_ce-3.0.0.dist-info"]], False),
        ([[]], False),
    ],
)
def test_only_the_right_pygame_counts(tmp_path, folders, is_met):
    (tmp_path / "base.txt").write_text("pygame-ce>=2.5.6,<3  # not pygame\n")
    (tmp_path / "all.txt").write_text("# A comment\n-r base.txt\n")
    for index, names in enumerate(folders):
        for name in names:
            (tmp_path / str(index) / name).mkdir(parents=True)
    search_path = [tmp_path / str(index) for index in range(len(folders))]
    assert unmet(tmp_path / "all.txt", search_path) == ([] if is_met else ["pygame-ce"])
