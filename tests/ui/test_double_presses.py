"""Double presses and other presses that the player did not mean."""

from dataclasses import replace

import pygame
import pytest
from pygame import Vector2

from game.features.lessons.scenes.lesson import LessonScene
from game.rules import Colour, Seat
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.score import ScoreScene
from tools.driving.players import KeyboardPlayer, MousePlayer, PadPlayer
from tools.driving.puzzles import right_move, wrong_move
from tools.driving.virtual_pad import TILT

from .stops import AT_TABLE, STOPS, go_to, scene_kinds
from .tables import after, against_bot, only_the_solid_fits

pytestmark = pytest.mark.usefixtures("words_only")

TWO_HUMANS = (Seat(Colour.RED), Seat(Colour.BLUE))
VALUES = {"who_1", "who_2", "starter", "variant"}
LETTERS = {f"letter_{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ-"}
ZOOM = {"zoom_in", "zoom_out"}
REPEATING = {
    "introduction": ZOOM,
    "new_game": VALUES,
    "set opening": VALUES | {"level_2"},
    "seat advice": VALUES | {"level_2"},
    "three seats": VALUES | {"who_3", "level_2"},
    "house rules": {
        "head_start_1",
        "head_start_2",
        "head_start_3",
        "help_1",
        "help_3",
        "winner_by",
    },
    "gallery": {"level"},
    "stage": ZOOM,
    "arcade": {"who"},
    "earlier courses": {"who", "page_back", "page_on"},
    "progress": {"who"},
    "removed": {"who"},
    "name": LETTERS | {"space", "erase"},
    "rules": {"page_on"},
    "settings": {"language"},
    "table settings": {"tiles"},
    "motion settings": {"animation_speed"},
    "controls": {"page_back", "page_on"},
    "more controls": {"page_back", "page_on"},
    "games": {"page_back", "page_on"},
    "lesson": ZOOM,
    "guide": ZOOM,
    "play": ZOOM | {"undo", "redo"},
    "review": ZOOM | {"earlier", "later", "next_mistake"},
    "line": ZOOM | {"earlier", "later"},
    "board": ZOOM | {"undo", "redo"},
    "retry": ZOOM,
    "puzzles": {"who"},
    "lessons": {"who"},
    "puzzle": ZOOM,
    "rush": ZOOM,
}
"""For each scene, the controls that act twice on a double press.

So does a tile that needs confirming, which has a test of its own.
"""
PICKED_BY_PLACE = {"tabs", "effects_volume", "music_volume", "graph", "solid"}
PICKED_BY_PLACE |= {"solid_1", "solid_2", "solid_3"}
"""The controls where a click picks the value under it, but a key goes on to the next value."""


def state(rig):
    """Return everything that a control can change."""
    app, scene = rig.app, rig.scene
    table, pages = getattr(scene, "table", None), getattr(scene, "_list", None)
    is_scenery = len(app.stack.scenes) == 1
    return (
        app.running,
        list(app.stack.scenes),
        replace(app.settings, window_size=None),  # which is noted late, after full screen
        app.store.games.count(),
        scene.form.focus,
        [getattr(each, "value", None) for each in scene.form.widgets],
        [(each.id, getattr(each, "label", "")) for each in scene.form.widgets],
        getattr(scene, "name", None),
        pages and pages.page,
        hasattr(scene, "study") and scene.study.ply,
        hasattr(scene, "branch") and scene.branch.tree.ply,
        table and not is_scenery and (scene.game.tree.ply, table.camera.view.radius),
        hasattr(scene, "playback") and scene.playback.tiles,
    )


@pytest.mark.parametrize("device", [MousePlayer, KeyboardPlayer])
def test_a_double_click_on_any_control_of_any_scene_is_one_click(rig, unpainted, device):
    player, seen = device(rig), set()
    for stop in STOPS:
        scene, twice = go_to(rig, stop), set()
        seen.add(type(scene))
        ids = {each.id for each in scene.form.widgets if each.enabled}
        for widget_id in sorted(ids):
            form, player.hasty = go_to(rig, stop).form, False
            if device is MousePlayer:
                player.choose(widget_id)
            elif stop in AT_TABLE:
                continue  # their buttons are for the pointer alone
            else:
                form.focus = widget_id
                player.confirm()
            once, player.hasty = state(rig), True
            rig.rest(0.3)
            player.confirm()
            if state(rig) != once:
                twice.add(widget_id)
        expected = REPEATING.get(stop, set())
        if device is KeyboardPlayer:
            expected = set() if stop in AT_TABLE else expected | ids & PICKED_BY_PLACE
        assert twice == expected, stop
    assert seen == scene_kinds()


def press(player, times, apart):
    """Press Confirm several times, so many seconds apart. All but the first are hasty."""
    player.hasty = False
    for _ in range(times):
        player.confirm()
        took = 0.2 if isinstance(player, MousePlayer) else 0.1
        player.rig.wait(apart - took - 0.01)
        player.hasty = True


