"""Whether all the advice in the window agrees, and how soon a review is ready.

python -m tools.measure.judge TRIAL [--games 20] [--seed 1]

agreement  plays with the coach, as a beginner and as a strong player by turns. Then it asks the
           hint, Retry and the analysis board about each of the player's marks.
ready      plays in real time, at three seconds for each of the player's moves, and times Review.
"""

import argparse
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

from game.analysis.judgement import Mark
from game.app.clock import JOB_DONE, WallClock, wake
from game.bot.levels import LEVELS
from game.bot.player import choose_move, warm_up
from game.features.free_play.mode import FreePlay
from game.features.review import branch
from game.features.review.scenes.board import BoardScene
from game.features.review.scenes.review import ReviewScene
from game.play import Game
from game.progress import Rating
from game.rules import Colour, Move, Seat, deal
from game.storage.settings import Help
from game.system.worker import Worker
from game.ui.scenes.coach import CoachScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.score import ScoreScene
from tools.common import count
from tools.driving.players import KeyboardPlayer
from tools.driving.rig import Rig, StepClock, go_unseen

_BOARD_NODES = 20_000  # about a second of looking at the board


def play(rig: Rig, rng: Random, seconds: float) -> tuple[Game, set[int]]:
    """Play Red in a new game, as a bot would. Returns it with the moves that the coach stopped."""
    player, level, objections = KeyboardPlayer(rig), rng.choice([2, 3, 4, 5, 6]), set[int]()
    seats = [Seat(Colour.RED), Seat(Colour.BLUE, level=level + rng.choice([0, 1, 2]))]
    rig.context.play(game := rig.profile.get(FreePlay).take_up(deal(rng.sample(seats, 2), rng)))
    table = rig.at(PlayScene)
    while True:
        rig.until(lambda: table.table.placer.aim or rig.scene is not table)
        if isinstance(rig.scene, ScoreScene):
            return game, objections
        if rig.scene is table:
            rig.wait(seconds)
            move = choose_move(game.position, level, rng.getrandbits(64))
            player.place(player.aim.as_offered(move))
        else:
            objections |= {game.tree.ply - 1} if isinstance(rig.scene, CoachScene) else set()
            rig.wait(1)
            player.command("back")


def agreement(rig: Rig, rng: Random, is_beginner: bool) -> Iterator[str]:
    """Yield a phrase for each thing that is counted in one game."""
    _rate(rig, 1 if is_beginner else 7)
    game, objections = play(rig, rng, 0)
    rig.context.review(game)
    review = rig.at(ReviewScene).study.review
    rig.until(lambda: review.is_judged)
    marks = {move: mark for move, mark in review.marks.items() if review.is_humans(move)}
    for move in objections:
        yield "objections that are marked" if move in marks else "objections that are not marked"
    for move in (move for move in marks if marks[move] is Mark.BLUNDER):
        yield "blunders caught" if move in objections else "blunders not caught"
    _rate(rig, 7)
    for move in marks:
        yield from _ask_everybody(rig, game, move)


def _ask_everybody(rig: Rig, game: Game, move: int) -> Iterator[str]:
    player, played = KeyboardPlayer(rig), game.record.moves[move]

    def open_review() -> tuple[bool, Move]:
        """Return whether the mark stands, and the better move."""
        rig.context.review(game)
        (study := rig.at(ReviewScene).study).go_to(move + 1)
        rig.until(lambda: not rig.context.judge.is_busy)
        return move in study.review.marks, study.review.judgements[move].best

    def hint() -> Move | None:
        player.choose("play_on")
        aim = player.aim
        player.command("hint")
        rig.until(lambda: aim.hint)
        return aim.hint

    yield "marks"
    _, better = open_review()
    if hint() != better:
        yield "hints that are not the better move"
    open_review()
    player.choose("retry")
    player.place(played)
    rig.settle()
    if "You found" in " ".join(rig.lines()):
        yield "marked moves that Retry passes"
    open_review()
    player.choose("board")
    rig.until(lambda: not rig.context.judge.is_busy)
    first = rig.at(BoardScene).branch.candidates[0].move
    stands, better = open_review()
    if not stands:
        yield "marks that the board overturned"
    elif first == played or first != better or hint() != better:
        yield "marks on which the board or a later hint disagrees"


def _rate(rig: Rig, level: float) -> None:
    ledger = rig.profile.ledger
    ledger.change(ledger.enrol("").id, partial(replace, rating=Rating(LEVELS[level].rating)))


def wait_for_marks(rig: Rig, rng: Random) -> float:
    """Play a game, and return the seconds from pressing Review to seeing all its marks."""
    game, _ = play(rig, rng, 3)
    KeyboardPlayer(rig).widget("review")
    start = time.perf_counter()
    rig.context.review(game)
    rig.step()
    rig.until(lambda: rig.at(ReviewScene).study.review.is_judged)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the judge in the window.")
    parser.add_argument("trial", choices=("agreement", "ready"))
    parser.add_argument("--games", type=count, default=20)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng, games = Random(options.seed), range(options.games)
    go_unseen()
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(Worker(partial(wake, JOB_DONE), warm_up)) as worker,
        closing(Rig(Path(scratch, "home"), worker, WallClock())) as rig,
    ):
        if options.trial == "ready":
            print("Seconds:", *sorted(round(wait_for_marks(rig, rng), 2) for _ in games))
            return
        rig.app.clock = StepClock(worker, rig.app.clock.now(), frame=0.3)
        rig.app.store.settings.change(help={"red": Help.COACH}, reduced_motion=True)
        with patch.object(branch, "MOST_NODES", _BOARD_NODES):
            counts = Counter(each for game in games for each in agreement(rig, rng, game % 2 == 0))
        print(*(f"{number} {what}" for what, number in sorted(counts.items())), sep="\n")


if __name__ == "__main__":
    main()
