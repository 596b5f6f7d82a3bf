"""Kills the game again and again at random moments, in ordinary games and in arcade runs.

Each time, at most the last move may be missing, no process may be left, the progress must add up,
no life may come back, and the next launch must go on with the same game.
"""

from __future__ import annotations

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from math import ceil
from pathlib import Path
from random import Random
from typing import Any

from game.app.features import FEATURES
from game.features.arcade.courses import Course, the_courses
from game.features.arcade.mode import Arcade
from game.features.arcade.runs import Cleared, Run, course_of
from game.features.arcade.stage_game import file_name
from game.play.profile import Profile
from game.progress import Progress
from game.rules import Colour, Record, RecordError, Seat, load_record, read_record
from game.storage import Store
from game.storage.names import result_key
from tools.driving.stand_in import StandIn
from tools.trial import GRACE_SECONDS, Failed, kill, unseen

ROOT = Path(__file__).resolve().parents[2]
COURSE = the_courses().by_id["normal"]
"""The course whose runs are killed. It has a stage of each kind."""
_GUIDED_TILES = 6  # each; the player here is dealt no other game that is so short
_PATIENCE = 120
_SETTINGS = {"version": 2, "animation_speed": "fast"}


def kill_test(scratch: Path, kills: int, rng: Random, grace: float = GRACE_SECONDS) -> Counter[str]:
    """Kill the game repeatedly in ordinary play, and return counts of what happened.

    Raises Failed if a check fails.
    """
    home = _new_home(scratch / "home")
    tally: Counter[str] = Counter()
    before: dict[str, Record] = {}
    unrated: set[str] = set()
    for count in range(1, kills + 1):
        try:
            played = [*map(read_record, _play_until_killed(home, rng, grace))]
            after = {path.name: load_record(path) for path in home.glob("games/*.hexagony")}
            missing = moves_missing(before, played, after)
            reopen(home, unrated, results=sum(save.position().is_over for save in after.values()))
        except (Failed, RecordError) as failure:
            raise Failed(f"Kill {count}: {failure}") from failure
        tally.update({"kills": 1, "moves played": len(played), "last moves lost": missing})
        before = after
    tally["games finished"] = sum(save.position().is_over for save in before.values())
    return tally


def kill_runs(
    scratch: Path, number: int, kills: int, rng: Random, grace: float = GRACE_SECONDS
) -> Counter[str]:
    """Kill the game repeatedly in one stage of `COURSE`, and return counts of what happened."""
    home, tally, unrated = _new_home(scratch / f"stage-{number}"), Counter[str](), set[str]()
    for count in range(1, kills + 1):
        with closing(Store(home)) as store:
            before = _at_stage(Profile(store, rng, FEATURES.values()).get(Arcade), number, rng)
        reopen(home, unrated, results=0)
        try:
            told = _play_until_killed(home, rng, grace)
            steps = [(tuple(step), lives) for course, step, lives in told if course == COURSE.key]
            profile = reopen(home, unrated, results=len([*home.glob("games/*.hexagony")]))
            after = profile.get(Arcade).runs.runs[before.slot]
            missing = steps_missing(before, steps, after)
            scores = profile.ledger.progress.high_scores.get(COURSE.key, ())
            is_entered = scores[9:] or after.id in [score.id for score in scores]
            if after.is_over and after.points and not is_entered:
                raise Failed("A run has ended without its high score.")
        except Failed as failure:
            raise Failed(f"Kill {count} in stage {number}: {failure}") from failure
        tally.update({"kills in runs": 1, "steps of runs": len(steps), "last steps lost": missing})
        tally["stages played"] = len(profile.ledger.progress.booked)
    return tally


def _at_stage(arcade: Arcade, number: int, rng: Random) -> Run:
    """Return a run at this stage: the one that the last kill left, or a new one if need be.

    The stage may be played on for a while, so that kills reach its end too.
    """
    run = arcade.run_of(arcade.ledger.enrol(""), COURSE)
    if run is None or not (run.awaits_ending or len(run.cleared) == number - 1):
        run = arcade.begin(Seat(Colour.RED), COURSE)
        run = replace(run, cleared=(Cleared(1000, 2),) * (number - 1), tries=number)
    if not run.is_over and rng.random() < 0.6:
        game = arcade.stage_game(run)
        StandIn(5, rng).play(game, game.tree.ply + rng.randrange(game.position.tiles_left))
        run = game.run
    return (
        _at_stage(arcade, number, rng)
        if run.is_over and not run.awaits_ending
        else arcade.keep(run)
    )


def steps_missing(before: Run, steps: list[tuple[tuple[int, ...], int]], after: Run) -> int:
    """Return how many steps of a run one kill has lost, or raise Failed if the run is harmed.

    `steps` has the run's advance and lives at each step that the game reported before the kill.
    """
    lives = dict([(before.advance, before.lives), *steps])
    if steps[0][0][:3] != before.advance[:3] and not before.game:
        raise Failed("The launch did not continue the run.")
    if min(lives) < before.advance or after.advance < before.advance:
        raise Failed("The run has gone back.")
    if after.lives > lives.get(after.advance, before.lives):
        raise Failed("A life has come back.")
    if (missing := sum(advance > after.advance for advance in lives)) > 1:
        raise Failed(f"{missing} steps are missing.")
    return missing


