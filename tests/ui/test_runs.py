"""The arcade and the progress, through the window."""

import re
from dataclasses import replace
from random import Random

import pygame
import pytest

from game.analysis.moments import MomentKind
from game.app.scene_stack import SceneStack
from game.bot.player import choose_move
from game.features.arcade.courses import the_courses
from game.features.arcade.mode import Arcade
from game.features.arcade.scenes.ending import EndingScene
from game.features.arcade.scenes.run_map import RunMapScene, show_run
from game.features.arcade.scenes.run_over import RunOverScene
from game.features.arcade.scenes.stage import StageScene
from game.features.free_play.mode import FreePlay
from game.rules import Colour, Seat
from game.storage import Speed
from game.ui.clipboard import copy_text, pasted_text
from tests.desk import COACHED, settle
from tools.driving.players import KeyboardPlayer, PadPlayer
from tools.driving.records import before_moment
from tools.driving.stand_in import StandIn

from .tables import progress, prompts

pytestmark = pytest.mark.usefixtures("words_only")
ADA, EASY = Seat(Colour.RED, "Ada"), the_courses().by_id["easy"]


def well(position):
    return choose_move(position, 6, len(position.table))


def screen(rig):
    rig.settle()
    return " · ".join(rig.lines())


def begin(rig, course="easy"):
    return rig.profile.get(Arcade).begin(Seat(Colour.RED), the_courses().by_id[course])


def test_easy_is_cleared_by_pad_with_a_quit_and_a_relaunch_on_the_way(launch, monkeypatch):
    def play(**how):
        with monkeypatch.context() as patch:
            patch.setattr(SceneStack, "draw", lambda *_: None)
            pad.play(well, **how)

    rig = launch()
    rig.app.store.settings.change(reduced_motion=True, animation_speed=Speed.FAST)
    pad = PadPlayer(rig)
    for widget_id in ("arcade", "solid", "course_easy", "play"):
        pad.choose(widget_id)
    play()
    pad.choose("onward")
    assert "Stage 2 · Catch up · Your rival starts 1 hexagon ahead." in screen(rig)
    pad.choose("play")
    play(until_tiles=6)
    left = rig.at(StageScene).game
    pad.command("menu")
    for widget_id in ("main_menu", "quit"):
        pad.choose(widget_id)
    assert not rig.app.running

    rig = launch()
    pad = PadPlayer(rig)
    assert "You · Easy · stage 2" in rig.lines()
    pad.confirm()
    assert rig.at(StageScene).game.record == left.record
    assert left.record.seat(Colour.WHITE).is_bot is False
    assert f"{left.run.points + left.points:,}" in rig.lines()
    while True:
        play()
        pad.choose("onward")
        if not isinstance(rig.scene, RunMapScene):
            break
        pad.confirm()
    rig.at(EndingScene)
    rig.wait(1)
    assert "Still standing? In my own lair!" in rig.lines()
    assert "You have cleared Easy. · New tiles! · Patchwork" in screen(rig)
    pad.confirm()
    points = f"{rig.at(RunOverScene).run.points:,}"
    assert re.search("A new high score!|in the top ten!", screen(rig))
    assert rig.lines().count(points) == 2
    pad.confirm()
    assert "Normal" in rig.lines() and rig.at(RunMapScene).run.cleared == ()
    rig.context.menu()
    pad.choose("progress")
    assert {f"Best run {points}", "Agony", "1 – 0 – 0"} <= set(rig.lines())


def test_points_are_shown_as_they_are_won_and_a_slow_move_loses_only_its_bonus(rig, keyboard):
    record, move = before_moment(MomentKind.COMBO)
    stage = rig.profile.get(Arcade).stage_game(replace(begin(rig), game=record))
    rig.context.play(stage)
    before = stage.points
    keyboard.place(move)
    assert f"{before:,}" in rig.lines()
    rig.until(lambda: "+200 Hexagon ×2" in rig.lines(), seconds=2)
    rig.until(lambda: f"{stage.points:,}" in rig.lines(), seconds=2)
    assert "+10 Quick" not in rig.lines()  # it may have had any time before the game was opened
    for wait, is_quick in ((0, True), (3600, False)):
        aim = keyboard.aim
        rig.rest(wait)
        rig.step()
        keyboard.place(aim.move)
        rig.wait(1)
        assert ("+10 Quick" in rig.lines()) == is_quick


