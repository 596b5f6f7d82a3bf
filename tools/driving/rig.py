"""The real game loop, run one frame at a time by a test or a tool."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import TypeVar

import pygame
from pygame import Event, FRect

from game.app.app import App
from game.app.clock import STORE_CHANGED, Clock, wake
from game.app.context import AppContext
from game.app.features import FEATURES
from game.app.window import LEAST_WINDOW, close_window, open_window
from game.play import Profile
from game.rules import Record, write_record
from game.storage import Store
from game.system.worker import Worker
from game.ui import sdl
from game.ui.scene import Scene
from game.ui.scenes.play import PlayScene

SomeScene = TypeVar("SomeScene", bound=Scene)


def go_unseen() -> None:
    """Run with no screen and no speakers, unless the environment names a driver."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")


class StepClock:
    """A clock on which every frame takes the same simulated time.

    While it is `patient`, each frame waits for the worker, so that a bot's thinking takes no time.
    """

    def __init__(self, worker: Worker, start: float = 0.0, frame: float = 0.1) -> None:
        self._worker = worker
        self._time = start
        self.frame = frame
        self._skipped = 0.0
        self.patient = True
        self.waits_for_pictures = True

    def now(self) -> float:
        return self._time

    def skip(self, seconds: float) -> None:
        """Add so many seconds to the simulated time of the next frame."""
        self._skipped = seconds

    def next_events(self, idle: bool, refresh_rate: int = 0) -> list[Event]:
        if self.patient and not self._worker.wait(120):
            raise TimeoutError("the worker does not answer")
        self._time, self._skipped = self._time + self.frame + self._skipped, 0
        return sdl.take_events()


class Rig:
    """The real game in a window of its own, with methods to step it and to read its screen."""

    def __init__(
        self,
        home: Path,
        worker: Worker,
        clock: Clock,
        size: tuple[int, int] = LEAST_WINDOW,
        seed: int = 1,
    ) -> None:
        os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
        self.home = home
        self.worker = worker
        window = open_window(size)
        window.size = size  # also where the desktop is smaller
        store = Store(home, partial(wake, STORE_CHANGED))
        self.app = App(window, store, worker, clock, Random(seed))
        self.step: Callable[[], object] = self.app.step
        """The function that runs one frame. A test or a benchmark may wrap it."""

    @property
    def scene(self) -> Scene:
        return self.app.stack.top

    @property
    def context(self) -> AppContext:
        return self.app.context

    @property
    def profile(self) -> Profile:
        return self.app.context.profile

    def enter(self, entry_id: str) -> None:
        """Open the menu entry with this id directly, without pressing its button."""
        entries = {entry.id: entry for each in FEATURES.values() for entry in each.entries}
        entries[entry_id].open(self.context)

    def at(self, kind: type[SomeScene]) -> SomeScene:
        """Return the scene on show, and fail unless it is of this class."""
        if not isinstance(self.scene, kind):
            raise AssertionError(f"expected {kind.__name__}, not {type(self.scene).__name__}")
        return self.scene

    def send(self, kind: int, **details: object) -> None:
        """Post one event, and run the frame that hears it."""
        pygame.event.post(Event(kind, details))
        self.step()

    def redraw(self) -> None:
        self.send(pygame.WINDOWEXPOSED)

    def lines(self) -> list[str]:
        """Return each line of text in the last frame drawn."""
        return [line.text for line in self.app.canvas.written]

    def text_in(self, area: FRect) -> list[str]:
        return [text for text, box in self.app.canvas.written if area.collidepoint(box.center)]

    def until(self, ready: Callable[[], object], seconds: float = 120) -> None:
        give_up = self.app.clock.now() + seconds
        while not ready():
            if self.app.clock.now() > give_up:
                raise TimeoutError(f"still waiting in {type(self.scene).__name__}")
            self.step()

    def wait(self, seconds: float) -> None:
        end = self.app.clock.now() + seconds
        self.until(lambda: self.app.clock.now() >= end, seconds + 1)

    def rest(self, seconds: float) -> None:
        """Let seconds pass. Simulated time passes all at once, in the next frame."""
        if isinstance(self.app.clock, StepClock):
            self.app.clock.skip(seconds)
        else:
            self.wait(seconds)

    def settle(self) -> None:
        self.until(lambda: not self.app.moving)

    def reach(self, kind: type[SomeScene]) -> SomeScene:
        self.until(lambda: isinstance(self.scene, kind))
        return self.at(kind)

    def open(self, record: Record) -> PlayScene:
        """Open a game by dropping its record on the window, and return its scene."""
        path = self.home.with_name(f"{self.home.name}-dropped.hexagony")
        path.write_text(write_record(record), encoding="utf-8")
        self.send(pygame.DROPFILE, file=str(path))
        path.unlink()
        return self.at(PlayScene)

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.size = size
        self.step()

    def close(self) -> None:
        self.scene.leave()
        self.app.store.close()
        self.app.window.destroy()
        close_window()
