"""Nothing is lost: saving, Continue, the list of games, and records from elsewhere."""

import os
import time
from dataclasses import replace
from datetime import datetime

import pygame
import pytest

from game.app.clock import STORE_CHANGED, wake
from game.features.arcade.courses import the_courses
from game.features.arcade.mode import Arcade
from game.features.free_play.scenes.games import GamesScene
from game.features.home.scenes.menu import MenuScene
from game.rules import Colour, Seat, load_record, read_record, write_record
from game.ui.clipboard import copy_text, pasted_text
from game.ui.scenes.play import PlayScene
from tests.games import chance_game
from tests.homes import FULL_DISK, copy_without_times
from tools.driving.players import KeyboardPlayer

from .tables import after, by_chance, keep, saved_games

pytestmark = pytest.mark.usefixtures("words_only")


def test_continue_comes_first_and_brings_back_the_game_with_its_redo(rig, keyboard, launch):
    game = rig.open(after(4))
    keyboard.play(by_chance(), until_tiles=7)
    keyboard.command("undo")
    record = game.game.tree.record

    rig = launch()
    assert rig.scene.form.focus == rig.scene.form.widgets[0].id == "continue"
    KeyboardPlayer(rig).confirm()
    assert rig.at(PlayScene).game.tree.record == record
    KeyboardPlayer(rig).command("redo")
    assert [len(load_record(path).moves) for path in saved_games(rig)] == [7]


def test_the_game_behind_the_menu_and_an_untouched_deal_leave_no_file(rig, keyboard):
    rig.until(lambda: rig.at(MenuScene).demo.game.tree.ply >= 2)
    keyboard.choose("new_game")
    keyboard.choose("start")
    rig.reach(PlayScene)
    assert not saved_games(rig)


def test_restarting_keeps_the_game_that_was_being_played(rig, keyboard):
    game = rig.open(after(4))
    keyboard.play(by_chance(), until_tiles=5)
    keyboard.command("menu")
    keyboard.choose("restart")
    keyboard.play(by_chance(), until_tiles=1)
    kept = [load_record(path) for path in saved_games(rig)]
    assert len(kept) == 2
    assert game.game.tree.record in kept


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
    assert "nothing.hexagony" in rig.app.toasts.showing
    assert rig.scene is game


def test_a_game_is_deleted_brought_back_copied_and_pasted(rig, player):
    record = after(9)
    keep(rig, record)
    player.choose("games")
    player.choose("delete_1")
    assert not saved_games(rig)
    assert player.widget("delete_1").label == "Undo delete"
    player.confirm()
    assert len(saved_games(rig)) == 1
    player.choose("copy_1")
    assert read_record(pasted_text()) == record
    player.choose("paste")
    assert rig.at(PlayScene).game.tree.record == record
    assert len(saved_games(rig)) == 1


def test_a_pasted_record_is_saved_as_a_new_game(rig, keyboard):
    copy_text(write_record(after(9)))
    keyboard.choose("games")
    keyboard.tap(pygame.K_v, pygame.KMOD_LCTRL)
    assert [load_record(path) for path in saved_games(rig)] == [rig.at(PlayScene).game.tree.record]


def test_pasting_what_is_no_record_says_why(rig, keyboard):
    copy_text("Dear Ann, your move")
    keyboard.choose("games")
    keyboard.tap(pygame.K_v, pygame.KMOD_LCTRL)
    assert "not a record" in rig.app.toasts.showing
    rig.at(GamesScene)


def test_the_list_pages_through_finished_and_unfinished_games(rig, player, words):
    finished = chance_game(1)
    for record in (finished, *map(after, range(1, 6))):
        keep(rig, record)
    player.choose("games")
    rig.settle()
    assert {"6 games, any unfinished first.", "1 of 2", "5 tiles"} <= set(words())
    player.turn()
    player.choose("open_1")
    assert rig.at(PlayScene).game.tree.record == finished


def test_a_game_is_listed_with_the_day_and_time_it_was_played(rig, keyboard, words):
    (rig.home / "games").mkdir(parents=True, exist_ok=True)
    for tiles, when in enumerate(("2026-01-31 09:05", "2026-12-01 23:59"), 1):
        (file := rig.home / "games" / f"{tiles}.hexagony").write_text(write_record(after(tiles)))
        os.utime(file, (datetime.fromisoformat(when).timestamp(),) * 2)
    keyboard.choose("games")
    rig.settle()
    assert {"31 January 2026, 09:05", "1 December 2026, 23:59"} <= set(words())


def test_with_a_full_disk_the_game_goes_on_says_so_and_saves_later(rig, keyboard, monkeypatch):
    game = rig.open(after(4))
    with monkeypatch.context() as fault:
        fault.setattr(*FULL_DISK)
        keyboard.play(by_chance(), until_tiles=6)
        assert not rig.app.store.flush()
        rig.step()
        assert "Cannot save: the disk is full" in rig.app.toasts.showing
        rig.send(pygame.QUIT)
        assert rig.app.running
        assert "quit again" in rig.app.toasts.showing
    assert [load_record(path) for path in saved_games(rig)] == [game.game.tree.record]


