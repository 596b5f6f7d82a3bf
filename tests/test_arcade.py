"""Arcade runs with no window: courses, lives, points, stars, and how they are saved."""

import datetime
import json
import shutil
import threading
import time
from dataclasses import replace
from itertools import groupby
from random import Random

import pytest

from game.analysis.goals import WinGoal
from game.analysis.moments import MomentKind, margin
from game.analysis.proof import Proof
from game.features.arcade.courses import Courses, the_courses
from game.features.arcade.points import awards, prizes, stars
from game.features.arcade.rival_scores import rival_scores
from game.features.arcade.runs import Cleared, is_cleared
from game.features.arcade.stages import Twist
from game.features.arcade.stars import STARS
from game.features.arcade.take_overs import games_in
from game.progress import HighScore, Tally
from game.rules import Colour, Seat, Variant, read_record, write_record
from game.storage import PickForMe
from tools.driving.records import before_moment
from tools.driving.stand_in import StandIn
from tools.make_rival_scores import runners, score_of

from .desk import Desk
from .games import ROOT, chance_game
from .homes import FULL_DISK

EASY, NORMAL, HARD = the_courses().by_id.values()
RED = Seat(Colour.RED)
TAKE_OVERS = [stage for course in (EASY, NORMAL, HARD) for stage in course.stages if stage.games]


def last_move_of(desk, run, outcome):
    """Return the run's stage, one move short of being won, lost or drawn, and that move."""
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


def run_at(desk, course, number):
    run = desk.arcade.begin(RED, course)
    return desk.arcade.keep(replace(run, cleared=(Cleared(1000, 2),) * (number - 1), tries=number))


def own_tiles(stage):
    """Return how many tiles the player lays in a stage, with the solid, if nobody is skipped."""
    seats = len(stage.rivals) + 1
    laid = len(range(stage.seat - 1, stage.laid, seats))
    return (stage.tiles or Variant.ORIGINAL.hand_size(seats)) + 1 - laid


def test_no_two_stages_of_a_course_are_alike_and_only_the_boss_is_a_whole_game():
    assert not the_courses().faults
    for course, most_moves in ((EASY, 50), (NORMAL, 110), (HARD, 110)):
        twists = [stage.twist for stage in course.stages]
        assert len(set(twists)) == len(twists)
        assert (twists[-1], course.stages[-1].rivals[0].id) == (Twist.BOSS, "agony")
        assert all(stage.tiles or stage.laid for stage in course.stages[:-1])
        assert sum(map(own_tiles, course.stages)) <= most_moves
    for course in (NORMAL, HARD):
        assert {stage.twist for stage in course.stages} == set(Twist) - {Twist.FULL_GAME}
    stages = [(s.twist, s.rivals) for course in (EASY, NORMAL, HARD) for s in course.stages[:-1]]
    assert len(set(stages)) == len(stages)


@pytest.mark.parametrize("colour", Colour)
def test_each_stage_is_dealt_as_its_card_says_in_every_colour(colour):
    for stage in (*EASY.stages, *NORMAL.stages, *HARD.stages):
        record = stage.deal(Seat(colour), Random(1), 7)
        assert read_record(write_record(record)) == record
        position = record.position()
        assert (record.seats[stage.seat - 1], len(record.moves)) == (Seat(colour), stage.laid)
        assert position.mover is colour or not stage.laid
        assert margin(record.opening, colour) == stage.lead


@pytest.mark.parametrize("stage", TAKE_OVERS, ids=lambda stage: stage.games.stem)
def test_the_games_to_take_over_are_many_and_close_and_an_ending_can_be_won(stage):
    games = [stage.deal(Seat(Colour.WHITE), Random(1), n) for n in range(60)]
    assert len({game.moves for game in games}) == len(games_in(stage.games)) == 60
    for game in games:
        assert game.position().mover is Colour.WHITE
        assert margin(game.position(), Colour.WHITE) in (-1, 0)
    for game in games[::20] if stage.twist is Twist.ENDING else ():
        proof, moves = Proof.of(game.position(), [WinGoal()]), game.position().legal_moves
        assert 0 < sum(map(proof.keeps_forced, moves)) <= len(moves) / 2


def test_each_life_and_each_run_takes_over_another_game(desk):
    met = set()
    for _ in range(4):
        run = run_at(desk, EASY, 3)
        while not run.is_over:
            met.add((stage := desk.arcade.stage_game(run)).record.moves)
            stage.give_up()
            run = stage.run
    assert len(met) == 12


