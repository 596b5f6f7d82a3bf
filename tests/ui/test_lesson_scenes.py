"""The lessons, played through the window."""

import pytest

from game.features.free_play.scenes.tile_selection import TileSelectionScene
from game.features.lessons.chapters import PASSED, Chapter
from game.features.lessons.reader import load_lessons
from game.features.lessons.scenes.lesson import LessonScene
from game.rules import Colour, Move
from tools.driving.puzzles import right_move

from .tables import progress

pytestmark = pytest.mark.usefixtures("words_only")

LESSONS = [lesson for lesson in load_lessons() if lesson.chapter is Chapter.RULES]
STRATEGY = [lesson for lesson in load_lessons() if lesson.chapter is Chapter.STRATEGY]


def passed(rig, name=""):
    return progress(rig).player(name).part(PASSED)


def finish(rig, player):
    """Finish a lesson of any length by following its hints."""
    scene = rig.at(LessonScene)
    while not scene.passed:
        player.place(right_move(rig))
        rig.until(lambda: scene.outcome)


def start(rig, player, lesson):
    player.choose("lessons")
    player.choose(f"lesson_{lesson.key}")
    return rig.at(LessonScene)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_a_wrong_move_is_explained_and_turned_back(rig, mouse, words, lesson):
    scene = start(rig, mouse, lesson)
    tries = (Move(cell, face) for cell, faces in mouse.aim.offers.items() for face in faces)
    wrong = next(move for move in tries if move not in lesson.solutions())
    mouse.place(wrong)
    rig.until(lambda: scene.outcome)
    assert lesson.judge(wrong).sentence in words()
    assert wrong.cell in scene.table.shown.tiles
    rig.settle()
    assert scene.table.shown.tiles == dict(lesson.position.table)
    assert not passed(rig)
    finish(rig, mouse)


def test_the_lessons_lead_from_one_to_the_next_and_into_a_game(rig, player, launch, words):
    start(rig, player, LESSONS[0])
    for lesson in LESSONS:
        scene = rig.at(LessonScene)
        assert scene.lesson.key == lesson.key
        finish(rig, player)
        player.command("next")
    rig.at(TileSelectionScene)
    assert passed(launch()) == {lesson.key for lesson in LESSONS}


def test_a_lesson_on_strategy_takes_back_only_the_wrong_step_and_hints_at_each(rig, player, words):
    scene = start(rig, player, lesson := STRATEGY[2])
    for step in (1, 2):
        rig.settle()
        before = dict(scene.table.shown.tiles)
        moves, gaps = player.aim.position.legal_moves, player.aim.position.table.hexagons_awaiting
        player.place(next(move for move in moves if not gaps(move.cell)))
        rig.until(lambda: scene.outcome)
        assert scene.outcome.is_wrong
        assert scene.outcome.sentence in words()
        rig.settle()
        assert (scene.table.shown.tiles, len(before)) == (
            before,
            len(lesson.record.moves) + 2 * step - 2,
        )
        assert ("Try again. Score a hexagon now." in words()) == (step == 2)
        player.command("hint")
        rig.until(lambda: player.aim.hint)
        player.place(player.aim.hint)
    rig.until(lambda: scene.passed)
    assert passed(rig) == {lesson.key}
    player.command("next")
    assert "Strategy 4 of 7" in words()


def test_the_first_way_does_not_pass_the_lesson_on_setting_up_but_a_marked_one_does(rig, pad):
    scene = start(rig, pad, LESSONS[0])
    aim, sets_up = pad.aim, ["Sets up a hexagon for you"]
    rig.step()
    assert rig.text_in(scene.table.caption) != sets_up
    pad.turn()
    assert rig.text_in(scene.table.caption) == sets_up
    pad.place(aim.move)
    rig.until(lambda: scene.outcome and scene.table.placer.aim)
    pad.point(next(gap.cell for gap in scene.table.shown.gaps if gap.hexagon.colour is Colour.RED))
    assert "Scores a hexagon for you" in rig.lines()
    pad.confirm()
    rig.until(lambda: scene.passed)


def test_all_the_lessons_are_on_one_page_with_ticks_for_each_player(rig, mouse, words):
    def show(name):
        while mouse.widget("who").value != name:
            mouse.choose("who")
        return [line for line in words() if line.endswith("done")]

    for name in ("Ada", "Bo"):
        rig.profile.ledger.enrol(name)
    mouse.choose("lessons")
    assert len([each for each in rig.scene.form.widgets if each.id.startswith("lesson_")]) == 15
    show("Bo")
    mouse.choose("lesson_block")
    finish(rig, mouse)
    mouse.choose("back")
    assert show("Bo") == ["The rules: 1 of 8 done", "Strategy: 0 of 7 done"]
    assert show("Ada") == ["The rules: 0 of 8 done", "Strategy: 0 of 7 done"]
    assert (passed(rig, "Ada"), passed(rig, "Bo"), passed(rig)) == (set(), {"block"}, set())


def test_the_lesson_on_opening_numbers_blues_cells_for_the_tile_in_hand(rig, keyboard, words):
    scene = start(rig, keyboard, lesson := STRATEGY[0])
    for move in lesson.position.legal_moves[::3]:
        keyboard.aim_at(move)
        cells = {reply.cell for reply in lesson.position.play(move).legal_moves}
        numbers = [line for line in rig.text_in(scene.table_area()) if line.isdigit()]
        assert numbers == [str(number + 1) for number in range(len(cells))]


def test_a_alone_passes_the_lessons_as_two_misses_bring_a_hint(rig, pad):
    start(rig, pad, LESSONS[0])
    for _ in range(12 * len(LESSONS)):
        rig.wait(1)
        rig.settle()
        if not isinstance(rig.scene, LessonScene):
            break
        pad.confirm()
    assert {*passed(rig)} == {lesson.key for lesson in LESSONS}
