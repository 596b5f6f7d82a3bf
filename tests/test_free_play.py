"""Whole games with no window: saving, results, copies and mail."""

import datetime
import subprocess
import sys
from dataclasses import replace

import pytest

from game.features.free_play import mail
from game.progress import Tally
from game.rules import IllegalMove, write_record

from .desk import Desk
from .games import ROOT, chance_game, other_move, with_bots, won_game

WON = won_game()
MAIL = chance_game(3)


def play_out(game, moves):
    for move in moves[game.tree.ply :]:
        game.play(move)


WITHOUT_PYGAME = """
import sys
from pathlib import Path
from random import Random

from game.app.features import FEATURES
from game.bot.player import choose_move
from game.features.free_play.mode import FreePlay
from game.play import Profile
from game.storage import Store


def launch():
    store = Store(Path(sys.argv[1]))
    store.games.refresh()
    profile = Profile(store, Random(1), FEATURES.values())
    return store, profile.ledger, profile.get(FreePlay)


def play(game, tiles):
    while game.tree.ply < tiles and (seat := game.human_to_move or game.bot_to_move):
        game.play(choose_move(game.position, seat.level or 6, game.tree.ply))


store, ledger, free_play = launch()
game = free_play.new_game()
play(game, 10)
game.undo()
before = game.tree.ply
assert before < 10
store.close()

store, ledger, free_play = launch()
game = free_play.resume(store.games.latest_unfinished())
assert (game.tree.ply, game.can_redo) == (before, True)
play(game, 99)
assert free_play.offer(game).id == "pick_for_me"
store.close()

store, ledger, free_play = launch()
[saved] = store.games.page(0, 9)
assert (saved.unfinished, store.games.open(saved.name).record) == (False, game.record)
print(*ledger.progress.player("").tally, "pygame" in sys.modules)
"""


def test_a_game_is_played_saved_undone_finished_and_booked_without_pygame(tmp_path):
    command = [sys.executable, "-c", WITHOUT_PYGAME, tmp_path]
    assert subprocess.check_output(command, cwd=ROOT, text=True, timeout=120) == "1 0 0 False\n"


def test_looking_back_at_a_finished_game_writes_nothing(desk, windows):
    desk.win()
    desk = Desk(windows)
    [path], game = windows.files(), desk.open_first()
    before = path.stat().st_mtime_ns
    for step in [game.undo] * 5 + [game.redo]:
        step()
    with pytest.raises(IllegalMove):
        game.play(WON.moves[0])
    assert game.is_looking_back
    assert (desk.saved(), path.stat().st_mtime_ns) == ([WON], before)
    assert desk.store.games.latest_unfinished() is None


@pytest.mark.parametrize("is_same_move", [False, True])
def test_playing_on_from_a_finished_game_starts_a_copy(desk, is_same_move):
    game = desk.win()
    for _ in range(5):
        game.undo()
    ply = game.tree.ply
    move = WON.moves[ply] if is_same_move else other_move(WON, ply)
    game.play(move)
    assert desk.saved() == [replace(WON, moves=(*WON.moves[:ply], move)), WON]
    assert not game.is_finished


def test_no_bot_plays_on_while_a_finished_game_is_looked_over(desk):
    game = desk.free_play.take_up(with_bots(WON, 2, 2))
    game.undo()
    assert (game.is_looking_back, game.bot_to_move) == (True, None)


@pytest.mark.parametrize("way", ["undo", "review", "paste", "file"])
def test_a_copy_of_a_finished_game_books_nothing_even_after_a_restart(desk, windows, tmp_path, way):
    game, early = desk.win(), len(WON.moves) - 5
    branch = replace(WON, moves=(*WON.moves[:early], other_move(WON, early)))
    if way == "undo":
        game.tree.go_to(early)
        game.play(branch.moves[-1])
    elif way == "review":
        game.play_on(WON.up_to(early)).play(WON.moves[early])
    elif way == "paste":
        desk.paste(branch)
    else:
        (tmp_path / "older").write_text(write_record(WON.up_to(early)))
        mail.open_file(desk.free_play, tmp_path / "older").game.play(WON.moves[early])
    desk = Desk(windows)
    copy = desk.free_play.resume(desk.store.games.latest_unfinished()).play_on(WON.up_to(early))
    play_out(copy, WON.moves)
    assert copy.position.winners == WON.position().winners
    assert Desk(windows).tally == Tally(wins=1)


