"""The guided game."""

from itertools import groupby
from random import Random

import pytest
from pygame import Vector2

from game.features.free_play.mode import FreePlay
from game.features.free_play.scenes.tile_selection import TileSelectionScene
from game.features.lessons import guide
from game.features.lessons.chapters import PASSED
from game.features.lessons.guided_game import GuidedGame
from game.features.lessons.scenes.guide import GuideScene
from game.progress import Tally
from game.rules import Colour, Turn
from game.ui.paint.canvas import Canvas
from game.ui.scenes.play import PlayScene
from game.ui.scenes.score import ScoreScene
from tools.driving.players import ClickPlayer, KeyboardPlayer, TouchPlayer
from tools.driving.stand_in import StandIn
from tools.measure.guide import is_true, play

from .tables import after, keep, progress, saved_games

pytestmark = pytest.mark.usefixtures("words_only")
RED = Colour.RED


def watch(rig):
    """Collect what stands above and under the table, in every frame from now on."""
    seen, step = [], rig.step

    def look():
        step()
        if isinstance(scene := rig.scene, GuideScene):
            places = (scene.tip_place, scene.table.caption, scene.table.panels.left_room)
            seen.append([line for place in places for line in rig.text_in(place) if line])

    rig.step = look
    return seen


def follow(player):
    while not player.rig.reach(GuideScene).game.is_finished:
        player.place(player.aim.hint)
    player.widget("goal")


@pytest.mark.parametrize("pause", [0.4, 2])
def test_pressing_only_a_teaches_each_step_in_few_words_and_wins(rig, pad, pause):
    def press_until(is_there):
        while not is_there() and rig.app.clock.now() < 120:
            pad.hit(pad.controls["Confirm"])
            rig.wait(pause)

    seen = watch(rig)
    press_until(
        lambda: isinstance(rig.scene, GuideScene) and rig.scene.game.position.table.hexagons
    )
    scene = rig.at(GuideScene)
    before = {line for lines in seen for line in lines} - {guide.SCORED.words}
    assert len(" ".join(before).split()) <= 30
    press_until(lambda: scene.table.shown.counted[RED])
    assert rig.app.clock.now() <= 45
    press_until(lambda: isinstance(rig.scene, ScoreScene))
    assert "You win!" in rig.lines() and rig.app.clock.now() <= 120
    told = [lines[0] for lines, _ in groupby(filter(None, seen))]
    steps = [guide.JOIN, guide.SET_UP, guide.MISSING, guide.CLOSE, guide.SCORED, guide.BLOCK]
    assert told[:7] == [tip.words for tip in (*steps, guide.BLOCKED)]
    assert guide.SOLID.words in told and told[-1] == guide.END.words


def test_the_first_hexagon_has_its_diamonds_counted_one_by_one_however_one_presses(rig, pad):
    pad.confirm()
    scene, counts = rig.reach(GuideScene), []
    while len(scene.table.shown.hexagons) < 2:
        pad.hit(pad.controls["Confirm"])
        for _ in range(4):
            rig.step()
            counts.append([line for line in rig.text_in(scene.table_area()) if line.isdigit()])
    shown = [count for count, _ in groupby(counts) if count]
    assert shown == [["1"], ["1", "2"], ["1", "2", "3"]]


def test_it_is_saved_and_counts_as_a_win_but_earns_no_rating_and_no_medal(rig, player, launch):
    player.choose("invitation")
    follow(player)
    assert rig.scene.form.focused.label == "Next goal: win Pebble’s medal"
    you = progress(rig).player("")
    assert (you.tally, you.history, you.medals) == (Tally(wins=1), (), {})
    assert you.part(PASSED) == {"guide"}
    (file,) = saved_games(rig)
    assert "Tiles: 6" in file.read_text()
    (rig := launch()).wait(0.3)
    assert rig.scene.form.focused.label == "New game" and "Learn to play" not in rig.lines()


@pytest.mark.parametrize("device", [ClickPlayer, TouchPlayer])
def test_a_pointer_wins_by_pressing_what_is_ringed_twice(rig, device):
    player = device(rig)
    player.choose("invitation")
    scene = rig.reach(GuideScene)
    while not scene.game.is_finished:
        at = player.aim.hint.cell
        for _ in range(2):
            player.click(scene.table.view.place(at))
    assert scene.game.position.winners == (RED,)


