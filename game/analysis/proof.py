"""Whether the mover can force a goal, proved through the rules: two players, and no bag."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf
from typing import NamedTuple

from ..rules import Cell, Colour, Move, Pattern, Position


class Tally(NamedTuple):
    """What has happened since the goal was set."""

    gained: int = 0
    """The player's hexagons, whoever laid the tile."""
    conceded: int = 0
    turns: int = 0
    """Those of both players, skipped ones included."""
    won: bool | None = None
    """None until the game ends."""


@dataclass(frozen=True)
class ScoreGoal:
    """So many more hexagons by the end of so many of the player's turns."""

    hexagons: int
    turns: int

    def met(self, tally: Tally) -> bool | None:
        if tally.gained >= self.hexagons:
            return True
        return False if tally.turns >= 2 * self.turns - 1 or tally.won is not None else None


@dataclass(frozen=True)
class StopGoal:
    """No more hexagons for the rival by the end of so many of the rival's turns."""

    turns: int

    def met(self, tally: Tally) -> bool | None:
        if tally.conceded:
            return False
        return True if tally.turns >= 2 * self.turns or tally.won is not None else None


@dataclass(frozen=True)
class WinGoal:
    """The player ends as the only winner."""

    def met(self, tally: Tally) -> bool | None:
        return tally.won


Goal = ScoreGoal | StopGoal | WinGoal


def read_goal(text: str) -> Goal | None:
    """The goal written as `score N K`, `stop K` or `win`, or None for any other text."""
    word, *numbers = text.lower().split() or [""]
    if not all(number.isdecimal() and int(number) for number in numbers):
        return None
    match word, [int(number) for number in numbers]:
        case "score", [hexagons, turns]:
            return ScoreGoal(hexagons, turns)
        case "stop", [turns]:
            return StopGoal(turns)
        case "win", []:
            return WinGoal()
    return None


@dataclass(frozen=True)
class Proof:
    """How a player stands with their goals, all of which must be met. It follows the moves."""

    position: Position
    player: Colour
    goals: tuple[Goal, ...]
    """Those that are not met yet."""
    tally: Tally = field(default_factory=Tally)
    _forced: dict[Proof, bool] = field(default_factory=dict, compare=False, repr=False)
    """What is proved already, shared with all that follow from this one."""

    @classmethod
    def of(cls, position: Position, goals: Iterable[Goal]) -> Proof:
        """The goals are the mover's, and count from here."""
        if position.mover is None or len(position.hands) != 2 or position.bag.size:
            raise ValueError("a proof needs an unfinished game of two, with nothing in the bag")
        return cls(position, position.mover, tuple(goals))

    @property
    def met(self) -> bool | None:
        """None while that depends on moves still to come."""
        return self._met_by(self.tally)

    @property
    def is_forced(self) -> bool:
        """Whether the player can meet the goals, whatever the rival does."""
        if (met := self.met) is not None:
            return met
        if (forced := self._forced.get(self)) is None:
            enough = any if self.position.mover is self.player else all
            forced = self._forced[self] = enough(map(self.keeps_forced, self._likely_first()))
        return forced

    def after(self, move: Move) -> Proof:
        """Raises IllegalMove."""
        position, tally = self.position.play(move), self._tally_after(move.cell)
        if position.is_over:
            tally = tally._replace(won=position.winners == (self.player,))
        elif position.mover is self.position.mover:
            tally = tally._replace(turns=tally.turns + 1)
        unmet = tuple(goal for goal in self.goals if not goal.met(tally))
        return Proof(position, self.player, unmet, tally, self._forced)

    def only(self, goal: Goal) -> Proof:
        """The same moment, with one of its goals alone."""
        return replace(self, goals=(goal,))

    def keeps_forced(self, move: Move) -> bool:
        """Whether the goals are forced after this legal move, by either player."""
        met = self._met_by(self._tally_after(move.cell))  # most moves need not be played
        return self.after(move).is_forced if met is None else met

    def solutions(self) -> tuple[Move, ...]:
        """The moves after which the goals are forced."""
        return tuple(filter(self.keeps_forced, self.position.legal_moves))

    def best_move(self) -> Move:
        """The mover's best, while the goals are open: for the rival, the best defence.

        It gets the mover their way if any move does. If none does, the rival leaves the player
        the fewest cells that work. Among equals it is the move that looks best.
        """
        is_player = self.position.mover is self.player
        moves = sorted(self.position.legal_moves, key=self._looks, reverse=True)
        for move in moves:
            if self.keeps_forced(move) == is_player:
                return move
        return moves[0] if is_player else min(moves, key=self._ways_left)

    def _met_by(self, tally: Tally) -> bool | None:
        each = [goal.met(tally) for goal in self.goals]
        return False if False in each else None if None in each else True

    def _tally_after(self, cell: Cell) -> Tally:
        """Before any skip, or the end of the game."""
        made = self._awaited.get(cell, ())
        own, (gained, conceded, turns, _) = made.count(self.player), self.tally
        return Tally(gained + own, conceded + len(made) - own, turns + 1)

    @cached_property
    def _awaited(self) -> dict[Cell, list[Colour]]:
        """The cells on which a tile would score, each with the owners of its hexagons."""
        table, colours = self.position.table, self.position.colours
        return {
            cell: owners
            for cell, demand in table.border.items()
            if demand.count(None) < 5
            and (owners := [h.colour for h in table.hexagons_awaiting(cell) if h.colour in colours])
        }

    def _likely_first(self) -> list[Move]:
        """Scoring, then what may block. The order only spares work."""
        mover, awaited = self.position.mover, self._awaited
        beside = {
            near for cell in awaited if mover not in awaited[cell] for near in cell.neighbours()
        }
        return sorted(
            self.position.legal_moves,
            key=lambda move: (mover not in awaited.get(move.cell, ()), move.cell not in beside),
        )

    def _looks(self, move: Move) -> tuple[int, bool]:
        """The mover's lead, with an open hexagon as half of one; then keeping the solid."""
        after, mover = self.position.play(move), self.position.mover
        made = [hexagon for hexagon in after.table.hexagons if hexagon.colour in after.colours]
        lead = sum(1 if h.colour is mover else -1 for h in (*made, *made, *after.open_hexagons))
        return lead, move.face.pattern is not Pattern.SOLID

    def _ways_left(self, move: Move) -> float:
        """On how many cells the player can go on after a move of the rival's."""
        after = self.after(move)
        if after.met:
            return inf
        if after.position.mover is not self.player:
            return min(map(after._ways_left, after.position.legal_moves))
        cells: set[Cell] = set()
        for answer in after.position.legal_moves:
            if answer.cell not in cells and after.keeps_forced(answer):
                cells.add(answer.cell)
        return len(cells)
