"""A human's turn: intents move the ghost, and end in a move."""

from __future__ import annotations

import math
from collections.abc import Sequence

from pygame import FRect, Vector2

from ...rules import ORIGIN, Cell, Face, IllegalMove, Move, Position
from ...text import Message, tr, translated
from ..audio import Sound
from ..feedback import Feedback
from ..input.bindings import TURN
from ..input.devices import Devices
from ..input.intents import Action, Grab, Intent, Point, Release, Steer, step_of
from ..input.labels import Prompt
from ..input.trail import Trail
from ..motion import Glide, Timer, ease_out, swell
from ..paint import pieces, shapes, theme
from ..paint.canvas import Canvas
from . import drawing
from .aim import Aim
from .cursor import cell_after, cell_towards
from .ghost import (
    draw_ghost,
    draw_promise,
    draw_warnings,
    faces_tag,
    hint_tag,
    score_tags,
    warning_tags,
)
from .panels import Panels
from .tabletop import Tabletop
from .tags import Tag, TagLayer
from .viewport import Viewport, centre_of

_LOUPE_BELOW = 17  # the radius at which a tile's sides get hard to tell apart
_LOUPE = 190
_REACTION = 0.25  # seconds, in less than which nobody sees a position, aims and presses
_LATE_PRESS = 0.45  # a press that was meant to hurry the turn before can come this late


