import json
import shutil

import pytest

from game.rules import Colour, Seat, Variant, WinnerBy
from game.storage import Settings, Speed
from game.storage.settings_file import to_json

from .games import ROOT
from .homes import FULL_DISK, Windows

FORMAT_1 = Settings(
    effects_volume=3,
    music_volume=0,
    full_screen=True,
    animation_speed=Speed.FAST,
    reduced_motion=True,
    rumble=False,
    show_dead_cells=False,
    show_open_hexagons=False,
    colour_blind=True,
    window_size=(1440, 900),
    seats=(Seat(Colour.WHITE, "Zoë"), Seat(Colour.RED, level=3.5, rival="fox"), Seat(Colour.BLUE)),
    starter=None,
    winner_by=WinnerBy.POINTS,
    variant=Variant.TACTICAL,
)


@pytest.fixture
def windows(tmp_path):
    windows = Windows(tmp_path)
    yield windows
    windows.close()


@pytest.fixture
def file(tmp_path):
    return tmp_path / "settings.json"


def change(store, **changes):
    store.settings.change(**changes)
    return store.flush()


def test_settings_are_remembered(windows):
    store = windows.open()
    assert store.settings.current == Settings()
    change(store, **vars(FORMAT_1))
    assert windows.relaunch().settings.current == FORMAT_1


def test_settings_of_format_1_open(windows, file):
    shutil.copy(ROOT / "tests" / "saved" / "format-1" / "settings.json", file)
    store = windows.open()
    assert (store.settings.current, store.take_notices()) == (FORMAT_1, [])


@pytest.mark.parametrize("name", ["settings.json", "settings-1.json"])
@pytest.mark.parametrize(
    ("old", "new", "rival"), [(1, 1, "pebble"), (6, 4.5, "owl"), (8, 8, "agony")]
)
def test_a_bot_of_the_old_ladder_keeps_its_face_and_strength_and_is_moved_once(
    windows, file, name, old, new, rival
):
    file.write_text("damaged, so that the old version went on in its stand-in")
    seats = [{"colour": "red", "name": ""}, {"colour": "blue", "level": old}]
    file.with_name(name).write_text(json.dumps({"version": 1, "seats": seats}))
    for volume in (1, 2):
        store = windows.relaunch()
        assert store.settings.current.seats[1] == Seat(Colour.BLUE, level=new, rival=rival)
        change(store, music_volume=volume)


def test_unknown_keys_are_kept(windows, file):
    file.write_text('{"version": 1, "theme": {"wood": ["oak"]}}', "utf-8-sig")
    change(windows.open(), rumble=False)
    content = json.loads(file.read_text())
    assert (content["theme"], content["rumble"]) == ({"wood": ["oak"]}, False)


@pytest.mark.parametrize(
    "value", ["loud", 10**12, 1.5, [[]], [0, 10**6], {"a": []}, [{"colour": 1}]]
)
def test_nonsense_gives_way_to_the_default(windows, file, value):
    keys = [key for key in to_json(Settings()) if key != "music_volume"]
    file.write_text(json.dumps({**dict.fromkeys(keys, value), "music_volume": 1}))
    store = windows.open()
    assert store.settings.current == Settings(music_volume=1)
    [notice] = store.take_notices()
    assert all(key in notice for key in keys)
    change(store, music_volume=2)
    store = windows.relaunch()
    assert (store.settings.current, store.take_notices()) == (Settings(music_volume=2), [])


@pytest.mark.parametrize(
    "content",
    [
        {"seats": [{"colour": "red"}]},
        {"seats": [{"colour": "red"}, {"colour": "red"}]},
        {"seats": [{"colour": "red"}, {"colour": "blue", "level": 9}]},
        {"seats": [{"colour": "red"}, {"colour": "blue", "level": 2.25}]},
        {"seats": [{"colour": "red"}, {"colour": "blue", "level": True}]},
        {"arcade": {"colour": "red", "level": 2}},
        {"starter": 2},
    ],
)
def test_seats_that_make_no_game_give_way_to_the_default(windows, file, content):
    file.write_text(json.dumps(content))
    assert windows.open().settings.current == Settings()


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"", "damaged"),
        (b"\xff\xfe\xfd", "damaged"),
        (b'{"version": 1, "rumble": fal', "damaged"),
        (b"[1]", "damaged"),
        (b'{"version": "one"}', "damaged"),
        (b'{"version": 99, "rumble": false}', "newer"),
    ],
)
def test_a_bad_file_is_named_once_and_left_while_choices_still_last(windows, file, content, fault):
    file.write_bytes(content)
    store = windows.open()
    assert store.settings.current == Settings()
    [notice] = store.take_notices()
    assert "settings.json" in notice
    assert fault in notice
    assert change(store, music_volume=9)
    assert store.take_notices() == []
    store = windows.relaunch()
    assert (store.settings.current, store.take_notices()) == (Settings(music_volume=9), [])
    assert file.read_bytes() == content


def test_two_windows_keep_each_other_s_changes(windows):
    one, other = windows.open(), windows.open()
    change(one, rumble=False)
    change(other, music_volume=0)
    change(one, full_screen=True)
    assert windows.relaunch().settings.current == Settings(
        rumble=False, music_volume=0, full_screen=True
    )


def test_settings_that_could_not_be_saved_are_saved_later(windows, monkeypatch):
    store = windows.open()
    with monkeypatch.context() as patch:
        patch.setattr(*FULL_DISK)
        assert not change(store, rumble=False)
        assert not store.settings.current.rumble
    assert not windows.relaunch().settings.current.rumble


def test_a_linked_file_stays_a_link(windows, file, tmp_path):
    (kept := tmp_path / "dotfiles.json").write_text("{}")
    file.symlink_to(kept)
    change(windows.open(), rumble=False)
    assert file.is_symlink()
    assert json.loads(kept.read_text())["rumble"] is False
