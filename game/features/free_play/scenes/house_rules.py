"""The House rules dialog, which sets each seat's head start and help, and how to win."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Vector2

from ....rules import LONGEST_HEAD_START, Record, WinnerBy
from ....storage import Help
from ....text import Message, signed, tr, translated
from ....ui.audio import Sound
from ....ui.layout import FINGER, REST, columns, rows
from ....ui.names import Names
from ....ui.paint import theme
from ....ui.paint.canvas import Canvas
from ....ui.scene import Context, Dialog
from ....ui.widgets import Button, Stepper, Widget
from ..house_rules import help_for
from ..lineup import Lineup

HELP_NAMES = {
    Help.NONE: Message("No hints"),
    Help.HINTS: Message("Hints"),
    Help.COACH: Message("Hints and coach"),
}
_WINNER_BY = {
    WinnerBy.HEXAGONS: (Message("Most hexagons"), Message("The bonus only breaks a tie.")),
    WinnerBy.POINTS: (Message("Most points"), Message("House rule: the bonus counts as a point.")),
}
_ROW, _GAP = FINGER, 8
_WIDTHS = (REST, 290, 340)


class HouseRulesScene(Dialog):
    """The dialog that sets each seat's head start and help, and how the winner is decided."""

    size = (940, 466)

    def __init__(self, context: Context, lineup: Lineup) -> None:
        super().__init__(context)
        self._lineup = lineup

    @property
    def box(self) -> FRect:
        return super().box.inflate(0, (_ROW + _GAP) * (len(self._lineup.seats) - 2))

    @property
    def _rows(self) -> list[FRect]:
        """The rows for the title, the headings, each seat, the notes, the winner and Done."""
        seats = [_ROW] * len(self._lineup.seats)
        return rows(self.box.inflate(-64, -44), (48, 22, *seats, REST, _ROW, _ROW), gap=_GAP)

    def widgets(self) -> Sequence[Widget]:
        lineup, settings = self._lineup, self._lineup.settings
        _, _, *seats, _, winner, foot = (columns(row, _WIDTHS) for row in self._rows)
        gifts = [(n, signed(n) if n else "0") for n in range(LONGEST_HEAD_START + 1)]
        helps = [(each, translated(name)) for each, name in HELP_NAMES.items()]
        widgets: list[Widget] = []
        for n, (seat, (_, left, right)) in enumerate(zip(lineup.seats, seats, strict=True), 1):
            given, give = lineup.rules.head_start.of(seat.colour), lineup.give_head_start
            widgets.append(
                Stepper(f"head_start_{n}", left, gifts, given, partial(give, seat.colour))
            )
            if not seat.is_bot:
                chosen = help_for(settings.current, seat)
                choose = partial(lineup.give_help, seat)
                widgets.append(Stepper(f"help_{n}", right, helps, chosen, choose))
        rankings = [(each, translated(name)) for each, (name, _) in _WINNER_BY.items()]
        ranking = settings.current.winner_by
        return [
            *widgets,
            Stepper(
                "winner_by", winner[1], rankings, ranking, lambda w: settings.change(winner_by=w)
            ),
            Button("back", foot[1], tr("Done"), self.back, primary=True, cue=Sound.BACK),
        ]

    def draw(self, canvas: Canvas) -> None:
        lineup, names = self._lineup, _names(self._lineup)
        title, *lines = self._rows
        topics, *seats, notes, winner, _ = (columns(row, _WIDTHS) for row in lines)
        canvas.card(self.box, theme.GOLD)
        canvas.text(tr("House rules"), title.center, theme.TYPED, theme.GOLD, "centre")
        for topic, place in zip((tr("Head start"), tr("Help")), topics[1:], strict=True):
            canvas.text(topic, place.center, theme.CAPTION, theme.MUTED, "centre")
        for seat, (place, *_) in zip(lineup.seats, seats, strict=True):
            at = Vector2(place.midleft)
            canvas.solid(seat.colour, at + (20, 0), 20)
            canvas.text(names.brief(seat.colour), at + (52, 0), theme.HEADING, width=place.w - 52)
        words = tr("Hexagons given before the game, to make it even.")
        canvas.paragraph(words, notes[1], theme.SMALL, theme.MUTED, "centre")
        words = tr("A hint shows a good move. The coach offers to take back a bad one.")
        canvas.paragraph(words, notes[2], theme.SMALL, theme.MUTED, "centre")
        canvas.text(tr("Winner"), winner[0].midleft, theme.HEADING)
        words = translated(_WINNER_BY[lineup.rules.winner_by][1])
        canvas.text(words, winner[2].midleft, theme.SMALL, theme.MUTED, width=winner[2].width)


def summary(lineup: Lineup) -> str:
    """Return a line that lists any head start, and the win by points if that is chosen."""
    rules, names = lineup.rules, _names(lineup)
    parts = [names.head_starts(rules.head_start)] if rules.head_start.given else []
    if rules.winner_by is WinnerBy.POINTS:
        parts.append(translated(_WINNER_BY[rules.winner_by][0]))
    return " · ".join(parts)


def _names(lineup: Lineup) -> Names:
    return Names(Record(lineup.players, ()))
