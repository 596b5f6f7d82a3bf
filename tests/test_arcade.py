"""Runs with no window: courses, lives, points, stars and their keeping."""

import datetime
import json
import shutil
import time
from dataclasses import replace
from random import Random

import pytest

from game.analysis.moments import MomentKind
from game.features.arcade.courses import Courses, the_courses
from game.features.arcade.mode import is_cleared
from game.features.arcade.points import awards, prizes, stars
from game.features.arcade.runs import Cleared
from game.features.arcade.stars import STARS
from game.progress import HighScore, Tally
from game.rules import Colour, Seat, Variant
from game.storage import MatchMe
from tools.driving.records import before_moment
from tools.driving.stand_in import StandIn

from .desk import Desk
from .games import ROOT, chance_game
from .homes import FULL_DISK

EASY, NORMAL, HARD = the_courses().by_id.values()
RED = Seat(Colour.RED)


def last_move_of(desk, run, outcome):
    """The run's stage, one move short of being won, lost or drawn, and that move."""
    for record in map(chance_game, range(200)):
        winners = record.position().winners
        found = "drawn" if winners[1:] else "won" if run.colour in winners else "lost"
        if found == outcome and run.colour in record.opening.colours:
            seats = [s if s.colour is run.colour else replace(s, level=1) for s in record.seats]
            game = replace(record.up_to(-1), seats=tuple(seats))
            return desk.arcade.stage_game(replace(run, game=game)), record.moves[-1]
    raise LookupError(outcome)


def end_stage(desk, run, outcome):
    stage, move = last_move_of(desk, run, outcome)
    stage.play(move)
    return stage.run


def test_the_courses_climb_to_agony():
    assert not the_courses().faults
    for course, stages, first, last in ((EASY, 4, 1, 2), (NORMAL, 8, 1.5, 4.5), (HARD, 8, 4, 8)):
        levels = [stage.level for stage in course.stages]
        assert (len(levels), levels[0], levels[-1], levels) == (stages, first, last, sorted(levels))
        assert course.stages[-1].rivals[0].id == "agony"
    for course in (NORMAL, HARD):
        assert {stage.variant for stage in course.stages} == set(Variant)
        assert any(stage.rivals[1:] for stage in course.stages)


@pytest.mark.parametrize(
    ("stages", "cause"),
    [
        ([], "one to eight stages"),
        ([{"rivals": ["yeti"], "level": 1}], "'yeti' is missing or unknown"),
        ([{"rivals": ["fox"], "level": 1.2}], "1.2 is missing or unknown"),
        ([{"rivals": [], "level": 1}], "one rival or two"),
        ([{"rivals": ["fox"], "level": 1, "variant": "odd"}], "'odd'"),
    ],
)
def test_a_faulty_course_is_named_and_left_out(tmp_path, stages, cause):
    for name, its in (("bad", stages), ("good", [{"rivals": ["fox"], "level": 1}])):
        course = {"name": name, "stages": its, "ending": []}
        (tmp_path / f"{name}.json").write_text(json.dumps(course))
    courses = Courses(tmp_path)
    [fault] = courses.faults
    assert ([*courses.by_id], "bad.json" in fault, cause in fault) == (["good"], True, True)


def test_a_whole_run_is_played_with_no_window(desk, windows):
    player, run, dealt = StandIn(6, Random(1)), desk.arcade.begin(RED, NORMAL), []
    while not run.is_over:
        player.play(stage := desk.arcade.stage_game(run))
        dealt.append(stage.record)
        run = stage.run
    assert is_cleared(run)
    assert {(len(game.seats), game.variant) for game in dealt} == {
        (3, Variant.ORIGINAL),
        *((2, variant) for variant in Variant),
    }
    assert [game.seats[0].is_bot for game in dealt[:4]] == [False, True, False, True]

    desk = Desk(windows)
    assert (desk.arcade.latest(), set(desk.saved())) == (None, set(dealt))
    you, [score] = desk.ledger.progress.player(""), desk.ledger.progress.high_scores["normal"]
    assert (score.points, score.stages, you.best) == (run.points, 8, {"normal": run.points})
    assert you.part(STARS)["normal"] == tuple(stage.stars for stage in run.cleared)
    assert (you.tally.games, you.tally.wins) == (len(dealt), 8)


