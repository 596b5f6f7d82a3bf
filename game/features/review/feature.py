"""The review is in no menu. Other features lead to it by `Context.review` and `Context.analyse`."""

from ...play import Game
from ...progress.losses import LOSSES
from ...progress.mistakes import MISTAKES
from ...ui.feature import Feature


class ReviewFeature(Feature[Game]):
    parts = (MISTAKES, LOSSES)


FEATURE = ReviewFeature()
