"""What a stage needs of the arcade: to have its run kept, with the stars and the score."""

from __future__ import annotations

import datetime
from dataclasses import replace
from functools import partial

from ...play import Profile
from ...play.game import GameType, ModeFor
from ...progress import HighScore
from ..free_play.mode import FreePlay
from .runs import Run, RunBook
from .stars import with_stars


class RunKeeper(ModeFor[GameType]):
    def __init__(self, profile: Profile) -> None:
        self.free_play = profile.get(FreePlay)
        self.ledger = profile.ledger
        self.runs = RunBook(profile.store)

    def keep(self, run: Run) -> Run:
        self.runs.keep(run := replace(run, recency=self.free_play.games.listing.next_recency()))
        return run

    def close_try(self, before: Run, after: Run) -> Run:
        stars = tuple(stage.stars for stage in after.cleared)
        self.ledger.change(after.player, partial(with_stars, {after.course: stars}))
        if after.is_over:
            today = datetime.date.today()
            score = HighScore(after.id, after.player, after.points, len(stars), today)
            self.ledger.enter_score(after.course, score)
        return self.keep(replace(after, tries=before.tries + 1, game=None, quick_moves=0))
