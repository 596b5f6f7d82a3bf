"""A player's strength on the ladder's scale, by Elo's rule with a step that settles."""

from __future__ import annotations

from typing import Annotated, NamedTuple

from ..bot.levels import LEVELS, nearest_level

Points = Annotated[int, range(10_001)]
"""The range is what a file may hold, here and in the other stored classes."""
_LEAST = 200
_FIRST_STEP, _LAST_STEP = 760, 60
"""An even game moves a rating by half the step: a whole level at first."""
_SETTLING = 0.33


def expected_share(rating: int, against: int) -> float:
    """By the ratings alone, as against a puzzle. A game has its `bot.odds`."""
    return 1 / (1 + 10 ** ((against - rating) / 400))


class Rating(NamedTuple):
    value: Points = LEVELS[1].rating
    step: Points = _FIRST_STEP
    trend: Annotated[int, range(-1, 2)] = 0
    """1 if the last result was better than expected, -1 if it was worse."""

    @property
    def level(self) -> float:
        """That of an even game."""
        return nearest_level(self.value)

    def after(self, expected: float, share: float) -> Rating:
        """After a game with this share of the win, where another share was expected.

        While the results all point one way, the rating is still far off and the step stays long.
        It shortens when they turn, and most after an even game, which tells most.
        """
        trend, step = 1 if share > expected else -1, self.step
        if trend == -self.trend or self.value == _LEAST:
            evenness = 4 * expected * (1 - expected)
            step = max(round(step * (1 - _SETTLING * evenness)), _LAST_STEP)
        return Rating(max(round(self.value + step * (share - expected)), _LEAST), step, trend)
