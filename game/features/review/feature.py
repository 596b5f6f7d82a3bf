"""What the review keeps for each player.

It has no menu entry. Other features open it with `Context.review`.
"""

from ...play import Game
from ...progress.losses import LOSSES
from ...progress.mistakes import MISTAKES
from ...ui.feature import Feature


class ReviewFeature(Feature[Game]):
    parts = (MISTAKES, LOSSES)


FEATURE = ReviewFeature()
