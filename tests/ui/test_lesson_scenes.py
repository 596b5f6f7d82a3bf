"""Learning by placing tiles."""

import pytest

from game.features.free_play.scenes.tile_selection import TileSelectionScene
from game.features.lessons.reader import load_lessons
from game.features.lessons.scenes.lesson import LessonScene
from game.rules import Move

from .tables import progress

pytestmark = pytest.mark.usefixtures("words_only")

LESSONS = [lesson for lesson in load_lessons() if not lesson.is_strategy]
STRATEGY = [lesson for lesson in load_lessons() if lesson.is_strategy]


def start(rig, player, lesson):
    player.choose("lessons")
    if lesson.is_strategy:
        player.choose("page_on")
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
    assert (wrong.cell in scene.table.shown.tiles) == (wrong in lesson.position.legal_moves)
    rig.settle()
    assert scene.table.shown.tiles == dict(lesson.position.table)
    assert not progress(rig).lessons_done
    mouse.place(lesson.solutions()[-1])
    rig.until(lambda: scene.passed)


def test_the_lessons_lead_from_one_to_the_next_and_into_a_game(rig, player, launch, words):
    rig.step()
    assert any("Start here" in line for line in words())
    start(rig, player, LESSONS[0])
    for lesson in LESSONS:
        scene = rig.at(LessonScene)
        assert scene.lesson.key == lesson.key
        player.place(lesson.solutions()[0])
        rig.until(lambda scene=scene: scene.passed)
        player.command("next")
    rig.at(TileSelectionScene)
    assert progress(launch()).lessons_done == {lesson.key for lesson in LESSONS}


def test_a_lesson_on_strategy_takes_back_only_the_wrong_step_and_hints_at_each(rig, player, words):
    scene = start(rig, player, lesson := STRATEGY[1])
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
    assert progress(rig).lessons_done == {lesson.key}
    player.command("next")
    assert "Strategy 3 of 6" in words()


def test_a_lesson_about_what_is_legal_lets_the_cursor_go_anywhere(rig, pad):
    lesson = next(lesson for lesson in LESSONS if lesson.free)
    start(rig, pad, lesson)
    hand = lesson.position.hand(lesson.position.mover)
    for cell in lesson.position.table.border:
        pad.point(cell)
        faces = set()
        for _ in range(13):
            pad.turn()
            faces.add(pad.aim.face)
        assert (pad.aim.cell, faces) == (cell, set(hand.faces()))
