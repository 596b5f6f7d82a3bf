"""Records every moment of the game at 60 frames a second, and counts how often anything flashes.

A flash, as in WCAG 2, is a pair of opposite changes in relative luminance of a tenth or more, or in
saturated red. It is counted in every patch of a sixth of the window's width and height, which is a
quarter of what the eye takes in at once.
"""

from __future__ import annotations

import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np
import pygame
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from game.bot.moments import Kind
from game.bot.worker import Worker
from game.rules import Move
from game.storage import Speed
from game.ui.scenes.at_table import TableScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.score import ScoreScene

from .driving.players import KeyboardPlayer
from .driving.puzzles import solve, wrong_move
from .driving.records import before_moment, won_by
from .driving.rig import Rig, StepClock, go_unseen

Frames = NDArray[np.float64]
RATE = 60
MOST = 3
_GRID, _PATCH = (48, 30), (8, 5)
_GLANCE = 0.5  # seconds at a puzzle, less than anybody needs
_LUMINANCE, _RED = 0.1, 20 / 320


def flashes_a_second(frames: Frames) -> float:
    """The most in any patch and any second, of frames of red, green and blue from 0 to 1."""
    linear = np.where(frames <= 0.04045, frames / 12.92, ((frames + 0.055) / 1.055) ** 2.4)
    red, green, blue = np.moveaxis(linear, -1, 0)
    signals = (
        (0.2126 * red + 0.7152 * green + 0.0722 * blue, _LUMINANCE),
        (np.where(red >= 0.8 * (red + green + blue), red - green - blue, 0), _RED),
    )
    most = 0
    for signal, step in signals:
        patches = sliding_window_view(signal, _PATCH, axis=(1, 2)).mean(axis=(3, 4))
        changes = _changes(patches.reshape(len(frames), -1), step)
        totals = np.cumsum(np.pad(changes, ((RATE, 0), (0, 0))), axis=0)
        most = max(most, int((totals[RATE:] - totals[:-RATE]).max()))
    return most / 2


def _changes(levels: Frames, step: float) -> NDArray[np.bool_]:
    """For each frame and patch, whether it has just turned and gone a whole step the other way."""
    low, high, way = levels[0], levels[0], np.zeros(levels.shape[1])
    turns = []
    for level in levels:
        low, high = np.minimum(low, level), np.maximum(high, level)
        rises, falls = (level - low >= step) & (way <= 0), (high - level >= step) & (way >= 0)
        way = np.where(rises, 1, np.where(falls, -1, way))
        low, high = (np.where(rises | falls, level, each) for each in (low, high))
        turns.append(rises | falls)
    return np.array(turns)


def glimpse(rig: Rig) -> Frames:
    small = pygame.transform.smoothscale(rig.app.canvas.surface, _GRID)
    return np.asarray(pygame.surfarray.array3d(small) / 255)


def sights(rig: Rig) -> Iterator[tuple[str, Callable[[], object]]]:
    """Sets the stage for each, and then gives its name and a way to play it."""
    player = KeyboardPlayer(rig)

    def lay(move: Move) -> None:
        player.place(move)
        rig.until(lambda: not rig.at(PlayScene).table.busy)
        rig.wait(0.5)

    def begin() -> None:
        player.choose("start")
        rig.reach(PlayScene)
        rig.wait(0.5)

    def finish() -> None:
        score = rig.reach(ScoreScene)
        rig.until(lambda: score.decided and not score.table.particles.running)
        rig.wait(0.5)

    def rush() -> None:
        for _ in range(4):
            assert player.aim
            rig.wait(_GLANCE)
            solve(player)
        player.place(wrong_move(rig))
        rig.wait(3)

    rig.app.go.menu()
    yield "title", partial(rig.wait, 8)
    rig.app.go.tile_selection()
    yield "face-off and deal", begin
    for kind in Kind:
        record, move = before_moment(kind)
        rig.open(record)
        player.aim_at(move)
        rig.settle()
        yield kind.name.lower().replace("_", " "), partial(lay, move)
    for name, by_human in (("win", True), ("defeat", False)):
        record = won_by(by_human)
        rig.open(record.up_to(-1))
        if rig.at(PlayScene).game.human_to_move:
            player.place(record.moves[-1])
        yield name, finish
    rig.app.go.start(rig.app.go.club.puzzles.rush(""))
    yield "rush", rush


def measure(rig: Rig, play: Callable[[], object], hurried: bool) -> float:
    frames = []

    def step() -> None:
        rig.app.step()
        frames.append(glimpse(rig))
        if hurried and isinstance(rig.scene, TableScene):
            rig.scene.table.hurry()

    rig.step = step
    play()
    rig.step = rig.app.step
    return flashes_a_second(np.array(frames))


def main() -> int:
    go_unseen()
    figures: dict[str, list[float]] = {}
    with tempfile.TemporaryDirectory() as folder, closing(Worker(lambda: None)) as worker:
        clock = StepClock(worker, frame=1 / RATE)
        with closing(Rig(Path(folder, "home"), worker, clock)) as rig:
            for speed, hurried, calm in (
                (Speed.NORMAL, False, False),
                (Speed.FAST, False, False),
                (Speed.FAST, True, False),
                (Speed.NORMAL, False, True),
            ):
                rig.app.store.settings.change(animation_speed=speed, reduced_motion=calm)
                for name, play in sights(rig):
                    figures.setdefault(name, []).append(measure(rig, play, hurried))
    print("flashes a second     normal    fast hurried    calm")
    for name, row in figures.items():
        print(f"  {name:<17}", *(f"{figure:7.1f}" for figure in row))
    return int(max(map(max, figures.values())) > MOST)


if __name__ == "__main__":
    sys.exit(main())
