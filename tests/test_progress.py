"""The progress file, and how progress moves there from the settings of version 1.0."""

import json
import shutil

import pytest

from game.app.features import PARTS
from game.bot.levels import LEVELS
from game.features.lessons.chapters import PASSED
from game.progress import Ledger, Player, Progress, Rating, Result, Tally
from game.storage import Settings

from .desk import lessons_in, pass_lesson
from .games import ROOT, chance_game, with_bots
from .homes import FULL_DISK

RELEASED = ROOT / "tests" / "saved" / "format-1"
OLD_HAND = Player("zoë#1", "Zoë", rating=Rating(LEVELS[3.5].rating))
MIGRATED = Progress({OLD_HAND.id: OLD_HAND.with_part(PASSED, frozenset({"first", "second"}))})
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
    pass_lesson(one, "a")
    other.book(result("both", HUMAN))
    other.book(result("its own", HUMAN))
    pass_lesson(other, "b")
    assert all(store.flush() for store in stores)
    one.refresh()
    for progress in (one.progress, Ledger(windows.relaunch(), PARTS).progress):
        assert (lessons_in(progress), progress.booked) == ({"a", "b"}, {"both", "its own"})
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
    assert lessons_in(progress) == {"join", "match", "guide"}
    assert progress.with_result(result("2bed17ca", HUMAN)) == progress


def test_progress_moves_out_of_the_released_settings_and_the_rest_stays(windows):
    shutil.copytree(RELEASED, windows.home)
    before = on_disk(windows, "settings")
    assert Ledger(windows.open(), PARTS).progress == MIGRATED
    store = windows.relaunch()
    assert (Ledger(store, PARTS).progress, store.take_notices()) == (MIGRATED, [])
    moved = {"lessons_done", "run_level", "run_length"}
    before["version"], before["seats"][1] = 4, {"colour": "red", "level": 3.5, "rival": "fox"}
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
    pass_lesson(ledger, "new")
    ledger.book(result("won", HUMAN))
    windows.close()
    shutil.copy(RELEASED / "settings.json", windows.home)
    progress = Ledger(windows.open(), PARTS).progress
    assert lessons_in(progress) == {"first", "second", "new"}
    assert progress.player("").tally == Tally(wins=1)


def test_nonsense_in_the_old_settings_costs_only_itself(windows):
    windows.home.mkdir()
    (windows.home / "settings.json").write_text('{"lessons_done": ["a"], "run_level": "high"}')
    store = windows.open()
    assert (Ledger(store, PARTS).progress, store.settings.current) == (
        Progress({"#1": Player("#1", "").with_part(PASSED, frozenset("a"))}),
        Settings(),
    )


@pytest.mark.parametrize("sample", ["release-1.2", "players-2"])
def test_lessons_kept_for_the_whole_computer_go_to_all_its_players_but_to_no_newcomer(
    windows, sample
):
    shutil.copytree(ROOT / "tests" / "saved" / sample, windows.home)
    done = set(on_disk(windows, "progress")["lessons_done"])
    Ledger(windows.open(), PARTS).enrol("Newcomer")
    progress = Ledger(store := windows.relaunch(), PARTS).progress
    *old, new = (player.part(PASSED) for player in progress.players.values())
    assert done
    assert (set(old), new, store.take_notices()) == ({frozenset({*done, "guide"})}, set(), [])
