"""The puzzles' menu, where a player chooses Practice, the Daily or Rush."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect, Vector2

from ....text import tr
from ....ui.layout import REST, rows
from ....ui.paint import pieces, shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.paint.shapes import Shape
from ....ui.parts.player_picker import PlayerPicker, lobby
from ....ui.parts.top_ten import draw_top_ten
from ....ui.scene import Context, Scene
from ....ui.widgets import Button, Widget
from ...exercise import LEARNER
from ..calendar import Calendar
from ..daily import Daily
from ..own import untried
from ..practice import Practice
from ..rush import RUSH, Rush, RushGame
from ..solver import SOLVER
from .puzzle import PuzzleScene
from .trophies import rush_top_ten


@dataclass(kw_only=True)
class ModeCard(Button):
    """The button for Practice, the Daily or Rush, with a description and the player's record."""

    badge: Callable[[Canvas], Shape]
    standing: str

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.card(self.rect, *((theme.GOLD, theme.RAISED) if focused else (theme.EDGE,)))
        title, about, standing = rows(self.rect.inflate(-48, -28), (56, 60, REST), gap=0)
        ink = theme.GOLD if focused else theme.TEXT
        canvas.text(self.label, title.midleft, theme.TITLE, ink, width=title.width - 70)
        canvas.shape(self.badge(canvas), Vector2(title.midright) - (26, -2), 28)
        canvas.paragraph(self.detail, about, ink=theme.MUTED)
        canvas.text(self.standing, standing.midleft, theme.LABEL, theme.MINT, width=standing.width)


class PuzzlesScene(Scene):
    """The puzzles' menu, with the player's puzzle rating and Rush's top ten."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._calendar = context.profile.get(Calendar)
        self._who = PlayerPicker(context, LEARNER)
        if not self._who.player.part(SOLVER).has_daily(self._calendar.now().date()):
            self.form.focus = "daily"  # since today's is still to be solved

    def widgets(self) -> Sequence[Widget]:
        card, middle, _ = lobby(self.page.body)
        player = self._who.widgets(card, self.form.cursor)
        self.figures = self._who.figures
        return [*self._cards(*rows(middle, 3, gap=20)), *player, self.back_button()]

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, tr("Puzzles"), tr("Find the move that Blue cannot answer."))
        card, _, board = lobby(self.page.body)
        canvas.card(card, canvas.palette.ink(LEARNER))
        at, rating = Vector2(self._who.places(card)[1].center), self._who.player.part(SOLVER).rating
        canvas.text(str(rating.value), at - (0, 14), theme.NUMBER, theme.GOLD, "centre")
        canvas.text(tr("Puzzle rating"), at + (0, 40), theme.LABEL, theme.MUTED, "centre", 260)
        draw_top_ten(canvas, board, self.context.profile.roster, rush_top_ten())

    def _cards(self, first: FRect, second: FRect, third: FRect) -> list[Widget]:
        """Return the buttons for Practice, the Daily and Rush, in these three places."""
        profile, player, now = self.context.profile, self._who.player, self._calendar.now()
        solver, best = player.part(SOLVER), player.best.get(RUSH)
        solved, due, streak = len(solver.solved), len(solver.missed), solver.streak(now)
        counts = tr("Solved: {solved:,} · to come back: {due:,}", solved=solved, due=due)
        counts = counts if solver.tries else ""
        if own := len(untried(player)):
            counts = tr("From your own games: {count:,}", count=own)
        is_done = solver.has_daily(now.date())
        return [
            ModeCard(
                "practice",
                first,
                tr("Practice"),
                lambda: self.stack.push(PuzzleScene(self.context, Practice(profile, player.name))),
                detail=tr("At your level, with no clock. Those that you miss come back."),
                badge=lambda canvas: pieces.gem(LEARNER, canvas.palette),
                standing=counts,
            ),
            ModeCard(
                "daily",
                second,
                tr("Daily"),
                lambda: self.stack.push(PuzzleScene(self.context, Daily(profile, player.name))),
                detail=tr("Today’s is solved. There is a new one tomorrow.")
                if is_done
                else tr("The same for everyone: easy on Monday, harder by Sunday."),
                badge=lambda _: shapes.glyph(shapes.TICK, theme.MINT) if is_done else shapes.STAR,
                standing=" · ".join(streak.words()) if streak.days else "",
            ),
            ModeCard(
                "rush",
                third,
                tr("Rush"),
                lambda: self.context.start(RushGame(Rush(profile, player.name))),
                detail=tr("Three minutes of ever harder puzzles, with one try each."),
                badge=lambda _: shapes.icon("stopwatch"),
                standing=tr("Your best: {points:,}", points=best) if best else "",
            ),
        ]
