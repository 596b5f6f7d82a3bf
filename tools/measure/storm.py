"""Sends random, seeded events from every device to the real loop, and checks the games."""

from __future__ import annotations

import argparse
import tempfile
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

import pygame
from pygame import Event

from game.app.features import FEATURES
from game.features.arcade.courses import the_courses
from game.features.arcade.mode import Arcade
from game.features.arcade.scenes.run_map import show_run
from game.features.exercise.scenes.exercise import ExerciseScene
from game.features.free_play.mode import FreePlay
from game.features.puzzles.daily import Daily
from game.features.puzzles.practice import Practice
from game.features.puzzles.rush import Rush, RushGame
from game.features.puzzles.scenes.puzzle import PuzzleScene
from game.features.review.scenes.review import ReviewScene
from game.play import GameTree
from game.play.profile import Profile
from game.rules import (
    Colour,
    HeadStart,
    Seat,
    Variant,
    deal,
    load_record,
    read_record,
    write_record,
)
from game.storage import Store
from game.system.worker import Worker
from game.ui.input.intents import Action
from game.ui.scenes.at_table import PlacingScene
from game.ui.scenes.coach import CoachScene
from game.ui.scenes.play import PlayScene
from tools.common import new_deal, played_on
from tools.driving.players import KeyboardPlayer
from tools.driving.puzzles import right_move
from tools.driving.rig import Rig, StepClock, go_unseen
from tools.driving.stand_in import StandIn
from tools.driving.virtual_pad import TILT, TRIGGER_AT_REST, VirtualPad

_KEYS = [
    *KeyboardPlayer.controls.values(),
    *(pygame.K_RETURN, pygame.K_DOWN, pygame.K_RIGHT) * 4,
    *(pygame.K_w, pygame.K_a, pygame.K_s, pygame.K_d, pygame.K_f, pygame.K_p, pygame.K_c),
    *(pygame.K_v, pygame.K_PLUS, pygame.K_MINUS, pygame.K_BACKSPACE, pygame.K_F11, pygame.K_F5),
]
_MODIFIERS = [0] * 12 + [pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT]
_TEXTS = ["a", "W" * 30, " ", "é", "\n", "\x1b[2J", "\0", "\u202e", "\u200d", "漢", "😀", "\u0301"]
_TEXTS += ["علي ب", "\ue000"]
_SIZES = [(960, 600), (961, 601), (1280, 720), (1000, 1100), (1700, 600)]
_FAVOURED_WIDGETS = ["main_menu", "games", "review", "review_1", "lessons", "name_1", "reset"]
_FAVOURED_WIDGETS += ["arcade", "play", "onward", "agree", "progress", "face_1", "face_2"]
_FAVOURED_WIDGETS += ["show_me", "board", "retry", "coach", "settings", "language"]
_FAVOURED_WIDGETS += ["more", "puzzles", "practice", "daily", "rush"]
_FAVOURED_WIDGETS += ["house_rules", "variant", "resign", "restart", "rematch", "delete_1"]
_WINDOW_EVENTS: tuple[int, ...] = (
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWEXPOSED,
    pygame.KEYMAPCHANGED,
)
_WINDOW_EVENTS += (pygame.WINDOWFOCUSGAINED,) * 3
_PADS = [(6, 15, True)] * 3 + [(6, 11, True), (2, 4, False), (0, 2, True)]


