"""The card on which a review opens: each player's marks, and where the game turned."""

from __future__ import annotations

from collections.abc import Iterator

from pygame import FRect, Vector2

from ....analysis.agenda import Agenda
from ....analysis.judgement import Mark
from ....analysis.review import Review
from ....text import tr, tr_n
from ....ui.layout import REST, columns, rows
from ....ui.names import Names
from ....ui.paint import shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.parts.commentary import cost_words, fault_words
from ....ui.widgets.graph import draw_pin
from .note import draw_card
from .study_scene import COSTLY, PINS

_ROW, _COLUMN = 27, 60


def draw_summary(canvas: Canvas, box: FRect, agenda: Agenda, names: Names) -> None:
    review, room = agenda.review, draw_card(canvas, box, tr("Summary"), theme.GOLD)
    counts, below = rows(room, (4 * _ROW, REST), gap=10)
    _draw_counts(canvas, counts.move(0, 4), review)
    if not review.is_judged:
        _draw_progress(canvas, below, agenda.progress)
        return
    if (move := review.key_move) is None:
        words = tr("No one move lost this game.") if review.marks else tr("Nobody made a mistake.")
        canvas.paragraph(words, below)
        return
    title, text = rows(below, (32, REST), gap=0)
    if move == review.turning_point:
        words, ink = tr("The game turned at move {number}", number=move + 1), theme.ALARM
    else:
        words, ink = tr("Move {number} cost the most", number=move + 1), COSTLY.ink
    canvas.text(words, title.midleft, theme.LABEL, ink, width=title.width)
    canvas.paragraph(" ".join(_story(review, move, names)), text.inflate(0, 6).move(0, 3))


def _story(review: Review, move: int, names: Names) -> Iterator[str]:
    """What the key move did, and which others the loser should look at."""
    mover = review.turns[move].mover
    yield cost_words(mover, review.judgements[move], names)
    if explanation := review.explanations.get(move):
        yield fault_words(explanation, names)
    if mover in review.losers and (others := sorted({*review.costliest(mover)} - {move})):
        numbers = ", ".join(str(each + 1) for each in others)
        yield tr_n(
            "Also costly: move {moves}.", "Also costly: moves {moves}.", len(others), moves=numbers
        )


def _draw_counts(canvas: Canvas, area: FRect, review: Review) -> None:
    """Draw how many marks of each kind each player has. This is also the graph's legend."""
    colours = [seat.colour for seat in review.record.seats]
    labels = {
        Mark.BLUNDER: tr("Blunders"),
        Mark.MISTAKE: tr("Mistakes"),
        Mark.INACCURACY: tr("Inaccuracies"),
        None: tr("Fine moves"),
    }
    for (mark, label), line in zip(labels.items(), rows(area, len(labels), gap=0), strict=True):
        key, name, *cells = columns(line, (28, REST, *[_COLUMN] * len(colours)), gap=4)
        if mark:
            draw_pin(canvas, PINS[mark], None, Vector2(key.center))
        else:
            canvas.shape(shapes.STAR, key.center, 12)
        canvas.text(label, name.midleft, theme.SMALL, theme.TEXT, width=name.width)
        for colour, cell in zip(colours, cells, strict=True):
            summary = review.summary(colour)
            count = summary.marks[mark] if mark else summary.fine_moves
            ink = theme.TEXT if count else theme.FAINT
            canvas.text(str(count), cell.center, theme.LABEL, ink, "centre")
            if mark is Mark.BLUNDER:
                canvas.solid(colour, (cell.centerx, area.top - 21), 14)


def _draw_progress(canvas: Canvas, room: FRect, progress: float) -> None:
    words, bar, _ = rows(room, (40, 12, REST), gap=0)
    canvas.text(tr("Studying the game…"), words.midleft, theme.BODY, width=words.width)
    canvas.panel(bar, theme.NIGHT, None, radius=6)
    canvas.panel(bar.move_to(width=bar.width * progress), theme.GOLD, None, radius=6)
