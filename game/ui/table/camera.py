"""The camera, which chooses the part of the table that is on screen."""

from __future__ import annotations

from collections.abc import Callable, Collection

from pygame import FRect, Vector2

from ...rules import ORIGIN, Cell
from ..motion import Timer, clamp, ease_in_out, ease_out
from .viewport import Viewport, bounds_of, centre_of

_LARGEST_FIT = 66
_ZOOM_RANGE = (6, 96)
_TOO_SMALL = 0.92  # of the best fit; until then the view stays put, which is calmer
_OVERHANG = 0.12  # of a radius, by which the outermost cells may reach past the area
_GLIDE = 0.24  # seconds; in a longer one, the tiles would flash as they went by
_KEPT_IN_VIEW = 170  # how far into its area the table must still reach, however it is panned
_AMPLE = 40  # the radius above which tiles are large enough to leave headroom for a fan


class Camera:
    """Keeps the table in view by itself, until the player pans or zooms it."""

    def __init__(self) -> None:
        self.area = FRect()
        self.by_hand = False
        """Whether the player has panned or zoomed, which turns the automatic fitting off."""
        self.largest: float = _LARGEST_FIT
        """The largest radius that fitting may give a tile."""
        self.headroom = 0.0
        """The height that is kept free above the tiles for a fan, unless they are small."""
        self._pixel = 1.0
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

    def update(self, dt: float) -> None:
        self._glide.update(dt)

    def settle(self) -> None:
        """Finish the present glide at once."""
        self._glide.finish()

    def set_area(self, area: FRect, pixel: float) -> None:
        """Set the part of the window that the table may use, and a pixel's size in layout units."""
        if (area, pixel) == (self.area, self._pixel):
            return
        shift = Vector2(area.center) - self.area.center
        self.area, self._pixel = area, pixel
        self._jump(self._to.moved(shift) if self.by_hand else self._fitted())

    def frame(
        self, needed: Collection[Cell], marked: Collection[Cell] = (), soon: Collection[Cell] = ()
    ) -> None:
        """Move the view, if need be, to show the `needed` cells and the middles of the `marked`.

        If the view must move, it also makes room for the cells that will be needed `soon`.
        """
        self._needed, self._marked, view = (*needed, *soon), marked, self._to
        if self.by_hand or not self.area:
            return
        best = self._fitted()
        room = self._room(view.radius).inflate(2, 2)
        is_in_view = room.contains(view.place_bounds(self._bounds(needed)))
        if view.radius < best.radius * _TOO_SMALL:
            self._glide_to(best)
        elif not is_in_view:
            self._glide_to(self._fitted(largest=view.radius))

    def fit(self) -> None:
        """Glide to show the whole table."""
        self.by_hand = False
        if (view := self._fitted()) != self._to:  # a needless glide holds up the turn
            self._glide_to(view)

    def reveal(self, cell: Cell) -> None:
        """Slide a table that the player has moved just far enough to show a cell."""
        spot = self._to.place_bounds(bounds_of([cell]))
        if self.by_hand and not self.area.contains(spot):
            inside = spot.clamp(self.area.inflate(-2 * self._to.radius, -2 * self._to.radius))
            self._glide_to(self._to.moved(Vector2(inside.center) - spot.center), ease_out)

    def pan(self, by: Vector2) -> None:
        self.by_hand = True
        self._jump(self._within_reach(self.view.moved(by)))

    def zoom(self, factor: float, about: Vector2 | None = None) -> None:
        """Zoom in by a factor, keeping the point `about` still, or else the middle of the area."""
        self.by_hand = True
        about = Vector2(self.area.center) if about is None else about
        origin, radius = self._to
        zoomed = clamp(radius * factor, *_ZOOM_RANGE)
        view = Viewport(about + (origin - about) * zoomed / radius, zoomed)
        self._glide_to(self._within_reach(view), ease_out)

    def _bounds(self, cells: Collection[Cell]) -> FRect:
        middles = [FRect(centre_of(cell), (0, 0)) for cell in self._marked]
        return bounds_of(cells).unionall(middles).inflate(-2 * _OVERHANG, -2 * _OVERHANG)

    def _fitted(self, largest: float = _LARGEST_FIT) -> Viewport:
        """Return the view that shows the needed cells with a radius of at most `largest`."""
        # A hair more, or rounding might take a step off a radius that fits already.
        largest = min(largest, self.largest) + 1e-6
        bounds = self._bounds(self._needed)
        roomy = Viewport.fitting(bounds, self._room(largest), largest, self._pixel)
        if roomy.radius > _AMPLE:
            return roomy
        return Viewport.fitting(bounds, self.area, min(largest, _AMPLE), self._pixel)

    def _room(self, radius: float) -> FRect:
        """Return the part of the area that tiles of this size may fill."""
        headroom = self.headroom * (radius > _AMPLE)
        return self.area.move_to(height=self.area.height - headroom, bottom=self.area.bottom)

    def _within_reach(self, view: Viewport) -> Viewport:
        """Return the nearest view in which the table has not slid out of sight."""
        table = view.place_bounds(self._bounds(self._needed))
        room = self.area.inflate((-2 * _KEPT_IN_VIEW,) * 2)
        x = clamp(0, room.left - table.right, room.right - table.left)
        return view.moved(Vector2(x, clamp(0, room.top - table.bottom, room.bottom - table.top)))

    def _glide_to(self, view: Viewport, ease: Callable[[float], float] = ease_in_out) -> None:
        """Start to move to a view. What a player asks for uses `ease_out`, to answer at once."""
        self._from, self._to, self._ease = self.view, view, ease
        self._glide.start()

    def _jump(self, view: Viewport) -> None:
        self._to = view
        self.settle()
