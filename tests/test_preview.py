"""A preview says what playing the move by the rules really does."""

from collections import Counter

import pytest

from game.analysis.preview import Deed, gaps_in, preview
from game.rules import Pattern
from tools.driving.records import seeded_position


def within_reach(position):
    """Return the hexagons that their owners could complete, if it were their turn."""
    return {
        hexagon
        for colour in position.colours
        for move in position.moves_for(colour)
        for hexagon in position.table.with_tile(move).hexagons[len(position.table.hexagons) :]
        if hexagon.colour is colour
    }


def results(position, move):
    """Return the position after a move, once for each tile that the bag may give."""
    draws = {Pattern.A: position.bag.a, Pattern.B: position.bag.b}
    draws = draws if position.draws_after(move) else {None: 1}
    return [position.play(move, draw) for draw, left in draws.items() if left]


def by_the_rules(position, before, move):
    afters = results(position, move)
    reach, after = [*map(within_reach, afters)], afters[0]
    found = Counter()
    for old, new in zip(position.scores, after.scores, strict=True):
        found[Deed.SCORES, old.colour] = new.hexagons - old.hexagons
        found[Deed.EARNS_BONUS, old.colour] = new.bonus - old.bonus
    made = set.intersection(*reach) - {*position.open_hexagons}
    lost = before.difference(*reach) | ({*position.open_hexagons} - {*after.open_hexagons})
    found.update((Deed.SETS_UP, hexagon.colour) for hexagon in made)
    for corner, colour in lost - {*after.table.hexagons}:
        (cell,) = corner - after.table.keys()
        is_as_it_was = after.table.demand(cell) == position.table.demand(cell)
        found[
            Deed.SPENDS if is_as_it_was and colour is position.mover else Deed.BLOCKS, colour
        ] += 1
    return +found


@pytest.mark.parametrize("first", range(0, 200, 50))
def test_every_effect_and_mark_of_every_legal_move(first):
    deeds = set()
    for position in (seeded_position(seed).position() for seed in range(first, first + 50)):
        before = within_reach(position)
        assert {gap.hexagon for gap in gaps_in(position)} == before
        for move in position.legal_moves:
            effects, gaps, *_ = preview(position, move)
            told = {(deed, colour): hexagons for deed, colour, hexagons in effects}
            assert told == by_the_rules(position, before, move), move
            afters = [{*gaps_in(after)} for after in results(position, move)]
            assert set.intersection(*afters) <= {*gaps} <= set.union(*afters)
            deeds.update((deed, colour is position.mover) for deed, colour in told)
    assert len(deeds) >= 6
