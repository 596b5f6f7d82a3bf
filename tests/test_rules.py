"""The rules against known answers, and on tables small enough to check by eye."""

from dataclasses import replace

import pytest

from game.rules import (
    FACES,
    ORIGIN,
    SIDES,
    TURNS,
    Bag,
    Bonus,
    Cell,
    Colour,
    Drew,
    Ended,
    Hand,
    Hexagon,
    IllegalMove,
    IllegalRecord,
    Move,
    Pattern,
    Placed,
    RecordError,
    Score,
    Skipped,
    WinnerBy,
    leaders,
    opposite,
    read_record,
    verdict,
)

from .games import cases, chance_game

RED, WHITE, BLUE = Colour
RED_FIRST = "Seat: red 12 12\nSeat: blue 12 12"
BLUE_FIRST = "Seat: blue 12 12\nSeat: red 12 12"
THREE = "Seat: red 8 8\nSeat: white 8 8\nSeat: blue 8 8"
TACTICAL = f"Variant: tactical\nBag: AABBBBBA{'AB' * 20}\nSeat: red\nSeat: blue"
# Red's solid on 1,0, with all but 2,-1 filled round it.
RING = "0,0:RRWWBB 1,0:RRRRRR 0,-1:WBBRRW 2,0:WWBBRR 1,1:BBWWRR 0,1:RRBBWW 1,-1:WWRRBB"
# Blue lacks only a tile on 1,-1 for a hexagon.
BLUE_GAP = "0,0:RRBBWW 1,0:BWWRRB 2,-1:RWWBBR"


def game(heading, moves=""):
    return read_record(f"HexAgony 1\n{heading}\nMoves: {moves}")


def last_turn(heading, moves):
    return game(heading, moves).replay()[-1]


def move(q, r, face):
    return Move(Cell(q, r), FACES[face])


def perft(position, depth):
    if depth == 1:
        return len(position.legal_moves)
    return sum(perft(position.play(move), depth - 1) for move in position.legal_moves)


@pytest.mark.parametrize(
    "case", cases("positions") + cases("bag-positions"), ids=lambda case: case["name"]
)
def test_known_positions(case):
    position = read_record(case["record"]).position()
    assert case["expect"] == {
        "to_move": position.mover and str(position.mover),
        "legal": sorted(map(str, position.legal_moves)),
        "hexagons": {str(score.colour): score.hexagons for score in position.scores},
        "bonus": {str(score.colour): score.bonus for score in position.scores},
        "points": {str(score.colour): score.points for score in position.scores},
        "winners": list(map(str, position.winners)),
    }


REFUSALS = {
    "the first tile is a solid": "the first tile must be multicoloured",
    "the first tile is not on 0,0": "the first tile lies in the middle",
    "the cell is taken": "that cell is taken",
    "the tile touches nothing": "must touch one",
    "the mover's colour is not joined": "Blue must join blue to blue",
    "red is joined, but another side differs": "would touch",
    "the solid is another player's": "the red solid does not belong to Blue",
    "no tile of that pattern is left": "has no pattern",
    "no tile has that face": "which no tile has",
    "the game is over": "the game is over",
}


@pytest.mark.parametrize("case", cases("illegal-moves"), ids=lambda case: case["why"])
def test_known_illegal_moves(case):
    cause = rf"move {case['move_number']}\b.*{REFUSALS[case['why']]}"
    with pytest.raises(RecordError, match=cause) as caught:
        read_record(case["record"])
    assert isinstance(caught.value, IllegalRecord) == (case["why"] != "no tile has that face")


@pytest.mark.parametrize(
    ("seats", "counts"), [(RED_FIRST, [10, 145, 1350, 19173]), (THREE, [10, 145, 2691, 37232])]
)
def test_perft(seats, counts):
    position = game(seats, "0,0:RRWWBB").position()
    assert [perft(position, depth) for depth in (1, 2, 3, 4)] == counts


def test_neighbours_run_clockwise_from_north_east_and_lead_back():
    assert ORIGIN.neighbours() == ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))
    assert {ORIGIN.neighbour(side).neighbour(opposite(side)) for side in SIDES} == {ORIGIN}


def test_turning_goes_clockwise_and_only_a_mirror_makes_a_into_b():
    assert FACES["RRWWBB"].turned() == FACES["BRRWWB"]
    assert {face.turned() for face in TURNS[Pattern.A]} == set(TURNS[Pattern.A])
    assert {FACES[str(face)[::-1]] for face in TURNS[Pattern.A]} == set(TURNS[Pattern.B])


def test_a_refusal_names_a_clash_and_marks_every_side_that_clashes():
    position = game(RED_FIRST, "0,0:RRWWBB 0,-1:WWBBRR").position()
    with pytest.raises(IllegalMove, match="blue would touch red on the south-west") as caught:
        position.play(move(1, -1, "RWWBBR"))
    assert caught.value.sides == (3, 4)


def test_matching_is_not_enough_without_the_movers_colour():
    refusal = game(RED_FIRST, "0,0:RRWWBB").position().refusal(move(1, 0, "WWBBRR"))
    assert (str(refusal), refusal.sides) == ("Blue must join blue to blue", ())


def test_a_hexagon_scores_for_its_colour_whoever_completes_it():
    turn = last_turn(BLUE_FIRST, f"{BLUE_GAP} 1,-1:WBBRRW")
    hexagon = Hexagon(frozenset({Cell(1, 0), Cell(2, -1), Cell(1, -1)}), BLUE)
    assert turn.events[:2] == (Placed(RED, move(1, -1, "WBBRRW")), hexagon)
    assert turn.after.scores == (Score(BLUE, 1, False), Score(RED, 0, False))


