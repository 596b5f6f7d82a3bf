"""The function behind each command, which returns the text to print.

Each imports only what it needs.
"""

from __future__ import annotations

import gc
import json
import os
import sys
from argparse import Namespace
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

from ..bot.levels import LEVELS
from ..rules import (
    MAX_BYTES,
    Record,
    RecordError,
    Variant,
    load_record,
    plain_text,
    quoted,
    read_record,
)
from ..rules.record import short_game_fault
from ..system.alert import alert, has_terminal
from ..text import translated
from . import report

if TYPE_CHECKING:
    from ..bot.match import Bot

BAD_INPUT = 2


class BadInput(Exception):
    """The error for input that the user can correct. Its message is one sentence."""


def remark(text: str, end: str = "\n") -> None:
    """Print on standard error. A failure is ignored, as there is nowhere left to report it."""
    try:
        print(text, end=end, file=sys.stderr, flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())


def open_window(options: Namespace) -> int:
    """Open the game's window, at a record if one is named, and return the exit code."""
    file = None if options.file is None else Path(options.file)
    if file:
        try:
            load_record(file)
        except RecordError as error:
            alert(translated(error))  # the file may have been double-clicked, with no terminal
            return BAD_INPUT
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    gc.disable()  # until the window is up: all that is loaded by then is there to stay
    from ..app.start import play
    from ..app.window import NoDisplay

    try:
        return play(file)
    except NoDisplay as error:
        alert(plain_text(translated(error)))
        return BAD_INPUT


def show(options: Namespace) -> str:
    record = _record(options.file)
    return json.dumps(report.as_json(record.position())) if options.json else report.as_text(record)


def hint(options: Namespace) -> str:
    from ..bot.player import choose_move, warm_up

    position = _record(options.file).position()
    if position.is_over:
        raise BadInput("The game is over, so there is no move to suggest.")
    warm_up()
    return str(choose_move(position, options.level, options.seed, options.time))


def review(options: Namespace) -> str:
    from ..analysis.analyst import review_of
    from . import review_report

    done = review_of(_record(options.file))
    return json.dumps(review_report.as_json(done)) if options.json else review_report.as_text(done)


def match(options: Namespace) -> str:
    from ..bot.match import play_match
    from ..bot.openings import can_be_set

    if len(options.bots) not in (2, 3):
        raise BadInput(f"A match needs two or three bots, not {len(options.bots)}.")
    bots, variant = [_bot(name.lower()) for name in options.bots], Variant(options.variant)
    if options.tiles and (fault := short_game_fault(options.tiles, len(bots), variant)):
        raise BadInput(f"--tiles: {fault}.")
    if (is_set := options.opening == "set") and not can_be_set(len(bots), variant):
        raise BadInput("--opening: a set opening goes with the original variant and two bots only.")
    shares, by_seat = play_match(
        bots, options.games, options.time, options.seed, variant, _progress, options.tiles, is_set
    )
    if options.json:
        by_bot = [each.share for each in shares]
        return json.dumps({"shares": by_bot, "by_seat": by_seat, "games": shares[0].games})
    width = max(8, *(len(bot.name) for bot in bots))
    return "\n".join(
        f"{bot:<{width}} {share:6.1%} ± {margin:.1%} of {games} games"
        for bot, share, margin, games in shares
    )


def puzzles(options: Namespace) -> str:
    from ..features.puzzles.collection import the_puzzles

    if options.json:
        return "\n".join(puzzle.as_json() for puzzle in the_puzzles())
    counts = sorted(Counter(str(puzzle.goal) for puzzle in the_puzzles()).items())
    return "\n".join(f"{goal:<9} {n:>5}" for goal, n in (*counts, ("all", len(the_puzzles()))))


def stats(options: Namespace) -> str:
    from ..app.features import PARTS
    from ..progress import Ledger
    from ..storage import Store, default_home, former_homes
    from . import statistics

    # Only the window moves the saves, so until it has opened they are read where they are.
    home = default_home()
    store = Store(home if home.exists() else next(iter(former_homes()), home), read_only=True)
    progress = Ledger(store, PARTS).progress
    for sentence in store.take_notices():
        remark(plain_text(sentence))
    if options.json:
        return json.dumps(statistics.as_json(progress))
    return statistics.as_text(progress)


def desktop(options: Namespace) -> str:
    from ..system.desktop import DesktopError, install, uninstall

    try:
        return install() if options.action == "add" else uninstall()
    except DesktopError as error:
        raise BadInput(str(error)) from error


def level_in(text: str) -> float | None:
    try:
        return LEVELS[float(text)].number
    except (ValueError, KeyError):
        return None


def _bot(name: str) -> Bot:
    from ..bot.match import BASELINES, Bot
    from ..cast import the_cast

    if name in BASELINES:
        return Bot(name)
    number, colon, rival = name.partition(":")
    if not (level := level_in(number)):
        raise BadInput(
            f"A bot is a level from 1 to 8 in halves, random or greedy, not {quoted(name)}."
        )
    if not colon:
        return Bot(f"level {level}", level)
    if rival not in (rivals := the_cast().rivals):
        raise BadInput(f"A rival is one of {', '.join(rivals)}, not {quoted(rival)}.")
    return Bot(f"level {level}:{rival}", level, rivals[rival].habit)


def _record(file: str) -> Record:
    if file != "-":
        return load_record(Path(file))
    try:
        return read_record(sys.stdin.buffer.read(MAX_BYTES + 1))
    except (OSError, AttributeError) as error:
        raise BadInput("Standard input cannot be read.") from error


def _progress(done: int, total: int) -> None:
    """Report a match's progress: on one line in a terminal, or else a line for every tenth."""
    if has_terminal():
        remark(f"\r{done} of {total} games", end="\n" * (done == total))
    elif done * 10 // total > (done - 1) * 10 // total:
        remark(f"{done} of {total} games")
