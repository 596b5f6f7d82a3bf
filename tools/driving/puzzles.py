"""Right and wrong moves for the puzzle or lesson on screen, and a way to solve it."""

from __future__ import annotations

from game.features.exercise import ExerciseGame
from game.features.exercise.scenes.exercise import ExerciseScene
from game.features.puzzles.scenes.puzzle import PuzzleScene
from game.rules import Move

from .players import Player
from .rig import Rig


def right_move(rig: Rig) -> Move:
    game = _when_to_move(rig)
    return game.exercise.hint(game.moves)


def wrong_move(rig: Rig) -> Move:
    game = _when_to_move(rig)
    moves = game.position.legal_moves
    return next(move for move in moves if game.exercise.judge(move, game.moves).is_wrong)


def solve(player: Player) -> None:
    """Play right moves until the puzzle on screen is passed.

    In a Rush, this returns just before the next puzzle comes.
    """
    scene = player.rig.at(ExerciseScene)
    while not scene.passed:
        try_again(player)
        player.place(right_move(player.rig))
        player.rig.until(lambda: scene.outcome)


def try_again(player: Player) -> None:
    """Wait for the player's turn. If a wrong move is still on show, press to take it back."""
    scene = player.rig.at(ExerciseScene)
    player.rig.until(lambda: not scene.table.busy)
    if isinstance(scene, PuzzleScene) and scene.awaits_retry:
        player.confirm()


def _when_to_move(rig: Rig) -> ExerciseGame:
    scene = rig.at(ExerciseScene)
    rig.until(lambda: scene.table.placer.aim)
    return scene.game
