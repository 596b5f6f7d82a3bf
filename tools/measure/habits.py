"""How often each habit shows, and what it costs, beside the same level with none.

python -m tools.measure.habits [HABIT...] [--level 3] [--games 400] [--seed 1]
"""

import argparse
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from game.analysis.moments import blocked
from game.bot.habits import HABITS
from game.bot.levels import LEVELS
from game.bot.match import Bot
from game.play import GameTree
from game.rules import Colour, Pattern, Record, Turn
from tools.common import count, new_deal, percent, with_progress

_SECONDS = 0.2


def _misses(turn: Turn) -> bool:
    awaiting = turn.before.table.hexagons_awaiting
    chances = (hexagon for move in turn.before.legal_moves for hexagon in awaiting(move.cell))
    could, did = (any(h.colour is turn.mover for h in each) for each in (chances, turn.hexagons))
    return could and not did


def _adds_a_threat(turn: Turn) -> bool:
    own = {hexagon for hexagon in turn.after.open_hexagons if hexagon.colour is turn.mover}
    return len(own) > 1 and not own.issubset(turn.before.open_hexagons)


SIGNS: dict[str, tuple[str, Callable[[Turn, Colour], object]]] = {
    "grabs": ("hexagons missed", lambda turn, own: turn.mover is own and _misses(turn)),
    "blocks": ("blocks", lambda turn, own: turn.mover is own and blocked(turn)),
    "lays_traps": ("second threats", lambda turn, own: turn.mover is own and _adds_a_threat(turn)),
    "chases_bonus": ("bonuses", lambda turn, own: any(b.colour is own for b in turn.bonuses)),
    "hoards_solid": (
        "turns ended with the solid in hand",
        lambda turn, own: turn.mover is own and turn.after.hand(own).count(Pattern.SOLID),
    ),
}
"""What is counted for each habit: through the rules, and not as the habit itself sees it."""


class Trial(NamedTuple):
    record: Record
    colour: Colour
    """Of the one with the habit."""
    habit: str
    level: float
    seed: int


def trials(habit: str, level: float, games: int, seed: int) -> list[Trial]:
    rng = Random(seed)
    return [
        Trial(record, seat.colour, habit, level, rng.getrandbits(64))
        for record in [new_deal(rng) for _ in range((games + 1) // 2)]
        for seat in record.seats
    ]


def play(trial: Trial) -> tuple[float, int, int]:
    """The share of the win that the habit takes, its count, and the other player's."""
    game, rng, (_, sign) = GameTree(trial.record), Random(trial.seed), SIGNS[trial.habit]
    while mover := game.position.mover:
        bot = Bot("", trial.level, trial.habit if mover is trial.colour else "")
        game.play(bot.move(game.position, rng, _SECONDS))
    winners, colours = game.end.winners, game.end.turn_order_after(trial.colour)
    other, own = (sum(bool(sign(turn, colour)) for turn in game.line) for colour in colours)
    return (trial.colour in winners) / len(winners), own, other


def _report(habit: str, results: Sequence[tuple[float, int, int]]) -> str:
    games, (wins, own, other) = len(results), map(sum, zip(*results, strict=True))
    return (
        f"{habit}: takes {percent(wins, games)} of {games} games; {own / games:.2f} "
        f"{SIGNS[habit][0]} a game against {other / games:.2f} ({own / max(other, 1):.2f} times)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the habits.")
    parser.add_argument("habits", nargs="*", metavar="HABIT", help=", ".join(HABITS))
    parser.add_argument("--level", type=float, choices=LEVELS, default=3)
    parser.add_argument("--games", type=count, default=400)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if unknown := set(options.habits) - set(HABITS):
        parser.error(f"there is no habit {unknown.pop()!r}")
    for habit in options.habits or HABITS:
        games = trials(habit, options.level, options.games, options.seed)
        print(_report(habit, [*with_progress(play, games)]), flush=True)


if __name__ == "__main__":
    main()
