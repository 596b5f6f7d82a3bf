"""Blue's replies to a learner's move, and the sentences that the learner is then told."""

from __future__ import annotations

from ...analysis.goals import DrawGoal, Goal, ScoreGoal, StopGoal
from ...analysis.moments import blocked
from ...analysis.proof import Proof
from ...rules import Move, Turn, verdict
from ...text import Message, Plural
from .outcome import LEARNER, RIVAL, scores_for


def replies(proof: Proof) -> tuple[list[Move], Proof]:
    """Return Blue's best moves for as long as it is Blue's turn, and the proof after them."""
    moves = []
    while proof.met is None and proof.position.mover is RIVAL:
        # Of two ways to refute a move, taking a hexagon is the plainer.
        stops = (proof.only(goal) for goal in proof.goals if isinstance(goal, StopGoal))
        moves.append(next((each for each in stops if not each.is_forced), proof).best_move())
        proof = proof.after(moves[-1])
    return moves, proof


def task_of(goal: Goal) -> Message:
    """Return the sentence that sets a goal as a task, such as "Score a hexagon now"."""
    match goal:
        case ScoreGoal(hexagons, 1):
            return Plural("Score a hexagon now.", "Score {count} hexagons now.", hexagons)
        case ScoreGoal(hexagons, turns):
            return Plural(
                "Score a hexagon within {turns} turns.",
                "Score {count} hexagons within {turns} turns.",
                hexagons,
                turns=turns,
            )
        case StopGoal(turns):
            return Plural(
                "Stop Blue from scoring next turn.",
                "Stop Blue from scoring for {count} turns.",
                turns,
            )
        case DrawGoal():
            return Message("Save the draw.")
    return Message("Win the game.")


def what_is_left(proof: Proof) -> Message | None:
    """Return the wording of the rest of a task to score or to stop, or None for any other."""
    gained, rounds = proof.so_far.gained, proof.so_far.turns // 2
    match proof.goals:
        case [ScoreGoal(hexagons, turns)]:
            return task_of(ScoreGoal(hexagons - gained, turns - rounds))
        case [StopGoal(turns)]:
            return task_of(StopGoal(turns - rounds))
    return None


def encouragement(turns: tuple[Turn, ...]) -> Message:
    """Return the praise for a right move, the first of the turns, when there is more to do."""
    if not turns[1:]:
        return Message("Good. Blue cannot place, so you move again.")
    if any(map(blocked, turns[1:])):
        return Message("Good. Blue blocks a hexagon, but that is not enough to stop you.")
    return Message("Good. Blue has answered, and you can still do it.")


def failure(proof: Proof, turns: tuple[Turn, ...]) -> tuple[list[Move], Message]:
    """Return any further moves that show why a wrong move fails, and a sentence that says why."""
    lost = [goal for goal in proof.goals if not proof.only(goal).is_forced]
    if not lost:
        return [], Message("After that you can still do one half of the task, but not both.")
    # Any failure is easier to see than a failure to score.
    goal = min(lost, key=lambda goal: isinstance(goal, ScoreGoal))
    moves, end = [], proof.only(goal)
    while end.met is None:
        moves.append(end.best_move())
        end = end.after(moves[-1])
    if isinstance(goal, ScoreGoal):
        if len(moves) == 1 and end.so_far.gained == proof.so_far.gained:
            moves = []  # a last tile that scores nothing shows nothing
        return moves, _too_few(goal.hexagons - end.so_far.gained, turns, goes_on=bool(moves))
    if not isinstance(goal, StopGoal):
        last = end.position
        result = verdict(last.scores, last.winner_by, {c: c.label for c in last.colours})
        if isinstance(goal, DrawGoal):
            return moves, Message("No draw that way. {result}.", result=result)
        return moves, Message("No win that way. {result}.", result=result)
    if scores_for(RIVAL, turns[0]):
        return moves, Message("Your own tile completed a blue hexagon, and it scores for Blue.")
    if moves:
        return moves, Message("After that tile, Blue gets a hexagon whatever you try next.")
    return moves, Message("That leaves Blue a hexagon to finish, and Blue takes it.")


def _too_few(short: int, turns: tuple[Turn, ...], goes_on: bool) -> Message:
    """Return the sentence for a try that ends `short` hexagons below the goal."""
    tried, *answers = turns
    if answers and answers[-1].after.mover is not LEARNER:
        return Message("Blue’s answer leaves you nowhere to place, so your turns run out.")
    if any(map(blocked, answers)):
        return Plural(
            "Blue blocks, and that leaves you {count} hexagon short.",
            "Blue blocks, and that leaves you {count} hexagons short.",
            short,
        )
    if goes_on:
        return Plural(
            "Blue defends, and your turns run out {count} hexagon short.",
            "Blue defends, and your turns run out {count} hexagons short.",
            short,
        )
    if answers:
        return Message("After Blue’s answer you have no hexagon to finish.")
    if not scores_for(LEARNER, tried):
        return Message("That tile completes no red hexagon.")
    return Plural(
        "Your turns are used up, and you are {count} hexagon short.",
        "Your turns are used up, and you are {count} hexagons short.",
        short,
    )
