"""Makes each scene, hands it what it needs, and puts it on the stack.

A scene is imported when it is first wanted, which shortens the launch.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from ...cast import Character, the_cast
from ...modes import mail
from ...modes.arcade import Bout
from ...modes.club import Club
from ...modes.demo import Demo
from ...play import Game, Offer, Thinker
from ...rules import Colour, RecordError, Seat, read_record, write_record
from ...storage import Store
from ...system.worker import Worker
from ...text import Message, tr, translated
from ..clipboard import copy_text, pasted_text
from ..feedback import Feedback
from ..figures import Troupe
from ..input.devices import Devices
from ..input.intents import Action
from ..scenes.attraction import Attraction
from ..scenes.menu import MenuScene
from ..scenes.navigator import Question
from ..table.view import Purpose, TableView
from ..table.viewport import Viewport
from ..widgets import Toasts
from .run_router import RunRouter
from .scene_stack import SceneStack

if TYPE_CHECKING:
    from ...analysis.advice import Fault
    from .puzzle_router import PuzzleRouter
    from .study_router import StudyRouter


class Router:
    """The scenes' `Navigator`. What follows a game is for its mode to say."""

    def __init__(
        self,
        stack: SceneStack,
        store: Store,
        feedback: Feedback,
        devices: Devices,
        toasts: Toasts,
        worker: Worker,
        rng: Random,
        now: Callable[[], float],
        on_quit: Callable[[], None],
    ) -> None:
        self._stack = stack
        self._settings = store.settings
        self._reviews = store.reviews
        self._feedback = feedback
        self._devices = devices
        self._toasts = toasts
        self._worker = worker
        self._rng = rng
        self._new_thinker = partial(Thinker, worker, rng, now)
        self._on_quit = on_quit
        self.club = club = Club(store, rng)
        self._free_play, self._roster = club.free_play, club.roster
        self._seating = devices.seating
        # Its own chance, so that a blink or a remark never changes what is dealt.
        self._troupe = Troupe(store.settings, self._roster, devices, feedback, Random(now()))
        self.runs = RunRouter(self, stack, feedback, club, store.settings, self._troupe)
        self._study: StudyRouter | None = None

    @property
    def study(self) -> StudyRouter:
        """That of the last review."""
        assert self._study is not None
        return self._study

    @cached_property
    def puzzles(self) -> PuzzleRouter:
        from .puzzle_router import PuzzleRouter

        needs = (self.club, self._settings, self._troupe, self._worker, self._table)
        return PuzzleRouter(self, self._stack, self._feedback, *needs)

    def open_menu(self) -> None:
        """The first scene, which stays at the bottom of the stack."""
        demo, thinker = Demo(self._rng).start(), self._new_thinker(urgent=False)
        table = self._table(demo, Purpose.SCENERY)
        rivals = [*map(self._troupe.figure, the_cast().rivals.values())]
        show = Attraction(demo, table, thinker, rivals, self._devices)
        self._stack.push(MenuScene(self, self._feedback, show, self._free_play, self.club.arcade))

    def back(self) -> None:
        self._stack.pop()

    def menu(self) -> None:
        self._stack.scenes[0].form.focus = None
        self._stack.unwind()

    def more(self) -> None:
        from ..scenes.more import MoreScene

        self._stack.push(MoreScene(self, self._feedback))

    def quit(self) -> None:
        self._on_quit()

    def tile_selection(self) -> None:
        from ...modes.lineup import Lineup
        from ..scenes.tile_selection import TileSelectionScene

        needs = (Lineup(self._settings, self._roster), self._free_play, self._troupe, self._seating)
        self._stack.unwind(TileSelectionScene(self, self._feedback, *needs))

    def faces(self, current: Character, on_pick: Callable[[Character], None]) -> None:
        from ..scenes.gallery import FaceGalleryScene

        self._stack.push(FaceGalleryScene(self, self._feedback, self._troupe, current, on_pick))

    def rivals(self, current: Seat, on_pick: Callable[[Seat], None]) -> None:
        from ..scenes.gallery import RivalGalleryScene

        self._stack.push(RivalGalleryScene(self, self._feedback, self._troupe, current, on_pick))

    def ask(self, question: Question) -> None:
        from ..scenes.question import QuestionScene

        self._stack.push(QuestionScene(self, self._feedback, question))

    def progress(self) -> None:
        from ..scenes.progress import ProgressScene

        needs = (self._roster, self._troupe, self._toasts, self.club.puzzles.now())
        self._stack.push(ProgressScene(self, self._feedback, *needs))

    def name_entry(self, name: str, on_done: Callable[[str], None]) -> None:
        from ..scenes.name_entry import NameEntryScene

        self._stack.push(NameEntryScene(self, self._feedback, name, on_done))

    def rules(self) -> None:
        from ..scenes.rules import RulesScene

        self._stack.push(RulesScene(self, self._feedback))

    def controls(self) -> None:
        from ..scenes.controls import ControlsScene

        self._stack.push(ControlsScene(self, self._feedback, self._devices, self._toasts))

    def rebind(self, action: Action, job: Message, on_pad: bool) -> None:
        from ..scenes.rebind import RebindScene

        controls = self._devices.controls
        self._stack.push(RebindScene(self, self._feedback, controls, action, job, on_pad))

    def settings(self) -> None:
        from ..scenes.settings import SettingsScene

        self._stack.push(
            SettingsScene(self, self._feedback, self._settings, self._devices, self._toasts)
        )

    def games(self) -> None:
        from ..scenes.games import GamesScene

        self._stack.push(GamesScene(self, self._feedback, self._free_play))

    def lessons(self) -> None:
        from ..scenes.lessons import LessonsScene

        self._stack.push(LessonsScene(self, self._feedback, self.club.ledger))

    def start(self, game: Game) -> None:
        from ...modes.exercise import ExerciseMode
        from ...modes.lessons import LessonMode
        from ...modes.puzzles import Daily, Practice, RushMode
        from ..scenes.face_off import FaceOffScene
        from ..scenes.lesson import LessonScene

        is_anyones = isinstance(game.mode, ExerciseMode)
        self._seating.set_table(() if is_anyones else game.tree.setup.seats)
        if isinstance(game.mode, Practice | Daily | RushMode):
            self.puzzles.start(game, game.mode)
        elif isinstance(game.mode, LessonMode):
            table = self._table(game, Purpose.PLACING, you=game.position.mover)
            scene = LessonScene(self, self._feedback, game, table, game.mode, self._worker)
            follows_one = isinstance(self._stack.top, LessonScene)
            (self._stack.replace if follows_one else self._stack.push)(scene)
        else:
            settings = self._settings.current
            self._stack.unwind(FaceOffScene(self, self._feedback, game, settings, self._troupe))

    def deal(self, game: Game, hurried: bool = False) -> None:
        from ..scenes.deal import DealScene

        settings, rng = self._settings.current, Random(self._rng.random())
        scene = DealScene(self, self._feedback, game, settings, self._troupe, rng)
        self._stack.unwind(scene)
        if hurried:
            scene.hurry()

    def follow(self, offer: Offer, game: Game) -> None:
        if offer.start:
            self.start(offer.start())
        elif against := offer.against:
            bot = next(seat for seat in game.tree.setup.seats if seat.is_bot)
            self.rivals(bot, lambda seat: self.start(against(seat)))
        elif isinstance(game, Bout):
            self.runs.map(game.run, game.entered)
        else:
            self.tile_selection()

    def play(self, game: Game) -> None:
        from ...play.coach import Coach
        from ..scenes.play import PlayScene
        from ..scenes.stage import StageScene

        self._seating.set_table(game.tree.setup.seats)
        needs = (
            self._table(game, Purpose.PLACING),
            self._new_thinker(),
            Coach(game, self._worker, self._settings),
            self._toasts,
            self._seating,
        )
        self._stack.unwind(
            StageScene(self, self._feedback, game, *needs)
            if isinstance(game, Bout)
            else PlayScene(self, self._feedback, game, *needs)
        )

    def restart(self, game: Game) -> None:
        if isinstance(game, Bout):
            self.runs.restart(game)
        elif again := game.mode.restart(game):
            self.start(again)

    def pause(self, game: Game, pad_lost: bool = False) -> None:
        from ..scenes.pause import PauseScene

        self._stack.push(PauseScene(self, self._feedback, game, pad_lost, self._seating))

    def score(self, game: Game, view: Viewport, count_off: bool) -> None:
        from ..scenes.score import ScoreScene

        table = self._table(game, Purpose.COUNTING)
        self._stack.push(ScoreScene(self, self._feedback, game, table, view, count_off))

    def review(self, game: Game) -> None:
        from ...modes.study import Study
        from ...play.analyst import Analyst
        from .study_router import StudyRouter

        game.take_aid()
        record = game.played
        analyst = self._study.study.analyst if self._study else None  # it may not be on disk yet
        if analyst is None or analyst.review.record != record:
            turns = game.tree.line[: len(record.moves)]
            analyst = Analyst(record, turns, self._worker, self._reviews)
        needs = (self._worker, Study(game, analyst), self._table(game, Purpose.STUDYING))
        self._study = StudyRouter(self, self._stack, self._feedback, self._toasts, *needs)
        self._study.review()

    def second_thoughts(
        self, game: Game, table: TableView, fault: Fault, take_back: Callable[[], None]
    ) -> None:
        from ..scenes.second_thoughts import SecondThoughtsScene

        self._stack.push(SecondThoughtsScene(self, self._feedback, game, table, fault, take_back))

    def copy(self, game: Game) -> None:
        if not game.can_share:
            self._toasts.answer(tr("This table cannot be copied while it is in play."))
        elif copy_text(write_record(game.played)):
            self._toasts.answer(tr("The record is copied. Paste it into a message to send it."))
        else:
            self._toasts.answer(tr("The clipboard cannot be reached."))

    def paste(self) -> None:
        if text := pasted_text():
            self._receive(lambda: mail.paste(self._free_play, read_record(text)))
        else:
            self._toasts.answer(tr("There is no text on the clipboard."))

    def open_file(self, path: Path) -> None:
        self._receive(lambda: mail.open_file(self._free_play, path))

    def _receive(self, arrive: Callable[[], mail.Arrival]) -> None:
        try:
            game, news = arrive()
        except RecordError as error:
            self._toasts.answer(translated(error))
            return
        self.play(game)
        if news:
            self._toasts.answer(translated(news))

    def _table(self, game: Game, purpose: Purpose, you: Colour | None = None) -> TableView:
        return TableView(
            game.tree.setup,
            game.position,
            purpose,
            self._settings,
            self._feedback,
            self._devices,
            self._troupe,
            you,
        )
