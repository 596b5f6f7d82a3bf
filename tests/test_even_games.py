"""What keeps games even and ratings honest, with no window."""

import json
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from game.bot.levels import LEVELS
from game.bot.odds import Terms, even_level, expected_share
from game.features.arcade.courses import the_courses
from game.features.free_play.house_rules import evened, help_for
from game.features.free_play.lineup import Lineup
from game.progress import Tally
from game.rules import Colour, HeadStart, Seat, Variant, read_record, write_record
from game.storage import Help, PickForMe
from tools.driving.stand_in import StandIn

from .desk import Desk, settle
from .games import chance_game, other_move

RED, WHITE, BLUE = Colour
ADA, BO = Seat(RED, "Ada"), Seat(BLUE, "Bo")
OWL = Seat(BLUE, level=4, rival="owl")
EVEN = LEVELS[4].rating


def new_game(desk, *seats, tiles=0, level=1, **settings):
    desk.settings.change(seats=seats, **settings)
    StandIn(level, Random(1)).play(game := desk.free_play.new_game(), tiles)
    return game


def rating(desk):
    return desk.ledger.progress.player("Ada").rating.value


@pytest.mark.parametrize(("level", "share"), [(4, 0.62), (6, 0.69), (7, 0.81)])
def test_going_second_is_expected_to_be_worth_what_was_measured(level, share):
    own = LEVELS[level].rating
    assert expected_share(own, own, Terms(seat=1)) == pytest.approx(share, abs=0.04)
    assert expected_share(own, own, Terms(seat=-1)) == pytest.approx(1 - share, abs=0.04)


@pytest.mark.parametrize(
    "terms",
    [Terms(), Terms(tiles=4), Terms(tiles=12), Terms(Variant.RANDOM), Terms(Variant.TACTICAL)],
)
def test_a_higher_rating_or_a_head_start_is_always_expected_to_do_better(terms):
    for own in range(200, 3000, 100):
        assert expected_share(own, own, terms) == pytest.approx(0.5)
        assert expected_share(own + 50, own, terms) > 0.5
        assert expected_share(own, own, terms._replace(head_start=1)) > 0.6
    assert [even_level(level.rating, terms) for level in LEVELS.values()] == [*LEVELS]


def test_the_same_loss_costs_more_with_the_second_seat_a_head_start_or_a_longer_game(desk):
    def cost(**changes):
        settle(desk.ledger, EVEN + 200, "Ada")
        settings = {"starter": 0, "quick": True, "head_start": HeadStart()} | changes
        new_game(desk, ADA, OWL, tiles=2, **settings).resign(RED)
        return EVEN + 200 - rating(desk)

    costs = [cost(starter=1), cost(head_start=HeadStart(red=2)), cost(quick=False)]
    assert min(costs) > cost() > cost(head_start=HeadStart(blue=2)) > 0


def test_pick_for_me_counts_the_seat_the_length_and_the_head_start(desk):
    def level(**changes):
        settings = {"starter": None, "quick": False, "head_start": HeadStart()} | changes
        game = new_game(desk, ADA, PickForMe(BLUE), **settings)
        assert Lineup(desk.settings, desk.roster).players[1] == game.record.seat(BLUE)
        return game.record.seat(BLUE).level

    settle(desk.ledger, LEVELS[5].rating, "Ada")
    assert level(starter=0) < level() == 5 < level(starter=1)
    assert level(head_start=HeadStart(red=2), quick=True) > level(head_start=HeadStart(red=2)) > 5


@pytest.mark.parametrize(("level", "is_lost"), [(1, True), (7, False)])
def test_an_aided_game_lowers_the_rating_but_never_raises_it(desk, level, is_lost):
    settle(desk.ledger, EVEN, "Ada")
    (game := new_game(desk, ADA, OWL, tiles=4, level=level)).undo()
    StandIn(level, Random(1)).play(game)
    assert game.position.winners == (BLUE if is_lost else RED,)
    assert rating(desk) < EVEN if is_lost else rating(desk) == EVEN


