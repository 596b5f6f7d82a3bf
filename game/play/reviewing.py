"""Starts a game's review, and stores each player's average loss per move from it."""

from __future__ import annotations

from ..analysis.review import Review
from ..progress import Ledger
from ..progress.losses import LOSSES, Loss
from .game import Game

_FEWEST_MOVES = 4


def review_for(game: Game) -> Review:
    """Return an empty review of a game's moves, without any that were taken back."""
    record = game.played
    return Review(record, game.tree.line[: len(record.moves)], game.taken_over)


def note_losses(game: Game, review: Review, ledger: Ledger) -> None:
    """Store each player's average loss per move in their progress, once for a reviewed game.

    An aided game, or one from elsewhere, does not count.
    """
    key, progress = game.result_key, ledger.progress
    is_own = game.is_known_to(progress) and key not in progress.aided
    if not (key and is_own and game.is_finished and review.is_judged):
        return
    for seat in review.record.seats:
        player, summary = progress.player_in(review.record, seat), review.summary(seat.colour)
        is_new = player and all(each.id != key for each in player.part(LOSSES))
        if player and is_new and summary.marks.total() >= _FEWEST_MOVES:
            loss = Loss(key, round(100 * summary.average_loss))
            ledger.add(player.id, LOSSES, (loss,))
