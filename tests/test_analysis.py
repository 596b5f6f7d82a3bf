"""What the review makes of a move, which moves it marks, and whether what it says is true."""

from dataclasses import replace
from random import Random

import pytest

from game.analysis.appraisal import UNKNOWN
from game.analysis.explanation import explain
from game.analysis.judgement import Grade, Judgement
from game.analysis.lines import LONGEST
from game.analysis.merits import merit_of, set_up_for_rivals
from game.analysis.questions import Query, appraise
from game.analysis.reasons import Reason, ReasonKind
from game.rules import Bonus, Colour, Pattern, Variant, load_record
from tools.measure.by_the_rules import fits, is_sure, room, scored_by, within_reach

from .endings import open_endgame
from .games import ROOT, chance_game
from .reviews import case, judge, judged, reviewed

KINDS_OF_GAME = [
    (2, Variant.ORIGINAL),
    (3, Variant.ORIGINAL),
    (2, Variant.RANDOM),
    (3, Variant.TACTICAL),
]
SEEDS_OF_EVERY_FAULT = (9, 14, 58)


@pytest.mark.parametrize(("name", "moves"), [("two", {17, 25}), ("three", {37, 43})])
def test_the_moves_that_lost_these_games_are_marked(name, moves):
    record = load_record(ROOT / "tests" / "cases" / f"review-{name}.hexagony")
    review = judged(record)
    assert moves <= {move + 1 for move in review.marks}
    assert review.turning_point + 1 in moves
    assert review.judgements[review.turning_point].before >= 0.25


@pytest.mark.parametrize(
    ("after", "mark"),
    [(0.51, None), (0.5, Grade.INACCURACY), (0.46, Grade.INACCURACY), (0.45, Grade.MISTAKE)]
    + [(0.36, Grade.MISTAKE), (0.35, Grade.BLUNDER)],
)
def test_a_mark_goes_by_the_chance_that_is_given_up(after, mark):
    assert Judgement(None, 0.6, after, 9, (), (), is_exact=False, is_fine=False).mark is mark


@pytest.mark.parametrize(("players", "variant"), KINDS_OF_GAME)
def test_a_whole_game_is_judged_and_its_graph_ends_at_the_result(players, variant):
    review = reviewed(chance_game(5, players, variant))
    end = review.turns[-1].after
    for move, turn in enumerate(review.turns):
        judgement = review.judgements[move]
        assert judgement.best in turn.before.legal_moves
        assert judgement.loss == 0 if judgement.best == turn.move else judgement.loss >= 0
        assert sum(judgement.chances) == pytest.approx(1)
    shares = tuple((colour in end.winners) / len(end.winners) for colour in end.colours)
    assert judgement.chances == shares
    assert review.marks
    assert review.marks.keys() <= review.explanations.keys()


@pytest.mark.parametrize("seed", range(2))
def test_near_the_end_a_move_is_judged_by_the_result(seed):
    position, results = open_endgame(Random(seed), tiles=2)
    for move, result in results.items():
        judgement = judge(position, move)
        assert (judgement.before, judgement.after) == (max(results.values()), result)
        assert results[judgement.best] == judgement.before
        if judgement.mark:
            assert explain(position, move, judgement).fault


def test_a_cancelled_look_adds_nothing():
    question = Query(chance_game(1).up_to(20).position(), nodes=10**9)
    assert appraise(question, cancelled=lambda: True) is UNKNOWN


def drawn(position, move):
    likelier = Pattern.A if position.bag.a >= position.bag.b else Pattern.B
    return likelier if position.draws_after(move) else None


def played(position, *moves):
    for move in moves:
        position = position.play(move, drawn(position, move))
    return position


