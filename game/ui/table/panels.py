"""The players' stations and the bag, which stand round the table."""

from __future__ import annotations

from collections.abc import Container, Sequence

from pygame import FRect, Vector2
from pygame.typing import Point

from ...analysis.moments import Moment
from ...cast import Chatter, Mood, Occasion, Rival, reaction_to, reaction_to_result
from ...rules import TURNS, Bag, Colour, Pattern, Record, Turn, Variant
from ..figures import FigureMaker, from_the_left
from ..layout import MARGIN, REST, columns, narrowed
from ..names import Names
from ..paint import pieces, shapes, theme
from ..paint.canvas import LEAST_SIZE, Canvas
from .shown import Shown
from .station import LYING, Spots, Station, draw_pile

_BUBBLE_WIDTH = 250
_WIDESCREEN = LEAST_SIZE[1] * 16 / 9
_BAG_HEIGHT, _GAP = 76, 8
_FAR_AHEAD = 3


def stage_within(area: FRect) -> list[FRect]:
    """The left column, the table's room and the right column. The left is wider, for the chooser.

    On a very wide window they stay near each other.
    """
    stage = narrowed(area, (area.width + _WIDESCREEN) / 2).inflate(-18, -18).move(0, 5)
    return columns(stage, (230, REST, 164), gap=5)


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
        """What stations that stand leave free of the two columns."""
        self.is_hushed = False
        self._maker = maker
        self._chatter = chatter

    @property
    def moving(self) -> bool:
        return any(station.moving for station in self.stations.values())

    def stand_beside(self, area: FRect) -> None:
        """One on the left of the window, and the others on its right, above the bag."""
        (left, _, right), (first, *others) = stage_within(area), self.stations.values()
        size = 0.82 if others[1:] else 1
        first.spots = Spots.standing(left, size, first.shows_score, first.head_start > 0)
        self.left_room = _below(first.spots.box, left.move(0, -6))  # clear of the buttons below
        for station in others:
            station.spots = Spots.standing(right, size, station.shows_score, station.head_start > 0)
            right = _below(station.spots.box, right)
        self.bag = right.move_to(height=_BAG_HEIGHT)
        self.bag_spot = Vector2(self.bag.midleft) + (32, 0)
        self.right_room = _below(self.bag, right) if self.has_bag else right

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
        def draw() -> None:
            canvas.stretched(shapes.Pane(), self.bag)
            canvas.shape(pieces.Pouch(), self.bag_spot, 26)
            for x, pattern, count in ((56, Pattern.A, bag.a), (106, Pattern.B, bag.b)):
                draw_pile(canvas, TURNS[pattern][0], count, self.bag_spot + (x, -14), 18)

        if self.has_bag:
            canvas.part((self, bag, *self.bag), draw)

    def draw_small_bag(self, canvas: Canvas, bag: Bag) -> None:
        if self.has_bag:
            canvas.shape(pieces.Pouch(), self.bag_spot, 26)
            for y, pattern, count in ((42, Pattern.A, bag.a), (66, Pattern.B, bag.b)):
                at = self.bag_spot + (0, y)
                canvas.text(f"{pattern.value}×{count}", at, theme.CAPTION, align="centre")

    def draw_lines(self, canvas: Canvas, top: float) -> None:
        """Each bubble is on the table's side of its speaker, and no higher than `top`."""
        for station in (each for each in self.stations.values() if each.figure.line):
            face, radius = station.spots.face, station.spots.face_radius
            way = 1 if face.x < canvas.area.centerx else -1
            room = FRect(0, top, _BUBBLE_WIDTH, canvas.area.bottom)
            room.centerx = face.x + way * (radius * 0.87 + 14 + _BUBBLE_WIDTH / 2)
            station.figure.draw_line(canvas, face, room)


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
