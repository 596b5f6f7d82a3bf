"""Measures how well the review marks and explains moves.

python -m tools.measure.reviews TRIAL [--games 20] [--players 2] [--variant NAME] [--time 0.2]
    [--seed 1]

weak     reviews games between levels 2 to 4.5.
good     reviews games between levels 6 to 7.5.
strong   reviews games of the top level against itself.
planted  replaces one move of such a game, while it is still open, by the most tempting one that a
         deep search finds twenty points worse. The game is finished again, and reviewed.

Every reason is checked by the rules, and every marked move is held against the command `hint`.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random
from statistics import mean
from typing import NamedTuple

from game.analysis.analyst import at_once, complete, judge_moves
from game.analysis.judge import Judge
from game.analysis.judgement import Grade, judgement_of
from game.analysis.questions import Query, appraise
from game.analysis.review import Review
from game.bot.levels import LEVELS, TOP_LEVEL
from game.bot.player import choose_move
from game.play import GameTree
from game.rules import Move, Position, Record, Variant
from tools.common import count, new_deal, played_on, with_progress
from tools.measure.by_the_rules import fits

_LEVELS = {"weak": (2, 4.5), "good": (6, 7.5)}
_PLANTED_LOSS = 0.2
_OPEN = 0.25, 0.85
_QUICK_NODES, _DEEP_NODES = 500, 80_000
_HINTED = "Marked moves that level 8 plays"
_FITS_BOTH = "Reasons that fit the better move"
_UNTRUE = "Reasons that do not fit the move"
_SERIOUS = (Grade.MISTAKE, Grade.BLUNDER)


class Trial(NamedTuple):
    """One reviewed game, with its timings and the faults found in its review."""

    review: Review
    seconds: dict[str, float]
    """The processor time that had been used when each stage of the review was reached."""
    planted: int | None
    """The number of the bad move that was put into the game, if any."""
    counts: Counter[str]
    """How many of its marks have each kind of fault."""


def game_between(record: Record, lowest: float, highest: float, rng: Random) -> Record:
    choices = [level for level in LEVELS if lowest <= level <= highest]
    levels, game = {seat.colour: rng.choice(choices) for seat in record.seats}, GameTree(record)
    while mover := game.position.mover:
        game.play(choose_move(game.position, levels[mover], rng.getrandbits(64)))
    return game.record


def mistake_in(position: Position) -> Move | None:
    """Return the best-looking move that is bad enough to plant, if the game is still open."""
    quick = appraise(Query(position, nodes=_QUICK_NODES))
    for move in quick.values:
        judgement = judgement_of(position, move, quick)
        if not _OPEN[0] <= judgement.before <= _OPEN[1]:
            return None
        if judgement.loss >= _PLANTED_LOSS:
            deep = appraise(Query(position, nodes=_DEEP_NODES), replace(quick, asked=(move,)))
            if judgement_of(position, move, deep).loss >= _PLANTED_LOSS:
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
    elif kind == "strong":
        record = played_on(record, TOP_LEVEL, rng, seconds)
    else:
        record = game_between(record, *_LEVELS[kind], rng)
    judge, review, start = Judge(at_once), Review(record, record.replay()), time.process_time()
    judge_moves(review, judge)
    times = {"All the marks": time.process_time() - start}
    complete(review, judge)
    times["With the lines"] = time.process_time() - start
    return Trial(review, times, planted, Counter(doubts(review, rng)))


def doubts(review: Review, rng: Random) -> Iterator[str]:
    """Yield a phrase for each thing that is wrong with a mark."""
    for number in review.marks:
        before, move = review.turns[number].before, review.turns[number].move
        judgement = review.judgements[number]
        if choose_move(before, TOP_LEVEL, rng.getrandbits(64)) == move:
            yield _HINTED
        if fault := review.reason(number):
            if fits(fault, before, judgement.best, move, judgement.before):
                yield _FITS_BOTH
            if not fits(fault, before, move, judgement.best, judgement.after):
                yield _UNTRUE


def report(trials: list[Trial]) -> None:
    reviews = [each.review for each in trials]
    marks = Counter(mark for review in reviews for mark in review.marks.values())
    print("Marks a game:", ", ".join(f"{m.value} {marks[m] / len(trials):.2f}" for m in Grade))
    told = [review.explanations[move] for review in reviews for move in review.marks]
    faults = Counter(each.fault.kind.value for each in told if each.fault)
    print(
        f"Of {len(told)} marks, {sum(bool(e.fault or e.line) for e in told)} have a reason or line"
    )
    print(f"  and {faults.total()} a reason: {dict(faults.most_common())}")
    for doubt in (_HINTED, _FITS_BOTH, _UNTRUE):
        print(f"{doubt}: {sum(each.counts[doubt] for each in trials)}")
    shown = [{*r.costliest(c)} & r.explanations.keys() for r in reviews for c in r.losers]
    print(f"Losers who are shown a better move: {sum(map(bool, shown))} of {len(shown)}")
    exact = sorted(sum(each.is_exact for each in r.judgements.values()) for r in reviews)
    print(f"Exact moves a game: {exact[0]} to {exact[-1]}, {mean(exact):.1f} on average")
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
    parser.add_argument("trial", choices=(*_LEVELS, "strong", "planted"))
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
