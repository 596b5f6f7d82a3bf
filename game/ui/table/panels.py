"""The players' stations and the bag, which stand round the table."""

from __future__ import annotations

from collections.abc import Container, Sequence

from pygame import FRect, Vector2
from pygame.typing import Point

from ...analysis.moments import Moment
from ...cast import Chatter, Mood, Occasion, Rival, reaction_to, reaction_to_result
from ...rules import TURNS, Bag, Colour, Pattern, Record, Turn, Variant
from ..figures import FigureMaker, from_the_left
from ..layout import FINGER, MARGIN, REST, columns, narrowed
from ..names import Names
from ..paint import pieces, shapes
from ..paint.canvas import LEAST_SIZE, Canvas
from .shown import Shown
from .station import LYING, Spots, Station, draw_pile

_COLUMN = 190
_WIDESCREEN = LEAST_SIZE[1] * 16 / 9
_BAG_HEIGHT, _GAP = 76, 8
_FAR_AHEAD = 3


def stage_within(area: FRect) -> list[FRect]:
    """Return the left column, the table's room and the right column.

    On a very wide window they stay near each other.
    """
    stage = narrowed(area, (area.width + _WIDESCREEN) / 2).inflate(-18, -18).move(0, 5)
    return columns(stage, (_COLUMN, REST, _COLUMN), gap=5)


def button_places(column: FRect, count: int) -> list[FRect]:
    """Return places for the pointer's buttons, from the window's foot up a column."""
    lowest = column.move_to(top=column.bottom + 40 - FINGER, height=FINGER)
    return [lowest.move(0, -FINGER * row) for row in range(count)]


