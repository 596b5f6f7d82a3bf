"""The analysis board, and second tries at one's mistakes."""

from dataclasses import replace

import pytest
from pygame import FRect

from game.features.review.scenes.board import BoardScene
from game.features.review.scenes.retry import RetryScene
from game.features.review.scenes.review import ReviewScene
from game.rules import Move, Variant, read_record
from game.text import signed
from game.ui.table.fan import DISC
from tests.endings import ENDINGS
from tests.games import chance_game, with_bots
from tests.reviews import case

from .studying import open_review, screen
from .tables import saved_games

pytestmark = pytest.mark.usefixtures("words_only")

GAME = chance_game(5)


def on_disk(rig):
    return {path: path.read_bytes() for path in saved_games(rig)}


def try_moves(rig, player, record):
    study = open_review(rig, player, record)
    start, saved = study.position, on_disk(rig)
    player.choose("board")
    scene = rig.at(BoardScene)
    player.place(move := start.legal_moves[-1])
    rig.settle()
    assert scene.table.shown.tiles == {**start.table, move.cell: move.face}
    best = scene.branch.candidates
    assert len({each.move.cell for each in best}) == 3
    assert {"1", "2", "3"} <= {*rig.text_in(scene.table_area())}
    seat = start.colours.index(player.aim.position.mover)
    assert f"1: {best[0].value.chances[seat]:.0%} to win" in screen(rig)
    player.place(best[0].move)
    rig.settle()
    player.command("undo")
    assert len(scene.table.shown.tiles) == len(start.table) + 1
    player.command("back")
    assert rig.at(ReviewScene).table.shown.tiles == dict(start.table)
    assert on_disk(rig) == saved


def test_a_branch_shows_its_best_three_and_saves_nothing(rig, player):
    try_moves(rig, player, GAME)


def test_so_it_does_for_three_players_with_a_bag(rig, pad):
    try_moves(rig, pad, chance_game(5, 3, Variant.TACTICAL))


def test_opening_retry_lays_no_tile_after_the_mouse_was_on_the_table(rig, mouse, keyboard):
    study = open_review(rig, mouse, GAME)
    mouse.move_to(rig.scene.table.view.place(study.position.legal_moves[0].cell))
    keyboard.choose("retry")
    keyboard.hasty = True
    keyboard.press("Confirm")  # too soon to be meant for the new position
    rig.settle()
    assert rig.at(RetryScene) and "Find a better move" in rig.lines()


def test_a_branch_draws_the_same_whatever_the_order_of_the_bag(rig, keyboard):
    record = chance_game(5, 2, Variant.RANDOM).up_to(9)
    gone = len(record.bag) - record.position().bag.size
    bags = []
    for rest in (record.bag[gone:], record.bag[gone:][::-1]):
        rig.app.clock.patient = False
        rig.context.review(rig.open(replace(record, bag=(*record.bag[:gone], *rest))).game)
        keyboard.choose("board")
        bags.append(rig.at(BoardScene).branch.tree.record.bag)
    assert bags[0] == bags[1] != record.bag


def test_a_second_try_hides_the_answer_shows_what_a_wrong_one_allows_and_takes_a_good_one(
    rig, player
):
    review = open_review(rig, player, GAME).review
    first, second, *_ = review.to_learn_from
    player.choose("retry")
    scene, turn = rig.at(RetryScene), review.turns[first]
    assert f"Move {first + 1}, mistake 1 of {len(review.to_learn_from)}" in rig.lines()
    assert "Better" not in screen(rig)
    player.place(turn.move)
    rig.settle()
    is_near = turn.move.cell == review.judgements[first].best.cell
    assert ("Right cell, wrong tile" if is_near else "Not good enough") in rig.lines()
    assert len(scene.table.shown.tiles) > len(turn.after.table)
    player.command("next")
    assert scene.table.shown.tiles == dict(turn.before.table)
    player.place(review.judgements[first].best)
    rig.settle()
    assert "You found 1 of 1." in rig.lines()
    player.command("next")
    player.command("hint")
    assert player.aim.hint == review.judgements[second].best
    assert "Now lay the better move" in rig.lines()
    player.place(player.aim.hint)
    rig.settle()
    assert "You found 1 of 2." in screen(rig)
    player.command("back")
    rig.at(ReviewScene)


