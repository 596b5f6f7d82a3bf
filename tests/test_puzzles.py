"""The shipped puzzles are what they claim to be, and each way to play them picks the right one."""

import shutil
from collections import Counter
from dataclasses import replace
from datetime import date, datetime, timedelta
from hashlib import sha256
from itertools import pairwise
from random import Random

import pytest

from game.analysis.goals import read_goal
from game.analysis.proof import Proof
from game.app.features import FEATURES
from game.cli import main
from game.features.exercise import Outcome
from game.features.puzzles.calendar import Calendar
from game.features.puzzles.collection import FILE, the_puzzles
from game.features.puzzles.daily import Daily, daily_puzzle
from game.features.puzzles.game import exercise_of
from game.features.puzzles.practice import Practice
from game.features.puzzles.rush import RUSH, Rush, RushGame
from game.features.puzzles.solver import SOLVER, Solver
from game.play.profile import Profile
from game.rules import Colour, read_record, write_record
from game.storage import Store
from game.text import Message
from tools.common import shape_of
from tools.puzzles import by_the_rules
from tools.puzzles.mine import QUOTAS, from_one_game

from .games import ROOT, cases, chance_game

PUZZLES = the_puzzles()
CHECKS = ("score 1 1", "score 1 2", "score 2 2", "score 2 3", "stop 1", "stop 2", "win")
SLOW = ("score 2 3", "win")


def sample(count, among=PUZZLES):
    """Return so many puzzles of each goal."""
    kinds = ([each for each in among if str(each.goal) == goal] for goal in CHECKS)
    return [puzzle for kind in kinds for puzzle in Random(1).sample(kind, count)]


def is_quick(puzzle):
    """Return whether a puzzle is small enough for the slow prover that knows only the rules."""
    tiles = puzzle.record.count(",")
    return {"score 2 3": tiles < 10, "win": tiles == 47}.get(str(puzzle.goal), True)


def test_there_are_enough_of_each_goal_in_little_room():
    counts = Counter(str(puzzle.goal) for puzzle in PUZZLES)
    assert set(counts) == set(CHECKS)
    assert min(counts.values()) >= 30
    assert 5 * counts["score 1 1"] <= len(PUZZLES)
    assert len({p.id for p in PUZZLES}) == len({p.record for p in PUZZLES}) == len(PUZZLES) >= 1000
    assert FILE.stat().st_size < 500_000


def test_a_release_keeps_its_puzzles_in_their_places():
    """Progress goes by their ids, and the Daily by their order. New ones go below."""
    released = "".join(f"{p.id}{p.record}{p.goal}" for p in PUZZLES[:1100])
    assert sha256(released.encode()).hexdigest()[:16] == "6d6229d4ed2f2dd5"
    assert daily_puzzle(PUZZLES, date(2027, 1, 1)).id == "a39c63d1"


@pytest.mark.parametrize(
    "puzzle", sample(2, [*filter(is_quick, PUZZLES)]), ids=lambda puzzle: puzzle.id
)
def test_a_sample_is_proved_again_through_the_rules_alone(puzzle):
    assert by_the_rules.solutions(puzzle.record, str(puzzle.goal)) == list(puzzle.solutions)


@pytest.mark.parametrize("case", [c for c in cases("puzzles") if c["goal"] not in SLOW])
def test_the_plain_prover_gives_the_known_answers(case):
    assert by_the_rules.solutions(case["record"], case["goal"]) == case["solutions"]


@pytest.mark.parametrize("seed", range(6))
def test_the_provers_agree_where_turns_are_skipped_and_games_end(seed):
    record = chance_game(seed, 2)
    for tiles in (2, 3, len(record.moves) - 3, len(record.moves) - 2):
        start = record.up_to(tiles)
        for goal in ("score 1 2", "stop 1", *(["stop 2", "win"] if tiles > 3 else [])):
            quick = Proof.of(start.position(), [read_goal(goal)]).solutions()
            assert sorted(map(str, quick)) == by_the_rules.solutions(write_record(start), goal)