def test_the_moves_before_a_take_over_are_not_the_players(desk, windows):
    stage = desk.arcade.stage_game(run_at(desk, NORMAL, 2))
    assert stage.position.score(Colour.RED).hexagons and not stage.points
    StandIn(6, Random(1)).play(stage)
    desk = Desk(windows)
    you = desk.ledger.progress.player("")
    assert (you.tally.games, you.history, desk.open_first().taken_over) == (1, (), 27)


def test_no_kill_leaves_a_take_over_counted_without_its_note(desk, monkeypatch):
    """The writer may catch up after any change, so each state of the progress must be sound."""
    stage = desk.arcade.stage_game(run_at(desk, NORMAL, 2))
    states, submit = [], desk.store.writer.submit

    def write_at_once(*task, **how):
        submit(*task, **how)
        if threading.current_thread().name != "writer" and desk.store.flush():
            progress = json.loads((desk.store.home / "progress.json").read_bytes())
            states.append((len(progress["booked"]), [*progress["taken_over"].values()]))

    monkeypatch.setattr(desk.store.writer, "submit", write_at_once)
    StandIn(3, Random(1)).play(stage)
    assert [state for state, _ in groupby(states)] == [(0, []), (0, [27]), (1, [27])]


@pytest.mark.parametrize("number", range(1, 9), ids=[each.twist.name for each in NORMAL.stages])
def test_a_stage_of_each_kind_goes_on_from_every_move(windows, number):
    desk, player = Desk(windows), StandIn(3, Random(number))
    stage = desk.arcade.stage_game(run_at(desk, NORMAL, number))
    while not stage.is_finished:
        arcade = Desk(windows).arcade
        again = arcade.stage_game(arcade.latest())
        assert (again.record, again.points) == (stage.record, stage.points)
        (stage := again).play(player.move(again), seconds=1)
    desk = Desk(windows)
    assert (desk.arcade.latest(), desk.saved()) == (stage.run, [stage.record])


def test_the_rivals_scores_are_those_of_runs_that_they_play():
    scores = {(score.course, score.rival): score for score in rival_scores()}
    assert [*scores] == runners()
    for runner in ((EASY.key, "fox"), (NORMAL.key, "magpie"), (HARD.key, "sprout")):
        assert score_of(runner) == scores[runner]


