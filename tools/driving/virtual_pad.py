"""A simulated gamepad that SDL treats as a real one."""

from __future__ import annotations

import ctypes

import pygame

from game.ui import sdl

_GAME_CONTROLLER, _UNKNOWN = 1, 0
_TRIGGERS = (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT)
TILT = 32767
TRIGGER_AT_REST = -32768


class VirtualPad:
    """A simulated gamepad, plugged in as soon as it is made. With 11 buttons it has no D-pad."""

    def __init__(self, axes: int = 6, buttons: int = 15, mapped: bool = True) -> None:
        self._sdl = sdl.library()
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        kind = _GAME_CONTROLLER if mapped else _UNKNOWN
        index = self._sdl.SDL_JoystickAttachVirtual(kind, axes, buttons, 0)
        self._joystick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))
        self._instance = self._sdl.SDL_JoystickInstanceID(self._joystick)
        for trigger in _TRIGGERS:
            self.set_axis(trigger, TRIGGER_AT_REST)

    def set_button(self, button: int, down: bool) -> None:
        self._sdl.SDL_JoystickSetVirtualButton(self._joystick, button, int(down))

    def set_axis(self, axis: int, value: int) -> None:
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, ctypes.c_int16(value))

    def unplug(self) -> None:
        # Its index changes whenever another pad goes.
        for index in range(self._sdl.SDL_NumJoysticks()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == self._instance:
                self._sdl.SDL_JoystickClose(self._joystick)
                self._sdl.SDL_JoystickDetachVirtual(index)
                return
