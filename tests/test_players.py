"""Players, their ratings and tallies, and Pick for me, with no window."""

import json
from dataclasses import replace
from datetime import datetime, timezone
from random import Random

import pytest

from game.bot.levels import LEVELS
from game.cli import main
from game.features.arcade.courses import the_courses
from game.features.arcade.stars import STARS
from game.features.free_play.lineup import Lineup
from game.features.puzzles.solver import SOLVER, Solver
from game.progress import NameTaken, Player, Progress, Rating, Result, Tally
from game.progress.rating import expected_share
from game.rules import Colour, HeadStart, Seat
from game.storage import PickForMe
from tools.driving.stand_in import StandIn

from .desk import Desk
from .games import chance_game

RED, WHITE, BLUE = Colour
ADA, BO = Seat(RED, "Ada"), Seat(BLUE, "Bo")
FOX = Seat(WHITE, level=1, rival="fox")
EASY = the_courses().by_id["easy"]


def play(game, tiles=99):
    StandIn(6, Random(1)).play(game, tiles)
    return game


def new_game(desk, *seats):
    desk.store.settings.change(seats=seats)
    return desk.free_play.new_game()


def bot_of(game):
    return next(seat for seat in game.record.seats if seat.is_bot)


def test_pick_for_me_starts_gently_and_follows_the_results(desk):
    games = [play(desk.free_play.new_game())]
    for _ in range(2):
        games.append(play(desk.free_play.next_match(games[-1])))
    assert [bot_of(game).level for game in games] == [1, 2, 3]
    assert len({bot_of(game).rival for game in games}) > 1
    assert [game.record.seats[0].is_bot for game in games] == [False, True, False]
    assert desk.store.settings.current.seats[1] == PickForMe(BLUE)


def test_a_rating_finds_a_players_level_in_twelve_games_and_then_settles():
    rng, near, steps = Random(1), [], []
    for level in [level for level in LEVELS.values() if level.number <= 7] * 10:
        rating = Rating()
        for game in range(1, 41):
            odds = 10 ** ((LEVELS[rating.level].rating - level.rating) / 400)
            won, before = rng.random() < 1 / (1 + odds), rating.value
            rating = rating.after(expected_share(rating.value, LEVELS[rating.level].rating), won)
            assert rating.value >= before if won else rating.value <= before
            near += [abs(rating.level - level.number) <= 1] * (game == 12)
        steps.append(rating.step)
    assert sum(near) >= 0.9 * len(near)
    assert max(steps) < 100


@pytest.mark.parametrize("aid", [None, "undo", "copy", "older paste", "reply"])
def test_only_an_unaided_win_raises_the_rating_even_across_a_launch(desk, windows, aid):
    game = play(desk.free_play.new_game(), tiles=6)
    further = replace(game.record, moves=(*game.record.moves, game.position.legal_moves[0]))
    if aid == "undo":
        game.undo()
    elif aid == "copy":
        game.play_on(game.tree.up_to(4))
    elif aid:
        desk.paste(further if aid == "reply" else game.record.up_to(2))
    desk = Desk(windows)
    game = play(desk.free_play.resume(desk.store.games.latest_unfinished()))
    you, is_aided = desk.ledger.progress.player(""), aid in ("undo", "copy", "reply")
    assert (you.tally, (game.result_key in desk.ledger.progress.aided)) == (Tally(wins=1), is_aided)
    assert you.rating.level == (1 if is_aided else 2)
    game.undo()  # looking back is no aid
    assert (game.result_key in desk.ledger.progress.aided) == is_aided


@pytest.mark.parametrize("seats", [None, (ADA, BO), (ADA, BO, FOX), (ADA, FOX, PickForMe(BLUE))])
def test_a_game_from_elsewhere_or_of_another_kind_counts_but_is_not_rated(desk, seats):
    play(new_game(desk, *seats)) if seats else desk.win()
    players = desk.ledger.progress.players.values()
    assert {(player.tally.games, player.history) for player in players} == {(1, ())}