@pytest.mark.parametrize(("tiles", "losses"), [(2, 0), (6, 1)])
@pytest.mark.parametrize("undone", [0, 3])
def test_a_restart_after_the_opening_is_a_loss_even_from_behind_an_undo(
    desk, tiles, losses, undone
):
    settle(desk.ledger, EVEN, "Ada")
    game = new_game(desk, ADA, OWL, tiles=tiles)
    for _ in range(undone):
        game.undo()
    desk.free_play.restart(game)
    assert desk.ledger.progress.player("Ada").tally == Tally(losses=losses)
    assert (rating(desk) < EVEN) == bool(losses)
    [saved] = desk.saved()
    assert (len(saved.moves + saved.redo), saved.resigned) == (tiles, RED if losses else None)


def test_against_two_bots_a_restart_is_a_loss_too_but_between_people_it_is_nobodys(desk):
    desk.free_play.restart(new_game(desk, ADA, BO, tiles=10))
    assert desk.ledger.progress.player("Ada").tally == Tally()
    desk.free_play.restart(new_game(desk, ADA, OWL, PickForMe(WHITE), tiles=10))
    assert desk.ledger.progress.player("Ada").tally == Tally(losses=1)


def test_quitting_is_not_giving_up_and_nor_is_dropping_a_copy_or_a_game_from_elsewhere(
    desk, windows
):
    game = new_game(desk, ADA, OWL, tiles=10)
    desk.free_play.restart(game.copy(game.record))
    desk.free_play.restart(desk.free_play.take_up(game.record))
    desk = Desk(windows)
    assert desk.ledger.progress.player("Ada").tally == Tally()
    assert desk.free_play.forfeit_in(desk.open_first())


@pytest.mark.parametrize("way", ["restart", "give up the run", "resign"])
def test_leaving_a_stage_of_the_arcade_is_a_loss(desk, windows, way):
    stage = desk.arcade.stage_game(desk.arcade.begin(ADA, the_courses().by_id["easy"]))
    StandIn(1, Random(1)).play(stage, 8)
    if way == "give up the run":
        desk.arcade.give_up(stage.run)
    else:
        stage.resign(RED) if way == "resign" else stage.give_up()
    desk = Desk(windows)
    ada, run = desk.ledger.progress.player("Ada"), desk.arcade.latest()
    assert (ada.tally, len(ada.history)) == (Tally(losses=1), 1)
    assert run is None if way == "give up the run" else (run.lives, run.game) == (2, None)


def test_a_resigned_stage_costs_its_life_though_the_run_was_not_written(desk, windows):
    stage = desk.arcade.stage_game(desk.arcade.begin(ADA, the_courses().by_id["easy"]))
    StandIn(1, Random(1)).play(stage, 8)
    assert desk.store.flush()
    before = {path: path.read_bytes() for path in windows.home.glob("runs*.json")}
    stage.resign(RED)
    windows.close()
    for path, content in before.items():
        path.write_bytes(content)
    assert Desk(windows).arcade.latest().lives == 2


def ended(red, blue, head_start):
    """Return a finished game in which Red and Blue made so many hexagons, and no bonus."""
    ends = (chance_game(seed, tiles=12).position() for seed in range(2000))
    end = next(
        end
        for end in ends
        if {s.colour: (s.hexagons, s.bonus) for s in end.scores} == {RED: (red, 0), BLUE: (blue, 0)}
    )
    return replace(end, head_start=head_start)


@pytest.mark.parametrize(
    ("made", "given", "blue_won", "offered"),
    [
        ((0, 3), HeadStart(), 0, HeadStart(red=3)),
        ((0, 2), HeadStart(), 0, HeadStart()),
        ((0, 1), HeadStart(), 2, HeadStart(red=1)),
        ((0, 3), HeadStart(red=3), 1, HeadStart(red=3)),
        ((0, 3), HeadStart(red=1), 1, HeadStart(red=2)),
        ((0, 2), HeadStart(red=3), 1, HeadStart(red=3)),
        ((1, 0), HeadStart(red=3), 1, HeadStart(red=1)),
        ((1, 0), HeadStart(red=3), 5, HeadStart(red=2)),
        ((3, 0), HeadStart(red=1), 1, HeadStart(blue=1)),
    ],
)
def test_the_head_start_moves_towards_the_loser_and_by_less_as_it_settles(
    made, given, blue_won, offered
):
    end = ended(*made, given)
    assert evened(end, (*[(BLUE,)] * blue_won, end.winners)) == offered


