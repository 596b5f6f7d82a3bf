"""The prover finds every move that forces a goal, and no other."""

import pytest

from game.analysis.goals import ScoreGoal, StopGoal, WinGoal, read_goal
from game.analysis.proof import Proof
from game.rules import Variant, read_record

from .games import cases, chance_game

PUZZLES = cases("puzzles")


def proof_of(puzzle):
    return Proof.of(read_record(puzzle["record"]).position(), [read_goal(puzzle["goal"])])


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle["goal"])
def test_the_solutions_are_those_of_a_separate_implementation(puzzle):
    assert sorted(map(str, proof_of(puzzle).solutions())) == puzzle["solutions"]


@pytest.mark.parametrize("goal", ["score 2 2", "stop 2", "win"])
def test_best_play_meets_the_goal_after_a_solution_and_misses_it_after_another_move(goal):
    start = proof_of(next(puzzle for puzzle in PUZZLES if puzzle["goal"] == goal))
    wrong = next(move for move in start.position.legal_moves if not start.keeps_forced(move))
    for proof, met in ((start, True), (start.after(wrong), False)):
        while proof.met is None:
            proof = proof.after(proof.best_move())
        assert proof.met is met


def test_goals_are_read_as_they_are_written():
    goals = [read_goal(text) for text in ("score 2 3", " Stop  1", "win")]
    assert goals == [ScoreGoal(hexagons=2, turns=3), StopGoal(turns=1), WinGoal()]
    assert not any(map(read_goal, ("", "score 2", "stop 0", "stop -1", "stop two", "win 1")))


@pytest.mark.parametrize(("players", "variant"), [(3, Variant.ORIGINAL), (2, Variant.RANDOM)])
def test_nothing_is_proved_with_a_third_player_or_a_bag(players, variant):
    with pytest.raises(ValueError, match="game of two"):
        Proof.of(chance_game(0, players, variant).up_to(5).position(), [WinGoal()])
