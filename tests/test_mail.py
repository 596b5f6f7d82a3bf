"""Reading records out of mail and chat, with other text round them or several in one message."""

import textwrap
from dataclasses import replace

import pytest

from game.rules import (
    Colour,
    HeadStart,
    RecordError,
    Variant,
    WinnerBy,
    load_record,
    read_record,
    write_record,
)

from .games import ROOT, cases, chance_game, other_move

GAME = chance_game(4).up_to(9)
TEXT = write_record(GAME)
LAST_LINE = len(TEXT.splitlines())


def quote(text):
    return "".join(f"> {line}\n" for line in text.splitlines())


@pytest.mark.parametrize("case", cases("mail"), ids=lambda case: case["name"])
def test_known_mail(case):
    if case["moves"] is None:
        with pytest.raises(RecordError, match=r"^Line [0-9]+: "):
            read_record(case["text"])
    else:
        assert list(map(str, read_record(case["text"]).moves)) == case["moves"]


@pytest.mark.parametrize(
    "mail",
    [
        *(f"{first}{TEXT.strip()}{last}" for first, last in ('""', "''", "“”", "„“", "«»")),
        f"« {TEXT.strip()} »",
        f'She wrote "{TEXT.strip()}."\nAnd that was all.',
        f"```text\n{TEXT}```",
        f"```{TEXT.strip()}```",
        f"~~~\n{TEXT}~~~\nYour move",
        f"Subject: Re: HexAgony 2\n\n{TEXT}",
        f"{TEXT}\n-- \nAda, +44 20 7946 0000\nSent from HexAgony 2",
        f"{TEXT}\nOn Fri, 25 Dec 2026 at 10:02, Bob <bob@example.org> wrote:\n> Hello",
        f"{TEXT}\n{TEXT}",
        *(TEXT.replace("-", dash) for dash in "‐‑‒–—―−﹣－"),
    ],
)
def test_what_stands_round_a_record_changes_nothing(mail):
    assert read_record(mail) == GAME


@pytest.mark.parametrize("order", [1, -1])
def test_a_whole_thread_reads_as_its_longest_record(order):
    game, thread = chance_game(4), ""
    for count in range(len(game.moves) + 1)[::order]:
        thread = f"Your turn.\n{write_record(game.up_to(count))}\nAda wrote:\n{quote(thread)}"
    assert read_record(thread) == game


def test_the_redo_is_that_of_the_longest_record():
    undone = replace(GAME, moves=GAME.moves[:5], redo=GAME.moves[5:])
    assert read_record(write_record(GAME.up_to(4)) + write_record(undone)) == undone


@pytest.mark.parametrize("width", [20, 45, 72])
def test_long_lines_may_be_wrapped(width):
    game = chance_game(4, variant=Variant.TACTICAL)
    record = replace(game, moves=game.moves[:2], redo=game.moves[2:])
    lines = write_record(record).splitlines()
    wrapped = []
    for line in lines:
        if line.startswith("Bag"):
            wrapped += [line[at : at + width] for at in range(0, len(line), width)]
        elif line.startswith("Redo"):
            wrapped += textwrap.wrap(line, width, break_on_hyphens=False)
        else:
            wrapped.append(line)
    assert len(wrapped) > len(lines)
    assert read_record(quote("\n".join(wrapped))) == record


@pytest.mark.parametrize(
    "dropped", ["I play 3,-1:r", "then bbwwrr", "3,-1", "10. 3,-1", "3,-1:RRWWBB HexAgony 1"]
)
@pytest.mark.parametrize("below", ["", TEXT])
def test_no_move_is_dropped_in_silence(dropped, below):
    with pytest.raises(RecordError, match=f"^Line {LAST_LINE + 3}: .* looks like a move"):
        read_record(f"{TEXT}Thanks!\n\n{dropped}\n{below}")


@pytest.mark.parametrize("torn", ["-2,", "-2,-", "-2,2", "-2,2:", "-2,2:BB", "BBWWRR"])
def test_a_torn_move_is_not_taken_for_a_signature(torn):
    with pytest.raises(RecordError, match=f"^Line {LAST_LINE + 1}: move 10 "):
        read_record(TEXT + torn)


@pytest.mark.parametrize(
    "other",
    [
        chance_game(5).up_to(3),
        replace(GAME, seats=(replace(GAME.seats[0], name="Ada"), GAME.seats[1])),
        replace(GAME, moves=(*GAME.moves[:8], other_move(GAME, 8))),
    ],
    ids=["deal", "name", "move"],
)
def test_records_of_different_games_are_refused(other):
    with pytest.raises(RecordError, match=f"^Line {LAST_LINE + 1}: .*differs from the one above"):
        read_record(TEXT + quote(write_record(other)))


HOUSE_RULES = replace(
    GAME,
    head_start=HeadStart.giving({GAME.seats[0].colour: 3, GAME.seats[1].colour: 1}),
    winner_by=WinnerBy.POINTS,
    resigned=GAME.seats[0].colour,
)


def test_a_resignation_below_the_moves_ends_the_game():
    end = load_record(ROOT / "tests" / "cases" / "key-below-moves.hexagony").position()
    assert (end.resigned, end.winners) == (Colour.BLUE, (Colour.RED,))


@pytest.mark.parametrize("key", ["Resigned", "Head-start", "Winner-by"])
@pytest.mark.parametrize(
    "form",
    [
        "{above}{line}",
        "{above}\nWell played!\n\n{line}\n-- \nAda\nDate: tomorrow\nTiles: 5",
        '"{above}{line}."',
        "```\n{above}{line}```",
        "{above}{line}\n\n{above}{line}",
    ],
)
@pytest.mark.parametrize("spelt", [str, str.upper, quote, lambda text: text.replace("-", "–")])
def test_a_key_that_can_change_the_winner_counts_below_the_moves_too(key, form, spelt):
    text = write_record(HOUSE_RULES)
    [line] = (line for line in text.splitlines() if line.startswith(key))
    mail = form.format(above=text.replace(f"{line}\n", ""), line=line)
    assert read_record(spelt(mail)) == HOUSE_RULES


@pytest.mark.parametrize(
    "prose", ["Resigned: from my job", "Head-start: red is ahead", "Winner-by: a mile", "Resigned:"]
)
def test_such_a_key_with_no_valid_value_is_only_text(prose):
    assert read_record(TEXT + prose) == GAME


@pytest.mark.parametrize(
    ("below", "cause"),
    [
        ("Winner-by: points\nWINNER-BY: hexagons", 'the key "WINNER-BY" is repeated'),
        ("\nHead-start: red 13", "a head start is 1 to 12 hexagons"),
        ("Winner-by: points\n3,-1:RRWWBB", "looks like a move"),
    ],
)
def test_a_faulty_key_below_the_moves_is_refused_by_its_line(below, cause):
    with pytest.raises(RecordError, match=f"^Line {LAST_LINE + 2}: .*{cause}"):
        read_record(TEXT + below)
