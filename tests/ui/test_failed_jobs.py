"""A job that fails costs only that job: the player gets one sentence, and the game goes on."""

from functools import partial

import pytest

from game.features.exercise.scenes.exercise import ExerciseScene
from game.features.review.scenes.review import ReviewScene
from game.ui.scenes.play import PlayScene
from tests.answers import answer_once
from tests.desk import COACHED
from tests.games import chance_game
from tests.jobs import divide
from tools.driving.puzzles import right_move, solve

from .studying import open_review, says
from .tables import after, against_bot, by_chance, keep, progress

pytestmark = pytest.mark.usefixtures("words_only")
JUDGING = ["appraise", "explain", "merit_of"]
SENTENCE = "HexAgony could not work something out, but you can play on."


@pytest.fixture
def fail(rig, monkeypatch):
    """Return a function that makes each job fail whose task it picks, or every job."""

    def instead_of(task):
        if picks[-1](task):
            return divide
        return partial(answer_once, task) if task.func.__name__ in JUDGING else task

    submit = rig.worker.submit
    monkeypatch.setattr(
        rig.worker, "submit", lambda task, *how, **more: submit(instead_of(task), *how, **more)
    )
    picks = [lambda task: False]
    yield lambda pick=lambda task: True: picks.append(pick)
    rig.worker.wait(60)
    rig.worker.take_failures()


def is_told(rig):
    rig.until(lambda: says(rig, SENTENCE), 10)
    [log] = rig.home.glob("logs/*")
    return rig.app.running and "ZeroDivisionError" in log.read_text()


def test_a_game_goes_on_without_its_bot_its_hint_and_its_coach(rig, keyboard, fail):
    rig.app.store.settings.change(help=COACHED)
    game = rig.open(against_bot(after(4), level=8)).game
    fail()
    keyboard.command("hint")
    assert is_told(rig)
    assert not says(rig, "Looking for a good move")
    keyboard.play(by_chance(), until_tiles=10)
    assert rig.at(PlayScene).game is game


@pytest.mark.parametrize("work", JUDGING)
def test_a_review_goes_on_past_a_move_that_cannot_be_studied(rig, keyboard, fail, work):
    record, failed = chance_game(5, tiles=8), []

    def picks(task):
        position = getattr(task.args[0], "position", task.args[0])
        if task.func.__name__ == work and position.table and failed in ([], [position]):
            failed[:] = [position]
            return True
        return False

    keep(rig, record)
    keyboard.choose("games")
    fail(picks)
    keyboard.choose("review_1")
    study = rig.at(ReviewScene).study
    rig.until(lambda: not rig.context.judge.is_busy)
    assert is_told(rig)
    [move] = study.review.failed
    assert study.review.to_learn_from and move not in study.review.to_learn_from
    study.go_to(move + 1)
    rig.redraw()
    assert says(rig, "This move could not be studied.")


def test_a_review_in_which_everything_fails_still_ends(rig, keyboard, fail):
    keep(rig, chance_game(5, 3, tiles=4))
    keyboard.choose("games")
    fail()
    keyboard.choose("review_1")
    rig.until(lambda: not rig.context.judge.is_busy)
    assert is_told(rig)
    keyboard.choose("earlier")
    keyboard.choose("board")
    keyboard.place(rig.scene.branch.tree.position.legal_moves[0])
    keyboard.command("back")
    rig.at(ReviewScene)


def test_a_second_try_that_cannot_be_judged_is_asked_for_again(rig, keyboard, fail):
    open_review(rig, keyboard, chance_game(5))
    keyboard.choose("retry")
    best = rig.scene.retry.judgement.best
    fail()
    keyboard.place(best)
    assert is_told(rig)
    fail(lambda task: False)
    keyboard.place(best)
    rig.until(lambda: says(rig, "That is better!"))


@pytest.mark.parametrize("way", [("puzzles", "practice"), ("lessons", "lesson_block")])
def test_a_try_at_an_exercise_that_cannot_be_judged_counts_for_nothing(rig, keyboard, fail, way):
    for button in way:
        keyboard.choose(button)
    scene, move = rig.at(ExerciseScene), right_move(rig)
    tiles, before = len(scene.game.position.table), progress(rig)
    fail()
    keyboard.place(move)
    assert is_told(rig)
    rig.until(lambda: scene.table.placer.aim)
    assert (len(scene.table.shown.tiles), progress(rig)) == (tiles, before)
    fail(lambda task: False)
    solve(keyboard)
