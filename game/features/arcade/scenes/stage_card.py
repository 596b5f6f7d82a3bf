"""The card before a stage: its twist in a picture and a line, its rival, and its stars."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle
from math import ceil, sqrt
from random import Random

from pygame import FRect, Vector2

from ....analysis.preview import Clues
from ....cast import Character
from ....rules import SOLIDS, TURNS, Pattern, Seat, Variant
from ....text import tr, tr_n, translated
from ....ui.layout import REST, columns, rows
from ....ui.names import about
from ....ui.paint import pieces, shapes, theme
from ....ui.paint.canvas import Canvas
from ....ui.paint.portraits import Look
from ....ui.parts.trophies import draw_stars, in_a_row
from ....ui.table.drawing import draw_miniature
from ..runs import Run, course_of
from ..stages import Stage, Twist
from ..stars import MOST_STARS

HEIGHT = 132
_FACES = (TURNS[Pattern.A][0], TURNS[Pattern.B][1], TURNS[Pattern.A][3])


class StageCard:
    def __init__(self, run: Run, player: Seat, face: Character) -> None:
        self._number = len(run.cleared) + 1
        self._stage = stage = course_of(run).stages[len(run.cleared)]
        self._player, self._face = player, face
        self._rivals = [seat for seat in stage.seats(player) if seat.is_bot]
        self._opening = stage.deal(player, Random(0), run.take_over).position()

    def draw(self, canvas: Canvas, box: FRect) -> None:
        stage = self._stage
        canvas.card(box)
        picture, words, goals = columns(box.inflate(-32, -20), (180, REST, 256), gap=18)
        canvas.panel(picture, theme.NIGHT, theme.RAISED, radius=14)
        self._draw_picture(canvas, picture.inflate(-16, -12))
        title, twist, rival = rows(words.inflate(0, -8), (40, 34, REST), gap=0)
        heading = translated(stage.title(self._number))
        canvas.text(heading, title.midleft, theme.BANNER, theme.GOLD, width=words.width)
        canvas.text(twist_line(stage), twist.midleft, theme.BODY, width=words.width)
        habit = tr("{name}: {about}", name=stage.rivals[0].name, about=about(self._rivals[0]))
        canvas.text(habit, rival.midleft, theme.SMALL, theme.MUTED, width=words.width)
        wanted = [*_goals(stage)]
        lines = rows(goals.inflate(0, 30 * len(wanted) - goals.height), len(wanted), gap=0)
        for (stars, goal), line in zip(wanted, lines, strict=True):
            draw_stars(canvas, Vector2(line.midleft) + (34, 0), 12, stars, MOST_STARS)
            at, room = (line.left + 78, line.centery), line.width - 78
            canvas.text(goal, at, theme.SMALL, theme.MUTED, width=room)

    def _draw_picture(self, canvas: Canvas, box: FRect) -> None:
        match self._stage.twist:
            case Twist.CATCH_UP | Twist.HOLD_THE_LEAD:
                self._draw_head_start(canvas, box)
            case Twist.ENDING:
                draw_miniature(canvas, box, self._opening)
            case Twist.RANDOM | Twist.TACTICAL:
                self._draw_bag(canvas, box)
            case Twist.THREE:
                self._draw_three(canvas, box)
            case _:
                self._draw_hand(canvas, box)

    def _draw_head_start(self, canvas: Canvas, box: FRect) -> None:
        """Each face with the hexagons that it starts with."""
        lead = self._stage.lead
        step = min(42, (box.width - 50) / abs(lead))
        sides = (self._stage.rivals[0], self._rivals[0], -lead), (self._face, self._player, lead)
        for (face, seat, given), line in zip(sides, rows(box, 2, gap=0), strict=True):
            at = Vector2(line.center) - (step * abs(lead) / 2, 0)
            canvas.portrait(Look(face, canvas.palette.ink(seat.colour)), at, 25)
            for n in range(abs(lead)):
                gem = pieces.Gem(seat.colour, canvas.palette)
                mark = gem if given > 0 else shapes.Ring(theme.RAISED, 0.16)
                canvas.shape(mark, at + (30 + step * (n + 0.5), 0), step * 0.48)

    def _draw_bag(self, canvas: Canvas, box: FRect) -> None:
        """The bag, and as many tiles as a player holds."""
        bag, hand = columns(box, 2, gap=0)
        canvas.shape(pieces.Pouch(), bag.center, 38)
        if self._stage.variant is Variant.RANDOM:
            canvas.tile(_FACES[0], hand.center, 32)
        else:
            for face, at in zip(_FACES, _triangle(hand, 23), strict=True):
                canvas.tile(face, at, 22)

    def _draw_three(self, canvas: Canvas, box: FRect) -> None:
        faces, seats = (self._face, *self._stage.rivals), (self._player, *self._rivals)
        spots = in_a_row(box.center, 25, 3)
        for n, (face, seat) in enumerate(zip(faces, seats, strict=True)):
            at = spots[(n + 1) % 3] + (0, -18 if n else 18)
            canvas.portrait(Look(face, canvas.palette.ink(seat.colour)), at, 31)

    def _draw_hand(self, canvas: Canvas, box: FRect) -> None:
        """All the tiles that the player will lay, with the solid last."""
        count = self._stage.own_tiles
        down = round(sqrt(count / 1.8))
        across = ceil(count / down)
        radius = min(box.width / (across + 0.5) / 1.8, box.height / (down * 1.56 + 0.5))
        faces = [face for face, _ in zip(cycle(_FACES), range(count - 1))]
        for n, face in enumerate([*faces, SOLIDS[self._player.colour]]):
            row, column = divmod(n, across)
            x, y = column - (across - 0.5) / 2 + row % 2 / 2, row - (down - 1) / 2
            canvas.tile(face, Vector2(box.center) + Vector2(x * 1.8, y * 1.56) * radius, radius)


def _triangle(box: FRect, radius: float) -> list[Vector2]:
    return [Vector2(box.center) + (0, 5) + Vector2(0, -radius).rotate(120 * n) for n in range(3)]


def twist_line(stage: Stage) -> str:
    """Return what is special about a stage, in a sentence."""
    name = stage.rivals[0].name
    match stage.twist:
        case _ if stage.clues is Clues.GAPS:
            return tr("{name} puts out the marks that say what your tile would do.", name=name)
        case _ if stage.clues is Clues.NONE:
            return tr("{name} puts out the marks, and even the plus signs.", name=name)
        case Twist.SPRINT:
            return tr_n(
                "Only {count} tile each, and a solid.",
                "Only {count} tiles each, and a solid: every one counts.",
                stage.own_tiles - 1,
            )
        case Twist.CATCH_UP:
            return tr_n(
                "Your rival starts {count} hexagon ahead.",
                "Your rival starts {count} hexagons ahead.",
                -stage.lead,
            )
        case Twist.HOLD_THE_LEAD:
            return tr_n(
                "You start {count} hexagon ahead of a stronger rival.",
                "You start {count} hexagons ahead of a stronger rival.",
                stage.lead,
            )
        case Twist.ENDING:
            return tr("This game is nearly over, and it can be won. Find the way!")
        case Twist.RANDOM if stage.games:
            return tr("Join halfway. You hold one tile, and draw from the bag.")
        case Twist.RANDOM:
            return tr("You hold one tile, and draw from the bag.")
        case Twist.TACTICAL if stage.games:
            return tr("Join halfway. You hold three tiles, and draw from the bag.")
        case Twist.TACTICAL:
            return tr("You hold three tiles, and draw from the bag.")
        case Twist.THREE:
            return tr("Three at the table: let neither of them get ahead of you.")
        case Twist.FULL_GAME | Twist.BOSS:
            return tr("The whole game, with every tile and no head start.")


def _goals(stage: Stage) -> Iterator[tuple[int, str]]:
    yield 1, tr("A draw is enough")
    yield 2 if stage.margin else MOST_STARS, tr("Win")
    if stage.margin:
        yield MOST_STARS, tr_n("Win by {count} hexagon", "Win by {count} hexagons", stage.margin)
