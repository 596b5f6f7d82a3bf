"""Progress and runs outlast damage to their files, and a result outlasts any failed write."""

import errno
import json
import shutil
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random

import pytest

from game.app.features import PARTS
from game.cli import main
from game.features.arcade.runs import RunBook
from game.features.arcade.stars import STARS
from game.progress import Ledger, Player, PlayerPart, Progress, Tally, codec
from game.progress.joining import joined
from game.rules import Colour, Seat
from game.storage import Store, disk
from game.storage.upgrades.homes import homes_under

from .desk import Desk, lessons_in, pass_lesson
from .games import ROOT
from .homes import fail_with
from .test_arcade import EASY, RED, end_stage, last_move_of
from .test_players import ADA, FOX, new_game, play

SAMPLES = ROOT / "tests" / "saved"
BOTH = pytest.mark.parametrize("name", ["progress.json", "runs.json"])


def edited(change):
    def damage(content):
        change(found := json.loads(content), (found.get("players") or found["runs"])[0])
        return json.dumps(found).encode()

    return damage


DAMAGE = {
    "emptied": lambda content: b"",
    "an empty object": lambda content: b"{}",
    "zeroed": lambda content: bytes(len(content)),
    "cut short": lambda content: content[: len(content) // 2],
    "a field of the wrong kind": edited(lambda _, first: first.update(id=7)),
    "a field out of range": edited(lambda _, first: first.update(lives=9, history=[10**9])),
    "a field missing": edited(lambda _, first: first.pop("tally" if "tally" in first else "tries")),
    "a list missing": edited(lambda found, _: [found.pop(key, 0) for key in ("players", "runs")]),
    "a wrong version": edited(lambda found, first: found.update(version="two")),
}


def state(desk):
    return desk.ledger.progress, desk.arcade.runs.runs


def set_aside(windows):
    return sorted(path.read_bytes() for path in windows.home.glob("set-aside/*"))


@pytest.fixture
def released(windows):
    """Open a data folder of version 1.2 once, with no fault, to start a test from."""
    shutil.copytree(SAMPLES / "release-1.2", windows.home)
    return Desk(windows)


@BOTH
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_costs_nothing_and_is_set_aside(
    released, windows, monkeypatch, capsys, name, damage
):
    before, file = state(released), windows.home / name
    windows.close()
    monkeypatch.setenv("HEXAGONY_HOME", str(windows.home))
    stats = main(["stats", "--json"]), capsys.readouterr().out
    file.write_bytes(bad := DAMAGE[damage](good := file.read_bytes()))
    assert (main(["stats", "--json"]), capsys.readouterr().out) == stats
    assert file.read_bytes() == bad

    desk = Desk(windows)
    assert state(desk) == before
    assert desk.store.take_notices() == [
        f'The file "{name}" was damaged, so it is set aside, and its last good copy is back.'
    ]
    desk = Desk(windows)
    assert (state(desk), desk.store.take_notices()) == (before, [])
    assert (file.read_bytes(), set_aside(windows)) == (good, [bad])


@BOTH
def test_what_was_set_aside_is_never_overwritten(released, windows, name):
    for bad in (b"first", b"second", b"first"):
        windows.close()
        (windows.home / name).write_bytes(bad)
        assert state(Desk(windows)) == state(released)
    windows.close()
    assert set_aside(windows) == [b"first", b"second"]


@pytest.mark.parametrize("then", ["plays on", "looks again", "quits"])
@pytest.mark.parametrize("loss", ["deleted", "damaged", "emptied"])
@pytest.mark.parametrize("pattern", ["[pr]*s.json", "[pr][ru]*.json"], ids=["files", "backups too"])
def test_a_loss_while_the_game_is_open_leaves_what_is_in_memory(desk, windows, pattern, loss, then):
    run = end_stage(desk, desk.arcade.begin(RED, EASY), "won")
    assert desk.store.flush()
    for path in windows.home.glob(pattern):
        path.unlink() if loss == "deleted" else path.write_text("{" if loss == "damaged" else "{}")
    if then == "plays on":
        run = end_stage(desk, run, "won")
    elif then == "looks again":
        desk.roster.refresh()
        desk.arcade.runs.refresh()
    if then != "quits":
        assert desk.store.flush()
        assert len(desk.store.take_notices()) == 2
    for now in (desk, again := Desk(windows)):
        assert (now.tally, now.arcade.latest()) == (Tally(wins=len(run.cleared)), run)
    assert again.store.take_notices() == []


def test_after_damage_a_window_takes_the_backup_that_another_wrote(desk, windows):
    pass_lesson(desk.ledger, "a")
    assert desk.store.flush()
    pass_lesson((other := Desk(windows, beside=True)).ledger, "b")
    assert other.store.flush()
    (windows.home / "progress.json").write_text("{")
    pass_lesson(desk.ledger, "c")
    assert desk.store.flush()
    assert lessons_in(Desk(windows).ledger.progress) == {"a", "b", "c"}


def test_with_no_backup_a_bad_field_costs_only_itself(windows):
    shutil.copytree(SAMPLES / "arcade-1", windows.home)
    whole = Ledger(Store(windows.home, read_only=True), PARTS).progress
    run = RunBook(Store(windows.home, read_only=True)).runs["ada#1", "normal"]
    for name, old, new in (("progress", '"face": "lion"', '"face": 3'), ("runs", "0,0:", "9,9:")):
        file = windows.home / f"{name}.json"
        file.write_text(file.read_text().replace(old, new))
    desk = Desk(windows)
    assert desk.ledger.progress == whole.changing("ada#1", lambda ada: replace(ada, face=""))
    assert desk.arcade.latest() == replace(run, game=None)
    assert ["could be read is kept" in each for each in desk.store.take_notices()] == [True] * 2
    assert (state(Desk(windows)), len(set_aside(windows))) == (state(desk), 2)


def places_in(content):
    for key in range(len(content)) if isinstance(content, list) else content:
        yield content, key
        if isinstance(content[key], list | dict):
            yield from places_in(content[key])


@BOTH
def test_no_nonsense_in_any_field_stops_the_launch(windows, name):
    rng, text = Random(1), (SAMPLES / "release-1.2" / name).read_text()
    nonsense = [None, True, -1, 10**30, 1.5, "", "x", [], [[]], [None] * 3, {}, {"x": {}}]
    windows.home.mkdir()
    for place in range(len([*places_in(json.loads(text))])):
        for value in rng.sample(nonsense, 4):
            holder, key = [*places_in(content := json.loads(text))][place]
            holder[key] = value
            (windows.home / name).write_text(json.dumps(content))
            store = Store(windows.home, read_only=True)
            found = Ledger(store, PARTS).progress, RunBook(store).runs
            if name == "progress.json" and key not in ("players", 0, "id", "name", "version"):
                assert [player.name for player in found[0].players.values()] == ["Zoë"]


@pytest.mark.parametrize("why", ["newer", "out of reach"])
def test_what_is_earned_while_the_file_is_off_limits_joins_it_afterwards(desk, windows, why):
    desk.win()
    windows.close()
    file = windows.home / "progress.json"
    good = file.read_text()
    if why == "newer":
        for each in windows.home.glob("progress*"):
            each.write_text('{"version": 99}')
    else:
        file.unlink()
        file.mkdir()
    desk = Desk(windows)
    [notice] = desk.store.take_notices()
    assert notice.endswith("is left as it is.")
    desk.win()
    assert Desk(windows).tally == Tally(wins=1 if why == "newer" else 2)
    windows.close()
    assert file.is_dir() or file.read_text() == '{"version": 99}'

    file.unlink() if why == "newer" else file.rmdir()
    file.write_text(good)
    for _ in ("as they are joined", "and from then on"):
        assert Desk(windows).tally == Tally(wins=2)
    assert not [*windows.home.glob("progress-*")]


def test_players_whom_a_bad_field_hid_from_version_1_2_are_back_beside_the_later_ones(windows):
    shutil.copytree(SAMPLES / "arcade-1", windows.home)
    file = windows.home / "progress.json"
    file.write_text(file.read_text().replace('"face": "lion"', '"face": 3'))
    shutil.copy(SAMPLES / "release-1.2" / "progress.json", windows.home / "progress-1.json")
    players = Desk(windows).ledger.progress.players.values()
    assert {player.name: player.tally.games for player in players} == {"Ada": 6, "Bo": 1, "Zoë": 2}


def test_a_new_part_is_stored_with_no_more_said():
    parts = (motto := PlayerPart("motto", str, "", max),)
    player = (ada := Player("a", "Ada")).with_part(motto, "Onward")
    stored = codec.to_json(player, parts)
    assert stored == codec.to_json(ada) | {"motto": "Onward"}
    assert codec.from_json(Player, stored, parts) == (player, True)
    assert codec.from_json(Player, codec.to_json(ada), parts) == (ada, True)


def fail_writes(patch, goes_wrong):
    """Make the writes of some files fail. Return a list of the files, in the order first tried."""
    tried, replace_file = [], Path.replace

    def replace_or_fail(draft, path):
        if path not in tried:
            tried.append(path)
        if goes_wrong(tried.index(path)):
            fail_with(errno.ENOSPC)()
        return replace_file(draft, path)

    patch.setattr(Path, "replace", replace_or_fail)
    return tried


@pytest.mark.parametrize("fault", ["that file fails", "the program is killed"])
@pytest.mark.parametrize(("mode", "writes"), [("free play", 4), ("arcade", 6), ("last life", 6)])
def test_whichever_write_fails_a_result_counts_once(windows, monkeypatch, mode, writes, fault):
    for failing in count():
        windows.close()
        shutil.rmtree(windows.home, ignore_errors=True)
        desk = Desk(windows)
        if mode == "free play":
            record = play(new_game(desk, ADA, FOX)).record
            windows.close()
            shutil.rmtree(windows.home)
            game, move = new_game(desk := Desk(windows), ADA, FOX), record.moves[-1]
            game.play(*record.moves[:-1])
        else:
            run = replace(desk.arcade.begin(ADA, EASY), lives=1)
            game, move = last_move_of(desk, run, "won" if mode == "arcade" else "lost")
        assert desk.store.flush()
        with monkeypatch.context() as patch:
            is_kill = fault == "the program is killed"
            tried = fail_writes(patch, lambda n, at=failing, on=is_kill: n == at or (on and n > at))
            game.play(move)
            windows.close()
        if failing == len(tried):
            break

        desk = Desk(windows)
        if opened := desk.store.games.latest_unfinished():
            desk.free_play.resume(opened).play(move)
        elif (run := desk.arcade.latest()) and run.game:
            desk.arcade.stage_game(run).play(move)
        desk = Desk(windows)
        ada = desk.ledger.progress.player("Ada")
        assert (ada.tally.games, len(desk.ledger.progress.booked)) == (1, 1), tried[failing]
        assert [saved.moves for saved in desk.saved()] == [game.record.moves]
        if mode == "free play":
            assert len(ada.history) == 1
        else:
            [run] = desk.arcade.runs.runs.values()
            assert (run.tries, run.game, run.points) == (1, None, game.run.points)
            assert ada.part(STARS).get(EASY.key) == tuple(stage.stars for stage in game.run.cleared)
            assert len(desk.ledger.progress.top_ten(EASY.key)) == (mode == "last life")
    assert failing == writes


@pytest.mark.parametrize("in_play", [True, False])
def test_a_run_whose_player_is_lost_brings_them_back_and_pays_them(desk, windows, in_play):
    run = desk.arcade.begin(Seat(Colour.RED, "Bo"), EASY)
    if in_play:
        desk.arcade.stage_game(run)
    windows.close()
    for path in windows.home.glob("progress*"):
        path.unlink()
    desk = Desk(windows)
    desk.arcade.give_up(run := end_stage(desk, desk.arcade.latest(), "won"))
    [bo] = Desk(windows).ledger.progress.players.values()
    assert (bo.name, bo.tally.wins, bo.best) == ("Bo", 1, {EASY.key: run.points})


def test_saving_a_move_reads_no_run_and_no_record_again(desk, windows, monkeypatch):
    for number in range(40):
        stage = desk.arcade.stage_game(desk.arcade.begin(Seat(Colour.RED, f"P{number}"), EASY))
    assert desk.store.flush()
    other, read, parsed = Desk(windows, beside=True), [], []
    monkeypatch.setattr(
        Path, "read_bytes", lambda at, do=Path.read_bytes: read.append(at) or do(at)
    )
    monkeypatch.setattr(codec, "read_record", parsed.append)
    stage.play(stage.position.legal_moves[0])
    assert (desk.store.flush(), read) == (True, [])
    other.arcade.runs.refresh()
    assert (other.arcade.latest(), parsed) == (stage.run, [])


def test_a_write_reaches_the_drive_itself_where_the_system_can_ask_for_that(tmp_path, monkeypatch):
    fcntl, asked = pytest.importorskip("fcntl"), []
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda _, command: asked.append(command))
    disk.write_whole(tmp_path / "file", b"")
    assert asked == [51, 51]  # the file, and its folder


