"""The scene of a Rush, in which one puzzle follows another on the same table."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil

from ....rules import Turn
from ....text import Message, tr, tr_n, translated
from ....ui.audio import Sound
from ....ui.input.intents import Action, Intent
from ....ui.input.labels import Prompt
from ....ui.layout import REST, columns
from ....ui.motion import Script, Timer
from ....ui.paint import theme
from ....ui.paint.canvas import Canvas
from ....ui.paint.theme import Ink
from ....ui.scene import Context
from ....ui.table.annotations import draw_best
from ....ui.table.call_outs import CallOut
from ....ui.widgets import Button, Widget
from ...exercise import Outcome
from ...exercise.scenes.exercise import ExerciseScene
from ..rush import SECONDS_LOST, SECONDS_WON, RushGame
from .meters import HURRY, Meters, end_headline
from .rush_over import RushOverScene
from .table import PuzzleTable, draw_goal

_BEAT = 0.6
_GLANCE = 0.3
"""The seconds that a landed tile stays, even in a hurry. Quicker changes would flash."""
_TIME_TO_FOLLOW = 0.3
"""The pause, in seconds, before each further tile that shows why a move fails."""
_TIME_TO_SEE = 2.2
_TIME_TO_LOOK, _TIME_TO_AIM = 1.0, 0.7
"""The seconds for which presses are ignored as a puzzle appears, since a slip costs time."""
_RULES = Message(
    "Three right in a row add {won} seconds. A miss takes {lost}.",
    won=SECONDS_WON,
    lost=SECONDS_LOST,
)


class RushScene(ExerciseScene):
    """The scene in which a Rush is played, one puzzle after another.

    The clock runs only during the player's turn, so no animation costs any time.
    """

    game: RushGame
    music = "agony"
    table: PuzzleTable

    def __init__(self, context: Context, game: RushGame) -> None:
        super().__init__(context, game, PuzzleTable(context, game))
        self.rush = game.rush
        self._meters = Meters(self.rush)
        self._has_begun = False
        self._glance = Timer(_GLANCE)
        self.table.placer.time_to_look, self.table.placer.time_to_aim = _TIME_TO_LOOK, _TIME_TO_AIM
        self.table.animate(self._count_down())

    @property
    def moving(self) -> bool:
        return True

    @property
    def wants_move(self) -> bool:
        return super().wants_move and not self.rush.is_over

    def interrupt(self) -> None:
        self.pause(pad_lost=True)

    def lose_focus(self) -> None:
        self.pause()

    def widgets(self) -> Sequence[Widget]:
        return [Button("menu", self.exit_place, tr("Pause"), self.pause), *self.view_buttons]

    def prompts(self) -> Sequence[Prompt]:
        fit = [Prompt(Action.FIT, tr("Fit the table"))] if self.table.camera.by_hand else []
        placer, pause = self.table.placer, Prompt(Action.PAUSE, tr("Pause"))
        return [*placer.prompts(), placer.steering_prompt(), pause, *fit]

    def command(self, intent: Intent) -> bool:
        if intent in (Action.PAUSE, Action.BACK):
            self.press(self.pause)
        return intent in (Action.PAUSE, Action.BACK)

    def update(self, dt: float) -> None:
        if self.table.placer.aim:
            self._run_clock(dt)
        self._glance.update(dt)
        super().update(dt)
        self._meters.update(dt)

    def play_turn(self, turns: Sequence[Turn], nth: int) -> Script:
        """Show the last of the turns, unless it is a reply to a move that solved the puzzle."""
        if nth and self.game.is_solved:
            return
        if nth == 1:
            self._glance.start()
            yield from self._wait_for_glance()
        yield _TIME_TO_FOLLOW if nth > 1 else 0
        yield from self.table.playback.briskly(turns[-1], self._meters.shown.combo + 1)

    def react_to(self, outcome: Outcome) -> Script:
        """Show what the answer has won or cost. Then show the next puzzle, or end."""
        reward, cell = self.game.reward, outcome.turns[0].move.cell
        self._meters.show(reward)
        self._glance.start()
        if not outcome.met:
            self.table.show_moods(is_solved=False)
            self.feedback.play(Sound.REFUSE)
            self.feedback.rumble(0.6, 0.25, outcome.turns[0].mover)
            yield _TIME_TO_SEE
        else:
            self.table.fanfare.sparkle(self.table.view.place(cell))
            if not outcome.turns[0].hexagons:
                self.feedback.play_hexagon(self.rush.combo)
            if reward.seconds:
                self.feedback.play(Sound.COMBO)
        yield from self._wait_for_glance()
        if self.rush.is_over:
            yield from self._finish()
        else:
            self._show_next_puzzle()
            self.table.show_moods(outcome.met)

    def draw(self, canvas: Canvas) -> None:
        clock, goal = columns(self.table.head, (170, REST), gap=14)
        if self._has_begun and self.stack.top is self:  # a pause gives no time to think
            self.table.draw(canvas, self.fresh_cells, marks=self._mark_answer)
            draw_goal(canvas, goal, self.game.puzzle.goal, translated(self.task), *self._remark())
            self.table.draw_count(canvas, goal, self.game.puzzle.goal)
        else:
            self.table.draw_stations(canvas)
            draw_goal(
                canvas, goal, None, tr("You are Red. Be quick!"), translated(_RULES), theme.EDGE
            )
        self._meters.draw(canvas, clock, *self.table.side_panes)

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        self._meters.draw_reward(canvas, self.table.head, self.table.side_panes[1])

    def _wait_for_glance(self) -> Script:
        """Wait until the tile that has just landed has been seen, even if the player hurries."""
        while self._glance.running:
            yield 0.01

    def _remark(self) -> tuple[str, Ink]:
        """Return the line under the task and its colour: a verdict, the rules or a number."""
        if self.outcome and not self.outcome.met:
            ink = theme.ALARM if self.outcome.is_wrong else theme.MINT
            return translated(self.outcome.sentence), ink
        if self.game.number == 1:
            return translated(_RULES), theme.EDGE  # the countdown is too short to read them
        return tr("Puzzle {number}", number=self.game.number), theme.EDGE

    def _run_clock(self, dt: float) -> None:
        """Take time off the clock, sound its warnings, and end the Rush when none is left."""
        before = ceil(self.rush.seconds)
        self.rush.spend(dt)
        self._meters.catch_up()
        left = ceil(self.rush.seconds)
        if self.rush.is_over:
            self.table.placer.end()
            self.table.animate(self._finish())
        elif left < before and left == HURRY:
            self.feedback.play(Sound.LAST_TILES)
        elif left < before and left <= 10:
            self.feedback.play(Sound.SCORE)

    def _count_down(self) -> Script:
        """Show "3, 2, 1" before the first puzzle."""
        for count in "321":
            yield self._call_out(CallOut(count, sound=Sound.SELECT), _BEAT)
        self.feedback.play(Sound.FACE_OFF)
        self._has_begun = True

    def _finish(self) -> Script:
        """Announce the end of the Rush, and then open its result."""
        solved = tr_n("{count} puzzle solved", "{count} puzzles solved", self.rush.solved)
        yield self._call_out(CallOut(end_headline(self.rush), solved, sound=Sound.END), 1.6)
        self.stack.replace(RushOverScene(self.context, self.rush))

    def _call_out(self, words: CallOut, seconds: float) -> float:
        """Show large words in the middle of the table, and return their `seconds`."""
        line = self.table.camera.area.scale_by(1, 0).move(0, -16)
        return self.table.fanfare.call_out_on(line, words, seconds)

    def _mark_answer(self, canvas: Canvas) -> None:
        """Mark a wrong first move and the right one, since there is no second try."""
        start = self.game.tree.line[self.game.taken_over - 1].after
        if self.outcome and self.outcome.is_wrong and self.outcome.turns[0].before == start:
            move = next(m for m in start.legal_moves if str(m) in self.game.puzzle.solutions)
            draw_best(canvas, self.table, self.table.shown.marked, self.outcome.turns[0].move, move)

    def _show_next_puzzle(self) -> None:
        self.game = game = RushGame(self.rush)
        self.outcome, self.task = None, game.exercise.task
        self.table.show(game.position)
        self.table.camera.fit()
        self.table.camera.settle()
