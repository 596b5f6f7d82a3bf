"""Times the window with very many saved games, or very many results in the progress."""

from __future__ import annotations

import json
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

from game.app.clock import JOB_DONE, wake
from game.app.features import PARTS
from game.bot.player import warm_up
from game.cast import the_cast
from game.features.free_play.scenes.games import GamesScene
from game.progress import Ledger, Player, Progress, Rating, Tally
from game.progress.codec import to_json
from game.storage import Store
from game.system.worker import Worker
from game.ui.input.guard import GAP
from tools.driving.players import KeyboardPlayer
from tools.driving.rig import Rig

from .frames import Stopwatch, eager
from .launch import fill_with_games

_MANY = 5000
_RESULTS = 10_000
_A_GREAT_MANY = 50_000


def measure_list(rig: Rig) -> None:
    fill_with_games(rig.home, _MANY)
    rig.context.menu()
    _time_list(rig, KeyboardPlayer(rig))


def _time_list(rig: Rig, player: KeyboardPlayer) -> None:
    player.focus("games")
    rig.rest(GAP)  # or the press would be the second half of that on More, and open nothing
    player.hasty = True  # or its pause before the press would be timed
    started = time.perf_counter()
    player.confirm()
    opened = time.perf_counter() - started
    rig.at(GamesScene)
    rig.until(lambda: not rig.scene.moving)
    filled, count = time.perf_counter() - started, rig.app.store.games.count()
    player.hasty = False
    print(f"list of {count:,} games: open in {opened:.3f} s, filled in {filled:.3f} s")


def measure_progress(home: Path, size: tuple[int, int]) -> None:
    """Time reading the progress and opening Progress, for a player with 10,000 rated games."""
    rng, rating, ratings = Random(1), Rating(), []
    for _ in range(_RESULTS):
        ratings.append(rating.value)
        rating = rating.after(0.5, rng.random() < 0.5)
    tallies = dict.fromkeys(the_cast().rivals, Tally(625, 625))
    player = Player("#1", "", "", Tally(5000, 5000), rating, tuple(ratings), tallies)
    keys = frozenset(f"{rng.getrandbits(32):08x}-{n:08x}" for n in range(_RESULTS))
    home.mkdir()
    content = to_json(Progress(players={player.id: player}, booked=keys), PARTS)
    (home / "progress.json").write_text(json.dumps(content, indent=2))
    started = time.perf_counter()
    Ledger(Store(home, read_only=True), PARTS)
    read, clock = time.perf_counter() - started, Stopwatch()
    with (
        closing(Worker(partial(wake, JOB_DONE), warm_up)) as worker,
        closing(Rig(home, worker, clock, size)) as rig,
    ):
        clock.watch(rig)
        keyboard = KeyboardPlayer(rig)
        rig.wait(2)
        keyboard.focus("progress")
        keyboard.hasty, started = True, time.perf_counter()
        keyboard.confirm()
        assert f"{_RESULTS:,} games" in rig.lines()
        opened = time.perf_counter() - started
    print(f"progress of {_RESULTS:,} games: read in {read:.3f} s, open in {opened:.3f} s")


def measure_copied(home: Path, size: tuple[int, int], rounds: int) -> None:
    """Time opening Games, and then every frame of play, after 50,000 games were copied in."""
    fill_with_games(home, _A_GREAT_MANY)
    clock, started = Stopwatch(), time.perf_counter()
    with (
        closing(Worker(partial(wake, JOB_DONE), warm_up)) as worker,
        closing(Rig(home, worker, clock, size)) as rig,
    ):
        clock.watch(rig)
        rig.step()
        first, clock.longest = clock.longest, 0
        games, player = rig.app.store.games, KeyboardPlayer(rig)
        _time_list(rig, player)
        rig.context.menu()
        for _ in range(rounds):
            _browse_and_play(rig, player)
        frames, seconds = len(clock.work["all"]), time.perf_counter() - started
        print(
            f"beside {games.count():,} new games: the first picture took {1000 * first:.0f} ms, "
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
