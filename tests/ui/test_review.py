"""Looking over a game: its summary, its marked moves and their lines."""

from dataclasses import replace

import pytest

from game.features.free_play.scenes.games import GamesScene
from game.features.review.scenes.line import LineScene
from game.features.review.scenes.review import ReviewScene
from game.rules import Colour, Variant, load_record
from game.ui.scenes.play import PlayScene
from tests.endings import ENDINGS
from tests.games import chance_game
from tests.reviews import case, judged

from .studying import open_review, screen, words_of
from .tables import after, keep, saved_games

pytestmark = pytest.mark.usefixtures("words_only")

GAME = chance_game(5)


@pytest.mark.parametrize("record", [GAME, chance_game(5, 3, Variant.TACTICAL)], ids=["2", "3, bag"])
def test_a_review_opens_on_the_summary_and_the_turning_point(rig, keyboard, record):
    review = open_review(rig, keyboard, record).review
    move, lines = review.turning_point, rig.lines()
    assert f"The game turned at move {move + 1}" in lines
    assert rig.scene.table.shown.tiles == dict(review.turns[move].before.table)
    counts = lines[lines.index("Inaccuracies") + 1 : lines.index("Fine moves")]
    marked = [review.turns[m].mover for m, mark in review.marks.items() if mark.value[0] == "i"]
    assert counts == [str(marked.count(seat.colour)) for seat in record.seats]
    losses = lines[lines.index("Hexagons lost per move") + 1 :]
    for seat, shown in zip(record.seats, losses, strict=False):
        costs = [
            each.cost
            for m, each in review.judgements.items()
            if review.turns[m].mover is seat.colour
        ]
        assert float(shown) == pytest.approx(sum(costs) / len(costs), abs=0.0051)
    keyboard.press("First")
    chances = [f"{chance:.0%} to win" for chance in rig.scene.study.judgement.chances]
    assert sorted(line for line in rig.lines() if line.endswith("% to win")) == sorted(chances)


def test_each_marked_move_is_shown_with_its_fall_its_reason_and_a_better_one(rig, player):
    study = open_review(rig, player, GAME)
    review, seen = study.review, []
    for _ in review.to_learn_from:
        player.choose("next_mistake")
        seen.append(move := study.ply - 1)
        judgement, explanation = review.judgements[move], review.explanations[move]
        assert (judgement.mark.value if judgement.mark else "costly move") in screen(rig)
        if not judgement.mark:
            assert "It cost " in screen(rig)
        elif not judgement.is_exact:
            assert f"fell from {judgement.before:.0%} to {judgement.after:.0%}" in screen(rig)
        assert not explanation.fault or words_of(explanation.fault) in screen(rig)
        assert words_of(explanation.merit) in screen(rig)
    assert (seen[0], sorted(seen)) == (review.turning_point, review.to_learn_from)
    player.command("back")
    assert "Blunders" in rig.lines()
    player.command("back")
    rig.at(GamesScene)


def test_show_me_plays_out_the_move_and_then_the_better_one(rig, player):
    review = open_review(rig, player, GAME).review
    move = review.turning_point
    turn, explanation = review.turns[move], review.explanations[move]
    lines = {
        "other": (turn.move, *explanation.line),
        "back": (review.judgements[move].best, *explanation.best_line),
    }
    player.choose("show_me")
    scene = rig.reach(LineScene)
    for then, moves in lines.items():
        rig.settle()
        assert scene.table.shown.tiles == {**turn.before.table, **dict(moves)}
        assert str(len(moves)) in rig.text_in(scene.table_area())
        scores = scene.table.shown.position.scores
        assert all(f"{each.colour.label}\u00a0{each.hexagons}" in screen(rig) for each in scores)
        player.choose(then)
    assert rig.at(ReviewScene).table.shown.tiles == dict(turn.before.table)


@pytest.mark.parametrize(
    ("players", "variant"), [(3, Variant.ORIGINAL), (2, Variant.RANDOM), (3, Variant.TACTICAL)]
)
def test_play_on_saves_a_new_game_only_once_a_tile_is_laid(rig, keyboard, players, variant):
    study = open_review(rig, keyboard, record := chance_game(5, players, variant))
    (old,), begun = saved_games(rig), record.up_to(study.tiles)
    content = old.read_bytes()
    keyboard.choose("play_on")
    assert rig.at(PlayScene).game.tree.record == begun
    assert saved_games(rig) == [old]
    keyboard.place(move := begun.position().legal_moves[0])
    (new,) = set(saved_games(rig)) - {old}
    assert (old.read_bytes(), load_record(new).moves) == (content, (*begun.moves, move))


