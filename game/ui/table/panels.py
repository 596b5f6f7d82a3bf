"""The panels round the table: a station for each player, and the bag."""

from __future__ import annotations

from collections.abc import Container, Sequence

from pygame import FRect, Vector2
from pygame.typing import Point

from ...analysis.moments import Moment
from ...cast import Mood, Occasion, Rival, reaction_to, reaction_to_result
from ...play import Game
from ...rules import TURNS, Bag, Colour, Pattern, Position, Turn, Variant
from ..figures import FigureMaker, from_the_left
from ..layout import FINGER, REST, columns, narrowed
from ..names import Names
from ..paint import shapes
from ..paint.canvas import LEAST_SIZE, Canvas
from .shown import Shown
from .station import Spots, Station, draw_pile

_COLUMN = 190
_WIDESCREEN = LEAST_SIZE[1] * 16 / 9
_BAG_HEIGHT, _GAP = 76, 8
_FAR_AHEAD = 3


def stage_within(area: FRect) -> list[FRect]:
    """Split the window into the left column, the table's area and the right column.

    On a very wide window they stay near each other.
    """
    stage = narrowed(area, (area.width + _WIDESCREEN) / 2).inflate(-18, -18).move(0, 5)
    return columns(stage, (_COLUMN, REST, _COLUMN), gap=5)


def button_places(column: FRect, count: int) -> list[FRect]:
    """Return places for some buttons, from the foot of the window up a column."""
    lowest = column.move_to(top=column.bottom + 40 - FINGER, height=FINGER)
    return [lowest.move(0, -FINGER * row) for row in range(count)]


