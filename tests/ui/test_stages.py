"""What makes each stage its own, and what clearing a course brings."""

import re
from random import Random

import pygame
import pytest

from game.analysis.preview import gaps_in
from game.cast import Occasion
from game.features.arcade.courses import the_courses
from game.features.arcade.mode import Arcade
from game.features.arcade.rival_scores import rival_scores
from game.features.arcade.scenes.ending import EndingScene
from game.features.arcade.scenes.run_map import RunMapScene, show_run
from game.features.arcade.scenes.stage import StageScene
from game.ui.paint.canvas import Canvas
from tools.driving.players import KeyboardPlayer
from tools.driving.stand_in import StandIn

from .stops import run_at
from .studying import says
from .tables import after

EASY = the_courses().by_id["easy"]


def beat_the_boss(rig):
    """Win the last stage of a course, and stop at its score."""
    StandIn(6, Random(1)).play(stage := rig.profile.get(Arcade).stage_game(run_at(rig, 5)))
    assert stage.is_cleared
    rig.context.play(stage)
    KeyboardPlayer(rig).command("score")


@pytest.mark.parametrize(
    ("number", "title", "line"),
    [
        (1, "Sprint", "Only 8 tiles each"),
        (2, "Random", "You hold one tile"),
        (3, "Catch up", "Your rival starts 1 hexagon ahead."),
        (4, "Two rivals", "Three at the table"),
        (5, "Take over", "it can be won"),
        (6, "Hold the lead", "ahead of a stronger rival."),
        (7, "Tactical", "You hold three tiles"),
        (8, "The boss", "Agony hides the marks, and even the plus signs."),
    ],
)
def test_the_card_says_the_twist_and_so_does_the_table(
    rig, keyboard, words_only, number, title, line
):
    show_run(rig.context, run_at(rig, number, "normal"))
    rig.step()
    assert says(rig, f"Stage {number} · {title}") and says(rig, line)
    keyboard.choose("play")
    rig.reach(StageScene)
    rig.until(lambda: says(rig, f"Stage {number} · {title}"), seconds=1)
    assert keyboard.aim and says(rig, f"Stage {number} of 8")


def test_no_line_comes_twice_in_a_run_though_the_game_is_quit(launch, words_only):
    run_at(rig := launch(), 1, "normal")
    greetings = []
    for _ in range(3):
        keyboard = KeyboardPlayer(rig := launch())
        keyboard.choose("continue")
        keyboard.choose("play")
        *_, rival = (each.figure for each in rig.at(StageScene).table.panels.stations.values())
        rig.until(lambda rival=rival: rival.line)
        greetings.append(rival.line)
        rig.scene.game.give_up()
    assert sorted(greetings) == sorted(rival.character.lines[Occasion.HELLO])


def test_main_menu_after_the_last_stage_leaves_the_ending_under_continue(rig, keyboard, words_only):
    beat_the_boss(rig)
    keyboard.choose("main_menu")
    assert keyboard.widget("continue").label == "See the ending"
    keyboard.confirm()
    rig.at(EndingScene)
    rig.settle()
    assert says(rig, "Champion!")
    keyboard.confirm()
    rig.context.menu()
    rig.step()
    assert not says(rig, "See the ending")


def test_an_ending_that_was_cut_off_waits_under_continue(launch, words_only):
    beat_the_boss(launch())
    keyboard = KeyboardPlayer(rig := launch())
    assert keyboard.widget("continue").label == "See the ending"
    keyboard.confirm()
    rig.settle()
    assert says(rig, "New tiles!")
    keyboard.confirm()
    assert keyboard.widget("onward").label == "On to Normal"
    keyboard.confirm()
    assert rig.at(RunMapScene).run.course == the_courses().by_id["normal"].key


def test_the_prize_shows_in_free_play_and_can_be_put_away(rig, player):
    def table():
        rig.open(after(6))
        rig.wait(2)
        view, cell = rig.scene.table.view, next(iter(after(6).position().table))
        middle = view.place(cell) * rig.app.canvas.scale
        box = pygame.Rect(0, 0, 40, 40).move_to(center=middle)
        return pygame.image.tobytes(rig.app.canvas.surface.subsurface(box), "RGB")

    rig.app.store.settings.change(reduced_motion=True)
    plain = table()
    rig.enter("settings")
    rig.step()
    rig.scene.listing.turn(2)
    rig.redraw()
    assert says(rig, "Mark blocked cells") and not says(rig, "Tiles")
    beat_the_boss(rig)
    show_run(rig.context, rig.scene.game.run)
    rig.settle()
    assert table() != plain
    rig.enter("settings")
    rig.step()
    stepper = player.widget("tiles")
    assert rig.text_in(stepper.rect) == ["Tiles", "Patchwork"]
    player.choose("tiles")
    assert rig.text_in(stepper.rect) == ["Tiles", "Plain"]
    assert table() == plain


