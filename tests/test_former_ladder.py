"""A saved game goes on against the bot with which it was begun."""

import datetime
import shutil
from dataclasses import replace

import pytest

from game.cast import the_cast
from game.rules import Colour, HeadStart, Seat, write_record

from .bots import hasty_top_level
from .desk import Desk
from .games import ROOT, chance_game, with_bots
from .test_players import bot_of, new_game, play

FORMER_LEVELS = {1: 1, 2: 2, 3: 2.5, 4: 3, 5: 3.5, 6: 4.5, 7: 6, 8: 8}
SAMPLES = ROOT / "tests" / "saved"


def in_format_1(record):
    return write_record(record).replace("HexAgony 3", "HexAgony 1").encode()


def dated(level):
    return replace(
        with_bots(chance_game(1), None, level).up_to(6), date=datetime.date(2026, 12, 25)
    )


@pytest.mark.parametrize("level", FORMER_LEVELS)
@hasty_top_level()
def test_a_save_of_version_1_0_and_its_rematch_keep_face_and_strength(windows, level):
    windows.copy_in("2026-12-25-143750-216f5085.hexagony", in_format_1(dated(level)))
    (windows.home / "index.json").write_text("{}")
    game = play(Desk(windows).open_first(), tiles=8)
    again = (desk := Desk(windows)).open_first()
    rematch = desk.free_play.rematch(play(again), HeadStart())
    for each in (game, again, rematch):
        bot = bot_of(each)
        assert (bot.level, the_cast().rival(bot)) == (
            FORMER_LEVELS[level],
            the_cast().of_level(level),
        )
    assert len(desk.saved()) == 1


def test_finishing_it_at_once_counts_for_the_player_who_had_the_rating(windows):
    shutil.copytree(SAMPLES / "release-1.0", windows.home)
    desk = Desk(windows)
    game = play(desk.open_first())
    [zoe] = desk.ledger.progress.players.values()
    assert (zoe.name, zoe.tally.games, zoe.rating.level, bot_of(game).level) == ("Zoë", 1, 3.5, 3.5)


def test_it_counts_for_a_player_who_has_been_renamed_since(windows):
    shutil.copytree(SAMPLES / "release-1.0", windows.home)
    desk = Desk(windows)
    desk.roster.rename(desk.ledger.progress.player("Zoë"), "Zo")
    play(desk.free_play.rematch(play(desk.open_first()), HeadStart()))
    assert [(p.name, p.tally.games) for p in desk.ledger.progress.players.values()] == [("Zo", 2)]


@pytest.mark.parametrize("origin", ["pasted", "dealt by version 1.2"])
def test_a_game_that_was_begun_on_todays_ladder_stays_on_it(desk, windows, origin):
    if origin == "pasted":
        desk.paste(dated(5))
    else:
        game = play(new_game(desk, Seat(Colour.RED), Seat(Colour.BLUE, level=5)), tiles=2)
        windows.close()
        windows.copy_in(windows.files()[0].name, in_format_1(game.record))
    windows.close()
    (windows.home / "index.sqlite").touch()
    assert bot_of(Desk(windows).open_first()) == Seat(Colour.BLUE, level=5)
