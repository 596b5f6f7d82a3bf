"""The base of the screens that end an arcade run and a Rush."""

from __future__ import annotations

from pygame import FRect, Vector2

from ...rules import Seat
from ...text import grouped, tr
from ..audio import Sound
from ..entries import MenuItem
from ..layout import REST, columns, narrowed, rows
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..paint.theme import Ink
from ..parts.top_ten import TopTen, draw_top_ten
from ..scene import Context, Scene, buttons_for
from ..widgets import Button


class Finale(Scene):
    """The base of the screens that show a run's or a Rush's points, beside the top ten."""

    def __init__(self, context: Context, seat: Seat, points: int, top_ten: TopTen) -> None:
        super().__init__(context)
        self._seat, self._points, self._top_ten = seat, points, top_ten
        self.hero = context.figure_maker.seated([seat])[0]
        self.figures = [self.hero]
        self.is_crowned = False
        entries = enumerate(top_ten.entries(context.profile.roster), 1)
        self.rank = next((place for place, entry in entries if entry.is_lit), None)

    def enter(self) -> None:
        self.feedback.play(Sound.BONUS if self.rank == 1 else Sound.END)

    def buttons(self, *items: MenuItem) -> list[Button]:
        """Return a row of buttons for these items and Main menu, with the first as primary."""
        items += (MenuItem("main_menu", tr("Main menu"), self.context.menu),)
        line = narrowed(self.page.foot, 270 * len(items))
        buttons = buttons_for(items, columns(line, len(items)))
        buttons[0].primary = True
        return buttons

    def draw_result(self, canvas: Canvas, shout: str, ink: Ink, unranked: str) -> FRect:
        """Draw the result and the top ten, and return the room that is left under the result."""
        left, board = columns(self.page.title.union(self.page.body), (REST, 420), gap=30)
        title, face, points, verdict, rest = rows(left, (96, 250, 90, 44, REST), gap=4)
        canvas.text(shout, title.center, theme.SHOUT._replace(size=76), ink, "centre", title.width)
        rim = canvas.palette.ink(self._seat.colour)
        self.hero.draw(canvas, face.center, 120, rim, board.center)
        if self.is_crowned:
            canvas.shape(shapes.icon("crown"), Vector2(face.center) - (78, 90), 50)
        canvas.text(grouped(self._points), points.center, theme.NUMBER, align="centre")
        words = tr("Number {place} in the top ten!", place=self.rank) if self.rank else unranked
        if self.rank == 1:
            words = tr("A new high score!")
        canvas.text(words, verdict.center, theme.BANNER, theme.PALE_GOLD, "centre", left.w)
        draw_top_ten(canvas, board, self.context.profile.roster, self._top_ten)
        return rest
