"""The end of a game: the hexagons are counted off, then the bonus, then the winner is named."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Vector2

from ...play import Game, Offer
from ...rules import Colour
from ...text import tr, translated
from ..audio import Sound
from ..feedback import Feedback
from ..input.intents import Action, Intent, is_press
from ..input.labels import Prompt
from ..layout import MARGIN, REST, columns, narrowed, rows
from ..motion import Script, Timer, overshoot
from ..paint import shapes, theme
from ..paint.canvas import Canvas
from ..table.drawing import scoring_hexagons
from ..table.view import TableView
from ..table.viewport import Viewport
from ..widgets import Button, Widget
from .at_table import TableScene
from .navigator import Navigator

_BUTTON_HEIGHT = 54
_WIDEST = 960
_CALM = 0.9  # seconds without a press before the buttons come, or hurrying would skip the result


class ScoreScene(TableScene):
    def __init__(
        self,
        go: Navigator,
        feedback: Feedback,
        game: Game,
        table: TableView,
        view: Viewport,
        count_off: bool,
    ) -> None:
        super().__init__(go, feedback, game, table)
        self._start_view: Viewport | None = view
        self._offers = game.mode.offers(game)
        self._counting: Colour | None = None
        self._reveal = Timer(1)
        self._calm = Timer(_CALM)
        self.decided = not count_off
        if count_off:
            shown = table.shown
            shown.hexagons, shown.bonuses, shown.starred = [], [], set()
            shown.counted.clear()
            table.run(self._count_off())

    @property
    def moving(self) -> bool:
        return super().moving or self._reveal.running or self._calm.running

    @property
    def _parts(self) -> list[FRect]:
        """The banner, the table and the buttons."""
        return rows(self.beside_cards(REST)[1], (112, REST, _BUTTON_HEIGHT), MARGIN)

    @property
    def _aside(self) -> list[FRect]:
        """Under the cards: the advice that comes with an offer, and its button."""
        return rows(self.beside_cards(REST)[0], (REST, 60, _BUTTON_HEIGHT), gap=10)[1:]

    @property
    def _advised(self) -> Offer | None:
        return next((offer for offer in self._offers if offer.advice), None)

    def table_area(self) -> FRect:
        return self._parts[1]

    def layout(self, area: FRect, pixel: float) -> None:
        super().layout(area, pixel)
        if self._start_view:
            self.table.camera.fit(self._start_view)
            self._start_view = None

    def widgets(self) -> Sequence[Widget]:
        if not self.decided or self._calm.running:
            return []
        offers, go = [offer for offer in self._offers if not offer.advice], self.go
        *places, review, look, menu = columns(narrowed(self._parts[2], _WIDEST), len(offers) + 3)
        buttons = [
            *map(self._offer_button, offers, places),
            Button("review", review, tr("Review"), partial(go.review, self.game)),
            Button("look", look, tr("Look at the table"), self.back),
            Button("main_menu", menu, tr("Main menu"), go.menu),
        ]
        buttons[0].primary = True
        if self._advised:
            buttons.append(self._offer_button(self._advised, self._aside[1]))
        return buttons

    def prompts(self) -> Sequence[Prompt]:
        if not self.decided:
            return [Prompt(Action.CONFIRM, tr("Hurry"))]
        copy = Prompt(Action.COPY, tr("Copy the record"))
        return [*super().prompts(), copy] if self.form.widgets else []

    def handle(self, intent: Intent) -> None:
        if self.use_clipboard(intent, self.game):
            return
        if self.form.widgets:
            super().handle(intent)
        elif is_press(intent):
            self.table.hurry()
            self._calm.start()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._reveal.update(dt)
        self._calm.update(dt)

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(
            canvas, lit=self.game.position.winners if self.decided else (self._counting,)
        )
        headline, detail = self._result() if self.decided else self._progress()
        box = narrowed(self._parts[0], _WIDEST)
        canvas.panel(box, theme.PANEL, theme.GOLD if self.decided else theme.EDGE, width=2)
        popping = self._reveal.running and not self.table.settings.reduced_motion
        zoom = 0.4 + 0.6 * overshoot(self._reveal.progress * 2.5) if popping else 1
        at, ink = Vector2(box.midtop), theme.GOLD if self.decided else theme.TEXT
        canvas.text(headline, at + (0, 38), theme.TITLE, ink, "centre", box.width - 40, zoom=zoom)
        canvas.text(detail, at + (0, 84), theme.BODY, theme.TEXT, "centre", box.width - 40)
        if self.form.widgets and self._advised and self._advised.advice:
            advice = translated(self._advised.advice)
            canvas.paragraph(advice, self._aside[0], theme.BODY, theme.PALE_GOLD, "centre")

        elif self.decided and self.game.result_key is None:
            remark = tr("A copy of a finished game: it does not count.")
            canvas.paragraph(
                remark, self._aside[0].move(0, _BUTTON_HEIGHT), theme.BODY, theme.MUTED, "centre"
            )

    def _offer_button(self, offer: Offer, place: FRect) -> Button:
        return Button(offer.id, place, translated(offer.label), partial(self.go.follow, offer))

    def _progress(self) -> tuple[str, str]:
        colour, names = self._counting, self.table.names
        if colour is None:
            return tr("The count"), ""
        if colour is names.you:
            return tr("The count"), tr("Your hexagons")
        return tr("The count"), tr("{name}’s hexagons", name=names.name(colour))

    def _result(self) -> tuple[str, str]:
        position, names = self.game.position, self.table.names
        winner, *others = position.winners
        if others:
            headline = tr("A draw")
        elif winner is names.you:
            headline = tr("You win!")
        else:
            headline = tr("{name} wins!", name=names.name(winner))
        return headline, names.verdict(position)

    def _count_off(self) -> Script:
        position, shown, playback = self.game.position, self.table.shown, self.table.playback
        yield 0.5
        hexagons = scoring_hexagons(position)
        for colour in position.colours:
            self._counting = colour
            for count, hexagon in enumerate((h for h in hexagons if h.colour is colour), 1):
                shown.hexagons.append(hexagon)
                playback.light(hexagon, count)
                playback.send_to_score(hexagon)
                yield 0.2
            yield 0.5
        self._counting = None
        for bonus in position.table.bonuses:
            shown.bonuses.append(bonus)
            yield from playback.bonus(bonus)
        yield 0.3
        self._celebrate()

    def _celebrate(self) -> None:
        self.decided = True
        self._reveal.start()
        self._calm.start()
        winners, you = self.game.position.winners, self.table.names.you
        humans = {seat.colour for seat in self.game.tree.setup.seats if not seat.is_bot}
        beaten = bool(humans) and humans.isdisjoint(winners)
        self.feedback.play(Sound.LOSE if beaten else Sound.TIE if winners[1:] else Sound.WIN)
        self.feedback.rumble(0.6 if you in (None, *winners) else 0.2, 0.4)
        looks: list[shapes.Shape] = [shapes.Star(theme.GOLD)]
        looks += [shapes.Chip(self.table.palette.ink(colour)) for colour in winners] * 2
        banner = self._parts[0]
        for share in (0.5,) if beaten else (0.15, 0.5, 0.85):
            at = Vector2(banner.left + banner.width * share, banner.top + 200)
            self.table.playback.burst(at, looks, 60, speed=1000, radius=12, life=2.6, weight=520)