@pytest.mark.parametrize(
    ("stages", "cause"),
    [
        ([], "one to eight stages"),
        ([{"rivals": ["yeti"], "level": 1}], "'yeti' is missing or unknown"),
        ([{"rivals": ["fox"], "level": 1.2}], "1.2 is missing or unknown"),
        ([{"rivals": [], "level": 1}], "one rival or two"),
        ([{"rivals": ["fox"], "level": 1, "variant": "odd"}], "'odd'"),
        ([{"rivals": ["fox"], "level": 1, "seat": 3}], "the table has no seat 3"),
        ([{"rivals": ["fox"], "level": 1, "tiles": 99}], "tiles"),
        ([{"rivals": ["fox"], "level": 1, "take_over": "lost"}], "'lost.txt' is missing"),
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

    desk = Desk(windows)
    assert (desk.arcade.latest().awaits_ending, set(desk.saved())) == (True, set(dealt))
    assert [desk.arcade.crown(run) for _ in range(2)] == [True, False]
    assert desk.arcade.latest() is None
    you, [score] = desk.ledger.progress.player(""), desk.ledger.progress.high_scores[NORMAL.key]
    assert (score.points, score.cleared, you.best) == (run.points, 8, {NORMAL.key: run.points})
    assert you.part(STARS)[NORMAL.key] == tuple(stage.stars for stage in run.cleared)
    assert (you.tally.games, you.tally.losses, you.prizes) == (len(dealt), 3 - run.lives, {"glass"})


def test_a_loss_or_a_restart_costs_a_life_and_a_draw_goes_on(desk):
    drawn = end_stage(desk, desk.arcade.begin(RED, EASY), "drawn")
    assert drawn.cleared[0].stars == 1
    lost = end_stage(desk, drawn, "lost")
    (stage := desk.arcade.stage_game(lost)).give_up()
    for run, lives in ((drawn, 3), (lost, 2), (stage.run, 1)):
        assert (run.lives, len(run.cleared), run.points) == (lives, 1, drawn.points)
    assert not desk.ledger.progress.high_scores
    over = end_stage(desk, stage.run, "lost")
    assert (over.is_over, is_cleared(over), desk.arcade.latest()) == (True, False, None)
    assert [score.points for score in desk.ledger.progress.high_scores[EASY.key]] == [over.points]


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
        found[first.hexagons - second.hexagons] = stars(end, first.colour, 3)
    assert [found[lead] for lead in range(1, 5)] == [2, 2, 3, 3]


def test_with_three_the_margin_is_over_the_nearest_rival():
    spreads = set()
    for end in (chance_game(seed, 3).position() for seed in range(20)):
        first, second, third = sorted(end.scores, key=lambda score: -score.hexagons)
        lead = first.hexagons - second.hexagons
        assert ("Margin", 200 * lead) in prizes(end, first.colour, 1, 3, is_last=False)
        assert stars(end, first.colour, 2) == (1 if end.winners[1:] else 2 + (lead >= 2))
        spreads.add(second.hexagons - third.hexagons)
    assert max(spreads) >= 2  # enough to change the stars


def test_a_stage_pays_by_its_number_and_the_last_pays_ten_times_for_lives(desk):
    run, paid = replace(desk.arcade.begin(RED, EASY), lives=2), []
    for won in (0, 3, 4):
        stage, move = last_move_of(desk, replace(run, cleared=(Cleared(0, 1),) * won), "won")
        stage.play(move)
        [card] = stage.mode.score_cards(stage)
        paid.append([dict(card.lines)[what] for what in ("Stage", "Lives")])
    assert paid == [["1,000", "1,000"], ["4,000", "1,000"], ["5,000", "10,000"]]


def test_a_worse_run_takes_no_star_away(desk):
    for won in ((3, 1, 2), (1, 2)):
        cleared = tuple(Cleared(100, each) for each in won)
        desk.arcade.give_up(replace(desk.arcade.begin(RED, EASY), cleared=cleared))
    assert desk.ledger.progress.player("").part(STARS) == {EASY.key: (3, 2, 2)}


def test_a_run_goes_on_where_it_was_with_its_points_and_is_in_no_list_of_games(desk, windows):
    player, stage = StandIn(5, Random(1)), desk.arcade.stage_game(run_at(desk, EASY, 5))
    assert Desk(windows).arcade.latest().game == stage.record  # so quitting brings no other deal
    desk = Desk(windows)
    stage = desk.arcade.stage_game(desk.arcade.latest())
    for seconds in (1, 1, 1, 60):  # the rival moves first
        stage.play(player.move(stage), seconds=seconds)
    assert stage.points % 50 == 10  # all else comes in fifties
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
        score = HighScore(str(n), you, 100 * n, 1, today)
        desk.ledger.update(lambda progress, score=score: progress.with_high_score("easy", score))
    assert [s.points for s in desk.ledger.progress.high_scores["easy"]] == [*range(1100, 100, -100)]


def test_the_sample_of_settings_players_and_runs_opens_whole(windows):
    shutil.copytree(ROOT / "tests" / "saved" / "arcade-1", windows.home)
    desk = Desk(windows)
    ada, run = desk.ledger.progress.player("Ada"), desk.arcade.latest()
    assert desk.store.settings.current.seats == (Seat(Colour.RED, "Ada"), PickForMe(Colour.BLUE))
    assert (ada.face, ada.tally.games, len(ada.history), [*ada.others]) == ("lion", 6, 5, ["bo#1"])
    assert (run.player, run.course, run.lives, len(run.game.moves)) == (ada.id, "normal", 2, 5)
    assert [type(stage) for stage in run.cleared] == [Cleared]
    assert desk.ledger.progress.high_scores["easy"][0].points == ada.best["easy"]
    assert not desk.store.take_notices()


def test_a_run_of_an_earlier_release_is_finished_on_its_own_course(windows):
    shutil.copytree(ROOT / "tests" / "saved" / "arcade-1", windows.home)
    desk = Desk(windows)
    before = desk.arcade.latest()
    run = StandIn(6, Random(1)).play_run(desk.arcade, before)
    assert (is_cleared(run), run.cleared[0]) == (True, before.cleared[0])
    assert {len(game.moves) > 45 for game in desk.saved() if game.position().is_over} == {True}
    progress = Desk(windows).ledger.progress
    assert (progress.top_ten("normal")[0].points, progress.top_ten(NORMAL.key)) == (run.points, [])
