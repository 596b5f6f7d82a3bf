"""The base class of the review's scenes in which the player steps through moves."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from ....text import tr
from ....ui.audio import Sound
from ....ui.input.bindings import ENDS, STEER, TURN
from ....ui.input.intents import Action, Held, Intent, step_of
from ....ui.input.labels import Prompt
from ....ui.scenes.at_table import TableScene
from ....ui.widgets import Button, Widget
from .study_table import StudyLayout

_ALL_THE_WAY = 99  # tiles


class SteppingScene(TableScene):
    """A scene in which the shoulders, the wheel and two arrows step through some moves."""

    button_rows: ClassVar[int]

    @property
    def places(self) -> StudyLayout:
        return StudyLayout.within(self.area, self.table.panels, self.button_rows)

    @property
    def way_back(self) -> str:
        """The words that say where Back leads."""
        return tr("Back")

    def step(self, tiles: int) -> bool:
        """Go so many moves on, or back if negative, and return whether there was anywhere to go."""
        raise NotImplementedError

    def widgets(self) -> Sequence[Widget]:
        places, arrow = self.places, partial(Button, cue=Sound.FOCUS, repeats=True)
        return [
            arrow("earlier", places.earlier, "‹", partial(self.step, -1)),
            arrow("later", places.later, "›", partial(self.step, 1)),
            *self.table.view_buttons(places.view_buttons),
        ]

    def prompts(self) -> Sequence[Prompt]:
        return [
            Prompt(Action.CONFIRM, tr("Choose")),
            Prompt(TURN, tr("Step")),
            Prompt(ENDS, tr("First, last")),
            Prompt(STEER, tr("Move")),
            self.back_prompt(self.way_back),
            *self.table.view_prompts(),
        ]

    def handle(self, intent: Intent) -> None:
        if tiles := _tiles_meant(intent):
            if self.step(tiles):
                self.feedback.play(Sound.FOCUS)
        elif not self.form.handle(intent) and not self.table.look(intent) and intent is Action.BACK:
            self.press(self.back, Sound.BACK)


def _tiles_meant(intent: Intent) -> int:
    """Return how many moves an intent steps on, or back if negative.

    A pad has no buttons for the first and last move, so those for another tile and a hint serve.
    """
    if intent in (Action.FIRST, Action.OTHER_TILE):
        return -_ALL_THE_WAY
    if intent in (Action.LAST, Action.HINT):
        return _ALL_THE_WAY
    return intent.step if isinstance(intent, Held) else step_of(intent)
