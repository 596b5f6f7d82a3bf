"""Choosing a cell and then a way, with any one device."""

import pygame
import pytest
from pygame import Vector2

from game.analysis.preview import Deed, Effect, gaps_in, preview
from game.rules import Move, Pattern
from game.ui.paint import theme
from game.ui.table.aim import Aim
from game.ui.table.labels import label
from tools.driving.players import ClickPlayer, KeyboardPlayer, PadPlayer, TouchPlayer
from tools.driving.records import seeded_position
from tools.measure.table import unreached

from .stops import go_to
from .tables import after, against_bot, ink_at, shows, where

WORDS = {
    Deed.SCORES: "+{count} for {name}",
    Deed.EARNS_BONUS: "Bonus for {name}",
    Deed.BLOCKS: "Blocks {name}{times}",
    Deed.SPENDS: "Needed elsewhere",
    Deed.SETS_UP: "Sets up for {name}{times}",
}


def cell_with(aim, ways):
    return next(cell for cell, faces in aim.offers.items() if len(faces) == ways)


def with_one_way():
    def ways(turn):
        return [move for move in turn.before.legal_moves if move.cell == turn.move.cell]

    return where(lambda t: len(ways(t)) == 1 and t.move.face.pattern is not Pattern.SOLID)


@pytest.mark.parametrize("device", [ClickPlayer, TouchPlayer, KeyboardPlayer, PadPlayer])
def test_one_device_lays_every_legal_move(rig, unpainted, words_only, device):
    player = device(rig)
    for record in (after(0), *map(seeded_position, range(8))):
        assert unreached(player, record) == []


@pytest.mark.parametrize("seed", range(8))
def test_each_way_has_a_card_that_says_what_it_does_and_a_lone_way_has_none(
    rig, words_only, keyboard, seed
):
    table = rig.open(seeded_position(seed)).table
    aim = keyboard.aim
    for move in aim.position.legal_moves:
        keyboard.aim_at(move)
        cards = table.placer.chooser.cards(aim)
        assert len(cards) == (len(aim.ways) if aim.ways[1:] else 0)
        expected = [
            WORDS[deed].format(count=n, name=colour.label, times=f" ×{n}" * (n > 1))
            for deed, colour, n in preview(aim.position, move).effects
        ]
        shown = rig.text_in(cards.get(move.face) or table.camera.area.inflate(8, 8))
        assert [line for line in shown if line != "Only your solid fits"] == expected


def test_a_card_shows_its_tile_as_it_would_lie_on_a_turned_table(rig, keyboard):
    records = (after(24, seed) for seed in range(20))
    table = next(each for each in (rig.open(r).table for r in records) if each.view.angle)
    aim = keyboard.aim
    keyboard.point(cell_with(aim, 4))
    table.gives_clues = False  # so that each tile is in the middle of its card
    for _ in aim.ways:
        keyboard.turn()
        rig.settle()
        card = Vector2(table.placer.chooser.cards(aim)[aim.face].center)
        for way in (Vector2(0, -0.45).rotate(30 + 60 * side) for side in range(6)):
            ghost = table.view.place(aim.cell) + way * table.view.radius
            assert shows(rig, card + way * 29, ink_at(rig, ghost))


def test_good_news_and_bad_news_differ_in_lightness_and_in_words(rig):
    table = rig.open(against_bot(seeded_position(0))).table
    position, tags = table.shown.position, set()
    for colour in position.colours:
        for deed in Deed:
            tag = label(Effect(deed, colour), position.mover, table.names)
            is_good = (colour is position.mover) != (
                deed is Deed.BLOCKS
            ) and deed is not Deed.SPENDS
            ground = theme.NIGHT if tag.is_dark else tag.ink
            assert (pygame.Color(ground).grayscale().r > 160) == is_good
            tags.add(tag.text)
    assert len(tags) == 9


