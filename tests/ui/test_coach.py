"""Help during a game: a hint that says why, and the coach."""

from dataclasses import replace
from itertools import islice

import pytest

from game.analysis.judgement import judgement_of
from game.analysis.merits import case_for
from game.analysis.threats import prize_of
from game.features.arcade.courses import the_courses
from game.features.arcade.mode import Arcade
from game.rules import Seat
from game.ui.scenes.coach import CoachScene
from game.ui.scenes.play import PlayScene
from tests.desk import COACHED, settle
from tests.games import chance_game
from tests.reviews import judge, reviewed

from .studying import screen, words_of
from .tables import after, against_bot, where

pytestmark = pytest.mark.usefixtures("words_only")

STRONG = 2200  # a rating
BEFORE = against_bot(after(3, seed=5))
BLUNDER = chance_game(5).moves[3]


def test_a_hint_says_why_until_a_tile_is_laid(rig, player):
    position = rig.open(after(44)).game.position
    aim = player.aim
    player.command("hint")
    rig.until(lambda: aim.hint)
    assert f"Hint: {' '.join(map(words_of, case_for(position, aim.hint)))}" in screen(rig)
    player.place(aim.hint)
    assert "Hint:" not in screen(rig)


def blunder_before_the_coach(rig, player):
    rig.app.store.settings.change(help=COACHED)
    game = rig.open(BEFORE).game
    player.place(BLUNDER)
    rig.reach(CoachScene)
    rig.wait(3)
    assert game.record.moves == (*BEFORE.moves, BLUNDER)
    return game


def test_the_coach_says_what_a_blunder_does_and_takes_it_back(rig, player):
    settle(rig.profile.ledger, STRONG)
    game = blunder_before_the_coach(rig, player)
    assert "Now Pebble can score. You could have blocked that cell." in screen(rig)
    assert "%" not in screen(rig) and "blunder" not in screen(rig)
    player.choose("take_back")
    assert player.aim.position == game.position == BEFORE.position()
    assert player.aim.cell != BLUNDER.cell


def test_a_blunder_may_stand(rig, pad):
    game = blunder_before_the_coach(rig, pad)
    pad.command("back")
    assert len(pad.aim.position.table) > len(BEFORE.moves) + 1
    assert BLUNDER in game.record.moves


@pytest.mark.parametrize("is_on", [False, True])
def test_the_coach_is_silent_when_off_and_after_a_good_move(rig, keyboard, is_on):
    rig.app.store.settings.change(help=COACHED if is_on else {})
    scene = rig.open(BEFORE)
    keyboard.place(judge(scene.game.position, BLUNDER).best if is_on else BLUNDER)
    rig.settle()
    assert rig.at(PlayScene).game.tree.ply > len(BEFORE.moves) + 1


def test_the_coach_stays_out_of_an_arcade_stage(rig, keyboard):
    rig.app.store.settings.change(help=COACHED)
    arcade = rig.profile.get(Arcade)
    run = arcade.begin(Seat(BEFORE.position().mover), the_courses().by_id["easy"])
    rig.context.play(stage := arcade.stage_game(replace(run, game=BEFORE)))
    keyboard.place(BLUNDER)
    rig.settle()
    assert "Coach" not in screen(rig)
    assert stage.tree.ply > len(BEFORE.moves) + 1


def scores(position, move):
    return bool(prize_of(position, move, position.mover))


def hint_at(rig, player, record):
    rig.open(record)
    aim = player.aim
    player.command("hint")
    rig.until(lambda: aim.hint)
    return aim.hint


def better_to_wait():
    """Yield games in which the mover could score, and the best move does not."""
    for seed in (5, 6, 7):
        review = reviewed(chance_game(seed))
        for number, turn in enumerate(review.turns[:40]):
            can_score = any(scores(turn.before, move) for move in turn.before.legal_moves)
            if can_score and not scores(turn.before, review.judgements[number].best):
                yield against_bot(review.record.up_to(number))


def test_a_beginner_is_told_to_score_if_that_is_nearly_as_good_and_else_why_not(rig, keyboard):
    told = set()
    for record in islice(better_to_wait(), 12):
        position, hint = record.position(), hint_at(rig, keyboard, record)
        known = rig.context.judge.known(position)
        sound = [move for move in known.values if judgement_of(position, move, known).is_sound]
        assert hint in sound
        assert scores(position, hint) == any(scores(position, move) for move in sound)
        if not scores(position, hint):
            assert "than scoring now." in screen(rig) or "nobody can block it." in screen(rig)
        told.add((scores(position, hint), hint == known.best))
    assert told >= {(True, False), (False, True)}


def test_a_hint_that_scores_for_the_rival_says_so(rig, keyboard):
    settle(rig.profile.ledger, STRONG)
    record = against_bot(after(21, seed=1))
    position, hint = record.position(), hint_at(rig, keyboard, record)
    assert prize_of(position, hint, position.turn_order_after(position.mover)[0])
    assert "Gives Pebble a hexagon, which is worth it" in screen(rig)


def test_the_coach_stops_a_beginner_whose_miss_is_marked(rig, keyboard):
    def is_small_miss(turn):
        if scores(turn.before, turn.move) or not turn.before.open_hexagons:
            return False
        judgement = judge(turn.before, turn.move)
        return judgement.mark and judgement.loss < 0.25 and scores(turn.before, judgement.best)

    rig.app.store.settings.change(help=COACHED)
    record, turn = where(is_small_miss)
    rig.open(against_bot(record))
    keyboard.place(turn.move)
    rig.reach(CoachScene)
    rig.settle()
    assert "You could have scored a hexagon." in screen(rig)

    settle(rig.profile.ledger, STRONG)
    game = rig.open(against_bot(record)).game
    keyboard.place(turn.move)
    rig.settle()
    assert "Coach" not in screen(rig) and game.tree.ply > len(record.moves) + 1


def test_a_miss_that_changes_no_result_gets_a_word_and_the_game_goes_on(rig, keyboard):
    rig.app.store.settings.change(help=COACHED)
    turn = chance_game(4).replay()[44]
    assert judge(turn.before, turn.move).is_exact and not judge(turn.before, turn.move).mark
    rig.open(against_bot(after(44, seed=4)))
    keyboard.place(turn.move)
    rig.settle()
    assert rig.at(PlayScene).table.placer.aim
    assert "Coach: You could have scored a hexagon." in screen(rig)
    keyboard.command("undo")
    assert "Coach" not in screen(rig)


def test_pressing_only_a_gets_past_the_coach_and_never_repeats_a_move(rig, pad):
    rig.app.store.settings.change(help=COACHED)
    game, taken_back = rig.open(against_bot(chance_game(5, tiles=9).up_to(2))).game, []
    while not game.is_finished:
        rig.settle()
        rig.wait(1)
        if isinstance(rig.scene, CoachScene):
            assert game.record.moves not in taken_back
            taken_back.append(game.record.moves)
        pad.confirm()
    assert len(taken_back) > 1
