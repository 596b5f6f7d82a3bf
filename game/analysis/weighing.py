"""The best few moves of a position, each searched to the same depth."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import count
from math import inf
from statistics import fmean

from ..bot.board import MOVE_MASK, Board
from ..bot.max_n import MaxN
from ..bot.network import finest
from ..bot.player import search_for
from ..bot.search import PLY, Budget, Rating, Search, Spent, never
from ..rules import Move, Position

_DOUBT = 0.07
"""Of three players, each is expected to play any move within about this share of its best."""
_DEPTHS_AVERAGED = 2
"""A value swings with whose move the search ends on."""
_GLANCE = 10_000  # nodes, more than any first look needs
_SLOWER_NODES = 0.7  # so that every kind of game takes about as long
_WIDE_UNTIL = 5  # plies, before which some more cells are kept in the running


def weigh(
    position: Position,
    nodes: int,
    cells: int,
    also: Sequence[Move] = (),
    cancelled: Callable[[], bool] = never,
) -> dict[Move, Rating]:
    """The best move on each of so many cells at least, and those `also` asked for, the best first.

    Cancelled, it gives what a shallower search found. The game must not be over.
    """
    board = Board(position, finest(len(position.hands)))
    seat, asked = board.root.seat, [*map(board.encode, also)]
    options = _options(board, also or position.legal_moves[:1])
    moves = [option & MOVE_MASK for option in options]
    # A first look is never cut short, so that there is always an answer.
    glance = _search(position, board, options, Budget(_GLANCE))
    history = {move: [glance.rate(move, 2 * PLY)] for move in (*asked, *moves)}
    ranking = _ranked(history, seat)
    if board.seats == 3 or position.bag.size:
        nodes = int(nodes * _SLOWER_NODES)
    search = _search(position, board, options, Budget(nodes, inf, cancelled))
    with suppress(Spent):
        for depth in search.deepen():
            leaders = _leaders(ranking, cells + max(0, _WIDE_UNTIL - depth // PLY))
            history = {
                move: [*history.get(move, ()), search.rate(move, depth)]
                for move in dict.fromkeys((*asked, search.best, *leaders))
            }
            ranking = _ranked(history, seat)
    return {board.decode(move): rating for move, rating in ranking.items()}


def compare(
    position: Position,
    moves: Sequence[Move],
    nodes: int,
    is_sharp: bool,
    cancelled: Callable[[], bool] = never,
) -> list[Rating]:
    """Among three players, these moves alone, which takes the search much deeper.

    If it `is_sharp`, nobody is expected to stray from their best move. Where the nodes do not
    pay for a first look, nothing comes back.
    """
    board, budget = Board(position), Budget(int(nodes * _SLOWER_NODES), inf, cancelled)
    search = MaxN(board, _options(board, moves), budget, 0 if is_sharp else _DOUBT)
    depths: list[list[Rating]] = []
    with suppress(Spent):
        for depth in count(2 * PLY, PLY):
            depths.append([search.rate(board.encode(move), depth) for move in moves])
            if all(rating.exact for rating in depths[-1]):
                break
    return [_steadied([*ratings]) for ratings in zip(*depths[-board.seats :], strict=True)]


def shares(position: Position, result: float) -> tuple[float, ...]:
    """Each of two seats' share of the win, given the mover's."""
    return tuple(result if colour is position.mover else 1 - result for colour in position.colours)


def _options(board: Board, first_tiles: Sequence[Move]) -> list[int]:
    """Return the moves to search. On an empty table the board lists none, as all are alike."""
    return board.options(board.root) or [*map(board.encode, first_tiles)]


def _search(position: Position, board: Board, options: list[int], budget: Budget) -> Search:
    if board.seats == 3:
        return MaxN(board, options, budget, _DOUBT)
    return search_for(position, board, options, budget)


def _leaders(moves: Iterable[int], cells: int) -> list[int]:
    """The first move on each of the first cells."""
    firsts: dict[int, int] = {}
    for move in moves:
        firsts.setdefault(move >> 4, move)
    return [*firsts.values()][:cells]


def _ranked(history: dict[int, list[Rating]], seat: int) -> dict[int, Rating]:
    ratings = {move: _steadied(each[-_DEPTHS_AVERAGED:]) for move, each in history.items()}
    return dict(sorted(ratings.items(), key=lambda each: (-each[1].chances[seat], -each[1].lead)))


def _steadied(ratings: list[Rating]) -> Rating:
    if ratings[-1].exact:
        return ratings[-1]
    chances = tuple(map(fmean, zip(*(each.chances for each in ratings), strict=True)))
    return Rating(fmean(each.lead for each in ratings), chances, False)
