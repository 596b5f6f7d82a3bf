"""A player's mistakes, from the review to Practice."""

from dataclasses import replace

import pytest

from game.features.puzzles.scenes.puzzle import PuzzleScene
from game.features.puzzles.solver import SOLVER
from game.progress.mistakes import MISTAKES, Mistake
from game.rules import write_record
from game.storage import fixed_name
from tests.endings import ENDINGS
from tests.games import chance_game
from tests.reviews import remember
from tools.driving.puzzles import solve, try_again, wrong_move

from .studying import open_review, screen
from .tables import against_bot, progress

pytestmark = pytest.mark.usefixtures("words_only")


def saved_on_one_cell(result):
    """Return a game whose last move misses the one cell that gets this result, and its ending."""
    for ending in ENDINGS:
        cells = {move.cell for move, each in ending.results.items() if each == result}
        if ending.best == result and len(cells) == 1 and ending.position.tiles_left <= 7:
            record = against_bot(ending.record)
            return replace(record, moves=(*record.moves, ending.worst_move)), ending
    raise LookupError("no ending is so")


def review(rig, player, record, is_own=True):
    rig.profile.ledger.enrol("")
    study = open_review(rig, player, record, is_own)
    rig.until(lambda: not rig.context.judge.is_busy)
    rig.context.menu()
    rig.settle()
    return study.review


def mistakes(rig, name=""):
    return progress(rig).player(name).part(MISTAKES)


def practise(player):
    player.choose("puzzles")
    player.choose("practice")
    return player.rig.at(PuzzleScene)


@pytest.mark.parametrize(("result", "task"), [(1, "Win the game."), (0.5, "Save the draw.")])
def test_a_thrown_ending_is_the_next_puzzle_and_is_gone_once_solved(rig, keyboard, result, task):
    record, ending = saved_on_one_cell(result)
    review(rig, keyboard, record)
    keyboard.choose("puzzles")
    assert "From your own games: " in screen(rig)
    keyboard.command("back")
    scene = practise(keyboard)
    assert task in rig.lines()
    assert "From one of your games" in screen(rig)
    assert scene.table.shown.tiles.keys() == ending.position.table.keys()
    rating = scene.game.solver.rating
    solve(keyboard)
    rig.settle()
    assert "Solved!" in rig.lines()
    assert progress(rig).player("").part(SOLVER).rating == rating

    rig.context.menu()
    known = mistakes(rig)
    review(rig, keyboard, record)
    assert mistakes(rig) == known
    assert practise(keyboard).game.puzzle.id != scene.game.puzzle.id


def test_one_that_is_missed_again_comes_back(rig, keyboard):
    review(rig, keyboard, saved_on_one_cell(1)[0])
    first = practise(keyboard).game.puzzle
    keyboard.place(wrong_move(rig))
    try_again(keyboard)
    later = []
    while first.id not in later:
        assert len(later) < 9
        solve(keyboard)
        rig.settle()
        keyboard.confirm()
        rig.settle()
        later.append(rig.at(PuzzleScene).game.puzzle.id)
    assert len(later) > 2


def test_only_a_known_humans_own_marks_are_kept(rig, keyboard):
    record = chance_game(5)
    ada, guest = record.seats
    rig.profile.ledger.enrol("Ada")
    done = review(rig, keyboard, replace(record, seats=(replace(ada, name="Ada"), guest)))
    own = [move for move in done.marks if done.turns[move].mover is ada.colour]
    assert len(mistakes(rig, "Ada")) == len(own) > 0
    assert mistakes(rig) == ()


def test_a_record_from_elsewhere_gives_nobody_here_its_mistakes(rig, keyboard):
    record, _ = saved_on_one_cell(1)
    assert review(rig, keyboard, record, is_own=False).marks
    assert mistakes(rig) == ()


def test_a_stage_that_is_reviewed_from_games_is_the_players_own(rig, keyboard):
    record, _ = saved_on_one_cell(1)
    rig.profile.ledger.enrol("")
    rig.app.store.games.new_file(fixed_name("stage", "any try")).save(record, is_finished=False)
    remember(rig, record)
    keyboard.choose("games")
    keyboard.choose("review_1")
    rig.until(lambda: not rig.context.judge.is_busy)
    assert mistakes(rig)


def give(rig, *kept):
    ledger = rig.profile.ledger
    ledger.add(ledger.enrol("").id, MISTAKES, kept)


def test_a_stored_puzzle_that_cannot_be_set_is_passed_over(rig, keyboard):
    finished, of_three = (write_record(chance_game(1, seats)) for seats in (2, 3))
    records = ("nonsense", finished, of_three)
    give(rig, *(Mistake(str(n), "missed", text, "win") for n, text in enumerate(records)))
    assert not practise(keyboard).game.is_own