def test_the_warning_before_quitting_comes_each_time_that_moves_are_at_stake(
    rig, keyboard, monkeypatch
):
    def is_warned():
        rig.send(pygame.QUIT)
        return rig.app.running and "quit again" in " ".join(rig.lines())

    rig.open(after(4))
    with monkeypatch.context() as fault:
        fault.setattr(*FULL_DISK)
        keyboard.command("undo")
        assert is_warned()
    assert rig.app.store.flush()
    monkeypatch.setattr(*FULL_DISK)
    keyboard.command("undo")
    assert not rig.app.store.flush()
    assert is_warned()
    rig.wait(60)
    assert is_warned()
    rig.send(pygame.QUIT)
    assert not rig.app.running


def test_a_game_that_cannot_be_deleted_stays_in_the_list_and_quitting_is_free(rig, keyboard):
    keep(rig, after(9))
    saved_games(rig)
    (rig.home / "deleted").write_text("in the way")
    keyboard.choose("games")
    keyboard.choose("delete_1")
    assert len(saved_games(rig)) == 1
    rig.wait(0.5)
    assert "Cannot delete the game" in " ".join(rig.lines())
    assert {"9 tiles", "Delete"} <= set(rig.lines())
    rig.send(pygame.QUIT)
    assert not rig.app.running


def test_a_flood_of_news_from_the_store_reads_no_games(rig, keyboard, monkeypatch):
    keep(rig, after(9))
    keyboard.choose("games")
    games, pages = rig.app.store.games, []
    page = games.page
    monkeypatch.setattr(
        games, "page", lambda *where, **more: pages.append(1) or page(*where, **more)
    )
    monkeypatch.setattr("os.scandir", pytest.fail)
    for _ in range(50):
        wake(STORE_CHANGED)
    rig.step()
    monkeypatch.undo()
    assert not pages


def test_damaged_files_are_named_and_the_game_starts(rig, launch):
    (rig.home / "games").mkdir(parents=True)
    (rig.home / "games" / "torn.hexagony").write_text(write_record(after(9))[:-4])
    rig = launch()
    rig.until(lambda: rig.app.toasts.showing)
    assert "torn.hexagony" in rig.app.toasts.showing
    assert rig.scene.form.focus == "invitation"


@pytest.mark.parametrize("typed", ["Al\nMoves:", "../../x", "\x1b[2J\0", "W" * 99, "é漢😀\u202e"])
def test_a_typed_name_stays_text(rig, keyboard, typed):
    keyboard.choose("new_game")
    keyboard.choose("name_1")
    rig.send(pygame.TEXTINPUT, text=typed)
    keyboard.confirm()
    keyboard.choose("start")
    keyboard.confirm()
    keyboard.play(by_chance(), until_tiles=1)
    (path,) = saved_games(rig)
    name = load_record(path).seats[0].name
    assert name == rig.at(PlayScene).game.tree.record.seats[0].name
    assert name.isprintable()
    assert 0 < len(name) <= 18


def test_a_long_name_does_not_spill_out_of_its_plate(rig):
    record = after(6)
    game = rig.open(replace(record, seats=tuple(replace(s, name="W" * 40) for s in record.seats)))
    rig.settle()
    plates = [each.spots.plate for each in game.table.panels.stations.values()]
    names = [box for text, box in rig.app.canvas.written if "WWW" in text]
    assert len(names) == 2
    assert all(any(plate.contains(name) for plate in plates) for name in names)


@pytest.mark.parametrize("last", ["game", "run"])
def test_continue_offers_what_was_played_last_with_the_clock_set_back_and_in_a_copy(
    rig, launch, tmp_path, monkeypatch, last
):
    def play_a_stage(rig):
        arcade = rig.profile.get(Arcade)
        arcade.stage_game(arcade.begin(Seat(Colour.RED), the_courses().by_id["easy"]))

    steps = [lambda rig: keep(rig, after(3)), play_a_stage, lambda rig: keep(rig, after(5))]
    for years, step in enumerate(steps if last == "game" else steps[:2]):
        monkeypatch.setattr(
            time, "time_ns", lambda years=years: (57 - years) * 365 * 86_400 * 10**9
        )
        step(rig)
        rig = launch()
    copy_without_times(rig.home, tmp_path / "copy")
    for home in ("home", "copy"):
        (rig := launch(home)).step()
        assert ("5 tiles" if last == "game" else "stage 1") in rig.scene.form.widgets[0].detail


def test_the_very_first_press_continues_a_game_that_a_kill_kept_out_of_the_order(rig, launch):
    keep(rig, after(1))
    assert rig.app.store.flush()
    (rig.home / "played.json").unlink()
    (rig := launch()).send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    assert rig.at(PlayScene).game.record == after(1)
