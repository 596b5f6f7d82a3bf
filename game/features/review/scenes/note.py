"""The card beside the review's table, which explains in words what the table shows."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect, Vector2

from ....rules import Face
from ....ui.paint import shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.paint.lettering import ever_smaller
from ....ui.paint.theme import Ink, Style

_TITLE, _LABEL, _SWATCH, _GAP = 36, 23, 58, 8


class Entry(NamedTuple):
    """One move on the review's card: a picture of its tile, a label and a comment."""

    face: Face
    label: str
    ink: Ink
    text: str


class Note(NamedTuple):
    """The contents of the review's card: a title, an opening line, some moves and a footnote."""

    title: str
    ink: Ink
    lead: str = ""
    entries: tuple[Entry, ...] = ()
    foot: str = ""


def draw_card(canvas: Canvas, box: FRect, title: str, ink: Ink) -> FRect:
    """Draw a card with a title, and return the room that is left in it."""
    canvas.card(box, theme.EDGE if ink == theme.GOLD else ink)
    room = box.inflate(-36, -20)
    canvas.text(title, (room.left, room.top + 17), theme.HEADING, ink, width=room.width)
    return FRect(room.left, room.top + _TITLE, room.width, room.height - _TITLE)


def draw_note(canvas: Canvas, box: FRect, note: Note) -> None:
    """Draw the review's card in a box, in the largest type at which its words fit."""
    room = draw_card(canvas, box, note.title, note.ink)
    for style in ever_smaller(theme.BODY):
        aside = style._replace(size=min(style.size, 20))
        if _height(canvas, note, room, style, aside) <= room.height + _GAP:
            break

    def write(text: str, top: float, indent: float, style: Style, ink: Ink) -> float:
        place = FRect(room.left + indent, top, room.width - indent, room.bottom + 6 - top)
        return canvas.paragraph(text, place, style, ink) if text else top

    top = write(note.lead, room.top, 0, aside, theme.MUTED) + _GAP * bool(note.lead)
    for face, label, ink, text in note.entries:
        swatch = Vector2(room.left + 22, top + 25)
        canvas.shape(shapes.ring(ink, 0.12), swatch, 25)
        canvas.tile(face, swatch, 20)
        at = (room.left + _SWATCH, top + _LABEL / 2)
        canvas.text(label, at, theme.TAG, ink, width=room.width - _SWATCH)
        top = max(write(text, top + _LABEL, _SWATCH, style, theme.TEXT), top + 48) + _GAP
    write(note.foot, top, 0, aside, theme.MUTED)


def _height(canvas: Canvas, note: Note, room: FRect, style: Style, aside: Style) -> float:
    """Return the height that a note's words need in these styles of type."""

    def of(text: str, style: Style, indent: float) -> float:
        return len(canvas.lettering.wrap(text, style, room.width - indent)) * style.leading + _GAP

    entries = sum(max(_LABEL + of(entry.text, style, _SWATCH), 56) for entry in note.entries)
    return entries + sum(of(text, aside, 0) for text in (note.lead, note.foot) if text)
