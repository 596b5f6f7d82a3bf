"""The table of a puzzle and the task above it, which a Rush and an untimed puzzle both show."""

from __future__ import annotations

from collections import Counter

from pygame import FRect, Vector2

from ....analysis.goals import EndGoal, Goal, ScoreGoal, StopGoal
from ....analysis.preview import Clues
from ....cast import Mood
from ....rules import Position
from ....ui.layout import REST, rows
from ....ui.paint import pieces, shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.paint.theme import Ink
from ....ui.table.view import TableView
from ...exercise import LEARNER, RIVAL
from ..game import PuzzleGame


def hide_clues(table: TableView, position: Position) -> None:
    """Hide the marks and scores that would give a puzzle away, and frame its position."""
    table.clues = Clues.NONE
    for station in table.panels.stations.values():
        station.shows_score = False
    table.frame(position)


def head_and_table(middle: FRect) -> list[FRect]:
    """Split the room between the players into a strip for the task, and the table's area."""
    return rows(middle.inflate(-8, -4), (92, REST), gap=20)


def side_panes(table: TableView) -> list[FRect]:
    """Return the places of two panels under the rival's station."""
    return rows(table.panels.right_room, (116, 190), gap=8)


def show_moods(table: TableView, is_solved: bool) -> None:
    """Make both players' faces react to a right or a wrong answer."""
    own, rival = (Mood.HAPPY, Mood.SHOCKED) if is_solved else (Mood.SHOCKED, Mood.SMUG)
    table.panels.stations[LEARNER].figure.react(own)
    table.panels.stations[RIVAL].figure.react(rival)


def draw_count(canvas: Canvas, box: FRect, table: TableView, game: PuzzleGame) -> None:
    """Draw each player's hexagons in the task's card, if the goal is to win or to draw."""
    if isinstance(game.puzzle.goal, EndGoal):
        counts = Counter(hexagon.colour for hexagon in table.shown.hexagons)
        counts.update(game.position.head_start.given)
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