@pytest.fixture
def app_data(tmp_path):
    """Make two data folders: the app's, and that of Python from the Microsoft Store."""
    private = "Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0/LocalCache/Local"
    for place, sample in ((".", "release-1.2"), (private, "arcade-1")):
        shutil.copytree(SAMPLES / sample, tmp_path / "Local" / place / "HexAgony")
    return tmp_path / "Local"


@pytest.mark.parametrize("moved_before_a_fault", [None, 0, 2, 5])
def test_the_saves_move_out_of_app_data(windows, app_data, monkeypatch, moved_before_a_fault):
    if moved_before_a_fault is not None:
        left, rename = iter(range(moved_before_a_fault)), shutil.move
        with monkeypatch.context() as patch:
            refuse = fail_with(errno.EIO)
            patch.setattr(
                shutil, "move", lambda *to: refuse() if next(left, None) is None else rename(*to)
            )
            store = Store(windows.home, former_homes=homes_under(app_data))
        assert any("will move at the next start" in each for each in store.take_notices())
        Ledger(store, PARTS), RunBook(store), store.close()
    store = Store(windows.home, former_homes=homes_under(app_data))
    assert f"Your saves have moved to {windows.home}" in store.take_notices()
    store.close()
    desk = Desk(windows)
    players = desk.ledger.progress.players.values()
    assert {player.name: player.tally.games for player in players} == {"Ada": 6, "Bo": 1, "Zoë": 2}
    assert sorted(desk.arcade.runs.runs) == [
        ("ada#1", "easy"),
        ("ada#1", "normal"),
        ("zoë#1", "easy"),
    ]
    assert (len(desk.saved()), homes_under(app_data)) == (3, [])


def test_a_former_folder_that_is_a_link_to_the_new_one_stays_as_it_is(released, windows, tmp_path):
    (link := tmp_path / "HexAgony").symlink_to(windows.home)
    windows.close()
    files = sorted(windows.home.rglob("*"))
    Store(windows.home, former_homes=[link]).close()
    assert sorted(windows.home.rglob("*")) == files


def test_joining_the_same_progress_again_adds_nothing(released):
    progress = released.ledger.progress
    assert joined(progress, progress) == joined(Progress(), progress) == progress
