"""The record: every way to spell one, and every way to damage one."""

import codecs
import datetime
import os
import re
import unicodedata
from dataclasses import replace
from pathlib import PurePath
from random import Random

import pytest

from game.rules import (
    MAX_BYTES,
    Colour,
    Hand,
    IllegalRecord,
    NewerRecord,
    RecordError,
    Seat,
    Variant,
    WinnerBy,
    load_record,
    read_record,
    write_record,
)

from .games import chance_game

CLEAN = """HexAgony 3
Date: 2026-12-25
Winner-by: points
Seat: red 13 11 human Zoë d’Arc
Seat: blue 11 13 bot 3
Redo: 1,0:WWBBRR
Moves:
0,0:RRWWBB 0,-1:WWBBRR
"""
BAG = f"""HexAgony 3
Variant: tactical
Bag: {"AB" * 24}
Seat: red human Zoë d’Arc
Seat: white bot 8
Seat: blue human
Moves:
0,0:RRWWBB -1,1:WWBBRR
"""
NAME = "Zoë d’Arc"


def each_line(before, after=""):
    return lambda text: "".join(f"{before}{line}{after}\n" for line in text.splitlines())


def swap(old, new):
    return lambda text: re.sub(old, new, text)


def recased(change):
    return lambda text: change(text).replace(change(NAME), NAME)


def reordered(text):
    title, *keys, marker, moves = text.splitlines()
    return "\n".join([title, *sorted(keys, key=lambda key: key[0], reverse=True), marker, moves])


MOVE = r"(\S+,\S+:\w+)"
SPELLINGS = {
    "capitals": recased(str.upper),
    "small letters": recased(str.lower),
    "CRLF": swap("\n", "\r\n"),
    "CR": swap("\n", "\r"),
    "Unicode line ends": swap("\n", "\u2028"),
    "no last line end": str.rstrip,
    "UTF-8": str.encode,
    "UTF-8 with a BOM": lambda text: text.encode("utf-8-sig"),
    "pasted with a BOM": lambda text: "\ufeff" + text,
    "UTF-16 LE": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.replace("-", "–").encode("windows-1252"),
    "blank lines": each_line("\n \n"),
    "tabs": swap(" ", "\t"),
    "indents and trailing spaces": each_line(" \t ", "  "),
    "no-break spaces": swap(" ", "\u00a0"),
    "invisible marks": swap("([,: ])", "\u200e\\1\u200b"),
    "wide gaps": swap(" (?!d’)", "   "),
    "spaces round commas and colons": swap("([,:])", r"  \1  "),
    "no space after a colon": swap(": ", ":"),
    "plus signs": swap(r"(?<=[\s,])([0-9]+)(?=[\s,:])", r"+\1"),
    "minus signs": swap("-", "−"),
    "dashes": swap("-", "–"),
    "colours by letter": swap(r"Seat: (\w)\w+", lambda found: f"Seat: {found[1].upper()}"),
    "moves numbered 1.": swap(MOVE, r"1. \1"),
    "moves numbered 7)": swap(MOVE, r"7) \1"),
    "moves numbered closely": swap(MOVE, r"12.\1"),
    "semicolons": swap(MOVE + " ?", r"\1;"),
    "moves on the line of their key": swap("Moves:\n", "Moves: "),
    "a move to a line": swap("BB ", "BB\n"),
    "a move folded by mail": swap("0,0:", "0,0:\n"),
    "comments": each_line("# Seat: white 1 2\n", "\n  #HexAgony 9"),
    "mail quoting": each_line("> "),
    "mail quoting twice over": each_line("> >"),
    "a greeting": lambda text: "Dear Ada,\nMoves: yours!\n\n" + text,
    "a title that looks like the first line": lambda text: "HexAgony 2026\nRound two\n" + text,
    "keys in another order": reordered,
    "padded to the limit": lambda text: text.encode().ljust(MAX_BYTES),
}


