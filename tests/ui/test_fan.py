"""Choosing a cell and then a way from its fan, with any one device."""

from itertools import chain
from statistics import median

import pygame
import pytest
from pygame import Vector2

from game.analysis.preview import Deed, gaps_in, preview
from game.rules import FACES, ORIGIN, Move, Pattern
from game.ui.paint import pieces, shapes, theme
from game.ui.paint.canvas import Canvas
from game.ui.table.aim import Aim
from tools.driving.players import ClickPlayer, KeyboardPlayer, PadPlayer, TouchPlayer
from tools.driving.records import seeded_position
from tools.measure.fans import fans_in
from tools.measure.table import unreached

from .stops import go_to
from .tables import after, ink_at, shows, where

WORDS = {
    Deed.SCORES: ("Scores a hexagon for {name}", "Scores {count} hexagons for {name}"),
    Deed.EARNS_BONUS: ("Earns the bonus for {name}",),
    Deed.BLOCKS: ("Blocks {name}’s hexagon", "Blocks {count} of {name}’s hexagons"),
    Deed.SPENDS: ("Uses a tile that you need elsewhere",) * 2,
    Deed.SETS_UP: ("Sets up a hexagon for {name}", "Sets up {count} hexagons for {name}"),
}
OWN_BLOCKS = ("Blocks your own hexagon", "Blocks {count} of your hexagons")


def words_for(deed, colour, count, mover):
    forms = OWN_BLOCKS if (deed, colour) == (Deed.BLOCKS, mover) else WORDS[deed]
    return forms[count > 1].format(count=count, name="you" if colour is mover else colour.label)


def cell_with(aim, ways):
    return next(cell for cell, faces in aim.offers.items() if len(faces) == ways)


def with_ways(count):
    def is_so(turn):
        ways = [move.face for move in turn.before.legal_moves if move.cell == turn.move.cell]
        return len(ways) == count and ways[0].pattern is not Pattern.SOLID and turn.before.table

    return where(is_so)


@pytest.mark.parametrize("device", [ClickPlayer, TouchPlayer, KeyboardPlayer, PadPlayer])
def test_one_device_lays_every_legal_move(rig, unpainted, words_only, device):
    player = device(rig)
    for record in (after(0), *map(seeded_position, range(8))):
        assert unreached(player, record) == []


@pytest.mark.parametrize("size", [(960, 600), (1280, 800)])
def test_a_fan_is_near_its_cell_and_hides_nothing_that_matters(rig, unpainted, size):
    rig.resize(size)
    fans = [fan for seed in range(200, 212) for fan in fans_in(rig, seeded_position(seed))]
    apart = [distance for fan in fans for distance in fan.distances]
    assert median(apart) <= 130 and max(apart) <= 220
    assert not any(fan.leaves_window or fan.hides_diamond for fan in fans)
    assert sum(fan.hides_neighbour for fan in fans) < len(fans) / 20


def test_the_fan_of_a_cell_that_is_moved_out_of_sight_stays_in_the_window(rig, keyboard):
    table, aim = rig.open(after(2)).table, keyboard.aim
    keyboard.point(cell_with(aim, 5))
    for _ in range(3):
        table.camera.zoom(3)
    for by in ((3000, 3000), (-6000, 0), (0, -6000), (6000, 0)):
        table.camera.settle()
        table.camera.pan(Vector2(by))
        places = table.placer.fan.places(aim).values()
        assert all(map(rig.app.canvas.area.inflate(-66, -66).collidepoint, places))


@pytest.mark.parametrize("seed", range(8))
def test_the_caption_says_what_the_ghost_would_do(rig, words_only, keyboard, seed):
    table = rig.open(seeded_position(seed)).table
    aim = keyboard.aim
    for move in aim.position.legal_moves:
        keyboard.aim_at(move)
        effects = preview(aim.position, move).effects
        expected = [words_for(*effect, aim.position.mover) for effect in effects]
        said = [part for line in rig.text_in(table.caption) for part in line.split(" · ")]
        assert said == ["Only your solid fits"] * aim.solid_unasked + expected


