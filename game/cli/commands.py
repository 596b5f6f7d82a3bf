"""What each command does, and gives to print. Each imports only what it needs."""

from __future__ import annotations

import json
import os
import sys
from argparse import Namespace
from pathlib import Path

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
from ..system.alert import alert, has_terminal
from ..text import translated
from . import report

BAD_INPUT = 2


class BadInput(Exception):
    """Something that the player can put right. The message is one sentence."""


def remark(text: str, end: str = "\n") -> None:
    """Write on standard error. If that fails, there is nowhere left to say so."""
    try:
        print(text, end=end, file=sys.stderr, flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())


def open_window(options: Namespace) -> int:
    """Returns the exit code."""
    file = None if options.file is None else Path(options.file)
    if file:
        try:
            load_record(file)
        except RecordError as error:
            alert(translated(error))  # the file may have been double-clicked, with no terminal
            return BAD_INPUT
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from ..ui.shell.run import run
    from ..ui.shell.window import NoDisplay

    try:
        return run(file)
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


def match(options: Namespace) -> str:
    from ..bot.match import BOT_NAMES, play_match

    bots = [name.lower() for name in options.bots]
    if len(bots) not in (2, 3):
        raise BadInput(f"A match needs two or three bots, not {len(bots)}.")
    if stray := [name for name in bots if name not in BOT_NAMES]:
        raise BadInput(f"A bot is a level from 1 to 8, random or greedy, not {quoted(stray[0])}.")
    variant = Variant(options.variant)
    lines = []
    for bot, share, margin, games in play_match(
        bots, options.games, options.time, options.seed, variant, _progress
    ):
        name = f"level {bot}" if bot.isdigit() else bot
        lines.append(f"{name:<8} {share:6.1%} ± {margin:.1%} of {games} games")
    return "\n".join(lines)


def desktop(options: Namespace) -> str:
    from ..system.desktop import DesktopError, install, uninstall

    try:
        return install() if options.action == "add" else uninstall()
    except DesktopError as error:
        raise BadInput(str(error)) from error


def _record(file: str) -> Record:
    if file != "-":
        return load_record(Path(file))
    try:
        return read_record(sys.stdin.buffer.read(MAX_BYTES + 1))
    except (OSError, AttributeError) as error:
        raise BadInput("Standard input cannot be read.") from error


def _progress(done: int, total: int) -> None:
    """One line that counts up on a terminal; elsewhere, a line for every tenth."""
    if has_terminal():
        remark(f"\r{done} of {total} games", end="\n" * (done == total))
    elif done * 10 // total > (done - 1) * 10 // total:
        remark(f"{done} of {total} games")
