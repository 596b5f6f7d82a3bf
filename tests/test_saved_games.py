import errno
import os
import shutil
import threading
import time
from contextlib import closing
from dataclasses import replace

import pytest

from game.app.app import log_error
from game.rules import (
    Colour,
    Seat,
    Variant,
    WinnerBy,
    load_record,
    read_record,
    write_record,
)
from game.storage import Store, default_home, listing, saved_games, writer

from .games import ROOT, cases, chance_game
from .homes import FULL_DISK, READ_ONLY, copy_without_times, fail_with

GAME = chance_game(1)
OTHER = chance_game(2)


def rows(store):
    store.games.refresh()
    return store.games.page(0, 1000)


def records(store):
    return [store.games.open(saved.name).record for saved in rows(store)]


def latest(store):
    store.games.refresh()
    return store.games.latest_unfinished()


def save(file, record):
    file.save(record, record.position().is_over)


def saved_once(store, record):
    save(file := store.games.new_file(), record)
    assert store.flush()
    return file


def test_the_home_can_be_chosen(monkeypatch, tmp_path):
    monkeypatch.setenv("HEXAGONY_HOME", str(tmp_path))
    assert default_home() == tmp_path
    monkeypatch.setenv("HEXAGONY_HOME", "")
    assert default_home().name == "HexAgony"


def test_a_game_without_a_tile_leaves_nothing(windows):
    saved_once(windows.open(), GAME.up_to(0))
    assert windows.files() == []


def test_a_game_and_its_redo_survive_a_restart(windows):
    file = saved_once(windows.open(), GAME.up_to(5))
    undone = replace(GAME, moves=(), redo=GAME.moves[:5])
    save(file, undone)
    store = windows.relaunch()
    opened = latest(store)
    assert opened.record == undone
    save(opened.file, GAME)
    assert records(windows.relaunch()) == [GAME]
    assert windows.files() == [file.path]


def test_unfinished_games_come_first_and_the_newest_is_continued(windows):
    games = [GAME.up_to(3), GAME, OTHER.up_to(4), OTHER]
    for index, game in enumerate(games):
        windows.copy_in(f"{index}.hexagony", game, age=-index)
    store = windows.open()
    assert latest(store).record == OTHER.up_to(4)
    assert records(store) == [OTHER.up_to(4), GAME.up_to(3), OTHER, GAME]


def test_saving_does_not_wait_for_the_disk_and_shows_at_once(windows, monkeypatch):
    disk_answers = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: disk_answers.wait(60))
    store = windows.open()
    save(store.games.new_file(), GAME.up_to(2))
    opened = latest(store)
    assert opened.record == GAME.up_to(2)
    save(opened.file, GAME)
    assert [not saved.unfinished for saved in rows(store)] == [True]
    assert latest(store) is None
    disk_answers.set()
    assert records(windows.relaunch()) == [GAME]


@pytest.fixture
def reads(monkeypatch):
    """Collect the names of the files whose moves are read, and treat twenty games as many."""
    names, read = [], saved_games.read_bytes
    monkeypatch.setattr(saved_games, "_FEW", 10)
    monkeypatch.setattr(
        saved_games, "read_bytes", lambda path, *how: names.append(path.name) or read(path, *how)
    )
    return names


def test_of_many_new_files_only_the_latest_and_those_asked_for_are_read(windows, reads):
    for index in range(20):
        windows.copy_in(f"copy {index}.HEXAGONY", GAME, age=index)
    windows.copy_in("é.hexagony", GAME.up_to(7), age=1000)
    store = windows.open()
    assert (latest(store), store.games.count()) == (None, 21)
    assert set(reads) == {f"copy {index}.HEXAGONY" for index in range(4)}
    assert store.games.open(store.games.page(20, 1)[0].name).record == GAME.up_to(7)
    assert latest(windows.relaunch()).saved.name == "é.hexagony"