@pytest.mark.parametrize("following", [0, 0.5])
def test_any_moves_are_taken_and_every_line_is_true(rig, unpainted, keyboard, following):
    rng = Random(7)
    for _ in range(6):
        end, untrue = play(keyboard, following, rng)
        assert (end.is_over, untrue) == (True, [])


def test_whoever_follows_it_half_the_time_mostly_wins_and_is_never_misled(rig):
    rng, start, wins = Random(3), rig.profile.get(GuidedGame).new_game().position, 0
    for _ in range(60):
        position, turns = start, []
        while not position.is_over:
            if position.mover is RED:
                tip, move = guide.advice(turns)
                assert is_true(tip, turns[-1], move)
                move = rng.choice([move, rng.choice(position.legal_moves)])
            else:
                move = guide.rivals_move(position)
            turns.append(Turn(position, move, None, position := position.play(move)))
            assert not (tip := guide.comment(turns)) or is_true(tip, turns[-1], None)
        wins += position.winners == (RED,)
    assert wins >= 48


def test_the_check_of_the_lines_finds_one_that_is_untrue(rig):
    game = rig.profile.get(GuidedGame).new_game()
    turn = game.play(guide.rivals_move(game.position))
    untrue = (guide.CLOSE, guide.BLOCK, guide.MISSING, guide.SCORED, guide.BLOCKED, guide.END)
    assert not any(is_true(tip, turn, None) for tip in untrue)


def test_it_goes_on_after_a_relaunch_and_a_resignation_is_an_unrated_loss(rig, keyboard, launch):
    keyboard.choose("invitation")
    for _ in range(2):
        keyboard.place(keyboard.aim.hint)
    assert keyboard.aim
    keyboard = KeyboardPlayer(rig := launch())
    keyboard.choose("continue")
    assert keyboard.aim.hint and guide.CLOSE.words in rig.lines()
    keyboard.command("menu")
    keyboard.choose("resign")
    keyboard.choose("agree")
    assert keyboard.widget("rematch").label == "Try again"
    you = progress(rig).player("")
    assert (you.tally, you.history, you.part(PASSED)) == (Tally(losses=1), (), set())


def test_it_shows_the_plus_that_it_speaks_of_whatever_the_settings(rig, keyboard):
    rig.app.store.settings.change(show_open_hexagons=False)
    keyboard.choose("invitation")
    for _ in range(2):
        keyboard.place(keyboard.aim.hint)
    rig.until(lambda: guide.MISSING.words in rig.lines())
    assert rig.scene.table.marks.gaps


def test_the_first_title_has_one_invitation_and_new_game_is_the_rulebooks(rig, keyboard):
    assert [each.label for each in rig.scene.form.widgets if each.primary] == ["Learn to play"]
    keyboard.choose("new_game")
    rig.at(TileSelectionScene)
    keyboard.confirm()
    scene = rig.reach(PlayScene)
    assert (type(scene), scene.game.record.tiles) == (PlayScene, None)


@pytest.mark.parametrize("earlier", ["a result", "a saved game"])
def test_whoever_has_played_finds_it_only_under_lessons(rig, keyboard, earlier):
    if earlier == "a result":
        StandIn(2, Random(1)).play(rig.profile.get(FreePlay).new_game())
        rig.app.store.games.delete(rig.app.store.games.page(0, 1)[0])
    else:
        keep(rig, after(99))
    keyboard.choose("lessons")
    keyboard.command("back")
    assert "Learn to play" not in rig.lines()
    keyboard.choose("lessons")
    keyboard.choose("lesson_guide")
    follow(keyboard)
    rig.enter("lessons")
    rig.step()
    assert "The rules: 1 of 8 done" in rig.lines()


def test_the_plus_to_fill_is_in_sight_under_the_ring_and_on_the_ghost(rig, player, monkeypatch):
    player.choose("invitation")
    for _ in range(2):
        player.place(player.aim.hint)
    cell, view, drawn = player.aim.hint.cell, rig.scene.table.view, []

    def note(canvas, shape, at, *how, draw=Canvas.shape, **more):
        if shape.name in ("tile", "diamond") and view.cell_at(Vector2(at)) == cell:
            drawn.append(shape.name)
        draw(canvas, shape, at, *how, **more)

    monkeypatch.setattr(Canvas, "shape", note)
    rig.redraw()
    assert guide.CLOSE.words in rig.lines() and drawn[-1] == "diamond"
