"""Data folders to test with, and disk faults to simulate."""

import errno
import os
import shutil
import threading

from game.rules import write_record
from game.storage import Store


class Windows:
    """The stores that are open on one data folder, as several windows of the game would have."""

    def __init__(self, home):
        self.home = home
        self.woken = threading.Event()
        self._stores = []

    def open(self):
        self._stores.append(Store(self.home, self.woken.set))
        return self._stores[-1]

    def relaunch(self):
        self.close()
        return self.open()

    def close(self):
        while self._stores:
            self._stores.pop().close()

    def wait_until(self, condition):
        """Wait for a condition, and check it only when a store wakes the loop, as the game does."""
        while not condition():
            assert self.woken.wait(60)
            self.woken.clear()

    def copy_in(self, name, content, age=0):
        path = self.home / "games" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else write_record(content).encode())
        os.utime(path, (1.7e9 - age, 1.7e9 - age))
        return path

    def files(self):
        return sorted((self.home / "games").glob("*"))


def copy_without_times(home, target):
    """Copy a folder as some archivers do. The files' new times run against their names."""
    shutil.copytree(home, target, copy_function=shutil.copyfile)
    for age, path in enumerate(sorted(target.glob("games/*"))):
        os.utime(path, (4e9 - age, 4e9 - age))
    return target


def fail_with(code):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    return fail


FULL_DISK = ("os.fsync", fail_with(errno.ENOSPC))
READ_ONLY = ("pathlib.Path.mkdir", fail_with(errno.EROFS))