def test_wins_and_losses_are_kept_against_each_rival_and_player():
    record, progress = replace(chance_game(1, 3), seats=(ADA, FOX, BO)), Progress()
    for n, winners in enumerate([(RED,), (WHITE,), (RED, BLUE), (BLUE,), (RED,)]):
        progress = progress.with_result(Result(str(n), record, winners))
    ada, bo = progress.player("ADA"), progress.player("bo")
    assert (ada.tally, ada.rivals) == (Tally(2, 2, 1), {"fox": Tally(3, 1, 0)})
    assert (ada.others, bo.others) == ({bo.id: Tally(2, 1, 1)}, {ada.id: Tally(1, 2, 1)})


def test_guests_are_not_remembered(desk):
    play(new_game(desk, ADA, Seat(BLUE)))
    assert [(p.name, p.others) for p in desk.ledger.progress.players.values()] == [("Ada", {})]


def test_rematches_keep_a_tally_across_a_launch_and_a_restart(desk, windows):
    first = play(new_game(desk, ADA, BO))
    play(desk.free_play.restart(desk.free_play.rematch(first, HeadStart())), tiles=2)
    desk = Desk(windows)
    second = play(desk.open_first())
    assert desk.free_play.series(second) == (first.position.winners, second.position.winners)
    assert desk.free_play.series(desk.free_play.new_game()) == ()


def test_progress_outlives_deleted_games(desk, windows):
    play(desk.free_play.new_game())
    before = desk.ledger.progress
    desk.store.games.delete(desk.store.games.page(0, 1)[0])
    desk = Desk(windows)
    assert (desk.saved(), desk.ledger.progress, desk.tally.games) == ([], before, 1)


def test_a_name_takes_what_was_earned_without_one_only_if_it_claims_it(desk):
    lineup = Lineup(desk.store.settings, desk.roster)
    assert not desk.roster.may_claim("Bo")
    desk.win()
    lineup.name(0, "Bo")
    assert (desk.roster.may_claim("Ada"), desk.roster.may_claim("bo")) == (True, False)
    lineup.name(0, "Ada", claims=True)
    assert not desk.roster.may_claim("Cy")
    lineup.name(0, "Bo")
    assert [(p.name, p.tally.wins) for p in desk.roster.named] == [("Ada", 1), ("Bo", 0)]
    assert len({player.face for player in desk.roster.named}) == 2
    lineup.sit_human(1)
    assert [seat.name for seat in lineup.seats] == ["Bo", "Ada"]
    lineup.name(0, "ADA")
    assert [seat.name for seat in lineup.seats] == ["Ada", ""]


def test_a_name_given_in_the_arcade_follows_the_lone_player_to_the_ordinary_game(desk):
    game = play(desk.free_play.new_game())
    desk.roster.give_name(Seat(WHITE), [Seat(WHITE)], "Ada", claims=True)
    for following in (desk.free_play.new_game(), desk.free_play.next_match(game)):
        assert (following.record.seat(RED).name, bot_of(following).level) == ("Ada", 2)


def test_a_renamed_player_keeps_seat_run_and_the_game_under_way(desk, windows):
    game = play(new_game(desk, ADA, BO), tiles=4)
    run = desk.arcade.begin(ADA, EASY)
    with pytest.raises(NameTaken, match="called Bo already"):
        desk.roster.rename(desk.ledger.progress.player("Ada"), "bo")
    desk.roster.rename(desk.ledger.progress.player("Ada"), "Ann")
    desk.ledger.enrol("Ada")
    rematch = desk.free_play.rematch(play(game), HeadStart())
    assert [seat.name for seat in rematch.record.seats] == ["Bo", "Ann"]
    desk = Desk(windows)
    games = {player.name: player.tally.games for player in desk.roster.named}
    assert games == {"Ann": 1, "Bo": 1, "Ada": 0}
    assert desk.store.settings.current.seats[0].name == desk.arcade.player(run).name == "Ann"


