"""Finished games and games by mail, through the window."""

import time
from dataclasses import replace

import pygame
import pytest

from game.progress import Tally
from game.rules import Colour, Seat, load_record, read_record, write_record
from game.ui.clipboard import copy_text, pasted_text
from game.ui.scenes.play import PlayScene
from tests.games import other_move, with_bots, won_game
from tools.driving.players import KeyboardPlayer

from .studying import says
from .tables import after, by_chance, keep, progress, saved_games

pytestmark = pytest.mark.usefixtures("words_only")

WON = won_game()


def test_looking_back_at_a_finished_game_is_free_and_playing_on_starts_a_copy(rig, player):
    keep(rig, WON)
    [path] = saved_games(rig)
    content = path.read_bytes()
    player.choose("games")
    player.choose("open_1")
    for _ in range(5):
        player.command("undo")
    rig.wait(2)
    assert says(rig, "Laying a tile starts a copy")
    assert (saved_games(rig), path.read_bytes()) == ([path], content)
    player.place(move := other_move(WON, rig.scene.game.tree.ply))
    assert says(rig, "This is a copy, and will not count")
    [copy] = set(saved_games(rig)) - {path}
    assert (load_record(copy).moves[-1], path.read_bytes()) == (move, content)


def test_a_win_counts_once_however_often_it_is_won(rig, keyboard, launch):
    rig.open(WON.up_to(-1))
    keyboard.place(WON.moves[-1])
    keyboard.widget("review")
    keyboard.command("back")
    for _ in range(2):
        keyboard.command("undo")
    keyboard.place(WON.moves[rig.scene.game.tree.ply])
    rig = launch()
    keyboard = KeyboardPlayer(rig)
    keyboard.focus("continue")
    rig.step()
    assert says(rig, "Continue the copy")
    keyboard.confirm()
    keyboard.play(by_chance())
    keyboard.widget("review")
    assert says(rig, "You win!")
    assert says(rig, "so this does not count")
    assert progress(rig).player("").tally == Tally(wins=1)


def test_two_data_folders_play_a_whole_game_by_mail_and_each_keeps_one_game(launch):
    rig = launch("ada")
    rig.app.store.settings.change(seats=(Seat(Colour.RED, "Ada"), Seat(Colour.BLUE, "Bo")))
    player, pick, thread = KeyboardPlayer(rig), by_chance(), ""
    player.choose("new_game")
    player.choose("start")
    colour, game = Colour.RED, rig.reach(PlayScene).game
    while not game.is_finished:
        while game.position.mover is colour:
            player.place(pick(game.position))
        player.tap(pygame.K_c, pygame.KMOD_LCTRL)
        quoted = "".join(f"> {line}\n" for line in thread.splitlines())
        thread = f"Your turn!\n```\n{pasted_text()}```\n-- \nSent from my phone\n\n{quoted}"

        colour, played = Colour.BLUE if colour is Colour.RED else Colour.RED, game.played
        rig = launch("ada" if colour is Colour.RED else "bo")
        player = KeyboardPlayer(rig)
        copy_text(thread)
        player.tap(pygame.K_v, pygame.KMOD_LCTRL)
        game = rig.at(PlayScene).game
        assert game.record == played
        assert says(rig, "a new game here" if game.tree.ply == 1 else "has gone on by")
    assert game.tree.ply > 40
    for home in ("ada", "bo"):
        rig = launch(home)
        assert [load_record(path) for path in saved_games(rig)] == [game.record]
        assert len(progress(rig).booked) == 1
        assert rig.scene.form.focus == "new_game"


def test_a_record_is_copied_and_pasted_with_the_saved_games_and_in_no_menu(rig, player):
    keep(rig, after(4))
    rig.open(after(4))
    player.command("menu")
    assert not says(rig, "record")
    player.choose("main_menu")
    assert not says(rig, "record")
    player.choose("games")
    player.choose("copy_1")
    assert read_record(pasted_text()) == after(4)
    rig.settle()
    assert says(rig, "The record is copied")
    for pasted, news, tiles in ((6, "gone on by 2 moves", 6), (3, "is older", 6)):
        copy_text(write_record(after(pasted)))
        player.choose("paste")
        assert says(rig, news)
        assert len(rig.at(PlayScene).table.shown.tiles) == tiles
        rig.enter("games")
    assert [load_record(path) for path in saved_games(rig)] == [after(6)]


def test_a_record_that_differs_is_pasted_in_play_as_a_copy(rig, keyboard):
    keep(rig, after(6))
    rig.open(after(6))
    differing = replace(after(5), moves=(*after(5).moves, other_move(after(6), 5)))
    copy_text(write_record(differing))
    keyboard.tap(pygame.K_v, pygame.KMOD_LCTRL)
    assert says(rig, "opens as a copy")
    assert rig.at(PlayScene).game.record == differing
    assert set(map(load_record, saved_games(rig))) == {after(6), differing}
    keyboard.command("menu")
    keyboard.choose("main_menu")
    keyboard.choose("games")
    rig.settle()
    assert (rig.lines().count("6 tiles"), rig.lines().count("A copy")) == (2, 1)


def test_continue_names_and_opens_the_game_played_last_though_the_clock_went_back(
    rig, launch, monkeypatch
):
    keep(rig, after(4))
    rig, a_year_ago = launch(), time.time_ns() - 365 * 86_400 * 10**9
    monkeypatch.setattr(time, "time_ns", lambda: a_year_ago)
    rig.open(with_bots(after(7, seed=1), 2, None))
    KeyboardPlayer(rig).play(by_chance(), until_tiles=9)
    played = rig.scene.game.record
    rig = launch()
    rig.step()
    assert rig.text_in(rig.scene.form.focused.rect) == ["Sprout v You · 9 tiles", "Continue"]
    KeyboardPlayer(rig).confirm()
    assert rig.at(PlayScene).game.record == played
