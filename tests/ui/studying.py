"""Helpers that open a finished review and read the screen."""

from game.features.review.scenes.review import ReviewScene
from tests.reviews import remember

from .tables import keep


def open_review(rig, player, record, is_own=False, is_deep=False):
    """Save a game, and open its review from the list of games."""
    rig.app.store.settings.change(reduced_motion=True)
    file = keep(rig, record)
    if is_own:
        rig.profile.ledger.issue_ticket(file.result_key(record), record)
    remember(rig, record, is_deep)
    player.choose("games")
    player.choose("review_1")
    return rig.at(ReviewScene).study


def screen(rig):
    return " ".join(rig.lines())


def says(rig, words):
    return words in screen(rig)


def words_of(reason):
    """Return a reason's sentence, with the players called by their colours."""
    return str(reason.sentence(lambda colour: colour.label))
