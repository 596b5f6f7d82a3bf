"""The scene of a puzzle with no clock: in Practice, or as the Daily."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date

from pygame import FRect, Vector2

from ....analysis.goals import EndGoal
from ....rules import Move, Turn
from ....text import Message, tr, translated
from ....ui.audio import Sound
from ....ui.dates import day_of
from ....ui.input.intents import Action, Intent, Release
from ....ui.input.labels import Prompt
from ....ui.motion import Script
from ....ui.paint import shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.paint.theme import Ink
from ....ui.scene import Context
from ....ui.table.annotations import number_tiles
from ....ui.table.call_outs import CallOut
from ....ui.widgets import Button, Widget
from ...exercise import Outcome
from ...exercise.scenes.exercise import ExerciseScene
from ..game import PuzzleGame, Standing
from .table import PuzzleTable, draw_goal

_LINE = 26
_TIME_TO_FOLLOW = 0.7
"""The pause, in seconds, before each further tile that shows why a move fails."""


class PuzzleScene(ExerciseScene):
    """The scene for one puzzle with no clock: in Practice, or as the Daily."""

    game: PuzzleGame
    table: PuzzleTable

    def __init__(self, context: Context, game: PuzzleGame) -> None:
        super().__init__(context, game, PuzzleTable(context, game))
        if game.next_game:
            self.next_label = Message("Next puzzle")
        self._solver = game.solver
        """The player's puzzle progress as shown. It lags, so as not to give a verdict away."""
        self._tried = game.tree.ply
        """The ply at which the latest try was made."""
        self.awaits_retry = False
        """Whether Blue's answer to a wrong move stays on show until the player has seen enough."""

    def go_on(self) -> None:
        if self.game.next_game:
            self.stack.replace(PuzzleScene(self.context, self.game.next_game()))
        else:
            self.back()

    def play_turn(self, turns: Sequence[Turn], nth: int) -> Script:
        yield _TIME_TO_FOLLOW if nth > 1 else 0
        yield from self.table.playback.briskly(turns[-1], 1)

    def widgets(self) -> Sequence[Widget]:
        place = self.table.panels.left_room.move_to(height=66)
        if self.awaits_retry:
            retry = Button("retry", place, tr("Try again"), self._try_again, primary=True)
            return [*super().widgets(), retry]
        return [*super().widgets(), *([self.next_button(place)] if self.passed else [])]

    def prompts(self) -> Sequence[Prompt]:
        *usual, back = super().prompts()
        return [*([Prompt(Action.CONFIRM, tr("Try again"))] if self.awaits_retry else usual), back]

    def command(self, intent: Intent) -> bool:
        match intent:
            case Action.CONFIRM | Action.UNDO | Release(dragged=False) if self.awaits_retry:
                self._try_again()
                return True
        return super().command(intent)

    def attempt(self, move: Move) -> None:
        self._tried = self.game.tree.ply
        super().attempt(move)

    def show_hint(self, move: Move) -> None:
        """Show only the cell of a right move at the first hint, and its tile at the second."""
        placer, self._solver, self.outcome = self.table.placer, self.game.solver, None
        if placer.aim and placer.aim.hinted_cell:
            placer.show_hint(move)
        else:
            placer.show_hinted_cell(move.cell)

    def react_to(self, outcome: Outcome) -> Script:
        self._solver = self.game.solver
        self.table.show_moods(outcome.met)
        if outcome.met:
            words, cell = CallOut(tr("Solved!"), ink=theme.MINT), outcome.turns[0].move.cell
            self.table.fanfare.call_out(words, 1.3, cell)
            self.table.fanfare.sparkle(self.table.view.place(cell))
        if outcome.is_wrong and outcome.turns[1:]:
            self.feedback.play(Sound.REFUSE)
            yield 0.4  # a press that only meant to hurry must not clear it away
            self.awaits_retry = True
        else:
            yield from super().react_to(outcome)

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas, self.fresh_cells)
        if len(line := self.game.tree.turns[self._tried :]) > 1 and not self.table.placer.aim:
            number_tiles(canvas, self.table, line)
        goal = None if self.passed else self.game.puzzle.goal
        headline = tr("Solved!") if self.passed else translated(self.task)
        draw_goal(canvas, self.table.head, goal, headline, *self._remark())
        self.table.draw_count(canvas, self.table.head, self.game.puzzle.goal)
        _draw_standing(canvas, self.table.side_panes[0], self.game.standing(self._solver))

    def _try_again(self) -> None:
        self.awaits_retry, self.outcome = False, None
        self.take_back()

    def _remark(self) -> tuple[str, Ink]:
        """Return the line under the task and its colour: a verdict, a hint or the briefing."""
        aim = self.table.placer.aim
        if self.shows_why:
            return tr("Watch what would follow…"), theme.ALARM
        if self.passed and self.game.is_missed:
            return tr("It will come back soon. Can you get it first time?"), theme.MINT
        if outcome := self.outcome:
            return translated(outcome.sentence), theme.ALARM if outcome.is_wrong else theme.MINT
        if aim and aim.hint:
            return tr("Lay the tile that is ringed in green."), theme.MINT
        if aim and aim.hinted_cell and aim.offers[aim.hinted_cell][1:]:
            return tr("The tile goes on the green cell. Ask again to see the tile."), theme.MINT
        if aim and aim.hinted_cell:
            return tr("The tile goes on the green cell."), theme.MINT
        return self._briefing(), theme.EDGE

    def _briefing(self) -> str:
        """Return the line under the task while there is no verdict or hint to show."""
        if self.game.is_own and not self.game.turns:
            return tr("From one of your games, with you as Red. It is not rated.")
        if isinstance(self.game.puzzle.goal, EndGoal):
            return tr("You are Red. Most hexagons wins; if they are level, the star.")
        return self.game.briefing()


def _draw_standing(canvas: Canvas, box: FRect, standing: Standing) -> None:
    """Draw a small panel with a title, a value and remarks. It grows to hold a second remark."""
    title, value, remarks, trend = standing
    value = day_of(value) if isinstance(value, date) else value
    top, width = Vector2(box.midtop), box.width - 16
    canvas.stretched(shapes.pane(), box.move_to(height=box.height + _LINE * len(remarks[1:])))
    canvas.text(title, top + (0, 21), theme.TAG, theme.MUTED, "centre", width)
    style = theme.TYPED if value.isdigit() else theme.HEADING
    canvas.text(value, top + (0, 56 if remarks else 66), style, theme.GOLD, "centre", width)
    ink = theme.ALARM if trend < 0 else theme.MINT if trend else theme.MUTED
    for n, remark in enumerate(remarks):
        canvas.text(remark, top + (0, 94 + _LINE * n), theme.LABEL, ink, "centre", width)
