"""Learn the bots' weights by self-play, each network on a core of its own.

    python -m tools.train [--games 1000000] [--seed 1]

Stopped part of the way, the same command goes on from its checkpoint to the same weights.
"""

from __future__ import annotations

import argparse
import gzip
import json
import os
import sys
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.bot.cores import on_all_cores
from game.bot.network import (
    ENSEMBLE_FILE,
    HAND_ROWS,
    HEXAGON,
    hand_name,
    read_weights,
    weights_file,
)

from .common import count
from .selfplay import Array, Games, Model, Ply, Tables

UNITS = 32
"""Hidden units, which the rivals share between them."""
WIDER = 2
"""The ensemble's second network has so many times the units, and learns from as many more games."""
GAMES_PER_ROUND = 256
NOISE = 0.2
"""How far self-play misjudges moves, in hexagons. With less, it settles into one narrow style."""
SLIPS = 0.03
TRACE = 0.7
"""The lambda of TD(lambda)."""
RATE = 0.002
_BATCH = 1024
_WORST_ERROR = 2
_ROUNDS_PER_CHECKPOINT = 100
_CHECKPOINTS = Path("build")


class Run(NamedTuple):
    seats: int
    games: int
    seed: int
    checkpoints: Path
    output: Path
    units: int = UNITS

    @property
    def checkpoint(self) -> Path:
        return self.checkpoints / f"training-{self.seats}-{self.games}-{self.seed}-{self.units}.npz"


class Learner:
    """Gradient descent that scales each row's step by its own recent gradients (RMSProp)."""

    def __init__(self, tables: Tables, seed: int, units: int = UNITS) -> None:
        # A rare shape starts at zero, lest it keep a chance value for want of examples.
        common = [shape.count("0") in (4, 5) for shape in tables.shapes]
        common += [True] * (tables.seats * HAND_ROWS)
        weights = np.random.default_rng(seed).normal(0, 0.02, (len(common), units))
        self.model = Model(tables, (weights * np.array(common)[:, None]).astype(np.float32))
        self.scales = np.zeros(len(common), np.float32)
        self.rounds = 0

    def play_round(self, seed: int, rate: float) -> float:
        """Play some games, learn from them, and give the typical error in hexagons."""
        rng, seats = np.random.default_rng([seed, self.rounds]), self.model.tables.seats
        games = Games(self.model.tables, GAMES_PER_ROUND, rng)
        plies = games.play_out([self.model] * seats, NOISE, SLIPS)
        rows, targets = examples(plies, games.points)
        batches = np.array_split(rng.permutation(len(rows)), len(rows) // _BATCH)
        errors = [self._step(rows[batch], targets[batch], rate) for batch in batches]
        self.rounds += 1
        return float(np.sqrt(np.mean(errors)))

    def _step(self, rows: Array, targets: Array, rate: float) -> float:
        model = self.model
        sums = model.sums(rows)
        errors = model.leads(sums) - targets
        slopes = errors.clip(-_WORST_ERROR, _WORST_ERROR) @ model.outputs.T * (sums > 0)
        example, column = rows.nonzero()
        used = rows[example, column].astype(np.uint16)
        order = used.argsort(kind="stable")
        starts = np.flatnonzero(np.diff(used[order], prepend=0))
        touched = used[order[starts]]
        gradients = np.add.reduceat(slopes.take(example[order], axis=0), starts)
        old, new = self.scales[touched], (gradients**2).mean(axis=1)
        self.scales[touched] = np.where(old == 0, new + 0.1, 0.98 * old + 0.02 * new)
        model.weights[touched] -= rate * gradients / np.sqrt(self.scales[touched, None] + 1e-3)
        return float((errors**2).mean())

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".draft.npz")
        np.savez(draft, weights=self.model.weights, scales=self.scales, rounds=self.rounds)
        draft.replace(path)

    def resume(self, path: Path) -> None:
        with np.load(path) as saved:
            self.model.weights, self.scales = saved["weights"], saved["scales"]
            self.rounds = int(saved["rounds"])