@pytest.mark.parametrize(
    ("typed", "level", "rival"),
    [
        ("bot 3", 3, ""),
        ("bot 3.0", 3, ""),
        ("bot 4.5", 4.5, ""),
        ("BOT +4,5  Fox", 4.5, "fox"),
        ("bot 8 yeti", 8, "yeti"),
    ],
)
def test_levels_go_in_halves(typed, level, rival):
    record = read_record(CLEAN.replace("bot 3", typed))
    seat, written = record.seats[1], write_record(record)
    assert (seat.level, type(seat.level), seat.rival) == (level, type(level), rival)
    assert (written.splitlines()[0], read_record(written)) == ("HexAgony 3", record)


DAMAGE = [
    *(("bot 3", f"bot {level}", "Line 5: a player is") for level in ("0.5", "3.25", "8.5", "3.")),
    (CLEAN, "", 'This is not a record: it has no line such as "HexAgony 3".'),
    ("HexAgony 3\n", "", "This is not a record"),
    ("HexAgony 3", "HexAgony 0", "Line 1: there is no format version 0."),
    ("HexAgony 3", "HexAgony 4", "Line 1: this record has format version 4 and needs a newer"),
    ("Date", "Dtae", 'Line 2: "Dtae" is not a key that a record can have.'),
    ("Date:", "Date", 'Line 2: "Date 2026-12-25" is not a line of the form "Key: value".'),
    ("2026-12-25", "2026-02-30", 'Line 2: "2026-02-30" is not a date such as'),
    ("Winner-by: points", "DATE: 2026-12-26", 'Line 3: the key "DATE" is repeated.'),
    ("points", "luck", 'Line 3: Winner-by must be hexagons or points, not "luck".'),
    ("Winner-by: points", "Bag: AB", "Line 3: only the random and tactical variants have a bag."),
    ("Seat: blue 11 13 bot 3\n", "", "A game has two or three seats, and this record has 1."),
    ("red", "green", 'Line 4: a seat\'s colour is red, white or blue, not "green".'),
    ("blue", "red", "Line 5: two seats are red."),
    ("13 11 ", "", "Line 4: the seat needs its counts of A and B, which add up to 24."),
    ("13 11", "-1 25", "Line 4: the seat needs its counts"),
    ("13 11", "9" * 5000 + " 1", "Line 4: the seat needs its counts"),
    ("13 11", "13 12", "Line 4: the counts of A and B must add up to 24, not 25."),
    ("Redo: 1,0:WWBBRR", "Seat: white 8 8", "Line 4: the counts of A and B must add up to 16"),
    (
        "bot 3",
        "bot 9",
        'Line 5: a player is "human" or "bot" with a level from 1 to 8 in halves, not',
    ),
    ("bot 3", "bot", 'Line 5: a player is "human" or "bot"'),
    ("bot 3", "Ada", 'Line 5: a player is "human" or "bot"'),
    ("1,0:WWBBRR", "5,0:WWBBRR", "Line 6: move 1, 5,0:WWBBRR, is illegal because a tile"),
    ("Redo: 1,0:WWBBRR\nMoves:\n", "", 'Line 6: the line "Moves:" must come before the first'),
    ("Moves:\n", "", 'The record has no "Moves:" line.'),
    (CLEAN[CLEAN.index("Moves") :], "", 'The record has no "Moves:" line.'),
    ("BB 0,-1", "BB oops 0,-1", 'Line 8: move 2 should look like 0,0:RRWWBB, not "oops'),
    ("0,-1:WWBBRR", "0,-1:WWBBRR Love, Ada", "Line 8: move 3 should look like 0,0:RRWWBB"),
    ("0,-1:WWBBRR", "0,-1:WWBBRR\nMoves: 1,0:WWBBRR", "Line 9: move 3 should look like"),
    ("0,-1:WWBBRR", "0,-1:WWB", 'Line 8: move 2 has the face "WWB", which no tile has.'),
    ("0,-1:WWBBRR", "0,-", "Line 8: move 2 should look like"),
    ("0,-1", "0," + "9" * 5000, "Line 8: move 2 should look like"),
    ("0,-1", "0,0", "Line 8: move 2, 0,0:WWBBRR, is illegal because that cell is taken."),
    ("Date", "#" * MAX_BYTES, "This is over 1,000,000 bytes"),
]
BAG_DAMAGE = [
    ("tactical", "x", 'Line 2: the variant must be original, random or tactical, not "x".'),
    ("Bag:", "#", 'Line 2: the tactical variant needs a "Bag:" line.'),
    ("Bag: AB", "Bag: A", "Line 3: the bag must hold 48 tiles, not 47."),
    ("Bag: AB", "Bag: AC", 'Line 3: the bag holds only A and B, not "C".'),
    ("red", "red 8 8", "Line 4: in the tactical variant a seat has no counts of A and B."),
    ("Moves:", "Seat: red\nMoves:", "Line 7: this is a fourth seat"),
    ("Bag: ABA", "Bag: BBB", "Line 8: move 1, 0,0:RRWWBB, is illegal because Red has no pattern A"),
]


