"""The router's wing for the puzzles. Each of its scenes lies on the one where they are chosen."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property

from ...modes.club import Club
from ...modes.exercise import LEARNER
from ...modes.puzzles import Daily, Practice, PuzzleMode, Rush, RushMode
from ...modes.study import Branch
from ...play import Game
from ...storage import SettingsFile
from ...system.worker import Worker
from ..feedback import Feedback
from ..figures import Troupe
from ..scenes.challenger import Challenger
from ..scenes.navigator import Navigator
from ..scenes.puzzles.choice import PuzzlesScene
from ..scenes.puzzles.puzzle import PuzzleScene
from ..scenes.puzzles.rush import RushScene
from ..scenes.puzzles.rush_over import RushOverScene
from ..scenes.study.board import BoardScene
from ..table.view import Purpose, TableView
from .scene_stack import SceneStack


class PuzzleRouter:
    """The scenes' `PuzzleNavigator`."""

    def __init__(
        self,
        go: Navigator,
        stack: SceneStack,
        feedback: Feedback,
        club: Club,
        settings: SettingsFile,
        troupe: Troupe,
        worker: Worker,
        new_table: Callable[[Game, Purpose], TableView],
    ) -> None:
        self._go, self._stack, self._feedback = go, stack, feedback
        self._club, self._settings, self._troupe = club, settings, troupe
        self._worker, self._new_table = worker, new_table

    def choose(self) -> None:
        self._choice = self._new_choice()
        self._stack.unwind(self._choice)

    def start(self, game: Game, mode: Practice | Daily | RushMode) -> None:
        needs = (self._go, self._feedback, game, self._new_table(game, Purpose.PLACING))
        if isinstance(mode, RushMode):
            self._stack.unwind(self._choice, RushScene(*needs, mode, self._worker))
        else:
            self._stack.unwind(self._choice, PuzzleScene(*needs, mode, self._worker))

    def analyse(self, game: Game, mode: PuzzleMode) -> None:
        branch = Branch(mode.for_analysis(game), self._worker)
        table = self._new_table(game, Purpose.STUDYING)
        self._stack.push(
            BoardScene(self._go, self._feedback, game, table, branch, mode.exercise.task)
        )

    def rush_over(self, rush: Rush) -> None:
        scene = RushOverScene(self._go, self._feedback, rush, self._troupe)
        self._stack.unwind(self._choice, scene)

    @cached_property
    def _choice(self) -> PuzzlesScene:
        """The one that `choose` last made, or a new one for a puzzle that is started without it."""
        return self._new_choice()

    def _new_choice(self) -> PuzzlesScene:
        who = Challenger(self._go, self._club.roster, self._settings, self._troupe, LEARNER)
        return PuzzlesScene(self._go, self._feedback, self._club.puzzles, who)
