"""Games of the network against itself, and learning from them by TD(lambda)."""

import numpy as np

from game.bot.cells import SOLID
from game.bot.openings import SET_TILES
from game.rules import TILE_COUNT

from .model import (
    SIGNS,
    UNITS,
    Model,
    Table,
    compiled,
    empty_table,
    lead,
    options,
    output,
    play,
    rows_of,
    sums_of,
)
from .tables import PATTERN_OF, Array

_NOISE = 0.12
"""How far self-play misjudges moves, in hexagons. With none, it settles into one narrow style."""
_SLIPS = 0.02  # of the moves, which are made by chance
_TRACE = 0.7  # the lambda
_QUICK_SHARE, _QUICK_TILES = 0.2, 12
_BEYOND = 99.0
_WORST_ERROR = 2.0


@compiled
def learn_from_games(model: Model, games: int, plies: int, rate: float, seed: int) -> float:
    """Play games with a search of so many plies, learn from each, and return the typical error."""
    np.random.seed(seed)
    squares = 0.0
    for game in range(games):
        squares += _learn_from_game(model, plies, rate, SET_TILES if game % 2 else 0)
    return float(np.sqrt(squares / games))


@compiled
def _learn_from_game(model: Model, plies: int, rate: float, by_chance: int) -> float:
    """Play a game whose first tiles are laid by chance, and return its mean square error.

    A position's target is the value of its best move, corrected by how the chosen move turned out.
    So the errors that are made on purpose are not learnt as the way the game goes.
    """
    table, tiles, seat, skips = _first_tile(), 1, 1, 0
    history = []
    while skips < 2:
        moves, values = options(model, table, seat)
        before, best, chosen = table, 0.0, 0.0
        if len(moves):
            is_opening = tiles < by_chance
            if is_opening or np.random.random() < _SLIPS:
                pick = _by_chance(moves, is_opening)
                best, chosen = values.max(), values[pick]
            else:
                pick, best, chosen = _choose(model, table, seat, moves, values, plies)
            table, tiles = play(table, seat, moves[pick]), tiles + 1
        history.append((before, seat, len(moves), best, chosen))
        seat, skips = 1 - seat, 0 if len(moves) else skips + 1
    final, squares = lead(table.tally, seat), 0.0
    for before, seat, move_count, best, chosen in history[::-1]:
        final = best + _TRACE * (-final - chosen) if move_count else -final
        rows = rows_of(before, seat, model.pairs, True)
        squares += _step(model, rows, final - lead(before.tally, seat), rate) ** 2
    return squares / len(history)


@compiled
def _first_tile() -> Table:
    """Deal a full game or a quick one, and lay its first tile."""
    size = _QUICK_TILES if np.random.random() < _QUICK_SHARE else TILE_COUNT // 2
    box, hands = np.random.permutation(TILE_COUNT) % 2, np.zeros((2, 3), np.int64)
    hands[:, SOLID] = 1
    for tile in range(2 * size):
        hands[tile % 2, box[tile]] += 1
    return play(empty_table(hands), 0, 6 * box[0])


@compiled
def _by_chance(moves: Array, keeps_solid: bool) -> int:
    while True:
        pick = np.random.randint(len(moves))
        if not (keeps_solid and PATTERN_OF[moves[pick] & 15] == SOLID):
            return pick


@compiled
def _choose(
    model: Model, table: Table, seat: int, moves: Array, values: Array, plies: int
) -> tuple[int, float, float]:
    """Pick a move by its value plus noise. Return its index, the best value, and its own value."""
    pick, best, chosen, most = 0, -_BEYOND, 0.0, -_BEYOND
    order = np.argsort(-values)
    for index in order if plies == 1 else order[:5]:
        value, noise = values[index], _NOISE * np.random.gumbel(0.0, 1.0)
        if plies > 1:
            if index != order[0] and value + noise < values[order[0]] - 0.45:
                continue
            after, to_beat = play(table, seat, moves[index]), min(best, most - noise)
            value = -_search(model, after, 1 - seat, plies - 1, -_BEYOND, -to_beat)
        best = max(best, value)
        if value + noise > most:
            pick, chosen, most = index, value, value + noise
    return pick, best, chosen


@compiled
def _search(model: Model, table: Table, seat: int, plies: int, alpha: float, beta: float) -> float:
    """Return the seat's final lead by alpha-beta, over the few moves that look best."""
    moves, values = options(model, table, seat)
    if not len(moves):
        if not len(options(model, table, 1 - seat)[0]):
            return lead(table.tally, seat)
        return -_search(model, table, 1 - seat, plies, -beta, -alpha)
    top, best = float(values.max()), -_BEYOND
    if plies == 1 or top - 0.5 >= beta:
        return top
    for index in np.argsort(-values)[:3]:
        if best < beta and values[index] >= top - 0.3:
            after, floor = play(table, seat, moves[index]), max(alpha, best)
            best = max(best, -_search(model, after, 1 - seat, plies - 1, -beta, -floor))
    return best


@compiled
def _step(model: Model, rows: Array, target: float, rate: float) -> float:
    """Take one gradient step towards a target value, and return the error before it.

    Rows of weights that have often been used move less.
    """
    weights, _, uses = model
    sums = sums_of(weights, rows)
    error = target - output(sums)
    slopes = SIGNS * (sums > 0)
    step = rate * min(max(error, -_WORST_ERROR), _WORST_ERROR) / (UNITS / 2)
    for row in rows:
        uses[row] += 1
        own_step = np.float32(step / np.sqrt(np.sqrt(1 + uses[row] / 100)))
        for unit in range(len(sums)):
            weights[row, unit] += own_step * slopes[unit]
    return error
