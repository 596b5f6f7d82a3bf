"""Set openings at the table, and a rival that remembers the game it lost."""

from dataclasses import replace
from datetime import date

import pytest

from game.features.review.scenes.review import ReviewScene
from game.rules import Colour, Seat, Variant
from game.ui.scenes.play import PlayScene
from game.ui.scenes.score import ScoreScene
from tests.test_lost_games import lost_game
from tools.driving.players import KeyboardPlayer

from .studying import screen
from .tables import by_chance, keep

pytestmark = pytest.mark.usefixtures("words_only")

RED, WHITE, BLUE = Colour
ADVICE = "Going second is an advantage. A set opening evens it."


def test_a_set_opening_is_chosen_played_undone_and_taken_up_again(rig, player, launch):
    player.choose("new_game")
    for _ in range(3):
        player.choose("starter")
    assert {"Set opening", "House rule: six tiles are laid for an even start."} <= {*rig.lines()}
    player.choose("start")
    rig.until(lambda: "Set opening" in rig.lines(), seconds=1)
    opening = rig.at(PlayScene).game.record.moves
    player.play(by_chance(), until_tiles=8)
    player.command("undo")
    assert [*rig.scene.table.shown.tiles.items()] == [*opening]

    (keyboard := KeyboardPlayer(rig := launch())).choose("continue")
    keyboard.command("undo")
    assert rig.app.toasts.showing == "There is no move to take back."
    assert [*rig.at(PlayScene).table.shown.tiles.items()] == [*opening]


def test_the_review_leaves_the_set_tiles_alone_and_a_rematch_says_what_it_is(rig, keyboard):
    rig.app.store.settings.change(seats=(Seat(RED), Seat(BLUE, level=5)), set_opening=True)
    keyboard.choose("new_game")
    keyboard.choose("start")
    keyboard.play(by_chance(), until_tiles=8)
    (game := rig.scene.game).resign(RED)
    rig.reach(ScoreScene)
    rig.settle()
    keyboard.choose("review")
    review = rig.at(ReviewScene).study.review
    rig.until(lambda: review.is_judged)
    assert [*review.judgements] == [6, 7]
    keyboard.command("first")
    assert {"Move 1 of 8", "This tile was laid before you began."} <= {*rig.lines()}
    rig.context.start(game.mode.offer(game).start())
    rig.until(lambda: "The same opening, from the other seat" in rig.lines(), seconds=1)
    assert rig.scene.game.record.seats[0].level == 5


@pytest.mark.parametrize(
    ("level", "variant", "is_advised"),
    [(4.5, Variant.ORIGINAL, False), (5, Variant.ORIGINAL, True), (8, Variant.RANDOM, False)],
)
def test_from_level_five_new_game_says_that_the_seat_matters(
    rig, keyboard, level, variant, is_advised
):
    rig.app.store.settings.change(seats=(Seat(RED), Seat(BLUE, level=level)), variant=variant)
    keyboard.choose("new_game")
    assert (ADVICE in rig.lines()) == is_advised


def test_with_a_bag_or_a_third_player_it_is_not_offered_but_comes_back(rig, keyboard):
    rig.app.store.settings.change(set_opening=True, quick=True)
    keyboard.choose("new_game")
    for widget_id, is_offered in (
        ("who_3", False),
        ("remove", True),
        ("variant", False),
        ("variant", False),
        ("variant", True),
    ):
        keyboard.choose(widget_id)
        assert ("Set opening" in screen(rig), "Red starts" in screen(rig)) == (
            is_offered,
            not is_offered,
        )


@pytest.mark.parametrize("has_lost", [False, True])
def test_after_a_relaunch_a_rival_leaves_the_game_that_it_lost(launch, has_lost):
    game = lost_game(6)
    keep(launch(), replace(game, resigned=BLUE if has_lost else RED))
    tree = (rig := launch()).open(replace(game.up_to(11), date=date.today())).game.tree
    rig.until(lambda: tree.ply == 12)
    assert (tree.last_turn.move == game.moves[11]) != has_lost
