"""Writes the review's comment on one move."""

from __future__ import annotations

from ....analysis.judgement import Grade
from ....analysis.review import Review
from ....text import Message, tr, translated
from ....ui.names import Names
from ....ui.paint import theme
from ....ui.parts.commentary import cost_words, fault_words, said
from ..study import Study
from .game_graph import PINS
from .note import Entry, Note

_TITLES = {
    Grade.INACCURACY: Message("An inaccuracy"),
    Grade.MISTAKE: Message("A mistake"),
    Grade.BLUNDER: Message("A blunder"),
    None: Message("A costly move"),
}


def note_on_move(study: Study, names: Names) -> Note:
    """Return the card that comments on the move that a study has on show."""
    review, move = study.review, study.ply - 1
    if (turn := study.turn) is None:
        return Note(tr("The deal"), theme.GOLD, tr("Step on to see each move."))
    title = tr("Move {number} of {total}", number=study.ply, total=len(review.turns))
    if move < review.taken_over:
        return Note(title, theme.GOLD, tr("This tile was laid before you began."))
    whose = tr("{name}’s move", name=names.name(turn.mover))
    whose = tr("Your move") if turn.mover is names.you else whose
    if move in review.failed:
        return Note(title, theme.GOLD, whose, foot=tr("This move could not be studied."))
    if move not in review.judgements:
        return Note(title, theme.GOLD, whose, foot=tr("Studying the game…"))
    judgement, foot = review.judgements[move], _assumption(review, move)
    if study.has_line:
        label = translated(_TITLES[judgement.mark])
        title = tr("Move {number}: {mark}", number=study.ply, mark=label)
        if move == review.turning_point:
            foot = (tr("This is where the game turned.") + " " + foot).strip()
        lead = cost_words(turn.mover, judgement, names)
        return Note(title, PINS[judgement.mark].ink, lead, _choice(review, move, names), foot)
    reason = review.merit_of_best(move)
    merit = said(reason, names) if reason else ""
    if judgement.is_fine:
        entry = Entry(turn.move.face, tr("A fine move!"), theme.MINT, merit)
        foot = tr("On any other cell, the chance to win would be far lower.")
        return Note(title, theme.GOLD, whose, (entry,), foot)
    if judgement.best == turn.move:
        entry = Entry(turn.move.face, tr("The best move found"), theme.MUTED, "")
        return Note(title, theme.GOLD, whose, (entry,), foot)
    played = Entry(turn.move.face, tr("A fair move"), theme.MUTED, "")
    if not judgement.is_sound:
        words = cost_words(turn.mover, judgement, names)
        played = Entry(turn.move.face, tr("A slip"), theme.PALE_GOLD, words)
    best = Entry(judgement.best.face, tr("The best move found"), theme.MINT, merit)
    return Note(title, theme.GOLD, whose, (played, best), foot)


def _assumption(review: Review, move: int) -> str:
    """Return a sentence on what a move's verdict takes for granted, if that needs saying."""
    judgement = review.judgements[move]
    if judgement.is_exact and judgement.cost and not judgement.mark:
        return tr("With best play, the result is the same either way.")
    if judgement.is_exact:
        return tr("Solved to the end, with best play on both sides.")
    if review.record.seats[2:] and judgement.mark:
        return tr("This assumes that each of the others plays for their own win.")
    return ""


def _choice(review: Review, move: int, names: Names) -> tuple[Entry, Entry]:
    """Return the card's entries for a poor move and for the better one."""
    explanation = review.explanations.get(move)
    fault = fault_words(explanation, names) if explanation else tr("Working out why…")
    merit = said(explanation.merit, names) if explanation else ""
    return (
        Entry(review.turns[move].move.face, tr("Played"), theme.ALARM, fault),
        Entry(review.judgements[move].best.face, tr("Better"), theme.MINT, merit),
    )