def test_a_loss_or_a_restart_costs_a_life_and_a_draw_does_not(desk):
    won = end_stage(desk, desk.arcade.begin(RED, EASY), "won")
    drawn = end_stage(desk, won, "drawn")
    lost = end_stage(desk, drawn, "lost")
    (stage := desk.arcade.stage_game(lost)).give_up()
    for run, lives in ((won, 3), (drawn, 3), (lost, 2), (stage.run, 1)):
        assert (run.lives, len(run.cleared), run.points) == (lives, 1, won.points)
    assert not desk.ledger.progress.high_scores
    over = end_stage(desk, stage.run, "lost")
    assert (over.is_over, is_cleared(over), desk.arcade.latest()) == (True, False, None)
    assert [score.points for score in desk.ledger.progress.high_scores["easy"]] == [over.points]


def test_the_same_win_is_worth_less_after_a_lost_life(desk):
    run = desk.arcade.begin(RED, EASY)
    points = [end_stage(desk, replace(run, lives=lives), "won").points for lives in (1, 2, 3)]
    assert points[0] < points[1] < points[2]


@pytest.mark.parametrize(
    ("kind", "award"),
    [
        (MomentKind.HEXAGON, ("Hexagon", 100)),
        (MomentKind.COMBO, ("Hexagon ×2", 200)),
        (MomentKind.BLOCK, ("Block", 50)),
        (MomentKind.FORCED_SKIP, ("Shut out", 200)),
        (MomentKind.BONUS, ("Bonus", 500)),
    ],
)
def test_each_moment_has_its_points_for_its_player_alone(kind, award):
    record, move = before_moment(kind)
    turns = record.replay((*record.moves, move))
    assert award in awards(turns, Colour.RED)
    assert award not in awards(turns, Colour.BLUE)


def test_stars_go_by_the_margin():
    found = {}
    for end in (chance_game(seed).position() for seed in range(30)):
        first, second = sorted(end.scores, key=lambda score: -score.hexagons)
        found[first.hexagons - second.hexagons] = stars(end, first.colour)
    assert [found[margin] for margin in range(5)] == [1, 1, 2, 2, 3]


