"""What older releases stored comes up to date when the folder is opened."""

import json
import shutil

import pytest

from game.app.features import PARTS
from game.progress import codec
from game.rules import Colour, write_record
from game.storage import settings_file

from .desk import Desk, lessons_in
from .games import ROOT
from .homes import FULL_DISK, copy_without_times
from .test_players import play

SAMPLES = ROOT / "tests" / "saved"


@pytest.mark.parametrize("sample", ["release-1.2", "release-1.3", "release-1.4"])
def test_a_game_that_an_older_release_dealt_keeps_its_ticket_and_counts_once(windows, sample):
    shutil.copytree(SAMPLES / sample, windows.home)
    desk = Desk(windows)
    before, game = desk.ledger.progress, desk.open_first()
    keys = {game.file.result_key(game.record) for game in opened(desk)}
    assert game.result_key in before.tickets
    assert (
        len(keys & before.booked) == {"release-1.2": 1, "release-1.3": 2, "release-1.4": 3}[sample]
    )
    play(game)
    after = Desk(windows).ledger.progress
    assert after.booked - before.booked == {game.result_key}
    assert after.player("Zoë").tally.games == before.player("Zoë").tally.games + 1


def test_release_1_4_stored_nothing_that_is_lost_in_reading(windows):
    shutil.copytree(sample := SAMPLES / "release-1.4", windows.home)
    desk = Desk(windows)
    read = {
        "settings": settings_file.to_json(desk.settings.current),
        "progress": codec.to_json(desk.ledger.progress, PARTS),
        "runs": {"runs": [*map(codec.to_json, desk.arcade.runs.runs.values())]},
    }
    for name, content in read.items():
        stored = json.loads((sample / f"{name}.json").read_bytes())
        del stored["version"]
        assert json.loads(json.dumps(content)) == stored
    records = {game.saved.name: write_record(game.record) for game in opened(desk)}
    assert records == {path.name: path.read_text("utf-8") for path in sample.glob("games/*")}
    assert desk.store.take_notices() == []


def opened(desk):
    return [desk.store.games.open(saved.name) for saved in desk.store.games.page(0, 99)]


@pytest.mark.parametrize(
    ("sample", "tiles", "year"), [("release-1.0", [6], 2026), ("stand-ins", [6, 6], 2027)]
)
def test_the_order_of_an_older_release_outlasts_its_index_and_the_files_times(
    windows, sample, tiles, year
):
    copy_without_times(SAMPLES / sample, windows.home)
    for desk in (Desk(windows), Desk(windows)):
        games = opened(desk)
        assert [len(game.record.moves) for game in games if game.saved.unfinished] == tiles
        assert games[0].record.redo  # it was begun first, and played last
        assert {game.saved.played.year for game in games} <= {year, year + 1}
        assert not [*windows.home.glob("index*")]


def test_with_a_full_disk_the_order_holds_and_the_index_stays_until_it_is_kept(
    windows, monkeypatch
):
    copy_without_times(SAMPLES / "stand-ins", windows.home)
    with monkeypatch.context() as patch:
        patch.setattr(*FULL_DISK)
        assert Desk(windows).open_first().record.redo
        windows.close()
    assert (windows.home / "index.sqlite").exists()
    assert Desk(windows).open_first().record.redo


@pytest.mark.parametrize("content", [b"", b"not a database" * 99, b'{"finished": [7, "x"]}'])
@pytest.mark.parametrize("name", ["index.json", "index.sqlite"])
def test_a_spoilt_index_hides_no_game(windows, name, content):
    shutil.copytree(SAMPLES / "release-1.3", windows.home)
    (windows.home / name).write_bytes(content)
    desk = Desk(windows)
    assert [game.saved.unfinished for game in opened(desk)] == [True, False, False, False]
    assert desk.store.take_notices() == []


def test_a_name_that_is_now_too_long_is_cut_wherever_it_was_stored(windows):
    shutil.copytree(SAMPLES / "release-1.3", windows.home)
    for path in (*windows.home.glob("*.json"), *windows.files()):
        text = path.read_text("utf-8").replace("Zoë", "Z" * 999).replace("Zo\\u00eb", "Z" * 999)
        path.write_text(text, "utf-8", newline="\n")
    desk = Desk(windows)
    assert desk.ledger.progress.player("Z" * 200).tally.games == 3
    assert len(desk.ledger.progress.players) == 2
    assert {game.record.seat(Colour.RED).name for game in opened(desk)} == {"Z" * 200}
    assert (len(desk.arcade.latest().game.moves), desk.store.take_notices()) == (5, [])


def test_lessons_that_release_1_0_passed_in_a_stand_in_are_added_once(desk, windows):
    desk.ledger.enrol("Ada")
    windows.close()
    shutil.copy(SAMPLES / "release-1.0" / "settings.json", windows.home / "settings-1.json")
    Desk(windows).ledger.enrol("Bo")
    progress = Desk(windows).ledger.progress
    assert [lessons_in(progress, name) for name in ("Ada", "Bo")] == [
        {"join", "match", "guide"},
        set(),
    ]


@pytest.mark.parametrize("key", ["players", "booked", None])
def test_a_file_that_lost_a_key_before_its_upgrade_gives_way_to_its_backup(windows, tmp_path, key):
    shutil.copytree(SAMPLES / "release-1.3", windows.home)
    content = json.loads((file := windows.home / "progress.json").read_bytes())
    file.write_text(json.dumps({k: v for k, v in content.items() if key not in (k, None)}))
    progress = Desk(windows).ledger.progress
    assert (progress.player("Zoë").tally.games, len(progress.booked)) == (3, 3)
