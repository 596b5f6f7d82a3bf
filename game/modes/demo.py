"""The game between bots that is played behind the menu, over and over."""

from random import Random

from ..play import Game, Mode
from ..rules import Colour, Seat, deal

_SEATS = tuple(Seat(colour, level=3.5) for colour in Colour)


class Demo(Mode):
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def start(self) -> Game:
        return Game(deal(_SEATS, self._rng), self)

    def restart(self, game: Game) -> Game:
        return self.start()
