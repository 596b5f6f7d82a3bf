"""Takes the pictures in docs/pictures from the real game."""

from __future__ import annotations

import argparse
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

import pygame

from game.bot.worker import Worker
from game.rules import Colour, Record, Seat, Variant, deal
from game.ui.scenes.lesson import LessonScene
from game.ui.scenes.review import ReviewScene

from .driving.players import KeyboardPlayer
from .driving.rig import Rig, StepClock, go_unseen
from .measuring import played_on

_FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
_SIZE = (1280, 800)


class Photographer:
    def __init__(self, rig: Rig, folder: Path) -> None:
        self._rig = rig
        self._folder = folder
        self._keyboard = KeyboardPlayer(rig)

    def take_all(self) -> None:
        self._tile_selection()
        self._lesson()
        self._play("play", _game(2, Variant.ORIGINAL))
        self._review(_game(2, Variant.ORIGINAL))
        self._rig.app.store.settings.change(colour_blind=True)
        self._play("colour-blind", _game(3, Variant.TACTICAL))

    def _take(self, name: str) -> None:
        self._rig.settle()
        pygame.image.save(self._rig.app.canvas.surface, self._folder / f"{name}.png")

    def _tile_selection(self) -> None:
        self._keyboard.choose("new_game")
        self._take("tile-selection")
        self._keyboard.command("back")

    def _lesson(self) -> None:
        self._keyboard.choose("lessons")
        self._keyboard.choose(self._rig.scene.form.widgets[3].id)
        self._rig.at(LessonScene)
        self._take("lesson")

    def _play(self, name: str, record: Record) -> None:
        """In the middle of the game, with the human aiming at a hexagon."""
        played, turn = next(
            (played, turn)
            for played, turn in enumerate(record.replay())
            if played > 22
            and not record.seat(turn.mover).is_bot
            and any(hexagon.colour is turn.mover for hexagon in turn.hexagons)
        )
        self._rig.open(record.up_to(played))
        self._keyboard.aim_at(turn.move)
        self._take(name)

    def _review(self, record: Record) -> None:
        self._rig.open(record)
        self._keyboard.command("score")
        self._keyboard.choose("review")
        review = self._rig.at(ReviewScene)
        self._rig.until(lambda: review.analysis.is_complete)
        self._keyboard.command("next_mistake")
        self._take("review")


def _game(players: int, variant: Variant) -> Record:
    seats = (Seat(Colour.RED), Seat(Colour.BLUE, level=4), Seat(Colour.WHITE, level=3))
    return played_on(deal(seats[:players], Random(2), variant), 4, Random(2))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=_FOLDER)
    folder = parser.parse_args().folder
    folder.mkdir(exist_ok=True)
    go_unseen()
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(Worker(lambda: None)) as worker,
        closing(Rig(Path(scratch, "home"), worker, StepClock(worker), _SIZE)) as rig,
    ):
        Photographer(rig, folder).take_all()


if __name__ == "__main__":
    main()