def holds(reason, before, move, best=None, line=()):
    """Return whether a reason is true by the rules, without using the code that found it."""
    mover, rival, cells, prizes = before.mover, reason.rival, {*reason.cells}, {*reason.prizes}
    after, instead = played(before, move), played(before, best or move)

    def offers(position, colour):
        found = within_reach(position, colour)
        return cells <= found.keys() and prizes <= set().union(*found.values())

    def dies(start, end, colour):
        is_open = prizes <= {*start.open_hexagons} and {p.colour for p in prizes} == {colour}
        return is_open and cells <= end.dead_cells - start.dead_cells

    replies = [played(after, *line[:tiles]) for tiles in (1, 2)]
    return {
        ReasonKind.MISSED: lambda: prizes <= scored_by(before, best) - scored_by(before, move),
        ReasonKind.PUT_OFF: lambda: prizes <= scored_by(before, best) - scored_by(before, move),
        ReasonKind.GAVE: lambda: (
            prizes <= scored_by(before, move) and reason.prizes[0].colour is rival
        ),
        ReasonKind.SET_UP: lambda: offers(after, rival) and not offers(before, rival),
        ReasonKind.LEFT_OPEN: lambda: offers(after, rival),
        ReasonKind.FAILED_TO_BLOCK: lambda: offers(after, rival) and dies(before, instead, rival),
        ReasonKind.SPOILT: lambda: dies(before, after, mover),
        ReasonKind.ALLOWED_BLOCK: lambda: any(dies(after, each, mover) for each in replies),
        ReasonKind.ALLOWED_TWO_THREATS: lambda: (
            len(cells) > 1 and any(offers(r, rival) for r in replies)
        ),
        ReasonKind.ALLOWED_THREAT: lambda: any(
            offers(r, rival) and is_sure(r, min(cells), rival) for r in replies
        ),
        ReasonKind.LEFT_ROOM: lambda: (
            len(room(instead, rival)) < len(room(after, rival))
            and cells <= room(after, rival) - room(instead, rival)
        ),
        ReasonKind.MISSED_TWO_THREATS: lambda: len(cells) > 1 and offers(instead, mover),
        ReasonKind.MISSED_THREAT: lambda: (
            offers(instead, mover) and is_sure(instead, min(cells), mover)
        ),
        ReasonKind.SPENT_SOLID: lambda: move.face.pattern is Pattern.SOLID,
        ReasonKind.CASHED: lambda: (
            prizes <= scored_by(before, move) and is_sure(instead, *cells, mover)
        ),
        ReasonKind.THREW_WIN: lambda: played(after, *line).winners not in ((), (mover,)),
        ReasonKind.THREW_DRAW: lambda: len({mover, *played(after, *line).winners}) == 2,
        ReasonKind.SCORES: lambda: prizes <= scored_by(before, move),
        ReasonKind.BLOCKS: lambda: dies(before, after, rival),
        ReasonKind.SPOILS_BONUS: lambda: any(
            before.table[solid].sides[0] is rival and solid not in after.open_bonuses
            for solid in before.open_bonuses
        ),
        ReasonKind.CONCEDES: lambda: (
            prizes <= scored_by(before, move) and reason.prizes[0].colour is rival
        ),
        ReasonKind.TWO_THREATS: lambda: len(cells) > 1 and offers(after, mover),
        ReasonKind.SHUTS_OUT: lambda: not after.moves_for(rival),
        ReasonKind.WAITS: lambda: offers(after, mover) and is_sure(after, *cells, mover),
        ReasonKind.SURE_THREAT: lambda: offers(after, mover) and is_sure(after, *cells, mover),
        ReasonKind.THREAT: lambda: offers(after, mover) and not offers(before, mover),
        ReasonKind.GIVES_NOTHING: lambda: all(
            within_reach(after, each).keys() <= within_reach(before, each).keys()
            or {*after.open_hexagons} <= {*before.open_hexagons}
            for each in before.turn_order_after(mover)[:-1]
        ),
        ReasonKind.BEST_CHANCE: lambda: (
            mover not in {each.colour for each in scored_by(before, move)}
        ),
    }[reason.kind]()


def hexagons(position, colour):
    return position.score(colour).hexagons


def lead(position, colour):
    rivals = position.turn_order_after(colour)[:-1]
    return hexagons(position, colour) - max(hexagons(position, each) for each in rivals)


