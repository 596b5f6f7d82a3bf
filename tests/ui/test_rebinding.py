"""Changing which keys and buttons do what."""

import json
from random import Random

import pygame
import pytest

from game.features.home.scenes.controls import ControlsScene
from game.features.home.scenes.rebind import RebindScene
from game.ui.dialogs.name_entry import NameEntryScene
from game.ui.input.bindings import BINDINGS
from game.ui.input.button_map import MOVABLE
from tools.driving.players import KeyboardPlayer, PadPlayer
from tools.driving.virtual_pad import TILT, TRIGGER_AT_REST

from .stops import push
from .tables import after, control_caps, prompts

pytestmark = pytest.mark.usefixtures("words_only")


def open_controls(player):
    player.choose("settings")
    player.choose("controls")


def test_a_key_is_changed_named_remembered_and_put_back(rig, mouse, keyboard, launch):
    open_controls(mouse)
    defaults = control_caps(rig)
    mouse.choose("key_undo")
    keyboard.tap(pygame.K_BACKSPACE)
    assert control_caps(rig) == defaults | {"key_undo": "Backspace"}

    rig = launch()
    keyboard, tree = KeyboardPlayer(rig), rig.open(after(6)).game.tree
    for key, tiles in ((pygame.K_z, 6), (pygame.K_BACKSPACE, 5)):
        keyboard.tap(key)
        assert tree.ply == tiles
    assert prompts(rig)["Undo"] == "Backspace"
    push(rig, NameEntryScene, "Joe", print)
    keyboard.tap(pygame.K_BACKSPACE)
    assert (rig.scene.name, prompts(rig)["Erase"]) == ("Jo", "Backspace")
    rig.enter("controls")
    keyboard.choose("reset")
    assert control_caps(rig) == defaults


def test_a_key_that_has_a_job_changes_places(rig, keyboard):
    open_controls(keyboard)
    defaults = control_caps(rig)
    keyboard.choose("key_hint")
    keyboard.tap(pygame.K_z)
    assert control_caps(rig) == defaults | {"key_hint": "Z", "key_undo": "H"}
    assert rig.app.toasts.showing == "“Undo a move” is now on H."


def test_an_arrow_keeps_its_job_beside_the_new_key(rig, keyboard):
    open_controls(keyboard)
    keyboard.choose("key_down")
    keyboard.tap(pygame.K_UP)
    assert "Enter, Esc and the arrows always keep their jobs." in rig.lines()
    keyboard.tap(pygame.K_s)
    keyboard.turn()
    assert (control_caps(rig)["key_down"], "None" in rig.lines()) == ("S", True)
    assert rig.app.toasts.showing == "“Look down” has no key now."
    rig.context.menu()
    for key in (pygame.K_s, pygame.K_DOWN):
        keyboard.tap(key)
    assert rig.scene.form.focus == "arcade"


def test_a_pad_alone_swaps_a_and_b_and_gives_a_trigger_a_job(rig, pad):
    open_controls(pad)
    defaults = control_caps(rig)
    pad.choose("button_undo")
    pad.pad.set_axis(pygame.CONTROLLER_AXIS_TRIGGERLEFT, TILT)
    rig.step()
    pad.pad.set_axis(pygame.CONTROLLER_AXIS_TRIGGERLEFT, TRIGGER_AT_REST)
    pad.choose("button_confirm")
    pad.press("Hint")
    assert "The buttons for Place and Back can only change places." in rig.lines()
    pad.press("Back")
    changes = {"undo": "LT", "zoom_out": "View", "confirm": "B", "back": "A"}
    assert control_caps(rig) == defaults | {f"button_{job}": name for job, name in changes.items()}
    assert rig.app.toasts.showing == "“Back” is now on A."

    scene = rig.open(after(6))
    pad.pad.set_axis(pygame.CONTROLLER_AXIS_TRIGGERLEFT, TILT)
    rig.wait(0.5)
    assert (scene.game.tree.ply, scene.table.camera.by_hand) == (5, False)
    pad.pad.set_button(pygame.CONTROLLER_BUTTON_BACK, True)
    rig.wait(0.2)
    assert scene.table.camera.by_hand
    pad.hit(pygame.CONTROLLER_BUTTON_B)
    assert scene.game.tree.ply == 6


@pytest.mark.parametrize("cap", ["key_hint", "key_back", "button_hint", "button_back"])
def test_each_device_can_leave_the_question(rig, unpainted, player, cap):
    rig.enter("controls")
    player.choose(cap)
    rig.at(RebindScene)
    player.command("cancel")
    rig.at(ControlsScene)
    assert (rig.app.settings.keys, rig.app.settings.buttons) == ({}, {})


@pytest.mark.parametrize("device", [KeyboardPlayer, PadPlayer])
@pytest.mark.parametrize("seed", range(3))
def test_no_choices_even_by_hand_lock_a_player_out(unseen, launch, tmp_path, device, seed):
    rng, names = Random(seed), [action.name.lower() for action in BINDINGS]
    places = [*range(40, 45), *range(79, 83), 4, 22, 26, -1, 9999]
    buttons = [*MOVABLE.values(), "dpup", "dpdown", "+rightx", "guide", "nonsense"]
    keys, on_pad = ({name: rng.choice(each) for name in names} for each in (places, buttons))
    (tmp_path / "home").mkdir()
    choices = {"keys": keys | {"fly": 5}, "buttons": on_pad | {"confirm": rng.choice("abx")}}
    (tmp_path / "home" / "settings.json").write_text(json.dumps(choices))
    rig = launch()
    player = device(rig)
    player.press("Down")
    if prompts(rig)["Choose"] == "B":
        player.controls = player.controls | {"Confirm": pygame.CONTROLLER_BUTTON_B}
    open_controls(player)
    player.choose("reset")
    assert (rig.app.settings.keys, rig.app.settings.buttons) == ({}, {})
