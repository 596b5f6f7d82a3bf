"""The coach's warning after a poor move."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pygame import FRect

from ...analysis.reasons import Reason, ReasonKind
from ...text import tr
from ..layout import FINGER, REST, rows
from ..names import Names
from ..paint import theme
from ..paint.canvas import Canvas
from ..scene import READING_TIME, Context
from ..table.annotations import draw_reason
from ..widgets import Button, Widget
from .at_table import TableScene

_CARD = 250


class CoachScene(TableScene):
    """A card that says what was wrong with the last move, and offers to take it back."""

    reading_time = READING_TIME

    def __init__(
        self,
        context: Context,
        below: TableScene,
        fault: Reason | None,
        take_back: Callable[[], None],
    ) -> None:
        super().__init__(context, below.game, below.table)
        self._turn = self.game.tree.turns[-1]
        self._fault = fault
        self._take_back = take_back

    @property
    def _places(self) -> list[FRect]:
        """The places of the card and its two buttons, above or below the mover's station.

        With three at the table, they may hide another player's station.
        """
        own = self.table.panels.spots(self._turn.mover).box
        is_below = own.centery <= self.area.centery
        free = self.area.bottom + 28 - own.bottom if is_below else own.top - 16
        room = own.move_to(height=min(free, _CARD + 2 * FINGER))
        room = room.move_to(top=own.bottom + 8) if is_below else room.move_to(bottom=own.top - 8)
        return rows(room, (REST, FINGER, FINGER), gap=4)

    def widgets(self) -> Sequence[Widget]:
        _, undo, stay = self._places
        return [
            Button("take_back", undo, tr("Take it back"), self._agree, primary=True),
            Button("back", stay, tr("Play on"), self.back),
        ]

    def draw(self, canvas: Canvas) -> None:
        turn = self._turn
        self.table.draw(canvas, [turn.move.cell], (turn.mover,), self._draw_marks)
        card = self._places[0].inflate(-6, -8)
        canvas.card(card, theme.GOLD)
        title, why = rows(card.inflate(-20, -20), (34, REST), gap=4)
        canvas.text(tr("Coach: wait!"), title.midleft, theme.HEADING, theme.GOLD, width=title.width)
        canvas.paragraph(coach_words(self._fault, self.table.names), why)

    def _draw_marks(self, canvas: Canvas) -> None:
        if self._fault:
            draw_reason(canvas, self.table.view, self._fault, self._turn.after)

    def _agree(self) -> None:
        self.back()
        self._take_back()


def coach_words(fault: Reason | None, names: Names) -> str:
    """Return what was wrong with a move, in words simple enough for a child."""
    name = names.name(fault.rival) if fault and fault.rival else ""
    if fault and fault.kind is ReasonKind.MISSED and fault.bonus:
        return tr("You could have won the star for your solid.")
    missed = tr("You could have scored a hexagon.")
    trap = tr("Now {name} can set a trap for you. You could have stopped that.", name=name)
    sentences = {
        ReasonKind.MISSED: missed,
        ReasonKind.PUT_OFF: missed,
        ReasonKind.MISSED_THREAT: tr("You could have set up a hexagon that nobody can block."),
        ReasonKind.MISSED_TWO_THREATS: tr("You could have had two places to score."),
        ReasonKind.GAVE: tr("Your tile has scored for {name}.", name=name),
        ReasonKind.SET_UP: tr("Your tile gives {name} a new place to score.", name=name),
        ReasonKind.LEFT_OPEN: tr("Now {name} can score. You could have stopped that.", name=name),
        ReasonKind.FAILED_TO_BLOCK: tr(
            "Now {name} can score. You could have blocked that cell.", name=name
        ),
        ReasonKind.ALLOWED_THREAT: trap,
        ReasonKind.ALLOWED_TWO_THREATS: trap,
        ReasonKind.ALLOWED_BLOCK: tr("Now {name} can block your hexagon.", name=name),
        ReasonKind.LEFT_ROOM: tr(
            "Now {name} can lay a tile on the lit cell. You could have stopped that.", name=name
        ),
        ReasonKind.SPOILT: tr("Your tile has blocked your own hexagon."),
        ReasonKind.SPENT_SOLID: tr("You will need your solid later."),
        ReasonKind.CASHED: tr("Nobody could block that hexagon, so you can take it later."),
        ReasonKind.THREW_WIN: tr("You can still win, but you need another move."),
    }
    if fault and fault.kind in sentences:
        return sentences[fault.kind]
    return tr("You have a much better move. Can you find it?")