@pytest.mark.parametrize(("players", "variant"), KINDS_OF_GAME)
def test_every_line_is_legal_for_any_order_of_the_bag_and_every_reason_is_true(players, variant):
    reviews = [reviewed(chance_game(seed, players, variant)) for seed in (5, 6)]
    rng, told = Random(1), set()
    for review, move in ((each, move) for each in reviews for move in each.explanations):
        fault, merit, line, best_line, shortfall = review.explanations[move]
        before, best = review.turns[move].before, review.judgements[move].best
        lines = (review.turns[move].move, *line), (best, *best_line)
        assert max(map(len, lines)) <= LONGEST
        record = review.record.up_to(move)
        gone = len(record.bag) - before.bag.size
        for moves in lines * (3 if before.bag.size else 0):
            bag = (*record.bag[:gone], *rng.sample(record.bag[gone:], before.bag.size))
            position = before
            for each in moves:
                position = replace(record, bag=bag).turn(position, each).after
        worse, better = (played(before, *moves) for moves in lines)
        assert shortfall in (0, lead(better, before.mover) - lead(worse, before.mover))
        assert fault is None or holds(fault, before, lines[0][0], best, line), (move, fault)
        if merit.kind is ReasonKind.LEADS_TO:
            assert hexagons(better, before.mover) > hexagons(worse, before.mover)
        elif merit.kind is ReasonKind.STAVES_OFF:
            assert hexagons(better, merit.rival) < hexagons(worse, merit.rival)
        elif merit.kind is ReasonKind.CRAMPS:
            assert (fault.kind, fault.rival) == (ReasonKind.LEFT_ROOM, merit.rival)
        elif merit.kind is ReasonKind.BETTER_PLACED:
            assert not review.judgements[move].is_sound
        else:
            assert holds(merit, before, best), (move, merit)
        told |= {fault and fault.kind, merit.kind}
    assert len(told) >= 6


def test_no_reason_of_any_kind_fits_the_better_move():
    records = [chance_game(5, *kind) for kind in KINDS_OF_GAME]
    records += [chance_game(seed, tiles=10) for seed in SEEDS_OF_EVERY_FAULT]
    told = set()
    for review in map(reviewed, records):
        for number, (fault, merit, *_) in review.explanations.items():
            turn, judgement = review.turns[number], review.judgements[number]
            if fault:
                assert fits(fault, turn.before, turn.move, judgement.best, judgement.after), fault
                assert not fits(fault, turn.before, judgement.best, turn.move, judgement.before)
                told.add(fault.kind)
            own = merit_of(turn.before, turn.move)
            assert merit.sentence(str) != own.sentence(str)
    kinds = list(ReasonKind)
    assert told == {*kinds[: kinds.index(ReasonKind.SCORES)]}


def test_a_move_is_not_blamed_for_the_cells_that_the_better_one_leaves_open_too():
    turn = case("reason-fits-both").replay()[24]
    judgement = judge(turn.before, turn.move)
    assert within_reach(played(turn.before, judgement.best), Colour.BLUE)
    fault = explain(turn.before, turn.move, judgement).fault
    assert not fault or fault.kind is not ReasonKind.LEFT_OPEN


def test_a_move_is_not_blamed_for_a_reply_that_takes_a_third_players_help():
    turn = case("third-players-help").replay()[-1]
    judgement = judge(turn.before, turn.move)
    assert judgement.mark
    fault = explain(turn.before, turn.move, judgement).fault
    assert not fault or fits(fault, turn.before, turn.move, judgement.best, judgement.after)


def test_what_is_said_in_favour_of_any_move_is_true():
    told = set()
    for turn in (turn for seed in (1, 142, 8) for turn in chance_game(seed).replay()):
        told.add((merit := merit_of(turn.before, turn.move)).kind)
        assert holds(merit, turn.before, turn.move), merit
    assert told >= {
        ReasonKind.SCORES,
        ReasonKind.BLOCKS,
        ReasonKind.TWO_THREATS,
        ReasonKind.WAITS,
        ReasonKind.THREAT,
    }
    assert told >= {ReasonKind.SPOILS_BONUS, ReasonKind.CONCEDES}


def test_no_move_is_praised_for_a_block_that_comes_of_the_tiles_running_out():
    for turn in (turn for seed in range(12) for turn in chance_game(seed).replay()[-3:]):
        merit = merit_of(turn.before, turn.move)
        if merit.kind in (ReasonKind.BLOCKS, ReasonKind.SPOILS_BONUS):
            assert {*merit.cells} <= {*turn.move.cell.neighbours()}