@pytest.mark.parametrize(("times", "apart"), [(2, 0.2), (2, 0.5), (3, 0.2), (3, 0.5)])
def test_quick_presses_lay_one_tile(rig, unpainted, player, times, apart):
    rig.app.store.settings.change(reduced_motion=True)
    tree = rig.open(after(4)).game.tree
    player.aim_at(tree.position.legal_moves[0])
    press(player, times, apart)
    rig.wait(2)
    assert tree.ply == 5


def test_a_solid_that_needs_confirming_is_laid_by_a_double_press(rig, unpainted, keyboard):
    record, cell = only_the_solid_fits()
    tree = rig.open(record).game.tree
    keyboard.point(cell)
    press(keyboard, 2, 0.2)
    assert tree.ply == len(record.moves) + 1


@pytest.mark.parametrize("apart", [0.2, 0.5])
def test_hurrying_the_introduction_lays_no_tile(rig, unpainted, player, apart):
    player.choose("new_game")
    player.choose("start")
    began = rig.app.clock.now()
    if isinstance(player, MousePlayer):
        player.move_to(Vector2(rig.scene.area.center) + (45, 35))  # where the first cell will be
    while not rig.at(PlayScene).table.placer.aim:
        player.confirm()
        player.hasty = True
        rig.wait(apart - 0.15)
    assert rig.app.clock.now() - began < 2.5
    for _ in range(2):
        player.confirm()
    assert not rig.at(PlayScene).game.tree.ply
    player.hasty = False
    player.place(player.aim.move)
    assert rig.scene.game.tree.ply == 1


def test_someone_who_aims_as_fast_as_anyone_can_is_never_kept_waiting(rig, unpainted, player):
    tree = rig.open(after(4)).game.tree
    player.hasty = True
    for tiles in (5, 6, 7):
        player.confirm()  # to hurry the move before
        aim = player.aim
        rig.wait(0.05)  # with the aiming and the press, three tenths of a second
        player.place(next(m for m in tree.position.legal_moves if m.cell != aim.cell))
        assert tree.ply >= tiles


def test_tapping_plays_a_whole_game_between_humans(rig, unpainted, pad):
    rig.app.store.settings.change(seats=TWO_HUMANS)
    pad.hasty = True
    for _ in range(200):
        rig.rest(0.6)
        rig.step()
        pad.confirm()
        if isinstance(rig.scene, ScoreScene):
            break
    assert rig.at(ScoreScene).game.is_finished


def test_someone_who_never_stops_pressing_is_not_shut_out(rig, unpainted, pad):
    pad.hasty = True
    for _ in range(40):
        pad.confirm()
        rig.wait(0.15)
    assert rig.at(PlayScene).game.tree.ply


def test_quick_presses_do_not_skip_what_a_lesson_has_to_say(rig, unpainted, keyboard):
    scene = go_to(rig, "lesson")
    keyboard.aim_at(scene.lesson.solutions()[0])
    press(keyboard, 3, 0.5)
    assert rig.at(LessonScene) is scene


@pytest.mark.parametrize("device", [KeyboardPlayer, PadPlayer])
def test_a_double_press_of_pause_pauses(rig, device):
    player = device(rig)
    rig.open(after(4))
    player.hasty = True
    for _ in range(2):
        player.press("Menu")
    rig.at(PauseScene)


def test_a_slow_frame_does_not_part_a_double_click(rig, mouse):
    mouse.choose("new_game")
    seats, mouse.hasty = rig.app.settings.seats, True
    rig.app.clock.next_events(idle=False)  # time passes while the loop is at work
    rig.rest(1)
    rig.app.clock.next_events(idle=False)
    mouse.confirm()
    assert rig.app.settings.seats == seats


def test_one_pad_shown_twice_does_things_once(rig, pad):
    twins = (pad.pad, PadPlayer(rig).pad)

    def both(change):
        for twin in twins:
            change(twin)
        rig.step()

    for down in (True, False):
        both(lambda twin, down=down: twin.set_button(pad.controls["Down"], down))
    assert rig.scene.form.focus == "new_game"
    for tilt in (TILT, 0):
        both(lambda twin, tilt=tilt: twin.set_axis(pygame.CONTROLLER_AXIS_LEFTY, tilt))
    assert rig.scene.form.focus == "arcade"
    tree = rig.open(after(6)).game.tree
    both(lambda twin: twin.set_button(pad.controls["Undo"], True))
    assert tree.ply == 5