def test_a_stage_has_no_hint_no_undo_and_no_copy(rig, keyboard):
    StandIn(3, Random(1)).play(stage := rig.profile.get(Arcade).stage_game(begin(rig)), tiles=5)
    rig.context.play(stage)
    aim = keyboard.aim
    assert not {"Hint", "Undo"} & prompts(rig).keys()
    copy_text("as it was")
    for key, mod, answer in (
        (pygame.K_z, 0, "no hint and no undo"),
        (pygame.K_h, 0, "no hint and no undo"),
        (pygame.K_c, pygame.KMOD_LCTRL, "cannot be copied while it is in play"),
    ):
        keyboard.tap(key, mod)
        assert answer in screen(rig)
    assert (stage.tree.ply, keyboard.aim, pasted_text()) == (5, aim, "as it was")
    keyboard.command("menu")
    assert "Copy the record" not in rig.lines()


def test_three_restarts_are_the_end_of_a_run(rig, keyboard):
    show_run(rig.context, begin(rig))
    for cost in ("costs a life", "costs a life", "End the run?"):
        keyboard.choose("play")
        rig.reach(StageScene)
        keyboard.command("menu")
        keyboard.choose("restart")
        assert cost in screen(rig)
        keyboard.choose("agree")
    assert "Game over" in screen(rig)
    keyboard.choose("again")
    assert rig.at(RunMapScene).run.lives == 3


@pytest.mark.parametrize("aid", [None, "hint", "review", "coach"])
def test_the_score_tells_what_a_game_did_to_the_rating(rig, keyboard, aid):
    context, stand_in = rig.context, StandIn(6, Random(1))
    settle(context.profile.ledger, 480)
    stand_in.play(game := context.profile.get(FreePlay).new_game(), tiles=44)
    rig.app.clock.patient = False
    if aid == "review":
        context.review(game)
    rig.app.store.settings.change(help=COACHED if aid == "coach" else {})
    context.play(game)
    if aid == "coach":
        keyboard.place(well(keyboard.aim.position))
        rig.context.play(game)  # before it can object
        rig.app.store.settings.change(help={})
    if aid == "hint":
        assert keyboard.aim
        keyboard.command("hint")
    rig.app.clock.patient = True
    keyboard.play(well)
    keyboard.widget("pick_for_me")
    lines = set(rig.lines())
    assert ("Rating 480" in lines, "This game" in lines) == (bool(aid), not aid)
    assert ("With help, it cannot rise." in screen(rig)) == bool(aid)
    keyboard.choose("pick_for_me")
    assert rig.scene.game.record.seat(Colour.BLUE).level == (1 if aid else 1.5)


def test_players_are_renamed_and_removed_in_progress(rig, keyboard):
    def rename(name):
        keyboard.choose("rename")
        for _ in rig.scene.name:
            keyboard.tap(pygame.K_BACKSPACE)
        rig.send(pygame.TEXTINPUT, text=name)
        keyboard.choose("done")

    StandIn(6, Random(1)).play(rig.profile.get(FreePlay).new_game())
    rig.profile.ledger.enrol("Bo")
    keyboard.choose("progress")
    assert {"You", "1 game", "Plays at level 2", "Pebble", "1 – 0 – 0"} <= set(rig.lines())
    assert "Your rating shows after 9 more" in screen(rig)
    rename("{Ada}")
    rename(" b o")
    assert "There is a player called Bo already." in screen(rig)
    assert {"{Ada}", "1 game"} <= set(rig.lines())
    assert rig.app.settings.seats[0].name == "{Ada}"
    keyboard.choose("who")
    assert {"Bo", "Your rating shows after 10 more"} <= set(rig.lines())
    for answer, names in (("cancel", ["{Ada}", "Bo"]), ("agree", ["{Ada}"])):
        keyboard.choose("remove")
        assert "Remove Bo?" in rig.lines()
        keyboard.choose(answer)
        assert [player.name for player in progress(rig).players.values()] == names
    keyboard.choose("erase")
    keyboard.choose("agree")
    assert "{Ada}" in rig.lines()
    assert not progress(rig).removed


def give_name(rig, player, button, name):
    player.choose(button)
    rig.send(pygame.TEXTINPUT, text=name)
    player.choose("done")