class Panels:
    """Lays out and draws the players' stations and the bag, and has the faces react."""

    def __init__(self, game: Game, maker: FigureMaker, you: Colour | None = None) -> None:
        """Make a station for each seat. Among several humans, `you` is the one who is addressed."""
        record = game.tree.setup
        self.names = Names(record, you)
        seats = from_the_left(record, you)
        self.stations = {
            seat.colour: Station(seat.colour, self.names, figure, record.head_start.of(seat.colour))
            for seat, figure in zip(seats, maker.seated(seats), strict=True)
        }
        self.has_bag = record.variant is not Variant.ORIGINAL
        self.bag, self.pouch = FRect(), Vector2()
        """The bag's pane, and the centre of its picture."""
        self.left_room, self.right_room = FRect(), FRect()
        """The parts of the two columns that the stations, the bag and the buttons leave free."""
        self._chatter = maker.chatter(game)

    @property
    def moving(self) -> bool:
        return any(station.figure.moving for station in self.stations.values())

    def arrange(self, area: FRect) -> FRect:
        """Place the panels in the window, and return the area that is left for the table.

        One station goes on the left, above the bag, and the others go on the right.
        """
        (left, middle, right), stations = stage_within(area), [*self.stations.values()]
        left.height = button_places(left, 3)[-1].top - _GAP - left.top
        right.height = button_places(right, 2)[-1].top - _GAP - right.top
        size = 0.78 if stations[2:] else 1
        for station, column in zip(stations, (left, right, right), strict=False):
            station.spots = Spots.standing(column, size, station)
        self.bag = left.move_to(height=_BAG_HEIGHT, bottom=left.bottom)
        self.pouch = Vector2(self.bag.midleft) + (40, 0)
        left.height -= (_BAG_HEIGHT + _GAP) * self.has_bag
        for third in stations[2:]:  # at the foot, so that each is next to the room between them
            foot = right.move_to(top=right.bottom - third.spots.box.height)
            third.spots = Spots.standing(foot, size, third)
            right.height -= third.spots.box.height + _GAP
        self.left_room = stations[0].room = _below(stations[0].spots.box, left)
        self.right_room = _below(stations[1].spots.box, right)
        for station in stations[1:]:
            station.room = self.right_room
        return middle

    def spots(self, colour: Colour) -> Spots:
        """Return where the parts of a player's station are."""
        return self.stations[colour].spots

    def greet(self) -> None:
        """Have the last rival at the table, if there is one, say hello."""
        *_, figure = (station.figure for station in self.stations.values())
        if isinstance(figure.character, Rival):
            figure.react(Mood.SMUG)
            figure.say(self._chatter.line(figure.character, Occasion.HELLO))

    def react(self, moment: Moment, mover: Colour) -> None:
        """Have every face show its feelings about a moment."""
        for colour, station in self.stations.items():
            if reaction := reaction_to(moment, colour, mover):
                station.figure.react(reaction.mood)

    def remark_on(self, turn: Turn, moments: Sequence[Moment]) -> None:
        """Let a rival say something about a turn, now and then, unless it ended the game."""
        for moment in () if turn.after.is_over else reversed(moments):
            for colour, station in self.stations.items():
                reaction, rival = reaction_to(moment, colour, turn.mover), station.figure.character
                if reaction and reaction.occasion and isinstance(rival, Rival):
                    tiles = len(turn.after.table)
                    station.figure.say(self._chatter.remark(rival, reaction.occasion, tiles))

    def react_to_result(self, end: Position) -> None:
        """Have every face react to the result, and one rival speak: the winner, if possible."""
        has_spoken = False
        for colour in sorted(self.stations, key=lambda colour: colour not in end.winners):
            figure, (mood, occasion) = self.stations[colour].figure, reaction_to_result(end, colour)
            figure.react(mood)
            if isinstance(figure.character, Rival) and occasion and not has_spoken:
                figure.say(self._chatter.line(figure.character, occasion))
                has_spoken = True

    def calm(self) -> None:
        """End every face's reaction and speech."""
        for station in self.stations.values():
            station.figure.calm()

    def update(self, dt: float, shown: Shown) -> None:
        for station in self.stations.values():
            station.figure.resting = _resting_mood(station, shown)
            station.figure.update(dt)

    def draw(
        self,
        canvas: Canvas,
        shown: Shown,
        lit: Container[Colour | None],
        held: Pattern | None,
        watching: Point | None,
    ) -> None:
        """Draw the stations, the bag, and whatever the rivals are saying.

        The `lit` players' stations glow, the mover's pile of the `held` pattern gets a ring, and
        the faces look at the point `watching`.
        """
        leader = shown.leader
        for colour, station in self.stations.items():
            tile = held if colour is shown.mover else None
            station.draw(canvas, shown, colour in lit, colour is leader, tile, watching)
        if self.has_bag:
            self.draw_bag(canvas, shown.bag)
        for station in self.stations.values():
            station.figure.draw_line(canvas, station.spots.face, station.room.inflate(0, -20))

    def draw_bag(self, canvas: Canvas, bag: Bag) -> None:
        canvas.stretched(shapes.pane(), self.bag)
        canvas.shape(shapes.icon("pouch"), self.pouch, 26)
        for x, pattern, count in ((56, Pattern.A, bag.a), (106, Pattern.B, bag.b)):
            draw_pile(canvas, TURNS[pattern][0], count, self.pouch + (x, -14), 18)


def _below(box: FRect, column: FRect) -> FRect:
    """Return the part of a column that is below a box."""
    top = box.bottom + _GAP
    return FRect(column.left, top, column.width, column.bottom - top)


def _resting_mood(station: Station, shown: Shown) -> Mood:
    """Return the mood that a player's face has between reactions."""
    colour, is_rival = station.colour, isinstance(station.figure.character, Rival)
    if shown.position.is_over:
        return reaction_to_result(shown.position, colour).mood
    if is_rival and shown.mover is colour:
        return Mood.THINKING
    others = (count for each, count in shown.counted.items() if each is not colour)
    return Mood.SMUG if shown.counted[colour] >= max(others, default=0) + _FAR_AHEAD else Mood.IDLE
