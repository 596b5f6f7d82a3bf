"""A scripted player of the guided game, which checks the guide's lines against the rules."""

from __future__ import annotations

from random import Random

from game.analysis.marks import Tip
from game.features.lessons import guide
from game.features.lessons.guided_game import GuidedGame
from game.features.lessons.scenes.guide import GuideScene
from game.rules import Colour, Hexagon, Move, Pattern, Position, Turn
from game.ui.scenes.score import ScoreScene

from ..driving.players import Player

_RED, _BLUE = Colour.RED, Colour.BLUE


def play(player: Player, following: float, rng: Random) -> tuple[Position, list[Tip]]:
    """Play a guided game to its score screen, and return its end and any untrue lines.

    The player follows the guide with the chance `following`, and otherwise moves at random.
    Raises TimeoutError if it gets stuck.
    """
    rig, untrue = player.rig, []
    rig.context.play(game := rig.profile.get(GuidedGame).new_game())
    scene, step = rig.at(GuideScene), rig.step

    def checking_step() -> None:
        step()
        turns, aim = game.tree.line[: len(scene.table.shown.tiles)], scene.table.placer.aim
        if scene.tip and not is_true(scene.tip, turns[-1], aim.hint if aim else None):
            untrue.append(scene.tip)

    rig.step = checking_step
    try:
        while True:
            rig.until(lambda: scene.table.placer.aim or isinstance(rig.scene, ScoreScene))
            if not (aim := scene.table.placer.aim):
                return game.position, untrue
            assert aim.hint is not None
            is_followed = rng.random() < following
            player.place(aim.hint if is_followed else rng.choice(aim.position.legal_moves))
    finally:
        rig.step = step


def is_true(tip: Tip, last: Turn, shown: Move | None) -> bool:
    """Say whether a line holds of the last tile that landed, or of the move that is shown.

    While no move is shown yet, advice must hold of some legal move.
    """
    now, table = last.after, last.after.table
    with_solid = {
        any(table[cell].pattern is Pattern.SOLID for cell in hexagon.corner)
        for hexagon in last.hexagons
        if hexagon.colour is _RED
    }
    killed = {each.colour for each in last.before.open_hexagons if each.corner & now.dead_cells}
    comments = {
        guide.MISSING: bool(_within_reach(now, _RED)),
        guide.SCORED: False in with_solid,
        guide.SCORED_BY_SOLID: True in with_solid,
        guide.CONCEDED: now.score(_BLUE).hexagons > last.before.score(_BLUE).hexagons,
        guide.BLOCKED: _BLUE in killed,
        guide.SPOILT: _RED in killed,
        guide.GIFT: any(last.move.cell in each.corner for each in _within_reach(now, _BLUE)),
        guide.END: now.is_over,
    }
    if tip in comments:
        return comments[tip]
    moves = [shown] if shown else now.legal_moves
    return now.mover is _RED and any(_does(tip, now, move) for move in moves)


def _does(advice: Tip, before: Position, move: Move) -> bool:
    after = before.play(move)
    sets_up = any(move.cell in hexagon.corner for hexagon in _within_reach(after, _RED))
    return {
        guide.JOIN: _RED in before.table.demand(move.cell),
        guide.SET_UP: sets_up,
        guide.SET_UP_AGAIN: sets_up and before.score(_RED).hexagons > 0,
        guide.CLOSE: after.score(_RED).hexagons > before.score(_RED).hexagons,
        guide.BLOCK: any(h.corner & after.dead_cells for h in _within_reach(before, _BLUE)),
        guide.SOLID: move.face.pattern is Pattern.SOLID,
    }[advice]


def _within_reach(position: Position, colour: Colour) -> set[Hexagon]:
    """Return the hexagons that a player could close, were it their turn."""
    awaiting = (position.table.hexagons_awaiting(m.cell) for m in position.moves_for(colour))
    return {hexagon for each in awaiting for hexagon in each if hexagon.colour is colour}
