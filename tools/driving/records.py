"""Records of games with particular features, for tests and tools to open."""

from __future__ import annotations

from functools import cache
from itertools import count
from random import Random

from game.analysis.moments import MomentKind, moments
from game.play import GameTree
from game.rules import Colour, Move, Pattern, Position, Record, Seat, Variant, deal

from ..common import new_deal, played_on

_RARE = {MomentKind.DOUBLE: 13, MomentKind.FORCED_SKIP: 782}
"""For each rare kind of moment, the first seed to try. That game has one, which saves a search."""


def eventful_game() -> Record:
    """Return a whole Tactical game between three humans, with a bonus and a skipped turn."""
    seats = [Seat(colour) for colour in Colour]
    games = (played_on(deal(seats, Random(n), Variant.TACTICAL), 3, Random(n)) for n in count())
    return next(
        game
        for game in games
        if game.position().table.bonuses and any(turn.skipped for turn in game.replay())
    )


def straight_line() -> Record:
    """Return a game between two humans with all 50 tiles in one row: the widest possible table."""
    game = GameTree(deal((Seat(Colour.RED), Seat(Colour.BLUE)), Random(0)))

    def in_row(position: Position) -> list[Move]:
        return [move for move in position.legal_moves if move.cell.r == 0]

    def rank(move: Move) -> tuple[bool, bool]:
        """Rank first the moves that leave the rival an end to join, and then laying the solid."""
        after = game.position.play(move)
        joinable = after.mover is not game.position.mover and bool(in_row(after))
        return joinable, move.face.pattern is Pattern.SOLID

    while not game.position.is_over:
        game.play(max(in_row(game.position), key=rank))
    return game.record


@cache
def against_fox(seed: int, variant: Variant = Variant.ORIGINAL) -> Record:
    """Return a whole game between a human, who is Red, and a bot. The seed says who starts."""
    seats = (Seat(Colour.RED), Seat(Colour.BLUE, level=5))
    dealt = deal(seats[:: -1 if seed % 2 else 1], Random(seed), variant)
    return played_on(dealt, 2, Random(seed))


@cache
def before_moment(kind: MomentKind) -> tuple[Record, Move]:
    """Return a game under way, and the human's next move, which makes a moment of this kind."""
    variant = Variant.RANDOM if kind is MomentKind.FORCED_SKIP else Variant.ORIGINAL
    for game in (against_fox(seed, variant) for seed in count(_RARE.get(kind, 0))):
        turns = game.replay()
        for ply, turn in enumerate(turns[:-1]):
            found = (each for each in moments(turns[: ply + 1]) if each.colour is Colour.RED)
            if ply > 8 and turn.mover is Colour.RED and any(each.kind is kind for each in found):
                return game.up_to(ply), turn.move
    raise AssertionError("there is no last seed")


def won_by(human: bool) -> Record:
    """Return a game that the human or the bot wins, by more than the last tile can change."""
    for game in map(against_fox, count()):
        own, rivals = (game.position().score(c).hexagons for c in (Colour.RED, Colour.BLUE))
        if (own - rivals if human else rivals - own) > 2:
            return game
    raise AssertionError("there is no last seed")


def seeded_position(seed: int) -> Record:
    """Return a game of random moves between humans, cut off after a random number of tiles.

    Successive seeds go through each variant, with two players and with three.
    """
    rng, variants = Random(seed), (Variant.ORIGINAL, *Variant)
    game = GameTree(new_deal(rng, 2 + seed % 2, variants[seed // 2 % len(variants)]))
    while not game.position.is_over:
        game.play(rng.choice(game.position.legal_moves))
    return game.record.up_to(rng.randrange(game.ply))
