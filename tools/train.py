"""Learn the top level's network by self-play, starting from the network of the other levels.

    python -m tools.train [--games 1000000] [--seed 1]

It needs Numba, which nothing else does: `python -m pip install numba`.

It plays a million games at one ply, and then a million with a search of three, in about 45 minutes
of one core. The run is seeded, though another processor may round differently. The shipped weights
were made with Numba 0.68.
"""

import argparse
import gzip
import json

import numpy as np

from game.bot.network import FINEST_FILE, HEXAGON, read_weights, weights_file

from .common import count
from .learning.model import FIRST_PAIR, PAIR_SLOTS, UNITS, Model
from .learning.selfplay import learn_from_games
from .learning.tables import ROW_NAMES

_STAGES = ((1, 0.08), (3, 0.06))
"""For each stage of training: the plies of its search, and its first learning rate."""
_ROUNDS = 100  # in each stage, over which the rate falls almost to nothing
_FEWEST_USES = 100  # a rarer pair is not worth its place in the file


def first_model() -> Model:
    """Return the model to start from: the lower levels' network, with zeros for pairs of cells."""
    weights = np.zeros((FIRST_PAIR + PAIR_SLOTS, UNITS), np.float32)
    known = dict(read_weights(weights_file(2)))
    weights[:FIRST_PAIR] = [known.get(name, [0] * UNITS) for name in ROW_NAMES]
    return Model(weights / HEXAGON, np.zeros(PAIR_SLOTS, np.int64), np.zeros(len(weights)))


def export(model: Model) -> None:
    """Write the weights as whole numbers, leaving out the rows that hardly matter."""
    weights = np.rint(model.weights * HEXAGON).astype(int)
    names = [*ROW_NAMES, *(f"{shape:012x}" for shape in model.pairs)]
    is_kept = abs(weights).max(axis=1) > 2
    is_kept[FIRST_PAIR:] &= model.uses[FIRST_PAIR:] > _FEWEST_USES
    rows = {
        name: row.tolist()
        for name, row, kept in zip(names, weights, is_kept, strict=True)
        if kept or name.startswith("hand")
    }
    lines = (json.dumps(row, separators=(",", ":")) + "\n" for row in sorted(rows.items()))
    FINEST_FILE.write_bytes(gzip.compress("".join(lines).encode(), mtime=0))


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn the top level's network by self-play.")
    parser.add_argument("--games", type=count, default=1_000_000, help="in each of two stages")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    model, rng, games = first_model(), np.random.default_rng(options.seed), options.games
    for plies, first_rate in _STAGES:
        for done, rate in enumerate(np.linspace(first_rate, first_rate / _ROUNDS, _ROUNDS), 1):
            seed = int(rng.integers(2**32))
            error = learn_from_games(model, -(-games // _ROUNDS), plies, rate, seed)
            print(f"Plies: {plies}, {done}% done, error {error:.3f} hexagons", flush=True)
    export(model)
    print(f"Wrote {FINEST_FILE}")


if __name__ == "__main__":
    main()
