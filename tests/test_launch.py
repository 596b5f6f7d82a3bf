"""main.py and the launcher, in a copy of the source whose "game" says how it was started."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
import zipfile

import pytest

from game.system.launch.requirements import unmet
from game.system.launch.start import opens_window

from .games import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")

PYTHON = sys.executable
CLI = """
import json, os, sys

def main(arguments):
    print(json.dumps({"prefix": sys.prefix, "arguments": arguments, "pid": os.getpid()}))
    return 7
"""
DIALOG = """#!/bin/sh
echo "$@" >> "$DIALOGS"
case $1 in --progress) read -r _ ;; esac
"""


class Checkout:
    """Its one requirement is a tiny wheel in a folder, so that pip needs no network."""

    def __init__(self, scratch):
        self.root = scratch / "mes jeux d'été"
        self.venv = self.root / ".venv"
        self.wheels = scratch / "wheels"
        self.programs = scratch / "programs"
        self.dialogs = scratch / "dialogs"
        for name in ("game/system", "game/text"):
            shutil.copytree(ROOT / name, self.root / name)
        for name in ("main.py", "play-linux.sh"):
            shutil.copy(ROOT / name, self.root / name)
        (self.root / "game" / "__init__.py").touch()
        (self.root / "game" / "cli.py").write_text(CLI)
        (self.root / "requirements.txt").write_text("tile-glue>=1\n")
        self.wheels.mkdir()
        self.programs.mkdir()
        self.add_program("zenity", DIALOG)

    def add_program(self, name, script):
        (self.programs / name).write_text(script)
        (self.programs / name).chmod(0o755)

    def publish(self, version):
        info = f"tile_glue-{version}.dist-info"
        with zipfile.ZipFile(self.wheels / f"tile_glue-{version}-py3-none-any.whl", "w") as wheel:
            wheel.writestr("tile_glue.py", "")
            wheel.writestr(f"{info}/RECORD", "")
            wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
            wheel.writestr(
                f"{info}/METADATA", f"Metadata-Version: 2.1\nName: tile-glue\nVersion: {version}\n"
            )

    def start(self, *arguments, launcher=False, **variables):
        command = [self.root / "play-linux.sh"] if launcher else [PYTHON, self.root / "main.py"]
        environment = {
            "PATH": str(self.programs),
            "DISPLAY": "none",
            "DIALOGS": str(self.dialogs),
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_NO_INDEX": "1",
            "PIP_NO_CACHE_DIR": "1",
            "PIP_FIND_LINKS": self.wheels.as_uri(),
        }
        return subprocess.Popen(
            [*command, *arguments],
            cwd=self.wheels,
            env=environment | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            # As in a terminal of its own, Ctrl-C reaches it and all that it starts.
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    def run(self, *arguments, **options):
        """The exit code, what the stand-in for the game saw, and the lines for the player."""
        process = self.start(*arguments, **options)
        seen, said = process.communicate(timeout=120)
        seen = json.loads(seen) if seen else None
        assert seen is None or seen["pid"] == process.pid
        return process.returncode, seen, said.splitlines()


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def test_a_failed_install_says_why_and_the_next_try_works_and_lasts(checkout):
    code, seen, said = checkout.run()
    assert (code, seen, len(said)) == (1, None, 2)
    assert "check the internet connection" in said[1]
    wait, failure = checkout.dialogs.read_text().splitlines()
    assert wait.endswith(said[0])
    assert failure.endswith(said[1])

    checkout.publish("1.0")
    checkout.add_program("python3", f'#!/bin/sh\nexec "{PYTHON}" "$@"\n')
    code, seen, said = checkout.run("a game.hexagony", launcher=True)
    assert (code, seen["prefix"], seen["arguments"]) == (7, str(checkout.venv), ["a game.hexagony"])

    shutil.rmtree(checkout.wheels)
    checkout.wheels.mkdir()
    code, seen, said = checkout.run(PYTHONPATH="elsewhere")
    assert (code, seen["prefix"], said) == (7, str(checkout.venv), [])

    (checkout.root / "requirements.txt").write_text("tile-glue>=2\n")
    checkout.publish("2.0")
    assert checkout.run()[0] == 7
    assert list(checkout.venv.glob("lib/*/site-packages/tile_glue-2.0.dist-info"))


def test_an_interrupted_install_says_so_and_is_made_anew_once_for_two_launches(checkout):
    checkout.publish("1.0")
    first = checkout.start()
    while not (checkout.venv / "bin" / "activate").exists():
        assert first.poll() is None
        time.sleep(0.01)
    os.killpg(first.pid, signal.SIGINT)
    said = first.communicate(timeout=120)[1].splitlines()
    assert said[1:] == ["The set-up was interrupted: start again to finish it."]

    (half_written := checkout.venv / "lib" / "half-written").touch()
    launches = [checkout.start(launcher=True)]  # which runs the broken environment's own Python
    assert launches[0].stderr.readline().startswith("Setting up")
    launches.append(checkout.start())
    for launch in launches:
        launch.communicate(timeout=120)
    assert [launch.returncode for launch in launches] == [7, 7]
    assert list(checkout.venv.glob("lib/*/site-packages/tile_glue.py"))
    assert not half_written.exists()


def test_a_folder_that_cannot_be_set_up_gets_a_sentence(checkout):
    checkout.venv.write_text("in the way")
    code, _, said = checkout.run()
    assert (code, len(said)) == (1, 2)
    assert said[1].startswith("HexAgony cannot set up")


@pytest.mark.parametrize("arguments", [["show", "-"], ["--version"]])
def test_commands_install_nothing(checkout, arguments):
    code, seen, said = checkout.run(*arguments)
    assert (code, seen["arguments"], said) == (7, arguments, [])
    assert not checkout.venv.exists()


def test_only_the_window_needs_packages():
    assert all(map(opens_window, ([], ["show.hexagony"], ["--", "-odd.hexagony"])))
    assert not any(map(opens_window, (["hint"], ["-h"], ["match", "1", "2"], ["shwo", "a"])))


def test_too_old_a_python_gets_words(checkout, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys\nsys.version_info = (3, 9, 0)")
    code, _, said = checkout.run(PYTHONPATH=str(tmp_path))
    assert (code, len(said)) == (1, 1)
    assert "needs Python 3.10 or later" in checkout.dialogs.read_text()


@pytest.mark.parametrize(("python", "words"), [(None, "no Python"), ("exit 3", "is older")])
def test_the_launcher_says_when_no_python_will_do(checkout, python, words):
    launcher = checkout.root / "play-linux.sh"
    launcher.write_text(launcher.read_text().replace("/bin/python3", "/none/python3"))
    if python:
        checkout.add_program("python3", f"#!/bin/sh\n{python}\n")
    assert checkout.run(launcher=True)[0] == 1
    assert words in checkout.dialogs.read_text()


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
