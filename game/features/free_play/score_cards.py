"""The cards on the score screen after a game of free play."""

from __future__ import annotations

from ...play import ScoreCard
from ...progress import Player
from ...text import Message, signed

A_COPY = ScoreCard(
    Message("A copy"), remark=Message("The original is over, so this does not count.")
)


def rating_card(was: Player, now: Player) -> ScoreCard:
    """Return the card that shows how a game changed a player's rating.

    If the game did not count for the rating, the card says that this is because it had help.
    """
    title = Message("Rating {rating}", rating=now.rating.value)
    if now.history == was.history:
        return ScoreCard(title, remark=Message("With help, it cannot rise."))
    return ScoreCard(title, [(Message("This game"), signed(now.rating.value - was.rating.value))])
