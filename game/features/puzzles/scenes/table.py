"""The table of a puzzle and the task above it, which a Rush and an untimed puzzle both show."""

from __future__ import annotations

from collections import Counter

from pygame import FRect, Vector2

from ....analysis.goals import EndGoal, Goal, ScoreGoal, StopGoal
from ....analysis.preview import Clues
from ....cast import Mood
from ....ui.layout import REST, rows
from ....ui.paint import pieces, shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.paint.theme import Ink
from ....ui.scene import Context
from ....ui.table.panels import Panels
from ....ui.table.view import TableView
from ...exercise import LEARNER, RIVAL
from ..game import PuzzleGame


class PuzzleTable(TableView):
    """The view of a puzzle, without the marks and scores that would give it away."""

    def __init__(self, context: Context, game: PuzzleGame) -> None:
        panels = Panels(game, context.figure_maker, LEARNER)
        for station in panels.stations.values():
            station.shows_score = False
        super().__init__(game, panels, context.settings, context.feedback, context.devices)
        self.head = FRect()
        """The strip above the tiles, for the task's card."""
        self.clues = Clues.NONE
        self.frame(game.position)

    @property
    def side_panes(self) -> list[FRect]:
        """The places of two panels under the rival's station."""
        return rows(self.panels.right_room, (116, 190), gap=8)

    def layout(self, window: FRect, area: FRect, pixel: float) -> None:
        self.head, below = rows(area.inflate(-8, -4), (92, REST), gap=20)
        super().layout(window, below, pixel)

    def show_moods(self, is_solved: bool) -> None:
        """Make both players' faces react to a right or a wrong answer."""
        own, rival = (Mood.HAPPY, Mood.SHOCKED) if is_solved else (Mood.SHOCKED, Mood.SMUG)
        self.panels.stations[LEARNER].figure.react(own)
        self.panels.stations[RIVAL].figure.react(rival)

    def draw_count(self, canvas: Canvas, box: FRect, goal: Goal) -> None:
        """Draw each player's hexagons in the task's card, if the goal is to win or to draw."""
        if isinstance(goal, EndGoal):
            counts = Counter(hexagon.colour for hexagon in self.shown.hexagons)
            counts.update(self.shown.position.head_start.given)
            for colour, x in ((LEARNER, box.left + 36), (RIVAL, box.right - 84)):
                canvas.shape(pieces.gem(colour, canvas.palette), (x, box.top + 30), 17)
                canvas.text(str(counts[colour]), (x + 24, box.top + 30), theme.BANNER)


def draw_goal(
    canvas: Canvas, box: FRect, goal: Goal | None, words: str, remark: str, ink: Ink
) -> None:
    """Draw the card with a puzzle's task, a badge for its kind of goal, and a remark."""
    canvas.card(box, ink)
    first, second = rows(box.inflate(-32, -16), (44, REST), gap=0)
    style, shift = theme.TYPED._replace(size=31), 26 if goal else 0
    at = Vector2(first.center) + (shift, 0)
    line = canvas.text(words, at, style, theme.GOLD, "centre", first.width - 2 * shift)
    badge = Vector2(line.midleft) - (32, 0)
    if isinstance(goal, ScoreGoal | StopGoal):
        owner = LEARNER if isinstance(goal, ScoreGoal) else RIVAL
        canvas.shape(pieces.gem(owner, canvas.palette), badge, 21)
    elif goal:
        canvas.shape(shapes.icon("crown"), badge, 21)
    if isinstance(goal, StopGoal):
        canvas.shape(pieces.cross(theme.WHITE), badge, 15)
    faint = theme.MUTED if ink == theme.EDGE else ink
    canvas.text(remark, second.center, theme.BODY, faint, "centre", second.width + 16)
