"""The router's arcade wing: the scenes round a run, and which of them comes next."""

from __future__ import annotations

from functools import partial

from ...modes.arcade import Bout, is_cleared
from ...modes.club import Club
from ...progress import Run
from ...storage import SettingsFile
from ...text import tr
from ..feedback import Feedback
from ..figures import Troupe
from ..scenes.navigator import Navigator, Question
from .scene_stack import SceneStack


class RunRouter:
    """The scenes' `RunNavigator`."""

    def __init__(
        self,
        go: Navigator,
        stack: SceneStack,
        feedback: Feedback,
        club: Club,
        settings: SettingsFile,
        troupe: Troupe,
    ) -> None:
        self._go, self._stack, self._feedback = go, stack, feedback
        self._arcade, self._roster = club.arcade, club.roster
        self._settings, self._troupe = settings, troupe

    def courses(self) -> None:
        from ..scenes.arcade import ArcadeScene
        from ..scenes.challenger import Challenger

        who = Challenger(self._go, self._roster, self._settings, self._troupe)
        self._stack.unwind(ArcadeScene(self._go, self._feedback, self._arcade, who))

    def map(self, run: Run, before: Run | None = None) -> None:
        from ..scenes.ending import EndingScene
        from ..scenes.run_map import RunMapScene

        go, arcade, feedback, troupe = self._go, self._arcade, self._feedback, self._troupe
        if not run.is_over and not (run := arcade.as_it_stands(run)).is_over:
            self._stack.unwind(RunMapScene(go, feedback, arcade, run, before or run, troupe))
        elif is_cleared(run):
            self._stack.unwind(EndingScene(go, feedback, run, arcade.seat(run), troupe))
        else:
            self.over(run)

    def take_up(self, run: Run) -> None:
        if (run := self._arcade.as_it_stands(run)).is_over:
            self.map(run)
        else:
            (self._go.play if run.game else self._go.start)(self._arcade.bout(run))

    def over(self, run: Run) -> None:
        from ..scenes.run_over import RunOverScene

        self._stack.unwind(RunOverScene(self._go, self._feedback, self._arcade, run, self._troupe))

    def restart(self, bout: Bout) -> None:
        if bout.run.lives > 1:
            asks, answer = tr("Restart the stage?"), tr("Restart")
            cost = tr("That costs a life, and this stage’s points.")
        else:
            asks, answer = tr("End the run?"), tr("End it")
            cost = tr("A restart costs your last life.")
        self._go.ask(Question(asks, cost, answer, partial(self._forfeit, bout)))

    def _forfeit(self, bout: Bout) -> None:
        bout.forfeit()
        self.map(bout.run, bout.entered)
