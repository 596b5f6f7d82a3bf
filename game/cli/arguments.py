"""Parses the command line, and holds each command's flags and help."""

from __future__ import annotations

import argparse
import math
from collections.abc import Callable
from typing import NoReturn

from .. import __version__
from ..bot.levels import TOP_LEVEL
from ..rules import Variant, quoted
from ..system.launch import COMMANDS
from . import commands
from .commands import BadInput

_LONGEST_COMPLAINT = 240


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{self.prog}: {message[:_LONGEST_COMPLAINT]}")


def parse(arguments: list[str]) -> argparse.Namespace:
    """Parse the arguments into options, whose `run` is the command's function. Raises BadInput."""
    is_command = bool(arguments) and arguments[0] in COMMANDS
    return (_command_parser() if is_command else _window_parser()).parse_args(arguments)


def _window_parser() -> _Parser:
    parser = _Parser(
        prog="hexagony",
        usage="%(prog)s [FILE]\n       %(prog)s {" + ",".join(COMMANDS) + "} ...",
        description="HexAgony, a tile-laying game for two or three. "
        "Without a command it opens the game.",
        epilog="Each command has its own --help.",
        allow_abbrev=False,
    )
    parser.add_argument("file", metavar="FILE", nargs="?", help="a record to open the game at")
    parser.add_argument("--version", action="version", version=f"HexAgony {__version__}")
    parser.set_defaults(run=commands.open_window)
    return parser


def _command_parser() -> _Parser:
    parser = _Parser(prog="hexagony")
    subparsers = parser.add_subparsers()

    def command(name: str, run: Callable[[argparse.Namespace], str], does: str) -> _Parser:
        added = subparsers.add_parser(name, description=does, allow_abbrev=False)
        added.set_defaults(run=run)
        return added

    show = command("show", commands.show, "Print the position, the score and who moves.")
    hint = command("hint", commands.hint, "Print a bot's move.")
    review = command("review", commands.review, "Print the marked moves of a game, and why.")
    match = command(
        "match", commands.match, "Play bots against each other, with the seats rotated."
    )
    puzzles = command("puzzles", commands.puzzles, "Count the puzzles by goal.")
    stats = command("stats", commands.stats, "Print the progress kept on this computer.")
    desktop = command("desktop", commands.desktop, "Add the game to the Linux applications menu.")
    for reads in (show, hint, review):
        reads.add_argument("file", metavar="FILE", help="a record, or - for standard input")
    for prints in (show, review, match, stats):
        prints.add_argument("--json", action="store_true", help="print one JSON object")
    puzzles.add_argument("--json", action="store_true", help="print each as a JSON object")
    hint.add_argument("--level", type=_level, default=TOP_LEVEL, metavar="1-8", help="in halves")
    match.add_argument(
        "bots", metavar="BOT", nargs="+", help="a level, one with a rival (3:fox), random or greedy"
    )
    match.add_argument("--games", type=_count, default=100, metavar="N", help="100 by default")
    variants = [variant.value for variant in Variant]
    match.add_argument("--variant", type=str.lower, choices=variants, default=variants[0])
    match.add_argument("--tiles", type=_count, metavar="N", help="for each seat: a short game")
    match.add_argument("--opening", type=str.lower, choices=["set"], help="six even tiles first")
    for thinks in (hint, match):
        thinks.add_argument("--time", type=_seconds, metavar="SECONDS", help="a cap on each move")
        thinks.add_argument("--seed", type=int, metavar="N", help="to repeat a result")
    desktop.add_argument("action", choices=("add", "remove"))
    return parser


def _count(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 6 and int(text) > 0):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number from 1 to 999999")
    return int(text)


def _level(text: str) -> float:
    if level := commands.level_in(text):
        return level
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a level from 1 to 8 in halves")


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of seconds above 0")
    return seconds
