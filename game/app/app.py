"""The loop, which turns events into intents, lets time pass, and draws the top scene."""

from __future__ import annotations

import gc
import platform
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from random import Random

import pygame
from pygame import Event, Vector2

from .. import __version__
from ..cast import the_cast
from ..features.home.scenes.menu import MenuScene
from ..play import Profile
from ..storage import Settings, Store
from ..system import languages, memory
from ..system.failure import write_log
from ..system.worker import JobFailed, Worker
from ..text import Message, tr, translated
from ..ui import sdl
from ..ui.audio import Audio
from ..ui.feedback import Feedback
from ..ui.input.controls import Controls
from ..ui.input.devices import Devices
from ..ui.input.intents import Action, Intent, Point, Release
from ..ui.input.labels import Device
from ..ui.paint import theme
from ..ui.paint.canvas import Canvas
from ..ui.paint.pictures import easel_held
from ..ui.widgets import Toasts
from ..ui.widgets.prompts import at_foot, draw_prompts
from .clock import FRAME, STORE_CHANGED, Clock
from .context import AppContext
from .features import FEATURES
from .scene_stack import SceneStack
from .window import languages_of_macos
from .window_state import WindowState

_LONGEST_STEP = 0.1  # after a hitch, animation carries on instead of jumping
# By default each thread that paints or saves could take 5 ms of a frame. Windows waits in whole
# milliseconds, so with less than one its waiting threads would spin.
_TURN_OF_A_THREAD = 0.001
_BETWEEN_TIDYINGS = 10
_REDRAW = (
    *(pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.KEYMAPCHANGED, STORE_CHANGED),
    *(pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED),
)


def log_error(store: Store, trace: str) -> str:
    """Write an error's traceback to a log, and return a sentence that says where it is."""
    system = f"HexAgony {__version__}, pygame-ce {pygame.version.ver}, {platform.platform()}"
    return write_log(f"{system}\n\n{trace}", store.home / "logs")


def _faults_in_assets() -> Iterator[Message]:
    """Yield a sentence for each character, course or other asset that could not be read."""
    yield from the_cast().faults
    for feature in FEATURES.values():
        yield from feature.faults()


