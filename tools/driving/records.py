"""Games to put on the table."""

from __future__ import annotations

from itertools import count
from random import Random

from game.play import GameTree
from game.rules import Colour, Move, Pattern, Position, Record, Seat, Variant, deal

from ..measuring import played_on


def eventful_game() -> Record:
    """A whole Tactical game between three humans, with a bonus and a skipped turn."""
    seats = [Seat(colour) for colour in Colour]
    games = (played_on(deal(seats, Random(n), Variant.TACTICAL), 3, Random(n)) for n in count())
    return next(
        game
        for game in games
        if game.position().table.bonuses and any(turn.skipped for turn in game.replay())
    )


def straight_line() -> Record:
    """A whole game between two humans with all 50 tiles in one row: the widest table there is."""
    game = GameTree(deal((Seat(Colour.RED), Seat(Colour.BLUE)), Random(0)))

    def in_row(position: Position) -> list[Move]:
        return [move for move in position.legal_moves if move.cell.r == 0]

    def rank(move: Move) -> tuple[bool, bool]:
        """Leave the rival an end to join, and be rid of the solid as early as that allows."""
        after = game.position.play(move)
        joinable = after.mover is not game.position.mover and bool(in_row(after))
        return joinable, move.face.pattern is Pattern.SOLID

    while not game.position.is_over:
        game.play(max(in_row(game.position), key=rank))
    return game.record
