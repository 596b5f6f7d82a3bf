"""What the review says in words: of one move, and of the whole game."""

from __future__ import annotations

from pygame import FRect, Vector2

from ...analysis.judgement import Judgement
from ..names import Names
from ..paint import theme
from ..paint.canvas import Canvas
from ..paint.theme import Ink
from ..study import Study


def draw_move_note(canvas: Canvas, box: FRect, study: Study, played: int, names: Names) -> None:
    """The move counted from 1, the chances after it, and what the study made of it."""
    is_marked = played - 1 in study.mistakes
    canvas.panel(box, theme.PANEL, theme.ALARM if is_marked else theme.EDGE)
    at, room = Vector2(box.topleft) + (20, 32), box.width - 40
    canvas.text(f"Move {played} of {len(study.turns)}" if played else "The deal", at, theme.HEADING)
    if not played:
        return
    turn, judgement = study.turns[played - 1], study.judgements[played - 1]
    canvas.text(names.whose(turn.mover, "move"), at + (0, 30), theme.SMALL, theme.MUTED, width=room)
    if judgement is None:
        return
    for row, colour in enumerate(turn.before.colours):
        line = at + (0, 62 + 27 * row)
        canvas.solid(colour, line + (11, 0), 11)
        canvas.text(f"{judgement.chances[row]:.0%} to win", line + (30, 0))
    words, ink = _remark(judgement, judgement.best == turn.move, is_marked, names)
    canvas.paragraph(words, FRect(at.x, at.y + 138, room, 116), theme.BODY, ink)
    if is_marked:
        for x, label, move in ((52, "Played", turn.move), (158, "Better", judgement.best)):
            canvas.tile(move.face, at + (x, 280), 25)
            canvas.text(label, at + (x, 318), theme.SMALL, theme.MUTED, "centre")


def draw_summary(canvas: Canvas, box: FRect, study: Study) -> None:
    """How far the study has come, and then what it found."""
    canvas.panel(box, radius=12)
    inner = box.inflate(-36, -24)
    canvas.text("Chances to win", (inner.left, inner.top + 14), theme.LABEL)
    words = inner.move(0, 36).move_to(height=72)
    canvas.paragraph(_summary(study), words, theme.SMALL, theme.MUTED)
    if not study.is_complete:
        bar = FRect(inner.left, inner.bottom - 22, inner.width, 10)
        done = bar.move_to(width=bar.width * study.judged / len(study.turns))
        canvas.panel(bar, theme.NIGHT, None, radius=5)
        canvas.panel(done, theme.GOLD, None, radius=5)


def _remark(judgement: Judgement, is_best: bool, is_marked: bool, names: Names) -> tuple[str, Ink]:
    cost = f" It cost about {judgement.cost:.1f} hexagons." if round(judgement.cost, 1) else ""
    if is_marked:
        reason = judgement.reason
        rival = (
            names.in_prose[reason.rival]
            if reason and reason.rival and reason.rival is not names.you
            else None
        )
        return f"{reason.sentence(rival) if reason else 'Lost ground.'}{cost}", theme.ALARM
    if judgement.is_mistake:
        return f"A lesser mistake.{cost}", theme.MUTED
    return "The best move found." if is_best else "A fair move.", theme.MINT


def _summary(study: Study) -> str:
    if not study.is_complete:
        return f"Studying move {study.judged + 1} of {len(study.turns)}"
    if (index := study.turning_point) is not None:
        return f"The game turned at move {index + 1}. Pins mark the costliest moves."
    return "Pins mark the costliest moves." if study.mistakes else "Nobody made a real mistake."