def examples(plies: list[Ply], points: Array) -> tuple[Array, Array]:
    """The rows of every position played, and the leads that the seat to move should expect.

    A target is the value of the best move, corrected by how the chosen move turned out, so that
    the errors made on purpose are not learned as the way the game goes.
    """
    finals = points
    width = max(ply.rows.shape[1] for ply in plies)
    going_on = np.zeros(len(points), bool)
    rows, targets = [], []
    for index, ply in reversed(list(enumerate(plies))):
        corrected = ply.best_finals + TRACE * (finals - ply.chosen_finals)
        finals = np.where((ply.moved & going_on)[:, None], corrected, finals)
        going_on |= ply.moved
        reached = going_on | plies[index - 1].moved
        to_come = np.roll(finals - ply.points, -ply.seat, axis=1)[reached]
        targets.append(to_come[:, :1] - to_come[:, 1:])
        rows.append(np.pad(ply.rows[reached], ((0, 0), (0, width - ply.rows.shape[1]))))
    return np.vstack(rows), np.vstack(targets).astype(np.float32)


def export(model: Model, path: Path) -> None:
    """Write the weights as whole numbers, leaving out the shapes that hardly matter."""
    rows = np.rint(model.weights * HEXAGON).astype(int).tolist()
    shapes = model.tables.shapes
    kept = {s: row for s, row in zip(shapes, rows, strict=False) if max(map(abs, row)) > 2}
    _write(kept | {hand_name(n): row for n, row in enumerate(rows[len(shapes) :])}, path)


def average(members: list[Path], path: Path) -> None:
    """Write one network with all their units side by side, which gives the mean of their values."""
    networks = [dict(read_weights(each)) for each in members]

    def joined(name: str) -> list[int]:
        rows = (each.get(name, [0] * len(each[hand_name(0)])) for each in networks)
        return [round(weight / len(networks)) for row in rows for weight in row]

    _write({name: joined(name) for name in sorted(set().union(*networks))}, path)


def _write(rows: dict[str, list[int]], path: Path) -> None:
    lines = (json.dumps(row, separators=(",", ":")) + "\n" for row in rows.items())
    path.write_bytes(gzip.compress("".join(lines).encode(), mtime=0))


def train(run: Run) -> Path:
    learner, start = Learner(Tables(run.seats), run.seed, run.units), time.monotonic()
    if run.checkpoint.exists():
        learner.resume(run.checkpoint)
    rounds = -(-run.games // GAMES_PER_ROUND)
    while learner.rounds < rounds:
        fading = min(1, 1.5 * (1 - learner.rounds / rounds) + 0.02)
        error = learner.play_round(run.seed, RATE * fading)
        if learner.rounds % _ROUNDS_PER_CHECKPOINT == 0:
            learner.save(run.checkpoint)
            print(
                f"{run.seats} players: {learner.rounds / rounds:4.0%}"
                f" after {time.monotonic() - start:.0f} s, error {error:.3f} hexagons",
                flush=True,
            )
    export(learner.model, run.output)
    run.checkpoint.unlink(missing_ok=True)
    return run.output


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn the bots' weights by self-play.")
    parser.add_argument("--games", type=count, default=1_000_000, help="for a plain network")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each worker has one core
    runs = [
        Run(seats, options.games, options.seed, _CHECKPOINTS, weights_file(seats))
        for seats in (2, 3)
    ]
    output = _CHECKPOINTS / "weights-2-wide.jsonl.gz"
    wide = Run(2, WIDER * options.games, options.seed, _CHECKPOINTS, output, WIDER * UNITS)
    _CHECKPOINTS.mkdir(exist_ok=True)
    try:
        for output in on_all_cores(train, [wide, *runs]):
            print(f"Wrote {output}")
        average([weights_file(2), wide.output], ENSEMBLE_FILE)
        print(f"Wrote {ENSEMBLE_FILE}")
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command goes on from the last checkpoint.")


if __name__ == "__main__":
    main()
