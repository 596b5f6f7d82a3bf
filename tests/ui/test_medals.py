"""Medals, and the goal that the score screen names."""

from dataclasses import replace
from datetime import datetime
from functools import partial
from random import Random

import pytest

from game.features.arcade.mode import Arcade
from game.features.arcade.scenes.run_map import RunMapScene
from game.features.arcade.stars import STARS
from game.features.free_play.mode import FreePlay
from game.features.puzzles.scenes.puzzle import PuzzleScene
from game.features.puzzles.scenes.rush import RushScene
from game.features.puzzles.solver import SOLVER, Solver
from game.progress import Player, Progress, Tally
from game.progress.joining import joined
from game.rules import Colour, HeadStart, Seat
from game.storage import Help
from game.ui.scenes.play import PlayScene
from game.ui.scenes.score import ScoreScene
from tools.driving.players import KeyboardPlayer
from tools.driving.stand_in import StandIn

from .stops import push, run_at
from .studying import says
from .tables import progress

pytestmark = pytest.mark.usefixtures("words_only")
RED, BLUE = Colour.RED, Colour.BLUE


def finish(rig, rival="sprout", level=2, loser=BLUE, is_aided=False, **rules):
    """Deal a game, have one side resign, and show the score."""
    seats = (Seat(RED), Seat(BLUE, level=level, rival=rival))
    rig.app.store.settings.change(seats=seats, **rules)
    game = rig.profile.get(FreePlay).new_game()
    game.play(game.position.legal_moves[0])
    if is_aided:
        game.take_aid()
    game.resign(loser)
    show_score(rig, game)


def show_score(rig, game):
    rig.context.play(game)
    push(rig, ScoreScene, game)
    rig.step()


def medals(rig):
    return progress(rig).player("").medals


@pytest.mark.parametrize(
    ("how", "won"),
    [
        ({}, {"sprout": 2}),
        ({"level": 3.5}, {"sprout": 3.5}),
        ({"head_start": HeadStart(blue=1)}, {"sprout": 2}),
        ({"level": 1.5}, {}),
        ({"loser": RED}, {}),
        ({"is_aided": True}, {}),
        ({"head_start": HeadStart(red=1)}, {}),
    ],
)
def test_a_medal_takes_an_unaided_win_at_the_rivals_level_with_no_head_start(rig, how, won):
    finish(rig, **how)
    assert (medals(rig), says(rig, "A medal!")) == (won, bool(won))


def test_a_game_from_elsewhere_wins_none(rig):
    record = rig.profile.get(FreePlay).new_game().record
    game = rig.profile.get(FreePlay).take_up(record)
    game.play(game.position.legal_moves[0])
    game.resign(BLUE)
    assert (progress(rig).player("").tally.wins, medals(rig)) == (1, {})


def test_it_keeps_the_highest_level_and_shows_in_the_gallery_and_in_progress(rig, launch):
    for level, is_news in ((3, True), (2, False), (3, False), (4.5, True)):
        finish(rig, level=level)
        assert says(rig, f"Sprout, level {level}") == is_news
    finish(rig, "fox", 5)
    keyboard = KeyboardPlayer(rig := launch())
    keyboard.choose("progress")
    assert {"4.5", "5", "4 – 0 – 0", "Level 8"} <= {*rig.lines()}
    rig.enter("new_game")
    keyboard.choose("face_2")
    assert {"4.5", "5"} <= {*rig.lines()} and says(rig, "The highest level beaten is 5.")
    keyboard.focus("pick_owl")
    assert says(rig, "For its medal, win at level 6 or above")


def test_a_stage_of_the_arcade_wins_one_too(rig):
    stage = rig.profile.get(Arcade).stage_game(run_at(rig, 1))
    StandIn(7, Random(1)).play(stage)
    show_score(rig, stage)
    assert says(rig, "Pebble, level 1") and not says(rig, "Next goal")
    assert rig.scene.form.focused.label == "Next stage"


def test_joined_progress_keeps_the_higher_medal_and_every_mark_met():
    def having(marks, **medals):
        return Progress({"a": Player("a", "Ada", medals=medals)}).with_marks("a", marks)

    both = joined(having({"plus"}, fox=5, owl=7), having({"hint"}, fox=6))
    assert both.players["a"].medals == {"fox": 6, "owl": 7}
    assert both.marks_met == {"a": {"plus", "hint"}}
    assert both.without_player("a").marks_met == {}


def test_after_a_win_the_goal_is_the_next_medal_and_leads_to_its_game(rig, player):
    finish(rig, "pebble", 1)
    assert rig.scene.form.focused.label == "Next goal: win Sprout’s medal"
    player.choose("goal")
    setup = rig.reach(PlayScene).game.tree.setup
    assert (setup.seats, setup.tiles) == ((Seat(BLUE, level=2, rival="sprout"), Seat(RED)), 12)


def test_after_a_loss_it_is_the_arcade_then_the_daily_and_then_a_rush(rig, keyboard):
    solved = Solver(dailies=(datetime.now().astimezone(),))
    for words, scene, achieve in (
        (
            "a first star in the arcade",
            RunMapScene,
            lambda you: you.with_part(STARS, {"easy-2": (1,)}),
        ),
        ("today’s puzzle", PuzzleScene, lambda you: you.with_part(SOLVER, solved)),
        ("your best Rush", RushScene, lambda you: you),
    ):
        finish(rig, loser=RED)
        assert [line for line in rig.lines() if "goal" in line] == [f"Next goal: {words}"]
        keyboard.choose("goal")
        rig.at(scene)
        rig.profile.ledger.change(progress(rig).player("").id, achieve)


def test_no_medal_is_named_to_a_player_whose_coach_would_rule_it_out(rig):
    finish(rig, "pebble", 1, is_aided=True, help={"red": Help.COACH})
    assert says(rig, "Next goal: a first star in the arcade")


def test_a_new_players_progress_shows_what_there_is_to_win_and_no_zero(rig, keyboard):
    keyboard.choose("progress")
    assert says(rig, "to win its") and says(rig, "15 stars and a prize to win")
    assert {"Pebble", "Level 1", "Agony", "Level 8"} <= {*rig.lines()}
    assert not [line for line in rig.lines() if "0" in line.replace("/", " ").split()]


def test_results_include_the_draws_and_games_names_the_level(rig, keyboard):
    finish(rig, level=2.5)
    drawn = partial(replace, rivals={"fox": Tally(1, 2, 3)})
    rig.profile.ledger.change(progress(rig).player("").id, drawn)
    for entry, line in (("progress", "1 – 2 – 3"), ("games", "level 2.5")):
        rig.enter(entry)
        rig.wait(0.5)
        assert line in rig.lines()
