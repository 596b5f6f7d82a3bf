"""Looking over a game."""

from dataclasses import replace
from functools import partial

import pytest

from game.analysis import game_analysis
from game.analysis.judgement import judge
from game.rules import Variant, load_record
from game.ui.scenes.play import PlayScene
from game.ui.scenes.review import ReviewScene
from tools.driving.players import MousePlayer

from .tables import after, keep, saved_games, where

pytestmark = pytest.mark.usefixtures("words_only")


@pytest.fixture(autouse=True)
def shallow(monkeypatch):
    """How well moves are judged is tested without a window."""
    monkeypatch.setattr(game_analysis, "judge", partial(judge, nodes=600))


def review(rig, player, record):
    """Save a game, and open its review from the list of games."""
    keep(rig, record)
    player.choose("games")
    player.choose("review_1")
    scene = rig.at(ReviewScene)
    rig.until(lambda: scene.analysis.is_complete)
    return scene


def test_the_review_jumps_to_a_costly_move_and_shows_a_better_one(rig, player, words):
    record, turn = where(
        lambda turn: (
            len(turn.before.table) < 9
            and [h.colour is turn.before.colours[1] for h in turn.hexagons] == [True]
            and turn.mover is turn.before.colours[0]
        )
    )
    scene = review(rig, player, replace(record, moves=(*record.moves, turn.move)))
    assert len(record.moves) in scene.analysis.mistakes
    reasons = {}
    for _ in scene.analysis.mistakes:
        player.command("next_mistake")
        reasons[scene.tree.ply - 1] = " ".join(words())
        assert {"Played", "Better"} <= set(words())
    assert sorted(reasons) == scene.analysis.mistakes
    assert next(iter(reasons)) == scene.analysis.turning_point
    assert "Gave" in reasons[len(record.moves)]


@pytest.mark.parametrize(
    ("players", "variant"), [(3, Variant.ORIGINAL), (2, Variant.RANDOM), (3, Variant.TACTICAL)]
)
def test_play_on_starts_a_new_game_and_leaves_the_old_one(
    rig, unpainted, keyboard, players, variant
):
    record = after(4, players=players, variant=variant)
    scene = review(rig, keyboard, record)
    assert all(len(each.chances) == players for each in scene.analysis.judgements)
    (old,) = saved_games(rig)
    content = old.read_bytes()
    keyboard.press("Left")
    tiles = len(scene.position.table)
    assert tiles in (2, 3)  # a costly move is shown as it stood before it was played
    keyboard.choose("play_on")
    assert rig.at(PlayScene).game.tree.record == record.up_to(tiles)
    (new,) = set(saved_games(rig)) - {old}
    assert (old.read_bytes(), load_record(new)) == (content, record.up_to(tiles))


def test_the_graph_is_scrubbed_by_dragging(rig):
    mouse = MousePlayer(rig)
    scene = review(rig, mouse, after(4))
    graph = mouse.widget("graph").rect
    mouse.move_to(graph.inflate(-40, 0).midright)
    mouse.button(True)
    mouse.move_to(graph.inflate(-40, 0).midleft)
    assert scene.tree.ply == 1


def test_a_review_that_is_opened_again_keeps_its_work(rig, keyboard):
    review(rig, keyboard, after(3))
    rig.app.clock.patient = False
    keyboard.command("back")
    keyboard.choose("review_1")
    assert rig.at(ReviewScene).analysis.is_complete


def test_progress_is_shown_and_leaving_frees_the_worker(rig, keyboard, worker, words):
    keep(rig, after(40))
    keyboard.choose("games")
    rig.app.clock.patient = False
    keyboard.choose("review_1")
    scene = rig.at(ReviewScene)
    assert any(line.startswith("Studying move") for line in words())
    keyboard.command("back")
    assert worker.wait(0)
    assert not scene.analysis.is_complete