def is_one_plain_sentence(message):
    kinds = set(map(unicodedata.category, message))
    harmless = kinds.isdisjoint({"Cc", "Cs", "Zl", "Zp"})
    return harmless and message.endswith(".") and len(message) < 160


def test_a_clean_record_means_what_it_says():
    record = read_record(CLEAN)
    assert record.seats == (Seat(Colour.RED, NAME), Seat(Colour.BLUE, level=3))
    assert record.hands == (Hand(Colour.RED, 13, 11), Hand(Colour.BLUE, 11, 13))
    assert (record.date, record.winner_by) == (datetime.date(2026, 12, 25), WinnerBy.POINTS)
    assert list(map(str, record.moves)) == ["0,0:RRWWBB", "0,-1:WWBBRR"]
    assert list(map(str, record.redo)) == ["1,0:WWBBRR"]


def test_what_is_left_out_has_its_default_and_any_split_will_do():
    record = read_record("HexAgony 1\nSeat: white 24 0\nSeat: red 24 0\nMoves:")
    assert record.seats == (Seat(Colour.WHITE), Seat(Colour.RED))
    assert (record.variant, record.winner_by) == (Variant.ORIGINAL, WinnerBy.HEXAGONS)
    assert (record.date, record.moves, record.redo) == (None, (), ())


@pytest.mark.parametrize("text", [CLEAN, BAG], ids=["original", "bag"])
def test_the_writer_gives_the_clean_spelling(text):
    assert write_record(read_record(text)) == text


@pytest.mark.parametrize("text", [CLEAN, BAG], ids=["original", "bag"])
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_spelling_reads_like_the_clean_record(spelling, text):
    spelt = SPELLINGS[spelling](text)
    assert spelt != text
    assert read_record(spelt) == read_record(text)


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        pytest.param(text.replace(old, new, 1), sentence, id=sentence)
        for text, damage in ((CLEAN, DAMAGE), (BAG, BAG_DAMAGE))
        for old, new, sentence in damage
    ],
)
def test_damage_gets_one_sentence_with_its_cause(text, sentence):
    with pytest.raises(RecordError, match=f"^{re.escape(sentence)}") as caught:
        read_record(text)
    assert is_one_plain_sentence(str(caught.value))
    assert isinstance(caught.value, NewerRecord) == ("newer" in sentence)
    assert isinstance(caught.value, IllegalRecord) == ("illegal" in sentence)


def test_lines_are_counted_as_an_editor_counts_them():
    with pytest.raises(RecordError, match=r"^Line 5:"):
        read_record("Hello\r\n\r\n# a comment\r\nHexAgony 1\r\nSeet: red")


def test_quoted_input_is_cut_short_and_made_harmless():
    with pytest.raises(RecordError) as caught:
        read_record(CLEAN.strip() + " \x1b[2J\u202e" + "x" * 500)
    quote = str(caught.value).split('"')[1]
    assert quote.isprintable()
    assert quote.endswith("x…")
    assert len(quote) <= 40