def test_an_erased_player_leaves_nothing_to_a_namesake(desk, windows):
    play(new_game(desk, ADA, BO))
    game, run = new_game(desk, ADA, BO), desk.arcade.begin(ADA, EASY)
    desk.arcade.give_up(replace(run, last_points=100))
    desk.arcade.begin(ADA, EASY)
    desk.roster.remove(gone := desk.ledger.progress.player("Ada"))
    desk.roster.erase(gone)
    ada = desk.ledger.enrol("Ada")
    play(game)
    desk = Desk(windows)
    progress = desk.ledger.progress
    assert (progress.player("Ada"), progress.player("Bo").others) == (ada, {})
    assert (progress.high_scores, desk.arcade.latest()) == ({EASY.key: ()}, None)
    assert desk.store.settings.current.seats == (Seat(RED), BO)


def test_a_removed_player_comes_back_with_everything_even_after_a_launch(desk, windows):
    play(new_game(desk, ADA, BO))
    desk.arcade.give_up(replace(desk.arcade.begin(ADA, EASY), last_points=100))
    run, before = desk.arcade.begin(ADA, EASY), desk.ledger.progress
    desk.roster.remove(ada := before.player("Ada"))
    desk = Desk(windows)
    assert (desk.arcade.latest(), desk.ledger.progress.top_ten(EASY.key)) == (None, [])
    namesake = desk.ledger.enrol("Ada")
    assert namesake.tally == Tally()
    with pytest.raises(NameTaken):
        desk.roster.bring_back(ada)
    desk.roster.erase(namesake)
    desk.roster.bring_back(ada)
    desk = Desk(windows)
    assert (desk.ledger.progress, desk.arcade.latest()) == (before, run)
    assert desk.store.settings.current.seats == (ADA, BO)


def test_what_was_earned_without_a_name_can_go_to_a_player_who_has_one(desk, windows):
    play(new_game(desk, ADA, BO))
    ada = desk.ledger.progress.player("Ada")
    play(new_game(desk, Seat(RED), FOX))
    game = new_game(desk, Seat(RED), FOX)
    desk.arcade.give_up(replace(desk.arcade.begin(Seat(RED), EASY), last_points=100))
    run, you = desk.arcade.begin(Seat(RED), EASY), desk.ledger.progress.player("")
    desk.roster.hand_over(you, ada)
    play(game)
    desk = Desk(windows)
    progress, now = desk.ledger.progress, desk.ledger.progress.player("Ada")
    assert [player.name for player in progress.players.values()] == ["Ada", "Bo"]
    assert (now.tally.games, now.ratings[:2], now.others) == (3, you.ratings, ada.others)
    assert [score.player for score in progress.top_ten(EASY.key)] == [ada.id]
    assert desk.arcade.latest() == replace(run, player=ada.id)


def test_two_players_who_become_one_keep_the_stars_and_puzzles_of_both(desk, windows):
    days = [datetime(2027, 5, day, tzinfo=timezone.utc) for day in (1, 2)]
    yours = Solver(tries=1, solved=frozenset("a"), dailies=(days[0],))
    adas = Solver(Rating(900), 2, frozenset("b"), {"a": 9}, (days[1],))

    def enrol(name, solver, stars):
        player = desk.ledger.enrol(name)
        desk.ledger.change(player.id, lambda p: p.with_part(SOLVER, solver).with_part(STARS, stars))
        return player

    you = enrol("", yours, {"easy": (3, 1), "hard": (1,)})
    desk.roster.hand_over(you, enrol("Ada", adas, {"easy": (1, 2, 2)}))
    ada = Desk(windows).ledger.progress.player("Ada")
    solver = ada.part(SOLVER)
    assert ada.part(STARS) == {"easy": (3, 2, 2), "hard": (1,)}
    assert (solver.solved, solver.missed, solver.rating.value) == ({"a", "b"}, {}, 900)
    assert solver.streak(days[1]).days == 2


