"""The animated portrait of one character."""

from __future__ import annotations

from random import Random

from pygame import FRect, Vector2
from pygame.typing import Point

from ...cast import Character, Mood, Rival
from ...storage import SettingsFile
from ...text import Message, translated
from ..feedback import Feedback
from ..input.devices import Devices
from ..motion import Timer, swell
from ..paint.canvas import Canvas
from ..paint.portraits import Look
from ..paint.theme import WHITE, Ink, mix
from .bubble import draw_bubble

_BLIP, _BLINK = 0.085, 0.13  # seconds
_BETWEEN_BLINKS = (3, 10)
_LETTERS_TO_A_BLIP = 4
_REACTION = 2.2


class Figure:
    """A character's animated portrait, which blinks, shows moods and speaks in a bubble.

    Its moods and words end by the clock, so that the main loop can sleep while they last.
    """

    def __init__(
        self,
        character: Character,
        settings: SettingsFile,
        devices: Devices,
        feedback: Feedback,
        rng: Random,
    ) -> None:
        self.character = character
        self.resting = Mood.IDLE
        """The mood that is shown between reactions."""
        self.line: Message | None = None
        self._settings, self._devices, self._feedback, self._rng = settings, devices, feedback, rng
        self._reaction, self._reacts_until = Mood.IDLE, 0.0
        self._speaks_until, self._blips = 0.0, 0
        self._blinks_at = devices.now + rng.uniform(*_BETWEEN_BLINKS)
        self._is_blinking = False
        self._hop, self._blip = Timer(0.36), Timer(_BLIP)
        self._seen: object = None
        self._has_changed = False

    @property
    def mood(self) -> Mood:
        return self._reaction if self._devices.now < self._reacts_until else self.resting

    @property
    def own_rim(self) -> Ink:
        """The colour of the portrait's rim when the character has no seat to take one from."""
        return mix(self.character.colour, WHITE, 0.45)

    @property
    def moving(self) -> bool:
        timers = (self._hop, self._blip)
        return self._has_changed or any(timer.running for timer in timers)

    def react(self, mood: Mood) -> None:
        """Show a mood for a moment, with a hop."""
        self._reaction, self._reacts_until = mood, self._devices.now + _REACTION
        self.hop()

    def hop(self) -> None:
        if not self._settings.current.reduced_motion:
            self._hop.start()

    def say(self, line: Message | None) -> None:
        """Speak a line in a bubble, unless the player has turned chatter off."""
        if line and self._settings.current.chatter:
            self.line = line
            self.mumble(line)

    def mumble(self, line: str) -> None:
        """Play the character's voice for a line, without a bubble. The scene shows the words."""
        self._blips = len(line) // _LETTERS_TO_A_BLIP + 1
        self._speaks_until = self._devices.now + 1.8 + len(line) / 18  # time to read it

    def calm(self) -> None:
        """End any reaction and any speech at once."""
        self.line, self._blips, self._reacts_until = None, 0, 0

    def update(self, dt: float) -> None:
        for timer in (self._hop, self._blip):
            timer.update(dt)
        if self._devices.now > self._speaks_until or not self._settings.current.chatter:
            self.line, self._blips = None, 0
        if self._blips and not self._blip.running:
            self._voice()
        self._keep_blinking()
        seen = (self.mood, self.line, self._is_blinking)
        self._has_changed, self._seen = seen != self._seen, seen

    def draw(
        self, canvas: Canvas, centre: Point, radius: float, rim: Ink | None, watching: Point | None
    ) -> None:
        """Draw the portrait, with its eyes turned towards the point `watching`."""
        glance = (Vector2(watching or centre) - centre) / (1.5 * radius)
        glance /= max(glance.length(), 1)
        look = Look(self.character, rim, self.mood, self._is_blinking)
        lift = radius * 0.11 * swell(self._hop.progress)
        canvas.portrait(look, (centre[0], centre[1] - lift), radius, glance)

    def draw_line(self, canvas: Canvas, mouth: Point, room: FRect) -> None:
        """Draw what the character is saying, if anything, in a bubble near `mouth`."""
        if self.line:
            draw_bubble(canvas, translated(self.line), Vector2(mouth), room)

    def _voice(self) -> None:
        self._blips -= 1
        self._blip.start()
        if isinstance(self.character, Rival) and self.character.voice:
            self._feedback.play_blip(self._rng.choice(self.character.voice))

    def _keep_blinking(self) -> None:
        """Start a blink every few seconds, unless the player is away or has reduced motion."""
        now = self._devices.now
        if self._is_blinking and now > self._blinks_at + _BLINK:
            self._is_blinking, self._blinks_at = False, now + self._rng.uniform(*_BETWEEN_BLINKS)
        elif not self._is_blinking and now > self._blinks_at:
            is_wanted = self._devices.are_attended and not self._settings.current.reduced_motion
            self._is_blinking = is_wanted
            self._blinks_at = now if is_wanted else now + self._rng.uniform(*_BETWEEN_BLINKS)
