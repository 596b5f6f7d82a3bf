"""Takes the pictures in docs/pictures from the real game."""

from __future__ import annotations

import argparse
import tempfile
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random

import pygame
from PIL import Image

from game.analysis.marks import Mark
from game.analysis.moments import Moment, MomentKind, moments
from game.features.arcade.courses import the_courses
from game.features.arcade.mode import Arcade
from game.features.arcade.scenes.run_map import RunMapScene, show_run
from game.features.free_play.mode import FreePlay
from game.features.puzzles.practice import Practice
from game.features.puzzles.scenes.puzzle import PuzzleScene
from game.features.review.scenes.review import ReviewScene
from game.rules import Cell, Colour, Move, Record, Seat, Variant, deal
from game.storage import PickForMe
from game.system.worker import Worker
from game.ui.scenes.play import PlayScene
from game.ui.table.aim import Aim

from .common import played_on
from .driving.players import KeyboardPlayer
from .driving.puzzles import solve
from .driving.rig import Rig, StepClock, go_unseen
from .driving.stand_in import StandIn

_FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
_SIZE = (1280, 800)
_FILM_SIZE, _FILM_FRAME = (960, 600), 0.04


class Photographer:
    """Plays the game to each scene that the docs show, and saves its picture."""

    def __init__(self, rig: Rig, folder: Path) -> None:
        self._rig = rig
        self._folder = folder
        self._keyboard = KeyboardPlayer(rig)

    def take_all(self) -> None:
        self._rig.app.store.settings.change(language="en")
        self._know_the_marks()
        self._film("play")
        self._review(_game(2, Variant.ORIGINAL))
        self._rush()
        self._career()
        self._gallery()
        self._rig.app.store.settings.change(colour_blind=True)
        self._know_the_marks()
        self._play("colour-blind", _game(3, Variant.TACTICAL))

    def _take(self, name: str) -> None:
        self._rig.settle()
        self._save(name)

    def _save(self, name: str) -> None:
        pygame.image.save(self._rig.app.canvas.surface, self._folder / f"{name}.png")

    def _gallery(self) -> None:
        self._rig.enter("new_game")
        self._keyboard.choose("face_2")
        self._keyboard.focus("pick_fox")
        self._rig.wait(1)
        self._take("gallery")
        self._rig.context.menu()

    def _film(self, name: str) -> None:
        """Record the GIF in which the human scores again, and Fox answers."""
        rig, player, (record, move) = self._rig, self._keyboard, _before_a_combo()
        clock = rig.app.clock
        assert isinstance(clock, StepClock)
        frames: list[Image.Image] = []

        def step() -> None:
            rig.app.step()
            small = pygame.transform.smoothscale(rig.app.canvas.surface, _FILM_SIZE)
            frames.append(Image.frombytes("RGB", _FILM_SIZE, pygame.image.tobytes(small, "RGB")))

        rig.open(record)
        rig.settle()
        usual, clock.frame, rig.step = clock.frame, _FILM_FRAME, step
        while player.aim.cell != move.cell:
            rig.wait(0.3)
            player.towards(move.cell)
        rig.wait(0.5)
        player.place(move)
        rig.until(lambda: rig.at(PlayScene).table.placer.aim)
        rig.wait(1)
        clock.frame, rig.step = usual, rig.app.step
        _save_film(frames, self._folder / f"{name}.gif")

    def _career(self) -> None:
        context, ada, courses = self._rig.context, Seat(Colour.RED, "Ada"), the_courses().by_id
        arcade, free_play, player = (
            context.profile.get(Arcade),
            context.profile.get(FreePlay),
            StandIn(3.5, Random(3)),
        )
        self._rig.app.store.settings.change(seats=(ada, PickForMe(Colour.BLUE)))
        player.play_run(arcade, arcade.begin(ada, courses["easy"]))
        for _ in range(12):
            player.play(free_play.new_game())
        climber = StandIn(6, Random(3))
        show_run(context, climber.play_run(arcade, arcade.begin(ada, courses["normal"]), stages=3))
        self._rig.at(RunMapScene)
        self._take("map")
        for _ in range(4):
            context.stack.unwind(PuzzleScene(context, Practice(context.profile, ada.name)))
            solve(self._keyboard)
        self._rig.enter("progress")
        self._take("progress")

    def _rush(self) -> None:
        self._rig.context.menu()
        self._keyboard.choose("puzzles")
        self._keyboard.choose("rush")
        for _ in range(9):
            solve(self._keyboard)
            assert self._keyboard.aim
        self._rig.wait(0.7)
        self._save("rush")

    def _know_the_marks(self) -> None:
        """Note every mark as met, so that no tip explains it in a picture."""
        ledger = self._rig.profile.ledger
        you, marks = ledger.enrol("").id, [mark.key for mark in Mark]
        ledger.update(lambda progress: progress.with_marks(you, marks))

    def _play(self, name: str, record: Record) -> None:
        """Take a picture of the middle of a game, with the fan whose ways differ most."""
        aims = (
            Aim(turn.before)
            for turn in record.replay()[14:30]
            if not record.seat(turn.mover).is_bot
        )

        def variety(choice: tuple[Aim, Cell]) -> int:
            aim, cell = choice
            return len({aim.preview(Move(cell, way)).effects for way in aim.offers[cell]})

        aim, cell = max(((aim, cell) for aim in aims for cell in aim.offers), key=variety)
        self._rig.open(record.up_to(len(aim.position.table)))
        self._keyboard.point(cell)
        self._take(name)

    def _review(self, record: Record) -> None:
        self._rig.open(record)
        self._keyboard.command("score")
        self._keyboard.choose("review")
        self._rig.at(ReviewScene)
        self._rig.until(lambda: not self._rig.context.judge.is_busy)
        self._keyboard.choose("next_mistake")
        self._take("review")


def _before_a_combo() -> tuple[Record, Move]:
    """Return a game with a compact table, and the human's move that scores a third time running."""
    for seed in count(319):  # the first that does, unless the bots have changed
        game = _game(2, Variant.ORIGINAL, seed)
        turns = game.replay()
        for ply, turn in enumerate(turns[18:34], 18):
            is_compact = len({cell.r for cell in turn.after.table}) <= 6
            if is_compact and Moment(MomentKind.COMBO, Colour.RED, 3) in moments(turns[: ply + 1]):
                return game.up_to(ply), turn.move
    raise AssertionError("there is no last seed")


def _save_film(frames: list[Image.Image], path: Path) -> None:
    """Save frames as a GIF. With one palette and no dither, still areas take no room."""
    samples = frames[:: len(frames) // 8]
    sheet = Image.new("RGB", (_FILM_SIZE[0], _FILM_SIZE[1] * len(samples)))
    for row, frame in enumerate(samples):
        sheet.paste(frame, (0, row * _FILM_SIZE[1]))
    palette = sheet.quantize(255, Image.Quantize.MEDIANCUT, kmeans=2)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    first.save(path, save_all=True, append_images=rest, duration=1000 * _FILM_FRAME, loop=0)


def _game(players: int, variant: Variant, seed: int = 2) -> Record:
    seats = (Seat(Colour.RED), Seat(Colour.BLUE, level=5), Seat(Colour.WHITE, level=3))
    return played_on(deal(seats[:players], Random(seed), variant), 3, Random(seed))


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