def moves_missing(before: dict[str, Record], played: list[Record], after: dict[str, Record]) -> int:
    """Return how many moves one kill has lost, or raise Failed if the saves are harmed.

    `before` and `after` are the saved games round the launch, and `played` the record at each move.
    """
    unfinished = [save for save in before.values() if not save.position().is_over]
    if unfinished and not any(_leads_to(save, played[0]) for save in unfinished):
        raise Failed("The launch did not continue the unfinished game.")
    for name, save in before.items():
        if name not in after or not _leads_to(save, after[name]):
            raise Failed(f"The save {name} lost moves that it had.")
    missing = sum(not any(_leads_to(record, save) for save in after.values()) for record in played)
    if missing > 1:
        raise Failed(f"{missing} moves are missing.")
    if sum(not save.position().is_over for save in after.values()) > 1:
        raise Failed("One game has become two.")
    return missing


def _leads_to(earlier: Record, later: Record) -> bool:
    return later.up_to(len(earlier.moves)) == earlier


def _new_home(home: Path) -> Path:
    home.mkdir()
    (home / "settings.json").write_text(json.dumps(_SETTINGS))
    return home


def reopen(home: Path, unrated: set[str], results: int) -> Profile:
    """Check that every file is whole, and that each result is counted once. Raises Failed.

    `unrated` gathers the keys of the games that must not be rated, from launch to launch.
    """
    store = Store(home, read_only=True)
    profile = Profile(store, Random(), FEATURES.values())
    if notices := store.take_notices():
        raise Failed(notices[0])
    unrated.update(_guided_games(home), _unrated_stages(profile))
    _check_counts(profile.ledger.progress, unrated, results)
    return profile


def _guided_games(home: Path) -> Iterator[str]:
    """Yield the keys of the guided games, by their records alone."""
    for path in home.glob("games/*.hexagony"):
        hand = load_record(path).hands[0]
        if hand.a + hand.b == _GUIDED_TILES and (key := result_key(path.name)):
            yield key


def _unrated_stages(profile: Profile) -> Iterator[str]:
    """Yield the keys of the stages of three and of those taken over, by their records alone."""
    for run in profile.get(Arcade).runs.by_id.values():
        for tries in range(run.tries + 1):
            saved = profile.store.games.open(file_name(replace(run, tries=tries)))
            record = saved.record if saved else run.game if tries == run.tries else None
            if record and (record.seats[2:] or _is_taken_over(record, course_of(run))):
                yield f"{run.id}-{tries}"


def _is_taken_over(record: Record, course: Course) -> bool:
    you = next(seat for seat in record.seats if not seat.is_bot)
    dealt = (record.seats, record.variant)
    (stage,) = (each for each in course.stages if (tuple(each.seats(you)), each.variant) == dealt)
    return stage.laid > 0


def _check_counts(progress: Progress, unrated: set[str], results: int) -> None:
    """Check that each result is in the tally, and rated if and only if it should be."""
    player, booked = progress.player(""), len(progress.booked)
    if not results <= booked == player.tally.games:
        raise Failed(f"Of {results} results, {booked} are booked and {player.tally.games} counted.")
    if (due := len(progress.booked - unrated)) != len(player.history):
        raise Failed(f"{len(player.history)} games are rated, and {due} should be.")


def _play_until_killed(home: Path, rng: Random, grace: float) -> list[Any]:
    report = home.with_suffix(".jsonl")
    with report.open("wb") as output:
        command = [sys.executable, "-m", "tools.measure.enter_player"]
        window = subprocess.Popen(command, cwd=ROOT, env=unseen(home), stdout=output)
    try:
        _await_move(window, report)
        time.sleep(rng.uniform(0, 1.5))
        # A save takes a few milliseconds, which pure chance would seldom hit.
        if rng.random() < 0.5:
            _await_move(window, report)
            time.sleep(rng.uniform(0, 0.008))
    finally:
        kill(window, grace)
    return [*map(json.loads, report.read_text().splitlines())]


def _await_move(window: subprocess.Popen[bytes], report: Path) -> None:
    size, deadline = report.stat().st_size, time.monotonic() + _PATIENCE
    while report.stat().st_size == size:
        if window.poll() is not None:
            raise Failed(f"The game ended by itself, with code {window.returncode}.")
        if time.monotonic() > deadline:
            raise Failed(f"No move was made in {_PATIENCE} s.")
        time.sleep(0.001)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100, help="in games, and again in runs")
    kills = parser.parse_args().kills
    with tempfile.TemporaryDirectory() as scratch:
        try:
            tally = kill_test(Path(scratch), kills, Random())
            for number in range(1, len(COURSE.stages) + 1):
                tally.update(
                    kill_runs(Path(scratch), number, ceil(kills / len(COURSE.stages)), Random())
                )
        except Failed as failure:
            sys.exit(str(failure))
    for what, count in tally.items():
        print(f"{count:6} {what}")


if __name__ == "__main__":
    main()
