"""The view of the table: it fits the table by itself until the player takes it in hand."""

from __future__ import annotations

from pygame import FRect, Vector2

from ...rules import ORIGIN, Cell, Position
from ..motion import Timer, clamp, ease_in_out, ease_out
from .viewport import Viewport, bounds_of

_LARGEST_FIT = 66
_ZOOM_RANGE = (6, 96)
_TOO_SMALL = 0.88  # of the best fit; until then the view stays put, which is calmer
_SPARE = 0.97
_KEPT_IN_VIEW = 170


class Camera:
    def __init__(self) -> None:
        self.area = FRect(0, 0, 100, 100)
        self.by_hand = False
        self.largest: float = _LARGEST_FIT
        self.leaves_room = True
        """Whether the cells beside the table are kept in view too."""
        self._pixel = 1.0
        self._bounds = bounds_of([ORIGIN])
        self._from = self._to = Viewport(Vector2(), _LARGEST_FIT)
        self._glide = Timer(0.36)
        self._ease = ease_in_out

    @property
    def view(self) -> Viewport:
        if not self._glide.running:
            return self._to
        return self._from.towards(self._to, self._ease(self._glide.progress))

    @property
    def moving(self) -> bool:
        return self._glide.running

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
        self._jump(self._to.moved(shift) if self.by_hand else self._fitted())

    def frame(self, position: Position) -> None:
        """Make room for a table and the live cells beside it, unless the view is held by hand."""
        table = position.table
        live = (cell for cell in table.border if cell not in position.dead_cells)
        beside = live if table else ORIGIN.neighbours()
        has_room = not table or (self.leaves_room and not position.is_over)
        self._bounds = bounds_of((*table, *beside) if has_room else table)
        best = self._fitted()
        is_growing = has_room and best.radius < self._to.radius
        in_view = self.area.inflate(2, 2).contains(self._to.place_bounds(self._bounds))
        if self.by_hand:
            return
        if not best.radius * _TOO_SMALL <= self._to.radius <= best.radius:
            # With a little to spare, so that the next tile seldom moves it again.
            self._glide_to(self._fitted(best.radius * (_SPARE if is_growing else 1)))
        elif not in_view:
            self._glide_to(self._fitted(self._to.radius))

    def fit(self, start: Viewport | None = None) -> None:
        """Glide to the whole table, from where the view is or from another's."""
        self.by_hand = False
        if start:
            self._jump(start)
        self._glide_to(self._fitted())

    def reveal(self, cell: Cell) -> None:
        """Slide just far enough to show a cell."""
        spot = self._to.place_bounds(bounds_of([cell]))
        if self.by_hand and not self.area.contains(spot):
            inside = spot.clamp(self.area.inflate(-2 * self._to.radius, -2 * self._to.radius))
            self._glide_to(self._to.moved(Vector2(inside.center) - spot.center), by_player=True)

    def pan(self, by: Vector2) -> None:
        self.by_hand = True
        self._jump(self._within_reach(self.view.moved(by)))

    def zoom(self, factor: float, about: Vector2 | None = None) -> None:
        self.by_hand = True
        about = Vector2(self.area.center) if about is None else about
        origin, radius = self._to
        zoomed = clamp(radius * factor, *_ZOOM_RANGE)
        view = Viewport(about + (origin - about) * zoomed / radius, zoomed)
        self._glide_to(self._within_reach(view), by_player=True)

    def _fitted(self, largest: float = _LARGEST_FIT) -> Viewport:
        # A hair more, or rounding might take a step off a radius that fits already.
        return Viewport.fitting(
            self._bounds, self.area, min(largest, self.largest) + 1e-6, self._pixel
        )

    def _within_reach(self, view: Viewport) -> Viewport:
        """The nearest view in which the table has not slid out of sight."""
        table, room = view.place_bounds(self._bounds), self.area.inflate((-2 * _KEPT_IN_VIEW,) * 2)
        x = clamp(0, room.left - table.right, room.right - table.left)
        return view.moved(Vector2(x, clamp(0, room.top - table.bottom, room.bottom - table.top)))

    def _glide_to(self, view: Viewport, by_player: bool = False) -> None:
        self._from, self._to = self.view, view
        self._ease = ease_out if by_player else ease_in_out  # an answer must start at once
        self._glide.start()

    def _jump(self, view: Viewport) -> None:
        self._to = view
        self.settle()
