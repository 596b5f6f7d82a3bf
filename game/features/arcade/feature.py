"""The arcade's menu entry and goal, and the scenes that show its stages."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from ...rules import Seat
from ...text import Message, tr, translated
from ...ui.entries import Goal, ProgressCard, Unfinished
from ...ui.feature import Feature, MenuEntry
from ...ui.names import SHORT_NAME, player_name
from .courses import the_courses
from .mode import Arcade
from .runs import RUNS_BEGUN, Run, course_of
from .stage_game import StageGame
from .stars import STARS, stars_in

if TYPE_CHECKING:
    from ...ui.scene import Context
    from ...ui.scenes.play import PlayScene


def _courses(context: Context) -> None:
    from .scenes.courses import ArcadeScene

    context.stack.unwind(ArcadeScene(context))


class ArcadeFeature(Feature[StageGame]):
    parts = (STARS, RUNS_BEGUN)
    modes = (Arcade,)
    entries = (MenuEntry("arcade", Message("Arcade"), _courses),)

    def faults(self) -> list[Message]:
        return the_courses().faults

    def unfinished(self, context: Context) -> Unfinished | None:
        arcade = context.profile.get(Arcade)
        if (run := arcade.latest()) is None or not run.has_begun:
            return None

        def resume() -> None:
            from .scenes.run_map import play_stage, show_run

            (play_stage if run.game else show_run)(context, run)

        return Unfinished(run.recency, partial(_words, arcade, run), resume)

    def goal(self, context: Context, seat: Seat, has_won: bool) -> Goal | None:
        """Suggest the first course that the player has not cleared, if they have no star on it."""
        player = context.profile.ledger.progress.player(seat.name)
        left = (each for each in the_courses().by_id.values() if each.prize not in player.prizes)
        if (course := next(left, None)) is None or stars_in(course.key, player):
            return None

        def start() -> None:
            from .scenes.run_map import show_run

            arcade = context.profile.get(Arcade)
            show_run(context, arcade.run_of(player, course) or arcade.begin(seat, course))

        return Goal(
            Message("Next goal: a first star in the arcade"),
            Message("Clear one short stage of the course “{course}”", course=course.name),
            start,
        )

    def progress_card(self, context: Context) -> ProgressCard:
        from .scenes.trophies import draw_progress

        return ProgressCard(Message("Arcade"), draw_progress)

    def table(self, context: Context, game: StageGame) -> PlayScene:
        from .scenes.stage import StageScene

        return StageScene(context, game)

    def restart(self, context: Context, game: StageGame) -> None:
        from .scenes.stage import ask_to_restart

        ask_to_restart(context, game)

    def go_on(self, context: Context, game: StageGame) -> None:
        from .scenes.run_map import show_run

        show_run(context, game.run, game.entered)


FEATURE = ArcadeFeature()


def _words(arcade: Arcade, run: Run) -> tuple[str, str]:
    """Return the label of the Continue button for a run, and the line under it."""
    name = player_name(arcade.player(run).name, SHORT_NAME)
    course, number = course_of(run).name, len(run.cleared) + 1
    if run.is_over:
        return tr("See the ending"), f"{name} · {translated(course)}"
    detail = tr("{name} · {course} · stage {number}", name=name, course=course, number=number)
    return tr("Continue the run"), detail
