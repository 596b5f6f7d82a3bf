"""Progress on disk, and its way out of the settings of version 1.0."""

import json
import shutil

from game.app.features import PARTS
from game.bot.levels import LEVELS
from game.progress import Ledger, Player, Progress, Rating, Result, Tally
from game.storage import Settings

from .games import ROOT, chance_game, with_bots
from .homes import FULL_DISK

RELEASED = ROOT / "tests" / "saved" / "format-1"
OLD_HAND = Player("#1", "", rating=Rating(LEVELS[3.5].rating))
MIGRATED = Progress(frozenset({"first", "second"}), {OLD_HAND.id: OLD_HAND})
GAME = with_bots(chance_game(1), None, 3)
HUMAN, BOT = (seat.colour for seat in GAME.seats)


def result(key, *winners, record=GAME):
    return Result(key, record, winners)


def on_disk(windows, name):
    return json.loads((windows.home / f"{name}.json").read_text())


def test_two_windows_add_up_and_count_a_game_once(windows):
    stores = windows.open(), windows.open()
    one, other = (Ledger(store, PARTS) for store in stores)
    one.book(result("both", HUMAN))
    one.pass_lesson("a")
    other.book(result("both", HUMAN))
    other.book(result("its own", HUMAN))
    other.pass_lesson("b")
    assert all(store.flush() for store in stores)
    one.refresh()
    for progress in (one.progress, Ledger(windows.relaunch(), PARTS).progress):
        assert (progress.lessons_done, progress.booked) == ({"a", "b"}, {"both", "its own"})
        assert [player.tally for player in progress.players.values()] == [Tally(wins=2)]


def test_a_result_outlasts_a_full_disk(windows, monkeypatch):
    store = windows.open()
    with monkeypatch.context() as patch:
        patch.setattr(*FULL_DISK)
        Ledger(store, PARTS).book(result("won", HUMAN))
        assert not store.flush()
    assert Ledger(windows.relaunch(), PARTS).progress.player("").tally == Tally(wins=1)


def test_progress_of_format_1_opens(windows):
    shutil.copytree(ROOT / "tests" / "saved" / "progress-1", windows.home)
    progress = Ledger(windows.open(), PARTS).progress
    assert progress.lessons_done == {"join", "match"}
    assert progress.with_result(result("2bed17ca-5a1c09e4", HUMAN)) == progress


def test_progress_moves_out_of_the_released_settings_and_the_rest_stays(windows):
    shutil.copytree(RELEASED, windows.home)
    before = on_disk(windows, "settings")
    assert Ledger(windows.open(), PARTS).progress == MIGRATED
    store = windows.relaunch()
    assert (Ledger(store, PARTS).progress, store.take_notices()) == (MIGRATED, [])
    moved = {"lessons_done", "run_level", "run_length"}
    before["version"], before["seats"][1] = 3, {"colour": "red", "level": 3.5, "rival": "fox"}
    assert on_disk(windows, "settings") == {k: v for k, v in before.items() if k not in moved}


def test_progress_stays_in_the_settings_until_it_is_safe_elsewhere(windows, monkeypatch):
    shutil.copytree(RELEASED, windows.home)
    with monkeypatch.context() as patch:
        patch.setattr(*FULL_DISK)
        store = windows.open()
        assert Ledger(store, PARTS).progress == MIGRATED
        assert store.flush()  # nothing is at stake, so quitting needs no warning
    store.settings.change(rumble=True)
    windows.close()
    assert on_disk(windows, "settings")["lessons_done"] == ["first", "second"]
    assert Ledger(windows.open(), PARTS).progress == MIGRATED


def test_a_lesson_passed_in_the_released_version_since_is_added(windows):
    ledger = Ledger(windows.open(), PARTS)
    ledger.pass_lesson("new")
    ledger.book(result("won", HUMAN))
    windows.close()
    shutil.copy(RELEASED / "settings.json", windows.home)
    progress = Ledger(windows.open(), PARTS).progress
    assert progress.lessons_done == {"first", "second", "new"}
    assert progress.players == ledger.progress.players


def test_nonsense_in_the_old_settings_costs_only_itself(windows):
    windows.home.mkdir()
    (windows.home / "settings.json").write_text('{"lessons_done": ["a"], "run_level": "high"}')
    store = windows.open()
    assert (Ledger(store, PARTS).progress, store.settings.current) == (
        Progress(frozenset("a")),
        Settings(),
    )
