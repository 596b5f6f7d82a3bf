"""The Rules screen: two illustrated pages of rules, and a third that explains the marks."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from ....rules import SOLIDS, TURNS, Colour, Move, Pattern
from ....text import Message, tr, translated
from ....ui.input.intents import Action, Intent, Steer
from ....ui.layout import REST, columns, rows
from ....ui.paint import shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.scene import Context, Scene
from ....ui.table import drawing
from ....ui.table.ghost import draw_ghost
from ....ui.widgets import Button, PagedList, Widget
from .legend import draw_legend
from .pictures import picture


def _draw_tiles(canvas: Canvas, frame: FRect) -> None:
    for pattern, x in ((Pattern.A, -72), (Pattern.B, 72)):
        canvas.tile(TURNS[pattern][0], Vector2(frame.midtop) + (x, 76), 64)
    for n, colour in enumerate(Colour):
        canvas.tile(SOLIDS[colour], Vector2(frame.midbottom) + (92 * (n - 1), -54), 42)


def _draw_table(name: str, canvas: Canvas, frame: FRect) -> None:
    drawing.draw_miniature(canvas, frame, picture(name))


def _draw_last_move(name: str, canvas: Canvas, frame: FRect) -> None:
    position = picture(name)
    view = drawing.draw_miniature(canvas, frame, position)
    *_, (cell, face) = position.table.items()
    draw_ghost(canvas, view, Move(cell, face))
    for side, beside in enumerate(cell.neighbours()):
        if beside in position.table:
            seam = (view.place(cell) + view.place(cell.neighbour(side))) / 2
            canvas.shape(shapes.dot(theme.MINT), seam, 17)
            canvas.shape(shapes.glyph(shapes.TICK, theme.NIGHT), seam, 8)


class _Rule(NamedTuple):
    title: Message
    text: Message
    draw: Callable[[Canvas, FRect], None]


_PAGES = (
    (
        _Rule(
            Message("The tiles"),
            Message(
                "Your solid tile is your colour. The other 48, in two mirrored patterns, are "
                "shared out. In the Random and Tactical games you hold one or three, and draw the "
                "rest from a bag."
            ),
            _draw_tiles,
        ),
        _Rule(
            Message("Join your own colour"),
            Message(
                "Take turns to lay a tile beside the others, so that your colour meets your "
                "colour on at least one side. The first tile is never a solid. Here Blue joins "
                "blue to blue."
            ),
            partial(_draw_last_move, "join"),
        ),
        _Rule(
            Message("Every side must match"),
            Message(
                "Wherever two tiles touch, the colours must be the same. If you can place, you "
                "must. If you cannot, you skip a turn. The game ends when nobody can place."
            ),
            partial(_draw_last_move, "match"),
        ),
    ),
    (
        _Rule(
            Message("Make hexagons"),
            Message(
                "Three diamonds of one colour that meet at their wide corners make a hexagon. It "
                "scores for that colour, whoever laid the last tile. A colour that nobody plays "
                "scores nothing."
            ),
            partial(_draw_table, "hexagon"),
        ),
        _Rule(
            Message("Surround your solid"),
            Message(
                "Lay your solid like any other tile. Once all six cells round it are filled, by "
                "anyone, you have three hexagons there and the bonus as well."
            ),
            partial(_draw_table, "bonus"),
        ),
        _Rule(
            Message("The most hexagons wins"),
            Message(
                "If the leaders are level, one with the bonus beats one without. Still level is a "
                "draw. Under the house rule, the bonus also counts as a point."
            ),
            partial(_draw_table, "finished"),
        ),
    ),
)
_NEXT_TOPICS = (Message("Scoring ›"), Message("Marks on the table ›"), Message("Placing tiles ›"))


class RulesScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.listing: PagedList[Message] = PagedList.of(_NEXT_TOPICS, 1)
        self.form.focus = "page_on"

    def widgets(self) -> Sequence[Widget]:
        _, place = columns(self.page.foot, (REST, 280))
        label, turn = translated(self.listing.items[0]), partial(self.listing.turn, 1)
        return [
            self.back_button(),
            Button("page_on", place, label, turn, primary=True, repeats=True),
        ]

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Steer) and intent.across > 0 and self.form.focus == "page_on":
            intent = Action.NEXT  # as its arrow promises
        super().handle(intent)

    def draw(self, canvas: Canvas) -> None:
        page = self.listing.page
        remark = tr(
            "Page {number} of {total}. HexAgony is a game by Andy Allen.",
            number=page + 1,
            total=self.listing.pages,
        )
        self.draw_title(canvas, tr("Rules"), remark)
        if page == len(_PAGES):
            draw_legend(canvas, self.page.body)
            return
        for rule, card in zip(_PAGES[page], columns(self.page.body, 3, gap=20), strict=True):
            title, frame, words = rows(card.inflate(-48, -32), (40, 280, 176), gap=22)
            canvas.card(card)
            canvas.text(
                translated(rule.title), title.midleft, theme.HEADING, theme.GOLD, width=title.width
            )
            rule.draw(canvas, frame)
            canvas.paragraph(translated(rule.text), words)