def test_a_finished_game_from_elsewhere_never_counts(desk):
    game = desk.paste(WON).game
    game.undo()
    play_out(game, WON.moves)
    assert desk.tally == Tally()


def test_a_win_that_the_released_version_saved_with_an_undo_is_still_finished(windows):
    windows.copy_in("undone.hexagony", replace(WON, moves=WON.moves[:-1], redo=WON.moves[-1:]))
    desk = Desk(windows)
    assert desk.store.games.latest_unfinished() is None
    game = desk.open_first()
    assert (game.is_looking_back, game.played) == (True, WON)
    game.play(WON.moves[-1])
    assert desk.tally == Tally()


def test_a_game_and_its_copies_have_one_result_between_them(desk):
    game = desk.free_play.take_up(WON.up_to(-1))
    for each in (game.play_on(game.record), game.play_on(game.record), game):
        each.play(WON.moves[-1])
        assert desk.tally == Tally(wins=1)


def test_two_games_that_happen_to_be_alike_both_count(desk):
    desk.win()
    desk.win()
    assert desk.tally == Tally(wins=2)


def test_a_last_move_that_a_kill_took_away_is_not_counted_twice(desk, windows):
    desk.win()
    windows.close()
    windows.files()[0].write_text(write_record(WON.up_to(-1)))
    desk = Desk(windows)
    desk.open_first().play(WON.moves[-1])
    assert desk.tally == Tally(wins=1)


def test_the_result_reaches_the_disk_before_the_last_move(desk, monkeypatch):
    written, rename = [], type(desk.windows.home).replace
    monkeypatch.setattr(
        "pathlib.Path.replace", lambda old, new: written.append(new.name) or rename(old, new)
    )
    desk.win()
    assert desk.store.flush()
    [game] = desk.windows.files()
    assert written == ["progress.json", "progress.backup.json", game.name, "played.json"]


@pytest.mark.parametrize("is_restarted", [False, True])
@pytest.mark.parametrize(
    ("pasted", "news", "opened", "kept"),
    [
        (MAIL.up_to(7), "gone on by 1 move.", 7, [7]),
        (MAIL.up_to(9), "gone on by 3 moves.", 9, [9]),
        (MAIL.up_to(6), "no new move", 6, [6]),
        (MAIL.up_to(5), "is older", 6, [6]),
        (replace(MAIL, moves=(*MAIL.moves[:4], other_move(MAIL, 4))), "as a copy", 5, [5, 6]),
        (replace(MAIL, moves=(other_move(MAIL, 0),)), "new game", 1, [1, 6]),
        (with_bots(MAIL, None, 1).up_to(7), "new game", 7, [6, 7]),
        (replace(MAIL.up_to(7), date=datetime.date(2026, 1, 1)), "new game", 7, [6, 7]),
    ],
)
def test_a_pasted_record_finds_its_game(desk, windows, is_restarted, pasted, news, opened, kept):
    desk.paste(MAIL.up_to(6))
    desk = Desk(windows) if is_restarted else desk
    arrival = desk.paste(pasted)
    assert news in arrival.news
    assert arrival.game.tree.ply == opened
    assert [len(game.moves) for game in desk.saved()] == kept


def test_of_many_saved_versions_a_reply_advances_the_latest(windows):
    for count in range(1, 40, 2):
        windows.copy_in(f"{count}.hexagony", MAIL.up_to(count), age=-count)
    desk = Desk(windows)
    assert "no new move" in desk.paste(MAIL.up_to(3)).news
    desk.paste(MAIL.up_to(40))
    assert [len(game.moves) for game in desk.saved()] == [*range(1, 38, 2), 40]


