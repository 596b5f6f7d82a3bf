"""Chooses a bot's move, by its level and its habit."""

import gc
from collections.abc import Callable, Collection
from contextlib import suppress
from math import inf
from random import Random

from ..rules import Move, Position
from .alpha_beta import AlphaBeta
from .board import MOVE_MASK, Board
from .chances import lead
from .ending import Ending, can_be_solved
from .expectimax import Expectimax
from .habits import HABITS, Habit
from .levels import LEVELS, LONGEST_THOUGHT, TOP_LEVEL, Level
from .max_n import MaxN
from .network import finest, trained
from .search import Budget, Search, Spent, never

_OBJECTS_PER_SWEEP = 20_000
"""The number of new objects after which the garbage collector runs.

A search makes very many objects and no cycles, so the usual threshold only slows it.
"""
_ENDING = 10  # tiles left; with more, a proof seldom ends in time
_OPENING_TILES = 16
_OPENING_MOVES = 4
_OPENING_WHIM = 0.1
"""The typical random bias, in hexagons, that a searching bot gives each move of the opening.

A search alone would meet the same play with the same game. So in the opening it weighs a few moves,
each with such a bias. A game with a bag needs none.
"""
_TOP_WHIM = 0.12
"""The top level's random bias for each move of the opening, in hexagons.

It applies to every move, within one deeper search. It is larger than `_OPENING_WHIM` because that
level's network sees wider gaps between moves.
"""
_LEAVES_FROM, _LEAVES_BY = 4, 11  # the tiles between which it seeks a cheap way off a lost game
_LEAVING_PER_TILE = 0.03  # hexagons
_TOP_PLIES = 2  # at a step, which reaches the same depth a fifth sooner


def warm_up() -> None:
    """Prepare a process for searching: tune the garbage collector, and read the usual weights.

    The other networks are read when they are first needed, to save memory.
    """
    gc.set_threshold(_OBJECTS_PER_SWEEP)
    trained(2)


def choose_move(
    position: Position,
    level: float,
    seed: int | None = None,
    seconds: float | None = None,
    cancelled: Callable[[], bool] = never,
    habit: str = "",
    lost_with: Collection[Move] = (),
    set_opening: bool = False,
) -> Move:
    """Return the move of a bot of this level. A seed repeats it unless the search is cut short.

    `seconds` replaces the level's own cap on thinking. Once `cancelled` says so, the best move so
    far is returned. It keeps away from the moves that it has `lost_with` here before. After a
    `set_opening` the game is new already, so the top level gives up nothing to vary it. The game
    must not be over.
    """
    own_habit, rng = HABITS.get(habit), Random(seed)
    traits = own_habit.bend(LEVELS[level]) if own_habit else LEVELS[level]
    seconds = LONGEST_THOUGHT if seconds is None else seconds
    # Before the clock starts, as the first use reads it from its file.
    network = (finest if level == TOP_LEVEL else trained)(len(position.hands))
    is_ending = LEVELS[level].proof and can_be_solved(position) and position.tiles_left <= _ENDING
    budget = Budget(traits.nodes, seconds / 3 if is_ending else seconds, cancelled)
    proof = Budget(traits.proof, seconds, cancelled)
    if not position.table or len(position.legal_moves) == 1:
        return rng.choice(position.legal_moves)
    board = Board(position, network)
    options = _first_glance(position, board, traits, own_habit, rng)
    fresh = [option for option in options if board.decode(option) not in lost_with]
    if fresh and board.promise(options[0]) - board.promise(fresh[0]) <= _worth_leaving(position):
        options = fresh
    if not traits.nodes:
        return board.decode(options[0])
    search = search_for(position, board, options, budget)
    a_third = (len(position.table) + board.tiles_left) // 3  # a short game has a short opening
    is_opening = len(position.table) < min(_OPENING_TILES, a_third) and not position.bag.size
    if level == TOP_LEVEL and isinstance(search, AlphaBeta):
        if is_opening and not set_opening:
            search.lean({option & MOVE_MASK: rng.gauss(0, _TOP_WHIM) for option in options})
        found = search.run(_TOP_PLIES)
    elif not is_opening:
        found = search.run()
    else:
        moves = [option & MOVE_MASK for option in options[:_OPENING_MOVES]]
        found = search.choose({move: rng.gauss(0, _OPENING_WHIM) for move in moves})
    best = board.decode(found)
    if is_ending:
        with suppress(Spent):
            best, _ = Ending(board, proof).best(position, best)
    return best


def search_for(position: Position, board: Board, options: list[int], budget: Budget) -> Search:
    """Return the search that suits the position.

    At the end of a bag it is max-n, as the chance to win then matters more than the mean lead.
    """
    if board.seats == 3 or (position.bag.size and position.tiles_left <= _ENDING):
        return MaxN(board, options, budget)
    return (Expectimax if position.bag.size else AlphaBeta)(board, options, budget)


def _worth_leaving(position: Position) -> float:
    """Return the most hexagons that a bot gives up at this tile to avoid repeating a lost game."""
    tile = len(position.table) + 1
    return inf if tile >= _LEAVES_BY else _LEAVING_PER_TILE * (tile - _LEAVES_FROM)


def _first_glance(
    position: Position, board: Board, traits: Level, habit: Habit | None, rng: Random
) -> list[int]:
    """Return the options that a bot notices, ranked as it values them before any search."""
    root = board.root
    overlooked = {
        cell
        for cell in position.table.border
        if any(h.colour is position.mover for h in position.table.hexagons_awaiting(cell))
        and rng.random() < traits.blindness
    }
    options = board.options(root)
    noticed = [option for option in options if board.decode(option).cell not in overlooked]

    def liking(option: int) -> float:
        at_once = lead(board.scores(board.play(root, option & MOVE_MASK)), root.seat)
        leaning = habit.leaning(traits, position, board.decode(option)) if habit else 0
        blur = rng.gauss(leaning, traits.whim)
        return at_once + traits.foresight * (board.promise(option) - at_once) + blur

    return sorted(noticed or options, key=liking, reverse=True)
