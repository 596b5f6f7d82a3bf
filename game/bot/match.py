"""Plays matches between bots, with the seats rotated so that the luck of the deal cancels."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from typing import NamedTuple

from ..rules import TILE_COUNT, Colour, Move, Position, Record, Seat, Variant, deal
from .baselines import greedy_move, random_move
from .cores import on_all_cores
from .levels import LEVELS
from .openings import with_set_opening
from .player import choose_move

BASELINES = {"random": random_move, "greedy": greedy_move}
_Z_95 = 1.96
_SECONDS_PER_GAME = 10
_NODES_PER_SECOND = 5_000
"""The search speed assumed for a game's time limit, far slower than any computer should be."""


class Bot(NamedTuple):
    """One side in a match: a level with an optional habit, or one of the BASELINES."""

    name: str
    """The name that is printed for the bot. Without a level, it is a key of BASELINES."""
    level: float | None = None
    habit: str = ""

    def move(
        self, position: Position, rng: Random, seconds: float | None, set_opening: bool = False
    ) -> Move:
        if self.level is None:
            return BASELINES[self.name](position, rng)
        seed = rng.getrandbits(64)
        return choose_move(
            position, self.level, seed, seconds, habit=self.habit, set_opening=set_opening
        )


class Share(NamedTuple):
    """One bot's part of the wins, a draw being split, and its 95% margin of error."""

    bot: str
    share: float
    margin: float
    games: int

    @classmethod
    def of(cls, bot: str, wins: float, games: int) -> Share:
        """Return a bot's share of so many games, with its margin of error.

        The margin is the longer arm of Wilson's interval, so it is not 0 at 0% or 100%.
        """
        share, prior = wins / games, _Z_95**2 / games
        centre = (share + prior / 2) / (1 + prior)
        radius = sqrt(prior * share * (1 - share) + prior**2 / 4) / (1 + prior)
        return cls(bot, share, radius + abs(centre - share), games)


class MatchResult(NamedTuple):
    """The shares of the wins in a match, by bot and by seat."""

    shares: list[Share]
    """Each bot's share of the wins, in the order in which the bots were given."""
    by_seat: list[float]
    """Each seat's part of the wins, in turn order."""


class _Game(NamedTuple):
    record: Record
    bots: tuple[Bot, ...]
    first: int
    """The index of the bot that takes the first seat. The others follow it round the table."""
    seconds: float | None
    seed: int


def play_match(
    bots: Sequence[Bot],
    games: int,
    seconds: float | None,
    seed: int | None,
    variant: Variant,
    on_progress: Callable[[int, int], None],
    tiles: int | None = None,
    set_opening: bool = False,
) -> MatchResult:
    """Play a match on all the cores, and return the shares of the wins.

    `on_progress` is called with the games done and their total.

    Every deal is played from every seat, so `games` is rounded up to a multiple of the seats.
    """
    rng = Random(seed)
    schedule: list[_Game] = []
    while len(schedule) < games:
        seats = [Seat(colour) for colour in rng.sample(list(Colour), len(bots))]
        record = deal(seats, rng, variant, tiles=tiles)
        if set_opening:
            record = with_set_opening(record, rng.getrandbits(16), rng)
        for first in range(len(bots)):
            schedule.append(_Game(record, tuple(bots), first, seconds, rng.getrandbits(64)))
    wins, seat_wins = [0.0] * len(bots), [0.0] * len(bots)
    on_progress(0, len(schedule))
    for number, shares in enumerate(on_all_cores(_shares_by_seat, schedule, _patience(bots))):
        for seat, share in enumerate(shares):
            wins[(schedule[number].first + seat) % len(bots)] += share
            seat_wins[seat] += share
        on_progress(number + 1, len(schedule))
    by_bot = [Share.of(bot.name, won, len(schedule)) for bot, won in zip(bots, wins, strict=True)]
    return MatchResult(by_bot, [won / len(schedule) for won in seat_wins])


def _patience(bots: Sequence[Bot]) -> float:
    """Return the seconds after which a game between these bots is taken to hang."""
    nodes = max(LEVELS[bot.level].nodes if bot.level else 0 for bot in bots)
    return _SECONDS_PER_GAME + TILE_COUNT * nodes / _NODES_PER_SECOND


def _shares_by_seat(game: _Game) -> list[float]:
    """Play one game, and return each seat's share of the win."""
    rng, position = Random(game.seed), game.record.position()
    place = {c: (game.first + seat) % len(game.bots) for seat, c in enumerate(position.colours)}
    while position.mover is not None:
        bot = game.bots[place[position.mover]]
        move = bot.move(position, rng, game.seconds, set_opening=bool(game.record.moves))
        position = game.record.turn(position, move).after
    return [position.share(colour) for colour in position.colours]
