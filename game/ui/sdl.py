"""What SDL knows and pygame does not pass on."""

import ctypes
import sys
from ctypes import byref, c_int, c_void_p
from functools import cache

import pygame
from pygame import Rect

_MAXIMISED = 0x80


@cache
def library() -> ctypes.CDLL:
    """The SDL that pygame has loaded."""
    if sys.platform == "win32":
        # The app has two files of this name, so loading by name may start the other.
        loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
        loaded.restype = c_void_p
        sdl = ctypes.CDLL("SDL2.dll", handle=loaded("SDL2.dll"))
    else:
        sdl = ctypes.CDLL(pygame.base.__file__)  # the search goes on into what it links
    sdl.SDL_GetWindowFromID.restype = c_void_p
    return sdl


def key_at(scancode: int) -> int:
    """The key code that the keyboard's layout has in this place."""
    return int(library().SDL_GetKeyFromScancode(scancode))


def is_maximised(window: pygame.Window) -> bool:
    return bool(library().SDL_GetWindowFlags(_handle(window)) & _MAXIMISED)


def usable_desktop(display: int = 0) -> Rect:
    """A screen, less its task bar, dock or panels."""
    box = (c_int * 4)(0, 0, *pygame.display.get_desktop_sizes()[display])
    library().SDL_GetDisplayUsableBounds(display, box)
    return Rect(*box)


def room_for(window: pygame.Window) -> Rect:
    """Where the inside of a window may lie, if its frame is to be on the usable desktop too."""
    top, left, bottom, right = sides = [c_int() for _ in range(4)]
    library().SDL_GetWindowBordersSize(_handle(window), *map(byref, sides))
    room = usable_desktop(max(library().SDL_GetWindowDisplayIndex(_handle(window)), 0))
    size = room.width - left.value - right.value, room.height - top.value - bottom.value
    return Rect((room.left + left.value, room.top + top.value), size)


def _handle(window: pygame.Window) -> c_void_p:
    handle = c_void_p(library().SDL_GetWindowFromID(window.id))
    if not handle:  # a second copy knows no keys either, and the smoke test must see that
        raise RuntimeError("This is not the copy of SDL that opened the window.")
    return handle
