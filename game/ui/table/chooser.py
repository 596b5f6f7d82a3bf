"""The ways that fit the chosen cell, side by side on cards, each with what it would do."""

from __future__ import annotations

from functools import partial

from pygame import FRect, Vector2

from ...analysis.preview import Effect
from ...rules import Face, Move
from ..layout import columns, rows
from ..names import Names
from ..paint import theme
from ..paint.canvas import Canvas
from .aim import Aim
from .labels import fitted_label
from .tabletop import Tabletop
from .tags import TAG_HEIGHT, draw_tag

_GAP = 6
_LABELLED, _BARE, _CROWDED = 215, 105, 70  # the least width of a card
_LINE = 28  # for each label, where there is room
_LEAST_LINES = 3
_TILE_RADIUS = 27


class Chooser:
    def __init__(self, top: Tabletop) -> None:
        self._top = top
        self.area = FRect()

    def cards(self, aim: Aim) -> dict[Face, FRect]:
        """Each way's place. With only one way there is nothing to choose, and no card."""
        ways = aim.ways
        if not ways[1:]:
            return {}
        least = _LABELLED if self._has_labels(aim) else _CROWDED if ways[6:] else _BARE
        across = int((self.area.width + _GAP) // (least + _GAP))
        lines = [ways[start : start + across] for start in range(0, len(ways), across)]
        needs = [max(len(self._effects(aim, way)) for way in line) for line in lines]
        wanted = [max(need, _LEAST_LINES) * _LINE + _GAP for need in needs]
        squeeze = min((self.area.height - _GAP * (len(lines) - 1)) / sum(wanted), 1)
        places = rows(self.area, [height * squeeze for height in wanted], _GAP)
        return {
            way: card
            for line, place in zip(lines, places, strict=True)
            for way, card in zip(line, columns(place, across, _GAP), strict=False)
        }

    def way_at(self, aim: Aim, point: Vector2) -> Face | None:
        cards = self.cards(aim).items()
        return next((way for way, at in cards if at.inflate(_GAP, _GAP).collidepoint(point)), None)

    def draw(self, canvas: Canvas, aim: Aim, names: Names) -> None:
        for way, card in self.cards(aim).items():
            is_hint = Move(aim.cell, way) == aim.hint
            ink = theme.MINT if is_hint else theme.GOLD if way == aim.face else theme.EDGE
            showing = (aim, aim.cell, way, way == aim.face, ink, *card, self._top.view.sixths)
            canvas.part(showing, partial(self._draw_card, canvas, aim, way, card, ink, names))

    def _draw_card(
        self, canvas: Canvas, aim: Aim, way: Face, card: FRect, ink: theme.Ink, names: Names
    ) -> None:
        is_chosen = way == aim.face
        fill, rim = (theme.RAISED, 4.5) if is_chosen else (theme.PANEL, 2.4)
        canvas.panel(card, fill, ink, radius=16, width=rim)
        at, face = Vector2(card.center), self._top.view.shows(way)
        if not self._has_labels(aim):
            canvas.tile(face, at, min(card.height / 2 - 8, card.width * 0.42))
            return
        canvas.tile(face, (card.left + 31, at.y), min(_TILE_RADIUS, card.height / 2 - 6))
        effects, left = self._effects(aim, way), card.left + 56
        pitch = min(TAG_HEIGHT, (card.height - 8) / max(len(effects), 1))
        room, mover = card.right - 5 - left, aim.position.mover
        for row, effect in enumerate(effects):
            tag = fitted_label(canvas, effect, mover, names, room)
            middle = at.y + (row - (len(effects) - 1) / 2) * pitch
            draw_tag(canvas, tag, Vector2(left, middle), room, pitch - 1)

    def _has_labels(self, aim: Aim) -> bool:
        return any(self._effects(aim, way) for way in aim.ways)

    def _effects(self, aim: Aim, way: Face) -> tuple[Effect, ...]:
        return aim.preview(Move(aim.cell, way)).effects if self._top.gives_clues else ()
