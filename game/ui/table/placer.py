"""A human's turn: intents choose a cell and a way, and end in a legal move."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import Vector2

from ...rules import Cell, Face, Move, Position
from ...text import Message, tr
from ..audio import Sound
from ..feedback import Feedback
from ..input.bindings import STEER, TURN
from ..input.devices import Devices
from ..input.intents import Action, Drag, Grab, Intent, Point, Release, Steer, step_of
from ..input.labels import BUTTONS, POINTERS, Device, Prompt
from ..input.trail import Trail
from .aim import Aim
from .chooser import Chooser
from .cursor import cell_after, cell_towards
from .ghost import Ghost
from .refusal import Refusal, refusal_of
from .tabletop import Tabletop

_REACTION = 0.25  # seconds, in less than which nobody sees a position, aims and presses
_LATE_PRESS = 0.45  # a press that was meant to hurry the turn before can come this late


class Placer:
    """Keys and pads lay the ghost with one press. So does a click, if the ghost was on show and
    there is no way left to pick. Otherwise the click holds the cell, so that the pointer can
    cross the table to the chooser.
    """

    def __init__(self, top: Tabletop, feedback: Feedback, devices: Devices) -> None:
        self._devices = devices
        self._feedback = feedback
        self._top = top
        self.chooser = Chooser(top)
        self.ghost = Ghost()
        self.aim: Aim | None = None
        """None unless a human is to place."""
        self.is_shown = False
        """Whether the ghost is on the table. A pointer must first come to one of the cells."""
        self.is_held = False
        """Whether the cell stays chosen wherever the pointer goes."""
        self.refusal: Refusal | None = None
        self.time_to_look, self.time_to_aim = _LATE_PRESS, _REACTION
        """For so long a new position takes no press; the second is for a player who has aimed."""
        self._begun_at = 0.0
        self._has_aimed = False
        self.has_steered = False
        """Whether anybody has chosen a cell with keys or a pad yet, on any turn."""
        self._pointer: Vector2 | None = None
        """None while the keys or a pad do the aiming."""
        self._grabbed: Face | Vector2 | None = None
        """The card on which the button went down, or else the place."""
        self._before_cards: tuple[Face, bool] | None = None
        """The way, and whether it was picked, before the pointer came to the cards."""
        self._pending: Move | None = None
        self._trail: Trail[Cell] = Trail()

    @property
    def takes_press(self) -> bool:
        """Whether a press now can be meant for this position, and not for what came before."""
        seen_for = self._devices.now - max(self._begun_at, self._devices.hidden_at)
        return seen_for >= self.time_to_look or (self._has_aimed and seen_for >= self.time_to_aim)

    @property
    def cursor(self) -> Vector2 | None:
        """Where the player points, by whatever means."""
        return self._pointer or (self.ghost.centre(self._top.view) if self.aim else None)

    @property
    def move(self) -> Move | None:
        """The move that the ghost shows."""
        return self.aim.move if self.aim and self.is_shown else None

    @property
    def shows_chooser(self) -> bool:
        return bool(self.aim and self.is_shown and self.aim.ways[1:])

    def begin(self, position: Position, suggested: Sequence[Move] = ()) -> None:
        self.end()
        self.aim = aim = Aim(position)
        aim.suggest(suggested)
        if move := next((each for each in suggested if each.cell == aim.cell), None):
            aim.point_at(move)
        self._begun_at, self._has_aimed, self._trail = self._devices.now, False, Trail()
        self.is_shown = self._devices.in_use not in POINTERS
        if self.is_shown:
            self._pointer = None
            self._top.camera.reveal(aim.cell)
        self._hover(aim)
        self.ghost.slide_to(aim.cell, at_once=True)

    def end(self) -> None:
        self.aim = self.refusal = self._pending = self._grabbed = self._before_cards = None
        self.is_shown = self.is_held = False

    def watch(self, intent: Intent) -> bool:
        """Keep track of the pointer, on any turn. Says whether it is sliding over the chooser."""
        if isinstance(intent, Drag) and self.aim and isinstance(self._grabbed, Face):
            self.handle(Point(intent.at))
            return True
        if isinstance(intent, Point | Release):
            self._pointer = intent.at
        return False

    def handle(self, intent: Intent) -> Move | None:
        """Returns the move once the player has settled on one."""
        if not (aim := self.aim):
            return None
        before, settled = self.move, None
        match intent:
            case Point(at):
                self._pointer = at
                self._hover(aim)
            case Grab() | Action.CONFIRM if not self.takes_press:
                self._feedback.spend_press()
            case Grab(at):
                self._grabbed = self._way_at(aim, at) or at
            case Release(at, dragged):
                grabbed, self._grabbed = self._grabbed, None  # None if it is from before this turn
                if isinstance(grabbed, Face):
                    self._before_cards = None
                    settled = self._settle(aim) if grabbed == self._way_at(aim, at) else None
                elif grabbed is not None and not dragged:
                    settled = self._click(aim, at)
            case Action.CONFIRM if self.is_shown:
                settled = self._settle(aim)
            case Steer() | Action.CONFIRM | Action.STEP_ON | Action.STEP_BACK:
                self._move_cursor(aim, intent)
            case Action.OTHER_TILE:
                self._take_cursor()
                aim.take_other_tile()
                self._unless_changed(before, Message("No other tile in hand fits here"))
            case _ if (step := step_of(intent)) and (self.is_shown or isinstance(intent, Action)):
                self.is_shown, self._before_cards = True, None
                aim.turn(step)
                self._unless_changed(
                    before, Message("Only this tile fits here, and only this way round")
                )
        self._answer(before)
        return settled

    def cancel(self) -> bool:
        """Let go of a held cell, or of a move to be confirmed, and say whether there was one."""
        had_one = self._pending is not None or (self.is_held and self._pointer is not None)
        self._pending, self.is_held = None, False
        return had_one

    def show_hint(self, move: Move) -> None:
        if self.aim:
            self.aim.hint = move
            self.point_at(move)

    def show_hinted_cell(self, cell: Cell) -> None:
        if aim := self.aim:
            aim.hinted_cell = cell
            aim.point(cell)
            self._jump_to(cell)

    def point_at(self, move: Move) -> None:
        if self.aim:
            self.aim.point_at(move)
            self._jump_to(move.cell)
            self.is_held = True

    def prompts(self) -> list[Prompt]:
        """To lay the tile and to choose a way. A pointer may have to choose a cell first."""
        place = tr("Confirm") if self._pending and not self.is_held else tr("Place")
        click = place if self.aim and self._click_lays(self.aim) else tr("Choose a cell")
        return [
            Prompt(Action.CONFIRM, place, BUTTONS),
            Prompt(Action.CONFIRM, click, POINTERS),
            Prompt(TURN, tr("Choose a way")),
        ]

    @staticmethod
    def steering_prompt() -> Prompt:
        return Prompt(STEER, tr("Choose a cell"))

    def update(self, dt: float) -> None:
        if self.aim and self._top.camera.moving:
            before = self.move
            self._hover(self.aim)
            self._answer(before)
        self.ghost.update(1 if self._top.settings.reduced_motion else dt)

    def next_step(self) -> str:
        """What to say by the ghost, if the next press needs any explaining."""
        if not (aim := self.aim) or not self.is_shown:
            return ""
        button = self._devices.label(Action.CONFIRM)
        if self._pending and aim.solid_unasked:
            return tr("{button} again to spend your solid", button=button)
        if self._pending and self.is_held and self.shows_chooser and not aim.is_picked:
            return tr("Now choose a card")
        if self._pending:
            return tr("{button} again to place", button=button)
        return tr("Only your solid fits") if aim.solid_unasked else ""

    def _jump_to(self, cell: Cell) -> None:
        self._take_cursor()
        self._pending = self.refusal = None
        self.ghost.slide_to(cell)
        self._top.camera.reveal(cell)

    def _take_cursor(self) -> None:
        """Take the aim from the pointer."""
        self._pointer = self._before_cards = None
        self.is_shown, self.is_held = True, False

    def _move_cursor(self, aim: Aim, intent: Intent) -> None:
        """If the ghost was not on show, the first press only brings it to the nearest cell."""
        view, start, pointer, was_shown = self._top.view, aim.cell, self._pointer, self.is_shown
        self._take_cursor()
        self.has_steered |= intent is not Action.CONFIRM
        if pointer and not was_shown:
            aim.point(min(aim.offers, key=lambda cell: view.place(cell).distance_to(pointer)))
        elif isinstance(intent, Steer):
            way = Vector2(intent.x, intent.y).normalize()
            ahead = cell_towards(start, intent, aim.offers, view.angle)
            aim.point(self._trail.step(start, way, ahead, aim.offers))
            if aim.cell == start:
                self.ghost.lean(way)  # to show that the press was heard
        elif intent is not Action.CONFIRM:
            aim.point(cell_after(start, 1 if intent is Action.STEP_ON else -1, aim.offers))

    def _way_at(self, aim: Aim, point: Vector2) -> Face | None:
        return self.chooser.way_at(aim, point) if self.is_shown else None

    def _hover(self, aim: Aim) -> None:
        """A finger does not hover over the table: it comes down only to tap or to drag."""
        if not (pointer := self._pointer):
            return
        cell = self._top.cell_at(pointer)
        if self.refusal and self.refusal.cell != cell:
            self.refusal = None
        if way := self._way_at(aim, pointer):
            self._before_cards = self._before_cards or (aim.face, aim.is_picked)
            aim.pick(way)
            return
        if self._before_cards:  # a pointer that only passes over them changes nothing
            (aim.face, aim.is_picked), self._before_cards = self._before_cards, None
        if self.is_held or self._devices.in_use is Device.TOUCH:
            return
        if cell in aim.offers:
            aim.point(cell)
            self.is_shown = True
        else:  # the ghost waits for a pointer that is on its way to the chooser
            goal, view = self.chooser.area.center, self._top.view
            reach = view.place(aim.cell).distance_to(goal) + view.radius
            self.is_shown = self.shows_chooser and pointer.distance_to(goal) < reach

    def _click_lays(self, aim: Aim) -> bool:
        return self.is_shown and (self.is_held or aim.is_picked or not aim.ways[1:])

    def _click(self, aim: Aim, at: Vector2) -> Move | None:
        cell, was_held = self._top.cell_at(at), self.is_held
        if cell == aim.cell and self._click_lays(aim):
            return self._settle(aim)
        if cell in aim.offers:
            aim.point(cell)
            self.is_shown = self.is_held = True
            self._await_confirmation(aim)
            return None
        self._pending, self.is_shown, self.is_held = None, False, False
        if cell is not None and (cell in aim.position.table.border or not was_held):
            self.refusal = refusal_of(aim.position, cell)
            self._feedback.play(Sound.REFUSE)
            self.ghost.slide_to(cell, at_once=True)
            self.ghost.shake()
        return None

    def _settle(self, aim: Aim) -> Move | None:
        is_wary = self._top.settings.confirm_placing or aim.solid_unasked
        if is_wary and self._pending != aim.move:
            self._await_confirmation(aim)
            return None
        return aim.move

    def _await_confirmation(self, aim: Aim) -> None:
        self._pending, self.refusal = aim.move, None
        self._feedback.play(Sound.SELECT)

    def _unless_changed(self, before: Move | None, words: Message) -> None:
        if before and before == self.move:
            self.refusal = Refusal(before.cell, words)

    def _answer(self, before: Move | None) -> None:
        """Sound and movement for whatever the player changed."""
        if (move := self.move) == before:
            return
        self._pending = move if move == self._pending else None
        if not move:
            return
        self.refusal, self._has_aimed = None, True
        if before and move.cell == before.cell:
            self._feedback.play(Sound.TURN)
            self.ghost.spin(before.face, move.face)
        else:
            self._feedback.play(Sound.FOCUS)
            self.ghost.slide_to(move.cell, at_once=not before)
            if self._pointer is None:
                self._top.camera.reveal(move.cell)
