"""Rush: puzzles against the clock, with one try at each. A right answer brings a harder one."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ...play import Profile
from ...play.game import ModeFor
from ...progress import HighScore
from ...text import Message
from .calendar import Calendar
from .collection import Puzzle, the_puzzles
from .game import PuzzleGame

RUSH = "rush"
"""The key of Rush's top ten in the progress."""
SECONDS = 180
COMBO = 3
"""How many right answers in a row win extra time and raise the multiplier."""
SECONDS_WON, SECONDS_LOST = 8, 10
_TOP_MULTIPLIER = 4
_BANDS, _FROM_EACH = 10, 4
_SPARES = SECONDS // SECONDS_LOST


class Reward(NamedTuple):
    """The points and seconds that one answer wins. For a wrong one, the seconds are negative."""

    points: int
    seconds: int


class Rush:
    """One player's race to solve puzzles in three minutes: its clock, answers and points.

    The score enters the top ten as it grows, so that leaving early loses nothing.
    """

    def __init__(self, profile: Profile, name: str) -> None:
        self.id = f"{profile.rng.getrandbits(48):012x}"
        self.profile = profile
        self.player = profile.ledger.enrol(name)
        self._day = profile.get(Calendar).now().date()
        self._ranked = sorted(the_puzzles(), key=lambda puzzle: puzzle.rating)
        self.ladder = _ladder(self._ranked, profile.rng)
        """The puzzles to solve, the easiest first. A missed one is replaced by one as hard."""
        self.answers: list[bool] = []
        """Whether each answer so far was right."""
        self._missed: list[Puzzle] = []
        self.seconds = float(SECONDS)
        """The time left on the clock."""
        self.solved = self.points = self.combo = self.longest_combo = 0

    @property
    def multiplier(self) -> int:
        """The factor by which the next right answer's points are multiplied."""
        return min(1 + self.combo // COMBO, _TOP_MULTIPLIER)

    @property
    def is_over(self) -> bool:
        return not self.seconds or self.solved == len(self.ladder)

    def again(self) -> RushGame:
        """Begin another Rush for the same player, and return its first puzzle."""
        return RushGame(Rush(self.profile, self.player.name))

    def spend(self, seconds: float) -> None:
        """Take seconds off the clock, or add them if they are negative."""
        self.seconds = max(self.seconds - seconds, 0)

    def answer(self, is_right: bool) -> Reward:
        """Count an answer to the current puzzle, and return the points and seconds that it wins."""
        puzzle = self.ladder[self.solved]
        if is_right:
            points = round(puzzle.rating // 10, -1) * self.multiplier
            self.solved += 1
            self.combo += 1
            reward = Reward(points, 0 if self.combo % COMBO else SECONDS_WON)
        else:
            self._missed.append(puzzle)
            self.ladder[self.solved] = self._in_place_of(puzzle)
            self.combo = 0
            reward = Reward(0, -SECONDS_LOST)
        self.answers.append(is_right)
        self.longest_combo = max(self.combo, self.longest_combo)
        self.points += reward.points
        self.spend(-reward.seconds)
        score = HighScore(self.id, self.player.id, self.points, self.solved, self._day)
        self.profile.ledger.update(lambda progress: progress.with_high_score(RUSH, score))
        return reward

    def _in_place_of(self, missed: Puzzle) -> Puzzle:
        """Return the unused puzzle that is nearest in difficulty, and no harder if there is one."""
        used = {puzzle.id for puzzle in (*self.ladder, *self._missed)}
        return min(
            (puzzle for puzzle in self._ranked if puzzle.id not in used),
            key=lambda puzzle: (puzzle.rating > missed.rating, abs(puzzle.rating - missed.rating)),
        )


class RushGame(PuzzleGame):
    """The current puzzle of a Rush."""

    def __init__(self, rush: Rush) -> None:
        super().__init__(rush.ladder[rush.solved], rush.player, rush.profile.ledger)
        self.mode = RushMode()
        self.rush = rush
        self.number = len(rush.answers) + 1
        self.reward = Reward(0, 0)
        """What the answer has won or cost, once it is judged."""
        self._mark_seen()

    def _count_try(self) -> None:
        self.reward = self.rush.answer(self.is_solved)


class RushMode(ModeFor[RushGame]):
    """The mode of a Rush, which tells the pause menu what to say and how to restart."""

    id = "puzzles"
    shares_record = False
    on_leaving = Message("The clock has stopped. If you leave, your points so far count.")

    def restart(self, game: RushGame) -> RushGame:
        return game.rush.again()


def _ladder(ranked: Sequence[Puzzle], rng: Random) -> list[Puzzle]:
    """Return a Rush's puzzles, the easiest first.

    Each band gives as many, so all Rushes are as hard. The very easiest are kept for after a miss.
    """
    size = len(ranked) // _BANDS
    bands = (range(max(band * size, _SPARES), (band + 1) * size) for band in range(_BANDS))
    return [ranked[place] for band in bands for place in sorted(rng.sample(band, _FROM_EACH))]
