"""The loop, and the services that scenes share."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pygame
from pygame import Event

from ..bot.worker import Worker
from ..storage import Settings, Speed, Store
from .audio import Audio
from .clock import FRAME, STORE_CHANGED, Clock
from .input.controls import Controls
from .input.intents import Action, Intent
from .input.labels import Device
from .paint import theme
from .paint.canvas import Canvas
from .routes import Routes
from .stage import Stage
from .widgets.notices import Notices
from .widgets.prompts import draw_prompts

_PACE = {Speed.SLOW: 0.65, Speed.NORMAL: 1.0, Speed.FAST: 1.8}
_LONGEST_STEP = 0.1  # after a hitch, animation carries on instead of jumping
_REDRAW = (pygame.WINDOWEXPOSED, STORE_CHANGED, pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED)


class App:
    def __init__(
        self, window: pygame.Window, store: Store, worker: Worker, clock: Clock, rng: Random
    ) -> None:
        self.window = window
        self.store = store
        self.worker = worker
        self.clock = clock
        self.rng = rng
        self.audio = Audio()
        self.notices = Notices()
        self.controls = Controls(self.notices.add, self._pad_lost)
        self.canvas = Canvas(window.get_surface(), theme.PLAIN)
        self.stage = Stage()
        self.go = Routes(self)
        self.running = True
        self._warned_of_loss = False
        self._full_screen = False
        self._size = self.canvas.surface.get_size()
        self._pointer_shown = True
        self._stale = True
        self._last_step = clock.now()
        self._apply_settings()
        self.go.start()

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def pace(self) -> float:
        """How fast animation runs; 1 is normal."""
        return _PACE[self.settings.animation_speed]

    @property
    def moving(self) -> bool:
        return self._stale or self.stage.moving or self.notices.moving or self.controls.held

    def change_settings(self, settings: Settings) -> None:
        self.store.save_settings(settings)
        self._apply_settings()

    def rumble(self, strength: float, seconds: float) -> None:
        if self.settings.rumble:
            self.controls.rumble(strength, seconds)

    def quit(self) -> None:
        """Close the window. If that would lose moves, it takes a second asking."""
        if self._warned_of_loss or self.store.flush():
            self.stop()
        else:
            self._warned_of_loss = True
            self.notices.answer(
                "Your last moves could not be saved. Copy the game from Games to keep it, "
                "or quit again to leave without them."
            )

    def stop(self) -> None:
        self.running = False

    def run(self) -> None:
        while self.running:
            if self.step():
                self.window.flip()

    def step(self) -> bool:
        """One turn of the loop: wait, listen, let time pass, draw. Returns whether it drew."""
        moving = self.moving
        events = self.clock.next_events(idle=not moving)
        now = self.clock.now()
        dt = min(now - self._last_step, _LONGEST_STEP) if moving else FRAME
        self._last_step = now
        self._follow_window()
        for event in events:
            self._handle_event(event)
        for intent in self.controls.update(dt):
            self._handle(intent)
        for sentence in self.store.take_notices():
            self.notices.add(sentence)
        self.stage.update(dt, self.settings.reduced_motion)
        self._stale |= self.notices.update(now, dt, self.settings.reduced_motion)
        if not (moving or self.moving):
            return False
        self._draw()
        return True

    def _handle_event(self, event: Event) -> None:
        self._stale |= event.type in _REDRAW
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == STORE_CHANGED:
            self.stage.top.refresh()
        elif event.type == pygame.DROPFILE:
            self.go.open_file(Path(event.file))
        else:
            # On a dense screen the pointer is measured in points, not in the surface's pixels.
            units_per_point = self.canvas.area.width / self.window.size[0]
            for intent in self.controls.translate(event, units_per_point):
                self._handle(intent)

    def _handle(self, intent: Intent) -> None:
        self._stale, scene = True, self.stage.top
        if intent is Action.FULL_SCREEN:
            self.change_settings(replace(self.settings, full_screen=not self.settings.full_screen))
        else:
            scene.handle(intent)
        if self.stage.top is not scene:
            self.notices.move_on()
        self.stage.describe()

    def _pad_lost(self) -> None:
        self.notices.answer("The gamepad was disconnected. Plug it in again, or use keys or mouse.")
        self.stage.top.interrupt()

    def _follow_window(self) -> None:
        surface = self.window.get_surface()
        if surface is self.canvas.surface and surface.get_size() == self._size:
            return
        self.canvas, self._size = Canvas(surface, self.canvas.palette), surface.get_size()
        self._stale = True
        self.stage.resized()
        if not self._full_screen:
            self.store.save_settings(replace(self.settings, window_size=self.window.size))

    def _apply_settings(self) -> None:
        settings = self.settings
        self.audio.set_volumes(settings.effects_volume, settings.music_volume)
        self.canvas.palette = theme.COLOUR_BLIND if settings.colour_blind else theme.PLAIN
        if settings.full_screen != self._full_screen:
            self._full_screen = settings.full_screen
            with suppress(pygame.error):
                if self._full_screen:
                    self.window.set_fullscreen(desktop=True)
                else:
                    self.window.set_windowed()

    def _draw(self) -> None:
        self._stale = False
        self._follow_window()
        device = self.controls.device
        if self._pointer_shown != (shown := device in (Device.MOUSE, Device.KEYBOARD)):
            self._pointer_shown = shown
            pygame.mouse.set_visible(shown)
        self.stage.draw(self.canvas)
        draw_prompts(self.canvas, self.stage.top.prompts(), device)
        self.stage.draw_fade(self.canvas)
        self.notices.draw(self.canvas)
