"""Bots against each other, with the seats rotated so that the luck of the deal cancels."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from typing import NamedTuple

from ..rules import TILE_COUNT, Colour, Move, Position, Record, Seat, Variant, deal
from .baselines import greedy_move, random_move
from .cores import on_all_cores
from .levels import LEVELS
from .player import choose_move

BASELINES = {"random": random_move, "greedy": greedy_move}
_Z_95 = 1.96
_SECONDS_PER_GAME = 10
_NODES_PER_SECOND = 5_000
"""Both far slower than any computer should be."""


class Bot(NamedTuple):
    name: str
    """One of the BASELINES, unless it has a level."""
    level: float | None = None
    habit: str = ""

    def move(self, position: Position, rng: Random, seconds: float | None) -> Move:
        if self.level is None:
            return BASELINES[self.name](position, rng)
        return choose_move(position, self.level, rng.getrandbits(64), seconds, habit=self.habit)


class Share(NamedTuple):
    """One bot's part of the wins, a draw being split, and its 95% margin of error."""

    bot: str
    share: float
    margin: float
    games: int

    @classmethod
    def of(cls, bot: str, wins: float, games: int) -> Share:
        """The margin is the longer arm of Wilson's interval, so it is not 0 at 0% or 100%."""
        share, prior = wins / games, _Z_95**2 / games
        centre = (share + prior / 2) / (1 + prior)
        radius = sqrt(prior * share * (1 - share) + prior**2 / 4) / (1 + prior)
        return cls(bot, share, radius + abs(centre - share), games)


class _Game(NamedTuple):
    record: Record
    bots: tuple[Bot, ...]
    first: int
    """The bot that takes the first seat; the others follow it round the table."""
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
) -> list[Share]:
    """Each bot's share, in the order given. `on_progress` hears the games done and their total.

    Every deal is played from every seat, so `games` is rounded up to a multiple of the seats.
    """
    rng = Random(seed)
    schedule: list[_Game] = []
    while len(schedule) < games:
        seats = [Seat(colour) for colour in rng.sample(list(Colour), len(bots))]
        record = deal(seats, rng, variant, tiles=tiles)
        for first in range(len(bots)):
            schedule.append(_Game(record, tuple(bots), first, seconds, rng.getrandbits(64)))
    wins = [0.0] * len(bots)
    on_progress(0, len(schedule))
    for done, winners in enumerate(on_all_cores(_winners, schedule, _patience(bots)), 1):
        for winner in winners:
            wins[winner] += 1 / len(winners)
        on_progress(done, len(schedule))
    return [Share.of(bot.name, won, len(schedule)) for bot, won in zip(bots, wins, strict=True)]


def _patience(bots: Sequence[Bot]) -> float:
    """The seconds after which a game is taken to hang."""
    nodes = max(LEVELS[bot.level].nodes if bot.level else 0 for bot in bots)
    return _SECONDS_PER_GAME + TILE_COUNT * nodes / _NODES_PER_SECOND


def _winners(game: _Game) -> list[int]:
    """Play one game, and give the winners' places in the list of bots."""
    rng, position = Random(game.seed), game.record.opening
    place = {c: (game.first + seat) % len(game.bots) for seat, c in enumerate(position.colours)}
    while position.mover is not None:
        move = game.bots[place[position.mover]].move(position, rng, game.seconds)
        position = game.record.turn(position, move).after
    return [place[colour] for colour in position.winners]
