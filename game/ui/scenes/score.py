"""The end of a game: the hexagons are counted off, then the bonus, then the winner is named."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from ...bot.levels import LEVELS
from ...rules import Colour, Record, Seat, verdict
from ..audio import Sound
from ..input.intents import Intent, is_press
from ..input.labels import Control, Prompt
from ..ladder import suggested_level
from ..motion import Script, Timer, overshoot
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..scene import MARGIN, Scene
from ..table.board import Board
from ..table.drawing import scoring_hexagons
from ..table.panels import CARD, Panels
from ..table.playback import Playback
from ..table.viewport import Viewport
from ..widgets import Button, Rows, side_by_side

if TYPE_CHECKING:
    from ..app import App

_BANNER_HEIGHT = 112
_BUTTON_HEIGHT = 54
_CALM = 0.9  # seconds without a press before the buttons come, or hurrying would skip the result


class Score(Scene):
    def __init__(self, app: App, record: Record, view: Viewport, count_off: bool) -> None:
        super().__init__(app)
        self._record = record
        self._position = record.position()
        self._start_view: Viewport | None = view
        self.board = Board(app, self._position)
        self._panels = Panels(record)
        self._playback = Playback(app, self.board, self._panels)
        self._counting: Colour | None = None
        self._reveal = Timer(1)
        self._calm = Timer(_CALM)
        self.decided = not count_off
        if count_off:
            shown = self.board.shown
            shown.hexagons, shown.bonuses, shown.starred = [], [], set()
            shown.counted.clear()
            self.board.play(self._count_off())

    @property
    def moving(self) -> bool:
        return (
            self.board.moving or self._panels.moving or self._reveal.running or self._calm.running
        )

    @property
    def _stage(self) -> FRect:
        left = 2 * MARGIN + CARD[0]
        return FRect(left, MARGIN, self.area.right - MARGIN - left, self.area.height - 2 * MARGIN)

    def layout(self) -> None:
        self._panels.layout(self.area)
        table = self._stage.inflate(0, -_BANNER_HEIGHT - _BUTTON_HEIGHT - 2 * MARGIN)
        self.board.layout(table.move_to(top=self._stage.top + _BANNER_HEIGHT + MARGIN))
        if self._start_view:
            self.board.camera.fit(self._start_view)
            self._start_view = None

    def widgets(self) -> Rows:
        if not self.decided or self._calm.running:
            return []
        row = FRect(0, 0, min(self._stage.width, 960), _BUTTON_HEIGHT)
        rematch, review, look, menu = side_by_side(row.move_to(midbottom=self._stage.midbottom), 4)
        buttons = [
            Button("Rematch", rematch, partial(self._rematch, self._record.seats), primary=True),
            Button("Review", review, partial(self.app.go.review, self._record)),
            Button("Look at the table", look, self.back),
            Button("Main menu", menu, self.app.go.menu),
        ]
        if level := suggested_level(self.app.settings, self._record):
            place = FRect(MARGIN, rematch.top, CARD[0], _BUTTON_HEIGHT)
            buttons.append(Button(f"Play {LEVELS[level].name}", place, partial(self._try, level)))
        return [buttons]

    def prompts(self) -> Sequence[Prompt]:
        if not self.decided:
            return [Prompt(Control.CONFIRM, "Hurry")]
        return super().prompts() if self.form.widgets else []

    def handle(self, intent: Intent) -> None:
        if self.form.widgets:
            super().handle(intent)
        elif is_press(intent):
            self.board.hurry()
            self._calm.start()

    def update(self, dt: float) -> None:
        self.board.update(dt)
        self._panels.update(dt)
        self._reveal.update(dt)
        self._calm.update(dt)

    def draw(self, canvas: Canvas) -> None:
        self.board.draw_table(canvas)
        lit = self._position.winners if self.decided else (self._counting,)
        self._panels.draw_cards(canvas, self.board.shown, lit)
        headline, detail = self._result() if self.decided else self._progress()
        box = FRect(0, 0, min(self._stage.width, 960), _BANNER_HEIGHT)
        box.midtop = self._stage.midtop
        canvas.panel(box, theme.PANEL, theme.GOLD if self.decided else theme.EDGE, width=2)
        popping = self._reveal.running and not self.app.settings.reduced_motion
        zoom = 0.4 + 0.6 * overshoot(self._reveal.progress * 2.5) if popping else 1
        at, ink = Vector2(box.midtop), theme.GOLD if self.decided else theme.TEXT
        canvas.text(headline, at + (0, 38), theme.TITLE, ink, "centre", box.width - 40, zoom=zoom)
        canvas.text(detail, at + (0, 84), theme.BODY, theme.TEXT, "centre", box.width - 40)
        if self.form.widgets and (level := suggested_level(self.app.settings, self._record)):
            run = self.app.settings.run_length
            advice = f"{run} wins in a row! Ready for level {level}?"
            advice = advice if run > 0 else f"{-run} hard games in a row. Try level {level}?"
            place = FRect(MARGIN, self._stage.bottom - _BUTTON_HEIGHT - 70, CARD[0], 60)
            canvas.paragraph(advice, place, theme.BODY, theme.PALE_GOLD, "centre")

    def draw_over(self, canvas: Canvas) -> None:
        self.board.draw_effects(canvas)

    def _progress(self) -> tuple[str, str]:
        whose = self._panels.names.whose
        return "The count", whose(self._counting, "hexagons") if self._counting else ""

    def _result(self) -> tuple[str, str]:
        position, names = self._position, self._panels.names
        winner, *others = position.winners
        wins = "You win!" if winner is names.you else f"{names.in_prose[winner]} wins!"
        return "A draw" if others else wins, verdict(
            position.scores, position.winner_by, names.in_prose
        )

    def _count_off(self) -> Script:
        yield 0.5
        hexagons = scoring_hexagons(self._position)
        for colour in self._position.colours:
            self._counting = colour
            for count, hexagon in enumerate((h for h in hexagons if h.colour is colour), 1):
                self.board.shown.hexagons.append(hexagon)
                self._playback.light(hexagon, count)
                self._playback.send_to_score(hexagon)
                yield 0.2
            yield 0.5
        self._counting = None
        for bonus in self._position.table.bonuses:
            self.board.shown.bonuses.append(bonus)
            yield from self._playback.bonus(bonus)
        yield 0.3
        self._celebrate()

    def _celebrate(self) -> None:
        self.decided = True
        self._reveal.start()
        self._calm.start()
        winners, you = self._position.winners, self._panels.names.you
        humans = {seat.colour for seat in self._record.seats if not seat.is_bot}
        beaten = bool(humans) and humans.isdisjoint(winners)
        self.app.audio.play(Sound.LOSE if beaten else Sound.TIE if winners[1:] else Sound.WIN)
        self.app.rumble(0.6 if you in (None, *winners) else 0.2, 0.4)
        looks: list[shapes.Shape] = [shapes.Star(theme.GOLD)]
        looks += [shapes.Chip(self.app.canvas.palette.ink(colour)) for colour in winners] * 2
        for share in (0.5,) if beaten else (0.15, 0.5, 0.85):
            at = Vector2(self._stage.left + self._stage.width * share, self._stage.top + 200)
            self._playback.burst(at, looks, 60, speed=1000, radius=12, life=2.6, weight=520)

    def _rematch(self, seats: tuple[Seat, ...]) -> None:
        self.app.go.deal((*seats[1:], seats[0]), self._record.variant, self._record.winner_by)

    def _try(self, level: int) -> None:
        def levelled(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
            return tuple(replace(seat, level=level) if seat.is_bot else seat for seat in seats)

        self.app.change_settings(
            replace(self.app.settings, seats=levelled(self.app.settings.seats))
        )
        self._rematch(levelled(self._record.seats))
