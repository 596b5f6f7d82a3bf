"""A game looked over again: who stood to win when, and where it was lost."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from ...analysis.game_analysis import GameAnalysis
from ...analysis.judgement import Judgement
from ...play import Game, GameTree
from ...rules import Position
from ...text import tr, translated
from ..audio import Sound
from ..feedback import Feedback
from ..input.bindings import STEER, TURN
from ..input.intents import Action, Intent, step_of
from ..input.labels import BUTTONS, MOUSE, Prompt
from ..layout import MARGIN, REST, columns, rows
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..table.ghost import draw_ghost
from ..table.station import LYING
from ..table.tags import Tag, TagLayer
from ..table.view import TableView
from ..widgets import Button, Toasts, Widget
from ..widgets.graph import Graph
from .at_table import COPY_OF_FINISHED, TableScene
from .commentary import draw_move_note, draw_summary
from .navigator import Navigator
from .scene import adjust_prompts

_BUTTON_HEIGHT = 48


class _Places(NamedTuple):
    table: FRect
    note: FRect
    view_buttons: FRect
    summary: FRect
    graph: FRect
    back: FRect
    buttons: FRect


class ReviewScene(TableScene):
    def __init__(
        self,
        go: Navigator,
        feedback: Feedback,
        game: Game,
        table: TableView,
        analysis: GameAnalysis,
        toasts: Toasts,
    ) -> None:
        super().__init__(go, feedback, game, table)
        self.analysis = analysis
        self._toasts = toasts
        self.tree = GameTree(analysis.record, analysis.turns)
        """Its own, so that looking round changes nothing in the game."""
        self._news = False
        self._has_jumped = False
        table.show(self.position)

    @property
    def moving(self) -> bool:
        return super().moving or self._news

    @property
    def position(self) -> Position:
        """After the move looked at; for a costly one, before it, when the choice was open."""
        turn = self.tree.last_turn
        return turn.before if turn and self._mistake else self.tree.position

    @property
    def _mistake(self) -> Judgement | None:
        index = self.tree.ply - 1
        return self.analysis.judgements[index] if index in self.analysis.mistakes else None

    @property
    def _places(self) -> _Places:
        inside = self.area.inflate(-2 * MARGIN, -MARGIN).move(0, MARGIN / 2)
        left, right = columns(inside, (LYING[0], REST), MARGIN)
        _, summary, back = rows(left, (REST, 128, _BUTTON_HEIGHT), gap=14)
        above, graph, buttons = rows(right, (REST, 128, _BUTTON_HEIGHT), gap=14)
        table, side = columns(above, (REST, 250), MARGIN)
        note, _, view_buttons = rows(side, (400, REST, 42), gap=0)
        return _Places(table, note, view_buttons, summary, graph, back, buttons)

    def table_area(self) -> FRect:
        return self._places.table

    def enter(self) -> None:
        self.analysis.start()

    def leave(self) -> None:
        self.analysis.stop()

    def widgets(self) -> Sequence[Widget]:
        analysis, places, ply = self.analysis, self._places, self.tree.ply
        chances = [each.chances if each else None for each in analysis.judgements]
        marks = {index: analysis.turns[index].mover for index in analysis.mistakes}
        steps, mistake, play_on = columns(places.buttons, 3)
        earlier, later = columns(steps, 2)
        jump, can_play = partial(self._jump, 1), not self.position.is_over
        step = partial(Button, cue=Sound.FOCUS, repeats=True)
        buttons = [
            Button("back", places.back, tr("Back"), self.back, cue=Sound.BACK),
            step("earlier", earlier, "‹", partial(self._go_to, ply - 1)),
            step("later", later, "›", partial(self._go_to, ply + 1)),
            Button(
                "next_mistake",
                mistake,
                tr("Next costly move"),
                jump,
                bool(marks),
                primary=True,
                repeats=True,
            ),
            Button("play_on", play_on, tr("Play on from here"), self._play_on, can_play),
        ]
        graph = Graph(
            "graph", places.graph, self.position.colours, chances, marks, ply, self._go_to
        )
        return [graph, *buttons, *self.table.view_buttons(places.view_buttons)]

    def prompts(self) -> Sequence[Prompt]:
        on_graph = self.form.focus == "graph"
        return [
            *(adjust_prompts(tr("Step")) if on_graph else [Prompt(Action.CONFIRM, tr("Choose"))]),
            Prompt(TURN, tr("Costly moves"), BUTTONS),
            Prompt(STEER, tr("Move")),
            Prompt(Action.BACK, tr("Fit") if self.table.camera.by_hand else tr("Back")),
            Prompt(TURN, tr("Step"), MOUSE),
            *self.table.view_prompts(),
        ]

    def handle(self, intent: Intent) -> None:
        if intent in TURN:
            self._jump(step_of(intent))
        elif step := step_of(intent):
            self._go_to(self.tree.ply + step)
        elif self.form.handle(intent) or self.table.look(intent):
            return
        elif intent is Action.BACK:
            super().handle(intent)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._news = self.analysis.collect()
        if self._news:
            self._go_to(self.tree.ply)

    def draw(self, canvas: Canvas) -> None:
        turn, places = self.tree.last_turn, self._places
        fresh = [turn.move.cell] if turn and not self._mistake else []
        self.table.draw(canvas, fresh, (turn.mover,) if turn else (), self._draw_choice)
        draw_move_note(canvas, places.note, self.analysis, self.tree.ply, self.table.names)
        if self.table.panels.has_bag:
            bag = tr("In the bag: A×{a}  B×{b}", a=self.position.bag.a, b=self.position.bag.b)
            canvas.text(bag, Vector2(places.note.bottomleft) + (20, -22), theme.SMALL, theme.MUTED)
        draw_summary(canvas, places.summary, self.analysis)

    def _draw_choice(self, canvas: Canvas) -> None:
        """For a costly move, what was played and what was better."""
        turn, mistake = self.tree.last_turn, self._mistake
        if not (turn and mistake):
            return
        view, area = self.table.view, self.table.camera.area
        played, best = turn.move, mistake.best
        canvas.tile(played.face, view.place(played.cell), view.radius * 0.88, alpha=0.4)
        canvas.shape(shapes.Ring(theme.ALARM, 0.075), view.place(played.cell), view.radius)
        draw_ghost(canvas, best.face, view.place(best.cell), view.radius, theme.MINT)
        tags = {
            played.cell: Tag(tr("Played"), theme.ALARM),
            best.cell: Tag(tr("Better"), theme.MINT),
        }
        layer = TagLayer(view, area, turn.before, [*tags])
        for cell, tag in tags.items():
            layer.draw(canvas, [tag], cell)

    def _go_to(self, ply: int) -> None:
        self.tree.go_to(ply)
        if self.table.shown.position is not self.position:
            self.table.show(self.position)

    def _jump(self, step: int) -> None:
        """To the turning point first, and then from one costly move to the next, either way."""
        plies = [index + 1 for index in self.analysis.mistakes][::step]
        if not self._has_jumped and self.analysis.turning_point is not None:
            plies = [self.analysis.turning_point + 1]
        if plies:
            self._has_jumped = True
            self._go_to(next((ply for ply in plies if (ply - self.tree.ply) * step > 0), plies[0]))
            self.table.camera.reveal(self.tree.turns[-1].move.cell)
        self.feedback.play(Sound.HINT if plies else Sound.REFUSE)

    def _play_on(self) -> None:
        self.go.play(self.game.play_on_from(len(self.position.table)))
        if self.game.is_finished:
            self._toasts.answer(translated(COPY_OF_FINISHED))
        else:
            self._toasts.answer(tr("This is a copy. The game you reviewed is kept as it was."))
