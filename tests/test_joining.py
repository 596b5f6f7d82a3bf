"""Joining two players or two folders loses nothing."""

import json
import shutil
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game.features.arcade.runs import Cleared
from game.features.arcade.stars import STARS
from game.features.lessons.chapters import PASSED
from game.progress import NameTaken, Player, Progress, Result, Tally
from game.progress.joining import joined
from game.rules import Colour, Seat
from game.storage import Store

from .desk import Desk, pass_lesson
from .games import ROOT, chance_game
from .homes import Windows, fail_with
from .test_arcade import EASY, NORMAL, RED

ADA = Seat(Colour.RED, "Ada")
NAMES = ["", "", "Ada", "Bo", "Cy"]


def run_of(desk, seat, stages, course=EASY):
    """Begin a run, and clear so many of its stages."""
    run = desk.arcade.begin(seat, course)
    for _ in range(stages):
        desk.ledger.issue_ticket(f"{run.id}-{run.tries}", stage_of(seat))
        run = desk.arcade.end_try(run, replace(run, cleared=(*run.cleared, Cleared(1000, 2))))
    return run


def stage_of(seat):
    return replace(chance_game(1), seats=(seat, Seat(Colour.BLUE, level=1)))


def set_aside(windows, name):
    files = windows.home.glob(f"set-aside/{name}*.json")
    return [json.loads(path.read_bytes()) for path in files]


@pytest.mark.parametrize(("adas", "yours"), [(3, 0), (3, 2), (1, 2), (0, 1)])
def test_of_two_runs_the_further_stays_and_the_other_is_given_up(desk, windows, adas, yours):
    runs = run_of(desk, ADA, adas), run_of(desk, RED, yours)
    behind, further = sorted(runs, key=lambda run: len(run.cleared))
    before = desk.ledger.progress
    desk.roster.hand_over(before.player(""), ada := before.player("Ada"))
    for now in (desk, Desk(windows)):
        progress = now.ledger.progress
        assert now.arcade.run_of(ada, EASY) == replace(further, player=ada.id)
        scores = [(score.player, score.points) for score in progress.top_ten(EASY.key)]
        assert scores == [(ada.id, behind.points)] * bool(behind.points)
        assert progress.player("Ada").part(STARS) == {EASY.key: (2,) * len(further.cleared)}
    [progress], [book] = set_aside(windows, "progress"), set_aside(windows, "runs")
    assert [player["name"] for player in progress["players"]] == ["Ada", ""]
    assert {(run["id"], run["is_over"]) for run in book["runs"]} == {(r.id, False) for r in runs}


def test_a_run_that_is_over_ends_none_that_is_under_way(desk):
    desk.arcade.give_up(run_of(desk, ADA, 4))
    run, before = run_of(desk, RED, 1), desk.ledger.progress
    desk.roster.hand_over(before.player(""), ada := before.player("Ada"))
    assert desk.arcade.run_of(ada, EASY) == replace(run, player=ada.id)


def test_the_run_that_stays_goes_on_although_the_other_had_a_higher_serial(desk, windows):
    run = run_of(desk, RED, 2)
    for _ in range(3):
        run_of(desk, ADA, 1)
    before = desk.ledger.progress
    desk.roster.hand_over(before.player(""), ada := before.player("Ada"))
    stage = desk.arcade.stage_game(desk.arcade.as_it_stands(run))
    assert Desk(windows).arcade.run_of(ada, EASY) == stage.run


def test_a_hand_over_that_a_kill_cut_short_is_finished_at_the_next_launch(desk, windows):
    run, before = run_of(desk, RED, 2), desk.ledger.progress
    desk.ledger.hand_over(before.player("").id, desk.ledger.enrol("Ada").id)
    desk = Desk(windows)
    [ada] = desk.ledger.progress.players.values()
    assert desk.arcade.latest() == replace(run, player=ada.id)


def test_a_run_begun_in_a_window_that_lags_ends_no_longer_one(desk, windows):
    desk.ledger.enrol("")
    assert desk.store.flush()
    other = Desk(windows, beside=True, seed=2)
    run = run_of(desk, RED, 3)
    assert desk.store.flush()
    late = run_of(other, RED, 1)
    assert other.store.flush()
    assert other.arcade.as_it_stands(late) == run
    assert [s.points for s in Desk(windows).ledger.progress.top_ten(EASY.key)] == [late.points]


@pytest.mark.parametrize("fault", [None, "no stand-in can be removed", "runs cannot be written"])
def test_what_older_releases_earned_beside_a_newer_folder_goes_to_the_right_player(
    windows, monkeypatch, fault
):
    """Ada began with no name in 1.2. After 1.3, someone with no name played 1.0 and 1.2."""
    shutil.copytree(ROOT / "tests" / "saved" / "stand-ins", windows.home)
    with monkeypatch.context() as patch:
        if fault == "no stand-in can be removed":
            patch.setattr(Path, "unlink", fail_with(5))
        elif fault:
            do = Path.replace
            patch.setattr(
                Path, "replace", lambda a, b: (fail_with(5) if "runs" in b.name else do)(a, b)
            )
        if fault:
            Desk(windows)
            windows.close()
    for desk in (Desk(windows), Desk(windows)):
        players, runs = desk.ledger.progress.players, desk.arcade.runs.by_id.values()
        assert {
            (players[run.player].name, run.course, len(run.cleared), run.is_over) for run in runs
        } == {("Ada", "easy", 2, False), ("Ada", "easy-2", 1, False), ("", "easy", 1, False)}
        assert {p.name: (p.tally, p.part(STARS), p.part(PASSED)) for p in players.values()} == {
            "Ada": (Tally(3), {"easy": (3, 3), "easy-2": (2,)}, set()),
            "": (Tally(1), {"easy": (3,)}, {"hexagon", "join", "guide"}),
        }
        assert desk.store.take_notices() == []
    assert not [*windows.home.glob("[pr]*-1.json")]