@pytest.mark.parametrize("puzzle", sample(2), ids=lambda puzzle: puzzle.id)
def test_just_the_solutions_are_accepted_and_the_hints_lead_to_the_goal(puzzle):
    exercise = exercise_of(puzzle)
    moves = exercise.position.legal_moves
    assert exercise.position.mover is Colour.RED
    assert 5 * len(puzzle.solutions) <= len(moves) >= 8
    for move in (*moves[::3], *Proof.of(exercise.position, exercise.to_force).solutions()):
        outcome = exercise.judge(move)
        assert outcome.is_wrong == (str(move) not in puzzle.solutions)
        assert len(outcome.sentence) <= 80
    played = []
    while (outcome := exercise.judge(exercise.hint(played), played)).goes_on:
        played += [turn.move for turn in outcome.turns]
    assert outcome.met


def test_what_is_mined_holds_and_a_seed_repeats_it():
    goal = next(iter(QUOTAS))
    number, mined = next((n, each) for n in range(200) if (each := from_one_game(goal, 1, n)))
    assert from_one_game(goal, 1, number) == mined
    assert by_the_rules.solutions(mined.record, str(goal)) == list(mined.solutions)


def test_a_table_that_is_turned_or_mirrored_is_no_new_puzzle():
    def shape(moves):
        return shape_of(
            read_record(f"HexAgony 1\nSeat: r 12 12\nSeat: b 12 12\nMoves: {moves}").position()
        )

    first = shape("0,0:RRWWBB 0,-1:WWBBRR")
    assert first == shape("0,0:BRRWWB 1,-1:RWWBBR") == shape("0,0:BBWWRR 1,-1:RRBBWW")
    assert first != shape("0,0:RRWWBB 0,-1:RRBBWW")


@pytest.fixture
def profile(tmp_path):
    store = Store(tmp_path)
    yield Profile(store, Random(1), FEATURES.values())
    store.close()


def finish(game, is_solved):
    game.conclude(Outcome(is_solved, Message("")))
    return game.puzzle


def practise(profile, answers):
    return [finish(Practice(profile, "Ada"), is_solved) for is_solved in answers]


def solver(profile):
    return profile.ledger.progress.player("Ada").part(SOLVER)


def test_practice_follows_the_rating_up_and_never_repeats_what_is_solved(profile):
    met = practise(profile, [True] * 40)
    assert len(set(met)) == 40
    assert met[0].rating < 1000 < 2200 < met[-1].rating
    assert solver(profile).rating.value > 2200


def test_practice_settles_near_a_players_strength(profile):
    rng = Random(1)
    for _ in range(80):
        game = Practice(profile, "Ada")
        finish(game, rng.random() < 1 / (1 + 10 ** ((game.puzzle.rating - 1600) / 400)))
    assert 1400 < solver(profile).rating.value < 1800


def test_a_miss_comes_back_until_it_is_solved_and_is_rated_once(profile):
    missed, *others = practise(profile, [False, *[True] * 6])
    rating = solver(profile).rating
    assert missed not in others
    assert practise(profile, [False]) == [missed]
    assert solver(profile).rating == rating
    assert [each == missed for each in practise(profile, [True] * 20)] == [
        n == 7 for n in range(20)
    ]


def test_one_who_only_misses_still_meets_new_puzzles_of_the_plainest_kind(profile):
    met = practise(profile, [False] * 40)
    assert len(set(met)) > 20
    assert {str(puzzle.goal) for puzzle in met} == {"score 1 1"}


def test_leaving_is_no_way_round_a_puzzle_and_solving_after_a_miss_does_not_count(profile):
    first, again = (Practice(profile, "Ada") for _ in range(2))
    assert first.puzzle == again.puzzle
    finish(again, False)
    finish(again, True)
    assert (solver(profile).solved, [*solver(profile).missed]) == (set(), [first.puzzle.id])


