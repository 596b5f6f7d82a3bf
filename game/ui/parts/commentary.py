"""What the analysis has found, in words."""

from __future__ import annotations

from ...analysis.explanation import Explanation
from ...analysis.reasons import Reason, ReasonKind
from ...rules import Colour
from ...text import tr, tr_n, translated
from ..names import Names


def said(reason: Reason, names: Names) -> str:
    return translated(reason.sentence(lambda c: None if c is names.you else names.name(c)))


def fault_words(explanation: Explanation, names: Names) -> str:
    if explanation.fault:
        return said(explanation.fault, names)
    if explanation.shortfall:
        return tr_n(
            "Costs a hexagon over the next {tiles} tiles.",
            "Costs {count} hexagons over the next {tiles} tiles.",
            explanation.shortfall,
            tiles=1 + max(len(explanation.line), len(explanation.best_line)),
        )
    return tr("Costs nothing at once, but leaves a weaker position.")


def merit_words(merit: Reason, names: Names, is_best: bool) -> str:
    is_second_best = merit.kind is ReasonKind.BEST_CHANCE and not is_best
    return tr("A quiet move.") if is_second_best else said(merit, names)


def fall_words(mover: Colour, before: float, after: float, names: Names) -> str:
    if mover is names.you:
        return tr("Your chance fell from {before:.0%} to {after:.0%}.", before=before, after=after)
    return tr(
        "{name}’s chance fell from {before:.0%} to {after:.0%}.",
        name=names.name(mover),
        before=before,
        after=after,
    )
