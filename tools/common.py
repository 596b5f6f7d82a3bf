"""Helpers that the tools share: games between bots, progress counts and argument types."""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from math import inf
from random import Random

from game.bot.cores import Result, Task, on_all_cores
from game.bot.match import Share
from game.bot.player import choose_move
from game.play import GameTree
from game.rules import Colour, Move, Position, Record, Seat, Variant, deal
from game.rules.symmetry import images
from game.system.alert import has_terminal


def show_progress(done: int, total: int) -> None:
    """Show the count of finished tasks on one line of the terminal, and wipe it at the end."""
    if has_terminal():
        print(f"{done} of {total}" if done < total else " " * 20, end="\r", file=sys.stderr)


def with_progress(work: Callable[[Task], Result], tasks: Sequence[Task]) -> Iterator[Result]:
    """Run the tasks on all cores, and yield their results in order while showing a count."""
    for done, result in enumerate(on_all_cores(work, tasks), 1):
        show_progress(done, len(tasks))
        yield result


def percent(wins: float, games: int) -> str:
    """Format a share of wins as a percentage with its 95% margin of error."""
    share = Share.of("", wins, games)
    return f"{share.share:.1%} ± {share.margin:.1%}"


def count(text: str) -> int:
    """Parse a command-line argument that must be a whole number above zero."""
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above zero")
    return int(text)


def new_deal(rng: Random, players: int = 2, variant: Variant = Variant.ORIGINAL) -> Record:
    return deal([Seat(colour) for colour in rng.sample(list(Colour), players)], rng, variant)


def shape_of(position: Position) -> tuple[tuple[int, int, str], ...]:
    """Return a key that is equal for tables that differ only by a shift, a turn or a mirror."""
    shapes = []
    for image in images([Move(*tile) for tile in position.table.items()]):
        left, top = min(cell for cell, _ in image)
        shapes.append(tuple(sorted((q - left, r - top, str(face)) for (q, r), face in image)))
    return min(shapes)


def played_on(record: Record, level: float, rng: Random, seconds: float = inf) -> Record:
    """Return the game played to its end by a bot of this level in every seat."""
    game = GameTree(record)
    while not game.position.is_over:
        game.play(choose_move(game.position, level, rng.getrandbits(64), seconds))
    return game.record
