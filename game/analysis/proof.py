"""Whether the mover can force a goal, and by which moves: two players, and no bag."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import islice

from ..bot.board import State
from ..rules import Colour, Move, Pattern, Position
from .goals import Goal, SoFar, Standing, after_turn, at_the_end, standing_with
from .prover import Prover

_MANY = 99  # more cells than any table offers
_PATIENCE = 3_000  # positions of an ending, after which any good defence will do


@dataclass(frozen=True, eq=False)
class Proof:
    """How a player stands with their goals, all of which must be met. It follows the moves."""

    position: Position
    player: Colour
    standing: Standing
    prover: Prover = field(repr=False)
    """It knows what is proved already, and is shared with all that follow from this one."""
    _state: State = field(repr=False)

    @classmethod
    def of(cls, position: Position, goals: Iterable[Goal]) -> Proof:
        """The goals are the mover's, and count from here."""
        if position.mover is None or len(position.hands) != 2 or position.bag.size:
            raise ValueError("a proof needs an unfinished game of two, with nothing in the bag")
        prover, standing = Prover(position), standing_with(tuple(goals), SoFar())
        return cls(position, position.mover, standing, prover, prover.board.root)

    @property
    def goals(self) -> tuple[Goal, ...]:
        """Those that are not met yet."""
        return self.standing.goals

    @property
    def so_far(self) -> SoFar:
        return self.standing.so_far

    @property
    def met(self) -> bool | None:
        """None while that depends on moves still to come."""
        return self.standing.met

    @property
    def is_forced(self) -> bool:
        """Whether the player can meet the goals, whatever the rival does."""
        return self.prover.is_forced(self._state, self.standing)

    def after(self, move: Move) -> Proof:
        """Raises IllegalMove."""
        position, (state, standing) = self.position.play(move), self._step(move)
        if position.is_over:
            standing = at_the_end(standing, position.share(self.player))
        elif position.mover is self.position.mover:
            state, standing = self.prover.board.skip(state), after_turn(standing)
        return Proof(position, self.player, standing, self.prover, state)

    def only(self, goal: Goal) -> Proof:
        """The same moment, with one of its goals alone."""
        return replace(self, standing=standing_with((goal,), self.so_far))

    def keeps_forced(self, move: Move) -> bool:
        """Whether the goals are forced after this legal move, by either player."""
        return self.prover.is_forced(*self._step(move))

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
        return moves[0] if is_player else self._most_stubborn(moves, _MANY)[0]

    def _step(self, move: Move) -> tuple[State, Standing]:
        """Before any skip, or the end of the game."""
        board, position = self.prover.board, self.position
        made = [h.colour for h in position.table.hexagons_awaiting(move.cell)]
        gained, conceded = map(made.count, position.turn_order_after(self.player)[::-1])
        state = board.play(self._state, board.encode(move))
        return state, after_turn(self.standing, gained, conceded)

    def _looks(self, move: Move) -> tuple[int, bool]:
        """The mover's lead, with an open hexagon as half of one; then keeping the solid."""
        after, mover = self.position.play(move), self.position.mover
        made = [hexagon for hexagon in after.table.hexagons if hexagon.colour in after.colours]
        lead = sum(1 if h.colour is mover else -1 for h in (*made, *made, *after.open_hexagons))
        return lead, move.face.pattern is not Pattern.SOLID

    def _most_stubborn(self, moves: Iterable[Move], fewest: int) -> tuple[Move, int]:
        """The first of the rival's that leaves the player the fewest cells, and how many."""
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
        """On how many cells the player can go on, counted no further than `most`."""
        if self.met:
            return most
        if self.position.mover is not self.player:
            return self._most_stubborn(self.position.legal_moves, most)[1]
        return len([*islice(self.prover.ways_on(self._state, self.standing), most)])
