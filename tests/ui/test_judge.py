"""One judge: it works while the game is played, and all who ask it get the same answer."""

from dataclasses import replace

import pytest

from game.analysis.judgement import Grade
from game.analysis.questions import THOROUGH
from game.features.review.scenes.board import BoardScene
from game.features.review.scenes.review import ReviewScene
from game.progress.losses import LOSSES
from game.rules import Colour
from game.ui.scenes.coach import CoachScene
from game.ui.scenes.score import ScoreScene
from tests.desk import COACHED, settle
from tests.games import chance_game
from tests.reviews import case, judged

from .studying import open_review, screen
from .tables import after, against_bot, by_chance, progress, shows

SHORT = against_bot(chance_game(5, tiles=6).up_to(0))


@pytest.fixture
def unjudged():
    """Override the fixture, so that games are judged and the board deepens as for a player."""


@pytest.fixture
def deepens_once(monkeypatch):
    monkeypatch.setattr("game.features.review.branch.MOST_NODES", THOROUGH + 1)


def play_own(rig, player, record, seed=0, is_aided=False):
    """Play a game that was dealt here, as far as the score."""
    game = rig.open(record).game
    game.save()
    rig.profile.ledger.issue_ticket(game.result_key, record)
    if is_aided:
        game.take_aid()
    player.play(by_chance(seed))
    rig.reach(ScoreScene)
    rig.settle()
    return game


def test_the_review_is_ready_when_the_score_is_and_the_game_stays_unaided(
    rig, keyboard, words_only
):
    game = play_own(rig, keyboard, SHORT)
    assert game.result_key not in progress(rig).aided
    assert not rig.context.judge.is_busy
    rig.app.clock.patient = False
    rig.context.review(game)
    review = rig.at(ReviewScene).study.review
    assert review.is_judged and review.judgements == judged(game.record).judgements


def test_judging_shows_nothing_and_comes_after_the_rival(rig, keyboard, monkeypatch, words_only):
    jobs, submit = [], rig.worker.submit

    def note(task, urgent=True, *more):
        jobs.append((task.func.__name__, urgent))
        return submit(task, urgent, *more)

    monkeypatch.setattr(rig.worker, "submit", note)
    vars(rig.context).pop("judge", None)
    rig.open(against_bot(after(3)))
    rig.until(lambda: keyboard.aim and not rig.context.judge.is_busy)
    jobs.clear()
    keyboard.place(keyboard.aim.move)
    rig.settle()
    rig.wait(1)
    assert jobs[0] == ("_rivals_move", True) and {*jobs[1:]} == {("appraise", False)}
    assert keyboard.aim and not rig.context.judge.is_busy
    assert "%" not in screen(rig)


def test_the_hint_retry_and_the_board_agree_with_each_mark(rig, keyboard, deepens_once, words_only):
    settle(rig.profile.ledger, 2200)
    study = open_review(rig, keyboard, case("board-against-review"), is_deep=True)
    game, marked = study.game, [move for move in study.own_mistakes if move in study.review.marks]
    assert len(marked) > 1 and 11 not in marked
    for move in marked:
        rig.context.review(game)
        (study := rig.scene.study).go_to(move + 1)
        played = study.turn.move
        keyboard.choose("retry")
        keyboard.place(played)
        rig.settle()
        assert {"Not good enough", "Right cell, wrong tile"} & {*rig.lines()}
        keyboard.command("back")
        keyboard.choose("board")
        rig.until(lambda: rig.scene.branch.candidates and not rig.context.judge.is_busy)
        first = rig.scene.branch.candidates[0].move
        keyboard.command("back")
        assert move not in study.review.marks or study.judgement.best == first != played
        keyboard.choose("play_on")
        aim = keyboard.aim
        keyboard.command("hint")
        rig.until(lambda aim=aim: aim.hint)
        assert move not in study.review.marks or aim.hint == first


def test_the_board_looks_ever_deeper_and_a_mark_that_it_overturns_goes(rig, keyboard, words_only):
    study, move = open_review(rig, keyboard, case("board-against-review"), is_deep=True), 15
    assert study.review.marks[move] is Grade.MISTAKE  # in a game that turns out to be lost already
    study.go_to(move + 1)
    rig.redraw()
    assert "Move 16: A mistake" in rig.lines()
    keyboard.choose("board")
    branch = rig.at(BoardScene).branch
    rig.until(lambda: "Looking deeper…" in screen(rig))
    plies = branch.appraisal.plies
    rig.until(lambda: "Lost" in rig.lines())
    assert branch.appraisal.plies > plies
    keyboard.command("back")
    assert move not in study.review.marks
    assert "A mistake" not in screen(rig) and "A slip" in rig.lines()


def test_the_coach_objects_to_just_the_blunders_of_the_review(rig, keyboard, words_only):
    rig.app.store.settings.change(help=COACHED)
    record, objections = chance_game(5, tiles=8), set()
    record = replace(record, seats=tuple(replace(s, name=str(s.colour)) for s in record.seats))
    for seat in record.seats:
        settle(rig.profile.ledger, 2200, seat.name)
    game = rig.open(record.up_to(1)).game
    for number, move in enumerate(record.moves[1:-1], 1):
        keyboard.place(move)
        rig.settle()
        if not rig.scene.table.placer.aim:
            if isinstance(rig.scene, CoachScene):
                objections.add(number)
            rig.wait(1)
            keyboard.command("back")
    rig.context.review(game)
    marks = rig.scene.study.review.marks
    assert objections and objections == {move for move in marks if marks[move] is Grade.BLUNDER}


def test_progress_shows_the_loss_per_move_of_each_unaided_game_once(rig, keyboard, words_only):
    averages = []
    for seed in (1, 2):
        game = play_own(rig, keyboard, against_bot(chance_game(seed, tiles=5).up_to(0)), seed)
        keyboard.choose("review")
        averages.append(round(100 * rig.scene.study.review.summary(game.humans[0]).average_loss))
        rig.context.menu()
    play_own(rig, keyboard, SHORT, is_aided=True)
    assert [each.hundredths for each in progress(rig).player("").part(LOSSES)] == averages
    rig.enter("progress")
    rig.settle()
    assert {"Loss per move", f"{max(averages) / 100:.2f}"} <= {*rig.lines()}


def test_the_graph_still_moves_once_a_game_is_lost(rig, keyboard):
    record = case("reason-fits-both")
    review = open_review(rig, keyboard, record).review
    rig.settle()
    graph, blue = keyboard.widget("graph"), rig.app.canvas.palette.ink(Colour.BLUE)
    lost = [
        move for move in range(30, len(record.moves)) if review.judgements[move].chances[0] < 0.03
    ]

    def bar(move):
        column = graph._column(move)
        return sum(shows(rig, (column.centerx, column.top + y), blue) for y in range(int(column.h)))

    by_lead = sorted(lost, key=lambda move: review.judgements[move].leads[1])
    assert len(lost) > 10 and 0 < bar(by_lead[0]) + 10 < bar(by_lead[-1])