def test_each_way_carries_a_mark_for_each_thing_that_it_does(rig, words_only, monkeypatch):
    drawn, deeds, canvas = [], set(), rig.app.canvas
    monkeypatch.setattr(Canvas, "shape", lambda _, shape, at, *__: drawn.append((shape, at)))

    def mark_of(deed, colour):
        if deed in (Deed.SCORES, Deed.EARNS_BONUS):
            return pieces.gem(colour, canvas.palette) if deed is Deed.SCORES else shapes.STAR
        return pieces.diamond(colour, canvas.palette, 0, deed is not Deed.SETS_UP)

    for seed in range(30):
        fan, aim = rig.open(seeded_position(seed)).table.placer.fan, KeyboardPlayer(rig).aim
        for cell in aim.offers:
            aim.point(cell)
            drawn.clear()
            fan.draw(canvas, aim)
            places = fan.places(aim)
            marks = {way: [] for way in places}
            for shape, at in drawn:
                if shape.name in ("gem", "diamond", "star"):
                    marks[min(places, key=lambda way, at=at: at.distance_to(places[way]))] += [
                        shape
                    ]
            for way, found in marks.items():
                effects = preview(aim.position, Move(cell, way)).effects
                counts = [1 if deed is Deed.SPENDS else n for deed, _, n in effects]
                wanted = [[mark_of(*each[:2])] * n for each, n in zip(effects, counts, strict=True)]
                assert found == [*chain(*wanted)]
                deeds.update(each.deed for each in effects)
    assert len(deeds) >= 4


def test_a_way_shows_its_tile_as_it_would_lie(rig, keyboard):
    table, aim = rig.open(after(24)).table, keyboard.aim
    keyboard.point(cell_with(aim, 4))
    for _ in aim.ways:
        keyboard.turn()
        rig.settle()
        disc = table.placer.fan.places(aim)[aim.face]
        for way in (Vector2(0, -0.45).rotate(30 + 60 * side) for side in range(6)):
            ghost = table.view.place(aim.cell) + way * table.view.radius
            assert shows(rig, disc + way * 22, ink_at(rig, ghost))
    assert shows(rig, table.view.place(aim.cell) - (0, table.view.radius), theme.WHITE)