class Storm:
    """Sends random input to a running game, and checks that what is shown and saved stays legal."""

    def __init__(self, rig: Rig, seed: int) -> None:
        self._rig = rig
        self._rng = Random(seed)
        self._pads = [VirtualPad()]
        self.visits: Counter[str] = Counter()
        """The number of frames spent in each scene."""

    def blow(self, events: int) -> None:
        """Send this many random events, and run the loop between some of them."""
        weights: dict[Callable[[], None], float] = {
            self._key: 30,
            self._pointer: 14,
            self._aimed_click: 12,
            self._wheel: 4,
            self._pad_button: 20,
            self._pad_axis: 8,
            self._text: 2,
            self._window: 0.3,
            self._plug: 0.3,
            self._drop: 0.25,
            self._stage: 0.15,
            self._puzzle: 0.15,
            self._right_move: 4,
            self._study: 0.02,
        }
        for send in self._rng.choices(list(weights), list(weights.values()), k=events):
            send()
            if self._rng.random() < 0.3:
                self._rig.step()
                self.visits[type(self._rig.scene).__name__] += 1
                self._check_game_on_show()
        self._rig.step()

    def check_saved_games(self) -> int:
        """Read every saved game through the rules, and count them."""
        assert self._rig.app.store.flush()
        return len([load_record(path) for path in self._rig.home.glob("games/*.hexagony")])

    def check_progress(self) -> int:
        """Check that a new launch finds the same progress and runs, and count the results."""
        assert self._rig.app.store.flush()
        store, here = Store(self._rig.home, read_only=True), self._rig.profile
        found = Profile(store, Random(), FEATURES.values())
        assert not store.take_notices()
        assert found.ledger.progress == here.ledger.progress
        assert found.get(Arcade).runs.runs == here.get(Arcade).runs.runs
        return len(found.ledger.progress.booked)

    def _check_game_on_show(self) -> None:
        game = self._rig.scene
        if isinstance(game, PlayScene) and not game.table.busy:
            position, shown = game.game.tree.position, game.table.shown
            assert shown.tiles == dict(position.table)
            assert all(shown.counted[s.colour] == s.total for s in position.scores)
            if self._rng.random() < 0.02:
                assert read_record(write_record(game.game.tree.record)).position() == position

    def _post(self, kind: int, **details: object) -> None:
        pygame.event.post(Event(kind, details))

    def _key(self) -> None:
        key, mod = self._rng.choice(_KEYS), self._rng.choice(_MODIFIERS)
        self._post(pygame.KEYDOWN, key=key, mod=mod)
        if self._rng.random() < 0.97:
            self._post(pygame.KEYUP, key=key, mod=mod)

    def _pointer(self) -> None:
        at = tuple(self._rng.randrange(-50, side + 50) for side in self._rig.app.window.size)
        kind = self._rng.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION))
        self._post(kind, pos=at, button=self._rng.randint(1, 5), touch=self._rng.random() < 0.2)
        if self._rng.random() < 0.2:
            kind = self._rng.choice(
                (pygame.FINGERDOWN, pygame.FINGERMOTION, *[pygame.FINGERUP] * 4)
            )
            x, y = self._rng.random(), self._rng.random()
            self._post(kind, finger_id=self._rng.randrange(3), x=x, y=y)

    def _aimed_click(self) -> None:
        """Click a widget or an open cell, which a click at random would seldom hit."""
        scene = self._rig.scene
        spots = [pygame.Vector2(widget.rect.center) for widget in scene.form.widgets]
        if isinstance(scene, PlacingScene) and scene.table.placer.aim:
            spots += [scene.table.view.place(cell) for cell in scene.table.placer.aim.offers] * 2
            spots += [*scene.table.placer.fan.places(scene.table.placer.aim).values()] * 6
        spots += [
            pygame.Vector2(w.rect.center) for w in scene.form.widgets if w.id in _FAVOURED_WIDGETS
        ] * 6
        if spots:
            at = tuple(self._rng.choice(spots) * self._rig.app.canvas.scale)
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                self._post(kind, pos=at, button=pygame.BUTTON_LEFT)

    def _wheel(self) -> None:
        amount = self._rng.choice((-3, -1, -0.4, 0, 0.1, 0.7, 1, 2.5))
        self._post(pygame.MOUSEWHEEL, x=0, y=round(amount), precise_y=amount)

    def _pad_button(self) -> None:
        if self._pads:
            pad, button = self._rng.choice(self._pads), max(self._rng.randint(-5, 14), 0)
            pad.set_button(button, True)
            pygame.event.pump()
            pad.set_button(button, self._rng.random() < 0.03)

    def _pad_axis(self) -> None:
        if self._pads:
            axis = self._rng.randrange(6)
            rest = TRIGGER_AT_REST if axis >= pygame.CONTROLLER_AXIS_TRIGGERLEFT else 0
            value = self._rng.choice([rest] * 4 + [self._rng.randint(-TILT, TILT)])
            self._rng.choice(self._pads).set_axis(axis, value)

    def _text(self) -> None:
        for kind in (pygame.TEXTEDITING, pygame.TEXTINPUT):
            self._post(kind, text=self._rng.choice(_TEXTS))

    def _window(self) -> None:
        self._rig.app.window.size = self._rng.choice(_SIZES)
        self._post(self._rng.choice(_WINDOW_EVENTS))

    def _plug(self) -> None:
        if self._rng.randrange(4) < len(self._pads):
            self._pads.pop(self._rng.randrange(len(self._pads))).unplug()
        else:
            self._pads.append(VirtualPad(*self._rng.choice(_PADS)))

    def _drop(self) -> None:
        """Drop a record on the window: often one near its end, and sometimes one cut short."""
        rng = self._rng
        colours = rng.sample(list(Colour), rng.randint(2, 3))
        seats = [Seat(colour, level=rng.choice((None, None, 1, 3))) for colour in colours]
        variant, head_start = (
            rng.choice(list(Variant)),
            HeadStart.giving({colours[0]: rng.choice((0, 0, 5))}),
        )
        tiles = rng.choice((None, 4, 12)) if variant is Variant.ORIGINAL else None
        game = GameTree(deal(seats, rng, variant, tiles=tiles, head_start=head_start))
        for _ in range(rng.choice((0, 20, 47, 49, 51))):
            if not game.position.is_over:
                game.play(rng.choice(game.position.legal_moves))
        path = self._rig.home.with_name("dropped.hexagony")
        path.write_text(write_record(game.record)[: rng.choice((None, None, None, 40))])
        self._post(pygame.DROPFILE, file=str(path))

    def _stage(self) -> None:
        """Have a bot play part of an arcade run, often to the end of a stage, and show the run."""
        rng, context = self._rng, self._rig.context
        arcade, course = context.profile.get(Arcade), rng.choice(("easy", "easy", "normal"))
        run = arcade.latest() or arcade.begin(Seat(Colour.WHITE), the_courses().by_id[course])
        if run.is_over:  # it is cleared, and its ending waits to be seen
            show_run(context, run)
            return
        StandIn(rng.choice((1, 5, 5)), rng).play(
            stage := arcade.stage_game(run), rng.choice((9, 16, 47, 99))
        )
        if stage.is_finished:
            show_run(context, stage.run, run)
        else:
            context.play(stage)

    def _study(self) -> None:
        """Open a line of the review, Retry or the coach, which random input seldom reaches."""
        rig, context, rng = self._rig, self._rig.context, Random(1)
        context.play(
            context.profile.get(FreePlay).take_up(played_on(new_deal(rng), 1, rng).up_to(14))
        )
        table = rig.at(PlayScene)
        context.review(table.game)
        study = (review := rig.at(ReviewScene)).study
        while rig.context.judge.is_busy:
            rig.worker.wait(60)
            review.update(0)
        study.go_to((move := min(study.review.marks)) + 1)
        fault = study.review.reason(move)
        undo = partial(table.handle, Action.UNDO)

        def object_to() -> None:
            rig.app.stack.replace(CoachScene(context, table, fault, undo))

        scenes: list[Callable[[], None]] = [review.show_line, review.retry, object_to]
        self._rng.choice(scenes)()

    def _puzzle(self) -> None:
        """Start a puzzle. A Rush may get little time, so that its end is reached."""
        context, profile = self._rig.context, self._rig.profile
        if kind := self._rng.choice((Practice, Daily, None, None)):
            self._rig.enter("puzzles")
            context.stack.push(PuzzleScene(context, kind(profile, "")))
        else:
            context.start(RushGame(rush := Rush(profile, "")))
            rush.seconds = self._rng.choice((0.5, 5, 180))

    def _right_move(self) -> None:
        """Lay the right tile in a puzzle, which random input would seldom do."""
        scene = self._rig.scene
        if isinstance(scene, ExerciseScene) and scene.table.placer.aim:
            scene.table.placer.point_at(right_move(self._rig))
            scene.table.placer.is_open = True
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                self._post(kind, key=pygame.K_RETURN, mod=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    go_unseen()
    with tempfile.TemporaryDirectory() as folder, closing(Worker(lambda: None)) as worker:
        clock = StepClock(worker)
        clock.patient = False
        with closing(Rig(Path(folder, "home"), worker, clock, seed=options.seed)) as rig:
            storm = Storm(rig, options.seed)
            storm.blow(options.events)
            print(f"{options.events:,} events; {storm.check_saved_games()} saved games, all legal")
            print(f"{storm.check_progress()} results; progress and runs read back as they were")
    for scene, frames in storm.visits.most_common():
        print(f"{scene:<18} {frames:>6} frames")


if __name__ == "__main__":
    main()
