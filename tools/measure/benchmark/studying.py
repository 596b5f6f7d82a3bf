"""Uses the review while the benchmark times the frames."""

from __future__ import annotations

from collections.abc import Callable

from game.features.review.scenes.board import BoardScene
from game.features.review.scenes.line import LineScene
from game.features.review.scenes.review import ReviewScene
from tools.driving.players import KeyboardPlayer
from tools.driving.rig import Rig


def await_marks(rig: Rig, player: KeyboardPlayer) -> list[float]:
    """Step back through the game until its review is done, and return how long that took.

    The three times are the seconds until the first mark, the last mark, and the end of all work.
    """
    study, started, seconds = rig.at(ReviewScene).study, rig.app.clock.now(), []
    review = study.review
    stages: tuple[Callable[[], bool], ...] = (
        lambda: bool(review.marks) or review.is_judged,
        lambda: review.is_judged,
        lambda: not rig.context.judge.is_busy,
    )
    for is_there in stages:
        while not is_there():
            player.press("Previous")
            rig.wait(0.15)
        seconds.append(rig.app.clock.now() - started)
    return seconds


def study_all(rig: Rig, player: KeyboardPlayer) -> list[float]:
    """Use every part of a review, and return each wait for the board's three best moves."""
    study, waits = rig.at(ReviewScene).study, []
    for way in ("Next", "Previous"):
        for _ in study.review.turns:
            player.press(way)
            rig.wait(0.1)
    for _ in study.review.to_learn_from[:3]:
        player.choose("next_mistake")
        player.choose("show_me")
        rig.reach(LineScene)
        for line in ("other", "back"):
            rig.settle()
            player.choose(line)
    player.choose("retry")
    for _ in range(4):
        player.confirm()
        rig.settle()
    if not isinstance(rig.scene, ReviewScene):
        player.command("back")
    while study.ply > 10:
        player.press("Previous")
    player.choose("board")
    tree, table = rig.at(BoardScene).branch.tree, rig.at(BoardScene).table

    def shows_the_best() -> bool:
        has_landed = table.shown.marked is tree.position
        return tree.position.is_over or (has_landed and "1" in rig.text_in(table.camera.area))

    while not tree.position.is_over:
        player.place(tree.position.legal_moves[0])
        laid = rig.app.clock.now()
        rig.until(shows_the_best)
        waits.append(rig.app.clock.now() - laid)
    return waits
