"""The arcade's mode, which takes a run from its first stage to its place in the top ten."""

from __future__ import annotations

from dataclasses import replace
from itertools import count

from ...play import Offer, Profile, ScoreCard
from ...progress import Player, Result
from ...rules import Seat
from ...text import Message
from . import points
from .courses import Course, the_courses
from .keeper import RunKeeper
from .points import Award
from .runs import LIVES, RUNS_BEGUN, Run, course_of
from .stage_game import StageGame, file_name
from .stars import MOST_STARS, stars_in


class Arcade(RunKeeper[StageGame]):
    """The mode that begins, resumes and ends arcade runs, and deals their stages.

    Only a stage that is cleared adds its points to the run, so losing one never pays.
    """

    id = "arcade"
    shares_record = False
    on_leaving = Message("The run is kept as you play, and waits under Continue.")
    on_resigning = Message("It counts as a lost game, and costs a life.")

    def __init__(self, profile: Profile) -> None:
        super().__init__(profile)
        self._rng, self._settings, self._roster = profile.rng, profile.settings, profile.roster
        self._update_owners()
        for run in self.runs.by_id.values():
            self.free_play.games.listing.come_after(run.recency)
        for run in self.runs.by_id.values():
            self._count_finished_stages(run)
        self.follow_players()

    def follow_players(self) -> None:
        """Give each run to its current player, after two players may have been joined.

        If a player then has two runs of a course, the one that is behind is given up.
        """
        self._update_owners()
        under_way = (run for run in self.runs.by_id.values() if self._is_under_way(run))
        if behind := [run for run in under_way if run is not self.runs.runs[run.slot]]:
            self.runs.keep_copy()
        for run in behind:
            self.give_up(run)

    def forget(self, player: str) -> None:
        self.runs.forget(player)

    def run_of(self, player: Player, course: Course) -> Run | None:
        """Return the player's unfinished run of a course, if there is one."""
        run = self.runs.runs.get((player.id, course.key))
        return run if run and self._can_go_on(run) else None

    def latest(self) -> Run | None:
        """Return the unfinished run that was played last, preferring one with a stage dealt."""
        under_way = filter(self._can_go_on, self.runs.runs.values())
        return max(under_way, key=lambda run: (run.has_begun, run.recency), default=None)

    def has_been_played(self, course: Course) -> bool:
        """Return whether anybody has a score, a star or a run under way on a course."""
        progress = self.ledger.progress
        runs = (
            run for run in self.runs.runs.values() if run.course == course.key and run.has_begun
        )
        stars = (stars_in(course.key, player) for player in progress.players.values())
        return bool(progress.top_ten(course.key)) or any(stars) or any(map(self._can_go_on, runs))

    def as_it_stands(self, run: Run) -> Run:
        """Return the run as it is on disk now, since another window may have played on."""
        self.runs.refresh()
        self._roster.refresh()
        self.follow_players()
        return self.runs.runs.get(self.runs.by_id.get(run.id, run).slot, run)

    def begin(self, seat: Seat, course: Course) -> Run:
        """Begin and return a new run, giving up any that the player has on the course."""
        player = self.ledger.enrol(seat.name)
        earlier = [run for run in self.runs.by_id.values() if run.slot == (player.id, course.key)]
        for run in filter(self._is_under_way, earlier):
            self.give_up(run)
        last = max(earlier, key=lambda run: run.serial, default=None)
        serial = last.serial + 1 if last else 1
        ids = (f"{self._rng.getrandbits(32):08x}.{serial}" for _ in count())
        new = next(each for each in ids if each not in self.runs.by_id)
        first = last.first_take_over + LIVES if last else self._rng.getrandbits(16)
        run = Run(new, player.id, course.key, seat.colour, serial)
        self.ledger.add(player.id, RUNS_BEGUN, frozenset([run.id]))
        return self.keep(replace(run, first_take_over=first))

    def stage_game(self, run: Run) -> StageGame:
        """Return the game for the run's current stage: as it was left, or newly dealt and saved."""
        seat = self.seat(run := replace(run, player=self._owner(run)))
        if run.game:
            seats = tuple(each if each.is_bot else seat for each in run.game.seats)
            return StageGame(self, self.keep(run), replace(run.game, seats=seats))
        stage = course_of(run).stages[len(run.cleared)]
        game = StageGame(self, run, stage.deal(seat, self._rng, run.take_over))
        if not game.taken_over:  # only a whole game can be rated fairly
            self.ledger.issue_ticket(game.result_key, game.record)
        game.save()
        return game

    def player(self, run: Run) -> Player:
        """Return the run's player, or the nameless one if another window has just removed them."""
        progress = self.ledger.progress
        return progress.players.get(run.player) or progress.player("")

    def seat(self, run: Run) -> Seat:
        """Return the seat of the run's player, with their colour and their current name."""
        return Seat(run.colour, self.player(run).name)

    def give_up(self, run: Run) -> Run:
        """End a run early and return it. A stage that is under way counts as a lost game."""
        if loss := self.forfeit_of(run):
            self.book(loss)
        return self.end_try(run, replace(run, is_over=True))

    def forfeit_of(self, run: Run) -> Result | None:
        """Return the loss that giving up the run's current stage would count as, or None."""
        return StageGame(self, run, run.game).forfeit if run.game else None

    def crown(self, run: Run) -> bool:
        """Mark a cleared run's ending as seen, give its prize, and return whether that is new."""
        prize = course_of(run).prize
        if is_new := bool(prize) and prize not in self.player(run).prizes:
            # Switch tiles only for the first winner, as somebody may have switched back since.
            if prize not in self.ledger.progress.prizes:
                self._settings.change(tiles=prize)
            self.ledger.change(run.player, lambda p: replace(p, prizes=p.prizes | {prize}))
        self.keep(replace(run, awaits_ending=False))
        return is_new

    def book(self, result: Result) -> None:
        self.ledger.book(result)

    def heading(self, game: StageGame) -> Message:
        return game.stage.title(game.number)

    def score_cards(self, game: StageGame) -> list[ScoreCard]:
        if game.is_cleared:
            won = [Award(Message("In play"), game.points), *game.prizes]
            lines = [(what, Message("{points:,}", points=amount)) for what, amount in won if amount]
            stars = game.stars, MOST_STARS
            remark = Message("A draw is enough") if game.position.winners[1:] else None
            return [
                ScoreCard(Message("+{points:,}", points=points.total(won)), lines, remark, stars)
            ]
        lives = game.run.lives
        again = Message("Try again: a lost stage keeps no points.")
        remark = again if lives else Message("That was your last. You keep this stage’s points.")
        return [ScoreCard(Message("A life lost"), remark=remark, lives=(lives, LIVES))]

    def offer(self, game: StageGame) -> Offer:
        onward = Message("Next stage") if game.is_cleared else Message("Try again")
        return Offer("onward", Message("Continue") if game.run.is_over else onward)

    def _can_go_on(self, run: Run) -> bool:
        """Return whether a run has a stage left to play, or an ending left to see.

        It has neither if its course is gone or has lost stages, or its player is removed.
        """
        course = the_courses().by_key.get(run.course)
        if course is None or run.player in self.ledger.progress.removed:
            return False
        return run.awaits_ending if run.is_over else len(run.cleared) < len(course.stages)

    def _is_under_way(self, run: Run) -> bool:
        return not run.is_over and self._can_go_on(run)

    def _update_owners(self) -> None:
        """Hand each run over to the player to whom the progress says that it belongs."""
        for run in self.runs.by_id.values():
            if (owner := self._owner(run)) != run.player:
                self.runs.hand_over(run, owner)

    def _owner(self, run: Run) -> str:
        """Return the id of the run's player, who is added if missing from the progress."""
        progress = self.ledger.progress
        if owners := [each.id for each in progress.everybody if run.id in each.part(RUNS_BEGUN)]:
            return run.player if run.player in owners else owners[0]
        if run.is_over or progress.has_id(run.player):
            return run.player
        name = run.game.seat(run.colour).name if run.game else run.player.rpartition("#")[0].title()
        return self.ledger.enrol(progress.player_once_called(name).name).id

    def _count_finished_stages(self, run: Run) -> None:
        """Add to a run any stage that was saved as finished just before the program was killed."""
        games = self.free_play.games
        while self._is_under_way(run) and (ended := games.open(file_name(run))):
            moves = ended.record.moves + ended.record.redo
            if ended.saved.unfinished or run.colour not in ended.record.opening.colours:
                return
            resigned, whole = ended.record.resigned, replace(ended.record, moves=moves)
            game = StageGame(self, run, whole.up_to(len(moves) if resigned else -1), ended.file)
            if resigned:
                game.resign(resigned)
            else:
                game.play(moves[-1])
            run = game.run
