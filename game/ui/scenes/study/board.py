"""The analysis board: any legal tile for whoever is to move, with the best three on show."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from ....analysis.advice import Candidate
from ....analysis.judgement import NOTABLE
from ....modes.study import Branch, Study
from ....play import Game
from ....rules import IllegalMove, Move
from ....text import Message, tr, translated
from ...audio import Sound
from ...feedback import Feedback
from ...input.intents import Action, Intent
from ...input.labels import OwnKey, Prompt
from ...paint import theme
from ...paint.canvas import Canvas
from ...table.annotations import draw_number, draw_played
from ...table.view import TableView
from ...widgets import Button, Widget
from ...widgets.graph import Graph
from ..at_table import PlacingScene
from ..commentary import fall_words, merit_words
from ..navigator import Navigator
from .desk import Desk, draw_chances, graph_of
from .note import Entry, Note, draw_card, draw_note

_RANKS = (theme.MINT, theme.ICE, theme.MUTED)


class BoardScene(PlacingScene):
    def __init__(
        self,
        go: Navigator,
        feedback: Feedback,
        game: Game,
        table: TableView,
        branch: Branch,
        subject: Study | Message,
    ) -> None:
        """The `subject` is a game's study, or a puzzle's task, with no game to play on from."""
        super().__init__(go, feedback, game, table)
        self.branch = branch
        self._subject = subject
        self._study = subject if isinstance(subject, Study) else None
        self._candidates: list[Candidate] = []
        self._seen: object = None
        self._news = False

    @property
    def moving(self) -> bool:
        return super().moving or self._news

    @property
    def _desk(self) -> Desk:
        return Desk.within(self.area, len(self.table.panels.stations), button_rows=1)

    def table_area(self) -> FRect:
        return self._desk.table

    def enter(self) -> None:
        self.table.show(self.branch.tree.position)
        self.branch.think()

    def leave(self) -> None:
        self.branch.stop()
        self.table.placer.end()

    def widgets(self) -> Sequence[Widget]:
        desk, branch = self._desk, self.branch
        step, label = partial(Button, cue=Sound.FOCUS, repeats=True), tr("Play on from here")
        back = desk.buttons[0] if self._study else desk.row(0)
        play_on = Button("play_on", desk.buttons[1], label, self._play_on, self._can_play_on)
        return [
            Button("back", back, self._way_back, self.back, cue=Sound.BACK),
            *([play_on] if self._study else []),
            step("undo", desk.earlier, "‹", partial(self._step, -1), bool(branch.turns)),
            step("redo", desk.later, "›", partial(self._step, 1), branch.can_redo),
            *self.table.view_buttons(desk.view_buttons),
        ]

    def prompts(self) -> Sequence[Prompt]:
        back = self.back_prompt(self._way_back)
        undo = [Prompt(Action.UNDO, tr("Undo"))] if self.branch.turns else []
        undo += [Prompt(Action.REDO, tr("Redo"))] if self.branch.can_redo and not undo else []
        if self._is_over:
            return [*undo, back, *self.table.view_prompts()]
        return [
            *self.table.placer.prompts(),
            Prompt(Action.HINT, tr("Best moves")),
            *undo,
            back,
            *self.table.view_prompts(),
        ]

    def command(self, intent: Intent) -> bool:
        match intent:
            case Action.BACK:
                self.press(self.back, Sound.BACK)
            case Action.PAUSE if self._can_play_on:
                self.press(self._play_on)
            case Action.UNDO | Action.REDO:
                self._step(1 if intent is Action.REDO else -1)
            case Action.HINT if (aim := self.table.placer.aim) and self._candidates:
                moves = [candidate.move for candidate in self._candidates]
                after = moves.index(aim.move) + 1 if aim.move in moves else 0
                self.table.placer.point_at(moves[after % len(moves)])
                self.feedback.play(Sound.FOCUS)
            case _:
                return False
        return True

    def attempt(self, move: Move) -> None:
        try:
            self.branch.play(move)
        except IllegalMove as refusal:
            self.table.placer.refuse(refusal)
        else:
            self.table.placer.end()
            self.table.play(self.branch.tree.turns)

    def update(self, dt: float) -> None:
        super().update(dt)
        branch, placer = self.branch, self.table.placer
        if not (self.table.busy or placer.aim or self._is_over):
            placer.begin(branch.tree.position)
        has_landed = self.table.shown.marked is branch.tree.position
        self._candidates = branch.candidates if has_landed else []
        if placer.aim:
            placer.aim.suggest(candidate.move for candidate in self._candidates)
        seen, self._seen = self._seen, (self._candidates, branch.swing)
        self._news = seen != self._seen

    def draw(self, canvas: Canvas) -> None:
        desk, branch = self._desk, self.branch
        laid = (turn.move.cell for turn in branch.turns)
        fresh = [cell for cell in laid if cell in self.table.shown.tiles]
        self.table.draw(canvas, fresh, marks=self._draw_candidates)
        for rank, candidate in enumerate(self._candidates):
            if self._is_on_show(candidate.move):
                draw_number(canvas, self.table.view, candidate.move.cell, rank + 1, _RANKS[rank])
        draw_chances(canvas, self.table, branch.chances)
        draw_note(canvas, desk.note, self._note())
        if isinstance(self._subject, Study):
            self._graph(self._subject, desk.strip).draw(canvas, focused=False)
        else:
            room = draw_card(canvas, desk.strip, translated(self._subject), theme.GOLD)
            words = tr("Step on to see your solution, or try any other tile.")
            canvas.text(words, room.midleft, ink=theme.MUTED, width=room.width)

    def spare_prompts(self) -> tuple[FRect, Sequence[Prompt]]:
        play_on = Prompt(OwnKey(Action.PAUSE), tr("Play on from here"))
        return self._desk.row(0), [play_on] if self._can_play_on else []

    @property
    def _is_over(self) -> bool:
        return self.branch.tree.position.is_over

    @property
    def _can_play_on(self) -> bool:
        return self._study is not None and not self._is_over

    @property
    def _way_back(self) -> str:
        return tr("Back to the review") if self._study else tr("Back to the puzzle")

    def _graph(self, study: Study, place: FRect) -> Graph:
        branch = self.branch
        game = graph_of(study, place, branch.tree.ply)
        chances = [*game.chances[: branch.start], *branch.history]
        chances += [None] * (len(game.chances) - len(chances))
        pins = {move: pin for move, pin in game.pins.items() if move < branch.start}
        stars = [move for move in game.stars if move < branch.start]
        return replace(game, chances=chances, pins=pins, stars=stars)

    def _is_on_show(self, move: Move) -> bool:
        """Unless the ghost stands there with another face."""
        aim = self.table.placer.aim
        return not aim or self.table.placer.promise != move.cell or aim.move == move

    def _draw_candidates(self, canvas: Canvas) -> None:
        for candidate, ink in zip(self._candidates, _RANKS, strict=False):
            draw_played(canvas, self.table.view, candidate.move, ink)

    def _note(self) -> Note:
        branch, names, position = self.branch, self.table.names, self.branch.tree.position
        lead = tr("Lay any tile. Nothing here is saved.")
        if branch.turns:
            before, after = branch.swing or (0, 0)
            is_costly = round(before, 2) - round(after, 2) >= NOTABLE / 2
            fall = fall_words(branch.turns[-1].mover, before, after, names)
            lead = fall if is_costly else tr("That was a good move.") if branch.swing else " "
        if position.mover is None:
            return Note(tr("Game over"), theme.GOLD, names.verdict(position))
        seat = position.colours.index(position.mover)
        entries = tuple(
            Entry(
                move.face,
                tr("{rank}: {chance:.0%} to win", rank=rank + 1, chance=chances[seat]),
                _RANKS[rank],
                merit_words(merit, names, is_best=not rank),
            )
            for rank, (move, merit, chances) in enumerate(self._candidates)
        )
        foot = tr("Draws from the bag are made up.") if position.bag.size else ""
        return Note(names.turn(position.mover), theme.GOLD, lead, entries, foot)

    def _step(self, tiles: int) -> None:
        has_moved = self.branch.step(tiles)
        self.feedback.play(Sound.UNDO if has_moved else Sound.REFUSE)
        if has_moved:
            self.table.placer.end()
            self.table.show(self.branch.tree.position)

    def _play_on(self) -> None:
        tree = self.branch.tree
        self.go.study.play_on(tree.up_to(tree.ply) if self.branch.turns else None)
