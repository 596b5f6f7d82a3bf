"""Opens the window, runs the loop, and leaves everything safe however it ends."""

from __future__ import annotations

import gc
import signal
import traceback
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

import pygame

from ..bot import warm_up
from ..storage import Store, default_home, former_homes
from ..system.alert import alert
from ..system.worker import Worker
from ..text import tr
from .app import App, log_error
from .clock import JOB_DONE, STORE_CHANGED, WallClock, wake
from .window import close_window, open_window


def play(file: Path | None = None) -> int:
    """Play until the window is closed, and return the exit code. Raises NoDisplay."""
    on_change = partial(wake, STORE_CHANGED)
    try:
        with (
            closing(Store(default_home(), on_change, former_homes=former_homes())) as store,
            closing(Worker(partial(wake, JOB_DONE), warm_up)) as worker,
        ):
            settings = store.settings.current
            window = open_window(settings.window_size, settings.window_centre)
            return _loop(window, store, worker, file)
    finally:
        close_window()


def _loop(window: pygame.Window, store: Store, worker: Worker, file: Path | None) -> int:
    try:
        app = App(window, store, worker, WallClock(), Random())
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: app.stop())
        if file:
            app.context.open_file(file)
        gc.freeze()  # or each full collection would walk every module, and drop a frame
        gc.enable()
        app.run()
    except Exception:
        _report(store, traceback.format_exc())
        return 1
    return 0


def _report(store: Store, trace: str) -> None:
    """Tell the player of an error that ends the game, once the last moves have been written."""
    saved = store.flush()
    message = "\n\n".join(
        (
            tr("HexAgony met an error that it did not foresee, and has to close."),
            tr("Your game is saved in {folder}", folder=store.games.folder)
            if saved
            else tr("Your last moves could not be saved in {folder}", folder=store.games.folder),
            log_error(store, trace),
        )
    )
    close_window()  # or the music would play on under the message
    try:
        pygame.display.message_box("HexAgony", message, "error")
    except pygame.error:
        alert(message)
