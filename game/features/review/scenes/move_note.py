"""The review's note on one move."""

from __future__ import annotations

from ....analysis.judgement import Mark
from ....analysis.review import Review
from ....text import Message, tr, translated
from ....ui.names import Names
from ....ui.paint import theme
from ....ui.parts.commentary import fall_words, fault_words, said
from ..study import Study
from .note import Entry, Note
from .study_scene import PINS

_TITLES = {
    Mark.INACCURACY: Message("An inaccuracy"),
    Mark.MISTAKE: Message("A mistake"),
    Mark.BLUNDER: Message("A blunder"),
}


def note_on_move(study: Study, names: Names) -> Note:
    review, move = study.review, study.ply - 1
    if (turn := study.turn) is None:
        return Note(tr("The deal"), theme.GOLD, tr("Step on to see each move."))
    title = tr("Move {number} of {total}", number=study.ply, total=len(review.turns))
    whose = tr("{name}’s move", name=names.name(turn.mover))
    whose = tr("Your move") if turn.mover is names.you else whose
    if not review.is_judged:
        return Note(title, theme.GOLD, whose, foot=tr("Studying the game…"))
    judgement, reason = review.judgements[move], review.reason(move)
    if mark := judgement.mark:
        title = tr("Move {number}: {mark}", number=study.ply, mark=translated(_TITLES[mark]))
        lead = fall_words(turn.mover, judgement.before, judgement.after, names)
        turned = tr("This is where the game turned.") if move == review.turning_point else ""
        return Note(title, PINS[mark].ink, lead, _choice(review, move, names), turned)
    if judgement.is_fine:
        label, ink = tr("A fine move!"), theme.MINT
        foot = tr("On any other cell, the chance to win would be far lower.")
    elif reason:
        label, ink, foot = tr("A slip"), theme.PALE_GOLD, tr("It hardly changed the chances.")
    else:
        label = tr("The best move found") if judgement.best == turn.move else tr("A fair move")
        ink, foot = theme.MUTED, ""
    entry = Entry(turn.move.face, label, ink, said(reason, names) if reason else "")
    return Note(title, theme.GOLD, whose, (entry,), foot)


def _choice(review: Review, move: int, names: Names) -> tuple[Entry, Entry]:
    explanation = review.explanations.get(move)
    fault = fault_words(explanation, names) if explanation else tr("Working out why…")
    merit = said(explanation.merit, names) if explanation else ""
    return (
        Entry(review.turns[move].move.face, tr("Played"), theme.ALARM, fault),
        Entry(review.judgements[move].best.face, tr("Better"), theme.MINT, merit),
    )
