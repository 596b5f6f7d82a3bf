"""Short games, head starts and resigning: in the rules, the record, the commands and the bots."""

import json
import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from game.analysis.decided import sure_winner
from game.bot.board import Board
from game.bot.player import choose_move
from game.cli import main
from game.rules import (
    Colour,
    HeadStart,
    IllegalMove,
    RecordError,
    Seat,
    Variant,
    WinnerBy,
    deal,
    leaders,
    load_record,
    read_record,
    write_record,
)

from .games import ROOT, cases, chance_game
from .reviews import judge

RED, WHITE, BLUE = Colour
CLEAN = """HexAgony 3
Tiles: 6
Head-start: red 3, blue 1
Seat: red 3 3 human
Seat: blue 2 4 human
Resigned: red
Moves:
0,0:RRWWBB 0,-1:WWBBRR
"""
OPEN = CLEAN.replace("Resigned: red\n", "")


@pytest.fixture
def show(tmp_path, capsys):
    def show(text, *flags):
        (path := tmp_path / "game").write_text(text)
        assert main(["show", str(path), *flags]) == 0
        return capsys.readouterr().out

    return show


@pytest.mark.parametrize("case", cases("house-rules"))
def test_known_answers(show, case):
    assert json.loads(show(case["record"], "--json")) == case["expect"]
    record = read_record(case["record"])
    assert read_record(write_record(record)) == record


