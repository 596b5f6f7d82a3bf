"""Direct calls to SDL, through ctypes, for what pygame does not offer."""

import ctypes
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from ctypes import byref, c_int, c_uint32, c_void_p
from functools import cache
from itertools import chain

import pygame
from pygame import Event, Rect

DRAGS_STOP_THE_LOOP = sys.platform == "win32"
"""Whether the system blocks the main loop while the window is being moved or resized."""
_MAXIMISED = 0x80
_WAYLAND_BARS = (80, 96)  # points for a dock, a panel and a title bar, whose sizes it never tells
_WINDOW_EVENT, _EXPOSED = 0x200, 3


class _Event(ctypes.Structure):
    """The layout of an SDL_Event, with the fields that a window event has."""

    _fields_ = (
        *(("type", c_uint32), ("timestamp", c_uint32), ("window", c_uint32)),
        *(("kind", ctypes.c_uint8), ("rest", ctypes.c_uint64 * 5)),
    )


_Watcher = ctypes.CFUNCTYPE(c_int, c_void_p, ctypes.POINTER(_Event))


@cache
def library() -> ctypes.CDLL:
    """Return the SDL library that pygame has loaded."""
    if sys.platform == "win32":
        # The app has two files of this name, so loading by name may start the other.
        loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
        loaded.restype = c_void_p
        sdl = ctypes.CDLL("SDL2.dll", handle=loaded("SDL2.dll"))
    else:
        sdl = ctypes.CDLL(pygame.base.__file__)  # the search goes on into what it links
    sdl.SDL_GetWindowFromID.restype = c_void_p
    return sdl


def take_events() -> list[Event]:
    """Return the events that are waiting.

    pygame would hold Python's lock throughout a drag of the window. The mixer needs that lock
    whenever an effect ends, so the music would stop.
    """
    library().SDL_PumpEvents()
    return pygame.event.get(pump=False)


def post(kind: int) -> None:
    """Post an event of this type, from any thread.

    pygame's own function can deadlock with `redrawing_in_drags`.
    """
    library().SDL_PushEvent(byref(_Event(kind)))


@contextmanager
def redrawing_in_drags(redraw: Callable[[], object]) -> Iterator[None]:
    """Keep the window painted while it is moved or resized, for the length of the block.

    On Windows a drag holds up the wait for events, so SDL calls `redraw` from inside that wait.
    """
    if not DRAGS_STOP_THE_LOOP:
        yield
        return

    def watch(_: int, event: Sequence[_Event]) -> int:
        if (event[0].type, event[0].kind) == (_WINDOW_EVENT, _EXPOSED):
            redraw()
        return 0

    library().SDL_AddEventWatch(watcher := _Watcher(watch), None)
    try:
        yield
    finally:
        library().SDL_DelEventWatch(watcher, None)


def flip(window: pygame.Window, places: Sequence[Rect]) -> None:
    """Copy these rectangles of the window to the screen. pygame's flip copies all of it."""
    boxes = (c_int * (4 * len(places)))(*chain.from_iterable(places))
    library().SDL_UpdateWindowSurfaceRects(_handle(window), boxes, len(places))


def has_opengl() -> bool:
    """Return whether the open display can be drawn on with OpenGL."""
    return bool(library().SDL_GL_LoadLibrary(None) == 0)


def refresh_rate(window: pygame.Window) -> int:
    """Return how many times a second the window's screen is drawn, or 0 if that is not known."""
    mode = (c_int * 6)()  # an SDL_DisplayMode: format, width, height, rate, and a pointer
    library().SDL_GetCurrentDisplayMode(_display_of(window), mode)
    return int(mode[3])


def await_event(seconds: float) -> None:
    """Sleep until an event arrives or the time is up. pygame's wait polls every millisecond."""
    library().SDL_WaitEventTimeout(None, max(round(1000 * seconds), 1))


def key_at(scancode: int) -> int:
    """Return the key code that the keyboard's layout gives to a scancode."""
    return int(library().SDL_GetKeyFromScancode(scancode))


def is_maximised(window: pygame.Window) -> bool:
    return bool(library().SDL_GetWindowFlags(_handle(window)) & _MAXIMISED)


def usable_desktops() -> list[Rect]:
    """Return the area of each screen without its task bar or dock, the main screen first."""
    boxes = [(c_int * 4)(0, 0, *size) for size in pygame.display.get_desktop_sizes()]
    for display, box in enumerate(boxes):
        library().SDL_GetDisplayUsableBounds(display, box)
    unknown = _WAYLAND_BARS if pygame.display.get_driver() == "wayland" else (0, 0)
    return [Rect(*box).inflate(-unknown[0], -unknown[1]) for box in boxes]


def desktop_of(window: pygame.Window) -> Rect:
    """Return the usable area of the screen that a window is on."""
    return usable_desktops()[_display_of(window)]


def room_for(window: pygame.Window) -> Rect:
    """Return the area that a window's contents may take, with its frame still on the desktop."""
    top, left, bottom, right = sides = [c_int() for _ in range(4)]
    library().SDL_GetWindowBordersSize(_handle(window), *map(byref, sides))
    room = desktop_of(window)
    size = room.width - left.value - right.value, room.height - top.value - bottom.value
    return Rect((room.left + left.value, room.top + top.value), size)


def _display_of(window: pygame.Window) -> int:
    return max(int(library().SDL_GetWindowDisplayIndex(_handle(window))), 0)


def _handle(window: pygame.Window) -> c_void_p:
    handle = c_void_p(library().SDL_GetWindowFromID(window.id))
    if not handle:  # a second copy knows no keys either, and the smoke test must see that
        raise RuntimeError("This is not the copy of SDL that opened the window.")
    return handle