def test_a_bonus_that_was_there_to_be_had_is_not_said_to_be_set_up():
    *_, turn = load_record(ROOT / "tests" / "cases" / "hole-for-the-solid.hexagony").replay()
    assert any(Bonus in map(type, each) for each in within_reach(turn.before, Colour.RED).values())
    assert not set_up_for_rivals(turn.before, turn.move)


@pytest.mark.parametrize("variant", [Variant.RANDOM, Variant.TACTICAL])
def test_a_short_line_blames_no_move_for_a_hexagon_that_the_better_one_leaves_open_too(variant):
    review = reviewed(chance_game(5, 2 + (variant is Variant.TACTICAL), variant))
    for move, (fault, _, line, best_line, _) in review.explanations.items():
        if fault and fault.kind in (ReasonKind.LEFT_OPEN, ReasonKind.SET_UP):
            turn, best = review.turns[move], review.judgements[move].best
            worse, better = (
                played(turn.before, turn.move, *line),
                played(turn.before, best, *best_line),
            )
            assert {*fault.hexagons} & {*better.open_hexagons} <= {*worse.table.hexagons}


def test_a_review_does_not_hang_on_the_order_of_what_is_still_in_the_bag():
    record = chance_game(5, 2, Variant.RANDOM).up_to(9)
    gone = len(record.bag) - record.position().bag.size
    other = replace(record, bag=(*record.bag[:gone], *reversed(record.bag[gone:])))
    assert other != record
    assert reviewed(record).explanations
    assert reviewed(other).judgements == reviewed(record).judgements
    assert reviewed(other).explanations == reviewed(record).explanations


@pytest.mark.parametrize("kind", list(ReasonKind))
def test_every_reason_has_a_sentence_of_its_own(kind):
    def sentences(kind):
        about = (
            ReasonKind.GAVE,
            ReasonKind.SET_UP,
            ReasonKind.LEFT_OPEN,
            ReasonKind.FAILED_TO_BLOCK,
            ReasonKind.BLOCKS,
        )
        about += (
            ReasonKind.ALLOWED_TWO_THREATS,
            ReasonKind.ALLOWED_BLOCK,
            ReasonKind.SHUTS_OUT,
            ReasonKind.STAVES_OFF,
        )
        about += ReasonKind.SPOILS_BONUS, ReasonKind.CONCEDES, ReasonKind.CRAMPS
        about += ReasonKind.ALLOWED_THREAT, ReasonKind.LEFT_ROOM
        reason = Reason(kind, "blue" if kind in about else None)
        return {reason.sentence(lambda _, name=name: name) for name in ("Ada", None)}

    assert all(
        sentences(kind).isdisjoint(sentences(other)) for other in ReasonKind if other is not kind
    )


def test_the_best_three_are_on_three_cells_and_in_order():
    position = chance_game(1).up_to(12).position()
    found, seat = (
        appraise(Query(position, cells=3, nodes=500)),
        position.colours.index(position.mover),
    )
    three = found.leaders(3)
    assert len({move.cell for move in three} & {move.cell for move in position.legal_moves}) == 3
    assert all(map(found.is_checked, three))
    assert three == sorted(three, key=lambda move: -found.values[move].chances[seat])


@pytest.mark.parametrize(("players", "variant"), KINDS_OF_GAME)
def test_an_appraisal_values_every_move_and_only_ever_deepens(players, variant):
    turn, known = chance_game(5, players, variant).replay()[9], UNKNOWN
    questions = [Query(turn.before, turn.move), Query(turn.before, cells=3, nodes=2_000)]
    questions += [Query(turn.before, move) for move in turn.before.legal_moves[:2]]
    for question in questions:
        old, known = known, appraise(question, known)
        assert known.values.keys() == {*turn.before.legal_moves}
        assert question.is_answered_by(known) and known.is_checked(turn.move)
        for move, value in old.values.items():
            assert known.values[move] == value or known.values[move].plies > value.plies


def test_a_first_tile_among_three_can_be_looked_at_deeply():
    review = judged(case("review-crash"))
    assert review.is_judged and 0 not in review.marks
    opening = review.turns[0]
    assert appraise(Query(opening.before, nodes=12_000)).best in opening.before.legal_moves
