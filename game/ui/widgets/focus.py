"""The choice of which widget gets the focus when a direction is pressed."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from ..input.intents import Steer
from .basic import Widget


class _Bearing(NamedTuple):
    """The position of one rectangle relative to another, measured along and across a direction."""

    gap: float
    """The distance ahead, from edge to edge. It is negative if the other is level or behind."""
    aside: float
    """The distance sideways, from edge to edge. It is negative if the two are in line."""
    ahead: float
    off_centre: float


def widget_towards(start: Widget, steer: Steer, widgets: Sequence[Widget]) -> Widget:
    """Return the nearest widget in a direction from `start`, or `start` if there is none.

    Up and down wrap round from one end of a column to the other.
    """
    others = [
        (_bearing(start.rect, each.rect, steer), each) for each in widgets if each.id != start.id
    ]
    beyond = [(bearing, each) for bearing, each in others if bearing.gap >= 0]
    in_line = [(bearing, each) for bearing, each in others if bearing.aside < 0]
    choices = [(bearing, each) for bearing, each in beyond if bearing.aside <= bearing.ahead]
    straight_on = [(bearing, each) for bearing, each in beyond if bearing.aside < 0]
    if steer.across:
        choices = straight_on or choices
    elif not straight_on:
        # A page's foot is below all of it, wherever its buttons stand.
        choices = beyond if steer.down > 0 or not in_line else []
    if choices:
        return min(choices, key=lambda choice: _distance(choice[0]))[1]
    if in_line and steer.down:
        return min(in_line, key=lambda choice: (choice[0].ahead, choice[0].off_centre))[1]
    return start


def stands_alone(widget: Widget, widgets: Sequence[Widget]) -> bool:
    """Return whether no other widget is in the same row as this one."""
    others = (each.rect for each in widgets if each.id != widget.id)
    return all(_bearing(widget.rect, rect, Steer(1, 0)).aside >= 0 for rect in others)


def _distance(bearing: _Bearing) -> tuple[int, float]:
    return round(bearing.gap + 4 * max(bearing.aside, 0)), bearing.off_centre


def _bearing(start: FRect, end: FRect, steer: Steer) -> _Bearing:
    along, across = (0, 1) if steer.across else (1, 0)
    ahead = (end.center[along] - start.center[along]) * (steer.across or steer.down)
    off_centre = abs(end.center[across] - start.center[across])
    gap = ahead - (start.size[along] + end.size[along]) / 2
    aside = off_centre - (start.size[across] + end.size[across]) / 2
    return _Bearing(gap, aside, ahead, off_centre)
