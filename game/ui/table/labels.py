"""The words for what a move would do."""

from __future__ import annotations

from ...analysis.preview import Deed, Effect, preview
from ...rules import Colour, Move, Position
from ...text import tr, translated
from ..names import Names
from ..paint import theme
from .tags import Tag

_INKS = {
    Deed.SCORES: theme.GOLD,
    Deed.EARNS_BONUS: theme.GOLD,
    Deed.BLOCKS: theme.ICE,
    Deed.SETS_UP: theme.MINT,
}


def label(effect: Effect, mover: Colour | None, names: Names, by_colour: bool = False) -> Tag:
    """Good news for the mover is dark on light, and bad news light on dark, even in greyscale.

    A label goes `by_colour` where a name would be too long.
    """
    deed, colour, _ = effect
    name = translated(colour.label) if by_colour else names.name(colour)
    words = _for_you(effect) if colour is names.you else _for_another(effect, name)
    if (colour is mover) != (deed is Deed.BLOCKS):
        return Tag(words, _INKS[deed])
    return Tag(words, theme.ALARM, is_dark=True)


def score_tags(position: Position, move: Move, names: Names) -> list[Tag]:
    """What a legal move would score, and for whom."""
    effects = preview(position, move).effects
    scored = (each for each in effects if each.deed in (Deed.SCORES, Deed.EARNS_BONUS))
    return [label(effect, position.mover, names) for effect in scored]


def hint_tag(position: Position, hint: Move) -> Tag:
    """A hint that passes over a hexagon says so, or it would look like an oversight."""

    def scores(move: Move) -> bool:
        return any(h.colour is position.mover for h in position.table.hexagons_awaiting(move.cell))

    waits = not scores(hint) and any(map(scores, position.legal_moves))
    return Tag(tr("Hint: better than scoring now") if waits else tr("Hint"), theme.MINT)


def _for_you(effect: Effect) -> str:
    match effect.deed:
        case Deed.SCORES:
            return tr("+{count} for you", count=effect.hexagons)
        case Deed.EARNS_BONUS:
            return tr("Bonus for you")
        case Deed.BLOCKS:
            return _times(effect, tr("Blocks your own"))
        case Deed.SETS_UP:
            return _times(effect, tr("Sets up for you"))


def _for_another(effect: Effect, name: str) -> str:
    match effect.deed:
        case Deed.SCORES:
            return tr("+{count} for {name}", count=effect.hexagons, name=name)
        case Deed.EARNS_BONUS:
            return tr("Bonus for {name}", name=name)
        case Deed.BLOCKS:
            return _times(effect, tr("Blocks {name}", name=name))
        case Deed.SETS_UP:
            return _times(effect, tr("Sets up for {name}", name=name))


def _times(effect: Effect, words: str) -> str:
    return f"{words} ×{effect.hexagons}" if effect.hexagons > 1 else words
