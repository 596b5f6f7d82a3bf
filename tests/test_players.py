"""Players, their ratings and tallies, and Match me, with no window."""

import json
from dataclasses import replace
from random import Random

import pytest

from game.bot.levels import LEVELS
from game.cli import main
from game.modes.arcade import the_courses
from game.modes.lineup import Lineup
from game.progress import NameTaken, Progress, Rating, Result, Tally
from game.rules import Colour, Seat
from game.storage import MatchMe
from tools.driving.stand_in import StandIn

from .desk import Desk
from .games import chance_game

RED, WHITE, BLUE = Colour
ADA, BO = Seat(RED, "Ada"), Seat(BLUE, "Bo")
FOX = Seat(WHITE, level=1, rival="fox")


def play(game, tiles=99):
    StandIn(6, Random(1)).play(game, tiles)
    return game


def new_game(desk, *seats):
    desk.store.settings.change(seats=seats)
    return desk.free_play.new_game()


def bot_of(game):
    return next(seat for seat in game.record.seats if seat.is_bot)


def test_match_me_starts_gently_and_follows_the_results(desk):
    games = [play(desk.free_play.new_game())]
    for _ in range(2):
        games.append(play(desk.free_play.offers(games[-1])[0].start()))
    assert [bot_of(game).level for game in games] == [1, 2, 3]
    assert len({bot_of(game).rival for game in games}) > 1
    assert [game.record.seats[0].is_bot for game in games] == [False, True, False]
    assert desk.store.settings.current.seats[1] == MatchMe(BLUE)


def test_a_rating_finds_a_players_level_in_twelve_games_and_then_settles():
    rng, near, steps = Random(1), [], []
    for level in [level for level in LEVELS.values() if level.number <= 7] * 10:
        rating = Rating()
        for game in range(1, 41):
            odds = 10 ** ((LEVELS[rating.level].rating - level.rating) / 400)
            won, before = rng.random() < 1 / (1 + odds), rating.value
            rating = rating.after(LEVELS[rating.level].rating, won)
            assert rating.value >= before if won else rating.value <= before
            near += [abs(rating.level - level.number) <= 1] * (game == 12)
        steps.append(rating.step)
    assert sum(near) >= 0.9 * len(near)
    assert max(steps) < 100


@pytest.mark.parametrize("aid", [None, "undo", "copy", "older paste", "reply"])
def test_only_an_unaided_game_moves_the_rating_even_across_a_launch(desk, windows, aid):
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
    assert (you.tally, desk.free_play.is_aided(game)) == (Tally(wins=1), is_aided)
    assert you.rating.level == (1 if is_aided else 2)
    game.undo()  # looking back is no aid
    assert desk.free_play.is_aided(game) == is_aided


@pytest.mark.parametrize("seats", [None, (ADA, BO), (ADA, BO, FOX), (ADA, FOX, MatchMe(BLUE))])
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
    play(desk.free_play.restart(desk.free_play.offers(first)[0].start()), tiles=2)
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


def test_the_first_name_in_the_first_seat_takes_over_the_lone_players_progress(desk):
    desk.win()
    lineup = Lineup(desk.store.settings, desk.roster)
    lineup.name(0, " Ada ")
    lineup.name(0, "Bo")
    assert [(p.name, p.tally.wins) for p in desk.roster.named] == [("Ada", 1), ("Bo", 0)]
    assert len({player.face for player in desk.roster.named}) == 2
    lineup.sit_human(1)
    assert [seat.name for seat in lineup.seats] == ["Bo", "Ada"]
    lineup.name(0, "ADA")
    assert [seat.name for seat in lineup.seats] == ["Ada", ""]


def test_a_name_given_in_the_arcade_follows_the_lone_player_to_the_ordinary_game(desk):
    game = play(desk.free_play.new_game())
    desk.roster.give_name(Seat(WHITE), [Seat(WHITE)], "Ada", is_first=True)
    for following in (desk.free_play.new_game(), desk.free_play.offers(game)[0].start()):
        assert (following.record.seat(RED).name, bot_of(following).level) == ("Ada", 2)


def test_a_renamed_player_keeps_seat_run_and_the_game_under_way(desk, windows):
    game = play(new_game(desk, ADA, BO), tiles=4)
    run = desk.arcade.begin(ADA, the_courses().by_id["easy"])
    with pytest.raises(NameTaken, match="called Bo already"):
        desk.roster.rename(desk.ledger.progress.player("Ada"), "bo")
    desk.roster.rename(desk.ledger.progress.player("Ada"), "Ann")
    desk.ledger.enrol("Ada")
    rematch = desk.free_play.offers(play(game))[0].start()
    assert [seat.name for seat in rematch.record.seats] == ["Bo", "Ann"]
    desk = Desk(windows)
    games = {player.name: player.tally.games for player in desk.roster.named}
    assert games == {"Ann": 1, "Bo": 1, "Ada": 0}
    assert desk.store.settings.current.seats[0].name == desk.arcade.player(run).name == "Ann"


def test_a_removed_player_leaves_nothing_to_a_namesake(desk, windows):
    play(new_game(desk, ADA, BO))
    game, run = new_game(desk, ADA, BO), desk.arcade.begin(ADA, the_courses().by_id["easy"])
    desk.arcade.give_up(replace(run, last_points=100))
    desk.arcade.begin(ADA, the_courses().by_id["easy"])
    desk.roster.remove(desk.ledger.progress.player("Ada"))
    ada = desk.ledger.enrol("Ada")
    play(game)
    desk = Desk(windows)
    progress = desk.ledger.progress
    assert (progress.player("Ada"), progress.player("Bo").others) == (ada, {})
    assert (progress.high_scores, desk.arcade.latest()) == ({"easy": ()}, None)
    assert desk.store.settings.current.seats == (Seat(RED), BO)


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


def test_stats_writes_nothing_and_always_names_a_damaged_file(windows, stats):
    assert (stats(), windows.home.exists()) == ((0, "No game has been played yet.\n", ""), False)
    windows.home.mkdir()
    (windows.home / "progress.json").write_text("{")
    Desk(windows).store.take_notices()
    windows.close()
    code, printed, complaint = stats("--json")
    assert (code, json.loads(printed)["players"]) == (0, [])
    assert complaint == 'The file "progress.json" is damaged, and is left as it is.\n'
