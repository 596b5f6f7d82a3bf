"""Sentences that explain the analysis of a move to the player."""

from __future__ import annotations

from ...analysis.explanation import Explanation
from ...analysis.judgement import Judgement
from ...analysis.reasons import Reason, ReasonKind
from ...bot.ending import DRAWN, LOST, WON
from ...rules import Colour
from ...text import tr, tr_n, translated
from ..names import Names

_NEARLY_ONE = 0.75  # hexagons


def said(reason: Reason, names: Names) -> str:
    """Return a reason as a translated sentence, with the players' names filled in."""
    return translated(reason.sentence(lambda c: None if c is names.you else names.name(c)))


def fault_words(explanation: Explanation, names: Names) -> str:
    """Return a sentence that says what is wrong with a move."""
    if explanation.fault:
        return said(explanation.fault, names)
    if explanation.shortfall:
        return tr_n(
            "Already a hexagon worse after {tiles} tiles.",
            "Already {count} hexagons worse after {tiles} tiles.",
            explanation.shortfall,
            tiles=1 + max(len(explanation.line), len(explanation.best_line)),
        )
    return tr("Costs nothing at once, but leaves a weaker position.")


def merit_words(merit: Reason, names: Names, is_best: bool) -> str:
    """Return a sentence that says what is good about a move."""
    is_second_best = merit.kind is ReasonKind.BEST_CHANCE and not is_best
    return tr("A quiet move.") if is_second_best else said(merit, names)


def outlook_words(chance: float, is_exact: bool) -> str:
    """Return a chance to win as a percentage, or as Won, Drawn or Lost if it is proved."""
    if is_exact:
        return {WON: tr("Won"), DRAWN: tr("Drawn"), LOST: tr("Lost")}[chance]
    return tr("{chance:.0%} to win", chance=chance)


def cost_words(mover: Colour, judgement: Judgement, names: Names) -> str:
    """Return a sentence that says what a move lost.

    That is in chance to win for a move that the review marks, and otherwise in hexagons.
    """
    before, after, is_exact = judgement.before, judgement.after, judgement.is_exact
    if not judgement.mark and judgement.cost < _NEARLY_ONE:
        return tr("It cost less than a hexagon.")
    if not judgement.mark:
        hexagons = round(judgement.cost)
        return tr_n("It cost about a hexagon.", "It cost about {count} hexagons.", hexagons)
    if is_exact and before == DRAWN:
        return tr("It turned a drawn game into a lost one.")
    if is_exact and after == DRAWN:
        return tr("It turned a won game into a drawn one.")
    if is_exact:
        return tr("It turned a won game into a lost one.")
    if mover is names.you:
        return tr("Your chance fell from {before:.0%} to {after:.0%}.", before=before, after=after)
    return tr(
        "{name}’s chance fell from {before:.0%} to {after:.0%}.",
        name=names.name(mover),
        before=before,
        after=after,
    )