class Panels:
    def __init__(
        self, record: Record, maker: FigureMaker, chatter: Chatter, you: Colour | None = None
    ) -> None:
        self.names = Names(record, you)
        seats = from_the_left(record, you)
        self.stations = {
            seat.colour: Station(seat.colour, self.names, figure, record.head_start.of(seat.colour))
            for seat, figure in zip(seats, maker.seated(seats), strict=True)
        }
        self.has_bag = record.variant is not Variant.ORIGINAL
        self.bag = FRect()
        self.bag_spot = Vector2()
        self.left_room, self.right_room = FRect(), FRect()
        """What the stations, the bag and the pointer's buttons leave free of the two columns."""
        self.is_hushed = False
        self._maker = maker
        self._chatter = chatter

    @property
    def moving(self) -> bool:
        return any(station.moving for station in self.stations.values())

    def stand_beside(self, area: FRect) -> None:
        """Put one station on the left, above the bag, and the others on the right."""
        (left, _, right), stations = stage_within(area), [*self.stations.values()]
        left.height = button_places(left, 3)[-1].top - _GAP - left.top
        right.height = button_places(right, 2)[-1].top - _GAP - right.top
        size = 0.78 if stations[2:] else 1
        for station, column in zip(stations, (left, right, right), strict=False):
            station.spots = Spots.standing(column, size, station)
        self.bag = left.move_to(height=_BAG_HEIGHT, bottom=left.bottom)
        self.bag_spot = Vector2(self.bag.midleft) + (40, 0)
        left.height -= (_BAG_HEIGHT + _GAP) * self.has_bag
        for third in stations[2:]:  # at the foot, so that each is next to the room between them
            foot = right.move_to(top=right.bottom - third.spots.box.height)
            third.spots = Spots.standing(foot, size, third)
            right.height -= third.spots.box.height + _GAP
        self.left_room = stations[0].room = _below(stations[0].spots.box, left)
        self.right_room = _below(stations[1].spots.box, right)
        for station in stations[1:]:
            station.room = self.right_room

    def lie_down(self, area: FRect) -> None:
        """All down the left of the window, and the bag in its other corner."""
        for row, station in enumerate(self.stations.values()):
            station.spots = Spots.lying((area.left + MARGIN, MARGIN - 6 + row * LYING[1]))
        self.bag_spot = Vector2(area.topright) + (-MARGIN - 29, MARGIN + 24)

    def reseat(self, record: Record, colour: Colour) -> None:
        """For the next game on the same table, in which this seat may be another's."""
        self.names, old = Names(record), self.stations[colour]
        (figure,) = self._maker.recast([old.figure], [record.seat(colour)])
        self.stations[colour] = Station(colour, self.names, figure)
        self.stations[colour].spots, self.stations[colour].shows_score = old.spots, old.shows_score

    def spots(self, colour: Colour) -> Spots:
        return self.stations[colour].spots

    def react(self, moment: Moment, mover: Colour) -> None:
        for colour, station in self.stations.items():
            if reaction := reaction_to(moment, colour, mover):
                station.figure.react(reaction.mood)

    def remark_on(self, turn: Turn, moments: Sequence[Moment]) -> None:
        """Now and then a rival says something, but keeps the last word for the result."""
        speakers = []
        chances: list[tuple[Rival, Occasion]] = []
        for moment in () if turn.after.is_over or self.is_hushed else reversed(moments):
            for colour, station in self.stations.items():
                reaction, rival = reaction_to(moment, colour, turn.mover), station.figure.character
                if reaction and reaction.occasion and isinstance(rival, Rival):
                    speakers.append((station.figure, reaction.mood))
                    chances.append((rival, reaction.occasion))
        if remark := self._chatter.remark(chances, len(turn.after.table)):
            figure, mood = speakers[remark[0]]
            figure.react(mood)
            figure.say(remark[1])

    def take_result(self, shown: Shown) -> None:
        """Of two rivals, only one speaks: the winner, if either is."""
        end, has_spoken = shown.position, False
        for colour in sorted(self.stations, key=lambda colour: colour not in end.winners):
            figure, (mood, occasion) = self.stations[colour].figure, reaction_to_result(end, colour)
            figure.react(mood)
            if isinstance(figure.character, Rival) and occasion and not has_spoken:
                figure.say(self._chatter.line(figure.character, occasion))
                has_spoken = True

    def calm(self) -> None:
        for station in self.stations.values():
            station.figure.calm()

    def update(self, dt: float, shown: Shown) -> None:
        for station in self.stations.values():
            station.figure.resting = _resting_mood(station, shown)
            station.update(dt)

    def draw_stations(
        self,
        canvas: Canvas,
        shown: Shown,
        lit: Container[Colour | None],
        held: Pattern | None,
        watching: Point | None,
    ) -> None:
        leader = shown.leader
        for colour, station in self.stations.items():
            tile = held if colour is shown.mover else None
            station.draw(canvas, shown, colour in lit, colour is leader, tile, watching)

    def draw_bag(self, canvas: Canvas, bag: Bag) -> None:
        if self.has_bag:
            canvas.stretched(shapes.Pane(), self.bag)
            canvas.shape(pieces.Pouch(), self.bag_spot, 26)
            for x, pattern, count in ((56, Pattern.A, bag.a), (106, Pattern.B, bag.b)):
                draw_pile(canvas, TURNS[pattern][0], count, self.bag_spot + (x, -14), 18)

    def draw_small_bag(self, canvas: Canvas, bag: Bag) -> None:
        if self.has_bag:
            canvas.shape(pieces.Pouch(), self.bag_spot, 26)
            for y, pattern, count in ((52, Pattern.A, bag.a), (114, Pattern.B, bag.b)):
                draw_pile(canvas, TURNS[pattern][0], count, self.bag_spot + (0, y), 17)

    def draw_lines(self, canvas: Canvas) -> None:
        """Draw what the rivals say, each in the room next to its station."""
        for station in self.stations.values():
            station.figure.draw_line(canvas, station.spots.face, station.room.inflate(0, -20))


def _below(box: FRect, column: FRect) -> FRect:
    top = box.bottom + _GAP
    return FRect(column.left, top, column.width, column.bottom - top)


def _resting_mood(station: Station, shown: Shown) -> Mood:
    colour, is_rival = station.colour, isinstance(station.figure.character, Rival)
    if shown.position.is_over:
        return reaction_to_result(shown.position, colour).mood if shown.is_counted else Mood.IDLE
    if is_rival and shown.mover is colour:
        return Mood.THINKING
    others = (count for each, count in shown.counted.items() if each is not colour)
    return Mood.SMUG if shown.counted[colour] >= max(others, default=0) + _FAR_AHEAD else Mood.IDLE
