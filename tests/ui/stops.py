"""A short cut to every scene, for tests that try something in each."""

from dataclasses import replace
from functools import cache, partial
from importlib import import_module
from operator import methodcaller
from pkgutil import walk_packages

from game.app.features import FEATURES
from game.features.arcade.courses import the_courses
from game.features.arcade.mode import Arcade
from game.features.arcade.runs import Cleared
from game.features.arcade.scenes.run_map import show_run
from game.features.arcade.scenes.run_over import RunOverScene
from game.features.free_play.mode import FreePlay
from game.features.home.scenes.more import MoreScene
from game.features.home.scenes.rebind import RebindScene
from game.features.lessons.guided_game import GuidedGame
from game.features.puzzles.practice import Practice
from game.features.puzzles.rush import Rush, RushGame
from game.features.puzzles.scenes.puzzle import PuzzleScene
from game.features.puzzles.scenes.rush_over import RushOverScene
from game.progress import Progress
from game.rules import Colour, Seat
from game.storage import Settings
from game.text import Message
from game.ui.dialogs.name_entry import NameEntryScene
from game.ui.input.intents import Action
from game.ui.paint.tile_sets import the_tile_sets
from game.ui.scene import Scene
from game.ui.scenes.coach import CoachScene
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.score import ScoreScene
from tests.games import chance_game
from tests.reviews import first_fault, remember

from .tables import after, keep

THREE = (Seat(Colour.RED), Seat(Colour.BLUE, level=2), Seat(Colour.WHITE))
AT_TABLE = ("introduction", "play", "guide", "lesson", "stage", "board", "retry", "puzzle", "rush")
"""The names of the scenes at the table, whose buttons only a pointer can press."""
_GAME = chance_game(1)
_STUDIED = _GAME.up_to(12)


@cache
def scene_kinds():
    """Return every class of scene that is shown, including those that the game imports late."""
    for package in ("game.ui", *(f"game.features.{name}" for name in FEATURES)):
        for module in walk_packages(import_module(package).__path__, f"{package}."):
            import_module(module.name)
    return _leaves(Scene) | {PlayScene}  # which is shown, and is a stage's base too


def _leaves(kind):
    return {leaf for each in kind.__subclasses__() for leaf in _leaves(each) or [each]}


def push(rig, kind, *subject):
    rig.app.stack.push(kind(rig.context, *subject))


def _menu(rig):
    if not rig.app.store.games.count():
        keep(rig, after(3))
    rig.scene.enter()


def _strong_rival(rig, set_opening):
    seats = (Seat(Colour.RED), Seat(Colour.BLUE, level=5))
    rig.app.store.settings.change(seats=seats, set_opening=set_opening)
    rig.enter("new_game")


def _three_seats(rig):
    rig.app.store.settings.change(seats=THREE)
    rig.enter("new_game")


def _house_rules(rig):
    rig.app.store.settings.change(seats=THREE)
    _gallery(rig, "house_rules")


def _name(rig):
    rig.enter("new_game")
    push(rig, NameEntryScene, "Joe", lambda name: None)


def _games(rig):
    for seed in range(rig.app.store.games.count(), 7):
        keep(rig, after(2, seed))
    rig.enter("games")


def _controls(rig):
    rig.app.store.settings.change(keys={"hint": 12})
    rig.enter("controls")


def _lesson(rig):
    rig.enter("lessons")
    rig.app.stack.describe()
    rig.scene.form.widgets[3].activate()


def _guide(rig):
    game = rig.profile.get(GuidedGame).new_game()
    game.play(game.mode.scripted_move(game))
    rig.context.play(game)


def _gallery(rig, seat="face_2"):
    rig.enter("new_game")
    next(each for each in rig.scene.form.widgets if each.id == seat).activate()


def _with_players(rig):
    ledger = rig.profile.ledger
    for player in ledger.progress.everybody:
        ledger.update(partial(Progress.without_player, gone=player.id))
    for name in ("Ada", "Bo", "Cy"):
        ledger.enrol(name)
    return rig.context


def _enter_with_players(entry, rig):
    _with_players(rig)
    rig.enter(entry)


def _whose(rig, is_removed=False):
    context = _with_players(rig)
    context.profile.get(FreePlay).new_game()
    if is_removed:
        context.profile.roster.remove(context.profile.ledger.enrol("W" * 18))
    rig.enter("new_game")
    next(each for each in rig.scene.form.widgets if each.id == "name_1").activate()
    rig.scene.name = "W" * 18
    rig.scene.form.focused.activate()


def _removed(rig):
    context = _with_players(rig)
    context.profile.roster.remove(context.profile.ledger.progress.player("Ada"))
    rig.enter("progress")
    rig.scene.form.widgets[0].adjust(-1)


def _run(rig):
    return rig.profile.get(Arcade).begin(Seat(Colour.RED), the_courses().by_id["easy"])


def _stage(rig):
    stage = rig.profile.get(Arcade).stage_game(_run(rig))
    stage.play(stage.position.legal_moves[0])  # the rival's
    rig.context.play(stage)
    return stage


def won_run(rig):
    return replace(_run(rig), cleared=(Cleared(1000, 2),) * 5, is_over=True, awaits_ending=True)


