"""What the top bot does in games against itself: the figures behind the lessons on strategy.

python -m tools.lesson_facts [--games 16] [--level 8]

Game number N has seed N, and the clock cuts no search short, so the figures repeat.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from game.analysis.moments import blocked
from game.analysis.threats import threats
from game.bot.levels import LEVELS, TOP_LEVEL
from game.rules import Cell, Colour, Pattern, Position, Record, Seat, Turn, deal
from tools.common import count, played_on, with_progress

Fact = tuple[str, bool]
"""A chance to do something, and whether it was done."""

_EARLY = 3
_LATE = 4


def game(level: float, seed: int) -> Record:
    rng = Random(seed)
    return played_on(deal([Seat(Colour.RED), Seat(Colour.BLUE)], rng), level, rng)


def blockable(position: Position, colour: Colour) -> set[Cell]:
    """The player's threats that one tile of the rival's could spoil, were it the rival's turn."""
    theirs = replace(position, mover=position.turn_order_after(colour)[0])
    return {
        cell
        for cell in threats(position, colour)
        for move in theirs.legal_moves
        if move.cell in cell.neighbours() and cell in theirs.play(move).dead_cells
    }


def scores(turn: Turn) -> bool:
    return any(hexagon.colour is turn.mover for hexagon in turn.hexagons)


def facts_of_turn(turn: Turn, later: Sequence[Turn]) -> Iterator[Fact]:
    before, mover = turn.before, turn.mover
    rival = before.turn_order_after(mover)[0]
    own, exposed = set(threats(before, mover)), blockable(before, mover)
    left = set(threats(turn.after, mover))
    if left - own and turn.after.mover is rival and later[1:]:
        survives = bool(left & threats(later[0].after, mover).keys()) or later[0].move.cell in left
        yield (
            f"{'two threats' if len(left) > 1 else 'one threat'}: one outlasts the reply",
            survives,
        )
    if own and not exposed:
        yield "only safe hexagons to take: waits", not scores(turn)
    if own and exposed == own:
        yield "only hexagons that can be blocked: waits", not scores(turn)
    if exposed and own - exposed and scores(turn):
        yield "both kinds, and takes one: the one that can be blocked", turn.move.cell in exposed
    if blockable(before, rival):
        yield "can block: does", bool(blocked(turn))
    if blocked(turn):
        yield "blocks: the tile also scores or threatens", scores(turn) or bool(left - own)
    if turn.move.face.pattern is Pattern.SOLID:
        yield "lays the solid: it scores or threatens", scores(turn) or bool(left - own)


def facts(record: Record) -> Iterator[Fact]:
    turns = record.replay()
    for ply, turn in enumerate(turns):
        yield from facts_of_turn(turn, turns[ply + 1 :])
    end = turns[-1].after
    for colour in end.colours:
        first = [turn.move.face.pattern for turn in turns if turn.mover is colour][:_EARLY]
        yield f"a player: lays the solid within {_EARLY} turns", Pattern.SOLID in first
    margin = abs(end.scores[0].hexagons - end.scores[1].hexagons)
    yield "a game: ends within one hexagon", margin <= 1
    yield (
        f"a game: has a hexagon in its last {_LATE} tiles",
        any(t.hexagons for t in turns[-_LATE:]),
    )


def report(records: Iterable[Record]) -> None:
    counts: dict[str, Counter[bool]] = defaultdict(Counter)
    for record in records:
        for what, done in facts(record):
            counts[what][done] += 1
    for what, seen in sorted(counts.items()):
        print(f"{what:<58} {seen[True]:5} of {seen.total():<5} {seen[True] / seen.total():4.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Count what the top bot does.")
    parser.add_argument("--games", type=count, default=16)
    parser.add_argument("--level", type=float, choices=LEVELS, default=TOP_LEVEL)
    options = parser.parse_args()
    report(with_progress(partial(game, options.level), range(options.games)))


if __name__ == "__main__":
    main()
