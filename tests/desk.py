"""The game's data folder and features, opened as at a launch but with no window."""

from dataclasses import replace
from functools import partial
from random import Random

from game.app.features import FEATURES
from game.features.arcade.mode import Arcade
from game.features.free_play import mail
from game.features.free_play.mode import FreePlay
from game.features.lessons.chapters import PASSED
from game.play.profile import Profile
from game.progress import SETTLED_AFTER, Rating
from game.rules import Colour, load_record
from game.storage import Help

from .games import won_game

COACHED = dict.fromkeys(map(str, Colour), Help.COACH)


class Desk(Profile):
    """A profile with short cuts for tests. It closes any earlier one, unless opened `beside` it."""

    def __init__(self, windows, beside=False, seed=1):
        self.windows = windows
        store = windows.open() if beside else windows.relaunch()
        super().__init__(store, Random(seed), FEATURES.values())
        self.free_play, self.arcade = self.get(FreePlay), self.get(Arcade)
        self.store.games.refresh()

    @property
    def tally(self):
        """The wins, draws and losses of the player who has no name."""
        return self.ledger.progress.player("").tally

    def saved(self):
        assert self.store.flush()
        return sorted(map(load_record, self.windows.files()), key=lambda game: len(game.moves))

    def open_first(self):
        return self.free_play.resume(self.store.games.open(self.store.games.page(0, 1)[0].name))

    def paste(self, record):
        return mail.paste(self.free_play, record)

    def win(self):
        game = self.free_play.take_up(won_game().up_to(-1))
        game.play(won_game().moves[-1])
        return game


def pass_lesson(ledger, key, name=""):
    ledger.add(ledger.enrol(name).id, PASSED, frozenset([key]))


def lessons_in(progress, name=""):
    return progress.player(name).part(PASSED)


def settle(ledger, rating, name=""):
    """Give a player a rating that has seen enough games to be shown."""
    settled = partial(replace, rating=Rating(rating, 60), history=(rating,) * SETTLED_AFTER)
    ledger.change(ledger.enrol(name).id, settled)
