"""Help during a game: a hint that says why, and the coach."""

from dataclasses import replace

import pytest

from game.analysis.merits import case_for
from game.features.arcade.courses import the_courses
from game.features.arcade.mode import Arcade
from game.rules import Seat
from game.ui.scenes.coach import CoachScene
from game.ui.scenes.play import PlayScene
from tests.desk import COACHED
from tests.games import chance_game
from tests.reviews import judge

from .studying import screen, words_of
from .tables import after, against_bot

pytestmark = pytest.mark.usefixtures("words_only")

BEFORE = against_bot(after(3, seed=5))
BLUNDER = chance_game(5).moves[3]


def test_a_hint_says_why_until_a_tile_is_laid(rig, player):
    position = rig.open(after(44)).game.position
    aim = player.aim
    player.command("hint")
    rig.until(lambda: aim.hint)
    assert f"Hint: {' '.join(map(words_of, case_for(position, aim.hint)))}" in screen(rig)
    player.place(aim.hint)
    assert "Hint:" not in screen(rig)


def blunder_before_the_coach(rig, player):
    rig.app.store.settings.change(help=COACHED)
    game = rig.open(BEFORE).game
    player.place(BLUNDER)
    rig.reach(CoachScene)
    rig.wait(3)
    assert game.record.moves == (*BEFORE.moves, BLUNDER)
    return game


def test_the_coach_says_what_a_blunder_does_and_takes_it_back(rig, player):
    game = blunder_before_the_coach(rig, player)
    assert "Now Pebble can score. You could have blocked that cell." in screen(rig)
    assert "%" not in screen(rig) and "blunder" not in screen(rig)
    player.choose("take_back")
    assert player.aim.position == game.position == BEFORE.position()


def test_a_blunder_may_stand(rig, pad):
    game = blunder_before_the_coach(rig, pad)
    pad.command("back")
    assert len(pad.aim.position.table) > len(BEFORE.moves) + 1
    assert BLUNDER in game.record.moves


@pytest.mark.parametrize("is_on", [False, True])
def test_the_coach_is_silent_when_off_and_after_a_good_move(rig, keyboard, is_on):
    rig.app.store.settings.change(help=COACHED if is_on else {})
    scene = rig.open(BEFORE)
    keyboard.place(judge(scene.game.position, BLUNDER).best if is_on else BLUNDER)
    rig.settle()
    assert rig.at(PlayScene).game.tree.ply > len(BEFORE.moves) + 1


def test_the_coach_stays_out_of_an_arcade_stage(rig, keyboard):
    rig.app.store.settings.change(help=COACHED)
    arcade = rig.profile.get(Arcade)
    run = arcade.begin(Seat(BEFORE.position().mover), the_courses().by_id["easy"])
    rig.context.play(stage := arcade.stage_game(replace(run, game=BEFORE)))
    keyboard.place(BLUNDER)
    rig.settle()
    assert "Coach" not in screen(rig)
    assert stage.tree.ply > len(BEFORE.moves) + 1
