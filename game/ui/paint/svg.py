"""Renders SVG drawings."""

from copy import copy
from io import BytesIO
from xml.etree import ElementTree

import pygame
from pygame import Surface

ElementTree.register_namespace("", "http://www.w3.org/2000/svg")  # SDL knows no prefixes


def as_group(drawing: ElementTree.Element) -> str:
    """Return the markup of a drawing as a group, since SDL cannot draw one `svg` inside another."""
    group = copy(drawing)
    group.tag = "g"
    return ElementTree.tostring(group, "unicode")


def render(markup: str, view: tuple[float, ...], size: tuple[int, int]) -> Surface:
    """Render the part of a drawing whose left, top, width and height are `view`."""
    frame = f'viewBox="{" ".join(map(str, view))}" width="{size[0]}" height="{size[1]}"'
    document = f'<svg {frame} preserveAspectRatio="none">{markup}</svg>'
    return pygame.image.load_sized_svg(BytesIO(document.encode()), size)
