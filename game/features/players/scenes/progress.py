"""The Progress screen: a player's rating, results against each opponent, and other scores."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from ....cast import Character, Mood, Rival, the_cast
from ....progress import SETTLED_AFTER, NameTaken, Player, Tally
from ....progress.losses import LOSSES
from ....text import tr, tr_n, translated
from ....ui.dialogs.name_entry import NameEntryScene
from ....ui.dialogs.question import Question, ask
from ....ui.layout import REST, columns, grid, rows
from ....ui.names import SHORT_NAME, player_name
from ....ui.paint import theme
from ....ui.paint.canvas import Canvas
from ....ui.paint.medals import draw_medal
from ....ui.paint.portraits import Look
from ....ui.parts.naming import whose
from ....ui.scene import Context, Scene
from ....ui.widgets import Button, PagedList, Stepper, Widget
from .graphs import draw_loss_graph, draw_rating_graph

_ACROSS, _DOWN = 2, 4  # opponents
_BUTTONS = (170, 240, 240)  # widths


class _Opponent(NamedTuple):
    """A rival or another player, with the tally against them and any medal won from them."""

    name: str
    face: Character
    tally: Tally
    medal: float | None = None


class ProgressScene(Scene):
    """The screen that shows one player's progress, and can rename, remove or restore them."""

    listing: PagedList[_Opponent]

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._roster = roster = context.profile.roster
        self._cards = context.progress_cards()[::-1]
        roster.refresh()
        self._show(roster.ledger.progress.player(roster.usual_seat.name).id)

    @property
    def _players(self) -> list[Player]:
        """The players who can be shown, with the removed ones last. It is never empty."""
        progress = self._roster.ledger.progress
        present = [*progress.players.values()] or [progress.player("")]
        return [*present, *progress.removed.values()]

    @property
    def _is_removed(self) -> bool:
        return self._player.id in self._roster.ledger.progress.removed

    @property
    def _places(self) -> list[FRect]:
        """The boxes of the player, the graphs, the opponents and each feature."""
        card, middle, side = columns(self.page.body, (280, REST, 280), gap=20)
        heights = (270, *[REST] * (len(self._cards) - 1))
        graph, opponents = rows(middle, (220, REST), gap=20)
        return [card, graph, opponents if self._graphs else middle, *rows(side, heights, gap=20)]

    @property
    def _graphs(self) -> dict[str, Callable[[Canvas, FRect, Player], None]]:
        """The drawing function, by heading, of each graph that the player has enough games for."""
        graphs: dict[str, Callable[[Canvas, FRect, Player], None]] = {}
        if self._player.is_settled:
            graphs[tr("Rating in games")] = draw_rating_graph
        if len(self._player.part(LOSSES)) > 1:
            graphs[tr("Loss per move")] = draw_loss_graph
        return graphs

    @property
    def _card_rows(self) -> list[FRect]:
        """The rows of the player's card, for their face, name, rating, level and games."""
        return rows(self._places[0].inflate(-24, -40), (230, 54, 96, 30, REST), gap=8)

    def enter(self) -> None:
        self._show(self._player.id)

    def widgets(self) -> Sequence[Widget]:
        choices = [(each.id, player_name(each.name)) for each in self._players]
        who = Stepper("who", self._card_rows[1], choices, self._player.id, self._show)
        return [
            *([who] if choices[1:] else []),
            self.back_button(),
            *(self._buttons_if_removed() if self._is_removed else self._buttons()),
            *self.listing.buttons(self.page.foot),
        ]

    def _buttons(self) -> list[Button]:
        player = self._player
        _, rename, remove = columns(self.page.foot, _BUTTONS)
        is_entered = player.id in self._roster.ledger.progress.players
        return [
            Button(
                "rename",
                rename,
                tr("Rename") if player.name else tr("Add a name"),
                lambda: self.stack.push(NameEntryScene(self.context, player.name, self._rename)),
            ),
            Button("remove", remove, tr("Remove"), self._ask_to_remove, is_entered),
        ]

    def _buttons_if_removed(self) -> list[Button]:
        """Return the buttons that erase or bring back a removed player.

        Bring back lies where Remove did, so that a double press cannot erase a player.
        """
        _, erase, remove = columns(self.page.foot, _BUTTONS)
        bring_back = partial(self._apply, partial(self._roster.bring_back, self._player))
        return [
            Button("erase", erase, tr("Erase for good"), self._ask_to_erase),
            Button("remove", remove, tr("Bring back"), bring_back, primary=True),
        ]

    def draw(self, canvas: Canvas) -> None:
        removed = tr("This player is removed, and can be brought back.")
        self.draw_title(canvas, tr("Progress"), removed if self._is_removed else "")
        card, graph, opponents, *side = self._places
        figure = self.figures[0]
        canvas.card(card, theme.ALARM if self._is_removed else theme.EDGE)
        figure.draw(canvas, self._card_rows[0].center, 108, figure.own_rim, self.form.cursor)
        self._draw_card(canvas, self._player)
        boxes = columns(graph, len(self._graphs) or 1, gap=20)
        for (heading, draw), box in zip(self._graphs.items(), boxes, strict=False):
            draw(canvas, _draw_heading(canvas, box, heading), self._player)
        self._draw_opponents(canvas, opponents)
        for (title, draw), box in zip(self._cards, side, strict=False):
            draw(canvas, _draw_heading(canvas, box, translated(title)), self._player)
        self.listing.draw(canvas, self.page.foot)

    def _draw_card(self, canvas: Canvas, player: Player) -> None:
        _, name, rating, level, games = self._card_rows
        if not self._players[1:]:
            canvas.text(
                player_name(player.name), name.center, theme.TYPED, align="centre", width=name.w
            )
        if player.is_settled:
            at = Vector2(rating.center)
            canvas.text(tr("Rating in games"), at - (0, 34), theme.TAG, theme.MUTED, "centre")
            canvas.text(str(player.rating.value), at + (0, 14), theme.NUMBER, theme.GOLD, "centre")
        else:
            words = tr_n(
                "Your rating shows after {count} more game alone against a rival.",
                "Your rating shows after {count} more games alone against a rival.",
                SETTLED_AFTER - len(player.history),
            )
            canvas.paragraph(words, rating.inflate(0, -16), theme.SMALL, theme.MUTED, "centre")
        if not player.tally.games:
            return
        words = tr("Plays at level {level}", level=player.rating.level)
        canvas.text(words, level.center, theme.LABEL, theme.MUTED, "centre", level.width)
        words = tr_n("{count:,} game", "{count:,} games", player.tally.games)
        canvas.text(words, games.move(0, -16).center, theme.HEADING, align="centre")
        if player.tally.wins or player.is_settled:
            wins, losses, draws = player.tally
            words = tr(
                "{wins} won, {losses} lost, {draws} drawn", wins=wins, losses=losses, draws=draws
            )
            place = games.move(0, 48).move_to(height=47)
            canvas.paragraph(words, place, theme.SMALL, theme.MUTED, "centre")

    def _draw_opponents(self, canvas: Canvas, box: FRect) -> None:
        body = _draw_heading(canvas, box, tr("Rivals and medals"))
        if self._graphs:
            words, height = tr("Games won – lost – drawn"), 24
        else:
            words = tr(
                "Beat a rival at its level, with no help or head start, to win its medal. "
                "Your games show as won – lost – drawn."
            )
            height = 72
        remark, body = rows(body, (height, REST), gap=0)
        canvas.paragraph(words, remark, theme.SMALL, theme.MUTED)
        cells = grid(body.inflate(16, 0), _ACROSS, _DOWN, gap=4)
        for opponent, cell in zip(self.listing.items, cells, strict=False):
            _draw_opponent(canvas, cell, opponent)

    def _show(self, wanted: str) -> None:
        """Switch to the player with this id, or to the first player if there is none."""
        players, roster = {each.id: each for each in self._players}, self._roster
        self._player = player = players.get(wanted) or self._players[0]
        self.figures = [self.context.figure_maker.figure(roster.face_of(player))]
        self.figures[0].resting = Mood.BEATEN if self._is_removed else Mood.IDLE
        opponents = [
            _Opponent(player_name(players[other].name), roster.face_of(players[other]), tally)
            for other, tally in player.others.items()
            if other in roster.ledger.progress.players
        ]
        opponents += [
            _Opponent(
                translated(r.name), r, player.rivals.get(r.id, Tally()), player.medals.get(r.id)
            )
            for r in the_cast().rivals.values()
        ]
        self.listing = PagedList.of(opponents, _ACROSS * _DOWN)

    def _rename(self, name: str) -> None:
        """Rename the player. If they had no name and this one is taken, offer to merge them."""
        roster = self._roster
        roster.refresh()
        self._show(self._player.id)
        player, progress = roster.ledger.enrol(self._player.name), roster.ledger.progress
        if progress.knows(name) and not player.name:
            owner = progress.player(name)
            ask(
                self.context,
                whose(owner.name, partial(self._hand_over, player, owner), lambda: None),
            )
        else:
            self._apply(partial(roster.rename, player, name))

    def _hand_over(self, giver: Player, taker: Player) -> None:
        self._roster.hand_over(giver, taker)
        self._show(taker.id)

    def _ask_to_remove(self) -> None:
        player = self._player
        asks = tr("Remove {name}?", name=player.name) if player.name else tr("Start afresh?")
        cost = tr("Nothing is lost: you can bring this player back here at any time.")
        remove = partial(self._apply, partial(self._roster.remove, player))
        ask(self.context, Question(asks, cost, tr("Remove"), remove))

    def _ask_to_erase(self) -> None:
        cost = tr("The ratings, results, stars, scores, runs and streak go too. Saved games stay.")
        erase = partial(self._apply, partial(self._roster.erase, self._player))
        name = player_name(self._player.name, SHORT_NAME)
        asks = tr("Erase “{name}” for good?", name=name)
        ask(self.context, Question(asks, cost, tr("Erase for good"), erase))

    def _apply(self, change: Callable[[], None]) -> None:
        """Make a change to the players and show the result, or say that the name is taken."""
        try:
            change()
        except NameTaken as refusal:
            self.context.toasts.answer(translated(refusal))
        self._show(self._player.id)


