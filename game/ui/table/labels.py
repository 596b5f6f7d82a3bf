"""The words for what a move would do."""

from __future__ import annotations

from ...analysis.preview import Deed, Effect, scoring_effects
from ...rules import Colour, Move, Position
from ...text import tr, translated
from ..names import Names
from ..paint import theme
from ..paint.canvas import Canvas
from .tags import Tag, fits

_INKS = {
    Deed.SCORES: theme.GOLD,
    Deed.EARNS_BONUS: theme.GOLD,
    Deed.BLOCKS: theme.ICE,
    Deed.SETS_UP: theme.MINT,
}


def label(effect: Effect, mover: Colour | None, names: Names, by_colour: bool = False) -> Tag:
    """Good news for the mover is dark on light, and bad news light on dark, even in greyscale."""
    deed, colour, _ = effect
    name = translated(colour.label) if by_colour else names.name(colour)
    words = _words(effect, None if colour is names.you else name)
    if deed is not Deed.SPENDS and (colour is mover) != (deed is Deed.BLOCKS):
        return Tag(words, _INKS[deed])
    return Tag(words, theme.ALARM, is_dark=True)


def fitted_label(
    canvas: Canvas, effect: Effect, mover: Colour | None, names: Names, room: float
) -> Tag:
    """A player whose name is too long for the room goes by their colour."""
    tag = label(effect, mover, names)
    return tag if fits(canvas, tag, room) else label(effect, mover, names, by_colour=True)


def score_tags(position: Position, move: Move, names: Names) -> list[Tag]:
    """What a legal move would score, and for whom."""
    return [label(effect, position.mover, names) for effect in scoring_effects(position, move)]


def hint_tag(position: Position, hint: Move) -> Tag:
    """A hint that passes over a hexagon says so, or it would look like an oversight."""

    def scores(move: Move) -> bool:
        return any(h.colour is position.mover for h in position.table.hexagons_awaiting(move.cell))

    waits = not scores(hint) and any(map(scores, position.legal_moves))
    return Tag(tr("Hint: better than scoring now") if waits else tr("Hint"), theme.MINT)


def _words(effect: Effect, name: str | None) -> str:
    """With no name, they speak to the player."""
    match effect.deed:
        case Deed.SCORES if name:
            return tr("+{count} for {name}", count=effect.hexagons, name=name)
        case Deed.SCORES:
            return tr("+{count} for you", count=effect.hexagons)
        case Deed.EARNS_BONUS:
            return tr("Bonus for {name}", name=name) if name else tr("Bonus for you")
        case Deed.BLOCKS:
            return _times(effect, tr("Blocks {name}", name=name) if name else tr("Blocks yourself"))
        case Deed.SPENDS:
            return tr("Needed elsewhere")
        case Deed.SETS_UP:
            words = tr("Sets up for {name}", name=name) if name else tr("Sets up for you")
            return _times(effect, words)


def _times(effect: Effect, words: str) -> str:
    return f"{words} ×{effect.hexagons}" if effect.hexagons > 1 else words
