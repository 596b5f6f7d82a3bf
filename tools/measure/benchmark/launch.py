"""Times the launch up to the first picture, against that of an empty pygame window."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

from game.rules import Colour, Seat, deal, write_record
from game.storage import Store
from tools.common import played_on

_ROOT = Path(__file__).parents[3]
_RUNS = 9
_MANY_GAMES = 5000
_WITHOUT_NUMPY = "import sys; sys.modules['numpy'] = None"
_EMPTY = """
import pygame
pygame.init()
window = pygame.Window(size=(1280, 800))
window.get_surface().fill("black")
window.flip()
print(flush=True)
"""
_GAME = """
import runpy
from game.app.app import App

def first_frame(app):
    app.step()
    print(flush=True)

App.run = first_frame
runpy.run_path("main.py", run_name="__main__")
"""


def fill_with_games(home: Path, count: int) -> None:
    (home / "games").mkdir(parents=True, exist_ok=True)
    game = played_on(deal((Seat(Colour.RED), Seat(Colour.BLUE)), Random(1)), 1, Random(1))
    finished, begun = write_record(game), write_record(game.up_to(20))
    for number in range(count):
        (home / "games" / f"{number}.hexagony").write_text(finished if number % 10 else begun)


def measure(folder: Path) -> None:
    known, new = folder / "known", folder / "new"
    for home in (known, new):
        fill_with_games(home, _MANY_GAMES)
    with closing(Store(known)) as store:
        store.games.refresh()
        for saved in store.games.page(0, _MANY_GAMES):
            store.games.open(saved.name)  # so that each has its row, as if it was played here
    launches = {
        "an empty window": (_EMPTY, folder / "none"),
        "the menu": (_GAME, folder / "none"),
        f"the menu, with {_MANY_GAMES:,} games": (_GAME, known),
        f"the menu, with {_MANY_GAMES:,} just copied in": (_GAME, new),
    }
    runs = [[_seconds(*launch) for launch in launches.values()] for _ in range(_RUNS)]
    times = [median(column) for column in zip(*runs, strict=True)]
    for name, seconds in zip(launches, times, strict=True):
        print(f"launch to {name}: {seconds:.2f} s, {seconds / times[0]:.1f}×")


def _seconds(script: str, home: Path) -> float:
    started = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", _WITHOUT_NUMPY + script],
        cwd=_ROOT,
        env=os.environ | {"HEXAGONY_HOME": str(home), "PYTHONDONTWRITEBYTECODE": ""},
        stdout=subprocess.PIPE,
    ) as process:
        assert process.stdout is not None
        if not process.stdout.readline():
            raise RuntimeError("the window never showed")
        return time.perf_counter() - started
