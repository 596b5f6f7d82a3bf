"""The line of words under the table, which says what a move would do or a mark means."""

from __future__ import annotations

from ...analysis.marks import Mark
from ...analysis.preview import Deed, Effect
from ...rules import Colour
from ...text import tr, tr_n, translated
from ..paint import theme
from ..paint.canvas import Canvas
from .placer import Placer
from .tabletop import Tabletop

_STYLE = theme.REMARK._replace(size=22, outline=2.6)


def draw_caption(
    canvas: Canvas, table: Tabletop, placer: Placer, you: Colour | None, pointed: Mark | None
) -> None:
    """Write under the table why a tile was refused, what a mark means, or what a move does.

    `pointed` is the mark under the pointer. The player of the colour `you` is called "you".
    """
    line, ink = _aim_words(table, placer, you), theme.TEXT
    is_on_ghost = pointed in (Mark.GHOST, Mark.HINT)
    if placer.refusal and (placer.refusal.face or not pointed):
        words = translated(placer.refusal.words)
        line, ink = words[0].upper() + words[1:], theme.ALARM
    elif pointed and not (is_on_ghost and line):
        line, ink = translated(pointed.value), theme.PALE_GOLD
    if line:
        canvas.text(line, table.caption.center, _STYLE, ink, "centre", table.caption.width)


def _aim_words(table: Tabletop, placer: Placer, you: Colour | None) -> str:
    """Return a description of what the move being chosen would do."""
    if not (aim := placer.aim):
        return ""
    parts = [placer.next_step()]
    if table.is_guided and aim.hint and placer.move in (aim.hint, None):
        return ""
    if placer.move and table.previews:
        parts += [_effect_words(effect, you) for effect in aim.preview(aim.move).effects]
    return " · ".join(filter(None, parts))


def _effect_words(effect: Effect, you: Colour | None) -> str:
    """Return one effect of a move in words, naming other players by their colours."""
    deed, colour, count = effect
    # Translators: It ends a phrase such as "Scores a hexagon", as {whom}.
    whom = tr("for you") if colour is you else tr("for {colour}", colour=colour.label)
    match deed:
        case Deed.SCORES:
            return tr_n(
                "Scores a hexagon {whom}", "Scores {count} hexagons {whom}", count, whom=whom
            )
        case Deed.EARNS_BONUS:
            return tr("Earns the bonus {whom}", whom=whom)
        case Deed.SETS_UP:
            return tr_n(
                "Sets up a hexagon {whom}", "Sets up {count} hexagons {whom}", count, whom=whom
            )
        case Deed.SPENDS:
            return tr("Uses a tile that you need elsewhere")
        case Deed.BLOCKS if colour is you:
            return tr_n("Blocks your own hexagon", "Blocks {count} of your hexagons", count)
        case Deed.BLOCKS:
            return tr_n(
                "Blocks {colour}’s hexagon",
                "Blocks {count} of {colour}’s hexagons",
                count,
                colour=colour.label,
            )
