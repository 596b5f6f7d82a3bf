"""What the scenes that play by themselves before a game have in common."""

from __future__ import annotations

from collections.abc import Sequence

from ...play import Game
from ...text import tr
from ..figures import music_of
from ..input.intents import Action, Intent, is_press
from ..input.labels import Prompt
from ..scene import Context, Music, Scene
from .pause import PauseScene


class Prelude(Scene):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self.game = game

    @property
    def moving(self) -> bool:
        return True

    @property
    def music(self) -> Music:
        return Music(music_of(self.game.tree.setup))

    def prompts(self) -> Sequence[Prompt]:
        return [Prompt(Action.CONFIRM, tr("Hurry"))]

    def handle(self, intent: Intent) -> None:
        if is_press(intent):
            self.hurry()

    def hurry(self) -> None:
        raise NotImplementedError

    def interrupt(self) -> None:
        self.context.play(self.game)
        self.stack.push(PauseScene(self.context, self.game, pad_lost=True))
