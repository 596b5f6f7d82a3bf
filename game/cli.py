"""The command line. Each command imports only what it needs, so that few need pygame."""

from __future__ import annotations

import argparse
import io
import json
import math
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from . import __version__, report
from .alert import alert
from .bot.levels import LEVELS, TOP_LEVEL
from .rules import (
    MAX_BYTES,
    Record,
    RecordError,
    Variant,
    load_record,
    plain_text,
    quoted,
    read_record,
)

_COMMANDS = ("show", "hint", "match", "desktop")
_BAD_INPUT = 2
_INTERRUPTED = 130
_LONGEST_COMPLAINT = 240


class BadInput(Exception):
    """Something that the player can put right. The message is one sentence."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{self.prog}: {message[:_LONGEST_COMPLAINT]}")


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, or open the game, and return the exit code."""
    arguments = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may not fit the terminal's encoding
    try:
        is_command = bool(arguments) and arguments[0] in _COMMANDS
        options = (_command_parser() if is_command else _window_parser()).parse_args(arguments)
        code: int = options.run(options) or 0
        if sys.stdout:
            sys.stdout.flush()
    except (BadInput, RecordError) as error:
        print(plain_text(str(error)), file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has had enough. Python would complain of it again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return code


def _window_parser() -> _Parser:
    parser = _Parser(
        prog="hexagony",
        usage="%(prog)s [FILE]\n       %(prog)s {" + ",".join(_COMMANDS) + "} ...",
        description="HexAgony, a tile-laying game for two or three. "
        "Without a command it opens the game.",
        epilog="Each command has its own --help.",
        allow_abbrev=False,
    )
    parser.add_argument("file", metavar="FILE", nargs="?", help="a record to open the game at")
    parser.add_argument("--version", action="version", version=f"HexAgony {__version__}")
    parser.set_defaults(run=_open_window)
    return parser


def _command_parser() -> _Parser:
    parser = _Parser(prog="hexagony")
    commands = parser.add_subparsers()

    def command(name: str, run: Callable[[argparse.Namespace], None], does: str) -> _Parser:
        added = commands.add_parser(name, description=does, allow_abbrev=False)
        added.set_defaults(run=run)
        return added

    show = command("show", _show, "Print the position, the score and who moves.")
    hint = command("hint", _hint, "Print a bot's move.")
    match = command("match", _match, "Play bots against each other, with the seats rotated.")
    desktop = command("desktop", _desktop, "Add the game to the Linux applications menu.")
    for reads in (show, hint):
        reads.add_argument("file", metavar="FILE", help="a record, or - for standard input")
    show.add_argument("--json", action="store_true", help="print one JSON object")
    hint.add_argument("--level", type=int, choices=LEVELS, default=TOP_LEVEL, metavar="1-8")
    match.add_argument("bots", metavar="BOT", nargs="+", help="a level, random or greedy")
    match.add_argument("--games", type=_count, default=100, metavar="N", help="100 by default")
    variants = [variant.value for variant in Variant]
    match.add_argument("--variant", type=str.lower, choices=variants, default=variants[0])
    for thinks in (hint, match):
        thinks.add_argument("--time", type=_seconds, metavar="SECONDS", help="a cap on each move")
        thinks.add_argument("--seed", type=int, metavar="N", help="to repeat a result")
    desktop.add_argument("action", choices=("add", "remove"))
    return parser


def _count(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 6 and int(text) > 0):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number from 1 to 999999")
    return int(text)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of seconds above 0")
    return seconds


def _record(file: str) -> Record:
    if file != "-":
        return load_record(Path(file))
    try:
        return read_record(sys.stdin.buffer.read(MAX_BYTES + 1))
    except (OSError, AttributeError) as error:
        raise BadInput("Standard input cannot be read.") from error


def _open_window(options: argparse.Namespace) -> int:
    file = None if options.file is None else Path(options.file)
    if file:
        try:
            load_record(file)
        except RecordError as error:
            alert(str(error))  # the file may have been double-clicked, with no terminal to see
            return _BAD_INPUT
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from .ui.run import run
    from .ui.window import NoDisplay

    try:
        return run(file)
    except NoDisplay as error:
        raise BadInput(str(error)) from error


def _show(options: argparse.Namespace) -> None:
    record = _record(options.file)
    print(json.dumps(report.as_json(record.position())) if options.json else report.as_text(record))


def _hint(options: argparse.Namespace) -> None:
    from .bot.player import choose_move, warm_up

    position = _record(options.file).position()
    if position.is_over:
        raise BadInput("The game is over, so there is no move to suggest.")
    warm_up()
    print(choose_move(position, options.level, options.seed, options.time))


def _match(options: argparse.Namespace) -> None:
    from .bot.match import BOT_NAMES, play_match

    bots = [name.lower() for name in options.bots]
    if len(bots) not in (2, 3):
        raise BadInput(f"A match needs two or three bots, not {len(bots)}.")
    if stray := [name for name in bots if name not in BOT_NAMES]:
        raise BadInput(f"A bot is a level from 1 to 8, random or greedy, not {quoted(stray[0])}.")
    variant = Variant(options.variant)
    shares = play_match(bots, options.games, options.time, options.seed, variant, _progress)
    for bot, share, margin, games in shares:
        name = f"level {bot}" if bot.isdigit() else bot
        print(f"{name:<8} {share:6.1%} ± {margin:.1%} of {games} games")


def _progress(done: int, total: int) -> None:
    """One line that counts up on a terminal; elsewhere, a line for every tenth."""
    if sys.stderr.isatty():
        print(f"\r{done} of {total} games", end="\n" * (done == total), file=sys.stderr, flush=True)
    elif done * 10 // total > (done - 1) * 10 // total:
        print(f"{done} of {total} games", file=sys.stderr, flush=True)


def _desktop(options: argparse.Namespace) -> None:
    from . import desktop

    try:
        print(desktop.install() if options.action == "add" else desktop.uninstall())
    except desktop.DesktopError as error:
        raise BadInput(str(error)) from error