def test_a_new_name_is_asked_whose_the_progress_is_until_someone_claims_it(rig, player):
    StandIn(6, Random(1)).play(rig.profile.get(FreePlay).new_game())
    for menu, button, name, answer in (
        ("new_game", "name_1", "Guest", "cancel"),
        ("arcade", "name", "Ada", "agree"),
    ):
        rig.context.menu()
        player.choose(menu)
        give_name(rig, player, button, name)
        assert f"Was that you, {name}?" in rig.lines()
        player.choose(answer)
        assert name in rig.lines()
    give_name(rig, player, "name", "Cy")
    assert "Cy" in rig.lines()
    wins = {each.name: each.tally.wins for each in progress(rig).players.values()}
    assert wins == {"Ada": 1, "Guest": 0, "Cy": 0}


def test_someone_who_said_no_can_still_claim_it_in_progress(rig, keyboard):
    StandIn(6, Random(1)).play(rig.profile.get(FreePlay).new_game())
    rig.profile.ledger.enrol("Ada")
    keyboard.choose("progress")
    give_name(rig, keyboard, "rename", "ada")
    assert "Was that you, Ada?" in rig.lines()
    keyboard.choose("agree")
    assert {"Ada", "1 game", "1 – 0 – 0"} <= set(rig.lines())
    assert [*progress(rig).players] == ["ada#1"]


@pytest.mark.parametrize(("answer", "wins"), [("agree", 1), ("cancel", 0)])
def test_typing_a_removed_name_offers_to_bring_that_player_back(rig, keyboard, answer, wins):
    profile = rig.profile
    StandIn(6, Random(1)).play(profile.get(Arcade).stage_game(profile.get(Arcade).begin(ADA, EASY)))
    profile.roster.remove(profile.ledger.progress.player("Ada"))
    keyboard.choose("new_game")
    give_name(rig, keyboard, "name_1", "Ada")
    assert "Bring Ada back?" in rig.lines()
    keyboard.choose(answer)
    assert "Ada" in rig.lines()
    assert [player.tally.wins for player in progress(rig).players.values()] == [wins]


def test_continue_names_the_run_and_a_removed_player_is_brought_back(launch):
    profile = launch().app.context.profile
    StandIn(6, Random(1)).play(profile.get(Arcade).stage_game(profile.get(Arcade).begin(ADA, EASY)))
    keyboard = KeyboardPlayer(rig := launch())
    rig.step()
    assert {"Continue the run", "Ada · Easy · stage 2"} <= set(rig.lines())
    for widget_id in ("progress", "remove", "agree"):
        keyboard.choose(widget_id)

    keyboard = KeyboardPlayer(rig := launch())
    rig.step()
    assert "Continue the run" not in rig.lines()
    keyboard.choose("progress")
    assert "You" in rig.lines() and "Your rating shows after 10 more" in screen(rig)
    keyboard.choose("who")
    assert {"Ada", "This player is removed, and can be brought back."} <= set(rig.lines())
    assert keyboard.widget("remove").label == "Bring back"
    keyboard.choose("remove")
    assert {"Ada", "1 game", "Remove"} <= set(rig.lines())
    for _ in ("More", "the title"):
        keyboard.command("back")
    assert "Ada · Easy · stage 2" in rig.lines()


def test_the_window_shows_every_player_after_damage_and_says_what_it_did(launch):
    profile = launch().app.context.profile
    StandIn(6, Random(1)).play(profile.get(Arcade).stage_game(profile.get(Arcade).begin(ADA, EASY)))
    home = launch().home
    launch("elsewhere")
    for name in ("progress.json", "runs.json"):
        (home / name).write_bytes(bytes(99))
    keyboard = KeyboardPlayer(rig := launch())
    rig.step()
    assert "Ada · Easy · stage 2" in rig.lines()
    assert '"progress.json" was damaged, so it is set aside' in " ".join(rig.lines())
    keyboard.choose("progress")
    assert {"Ada", "1 game"} <= set(rig.lines())


def test_continue_offers_whichever_was_played_last_of_a_game_and_a_run(rig):
    def label_after(game):
        StandIn(3, Random(1)).play(game, tiles=game.tree.ply + 1)
        rig.context.menu()
        rig.step()
        return {"Continue", "Continue the run"} & {*rig.lines()}

    game = rig.profile.get(FreePlay).new_game()
    stage = rig.profile.get(Arcade).stage_game(begin(rig))
    labels = [*map(label_after, (game, stage, game))]
    assert labels == [{"Continue"}, {"Continue the run"}, {"Continue"}]