def test_games_that_were_played_here_are_listed_without_reading(windows, reads):
    store = windows.open()
    for record in (GAME, GAME.up_to(3), OTHER):
        saved_once(store, record)
    assert [saved.unfinished for saved in rows(windows.relaunch())] == [True, False, False]
    assert reads == []


@pytest.mark.parametrize("many", [10, 1000], ids=["large folder", "small folder"])
def test_what_others_change_is_found(windows, monkeypatch, many):
    monkeypatch.setattr(listing, "_MANY", many)
    paths = [windows.copy_in(f"{n}.hexagony", GAME.up_to(3), age=n) for n in range(20)]
    os.utime(paths[0].parent, (1e9, 1e9))  # so that the changes fall in another tick of the clock
    store = windows.open()
    assert len(rows(store)) == 20
    paths[0].unlink()
    windows.copy_in(paths[1].name, GAME, age=1)
    windows.copy_in("new.hexagony", GAME.up_to(8), age=2.5)
    assert latest(store).saved.name == "2.hexagony"
    names = [saved.name for saved in rows(store)]
    assert (names[:3], names[-1], len(names)) == (
        ["2.hexagony", "new.hexagony", "3.hexagony"],
        "1.hexagony",
        20,
    )


def test_continue_follows_what_another_window_plays(windows):
    one, other = windows.open(), windows.open()
    file = saved_once(one, GAME.up_to(3))
    saved_once(other, OTHER.up_to(3))
    assert latest(one).record == OTHER.up_to(3)
    save(file, GAME.up_to(4))
    assert one.flush()
    assert latest(other).record == GAME.up_to(4)


@pytest.mark.parametrize("size", [1, 3, 5])
def test_pages_count_unwritten_and_deleted_games_in_their_places(windows, monkeypatch, size):
    for index in range(9):
        windows.copy_in(f"{index}.hexagony", GAME if index % 3 else GAME.up_to(3), age=index)
    store = windows.open()
    deleted = rows(store)[4]
    store.games.delete(deleted)
    monkeypatch.setattr(*FULL_DISK)
    for record in (OTHER, OTHER.up_to(2), OTHER):
        save(store.games.new_file(), record)
    whole = store.games.page(0, 99, also=[deleted])
    pages = [store.games.page(start, size, also=[deleted]) for start in range(0, 15, size)]
    assert [saved for page in pages for saved in page] == whole
    assert (len(whole), store.games.count(), whole.index(deleted)) == (12, 11, 7)


def test_a_game_that_ends_with_tiles_in_hand_is_finished(windows):
    ended = (case["record"] for case in cases("positions") if case["expect"]["to_move"] is None)
    short = next(game for game in map(read_record, ended) if len(game.moves) < 50)
    windows.copy_in("short.hexagony", short)
    store = windows.open()
    assert (rows(store)[0].unfinished, latest(store)) == (False, None)


def test_the_game_played_last_is_continued_whatever_the_clock_says(windows, monkeypatch):
    windows.copy_in("from the future.hexagony", OTHER.up_to(2), age=-(10**9))
    for count, seconds in ((3, 1.8e9), (4, 1.7e9), (5, 1e9)):
        monkeypatch.setattr(time, "time_ns", lambda seconds=seconds: int(seconds * 10**9))
        monkeypatch.setattr(time, "time", lambda seconds=seconds: seconds)
        store = windows.relaunch()
        saved_once(store, GAME.up_to(count))
        assert latest(store).record == latest(windows.relaunch()).record == GAME.up_to(count)
    assert rows(windows.open())[0].played.year == 2001


def test_a_copy_of_the_folder_without_its_times_has_the_same_list(windows, tmp_path, monkeypatch):
    windows.copy_in("mine.hexagony", OTHER.up_to(9))
    store, now = windows.open(), time.time()
    files = [saved_once(store, record) for record in (GAME.up_to(3), OTHER, OTHER.up_to(5), GAME)]
    monkeypatch.setattr(time, "time", lambda: now - 86_400 * 400)
    save(files[0], GAME.up_to(4))
    before = rows(store)
    windows.close()
    with closing(Store(copy_without_times(windows.home, tmp_path / "copy"))) as copy:
        assert (rows(copy), latest(copy).record) == (before, GAME.up_to(4))
        assert before[0].played.timestamp() == int(time.time())