def test_a_reply_that_ends_the_game_books_it_once(desk):
    for record in (WON.up_to(-1), WON, WON.up_to(-1), WON):
        game = desk.paste(record).game
    assert (desk.saved(), game.position.is_over) == ([WON], True)
    assert desk.tally == Tally(wins=1)


@pytest.mark.parametrize(("count", "kept"), [(8, 8), (6, 6), (4, 6)])
def test_a_file_opens_at_its_record_and_only_a_reply_changes_the_saved_game(
    desk, tmp_path, count, kept
):
    desk.paste(MAIL.up_to(6))
    (theirs := tmp_path / "theirs.hexagony").write_text(text := write_record(MAIL.up_to(count)))
    assert mail.open_file(desk.free_play, theirs).game.record == MAIL.up_to(count)
    assert (desk.saved(), theirs.read_text()) == ([MAIL.up_to(kept)], text)


def test_opening_one_of_our_files_resumes_it(desk, windows):
    path = windows.copy_in("ours.hexagony", MAIL.up_to(3))
    mail.open_file(desk.free_play, path).game.play(MAIL.moves[3])
    assert (desk.saved(), windows.files()) == ([MAIL.up_to(4)], [path])


@pytest.fixture
def crossing():
    """Return a game by mail before and after Ada's move, and Bo's resignation that crossed it."""
    ada, bo = MAIL.seats
    game = replace(MAIL, seats=(replace(ada, name="Ada"), replace(bo, name="Bo")))
    return game.up_to(7), replace(game.up_to(6), resigned=bo.colour), game.up_to(9)


@pytest.mark.parametrize("way", ["paste", "file"])
def test_a_resignation_that_crosses_a_move_ends_the_game_and_counts_once(
    desk, tmp_path, crossing, way
):
    moved, resigned, _ = crossing
    desk.paste(moved)
    (path := tmp_path / "theirs.hexagony").write_text(write_record(resigned))
    for words in ("has ended with a resignation", "is older"):
        game, news = (
            desk.paste(resigned) if way == "paste" else mail.open_file(desk.free_play, path)
        )
        assert (words in news, game.is_copy) == (True, False)
        assert desk.saved() == [replace(moved, resigned=resigned.resigned)]
        tallies = {player.name: player.tally for player in desk.roster.named}
        assert tallies == {"Ada": Tally(wins=1), "Bo": Tally(losses=1)}


def test_a_move_that_crosses_a_resignation_changes_nothing(desk, crossing):
    moved, resigned, _ = crossing
    desk.paste(resigned.up_to(6)).game.resign(resigned.resigned)
    for record in (moved, replace(moved, resigned=resigned.resigned)):
        assert "ended with a resignation" in desk.paste(record).news
        assert desk.saved() == [resigned]


def test_a_resignation_after_which_its_player_has_moved_again_ends_nothing(desk, crossing):
    _, resigned, played_on = crossing
    desk.paste(played_on)
    assert desk.paste(resigned).game.is_copy
    assert (desk.saved()[-1], desk.ledger.progress.booked) == (played_on, set())


def test_two_games_that_a_player_saved_under_one_name_in_turn_both_count(desk, windows):
    for record in (WON, replace(WON, date=datetime.date(2027, 1, 1))):
        path = windows.copy_in("game.hexagony", record.up_to(-1))
        mail.open_file(desk.free_play, path).game.play(WON.moves[-1])
        assert desk.store.flush()
    assert desk.tally == Tally(wins=2)


def test_a_results_key_does_not_depend_on_how_records_are_written(desk, windows):
    text = b"HexAgony 3\nSeat: red 13 11 human Ada\nSeat: blue 11 13\nMoves: 0,0:RRWWBB"
    paths = (windows.copy_in(f"{n}.hexagony", text) for n in ("2027-01-01-060237-4644f5ae", "a"))
    keys = [mail.open_file(desk.free_play, path).game.result_key for path in paths]
    assert keys == ["4644f5ae", "281ac73d"]
