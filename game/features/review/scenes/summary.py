"""The card on which a review opens, with each player's marks and where the game turned."""

from __future__ import annotations

from collections.abc import Iterator

from pygame import FRect, Vector2

from ....analysis.judgement import Grade
from ....analysis.review import Review
from ....text import decimal, tr
from ....ui.layout import REST, columns, rows
from ....ui.names import Names
from ....ui.paint import shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.parts.commentary import cost_words, fault_words
from ....ui.widgets.graph import draw_pin
from .game_graph import PINS
from .note import draw_card

_ROW, _COLUMN = 27, 60


def draw_summary(canvas: Canvas, box: FRect, review: Review, names: Names) -> None:
    room = draw_card(canvas, box, tr("Summary"), theme.GOLD)
    counts, losses, below = rows(room, (4 * _ROW, _ROW + 8, REST), gap=0)
    _draw_counts(canvas, counts.move(0, 4), review)
    _draw_losses(canvas, losses, review)
    if not review.is_judged:
        canvas.paragraph(tr("Studying the game…"), below)
        return
    praise = [*_praise(review, names)]
    if (move := review.key_move) is None:
        words = tr("No one move lost this game.") if review.marks else tr("Nobody made a mistake.")
        canvas.paragraph(" ".join(praise) or words, below)
        return
    title, text = rows(below, (32, REST), gap=0)
    if move == review.turning_point:
        words, ink = tr("The game turned at move {number}", number=move + 1), theme.ALARM
    else:
        words, ink = tr("Move {number} cost the most", number=move + 1), PINS[None].ink
    canvas.text(words, title.midleft, theme.LABEL, ink, width=title.width)
    story = " ".join((*_story(review, move, names), *praise))
    canvas.paragraph(story, text.inflate(0, 6).move(0, 3))


def _praise(review: Review, names: Names) -> Iterator[str]:
    """Yield a sentence of praise for each human, and each loser, who made no costly move."""
    for seat in review.record.seats:
        is_of_interest = not seat.is_bot or seat.colour in review.losers
        if is_of_interest and review.played_well(seat.colour):
            if seat.colour is names.you:
                yield tr("You played well: no move lost half a hexagon.")
            else:
                name = names.name(seat.colour)
                yield tr("{name} played well: no move lost half a hexagon.", name=name)


def _story(review: Review, move: int, names: Names) -> Iterator[str]:
    """Yield sentences on what the key move cost, and why."""
    mover = review.turns[move].mover
    yield cost_words(mover, review.judgements[move], names)
    if explanation := review.explanations.get(move):
        yield fault_words(explanation, names)


def _draw_counts(canvas: Canvas, area: FRect, review: Review) -> None:
    """Draw how many marks of each kind each player has. This is also the graph's legend."""
    colours = [seat.colour for seat in review.record.seats]
    labels = {
        Grade.BLUNDER: tr("Blunders"),
        Grade.MISTAKE: tr("Mistakes"),
        Grade.INACCURACY: tr("Inaccuracies"),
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
            if mark is Grade.BLUNDER:
                canvas.solid(colour, (cell.centerx, area.top - 21), 14)


def _draw_losses(canvas: Canvas, line: FRect, review: Review) -> None:
    """Draw the hexagons that each player's average move lost."""
    seats = review.record.seats
    name, *cells = columns(line, (REST, *[_COLUMN] * len(seats)), gap=4)
    canvas.text(tr("Hexagons lost per move"), name.midleft, theme.SMALL, width=name.width)
    for seat, cell in zip(seats, cells, strict=True):
        loss = decimal(review.summary(seat.colour).average_loss, 2)
        canvas.text(loss, cell.center, theme.LABEL, theme.TEXT, "centre", cell.width)