@pytest.mark.parametrize(
    "typed", ["Zoe\u0308 Li", "zoë  li", "Zoë\u00a0Li", "ZoëLi", "Ｚｏë\u3000Ｌｉ", "ZOË LI"]
)
def test_names_that_differ_only_in_spaces_case_or_unicode_form_are_one_player(desk, typed):
    lineup = Lineup(desk.store.settings, desk.roster)
    lineup.name(0, "Zoë Li")
    lineup.name(0, typed)
    play(new_game(desk, Seat(RED, typed), FOX))
    assert [(player.name, player.tally.games) for player in desk.roster.named] == [("Zoë Li", 1)]


def test_namesakes_that_an_earlier_version_let_in_stay_two_players():
    one, other = Player("a#1", "Jo Ann"), Player("b#1", "Jo  Ann")
    progress = Progress(players={one.id: one, other.id: other})
    assert [progress.player(name) for name in ("Jo Ann", "Jo  Ann", "joann")] == [one, other, one]


@pytest.mark.parametrize("old", ["Ada", ""])
@pytest.mark.parametrize("then", ["new game", "rematch", "game under way", "old seats"])
def test_a_player_renamed_in_another_window_stays_one_player(desk, windows, old, then):
    first = play(new_game(desk, Seat(RED, old), FOX))
    under_way = desk.free_play.new_game()
    assert desk.store.flush()
    other = Desk(windows, beside=True)
    other.roster.rename(other.ledger.progress.player(old), "Ann")
    assert other.store.flush()
    if then == "old seats":
        desk.store.settings.change(seats=(Seat(RED, old), replace(FOX, level=2)))
        desk = Desk(windows) if old else desk
    starts = {
        "rematch": lambda: desk.free_play.rematch(first, HeadStart()),
        "game under way": lambda: under_way,
    }
    play(starts.get(then, desk.free_play.new_game)())
    players = Desk(windows).ledger.progress.players.values()
    assert [(player.name, player.tally.games) for player in players] == [("Ann", 2)]


@pytest.fixture
def stats(windows, monkeypatch, capsys):
    monkeypatch.setenv("HEXAGONY_HOME", str(windows.home))
    return lambda *flags: (main(["stats", *flags]), *capsys.readouterr())


def test_stats_prints_the_progress(desk, stats):
    play(new_game(desk, ADA, FOX))
    desk.win()
    assert desk.store.flush()
    code, printed, complaint = stats("--json")
    keys = ("name", "games", "wins", "rating")
    assert [tuple(map(player.get, keys)) for player in json.loads(printed)["players"]] == [
        ("Ada", 1, 1, desk.ledger.progress.player("Ada").rating.value),
        ("You", 1, 1, Rating().value),
    ]
    assert (code, complaint) == (0, "")
    assert "  against Fox: 1 won, 0 lost, 0 drawn\nYou: rating" in stats()[1]


def test_stats_writes_nothing_and_names_a_damaged_file(windows, stats):
    assert (stats(), windows.home.exists()) == ((0, "No game has been played yet.\n", ""), False)
    windows.home.mkdir()
    (windows.home / "progress.json").write_text("{")
    code, printed, complaint = stats("--json")
    assert (code, json.loads(printed)["players"]) == (0, [])
    assert complaint == 'The file "progress.json" is damaged, and is left as it is.\n'
    assert [*windows.home.iterdir()] == [windows.home / "progress.json"]


@pytest.mark.parametrize("how", ["removed", "removed in another window", "moved to another seat"])
def test_a_head_start_does_not_pass_to_the_next_name_in_the_seat(desk, windows, how):
    desk.settings.change(seats=(Seat(RED), BO), head_start=HeadStart(blue=3))
    lineup = Lineup(desk.settings, desk.roster)
    assert desk.store.flush()
    if how == "moved to another seat":
        lineup.name(0, "Bo")
    else:
        there = desk if how == "removed" else Desk(windows, beside=True)
        there.roster.remove(there.ledger.progress.player("Bo"))
        assert there.store.flush()
        desk.roster.refresh()
    lineup.name(1, "Cy")
    assert (lineup.seats[1].name, desk.free_play.new_game().record.head_start) == (
        "Cy",
        HeadStart(),
    )
