"""The analysis board."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from ....analysis.appraisal import Value
from ....rules import Move
from ....text import percent, signed, tr
from ....ui.audio import Sound
from ....ui.input.intents import Action, Intent
from ....ui.input.labels import Prompt
from ....ui.paint import theme
from ....ui.paint.canvas import Canvas
from ....ui.parts.commentary import cost_words, merit_words, outlook_words
from ....ui.scene import Context
from ....ui.scenes.at_table import PlacingScene
from ....ui.table.annotations import draw_number
from ....ui.table.ghost import draw_ghost
from ....ui.table.view import TableView
from ....ui.widgets import Button, Widget
from ..branch import Branch, Candidate
from ..study import Study
from .game_graph import graph_of
from .note import Entry, Note, draw_note
from .study_table import StudyLayout, draw_chances

_RANKS = (theme.MINT, theme.ICE, theme.MUTED)


class BoardScene(PlacingScene):
    """Lets the player lay tiles for every seat, with the best three moves on show."""

    def __init__(self, context: Context, study: Study, table: TableView) -> None:
        """Open the board at the position that the study has on show."""
        super().__init__(context, study.game, table)
        self.branch = Branch(study.tree_at(study.tiles), context.judge)
        self._study = study

    @property
    def places(self) -> StudyLayout:
        return StudyLayout.within(self.area, self.table.panels, button_rows=1)

    def enter(self) -> None:
        self.table.show(self.branch.tree.position)
        self.branch.keep_up()

    def widgets(self) -> Sequence[Widget]:
        places, branch = self.places, self.branch
        step = partial(Button, cue=Sound.FOCUS, repeats=True)
        return [
            Button("back", places.row(0), tr("Back to the review"), self.back, cue=Sound.BACK),
            step("undo", places.earlier, "‹", partial(self._step, -1), bool(branch.turns)),
            step("redo", places.later, "›", partial(self._step, 1), branch.can_redo),
            *self.table.view_buttons(places.view_buttons),
        ]

    def prompts(self) -> Sequence[Prompt]:
        back = self.back_prompt(tr("Back to the review"))
        undo = [Prompt(Action.UNDO, tr("Undo"))] if self.branch.turns else []
        undo += [Prompt(Action.REDO, tr("Redo"))] if self.branch.can_redo and not undo else []
        if self.branch.tree.position.is_over:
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
            case Action.UNDO | Action.REDO:
                self._step(1 if intent is Action.REDO else -1)
            case Action.HINT if (aim := self.table.placer.aim) and self._candidates:
                moves = [candidate.move for candidate in self._candidates]
                after = moves.index(aim.move) + 1 if aim.move in moves else 0
                self.table.placer.point_at(moves[after % len(moves)])
                self.feedback.play(Sound.FOCUS)
            case _:
                return super().command(intent)
        return True

    def attempt(self, move: Move) -> None:
        self.branch.play(move)
        self.table.play(self.branch.tree.turns)

    def update(self, dt: float) -> None:
        super().update(dt)
        placer = self.table.placer
        if self.has_news:
            self.branch.keep_up()
        if self.table.is_ready and not (placer.aim or self.branch.tree.position.is_over):
            placer.begin(self.branch.tree.position)
        if placer.aim:
            placer.aim.suggest(candidate.move for candidate in self._candidates)

    def draw(self, canvas: Canvas) -> None:
        places, branch = self.places, self.branch
        laid = (turn.move.cell for turn in branch.turns)
        fresh = [cell for cell in laid if cell in self.table.shown.tiles]
        self.table.draw(canvas, fresh, marks=self._draw_candidates)
        ghost = self.table.placer.move
        for rank, (move, *_) in enumerate(self._candidates):
            if not ghost or ghost.cell != move.cell or ghost == move:  # or it would number another
                draw_number(canvas, self.table.view, move.cell, rank + 1, _RANKS[rank])
        draw_chances(canvas, self.table, *branch.outlook)
        draw_note(canvas, places.note, self._note())
        graph_of(self._study, places.strip, branch.start).draw(canvas, focused=False)

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        placer, values = self.table.placer, self.branch.appraisal.values
        if placer.aim and self.table.shows_fan and self._candidates:
            moves = {way: Move(placer.aim.cell, way) for way in placer.aim.ways}
            labels = {way: self._value_words(values[move]) for way, move in moves.items()}
            placer.fan.draw_labels(canvas, placer.aim, labels)

    @property
    def _candidates(self) -> list[Candidate]:
        """The best three moves, which are not shown until the last tile has landed."""
        has_landed = self.table.shown.marked is self.branch.tree.position
        return self.branch.candidates if has_landed else []

    def _value_words(self, value: Value) -> str:
        """Return what a move is worth to the mover: its result, the lead, or the chance to win.

        Among three players the lead would not rank the moves, so the chance is given.
        """
        position, is_exact = self.branch.tree.position, self.branch.appraisal.is_exact
        assert position.mover is not None
        seat = position.colours.index(position.mover)
        if is_exact:
            return outlook_words(value.chances[seat], is_exact)
        return percent(value.chances[seat]) if position.hands[2:] else signed(value.leads[seat], 1)

    def _draw_candidates(self, canvas: Canvas) -> None:
        for candidate, ink in zip(self._candidates, _RANKS, strict=False):
            draw_ghost(canvas, self.table.view, candidate.move, ink)

    def _note(self) -> Note:
        """Return the card that lists the best three moves, each with its value and its merit."""
        branch, names, position = self.branch, self.table.names, self.branch.tree.position
        if position.mover is None:
            return Note(tr("Game over"), theme.GOLD, names.verdict(position))
        seat, entries = position.colours.index(position.mover), []
        for rank, (move, value, merit) in enumerate(self._candidates):
            outlook = outlook_words(value.chances[seat], branch.appraisal.is_exact)
            label = tr("{rank}: {outlook}", rank=rank + 1, outlook=outlook)
            label += " · " + tr("lead {hexagons}", hexagons=signed(value.leads[seat], 1))
            words = merit_words(merit, names, is_best=not rank) if merit else ""
            entries.append(Entry(move.face, label, _RANKS[rank], words))
        foot = ""
        if position.bag.size:
            foot = tr("Draws from the bag are made up.")
        elif branch.is_deepening:
            foot = tr("Looking deeper… {count:,} positions so far.", count=branch.appraisal.nodes)
        return Note(names.turn(position.mover), theme.GOLD, self._verdict(), tuple(entries), foot)

    def _verdict(self) -> str:
        """Return the verdict on the last move tried, or before the first, what to do."""
        turns, judgement = self.branch.turns, self.branch.judgement
        if not turns:
            return tr("Lay any tile. Nothing here is saved.")
        if not judgement:
            return " "  # which keeps the line's place
        cost = cost_words(turns[-1].mover, judgement, self.table.names)
        return tr("That was a good move.") if judgement.is_sound else cost

    def _step(self, tiles: int) -> None:
        has_moved = self.branch.step(tiles)
        self.feedback.play(Sound.UNDO if has_moved else Sound.REFUSE)
        if has_moved:
            self.table.show(self.branch.tree.position)