def run_at(rig, number, course="easy"):
    """Return a new arcade run that has come to the stage of this number."""
    arcade = rig.profile.get(Arcade)
    run = arcade.begin(Seat(Colour.RED), the_courses().by_id[course])
    return arcade.keep(replace(run, cleared=(Cleared(1000, 2),) * (number - 1), tries=number))


def _earlier_courses(rig):
    _with_players(rig)
    arcade = rig.profile.get(Arcade)
    arcade.stage_game(arcade.begin(Seat(Colour.RED), the_courses().earlier[0]))
    rig.enter("arcade")
    next(each for each in rig.scene.form.widgets if each.id == "page_on").activate()


def _settings_with_prizes(rig):
    ledger = rig.profile.ledger
    ledger.change(ledger.enrol("").id, partial(replace, prizes=frozenset(the_tile_sets())))
    rig.enter("settings")


def _on_page(page, open_scene, rig):
    open_scene(rig)
    rig.scene.listing.go_to(page)
    rig.app.stack.describe()


def _run_over(rig):
    push(rig, RunOverScene, won_run(rig), partial(show_run, rig.context))


def _new_game(rig):
    rig.enter("new_game")
    rig.scene.form.focused.activate()


def _play(rig):
    game = rig.open(_GAME.up_to(6)).game
    game.undo()
    game.undo()
    rig.context.play(game)
    return game


def _score(rig):
    scene = rig.open(_GAME)
    push(rig, ScoreScene, scene.game)


def _review(rig):
    remember(rig, _STUDIED)
    rig.context.review(rig.open(_STUDIED).game)
    return rig.scene


def _line(rig):
    _review(rig).show_line()
    rig.scene.playback.go_to(2)


def _board(rig):
    _review(rig).try_move()
    branch = rig.scene.branch
    for _ in range(4):
        branch.play(branch.tree.position.legal_moves[0])
    branch.step(-2)
    rig.scene.enter()


def _coach(rig):
    scene, fault = rig.open(_STUDIED.up_to(-1)), first_fault(_STUDIED)
    push(rig, CoachScene, scene, fault, scene.game.undo)


def _puzzle(rig):
    _enter_with_players("puzzles", rig)
    push(rig, PuzzleScene, Practice(rig.profile, "Ada"))


def _begin_rush(rig):
    context = _with_players(rig)
    context.start(RushGame(rush := Rush(rig.profile, "Ada")))
    return rush


def _rush(rig):
    _begin_rush(rig)
    rig.until(lambda: rig.scene.table.placer.aim)


def _rush_over(rig):
    rush = _begin_rush(rig)
    for number in range(27):
        rush.answer(number % 9 < 8)
    rig.app.stack.replace(RushOverScene(rig.context, rush))


STOPS = {
    # Whatever a menu leads to, unless a stop below has its name and sets more up first.
    **{
        entry.id: methodcaller("enter", entry.id)
        for each in FEATURES.values()
        for entry in each.entries
    },
    "menu": _menu,
    "set opening": partial(_strong_rival, set_opening=True),
    "seat advice": partial(_strong_rival, set_opening=False),
    "three seats": _three_seats,
    "house rules": _house_rules,
    "name": _name,
    "controls": _controls,
    "rebind": lambda rig: push(rig, RebindScene, Action.HINT, Message("Hint"), False),
    "games": _games,
    "lesson": _lesson,
    "guide": _guide,
    "gallery": _gallery,
    "faces": lambda rig: _gallery(rig, "face_1"),
    "introduction": _new_game,
    "play": _play,
    "pause": lambda rig: push(rig, PauseScene, _play(rig)),
    "score": _score,
    "review": _review,
    "line": _line,
    "board": _board,
    "retry": lambda rig: _review(rig).retry(),
    "coach": _coach,
    "arcade": partial(_enter_with_players, "arcade"),
    "map": lambda rig: show_run(rig.context, _run(rig)),
    "stage": _stage,
    "earlier courses": _earlier_courses,
    "settings": _settings_with_prizes,
    "sound settings": partial(_on_page, 1, _settings_with_prizes),
    "table settings": partial(_on_page, 2, _settings_with_prizes),
    "motion settings": partial(_on_page, 3, _settings_with_prizes),
    "more controls": partial(_on_page, 1, _controls),
    "question": lambda rig: rig.context.restart(_stage(rig)),
    "ending": lambda rig: show_run(rig.context, won_run(rig)),
    "run over": _run_over,
    "more": lambda rig: push(rig, MoreScene),
    "puzzles": partial(_enter_with_players, "puzzles"),
    "puzzle": _puzzle,
    "rush": _rush,
    "rush over": _rush_over,
    "progress": partial(_enter_with_players, "progress"),
    "removed": _removed,
    "whose": _whose,
    "back again": lambda rig: _whose(rig, is_removed=True),
}


def go_to(rig, stop):
    """Open the scene of this name in STOPS, with default settings and reduced motion."""
    app = rig.app
    app.running, app.clock.patient = True, False
    app.store.settings.current = Settings(reduced_motion=True)
    app.context.menu()
    STOPS[stop](rig)
    rig.step()
    return rig.scene