class App:
    """The main loop, with the window, the devices, the sound and the scenes that it drives."""

    def __init__(
        self, window: pygame.Window, store: Store, worker: Worker, clock: Clock, rng: Random
    ) -> None:
        sys.setswitchinterval(_TURN_OF_A_THREAD)
        self.window = window
        self.store = store
        self.clock = clock
        self.running = True
        self.toasts = Toasts()
        self._state = WindowState(window, store.settings)
        self.canvas = Canvas(window.get_surface(), theme.PLAIN)
        self._audio = Audio(store.settings)
        self._devices = Devices(Controls(store.settings), self.toasts.add, self._pad_lost)
        self.stack = SceneStack(self.canvas, self._devices)
        feedback = Feedback(self._audio, self._devices, store.settings)
        profile = Profile(store, rng, FEATURES.values())
        needs = (self.stack, feedback, self._devices, self.toasts, worker)
        self.context = AppContext(profile, *needs, lambda: self.clock.now(), self.quit)
        self._applied: Settings | None = None
        self._warned_of_outage = 0
        self._logged: set[str] = set()
        self._size = self.canvas.surface.get_size()
        self._pointer_shown = True
        self._stale = True
        self._is_exposed = False
        self._next_tidying = clock.now() + _BETWEEN_TIDYINGS
        self._last_step = self._devices.used_at = clock.now()
        self._apply_settings()
        self._faults = _faults_in_assets()
        self.stack.push(MenuScene(self.context))

    @property
    def settings(self) -> Settings:
        return self.store.settings.current

    @property
    def moving(self) -> bool:
        """Whether anything on screen is changing, so that another frame must be drawn."""
        stirs = self._stale or self.stack.moving or self._devices.held
        return (stirs or self.canvas.unfinished) and not self._state.minimised

    @property
    def _units_per_point(self) -> float:
        """The layout units in one of the system's points. A dense screen has more pixels."""
        return self.canvas.area.width / self.window.size[0]

    def quit(self) -> None:
        """Close the window. If that would lose moves, the player must ask again while warned."""
        warning = tr(
            "Your last moves could not be saved. Copy the game from Games to keep it, "
            "or quit again to leave without them."
        )
        is_warned = (
            self.toasts.showing == warning and self._warned_of_outage == self.store.writer.outages
        )
        if is_warned or self.store.flush():
            self.stop()
        else:
            self._warned_of_outage = self.store.writer.outages
            self.toasts.answer(warning)
            if self._state.minimised:
                self.window.restore()

    def stop(self) -> None:
        self.running = False

    def run(self) -> None:
        while self.running:
            self.step()
        self._state.remember()

    def step(self) -> bool:
        """Run one frame: wait for events, handle them, let time pass, and draw.

        Return whether the screen changed.
        """
        moving, busy_for = self.moving, self.clock.now() - self._last_step
        with sdl.redrawing_in_drags(lambda: self.draw(0, is_exposed=True)):
            events = self.clock.next_events(not moving, sdl.refresh_rate(self.window))
        now = self.clock.now()
        dt = min(now - self._last_step, _LONGEST_STEP) if moving else FRAME
        self._last_step = now
        self._devices.now = now - busy_for  # a slow frame must not part a double click
        self._follow_window()
        pads = self._devices.seating.plugged
        for event in events:
            self._handle_event(event)
        for intent in self._devices.update(dt):
            self._handle(intent)
        self._stale |= pads != self._devices.seating.plugged
        self._state.update(now, self._devices.pad_used_at)
        if self._state.is_in_background:
            self.stack.top.lose_focus()
        elif not moving and self._devices.are_attended:  # so that no frame waits for the try
            self._audio.seek_device(now)
        self._audio.set_silent(self._state.is_in_background)
        if not self.canvas.frame.is_blank:  # the first picture does not wait for a file
            self._audio.play_music(self.stack.music)
        self._apply_settings()
        if self._state.minimised:
            return False  # and the game stands still, so that nobody misses a move
        faults = () if self.canvas.frame.is_blank else self._faults  # not before the first picture
        for sentence in (*faults, *self.store.take_notices()):
            self.toasts.add(translated(sentence))
        for failure in self.context.worker.take_failures():
            self._report(failure)
        if self.canvas.frame.is_veiled:
            self._devices.guard.hidden_at = now
        self._stale |= self.stack.update(dt, self.settings.reduced_motion, self._stale)
        self._stale |= self.toasts.update(now)
        if not (moving or self.moving):
            self._tidy(now)
            return False
        is_exposed, self._is_exposed = self._is_exposed, False
        waits_for_pictures = self.clock.waits_for_pictures or self.canvas.frame.is_blank
        with nullcontext() if waits_for_pictures else easel_held():
            return self.draw(dt, is_exposed)

    def _report(self, failure: JobFailed) -> None:
        """Tell the player that a job has failed, and log each different error once."""
        self.toasts.add(tr("HexAgony could not work something out, but you can play on."))
        if (trace := str(failure)) not in self._logged:
            self._logged.add(trace)
            log_error(self.store, trace)

    def _tidy(self, now: float) -> None:
        """Give free memory back to the system, now and then while somebody is playing."""
        if now > self._next_tidying and self._devices.are_attended:
            self._next_tidying = now + _BETWEEN_TIDYINGS
            if not self.stack.scenes[1:]:  # what the last game has left; it takes a frame or two
                gc.collect()
            memory.return_free_blocks()

    def _handle_event(self, event: Event) -> None:
        self._stale |= event.type in _REDRAW
        self._is_exposed |= event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED)
        if event.type == pygame.WINDOWSIZECHANGED:
            self.canvas.frame.spoil()  # SDL makes a new surface, even if the size has come back
        self._state.handle(event, self._last_step)
        self._devices.set_background(self._state.is_in_background)
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.AUDIODEVICEREMOVED and event.which:  # 0 for one not in use
            self._audio.lose_device()
            self._audio.seek_device(self._last_step)
        elif event.type == pygame.DROPFILE:
            self.context.open_file(Path(event.file))
        else:
            size = Vector2(self.canvas.area.size)
            for intent in self._devices.translate(event, self._units_per_point, size):
                self._handle(intent)

    def _handle(self, intent: Intent) -> None:
        self._stale, scene = True, self.stack.top
        if intent is Action.FULL_SCREEN:
            self.store.settings.change(full_screen=not self.settings.full_screen)
        else:
            self.stack.handle(intent)
        if self.stack.top is not scene:
            self.toasts.move_on()
            if isinstance(intent, Release) and self.stack.top.form.pointer_only:
                self.stack.handle(Point(intent.at))  # so that the cell under it lights up

    def _pad_lost(self) -> None:
        seating = self._devices.seating
        self.toasts.answer(
            tr(
                "A gamepad is lost. Press {button} on another to take its seat.",
                button=seating.button,
            )
            if seating.vacant
            else tr("The gamepad was disconnected. Plug it in again, or use keys or mouse.")
        )
        self.stack.top.interrupt()

    def _follow_window(self) -> None:
        surface = self.window.get_surface()
        if surface is self.canvas.surface and surface.get_size() == self._size:
            return
        self.canvas, self._size = Canvas(surface, self.canvas.palette), surface.get_size()
        self._stale = True
        self.stack.resize(self.canvas)

    def _apply_settings(self) -> None:
        settings = self.settings
        if settings is self._applied:
            return
        if self._applied and settings.full_screen != self._applied.full_screen:
            self._devices.guard.lose_place()
        if not self._applied or settings.language != self._applied.language:
            self._speak(settings.language)
        self._applied = settings
        self.canvas.palette = theme.palette(settings.colour_blind, settings.tiles)

    def _speak(self, language: str) -> None:
        languages.speak(language, *languages_of_macos())
        self.toasts.move_on()

    def draw(self, dt: float, is_exposed: bool = False) -> bool:
        """Draw a frame, send what has changed to the screen, and return whether anything has.

        An exposed window has lost its picture, so all of it is sent.
        """
        self._stale = False
        self._follow_window()
        device = self._devices.in_use
        if self._pointer_shown != (shown := device in (Device.MOUSE, Device.KEYBOARD)):
            self._pointer_shown = shown
            pygame.mouse.set_visible(shown)
        if field := self.stack.top.text_field:
            pygame.key.set_text_input_rect([side / self._units_per_point for side in field])
        self.stack.draw(self.canvas)
        draw_prompts(self.canvas, at_foot(self.canvas), self.stack.top.prompts(), self._devices)
        self.toasts.draw(self.canvas)
        changed = self.canvas.show(dt, self.clock.waits_for_pictures)
        if places := [self.canvas.surface.get_rect()] if is_exposed else changed:
            sdl.flip(self.window, places)
        return bool(places)
