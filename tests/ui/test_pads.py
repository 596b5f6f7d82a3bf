"""Gamepads that come, go, and lack things."""

import pygame
import pytest

from game.ui.scenes.pause import PauseScene
from game.ui.scenes.score import ScoreScene
from tools.driving.players import PadPlayer
from tools.driving.virtual_pad import TILT, TRIGGER_AT_REST, VirtualPad

from .tables import after, against_bot, by_chance

pytestmark = pytest.mark.usefixtures("words_only")

STICK_Y = pygame.CONTROLLER_AXIS_LEFTY


def test_a_lost_pad_pauses_the_game_and_finishes_it_once_it_is_back(rig, pad, words):
    game = rig.open(against_bot(after(36)))
    pad.play(by_chance(), until_tiles=40)
    pad.place(game.game.tree.position.legal_moves[0])
    tiles = len(game.game.tree.turns)
    pad.pad.unplug()
    rig.wait(3)
    rig.at(PauseScene)
    assert any("gamepad was disconnected" in line for line in words())
    assert len(game.game.tree.turns) == tiles

    again = PadPlayer(rig)
    again.choose("resume")
    again.play(by_chance())
    rig.reach(ScoreScene)


def test_losing_an_idle_pad_disturbs_nobody(rig, pad):
    spare, game = PadPlayer(rig), rig.open(after(4))
    pad.turn()
    spare.pad.unplug()
    rig.wait(1)
    assert rig.scene is game


def test_players_can_hold_one_pad_each(rig, unpainted, pad):
    second, game, pick = PadPlayer(rig), rig.open(after(0)), by_chance()
    for player in (pad, second) * 2:
        player.place(pick(player.aim.position))
    assert len(game.game.tree.turns) == 4


@pytest.mark.parametrize("kind", [(2, 4, False), (0, 2, True)], ids=["unmapped", "no stick"])
def test_a_pad_that_cannot_be_used_says_so(rig, kind):
    odd = VirtualPad(*kind)
    rig.step()
    assert "gamepad cannot be used" in rig.app.toasts.showing
    odd.set_button(0, True)
    rig.step()
    odd.unplug()
    rig.step()
    assert len(rig.app.stack.scenes) == 1


def test_a_pad_with_no_d_pad_steers_by_its_stick_past_a_dead_zone_and_repeats(rig):
    stick = PadPlayer(rig, VirtualPad(buttons=11)).pad

    def focus_after(tilt, seconds):
        stick.set_axis(STICK_Y, round(TILT * tilt))
        rig.wait(seconds)
        return rig.scene.form.focus

    assert focus_after(0.3, 1) == "invitation"
    assert focus_after(1, 0.15) == "new_game"
    assert focus_after(0, 1) == "new_game"
    assert focus_after(1, 0.65) in ("puzzles", "lessons")


def test_triggers_zoom_the_right_stick_pans_and_b_fits_again(rig, pad):
    game = rig.open(after(20))
    fitted = game.table.view

    def view_after(axis, rest):
        pad.pad.set_axis(axis, TILT)
        rig.wait(0.3)
        pad.pad.set_axis(axis, rest)
        rig.step()
        rig.settle()
        return game.table.view

    zoomed = view_after(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, TRIGGER_AT_REST)
    assert zoomed.radius > fitted.radius
    assert view_after(pygame.CONTROLLER_AXIS_RIGHTX, 0).origin.x < zoomed.origin.x
    pad.press("Back")
    rig.settle()
    assert (rig.scene, game.table.view) == (game, fitted)


def test_the_view_follows_the_cursor(rig, unpainted, pad):
    game = rig.open(after(30))
    game.table.camera.zoom(5)
    visited = set()
    for _ in pad.aim.offers:
        pad.press("Next cell")
        rig.settle()
        visited.add(pad.aim.cell)
        assert game.table.camera.area.collidepoint(game.table.view.place(pad.aim.cell))
    assert visited == set(pad.aim.offers)


def test_prompts_name_the_device_used_last(rig, pad, keyboard, mouse, words):
    rig.open(after(4))
    names = {keyboard: "Enter", pad: "LB  RB", mouse: "Wheel"}
    for player, name in names.items():
        player.turn()
        assert set(words()) & set(names.values()) == {name}
