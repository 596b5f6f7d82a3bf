import os
import shutil
import threading
from dataclasses import replace

import pytest

from game.rules import (
    Colour,
    RecordError,
    Seat,
    Variant,
    WinnerBy,
    load_record,
    read_record,
    write_record,
)
from game.storage import default_home, scribe, shelf

from .games import ROOT, cases, chance_game
from .homes import FULL_DISK, READ_ONLY, Windows

GAME = chance_game(1)
OTHER = chance_game(2)


@pytest.fixture
def windows(tmp_path):
    windows = Windows(tmp_path / "home")
    yield windows
    windows.close()


def records(store):
    return [store.read(saved) for saved in store.games()]


def saved_once(store, record):
    file = store.new_game()
    file.save(record)
    assert store.flush()
    return file


def test_the_home_can_be_chosen(monkeypatch, tmp_path):
    monkeypatch.setenv("HEXAGONY_HOME", str(tmp_path))
    assert default_home() == tmp_path
    monkeypatch.setenv("HEXAGONY_HOME", "")
    assert default_home().name == "HexAgony"


def test_a_game_without_a_tile_leaves_nothing(windows):
    file = saved_once(windows.open(), GAME.up_to(0))
    assert file.path is None
    assert windows.files() == []


def test_a_game_and_its_redo_survive_a_restart(windows):
    file = saved_once(windows.open(), GAME.up_to(5))
    undone = replace(GAME, moves=(), redo=GAME.moves[:5])
    file.save(undone)
    store = windows.relaunch()
    saved = store.latest_unfinished()
    assert store.read(saved) == undone
    store.resume(saved).save(GAME)
    assert records(windows.relaunch()) == [GAME]
    assert windows.files() == [file.path]


def test_unfinished_games_come_first_and_the_newest_is_continued(windows):
    games = [GAME.up_to(3), GAME, OTHER.up_to(4), OTHER]
    for index, game in enumerate(games):
        windows.copy_in(f"{index}.hexagony", game, age=-index)
    store = windows.open()
    assert store.read(store.latest_unfinished()) == OTHER.up_to(4)
    windows.wait_until(lambda: sum(saved.finished for saved in store.games()) == 2)
    assert records(store) == [OTHER.up_to(4), GAME.up_to(3), OTHER, GAME]


def test_saving_does_not_wait_for_the_disk_and_shows_at_once(windows, monkeypatch):
    disk_answers = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: disk_answers.wait(60))
    store = windows.open()
    store.new_game().save(GAME.up_to(2))
    saved = store.latest_unfinished()
    assert store.read(saved) == GAME.up_to(2)
    store.resume(saved).save(GAME)
    assert [saved.finished for saved in store.games()] == [True]
    assert store.latest_unfinished() is None
    disk_answers.set()
    assert records(windows.relaunch()) == [GAME]


def test_a_large_folder_is_listed_without_reading_a_record(windows, monkeypatch):
    for index in range(300):
        windows.copy_in(f"copy {index}.HEXAGONY", GAME, age=index)
    oldest = windows.copy_in("é.hexagony", GAME.up_to(7), age=1000)
    store = windows.open()
    windows.wait_until(store.latest_unfinished)
    monkeypatch.setattr(shelf, "read_bytes", pytest.fail)
    store = windows.relaunch()
    assert store.latest_unfinished().path == oldest
    assert [saved.finished for saved in store.games()] == [False] + [True] * 300


def test_a_launch_lists_a_large_folder_only_if_it_has_changed(windows, monkeypatch):
    for index in range(200):
        windows.copy_in(f"{index}.hexagony", GAME, age=index)
    begun = windows.copy_in("begun.hexagony", GAME.up_to(7), age=1000)
    windows.wait_until(windows.open().latest_unfinished)
    store = windows.relaunch()
    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", pytest.fail)
        assert store.latest_unfinished().path == begun
    newer = windows.copy_in("newer.hexagony", GAME.up_to(8), age=-1)
    assert windows.relaunch().latest_unfinished().path == newer
    windows.close()
    newer.write_text(write_record(GAME))
    assert windows.open().latest_unfinished().path == begun


