"""The loop in real time: how long a frame takes, how soon it answers, and what waiting costs."""

from __future__ import annotations

import threading
import time
from collections import defaultdict
from dataclasses import replace
from random import Random
from statistics import median, quantiles

import psutil
import pygame
from pygame import Event

from game.bot.levels import TOP_LEVEL
from game.lessons import load_lessons
from game.rules import Colour, Move, Position, Seat, deal
from game.ui.clock import WallClock
from game.ui.scenes.lesson import LessonScene
from game.ui.scenes.review import Review

from ..driving.players import KeyboardPlayer
from ..driving.rig import Rig
from ..measuring import played_on

SEATS = (Seat(Colour.RED), Seat(Colour.WHITE, level=TOP_LEVEL), Seat(Colour.BLUE, level=TOP_LEVEL))
_PRESSES = 60
_IDLE_SECONDS = 10


class Stopwatch(WallClock):
    """The game's own clock. A frame's work runs from the end of its wait to the flip."""

    def __init__(self) -> None:
        super().__init__()
        self.work: dict[str, list[float]] = defaultdict(list)
        """In milliseconds, by scene."""
        self.drawn_at = self._woke_at = 0.0

    def next_events(self, idle: bool) -> list[Event]:
        events = super().next_events(idle)
        self._woke_at = self.now()
        return events

    def watch(self, rig: Rig) -> None:
        def step() -> None:
            if rig.app.step():
                self.drawn_at = self.now()
                self.work[type(rig.scene).__name__].append(1000 * (self.drawn_at - self._woke_at))
                rig.app.window.flip()

        rig.step = step


def eager(position: Position) -> Move:
    """Complete as many hexagons as may be, for anyone, so that there is much to draw."""
    return max(position.legal_moves, key=lambda m: len(position.table.hexagons_awaiting(m.cell)))


def measure_work(rig: Rig, clock: Stopwatch) -> None:
    """The menu, a game of three against the top bot, its score and review, and the lessons."""
    player = KeyboardPlayer(rig)
    rig.app.change_settings(replace(rig.app.settings, seats=SEATS))
    rig.wait(4)
    player.choose("New game")
    player.choose("Start")
    player.play(eager)
    player.widget("Review")
    rig.settle()
    player.choose("Review")
    review, started = rig.at(Review), clock.now()
    while not review.study.is_complete:
        player.press("Left" if review.played else "Next")
        rig.wait(0.15)
    studied = clock.now() - started
    rig.app.go.menu()
    _take_lessons(rig, player)

    print("work per frame, ms   frames  median  99th  worst")
    for scene, times in {**clock.work, "all": sum(clock.work.values(), [])}.items():  # noqa: RUF017
        if len(times) >= 100:
            figures = f"{median(times):7.1f} {quantiles(times, n=100)[-1]:5.1f} {max(times):6.1f}"
            print(f"  {scene:<18} {len(times):6} {figures}")
    print(f"review of {len(review.study.judgements)} moves: {studied:.1f} s")


def _take_lessons(rig: Rig, player: KeyboardPlayer) -> None:
    player.choose("Lessons")
    player.confirm()
    for _ in load_lessons():
        scene = rig.at(LessonScene)
        player.place(scene.lesson.solutions()[0])
        rig.settle()
        player.command("Next lesson")


def measure_answers(rig: Rig, clock: Stopwatch) -> None:
    """Keys arrive at chance moments, from another thread, while the loop sleeps."""
    rig.open(played_on(deal(SEATS, Random(1)), 3, Random(1)).up_to(24))
    player, chance = KeyboardPlayer(rig), Random(1)
    assert player.aim
    pressed_at, delays, shown = [], [], 0

    def press() -> None:
        pressed_at.append(clock.now())
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(Event(kind, key=pygame.K_TAB, mod=0))

    for _ in range(_PRESSES):
        rig.settle()
        before, last_frame = rig.app.canvas.surface.get_buffer().raw, clock.drawn_at
        threading.Timer(chance.uniform(0.02, 0.1), press).start()
        while clock.drawn_at == last_frame:
            rig.step()
        delays.append(1000 * (clock.drawn_at - pressed_at[-1]))
        shown += rig.app.canvas.surface.get_buffer().raw != before
    print(
        f"inputs shown in the next frame: {shown} of {_PRESSES}, "
        f"after {median(delays):.1f} ms (median), {max(delays):.1f} ms at worst"
    )


def measure_idling(rig: Rig) -> None:
    def used() -> float:
        others = psutil.Process().children(recursive=True)
        return time.process_time() + sum(sum(each.cpu_times()[:2]) for each in others)

    rig.settle()
    before, started = used(), time.perf_counter()
    rig.wait(_IDLE_SECONDS)
    share = (used() - before) / (time.perf_counter() - started)
    print(f"processor use while a human thinks: {share:.1%} of a core")
