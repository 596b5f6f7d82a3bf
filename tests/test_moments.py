"""Combos, doubles, blocks and the other moments agree with what the rules say."""

from collections import Counter
from functools import cache

import pytest

from game.analysis.moments import (
    LAST_TILES,
    MomentKind,
    moments,
    spoilt_cells,
)
from game.analysis.praise import best_of_each
from game.features.lessons.reader import load_lessons
from game.rules import Colour, Variant, leaders

from .games import chance_game


@cache
def told(seed):
    """Return a game's turns, each with its moments."""
    turns = chance_game(seed, 2 + seed % 2, list(Variant)[seed % 3]).replay()
    return [(turn, moments(turns[: ply + 1])) for ply, turn in enumerate(turns)]


def gain(turn, colour):
    return turn.after.score(colour).hexagons - turn.before.score(colour).hexagons


def of_kind(found, kind):
    return [moment[1:] for moment in found if moment.kind is kind]


SEEDS = range(60)


def test_the_games_tried_have_every_kind_of_moment():
    assert {each.kind for seed in SEEDS for _, found in told(seed) for each in found} == set(
        MomentKind
    )


def test_hexagons_doubles_and_runs_follow_the_score():
    for seed in SEEDS:
        combos = Counter()
        for turn, found in told(seed):
            gains = {(colour, gain(turn, colour), None) for colour in turn.after.colours}
            assert set(of_kind(found, MomentKind.HEXAGON)) == {each for each in gains if each[1]}
            assert set(of_kind(found, MomentKind.DOUBLE)) == {each for each in gains if each[1] > 1}
            combo = combos[turn.mover] = combos[turn.mover] + 1 if gain(turn, turn.mover) else 0
            assert of_kind(found, MomentKind.COMBO) == [(turn.mover, combo, None)] * (combo > 1)


def test_a_block_takes_an_open_hexagon_from_a_rival_for_good():
    for seed in SEEDS:
        end = told(seed)[-1][0].after
        for turn, found in told(seed):
            gone = set(turn.before.open_hexagons) - {*turn.after.open_hexagons, *turn.hexagons}
            assert gone.isdisjoint(end.table.hexagons)
            beside = Counter(
                colour
                for corner, colour in gone
                if colour is not turn.mover and not turn.after.is_over
                for cell in corner
                if cell not in turn.after.table and cell in turn.move.cell.neighbours()
            )
            blocks = {(turn.mover, size, victim) for victim, size in beside.items()}
            assert set(of_kind(found, MomentKind.BLOCK)) == blocks


def test_the_lead_changes_only_from_one_player_to_another():
    for seed in SEEDS:
        last = None
        for turn, found in told(seed):
            first, *level = leaders(turn.after.scores, turn.after.winner_by)
            changes = not level and last not in (None, first)
            assert of_kind(found, MomentKind.LEAD) == [(first, 1, last)] * changes
            last = last if level else first


def test_the_last_tiles_are_called_once():
    for seed in SEEDS:
        calls = [turn for turn, found in told(seed) if of_kind(found, MomentKind.LAST_TILES)]
        assert [turn.after.tiles_left for turn in calls] in ([], [LAST_TILES])


@pytest.mark.parametrize(
    ("lesson", "kind"),
    [("block", MomentKind.BLOCK), ("skip", MomentKind.FORCED_SKIP), ("bonus", MomentKind.BONUS)],
)
def test_what_a_lesson_teaches_is_a_moment(lesson, kind):
    lesson = next(each for each in load_lessons() if lesson in each.key)
    turn = lesson.record.turn(lesson.position, lesson.solutions()[0])
    [moment] = [each for each in moments([turn]) if each.kind is kind]
    assert (moment.colour, moment.victim) == (
        Colour.RED,
        None if kind is MomentKind.BONUS else Colour.BLUE,
    )
    assert kind is not MomentKind.BLOCK or spoilt_cells(turn.after)


def test_having_no_tiles_left_is_no_forced_skip():
    skips = [(turn, found) for seed in SEEDS for turn, found in told(seed) if turn.skipped]
    empty = [
        found for turn, found in skips if not any(turn.after.hand(c).size for c in turn.skipped)
    ]
    assert empty
    assert not any(of_kind(found, MomentKind.FORCED_SKIP) for found in empty)


@pytest.mark.parametrize("tiles", [1, 2, 3, 5, 8, 99])
def test_players_are_praised_only_for_something_notable_that_they_did(tiles):
    for seed in SEEDS[:20]:
        turns = [turn for turn, _ in told(seed)][:tiles]
        best = best_of_each(turns)
        assert set(best) == {
            turn.mover
            for turn, found in list(told(seed))[:tiles]
            for moment in found
            if moment.colour is turn.mover
            and moment.kind not in (MomentKind.HEXAGON, MomentKind.LAST_TILES)
        }
        for colour, (_, words, turn) in best.items():
            assert turn.mover is colour
            assert is_true(words, turns[: turns.index(turn) + 1]), words


def is_true(words, turns):
    turn, colour = turns[-1], turns[-1].mover
    before, after, count = turn.before, turn.after, words.fields.get("count", 1)
    rivals = [each for each in after.colours if each is not colour]
    lost = {*before.open_hexagons} - {*after.open_hexagons, *after.table.hexagons}
    own = [each for each in turns if each.mover is colour]
    return {
        "Surrounded": after.score(colour).bonus > before.score(colour).bonus,
        "Closed": gain(turn, colour) == count,
        "Left": any(before.moves_for(each) and not after.moves_for(each) for each in rivals),
        "Scored": len(own) >= count and all(gain(each, colour) for each in own[-count:]),
        "Came": leaders(after.scores, after.winner_by) == (colour,)
        and any(colour not in leaders(t.after.scores, after.winner_by) for t in turns),
        "Blocked": sum(each.colour in rivals for each in lost) >= count,
    }[words.split()[0]]
