"""From the menu to the score and beyond, with one device and nothing else."""

import pytest

from game.features.home.scenes.settings import GROUPS
from game.rules import Colour, Variant, WinnerBy, load_record
from game.ui.scenes.play import PlayScene
from game.ui.scenes.score import ScoreScene

from .tables import by_chance
from .tour import tour


def test_a_game_against_a_bot_leads_to_the_score_and_a_rematch(words_only, rig, player, words):
    player.choose("new_game")
    player.choose("who_2")
    player.choose("start")
    game = rig.at(PlayScene)
    player.play(by_chance())
    record, end = game.game.tree.record, game.game.tree.position

    score = rig.reach(ScoreScene)
    assert all(score.table.shown.counted[each.colour] == each.hexagons for each in end.scores)
    player.widget("rematch")
    results = {(Colour.RED,): "You win!", (Colour.BLUE,): "Pebble wins"}
    said = [
        line for line in words() if line in (*results.values(), "A draw") or "wins with" in line
    ]
    assert said == [results.get(end.winners, "A draw")]

    player.choose("rematch")
    rematch = rig.reach(PlayScene).game.tree.record
    assert rematch.seats == record.seats[::-1]
    assert not rematch.moves
    assert rig.app.store.flush()
    assert [load_record(path) for path in rig.home.glob("games/*.hexagony")] == [record]


@pytest.mark.parametrize("variant", list(Variant))
def test_three_seats_play_as_they_were_chosen(rig, unpainted, pad, variant):
    pad.choose("new_game")
    for key in ("solid_1", "who_3", "who_3", "starter", "house_rules", "winner_by", "back"):
        pad.choose(key)
    while rig.app.settings.variant is not variant:
        pad.choose("variant")
    pad.choose("start")
    game = rig.reach(PlayScene)
    pad.play(by_chance(), until_tiles=99 if variant is Variant.TACTICAL else 7)

    record = game.game.tree.record
    seats = [(seat.colour, seat.level) for seat in record.seats]
    assert seats == [(Colour.BLUE, 1), (Colour.RED, 1), (Colour.WHITE, None)]
    assert (record.variant, record.winner_by) == (variant, WinnerBy.POINTS)


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_one_button_starts_and_finishes_a_game(rig, unpainted, device, request):
    player = request.getfixturevalue(device)
    player.hasty = True

    def press_until(ready):
        for _ in range(400):
            if ready():
                return
            player.confirm()
            rig.wait(0.65)
        raise AssertionError("the button leads nowhere")

    player.choose("new_game")
    press_until(lambda: isinstance(rig.scene, PlayScene))
    game = rig.at(PlayScene)
    press_until(lambda: len(game.table.shown.tiles) >= 6)
    assert rig.app.clock.now() <= 15  # on the loop's own clock, with a press every 0.8 s
    press_until(lambda: isinstance(rig.scene, ScoreScene))
    assert game.game.tree.position.is_over
    score = rig.at(ScoreScene)
    for _ in range(4):
        player.confirm()
        rig.wait(0.5)
    assert rig.scene is score  # hurrying does not skip the result
    assert [seat.is_bot for seat in game.game.tree.record.seats] == [False, True]


def test_every_scene_can_be_entered_and_left(rig, player):
    tour(rig, player)


def test_every_setting_can_be_changed_and_is_remembered(rig, player, launch):
    player.choose("settings")
    before = rig.app.settings
    for number in range(len(GROUPS)):
        player.open_tab(number)
        for widget in rig.scene.form.widgets:
            if widget.adjustable and widget.id != "tabs":
                player.choose(widget.id)
    changed = {
        name for name, value in vars(rig.app.settings).items() if vars(before)[name] != value
    }
    assert changed - {"window_size", "window_centre"} == {
        "language",
        "effects_volume",
        "music_volume",
        "chatter",
        "full_screen",
        "animation_speed",
        "reduced_motion",
        "rumble",
        "show_dead_cells",
        "show_open_hexagons",
        "colour_blind",
    }
    chosen = rig.app.settings
    assert launch().app.settings == chosen
