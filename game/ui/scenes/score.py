"""The score screen at the end of a game."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, partial

from pygame import FRect, Vector2

from ...analysis.analyst import judge_moves
from ...analysis.praise import Praise, best_of_each
from ...play import Game
from ...play.reviewing import note_losses, review_for
from ...rules import WinnerBy
from ...text import tr, translated
from ..audio import Sound
from ..entries import MenuItem
from ..input.intents import Action, Intent, is_press
from ..input.labels import Prompt
from ..layout import FINGER, REST, columns, narrowed, rows
from ..motion import UNTIL_SEEN, Script, Timer, overshoot
from ..paint import pieces, shapes, theme
from ..paint.canvas import Canvas
from ..parts import highlights
from ..parts.trophies import draw_score_card, medal_cards
from ..scene import Context, buttons_for, goal_button
from ..table.panels import Panels
from ..table.view import TableView
from ..widgets import Widget
from .at_table import TableScene

_BUTTONS_WIDTH = 760
_WIDER = 36  # how much wider a card is than a station
_CALM = 1.2  # seconds without a press before the buttons come, or hurrying would skip the result
_DEFEAT_SHADE = (118, 124, 160)


class ScoreTable(TableView):
    """The view of a finished game: the tiles and the scores, with no hands, bag or caption."""

    def __init__(self, context: Context, game: Game) -> None:
        panels = Panels(game, context.figure_maker)
        panels.has_bag = False
        for station in panels.stations.values():
            station.shows_hand = False
        super().__init__(game, panels, context.settings, context.feedback, context.devices)

    def layout(self, window: FRect, area: FRect, pixel: float) -> None:
        self.camera.set_area(area, pixel)


class ScoreScene(TableScene):
    """The screen after a game, which names the winner and offers what to do next."""

    def __init__(self, context: Context, game: Game, has_just_ended: bool = False) -> None:
        """Show a game's result: with sound and confetti if it `has_just_ended`, or else calmly."""
        super().__init__(context, game, ScoreTable(context, game))
        self._offer = game.mode.offer(game)
        self._goal = context.goal_after(game) if game.mode.names_goal else None
        changes = context.profile.ledger.changed_by(game.result_key)
        medals = [card for was, now in changes for card in medal_cards(was, now)]
        self._is_goal_first = bool(medals) or not self._offer
        self._cards = [*medals, *game.mode.score_cards(game)]
        humans = set(game.humans)
        self._is_defeat = bool(humans) and humans.isdisjoint(game.position.winners)
        self._reveal = Timer(0.4)
        self._calm = Timer(_CALM)
        if has_just_ended:
            self._reveal.start()
            self._calm.start()
            self.table.animate(self._celebrate())

    @property
    def moving(self) -> bool:
        return super().moving or self._reveal.running or self._calm.running

    @property
    def music(self) -> str:
        """The title's music once the buttons are up. Until then the result's sound plays alone."""
        return "title" if self.form.widgets else ""

    @property
    def _parts(self) -> list[FRect]:
        """The areas of the result, the table, the praise, the goal and the buttons, top down."""
        heights = (120, REST, 108 * bool(self._praise), 84 * bool(self._goal), FINGER + 12)
        result, table, *others = rows(self.middle.inflate(-2 * _WIDER, 0), heights, gap=0)
        below = (each.move_to(height=each.height - 12, bottom=each.bottom) for each in others)
        return [result, table.inflate(0, -12).move(0, -2), *below]

    @cached_property
    def _praise(self) -> list[Praise]:
        """Each player's best moment of the game, in the order of their stations."""
        best = best_of_each(self.game.tree.line[self.game.taken_over :])
        return [best[colour] for colour in self.table.panels.stations if colour in best]

    def table_area(self) -> FRect:
        return self._parts[1]

    def enter(self) -> None:
        self._judge_the_game()

    def widgets(self) -> Sequence[Widget]:
        if self._calm.running:
            return []
        offer, context = self._offer, self.context
        items = [
            MenuItem("review", tr("Review"), partial(context.review, self.game)),
            MenuItem("main_menu", tr("Main menu"), context.menu),
        ]
        if offer:
            follow = partial(context.follow, offer, self.game)
            items.insert(0, MenuItem(offer.id, translated(offer.label), follow))
        goal_place, line = (narrowed(part, _BUTTONS_WIDTH) for part in self._parts[3:])
        buttons = buttons_for(items, columns(line, len(items)))
        if self._goal:
            goal = goal_button("goal", goal_place, self._goal)
            buttons.insert(0 if self._is_goal_first else len(items), goal)
        buttons[0].primary = True
        return buttons

    def prompts(self) -> Sequence[Prompt]:
        copy = Prompt(Action.COPY, tr("Copy the record"))
        move, choose, _ = super().prompts()
        look = Prompt(Action.BACK, tr("See the table"))
        return [move, choose, look, copy] if self.form.widgets else []

    def handle(self, intent: Intent) -> None:
        if self.use_clipboard(intent, self.game):
            return
        if self.form.widgets:
            super().handle(intent)
        elif is_press(intent):
            self.context.devices.guard.expect_another()  # so that each press delays the buttons
            self._calm.start()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._reveal.update(dt)
        self._calm.update(dt)
        if self.has_news:
            self._judge_the_game()

    def _judge_the_game(self) -> None:
        """Ask the judge about every move, and note each player's loss once all are judged."""
        judge_moves(review := review_for(self.game), self.context.judge)
        note_losses(self.game, review, self.context.profile.ledger)

    def draw(self, canvas: Canvas) -> None:
        table, winners = self.table, self.game.position.winners
        if self._is_defeat:
            canvas.shade(_DEFEAT_SHADE)
        table.draw(canvas, lit=winners, marks=table.particles.draw, cursor=self.form.cursor)
        self._draw_result(canvas, Vector2(self._parts[0].midtop))
        highlights.draw_highlights(canvas, self._parts[2], self._praise, table.names)
        self._draw_cards(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        """Draw nothing over the buttons, as `draw` puts the confetti behind the words."""

    def _draw_cards(self, canvas: Canvas) -> None:
        """Draw the cards for medals and the mode's rewards, under the first station."""
        column = self.table.panels.left_room.move(_WIDER / 2, 8).inflate(_WIDER, 0)
        for card in self._cards:
            column.top = draw_score_card(canvas, column, card) + 16

    def _draw_result(self, canvas: Canvas, top: Vector2) -> None:
        """Draw who has won: popping in, in gold, or after a defeat, in grey."""
        t, room = self._reveal.progress if self.table.lively else 1, self._parts[0].width
        if self._is_defeat:
            canvas.text(self._headline(), top + (0, 40), theme.SHOUT, theme.MUTED, "centre", room)
        else:
            zoom, style = round(0.3 + 0.7 * overshoot(t), 2), theme.SHOUT._replace(size=76)
            canvas.text(self._headline(), top + (0, 40), style, theme.GOLD, "centre", room, zoom)
        canvas.text(self._comment(), top + (0, 98), theme.REMARK, theme.TEXT, "centre", room)

    def _headline(self) -> str:
        (winner, *others), names = self.game.position.winners, self.table.names
        if others and self._is_defeat:  # it is no draw for whoever came third
            return tr(
                "{first} and {second} win", first=names.name(winner), second=names.name(others[0])
            )
        if others:
            return tr("A draw")
        if winner is names.you:
            return tr("You win!")
        if self._is_defeat:
            return tr("{name} wins", name=names.name(winner))
        return tr("{name} wins!", name=names.name(winner))

    def _comment(self) -> str:
        """Return a line that explains the result where the scores alone do not, or else nothing."""
        end, names = self.game.position, self.table.names
        if end.resigned and end.resigned is names.you:
            return tr("You resigned")
        if end.resigned:
            return tr("{name} resigned", name=names.name(end.resigned))
        *_, second, first = sorted(score.rank(end.winner_by) for score in end.scores)
        if first != second and first[0] == second[0]:
            return tr("The bonus breaks the tie.")
        if end.winner_by is WinnerBy.POINTS and end.table.bonuses:
            return tr("The bonus counts as a point.")
        return ""

    def _celebrate(self) -> Script:
        """Mark the result with a sound, a rumble, the faces' reactions and a winner's confetti."""
        yield UNTIL_SEEN
        table, is_draw = self.table, len(self.game.position.winners) > 1
        table.panels.react_to_result(self.game.position)
        self.feedback.play(Sound.LOSE if self._is_defeat else Sound.TIE if is_draw else Sound.WIN)
        self.feedback.rumble(0.2 if self._is_defeat else 0.6, 0.4)
        if self._is_defeat or is_draw:
            return
        (winner,), banner = self.game.position.winners, self._parts[0]
        gem, chip = pieces.gem(winner, table.palette), shapes.chip(table.palette.ink(winner))
        for share in (0.15, 0.5, 0.85):
            at = Vector2(banner.left + banner.width * share, banner.top + 290)
            # From a wide ring, since many from one point would flash as they passed it.
            looks = (shapes.STAR, gem, chip)
            table.burst(at, looks, 20, speed=760, radius=13, life=2.6, weight=520, start=110)
