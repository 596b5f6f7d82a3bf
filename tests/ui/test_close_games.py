"""Quick games, head starts, help for one seat, giving up, and a kind first game."""

import re
from dataclasses import replace
from random import Random

import pygame
import pytest

from game.analysis.decided import sure_winner
from game.features.free_play.mode import FreePlay
from game.progress import Tally
from game.rules import Colour, HeadStart, Seat, load_record
from game.storage import Help
from game.ui.scenes.coach import CoachScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.score import ScoreScene
from tests.games import chance_game
from tools.driving.players import KeyboardPlayer
from tools.driving.stand_in import StandIn

from .studying import screen
from .tables import after, against_bot, by_chance, progress, saved_games

pytestmark = pytest.mark.usefixtures("words_only")

RED, WHITE, BLUE = Colour
ADA, BO, OWL = Seat(RED, "Ada"), Seat(BLUE, "Bo"), Seat(BLUE, level=5, rival="owl")


def under_way(rig, *seats, tiles=8, **settings):
    rig.app.store.settings.change(seats=seats, **settings)
    StandIn(1, Random(1)).play(game := rig.profile.get(FreePlay).new_game(), tiles)
    rig.context.play(game)
    rig.step()
    return game


def test_a_quick_game_with_a_head_start_is_set_up_shown_and_taken_up_again(rig, player, launch):
    player.choose("new_game")
    assert {"Full game", "About 10 minutes"} <= set(rig.lines())
    player.choose("variant")
    assert {"Quick game", "About 5 minutes", "House rule: 12 tiles each."} <= set(rig.lines())
    for widget_id in ("house_rules", "head_start_1", "head_start_1", "back"):
        player.choose(widget_id)
    assert "You +2" in rig.lines()
    player.choose("start")
    assert "0 + 2 head start" in rig.lines()
    player.play(by_chance(), until_tiles=4)
    player.command("undo")

    KeyboardPlayer(rig := launch()).choose("continue")
    record = rig.at(PlayScene).game.record
    assert (record.tiles, record.head_start, len(record.moves)) == (12, HeadStart(red=2), 2)
    assert {"2", "0 + 2 head start"} <= set(rig.lines())


@pytest.mark.parametrize("answer", ["agree", "cancel"])
def test_after_a_lopsided_game_a_rematch_offers_what_it_was_lost_by(rig, player, answer):
    end = under_way(rig, ADA, OWL, tiles=99).position
    lost_by = end.score(BLUE).hexagons - end.score(RED).hexagons
    for step in (player.command, "score"), (player.choose, "rematch"):
        step[0](step[1])
    assert f"You would get a head start of {lost_by} hexagons." in screen(rig)
    player.choose(answer)
    record, given = rig.at(PlayScene).game.record, HeadStart(red=lost_by * (answer == "agree"))
    assert (record.seats, record.head_start) == ((OWL, ADA), given)
    assert rig.app.settings.head_start == given


def test_one_seat_has_hints_and_the_coach_and_the_other_has_none(rig, keyboard):
    before, blunder = after(3, seed=5), chance_game(5).moves[3]
    child, parent = before.position().mover, before.seats[0].colour
    for helps in ((Help.NONE, Help.COACH), (Help.COACH, Help.NONE)):
        rig.app.store.settings.change(help=dict(zip((str(child), str(parent)), helps, strict=True)))
        rig.open(before)
        aim, is_helped = keyboard.aim, helps[0] is Help.COACH
        rig.step()
        assert ("Hint" in rig.lines()) == is_helped
        keyboard.command("hint")
        rig.wait(1)
        assert (bool(aim.hint), "plays without hints" in screen(rig)) == (is_helped, not is_helped)
        keyboard.place(blunder)
        rig.wait(5)
        assert isinstance(rig.scene, CoachScene) == is_helped


def test_resigning_warns_first_and_leads_to_the_score(rig, player, launch):
    under_way(rig, ADA, OWL, head_start=HeadStart(red=9))
    player.command("menu")
    for answer in ("cancel", "agree"):
        assert progress(rig).player("Ada").tally == Tally()
        player.choose("resign")
        assert "It counts as a lost game." in screen(rig)
        player.choose(answer)
    player.widget("rematch")
    assert {"Owl wins", "You resigned"} <= set(rig.lines())
    assert rig.at(ScoreScene).table.shown.leader is BLUE
    assert progress(rig).player("Ada").tally == Tally(losses=1)

    keyboard = KeyboardPlayer(rig := launch())
    for widget_id in ("games", "open_1"):
        keyboard.choose(widget_id)
    for travel, remark in (("undo", "This game is over."), ("redo", "Ada resigned: Owl wins")):
        keyboard.command(travel)
        assert remark in screen(rig)


