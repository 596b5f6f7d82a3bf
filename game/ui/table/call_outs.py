"""The large words, such as "Double!", that announce a moment of the game."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect, Vector2

from ...analysis.moments import Moment, MomentKind
from ...rules import Cell, Colour, Position
from ...text import tr, tr_n
from ..audio import Sound
from ..motion import clamp, overshoot
from ..names import Names
from ..paint import theme
from ..paint.canvas import Canvas
from ..paint.theme import Ink
from .tabletop import Tabletop

_TILT = -5
_DETAIL_DROP = 58
_DETAIL = theme.BANNER._replace(outline=6)


class CallOut(NamedTuple):
    """An announcement across the table: large words, a smaller line, a colour and a sound."""

    shout: str
    detail: str = ""
    ink: Ink = theme.GOLD
    sound: Sound | None = None


def call_out_for(moment: Moment, names: Names, after: Position) -> CallOut | None:
    """Return the announcement of a moment, or None for a single hexagon, which has none."""
    count, name, is_you = moment.size, names.name(moment.colour), moment.colour is names.you
    match moment.kind:
        case MomentKind.HEXAGON:
            return None
        case MomentKind.DOUBLE:
            shout = tr("Double!") if count == 2 else tr("Triple!")
            return CallOut(shout, "", theme.ORANGE, Sound.DOUBLE)
        case MomentKind.COMBO:
            shout = tr_n("{count} in a row!", "{count} in a row!", count)
            return CallOut(shout, "", theme.GOLD, Sound.COMBO)
        case MomentKind.BONUS:
            detail = tr("Bonus for you!") if is_you else tr("Bonus for {name}!", name=name)
            return CallOut(tr("Surrounded!"), detail, theme.PALE_GOLD, Sound.BONUS)
        case MomentKind.BLOCK:
            return CallOut(tr("Blocked!"), "", theme.ICE, Sound.BLOCK)
        case MomentKind.LEAD:
            detail = tr("You take the lead") if is_you else tr("{name} takes the lead", name=name)
            return CallOut(tr("New leader!"), detail, theme.MINT, Sound.LEAD)
        case MomentKind.FORCED_SKIP:
            detail = skip_sentence(names, after, moment.victim or moment.colour)
            return CallOut(tr("Shut out!"), detail, theme.ALARM, Sound.SKIP)
        case MomentKind.LAST_TILES:
            shout = tr_n("{count} tile left!", "{count} tiles left!", count)
            return CallOut(shout, "", theme.CREAM, Sound.LAST_TILES)


def skip_sentence(names: Names, position: Position, colour: Colour) -> str:
    """Return the sentence that says why a player misses a turn."""
    you, name = colour is names.you, names.name(colour)
    if not position.hand(colour).size:
        return tr("You have no tiles left") if you else tr("{name} has no tiles left", name=name)
    if you:
        return tr("You cannot place, and skip a turn")
    return tr("{name} cannot place, and skips a turn", name=name)


def clearest_line(table: Tabletop, cell: Cell, words: CallOut) -> FRect:
    """Return the line across the table on which an announcement would hide least.

    Above all it avoids the given cell and its neighbours, and then the plus signs.
    """
    area, view = table.camera.area, table.view
    hidden = [(view.place(each), 1) for each in table.shown.tiles]
    hidden += [(view.place(gap.cell), 3) for gap in table.shown.gaps]
    hidden += [(view.place(each), 12) for each in (cell, *cell.neighbours())]
    below = _DETAIL_DROP if words.shout and words.detail else 0

    def cost(y: int) -> tuple[int, float]:
        box = FRect(area.centerx - 230, y - 36, 460, 72 + below).inflate(view.radius, view.radius)
        return sum(n for at, n in hidden if box.collidepoint(at)), abs(y - area.centery)

    y = min(range(int(area.top) + 46, int(area.bottom) - 44 - below, 20), key=cost)
    return FRect(area.left + 20, y, area.width - 40, 0)


def draw_call_out(canvas: Canvas, words: CallOut, line: FRect, age: float, left: float) -> None:
    """Draw an announcement that has been up for `age` seconds and has `left` more to go.

    It pops in at the start, and shrinks away at the end.
    """
    zoom = round((0.3 + 0.7 * overshoot(age / 0.22)) * clamp(left / 0.1), 2)
    at = Vector2(line.center)
    if words.shout:
        canvas.text(words.shout, at, theme.SHOUT, words.ink, "centre", line.width, zoom, _TILT)
        at += (6, _DETAIL_DROP)
    if words.detail:
        tilt = _TILT if words.shout else 0
        canvas.text(words.detail, at, _DETAIL, theme.TEXT, "centre", line.width, zoom, tilt)
