"""The card before a stage, with its rival, its twist and what earns its stars."""

from __future__ import annotations

from pygame import FRect, Vector2

from ....analysis.preview import Clues
from ....rules import Colour
from ....text import Message, Plural, tr, tr_n, translated
from ....ui.layout import REST, columns, rows
from ....ui.names import about
from ....ui.paint import theme
from ....ui.paint.canvas import Canvas
from ....ui.paint.portraits import Look
from ....ui.parts.trophies import draw_stars
from ..stages import Stage, Twist
from ..stars import MOST_STARS

HEIGHT = 132
_WHOLE_GAME = Message("The whole game, with every tile and no head start.")


def draw_stage_card(canvas: Canvas, box: FRect, stage: Stage, number: int) -> None:
    """Draw the card that describes a stage. Its `number` counts from 1."""
    host = stage.rivals[0]
    canvas.card(box)
    face, words, goals = columns(box.inflate(-32, -20), (112, REST, 256), gap=18)
    canvas.portrait(Look(host, host.colour), face.center, 56)
    title, twist, rival = rows(words.inflate(0, -8), (40, 34, REST), gap=0)
    heading = translated(stage.title(number))
    canvas.text(heading, title.midleft, theme.BANNER, theme.GOLD, width=words.width)
    canvas.text(twist_line(stage), twist.midleft, theme.BODY, width=words.width)
    habit = about(host.seated(Colour.BLUE, stage.level))
    habit = tr("{name}: {about}", name=host.name, about=habit)
    canvas.text(habit, rival.midleft, theme.SMALL, theme.MUTED, width=words.width)
    wanted = _goals(stage)
    lines = rows(goals.inflate(0, 30 * len(wanted) - goals.height), len(wanted), gap=0)
    for (stars, goal), line in zip(wanted.items(), lines, strict=True):
        draw_stars(canvas, Vector2(line.midleft) + (34, 0), 12, stars, MOST_STARS)
        at, room = (line.left + 78, line.centery), line.width - 78
        canvas.text(goal, at, theme.SMALL, theme.MUTED, width=room)


def twist_line(stage: Stage) -> str:
    """Return a sentence that says what is special about a stage."""
    name = stage.rivals[0].name
    if stage.clues is Clues.GAPS:
        return tr("{name} hides the marks that say what your tile would do.", name=name)
    if stage.clues is Clues.NONE:
        return tr("{name} hides the marks, and even the plus signs.", name=name)
    lines = {
        Twist.SPRINT: Plural(
            "Only {count} tile each, and a solid.",
            "Only {count} tiles each, and a solid: every one counts.",
            stage.tiles or 0,
        ),
        Twist.CATCH_UP: Plural(
            "Your rival starts {count} hexagon ahead.",
            "Your rival starts {count} hexagons ahead.",
            -stage.lead,
        ),
        Twist.HOLD_THE_LEAD: Plural(
            "You start {count} hexagon ahead of a stronger rival.",
            "You start {count} hexagons ahead of a stronger rival.",
            stage.lead,
        ),
        Twist.ENDING: Message("This game is nearly over, and it can be won. Find the way!"),
        Twist.RANDOM: Message("You hold one tile, and draw from the bag."),
        Twist.TACTICAL: Message("You hold three tiles, and draw from the bag."),
        Twist.TWO_RIVALS: Message("Three at the table: let neither of them get ahead of you."),
        Twist.FULL_GAME: _WHOLE_GAME,
        Twist.BOSS: _WHOLE_GAME,
    }
    if stage.games:
        lines |= {
            Twist.RANDOM: Message("Join halfway. You hold one tile, and draw from the bag."),
            Twist.TACTICAL: Message("Join halfway. You hold three tiles, and draw from the bag."),
        }
    return translated(lines[stage.twist])


def _goals(stage: Stage) -> dict[int, str]:
    """Return what the player must do for each number of stars that the stage can give."""
    if not stage.margin:
        return {1: tr("A draw is enough"), MOST_STARS: tr("Win")}
    by_margin = tr_n("Win by {count} hexagon", "Win by {count} hexagons", stage.margin)
    return {1: tr("A draw is enough"), 2: tr("Win"), MOST_STARS: by_margin}