@pytest.mark.parametrize(
    "content",
    [None, "{}", '{"games": 7}', '{"games": {"a": [1], "b": [true, 1e99, 0]}}', "not JSON"],
)
def test_with_no_usable_order_the_games_go_by_their_names_and_records(windows, content):
    for day, record in enumerate((OTHER.up_to(2), GAME.up_to(3), OTHER), 1):
        windows.copy_in(f"2027-01-0{day}-120000-0000000{day}.hexagony", record, age=day)
    if content:
        (windows.home / "played.json").write_text(content)
    store = windows.open()
    assert records(store) == [GAME.up_to(3), OTHER.up_to(2), OTHER]
    assert [saved.played.day for saved in rows(store)] == [2, 1, 3]
    save(store.games.open(rows(store)[1].name).file, OTHER.up_to(3))
    assert latest(windows.relaunch()).record == OTHER.up_to(3)


def test_a_game_that_is_not_on_disk_yet_is_not_deleted_and_the_player_hears_why(
    windows, monkeypatch
):
    store = windows.open()
    with monkeypatch.context() as patch:
        patch.setattr(*FULL_DISK)
        save(store.games.new_file(), GAME)
        store.games.delete(rows(store)[0])
    assert store.take_notices()[-1] == "Cannot delete the game: it is not saved yet."
    assert records(windows.relaunch()) == [GAME]


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"", "is damaged"),
        (bytes(range(256)), "is damaged"),
        (write_record(GAME).encode()[:-4], "is damaged"),
        (write_record(GAME).replace("HexAgony 3", "HexAgony 4").encode(), "a newer HexAgony"),
    ],
    ids=["empty", "binary", "cut", "newer"],
)
def test_a_bad_save_is_named_once_and_left(windows, content, fault):
    good = windows.copy_in("good.hexagony", GAME.up_to(3), age=5)
    bad = windows.copy_in("bad.hexagony", content)
    store = windows.open()
    assert latest(store).file.path == good
    [notice] = store.take_notices()
    assert '"bad.hexagony"' in notice
    assert fault in notice
    assert [saved.name for saved in rows(store)] == [good.name]
    store = windows.relaunch()
    assert latest(store).file.path == good
    assert store.take_notices() == []
    assert bad.read_bytes() == content


def test_a_notice_that_was_never_shown_comes_again(windows):
    windows.copy_in("bad.hexagony", b"?")
    assert latest(windows.open()) is None
    store = windows.relaunch()
    assert latest(store) is None
    assert len(store.take_notices()) == 1


def test_many_bad_saves_do_not_bury_the_player(windows):
    for index in range(20):
        windows.copy_in(f"{index}.hexagony", b"?")
    store = windows.open()
    assert not rows(store)
    assert store.take_notices()[3:] == ["17 more files cannot be read, and are left as they are."]


@pytest.mark.parametrize(("fault", "cause"), [(FULL_DISK, "is full"), (READ_ONLY, "read-only")])
def test_a_failed_save_is_told_once_and_made_good_unasked(windows, monkeypatch, fault, cause):
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.01)
    store = windows.open()
    file = saved_once(store, GAME.up_to(1))
    with monkeypatch.context() as patch:
        patch.setattr(*fault)
        for count in (2, 3):
            save(file, GAME.up_to(count))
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
    assert rows(store) == []
    save(store.games.new_file(), GAME)
    assert not store.flush()
    assert store.take_notices()[0].startswith("Cannot save")
    sentence = log_error(store, "what happened")
    [log] = tmp_path.glob("*.log")
    assert (str(log) in sentence, log.read_text().endswith("what happened")) == (True, True)


