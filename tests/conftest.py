import ctypes
import gc
import os
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from game.system import languages

from . import answers
from .bots import share_sums
from .desk import Desk
from .homes import Windows

if sys.platform == "win32":
    # Kept loaded, as Wine's leaves a thread running, which crashes when SDL unloads it.
    with suppress(OSError):
        ctypes.WinDLL("xinput1_4")


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """Start each test in English, whatever the system or the last test has chosen."""
    monkeypatch.setenv("LANGUAGE", "en")
    languages.speak()


@pytest.fixture(scope="session", autouse=True)
def shared_answers(tmp_path_factory):
    """Give all the processes of this run one folder for the answers of slow searches."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "answers"
    folder.mkdir(exist_ok=True)
    os.environ[answers.FOLDER] = str(folder)


@pytest.fixture(autouse=True)
def unsynced(monkeypatch):
    """Skip the wait for the disk after each write, which only a power cut could show."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture
def windows(tmp_path):
    windows = Windows(tmp_path / "home")
    yield windows
    windows.close()


@pytest.fixture
def desk(windows):
    return Desk(windows)


@pytest.fixture(autouse=sys.platform == "win32")
def skip_without_links(tmp_path, monkeypatch):  # after tmp_path, which makes a link of its own
    """Skip a test if it cannot make a symbolic link.

    Windows makes one only in Developer Mode, and Wine only pretends to.
    """
    make = Path.symlink_to

    def link_or_skip(link, *arguments):
        with suppress(OSError):
            make(link, *arguments)
        if not link.is_symlink():
            pytest.skip("this Windows makes no symbolic links")

    monkeypatch.setattr(Path, "symlink_to", link_or_skip)


def pytest_sessionstart():
    share_sums()


def pytest_collection_finish():
    """Keep the garbage collector from walking every module and test, again and again."""
    gc.freeze()
    gc.set_threshold(500_000)


def pytest_sessionfinish():
    """Keep the last collection of garbage from walking every cache, which takes seconds."""
    gc.freeze()