def test_the_wheel_changes_no_option_in_any_scene(rig, unpainted, mouse):
    tried = set()
    for stop in STOPS:
        for widget in [each for each in go_to(rig, stop).form.widgets if each.adjustable]:
            if stop in ("progress", "removed", "review"):
                continue  # there it turns from one player, or one move, to the next
            mouse.move_to(widget.rect.center)
            before = state(rig)
            mouse.turn()
            if stop.endswith("settings"):  # there it turns the page, so turn it back
                assert state(rig)[2] == before[2], (stop, widget.id)
                mouse.turn(-1)
                mouse.move_to(widget.rect.center)
            assert state(rig) == before, (stop, widget.id)
            tried.add(widget.id)
    assert {"music_volume", "language", "variant", "level", "who", "tiles", "rumble"} <= tried


def miss_a_puzzle(rig, player):
    """Make a wrong move in a Rush, and return its scene while it shows the answer."""
    scene = go_to(rig, "rush")
    rig.app.clock.patient = True
    player.place(wrong_move(rig))
    rig.until(lambda: scene.outcome)
    player.hasty = True
    return scene


def press_now(player):
    """Press Confirm at once. A mouse clicks a legal cell, and then where its way would be."""
    placer = player.rig.scene.table.placer
    if isinstance(player, MousePlayer) and placer.aim:
        player.point(placer.aim.cell)
        player.move_to(placer.fan.places(placer.aim)[placer.aim.face])
    player.confirm()


@pytest.mark.parametrize(
    ("device", "then"), [(MousePlayer, None), (KeyboardPlayer, 0.7), (PadPlayer, 0.7)]
)
def test_in_a_rush_a_press_too_late_to_hurry_answers_nothing(rig, unpainted, device, then):
    player = device(rig)
    scene = miss_a_puzzle(rig, player)
    rig.app.clock.frame = 0.05
    rig.until(lambda: scene.table.placer.aim)
    rig.wait(0.09)
    press_now(player)
    if then:
        rig.wait(then - 0.11)
        player.confirm()
    rig.wait(2)
    assert scene.rush.answers == [False]
    player.hasty = False
    player.place(wrong_move(rig))
    rig.until(lambda: scene.outcome)
    assert scene.rush.answers == [False, False]


@pytest.mark.parametrize("first", ["hurries", "answers"])
def test_in_a_rush_two_presses_some_way_apart_answer_one_puzzle(rig, unpainted, keyboard, first):
    if first == "hurries":
        scene = miss_a_puzzle(rig, keyboard)
    else:
        scene = go_to(rig, "rush")
        rig.app.clock.patient = True
        keyboard.aim_at(right_move(rig))
        rig.wait(1)
    press(keyboard, 2, 0.71)
    rig.wait(2)
    assert len(scene.rush.answers) == 1


@pytest.mark.parametrize("stop", AT_TABLE)
def test_a_press_made_before_a_position_could_be_seen_is_no_move(rig, unpainted, keyboard, stop):
    scene = go_to(rig, stop)
    rig.app.clock.patient = True
    aim, keyboard.hasty = keyboard.aim, True
    keyboard.confirm()
    assert (rig.scene, scene.table.placer.aim) == (scene, aim)
    rig.wait(1)
    for _ in range(1 + aim.solid_unasked):
        keyboard.confirm()
    assert scene.table.placer.aim is not aim or scene.outcome


def test_a_second_press_on_resume_is_no_answer_in_a_rush(rig, unpainted, keyboard):
    scene = go_to(rig, "rush")
    rig.app.clock.patient = True
    rig.wait(2)
    keyboard.command("menu")
    press(keyboard, 2, 0.71)
    rig.wait(2)
    assert (rig.scene, scene.game.tree.ply) == (scene, len(scene.game.exercise.record.moves))
    assert scene.rush.answers == []


def test_a_press_too_late_to_hurry_a_bot_is_no_move(rig, unpainted, player):
    tree = rig.open(against_bot(after(4))).game.tree
    player.place(tree.position.legal_moves[0])
    rig.until(lambda: tree.ply == 6 and rig.scene.table.placer.aim)
    player.hasty = True
    press_now(player)
    rig.wait(1)
    assert tree.ply == 6


@pytest.mark.parametrize(
    ("frames", "pages"),
    [
        pytest.param([[0.1, 0.2, 0.1]], 0, id="a touch"),
        pytest.param([[0.1] * 5] * 2, 1, id="a stroke"),
        pytest.param([[0.4, 1.7, 3.0, 5.2, 4.1], [2.0, 1.3, 0.6]], 1, id="a flick"),
        pytest.param([[1.0, 1.0]], 2, id="two notches"),
    ],
)
def test_a_trackpads_small_steps_are_added_up(rig, frames, pages):
    rig.enter("rules")
    for amounts in frames:
        for amount in amounts:
            wheel = pygame.Event(pygame.MOUSEWHEEL, x=0, y=-round(amount), precise_y=-amount)
            pygame.event.post(wheel)
        rig.step()
    assert any(line.startswith(f"Page {1 + pages} of") for line in rig.lines())
