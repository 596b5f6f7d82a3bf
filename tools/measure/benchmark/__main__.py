"""Measures the speeds in docs/developers/figures.md. It takes about an hour."""

from __future__ import annotations

import argparse
import gc
import os
import sys
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

from game.bot.player import warm_up

_PARTS = ("launch", "frames", "answers", "idling", "games", "memory", "progress", "copied")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.measure.benchmark", description=__doc__)
    parser.add_argument("--only", choices=_PARTS)
    parser.add_argument("--size", type=int, nargs=2, default=(1920, 1080), metavar="PIXELS")
    parser.add_argument("--rounds", type=int, default=6, help="of play beside the games copied in")
    options = parser.parse_args()
    parts, size = [options.only] if options.only else _PARTS, tuple(options.size)

    # pygame loads NumPy where it finds it, and a player's machine does not have it.
    sys.modules["numpy"] = None  # type: ignore[assignment]
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    os.environ["SDL_RENDER_VSYNC"] = "0"  # a flip's wait for the screen is not work
    from game.app.clock import JOB_DONE, wake
    from game.system.worker import Worker
    from tools.driving.rig import Rig

    from . import frames, games, idling, launch, memory

    with tempfile.TemporaryDirectory() as folder:
        if "launch" in parts:
            launch.measure(Path(folder, "launch"))
        clock = frames.Stopwatch()
        with (
            closing(Worker(partial(wake, JOB_DONE), warm_up)) as worker,
            closing(Rig(Path(folder, "home"), worker, clock, size)) as rig,
        ):
            gc.freeze()  # as the game does
            clock.watch(rig)
            if "frames" in parts:
                frames.measure_work(rig, clock)
            if "answers" in parts:
                frames.measure_answers(rig, clock)
            if "idling" in parts:
                idling.measure(rig)
            if "games" in parts:
                games.measure_list(rig)
            if "memory" in parts:
                memory.measure(rig)
        if "progress" in parts:
            games.measure_progress(Path(folder, "veteran"), size)
        if "copied" in parts:
            games.measure_copied(Path(folder, "many"), size, options.rounds)


if __name__ == "__main__":
    main()