def test_a_game_that_ends_with_tiles_in_hand_is_finished(windows):
    ended = (case["record"] for case in cases("positions") if case["expect"]["to_move"] is None)
    short = next(game for game in map(read_record, ended) if len(game.moves) < 50)
    windows.copy_in("short.hexagony", short)
    store = windows.open()
    windows.wait_until(lambda: store.games()[0].finished)
    assert store.latest_unfinished() is None


@pytest.mark.parametrize("index", [b"", b"[]", b'{"finished": 3}', b'{"lost": []}', b"[" * 10**5])
def test_a_spoilt_index_is_made_again(windows, index):
    saved_once(windows.open(), GAME.up_to(3))
    windows.close()
    (windows.home / "index.json").write_bytes(index)
    store = windows.open()
    assert store.read(store.latest_unfinished()) == GAME.up_to(3)
    assert store.take_notices() == []


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"", "is damaged"),
        (bytes(range(256)), "is damaged"),
        (write_record(GAME).encode()[:-4], "is damaged"),
        (write_record(GAME).replace("HexAgony 1", "HexAgony 2").encode(), "a newer HexAgony"),
    ],
    ids=["empty", "binary", "cut", "newer"],
)
def test_a_bad_save_is_named_once_and_left(windows, content, fault):
    good = windows.copy_in("good.hexagony", GAME.up_to(3), age=5)
    bad = windows.copy_in("bad.hexagony", content)
    store = windows.open()
    assert store.latest_unfinished().path == good
    [notice] = store.take_notices()
    assert '"bad.hexagony"' in notice
    assert fault in notice
    assert [saved.path for saved in store.games()] == [good]
    store = windows.relaunch()
    assert store.latest_unfinished().path == good
    assert store.take_notices() == []
    assert bad.read_bytes() == content


def test_a_notice_that_was_never_shown_comes_again(windows):
    windows.copy_in("bad.hexagony", b"?")
    assert windows.open().latest_unfinished() is None
    store = windows.relaunch()
    assert store.latest_unfinished() is None
    assert len(store.take_notices()) == 1


def test_many_bad_saves_do_not_bury_the_player(windows):
    for index in range(20):
        windows.copy_in(f"{index}.hexagony", b"?")
    store = windows.open()
    windows.wait_until(lambda: not store.games())
    assert store.take_notices()[3:] == ["17 more files cannot be read, and are left as they are."]


@pytest.mark.parametrize(("fault", "cause"), [(FULL_DISK, "space"), (READ_ONLY, "read-only")])
def test_a_failed_save_is_told_once_and_made_good_unasked(windows, monkeypatch, fault, cause):
    monkeypatch.setattr(scribe, "RETRY_SECONDS", 0.01)
    store = windows.open()
    file = saved_once(store, GAME.up_to(1))
    with monkeypatch.context() as patch:
        patch.setattr(*fault)
        for count in (2, 3):
            file.save(GAME.up_to(count))
            assert not store.flush()
        [notice] = store.take_notices()
        assert cause in notice
        assert load_record(file.path) == GAME.up_to(1)
        assert records(store) == [GAME.up_to(3)]
    windows.wait_until(
        lambda: store.take_notices() == ["Saving works again, and everything is saved."]
    )
    assert load_record(file.path) == GAME.up_to(3)
    assert windows.files() == [file.path]