def test_the_writer_gives_the_clean_spelling():
    record = read_record(CLEAN)
    assert (record.tiles, record.head_start, record.resigned) == (6, HeadStart(3, 0, 1), RED)
    assert write_record(record) == CLEAN


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("Tiles: 6", "TILES : +6"),
        ("Head-start", "head–start"),
        ("red 3, blue 1", "B +1 ,R\xa03"),
        ("red 3, blue 1", "Red: 3; Blue: 1"),
        ("red 3, blue 1", "red 3 blue 1"),
        ("Resigned: red", "resigned:R"),
    ],
)
def test_they_are_read_as_people_type_them(clean, typed):
    assert read_record(CLEAN.replace(clean, typed)) == read_record(CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "sentence"),
    [
        ("Tiles: 6", "Tiles: six", 'Line 2: Tiles must be a number, not "six".'),
        ("Tiles: 6", "Tiles:", 'Line 2: Tiles must be a number, not "".'),
        ("Tiles: 6", "Tiles: " + "9" * 5000, "Line 2: Tiles must be a number"),
        ("Tiles: 6", "Tiles: 3", "Line 2: a short game deals each seat 4 to 24 tiles, not 3."),
        ("Tiles: 6", "Tiles: 25", "Line 2: a short game deals each seat 4 to 24 tiles, not 25."),
        ("Tiles: 6", "Tiles: 17\nSeat: white 9 8", "Line 2: a short game deals each seat 4 to 16"),
        ("Tiles: 6", "Tiles: 8", "Line 4: the counts of A and B must add up to 8, not 6."),
        ("Tiles: 6", f"Tiles: 6\nVariant: random\nBag: {'AB' * 24}", "Line 2: a short game goes"),
        ("red 3,", "red 0,", "Line 3: a head start is 1 to 12 hexagons, not 0."),
        ("red 3,", "red −2,", "Line 3: a head start is 1 to 12 hexagons, not -2."),
        ("red 3,", "red 13,", "Line 3: a head start is 1 to 12 hexagons, not 13."),
        ("red 3,", "red 2.5,", "Line 3: a head start is a colour and a number"),
        ("red 3,", "green 3,", "Line 3: a head start is a colour and a number"),
        ("red 3, blue 1", "", "Line 3: a head start is a colour and a number"),
        ("red 3,", "white 3,", "Line 3: no seat is white."),
        ("red 3,", "blue 3,", "Line 3: Blue has two head starts."),
        (
            "Resigned: red",
            "Resigned: Ada",
            'Line 6: Resigned must be red, white or blue, not "Ada".',
        ),
        ("Resigned: red", "Resigned: white", "Line 6: no seat is white."),
        ("Moves:", "Resigned: blue\nMoves:", 'Line 7: the key "Resigned" is repeated.'),
        ("Resigned", "Seat: white 3 3\nResigned", "Line 7: only a game of two can be resigned."),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_value_gets_one_sentence_that_names_its_line(old, new, sentence):
    with pytest.raises(RecordError, match=f"^{re.escape(sentence)}"):
        read_record(CLEAN.replace(old, new))


def test_a_game_that_is_over_cannot_be_resigned():
    game = chance_game(1, tiles=4)
    with pytest.raises(RecordError, match=r"^Line 5: nobody can resign a game that is over"):
        read_record(write_record(replace(game, resigned=game.seats[0].colour)))
    with pytest.raises(IllegalMove):
        read_record(CLEAN).position().resign(BLUE)


@pytest.mark.parametrize(
    "house_rule",
    [
        {"tiles": 0},
        {"tiles": 25},
        {"tiles": 12, "variant": Variant.RANDOM},
        {"head_start": HeadStart(red=13)},
        {"head_start": HeadStart(white=1)},
    ],
)
def test_nothing_is_dealt_that_a_record_could_not_hold(house_rule):
    with pytest.raises(ValueError, match=r"short game|head start|no seat"):
        deal([Seat(RED), Seat(BLUE)], Random(1), **house_rule)


def test_in_a_reply_a_resignation_is_the_last_word():
    shorter = OPEN.replace(" 0,-1:WWBBRR", "")
    for thread in (CLEAN + OPEN, OPEN + CLEAN, shorter + CLEAN + OPEN + CLEAN):
        assert read_record(thread) == read_record(CLEAN)
    for other in (OPEN + "1,0:WWBBRR\n", CLEAN.replace("Resigned: red", "Resigned: blue")):
        for thread in (CLEAN + other, other + CLEAN):
            with pytest.raises(RecordError, match="differs from the one above"):
                read_record(thread)


def test_show_says_why_the_game_ended_as_it_did(show):
    assert "0 hexagons, a head start of 3;" in show(CLEAN)
    assert show(CLEAN).endswith("Red resigned: Blue wins.\n")
    first = cases("house-rules")[0]["record"]
    assert show(first).endswith("Blue wins with 4 points to 1, counting the head start.\n")


def test_match_plays_short_games_and_refuses_an_impossible_one(capsys):
    assert main(["match", "5", "random", "--tiles", "8", "--games", "4", "--seed", "1"]) == 0
    assert "100.0%" in capsys.readouterr().out.splitlines()[0]
    for flags in (
        ["--tiles", "3"],
        ["2", "--tiles", "17"],
        ["--tiles", "8", "--variant", "random"],
    ):
        assert main(["match", "1", "1", *flags]) == 2
        assert re.fullmatch(r"--tiles: a short game [^\n]*\.\n", capsys.readouterr().err)


@pytest.mark.parametrize("path", sorted(ROOT.glob("tests/saved/*/games/*")), ids=lambda p: p.stem)
def test_a_released_record_is_the_rulebooks_game_and_only_its_title_changes(path):
    record = load_record(path)
    if not path.read_bytes().startswith(b"HexAgony 3"):  # which brought house rules
        assert (record.tiles, record.head_start, record.resigned) == (None, HeadStart(), None)
    assert write_record(record).splitlines() == [
        "HexAgony 3",
        *path.read_text("utf-8").splitlines()[1:],
    ]


@cache
def best_result(position, colour):
    """Return a player's best result, by trying every line: 1 for a win, 0.5 for a draw."""
    if position.is_over:
        return position.winners.count(colour) / len(position.winners)
    pick = max if position.mover is colour else min
    return pick(best_result(position.play(move), colour) for move in position.legal_moves)


def test_the_top_bot_and_the_review_go_by_the_score_with_its_head_start():
    told_apart = 0
    for seed in range(12):
        plain = chance_game(seed, tiles=5).up_to(-2).position()
        mover, rival = plain.mover, plain.turn_order_after(plain.mover)[0]
        for colour, given in ((mover, 1), (rival, 1), (rival, 2)):
            position = replace(plain, head_start=HeadStart.giving({colour: given}))
            best, move = best_result(position, mover), choose_move(position, 8, seed)
            assert best_result(position.play(move), mover) == best
            assert judge(position, move).before == best
            told_apart += best != best_result(plain, mover)
    assert told_apart >= 6


@pytest.mark.parametrize("winner_by", WinnerBy)
def test_the_bots_board_ranks_three_players_as_the_rules_do(winner_by):
    for seed in range(10):
        game = chance_game(seed, 3, winner_by=winner_by, tiles=12, head_start=HeadStart(2, 0, 1))
        position = game.up_to(30).position()
        scores = (board := Board(position)).scores(board.root)
        ahead = tuple(c for c, n in zip(position.colours, scores, strict=True) if n == max(scores))
        assert ahead == leaders(position.scores, winner_by)


def every_result(position):
    if position.is_over:
        return {position.winners}
    return set().union(*(every_result(position.play(move)) for move in position.legal_moves))


def test_a_game_is_called_decided_only_if_no_play_can_change_its_result():
    """Near the end every line is tried. Before that, the others all help the loser."""
    called = 0
    for seed in range(40):
        game = chance_game(seed, 2 + seed % 4 // 3, winner_by=[*WinnerBy][seed % 2], tiles=6)
        game = replace(game, head_start=HeadStart.giving({game.seats[0].colour: seed % 5}))
        turns = game.replay()
        winners = [sure_winner(turn.before) for turn in turns]
        if not any(winners):
            continue
        called += 1
        first = winners.index(winner := winners[-1])
        assert winners == [None] * first + [winner] * (len(turns) - first)
        position = turns[first].before
        while position.tiles_left > 2 and not position.is_over:
            position = max(map(position.play, position.legal_moves), key=for_the_others(winner))
        assert every_result(position) == {(winner,)}
    assert called >= 15


def for_the_others(winner):
    def promise(position):
        made = sum(hexagon.colour is not winner for hexagon in position.open_hexagons)
        return made + sum(
            2 * s.hexagons * (-1 if s.colour is winner else 1) for s in position.scores
        )

    return promise
