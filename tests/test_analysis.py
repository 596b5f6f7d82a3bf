"""What the review makes of a move, and which moves it marks."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from game.analysis.judgement import MISTAKE, Judgement, costliest, judge
from game.analysis.reasons import Reason, Slip, reason_for
from game.bot.levels import TOP_LEVEL
from game.rules import Variant
from tools.endgames import open_endgame
from tools.measuring import new_deal, played_on

from .bots import hasty_top_level
from .games import chance_game

QUICK = 300
"""Nodes."""


def judged(turns, nodes=QUICK):
    return [judge(turn.before, turn.move, nodes=nodes) for turn in turns]


@pytest.mark.parametrize(("players", "variant"), list(product((2, 3), Variant)))
def test_a_whole_game_is_judged_and_its_graph_ends_at_the_result(players, variant):
    turns = chance_game(5, players, variant).replay()
    judgements, end = judged(turns, nodes=60), turns[-1].after
    for turn, judgement in zip(turns, judgements, strict=True):
        assert judgement.best in turn.before.legal_moves
        assert judgement.cost == 0 if judgement.best == turn.move else judgement.cost >= 0
        assert sum(judgement.chances) == pytest.approx(1)
    assert judgements[-1].chances == tuple(
        (colour in end.winners) / len(end.winners) for colour in end.colours
    )
    assert costliest(turns, judgements)


@hasty_top_level()
def test_a_strong_game_shows_no_mistake_and_its_graph_does_not_zigzag():
    rng = Random(1)
    turns = played_on(new_deal(rng), TOP_LEVEL, rng).replay()[:40]
    judgements = judged(turns)
    assert costliest(turns, judgements) == []
    graph = [judgement.chances[0] for judgement in judgements]
    for first in (0, 1):  # neither seat gains on the whole by having just moved
        steps = [
            after - before
            for before, after in zip(graph[first::2], graph[first + 1 :: 2], strict=False)
        ]
        assert abs(sum(steps) / len(steps)) < 0.05


@hasty_top_level()
def test_a_planted_mistake_is_marked():
    rng = Random(2)
    record = played_on(new_deal(rng), TOP_LEVEL, rng).up_to(20)
    position = record.position()
    worst = max(position.legal_moves, key=lambda move: judge(position, move, nodes=QUICK).cost)
    turns = played_on(replace(record, moves=(*record.moves, worst)), TOP_LEVEL, rng).replay()
    assert 20 in costliest(turns, judged(turns))


@pytest.mark.parametrize("seed", range(3))
def test_near_the_end_just_the_moves_that_change_the_result_are_called_decisive(seed):
    position, results = open_endgame(Random(seed), tiles=2)
    best, seat = max(results.values()), position.colours.index(position.mover)
    for move, result in results.items():
        judgement = judge(position, move)
        assert judgement.chances[seat] == result
        assert judgement.decisive == (result < best)
        if judgement.decisive:
            assert results[judgement.best] == best
            assert (
                judgement.reason.sentence(None)
                == f"Threw away the {'win' if best == 1 else 'draw'}."
            )


def test_a_cancelled_judgement_still_answers():
    turn = chance_game(1).replay()[20]
    assert judge(turn.before, turn.move, lambda: True).best in turn.before.legal_moves


def test_every_reason_is_borne_out_by_the_rules():
    def most_within_reach(position, colour):
        table = position.table
        cells = {move.cell for move in position.moves_for(colour)}
        return sum(h.colour is colour for cell in cells for h in table.hexagons_awaiting(cell))

    told = set()
    for turn in (turn for seed in (1, 142, 648) for turn in chance_game(seed).replay()):
        mover, (rival, _) = turn.mover, turn.before.turn_order_after(turn.mover)
        for other in turn.before.legal_moves:
            if found := reason_for(turn.before, turn.move, other):
                reason = found.sentence("Ada")
                played, better = turn.after, turn.before.play(other)
                told.add(reason)
                if reason == "Missed the bonus.":
                    assert better.score(mover).bonus > played.score(mover).bonus
                elif reason.startswith("Missed"):
                    assert better.score(mover).hexagons > played.score(mover).hexagons
                elif "hexagon" in reason:
                    assert played.score(rival).hexagons > better.score(rival).hexagons or (
                        most_within_reach(played, rival) > most_within_reach(better, rival)
                    )
    assert told >= {
        "Missed a hexagon.",
        "Missed the bonus.",
        "Gave Ada a hexagon.",
        "Left Ada a hexagon.",
    }


def test_each_player_gets_at_most_three_marks_and_a_decisive_move_comes_first():
    turns = chance_game(1).replay()[:12]
    assert [turn.mover for turn in turns] == [*turns[0].before.colours] * 6
    costs = [1, MISTAKE - 0.01, 4, MISTAKE, 3, 0, 2, 0, 0.5, 0, 0, 9]
    judgements = [Judgement((0.5, 0.5), t.move, cost) for t, cost in zip(turns, costs, strict=True)]
    assert costliest(turns, judgements) == [2, 3, 4, 6, 11]
    judgements[8], judgements[11] = replace(judgements[8], decisive=True), None
    assert costliest(turns, judgements) == [2, 3, 4, 8]


def test_with_three_players_a_small_cost_needs_a_reason_to_be_a_mistake():
    move = chance_game(1).moves[0]
    assert Judgement((0.5, 0.5), move, cost=1).is_mistake
    assert not Judgement((0.5, 0.25, 0.25), move, cost=1).is_mistake
    assert Judgement((0.5, 0.25, 0.25), move, cost=1, reason=Reason(Slip.MISSED)).is_mistake
