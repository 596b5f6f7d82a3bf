"""Games by mail: matches a record from elsewhere with the games that are saved here."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from ...play import Game
from ...rules import Record, load_record
from ...storage import Alike
from ...text import Message, Plural
from .mode import FreePlay


class Arrival(NamedTuple):
    game: Game
    news: Message | None
    """What became of the record."""


def paste(free_play: FreePlay, record: Record) -> Arrival:
    """A record that is one of the saved games leads to that game. Any other is saved."""
    known = _closest(free_play, record)
    if known is None:
        game = free_play.take_up(record)
        game.save()
        return Arrival(game, Message("This record is a new game here."))
    if _leads_to(known.record, record):
        return _advance(known, record)
    if _leads_to(record, known.record):
        return Arrival(
            known, Message("This record is older than your saved game, so here is the saved game.")
        )
    game = known.copy(record)
    game.save()
    return Arrival(
        game, Message("This record differs from your saved game, so it opens as a copy.")
    )


def open_file(free_play: FreePlay, path: Path) -> Arrival:
    """As `paste`, but the game always opens at the record, and no copy is made unasked.

    A file from elsewhere is never written. Raises RecordError.
    """
    if ours := free_play.games.open_path(path):
        return Arrival(free_play.resume(ours), None)
    record = load_record(path)
    known = _closest(free_play, record)
    if known is None:
        return Arrival(free_play.take_up(record), None)
    if _leads_to(known.record, record):
        return _advance(known, record)
    if _leads_to(record, known.record):
        news = Message("This record is older than your saved game, so playing on starts a copy.")
    else:
        news = Message("This record differs from your saved game, so playing on starts a copy.")
    return Arrival(known.copy(record), news)


def _closest(free_play: FreePlay, record: Record) -> Game | None:
    """Of the saved games with this set-up, the one that has most in common with the record.

    Two games of one day often have the same deal. One that begins otherwise is no copy.
    """

    def closeness(alike: Alike) -> tuple[bool, bool, int]:
        _, moves, shared = alike
        return moves == shared == len(record.moves), shared in (moves, len(record.moves)), shared

    closest = max(free_play.games.alike(record), key=closeness, default=None)
    opened = free_play.games.open(closest.saved) if closest and any(closeness(closest)) else None
    if opened is None or opened.record.up_to(0) != record.up_to(0):
        return None
    game = free_play.resume(opened)
    if game.is_finished:
        game.tree.go_to(len(game.tree.line))
    return game


def _advance(game: Game, record: Record) -> Arrival:
    moves = record.moves[game.tree.ply :]
    if not moves and record.resigned is game.record.resigned:
        return Arrival(game, Message("This record has no new move, so here is your saved game."))
    if any(seat.is_bot for seat in record.seats):
        game.take_aid()  # anybody may have made the bot's moves
    if moves:
        game.play(*moves)
    if record.resigned:
        game.resign(record.resigned)
        return Arrival(game, Message("Your saved game has ended with a resignation."))
    return Arrival(
        game,
        Plural(
            "Your saved game has gone on by {count} move.",
            "Your saved game has gone on by {count} moves.",
            len(moves),
        ),
    )


def _leads_to(earlier: Record, later: Record) -> bool:
    if earlier.resigned:
        return (earlier.moves, earlier.resigned) == (later.moves, later.resigned)
    return later.moves[: len(earlier.moves)] == earlier.moves
