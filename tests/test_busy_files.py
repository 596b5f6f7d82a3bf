"""Files that another program has open: really on Windows, and simulated elsewhere."""

import errno
import json
import os
import sys
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.app.features import PARTS
from game.progress import Ledger
from game.rules import load_record
from game.system import busy

from .desk import lessons_in, pass_lesson
from .homes import fail_with
from .test_saved_games import GAME, latest, rows, save, saved_once


class Holder:
    """Another program that has a file open, until told to let go or the game has had to wait."""

    def __init__(self, monkeypatch):
        self.waiters = set()
        self._monkeypatch = monkeypatch
        self._path = self._handle = None
        self._can_be_read = self._is_brief = False
        clock = SimpleNamespace(monotonic=time.monotonic, sleep=self._on_wait)
        monkeypatch.setattr(busy, "time", clock)
        if sys.platform != "win32":
            monkeypatch.setattr(busy, "FILES_GET_BUSY", True)
            for owner, name in ((Path, "open"), (Path, "replace"), (os, "rename"), (os, "unlink")):
                monkeypatch.setattr(owner, name, self._refusing(name, getattr(owner, name)))

    def hold(self, path, *, can_be_read=True, is_brief=True):
        self._path, self._can_be_read, self._is_brief = path, can_be_read, is_brief
        self._monkeypatch.setattr(busy, "PATIENCE", 60 if is_brief else 0.01)
        if sys.platform == "win32":
            import _winapi as api

            sharing = 3 if can_be_read else 0  # FILE_SHARE_READ | FILE_SHARE_WRITE, as open() has
            self._handle = api.CreateFile(
                str(path), api.GENERIC_READ, sharing, 0, api.OPEN_EXISTING, 0, 0
            )

    def let_go(self):
        handle, self._path, self._handle = self._handle, None, None
        if handle:
            sys.modules["_winapi"].CloseHandle(handle)

    def _on_wait(self, seconds):
        self.waiters.add(threading.current_thread().name)
        if self._is_brief:
            self.let_go()
        time.sleep(seconds)

    def _refusing(self, name, method):
        def refuse(*arguments, **options):
            if self._path in arguments and not (name == "open" and self._can_be_read):
                fail_with(errno.EACCES)()
            return method(*arguments, **options)

        return refuse


@pytest.fixture
def holder(monkeypatch, windows):
    holder = Holder(monkeypatch)
    yield holder
    holder.let_go()


@pytest.fixture(params=["one disk", "two disks"])
def disks(request, monkeypatch, holder):
    if request.param == "two disks":
        monkeypatch.setattr(os, "rename", fail_with(errno.EXDEV))


@pytest.mark.parametrize("can_be_read", [True, False])
def test_a_save_waits_for_a_reader_and_raises_no_alarm(windows, holder, can_be_read):
    store = windows.open()
    file = saved_once(store, GAME.up_to(1))
    holder.hold(file.path, can_be_read=can_be_read)
    save(file, GAME.up_to(2))
    assert store.flush()
    assert (store.take_notices(), holder.waiters) == ([], {"writer"})
    assert list(map(load_record, windows.files())) == [GAME.up_to(2)]


def test_a_reader_that_stays_is_told_of(windows, holder):
    store = windows.open()
    file = saved_once(store, GAME.up_to(1))
    holder.hold(file.path, is_brief=False)
    save(file, GAME.up_to(2))
    assert not store.flush()
    assert store.take_notices()[0].startswith("Cannot save")
    holder.let_go()
    assert store.flush()
    assert list(map(load_record, windows.files())) == [GAME.up_to(2)]


def test_deleting_and_restoring_wait_for_a_reader(windows, holder, disks):
    store = windows.open()
    path = saved_once(store, GAME.up_to(1)).path
    binned, [saved] = windows.home / "deleted" / path.name, rows(store)
    for action, source, target in (("delete", path, binned), ("restore", binned, path)):
        holder.hold(source)
        getattr(store.games, action)(saved)
        assert store.flush()
        assert (source.exists(), target.exists(), store.take_notices()) == (False, True, [])


def test_a_game_that_stays_open_is_not_deleted_and_not_doubled(windows, holder, disks):
    store = windows.open()
    path = saved_once(store, GAME.up_to(1)).path
    holder.hold(path, is_brief=False)
    store.games.delete(rows(store)[0])
    assert store.flush()
    assert store.take_notices()[0].startswith("Cannot delete")
    assert list(windows.home.glob("*/*.hexagony")) == [path]


def test_a_save_that_is_busy_for_an_instant_is_continued(windows, holder):
    holder.hold(windows.copy_in("a.hexagony", GAME.up_to(3)), can_be_read=False)
    store = windows.open()
    assert (latest(store).record, store.take_notices()) == (GAME.up_to(3), [])


def test_a_save_that_stays_out_of_reach_is_named_and_is_back_once_it_is_free(windows, holder):
    holder.hold(windows.copy_in("a.hexagony", GAME.up_to(3)), can_be_read=False, is_brief=False)
    store = windows.open()
    assert latest(store) is None
    [notice] = store.take_notices()
    assert '"a.hexagony" cannot be read' in notice
    holder.let_go()
    assert latest(store).record == GAME.up_to(3)


@pytest.mark.parametrize("name", ["settings.json", "progress.json"])
def test_settings_and_progress_that_are_busy_at_the_launch_are_read(windows, holder, name):
    store = windows.open()
    store.settings.change(music_volume=1)
    pass_lesson(Ledger(store, PARTS), "a")
    windows.close()
    holder.hold(windows.home / name, can_be_read=False)
    store = windows.open()
    assert (store.settings.current.music_volume, lessons_in(Ledger(store, PARTS).progress)) == (
        1,
        {"a"},
    )
    assert store.take_notices() == []


def test_progress_that_goes_out_of_reach_is_waited_for_and_gets_no_stand_in(windows, holder):
    ledger = Ledger(store := windows.open(), PARTS)
    pass_lesson(ledger, "a")
    assert store.flush()
    holder.hold(path := windows.home / "progress.json", can_be_read=False, is_brief=False)
    pass_lesson(ledger, "b")
    assert not store.flush()
    [notice] = store.take_notices()
    assert notice.startswith("Cannot save")
    holder.let_go()
    assert store.flush()
    assert not list(windows.home.glob("progress-*"))
    assert json.loads(path.read_text())["players"][0]["lessons"] == ["a", "b"]
