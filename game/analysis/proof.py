"""Proves whether a player can force a goal, and by which moves, in a game of two with no bag."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import islice

from ..bot.board import BoardState
from ..rules import Colour, Move, Pattern, Position
from .goals import Goal, GoalStatus, SoFar, after_turn, at_the_end, status_of
from .prover import Prover

_MANY = 99  # more cells than any table offers
_PATIENCE = 3_000  # positions of an ending, after which any good defence will do


@dataclass(frozen=True, eq=False)
class Proof:
    """A position in a puzzle with a player's goals, which says whether they can be forced.

    All the goals must be met. It is immutable: `after` gives the proof for the next position.
    """

    position: Position
    player: Colour
    status: GoalStatus
    prover: Prover = field(repr=False)
    """The search and its cache, which all the proofs that follow from this one share."""
    _state: BoardState = field(repr=False)

    @classmethod
    def of(cls, position: Position, goals: Iterable[Goal]) -> Proof:
        """Return the proof for goals that the mover is set in this position."""
        if position.mover is None or len(position.hands) != 2 or position.bag.size:
            raise ValueError("a proof needs an unfinished game of two, with nothing in the bag")
        prover, status = Prover(position), status_of(tuple(goals), SoFar())
        return cls(position, position.mover, status, prover, prover.board.root)

    @property
    def goals(self) -> tuple[Goal, ...]:
        """The goals that are not met yet."""
        return self.status.goals

    @property
    def so_far(self) -> SoFar:
        return self.status.so_far

    @property
    def met(self) -> bool | None:
        """True if all the goals are met, False if one is missed, and None while that is open."""
        return self.status.met

    @property
    def is_forced(self) -> bool:
        """Whether the player can meet the goals, whatever the rival does."""
        return self.prover.is_forced(self._state, self.status)

    def after(self, move: Move) -> Proof:
        """Return the proof for the position after a move. Raises IllegalMove."""
        position, (state, status) = self.position.play(move), self._step(move)
        if position.is_over:
            status = at_the_end(status, position.share(self.player))
        elif position.mover is self.position.mover:
            state, status = self.prover.board.skip(state), after_turn(status)
        return Proof(position, self.player, status, self.prover, state)

    def only(self, goal: Goal) -> Proof:
        """Return the proof for the same position, with only one of its goals."""
        return replace(self, status=status_of((goal,), self.so_far))

    def keeps_forced(self, move: Move) -> bool:
        """Return whether the goals can still be forced after this legal move, by either player."""
        return self.prover.is_forced(*self._step(move))

    def solutions(self) -> tuple[Move, ...]:
        """Return the legal moves after which the goals can be forced."""
        return tuple(filter(self.keeps_forced, self.position.legal_moves))

    def best_move(self) -> Move:
        """Return the mover's best move while the goals are open: for the rival, the best defence.

        It gets the mover their way if any move does. If none does, the rival leaves the player
        the fewest cells that work. Among equals it is the move that looks best.
        """
        is_player = self.position.mover is self.player
        moves = sorted(self.position.legal_moves, key=self._appeal, reverse=True)
        for move in moves:
            if self.keeps_forced(move) == is_player:
                return move
        return moves[0] if is_player else self._most_stubborn(moves, _MANY)[0]

    def _step(self, move: Move) -> tuple[BoardState, GoalStatus]:
        """Return the state and the goals' status after a move, before any skip or ending."""
        board, position = self.prover.board, self.position
        made = [h.colour for h in position.table.hexagons_awaiting(move.cell)]
        gained, conceded = map(made.count, position.turn_order_after(self.player)[::-1])
        state = board.play(self._state, board.encode(move))
        return state, after_turn(self.status, gained, conceded)

    def _appeal(self, move: Move) -> tuple[int, bool]:
        """Return a sort key for how good a move looks at a glance.

        It is the mover's lead, with an open hexagon as half of one, and then whether the move keeps
        the solid.
        """
        after, mover = self.position.play(move), self.position.mover
        made = [hexagon for hexagon in after.table.hexagons if hexagon.colour in after.colours]
        lead = sum(1 if h.colour is mover else -1 for h in (*made, *made, *after.open_hexagons))
        return lead, move.face.pattern is not Pattern.SOLID

    def _most_stubborn(self, moves: Iterable[Move], fewest: int) -> tuple[Move, int]:
        """Return the rival's move that leaves the player fewest good cells, and their number."""
        best = None
        for move in moves:
            ways = self.after(move)._ways_on(fewest)
            if best is None or ways < fewest:
                best, fewest = move, ways
            if fewest == 1 or self.prover.ending.work > _PATIENCE:
                break
        assert best is not None
        return best, fewest

    def _ways_on(self, most: int) -> int:
        """Return on how many cells the player can keep the goals forced, counting up to `most`."""
        if self.met:
            return most
        if self.position.mover is not self.player:
            return self._most_stubborn(self.position.legal_moves, most)[1]
        return len([*islice(self.prover.ways_on(self._state, self.status), most)])
