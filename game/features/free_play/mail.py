"""Games by mail: matches a pasted or opened record with the games that are saved here."""

from __future__ import annotations

from datetime import date
from itertools import islice, takewhile
from operator import eq
from pathlib import Path
from typing import NamedTuple

from ...play import Game
from ...rules import Record, load_record
from ...storage import Opened, SavedGames
from ...text import Message, Plural
from .mode import FreePlay

_COMPARED = 500  # set-ups, which are read in a tenth of a second
_MOST_ALIKE = 50  # whole games, which take as long
_OLDER = Message("This record is older than your saved game, so here is the saved game.")
_RESIGNED = Message("Your saved game has ended with a resignation.")


class Arrival(NamedTuple):
    """The game to open for a pasted or opened record, and a message about it."""

    game: Game
    news: Message | None
    """A sentence that tells the player what was done with the record, if one is needed."""


def paste(free_play: FreePlay, record: Record) -> Arrival:
    """Add a pasted record's new moves to the saved game that it belongs to, or else save it.

    A record that is older than its saved game opens that game, and one that differs is saved as a
    copy.
    """
    known = _closest(free_play, record)
    if known is None:
        game = free_play.take_up(record)
        game.save()
        return Arrival(game, Message("This record is a new game here."))
    if reply := _as_reply(known, record):
        return reply
    if _leads_to(record, known.record):
        return Arrival(known, _OLDER)
    game = known.copy(record)
    game.save()
    return Arrival(
        game, Message("This record differs from your saved game, so it opens as a copy.")
    )


def open_file(free_play: FreePlay, path: Path) -> Arrival:
    """Open the record in a file, and add its new moves to any saved game that it belongs to.

    Unlike `paste`, this always opens the game at the record, and saves no new game or copy until a
    move is made. A file from outside the data folder is never written. Raises RecordError.
    """
    if ours := free_play.games.open_path(path):
        return Arrival(free_play.resume(ours), None)
    record = load_record(path)
    known = _closest(free_play, record)
    if known is None:
        return Arrival(free_play.take_up(record), None)
    if reply := _as_reply(known, record):
        return reply
    if _leads_to(record, known.record):
        news = Message("This record is older than your saved game, so playing on starts a copy.")
    else:
        news = Message("This record differs from your saved game, so playing on starts a copy.")
    return Arrival(known.copy(record), news)


def _closest(free_play: FreePlay, record: Record) -> Game | None:
    """Return the saved game with the record's set-up that has most moves in common with it.

    Two games of one day often have the same deal, so one with another first move does not count.
    """

    def closeness(saved: Opened) -> tuple[bool, bool, int]:
        lengths = len(saved.record.moves), len(record.moves)
        shared = len([*takewhile(bool, map(eq, saved.record.moves, record.moves))])
        return shared == max(lengths), shared in lengths, shared

    opened = max(_alike(free_play.games, record), key=closeness, default=None)
    if opened is None or not any(closeness(opened)):
        return None
    game = free_play.resume(opened)
    if game.is_finished:
        game.tree.go_to(len(game.tree.line))
    return game


def _alike(games: SavedGames, record: Record) -> list[Opened]:
    """Return the saved games with the same seats, names, deal, rules and date, the latest first.

    Of very many games, only the unfinished and those played nearest to that date are looked at.
    """
    games.refresh()
    rows, setup, day = games.page(0, games.count()), record.up_to(0), record.date or date.today()
    noon = (day - date(1970, 1, 1)).total_seconds() + 12 * 3600
    rows.sort(key=lambda saved: (not saved.unfinished, abs(saved.time - noon)))
    same = (saved for saved in rows[:_COMPARED] if games.setup_of(saved.name) == setup)
    latest = sorted(islice(same, _MOST_ALIKE), key=lambda saved: saved[1:], reverse=True)
    return [*filter(None, (games.open(saved.name) for saved in latest))]


def _as_reply(game: Game, record: Record) -> Arrival | None:
    """Handle a record that continues a saved game, or crossed it in the mail. Else return None."""
    if _leads_to(game.record, record):
        return _advance(game, record)
    if _has_crossed(game.record, record) and not _leads_to(record, game.record):
        return Arrival(game, _RESIGNED)
    if _has_crossed(record, game.record):
        return Arrival(game, _OLDER) if game.is_finished else _advance(game, record)
    return None


def _has_crossed(resigned: Record, other: Record) -> bool:
    """Return whether one record is a resignation, to which the other adds only winner's moves."""
    count = len(resigned.moves)
    if not resigned.resigned or other.moves[:count] != resigned.moves:
        return False
    return all(turn.mover is not resigned.resigned for turn in other.replay()[count:])


def _advance(game: Game, record: Record) -> Arrival:
    """Play a record's new moves, and any resignation, in the saved game that it continues."""
    moves = record.moves[game.tree.ply :]
    if not moves and record.resigned is game.record.resigned:
        return Arrival(game, Message("This record has no new move, so here is your saved game."))
    if any(seat.is_bot for seat in record.seats):
        game.take_aid()  # anybody may have made the bot's moves
    if moves:
        game.play(*moves)
    if record.resigned:
        game.resign(record.resigned)
        return Arrival(game, _RESIGNED)
    return Arrival(
        game,
        Plural(
            "Your saved game has gone on by {count} move.",
            "Your saved game has gone on by {count} moves.",
            len(moves),
        ),
    )


def _leads_to(earlier: Record, later: Record) -> bool:
    """Return whether the later record is the earlier one, or a continuation of it."""
    if earlier.resigned:
        return (earlier.moves, earlier.resigned) == (later.moves, later.resigned)
    return later.moves[: len(earlier.moves)] == earlier.moves
