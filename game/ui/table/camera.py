"""The view of the table: it fits the table by itself until the player takes it in hand."""

from __future__ import annotations

from collections.abc import Callable, Collection

from pygame import FRect, Vector2

from ...rules import ORIGIN, Cell
from ..motion import Timer, clamp, ease_in_out, ease_out
from .viewport import Viewport, bounds_of, centre_of

_LARGEST_FIT = 66
_ZOOM_RANGE = (6, 96)
_TOO_SMALL = 0.92  # of the best fit; until then the view stays put, which is calmer
_WORTH_TURNING = 1.12  # times the radius
_OVERHANG = 0.12  # of a radius, by which the outermost cells may reach past the area
_GLIDE, _TURN = 0.36, 1.2  # seconds; a turn is slow enough for the eye to follow
_DUSK = 0.16  # of a turn, at each end, in which the table is still and its light changes
_KEPT_IN_VIEW = 170


class Camera:
    def __init__(self) -> None:
        self.area = FRect()
        self.by_hand = False
        self.largest: float = _LARGEST_FIT
        self._pixel = 1.0
        self._is_new = True
        self._needed: Collection[Cell] = [ORIGIN]
        self._marked: Collection[Cell] = ()
        self._from = self._to = Viewport(Vector2(), _LARGEST_FIT)
        self._glide = Timer(_GLIDE)
        self._ease: Callable[[float], float] = ease_in_out

    @property
    def view(self) -> Viewport:
        if not self._glide.running:
            return self._to
        return self._from.towards(self._to, self._ease(self._glide.progress))

    @property
    def moving(self) -> bool:
        return self._glide.running

    @property
    def is_turning(self) -> bool:
        return self.moving and self._from.sixths != self._to.sixths

    @property
    def dimness(self) -> float:
        """How far to dim the tiles. Bright ones would flash as they swept by in a turn."""
        t = self._glide.progress
        return clamp(min(t, 1 - t) / _DUSK) * self.is_turning

    def update(self, dt: float) -> None:
        self._glide.update(dt)

    def settle(self) -> None:
        self._glide.finish()

    def set_area(self, area: FRect, pixel: float | None = None) -> None:
        """The part of the window that the table may use, and the size of a pixel in it."""
        pixel = pixel or self._pixel
        if (area, pixel) == (self.area, self._pixel):
            return
        shift = Vector2(area.center) - self.area.center
        self.area, self._pixel = area, pixel
        if self._is_new:
            self.start_afresh()
        else:
            self._jump(self._to.moved(shift) if self.by_hand else self._fitted(self._needed))

    def start_afresh(self) -> None:
        """For a table that the player has not seen yet: jump to the angle that suits it."""
        self.by_hand = self._is_new = False
        self._jump(self._turned() or self._fitted(self._needed))

    def take_angle(self, other: Camera) -> None:
        """For a table that the player knows already, from another scene."""
        self._is_new = False
        self._jump(self._to._replace(angle=other._to.angle))

    def frame(
        self, needed: Collection[Cell], marked: Collection[Cell] = (), soon: Collection[Cell] = ()
    ) -> None:
        """Keep some cells in view whole, and the `marked` ones as far as their middles.

        If the view must move, it makes room for those that are needed `soon` too.
        """
        self._needed, self._marked, view = needed, marked, self._to
        if self.by_hand or not self.area:
            return
        cells = (*needed, *soon)
        best = self._fitted(cells)
        is_in_view = self.area.inflate(2, 2).contains(view.place_bounds(self._bounds(needed)))
        if view.radius < best.radius * _TOO_SMALL:
            self._glide_to(best)
        elif not is_in_view:
            self._glide_to(self._fitted(cells, largest=view.radius))

    def turn(self) -> float:
        """Turn the table by 60° if its tiles would be much larger. Returns the seconds it takes."""
        if self.by_hand or not (turned := self._turned()):
            return 0
        self._glide_to(turned, _TURN)
        self._ease = lambda t: ease_in_out((t - _DUSK) / (1 - 2 * _DUSK))
        return _TURN

    def fit(self, start: Viewport | None = None) -> None:
        """Glide to the whole table, from where the view is or from another's."""
        self.by_hand = False
        if start:
            self._jump(start)
        if (view := self._fitted(self._needed)) != self._to:  # a needless glide holds up the turn
            self._glide_to(view)

    def reveal(self, cell: Cell) -> None:
        """Slide just far enough to show a cell."""
        spot = self._to.place_bounds(bounds_of([cell], self._to.angle))
        if self.by_hand and not self.area.contains(spot):
            inside = spot.clamp(self.area.inflate(-2 * self._to.radius, -2 * self._to.radius))
            self._answer(self._to.moved(Vector2(inside.center) - spot.center))

    def pan(self, by: Vector2) -> None:
        self.by_hand = True
        # In the middle of a turn, the table is taken as it will lie.
        self._jump(self._within_reach((self._to if self.is_turning else self.view).moved(by)))

    def zoom(self, factor: float, about: Vector2 | None = None) -> None:
        self.by_hand = True
        about = Vector2(self.area.center) if about is None else about
        origin, radius, angle = self._to
        zoomed = clamp(radius * factor, *_ZOOM_RANGE)
        view = Viewport(about + (origin - about) * zoomed / radius, zoomed, angle)
        self._answer(self._within_reach(view))

    def _turned(self) -> Viewport | None:
        """A turn either way reaches both other shapes, since half a turn changes none."""
        views = [self._fitted(self._needed, sixths) for sixths in (0, 1, -1)]
        best = max(views, key=lambda view: view.radius)
        return best if best.radius >= views[0].radius * _WORTH_TURNING else None

    def _bounds(self, cells: Collection[Cell], sixths: int = 0) -> FRect:
        angle = 60 * (self._to.sixths + sixths)
        middles = [FRect(centre_of(cell, angle), (0, 0)) for cell in self._marked]
        return bounds_of(cells, angle).unionall(middles).inflate(-2 * _OVERHANG, -2 * _OVERHANG)

    def _fitted(
        self, cells: Collection[Cell], sixths: int = 0, largest: float = _LARGEST_FIT
    ) -> Viewport:
        # A hair more, or rounding might take a step off a radius that fits already.
        largest, angle = min(largest, self.largest) + 1e-6, 60 * (self._to.sixths + sixths)
        return Viewport.fitting(self._bounds(cells, sixths), self.area, largest, self._pixel, angle)

    def _within_reach(self, view: Viewport) -> Viewport:
        """The nearest view in which the table has not slid out of sight."""
        table = view.place_bounds(self._bounds(self._needed))
        room = self.area.inflate((-2 * _KEPT_IN_VIEW,) * 2)
        x = clamp(0, room.left - table.right, room.right - table.left)
        return view.moved(Vector2(x, clamp(0, room.top - table.bottom, room.bottom - table.top)))

    def _glide_to(self, view: Viewport, seconds: float = _GLIDE) -> None:
        self._from, self._to = self.view, view
        self._glide, self._ease = Timer(seconds), ease_in_out
        self._glide.start()

    def _answer(self, view: Viewport) -> None:
        """A glide that the player has asked for must start at once."""
        self._glide_to(view)
        self._ease = ease_out

    def _jump(self, view: Viewport) -> None:
        self._to = view
        self.settle()
