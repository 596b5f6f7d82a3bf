"""The rules in two pages, with pictures of real positions, and a third for the marks."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect, Vector2

from ...rules import SOLIDS, TURNS, Colour, Pattern
from ..audio import Sound
from ..input.intents import Intent, Steer, step_of
from ..input.labels import Control, Prompt
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..pictures import picture
from ..scene import Scene
from ..table import drawing
from ..table.ghost import draw_ghost
from ..table.legend import draw_legend
from ..widgets import Button, Rows, side_by_side

if TYPE_CHECKING:
    from ..app import App


def _the_tiles(canvas: Canvas, frame: FRect) -> None:
    for pattern, x in ((Pattern.A, -72), (Pattern.B, 72)):
        centre = Vector2(frame.midtop) + (x, 66)
        canvas.tile(TURNS[pattern][0], centre, 58)
        canvas.text(pattern.value, centre + (0, 76), theme.LABEL, theme.MUTED, "centre")
    for n, colour in enumerate(Colour):
        canvas.tile(SOLIDS[colour], Vector2(frame.midbottom) + (92 * (n - 1), -54), 42)


def _table(name: str, canvas: Canvas, frame: FRect) -> None:
    drawing.draw_miniature(canvas, frame, picture(name))


def _last_move(name: str, canvas: Canvas, frame: FRect) -> None:
    position = picture(name)
    view = drawing.draw_miniature(canvas, frame, position)
    *_, (cell, face) = position.table.items()
    draw_ghost(canvas, face, view.place(cell), view.radius)
    for side, beside in enumerate(cell.neighbours()):
        if beside in position.table:
            seam = (view.place(cell) + view.place(cell.neighbour(side))) / 2
            canvas.shape(shapes.Dot(theme.MINT), seam, 17)
            canvas.shape(shapes.Glyph(shapes.TICK, theme.NIGHT), seam, 8)


class _Rule(NamedTuple):
    title: str
    text: str
    draw: Callable[[Canvas, FRect], None]


_PAGES = (
    (
        _Rule(
            "The tiles",
            "Your solid tile is your colour. The other 48, in two mirrored patterns, are shared "
            "out. In the Random and Tactical games you hold one or three, and draw the rest from "
            "a bag.",
            _the_tiles,
        ),
        _Rule(
            "Join your own colour",
            "Take turns to lay a tile beside the others, so that your colour meets your colour on "
            "at least one side. The first tile is never a solid. Here Blue joins blue to blue.",
            partial(_last_move, "join"),
        ),
        _Rule(
            "Every side must match",
            "Wherever two tiles touch, the colours must be the same. If you can place, you must. "
            "If you cannot, you skip a turn. The game ends when nobody can place.",
            partial(_last_move, "match"),
        ),
    ),
    (
        _Rule(
            "Make hexagons",
            "Three diamonds of one colour that meet at their wide corners make a hexagon. It "
            "scores for that colour, whoever laid the last tile. A colour that nobody plays "
            "scores nothing.",
            partial(_table, "hexagon"),
        ),
        _Rule(
            "Surround your solid",
            "Lay your solid in place of any tile. Once all six cells round it are filled, by "
            "anyone, you have three hexagons there and the bonus as well.",
            partial(_table, "bonus"),
        ),
        _Rule(
            "The most hexagons wins",
            "If the leaders are level, one with the bonus beats one without. Still level is a "
            "draw. Under the house rule, the bonus also counts as a point.",
            partial(_table, "finished"),
        ),
    ),
)
_TOPICS = ("Placing tiles", "Scoring", "Marks on the table")


class Rules(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._page = 0
        self.form.focus = "Turn the page"

    def widgets(self) -> Rows:
        back = self.back_button()
        place = back.rect.move_to(width=250).move_to(right=self.page().right)
        label, turn = f"{_TOPICS[(self._page + 1) % len(_TOPICS)]} →", partial(self._turn, 1)
        return [[back], [Button(label, place, turn, primary=True, name="Turn the page")]]

    def prompts(self) -> Sequence[Prompt]:
        return [*super().prompts(), Prompt(Control.TURN, "Turn the page")]

    def handle(self, intent: Intent) -> None:
        if step := intent.across if isinstance(intent, Steer) else step_of(intent):
            self.app.audio.play(Sound.TURN)
            self._turn(step)
        else:
            super().handle(intent)

    def draw(self, canvas: Canvas) -> None:
        remark = f"Page {self._page + 1} of {len(_TOPICS)}. HexAgony is a game by Andy Allen."
        self.draw_title(canvas, "Rules", remark)
        page = self.page()
        sheet = FRect(page.left, page.top + 76, page.width, 570)
        if self._page == len(_PAGES):
            draw_legend(canvas, sheet)
            return
        for rule, card in zip(_PAGES[self._page], side_by_side(sheet, 3, gap=20), strict=True):
            canvas.panel(card)
            canvas.text(rule.title, (card.left + 24, card.top + 36), theme.HEADING)
            frame = FRect(card.left + 24, card.top + 78, card.width - 48, 280)
            rule.draw(canvas, frame)
            canvas.paragraph(rule.text, FRect(frame.left, frame.bottom + 22, frame.width, 176))

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % len(_TOPICS)