def test_the_graph_is_scrubbed_by_dragging(rig, mouse):
    open_review(rig, mouse, GAME)
    graph = mouse.widget("graph").rect
    mouse.move_to(graph.inflate(-40, 0).midright)
    mouse.button(True)
    mouse.move_to(graph.inflate(-40, 0).midleft)
    assert f"Move 1 of {len(GAME.moves)}" in rig.lines()


def test_a_game_is_studied_once_and_as_the_command_does(rig, keyboard):
    keep(rig, record := after(10))
    keyboard.choose("games")
    keyboard.choose("review_1")
    study = rig.at(ReviewScene).study
    rig.until(lambda: not rig.context.judge.is_busy)
    rig.settle()
    summary = rig.lines()
    assert "Blunders" in summary
    assert study.review.judgements == judged(record).judgements
    keyboard.command("back")
    rig.app.clock.patient = False
    keyboard.choose("review_1")
    assert not rig.context.judge.is_busy
    assert rig.lines() == summary


def test_progress_is_shown_and_leaving_frees_the_worker(rig, keyboard, worker):
    keep(rig, after(40))
    keyboard.choose("games")
    rig.app.clock.patient = False
    keyboard.choose("review_1")
    review = rig.at(ReviewScene).study.review
    assert "Studying the game…" in rig.lines()
    keyboard.command("back")
    assert worker.wait(5)
    assert not review.is_judged


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_keys_and_pads_jump_to_either_end_and_step_on_while_held(rig, request, device):
    player = request.getfixturevalue(device)
    study = open_review(rig, player, GAME)
    player.press("Last")
    assert rig.scene.table.shown.position.is_over or study.has_line
    assert study.ply == len(GAME.moves)
    player.press("First")
    assert f"Move 1 of {len(GAME.moves)}" in rig.lines()
    player.hold("Next", 1.5)
    assert 6 < (ply := study.ply) < 16
    rig.wait(1)
    assert study.ply == ply
    player.hold("Previous", 3)
    assert "The deal" in rig.lines()


@pytest.mark.parametrize(
    ("best", "worst", "words"),
    [(1, 0, "won game into a lost"), (0.5, 0, "drawn game into a lost"), (1, 0.5, "into a drawn")],
)
def test_an_ending_is_told_as_won_drawn_or_lost(rig, keyboard, best, worst, words):
    ending = next(e for e in ENDINGS if e.best == best and worst in e.written.values())
    move = next(move for move, result in ending.results.items() if result == worst)
    moves = (*ending.record.moves, move)
    while reply := next(iter(replace(ending.record, moves=moves).position().legal_moves), None):
        moves += (reply,)
    open_review(rig, keyboard, replace(ending.record, moves=moves))
    keyboard.press("Last")
    told = []
    for _ in range(8):
        told.append(screen(rig))
        assert "%" not in told[-1]
        assert rig.scene.study.has_line or {"Won", "Drawn", "Lost"} & set(rig.lines())
        keyboard.turn(-1)
    assert words in told[len(moves) - len(ending.record.moves) - 1]


def test_a_loser_with_no_marks_is_led_through_the_moves_that_cost_most(rig, player):
    study = open_review(rig, player, case("lost-with-no-mistake"), is_deep=True)
    assert "Nobody made a mistake" not in screen(rig)
    shown = {}
    for _ in study.review.to_learn_from:
        player.choose("next_mistake")
        shown[study.ply - 1] = set(rig.lines())
    assert all({"Played", "Better"} <= shown[move] for move in study.review.costliest(Colour.RED))


def test_a_loser_whose_moves_cost_nothing_is_praised(rig, keyboard):
    open_review(rig, keyboard, case("blame-for-nothing"), is_deep=True)
    assert "You played well" in screen(rig)
    assert "cost the most" not in screen(rig)
    assert not keyboard.widget("retry").enabled


def test_a_fair_move_shows_the_best_one(rig, keyboard):
    study = open_review(rig, keyboard, GAME)
    keyboard.press("First")
    while "A fair move" not in rig.lines():
        assert study.ply < len(GAME.moves)
        keyboard.turn()
    assert {"The best move found", "Best"} <= set(rig.lines())
    assert words_of(study.review.merit_of_best(study.ply - 1)) in screen(rig)


def test_a_mark_among_three_says_what_is_assumed_of_the_others(rig, keyboard):
    study = open_review(rig, keyboard, chance_game(5, 3, Variant.TACTICAL))
    keyboard.choose("next_mistake")
    assert study.judgement.mark
    assert "each of the others plays for their own win" in screen(rig)
