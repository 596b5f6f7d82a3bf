"""Times the real loop: how long a frame takes, and how soon an input is shown."""

from __future__ import annotations

import threading
import time
from collections import defaultdict
from random import Random
from statistics import median, quantiles
from timeit import Timer

import psutil
import pygame
from pygame import Event

from game.app.clock import WallClock
from game.bot.levels import TOP_LEVEL
from game.features.arcade.courses import the_courses
from game.features.arcade.mode import Arcade
from game.features.arcade.scenes.run_map import show_run
from game.features.lessons.reader import load_lessons
from game.features.lessons.scenes.lesson import LessonScene
from game.rules import Colour, Move, Position, Seat, deal
from tools.common import played_on
from tools.driving.players import KeyboardPlayer
from tools.driving.rig import Rig
from tools.driving.stand_in import StandIn
from tools.measure import guide

from .puzzling import puzzle_through
from .studying import await_marks, study_all

SEATS = (Seat(Colour.RED), Seat(Colour.WHITE, level=TOP_LEVEL), Seat(Colour.BLUE, level=TOP_LEVEL))
_YARDSTICK = Timer("sum(n * n for n in range(1500))")
_PRESSES = 60
_ROUNDS = 2


class Stopwatch(WallClock):
    """The game's real clock, which also times each frame from the end of its wait to its flip."""

    def __init__(self) -> None:
        super().__init__()
        self.work: dict[str, list[tuple[float, float]]] = defaultdict(list)
        """Each frame's real time and processor time in seconds, by scene."""
        self.longest = 0.0
        """The seconds of the longest turn of the loop, whether it drew or not."""
        self.yardsticks: list[float] = []
        """The seconds that a fixed sum took after each frame, to show the machine's speed."""
        self.longest_wait = 0.0
        """The longest that a new scene stayed hidden while its pictures were made."""
        self.drawn_at = self._woke_at = self._used = self._unveiled_at = 0.0

    def next_events(self, idle: bool, refresh_rate: int = 0) -> list[Event]:
        events = super().next_events(idle, refresh_rate)
        self._woke_at, self._used = self.now(), time.thread_time()
        return events

    def watch(self, rig: Rig) -> None:
        def step() -> None:
            drew = rig.app.step()
            self.longest = max(self.longest, self.now() - self._woke_at)
            if drew or rig.app.canvas.unfinished:
                took = self.now() - self._woke_at, time.thread_time() - self._used
                for scene in ("all", type(rig.scene).__name__):
                    self.work[scene].append(took)
                self.yardsticks.append(_YARDSTICK.timeit(1))
            if rig.app.canvas.frame.is_veiled:
                self.longest_wait = max(self.longest_wait, self.now() - self._unveiled_at)
            else:
                self._unveiled_at = self.now()
            if drew:
                self.drawn_at = self.now()

        rig.step = step


def eager(position: Position) -> Move:
    """Return the move that completes most hexagons for anybody, so that there is much to draw."""
    return max(position.legal_moves, key=lambda m: len(position.table.hexagons_awaiting(m.cell)))


def measure_work(rig: Rig, clock: Stopwatch) -> None:
    """Play a game of three, visit every other scene, and print the frames' times by scene."""
    player, stolen = KeyboardPlayer(rig), _stolen()
    rig.app.store.settings.change(seats=SEATS)
    rig.wait(15)
    player.choose("new_game")
    player.choose("start")
    player.play(eager)
    player.widget("review")
    rig.settle()
    player.choose("review")
    of_three = await_marks(rig, player)
    rig.context.review(rig.open(played_on(deal(SEATS[:2], Random(1)), 3, Random(1))).game)
    of_two = await_marks(rig, player)
    waits = study_all(rig, player)
    rig.context.menu()
    _take_lessons(rig, player)
    for _ in range(_ROUNDS):
        _browse(rig, player)
    _climb(rig, player)
    puzzle_through(rig, player)

    print("work per frame, ms   frames  median  99th  worst  99th of processor time")
    for scene, frames in clock.work.items():
        took, used = ([1000 * each for each in column] for column in zip(*frames, strict=True))
        figures = f"{median(took):7.1f} {_percentile_99(took):5.1f} {max(took):6.1f}"
        print(f"  {scene:<18} {len(frames):6} {figures} {_percentile_99(used):5.1f}")
    print(f"longest wait for a new scene's pictures: {1000 * clock.longest_wait:.0f} ms")
    sums = [1e6 * each for each in clock.yardsticks]
    spread = f"{min(sums):.0f} at best, {median(sums):.0f} median, {_percentile_99(sums):.0f} 99th"
    print(f"the same sum after each frame, in µs: {spread}")
    print(f"time taken from this machine by its host: {_stolen() - stolen:.1f} s")
    for name, seconds in (("two", of_two), ("three", of_three)):
        words = "review of {}: first mark {:.1f} s, all marks {:.1f} s, all done {:.1f} s"
        print(words.format(name, *seconds))
    print(f"best three moves on show: median {median(waits):.2f} s, worst {max(waits):.2f} s")