@pytest.mark.parametrize(("answer", "loser"), [("agree", "Ada"), ("other", "Bo")])
def test_of_two_people_either_may_resign(rig, player, answer, loser):
    under_way(rig, ADA, BO)
    player.command("menu")
    player.choose("resign")
    assert player.widget(answer).label == loser
    player.choose(answer)
    player.widget("rematch")
    assert f"{loser} resigned" in rig.lines()


def test_a_game_can_be_paused_in_the_very_frame_in_which_it_is_resigned(rig, keyboard):
    under_way(rig, ADA, OWL, tiles=2)
    assert keyboard.aim
    keyboard.command("menu")
    keyboard.choose("resign")
    keyboard.focus("agree")
    rig.wait(2)
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN, mod=0))
    keyboard.hit(pygame.K_ESCAPE)
    assert "Paused" in rig.lines()
    keyboard.choose("resume")
    keyboard.widget("rematch")
    assert "You resigned" in rig.lines()


def test_a_game_of_three_cannot_be_resigned(rig, keyboard):
    under_way(rig, ADA, BO, Seat(WHITE))
    keyboard.command("menu")
    assert ("Restart" in rig.lines(), "Resign" in rig.lines()) == (True, False)


@pytest.mark.parametrize("way", ["restart", "delete_1"])
def test_restart_and_delete_say_that_they_count_as_a_loss(rig, player, way):
    record = under_way(rig, ADA, OWL).record
    player.command("menu") if way == "restart" else rig.enter("games")
    for answer, losses in (("cancel", 0), ("agree", 1)):
        player.choose(way)
        assert "it would count as lost" in screen(rig)
        player.choose(answer)
        assert progress(rig).player("Ada").tally == Tally(losses=losses)
    if way != "restart":
        assert saved_games(rig) == []
        player.choose(way)  # which now brings it back
        rig.settle()
        assert {"Ada resigned", "Delete"} <= set(rig.lines())
    assert [*map(load_record, saved_games(rig))] == [replace(record, resigned=RED)]


def about_to_be_decided(for_the_mover):
    """Return a game against a bot, and the human's move that puts its result beyond doubt."""
    for seed in range(99):
        game = chance_game(seed, tiles=12)
        game = replace(game, head_start=HeadStart.giving({game.seats[0].colour: 5}))
        for ply, turn in enumerate(game.replay()):
            if winner := sure_winner(turn.after):
                if (winner is turn.mover) == for_the_mover and turn.after.tiles_left > 5:
                    return against_bot(game.up_to(ply)), turn.move
                break
    raise LookupError("no game is decided so")


@pytest.mark.parametrize("wins", [True, False])
def test_a_decided_game_goes_on_to_its_end_with_no_question(rig, pad, wins):
    record, move = about_to_be_decided(wins)
    game = rig.open(record).game
    pad.place(move)
    pad.play(by_chance())
    pad.widget("review")
    assert ("You win!" if wins else "Pebble wins") in rig.lines()
    assert game.record.resigned is None


def test_pressing_only_a_a_first_new_game_ends_kindly_and_the_next_is_closer(rig, pad):
    def press_until(is_there):
        for _ in range(400):
            if is_there():
                return
            pad.press("Confirm")
            rig.wait(1.3)
        pytest.fail("A alone does not get there")

    pad.choose("new_game")
    press_until(lambda: isinstance(rig.scene, ScoreScene) and rig.scene.form.widgets)
    score = rig.scene
    assert score.game.position.winners == (BLUE,)
    labels = ["Rematch", "Review", "Main menu", "Next goal: a first star in the arcade"]
    assert [each.label for each in score.form.widgets] == labels
    said = screen(rig)
    press_until(lambda: isinstance(rig.scene, PlayScene))
    assert rig.scene.game.record.head_start.of(RED) >= 3
    said += screen(rig)
    for entry in ("new_game", "games", "progress"):
        rig.enter(entry)
        rig.wait(1)
        said += screen(rig)
    rating = progress(rig).player("").rating.value
    assert not re.search(rf"Rating \d|\b{rating}\b|Aided|\b0 (wins|won)", said)
