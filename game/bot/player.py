"""A bot's move."""

from collections.abc import Callable
from random import Random

from ..rules import Move, Position
from .baselines import greedy_move, random_move


def never() -> bool:
    return False


def warm_up() -> None:
    """Build the tables now, so that the first move does not wait for them."""


def choose_move(
    position: Position,
    level: int,
    seed: int | None = None,
    seconds: float | None = None,
    cancelled: Callable[[], bool] = never,
) -> Move:
    """The move of a bot of this level. A seed repeats it unless the search was cut short."""
    chance = Random(seed)
    return (greedy_move if chance.random() < level / 8 else random_move)(position, chance)
