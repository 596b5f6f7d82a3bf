"""Every lesson can be passed and failed, and describes each attempt truly."""

import pytest

from game.analysis.preview import Deed, Effect, preview
from game.features.lessons.chapters import Chapter
from game.features.lessons.reader import load_lessons
from game.rules import FACES, Cell, Colour, Move, RecordError, load_record
from game.system.resources import ASSETS

from .games import cases

LESSONS = {lesson.key: lesson for lesson in load_lessons()}
HEADING = "Title: T\nText: X\nTask: Do\nPraise: Good\nGoal: safe\n"
RECORD = "HexAgony 1\nSeat: blue 12 12\nSeat: red 12 12\nMoves: 0,0:RRWWBB\n"

ONE_MOVE = {key: lesson for key, lesson in LESSONS.items() if not lesson.to_force}
DEFENDED = {key: lesson for key, lesson in LESSONS.items() if lesson.to_force}

every_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)


def judge(key, notation):
    cell, face = notation.split(":")
    return LESSONS[key].judge(Move(Cell(*map(int, cell.split(","))), FACES[face]))


def lesson_from(folder, text):
    (folder / "rules").mkdir()
    (folder / "rules" / "01-new.hexagony").write_text(text, encoding="utf-8")
    return load_lessons(folder)[0]


def test_the_keys_under_which_progress_is_kept_stay():
    kept = [
        "set-up",
        "no-gifts",
        "block",
        "skip",
        "solid",
        "bonus",
        "win",
    ]
    kept += ["early-solid", "risky-first", "wait", "block-and-build", "two-threats", "count"]
    assert [key for key in LESSONS if key in kept] == kept


def test_each_file_is_also_a_plain_record():
    files = sorted((ASSETS / "lessons").glob("*/*.hexagony"))
    assert list(map(load_record, files)) == [lesson.record for lesson in LESSONS.values()]


@every_lesson
def test_the_words_fit_their_places(lesson):
    limits = {lesson.title: 28, lesson.text: 150, lesson.task: 60, lesson.praise: 110}
    assert all(0 < len(words) <= limit for words, limit in limits.items())


@every_lesson
def test_there_is_a_right_move_and_a_wrong_one_within_reach(lesson):
    assert 0 < len(lesson.solutions()) < len(lesson.position.legal_moves)


@pytest.mark.parametrize("lesson", ONE_MOVE.values(), ids=ONE_MOVE)
def test_any_try_is_answered(lesson):
    position, solutions = lesson.position, lesson.solutions()
    for move in position.legal_moves:
        outcome = lesson.judge(move)
        assert outcome.met == (move in solutions) == (outcome.sentence == lesson.praise)
        assert len(outcome.sentence) <= 110
        assert outcome.sentence.endswith(".")
        assert (outcome.turns[0].before, outcome.turns[0].move) == (position, move)


def red_scores(before, after):
    return after.score(Colour.RED).hexagons > before.score(Colour.RED).hexagons


def blue_cannot_score(before, after):
    futures = (after, *map(after.play, after.moves_for(Colour.BLUE)))
    return all(future.score(Colour.BLUE) == before.score(Colour.BLUE) for future in futures)


WANTED = {
    "no-gifts": lambda *change: red_scores(*change) and blue_cannot_score(*change),
    "block": blue_cannot_score,
    "skip": lambda before, after: not after.moves_for(Colour.BLUE),
    "solid": lambda before, after: red_scores(before, after) and not after.hand(Colour.RED).solid,
    "bonus": lambda before, after: after.score(Colour.RED).bonus,
    "win": lambda before, after: after.winners == (Colour.RED,),
    "cramp": lambda before, after: (
        bool(after.open_hexagons and after.hand(Colour.RED).solid)
        and len({move.cell for move in after.legal_moves}) == 3
    ),
}


@pytest.mark.parametrize("key", WANTED)
def test_every_move_that_does_what_was_asked_is_accepted_and_no_other(key):
    position = LESSONS[key].position
    right = [move for move in position.legal_moves if WANTED[key](position, position.play(move))]
    assert list(LESSONS[key].solutions()) == right


@pytest.mark.parametrize(
    ("key", "move", "words", "turns"),
    [
        ("no-gifts", "1,-3:WRRBBW", "no red hexagon", 1),
        ("no-gifts", "2,-2:WWRRBB", "two blue diamonds together", 2),
        ("block", "1,-1:WBBRRW", "You completed a blue hexagon", 1),
        ("block", "0,1:RRWWBB", "Blue fills it and scores", 2),
        ("skip", "-1,1:WWBBRR", "You left a blue side open", 2),
        ("skip", "2,-1:WBBRRW", "Your own tile brought an open blue side", 2),
        ("cramp", "1,0:RRRRRR", "spends your solid", 1),
        ("cramp", "1,0:WBBRRW", "sets up no red hexagon", 1),
        ("cramp", "1,0:BBWWRR", "Blue: 4. Another way leaves only 3", 1),
        ("bonus", "-1,0:RBBWWR", "no bonus", 1),
        ("win", "-2,5:RBBWWR", "Level on 9 hexagons: Blue and Red draw", 1),
        ("win", "0,2:WWRRBB", "Blue wins with 10 hexagons to 8", 1),
    ],
)
def test_a_wrong_try_is_explained_for_what_it_does(key, move, words, turns):
    outcome = judge(key, move)
    assert not outcome.met
    assert words in outcome.sentence
    assert len(outcome.turns) == turns


