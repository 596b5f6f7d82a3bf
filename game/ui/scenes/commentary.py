"""What the review says in words: of one move, and of the whole game."""

from __future__ import annotations

from pygame import FRect, Vector2

from ...analysis.game_analysis import GameAnalysis
from ...analysis.judgement import Judgement
from ...analysis.reasons import Reason
from ...text import tr, translated
from ..names import Names
from ..paint import theme
from ..paint.canvas import Canvas
from ..paint.theme import Ink


def draw_move_note(
    canvas: Canvas, box: FRect, analysis: GameAnalysis, played: int, names: Names
) -> None:
    """The move counted from 1, the chances after it, and what the analysis made of it."""
    is_marked = played - 1 in analysis.mistakes
    canvas.card(box, theme.ALARM if is_marked else theme.EDGE)
    at, room = Vector2(box.topleft) + (20, 32), box.width - 40
    canvas.text(
        tr("Move {number} of {total}", number=played, total=len(analysis.turns))
        if played
        else tr("The deal"),
        at,
        theme.HEADING,
        theme.GOLD,
        width=room,
    )
    if not played:
        return
    turn, judgement = analysis.turns[played - 1], analysis.judgements[played - 1]
    is_yours, name = turn.mover is names.you, names.name(turn.mover)
    whose = tr("Your move") if is_yours else tr("{name}’s move", name=name)
    canvas.text(whose, at + (0, 30), theme.SMALL, theme.MUTED, width=room)
    if judgement is None:
        return
    for row, colour in enumerate(turn.before.colours):
        line = at + (0, 62 + 27 * row)
        canvas.solid(colour, line + (11, 0), 11)
        canvas.text(tr("{chance:.0%} to win", chance=judgement.chances[row]), line + (30, 0))
    words, ink = _remark(judgement, judgement.best == turn.move, is_marked, names)
    canvas.paragraph(words, FRect(at.x, at.y + 138, room, 116), theme.BODY, ink)
    if is_marked:
        for x, label, move in ((52, tr("Played"), turn.move), (158, tr("Better"), judgement.best)):
            canvas.tile(move.face, at + (x, 280), 25)
            canvas.text(label, at + (x, 318), theme.SMALL, theme.MUTED, "centre")


def draw_summary(canvas: Canvas, box: FRect, analysis: GameAnalysis) -> None:
    """How far the analysis has come, and then what it found."""
    canvas.card(box)
    inner = box.inflate(-36, -24)
    canvas.text(tr("Chances to win"), (inner.left, inner.top + 14), theme.LABEL)
    words = inner.move(0, 36).move_to(height=72)
    canvas.paragraph(_summary(analysis), words, theme.SMALL, theme.MUTED)
    if not analysis.is_complete:
        bar = FRect(inner.left, inner.bottom - 22, inner.width, 10)
        done = bar.move_to(width=bar.width * analysis.judged / len(analysis.turns))
        canvas.panel(bar, theme.NIGHT, None, radius=5)
        canvas.panel(done, theme.GOLD, None, radius=5)


def _remark(judgement: Judgement, is_best: bool, is_marked: bool, names: Names) -> tuple[str, Ink]:
    if not judgement.is_mistake:
        return tr("The best move found.") if is_best else tr("A fair move."), theme.MINT
    sentences = [_reason(judgement.reason, names) if is_marked else tr("A lesser mistake.")]
    if round(judgement.cost, 1):
        sentences.append(tr("It cost about {cost:.1f} hexagons.", cost=judgement.cost))
    return " ".join(sentences), theme.ALARM if is_marked else theme.MUTED


def _reason(reason: Reason | None, names: Names) -> str:
    if reason is None:
        return tr("Lost ground.")
    rival = reason.rival
    return translated(
        reason.sentence(names.name(rival) if rival and rival is not names.you else None)
    )


def _summary(analysis: GameAnalysis) -> str:
    if not analysis.is_complete:
        return tr(
            "Studying move {number} of {total}",
            number=analysis.judged + 1,
            total=len(analysis.turns),
        )
    if (index := analysis.turning_point) is not None:
        return tr(
            "The game turned at move {number}. Pins mark the costliest moves.", number=index + 1
        )
    return (
        tr("Pins mark the costliest moves.")
        if analysis.mistakes
        else tr("Nobody made a real mistake.")
    )
