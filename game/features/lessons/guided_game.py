"""The guided game: a short one against Pebble, which counts as won or lost but is not rated."""

from __future__ import annotations

from dataclasses import replace

from ...play import Aid, Game, Offer, ScoreCard
from ...progress import Result
from ...rules import Colour, Hand, Move, Record, Seat
from ...text import Message
from ..free_play.mode import FreePlay
from .chapters import GUIDE, PASSED

_PEBBLE = Seat(Colour.BLUE, level=1, rival="pebble")
_HAND = 2, 4  # of each pattern; with these, following the guide brings its steps in order


class GuidedGame(FreePlay):
    """The mode of the guided first game, with fixed hands and a scripted Pebble."""

    id = "lessons"
    aids = frozenset[Aid]()

    def new_game(self) -> Game:
        """Deal the guided game, with Pebble to start, to whoever was last picked to play alone."""
        seats = (_PEBBLE, replace(self._roster.solo_seat, colour=Colour.RED))
        return self._begin(Record(seats, tuple(Hand(seat.colour, *_HAND) for seat in seats)))

    def scripted_move(self, game: Game) -> Move:
        from .guide import rivals_move  # not at launch

        return rivals_move(game.position)

    def book(self, result: Result) -> None:
        """Count the result, and tick the lesson off if the game was played to its end."""
        super().book(result._replace(is_rated=False))
        for _, player in () if result.record.resigned else self._ledger.changed_by(result.key):
            self._ledger.add(player.id, PASSED, frozenset([GUIDE]))

    def restart(self, game: Game) -> Game:
        self.give_up(game)
        return self.new_game()

    def score_cards(self, game: Game) -> list[ScoreCard]:
        if game.tree.end.winners != (Colour.RED,):
            how = Message("Lay your tiles in the green ring to see how to score.")
            return [ScoreCard(Message("Next time"), remark=how)]
        more = Message("From now on, you pick the moves. There is more in Lessons.")
        return [ScoreCard(Message("Lesson passed"), remark=more)]

    def offer(self, game: Game) -> Offer | None:
        """Offer another try, unless the player has won and the next goal should come first."""
        is_won = game.tree.end.winners == (Colour.RED,)
        return None if is_won else Offer("rematch", Message("Try again"), self.new_game)