def test_a_home_that_is_no_folder_stops_nothing(windows, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    windows.home.write_text("in the way")
    store = windows.open()
    assert store.games() == []
    store.new_game().save(GAME)
    assert not store.flush()
    assert store.take_notices()[0].startswith("Cannot save")
    log = store.write_log("what happened")
    assert (log.parent, log.read_text()) == (tmp_path, "what happened")


def test_the_log_lies_in_the_home(windows):
    assert windows.open().write_log("\udcff").parent == windows.home / "logs"


def test_two_windows_on_one_game_keep_both_lines_of_play(windows):
    saved_once(windows.open(), GAME.up_to(3))
    stores = [windows.open(), windows.open()]
    files = [store.resume(store.latest_unfinished()) for store in stores]
    for count in range(4, 12):
        files[0].save(GAME.up_to(count))
        files[1].save(GAME.up_to(count + 20))
    assert all(store.flush() for store in stores)
    assert [load_record(file.path) for file in files] == [GAME.up_to(11), GAME.up_to(31)]
    assert sum(len(store.take_notices()) for store in stores) == 1


def test_a_game_changed_since_it_was_shown_is_not_overwritten(windows):
    file = saved_once(windows.open(), GAME.up_to(3))
    store = windows.open()
    saved = store.latest_unfinished()
    store.read(saved)
    file.path.write_text(write_record(OTHER))
    store.resume(saved).save(GAME.up_to(4))
    assert store.flush()
    assert set(map(load_record, windows.files())) == {OTHER, GAME.up_to(4)}


def test_someone_s_record_is_never_changed(windows, tmp_path):
    theirs = tmp_path / "theirs.hexagony"
    theirs.write_text(text := "Your move!\n" + write_record(GAME.up_to(3)))
    store = windows.open()
    record, file = store.open_file(theirs)
    assert (record, store.games()) == (GAME.up_to(3), [])
    file.save(GAME.up_to(4))
    assert records(windows.relaunch()) == [GAME.up_to(4)]
    assert theirs.read_text() == text


def test_opening_one_of_our_files_resumes_it(windows):
    path = saved_once(windows.open(), GAME.up_to(3)).path
    store = windows.relaunch()
    store.open_file(path)[1].save(GAME.up_to(4))
    assert records(windows.relaunch()) == [GAME.up_to(4)]


def test_opening_what_is_no_record_says_why(windows, tmp_path):
    with pytest.raises(RecordError, match="Cannot open"):
        windows.open().open_file(tmp_path / "missing.hexagony")


@pytest.mark.parametrize("waits", [False, True])
def test_a_deleted_game_can_come_back(windows, waits):
    store = windows.open()
    saved_once(store, OTHER)
    store.new_game().save(GAME.up_to(3))
    saved = store.games()[0]
    store.delete(saved)
    assert not waits or store.flush()
    assert records(store) == [OTHER]
    assert store.latest_unfinished() is None
    store.restore(saved)
    assert records(store) == [GAME.up_to(3), OTHER]
    store = windows.relaunch()
    store.delete(store.games()[1])
    assert records(windows.relaunch()) == [GAME.up_to(3)]
    assert list(map(load_record, (windows.home / "deleted").iterdir())) == [OTHER]


@pytest.mark.parametrize("name", ["../../out", "a\nMoves:", "\x1b[2J", "\ud800", "CON", "x" * 5000])
def test_a_name_is_only_text(windows, name):
    seats = (Seat(GAME.seats[0].colour, name), GAME.seats[1])
    file = saved_once(windows.open(), game := replace(GAME, seats=seats))
    assert windows.files() == [file.path]
    assert set(file.path.stem) <= set("0123456789abcdef-")
    assert load_record(file.path) == game


def test_what_a_kill_left_half_written_is_swept_away(windows):
    windows.copy_in(".0123.draft", b"HexAg")
    file = saved_once(windows.open(), GAME)
    windows.close()
    assert windows.files() == [file.path]


def test_games_of_format_1_open(windows):
    shutil.copytree(ROOT / "tests" / "saved" / "format-1", windows.home)
    store = windows.open()
    begun, ended = sorted(records(store), key=lambda record: len(record.moves))
    assert (begun.variant, begun.winner_by) == (Variant.TACTICAL, WinnerBy.POINTS)
    assert [(seat.name, seat.level) for seat in begun.seats] == [("Zoë", None), ("", 3), ("", None)]
    assert (len(begun.moves), len(begun.redo), str(begun.date)) == (9, 3, "2026-12-25")
    assert ended.position().is_over
    assert ended.seat(Colour.BLUE).level == 2
    assert store.take_notices() == []
