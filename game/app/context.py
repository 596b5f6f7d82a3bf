"""Connects the features, so that none has to import another.

Scenes are imported when they are first needed, for a quick launch.
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path

from ..play import Game, Offer
from ..text import translated
from ..ui.entries import Goal, Menu, MenuItem, ProgressCard, Unfinished
from ..ui.scene import Context
from .features import FEATURES


class AppContext(Context):
    """The context that scenes are given, which passes each request to the right feature."""

    def menu_items(self, menu: Menu) -> list[MenuItem]:
        return [
            MenuItem(entry.id, translated(entry.label), partial(entry.open, self))
            for feature in FEATURES.values()
            for entry in feature.entries
            if menu in entry.menus
        ]

    def unfinished(self) -> Unfinished | None:
        found = filter(None, (feature.unfinished(self) for feature in FEATURES.values()))
        return max(found, key=lambda each: each.recency, default=None)

    def invitation(self) -> Goal | None:
        return next(filter(None, (each.invitation(self) for each in FEATURES.values())), None)

    def goal_after(self, game: Game) -> Goal | None:
        roster, seat, has_won = self.profile.roster, self.profile.roster.solo_seat, False
        if len(game.humans) == 1:
            seat = game.tree.setup.seat(game.humans[0])
            has_won = game.tree.end.winners == (seat.colour,)
        player = roster.ledger.progress.player_once_called(seat.name)
        seat = replace(seat, name=player.name)
        goals = (feature.goal(self, seat, has_won) for feature in FEATURES.values())
        return next(filter(None, goals), None)

    def progress_cards(self) -> list[ProgressCard]:
        return [*filter(None, (feature.progress_card(self) for feature in FEATURES.values()))]

    def open(self, mode_id: str) -> None:
        FEATURES[mode_id].entries[0].open(self)

    def start(self, game: Game) -> None:
        FEATURES[game.mode.id].start(self, game)

    def play(self, game: Game) -> None:
        self.stack.unwind(FEATURES[game.mode.id].table(self, game))

    def restart(self, game: Game) -> None:
        FEATURES[game.mode.id].restart(self, game)

    def follow(self, offer: Offer, game: Game) -> None:
        if offer.start and offer.closer:
            from ..ui.parts.rematch import offer_head_start

            offer_head_start(self, game, *offer.closer, offer.start)
        elif offer.start:
            self.start(offer.start())
        else:
            FEATURES[game.mode.id].go_on(self, game)

    def review(self, game: Game) -> None:
        from ..features.review.scenes.review import ReviewScene

        self.stack.push(ReviewScene(self, game))

    def paste(self) -> None:
        from ..features.free_play.scenes.mail import paste

        paste(self)

    def open_file(self, path: Path) -> None:
        from ..features.free_play.scenes.mail import open_file

        open_file(self, path)
