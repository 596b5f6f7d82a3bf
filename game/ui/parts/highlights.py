"""The cards on the score screen that show the best thing that each player did."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect, Vector2

from ...analysis.praise import Praise
from ...text import translated
from ..layout import REST, columns, narrowed, rows
from ..names import Names
from ..paint import theme
from ..paint.canvas import Canvas

_WIDTH = 340


def draw_highlights(canvas: Canvas, strip: FRect, best: Sequence[Praise], names: Names) -> None:
    """Draw a row of cards, each of which praises one player's best move."""
    places = columns(narrowed(strip, _WIDTH * len(best)), len(best), gap=14) if best else []
    for (_, words, turn), card in zip(best, places, strict=True):
        canvas.card(card, canvas.palette.tint(turn.mover))
        who, deed = rows(card.inflate(-36, -16), (28, REST), gap=0)
        canvas.solid(turn.mover, Vector2(who.midleft) + (10, 0), 10)
        at = Vector2(who.midleft) + (26, 0)
        canvas.text(names.title(turn.mover), at, theme.LABEL, theme.GOLD, width=who.width - 26)
        canvas.paragraph(translated(words), deed)
