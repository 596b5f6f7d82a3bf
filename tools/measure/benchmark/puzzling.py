"""Plays the puzzles while the benchmark times the frames."""

from __future__ import annotations

from game.features.puzzles.scenes.rush import RushScene
from tools.driving.players import KeyboardPlayer
from tools.driving.puzzles import right_move, solve, wrong_move
from tools.driving.rig import Rig

_MISSED_EVERY = 7


def puzzle_through(rig: Rig, player: KeyboardPlayer) -> None:
    """Fail and solve a Practice puzzle and the Daily, and then play a whole Rush."""
    rig.context.menu()
    player.choose("puzzles")
    for mode in ("practice", "daily"):
        player.choose(mode)
        player.place(wrong_move(rig))
        solve(player)
        rig.wait(2)
        player.press("Back")
    player.choose("rush")
    scene = rig.at(RushScene)
    while not scene.rush.is_over:
        rig.until(lambda: scene.table.placer.aim or scene.rush.is_over)
        if not scene.rush.is_over:
            player.place((right_move if scene.game.number % _MISSED_EVERY else wrong_move)(rig))
    player.widget("again")
    rig.wait(2)
