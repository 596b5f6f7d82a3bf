"""The state of a game's review: its verdicts, and the move that is on show."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from ...analysis.analyst import fill_in
from ...analysis.explanation import Explanation
from ...analysis.judge import Judge
from ...analysis.judgement import Judgement
from ...play import Game, GameTree
from ...play.reviewing import note_losses, review_for
from ...progress import Ledger
from ...rules import Move, Position, Turn
from .notebook import note_mistakes


class Study:
    """A game under review, and which of its moves the player is looking at."""

    def __init__(self, game: Game, judge: Judge, ledger: Ledger) -> None:
        game.take_aid()
        self.game = game
        self.review = review_for(game)
        self.ply = len(self.review.turns)
        """The move that is on show, counted from 1, or 0 for the deal."""
        self.to_learn_from: list[int] = []
        """The numbers of the moves that are marked or costly, kept as every frame needs them."""
        self.shows_summary = True
        self.answers_shown: set[tuple[int, Move]] = set()
        """The better moves that the player has seen, as pairs of a move's number and that move."""
        self._judge, self._ledger = judge, ledger

    @property
    def turn(self) -> Turn | None:
        return self.review.turns[self.ply - 1] if self.ply else None

    @property
    def judgement(self) -> Judgement | None:
        return self.review.judgements.get(self.ply - 1)

    @property
    def explanation(self) -> Explanation | None:
        return self.review.explanations.get(self.ply - 1)

    @property
    def has_line(self) -> bool:
        """Whether the move on show is marked or costly, so that Show me can play out its sequel."""
        return self.ply - 1 in self.to_learn_from

    @property
    def tiles(self) -> int:
        """The number of tiles on show. A marked or costly move is shown before its tile is laid."""
        return self.ply - self.has_line

    @property
    def position(self) -> Position:
        """The position that is on show."""
        turns = self.review.turns
        if not turns:
            return self.review.record.opening
        return turns[self.tiles - 1].after if self.tiles else turns[0].before

    @property
    def own_mistakes(self) -> list[int]:
        """The numbers of the humans' marked or costly moves, or everyone's if only bots played."""
        has_humans = any(not seat.is_bot for seat in self.review.record.seats)
        return [m for m in self.to_learn_from if self.review.is_humans(m) or not has_humans]

    def keep_up(self) -> None:
        """Fetch the latest verdicts on the moves, and store what they show in the progress.

        That is each player's mistakes, and the hexagons that their average move lost.
        """
        fill_in(self.review, self._judge, self.ply - 1)
        self.to_learn_from = self.review.to_learn_from
        note_losses(self.game, self.review, self._ledger)
        if self.game.is_known_to(self._ledger.progress):  # not for a record from elsewhere
            note_mistakes(self.review, self._judge, self._ledger)

    def note_seen(self) -> None:
        """Note that the player has seen the better move on show, and ask for its reason first."""
        if self.has_line and self.judgement:
            self.answers_shown.add((self.ply - 1, self.judgement.best))
            if not self.explanation:
                self.keep_up()

    def go_to(self, ply: int) -> None:
        """Show a move, counted from 1, in place of the summary."""
        self.ply, self.shows_summary = min(max(ply, 0), len(self.review.turns)), False

    def sum_up(self) -> None:
        """Show the summary, with the table at the game's key move once that is known."""
        key_move, self.shows_summary = self.review.key_move, True
        self.ply = len(self.review.turns) if key_move is None else key_move + 1

    def next_mistake(self) -> int:
        """Return the ply of the next marked or costly move, wrapping round at the end.

        From the summary, the move on the table counts as the next.
        """
        plies = [move + 1 for move in self.to_learn_from]
        start = self.ply - self.shows_summary
        return next((ply for ply in plies if ply > start), plies[0])

    def tree_at(self, tiles: int) -> GameTree:
        """Return a copy of the game after so many tiles, in which to try other moves.

        The rest of its bag is shuffled, so that the true order is not given away.
        """
        record, turns = self.review.record.up_to(tiles), self.review.turns[:tiles]
        left = (turns[-1].after if turns else record.opening).bag.size
        drawn = len(record.bag) - left
        rest = sorted(record.bag[drawn:], key=lambda pattern: pattern.value)
        Random(tiles).shuffle(rest)
        return GameTree(replace(record, bag=(*record.bag[:drawn], *rest)), turns)

    def turns_with(self, tiles: int, moves: Iterable[Move]) -> list[Turn]:
        """Return the turns of the game's first tiles, followed by those of some other moves."""
        tree = self.tree_at(tiles)
        return [*tree.turns, *map(tree.play, moves)]
