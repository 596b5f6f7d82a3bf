"""The tips that explain each mark on the table."""

from dataclasses import replace

import pytest

from game.analysis.marks import Mark
from game.analysis.moments import blocked
from game.features.free_play.mode import FreePlay
from game.rules import Colour, Pattern, Seat
from game.ui.table.drawing import middle_of
from tools.driving.players import KeyboardPlayer, TouchPlayer

from .studying import screen
from .tables import after, against_bot, by_chance, where

pytestmark = pytest.mark.usefixtures("words_only")
LINES = {mark.value for mark in Mark}


def tips_of_a_game(player, name):
    """Play a whole new game under a name, and return the tip of each turn that has one."""
    rig, pick, tips = player.rig, by_chance(), []
    rig.app.store.settings.change(seats=(Seat(Colour.RED, name), Seat(Colour.BLUE, level=1)))
    rig.context.play(rig.profile.get(FreePlay).new_game())

    def read_and_pick(position):
        rig.step()
        tips.extend(line for line in LINES if line in screen(rig).replace(" · ", " "))
        return pick(position)

    player.play(read_and_pick)
    return tips


def test_each_is_explained_once_to_each_player_even_after_a_relaunch(rig, keyboard, launch):
    first = tips_of_a_game(keyboard, "Ada")
    assert len(first) == len(set(first))
    assert {Mark.OPEN_CELL.value, Mark.PLUS.value, Mark.HEXAGON.value, Mark.HAND.value} < {*first}
    keyboard = KeyboardPlayer(launch())
    assert not {*tips_of_a_game(keyboard, "Ada")} & {*first}
    assert Mark.PLUS.value in tips_of_a_game(keyboard, "Bo")


def test_a_block_and_a_hint_are_explained_when_they_come(rig, keyboard):
    record, turn = where(lambda turn: blocked(turn) and len(turn.before.table) < 12)
    rig.open(record)
    keyboard.aim_at(turn.move)
    assert Mark.STRUCK.value in rig.lines()
    keyboard.place(turn.move)
    assert keyboard.aim and Mark.CROSS.value in rig.lines()
    rig.step()
    assert blocked(turn)[0].corner & {*rig.scene.table.marks.spoilt}
    keyboard.command("hint")
    rig.until(lambda: keyboard.aim.hint)
    assert Mark.HINT.value in rig.lines()


def test_a_tip_never_lies_over_a_tile(rig, keyboard):
    at_the_top = set()
    for seed in range(12):
        scene = rig.open(after(12 + 3 * seed, seed))
        assert keyboard.aim and scene.tip.words in screen(rig).replace(" · ", " ")
        view = scene.table.view
        at_the_top.add(is_there := scene.tip.words in rig.text_in(scene.tip_place))
        highest = min(view.place(cell).y - view.radius for cell in scene.table.shown.tiles)
        assert not is_there or highest >= scene.tip_place.bottom
    assert at_the_top == {True, False}


def test_pointing_at_any_mark_explains_it(rig, mouse):
    def at(point):
        mouse.move_to(point)
        return rig.text_in(table.caption)

    record, _ = where(lambda t: t.before.table.bonuses and t.before.open_hexagons and blocked(t))
    rig.app.store.settings.change(show_dead_cells=True)
    scene = rig.open(against_bot(record))
    table, aim, found = scene.table, mouse.aim, set()
    (bonus, *_), place = table.shown.bonuses, table.view.place
    assert at(middle_of(table.view, table.shown.gaps[0])) == [Mark.PLUS.value]
    assert at(place(bonus.cell)) == at(table.panels.spots(bonus.colour).star) == [Mark.BONUS.value]
    assert at(table.panels.spots(bonus.colour).stack(Pattern.A)) == [Mark.HAND.value]
    assert at((2, 2)) == []
    mouse.choose("hint")
    rig.until(lambda: aim.hint)
    for cell in (None, *aim.offers):
        if cell:
            mouse.point(cell)
        for sighting in table.sightings(scene.game.tree.fresh_cells):
            found.update(at(sighting.at + (0, sighting.radius * 0.8)))
    assert found >= LINES - {Mark.CROSS.value, Mark.HINT.value}


def test_a_tap_on_a_hexagon_explains_it(rig):
    table, finger = rig.open(after(20)).table, TouchPlayer(rig)
    hexagon = finger.aim and table.shown.hexagons[0]
    finger.click(table.view.place_corner(hexagon.corner) + (3, 3))
    assert rig.text_in(table.caption) == [Mark.HEXAGON.value]


def test_the_star_by_a_score_is_named(rig):
    record, turn = where(lambda turn: turn.bonuses)
    rig.open(record)
    assert "Bonus" not in rig.lines()
    rig.open(replace(record, moves=(*record.moves, turn.move)))
    assert "Bonus" in rig.lines()


def test_rules_shows_every_mark(rig):
    rig.enter("rules")
    rig.scene.listing.go_to(2)
    rig.redraw()
    assert [line for line in LINES if line not in " ".join(rig.lines())] == []