def test_an_answer_that_the_review_has_shown_is_not_counted_as_found(rig, keyboard):
    study = open_review(rig, keyboard, GAME)
    keyboard.choose("next_mistake")
    assert {"Played", "Better"} <= {*rig.lines()}
    better = study.judgement.best
    keyboard.choose("retry")
    keyboard.place(better)
    rig.settle()
    assert "You had seen this answer, so it does not count. You found 0 of 1." in screen(rig)


@pytest.mark.parametrize("players", [2, 3])
def test_every_way_in_the_boards_fan_shows_its_value(rig, keyboard, players):
    open_review(rig, keyboard, chance_game(5, players).up_to(12))
    keyboard.choose("board")
    scene, aim = rig.at(BoardScene), keyboard.aim
    seat = aim.position.colours.index(aim.position.mover)
    for cell in aim.offers:
        scene.table.placer.point_at(Move(cell, aim.offers[cell][0]))
        rig.redraw()
        rig.settle()
        values = scene.branch.appraisal.values
        for way, at in scene.table.placer.fan.places(aim).items():
            chances, leads, *_ = values[Move(cell, way)]
            words = signed(leads[seat], 1) if players == 2 else f"{chances[seat]:.0%}"
            assert words in rig.text_in(FRect(0, 0, 4, 70).move_to(center=at))


def test_no_fan_lies_on_the_note(rig, keyboard):
    wide = read_record(
        """HexAgony 3
        Tiles: 12
        Seat: red 8 4 human
        Seat: blue 4 8 human
        Moves:
        0,0:BBWWRR 1,0:WRRBBW 1,1:RBBWWR 2,1:WRRBBW 3,1:BBWWRR 4,0:RRBBWW 5,0:WWBBRR 4,1:BBBBBB
        """
    )
    open_review(rig, keyboard, wide).go_to(8)
    keyboard.choose("board")
    scene, aim = rig.at(BoardScene), keyboard.aim
    for cell in aim.offers:
        scene.table.placer.point_at(Move(cell, aim.offers[cell][0]))
        rig.settle()
        places = scene.table.placer.fan.places(aim).values()
        assert min(at.x for at in places) - DISC > scene.places.note.right


def test_a_second_try_at_a_costly_move_must_save_hexagons(rig, keyboard):
    study = open_review(rig, keyboard, case("lost-with-no-mistake"), is_deep=True)
    turn, judgement, passed = study.review.turns[48], study.review.judgements[48], set()
    assert (judgement.mark, judgement.cost) == (None, 1)
    study.review.taken_over = 48  # so that no earlier move is among the costliest
    study.keep_up()
    study.go_to(49)
    for move in (*turn.before.legal_moves[::5], judgement.best):
        keyboard.choose("retry")
        keyboard.place(move)
        rig.settle()
        passed.add(passes := "You found" in screen(rig))
        assert not passes or turn.before.play(move).score(turn.mover).hexagons == 3
        keyboard.command("back")
    assert passes and passed == {False, True}


def test_second_tries_begin_at_the_mistake_on_show(rig, keyboard):
    study = open_review(rig, keyboard, GAME)
    for _ in range(2):
        keyboard.choose("next_mistake")
    move, total = study.ply, len(study.own_mistakes)
    assert move - 1 > min(study.own_mistakes)
    keyboard.choose("retry")
    assert f"Move {move}, mistake 1 of {total}" in rig.lines()


def test_second_tries_are_at_the_humans_mistakes_alone(rig, keyboard):
    record = with_bots(GAME, 3, None)
    review = open_review(rig, keyboard, record).review
    own = [
        move for move in review.to_learn_from if review.turns[move].mover is record.seats[1].colour
    ]
    assert 0 < len(own) < len(review.to_learn_from)
    keyboard.choose("retry")
    assert f"Move {own[0] + 1}, mistake 1 of {len(own)}" in rig.lines()


def test_a_try_that_is_good_enough_is_shown_the_best_move_too(rig, keyboard):
    ending = next(e for e in ENDINGS if e.is_open and [*e.written.values()].count(e.best) > 2)
    record = replace(ending.record, moves=(*ending.record.moves, ending.worst_move))
    study = open_review(rig, keyboard, record)
    keyboard.press("Last")
    keyboard.choose("retry")
    best = study.judgement.best
    keyboard.place(next(m for m, r in ending.results.items() if r == ending.best and m != best))
    rig.settle()
    assert {"Good enough", "The best move found", "Best"} <= set(rig.lines())
