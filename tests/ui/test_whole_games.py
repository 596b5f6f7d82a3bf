"""From the menu to the score and beyond, with one device and nothing else."""

import pytest

from game.rules import Colour, Variant, WinnerBy, load_record, verdict
from game.ui.names import Names
from game.ui.scenes.controls import ControlsScene
from game.ui.scenes.deal import Deal
from game.ui.scenes.games import Games
from game.ui.scenes.lesson import LessonScene
from game.ui.scenes.lessons import Lessons
from game.ui.scenes.menu import Menu
from game.ui.scenes.name_entry import NameEntry
from game.ui.scenes.pause import Pause
from game.ui.scenes.play import Play
from game.ui.scenes.review import Review
from game.ui.scenes.rules import Rules
from game.ui.scenes.score import Score
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.tile_selection import TileSelection
from tests.games import chance_game

from .tables import by_chance


def test_a_game_against_a_bot_leads_to_the_score_and_a_rematch(rig, player, words):
    player.choose("New game")
    player.choose("Start")
    rig.at(Deal)
    game = rig.reach(Play)
    player.play(by_chance())
    record, end = game.timeline.record, game.timeline.position

    score = rig.reach(Score)
    assert not score.board.shown.counted.total()
    player.widget("Rematch")
    assert all(score.board.shown.counted[each.colour] == each.hexagons for each in end.scores)
    assert verdict(end.scores, end.winner_by, Names(record).in_prose) in words()

    player.choose("Rematch")
    rematch = rig.reach(Play).timeline.record
    assert rematch.seats == record.seats[::-1]
    assert not rematch.moves
    assert rig.app.store.flush()
    assert [load_record(path) for path in rig.home.glob("games/*.hexagony")] == [record]


@pytest.mark.parametrize("variant", list(Variant))
def test_three_seats_play_as_they_were_chosen(rig, pad, variant):
    pad.choose("New game")
    for key in ("Solid 1", "Who 3", "Who 3", "Starter", "Winner"):
        pad.choose(key)
    while rig.app.settings.variant is not variant:
        pad.choose("Variant")
    pad.choose("Start")
    game = rig.reach(Play)
    pad.play(by_chance(), until_tiles=99 if variant is Variant.TACTICAL else 7)

    record = game.timeline.record
    seats = [(seat.colour, seat.level) for seat in record.seats]
    assert seats == [(Colour.BLUE, 2), (Colour.RED, 3), (Colour.WHITE, None)]
    assert (record.variant, record.winner_by) == (variant, WinnerBy.POINTS)


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_one_button_starts_and_finishes_a_game(rig, device, request):
    player = request.getfixturevalue(device)

    def press_until(ready):
        for _ in range(400):
            if ready():
                return
            player.confirm()
            rig.wait(0.5)
        raise AssertionError("the button leads nowhere")

    press_until(lambda: isinstance(rig.scene, Play))
    game = rig.at(Play)
    press_until(lambda: len(game.board.shown.tiles) >= 6)
    assert rig.app.clock.now() <= 15  # on the loop's own clock, at under two presses a second
    press_until(lambda: isinstance(rig.scene, Score))
    assert game.timeline.position.is_over
    score = rig.at(Score)
    press_until(lambda: score.decided)
    for _ in range(4):
        player.confirm()
        rig.wait(0.5)
    assert rig.scene is score  # hurrying does not skip the result
    assert [seat.is_bot for seat in game.timeline.record.seats] == [False, True]


def test_every_scene_can_be_entered_and_left(rig, player):
    def visit(key, kind):
        player.choose(key)
        rig.reach(kind)

    def go_back(kind):
        player.command("Back")
        rig.at(kind)

    for key, kind in (("Rules", Rules), ("Games", Games), ("Settings", SettingsScene)):
        visit(key, kind)
        go_back(Menu)
    visit("Lessons", Lessons)
    visit(rig.scene.form.widgets[1].key, LessonScene)
    player.command("Lessons")
    go_back(Menu)

    visit("New game", TileSelection)
    visit("Name 1", NameEntry)
    for key in ("J", "O", "E", "Erase", "Done"):
        player.choose(key)
    visit("Start", Play)
    assert rig.scene.timeline.record.seats[0].name == "Jo"
    player.command("Menu")
    for key, kind in (("Rules", Rules), ("Controls", ControlsScene), ("Settings", SettingsScene)):
        visit(key, kind)
        go_back(Pause)
    visit("Resume", Play)
    player.command("Menu")
    visit("Restart", Deal)

    rig.open(chance_game(1).up_to(-1))
    player.play(by_chance())
    rig.app.clock.patient = False  # there is no need to wait for the analysis
    visit("Review", Review)
    go_back(Score)
    visit("Look at the table", Play)
    player.command("Score")
    visit("Main menu", Menu)
    player.choose("Quit")
    assert not rig.app.running


def test_every_setting_can_be_changed_and_is_remembered(rig, player, launch):
    player.choose("Settings")
    before = rig.app.settings
    for widget in rig.scene.form.widgets:
        if widget.adjustable:
            player.choose(widget.key)
    changed = {
        name for name, value in vars(rig.app.settings).items() if vars(before)[name] != value
    }
    assert changed - {"window_size"} == {
        "effects_volume",
        "music_volume",
        "full_screen",
        "animation_speed",
        "reduced_motion",
        "rumble",
        "confirm_placing",
        "show_dead_cells",
        "show_open_hexagons",
        "colour_blind",
    }
    chosen = rig.app.settings
    assert launch().app.settings == chosen
