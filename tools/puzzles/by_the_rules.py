"""A slow, simple prover that checks the puzzles by playing every move through `game.rules`."""

from __future__ import annotations

from game.rules import Position, read_record


def solutions(record: str, goal: str) -> list[str]:
    """Return every first move that forces the goal, sorted as text."""
    start, (kind, *words) = read_record(record).position(), goal.split()
    numbers = [int(word) for word in words]
    assert start.mover is not None
    rival, player = start.turn_order_after(start.mover)

    def verdict(now: Position, turns: int) -> bool | None:
        """Return whether the goal is met, or None if that is still open.

        `turns` counts both players' turns, including skipped ones.
        """
        gained, conceded = (
            now.score(colour).hexagons - start.score(colour).hexagons for colour in (player, rival)
        )
        if kind == "score" and gained >= numbers[0]:
            return True
        if kind == "score":
            return False if now.is_over or turns >= 2 * numbers[1] - 1 else None
        if kind == "stop" and conceded:
            return False
        if kind == "stop":
            return True if now.is_over or turns >= 2 * numbers[0] else None
        return now.winners == (player,) if now.is_over else None

    def is_forced(before: Position, now: Position, turns: int) -> bool:
        turns += 1 + (now.mover is before.mover)
        if (known := verdict(now, turns)) is not None:
            return known
        enough = any if now.mover is player else all
        return enough(is_forced(now, now.play(move), turns) for move in now.legal_moves)

    return sorted(str(move) for move in start.legal_moves if is_forced(start, start.play(move), 0))
