"""The bots' quick board agrees with the rules through whole games."""

from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import pytest

from game.bot import cells
from game.bot.board import MOVE_MASK, STEPS, Board, hand_of
from game.bot.chances import chances
from game.bot.network import HEXAGON, LANE, PAIR_SHIFT, finest
from game.play import GameTree
from game.rules import Pattern, Variant, WinnerBy, leaders
from game.rules.symmetry import images
from tools.common import new_deal
from tools.driving.records import straight_line

from .games import chance_game

GAMES = list(product((2, 3), Variant, WinnerBy, (0, 12)))


@cache
def game(seed):
    """Return the turns of a game: first some that leave few replies, and then random ones."""
    players, variant, winner_by, smothering = GAMES[seed]
    rng = Random(seed)
    played = GameTree(replace(new_deal(rng, players, variant), winner_by=winner_by))

    def replies(move):
        turn = played.record.turn(played.position, move)
        return 0 if turn.skipped or turn.after.is_over else len(turn.after.legal_moves)

    while moves := played.position.legal_moves:
        smother = 2 < len(played.turns) < smothering
        played.play(min(moves, key=replies) if smother else rng.choice(moves))
    return played.turns


@pytest.fixture(params=range(len(GAMES)))
def turns(request):
    return game(request.param)


def moves(board, state):
    return sorted(str(board.decode(option)) for option in board.options(state))


def follow(turns):
    """Yield each turn after the first, with one board's states before and after it."""
    board = Board(turns[1].before)
    state = board.root
    for turn in turns[1:]:
        colours = turn.before.colours
        while colours[state.seat] is not turn.mover:
            assert not board.options(state)
            state = board.skip(state)
        outcomes = [after for _, after in board.draws(board.play(state, board.encode(turn.move)))]
        hands = Board(turn.after).root.hands if len(outcomes) > 1 else outcomes[0].hands
        (after,) = (outcome for outcome in outcomes if outcome.hands == hands)
        yield board, turn, state, after
        state = after


def test_the_moves_are_those_of_the_rules_skips_included(turns):
    for board, turn, state, _ in follow(turns):
        assert moves(board, state) == sorted(map(str, turn.before.legal_moves))


def test_nobody_can_move_at_the_end(turns):
    *_, (board, _, _, state) = follow(turns)
    for _ in range(board.seats):
        assert not board.options(state)
        state = board.skip(state)


def test_the_scores_are_those_of_the_rules_and_rank_alike(turns):
    for board, turn, _, state in follow(turns):
        position, scores = turn.after, board.scores(state)
        bonus = 1.5 if position.winner_by is WinnerBy.POINTS else 0.5
        assert scores == [HEXAGON * (s.hexagons + bonus * s.bonus) for s in position.scores]
        ahead = leaders(position.scores, position.winner_by)
        assert chances(scores, 0) == tuple((c in ahead) / len(ahead) for c in position.colours)


def test_a_state_played_to_equals_one_read_from_the_position(turns):
    for board, turn, state, _ in list(follow(turns))[::5]:
        afresh = Board(turn.before)
        assert afresh.root._replace(signature=0) == state._replace(signature=0)
        assert afresh.options(afresh.root) == board.options(state)


def test_the_games_above_hold_skips_and_bonuses():
    games = [game(seed) for seed in range(len(GAMES))]
    skips = {(len(t.before.hands), len(t.skipped)) for turns in games for t in turns if t.skipped}
    assert skips >= {(2, 1), (3, 1)}
    assert any(turn.bonuses for turns in games for turn in turns)


@pytest.mark.parametrize("seed", range(6))
def test_a_draw_is_as_likely_as_the_bag_makes_it(seed):
    position = chance_game(seed, 2, Variant.TACTICAL).up_to(30).position()
    move = next(move for move in position.legal_moves if position.draws_after(move))
    board, bag = Board(position), position.bag
    outcomes = board.draws(board.play(board.root, board.encode(move)))
    assert {state.hands: probability for probability, state in outcomes} == {
        Board(position.play(move, draw)).root.hands: count / bag.size
        for draw, count in ((Pattern.A, bag.a), (Pattern.B, bag.b))
    }


@pytest.mark.parametrize("variant", [Variant.RANDOM, Variant.TACTICAL])
def test_early_on_a_move_is_worth_the_same_with_a_bag_as_with_the_tiles_dealt(variant):
    """A solid draws nothing, which must not look like a change in who gets the last tile."""

    def values(position):
        board = Board(position)
        return {board.decode(each): board.promise(each) for each in board.options(board.root)}

    for seed in range(4):
        record = chance_game(seed, variant=variant).up_to(10)
        hands = tuple(replace(hand, a=12, b=12) for hand in record.hands)
        dealt = replace(record, variant=Variant.ORIGINAL, bag=(), hands=hands)
        for turn, same in zip(record.replay()[1:], dealt.replay()[1:], strict=True):
            assert values(turn.before).items() <= values(same.before).items()


def test_a_moves_value_is_what_the_finest_network_makes_of_the_whole_table_after_it():
    """The search adds up each move's changes, and here every row is counted afresh."""
    network = finest(2)
    for turn in chance_game(4).replay()[1:-1:4]:
        board = Board(turn.before, network)
        for option in board.options(board.root):
            border, hands, _, seat, _ = after = board.play(board.root, option & MOVE_MASK)
            pairs = {
                frozenset((cell, cell + STEPS[side])): network.pairs[seat](
                    key << PAIR_SHIFT | border[cell + STEPS[side]] << 4 | side
                )
                for cell, key in border.items()
                for side in cells.links(key)
            }
            sums = network.hands([hand_of(hands, seat), hand_of(hands, 1 - seat)])
            sums += sum(map(network.rows[seat], border.values())) + sum(pairs.values())
            units = [(sums >> LANE * unit) % 2**LANE - 2 ** (LANE - 1) for unit in range(32)]
            to_come = sum(max(value, 0) * (-1) ** unit for unit, value in enumerate(units))
            scores = board.scores(after)
            assert any(pairs.values())
            assert board.promise(option) * HEXAGON == scores[1 - seat] - scores[seat] - to_come


def test_a_table_has_the_same_values_however_it_is_turned_or_mirrored():
    record = chance_game(6).up_to(15)
    record = replace(record, hands=tuple(replace(hand, a=12, b=12) for hand in record.hands))
    boards = [Board(replace(record, moves=m).position(), finest(2)) for m in images(record.moves)]
    assert len(boards) == 12
    assert len({tuple(map(each.promise, each.options(each.root))) for each in boards}) == 1


def test_the_longest_table_fits():
    for board, turn, state, _ in follow(straight_line().replay()):
        assert moves(board, state) == sorted(map(str, turn.before.legal_moves))
