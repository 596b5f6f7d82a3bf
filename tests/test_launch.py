"""main.py and the launchers: the first install, a Python that changes, and every failure."""

import os
import re
import signal
import subprocess
import sys
import time
from importlib.metadata import distribution
from pathlib import Path

import pytest

from game.system.launch import PACKAGES, opens_window

from .checkouts import LAUNCHER, WINDOWS, Checkout
from .games import ROOT
from .languages import is_german

only_on_windows = pytest.mark.skipif(not WINDOWS, reason="needs Windows")
needs_sh = pytest.mark.skipif(WINDOWS, reason="Windows has no sh")


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


@pytest.fixture(scope="module")
def first_install(tmp_path_factory):
    checkout = Checkout(tmp_path_factory.mktemp("first"))
    checkout.set_up()
    return checkout


@pytest.fixture
def installed(checkout, first_install):
    """Give the checkout a copy of an environment that a real first launch has made."""
    checkout.copy_environment(first_install)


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

    next(checkout.wheels.iterdir()).unlink()
    code, seen, said = checkout.run()
    assert (code, seen["prefix"], said) == (7, str(checkout.venv), [])

    (checkout.root / "requirements.txt").write_text("tile-glue>=2\n")
    checkout.publish("2.0")
    assert checkout.run()[0] == 7
    assert list(checkout.venv.rglob("tile_glue-2.0.dist-info"))


@needs_sh
def test_the_launcher_finds_a_python_and_passes_the_arguments_on(checkout, installed):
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
def test_an_interrupted_install_is_finished_by_the_next_two_launches_at_once(checkout):
    checkout.publish("1.0")
    first = checkout.start()
    while not (checkout.venv / "bin" / "python").exists():
        assert first.poll() is None
        time.sleep(0.01)
    os.killpg(first.pid, signal.SIGINT)
    assert "Traceback" not in first.communicate(timeout=120)[0]
    assert (first.returncode, checkout.seen) == (130, None)

    launches = [checkout.start(), checkout.start()]
    for launch in launches:
        launch.communicate(timeout=240)
    assert [launch.returncode for launch in launches] == [7, 7]
    assert list(checkout.venv.rglob("tile_glue.py"))


def test_the_game_starts_again_after_python_was_replaced(checkout, installed):
    stamp, gone = checkout.venv / "installed", checkout.root / "gone"
    stamp.write_bytes(stamp.read_bytes().split()[0] + b" " + bytes(gone))
    configure(checkout, "version", "3.1.7")
    (left_over := checkout.venv / "left-over").touch()
    checkout.publish("1.0")
    code, seen, _ = checkout.run()
    assert (code, seen["prefix"], left_over.exists()) == (7, str(checkout.venv), False)
    assert list(checkout.venv.rglob("tile_glue.py"))


def test_an_environment_with_no_stamp_keeps_its_packages_and_needs_no_network(checkout, installed):
    """An environment has no stamp if an earlier release or the player made it."""
    (checkout.venv / "installed").unlink()
    assert checkout.run()[0] == 7


def test_a_folder_that_cannot_be_set_up_gets_a_sentence(checkout):
    (checkout.root / ".venv.lock").mkdir()
    code, _, said = checkout.run()
    assert (code, len(said)) == (1, 2)
    assert said[1].startswith("HexAgony cannot set up")


def test_any_other_failure_of_the_install_names_its_log(checkout):
    checkout.venv.write_text("in the way")
    code, _, said = checkout.run()
    assert (code, said[1] in checkout.boxes) == (1, True)
    sentence, log = said[1].split(" What went wrong is written in ")
    assert sentence.startswith("HexAgony could not install what it needs")
    assert ".venv" in Path(log).read_text("utf-8")


@needs_sh
def test_a_desktop_with_no_zenity_gets_notifications(checkout):
    checkout.venv.write_text("in the way")
    (checkout.programs / "zenity").unlink()
    said = checkout.run()[2]
    assert checkout.boxes.splitlines()[-1] == f"HexAgony {said[1]}"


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


def test_a_hand_over_that_fails_says_so_in_a_box(checkout, installed):
    checkout.customise_python(
        "import os, subprocess\n"
        "def refuse(*_, **__): raise OSError(8, 'Not a program')\n"
        "os.execve = subprocess.call = refuse"
    )
    assert checkout.run()[0] == 1
    assert "Not a program" in checkout.boxes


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


@pytest.mark.parametrize(
    ("lacking", "is_used"), [("", True), ("cattrs/__init__.py", False), ("pygame/typing.py", False)]
)
def test_a_python_that_has_the_packages_is_used_but_not_for_the_older_pygame(
    checkout, lacking, is_used
):
    for name in {"pygame/typing.py", *(f"{name}/__init__.py" for name in PACKAGES)} - {lacking}:
        (checkout.programs / name).parent.mkdir(exist_ok=True)
        (checkout.programs / name).touch()
    checkout.venv.write_text("in the way")
    assert checkout.run()[0] == (7 if is_used else 1)


def test_the_launch_looks_for_each_requirement():
    names = re.findall(r"(?m)^[\w-]+", (ROOT / "requirements.txt").read_text("utf-8"))
    tops = [{file.parts[0] for file in distribution(name).files} for name in names]
    assert all(top.intersection(PACKAGES) for top in tops)
