"""A character's face, in layers that are stacked to give it a mood, a glance and a blink."""

from __future__ import annotations

from functools import cache, lru_cache, partial
from typing import NamedTuple
from xml.etree import ElementTree

import pygame
from pygame import Rect, Surface

from ...cast import Character, Mood
from . import svg, theme
from .pictures import Album, Picture
from .shapes import drawing
from .theme import Ink, mix

REACH = 128 / 118
"""The distance from the middle of a portrait to its edge, for a badge of radius one."""
GLANCE = 4.2 / 118
"""How far the pupils may move, for a badge of radius one."""
_ON_BADGE = "translate(6 1) scale(0.94)"  # a little up, clear of the name plate
_BLINKING = (Mood.IDLE, Mood.THINKING, Mood.SMUG)
_THUMBNAIL = 40


class Look(NamedTuple):
    """How a character appears at one moment."""

    character: Character
    rim: Ink | None
    """The colour of the badge's rim, or None for a face with no badge."""
    mood: Mood = Mood.IDLE
    blinks: bool = False


class Layer(NamedTuple):
    """One of the pictures that are stacked to make a portrait."""

    picture: Picture
    corner: tuple[int, int]
    """The layer's top left corner within the portrait, in pixels."""
    follows_glance: bool


def layers(album: Album, look: Look, side: int) -> list[Layer]:
    """Return the pictures that make up a portrait `side` pixels wide, from the bottom up."""
    character, groups = look.character, look.character.groups
    mood = look.mood.value if look.mood.value in groups else Mood.IDLE.value

    def layer(box: Rect, rim: Ink | None, *names: str) -> Layer:
        make = partial(_render, character, names, rim, side, box)
        plan = partial(Picture, box.size, make, slow=True, blend=0)
        follows = names[0].endswith("-pupils") and look.mood is not Mood.THINKING
        return Layer(album.get((character, names, rim, side), plan), box.topleft, follows)

    over = [f"{mood}-pupils", f"{mood}-lids"]
    over += ["blink"] if look.blinks and look.mood in _BLINKING else []
    upper = [layer(_box(character, name, side), None, name) for name in over if name in groups]
    return [layer(Rect(0, 0, side, side), look.rim, "body", mood), *upper]


@lru_cache(500)
def _box(character: Character, name: str, side: int) -> Rect:
    """Return the box that one SVG group of a portrait covers, so that it repaints no more."""
    found = _extent(character, name)
    return Rect([round(edge * side / _THUMBNAIL) for edge in found])


@cache
def _extent(character: Character, name: str) -> Rect:
    whole = Rect(0, 0, _THUMBNAIL, _THUMBNAIL)
    return _render(character, (name,), None, _THUMBNAIL, whole).get_bounding_rect().inflate(2, 2)


def _render(
    character: Character, names: tuple[str, ...], rim: Ink | None, side: int, box: Rect
) -> Surface:
    left, top, width, height = (edge * 256 / side for edge in box)
    face = ElementTree.Element("g", character.face.attrib, transform=_ON_BADGE)
    face.extend(character.groups[name] for name in names if name in character.groups)
    markup = (_badge(character.colour, rim) if rim else "") + svg.as_group(face)
    pixels = svg.render(markup, (left - 28, top - 28, width, height), box.size)
    return pixels.convert(Surface((1, 1), pygame.SRCALPHA))


def _badge(ground: Ink, rim: Ink) -> str:
    shade = mix(ground, theme.NIGHT, 0.16)
    return drawing("badge").filled(rim=rim, shade=shade, ground=ground).markup
