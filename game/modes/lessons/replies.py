"""How Blue answers a move in a lesson of several, and what the learner is then told."""

from __future__ import annotations

from ...analysis.proof import Proof, ScoreGoal, StopGoal
from ...bot.moments import blocked
from ...rules import Move, Turn, verdict
from ...text import Message, Plural
from .goals import LEARNER, RIVAL


def replies(proof: Proof) -> tuple[list[Move], Proof]:
    """Blue's best defence, for as long as Blue is to move, and where that leads."""
    moves = []
    while proof.met is None and proof.position.mover is RIVAL:
        # Of two ways to refute a move, taking a hexagon is the plainer.
        stops = (proof.only(goal) for goal in proof.goals if isinstance(goal, StopGoal))
        moves.append(next((each for each in stops if not each.is_forced), proof).best_move())
        proof = proof.after(moves[-1])
    return moves, proof


def what_is_left(proof: Proof) -> Message | None:
    """The task for the learner's last turn, where that is only to score."""
    match proof.goals:
        case [ScoreGoal(hexagons, turns)] if proof.tally.turns == 2 * turns - 2:
            short = hexagons - proof.tally.gained
            return Plural("Now score a hexagon.", "Now score {count} hexagons.", short)
    return None


def encouragement(turns: tuple[Turn, ...]) -> Message:
    """For a right move, which is the first of the turns, while there is more to do."""
    if not turns[1:]:
        return Message("Good. Blue cannot place, so you move again.")
    if any(map(blocked, turns[1:])):
        return Message("Good. Blue blocks a hexagon, but that is not enough to stop you.")
    return Message("Good. Blue has answered, and you can still do it.")


def failure(proof: Proof, turns: tuple[Turn, ...]) -> tuple[list[Move], Message]:
    """Once Blue has refuted a move: any more moves that it takes to show it, and the reason."""
    lost = [goal for goal in proof.goals if not proof.only(goal).is_forced]
    if not lost:
        return [], Message("After that you can still do one half of the task, but not both.")
    goal = min(lost, key=lambda goal: isinstance(goal, ScoreGoal))  # the others can be seen
    if isinstance(goal, ScoreGoal):
        return [], _too_few(proof.only(goal), goal, turns)
    moves, proof = [], proof.only(goal)
    while proof.met is None:
        moves.append(proof.best_move())
        proof = proof.after(moves[-1])
    if not isinstance(goal, StopGoal):
        end = proof.position
        result = verdict(end.scores, end.winner_by, {c: c.label for c in end.colours})
        return moves, Message("That lets the win slip. {result}.", result=result)
    if any(hexagon.colour is RIVAL for hexagon in turns[0].hexagons):
        return moves, Message("Your own tile completed a blue hexagon, and it scores for Blue.")
    if moves:
        return moves, Message("After that tile, Blue gets a hexagon whatever you try next.")
    return moves, Message("That leaves Blue a hexagon to finish, and Blue takes it.")


def _too_few(proof: Proof, goal: ScoreGoal, turns: tuple[Turn, ...]) -> Message:
    short = goal.hexagons - proof.tally.gained
    if turns[1:] and turns[-1].after.mover is not LEARNER:
        return Message("Blue's answer leaves you nowhere to place, so your turns run out.")
    if proof.met is False:
        return Plural(
            "Your turns are used up, and you are {count} hexagon short.",
            "Your turns are used up, and you are {count} hexagons short.",
            short,
        )
    if any(map(blocked, turns[1:])):
        return Plural(
            "Blue blocks, and now you cannot be sure of {count} more hexagon in time.",
            "Blue blocks, and now you cannot be sure of {count} more hexagons in time.",
            short,
        )
    return Plural(
        "After Blue's answer you cannot be sure of {count} more hexagon in time.",
        "After Blue's answer you cannot be sure of {count} more hexagons in time.",
        short,
    )