def test_practice_goes_on_when_all_are_solved(profile):
    done = Solver(solved=frozenset(puzzle.id for puzzle in PUZZLES) | {"from a later release"})
    profile.ledger.change(profile.ledger.enrol("Ada").id, lambda ada: ada.with_part(SOLVER, done))
    assert practise(profile, [True])[0] in PUZZLES
    assert solver(profile) == done


def test_the_daily_goes_by_the_local_date_alone_and_does_not_repeat_for_forty_weeks(profile):
    picks = set()
    for name, moment in (("Ada", "2027-03-01T00:01+13:00"), ("Bo", "2027-03-01T23:59-11:00")):
        profile.get(Calendar).now = lambda moment=moment: datetime.fromisoformat(moment)
        picks.add(Daily(profile, name).puzzle)
    assert len(picks) == 1
    days = (date(2027, 1, 1) + timedelta(days) for days in range(280))
    assert len({daily_puzzle(PUZZLES, day).id for day in days}) == 280


def test_the_daily_is_easy_on_a_monday_and_grows_harder_until_sunday():
    middling = sorted(puzzle.rating for puzzle in PUZZLES)[len(PUZZLES) // 2]
    for week in range(1, 53):
        days = (date.fromisocalendar(2027, week, day) for day in range(1, 8))
        ratings = [daily_puzzle(PUZZLES, day).rating for day in days]
        assert ratings == sorted(ratings)
        assert ratings[0] < 950 < ratings[-1] < middling


@pytest.mark.parametrize("shown_in", ["rush", "daily"])
def test_a_puzzle_once_seen_is_never_rated(profile, shown_in):
    puzzle = (
        RushGame(Rush(profile, "Ada")) if shown_in == "rush" else Daily(profile, "Ada")
    ).puzzle
    finish(Practice(profile, "Ada", [puzzle]), True)
    assert (solver(profile).solved, solver(profile).rating) == ({puzzle.id}, Solver().rating)
    finish(Practice(profile, "Bo", [puzzle]), True)
    assert profile.ledger.enrol("Bo").part(SOLVER).rating.value > Solver().rating.value


def test_practice_passes_over_what_was_seen_while_others_suit(profile):
    first = Practice(profile, "Ada").puzzle
    Daily(profile, "Ada", [first] * 280)
    assert Practice(profile, "Ada").puzzle != first


@pytest.mark.parametrize(
    ("solved", "now", "streak"),
    [
        ("03-01 03-02 03-03", "03-03", 3),
        ("03-01 03-02 03-03", "03-04", 3),
        ("03-01 03-02 03-03", "03-05", 0),
        ("03-01 03-02 03-04", "03-04", 1),
        ("03-01 03-01 03-02", "03-02", 2),
        ("03-01 03-02 03-03", "01-01", 3),  # the clock is set back
        ("03-01 03-02 01-01 03-03", "03-03", 3),  # and the wrong day's is solved
        ("03-01 03-02 12-24 03-03", "03-03", 3),  # it ran ahead for a while
        ("03-01 03-02 12-24 03-04", "03-04", 3),  # and that day's was solved under its date
        ("03-01 03-02 12-24", "03-04", 2),
        ("03-01 03-02 12-24", "03-05", 0),
        ("12-24 12-25 12-26 03-01", "03-01", 1),
        ("03-01 03-03 03-02", "03-03", 3),
        ("03-26+01:00 03-27+01:00", "03-28+02:00", 2),  # summer time begins
        ("03-26+01:00 03-27+01:00", "03-29+02:00", 0),
        ("03-26+01:00 03-27+01:00 03-29+02:00", "03-29+02:00", 1),
        ("10-30+02:00 10-31+01:00", "11-01+01:00", 2),  # and ends
        ("03-01-08:00 03-02-08:00", "03-04+11:00", 2),  # a flight over the date line
        ("03-01-08:00 03-02-08:00 03-04+11:00", "03-05+11:00", 3),
        ("03-01+11:00 03-02+11:00 03-01-08:00", "03-01-08:00", 2),
        ("03-01+11:00 03-02+11:00", "03-04-08:00", 0),
    ],
)
def test_no_clock_or_time_zone_takes_a_streak_away(solved, now, streak):
    def moment(text):
        return datetime.fromisoformat(f"2027-{text[:5]}T12:00{text[5:] or '+00:00'}")

    record = Solver()
    for text in solved.split():
        record = record.with_daily(moment(text))
    assert record.streak(moment(now)).days == streak <= record.best_streak.days


def test_a_rush_that_is_played_again_after_midnight_has_the_new_date(profile):
    profile.get(Calendar).now = lambda: datetime.fromisoformat("2027-03-01T23:58+00:00")
    first = Rush(profile, "Ada")
    profile.get(Calendar).now = lambda: datetime.fromisoformat("2027-03-02T00:02+00:00")
    second = first.again().rush
    for rush in (first, second):
        rush.answer(True)
    days = {score.id: score.date.day for score in profile.ledger.progress.top_ten(RUSH)}
    assert days == {first.id: 1, second.id: 2}


def test_a_rush_grows_harder_and_pays_runs_in_time_and_points(profile):
    rush = Rush(profile, "Ada")
    ratings = [puzzle.rating for puzzle in rush.ladder]
    assert ratings == sorted(ratings)
    assert len(set(rush.ladder)) == len(ratings)
    rewards = [rush.answer(is_right) for is_right in (True, True, True, True, False, True)]
    ratings[5] = rush.ladder[4].rating  # which took the place of the one that was missed
    assert [each.seconds for each in rewards] == [0, 0, 8, 0, -10, 0]
    factors = [each.points / round(r // 10, -1) for each, r in zip(rewards, ratings, strict=False)]
    assert factors == [1, 1, 1, 2, 0, 1]
    assert (rush.seconds, rush.longest_combo) == (178, 4)
    (entry,) = profile.ledger.progress.high_scores[RUSH]
    assert (entry.points, entry.cleared) == (sum(each.points for each in rewards), 5)


@pytest.mark.parametrize("skill", [0, 0.3, 0.7])
def test_a_rush_gets_harder_only_after_a_right_answer_and_repeats_no_puzzle(profile, skill):
    rng = Random(2)
    for _ in range(5):
        rush = Rush(profile, "Ada")
        asked = []
        while not rush.is_over:
            asked.append(RushGame(rush).puzzle)
            rush.answer(rng.random() < skill)
        for is_right, (before, after) in zip(rush.answers, pairwise(asked), strict=False):
            assert after.rating >= before.rating if is_right else after.rating <= before.rating
        assert len({puzzle.id for puzzle in asked}) == len(asked) > 15


def test_what_two_windows_solve_adds_up_and_outlasts_them(tmp_path):
    stores = [Store(tmp_path), Store(tmp_path)]
    first, second = (Profile(store, Random(1), FEATURES.values()) for store in stores)
    practise(first, [True, False])
    finish(Daily(second, "Ada"), True)
    for store in stores:
        store.close()
    kept = solver(Profile(Store(tmp_path, read_only=True), Random(1), FEATURES.values()))
    assert kept == replace(solver(first), dailies=solver(second).dailies, seen=solver(second).seen)
    assert len(kept.dailies) == len(kept.solved) == len(kept.missed) == 1


def test_the_sample_of_progress_with_puzzles_opens_whole_and_stats_prints_it(
    tmp_path, monkeypatch, capsys
):
    shutil.copytree(ROOT / "tests" / "saved" / "puzzles-1", home := tmp_path / "home")
    kept = solver(Profile(Store(home, read_only=True), Random(1), FEATURES.values()))
    assert {*kept.solved, *kept.missed} < {puzzle.id for puzzle in PUZZLES}
    assert kept.streak(datetime.fromisoformat("2026-12-29T08:00+01:00")) == (2, 0)
    monkeypatch.setenv("HEXAGONY_HOME", str(home))
    assert main(["stats"]) == 0
    text, complaint = capsys.readouterr()
    assert f"puzzles: rating {kept.rating.value}, 3 solved, 1 to come back" in text
    assert ("2 solved, best streak 2" in text, "Top ten, rush" in text) == (True, True)
    assert not complaint
