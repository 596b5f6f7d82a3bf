"""Placing tiles, and everything else at the table."""

import os
import signal

import pytest

from game.rules import SOLIDS, Cell, Colour, Pattern, Variant
from game.ui.scenes.score import ScoreScene
from game.ui.table.viewport import bounds_of
from tools.driving.records import straight_line

from .tables import after, against_bot, by_chance, only_the_solid_fits, where

pytestmark = pytest.mark.usefixtures("words_only")


def faces_on(position, cell):
    return [move.face for move in position.legal_moves if move.cell == cell]


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_a_solid_that_was_not_asked_for_takes_a_second_press(rig, request, device, words):
    """A pointer takes two presses for any tile."""
    player = request.getfixturevalue(device)
    record, turn = where(
        lambda turn: (
            faces_on(turn.before, turn.move.cell) == [SOLIDS[turn.mover]]
            and turn.before.hand(turn.mover).size > 1
        )
    )
    game = rig.open(record)
    player.aim_at(turn.move)
    player.confirm()
    assert game.game.tree.record == record
    assert any("again to spend your solid" in line for line in words())
    player.confirm()
    assert game.game.tree.record.moves[-1] == turn.move


def test_a_solid_that_needs_confirming_can_be_withdrawn(rig, keyboard):
    record, cell = only_the_solid_fits()
    game, laid = rig.open(record), len(record.moves)
    keyboard.point(cell)
    for name in ("Confirm", "Back", "Confirm"):
        keyboard.press(name)
    assert (rig.scene, len(game.game.tree.turns)) == (game, laid)
    keyboard.confirm()
    assert len(game.game.tree.turns) == laid + 1


def test_a_refused_placement_says_why(rig, mouse, words):
    game = rig.open(after(12))
    position = game.game.tree.position
    reasons = {
        "would touch": min(position.dead_cells),
        "That cell is taken": Cell(0, 0),
        "must join": min(
            cell
            for cell, demand in position.table.border.items()
            if position.mover not in demand and cell not in position.dead_cells
        ),
    }
    for reason, cell in reasons.items():
        mouse.point(cell)
        mouse.confirm()
        assert any(reason in line for line in words())
    assert game.game.tree.position == position


def test_a_first_tile_off_the_mark_is_refused_in_a_players_words(rig, mouse, words):
    rig.open(after(0))
    mouse.point(Cell(1, 0))
    mouse.confirm()
    assert "The first tile goes on the marked cell" in words()


def test_the_ghost_says_who_would_score(rig, player, words):
    record, turn = where(lambda t: [h.colour is t.mover for h in t.hexagons] == [False])
    rig.open(record)
    player.aim_at(turn.move)
    assert any(f"Scores a hexagon for {turn.hexagons[0].colour.label}" in line for line in words())


def test_the_score_never_runs_ahead_of_the_picture(rig, keyboard):
    record, turn = where(lambda turn: turn.hexagons)
    game, colour = rig.open(record), turn.hexagons[0].colour
    keyboard.place(turn.move)
    rig.until(lambda: turn.move.cell in game.table.shown.tiles)
    assert game.table.shown.counted[colour] == turn.before.score(colour).hexagons
    rig.settle()
    assert game.table.shown.counted[colour] == turn.after.score(colour).hexagons


def test_a_skipped_turn_is_announced(rig, keyboard, words):
    record, turn = where(lambda t: t.skipped and t.after.hand(t.skipped[0]).size, first_seed=185)
    rig.open(record)
    keyboard.place(turn.move)
    rig.settle()
    assert f"{turn.skipped[0].label} cannot place, and skips a turn" in " ".join(words())


def test_a_drawn_tile_leaves_the_bag_and_undo_does_not_reshuffle(rig, keyboard):
    game = rig.open(after(5, variant=Variant.TACTICAL))
    before = game.game.tree.position
    bags = set()
    for move in [m for m in before.legal_moves if m.face.pattern is not Pattern.SOLID][:4]:
        keyboard.place(move)
        assert game.table.shown.bag == before.bag
        rig.settle()
        bags.add(game.table.shown.bag)
        keyboard.command("undo")
    assert [bag.size for bag in bags] == [before.bag.size - 1]


def test_undo_and_redo_go_from_one_human_decision_to_the_next(rig, unpainted, player):
    game = rig.open(against_bot(after(0)))
    player.play(by_chance(), until_tiles=6)
    whole = game.game.tree.record
    for command, tiles in (("undo", 4), ("undo", 2), ("undo", 0), ("redo", 2)):
        player.command(command)
        assert len(game.table.shown.tiles) == tiles
    player.command("redo")
    player.command("redo")
    assert game.game.tree.record == whole


