"""A game in progress."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from ...bot.levels import TOP_LEVEL
from ...bot.player import choose_move
from ...bot.worker import Job
from ...rules import SOLIDS, IllegalMove, Move, Record, verdict
from ...storage import SaveFile
from ...timeline import Timeline
from ..audio import Sound
from ..input.intents import Action, Intent
from ..input.labels import Control, Prompt
from ..ladder import with_result
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..table.bots import BotTurn
from ..table.playback import skip_sentence
from ..widgets import Button, Rows
from .at_table import AtTable, between_panels

if TYPE_CHECKING:
    from ..app import App

_BOT_PAUSE = 0.55
_HINT_SECONDS = 1.0
_STATUS_HEIGHT = 68


class Play(AtTable):
    def __init__(self, app: App, record: Record, save: SaveFile) -> None:
        self.timeline = Timeline(record)
        super().__init__(app, record, self.timeline.position)
        self.save = save
        self._seats = {seat.colour: seat for seat in record.seats}
        self._bot = BotTurn(app, _BOT_PAUSE)
        self._hint: Job[Move] | None = None
        self._score_due = False
        self._result_counted = self.timeline.position.is_over
        humans = [seat.colour for seat in record.seats if not seat.is_bot]
        self.panels.tray_owner = humans[0] if humans else None

    @property
    def moving(self) -> bool:
        return super().moving or self._bot.thinking or self._hint is not None

    def layout(self) -> None:
        self.panels.layout(self.area)
        middle = between_panels(self.area)
        self.board.layout(middle.inflate(0, -_STATUS_HEIGHT).move(0, _STATUS_HEIGHT / 2 + 4))

    def leave(self) -> None:
        self._stop_thinking()

    def interrupt(self) -> None:
        self.app.go.pause(self, "Paused: the gamepad was disconnected")

    def widgets(self) -> Rows:
        undo, redo = self.corner_buttons(1, 2)
        hint, menu = self.corner_buttons(0, 2)
        over = self.board.shown.position.is_over
        return [
            [
                Button("Undo", undo, self._undo, self.timeline.can_undo, cue=Sound.FOCUS),
                Button("Redo", redo, self._redo, self.timeline.can_redo, cue=Sound.FOCUS),
                Button("Score", hint, partial(self._show_score, count_off=False), primary=True)
                if over
                else Button("Hint", hint, self._ask_hint, self.placer.aim is not None),
                Button("Menu", menu, partial(self.app.go.pause, self)),
            ],
            self.view_buttons(),
        ]

    def prompts(self) -> Sequence[Prompt]:
        if over := self.board.shown.position.is_over:
            first = [Prompt(Control.PROCEED, "Score")]
        else:
            first = [*self.placer.prompts(), Prompt(Control.HINT, "Hint")]
        by_hand = self.board.camera.by_hand
        return [
            *first,
            Prompt(Control.UNDO, "Undo"),
            *([Prompt(Control.REDO, "Redo")] if self.timeline.can_redo else []),
            Prompt(Control.PAUSE, "Menu"),
            *([Prompt(Control.FIT, "Fit")] if by_hand else []),
            *self.view_prompts(),
            *([] if over else [Prompt(Control.STEP_ON, "Next cell")]),
        ]

    def command(self, intent: Intent) -> bool:
        match intent:
            case Action.PAUSE | Action.BACK:
                self.app.audio.play(Sound.SELECT)
                self.app.go.pause(self)
            case Action.UNDO:
                self._undo()
            case Action.REDO:
                self._redo()
            case Action.HINT if self.placer.aim:
                self._ask_hint()
            case Action.COPY:
                self.app.go.copy(self.timeline.record)
            case Action.CONFIRM if self.board.shown.position.is_over:
                self._show_score(count_off=False)
            case _:
                return False
        return True

    def hurry(self) -> None:
        super().hurry()
        self._bot.hurry()

    def attempt(self, move: Move) -> None:
        try:
            turn = self.timeline.play(move)
        except IllegalMove as refusal:
            if not self.placer.aim:
                raise  # a bot's move is checked like any other, but nobody can try again
            self.placer.refuse(refusal)
            return
        self._changed()
        self.board.play(self.playback.turn(turn))
        self._score_due = turn.after.is_over
        if turn.after.is_over and not self._result_counted:
            self._result_counted = True
            self.app.change_settings(with_result(self.app.settings, self.timeline.record))

    def update(self, dt: float) -> None:
        super().update(dt)
        if move := self._bot.poll(self.timeline, table_ready=not self.board.busy):
            self.attempt(move)
        if self._hint and self._hint.done:
            self.placer.show_hint(self._hint.result())
            self.app.audio.play(Sound.HINT)
            self._hint = None
        if self.board.busy:
            return
        seat = self.timeline.seat_to_move
        if self._score_due:
            self._show_score(count_off=True)
        elif seat and not seat.is_bot and not self.placer.aim:
            self.panels.tray_owner = seat.colour
            self.placer.begin(self.timeline.position)

    def draw(self, canvas: Canvas) -> None:
        self.draw_game(canvas, () if self.board.busy else self.timeline.fresh_cells)
        headline, detail = self._status()
        middle, measure = between_panels(self.area), canvas.lettering.width
        width = max(measure(headline, theme.HEADING) + 50, measure(detail, theme.SMALL), 300) + 48
        box = FRect(0, 0, min(width, middle.width), _STATUS_HEIGHT)
        box.midtop = (middle.centerx, middle.top - 6)
        canvas.panel(box)
        at, room = (box.centerx + 16, box.top + 23), box.width - 80
        title = canvas.text(headline, at, theme.HEADING, align="centre", width=room)
        canvas.text(
            detail, (box.centerx, box.top + 50), theme.SMALL, theme.MUTED, "centre", room + 50
        )
        badge = (title.left - 20, title.centery + 1)
        if (mover := self.board.shown.mover) is None:
            canvas.shape(shapes.Star(theme.GOLD), badge, 13)
            return
        busy = (self._bot.thinking or self._hint) and not self.app.settings.reduced_motion
        angle = self.app.clock.now() * 140 % 360 if busy and not self.board.busy else 0
        canvas.tile(SOLIDS[mover], badge, 13, angle=angle)

    def _status(self) -> tuple[str, str]:
        names, mover, position = self.panels.names, self.board.shown.mover, self.timeline.position
        if mover is None and self._score_due:
            return "Game over", "Now for the count"
        if mover is None:
            return "Game over", verdict(position.scores, position.winner_by, names.in_prose)
        turns = [] if self.board.busy else self.timeline.turns
        skipped = turns[-1].skipped if turns else ()
        if self._hint:
            detail = "Looking for a good move…"
        elif skipped:
            detail = " · ".join(skip_sentence(self.panels, position, colour) for colour in skipped)
        elif self.board.shown.position.table:
            detail = f"Join {mover} to {mover}"
        else:
            detail = "The first tile goes in the middle"
        if self._seats[mover].is_bot and not self.board.busy:
            return f"{names.in_prose[mover]} is thinking", detail
        return names.whose(mover, "turn"), detail

    def _ask_hint(self) -> None:
        if self._hint is None:
            seed = self.app.rng.getrandbits(32)
            task = partial(choose_move, self.timeline.position, TOP_LEVEL, seed, _HINT_SECONDS)
            self._hint = self.app.worker.submit(task)

    def _undo(self) -> None:
        self._travel(self.timeline.can_undo, self.timeline.undo, "There is no move to take back.")

    def _redo(self) -> None:
        self._travel(self.timeline.can_redo, self.timeline.redo, "There is no move to play again.")

    def _travel(self, possible: bool, go: Callable[[], None], excuse: str) -> None:
        if not possible:
            self.app.audio.play(Sound.REFUSE)
            self.app.notices.answer(excuse)
            return
        go()
        self._changed()
        self._score_due = False
        self.board.show(self.timeline.position)
        self.app.audio.play(Sound.UNDO)

    def _changed(self) -> None:
        self._stop_thinking()
        self.placer.end()
        self.save.save(self.timeline.record)

    def _stop_thinking(self) -> None:
        self._bot.cancel()
        if self._hint:
            self._hint.cancel()
        self._hint = None

    def _show_score(self, count_off: bool) -> None:
        self._score_due = False
        self.app.go.score(self.timeline.record, self.board.view, count_off)
