"""The window beside a great many saved games that it has never seen."""

from __future__ import annotations

import time
from contextlib import closing
from functools import partial
from pathlib import Path

from game.bot.worker import Worker
from game.ui.shell.clock import JOB_DONE, wake

from ..driving.players import KeyboardPlayer
from ..driving.rig import Rig
from .frames import Stopwatch, eager
from .launch import fill_with_games

_MANY = 5000
_A_GREAT_MANY = 50_000


def measure_list(rig: Rig) -> None:
    fill_with_games(rig.home, _MANY)
    player = KeyboardPlayer(rig)
    rig.app.go.menu()
    player.focus("games")
    rig.until(lambda: rig.app.store.games.count() >= _MANY)
    player.hasty = True  # or its pause before the press would be timed
    started = time.perf_counter()
    player.confirm()
    opened = time.perf_counter() - started
    rig.until(lambda: not rig.scene.moving)
    filled = time.perf_counter() - started
    print(f"list of {_MANY:,} games: open in {opened:.2f} s, filled in {filled:.2f} s")


def measure_indexing(home: Path, size: tuple[int, int], rounds: int) -> None:
    """From the launch on, a player browses and plays while the games are listed and read."""
    fill_with_games(home, _A_GREAT_MANY)
    clock, started = Stopwatch(), time.perf_counter()
    with (
        closing(Worker(partial(wake, JOB_DONE))) as worker,
        closing(Rig(home, worker, clock, size)) as rig,
    ):
        clock.watch(rig)
        rig.step()
        first, clock.longest = clock.longest, 0
        games, player = rig.app.store.games, KeyboardPlayer(rig)
        for _ in range(rounds):
            _browse_and_play(rig, player)
        frames, seconds = len(clock.work["all"]), time.perf_counter() - started
        print(
            f"indexing {games.count():,} new games: the first picture took {1000 * first:.0f} ms, "
            f"and the longest of {frames:,} frames in {seconds:.0f} s {1000 * clock.longest:.0f} ms"
        )


def _browse_and_play(rig: Rig, player: KeyboardPlayer) -> None:
    player.choose("games")
    for step in (1, 1, -1, -1, -1, -1):  # to the far end of the list too
        rig.wait(0.4)
        player.turn(step)
    player.choose("copy_1")
    player.choose("paste")  # which is compared with others of the same deal
    player.command("menu")
    player.choose("main_menu")
    rig.wait(1)
    player.choose("new_game")
    player.choose("start")
    player.play(eager, until_tiles=4)
    player.command("menu")
    player.choose("main_menu")
