"""The command `python -m tools.puzzles.measure`."""

from ..measure.puzzle_ratings import main

if __name__ == "__main__":
    main()
