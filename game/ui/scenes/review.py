"""A game looked over again: who stood to win when, and where it was lost."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from ...analysis.judgement import Judgement
from ...rules import Position, Turn
from ..audio import Sound
from ..input.intents import Action, Intent, step_of
from ..input.labels import Control, Prompt
from ..motion import clamp
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..scene import MARGIN, Scene
from ..study import Study
from ..table.board import Board
from ..table.commentary import draw_move_note, draw_summary
from ..table.ghost import Tag, draw_ghost, draw_tags, is_clearer_below
from ..table.panels import CARD, TRAY_WIDTH, Panels
from ..widgets import Button, Rows, side_by_side
from ..widgets.graph import Graph
from .at_table import BUTTON_HEIGHT, view_buttons

if TYPE_CHECKING:
    from ..app import App

_GRAPH_HEIGHT = 128
_NOTE_WIDTH = 250


class Review(Scene):
    def __init__(self, app: App, study: Study) -> None:
        super().__init__(app)
        self.study = study
        self._record, self._turns = study.record, study.turns
        self.played = len(self._turns)
        """The move being looked at, counted from 1."""
        self._panels = Panels(self._record)
        self._board = Board(app, self.position)
        self._news = False
        self._has_jumped = False

    @property
    def moving(self) -> bool:
        return self._board.moving or self._news

    @property
    def position(self) -> Position:
        """After the move looked at; for a costly one, before it, when the choice was open."""
        if self._turn is None:
            return self._record.opening
        return self._turn.before if self._mistake else self._turn.after

    @property
    def _turn(self) -> Turn | None:
        return self._turns[self.played - 1] if self.played else None

    @property
    def _mistake(self) -> Judgement | None:
        index = self.played - 1
        return self.study.judgements[index] if index in self.study.mistakes else None

    @property
    def _graph(self) -> FRect:
        left, top = 2 * MARGIN + CARD[0], self.area.bottom - MARGIN - _GRAPH_HEIGHT - 58
        return FRect(left, top, self.area.right - MARGIN - left, _GRAPH_HEIGHT)

    @property
    def _note(self) -> FRect:
        return FRect(self._graph.right - _NOTE_WIDTH, MARGIN, _NOTE_WIDTH, 400)

    def enter(self) -> None:
        self.study.start(self.app.worker)

    def leave(self) -> None:
        self.study.stop()

    def layout(self) -> None:
        self._panels.layout(self.area)
        width = self._note.left - self._graph.left - MARGIN
        self._board.layout(FRect(self._graph.left, MARGIN, width, self._graph.top - MARGIN - 10))

    def widgets(self) -> Rows:
        chances = [each.chances if each else None for each in self.study.judgements]
        marks = {index: self._turns[index].mover for index in self.study.mistakes}
        colours, area = self._panels.colours, self._graph
        line = FRect(area.left, area.bottom + 12, area.width, BUTTON_HEIGHT)
        steps, mistake, play_on = side_by_side(line, 3)
        earlier, later = side_by_side(steps, 2)
        foot = FRect(0, 0, TRAY_WIDTH, BUTTON_HEIGHT).move_to(
            bottomright=(area.right, area.top - 12)
        )
        buttons = [
            Button("Back", line.move_to(left=MARGIN, width=CARD[0]), self.back, cue=Sound.BACK),
            Button("←", earlier, partial(self._go_to, self.played - 1), cue=Sound.FOCUS),
            Button("→", later, partial(self._go_to, self.played + 1), cue=Sound.FOCUS),
            Button(
                "Next costly move", mistake, partial(self._jump, 1), bool(self.study.mistakes), True
            ),
            Button("Play on from here", play_on, self._play_on, not self.position.is_over),
        ]
        graph = Graph("Graph", area, colours, chances, marks, self.played, self._go_to)
        return [[graph], buttons, view_buttons(self._board, foot)]

    def prompts(self) -> Sequence[Prompt]:
        on_graph = self.form.focus == "Graph"
        first = Prompt(Control.ADJUST, "Step") if on_graph else Prompt(Control.CONFIRM, "Choose")
        return [
            first,
            Prompt(Control.SHOULDERS, "Costly moves"),
            Prompt(Control.STEER, "Move"),
            Prompt(Control.BACK, "Fit" if self._board.camera.by_hand else "Back"),
            Prompt(Control.WHEEL, "Step"),
            Prompt(Control.ZOOM, "Zoom"),
            Prompt(Control.PAN, "Move the table"),
        ]

    def handle(self, intent: Intent) -> None:
        if intent in (Action.NEXT, Action.PREVIOUS):
            self._jump(step_of(intent))
        elif step := step_of(intent):
            self._go_to(self.played + step)
        elif self.form.handle(intent) or self._board.look(intent):
            return
        elif intent is Action.BACK:
            super().handle(intent)

    def update(self, dt: float) -> None:
        self._board.update(dt)
        self._news = self.study.collect()
        if self._news:
            self._go_to(self.played)

    def draw(self, canvas: Canvas) -> None:
        turn, mistake = self._turn, self._mistake
        self._board.draw_table(canvas, [turn.move.cell] if turn and not mistake else [])
        if turn and mistake:
            self._draw_choice(canvas, turn, mistake)
        self._panels.draw_cards(canvas, self._board.shown, lit=(turn.mover,) if turn else ())
        draw_move_note(canvas, self._note, self.study, self.played, self._panels.names)
        if self._panels.has_bag:
            bag = f"In the bag: A×{self.position.bag.a}  B×{self.position.bag.b}"
            canvas.text(bag, Vector2(self._note.bottomleft) + (20, -22), theme.SMALL, theme.MUTED)
        draw_summary(canvas, self._graph.move_to(left=MARGIN, width=CARD[0]), self.study)

    def _draw_choice(self, canvas: Canvas, turn: Turn, mistake: Judgement) -> None:
        view, area = self._board.view, self._board.camera.area
        played, best = turn.move, mistake.best
        canvas.tile(played.face, view.place(played.cell), view.radius * 0.88, alpha=0.4)
        canvas.shape(shapes.Ring(theme.ALARM, 0.075), view.place(played.cell), view.radius)
        draw_ghost(canvas, best.face, view.place(best.cell), view.radius, theme.MINT)
        tags = {played.cell: Tag("Played", theme.ALARM), best.cell: Tag("Better", theme.MINT)}
        adjoin = played.cell in best.cell.neighbours()
        lowest = max(tags, key=lambda cell: (cell.r, cell.q))
        for cell, tag in tags.items():
            below = cell == lowest if adjoin else is_clearer_below(cell, turn.before.table)
            draw_tags(canvas, [tag], view.place(cell), view.radius, area, below)

    def _go_to(self, played: int) -> None:
        self.played = int(clamp(played, 0, len(self._turns)))
        if self._board.shown.position is not self.position:
            self._board.show(self.position)

    def _jump(self, step: int) -> None:
        """To the turning point first, and then from one costly move to the next, either way."""
        numbers = [index + 1 for index in self.study.mistakes][::step]
        if not self._has_jumped and self.study.turning_point is not None:
            numbers = [self.study.turning_point + 1]
        if numbers:
            self._has_jumped = True
            self._go_to(next((n for n in numbers if (n - self.played) * step > 0), numbers[0]))
            self._board.camera.reveal(self._turns[self.played - 1].move.cell)
        self.app.audio.play(Sound.HINT if numbers else Sound.REFUSE)

    def _play_on(self) -> None:
        self.app.go.play_on(self._record.up_to(len(self.position.table)))
        self.app.notices.answer("This is a new game. The one you reviewed is kept as it was.")
