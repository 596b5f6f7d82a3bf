"""One try at an arcade stage, and what its result does to the run."""

from __future__ import annotations

from dataclasses import replace
from math import inf

from ...play import Game
from ...rules import Move, Record, Turn
from ...storage import SaveFile, fixed_name
from . import points
from .keeper import RunKeeper
from .points import Award
from .runs import Cleared, Run, course_of


class StageGame(Game):
    """The game of one try at an arcade stage, with its points.

    It is saved inside its run, and joins the saved games once it is over.
    """

    def __init__(
        self, arcade: RunKeeper[StageGame], run: Run, record: Record, file: SaveFile | None = None
    ) -> None:
        self.stage = course_of(run).stages[len(run.cleared)]
        file = file or arcade.free_play.games.new_file(file_name(run))
        super().__init__(record, arcade, file, self.stage.laid)
        self.said |= run.said
        self._arcade = arcade
        self.run = self.entered = run
        """The run as it is now, and as it was when this try began."""
        self.number = len(run.cleared) + 1
        self.latest: list[Award] = []
        """The points that the last move earned."""
        turns = self.tree.turns[self.taken_over :]
        earlier = (points.awards(turns[: n + 1], run.colour) for n in range(len(turns)))
        self.points = sum(map(points.total, earlier)) + points.QUICK_MOVE * run.quick_moves
        """The points won in this stage so far."""

    @property
    def result_key(self) -> str:
        return f"{self.entered.id}-{self.entered.tries}"

    @property
    def is_cleared(self) -> bool:
        """Whether the player has won or drawn. Short games are drawn too often to replay."""
        return self.run.colour in self.position.winners

    @property
    def prizes(self) -> list[Award]:
        """The points for clearing the stage, besides those won during play."""
        run = self.entered
        return points.prizes(self.position, run.colour, self.number, run.lives, self.stage.is_last)

    @property
    def stars(self) -> int:
        return points.stars(self.position, self.run.colour, self.stage.margin)

    def play(self, *moves: Move, seconds: float = inf) -> Turn:
        """Play one move and add its points. `seconds` is how long the player took over it."""
        (move,), colour = moves, self.run.colour
        turn = self.tree.play(move)
        is_quick = turn.mover is colour and seconds <= points.QUICK_SECONDS
        self.latest = (
            points.awards(self.tree.turns[self.taken_over :], colour) + [points.QUICK] * is_quick
        )
        self.points += points.total(self.latest)
        self.run = replace(self.run, quick_moves=self.run.quick_moves + is_quick)
        self._settle()
        return turn

    def note_said(self, line: str) -> None:
        super().note_said(line)
        self.run = self._arcade.keep(replace(self.run, said=frozenset(self.said)))

    def give_up(self) -> None:
        """Abandon this try, at the cost of a life."""
        if loss := self.forfeit:
            self.mode.book(loss)
        self.run = self._arcade.end_try(self.entered, self._with_a_life_lost())

    def copy(self, record: Record) -> Game:
        """Return a variation of this game as free play, which does not count."""
        assert self._file is not None
        return Game(record, self._arcade.free_play, self._file.copy(key=None), self.taken_over)

    def save(self) -> None:
        """Save the game in its run. A finished one is saved as a file, and moves the run on."""
        if self.is_finished:
            super().save()  # first, since the run then drops its own copy
            self.run = self._arcade.end_try(self.entered, self._after_the_result())
        else:
            self.run = self._arcade.keep(replace(self.run, game=self.record))

    def _settle(self) -> None:
        """Count the result and save, after noting any tiles that were taken over.

        The note comes first, so that no kill can leave the result counted without it.
        """
        is_due = self.position.is_over and self.taken_over
        if is_due and self._file and (key := self._file.result_key(self.record)):
            self._arcade.ledger.mark_taken_over(key, self.taken_over)
        super()._settle()

    def _after_the_result(self) -> Run:
        """Return the run as this finished game leaves it: a stage further on, or a life down."""
        if not self.is_cleared:
            return self._with_a_life_lost()
        run, is_last = self.entered, self.stage.is_last
        cleared = (*run.cleared, Cleared(self.points + points.total(self.prizes), self.stars))
        return replace(run, cleared=cleared, is_over=is_last, awaits_ending=is_last)

    def _with_a_life_lost(self) -> Run:
        """Return the run with one life fewer. The last try keeps its points, so all score some."""
        if (lives := self.entered.lives - 1) > 0:
            return replace(self.entered, lives=lives)
        return replace(self.entered, lives=0, last_points=self.points, is_over=True)


def file_name(run: Run) -> str:
    """Return the name under which the run's present try is saved once it is over."""
    return fixed_name("stage", f"{run.course} {run.id} {run.tries}")
