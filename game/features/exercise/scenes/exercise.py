"""The scene of a lesson or a puzzle, in which a move is judged, and kept or taken back."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from ....rules import Cell, Move, Turn
from ....system.worker import Job
from ....text import Message, tr, translated
from ....ui.audio import Sound
from ....ui.input.intents import Action, Intent
from ....ui.input.labels import BUTTONS, Prompt
from ....ui.motion import Script
from ....ui.scene import Context
from ....ui.scenes.at_table import PlacingScene
from ....ui.table.view import TableView
from ....ui.widgets import Button, Widget
from .. import ExerciseGame, Outcome

_TIME_TO_SEE = 1.9


class ExerciseScene(PlacingScene):
    """The base of the scenes in which a lesson or a puzzle is played."""

    game: ExerciseGame
    next_label = Message("Done")
    """The label of the button that leads on from a passed exercise."""

    def __init__(self, context: Context, game: ExerciseGame, table: TableView) -> None:
        super().__init__(context, game, table)
        context.devices.seating.set_table(())  # any pad may play
        self.outcome: Outcome | None = None
        """The outcome of the last try, set once the player has seen it played out."""
        self.task = game.exercise.task
        """The wording of what the learner still has to do."""
        self.shows_why = False
        """Whether the moves that refute a wrong try are being played out."""
        self._judging: Job[Outcome] | None = None
        self._seeking_hint: Job[Move] | None = None

    @property
    def moving(self) -> bool:
        return super().moving or self._seeking_hint is not None

    @property
    def passed(self) -> bool:
        """Whether the learner has been shown that the task is done."""
        return self.outcome is not None and self.outcome.met

    @property
    def wants_move(self) -> bool:
        """Whether it is the learner's turn, and the table is ready for it."""
        return self.game.human_to_move is not None and self.table.is_ready

    @property
    def fresh_cells(self) -> Sequence[Cell]:
        """The cells of Blue's latest reply, to be marked while the learner chooses a move."""
        is_answered = self.table.placer.aim and self.game.turns
        return self.game.tree.fresh_cells if is_answered else ()

    def play_turn(self, turns: Sequence[Turn], nth: int) -> Script:
        """Animate the last of the turns. `nth` is 0 for the learner's, 1 for the first reply."""
        raise NotImplementedError

    def go_on(self) -> None:
        """Leave an exercise that has been passed, for whatever follows it."""
        self.back()

    def begin_turn(self) -> None:
        """Let the learner choose a move."""
        self.table.placer.begin(self.game.position)

    def show_hint(self, move: Move) -> None:
        self.table.placer.show_hint(move)

    def react_to(self, outcome: Outcome) -> Script:
        """Show that a try has passed or failed, once it is played out. Take a wrong one back."""
        self.feedback.play(Sound.TIE if outcome.met else Sound.REFUSE)
        if not outcome.met:
            yield _TIME_TO_SEE
            self.take_back()

    def take_back(self) -> None:
        """Undo a wrong try, in the game and on the table."""
        self.feedback.play(Sound.UNDO)
        self.game.take_back()
        self.table.show(self.game.position)

    def next_button(self, place: FRect) -> Button:
        """Return the button that leads on from a passed exercise."""
        return Button("next", place, translated(self.next_label), self.go_on, primary=True)

    def widgets(self) -> Sequence[Widget]:
        can_hint = self.table.placer.aim is not None
        return [
            Button(
                "hint", self.aid_places[0], tr("Hint"), self.ask_hint, can_hint, cue=Sound.FOCUS
            ),
            Button("back", self.exit_place, tr("Back"), self.back, cue=Sound.BACK),
            *self.view_buttons,
        ]

    def prompts(self) -> Sequence[Prompt]:
        """Return the prompts for the controls. Subclasses rely on Back being the last."""
        back = self.back_prompt(tr("Back"))
        if self.passed:
            return [Prompt(Action.CONFIRM, translated(self.next_label), BUTTONS), back]
        placer = self.table.placer
        return [*placer.prompts(), placer.steering_prompt(), Prompt(Action.HINT, tr("Hint")), back]

    def command(self, intent: Intent) -> bool:
        match intent:
            case Action.BACK | Action.PAUSE:
                self.press(self.back, Sound.BACK)
            case Action.HINT if self.table.placer.aim:
                self.ask_hint()
            case Action.CONFIRM if self.passed:
                self.press(self.go_on)
            case _:
                return False
        return True

    def ask_hint(self) -> None:
        """Start looking for a right move, unless that is under way. `update` shows it."""
        self._seeking_hint = self._seeking_hint or self.game.hint(self.context.worker)

    def handle(self, intent: Intent) -> None:
        before = self.table.placer.move
        super().handle(intent)
        has_moved = self.table.placer.move not in (before, None)
        if has_moved and self.outcome and self.outcome.is_wrong:
            self.outcome = None  # what was wrong with the last try may not be so with this one

    def attempt(self, move: Move) -> None:
        self.outcome = self._seeking_hint = None
        self._judging = self.game.attempt(move, self.context.worker)
        self.table.placer.end()
        self.table.animate(self._play_out(self._judging, self.game.turns))

    def update(self, dt: float) -> None:
        if self._judging and self._judging.done:
            if outcome := self._judging.result_or(None):
                self.game.conclude(outcome)
            self._judging = None
        if self._seeking_hint and self._seeking_hint.done:
            if move := self._seeking_hint.result_or(None):
                self.feedback.play(Sound.HINT)
                self.show_hint(move)
            self._seeking_hint = None
        super().update(dt)
        if self.wants_move and not self.table.placer.aim:
            self.begin_turn()

    def _play_out(self, judging: Job[Outcome], so_far: Sequence[Turn]) -> Script:
        """Animate the learner's move while it is judged, and then the replies and the verdict."""
        yield from self.play_turn(so_far, 0)
        while self._judging:
            yield 0.01
        if (outcome := judging.result_or(None)) is None:
            self.take_back()  # a try that could not be judged counts for nothing
            return
        self.shows_why = outcome.is_wrong and len(outcome.turns) > 2
        for nth in range(1, len(outcome.turns)):
            yield from self.play_turn([*so_far, *outcome.turns[1 : nth + 1]], nth)
        self.outcome, self.shows_why = outcome, False
        self.task = outcome.task or self.task
        if outcome.met:
            self.table.shown.mover = None
        if not outcome.goes_on:
            yield from self.react_to(outcome)