def test_who_resigns_while_ahead_is_offered_nothing():
    end = replace(ended(3, 0, HeadStart()), resigned=RED)
    assert evened(end, (end.winners,)) == HeadStart()


def test_a_guest_keeps_head_start_and_help_through_a_new_colour_and_a_name(desk):
    desk.settings.change(seats=(Seat(RED), BO))
    lineup = Lineup(desk.settings, desk.roster)
    lineup.give_head_start(RED, 4)
    lineup.give_help(Seat(RED), Help.COACH)
    lineup.recolour(0, BLUE)
    lineup.name(0, "Cy")
    assert lineup.rules.head_start == HeadStart(blue=4)
    assert [*map(partial(help_for, desk.settings.current), lineup.seats)] == [
        Help.COACH,
        Help.HINTS,
    ]


def test_a_players_help_goes_with_them_to_another_seat_and_name_but_a_head_start_does_not(desk):
    desk.settings.change(seats=(ADA, BO), head_start=HeadStart(blue=4))
    lineup = Lineup(desk.settings, desk.roster)
    lineup.give_help(ADA, Help.NONE)
    lineup.give_help(BO, Help.COACH)
    lineup.sit(1, OWL)
    lineup.sit(0, Seat(RED, "Bo"))
    desk.roster.rename(desk.ledger.progress.player("Bo"), "Bob")
    assert help_for(desk.settings.current, lineup.seats[0]) is Help.COACH
    assert lineup.rules.head_start == HeadStart()


@pytest.mark.parametrize(("coach", "kept"), [(True, Help.COACH), (False, Help.HINTS)])
def test_the_one_switch_for_the_coach_in_released_settings_goes_to_every_seat(windows, coach, kept):
    windows.home.mkdir()
    (windows.home / "settings.json").write_text(json.dumps({"version": 2, "coach": coach}))
    Desk(windows).settings.change(rumble=False)
    assert {*map(partial(help_for, Desk(windows).settings.current), (ADA, BO, Seat(WHITE)))} == {
        kept
    }


def by_mail(game):
    return read_record("".join(f"> {line}\r\n" for line in write_record(game.played).splitlines()))


def test_all_three_house_rules_survive_a_relaunch_an_undo_and_a_trip_by_mail(desk, windows):
    game = new_game(desk, ADA, BO, tiles=8, quick=True, head_start=HeadStart(blue=4))
    game.undo()
    sent = by_mail(game := Desk(windows).open_first())
    assert (sent.tiles, sent.position().score(BLUE).head_start, len(sent.moves)) == (12, 4, 7)

    reply = replace(sent, moves=(*sent.moves, sent.position().legal_moves[0]), resigned=BLUE)
    desk = Desk(windows)
    arrival = desk.paste(read_record(write_record(reply)))
    assert ("resignation" in arrival.news, arrival.game.position.winners) == (True, (RED,))

    game = (desk := Desk(windows)).open_first()
    game.undo()
    assert (game.is_looking_back, by_mail(game), desk.saved()) == (True, reply, [reply])
    game.redo()
    assert game.position.resigned is BLUE
    assert "no new move" in desk.paste(reply).news
    assert "is older" in desk.paste(replace(reply, resigned=None)).news
    assert desk.store.games.latest_unfinished() is None
    assert desk.ledger.progress.player("Ada").tally == Tally(wins=1)


def test_playing_on_after_a_resignation_is_a_copy_that_does_not_count(desk):
    (game := new_game(desk, ADA, BO, tiles=8, quick=True)).resign(RED)
    resigned = game.record
    game.undo()
    game.play(other_move(resigned, 7))
    StandIn(3, Random(1)).play(game)
    assert (desk.saved()[0], game.record.resigned, game.result_key) == (resigned, None, None)
    assert desk.ledger.progress.player("Ada").tally == Tally(losses=1)


def test_a_bots_resignation_that_comes_by_mail_earns_no_rating(desk):
    settle(desk.ledger, EVEN, "Ada")
    game = new_game(desk, ADA, OWL, tiles=4)
    assert desk.paste(replace(game.record, resigned=BLUE)).game.is_finished
    assert rating(desk) == EVEN
