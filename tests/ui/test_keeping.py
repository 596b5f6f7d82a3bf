"""Nothing is lost: saving, Continue, the list of games, and records from elsewhere."""

from dataclasses import replace

import pygame
import pytest

from game.rules import load_record, read_record, write_record
from game.ui.scenes.at_table import between_panels
from game.ui.scenes.games import Games
from game.ui.scenes.menu import Menu
from game.ui.scenes.play import Play
from game.ui.window import copy_text, pasted_text
from tests.games import chance_game
from tests.homes import FULL_DISK
from tools.driving.players import KeyboardPlayer

from .tables import after, by_chance, saved_games


def test_continue_comes_first_and_brings_back_the_game_with_its_redo(rig, keyboard, launch):
    game = rig.open(after(4))
    keyboard.play(by_chance(), until_tiles=7)
    keyboard.command("Undo")
    record = game.timeline.record

    rig = launch()
    assert rig.scene.form.focus == rig.scene.form.widgets[0].key == "Continue"
    KeyboardPlayer(rig).confirm()
    assert rig.at(Play).timeline.record == record
    KeyboardPlayer(rig).command("Redo")
    assert [len(load_record(path).moves) for path in saved_games(rig)] == [7]


def test_the_game_behind_the_menu_and_an_untouched_deal_leave_no_file(rig, keyboard):
    rig.until(lambda: len(rig.at(Menu).demo.turns) >= 2)
    keyboard.choose("New game")
    keyboard.choose("Start")
    rig.reach(Play)
    assert not saved_games(rig)


def test_restarting_keeps_the_game_that_was_being_played(rig, keyboard):
    game = rig.open(after(4))
    keyboard.play(by_chance(), until_tiles=5)
    keyboard.command("Menu")
    keyboard.choose("Restart")
    keyboard.play(by_chance(), until_tiles=1)
    kept = [load_record(path) for path in saved_games(rig)]
    assert len(kept) == 2
    assert game.timeline.record in kept


def test_a_dropped_record_is_played_on_in_a_copy(rig, keyboard, tmp_path):
    theirs, text = tmp_path / "theirs.hexagony", write_record(after(4))
    theirs.write_text(text)
    rig.send(pygame.DROPFILE, file=str(theirs))
    keyboard.play(by_chance(), until_tiles=5)
    assert [len(load_record(path).moves) for path in saved_games(rig)] == [5]
    assert theirs.read_text() == text


def test_dropping_something_else_says_why_and_changes_nothing(rig, tmp_path):
    game = rig.open(after(4))
    rig.send(pygame.DROPFILE, file=str(tmp_path / "nothing.hexagony"))
    assert "nothing.hexagony" in rig.app.notices.showing
    assert rig.scene is game


def test_a_game_is_deleted_brought_back_copied_and_pasted(rig, player):
    record = after(9)
    rig.app.store.new_game().save(record)
    player.choose("Games")
    player.choose("Delete 1")
    assert not saved_games(rig)
    assert player.widget("Delete 1").label == "Undo delete"
    player.confirm()
    assert len(saved_games(rig)) == 1
    player.choose("Copy 1")
    assert read_record(pasted_text()) == record
    player.choose("Paste a record")
    assert rig.at(Play).timeline.record == record
    assert len(saved_games(rig)) == 1


def test_a_pasted_record_is_saved_as_a_new_game(rig, keyboard):
    copy_text(write_record(after(9)))
    keyboard.choose("Games")
    keyboard.tap(pygame.K_v, pygame.KMOD_LCTRL)
    assert [load_record(path) for path in saved_games(rig)] == [rig.at(Play).timeline.record]


def test_pasting_what_is_no_record_says_why(rig, keyboard):
    copy_text("Dear Ann, your move")
    keyboard.choose("Games")
    keyboard.tap(pygame.K_v, pygame.KMOD_LCTRL)
    assert "not a record" in rig.app.notices.showing
    rig.at(Games)


def test_the_list_pages_through_finished_and_unfinished_games(rig, player, words):
    finished = chance_game(1)
    for record in (finished, *map(after, range(1, 6))):
        rig.app.store.new_game().save(record)
    player.choose("Games")
    rig.settle()
    assert {"6 games, the unfinished first.", "1 of 2", "5 tiles"} <= set(words())
    player.turn()
    player.choose("Open 1")
    assert rig.at(Play).timeline.record == finished


def test_with_a_full_disk_the_game_goes_on_says_so_and_saves_later(rig, keyboard, monkeypatch):
    game = rig.open(after(4))
    with monkeypatch.context() as fault:
        fault.setattr(*FULL_DISK)
        keyboard.play(by_chance(), until_tiles=6)
        assert not rig.app.store.flush()
        rig.step()
        assert "Cannot save: no space" in rig.app.notices.showing
        rig.send(pygame.QUIT)
        assert rig.app.running
        assert "quit again" in rig.app.notices.showing
    assert [load_record(path) for path in saved_games(rig)] == [game.timeline.record]


def test_damaged_files_are_named_and_the_game_starts(rig, launch):
    (rig.home / "games").mkdir(parents=True)
    (rig.home / "games" / "torn.hexagony").write_text(write_record(after(9))[:-4])
    rig = launch()
    rig.until(lambda: rig.app.notices.showing)
    assert "torn.hexagony" in rig.app.notices.showing
    assert rig.scene.form.focus == "New game"


@pytest.mark.parametrize("typed", ["Al\nMoves:", "../../x", "\x1b[2J\0", "W" * 99, "é漢😀\u202e"])
def test_a_typed_name_stays_text(rig, keyboard, typed):
    keyboard.choose("New game")
    keyboard.choose("Name 1")
    rig.send(pygame.TEXTINPUT, text=typed)
    keyboard.confirm()
    keyboard.choose("Start")
    keyboard.confirm()
    keyboard.play(by_chance(), until_tiles=1)
    (path,) = saved_games(rig)
    name = load_record(path).seats[0].name
    assert name == rig.at(Play).timeline.record.seats[0].name
    assert name.isprintable()
    assert 0 < len(name) <= 18


def test_a_long_name_does_not_spill_out_of_its_panel(rig):
    def outside_the_panels(name):
        record = after(6)
        game = rig.open(replace(record, seats=tuple(replace(s, name=name) for s in record.seats)))
        rig.settle()
        canvas = rig.app.canvas
        status = between_panels(game.area).move_to(top=0, height=game.board.camera.area.top)
        for box in (*map(game.panels.card, game.panels.colours), game.panels.tray, status):
            canvas.fill(box, (0, 0, 0))
        return pygame.image.tobytes(canvas.surface, "RGB")

    assert outside_the_panels("W" * 40) == outside_the_panels("M" * 40)
