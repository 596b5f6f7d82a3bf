"""How well the review marks and explains.

python -m tools.measure.reviews TRIAL [--games 20] [--players 2] [--variant NAME] [--time 0.2]
    [--seed 1]

weak     reviews games between levels 2 to 4.5, and counts the marks that are explained.
strong   reviews games of the top level against itself, and counts the marks.
planted  replaces one move of such a game, while it is still open, by the most tempting one that a
         deep search finds twenty points worse. The game is finished again, and reviewed.
"""

import argparse
import time
from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random
from statistics import mean
from typing import NamedTuple

from game.analysis.agenda import Agenda
from game.analysis.judgement import NOTABLE, Mark, judge
from game.analysis.review import Review
from game.bot.board import Board
from game.bot.levels import LEVELS, TOP_LEVEL
from game.bot.player import choose_move
from game.play import GameTree
from game.rules import Move, Position, Record, Variant
from tools.common import count, new_deal, played_on, with_progress

_WEAK = [level for level in LEVELS if 2 <= level <= 4.5]
_PLANTED_LOSS = 0.2
_OPEN = 0.25, 0.85
_QUICK_NODES, _DEEP_NODES = 500, 80_000
_SERIOUS = (Mark.MISTAKE, Mark.BLUNDER)


class Trial(NamedTuple):
    review: Review
    seconds: dict[str, float]
    """Of one core, until each stage of the review was reached."""
    planted: int | None


def weak_game(record: Record, rng: Random) -> Record:
    levels, game = {seat.colour: rng.choice(_WEAK) for seat in record.seats}, GameTree(record)
    while mover := game.position.mover:
        game.play(choose_move(game.position, levels[mover], rng.getrandbits(64)))
    return game.record


def mistake_in(position: Position) -> Move | None:
    """The best-looking move that is bad enough, if the game is open."""
    board = Board(position)
    for move in map(board.decode, board.options(board.root)):
        quick = judge(position, move, _QUICK_NODES)
        if not _OPEN[0] <= quick.before <= _OPEN[1]:
            return None
        if quick.loss >= _PLANTED_LOSS <= judge(position, move, _DEEP_NODES).loss:
            return move
    return None


def with_mistake(record: Record, rng: Random, seconds: float) -> tuple[Record, int]:
    while True:
        sound = played_on(record, TOP_LEVEL, rng, seconds)
        turns = sound.replay()
        for index in rng.sample(range(len(turns)), len(turns)):
            if move := mistake_in(turns[index].before):
                begun = replace(sound, moves=(*sound.moves[:index], move))
                return played_on(begun, TOP_LEVEL, rng, seconds), index


def trial(kind: str, players: int, variant: Variant, seconds: float, seed: int) -> Trial:
    rng, planted = Random(seed), None
    record = new_deal(rng, players, variant)
    if kind == "planted":
        record, planted = with_mistake(record, rng, seconds)
    else:
        record = (
            weak_game(record, rng) if kind == "weak" else played_on(record, TOP_LEVEL, rng, seconds)
        )
    start, times = time.process_time(), dict[str, float]()
    agenda = Agenda(review := Review(record, record.replay()))
    while steps := agenda.steps():
        for move, task in steps:
            agenda.take(move, task())
            now = time.process_time() - start
            if review.marks:
                times.setdefault("The first mark", now)
            if review.is_judged:
                times.setdefault("All the marks", now)
    return Trial(review, times | {"With the lines": time.process_time() - start}, planted)


def report(trials: list[Trial]) -> None:
    reviews = [each.review for each in trials]
    marks = Counter(mark for review in reviews for mark in review.marks.values())
    print("Marks a game:", ", ".join(f"{m.value} {marks[m] / len(trials):.2f}" for m in Mark))
    told = [review.explanations[move] for review in reviews for move in review.marks]
    faults = Counter(each.fault.kind.value for each in told if each.fault)
    print(
        f"Of {len(told)} marks, {sum(bool(e.fault or e.line) for e in told)} have a reason or line"
    )
    print(f"  and {faults.total()} a reason: {dict(faults.most_common())}")
    shown = [{*r.costliest(c)} & r.explanations.keys() for r in reviews for c in r.losers]
    print(f"Losers who are shown a better move: {sum(map(bool, shown))} of {len(shown)}")
    exact = sorted(sum(each.is_exact for each in r.judgements.values()) for r in reviews)
    print(f"Exact moves a game: {exact[0]} to {exact[-1]}, {mean(exact):.1f} on average")
    falls = [m in r.marks for r in reviews for m in r.judgements if r.fall(m) >= NOTABLE]
    print(f"Falls of the graph by ten that are marked: {sum(falls)} of {len(falls)}")
    fine = sum(each.is_fine for review in reviews for each in review.judgements.values())
    print(f"Fine moves a game: {fine / len(reviews):.1f}")
    if planted := [t.review.marks.get(t.planted) for t in trials if t.planted is not None]:
        found = sum(mark in _SERIOUS for mark in planted)
        print(f"Planted: {len(planted)}, marked: {sum(map(bool, planted))}, as mistakes: {found}")
    for stage in dict.fromkeys(stage for each in trials for stage in each.seconds):
        seconds = [each.seconds[stage] for each in trials if stage in each.seconds]
        print(f"{stage}: {mean(seconds):.1f} s of one core, {max(seconds):.1f} s at most")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the review.")
    parser.add_argument("trial", choices=("weak", "strong", "planted"))
    parser.add_argument("--games", type=count, default=20)
    parser.add_argument("--players", type=int, choices=(2, 3), default=2)
    parser.add_argument("--variant", choices=[each.value for each in Variant], default="original")
    parser.add_argument("--time", type=float, default=0.2, help="for a move of the top level")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = Random(options.seed)
    seeds = [rng.getrandbits(64) for _ in range(options.games)]
    work = partial(trial, options.trial, options.players, Variant(options.variant), options.time)
    report(list(with_progress(work, seeds)))


if __name__ == "__main__":
    main()
