"""Kills the game at chance moments of play, again and again, in one home folder.

Each time, at most the last move may be missing from the save, no process may be left, and
the next launch must go on with the same game.
"""

from __future__ import annotations

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from game.rules import Record, RecordError, load_record, read_record

from .trial import GRACE_SECONDS, Failed, kill, unseen

ROOT = Path(__file__).resolve().parent.parent
_PATIENCE = 120
_SETTINGS = {"version": 1, "animation_speed": "fast"}


def kill_test(scratch: Path, kills: int, rng: Random, grace: float = GRACE_SECONDS) -> Counter[str]:
    """Returns a tally of what happened. Raises Failed."""
    home = scratch / "home"
    home.mkdir()
    (home / "settings.json").write_text(json.dumps(_SETTINGS))
    tally: Counter[str] = Counter()
    before: dict[str, Record] = {}
    for count in range(1, kills + 1):
        try:
            played = _play_until_killed(home, scratch / "played.jsonl", rng, grace)
            after = {path.name: load_record(path) for path in home.glob("games/*.hexagony")}
            missing = moves_missing(before, played, after)
        except (Failed, RecordError) as failure:
            raise Failed(f"Kill {count}: {failure}") from failure
        tally.update({"kills": 1, "moves played": len(played), "last moves lost": missing})
        before = after
    tally["games finished"] = sum(save.position().is_over for save in before.values())
    return tally


def moves_missing(before: dict[str, Record], played: list[Record], after: dict[str, Record]) -> int:
    """Judge one launch by the saves around it and the record at each move. Raises Failed."""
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


def _play_until_killed(home: Path, report: Path, rng: Random, grace: float) -> list[Record]:
    with report.open("wb") as output:
        command = [sys.executable, "-m", "tools.enter_player"]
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
    return [read_record(json.loads(line)) for line in report.read_text().splitlines()]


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
    parser.add_argument("--kills", type=int, default=200)
    kills = parser.parse_args().kills
    with tempfile.TemporaryDirectory() as scratch:
        try:
            tally = kill_test(Path(scratch), kills, Random())
        except Failed as failure:
            sys.exit(str(failure))
    for what, count in tally.items():
        print(f"{count:6} {what}")


if __name__ == "__main__":
    main()
