"""Lets a human choose a legal move with a mouse, a finger, keys or a pad."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from pygame import FRect, Vector2

from ...rules import Cell, Face, Move, Position
from ...text import tr
from ..audio import Sound
from ..feedback import Feedback
from ..input.bindings import STEER, TURN
from ..input.devices import Devices
from ..input.intents import Action, Drag, Grab, Intent, Pinch, Point, Release, Steer, step_of
from ..input.labels import BUTTONS, POINTERS, Device, Prompt
from ..input.trail import Trail
from ..layout import FINGER
from .aim import Aim
from .cursor import cell_after, cell_towards
from .fan import DISC, Fan
from .refusal import Refusal, refusal_of
from .tabletop import Tabletop

_REACTION = 0.25  # seconds, in less than which nobody sees a position, aims and presses
_LATE_PRESS = 0.45  # a press that was meant to hurry the turn before can come this late
_DOUBLE_CLICK = 0.35  # a second click in the same place comes this soon only as half of a double


class _Press(NamedTuple):
    """A press of the mouse or a finger that has not been released yet."""

    at: Vector2
    target: Face | Cell
    is_on_way: bool
    """Whether the press is on a disc of the fan or on the ghost, so that it lays a tile."""


class Placer:
    """Turns a player's clicks, taps and presses into a legal move.

    A pointer's first press chooses a cell and opens its fan, and the second lays the way that it
    lands on. For keys and pads the fan is always open, and one press lays the ghost.
    """

    def __init__(self, table: Tabletop, feedback: Feedback, devices: Devices) -> None:
        self._devices = devices
        self._feedback = feedback
        self._table = table
        self.fan = Fan(table)
        self.aim: Aim | None = None
        """The move that is being chosen, or None unless it is a human's turn."""
        self.is_open = False
        """Whether a cell is chosen, so that the ghost and the fan are on the table."""
        self.refusal: Refusal | None = None
        """Why no tile fits the cell that was just clicked, if none does."""
        self.time_to_look, self.time_to_aim = _LATE_PRESS, _REACTION
        """The seconds for which a new turn ignores presses: before the player aims, and after."""
        self._begun_at = 0.0
        self._has_aimed = False
        self.has_steered = False
        """Whether anybody has chosen a cell with keys or a pad yet, on any turn."""
        self._pointer: Vector2 | None = None
        """Where the mouse or a finger is, or None while keys or a pad do the aiming."""
        self._pressed: _Press | None = None
        self._before_hover: Face | None = None
        """The way that was chosen before the pointer came to a disc."""
        self._pending: Move | None = None
        """A move with the solid that waits for a second press."""
        self._trail: Trail[Cell] = Trail()

    @property
    def takes_press(self) -> bool:
        """Whether the position has been on show long enough for a press to be meant for it."""
        seen_for = self._devices.now - max(self._begun_at, self._devices.guard.hidden_at)
        return seen_for >= self.time_to_look or (self._has_aimed and seen_for >= self.time_to_aim)

    @property
    def cursor(self) -> Vector2 | None:
        """The place of the pointer, or of the ghost while keys or a pad are in use."""
        return self._pointer or (self._table.view.place(self.aim.cell) if self.aim else None)

    @property
    def pointed(self) -> Vector2 | None:
        """The place of the mouse or the last tap, or None if that is on a disc of the fan."""
        at = self._pointer if self._devices.in_use in POINTERS else None
        return None if at and self.aim and isinstance(self._target(self.aim, at), Face) else at

    @property
    def move(self) -> Move | None:
        """The move that the ghost shows, or None while no cell is chosen."""
        return self.aim.move if self.aim and self.is_open else None

    @property
    def hovered(self) -> Cell | None:
        """The legal cell under the mouse, if there is one."""
        aim, at = self.aim, self._pointer
        if not (aim and at) or self._devices.in_use is not Device.MOUSE:
            return None
        cell = self._target(aim, at)
        return cell if isinstance(cell, Cell) and cell in aim.offers else None

    def begin(self, position: Position, avoided: Collection[Move] = ()) -> None:
        """Let a human choose a move in a position, starting on none of the `avoided` moves."""
        self.end()
        self.aim = Aim(position, avoided)
        self._begun_at = self._devices.now
        self._has_aimed, self._trail = False, Trail()
        if self._devices.in_use not in POINTERS:
            self._jump_to(self.aim.cell)

    def end(self) -> None:
        """Stop the choosing of a move, and take the ghost off the table."""
        self.close()
        self.aim = None
        if self._devices.in_use is Device.TOUCH:  # a finger that has lifted points at nothing
            self._pointer = None

    def close(self) -> None:
        """Close the fan, so that no cell is chosen."""
        self.is_open = False
        self.refusal = self._pending = self._pressed = self._before_hover = None

    def watch(self, intent: Intent) -> bool:
        """Track the pointer, and return whether this intent is for the fan and not the buttons."""
        if isinstance(intent, Pinch):
            self.close()
        if not isinstance(intent, Point | Grab | Drag | Release):
            return False
        if self._pointer is None and self.is_open:  # the pointer takes over from the keys
            self.close()
        self._pointer = intent.at
        if isinstance(intent, Drag | Release):
            return self.is_open and self._pressed is not None
        is_on_disc = bool(self.aim and isinstance(self._target(self.aim, intent.at), Face))
        if isinstance(intent, Grab):
            self._pressed = None
            if not (is_on_disc or self._table.cell_at(intent.at)):
                self.close()  # now, since a button there will keep the press to itself
        return is_on_disc

    def handle(self, intent: Intent) -> Move | None:
        """Act on an intent, and return the move once the player has settled on one."""
        if not (aim := self.aim):
            return None
        before, settled = self.move, None
        match intent:
            case Point(at) | Drag(at):
                self._hover(aim, at)
            case Grab() | Action.CONFIRM if not self.takes_press:
                pass
            case Grab(at):
                self._press(aim, at)
            case Release():
                settled = self._release(aim, intent)
            case Action.CONFIRM if self.is_open:
                settled = self._confirm(aim)
            case Steer() | Action.CONFIRM | Action.STEP_ON | Action.STEP_BACK:
                self._move_cursor(aim, intent)
            case Action.OTHER_TILE:
                self._take_cursor()
                aim.take_other_tile()
            case _ if (step := step_of(intent)) and (self.is_open or isinstance(intent, Action)):
                self.is_open, self._before_hover = True, None
                aim.turn(step)
        self._show_change(before)
        return settled

    def cancel(self) -> bool:
        """Close a fan opened by a click, or drop an unconfirmed solid. Return whether it did."""
        if self.is_open and self._pointer:
            self.close()
            return True
        had_one, self._pending = self._pending is not None, None
        return had_one

    def show_hint(self, move: Move) -> None:
        """Mark a move as the hint, and choose it."""
        if aim := self.aim:
            aim.hint, aim.hinted_cell = aim.as_offered(move), move.cell
            self.point_at(move)

    def show_hinted_cell(self, cell: Cell) -> None:
        """Mark a cell as the hint, without giving away the tile."""
        if aim := self.aim:
            aim.hinted_cell = cell
            aim.point(cell)
            self._jump_to(cell)

    def point_at(self, move: Move) -> None:
        """Choose a move for the player, without laying it."""
        if self.aim:
            self.aim.point_at(move)
            self._jump_to(move.cell)

    def prompts(self) -> list[Prompt]:
        """Return the prompts to lay the tile and to choose a way, or else to choose a cell."""
        place = tr("Confirm") if self._pending else tr("Place")
        return [
            Prompt(Action.CONFIRM, place, BUTTONS),
            Prompt(Action.CONFIRM, place if self.is_open else tr("Choose a cell"), POINTERS),
            Prompt(TURN, tr("Turn the tile"), frozenset(Device) if self.is_open else BUTTONS),
        ]

    @staticmethod
    def steering_prompt() -> Prompt:
        return Prompt(STEER, tr("Choose a cell"))

    def next_step(self) -> str:
        """Return a few words of warning if the solid is about to be spent, or else nothing."""
        if not (aim := self.aim) or not self.is_open:
            return ""
        button = self._devices.label(Action.CONFIRM)
        if self._pending:
            return tr("{button} again to spend your solid", button=button)
        return tr("Only your solid fits") if aim.solid_unasked else ""

    def _jump_to(self, cell: Cell) -> None:
        """Bring the ghost to a cell. For a mouse or a finger it stays hidden until a press."""
        self.close()
        if self._devices.in_use not in POINTERS:
            self._take_cursor()
        self._table.camera.reveal(cell)

    def _take_cursor(self) -> None:
        """Hand the aiming from the pointer to keys or a pad, and open the fan."""
        self._pointer = self._before_hover = None
        self.is_open = True

    def _move_cursor(self, aim: Aim, intent: Intent) -> None:
        """Move the ghost to another cell, or if none was chosen, to that nearest the pointer."""
        view, start, pointer, was_open = self._table.view, aim.cell, self._pointer, self.is_open
        self._take_cursor()
        self.has_steered |= intent is not Action.CONFIRM
        if pointer and not was_open:
            near = min(aim.offers, key=lambda cell: view.place(cell).distance_to(pointer))
            aim.point(aim.hinted_cell or near)
        elif isinstance(intent, Steer):
            way = Vector2(intent.x, intent.y).normalize()
            ahead = cell_towards(start, intent, aim.offers)
            aim.point(self._trail.step(start, way, ahead, aim.offers))
        elif intent is not Action.CONFIRM:
            aim.point(cell_after(start, 1 if intent is Action.STEP_ON else -1, aim.offers))

    def _target(self, aim: Aim, at: Vector2) -> Face | Cell | None:
        """Return the fan's way at a point, or else the cell there.

        A small legal cell counts as being as wide as a finger.
        """
        if self.is_open and (way := self.fan.way_at(aim, at)):
            return way
        place, cell = self._table.view.place, self._table.cell_at(at)
        near = min(aim.offers, key=lambda each: place(each).distance_to(at))
        is_near = FRect(0, 0, FINGER, FINGER).move_to(center=at).collidepoint(place(near))
        return near if cell and is_near else cell

    def _hover(self, aim: Aim, at: Vector2) -> None:
        """Preview the way under the pointer, and restore the chosen one when the pointer leaves."""
        target = self._target(aim, at)
        self._has_aimed |= target in aim.offers and self._devices.in_use is Device.MOUSE
        if self.refusal and self.refusal.cell != target:
            self.refusal = None
        if isinstance(target, Face):
            aim.face, self._before_hover = target, self._before_hover or aim.face
        elif self._before_hover:
            aim.face, self._before_hover = self._before_hover, None

    def _press(self, aim: Aim, at: Vector2) -> None:
        """Handle the pointer going down: hold a way, or choose a cell, or else close the fan."""
        target, was_open = self._target(aim, at), self.is_open
        is_on_way = isinstance(target, Face) or (was_open and target == aim.cell)
        if isinstance(target, Cell) and target in aim.offers:
            aim.point(target)
            self.is_open = True
        elif not is_on_way:
            self.close()
        if target and (self.is_open or not was_open):
            self._pressed = _Press(at, target, is_on_way)

    def _release(self, aim: Aim, release: Release) -> Move | None:
        """Handle the pointer going up, and return the move if a way was tapped or slid to.

        After a tap on a cell that takes no tile, this sets `refusal`.
        """
        press, self._pressed = self._pressed, None
        if not press:  # the button went down before this turn, or closed the fan
            return None
        if press.is_on_way and not release.dragged:
            return aim.move
        way = self._target(aim, release.at)
        if isinstance(way, Face) and release.at.distance_to(press.at) > DISC:  # not just a slip
            aim.face, self._before_hover = way, None
            return aim.move if isinstance(press.target, Cell) else None
        if self.is_open:
            self._devices.guard.expect_another(after=_DOUBLE_CLICK)
        elif isinstance(press.target, Cell) and not release.dragged:
            self.refusal = refusal_of(aim.position, press.target)
            self._feedback.play(Sound.REFUSE)
        return None

    def _confirm(self, aim: Aim) -> Move | None:
        """Return the ghost's move, unless it is a solid that must be confirmed first."""
        if self._pending == aim.move or not aim.solid_unasked:
            return aim.move
        self._pending, self._before_hover = aim.move, None
        self._feedback.play(Sound.SELECT)
        self._devices.guard.expect_another()
        return None

    def _show_change(self, before: Move | None) -> None:
        """Play a sound and keep the ghost in view, if the chosen move differs from `before`."""
        if (move := self.move) == before or not move:
            return
        self._pending = move if move == self._pending else None
        self.refusal, self._has_aimed = None, True
        if before and move.cell == before.cell:
            self._feedback.play(Sound.TURN)
        else:
            self._feedback.play(Sound.FOCUS)
            if self._pointer is None:
                self._table.camera.reveal(move.cell)
