"""A run, from its first stage to its place in the top ten."""

from __future__ import annotations

import datetime
from dataclasses import replace
from functools import partial
from math import inf

from ...play import Game, Mode, Offer, Profile, ScoreCard
from ...progress import HighScore, Player, Result
from ...rules import Move, Record, Seat, Turn, deal
from ...storage import SaveFile
from ...text import Message
from ..free_play.mode import FreePlay
from . import points
from .courses import Course, the_courses
from .points import Award
from .runs import LIVES, Cleared, Run, open_runs
from .stars import MOST_STARS, with_stars


class Arcade(Mode):
    """Only a stage that is won adds its points to the run, so a lost one never pays."""

    id = "arcade"
    shares_record = False
    on_leaving = Message("The run is kept as you play, and waits under Continue.")
    on_resigning = Message("It counts as a lost game, and costs a life.")
    bots_resign = False  # the last tiles of a won stage still earn points and stars

    def __init__(self, profile: Profile) -> None:
        self.free_play = profile.get(FreePlay)
        self.ledger = profile.ledger
        self.runs = profile.get(open_runs)
        self._rng = profile.rng
        for run in self.runs.runs.values():
            self.free_play.games.come_after(run.recency)
            if not run.is_over:
                self._catch_up(self._with_owner(run))

    def run_of(self, player: Player, course: Course) -> Run | None:
        """The player's unfinished run of this course, if there is one."""
        run = self.runs.runs.get((player.id, course.id))
        return run if run and self._can_go_on(run) else None

    def latest(self) -> Run | None:
        under_way = filter(self._can_go_on, self.runs.runs.values())
        return max(under_way, key=lambda run: run.recency, default=None)

    def as_it_stands(self, run: Run) -> Run:
        """The run as it is on disk now, since another window may have played on."""
        self.runs.refresh()
        return self.runs.runs.get(run.slot, run)

    def begin(self, seat: Seat, course: Course) -> Run:
        player = self.ledger.enrol(seat.name)
        last = self.runs.runs.get((player.id, course.id))
        serial, name = last.serial + 1 if last else 1, f"{self._rng.getrandbits(32):08x}"
        return self.keep(Run(f"{name}.{serial}", player.id, course.id, seat.colour, serial))

    def stage_game(self, run: Run) -> StageGame:
        """The game at the run's stage: as it was left, or newly dealt and kept at once."""
        seat = self.seat(run := self._with_owner(run))
        if run.game:
            seats = tuple(each if each.is_bot else seat for each in run.game.seats)
            return StageGame(self, self.keep(run), replace(run.game, seats=seats))
        stage = course_of(run).stages[len(run.cleared)]
        seats, first = tuple(stage.seats(seat)), run.tries % (len(stage.rivals) + 1)
        seats = seats[first:] + seats[:first]
        record = deal(seats, self._rng, stage.variant, date=datetime.date.today())
        game = StageGame(self, run, record)
        self.ledger.issue_ticket(game.result_key, record)
        game.save()
        return game

    def player(self, run: Run) -> Player:
        """The run's player, or the nameless one if another window has just removed them."""
        progress = self.ledger.progress
        return progress.players.get(run.player) or progress.player("")

    def seat(self, run: Run) -> Seat:
        return Seat(run.colour, self.player(run).name)

    def give_up(self, run: Run) -> Run:
        if loss := self.forfeit_of(run):
            self.book(loss)
        return self.close_try(run, replace(run, is_over=True))

    def forfeit_of(self, run: Run) -> Result | None:
        """The loss that giving up the run's stage would be."""
        return StageGame(self, run, run.game).forfeit if run.game else None

    def close_try(self, before: Run, after: Run) -> Run:
        stars = tuple(stage.stars for stage in after.cleared)
        self.ledger.change(after.player, partial(with_stars, {after.course: stars}))
        if after.is_over:
            today = datetime.date.today()
            score = HighScore(after.id, after.player, after.points, len(stars), today)
            self.ledger.enter_score(after.course, score)
        return self.keep(replace(after, tries=before.tries + 1, game=None, quick_moves=0))

    def keep(self, run: Run) -> Run:
        self.runs.keep(run := replace(run, recency=self.free_play.games.next_recency()))
        return run

    def book(self, result: Result) -> None:
        self.ledger.book(result)

    def can_restart(self, game: Game) -> bool:
        """A stage is restarted by `StageGame.give_up`, which costs a life."""
        return not game.is_finished

    def heading(self, game: Game) -> Message:
        assert isinstance(game, StageGame)
        stages = len(course_of(game.run).stages)
        return Message("Stage {number} of {total}", number=game.number, total=stages)

    def score_cards(self, game: Game) -> list[ScoreCard]:
        assert isinstance(game, StageGame)
        if game.is_won:
            won = [Award(Message("In play"), game.points), *game.prizes]
            lines = [(what, Message("{points:,}", points=amount)) for what, amount in won]
            stars = points.stars(game.position, game.run.colour), MOST_STARS
            return [ScoreCard(Message("+{points:,}", points=points.total(won)), lines, stars=stars)]
        if game.is_drawn:
            return [ScoreCard(Message("No life lost"), remark=Message("A draw is played again."))]
        lives = game.run.lives
        again = Message("Try again: only a win keeps the stage’s points.")
        remark = again if lives else Message("That was the last. Its points are yours.")
        return [ScoreCard(Message("A life lost"), remark=remark, lives=(lives, LIVES))]

    def offer(self, game: Game) -> Offer:
        return Offer("onward", Message("Continue"))

    def _can_go_on(self, run: Run) -> bool:
        """False if it is over, its course has been shortened or deleted, or its player removed."""
        course = the_courses().by_id.get(run.course)
        is_open = not run.is_over and run.player not in self.ledger.progress.removed
        return bool(course and course.stages[len(run.cleared) :] and is_open)

    def _with_owner(self, run: Run) -> Run:
        """The run, with its player entered again if the progress has lost them."""
        if self.ledger.progress.has_id(run.player):
            return run
        name = run.game.seat(run.colour).name if run.game else run.player.rpartition("#")[0].title()
        owner = self.ledger.enrol(self.ledger.progress.player_once_called(name).name)
        self.runs.hand_over(run.player, owner.id)
        return self.runs.runs.get((owner.id, run.course), replace(run, player=owner.id))

    def _catch_up(self, run: Run) -> None:
        """Count a stage that was saved as finished, if the game was killed before the run was."""
        while self._can_go_on(run) and (ended := self.free_play.games.open_by_key(_try_key(run))):
            moves = ended.record.moves + ended.record.redo
            if not ended.saved.finished or run.colour not in ended.record.opening.colours:
                return
            resigned, whole = ended.record.resigned, replace(ended.record, moves=moves)
            game = StageGame(self, run, whole.up_to(len(moves) if resigned else -1), ended.file)
            if resigned:
                game.resign(resigned)
            else:
                game.play(moves[-1])
            run = game.run


