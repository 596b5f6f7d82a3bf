"""Prove every shipped puzzle again, through the rules alone.

python -m tools.puzzles.prove
"""

import sys

from game.features.puzzles.collection import Puzzle, the_puzzles

from ..common import with_progress
from .by_the_rules import solutions


def holds(puzzle: Puzzle) -> bool:
    found = solutions(puzzle.record, str(puzzle.goal))
    return bool(found) and found == list(puzzle.solutions)


def main() -> None:
    puzzles = the_puzzles()
    results = zip(puzzles, with_progress(holds, puzzles), strict=True)
    wrong = [puzzle.id for puzzle, is_right in results if not is_right]
    print(f"{len(puzzles) - len(wrong)} of {len(puzzles)} puzzles hold")
    sys.exit(f"Wrong: {', '.join(wrong)}" if wrong else None)


if __name__ == "__main__":
    main()
