"""Runs the real game while pressing Enter, and prints each move of a game or a run as JSON.

The kill test starts this, to compare what had been played with what was saved.
"""

import json
import os
import sys
import threading
import time
from contextlib import suppress
from unittest.mock import patch

from game.cli import main
from game.features.arcade.runs import Run, RunBook
from game.play import Game
from game.rules import Colour, Move, Turn, write_record

_SECONDS_PER_PRESS = 0.05
_CALM_PRESS = 1.2  # the score scene shows no button to a finger that never rests
_game_over = threading.Event()


def play() -> int:
    play_move, resign, keep = Game.play, Game.resign, RunBook.keep

    def play_and_tell(game: Game, *moves: Move) -> Turn:
        turn = play_move(game, *moves)
        record = game.record
        if not all(seat.is_bot for seat in record.seats):  # as in the game behind the menu
            (_game_over.set if turn.after.is_over else _game_over.clear)()
            os.write(1, f"{json.dumps(write_record(record))}\n".encode())
        return turn

    def resign_and_rest(game: Game, colour: Colour) -> None:
        resign(game, colour)
        _game_over.set()

    def keep_and_tell(book: RunBook, run: Run) -> None:
        keep(book, run)
        (_game_over.set if run.tries and not run.game else _game_over.clear)()
        os.write(1, f"{json.dumps([run.course, run.advance, run.lives])}\n".encode())

    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    threading.Thread(target=_press_enter, daemon=True).start()
    with (
        patch.multiple(Game, play=play_and_tell, resign=resign_and_rest),
        patch.object(RunBook, "keep", keep_and_tell),
    ):
        return main([])


def _press_enter() -> None:
    import pygame

    # F changes nothing here, but keeps the presses of Enter from counting as one double press.
    keys = [{"key": key, "mod": 0} for key in (pygame.K_f, pygame.K_RETURN)]
    while True:
        time.sleep(_CALM_PRESS if _game_over.is_set() else _SECONDS_PER_PRESS)
        with suppress(pygame.error):  # until the window is open
            for key in keys:
                pygame.event.post(pygame.Event(pygame.KEYDOWN, key))
                pygame.event.post(pygame.Event(pygame.KEYUP, key))


if __name__ == "__main__":
    sys.exit(play())
