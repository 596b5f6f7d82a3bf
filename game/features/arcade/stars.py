"""The stars that each player has won, which are the arcade's part of the progress."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import zip_longest

from ...progress import Player, PlayerPart

MOST_STARS = 3
Stars = Mapping[str, tuple[int, ...]]
"""For each course, the most stars that a player has won at each stage."""


def stars_in(course: str, player: Player) -> int:
    """Return how many stars a player has won in all, on the course with this key."""
    return sum(player.part(STARS).get(course, ()))


def _most(one: Stars, other: Stars) -> Stars:
    """Return the higher count of stars for each stage of each course."""
    return {
        course: tuple(
            map(max, zip_longest(one.get(course, ()), other.get(course, ()), fillvalue=0))
        )
        for course in {**one, **other}
    }


STARS = PlayerPart[Stars]("stars", Stars, {}, _most)