def test_the_log_lies_in_the_home(windows):
    sentence = log_error(windows.open(), "\udcff")
    [log] = windows.home.glob("logs/*")
    assert str(log) in sentence


def test_two_windows_on_one_game_keep_both_lines_of_play(windows):
    saved_once(windows.open(), GAME.up_to(3))
    stores = [windows.open(), windows.open()]
    files = [latest(store).file for store in stores]
    for count in range(4, 12):
        save(files[0], GAME.up_to(count))
        save(files[1], GAME.up_to(count + 20))
    assert all(store.flush() for store in stores)
    assert [load_record(file.path) for file in files] == [GAME.up_to(11), GAME.up_to(31)]
    assert sum(len(store.take_notices()) for store in stores) == 1


def test_a_game_changed_since_it_was_shown_is_not_overwritten(windows):
    file = saved_once(windows.open(), GAME.up_to(3))
    store = windows.open()
    opened = latest(store)
    file.path.write_text(write_record(OTHER))
    save(opened.file, GAME.up_to(4))
    assert store.flush()
    assert set(map(load_record, windows.files())) == {OTHER, GAME.up_to(4)}


def test_a_linked_game_stays_a_link_and_what_it_leads_to_is_saved(windows, tmp_path):
    shared = windows.copy_in("shared.hexagony", GAME.up_to(3)).rename(tmp_path / "shared")
    (link := windows.home / "games" / "link.hexagony").symlink_to(shared)
    store = windows.open()
    save(latest(store).file, GAME.up_to(4))
    assert store.flush()
    assert (link.is_symlink(), load_record(shared)) == (True, GAME.up_to(4))
    store.games.delete(rows(store)[0])
    assert store.flush()
    assert (windows.files(), shared.exists()) == ([], True)


def test_a_game_is_deleted_and_brought_back_from_one_disk_to_another(windows, monkeypatch):
    store = windows.open()
    path = saved_once(store, GAME).path
    [saved] = rows(store)
    monkeypatch.setattr(os, "rename", fail_with(errno.EXDEV))
    store.games.delete(saved)
    assert store.flush()
    assert (windows.files(), load_record(windows.home / "deleted" / path.name)) == ([], GAME)
    store.games.restore(saved)
    assert store.flush()
    assert (windows.files(), load_record(path), store.take_notices()) == ([path], GAME, [])


def test_a_new_file_with_a_deleted_games_name_is_listed_and_both_can_be_kept(windows):
    windows.copy_in("mine.hexagony", GAME.up_to(3))
    store = windows.open()
    store.games.delete(saved := rows(store)[0])
    assert store.flush()
    windows.copy_in("mine.hexagony", OTHER.up_to(5), age=-1)
    assert records(store) == [OTHER.up_to(5)]
    store.games.restore(saved)
    assert records(windows.relaunch()) == [OTHER.up_to(5), GAME.up_to(3)]


@pytest.mark.parametrize("waits", [False, True])
def test_a_deleted_game_can_come_back(windows, waits):
    store = windows.open()
    saved_once(store, OTHER)
    save(store.games.new_file(), GAME.up_to(3))
    saved = rows(store)[0]
    store.games.delete(saved)
    assert not waits or store.flush()
    assert records(store) == [OTHER]
    assert latest(store) is None
    store.games.restore(saved)
    assert records(store) == [GAME.up_to(3), OTHER]
    store = windows.relaunch()
    store.games.delete(rows(store)[1])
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
    assert [(seat.name, seat.level) for seat in begun.seats] == [
        ("Zoë", None),
        ("", 2.5),
        ("", None),
    ]
    assert (len(begun.moves), len(begun.redo), str(begun.date)) == (9, 3, "2026-12-25")
    assert ended.position().is_over
    assert ended.seat(Colour.BLUE).level == 2
    assert store.take_notices() == []