def _stolen() -> float:
    """Return the seconds for which the host has held back this virtual machine's cores."""
    return float(getattr(psutil.cpu_times(), "steal", 0))


def _percentile_99(values: list[float]) -> float:
    return quantiles(values, n=100, method="inclusive")[-1]


def _take_lessons(rig: Rig, player: KeyboardPlayer) -> None:
    """Play the guided game, and then the lessons by their hints. Each chapter ends in a game."""
    guide.play(player, 1, Random(1))
    for _ in load_lessons():
        if not isinstance(rig.scene, LessonScene):
            rig.context.menu()
            player.choose("lessons")
            player.confirm()
        scene = rig.at(LessonScene)
        while not scene.passed:
            aim = player.aim
            player.command("hint")
            rig.settle()
            player.place(aim.hint or aim.move)
            rig.settle()
        player.command("next")


def _climb(rig: Rig, player: KeyboardPlayer) -> None:
    """Play an Easy run to its ending. Only the last tiles of each stage are laid on screen."""
    context, stand_in = rig.context, StandIn(6, Random(1))
    arcade = context.profile.get(Arcade)
    run = arcade.begin(SEATS[0], the_courses().by_id["easy"])
    show_run(context, run)
    while not run.is_over:
        rig.wait(2)
        stage = arcade.stage_game(run)
        stand_in.play(stage, tiles=stage.tree.ply + stage.position.tiles_left - 8)
        context.play(stage)
        player.play(eager)
        player.choose("onward")
        run = stage.run
    rig.settle()
    player.confirm()
    rig.wait(3)


def _browse(rig: Rig, player: KeyboardPlayer) -> None:
    """Visit the menus and start a game, moving the focus about in each scene."""

    def visit(widget_id: str) -> None:
        player.choose(widget_id)
        rig.wait(0.5)
        for way in ("Up", "Down", "Right", "Left", "Down", "Up") * 2:
            if way in ("Up", "Down") or not rig.scene.form.steers_value:
                player.press(way)
                rig.wait(0.2)

    plain = ("games", "lessons", "settings", "arcade", "puzzles", "progress")
    for way_in in (*zip(plain), ("rules", "page_on", "page_on")):
        rig.context.menu()
        for widget_id in way_in:
            visit(widget_id)
    rig.context.menu()
    visit("new_game")
    for widget_id in ("name_1", "face_1", "face_2"):
        visit(widget_id)
        player.press("Back")
    player.choose("start")
    player.play(eager, until_tiles=1)
    player.command("menu")
    visit("controls")
    for cap in ("key_hint", "key_undo", "key_redo"):
        player.choose(cap)
        rig.wait(0.5)
        player.press("Back")
    player.press("Back")
    player.choose("main_menu")


def measure_answers(rig: Rig, clock: Stopwatch) -> None:
    """Print how soon a key press is shown, when it comes while the loop sleeps."""
    rig.open(played_on(deal(SEATS, Random(1)), 3, Random(1)).up_to(24))
    player, rng = KeyboardPlayer(rig), Random(1)
    assert player.aim
    pressed_at, delays, shown = [], [], 0

    def press() -> None:
        pressed_at.append(clock.now())
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(Event(kind, key=pygame.K_TAB, mod=0))

    for _ in range(_PRESSES):
        rig.settle()
        before, last_frame = rig.app.canvas.surface.get_buffer().raw, clock.drawn_at
        threading.Timer(rng.uniform(0.02, 0.1), press).start()
        while clock.drawn_at == last_frame:
            rig.step()
        delays.append(1000 * (clock.drawn_at - pressed_at[-1]))
        shown += rig.app.canvas.surface.get_buffer().raw != before
    print(
        f"inputs shown in the next frame: {shown} of {_PRESSES}, "
        f"after {median(delays):.1f} ms (median), {max(delays):.1f} ms at worst"
    )
