"""The faces blink, watch and speak."""

from random import Random

import pygame
import pytest
from pygame import FRect

from game.cast import the_cast
from game.features.home.scenes.menu import MenuScene
from game.rules import Colour
from tools.common import played_on
from tools.driving.records import against_fox


def foxs_face(rig):
    spots, canvas = rig.scene.table.panels.spots(Colour.BLUE), rig.app.canvas
    box = FRect(0, 0, spots.face_radius, spots.face_radius).move_to(center=spots.face)
    return pygame.image.tobytes(canvas.surface.subsurface([n * canvas.scale for n in box]), "RGB")


def faces_seen(rig, seconds):
    seen = set()
    for _ in range(seconds * 10):
        rig.step()
        seen.add(foxs_face(rig))
    return len(seen)


def test_a_rival_watches_the_pointer(rig, mouse):
    rig.app.store.settings.change(reduced_motion=True)
    area, seen = rig.open(against_fox(0).up_to(8)).middle, []
    for spot in (area.topleft, area.bottomright, area.topleft):
        mouse.move_to(spot)
        rig.settle()
        seen.append(foxs_face(rig))
    assert seen[0] == seen[2] != seen[1]


def test_a_rival_blinks_but_not_in_an_empty_room_or_with_reduced_motion(rig, keyboard):
    rig.open(against_fox(0).up_to(8))
    rig.wait(1)
    assert faces_seen(rig, 11) == 2
    rig.rest(60)
    rig.step()
    assert faces_seen(rig, 11) == 1
    keyboard.turn()
    assert faces_seen(rig, 11) == 2
    rig.app.store.settings.change(reduced_motion=True)
    rig.wait(0.5)
    assert faces_seen(rig, 11) == 1


def test_the_title_rests_after_a_minute_and_wakes_at_a_touch(rig, unpainted, keyboard):
    tree = rig.at(MenuScene).demo.game.tree
    rig.until(lambda: tree.ply)
    rig.rest(60)
    rig.wait(70)
    tiles = tree.ply
    rig.wait(10)
    assert tree.ply == tiles < 5
    keyboard.press("Down")
    rig.until(lambda: tree.ply > tiles, seconds=5)


@pytest.mark.parametrize("chatter", [True, False])
def test_the_rival_says_hello_in_its_own_voice_unless_chatter_is_off(rig, keyboard, heard, chatter):
    rig.app.store.settings.change(chatter=chatter)
    keyboard.choose("new_game")
    keyboard.choose("start")
    rig.wait(1.5)
    lines = (line for said in the_cast().rivals["pebble"].lines.values() for line in said)
    assert any(line in " ".join(rig.lines()) for line in lines) == chatter
    assert ("pebble" in heard) == chatter


def test_a_human_keeps_the_chosen_face_through_a_change_of_colour_and_a_launch(rig, pad, launch):
    for widget_id in ("new_game", "face_1", "pick_lion", "solid_1", "solid_1"):
        pad.choose(widget_id)
    rig = launch()
    rig.enter("new_game")
    assert rig.app.settings.seats[0].colour is Colour.BLUE
    assert [figure.character.id for figure in rig.scene.figures] == ["lion", "pebble"]


def test_a_habit_is_described_only_at_levels_where_it_shows(rig, keyboard):
    keyboard.choose("new_game")
    keyboard.choose("face_2")
    keyboard.focus("pick_badger")
    blocks, hoards = (the_cast().rivals[rival].about for rival in ("badger", "owl"))
    assert blocks in rig.lines()
    for _ in range(8):
        keyboard.turn()
    assert {"Level 5", "At this level it has all but lost its habit."} <= set(rig.lines())
    keyboard.focus("pick_owl")
    assert hoards in rig.lines()


def test_the_titles_game_begins_again_once_it_is_over(rig, unpainted, keyboard):
    demo = rig.at(MenuScene).demo
    demo.game.play(*played_on(demo.game.record, 1, Random(1)).moves)
    demo.table.show(demo.game.position)
    keyboard.press("Down")
    rig.until(lambda: 0 < len(demo.table.shown.tiles) < 5, seconds=15)
