"""A player's Elo rating, on the same scale as the bots' levels."""

from __future__ import annotations

from typing import Annotated, NamedTuple

from ..bot.levels import LEVELS, nearest_level

Points = Annotated[int, range(10_001)]
"""A rating, or a change in one, with the range that a stored file may hold."""
_LEAST = 200
# After ten games against Pick for me, all of 130 bots of levels 1 to 7 were rated within one level
# of their own, and 125 within half a level.
_FIRST_STEP, _LAST_STEP = 760, 60
"""The longest and shortest step. An even game moves a rating by half: a whole level at first."""
_SETTLING = 0.33


def expected_share(rating: int, against: int) -> float:
    """Return the expected score, from 0 to 1, of one rating against another, by Elo's rule.

    This suits a puzzle. For a game, `bot.odds` also allows for the seat and the head start.
    """
    return 1 / (1 + 10 ** ((against - rating) / 400))


class Rating(NamedTuple):
    """An Elo rating that moves quickly at first, and more slowly as it settles."""

    value: Points = LEVELS[1].rating
    step: Points = _FIRST_STEP
    """The most that one game can move the rating, which Elo calls K."""
    trend: Annotated[int, range(-1, 2)] = 0
    """The direction of the last change: 1 after a better result than expected, else -1."""

    @property
    def level(self) -> float:
        """The bot level whose strength is nearest to this rating."""
        return nearest_level(self.value)

    def after(self, expected: float, share: float) -> Rating:
        """Return the rating after a game that scored `share` where `expected` was foreseen.

        Both are from 0 for a loss to 1 for a win. While the results all point one way, the rating
        is still far off and the step stays long. It shortens when they turn, and most after an even
        game, which tells most.
        """
        trend, step = 1 if share > expected else -1, self.step
        if trend == -self.trend or self.value == _LEAST:
            evenness = 4 * expected * (1 - expected)
            step = max(round(step * (1 - _SETTLING * evenness)), _LAST_STEP)
        return Rating(max(round(self.value + step * (share - expected)), _LEAST), step, trend)
