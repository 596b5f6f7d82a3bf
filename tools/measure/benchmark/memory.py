"""Measures the memory of the window and its worker over many games."""

from __future__ import annotations

from dataclasses import replace
from itertools import count

import psutil

from game.bot.levels import TOP_LEVEL
from game.rules import Variant
from tools.driving.players import KeyboardPlayer
from tools.driving.rig import Rig, StepClock

from .frames import SEATS, eager

_GAMES = 20
_EVERY = 5
_FRAMES_BETWEEN_LOOKS = 5


def measure(rig: Rig) -> None:
    """Play games of two and three in every variant on a simulated clock, and print the memory."""
    rig.app.clock = StepClock(rig.worker, start=rig.app.clock.now())
    player, readings, steps, most = KeyboardPlayer(rig), [], count(), 0.0

    def step() -> None:
        nonlocal most
        rig.app.step()
        if next(steps) % _FRAMES_BETWEEN_LOOKS == 0:
            most = max(most, _megabytes())

    rig.step = step
    for game in range(1, _GAMES + 1):
        level = (game - 1) % int(TOP_LEVEL) + 1
        seats = (SEATS[0], *(replace(seat, level=level) for seat in SEATS[1 : 2 + game % 2]))
        rig.app.store.settings.change(seats=seats, variant=list(Variant)[game % 3])
        rig.enter("new_game")
        player.choose("start")
        player.play(eager)
        player.choose("main_menu")
        if game % _EVERY == 0:
            readings.append(f"{_megabytes():.0f} MB after {game}")
    print(f"memory, window and worker: {', '.join(readings)} games; at most {most:.0f} MB")


def _megabytes() -> float:
    window = psutil.Process()
    return sum(each.memory_info().rss for each in (window, *window.children(recursive=True))) / 1e6
