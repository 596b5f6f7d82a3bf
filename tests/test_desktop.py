import configparser
import shutil
import subprocess
import sys

import pytest

from game.system import desktop

from .games import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has such a menu")


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return tmp_path / "data"


def entry(data):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(data / "applications" / "hexagony.desktop", "utf-8")
    return parser["Desktop Entry"]


def test_the_game_adds_itself_and_takes_itself_out(data):
    assert not list(data.rglob("*hexagony*"))
    assert "is in the applications menu" in desktop.install()
    assert str(ROOT) in entry(data)["Exec"]
    assert entry(data)["MimeType"].rstrip(";") in (data / "mime/packages/hexagony.xml").read_text()
    assert list(data.rglob(f"{entry(data)['Icon']}.png"))
    assert "is out of" in desktop.uninstall()
    assert not list(data.rglob("*hexagony*"))
    assert "was not in" in desktop.uninstall()


@pytest.mark.skipif(not shutil.which("gio"), reason="needs a desktop's own launcher")
def test_an_awkward_path_reaches_the_program_whole(data, tmp_path, monkeypatch):
    app = tmp_path / 'l\'été "$HOME" `a` \\ b' / "HexAgony"
    app.parent.mkdir()
    app.write_text('#!/bin/sh\nprintf %s "$1"\n')
    app.chmod(0o755)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(app))
    desktop.install()
    record = tmp_path / "a game.hexagony"
    command = ["gio", "launch", data / "applications" / "hexagony.desktop", record]
    assert subprocess.check_output(command, text=True, timeout=60) == str(record)


def test_missing_desktop_programs_are_named(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "update-mime-database" in desktop.install()


def test_a_fault_gets_a_sentence(data):
    data.write_text("in the way")
    with pytest.raises(desktop.DesktopError, match="Cannot add"):
        desktop.install()


def test_other_systems_get_a_sentence(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(desktop.DesktopError, match="only on Linux"):
        desktop.install()
