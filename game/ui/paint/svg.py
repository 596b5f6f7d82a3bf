"""Renders SVG drawings."""

from io import BytesIO
from xml.etree import ElementTree

import pygame
from pygame import Surface

ElementTree.register_namespace("", "http://www.w3.org/2000/svg")  # SDL knows no prefixes


def render(drawing: ElementTree.Element, view: tuple[float, ...], size: tuple[int, int]) -> Surface:
    """Render the part of a drawing whose left, top, width and height are `view`."""
    frame = {"viewBox": " ".join(map(str, view)), "width": str(size[0]), "height": str(size[1])}
    framed = ElementTree.Element(drawing.tag, drawing.attrib | frame)
    framed.extend(drawing)
    return pygame.image.load_sized_svg(BytesIO(ElementTree.tostring(framed)), size)