def test_with_three_the_margin_is_over_the_nearest_rival():
    spreads = set()
    for end in (chance_game(seed, 3).position() for seed in range(20)):
        first, second, third = sorted(end.scores, key=lambda score: -score.hexagons)
        lead = first.hexagons - second.hexagons
        assert ("Margin", 200 * lead) in prizes(end, first.colour, 1, 3, is_last=False)
        assert stars(end, first.colour) == 1 + min(lead // 2, 2)
        spreads.add(second.hexagons - third.hexagons)
    assert max(spreads) >= 2  # enough to change the stars


def test_a_stage_pays_by_its_number_and_the_last_pays_ten_times_for_lives(desk):
    run, paid = replace(desk.arcade.begin(RED, EASY), lives=2), []
    for won in (0, 2, 3):
        stage, move = last_move_of(desk, replace(run, cleared=(Cleared(0, 1),) * won), "won")
        stage.play(move)
        [card] = stage.mode.score_cards(stage)
        paid.append([dict(card.lines)[what] for what in ("Stage", "Lives")])
    assert paid == [["1,000", "1,000"], ["3,000", "1,000"], ["4,000", "10,000"]]


def test_a_worse_run_takes_no_star_away(desk):
    for won in ((3, 1, 2), (1, 2)):
        cleared = tuple(Cleared(100, each) for each in won)
        desk.arcade.give_up(replace(desk.arcade.begin(RED, EASY), cleared=cleared))
    assert desk.ledger.progress.player("").part(STARS) == {"easy": (3, 2, 2)}


def test_a_run_goes_on_where_it_was_with_its_points_and_is_in_no_list_of_games(desk, windows):
    player, stage = StandIn(5, Random(1)), desk.arcade.stage_game(desk.arcade.begin(RED, EASY))
    assert Desk(windows).arcade.latest().game == stage.record  # so quitting brings no other deal
    desk = Desk(windows)
    stage = desk.arcade.stage_game(desk.arcade.latest())
    for seconds in (1, 1, 60):  # the second move is the rival's
        stage.play(player.move(stage), seconds=seconds)
    assert stage.points == 10
    player.play(stage, tiles=30)
    assert not (stage.can_undo or stage.can_hint or stage.can_share)

    desk = Desk(windows)
    again = desk.arcade.stage_game(desk.arcade.latest())
    assert (again.record, again.points) == (stage.record, stage.points)
    assert (desk.saved(), desk.store.games.latest_unfinished()) == ([], None)


def test_a_second_window_brings_no_life_back_and_counts_no_try_twice(desk, windows):
    run = desk.arcade.begin(RED, EASY)
    assert desk.store.flush()
    other = Desk(windows, beside=True)
    end_stage(desk, run, "lost")
    assert desk.store.flush()
    stale = end_stage(other, run, "won")
    assert other.store.flush()
    for now in (other.arcade.as_it_stands(stale), (desk := Desk(windows)).arcade.latest()):
        assert (now.lives, now.cleared) == (2, ())
    assert desk.tally == Tally(losses=1)


def test_a_run_outlasts_a_full_disk(desk, windows, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(*FULL_DISK)
        run = end_stage(desk, desk.arcade.begin(RED, EASY), "won")
        assert not desk.store.flush()
        assert desk.arcade.as_it_stands(run) == run
    desk = Desk(windows)
    assert (desk.arcade.latest(), desk.tally) == (run, Tally(wins=1))


def test_each_player_and_course_has_its_own_run_and_the_last_played_is_latest(windows, monkeypatch):
    desk = Desk(windows)
    runs = [desk.arcade.begin(*how) for how in ((RED, EASY), (Seat(Colour.RED, "Bo"), EASY))]
    desk, a_year_ago = Desk(windows), time.time_ns() - 365 * 86_400 * 10**9
    monkeypatch.setattr(time, "time_ns", lambda: a_year_ago)
    runs.append(desk.arcade.begin(RED, HARD))
    arcade = Desk(windows).arcade
    assert (set(arcade.runs.runs.values()), arcade.latest()) == (set(runs), runs[-1])


def test_playing_on_from_a_finished_stage_is_free_play_that_does_not_count(desk):
    stage, move = last_move_of(desk, desk.arcade.begin(RED, EASY), "lost")
    stage.play(move)
    copy = stage.play_on(stage.tree.up_to(stage.tree.ply - 1))
    copy.play(move)
    assert (copy.mode, desk.arcade.latest().lives, desk.tally.games) == (desk.free_play, 2, 1)


def test_the_top_ten_keeps_the_best_and_each_run_once(desk):
    you, today = desk.ledger.enrol("").id, datetime.date(2026, 12, 25)
    for n in (*range(12), 11):
        desk.ledger.enter_score("easy", HighScore(str(n), you, 100 * n, 1, today))
    assert [s.points for s in desk.ledger.progress.high_scores["easy"]] == [*range(1100, 100, -100)]


def test_the_sample_of_settings_players_and_runs_opens_whole(windows):
    shutil.copytree(ROOT / "tests" / "saved" / "arcade-1", windows.home)
    desk = Desk(windows)
    ada, run = desk.ledger.progress.player("Ada"), desk.arcade.latest()
    assert desk.store.settings.current.seats == (Seat(Colour.RED, "Ada"), MatchMe(Colour.BLUE))
    assert (ada.face, ada.tally.games, len(ada.history), [*ada.others]) == ("lion", 6, 5, ["bo#1"])
    assert (run.player, run.course, run.lives, len(run.game.moves)) == (ada.id, "normal", 2, 5)
    assert [type(stage) for stage in run.cleared] == [Cleared]
    assert desk.ledger.progress.high_scores["easy"][0].points == ada.best["easy"]
    assert not desk.store.take_notices()