def test_a_hexagon_of_the_colour_that_nobody_plays_is_no_event():
    moves = "0,0:BRRWWB 1,0:BWWRRB 0,-1:WWBBRR 0,-2:BRRWWB 1,-1:RRBBWW 1,-2:BBWWRR"
    turn = last_turn(BLUE_FIRST, moves)
    assert [hexagon.colour for hexagon in turn.after.table.hexagons] == [WHITE]
    assert WHITE not in [hexagon.colour for hexagon in turn.before.open_hexagons]
    assert turn.events == (Placed(RED, turn.move),)


def test_closing_the_ring_gives_the_third_hexagon_and_then_the_bonus():
    turn = last_turn(BLUE_FIRST, f"{RING} 2,-1:BBRRWW")
    assert [type(event) for event in turn.events[:3]] == [Placed, Hexagon, Bonus]
    assert turn.bonuses == (Bonus(Cell(1, 0), RED),)
    assert (turn.before.score(RED).points, turn.after.score(RED).points) == (2, 4)


def test_a_player_with_no_move_is_skipped_and_may_place_again_later():
    moves = "0,0:BBWWRR -1,0:BRRWWB -1,-1:RBBWWR 0,-1:WRRBBW 1,0:RRWWBB 1,-1:WWBBRR"
    turn = last_turn(BLUE_FIRST, moves)
    assert (turn.events[-1], turn.after.mover) == (Skipped(BLUE), RED)
    assert turn.after.play(move(-1, 1, "WWBBRR")).mover is BLUE


def test_only_the_last_turn_ends_the_game_and_it_skips_nobody():
    *earlier, last = chance_game(1).replay()
    assert (last.events[-1], last.skipped) == (Ended(last.after.winners), ())
    assert last.after.winners
    assert not any(isinstance(event, Ended) for turn in earlier for event in turn.events)
    assert not any(turn.after.winners for turn in earlier)


def test_opening_hands_come_whole_from_the_front_of_the_bag():
    opening = game(TACTICAL).opening
    assert (opening.hands, opening.bag) == ((Hand(RED, 2, 1), Hand(BLUE, 0, 3)), Bag(21, 21))


def test_a_multicoloured_tile_draws_the_next_and_a_solid_draws_nothing():
    first, solid, third = game(TACTICAL, "0,0:RRWWBB -1,0:BBBBBB 1,0:WWBBRR").replay()
    assert first.events[-1] == Drew(RED, Pattern.B)
    assert (solid.draw, solid.after.bag) == (None, first.after.bag)
    assert (third.draw, third.after.hand(RED)) == (Pattern.A, Hand(RED, 1, 2))


def test_a_position_must_be_told_what_is_drawn():
    with pytest.raises(ValueError, match="a draw must be given"):
        game(TACTICAL).opening.play(move(0, 0, "RRWWBB"))


def test_a_blocked_cell_is_dead_and_its_hexagon_no_longer_open():
    turn = last_turn(BLUE_FIRST, f"{BLUE_GAP} 2,-2:BBRRWW")
    assert [hexagon.colour for hexagon in turn.before.open_hexagons] == [BLUE]
    assert (turn.before.dead_cells, turn.after.dead_cells) == (set(), {Cell(1, -1)})
    assert not any(Cell(1, -1) in hexagon.corner for hexagon in turn.after.open_hexagons)


def test_a_cell_dies_with_the_last_tile_that_fits_it_but_not_while_one_is_in_the_bag():
    position = game(BLUE_FIRST, BLUE_GAP).position()  # only pattern A fits 1,-1
    without_a = replace(position, hands=(Hand(BLUE, 0, 5), Hand(RED, 0, 5)))
    assert Cell(1, -1) in without_a.dead_cells
    assert Cell(1, -1) not in replace(without_a, bag=Bag(1, 0)).dead_cells


def scores(text):
    """Return the scores that are written as hexagons for each seat, with a plus for a bonus."""
    words = zip(Colour, text.split(), strict=False)
    return [Score(colour, int(word.rstrip("+")), word.endswith("+")) for colour, word in words]


@pytest.mark.parametrize(
    ("result", "winner_by", "words"),
    [
        ("7 5", "hexagons", "Red wins with 7 hexagons to 5"),
        ("0 1", "hexagons", "White wins with 1 hexagon to 0"),
        ("7 6+", "hexagons", "Red wins with 7 hexagons to 6"),
        ("7 6+", "points", "Level on 7 points: White wins on the bonus"),
        ("7+ 7", "points", "Red wins with 8 points to 7"),
        ("7 3 7+", "hexagons", "Level on 7 hexagons: Blue wins on the bonus"),
        ("4 4 3+", "hexagons", "Level on 4 hexagons: Red and White draw"),
        ("4+ 4 4+", "hexagons", "Level on 4 hexagons, each with a bonus: Red and Blue draw"),
        ("0 0 0", "hexagons", "Level on 0 hexagons: Red, White and Blue draw"),
    ],
)
def test_the_verdict_gives_the_winners_and_the_reason(result, winner_by, words):
    names = {colour: colour.label for colour in Colour}
    assert verdict(scores(result), WinnerBy(winner_by), names) == words
    named = tuple(colour for colour in Colour if colour.label in words)
    assert leaders(scores(result), WinnerBy(winner_by)) == named
