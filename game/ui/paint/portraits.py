"""A character's face, in layers that are stacked to give it a mood, a glance and a blink."""

from __future__ import annotations

from functools import partial
from io import BytesIO
from typing import NamedTuple
from xml.etree import ElementTree

import pygame
from pygame import Surface, Vector2

from ...cast import Character, Mood
from . import theme
from .pictures import Album, Picture
from .shapes import outline
from .theme import Ink, mix

REACH = 128 / 118
"""From the middle of a portrait to its edge, for a badge of radius one."""
GLANCE = 4.2 / 118
_ON_BADGE = "translate(6 1) scale(0.94)"  # a little up, clear of the name plate
_BLINKING = (Mood.IDLE, Mood.THINKING, Mood.SMUG)
_LIKE = Surface((1, 1), pygame.SRCALPHA)

ElementTree.register_namespace("", "http://www.w3.org/2000/svg")


class Look(NamedTuple):
    character: Character
    rim: Ink | None
    """Of the badge, if the face is on one."""
    mood: Mood = Mood.IDLE
    blinks: bool = False


def layers(album: Album, look: Look, side: int) -> list[tuple[Picture, bool]]:
    """From the bottom up, each with whether it follows the glance."""
    character, groups = look.character, look.character.groups
    mood = look.mood.value if look.mood.value in groups else Mood.IDLE.value

    def layer(rim: Ink | None, *names: str) -> Picture:
        make = partial(_render, character, names, rim, side)
        plan = partial(Picture, (side, side), make, slow=True, blend=0)
        return album.get((character, names, rim, side), plan)

    over = [f"{mood}-pupils", f"{mood}-lids"]
    over += ["blink"] if look.blinks and look.mood in _BLINKING else []
    follows = "" if look.mood is Mood.THINKING else over[0]
    upper = [(layer(None, name), name == follows) for name in over if name in groups]
    return [(layer(look.rim, "body", mood), False), *upper]


def _render(character: Character, names: tuple[str, ...], rim: Ink | None, side: int) -> Surface:
    frame = {"viewBox": "-28 -28 256 256", "width": "256", "height": "256"}
    drawing = ElementTree.Element(character.face.tag, character.face.attrib | frame)
    drawing.extend(_badge(character.colour, rim) if rim else ())
    face = ElementTree.SubElement(drawing, "g", transform=_ON_BADGE)
    face.extend(character.groups[name] for name in names if name in character.groups)
    file = BytesIO(ElementTree.tostring(drawing))
    return pygame.image.load_sized_svg(file, (side, side)).convert(_LIKE)


def _badge(ground: Ink, rim: Ink) -> list[ElementTree.Element]:
    rings = (
        (120, 7, theme.NIGHT),
        (120, 0, theme.NIGHT),
        (114, 0, rim),
        (101, 0, theme.NIGHT),
        (97, 0, mix(ground, theme.NIGHT, 0.16)),
        (86, 0, ground),
    )
    return [
        ElementTree.Element(
            "polygon",
            points=" ".join(f"{x:.1f},{y:.1f}" for x, y in corners),
            fill=f"#{bytes(ink).hex()}",
            stroke="none",
        )
        for radius, drop, ink in rings
        for corners in [(corner + Vector2(100, 100 + drop) for corner in outline(radius))]
    ]