@pytest.mark.parametrize(("key", "move"), [("no-gifts", "2,-2:WWRRBB"), ("block", "0,1:RRWWBB")])
def test_the_reply_that_is_shown_scores_for_blue(key, move):
    tried, reply = judge(key, move).turns
    assert reply.before == tried.after
    assert [hexagon.colour for hexagon in reply.hexagons] == [reply.mover] == [Colour.BLUE]


def gains(before, after):
    return [after.score(c).hexagons - before.score(c).hexagons for c in (Colour.RED, Colour.BLUE)]


TO_REACH = {
    "set-up": lambda *change: gains(*change)[0] == 1,
    "early-solid": lambda *change: gains(*change)[0] == 2,
    "risky-first": lambda *change: gains(*change)[0] == 2,
    "wait": lambda *change: gains(*change) == [1, 0],
    "block-and-build": lambda *change: gains(*change) == [1, 0],
    "two-threats": lambda *change: gains(*change) == [1, 0],
    "count": lambda before, after: after.winners == (Colour.RED,),
}


@pytest.mark.parametrize("key", DEFENDED)
def test_the_hints_lead_through_a_lesson_of_several_moves_to_its_goal(key):
    lesson, played, steps = DEFENDED[key], [], 1
    while (outcome := lesson.judge(lesson.hint(played), played)).goes_on:
        played, steps = [*played, *(turn.move for turn in outcome.turns)], steps + 1
    assert (outcome.met, outcome.sentence) == (True, lesson.praise)
    assert TO_REACH[key](lesson.position, outcome.turns[-1].after)
    assert steps > 1


@pytest.mark.parametrize("key", DEFENDED)
def test_a_wrong_first_move_is_refuted_and_the_lesson_says_how(key):
    lesson = DEFENDED[key]
    moves = lesson.position.legal_moves
    for move in moves[:: 8 if key == "count" else 2]:
        if (outcome := lesson.judge(move)).is_wrong:
            assert outcome.turns[0].move == move
            assert not TO_REACH[key](lesson.position, outcome.turns[-1].after)
            assert len(outcome.sentence) <= 80
            took = gains(lesson.position, outcome.turns[-1].after)[1]
            assert took or "Blue takes" not in outcome.sentence
            if "Stop Blue" in lesson.task:
                assert took or blue_cannot_score(lesson.position, outcome.turns[0].after)


def test_every_way_that_is_labelled_as_a_set_up_passes_that_lesson_and_no_other():
    position, label = LESSONS["set-up"].position, Effect(Deed.SETS_UP, Colour.RED)
    labelled = {move for move in position.legal_moves if label in preview(position, move).effects}
    assert set(LESSONS["set-up"].solutions()) == labelled


def test_a_new_lesson_takes_only_a_file(tmp_path):
    lesson = lesson_from(tmp_path, HEADING.replace("safe", "Solid") + RECORD)
    assert (lesson.key, lesson.title, lesson.chapter) == ("new", "T", Chapter.RULES)
    assert sorted(map(str, lesson.solutions())) == ["1,-1:RRRRRR", "1,0:RRRRRR"]


@pytest.mark.parametrize(
    ("goal", "words"), [("win", "does not end the game"), ("block", "blocks none")]
)
def test_a_goal_out_of_reach_is_never_met(tmp_path, goal, words):
    lesson = lesson_from(tmp_path, HEADING.replace("safe", goal) + RECORD)
    assert not lesson.solutions()
    assert words in lesson.judge(lesson.position.legal_moves[0]).sentence


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (HEADING.replace("safe", "plaice") + RECORD, 'Line 5: "plaice" is not one of the goals'),
        (HEADING.replace("Task: Do\n", "") + RECORD, 'no "Task:" line'),
        (HEADING + "Force: win\n" + RECORD, 'either a "Goal:" line or a "Force:" line'),
        (HEADING.replace("Goal: safe", "Force: stop") + RECORD, '"stop" is not one of the goals'),
        (HEADING + "Tusk: Do\n" + RECORD, '"Tusk" is not a key'),
        (HEADING + "Task: Do\n" + RECORD, '"Task" is repeated'),
        (HEADING + RECORD.replace("0,0:RRWWBB", ""), "with red to move"),
        (HEADING + cases("illegal-moves")[0]["record"], "is illegal"),
    ],
)
def test_a_faulty_lesson_is_named_with_its_fault(tmp_path, text, words):
    with pytest.raises(RecordError, match=f"^01-new.hexagony: .*{words}"):
        lesson_from(tmp_path, text)
