"""Rush: puzzles against the clock, with one try at each. A right answer brings a harder one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import date
from random import Random
from typing import NamedTuple

from ...cast import Rival
from ...play import Game
from ...progress import HighScore, Ledger, Player
from ...text import Message
from ..exercise import Outcome
from .collection import Puzzle
from .mode import PuzzleMode, host_of

RUSH = "rush"
"""The key of Rush's top ten in the progress."""
SECONDS = 180
COMBO = 3
"""Every so many right answers in a row win time, and raise the multiplier."""
SECONDS_WON, SECONDS_LOST = 8, 10
_TOP_MULTIPLIER = 4
_BANDS, _FROM_EACH = 10, 4
_SPARES = SECONDS // SECONDS_LOST


class Reward(NamedTuple):
    """What one answer wins. For a wrong one, the seconds are negative."""

    points: int
    seconds: int


class Rush:
    """Its score is entered as it grows, so that leaving early loses nothing."""

    def __init__(
        self,
        puzzles: Sequence[Puzzle],
        player: Player,
        ledger: Ledger,
        rng: Random,
        today: Callable[[], date],
    ) -> None:
        self.id = f"{rng.getrandbits(48):012x}"
        self.player, self.ledger = player, ledger
        self._puzzles, self._rng, self._today = puzzles, rng, today
        self._day = today()
        self._ranked = sorted(puzzles, key=lambda puzzle: puzzle.rating)
        self.ladder = _ladder(self._ranked, rng)
        """The puzzle at each step. One that is missed is replaced."""
        self.answers: list[bool] = []
        self.missed: list[Puzzle] = []
        """Until they are solved at a second try."""
        self.seconds = float(SECONDS)
        self.points = self.combo = self.longest_combo = 0

    @property
    def solved(self) -> int:
        return sum(self.answers)

    @property
    def multiplier(self) -> int:
        """What the next right answer's points are multiplied by."""
        return min(1 + self.combo // COMBO, _TOP_MULTIPLIER)

    @property
    def is_over(self) -> bool:
        return not self.seconds or self.solved == len(self.ladder)

    @property
    def upcoming_host(self) -> Rival | None:
        """Who defends the puzzle that a right answer would bring."""
        return next(map(host_of, self.ladder[self.solved + 1 :]), None)

    def next_puzzle(self) -> Game:
        return RushMode(self).start()

    def again(self) -> Game:
        return Rush(self._puzzles, self.player, self.ledger, self._rng, self._today).next_puzzle()

    def spend(self, seconds: float) -> None:
        self.seconds = max(self.seconds - seconds, 0)

    def answer(self, is_right: bool) -> Reward:
        puzzle = self.ladder[self.solved]
        worth = round(puzzle.rating // 10, -1) * self.multiplier
        self.answers.append(is_right)
        if not is_right:
            self.missed.append(puzzle)
            self.ladder[self.solved] = self._in_place_of(puzzle)
        self.combo = self.combo + 1 if is_right else 0
        self.longest_combo = max(self.combo, self.longest_combo)
        reward = Reward(0, -SECONDS_LOST)
        if is_right:
            reward = Reward(worth, 0 if self.combo % COMBO else SECONDS_WON)
        self.points += reward.points
        self.spend(-reward.seconds)
        score = HighScore(self.id, self.player.id, self.points, self.solved, self._day)
        self.ledger.enter_score(RUSH, score)
        return reward

    def _in_place_of(self, missed: Puzzle) -> Puzzle:
        """Return the unused puzzle that is nearest in difficulty, and no harder if there is one."""
        used = {puzzle.id for puzzle in (*self.ladder, *self.missed)}
        return min(
            (puzzle for puzzle in self._ranked if puzzle.id not in used),
            key=lambda puzzle: (puzzle.rating > missed.rating, abs(puzzle.rating - missed.rating)),
        )


class RushMode(PuzzleMode):
    """One puzzle of a Rush."""

    aids = frozenset()
    shares_record = False
    on_leaving = Message("The clock has stopped. If you leave, your points so far count.")

    def __init__(self, rush: Rush) -> None:
        super().__init__(rush.ladder[rush.solved], rush.player, rush.ledger)
        self.rush = rush
        self.number = len(rush.answers) + 1
        self.reward = Reward(0, 0)
        self._see()

    def conclude(self, game: Game, outcome: Outcome) -> None:
        super().conclude(game, outcome)
        if not outcome.goes_on:
            self.reward = self.rush.answer(outcome.met)

    def restart(self, game: Game) -> Game:
        return self.rush.again()


def _ladder(ranked: Sequence[Puzzle], rng: Random) -> list[Puzzle]:
    """Return a Rush's puzzles, the easiest first.

    Each band gives as many, so all Rushes are as hard. The very easiest are kept for after a miss.
    """
    size = len(ranked) // _BANDS
    bands = (range(max(band * size, _SPARES), (band + 1) * size) for band in range(_BANDS))
    return [ranked[place] for band in bands for place in sorted(rng.sample(band, _FROM_EACH))]