def test_undo_while_the_bot_thinks_drops_its_move(rig, keyboard):
    game = rig.open(against_bot(after(10), level=8))
    before, rig.app.clock.patient = game.game.tree.position, False
    keyboard.place(before.legal_moves[0])
    keyboard.command("undo")
    rig.app.clock.patient = True
    rig.wait(5)
    assert game.game.tree.position == before
    assert game.table.placer.aim


def test_a_press_during_a_bots_turn_hurries_it_and_never_places(rig, unpainted, player):
    def seconds_until_my_turn(press):
        game, player.hasty = rig.open(against_bot(after(4))), False
        player.place(game.game.tree.position.legal_moves[0])
        rig.rest(0.7)
        rig.step()
        start, player.hasty = rig.app.clock.now(), True
        while not game.table.placer.aim:
            press()
        seconds = rig.app.clock.now() - start
        rig.wait(3)
        assert len(game.game.tree.turns) == 6
        return seconds

    assert seconds_until_my_turn(player.confirm) < seconds_until_my_turn(rig.step) / 2


def test_a_button_held_down_since_the_bots_turn_does_not_place(rig, mouse):
    game = rig.open(against_bot(after(4)))
    mouse.place(game.game.tree.position.legal_moves[0])
    mouse.button(True)
    cell = next(iter(mouse.aim.offers))
    mouse.move_to(game.table.view.place(cell))
    mouse.button(False)
    assert (len(game.game.tree.turns), game.table.placer.move) == (6, None)


def test_a_hint_shows_a_ghost_that_one_press_places(rig, keyboard):
    game = rig.open(after(46))
    keyboard.command("hint")
    rig.until(lambda: keyboard.aim.hint)
    hint = keyboard.aim.hint
    assert len(game.game.tree.turns) == 46
    keyboard.confirm()
    assert game.game.tree.record.moves[46:] == (hint,)


def test_the_view_stays_put_while_the_player_aims(rig, mouse):
    game = rig.open(after(20))
    rig.settle()
    view = game.table.view
    for cell in mouse.aim.offers:
        mouse.point(cell)
        assert game.table.view == view


def test_zoom_and_pan_by_hand_and_fit_again(rig, mouse):
    game = rig.open(after(20))
    fitted = game.table.view
    mouse.choose("zoom_in")
    rig.settle()
    zoomed = game.table.view
    assert zoomed.radius > fitted.radius
    mouse.drag((230, 400), (290, 400))
    assert game.table.view.origin.x == pytest.approx(zoomed.origin.x + 60, abs=2)
    assert len(game.game.tree.turns) == 20
    mouse.choose("fit")
    rig.settle()
    assert game.table.view == fitted


def test_fifty_tiles_in_a_straight_line_stay_playable(rig, player):
    record = straight_line()
    assert [move.cell.r for move in record.moves] == [0] * 50
    game = rig.open(record.up_to(47))
    for move in record.moves[47:]:
        rig.settle()
        table = game.table.view.place_bounds(bounds_of([*game.table.shown.tiles, move.cell]))
        assert game.table.camera.area.inflate(6, 6).contains(table)
        player.place(move)
    rig.reach(ScoreScene)


@pytest.mark.parametrize("size", [(960, 600), (1000, 1400), (2560, 1080), (3840, 2160)])
def test_nothing_at_the_table_overlaps_or_leaves_the_window(rig, size):
    game = rig.open(after(30, players=3, variant=Variant.TACTICAL))
    rig.resize(size)
    panels = game.table.panels
    boxes = [*(panels.spots(colour).box for colour in Colour), panels.bag, game.table.camera.area]
    boxes += [widget.rect for widget in game.form.widgets]
    assert rig.app.canvas.surface.get_size() == size
    assert all(rig.app.canvas.area.contains(box) for box in boxes)
    assert all(len(box.collidelistall(boxes)) == 1 for box in boxes)


def test_the_loop_draws_nothing_while_a_human_thinks(rig, keyboard):
    rig.open(against_bot(after(10)))
    rig.settle()
    assert not any(rig.step() for _ in range(20))


def test_the_bot_still_moves_after_its_worker_is_killed(rig, unpainted, keyboard, worker):
    game = rig.open(against_bot(after(4)))
    keyboard.play(by_chance(), until_tiles=6)
    first = worker.pid
    os.kill(first, signal.SIGTERM)
    keyboard.play(by_chance(), until_tiles=8)
    assert len(game.game.tree.turns) == 8
    assert worker.pid not in (None, first)
