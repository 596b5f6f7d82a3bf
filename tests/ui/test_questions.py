"""A question takes no press before it could be read, and no answer opens under the pointer."""

import pytest
from pygame import Vector2

from game.ui.dialogs.question import QuestionScene
from game.ui.parts.giving_up import ask_to_resign
from game.ui.scenes.coach import CoachScene
from tests.games import chance_game, with_bots
from tools.driving.players import ClickPlayer, TouchPlayer

from .stops import go_to
from .tables import after, against_bot

pytestmark = pytest.mark.usefixtures("words_only", "unpainted")


def ask_suddenly(rig):
    game = rig.open(against_bot(after(10))).game
    rig.wait(2)
    ask_to_resign(rig.context, game, lambda: None)
    return game


@pytest.mark.parametrize("late", [0.15, 0.4, 0.7])
def test_a_question_takes_no_press_at_first(rig, player, late):
    rig.app.clock.frame, player.hasty = 0.02, True
    game, question = ask_suddenly(rig), rig.scene
    rig.wait(late)
    question.form.focus = "agree"
    player.choose("agree")
    assert (rig.scene, game.is_finished) == (question, False)
    rig.wait(0.8 - late)
    player.confirm()
    assert game.is_finished


def test_nor_does_the_coach(rig, keyboard):
    go_to(rig, "coach")
    keyboard.hasty = True
    rig.wait(0.3)
    keyboard.confirm()
    rig.at(CoachScene)


@pytest.mark.parametrize("device", [ClickPlayer, TouchPlayer])
def test_wherever_the_pointer_lies_a_late_click_gives_no_answer(rig, device):
    pointer = device(rig)
    for x in range(330, 960, 150):
        for y in range(380, 620, 20):
            rig.open(after(2))
            pointer.drag((2, 2), (x, y))
            ask_suddenly(rig)
            question = rig.scene
            rig.wait(1)
            pointer.confirm()
            assert rig.scene is question, (x, y)


@pytest.mark.parametrize("apart", [0.3, 0.7, 1.0, 2.0])
@pytest.mark.parametrize("across", [0.15, 0.5, 0.85])
def test_a_slow_double_click_on_resign_does_not_resign(rig, mouse, apart, across):
    game = rig.open(against_bot(after(10))).game
    mouse.command("menu")
    resign = mouse.widget("resign").rect
    mouse.click(Vector2(resign.midleft).lerp(resign.midright, across))
    mouse.hasty = True
    rig.wait(apart)
    mouse.confirm()
    assert isinstance(rig.scene, QuestionScene) and not game.is_finished


@pytest.mark.parametrize("is_finished", [False, True])
def test_resigning_a_copy_is_called_a_loss_only_if_it_counts(rig, monkeypatch, is_finished):
    asked = []
    monkeypatch.setattr("game.ui.parts.giving_up.ask", lambda _, question: asked.append(question))
    record = with_bots(chance_game(1), None, 1)
    game = rig.open(record if is_finished else record.up_to(20)).game
    ask_to_resign(rig.context, game.play_on(record.up_to(10)), print)
    assert ("counts as a lost game" in asked[0].cost) != is_finished
