"""The scene in which a game is played."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect, Vector2

from ...analysis.analyst import judge_moves
from ...analysis.marks import Mark, Tip
from ...analysis.moments import blocked
from ...play import Aid, Game
from ...play.coach import Coach
from ...play.first_marks import FirstMarks
from ...play.hinter import Hint, Hinter
from ...play.reviewing import review_for
from ...progress import lone_rival
from ...rules import Colour, Move, Turn
from ...text import Message, tr, translated
from ..audio import Sound
from ..input.intents import Action, Intent, is_press
from ..input.labels import BUTTONS, Prompt
from ..layout import FINGER
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..parts.commentary import said
from ..scene import Context
from ..table.call_outs import skip_sentence
from ..table.fan import DISC
from ..table.station import Station
from ..table.tips import draw_tip
from ..widgets import Button, Widget
from ..widgets.prompts import MOST_PROMPTS
from .at_table import COPY_OF_FINISHED, PlacingScene
from .coach import CoachScene, coach_words
from .score import ScoreScene

_BOT_PAUSE = 0.55
_REMARK = theme.REMARK._replace(size=18, outline=0)
_BORDER = 6
_REMINDED = 6  # the number of tiles for which the player is reminded of the rule
_TURN_SOUNDS = {
    Colour.RED: Sound.TURN_RED,
    Colour.WHITE: Sound.TURN_WHITE,
    Colour.BLUE: Sound.TURN_BLUE,
}
_JOIN = {
    Colour.RED: Message("Join red to red"),
    Colour.WHITE: Message("Join white to white"),
    Colour.BLUE: Message("Join blue to blue"),
}


class PlayScene(PlacingScene):
    """The table during a game: humans and bots take turns, with hints, undo and the coach."""

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context, game, context.table(game))
        self._thinker = context.thinker()
        self._coach = Coach(game, context.judge, context.profile.roster)
        self._hinter = Hinter(game, context.judge, context.profile.roster)
        self._hint: Hint | None = None
        self._has_asked_judge = False
        """Whether the judge has been given all the moves so far."""
        self.first_marks = FirstMarks(game, context.profile.roster)
        self.tip: Tip | None = None
        self._tip_made_for: object = None
        """The choice of move and the settings for which the tip was picked."""
        self._seating = context.devices.seating
        self._seating.set_table(game.tree.setup.seats)
        self._score_due = False
        """Whether the last tile has been laid, so that the score follows its animation."""

    @property
    def _shows_hint(self) -> bool:
        """Whether there is a Hint button: for the human to move, or for any while a bot moves."""
        game = self.game
        seats = [game.human_to_move] if game.human_to_move else game.tree.setup.seats
        return any(game.mode.allows(Aid.HINT, seat) for seat in seats if not seat.is_bot)

    @property
    def moving(self) -> bool:
        is_thinking = self._thinker.seeks_move or self._hinter.is_looking or self._coach.is_looking
        return super().moving or is_thinking

    @property
    def _station(self) -> Station:
        """The station beside which remarks are shown: the moving human's, or else the first."""
        stations, mover = self.table.panels.stations, self.table.shown.mover
        return stations[mover] if mover in self.game.humans else next(iter(stations.values()))

    @property
    def tip_place(self) -> FRect:
        return self.middle.inflate(-16, 0).move_to(height=44)

    def introduce(self) -> None:
        """Open a new game with a call-out, which names the players if the mode has no heading."""
        heading, rival = self.game.mode.heading(self.game), lone_rival(self.game.tree.setup)
        self.table.animate(
            self.table.playback.introduction(heading, rival.level if rival else None)
        )

    def leave(self) -> None:
        self._stop_thinking()

    def _stop_thinking(self) -> None:
        self._thinker.cancel()
        self._hinter.cancel()
        self.context.judge.stop()
        self._has_asked_judge = False

    def interrupt(self) -> None:
        self.pause(pad_lost=True)

    def widgets(self) -> Sequence[Widget]:
        game, (hint, redo, undo) = self.game, self.aid_places
        can_hint = game.can_hint and self.table.placer.aim is not None
        step = partial(Button, cue=Sound.FOCUS, repeats=True)
        buttons = []
        if Aid.UNDO in game.mode.aids:
            buttons.append(step("undo", undo, tr("Undo"), self._undo, game.can_undo))
            buttons.append(step("redo", redo, tr("Redo"), self._redo, game.can_redo))
        if self.table.shown.position.is_over:
            place = self._station.room.move_to(height=FINGER, bottom=self._station.room.bottom)
            buttons.append(Button("score", place, tr("Score"), self._show_score, primary=True))
        elif self._shows_hint:
            buttons.append(Button("hint", hint, tr("Hint"), self._hinter.ask, can_hint))
        pause = Button("menu", self.exit_place, tr("Menu"), self.pause)
        return [*buttons, pause, *self.view_buttons]

    def prompts(self) -> Sequence[Prompt]:
        """Return the few controls that are most needed now. The Controls screen lists them all."""
        game, over, fit = self.game, self.table.shown.position.is_over, self.table.camera.by_hand
        placer = self.table.placer
        first = [Prompt(Action.CONFIRM, tr("Score"), BUTTONS)] if over else placer.prompts()
        is_new = game.tree.ply < _REMINDED or not (over or placer.has_steered)
        wanted = {
            Prompt(Action.FIT, tr("Fit the table")): fit,
            Prompt(Action.REDO, tr("Redo")): game.can_redo,
            placer.steering_prompt(): is_new and not game.can_redo,
            Prompt(Action.HINT, tr("Hint")): self._shows_hint and not over and not game.can_redo,
            Prompt(Action.UNDO, tr("Undo")): game.can_undo,
        }
        most_needed = [*filter(wanted.get, wanted)][: MOST_PROMPTS - (2 if over else 3)]
        return [*first, *most_needed, Prompt(Action.PAUSE, tr("Menu"))]

    def handle(self, intent: Intent) -> None:
        game, seating, names = self.game, self._seating, self.table.names
        mover = game.position.mover if game.human_to_move else None
        whose = game.undone_player if intent is Action.UNDO else mover
        if intent is Action.CONFIRM and (seat := seating.fill_vacancy()):
            self.context.toasts.answer(
                tr("This gamepad now plays for {name}.", name=names.name(seat))
            )
        elif intent is Action.PAUSE or game.is_finished or seating.allows(whose):
            super().handle(intent)
        elif intent is Action.UNDO and whose:
            self._refuse(tr("Only {name} can take that move back.", name=names.name(whose)))
        elif is_press(intent):
            self.hurry()

    def command(self, intent: Intent) -> bool:
        match intent:
            case Action.PAUSE | Action.BACK:
                self.press(self.pause)
            case Action.UNDO | Action.REDO | Action.HINT if not self.game.mode.aids:
                self._refuse(tr("There is no hint and no undo in this game."))
            case Action.UNDO:
                self._undo()
            case Action.REDO:
                self._redo()
            case Action.HINT if not self._shows_hint:
                self._refuse(tr("This seat plays without hints."))
            case Action.HINT if self.table.placer.aim:
                self._hinter.ask()
            case Action.CONFIRM if self.table.shown.position.is_over:
                self._show_score()
            case _:
                return self.use_clipboard(intent, self.game)
        return True

    def hurry(self) -> None:
        super().hurry()
        self._thinker.hurry()

    def make(self, move: Move) -> Turn:
        """Play a move in the game. Raises IllegalMove."""
        return self.game.play(move)

    def attempt(self, move: Move) -> None:
        starts_copy = self.game.is_looking_back
        if seat := self.game.human_to_move:
            self.first_marks.remember(seat)
        turn = self.make(move)
        if starts_copy:
            self.context.toasts.answer(translated(COPY_OF_FINISHED))
        self._end_turn()
        self._coach.look_at(turn)
        self.table.play(self.game.tree.turns)
        self._score_due = turn.after.is_over

    def update(self, dt: float) -> None:
        super().update(dt)
        game, table = self.game, self.table
        if game.position.resigned and not table.shown.position.is_over:
            self._show_position()
            self._show_score(has_just_ended=True)
            return
        self._coach.update()
        if (comment := self._coach.comment) and comment.is_objection and not table.busy:
            self._coach.cancel()
            self.feedback.play(Sound.REFUSE)
            self.stack.push(CoachScene(self.context, self, comment.fault, self._undo))
            return
        is_ready = not (table.busy or self._coach.is_looking)
        if move := self._thinker.bot_move(game, is_ready, _BOT_PAUSE / table.pace):
            self.attempt(move)
        elif not self._has_asked_judge:  # only now, so that a rival's job is queued first
            self._has_asked_judge = True
            judge_moves(review_for(game), self.context.judge)
        if hint := self._hinter.take_hint():
            table.placer.show_hint(hint.move)
            self._hint = hint
            self.feedback.play(Sound.HINT)
        if is_ready and not (table.busy or table.placer.aim):
            self._go_on()
        self.tip = self.pick_tip()
        table.shows_blocks = table.is_guided or bool(self.tip and self.tip.mark is Mark.CROSS)
        for station in table.panels.stations.values() if self._remark() else ():
            if station.room is self._station.room:
                station.figure.line = None  # a remark needs the room, which two of three share

    def pick_tip(self) -> Tip | None:
        """Return the tip to show above the table, which explains a mark new to the mover.

        Listing the marks is slow, so the tip is kept for as long as they cannot have changed.
        """
        seat, turns, placer = self.game.human_to_move, self.game.tree.turns, self.table.placer
        if not (seat and placer.aim):
            return None
        choice = (placer.aim, placer.move, placer.aim.hinted_cell, self.table.settings)
        if choice == self._tip_made_for:
            return self.tip
        self._tip_made_for = choice
        seen = {each.mark: each.colour for each in self.table.sightings(self.game.tree.fresh_cells)}
        if any(map(blocked, turns[-len(self.game.position.colours) :])):
            seen[Mark.CROSS] = seat.colour  # which showed only while that tile was played out
        return self.first_marks.tip(seat, seen)

    def has_room_for_tip(self) -> bool:
        """Return whether the tiles and the fan leave the tip's place free.

        If they do not, the tip is shown beside the player's station.
        """
        view, placer, edge = self.table.view, self.table.placer, self.tip_place.bottom
        cells = (*self.table.shown.tiles, *(placer.aim.offers if placer.aim else ()))
        discs = placer.fan.places(placer.aim).values() if placer.aim and placer.is_open else ()
        tops = [view.place(cell).y - view.radius for cell in cells] + [at.y - DISC for at in discs]
        return min(tops, default=edge) >= edge

    def begin_turn(self) -> None:
        """Let the human who is to move choose a move."""
        position = self.game.position
        self.table.placer.begin(position, avoided=self._coach.objected_to[position])

    def _go_on(self) -> None:
        """Go on after a move's animation: to the score, or to a human's turn."""
        game, table = self.game, self.table
        if self._score_due:
            self._show_score(has_just_ended=True)
        elif table.is_ready and (seat := game.human_to_move):
            self.begin_turn()
            table.panels.stations[seat.colour].figure.hop()
            self.feedback.play(_TURN_SOUNDS[seat.colour])
            if self._seating.binds:
                self.feedback.rumble(0.5, 0.2, seat.colour)

    def draw(self, canvas: Canvas) -> None:
        fresh = () if self.table.busy else self.game.tree.fresh_cells
        self.table.draw(canvas, fresh, marks=self._draw_tip)
        if mover := self.table.shown.mover:
            _draw_border(canvas, mover)
        if remark := self._remark():
            _draw_remark(canvas, self._station.room, self._station.spots.face, remark)

    def _draw_tip(self, canvas: Canvas) -> None:
        if self.tip and self.has_room_for_tip():
            draw_tip(canvas, self.tip_place, self.tip)

    def _remark(self) -> str:
        """Return the words to show beside the player's station, such as a hint's reason."""
        game, names, mover = self.game, self.table.names, self.table.shown.mover
        last = None if self.table.busy else game.tree.last_turn
        if mover is None:
            return "" if self._score_due else names.verdict(game.position)
        if self._hinter.is_looking:
            return tr("Looking for a good move…")
        if self._hint:
            reasons = " ".join(said(reason, names) for reason in self._hint.reasons)
            return tr("Hint: {reason}", reason=reasons)
        if (comment := self._coach.comment) and not comment.is_objection:
            return tr("Coach: {words}", words=coach_words(comment.fault, names))
        if game.is_looking_back:
            return tr("This game is over. Laying a tile starts a copy.")
        if last and last.skipped:
            return " · ".join(skip_sentence(names, last.after, colour) for colour in last.skipped)
        if self.tip and not self.has_room_for_tip():
            return translated(self.tip.words)
        return self.reminder() if self.table.placer.aim and game.tree.ply < _REMINDED else ""

    def reminder(self) -> str:
        """Return the reminder of the rules that is shown during the first few tiles."""
        position = self.table.shown.position
        assert position.mover is not None
        first = tr("The first tile goes in the middle")
        return translated(_JOIN[position.mover]) if position.table else first

    def _undo(self) -> None:
        self._undo_or_redo(self.game.can_undo, self.game.undo, tr("There is no move to take back."))

    def _redo(self) -> None:
        self._undo_or_redo(
            self.game.can_redo, self.game.redo, tr("There is no move to play again.")
        )

    def _undo_or_redo(self, possible: bool, go: Callable[[], None], excuse: str) -> None:
        if not possible:
            self._refuse(excuse)
            return
        go()
        self._show_position()
        self.feedback.play(Sound.UNDO)

    def _show_position(self) -> None:
        """Jump to the game's position, after an undo, a redo or a resignation."""
        self._end_turn()
        self._coach.cancel()
        self._score_due = False
        self.table.show(self.game.position)

    def _refuse(self, excuse: str) -> None:
        self.feedback.play(Sound.REFUSE)
        self.context.toasts.answer(excuse)

    def _end_turn(self) -> None:
        self._stop_thinking()
        self._hint = None

    def _show_score(self, has_just_ended: bool = False) -> None:
        self._score_due = False
        self.stack.push(ScoreScene(self.context, self.game, has_just_ended))


def _draw_border(canvas: Canvas, mover: Colour) -> None:
    """Draw a line in the mover's colour round the window, to be seen from across the room."""
    area, ink = canvas.area, canvas.palette.ink(mover)
    for y in (0, area.bottom - _BORDER):
        canvas.fill(FRect(0, y, area.width, _BORDER), ink)
    for x in (0, area.right - _BORDER):
        canvas.fill(FRect(x, 0, _BORDER, area.height), ink)


def _draw_remark(canvas: Canvas, room: FRect, face: Vector2, words: str) -> None:
    """Draw a remark in an area, as near as it can be to a player's face."""
    text = room.inflate(-18, -13)
    text.height = min(len(canvas.lettering.wrap(words, _REMARK, text.w)) * _REMARK.leading, text.h)
    text = text.move_to(center=face).clamp(room.inflate(-18, -13))
    canvas.stretched(shapes.pane(), text.inflate(18, 13))
    canvas.paragraph(words, text, _REMARK, align="centre")
