"""Matches, their margins of error, and the two baselines."""

from collections import Counter
from random import Random

import pytest

from game.bot import match
from game.bot.baselines import greedy_move
from game.bot.match import Bot, Share, play_match
from game.rules import Variant

from .games import chance_game


@pytest.fixture
def schedule(monkeypatch):
    """Have matches played in this process, and collect their games."""
    games = []

    def here(work, jobs, patience):
        games.extend(jobs)
        return map(work, jobs)

    monkeypatch.setattr(match, "on_all_cores", here)
    return games


def play(bots, games, seed=1, variant=Variant.ORIGINAL, on_progress=lambda done, total: None):
    bots = [Bot(name, int(name) if name.isdigit() else None) for name in bots]
    return play_match(bots, games, None, seed, variant, on_progress).shares


def test_the_stronger_bot_gets_the_credit_and_progress_is_told():
    progress = []
    weak, strong = play(["random", "6"], 4, on_progress=lambda *step: progress.append(step))
    assert (weak.bot, weak.share, strong.bot, strong.share) == ("random", 0, "6", 1)
    assert progress == [(done, 4) for done in range(5)]


@pytest.mark.parametrize("variant", Variant)
def test_every_deal_is_played_from_every_seat(schedule, variant):
    shares = play(["random", "6", "random"], 4, variant=variant)
    assert shares[1] == Share.of("6", 6, 6)
    assert len({(game.record, game.first) for game in schedule}) == 6
    assert list(Counter(game.record for game in schedule).values()) == [3, 3]
    assert {game.record.variant for game in schedule} == {variant}


def test_a_seed_repeats_a_match_and_a_draw_is_split(schedule):
    first, second = (play(["random", "random"], 20) for _ in range(2))
    assert first == second
    assert schedule[:20] == schedule[20:]
    assert any(match._shares_by_seat(game) == [0.5, 0.5] for game in schedule)
    assert first[0].share + first[1].share == pytest.approx(1)


def test_both_bots_play_each_set_opening_and_the_seats_shares_are_counted(schedule):
    bots = [Bot("random"), Bot("greedy")]
    outcome = play_match(bots, 6, None, 1, Variant.ORIGINAL, lambda *_: None, 12, set_opening=True)
    assert [*Counter(game.record for game in schedule).values()] == [2, 2, 2]
    assert {(len(game.record.moves), game.record.tiles) for game in schedule} == {(6, 12)}
    starter = sum(match._shares_by_seat(game)[0] for game in schedule) / 6
    assert outcome.by_seat == pytest.approx([starter, 1 - starter])


@pytest.mark.parametrize(
    ("wins", "games", "margin"), [(50, 100, 0.096), (100, 100, 0.037), (0, 10, 0.278)]
)
def test_the_margin_reaches_the_far_end_of_wilsons_interval(wins, games, margin):
    assert Share.of("", wins, games).margin == pytest.approx(margin, abs=0.001)


@pytest.mark.parametrize("players", [2, 3])
def test_greedy_takes_the_greatest_lead_and_breaks_ties_by_chance(players):
    def lead_after(position, move):
        counts = {score.colour: score.hexagons for score in position.play(move).scores}
        return counts.pop(position.mover) - max(counts.values())

    varied = False
    for position in (turn.before for turn in chance_game(1, players).replay()):
        chosen = {greedy_move(position, Random(seed)) for seed in range(3)}
        best = max(lead_after(position, move) for move in position.legal_moves)
        assert {lead_after(position, move) for move in chosen} == {best}
        varied |= len(chosen) > 1
    assert varied
