"""Saves arcade runs, with the stars and the scores that they earn."""

from __future__ import annotations

import datetime
from dataclasses import replace

from ...play import Profile
from ...play.game import GameType, ModeFor
from ...progress import HighScore
from ..free_play.mode import FreePlay
from .runs import Run, RunBook
from .stars import STARS


class RunKeeper(ModeFor[GameType]):
    """The part of the arcade's mode that saves runs, which is all that a stage's game needs."""

    def __init__(self, profile: Profile) -> None:
        self.free_play = profile.get(FreePlay)
        self.ledger = profile.ledger
        self.runs = RunBook(profile.store)

    def keep(self, run: Run) -> Run:
        """Save a run as the one played most recently, and return it as saved."""
        self.runs.keep(run := replace(run, recency=self.free_play.games.listing.next_recency()))
        return run

    def end_try(self, before: Run, after: Run) -> Run:
        """Save a run after a try at a stage has ended, and return it.

        Its stars go to the player, and if the run is over its score enters the top ten.
        """
        stars = tuple(stage.stars for stage in after.cleared)
        self.ledger.add(after.player, STARS, {after.course: stars})
        if after.is_over:
            today = datetime.date.today()
            score = HighScore(after.id, after.player, after.points, len(stars), today)
            self.ledger.update(lambda progress: progress.with_high_score(after.course, score))
        return self.keep(replace(after, tries=before.tries + 1, game=None, quick_moves=0))
