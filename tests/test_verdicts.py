"""The review's verdicts: exact in an ending, careful among three, and of use to every loser."""

import json
from dataclasses import replace

import pytest

from game.analysis.explanation import explain
from game.analysis.goals import DrawGoal, WinGoal
from game.analysis.proof import Proof
from game.analysis.questions import Query, appraise
from game.analysis.tasks import goals_missed
from game.cli.review_report import as_json, as_text
from game.features.exercise import LEARNER, RIVAL, for_the_learner
from game.rules import Colour, HeadStart, Variant, read_record, write_record

from .answers import endings_solved_once
from .endings import ENDINGS
from .games import chance_game
from .reviews import case, judge, judged, reviewed, shallow

SHORT = [each for each in ENDINGS if each.position.tiles_left <= 8]
every_short_ending = pytest.mark.parametrize("ending", SHORT, ids=map(str, range(len(SHORT))))


@every_short_ending
def test_a_move_in_an_ending_is_marked_just_when_another_does_better(ending):
    position, results = ending.position, ending.results
    for move in {result: move for move, result in results.items()}.values():
        judgement = judge(position, move)
        assert judgement.is_exact
        assert (judgement.before, judgement.after) == (ending.best, results[move])
        assert results[judgement.best] == ending.best
        assert bool(judgement.mark) == (results[move] < ending.best)
        others = (result for each, result in results.items() if each.cell != move.cell)
        assert not judgement.is_fine or max(others) < results[move]


@pytest.mark.parametrize("ending", [each for each in SHORT if each.is_open][::3])
def test_the_lines_of_a_thrown_ending_end_as_was_proved(ending):
    position, move = ending.position, ending.worst_move
    with shallow():
        explanation = explain(position, move, judgement := judge(position, move))
    assert explanation.fault
    lines = (move, *explanation.line), (judgement.best, *explanation.best_line)
    for moves, result in zip(lines, (judgement.after, judgement.before), strict=True):
        end = position
        for each in moves:
            end = end.play(each)
        assert end.share(position.mover) == result


@pytest.mark.parametrize("ending", [each for each in SHORT if each.is_open][1::3])
@endings_solved_once()
def test_a_hint_and_the_analysis_board_are_exact_in_an_ending(ending):
    position, results = ending.position, ending.results
    assert results[appraise(Query(position)).best] == ending.best
    by_cell = {move.cell: result for move, result in sorted(results.items(), key=lambda e: e[1])}
    found, seat = appraise(Query(position, cells=3)), position.colours.index(position.mover)
    assert found.is_exact
    assert {move: value.chances[seat] for move, value in found.values.items()} == results
    assert [results[move] for move in found.leaders(3)] == sorted(by_cell.values())[::-1][:3]


def test_no_move_is_a_blunder_where_all_of_them_lose():
    moves = as_json(judged(case("false-blunder")))["moves"]
    turns = case("false-blunder").replay()
    assert all(each["exact"] for each in moves[-8:])
    assert not any(each["exact"] for each in moves[:30])
    assert len(turns[44].before.legal_moves) == 35
    assert [moves[44][key] for key in ("mark", "before", "after")] == [None, 0, 0]


def test_a_loser_who_made_no_mistake_is_shown_what_cost_most():
    review = judged(case("lost-with-no-mistake"))
    assert review.losers == [Colour.RED]
    costliest = review.costliest(Colour.RED)
    costs = [review.judgements[move].cost for move in costliest]
    assert (len(costs), costs) == (3, sorted(costs, reverse=True))
    assert costs[0] >= 1
    assert as_json(review)["costliest"]["red"] == [move + 1 for move in costliest]
    assert {*costliest} <= {*review.to_learn_from}


@pytest.mark.parametrize(
    "record",
    [
        *(chance_game(seed, tiles=4) for seed in range(4)),
        chance_game(5),
        chance_game(5, 3, Variant.TACTICAL),
        chance_game(5, 2, Variant.RANDOM),
        replace(chance_game(5).up_to(9), resigned=chance_game(5).seats[0].colour),
    ],
)
def test_each_loser_has_a_better_move_and_each_mark_a_reason_or_a_line(record):
    review = reviewed(record)
    report = json.loads(json.dumps(as_json(review)))
    for colour in review.losers:
        assert report["costliest"][str(colour)] or review.played_well(colour)
        for number in report["costliest"][str(colour)]:
            move = report["moves"][number - 1]
            assert move["colour"] == str(colour)
            assert f"Better: {move['best']}." in as_text(review)
            assert move["best"] != move["move"]
            assert move["cost"] >= 0.5
    assert all(each["reason"] or each["line"] for each in report["moves"] if each["mark"])


def test_among_three_nothing_is_called_exact_and_a_doubtful_blunder_goes():
    review = judged(case("three-player-ending"))
    assert not any(each.is_exact for each in review.judgements.values())
    assert 46 not in review.marks
    assert "each of the other two plays for their own win" in as_text(review)


def test_a_loser_whose_moves_cost_nothing_is_told_so_and_blamed_for_none():
    review = judged(case("blame-for-nothing"))
    assert (review.losers, review.to_learn_from, review.key_move) == ([Colour.RED], [], None)
    assert as_json(review)["costliest"]["red"] == []
    assert "Red played well" in as_text(review)
    assert "cost Red most" not in as_text(review)


@pytest.mark.parametrize("ending", [each for each in SHORT if each.is_open])
def test_an_ending_makes_a_puzzle_just_when_one_cell_alone_saves_it(ending):
    position, move = ending.position, ending.worst_move
    saving = [each for each, result in ending.results.items() if result == ending.best]
    goals = goals_missed(position, move, judge(position, move))
    if len({each.cell for each in saving}) > 1:
        assert goals == []
    else:
        assert goals == [WinGoal() if ending.best == 1 else DrawGoal()]
        assert {*Proof.of(position, goals).solutions()} == {*saving}


def test_a_mistake_earlier_on_makes_a_puzzle_that_only_the_better_cell_solves():
    review, found = reviewed(chance_game(5)), 0
    for move in review.marks:
        turn, judgement = review.turns[move], review.judgements[move]
        if turn.before.tiles_left > 8 and (
            goals := goals_missed(turn.before, turn.move, judgement)
        ):
            solutions, found = Proof.of(turn.before, goals).solutions(), found + 1
            assert turn.move not in solutions
            assert {each.cell for each in solutions} == {judgement.best.cell}
    assert found


@pytest.mark.parametrize("variant", list(Variant))
@pytest.mark.parametrize("seed", range(6))
def test_a_game_in_the_learners_colours_is_the_same_game(seed, variant):
    record = chance_game(seed, 2, variant).up_to(30 + seed % 2)
    record = replace(record, head_start=HeadStart.giving({record.seats[0].colour: 2}))
    old, new = record.position(), read_record(write_record(for_the_learner(record))).position()
    assert (new.mover, {*new.colours}) == (LEARNER, {LEARNER, RIVAL})
    assert [score[1:] for score in new.scores] == [score[1:] for score in old.scores]
    assert [move.cell for move in new.legal_moves] == [move.cell for move in old.legal_moves]
