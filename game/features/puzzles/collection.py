"""The puzzles that ship with the game: one JSON object a line, as `puzzles --json` prints them."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from ...analysis.goals import Goal, ScoreGoal, read_goal
from ...rules import Record, read_record
from ...rules.lines import Line
from ...rules.notation import moves_in
from ...system.resources import ASSETS

FILE = ASSETS / "puzzles.jsonl"
PLAINEST = ScoreGoal(1, 1)
"""The simplest goal: to score one hexagon with the next tile."""


@dataclass(frozen=True)
class Puzzle:
    """A position with a goal that Red can force, and the first moves that do so."""

    id: str
    """The key under which players' progress with the puzzle is stored. It never changes."""
    record: str
    """The text of the game so far, with Red to move against Blue. It is read only when played."""
    goal: Goal
    solutions: tuple[str, ...]
    rating: int
    """An estimate of the puzzle's difficulty, on the scale of the bots' ratings."""

    def read(self) -> Record:
        """Return the puzzle's record. Its moves are not checked, since the game replays them."""
        heading, key, moves = self.record.partition("Moves:")
        parsed = (move for _, move in moves_in(Line(0, moves)))
        return replace(read_record(heading + key), moves=tuple(parsed))

    def as_json(self) -> str:
        """Return the puzzle as one line of the puzzles' file."""
        return json.dumps(vars(self) | {"goal": str(self.goal)})


def load_puzzles(file: Path) -> tuple[Puzzle, ...]:
    return tuple(map(_puzzle, file.read_text(encoding="utf-8").splitlines()))


@cache
def the_puzzles() -> tuple[Puzzle, ...]:
    """Return the puzzles that ship with the game, which are read once."""
    return load_puzzles(FILE)


def _puzzle(line: str) -> Puzzle:
    fields = json.loads(line)
    if (goal := read_goal(fields["goal"])) is None:
        raise ValueError(f"puzzle {fields['id']} has no goal")
    return Puzzle(**fields | {"goal": goal, "solutions": tuple(fields["solutions"])})