def test_copies_that_have_gone_different_ways_follow_a_renaming():
    before = Progress({"#1": Player("#1", "", tally=Tally(1))}, booked=frozenset("a"))
    players = (Player("#1", "Ada", tally=Tally(2)), Player("#2", "", tally=Tally(0, 1)))
    later = Progress({each.id: each for each in players}, booked=frozenset("abc"))
    assert joined(before, later) == joined(later, before) == later


def live_a_little(desk, rng):
    for _ in range(rng.randrange(3, 14)):
        seat = Seat(Colour.RED, rng.choice(NAMES))
        player, token = desk.ledger.enrol(seat.name), f"{rng.getrandbits(32):08x}"
        match rng.choice(["result", "result", "lesson", "prize", "run", "run", "rename", "remove"]):
            case "result":
                winners = rng.choice([(Colour.RED,), (Colour.BLUE,), (Colour.RED, Colour.BLUE)])
                desk.ledger.book(Result(token, stage_of(seat), winners))
            case "lesson":
                pass_lesson(desk.ledger, token, seat.name)
            case "prize":
                desk.ledger.change(player.id, lambda p, t=token: replace(p, prizes=p.prizes | {t}))
            case "run":
                run_of(desk, seat, rng.randrange(4), rng.choice([EASY, NORMAL]))
            case "rename":
                with suppress(NameTaken):
                    desk.roster.rename(player, rng.choice(NAMES[2:]))
            case "remove" if rng.random() < 0.5:
                desk.roster.remove(player)


def as_release_1_3_wrote_it(home):
    for path in home.glob("[pr][ru]*.json"):
        content = json.loads(path.read_bytes()) | {"version": 2}
        for player in (*content.get("players", ()), *content.get("removed", ())):
            del player["runs"]
        path.write_text(json.dumps(content))


def namesakes(progress, player, source):
    group = progress.removed if player.id in source.removed else progress.players
    return [each for each in group.values() if each.name == player.name]


@pytest.mark.parametrize("seed", range(60))
def test_any_two_folders_join_and_each_player_has_all_that_was_theirs(tmp_path, seed):
    rng, sources = Random(seed), []
    here, there = (Windows(tmp_path / name) for name in ("here", "there"))
    for windows in (here, there):
        live_a_little(desk := Desk(windows, seed=rng.random()), rng)
        sources.append((desk.ledger.progress, desk.arcade.runs.by_id))
        windows.close()
        if rng.random() < 0.4:
            as_release_1_3_wrote_it(windows.home)
    Store(here.home, former_homes=[there.home]).close()
    Desk(here)
    desk = Desk(here)
    here.close()

    progress, runs = desk.ledger.progress, desk.arcade.runs.by_id
    everybody = {each.id: each for each in progress.everybody}
    assert progress.booked == sources[0][0].booked | sources[1][0].booked
    for name, is_removed in {(p.name, p.id in progress.removed) for p in progress.everybody}:
        tallies = [
            [
                p.tally
                for p in each.everybody
                if (p.name, p.id in each.removed) == (name, is_removed)
            ]
            for each in (sources[0][0], sources[1][0], progress)
        ]
        assert total(tallies[0] + tallies[1]) == total(tallies[2])
    for source, its_runs in sources:
        for player in source.everybody:
            assert any(has_all_of(player, now) for now in namesakes(progress, player, source))
        for run in its_runs.values():
            owner = next(each for each in source.everybody if each.id == run.player)
            now = runs[run.id]
            assert everybody[now.player] in namesakes(progress, owner, source)
            assert now.cleared == run.cleared
            if now.is_over:
                assert everybody[now.player].best.get(run.course, 0) >= run.points
            if now.is_over and not run.is_over:
                assert len(desk.arcade.runs.runs[now.slot].cleared) >= len(run.cleared)
    under_way = [run.slot for run in runs.values() if not run.is_over]
    assert all(under_way.count(slot) == 1 for slot in under_way if slot[0] in progress.players)
    kept = [
        {player["id"] for player in each["players"] + each["removed"]}
        for each in set_aside(here, "progress")
    ]
    assert all({player.id for player in source.everybody} in kept for source, _ in sources)


def total(tallies):
    return [sum(each) for each in zip(Tally(), *tallies, strict=True)]


def has_all_of(player, now):
    stars = now.part(STARS)
    return (
        player.prizes <= now.prizes
        and player.part(PASSED) <= now.part(PASSED)
        and all(won <= stars[course] for course, won in player.part(STARS).items())
        and all(points <= now.best[course] for course, points in player.best.items())
        and all(tally.games <= now.rivals[rival].games for rival, tally in player.rivals.items())
    )
