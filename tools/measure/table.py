"""Measures the tiles' size and the fans' places, and checks that each device can lay any move.

    python -m tools.measure.table [--only size|fans|reach|taps]

It fails if a fan leaves the window or hides a diamond, if a move cannot be laid, or if a puzzle
cannot be solved.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import mean, median
from typing import NamedTuple
from unittest.mock import patch

from game.app.scene_stack import SceneStack
from game.features.puzzles.collection import Puzzle, the_puzzles
from game.features.puzzles.practice import Practice
from game.features.puzzles.scenes.puzzle import PuzzleScene
from game.rules import Record
from game.system.worker import Worker
from game.ui.table.aim import Aim
from game.ui.table.viewport import Viewport
from tools.common import new_deal, played_on, show_progress
from tools.driving.players import ClickPlayer, KeyboardPlayer, PadPlayer, Player, TouchPlayer
from tools.driving.puzzles import solve
from tools.driving.records import seeded_position
from tools.driving.rig import Rig, StepClock, go_unseen

from .fans import fans_in

_GAMES, _TILES, _POSITIONS = 30, 40, 200
_FAN_SIZES = ((1280, 800), (960, 600), (1024, 600), (1920, 1080), (2560, 1080), (1080, 1920))


class Sighting(NamedTuple):
    """How the table was shown over one game."""

    radius: float
    """A tile's radius in pixels, with forty tiles down."""
    glides: int
    """How many times the view moved in the whole game."""


def views_in(rig: Rig, record: Record, humans: int) -> Iterator[Viewport]:
    """Replay a game with this many human seats, and yield the settled view before each move."""
    seats = (replace(s, level=None if n < humans else 3) for n, s in enumerate(record.seats))
    scene = rig.open(replace(record.up_to(0), seats=tuple(seats)))
    for move in record.moves:
        yield scene.table.view
        scene.attempt(move)
        while scene.table.moving:
            scene.table.update(0.1)  # and not the scene, whose bot would move


def sighting(rig: Rig, record: Record, humans: int) -> Sighting:
    """Replay a game, and return how large its tiles were and how often the view moved."""
    views = [*views_in(rig, record, humans)]
    glides = sum(old != new for old, new in pairwise(views))
    return Sighting(views[_TILES].radius * rig.app.canvas.scale, glides)


def unreached(player: Player, record: Record) -> list[str]:
    """Lay each legal move and take it back, and return those for which something else happened.

    The turns of a first tile count as one move.
    """
    game, missed = player.rig.open(record).game, []
    for move in dict.fromkeys(map(player.aim.as_offered, record.position().legal_moves)):
        player.place(move)
        if game.tree.ply == len(record.moves) or game.tree.turns[-1].move != move:
            missed.append(str(move))
        if game.is_finished:
            game = player.rig.open(record).game
        else:
            player.command("undo")
    return missed


def is_solved(player: Player, puzzle: Puzzle) -> bool:
    """Return whether the player solves the puzzle at the first try."""
    game = Practice(player.rig.profile, "", [puzzle])
    player.rig.context.stack.unwind(PuzzleScene(player.rig.context, game))
    solve(player)
    return not game.is_missed


def _size(rig: Rig) -> bool:
    games = [played_on(new_deal(Random(seed)), 3, Random(seed)) for seed in range(_GAMES)]
    for humans, name in ((1, "against a bot"), (2, "between two people")):
        radii, glides = zip(*(sighting(rig, game, humans) for game in games), strict=True)
        print(
            f"Played {name}: radius {median(radii):.1f}, and {min(radii):.1f} at least; "
            f"the view moves {mean(glides):.1f} times a game"
        )
    opened = (rig.open(game.up_to(_TILES)).table.view.radius for game in games)
    print(f"Opened at that move: radius {median(opened) * rig.app.canvas.scale:.1f}")
    return True


def _fans(rig: Rig) -> bool:
    is_sound = True
    for size in _FAN_SIZES:
        rig.resize(size)
        fans = [fan for seed in range(_POSITIONS) for fan in fans_in(rig, seeded_position(seed))]
        apart = [distance for fan in fans for distance in fan.distances]
        outside = sum(fan.leaves_window for fan in fans)
        on_diamond = sum(fan.hides_diamond for fan in fans)
        on_neighbour = sum(fan.hides_neighbour for fan in fans)
        print(
            f"{len(fans)} fans at {size[0]}×{size[1]}: the two clicks lie {median(apart):.0f} "
            f"pixels apart, and {max(apart):.0f} at most; {outside} leave the window, {on_diamond} "
            f"hide a diamond, and {on_neighbour / len(fans):.1%} part of a tile next to the cell",
            flush=True,
        )
        is_sound &= not (outside or on_diamond)
    return is_sound


def _reach(rig: Rig) -> bool:
    records = [*map(seeded_position, range(_POSITIONS))]
    offers = (Aim(each.position()).offers.values() for each in records)
    moves, missed = sum(len(ways) for each in offers for ways in each), 0
    for device in (ClickPlayer, TouchPlayer, KeyboardPlayer, PadPlayer):
        player, before = device(rig), missed
        for number, record in enumerate(records, 1):
            missed += len(unreached(player, record))
            show_progress(number, len(records))
        print(f"{device.__name__} laid {moves - missed + before} of {moves} moves", flush=True)
    return not missed


def _taps(rig: Rig) -> bool:
    player, puzzles, solved = TouchPlayer(rig), the_puzzles(), 0
    for number, puzzle in enumerate(puzzles, 1):
        solved += is_solved(player, puzzle)
        show_progress(number, len(puzzles))
    print(f"Taps solved {solved} of {len(puzzles)} puzzles")
    return solved == len(puzzles)


@contextmanager
def _unpainted_rig(size: tuple[int, int]) -> Iterator[Rig]:
    with (
        tempfile.TemporaryDirectory() as scratch,
        patch.object(SceneStack, "draw", lambda *_: None),
        patch("game.ui.scenes.play.judge_moves"),  # or the clock waits for each game's review
        closing(Worker(lambda: None)) as worker,
        closing(Rig(Path(scratch, "home"), worker, StepClock(worker), size)) as rig,
    ):
        yield rig


def main(arguments: Sequence[str]) -> int:
    usual, small = (1280, 800), (1024, 600)
    parts = {"size": (_size, usual), "fans": (_fans, usual)}
    parts |= {"reach": (_reach, small), "taps": (_taps, small)}
    parser = argparse.ArgumentParser(description="Measure the table.")
    parser.add_argument("--only", choices=parts)
    only, is_sound = parser.parse_args(arguments).only, True
    go_unseen()
    for measure, size in [parts[only]] if only else parts.values():
        with _unpainted_rig(size) as rig:
            is_sound &= measure(rig)
    return not is_sound


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
