"""The players' stations and the bag, which stand round the table."""

from __future__ import annotations

from collections.abc import Container, Sequence

from pygame import FRect, Vector2
from pygame.typing import Point

from ...analysis.moments import Moment
from ...cast import Mood, Occasion, Rival, reaction_to, reaction_to_result
from ...rules import TURNS, Bag, Colour, Face, Pattern, Record, Turn, Variant
from ..figures import FigureMaker
from ..layout import MARGIN, narrowed
from ..names import Names
from ..paint import pieces, shapes, theme
from ..paint.canvas import LEAST_SIZE, Canvas
from .shown import Shown
from .station import LYING, STANDING, Spots, Station, draw_pile

_BUBBLE_WIDTH = 250
_FAR_AHEAD = 3


def stage_within(area: FRect) -> FRect:
    """What the stations and the table share. On a wide window they stay near each other."""
    spare = max(area.width - LEAST_SIZE[0], 0)
    return narrowed(area, LEAST_SIZE[0] + spare / 2).inflate(-36, -MARGIN)


class Panels:
    def __init__(self, record: Record, maker: FigureMaker, you: Colour | None = None) -> None:
        """The first station is for whoever is singled out as `you`, or else for a human."""
        self.names = Names(record, you)
        seats = sorted(record.seats, key=lambda seat: (seat.colour is not you, seat.is_bot))
        self.stations = {
            seat.colour: Station(seat.colour, self.names, figure)
            for seat, figure in zip(seats, maker.seated(seats), strict=True)
        }
        self.has_bag = record.variant is not Variant.ORIGINAL
        self.bag_spot = Vector2()
        self.is_hushed = False
        self._maker = maker
        self._chatter = maker.chatter()

    @property
    def moving(self) -> bool:
        return any(station.moving for station in self.stations.values())

    @property
    def bag(self) -> FRect:
        return FRect(self.bag_spot - (43, 40), (STANDING[0] + 12, 100))

    def stand_beside(self, area: FRect) -> None:
        """One on the left of the window, above the bag, and the others on its right."""
        row = stage_within(area).inflate(-STANDING[0], 0)
        size = 1 if len(self.stations) == 2 else 0.82
        tops = (row.topleft, row.topright, (row.right, row.top + STANDING[1] * size + 12))
        for station, top in zip(self.stations.values(), tops, strict=False):
            station.spots = Spots.standing(top, size)
        self.bag_spot = Vector2(row.topleft) + (-66, STANDING[1] * size + 48)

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
        self.stations[colour].spots = old.spots

    def spots(self, colour: Colour) -> Spots:
        return self.stations[colour].spots

    def stack_at(self, colour: Colour, point: Vector2) -> Pattern | None:
        spots = self.spots(colour)
        slot = FRect(0, 0, 2.2 * spots.tile_radius, 3.6 * spots.tile_radius)
        places = ((pattern, spots.stack(pattern) + (0, slot.height / 6)) for pattern in Pattern)
        return next(
            (kind for kind, at in places if slot.move_to(center=at).collidepoint(point)), None
        )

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
        held: Face | None,
        watching: Point | None,
    ) -> None:
        leader = shown.leader
        for colour, station in self.stations.items():
            tile = held if colour is shown.mover else None
            station.draw(canvas, shown, colour in lit, colour is leader, tile, watching)

    def draw_bag(self, canvas: Canvas, bag: Bag) -> None:
        def draw() -> None:
            canvas.stretched(shapes.Pane(), self.bag)
            canvas.shape(pieces.Pouch(), self.bag_spot + (2, 10), 34)
            for x, pattern, count in ((72, Pattern.A, bag.a), (130, Pattern.B, bag.b)):
                draw_pile(canvas, TURNS[pattern][0], count, self.bag_spot + (x, -6), 23)

        if self.has_bag:
            canvas.part((self, bag), draw)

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


def _resting_mood(station: Station, shown: Shown) -> Mood:
    colour, is_rival = station.colour, isinstance(station.figure.character, Rival)
    if shown.position.is_over:
        return reaction_to_result(shown.position, colour).mood if shown.is_counted else Mood.IDLE
    if is_rival and shown.mover is colour:
        return Mood.THINKING
    others = (count for each, count in shown.counted.items() if each is not colour)
    return Mood.SMUG if shown.counted[colour] >= max(others, default=0) + _FAR_AHEAD else Mood.IDLE
