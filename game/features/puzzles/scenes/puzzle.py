"""One puzzle with no clock, in Practice, as the Daily or after a Rush."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect, Vector2

from ....analysis.goals import EndGoal
from ....play import Game
from ....rules import Move
from ....text import Message, signed, tr, translated
from ....ui.audio import Sound
from ....ui.dates import day_of
from ....ui.input.intents import Action, Intent, Release
from ....ui.input.labels import BUTTONS, Prompt
from ....ui.layout import FINGER, rows
from ....ui.motion import Script
from ....ui.paint import shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.paint.theme import Ink
from ....ui.scene import Context
from ....ui.table.annotations import number_tiles
from ....ui.table.call_outs import CallOut
from ....ui.widgets import Button, Widget
from ...exercise import Outcome
from ..daily import Daily
from ..practice import Practice
from ..second_try import SecondTry
from .table import PuzzleTable, draw_goal
from .trophies import streak_ink, streak_words

_LINE = 26


class PuzzleScene(PuzzleTable):
    way_back = Message("Puzzles")

    def __init__(self, context: Context, game: Game, mode: Practice | Daily | SecondTry) -> None:
        super().__init__(context, game)
        self.mode = mode
        if isinstance(mode, SecondTry):
            self.way_back = Message("Back")
        self._solver = mode.solver
        """The standing that is shown. It lags, so that the rating does not give a verdict away."""
        self._tried = game.tree.ply
        self.awaits_retry = False
        """Whether Blue's answer to a wrong move stays on show until the player has seen enough."""

    def widgets(self) -> Sequence[Widget]:
        first, second = rows(self.table.panels.left_room, (66, FINGER), gap=10)
        own = []
        if self.awaits_retry:
            own = [Button("retry", first, tr("Try again"), self._try_again, primary=True)]
        elif self.passed:
            own = [self.next_button(first), Button("analyse", second, tr("Analyse"), self._analyse)]
        return [*super().widgets(), *own]

    def prompts(self) -> Sequence[Prompt]:
        *usual, back = super().prompts()
        if self.awaits_retry:
            return [Prompt(Action.CONFIRM, tr("Try again")), back]
        analyse = [Prompt(Action.HINT, tr("Analyse"), BUTTONS)] if self.passed else []
        return [*usual, *analyse, back]

    def command(self, intent: Intent) -> bool:
        match intent:
            case Action.CONFIRM | Action.UNDO | Release(dragged=False) if self.awaits_retry:
                self._try_again()
            case Action.HINT if self.passed:
                self.press(self._analyse)
            case _:
                return super().command(intent)
        return True

    def attempt(self, move: Move) -> None:
        self._tried = self.game.tree.ply
        super().attempt(move)

    def show_hint(self, move: Move) -> None:
        """The first hint shows the cell, and the second the tile."""
        placer, self._solver, self.outcome = self.table.placer, self.mode.solver, None
        if placer.aim and placer.aim.hinted_cell:
            placer.show_hint(move)
        else:
            placer.show_hinted_cell(move.cell)

    def react_to(self, outcome: Outcome) -> Script:
        self._solver = self.mode.solver
        self.show_moods(outcome.met)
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
        goal = None if self.passed else self.mode.puzzle.goal
        headline = tr("Solved!") if self.passed else translated(self.task)
        draw_goal(canvas, self.head, goal, headline, *self._remark())
        self.draw_count(canvas, self.head)
        first, second = self.panes
        title, value, remarks, ink = self._standing()
        taller = _LINE * len(remarks[1:])
        _draw_figure(
            canvas, first.move_to(height=first.height + taller), title, value, remarks, ink
        )
        if (self.passed and not self._is_own) or isinstance(self.mode, Daily):
            rating = (tr("This puzzle"), str(self.mode.puzzle.rating), (tr("Estimated rating"),))
            _draw_figure(
                canvas, second.move_to(size=first.size).move(0, taller), *rating, theme.MUTED
            )

    @property
    def _is_own(self) -> bool:
        return isinstance(self.mode, Practice) and self.mode.is_own

    def _analyse(self) -> None:
        self.context.analyse(self.game, self.mode.for_analysis(self.game), self.mode.exercise.task)

    def _try_again(self) -> None:
        self.awaits_retry, self.outcome = False, None
        self.take_back()

    def _remark(self) -> tuple[str, Ink]:
        aim, mode = self.table.placer.aim, self.mode
        if self.shows_why:
            return tr("Watch what would follow…"), theme.ALARM
        if self.passed and isinstance(mode, Practice) and mode.is_missed:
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
        if self._is_own and self.game.tree.ply == len(self.mode.exercise.record.moves):
            return tr("From one of your games, with you as Red. It is not rated.")
        if isinstance(self.mode.puzzle.goal, EndGoal):
            return tr("You are Red. Most hexagons wins; if they are level, the star.")
        if isinstance(self.mode, Daily):
            return tr("You are Red. A hint does not break your streak, but it is counted.")
        if isinstance(self.mode, SecondTry) or self.mode.is_missed or self._is_own:
            return tr("You are Red. Take as many tries and hints as you like.")
        if self.mode.has_come_back:
            return tr("You missed this one before. Can you find it now?")
        if self.mode.puzzle.id in self.mode.before.seen:
            return tr("You have seen this one before, so it is not rated.")
        if not self.mode.before.tries:
            return tr("You are Red. Take your time.")
        return tr("You are Red. A wrong tile or a hint lowers your rating.")

    def _standing(self) -> tuple[str, str, tuple[str, ...], Ink]:
        mode, solver = self.mode, self._solver
        if isinstance(mode, Daily):
            streak = solver.streak(mode.begun)
            ink = streak_ink(streak) if solver.has_daily(mode.begun.date()) else theme.MUTED
            return tr("Daily"), day_of(mode.begun), tuple(streak_words(streak)), ink
        if isinstance(mode, SecondTry):
            count = tr("{number} of {total}", number=mode.number, total=mode.total)
            return tr("Missed in the Rush"), count, (tr("Not rated"),), theme.MUTED
        change = solver.rating.value - mode.before.rating.value
        remarks = (signed(change),) if change else ()
        ink = theme.MINT if change > 0 else theme.ALARM
        return tr("Your rating"), str(solver.rating.value), remarks, ink


def _draw_figure(
    canvas: Canvas, box: FRect, title: str, value: str, remarks: tuple[str, ...], ink: Ink
) -> None:
    top, width = Vector2(box.midtop), box.width - 16
    canvas.stretched(shapes.Pane(), box)
    canvas.text(title, top + (0, 21), theme.TAG, theme.MUTED, "centre", width)
    style = theme.TYPED if value.isdigit() else theme.HEADING
    canvas.text(value, top + (0, 56 if remarks else 66), style, theme.GOLD, "centre", width)
    for n, remark in enumerate(remarks):
        canvas.text(remark, top + (0, 94 + _LINE * n), theme.LABEL, ink, "centre", width)