class Placer:
    def __init__(self, top: Tabletop, panels: Panels, feedback: Feedback, devices: Devices) -> None:
        self._devices = devices
        self._feedback = feedback
        self._top = top
        self._panels = panels
        self.aim: Aim | None = None
        """None unless a human is to place."""
        self.time_to_look, self.time_to_aim = _LATE_PRESS, _REACTION
        """For so long a new position takes no press; the second is for a player who has aimed."""
        self._begun_at = 0.0
        self._has_aimed = False
        self._pointer: Vector2 | None = None
        """None while the keys or a pad do the aiming."""
        self._grabbed = False
        self._pending: Move | None = None
        self._last_face: Face | None = None
        self._complaint: tuple[str, tuple[int, ...]] | None = None
        self._slide, self._shake, self._spin = Glide(0.11), Timer(0.35), Timer(0.14)
        self._spin_from = 0
        self._trail: Trail[Cell] = Trail()
        self._lean, self._lean_way = Timer(0.16), Vector2()

    @property
    def moving(self) -> bool:
        return any(timer.running for timer in (self._slide, self._shake, self._spin, self._lean))

    @property
    def takes_press(self) -> bool:
        """Whether a press now can be meant for this position, and not for what came before."""
        seen_for = self._devices.now - max(self._begun_at, self._devices.hidden_at)
        return seen_for >= self.time_to_look or (self._has_aimed and seen_for >= self.time_to_aim)

    @property
    def cursor(self) -> Vector2 | None:
        """Where the player points, by whatever means."""
        view = self._top.view
        return self._pointer or (
            view.origin + self._slide.point * view.radius if self.aim else None
        )

    @property
    def promise(self) -> Cell | None:
        """The cell on which the ghost stands with a legal move, and shows what that would score."""
        aim, is_away = self.aim, self._pointer and not self._over_table(self._pointer)
        return aim.cell if aim and aim.move in aim.position.legal_moves and not is_away else None

    def begin(self, position: Position, free: bool = False, suggested: Sequence[Move] = ()) -> None:
        self.aim = Aim(position, next(reversed([*position.table]), ORIGIN), self._last_face, free)
        self.aim.suggest(suggested)
        if move := next((each for each in suggested if each.cell == self.aim.cell), None):
            self.aim.point_at(move)
        self._grabbed, self._pending, self._complaint, self._trail = False, None, None, Trail()
        self._begun_at, self._has_aimed = self._devices.now, False
        self._follow_pointer()
        if self._pointer is None:
            self._top.camera.reveal(self.aim.cell)
        self._slide.send(centre_of(self.aim.cell), at_once=True)

    def end(self) -> None:
        self._last_face = self.aim.face if self.aim else self._last_face
        self.aim = self._pending = None

    def watch(self, intent: Intent) -> None:
        """Keep track of the pointer, on any player's turn."""
        if isinstance(intent, Point | Release):
            self._pointer = intent.at

    def handle(self, intent: Intent) -> Move | None:
        """Returns the move, legal or not, once the player has settled on one."""
        if not (aim := self.aim):
            return None
        before = aim.move
        match intent:
            case Point():
                self._follow_pointer()
            case Grab() | Action.CONFIRM if not self.takes_press:
                self._feedback.spend_press()
            case Grab():
                self._grabbed = True  # a press from before this turn must not place
            case Release(at, dragged=False) if self._grabbed:
                self._grabbed = False
                return self._click(aim, at)
            case Action.CONFIRM if self._pointer and aim.cell not in aim.offers:
                self._take_cursor(aim)
            case Action.CONFIRM:
                return self._settle(aim)
            case Steer():
                if not self._take_cursor(aim):
                    self._steer(aim, intent)
            case Action.STEP_ON | Action.STEP_BACK:
                self._take_cursor(aim)
                aim.point(cell_after(aim.cell, 1 if intent is Action.STEP_ON else -1, aim.offers))
            case Action.OTHER_TILE if pattern := aim.other_tile():
                aim.take(pattern)
            case Action.OTHER_TILE:
                self._complain(Message("No other tile in hand fits here"))
            case _ if step := step_of(intent):
                aim.turn(step)
                if aim.move == before:
                    self._complain(Message("Only this tile fits here, and only this way round"))
        self._answer(aim, before)
        return None

    def cancel(self) -> bool:
        """Withdraw a move that awaits its confirmation, and say whether there was one."""
        pending, self._pending = self._pending, None
        return self.aim is not None and pending is not None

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

    def refuse(self, refusal: IllegalMove) -> None:
        assert self.aim is not None
        reason = refusal.args[0]
        if not self.aim.position.table and self.aim.cell != ORIGIN:
            self._complain(Message("The first tile goes on the marked cell"))
        elif not refusal.sides or self.aim.cell in self.aim.offers:
            self._complain(reason)
        elif self.aim.cell in self.aim.position.dead_cells:
            self._complain(Message("No tile can ever fit: {reason}", reason=reason))
        else:
            self._complain(Message("Nothing in hand fits: {reason}", reason=reason))
        self.mark_clash(refusal.sides)

    def mark_clash(self, sides: tuple[int, ...]) -> None:
        self._complaint = (self._complaint[0] if self._complaint else "", sides)
        self._feedback.play(Sound.REFUSE)
        self._feedback.rumble(0.35, 0.12, self._top.shown.mover)
        self._shake.start()

    def prompts(self) -> list[Prompt]:
        place = tr("Confirm") if self._pending else tr("Place")
        return [Prompt(Action.CONFIRM, place), Prompt(TURN, tr("Turn"))]

    def update(self, dt: float) -> None:
        if self.aim:
            if self._top.camera.moving:
                self._follow_pointer()
            self._slide.send(centre_of(self.aim.cell))
        for timer in (self._slide, self._shake, self._spin, self._lean):
            timer.update(1 if self._top.settings.reduced_motion else dt)

    def draw_glow(self, canvas: Canvas) -> None:
        """It goes under the tiles."""
        if self.promise:
            view = self._top.view
            centre = view.origin + self._slide.point * view.radius
            canvas.shape(shapes.Glow(theme.GOLD, 0.9), centre, view.radius * 1.25)

    def draw(self, canvas: Canvas) -> None:
        if not (aim := self.aim):
            return
        view, explained = self._top.view, [aim.cell, *([aim.hint.cell] if aim.hint else [])]
        tags = TagLayer(view, self._top.camera.area, aim.position, explained)
        if aim.hinted_cell and not aim.hint:
            ring = shapes.Ring(theme.MINT, 0.16, wash=0.4)
            canvas.shape(ring, view.place(aim.hinted_cell), view.radius * 1.22)
        if aim.hint and aim.hint.cell != aim.cell:
            draw_ghost(canvas, aim.hint.face, view.place(aim.hint.cell), view.radius, theme.MINT)
            tags.draw(canvas, [hint_tag(aim.position, aim.hint)], aim.hint.cell)
        if self._pointer and not self._over_table(self._pointer):
            return
        if self._pointer and aim.cell not in aim.offers and not self._complaint:
            carried = max(view.radius * 0.5, 14)  # small, so that it hides little of the table
            draw_ghost(canvas, aim.face, self._pointer, carried, theme.MUTED)
            return
        t = self._shake.progress
        centre = view.origin + self._slide.point * view.radius + (math.sin(t * 19) * 7 * (1 - t), 0)
        centre += self._lean_way * view.radius * 0.3 * swell(self._lean.progress)
        self._draw_aim(canvas, aim, view, centre)
        tags.draw(canvas, self._tags(aim), aim.cell)
        if view.radius < _LOUPE_BELOW:
            self._draw_loupe(canvas, aim)

    def _draw_aim(self, canvas: Canvas, aim: Aim, view: Viewport, centre: Vector2) -> None:
        ink = theme.MINT if aim.move == aim.hint else theme.GOLD
        if aim.move not in aim.position.legal_moves:
            ink = theme.MUTED if aim.cell in aim.offers else theme.ALARM
        angle = self._spin_from * (1 - ease_out(self._spin.progress))
        draw_ghost(canvas, aim.face, centre, view.radius, ink, angle)
        if aim.move in aim.position.legal_moves and self._top.gives_clues:
            draw_promise(canvas, view, aim.position, aim.move)
            draw_warnings(canvas, view, aim)
        for side in self._complaint[1] if self._complaint else ():
            canvas.shape(pieces.Clash(side), centre, view.radius)

    def _draw_loupe(self, canvas: Canvas, aim: Aim) -> None:
        """The ghost and its neighbours, enlarged, in a corner that the ghost is not in."""
        area, table = self._top.camera.area, aim.position.table
        box = FRect(area.left, area.bottom - _LOUPE, _LOUPE, _LOUPE)
        if box.inflate(80, 80).collidepoint(self._top.view.place(aim.cell)):
            box.right = area.right
        canvas.card(box)
        view = Viewport(box.center - centre_of(aim.cell) * 32, 32)
        near = {cell: table[cell] for cell in aim.cell.neighbours() if cell in table}
        drawing.draw_tiles(canvas, view, near)
        self._draw_aim(canvas, aim, view, Vector2(box.center))

    def _tags(self, aim: Aim) -> list[Tag]:
        is_worth_telling = aim.faces[1:] or self._top.gives_clues  # a tag may hide a cell
        tags = [faces_tag(aim)] if aim.cell in aim.offers and is_worth_telling else []
        tags += [hint_tag(aim.position, aim.move)] if aim.move == aim.hint else []
        if aim.move in aim.position.legal_moves and self._top.gives_clues:
            tags += score_tags(aim.position, aim.move, self._panels.names)
            tags += warning_tags(aim, self._panels.names)
        if self._pending:
            button = self._devices.label(Action.CONFIRM)
            if aim.solid_unasked:
                words = tr("{button} again to spend your solid", button=button)
            else:
                words = tr("{button} again to place", button=button)
            tags.append(Tag(words, theme.PALE_GOLD))
        elif aim.solid_unasked and aim.cell in aim.offers:
            tags.append(Tag(tr("Only your solid fits"), theme.TEXT))
        if self._complaint and (words := translated(self._complaint[0])):
            tags.append(Tag(words[0].upper() + words[1:], theme.ALARM))
        return tags

    def _jump_to(self, cell: Cell) -> None:
        self._pointer, self._pending, self._complaint = None, None, None
        self._slide.send(centre_of(cell))
        self._top.camera.reveal(cell)

    def _over_table(self, point: Vector2) -> bool:
        return bool(self._top.camera.area.inflate(16, 16).collidepoint(point))

    def _follow_pointer(self) -> None:
        if self.aim and self._pointer and self._over_table(self._pointer):
            self.aim.point(self._top.camera.view.cell_at(self._pointer))

    def _steer(self, aim: Aim, steer: Steer) -> None:
        """With no cell that way, the ghost leans, to show that the press was heard."""
        start, way = aim.cell, Vector2(steer.x, steer.y).normalize()
        aim.point(self._trail.step(start, way, cell_towards(start, steer, aim.offers), aim.offers))
        if aim.cell == start and not self._lean.running:
            self._lean_way = way
            self._lean.start()

    def _take_cursor(self, aim: Aim) -> bool:
        """Take the aim from the pointer, and say whether it had to jump to a marked cell."""
        self._pointer, stray = None, aim.cell not in aim.offers
        if stray:
            here = centre_of(aim.cell)
            aim.point(min(aim.offers, key=lambda cell: centre_of(cell).distance_to(here)))
        return stray

    def _click(self, aim: Aim, at: Vector2) -> Move | None:
        if self._over_table(at):
            self._follow_pointer()
            return self._settle(aim)
        assert aim.position.mover is not None
        hand = aim.position.hand(aim.position.mover)
        if (pattern := self._panels.stack_at(hand.colour, at)) and hand.count(pattern):
            aim.point(ORIGIN if aim.position.table else ORIGIN.neighbour(0))  # off the marks
            aim.take(pattern)
            self._feedback.play(Sound.TURN)
        return None

    def _settle(self, aim: Aim) -> Move | None:
        wary = self._top.settings.confirm_placing or aim.solid_unasked
        if wary and self._pending != aim.move and aim.move in aim.position.legal_moves:
            self._pending, self._complaint = aim.move, None
            self._feedback.play(Sound.SELECT)
            return None
        self._complaint = None
        return aim.move

    def _complain(self, words: Message) -> None:
        self._complaint = (words, ())

    def _answer(self, aim: Aim, before: Move) -> None:
        """Sound and movement for whatever the player changed."""
        if aim.move == before:
            return
        self._pending, self._complaint, self._has_aimed = None, None, True
        if aim.cell == before.cell:
            self._feedback.play(Sound.TURN)
            steps = [n for n in (-2, -1, 1, 2, 3) if aim.face.turned(n) == before.face]
            self._spin_from = 60 * steps[0] if steps else 0
            self._spin.start()
        elif aim.cell in aim.offers:
            self._feedback.play(Sound.FOCUS)
            if self._pointer is None:
                self._top.camera.reveal(aim.cell)