@pytest.mark.usefixtures("words_only")
class TestPresses:
    def test_a_pad_reaches_any_of_five_ways_in_two_presses_and_lays_it_with_one(self, rig, pad):
        tree = rig.open(after(2)).game.tree
        pad.point(cell_with(aim := pad.aim, 5))
        seen = {aim.face}
        for step in (1, 1, -1, -1, -1, -1):
            pad.turn(step)
            seen.add(aim.face)
        pad.confirm()
        assert (seen, tree.turns[2].move) == ({*aim.ways}, aim.move)

    def test_a_click_holds_the_cell_while_the_pointer_crosses_others(self, rig, mouse):
        scene = rig.open(after(2))
        aim, chooser = mouse.aim, scene.table.placer.chooser
        mouse.click(scene.table.view.place(cell := cell_with(aim, 5)))
        assert (scene.game.tree.ply, "Now choose a card" in rig.lines()) == (2, True)
        for other in aim.offers:
            mouse.point(other)
        for way, card in chooser.cards(aim).items():
            mouse.move_to(card.center)
            assert scene.table.placer.move == Move(cell, way)
        mouse.confirm()
        assert scene.game.tree.turns[2].move == Move(cell, way)

    def test_a_pointer_that_only_passes_over_the_cards_leaves_a_hint_as_it_is(self, rig, mouse):
        scene = rig.open(after(2))
        aim, placer = mouse.aim, scene.table.placer
        placer.show_hint(hint := Move(cell := cell_with(aim, 5), aim.offers[cell][1]))
        for card in placer.chooser.cards(aim).values():
            mouse.move_to(card.center)
        mouse.click(scene.table.view.place(cell))
        assert scene.game.tree.last_turn.move == hint

    def test_a_click_on_nothing_or_back_lets_the_cell_go(self, rig, mouse, keyboard):
        scene = rig.open(after(2))
        first, second, *_ = (cell for cell, ways in mouse.aim.offers.items() if ways[1:])
        for let_go in (lambda: mouse.click((1000, 30)), lambda: keyboard.press("Back")):
            mouse.click(scene.table.view.place(first))
            let_go()
            mouse.point(second)
            assert (rig.scene, mouse.aim.cell, scene.table.placer.refusal) == (scene, second, None)

    def test_one_click_lays_a_way_picked_with_the_wheel_or_the_only_one(self, rig, mouse):
        tree = rig.open(after(2)).game.tree
        mouse.point(cell_with(mouse.aim, 5))
        mouse.turn()
        mouse.confirm()
        assert tree.ply == 3
        record, turn = with_one_way()
        scene = rig.open(record)
        mouse.click(scene.table.view.place(turn.move.cell))
        assert scene.game.tree.last_turn == turn

    def test_where_the_card_was_a_second_click_lays_nothing_for_the_next_player(self, rig):
        tree, player = rig.open(after(2)).game.tree, ClickPlayer(rig)
        player.place(Move(cell := cell_with(player.aim, 5), player.aim.offers[cell][0]))
        rig.settle()
        player.confirm()
        assert tree.ply == 3

    def test_a_first_tap_only_shows_the_ghost_even_where_one_way_fits(self, rig):
        record, turn = with_one_way()
        scene, finger = rig.open(record), TouchPlayer(rig)
        finger.click(scene.table.view.place(turn.move.cell))
        assert (scene.game.record, "Tap again to place" in rig.lines()) == (record, True)
        finger.confirm()
        assert scene.game.tree.last_turn == turn

    def test_a_finger_that_slides_over_the_cards_looks_at_each_and_lays_none(self, rig):
        scene, finger = rig.open(after(2)), TouchPlayer(rig)
        aim, view = finger.aim, scene.table.view
        finger.click(view.place(cell_with(aim, 5)))
        cards = scene.table.placer.chooser.cards(aim)
        finger.move_to(cards[aim.ways[0]].center)
        finger.button(True)
        for way, card in cards.items():
            finger.move_to(card.center)
            rig.send(pygame.MOUSEMOTION, pos=finger._pixel, touch=True)
            assert aim.face == way
        finger.button(False)
        assert (scene.game.tree.ply, scene.table.view) == (2, view)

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
        rig.app.store.settings.change(confirm_placing=True)
        record, turn = where(lambda t: any(g.hexagon.colour is t.mover for g in gaps_in(t.before)))
        gap = next(gap for gap in gaps_in(turn.before) if gap.hexagon.colour is turn.mover)
        for cell in gap.hexagon.corner:
            table = rig.open(record).table
            mouse.click(
                table.view.place_corner(gap.hexagon.corner).lerp(table.view.place(cell), 0.5)
            )
            assert (table.placer.move.cell, table.placer.refusal) == (gap.cell, None)

    @pytest.mark.parametrize("stop", ["review", "board", "retry"])
    def test_the_review_has_the_chooser_too(self, rig, stop):
        table, finger = go_to(rig, stop).table, TouchPlayer(rig)
        rig.app.clock.patient = True
        position = table.shown.position
        move = next(m for m in position.legal_moves[::-1] if Aim(position).offers[m.cell][1:])
        finger.click(table.view.place(move.cell))
        finger.click(table.placer.chooser.cards(table.placer.aim)[move.face].center)
        rig.until(lambda: move.cell in table.shown.tiles, 5)
        assert table.shown.tiles[move.cell] == move.face
