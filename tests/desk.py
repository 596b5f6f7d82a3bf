"""A launch with no window."""

from random import Random

from game.modes import mail
from game.modes.club import Club
from game.rules import load_record

from .games import won_game


class Desk(Club):
    """It closes any launch before it, unless it is to be `beside` them."""

    def __init__(self, windows, beside=False, seed=1):
        self.windows = windows
        self.store = windows.open() if beside else windows.relaunch()
        super().__init__(self.store, Random(seed))
        self.store.games.refresh()

    @property
    def tally(self):
        """The lone player's."""
        return self.ledger.progress.player("").tally

    def saved(self):
        assert self.store.flush()
        return sorted(map(load_record, self.windows.files()), key=lambda game: len(game.moves))

    def open_first(self):
        return self.free_play.resume(self.store.games.open(self.store.games.page(0, 1)[0]))

    def paste(self, record):
        return mail.paste(self.free_play, record)

    def win(self):
        game = self.free_play.take_up(won_game().up_to(-1))
        game.play(won_game().moves[-1])
        return game