class StageGame(Game):
    """One try at a stage. It is kept in its run, and joins the saved games once it is over."""

    def __init__(
        self, arcade: Arcade, run: Run, record: Record, file: SaveFile | None = None
    ) -> None:
        super().__init__(record, arcade, file or arcade.free_play.games.new_file(_try_key(run)))
        self._arcade = arcade
        self.run = self.entered = run
        """The run as it is now, and as it was when the stage was opened."""
        self.number = len(run.cleared) + 1
        self.latest: list[Award] = []
        """What the last move won."""
        turns = self.tree.turns
        earlier = (points.awards(turns[: n + 1], run.colour) for n in range(len(turns)))
        self.points = sum(map(points.total, earlier)) + points.QUICK_MOVE * run.quick_moves
        """The points won in this stage so far."""

    @property
    def result_key(self) -> str:
        return f"{self.entered.id}-{self.entered.tries}"

    @property
    def is_won(self) -> bool:
        return self.position.winners == (self.run.colour,)

    @property
    def is_drawn(self) -> bool:
        return self.run.colour in self.position.winners and not self.is_won

    @property
    def prizes(self) -> list[Award]:
        run = self.entered
        return points.prizes(self.position, run.colour, self.number, run.lives, self._is_last)

    @property
    def _is_last(self) -> bool:
        return self.number == len(course_of(self.run).stages)

    def play(self, *moves: Move, seconds: float = inf) -> Turn:
        """`seconds` is how long the player took over the move."""
        (move,), colour = moves, self.run.colour
        turn = self.tree.play(move)
        is_quick = turn.mover is colour and seconds <= points.QUICK_SECONDS
        self.latest = points.awards(self.tree.turns, colour) + [points.QUICK] * is_quick
        self.points += points.total(self.latest)
        self.run = replace(self.run, quick_moves=self.run.quick_moves + is_quick)
        self._settle()
        return turn

    def give_up(self) -> None:
        """Leave this game, at the cost of a life."""
        if loss := self.forfeit:
            self.mode.book(loss)
        self.run = self._arcade.close_try(self.entered, self._with_a_life_lost())

    def copy(self, record: Record) -> Game:
        """Playing on from a review is free play."""
        assert self._file is not None
        return Game(record, self._arcade.free_play, self._file.copy(is_finished=True))

    def save(self) -> None:
        if self.is_finished:
            super().save()  # first, as the run lets go of the game
            self.run = self._arcade.close_try(self.entered, self._after_the_result())
        else:
            self.run = self._arcade.keep(replace(self.run, game=self.record))

    def _after_the_result(self) -> Run:
        run = self.entered
        if not self.is_won:
            return run if self.is_drawn else self._with_a_life_lost()
        stars = points.stars(self.position, run.colour)
        cleared = Cleared(self.points + points.total(self.prizes), stars)
        return replace(run, cleared=(*run.cleared, cleared), is_over=self._is_last)

    def _with_a_life_lost(self) -> Run:
        """The last try keeps its points, so that nobody leaves with none."""
        if (lives := self.entered.lives - 1) > 0:
            return replace(self.entered, lives=lives)
        return replace(self.entered, lives=0, last_points=self.points, is_over=True)


def _try_key(run: Run) -> str:
    return f"{run.course} {run.id} {run.tries}"


def course_of(run: Run) -> Course:
    return the_courses().by_id[run.course]


def is_cleared(run: Run) -> bool:
    return len(run.cleared) >= len(course_of(run).stages)
