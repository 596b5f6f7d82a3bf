"""What the scenes with a puzzle on the table share: the goal above it, and a brisk pace."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from pygame import FRect, Vector2

from ....analysis.goals import EndGoal, Goal, ScoreGoal, StopGoal
from ....analysis.preview import Clues
from ....cast import Mood
from ....play import Game
from ....rules import Turn
from ....ui.layout import REST, rows
from ....ui.motion import Script
from ....ui.paint import pieces, theme
from ....ui.paint.canvas import Canvas
from ....ui.paint.theme import Ink
from ....ui.scene import Context
from ...exercise import LEARNER, RIVAL
from ...exercise.scenes.exercise import ExerciseScene

_HEAD = 92


class PuzzleTable(ExerciseScene):
    time_to_follow = 0.7
    """The pause before each further tile that shows why a move fails."""

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context, game)
        self.table.clues = Clues.NONE
        for station in self.table.panels.stations.values():
            station.shows_score = False
        self.table.frame(game.position)

    @property
    def head(self) -> FRect:
        return rows(self.middle.inflate(-8, -4), (_HEAD, REST))[0]

    def table_area(self) -> FRect:
        return rows(self.middle.inflate(-8, -4), (_HEAD + 8, REST))[1]

    @property
    def panes(self) -> list[FRect]:
        """Two places under the rival's station."""
        return rows(self.table.panels.right_room, (116, 190), gap=8)

    def play_turn(self, turns: Sequence[Turn], nth: int) -> Script:
        yield self.time_to_follow if nth > 1 else 0
        yield from self.table.playback.briskly(turns[-1], self.tone)

    @property
    def tone(self) -> int:
        """The pitch of a hexagon's sound, counted from 1."""
        return 1

    def draw_count(self, canvas: Canvas, box: FRect) -> None:
        """Draw the hexagons so far in the goal's card, for the goals that turn on them."""
        if any(isinstance(goal, EndGoal) for goal in self.exercise_mode.exercise.to_force):
            counts = Counter(hexagon.colour for hexagon in self.table.shown.hexagons)
            counts.update(self.game.position.head_start.given)
            for colour, x in ((LEARNER, box.left + 36), (RIVAL, box.right - 84)):
                canvas.shape(pieces.Gem(colour, canvas.palette), (x, box.top + 30), 17)
                canvas.text(str(counts[colour]), (x + 24, box.top + 30), theme.BANNER)

    def show_moods(self, is_solved: bool) -> None:
        own, rival = (Mood.HAPPY, Mood.SHOCKED) if is_solved else (Mood.SHOCKED, Mood.SMUG)
        self.table.panels.stations[LEARNER].figure.react(own)
        self.table.panels.stations[RIVAL].figure.react(rival)


def draw_goal(
    canvas: Canvas, box: FRect, goal: Goal | None, words: str, remark: str, ink: Ink
) -> None:
    """Draw the task, with a badge for its kind of goal, so that it is known at a glance."""
    canvas.card(box, ink)
    first, second = rows(box.inflate(-32, -16), (44, REST), gap=0)
    style, shift = theme.TYPED._replace(size=31), 26 if goal else 0
    at = Vector2(first.center) + (shift, 0)
    line = canvas.text(words, at, style, theme.GOLD, "centre", first.width - 2 * shift)
    badge = Vector2(line.midleft) - (32, 0)
    if isinstance(goal, ScoreGoal | StopGoal):
        owner = LEARNER if isinstance(goal, ScoreGoal) else RIVAL
        canvas.shape(pieces.Gem(owner, canvas.palette), badge, 21)
    elif goal:
        canvas.shape(pieces.Crown(), badge, 21)
    if isinstance(goal, StopGoal):
        canvas.shape(pieces.Cross(theme.WHITE), badge, 15)
    faint = theme.MUTED if ink == theme.EDGE else ink
    canvas.text(remark, second.center, theme.BODY, faint, "centre", second.width + 16)