def test_a_new_top_ten_has_rivals_to_pass(rig, keyboard, words_only):
    keyboard.choose("arcade")
    theirs = sorted((s.points for s in rival_scores() if s.course == EASY.key), reverse=True)
    shown = [line for line in rig.lines() if line in {f"{points:,}" for points in theirs}]
    assert shown == [f"{points:,}" for points in theirs] and len(shown) == 7
    assert "page_on" not in [widget.id for widget in rig.scene.form.widgets]  # to earlier courses
    show_run(rig.context, rig.profile.get(Arcade).give_up(run_at(rig, 5)))
    rig.settle()
    assert says(rig, f"Number {1 + sum(points >= 4000 for points in theirs)} in the top ten!")


@pytest.mark.parametrize(
    ("is_level", "lines"),
    [(True, {"A draw", "A draw is enough"}), (False, {"Fox and Magpie win", "A life lost"})],
)
def test_of_three_a_draw_clears_the_stage_only_for_those_in_it(
    rig, keyboard, words_only, is_level, lines
):
    for seed in range(99):
        stage = rig.profile.get(Arcade).stage_game(run_at(rig, 4, "normal"))
        StandIn(4, Random(seed)).play(stage)
        if len(stage.position.winners) == 2 and stage.is_cleared == is_level:
            break
    rig.context.play(stage)
    keyboard.command("score")
    keyboard.widget("onward")
    rig.step()
    assert lines <= set(rig.lines())


@pytest.mark.parametrize(
    ("course", "number", "has_gaps", "has_fan"),
    [
        ("easy", 1, True, True),
        ("easy", 5, True, False),
        ("normal", 8, False, False),
        ("hard", 8, False, False),
    ],
)
def test_agony_puts_out_the_marks(rig, keyboard, words_only, course, number, has_gaps, has_fan):
    stage = rig.profile.get(Arcade).stage_game(run_at(rig, number, course))
    while not (stage.human_to_move and gaps_in(stage.position)):
        stage.play(stage.position.legal_moves[0])
    rig.context.play(stage)
    table, gaps, said = rig.scene.table, set(), []
    for move in keyboard.aim.position.legal_moves:
        keyboard.aim_at(move)
        gaps.add((table.marks.gaps, table.marks.lost))
        said += [*table.placer.fan.marks(keyboard.aim)]
        said += [line for line in rig.text_in(table.caption) if "hexagon" in line]
    assert bool(said) == has_fan
    assert has_fan or gaps == {(gaps_in(stage.position) if has_gaps else (), ())}


def test_neither_the_courses_nor_the_map_nor_the_table_names_a_level(rig, keyboard, words_only):
    for button in ("arcade", "course_easy", "play"):
        keyboard.choose(button)
        assert says(rig, "Pebble") and not re.search(r"[Ll]evel \d", " ".join(rig.lines()))


def test_game_over_never_stands_under_the_winner_of_a_stage(rig, keyboard, words_only):
    stage = rig.profile.get(Arcade).stage_game(run_at(rig, 1))
    StandIn(7, Random(1)).play(stage, tiles=13)
    rig.context.play(stage)
    keyboard.place(keyboard.aim.move)
    assert stage.is_cleared
    while not rig.scene.form.focused:
        rig.step()
        assert not says(rig, "Game over")


def test_a_player_with_no_name_has_a_face_in_the_top_ten(rig, keyboard, words_only, monkeypatch):
    faces = []
    rig.profile.get(Arcade).give_up(run_at(rig, 3))
    monkeypatch.setattr(Canvas, "portrait", lambda _, look, *where: faces.append((look, where[0])))
    keyboard.choose("arcade")
    (name,) = (box for text, box in rig.app.canvas.written if text == "You")
    beside = {look.character.id for look, at in faces if name.inflate(70, 0).collidepoint(at)}
    assert beside == {"cat"}
