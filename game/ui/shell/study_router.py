"""The router's wing for studying a game. Its scenes share one study and one table."""

from __future__ import annotations

from ...modes.study import Branch, Retry, Study
from ...rules import Move, Record
from ...system.worker import Worker
from ...text import tr, translated
from ..feedback import Feedback
from ..scenes.at_table import COPY_OF_FINISHED
from ..scenes.navigator import Navigator
from ..scenes.study.board import BoardScene
from ..scenes.study.line import LineScene
from ..scenes.study.retry import RetryScene
from ..scenes.study.review import ReviewScene
from ..table.view import TableView
from ..widgets import Toasts
from .scene_stack import SceneStack


class StudyRouter:
    """The scenes' `StudyNavigator`."""

    def __init__(
        self,
        go: Navigator,
        stack: SceneStack,
        feedback: Feedback,
        toasts: Toasts,
        worker: Worker,
        study: Study,
        table: TableView,
    ) -> None:
        self._go, self._stack, self._feedback = go, stack, feedback
        self._toasts, self._worker = toasts, worker
        self.study, self._table = study, table

    def review(self) -> None:
        self._stack.push(ReviewScene(self._go, self._feedback, self.study, self._table))

    def line(self) -> None:
        self._stack.push(LineScene(self._go, self._feedback, self.study, self._table))

    def board(self, first: Move | None = None) -> None:
        branch = Branch(self.study.tree_at(self.study.tiles), self._worker)
        needs = (self.study.game, self._table, branch, self.study)
        scene = BoardScene(self._go, self._feedback, *needs)
        self._stack.push(scene)
        if first:
            scene.attempt(first)

    def retry(self) -> None:
        retry = Retry(self.study, self._worker)
        self._stack.push(RetryScene(self._go, self._feedback, retry, self._table))

    def play_on(self, branch: Record | None = None) -> None:
        self._go.play(copy := self.study.play_on(branch))
        if self.study.game.is_finished:
            words = translated(COPY_OF_FINISHED)
        elif copy.result_key is None:
            words = tr("This is a copy, and will not count. The game you reviewed is kept.")
        else:
            words = tr("This is a copy. The game you reviewed is kept as it was.")
        self._toasts.answer(words)
