"""What holds through every game, checked by counting afresh from the bare table."""

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from game.play import GameTree
from game.rules import (
    FACES,
    Bonus,
    Cell,
    Drew,
    Hexagon,
    Move,
    Pattern,
    Skipped,
    Variant,
    WinnerBy,
    read_record,
    write_record,
)

from .games import chance_game

# The geometry is spelt out again here, so that a slip in the rules is not repeated in the count.
STEPS = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))
GAMES = list(product(range(4), (2, 3), Variant))


@pytest.fixture(scope="module", params=range(len(GAMES)))
def record(request):
    repeat, players, variant = GAMES[request.param]
    return chance_game(request.param, players, variant, list(WinnerBy)[repeat % 2])


@pytest.fixture(scope="module")
def turns(record):
    return record.replay()


def bare(position):
    return {tuple(cell): str(face) for cell, face in position.table.items()}


def around(cell):
    return [(cell[0] + dq, cell[1] + dr) for dq, dr in STEPS]


def joins(table, cell, face):
    """Return the pairs of colours that meet on the shared sides of a tile."""
    others = enumerate(around(cell))
    return [(face[side], table[other][side - 3]) for side, other in others if other in table]


def count_hexagons(table):
    """Count the points at which three tiles show one colour on six sides."""
    corners = Counter()
    for cell, face in table.items():
        for side in range(6):
            if face[side] == face[side - 1]:
                three = (cell, around(cell)[side], around(cell)[side - 1])
                corners[tuple(map(sum, zip(*three, strict=True))), face[side]] += 1
    return Counter(colour for (_, colour), rhombi in corners.items() if rhombi == 3)


def ringed_solids(table):
    solids = ((cell, face[0]) for cell, face in table.items() if len(set(face)) == 1)
    return {colour: cell for cell, colour in solids if all(c in table for c in around(cell))}


def moves_by_trial(position, colour):
    table, hand = bare(position), position.hand(colour)
    faces = [name for name, face in FACES.items() if hand.count(face.pattern)]
    empty = {cell for laid in table for cell in around(laid)} - table.keys()
    return {
        Move(Cell(*cell), FACES[face])
        for cell, face in product(empty, faces)
        if (colour.value,) * 2 in (pairs := joins(table, cell, face))
        and all(mine == theirs for mine, theirs in pairs)
    }


def test_tiles_are_conserved(record, turns):
    for turn in turns:
        position = turn.after
        tiles = Counter(face.pattern for face in position.table.values())
        tiles.update({Pattern.A: position.bag.a, Pattern.B: position.bag.b})
        for hand, pattern in product(position.hands, Pattern):
            assert hand.count(pattern) >= 0
            tiles[pattern] += hand.count(pattern)
        assert min(position.bag) >= 0
        assert tiles == {Pattern.A: 24, Pattern.B: 24, Pattern.SOLID: len(record.seats)}


def test_touching_sides_match_and_each_tile_joins_its_movers_colour(turns):
    for turn in turns[1:]:
        pairs = joins(bare(turn.before), turn.move.cell, str(turn.move.face))
        assert all(mine == theirs for mine, theirs in pairs)
        assert (turn.mover.value,) * 2 in pairs
        assert bare(turn.after) == {**bare(turn.before), turn.move.cell: str(turn.move.face)}


def test_the_score_equals_a_recount_and_the_sum_of_the_events(turns):
    announced = Counter()
    for turn in turns:
        table = bare(turn.after)
        hexagons, bonuses = count_hexagons(table), ringed_solids(table)
        scoring = (event for event in turn.events if isinstance(event, Hexagon | Bonus))
        announced.update(event.colour for event in scoring)
        for score in turn.after.scores:
            assert score.hexagons == hexagons[score.colour.value]
            assert score.bonus == (score.colour.value in bonuses)
            assert score.points == announced[score.colour]


def test_the_legal_moves_are_those_found_by_trying_everything(turns):
    for turn in turns[1::6]:
        position = turn.before
        assert sorted(map(str, position.legal_moves)) == sorted(
            map(str, moves_by_trial(position, position.mover))
        )
        tries = (Move(cell, face) for cell in position.table.border for face in FACES.values())
        assert {move for move in tries if not position.refusal(move)} == set(position.legal_moves)


def test_turns_go_round_and_only_those_who_cannot_place_are_passed_over(record, turns):
    order = [seat.colour for seat in record.seats]
    called = []
    for turn in turns:
        skipped = [event.colour for event in turn.events if isinstance(event, Skipped)]
        called += [turn.mover, *skipped]
        for colour in order if turn.after.is_over else skipped:
            assert not moves_by_trial(turn.after, colour)
    assert called == (order * len(called))[: len(called)]


def test_the_winners_are_those_of_a_recount(record, turns):
    table = bare(turns[-1].after)
    hexagons, bonuses = count_hexagons(table), ringed_solids(table)
    worth = 1.5 if record.winner_by is WinnerBy.POINTS else 0.5
    marks = {
        seat.colour: hexagons[seat.colour.value] + worth * (seat.colour.value in bonuses)
        for seat in record.seats
    }
    best = tuple(colour for colour, mark in marks.items() if mark == max(marks.values()))
    assert turns[-1].after.winners == best


def test_a_dead_cell_is_never_filled_and_every_hexagon_was_open_first(turns):
    end = turns[-1].after
    for turn in turns:
        assert turn.before.dead_cells <= turn.after.dead_cells
        assert turn.before.dead_cells.isdisjoint(end.table)
        assert set(turn.hexagons) <= set(turn.before.open_hexagons)
        rings = {bonus.cell for bonus in turn.bonuses}
        assert rings - {turn.move.cell} <= set(turn.before.open_bonuses)
        assert rings.isdisjoint(turn.after.open_bonuses)


def test_tiles_leave_the_bag_in_order_one_for_each_multicoloured_tile_laid(record, turns):
    undrawn = record.bag[len(record.bag) - record.opening.bag.size :]
    drawn = [event for turn in turns for event in turn.events if isinstance(event, Drew)]
    layers = [turn.mover for turn in turns if turn.move.face.pattern is not Pattern.SOLID]
    assert drawn == list(map(Drew, layers, undrawn))


@pytest.mark.parametrize("variant", [Variant.RANDOM, Variant.TACTICAL])
def test_a_position_does_not_hold_the_order_of_the_bag(variant):
    record = chance_game(7, variant=variant).up_to(10)
    cut = len(record.bag) - record.position().bag.size
    reordered = replace(record, bag=record.bag[:cut] + record.bag[cut:][::-1])
    assert reordered != record
    assert reordered.position() == record.position()


def test_a_record_reads_back_the_same(record):
    cut = Random(str(record.moves)).randrange(len(record.moves))
    undone = replace(record, moves=record.moves[:cut], redo=record.moves[cut:])
    for kept in (record, undone):
        assert read_record(write_record(kept)) == kept


def test_undo_restores_everything_and_redo_brings_it_back(record, turns):
    tree = GameTree(record)
    for turn in reversed(turns):
        tree.go_to(tree.ply - 1)
        assert tree.position == turn.before
        assert tree.position.scores == turn.before.scores
    for turn in turns:
        tree.go_to(tree.ply + 1)
        assert tree.position == turn.after
    assert tree.record == record
