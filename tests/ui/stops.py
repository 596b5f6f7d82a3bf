"""A short cut to every scene, for tests that try something in each."""

from dataclasses import replace

from game.modes.arcade import the_courses
from game.progress import Cleared
from game.rules import Colour, Seat
from game.storage import Settings
from game.text import Message
from game.ui.input.intents import Action
from game.ui.scenes.deal import DealScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.scene import Scene
from game.ui.scenes.score import ScoreScene
from tests.games import chance_game
from tests.reviews import first_fault, remember

from .tables import after, keep

THREE = (Seat(Colour.RED), Seat(Colour.BLUE, level=2), Seat(Colour.WHITE))
AT_TABLE = ("play", "lesson", "stage", "board", "retry", "puzzle", "rush")
"""Their buttons are for the pointer alone."""
_GAME = chance_game(1)
_STUDIED = _GAME.up_to(12)


def scene_kinds(kind=Scene):
    """Those that nothing is derived from, and the table, which a stage builds on."""
    leaves = {leaf for each in kind.__subclasses__() for leaf in scene_kinds(each) or [each]}
    return leaves | {PlayScene} if kind is Scene else leaves


def _menu(rig):
    if not rig.app.store.games.count():
        keep(rig, after(3))
    rig.scene.refresh()


def _three_seats(rig):
    rig.app.store.settings.change(seats=THREE)
    rig.app.go.tile_selection()


def _name(rig):
    rig.app.go.tile_selection()
    rig.app.go.name_entry("Joe", lambda name: None)


def _games(rig):
    for seed in range(rig.app.store.games.count(), 7):
        keep(rig, after(2, seed))
    rig.app.go.games()


def _controls(rig):
    rig.app.store.settings.change(keys={"hint": 12})
    rig.app.go.controls()


def _lesson(rig):
    rig.app.go.lessons()
    rig.app.stack.describe()
    rig.scene.form.widgets[1].activate()


def _gallery(rig, seat="face_2"):
    rig.app.go.tile_selection()
    next(each for each in rig.scene.form.widgets if each.id == seat).activate()


def _with_players(rig):
    ledger = rig.app.go.club.ledger
    for player in [*ledger.progress.players, *ledger.progress.removed]:
        ledger.erase(player)
    for name in ("Ada", "Bo", "Cy"):
        ledger.enrol(name)
    return rig.app.go


def _whose(rig, is_removed=False):
    go = _with_players(rig)
    go.club.free_play.new_game()
    if is_removed:
        go.club.roster.remove(go.club.ledger.enrol("W" * 18))
    go.tile_selection()
    next(each for each in rig.scene.form.widgets if each.id == "name_1").activate()
    rig.scene.name = "W" * 18
    rig.scene.form.focused.activate()


def _removed(rig):
    go = _with_players(rig)
    go.club.roster.remove(go.club.ledger.progress.player("Ada"))
    go.progress()
    rig.scene.form.widgets[0].adjust(-1)


def _run(rig):
    return rig.app.go.club.arcade.begin(Seat(Colour.RED), the_courses().by_id["easy"])


def _stage(rig):
    rig.app.go.play(bout := rig.app.go.club.arcade.bout(_run(rig)))
    return bout


def won_run(rig):
    return replace(_run(rig), cleared=(Cleared(1000, 2),) * 4, is_over=True)


def _face_off(rig):
    rig.app.go.tile_selection()
    rig.scene.form.focused.activate()


def _deal(rig):
    _face_off(rig)
    rig.reach(DealScene)


def _play(rig):
    game = rig.open(_GAME.up_to(6)).game
    game.undo()
    game.undo()
    rig.app.go.play(game)
    return game


def _score(rig):
    scene = rig.open(_GAME)
    rig.app.go.score(scene.game, scene.table.view, count_off=False)
    rig.at(ScoreScene)


def _review(rig):
    remember(rig.app.store, _STUDIED)
    rig.app.go.review(rig.open(_STUDIED).game)
    return rig.app.go.study


def _line(rig):
    _review(rig).line()
    rig.scene.recital.go_to(2)


def _board(rig):
    _review(rig).board()
    branch = rig.scene.branch
    for _ in range(4):
        branch.play(branch.tree.position.legal_moves[0])
    branch.step(-2)
    rig.scene.enter()


def _second_thoughts(rig):
    scene, fault = rig.open(_STUDIED.up_to(-1)), first_fault(_STUDIED)
    rig.app.go.second_thoughts(scene.game, scene.table, fault, scene.game.undo)


def _puzzle(rig, mode="practice"):
    go = _with_players(rig)
    go.start(game := getattr(go.club.puzzles, mode)("Ada"))
    return game


def _rush(rig):
    _puzzle(rig, "rush")
    rig.until(lambda: rig.scene.table.placer.aim)


def _rush_over(rig):
    rush = _puzzle(rig, "rush").mode.rush
    for number in range(27):
        rush.answer(number % 9 < 8)
    rig.app.go.puzzles.rush_over(rush)


STOPS = {
    "menu": _menu,
    "two seats": lambda rig: rig.app.go.tile_selection(),
    "three seats": _three_seats,
    "name": _name,
    "rules": lambda rig: rig.app.go.rules(),
    "settings": lambda rig: rig.app.go.settings(),
    "controls": _controls,
    "rebind": lambda rig: rig.app.go.rebind(Action.HINT, Message("Hint"), on_pad=False),
    "games": _games,
    "lessons": lambda rig: rig.app.go.lessons(),
    "lesson": _lesson,
    "gallery": _gallery,
    "faces": lambda rig: _gallery(rig, "face_1"),
    "face-off": _face_off,
    "deal": _deal,
    "play": _play,
    "pause": lambda rig: rig.app.go.pause(_play(rig)),
    "score": _score,
    "review": _review,
    "line": _line,
    "board": _board,
    "retry": lambda rig: _review(rig).retry(),
    "second thoughts": _second_thoughts,
    "arcade": lambda rig: _with_players(rig).runs.courses(),
    "map": lambda rig: rig.app.go.runs.map(_run(rig)),
    "stage": _stage,
    "question": lambda rig: rig.app.go.restart(_stage(rig)),
    "ending": lambda rig: rig.app.go.runs.map(won_run(rig)),
    "run over": lambda rig: rig.app.go.runs.over(won_run(rig)),
    "more": lambda rig: rig.app.go.more(),
    "puzzles": lambda rig: _with_players(rig).puzzles.choose(),
    "puzzle": _puzzle,
    "rush": _rush,
    "rush over": _rush_over,
    "progress": lambda rig: _with_players(rig).progress(),
    "removed": _removed,
    "whose": _whose,
    "back again": lambda rig: _whose(rig, is_removed=True),
}


def go_to(rig, stop):
    """From wherever the game is, with the settings as they were at first, but nothing gliding."""
    app = rig.app
    app.running, app.clock.patient = True, False
    app.store.settings.current = Settings(reduced_motion=True)
    app.go.menu()
    STOPS[stop](rig)
    rig.step()
    return rig.scene
