"""Records every moment of the game at 60 frames a second, and counts how often anything flashes.

As in WCAG 2.3.1, a flash is a pair of opposite changes in relative luminance of a tenth or more,
or in saturated red. It counts where it covers more than a quarter of what the eye takes in at
once, which is 341 by 256 pixels of a screen of 1024 by 768. This is stricter than the standard in
adding up spots that flash at different moments of one second.
"""

from __future__ import annotations

import sys
import tempfile
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import pygame
from numpy.typing import NDArray

from game.analysis.moments import MomentKind
from game.features.arcade.courses import the_courses
from game.features.arcade.mode import Arcade
from game.features.arcade.runs import Cleared
from game.features.arcade.scenes.run_map import play_stage
from game.features.puzzles.rush import Rush, RushGame
from game.rules import Colour, Move, Seat
from game.storage import Settings, Speed
from game.system.worker import Worker
from game.ui.scenes.at_table import TableScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.score import ScoreScene
from tools.driving.players import KeyboardPlayer
from tools.driving.puzzles import solve, wrong_move
from tools.driving.records import against_fox, before_moment, won_by
from tools.driving.rig import Rig, StepClock, go_unseen
from tools.measure import guide

Frame = NDArray[np.uint8]
RATE = 60
MOST = 2.5
SCREEN, SPOT = (1024, 768), 4
"""The window's size, and the side of the squares in which flashes are counted, in pixels.

A finer pattern does no harm.
"""
_FIELD = (341 // SPOT, 256 // SPOT)
_LUMINANCE, _RED = 0.1, 20 / 320
_SHADES = np.arange(256, dtype=np.float32) / 255
_LINEAR = np.where(_SHADES <= 0.04045, _SHADES / 12.92, ((_SHADES + 0.055) / 1.055) ** 2.4)


def flashes_a_second(frames: Sequence[Frame]) -> float:
    """Return the highest rate of flashes that covers over a quarter of any field of view.

    Each frame is an array with the RGB colour of every spot.
    """
    most = 0
    for signal, step in ((_luminance, _LUMINANCE), (_redness, _RED)):
        second: deque[NDArray[np.bool_]] = deque()
        counts = np.zeros(frames[0].shape[:2], np.int16)
        for changed in _changes(map(signal, frames), step):
            second.append(changed)
            counts += changed
            if len(second) > RATE:
                counts -= second.popleft()
            while _largest_share(counts > most) > 1 / 4:
                most += 1
    return most / 2


def _luminance(frame: Frame) -> NDArray[np.float32]:
    return np.asarray(_LINEAR[frame] @ np.array([0.2126, 0.7152, 0.0722], np.float32))


def _redness(frame: Frame) -> NDArray[np.float32]:
    red, green, blue = np.moveaxis(_LINEAR[frame], -1, 0)
    return np.asarray(np.where(red >= 0.8 * (red + green + blue), red - green - blue, 0))


def _changes(levels: Iterator[NDArray[np.float32]], step: float) -> Iterator[NDArray[np.bool_]]:
    """Yield for each frame the spots that have just changed by a whole step in a new direction."""
    low = high = next(levels)
    way = np.zeros(low.shape, np.int8)
    for level in levels:
        low, high = np.minimum(low, level), np.maximum(high, level)
        rises, falls = (level - low >= step) & (way <= 0), (high - level >= step) & (way >= 0)
        way[rises], way[falls] = 1, -1
        low, high = (np.where(rises | falls, level, each) for each in (low, high))
        yield rises | falls


def _largest_share(spots: NDArray[np.bool_]) -> float:
    """Return the largest share of any field of view that these spots cover."""
    (across, down), sums = _FIELD, np.pad(spots, ((1, 0), (1, 0))).cumsum(0).cumsum(1)
    strips = sums[across:] - sums[:-across]
    return float((strips[:, down:] - strips[:, :-down]).max() / (across * down))


def capture(rig: Rig) -> Frame:
    spots = (SCREEN[0] // SPOT, SCREEN[1] // SPOT)
    return pygame.surfarray.array3d(pygame.transform.smoothscale(rig.app.canvas.surface, spots))


def moments_to_record(rig: Rig) -> Iterator[tuple[str, Callable[[], object]]]:
    """Set up each moment of the game in turn, and yield its name and a function that plays it."""
    player = KeyboardPlayer(rig)

    def lay(move: Move) -> None:
        player.place(move)
        rig.until(lambda: not rig.at(PlayScene).table.busy)
        rig.wait(0.5)

    def aim() -> None:
        """Step through the cells, and then through the ways, at six presses a second."""
        for control in ("Next cell",) * 18 + ("Next",) * 12:
            player.press(control)
            rig.wait(1 / 6 - 1 / RATE)

    def begin() -> None:
        player.choose("start")
        rig.wait(2.5)

    def finish() -> None:
        score = rig.reach(ScoreScene)
        rig.until(lambda: score.form.widgets and not score.table.particles.running)
        rig.wait(0.5)

    def rush() -> None:
        """Play a Rush, answering in the first frame in which the game allows it."""
        for is_right in (True,) * 6 + (False,) * 3 + (True, False) * 3:
            assert player.aim
            player.press("Next cell")  # aiming shortens the wait
            solve(player) if is_right else player.place(wrong_move(rig))
        rig.wait(3)

    rig.context.menu()
    yield "title", partial(rig.wait, 8)
    two = Settings().seats
    for name, seats in (("start", two), ("start of three", (*two, Seat(Colour.WHITE)))):
        rig.app.store.settings.change(seats=seats)
        rig.enter("new_game")
        yield name, begin
    for kind in MomentKind:
        record, move = before_moment(kind)
        rig.open(record)
        player.aim_at(move)
        rig.settle()
        yield kind.name.lower().replace("_", " "), partial(lay, move)
    rig.open(against_fox(32).up_to(26))
    rig.settle()
    yield "aiming", aim
    for name, by_human in (("win", True), ("defeat", False)):
        record = won_by(by_human)
        rig.open(record.up_to(-1))
        if rig.at(PlayScene).game.human_to_move:
            player.place(record.moves[-1])
        yield name, finish
    yield "guided game", partial(guide.play, player, 1, Random(1))
    rig.context.start(RushGame(Rush(rig.profile, "")))
    yield "rush", rush
    arcade, easy = rig.profile.get(Arcade), the_courses().by_id["easy"]
    run = arcade.begin(Seat(Colour.RED), easy)
    play_stage(rig.context, arcade.keep(replace(run, cleared=(Cleared(0, 1),) * 4, tries=4)))
    yield "boss", rig.settle


def measure(rig: Rig, play: Callable[[], object], hurried: bool) -> float:
    frames = []

    def step() -> None:
        rig.app.step()
        frames.append(capture(rig))
        if hurried and isinstance(rig.scene, TableScene):
            rig.scene.table.hurry()

    rig.step = step
    play()
    rig.step = rig.app.step
    return flashes_a_second(frames)


def main() -> int:
    go_unseen()
    figures: dict[str, list[float]] = {}
    with tempfile.TemporaryDirectory() as folder, closing(Worker(lambda: None)) as worker:
        clock = StepClock(worker, frame=1 / RATE)
        with closing(Rig(Path(folder, "home"), worker, clock, SCREEN)) as rig:
            for speed, hurried, calm in (
                (Speed.NORMAL, False, False),
                (Speed.FAST, False, False),
                (Speed.FAST, True, False),
                (Speed.NORMAL, False, True),
                (Speed.FAST, True, True),
            ):
                rig.app.store.settings.change(animation_speed=speed, reduced_motion=calm)
                for name, play in moments_to_record(rig):
                    figures.setdefault(name, []).append(measure(rig, play, hurried))
    print("flashes a second     normal    fast hurried    calm    both")
    for name, row in figures.items():
        print(f"  {name:<17}", *(f"{figure:7.1f}" for figure in row))
    return int(max(map(max, figures.values())) > MOST)


if __name__ == "__main__":
    sys.exit(main())