def _draw_opponent(canvas: Canvas, cell: FRect, opponent: _Opponent) -> None:
    """Draw a face and a name with the results, or the level of a rival who has not been met."""
    name, face, tally, medal = opponent
    size = min(cell.height, 76)
    canvas.panel(cell, theme.NIGHT, None, radius=12)
    badge, words, prize = columns(cell, (size, REST, size * 0.7), gap=2)
    canvas.portrait(Look(face, face.colour), badge.center, size * 0.46)
    canvas.text(name, words.move(0, -11).midleft, theme.LABEL, width=words.width)
    record, lead = " – ".join(map(str, tally)), tally.wins - tally.losses
    if isinstance(face, Rival):
        draw_medal(canvas, prize.move(-4, -size * 0.07).center, size * 0.27, medal)
        record = record if tally.games else tr("Level {level}", level=face.level)
    ink = theme.MINT if lead > 0 else theme.ALARM if lead else theme.MUTED
    canvas.text(record, words.move(0, 12).midleft, theme.TAG, ink, width=words.width)


def _draw_heading(canvas: Canvas, box: FRect, words: str) -> FRect:
    """Draw a card with a heading, and return the space below the heading."""
    canvas.card(box)
    heading, body = rows(box.inflate(-44, -20), (38, REST), gap=4)
    canvas.text(words, heading.midleft, theme.HEADING, theme.GOLD, width=heading.width)
    return body