@pytest.mark.usefixtures("words_only")
class TestPresses:
    @pytest.fixture(params=[ClickPlayer, TouchPlayer])
    def pointer(self, rig, request):
        (player := request.param(rig)).click((2, 2))
        return player

    def test_a_pad_reaches_any_of_five_ways_in_two_presses_and_lays_it_with_one(self, rig, pad):
        tree = rig.open(after(2)).game.tree
        pad.point(cell_with(aim := pad.aim, 5))
        seen = {aim.face}
        for step in (1, 1, -1, -1, -1, -1):
            pad.turn(step)
            seen.add(aim.face)
        pad.confirm()
        assert (seen, tree.turns[2].move) == ({*aim.ways}, aim.move)

    def test_the_first_tile_has_two_ways_and_a_hint_is_one_of_them(self, rig, keyboard):
        placer = rig.open(after(0)).table.placer
        assert [way.pattern for way in keyboard.aim.ways] == [Pattern.A, Pattern.B]
        placer.show_hint(Move(ORIGIN, FACES["WWRRBB"]))
        assert placer.move == keyboard.aim.hint == Move(ORIGIN, FACES["RRBBWW"])

    @pytest.mark.parametrize("ways", [1, 2, 4, 5])
    def test_the_first_press_only_chooses_the_cell_and_the_second_lays(self, rig, pointer, ways):
        record, turn = with_ways(ways)
        scene, aim = rig.open(record), pointer.aim
        pointer.move_to(at := scene.table.view.place(turn.move.cell))
        assert scene.table.placer.move is None
        pointer.click(at)
        assert (scene.game.record, scene.table.placer.move.cell) == (record, turn.move.cell)
        pointer.click(scene.table.placer.fan.places(aim)[turn.move.face])
        assert scene.game.tree.last_turn == turn

    @pytest.mark.parametrize("ways", [1, 4])
    def test_a_double_click_only_chooses_and_a_later_one_lays_the_ghost(self, rig, pointer, ways):
        record, turn = with_ways(ways)
        scene, aim, rig.app.clock.frame = rig.open(record), pointer.aim, 0.05
        pointer.click(scene.table.view.place(turn.move.cell))
        pointer.hasty = True
        pointer.confirm()
        assert scene.game.record == record
        rig.wait(0.35)
        pointer.confirm()
        assert scene.game.tree.last_turn.move == aim.move

    @pytest.mark.parametrize("ways", [1, 4])
    @pytest.mark.parametrize("closes", [True, False])
    def test_pressing_a_cell_and_sliding_to_a_way_does_both(self, rig, pointer, ways, closes):
        record, turn = with_ways(ways)
        scene, aim = rig.open(record), pointer.aim
        view = scene.table.view
        aim.point(turn.move.cell)
        pointer.drag(view.place(turn.move.cell), Vector2(2, 2))
        assert (scene.game.record, scene.table.view) == (record, view)
        if closes:
            pointer.click((2, 2))
        pointer.drag(view.place(aim.cell), scene.table.placer.fan.places(aim)[turn.move.face])
        assert scene.game.tree.last_turn == turn

    def test_a_slip_at_the_edge_of_a_cell_lays_nothing(self, rig, pointer):
        scene, aim, rig.app.clock.frame = rig.open(after(2)), pointer.aim, 0.04
        fan, view = scene.table.placer.fan, scene.table.view
        centre = view.place(aim.cell)
        out = (fan.places(aim)[aim.face] - centre).normalize() * view.radius
        pointer.drag(centre + out * 0.8, centre + out * 1.2)
        assert fan.way_at(aim, centre + out * 1.2) and scene.table.placer.is_open
        assert scene.game.tree.ply == 2

    def test_a_press_that_the_window_lost_lays_nothing_later(self, rig, mouse):
        scene, aim = rig.open(after(2)), mouse.aim
        mouse.point(aim.cell)
        mouse.move_to(scene.table.placer.fan.places(aim)[aim.face])
        mouse.button(True)
        for kind in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            rig.wait(2)
            rig.send(kind)
        mouse.hasty = True
        mouse.confirm()
        assert scene.game.tree.ply == 2

    def test_sliding_from_way_to_way_looks_at_each_and_lays_none(self, rig, pointer):
        scene, aim = rig.open(after(2)), pointer.aim
        view = scene.table.view
        pointer.point(cell_with(aim, 5))
        places = scene.table.placer.fan.places(aim)
        for way in aim.ways[1:]:
            pointer.drag(places[aim.ways[0]], places[way])
            assert (aim.face, scene.game.tree.ply, scene.table.view) == (way, 2, view)

    def test_a_press_elsewhere_closes_the_fan_or_chooses_another_cell(self, rig, pointer, keyboard):
        scene, aim = rig.open(after(8)), pointer.aim
        placer, place = scene.table.placer, scene.table.view.place
        first = next(iter(aim.offers))
        for close in (
            lambda: pointer.click((1000, 30)),
            lambda: pointer.click((60, 60)),
            lambda: pointer.click(place(ORIGIN)),
            lambda: pointer.choose("fit"),
            lambda: keyboard.press("Back"),
        ):
            pointer.point(first)
            close()
            assert (rig.scene, placer.move, placer.refusal) == (scene, None, None)
        pointer.point(first)
        pointer.click(
            place(far := max(aim.offers, key=lambda c: place(c).distance_to(place(first))))
        )
        assert (placer.move.cell, scene.game.tree.ply) == (far, 8)

    def test_a_way_over_a_button_is_laid_and_the_button_left_alone(self, rig, pointer):
        scene, aim = rig.open(after(2)), pointer.aim
        undo = pointer.widget("undo").rect
        pointer.point(cell_with(aim, 5))
        disc = scene.table.placer.fan.places(aim)[aim.face]
        undo.center = disc
        pointer.click(disc)
        assert scene.game.tree.ply == 3

    def test_after_a_hint_the_first_press_still_only_chooses(self, rig, pointer):
        scene, aim = rig.open(after(44)), pointer.aim
        pointer.command("hint")
        rig.until(lambda: aim.hint)
        pointer.click(scene.table.view.place(aim.hint.cell))
        assert (scene.game.tree.ply, scene.table.placer.move) == (44, aim.hint)

    def test_a_mouse_that_only_passes_over_the_ways_leaves_a_hint_as_it_is(self, rig, mouse):
        scene = rig.open(after(2))
        aim, placer = mouse.aim, scene.table.placer
        placer.show_hint(hint := Move(cell := cell_with(aim, 5), aim.offers[cell][1]))
        mouse.point(cell)
        for way, at in placer.fan.places(aim).items():
            mouse.move_to(at)
            assert placer.move == Move(cell, way)
        mouse.click(scene.table.view.place(cell))
        assert scene.game.tree.last_turn.move == hint

    def test_a_click_after_the_keys_only_chooses(self, rig, keyboard, pointer):
        scene, aim = rig.open(after(2)), keyboard.aim
        keyboard.turn()
        pointer.click(scene.table.view.place(aim.cell))
        assert (scene.game.tree.ply, scene.table.placer.is_open) == (2, True)

    def test_where_the_way_was_a_second_click_lays_nothing_for_the_next_player(self, rig, pointer):
        tree = rig.open(after(2)).game.tree
        pointer.place(Move(cell := cell_with(pointer.aim, 5), pointer.aim.offers[cell][0]))
        rig.settle()
        pointer.confirm()
        assert tree.ply == 3

    @pytest.mark.parametrize("copy_first", [False, True])
    def test_a_tap_that_the_system_also_reports_as_a_mouse_is_one_press(self, rig, copy_first):
        scene, finger = rig.open(after(6)), TouchPlayer(rig)
        at = Vector2(finger.widget("undo").rect.center) * rig.app.canvas.scale
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            for touch in (not copy_first, copy_first):
                pygame.event.post(pygame.Event(kind, pos=at, button=1, touch=touch))
        rig.step()
        assert scene.game.tree.ply == 5

    def test_a_click_anywhere_on_a_marked_hexagon_means_its_empty_cell(self, rig, mouse):
        record, turn = where(lambda t: any(g.hexagon.colour is t.mover for g in gaps_in(t.before)))
        gap = next(gap for gap in gaps_in(turn.before) if gap.hexagon.colour is turn.mover)
        for cell in gap.hexagon.corner:
            table = rig.open(record).table
            mouse.click(
                table.view.place_corner(gap.hexagon.corner).lerp(table.view.place(cell), 0.5)
            )
            assert (table.placer.move.cell, table.placer.refusal) == (gap.cell, None)

    @pytest.mark.parametrize("stop", ["board", "retry"])
    def test_the_review_has_the_fan_too(self, rig, pointer, stop):
        table = go_to(rig, stop).table
        rig.app.clock.patient = True
        position = table.shown.position
        move = next(m for m in position.legal_moves[::-1] if Aim(position).offers[m.cell][1:])
        pointer.click(table.view.place(move.cell))
        pointer.click(table.placer.fan.places(table.placer.aim)[move.face])
        rig.until(lambda: move.cell in table.shown.tiles, 5)
        assert table.shown.tiles[move.cell] == move.face