def mutated(data, rng):
    scraps = [b"\n", b" ", b":", b",", b"-", b"#", b"9" * 50, b"\xff\xfe", b"\0", b"Seat:", b"\x1b"]
    for _ in range(rng.randint(1, 3)):
        start, other = (rng.randrange(len(data) + 1) for _ in range(2))
        filling = rng.choice([b"", rng.randbytes(1), rng.choice(scraps), data[other:][:30]])
        data = data[:start] + filling + data[start + rng.choice([0, 0, 1, 1, 5, 40]) :]
    return data


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "windows-1252"])
@pytest.mark.parametrize("text", [CLEAN, BAG], ids=["original", "bag"])
def test_any_mutation_is_a_record_or_gets_one_sentence(text, encoding):
    rng, outcomes = Random(encoding), set()
    for _ in range(1500):
        data = mutated(text.encode(encoding), rng)
        try:
            record = read_record(data)
        except RecordError as error:
            assert is_one_plain_sentence(str(error)), data
            outcomes.add("refused")
        else:
            assert read_record(write_record(record)) == record, data
            outcomes.add("read")
    assert outcomes == {"read", "refused"}


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Ada\nSeat: white 8 8", "Ada Seat: white 8 8"),
        ("a\rb\x0bc\x0cd\x1ce\x85f\u2028g\u2029h", "a b c d e f g h"),
        ("\x1b[31mAda\x00\x07\x9b", "[31mAda"),
        ("\u202eAda\u2066\ufeff", "Ada"),
        ("Ada\ud800", "Ada"),
        (" \t\u200b ", ""),
        *[
            (name, name)
            for name in ("bot 3", "12 12", "# >", "Moves:", "HexAgony 2", "../../x", "A  –  B")
        ],
        *[(name, name) for name in ("李小龍", "علی\u200cرضا", "👩\u200d🚀", "{0} %s")],
    ],
    ids=ascii,
)
@pytest.mark.parametrize("variant", [Variant.ORIGINAL, Variant.RANDOM])
def test_a_name_is_only_ever_text(typed, kept, variant):
    plain = chance_game(0, variant=variant).up_to(2)
    record = replace(plain, seats=(replace(plain.seats[0], name=typed), plain.seats[1]))
    text = write_record(record)
    assert record.seats[0].name == kept
    assert len(text.splitlines()) == len(write_record(plain).splitlines())
    assert read_record(text.encode()) == record


def test_a_file_is_read_up_to_the_limit_and_no_further(tmp_path):
    path = tmp_path / "game.hexagony"
    path.write_bytes(CLEAN.encode().ljust(MAX_BYTES))
    assert load_record(path) == read_record(CLEAN)
    path.write_bytes(CLEAN.encode().ljust(MAX_BYTES + 1))
    with pytest.raises(RecordError, match="over 1,000,000 bytes"):
        load_record(path)


@pytest.mark.parametrize("name", ["missing.hexagony", "folder", "nul\0"])
def test_a_file_that_cannot_be_opened_is_named(tmp_path, name):
    (tmp_path / "folder").mkdir()
    with pytest.raises(RecordError, match=f'^Cannot open "{name[:3]}'):
        load_record(tmp_path / name)


@pytest.mark.parametrize("kind", [str, os.fsencode, PurePath])
def test_any_kind_of_path_will_do(tmp_path, kind):
    (path := tmp_path / "a.hexagony").write_text(write_record(chance_game(1)))
    assert load_record(kind(path)) == chance_game(1)
    with pytest.raises(RecordError, match=r'Cannot open "b\.hexagony"'):
        load_record(kind(tmp_path / "b.hexagony"))


@pytest.mark.parametrize("letter", ["x", "\u0301"])
def test_a_name_has_200_characters_at_most(letter):
    text = "HexAgony 3\nSeat: red 12 12 human {}\nSeat: blue 12 12\nMoves:"
    assert read_record(text.format(letter * 200)).seats[0] == Seat(Colour.RED, letter * 20_000)
    with pytest.raises(RecordError, match=r"^Line 2: a name has at most 200 characters\.$"):
        read_record(text.format(letter * 201))


@pytest.mark.parametrize("value", ["red{}x", "red:{}x", "red 1{}x", "red 1,{}x"])
def test_the_longest_run_of_spaces_in_a_head_start_is_refused_too(value):
    """A reader that tried each way to split them would need hours."""
    line = f"Head-start: {value.format(' ' * 999_000)}"
    with pytest.raises(RecordError, match="a head start is a colour and a number"):
        read_record(f"HexAgony 3\n{line}\nSeat: red 12 12\nSeat: blue 12 12\nMoves:")
