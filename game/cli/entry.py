"""Runs one command, and turns however it ends into an exit code and at most one line."""

from __future__ import annotations

import io
import os
import sys
from contextlib import redirect_stdout
from pathlib import Path

from ..rules import RecordError, plain_text
from ..system.alert import alert
from ..system.failure import FAILED
from .arguments import parse
from .commands import BAD_INPUT, BadInput, remark


def run(arguments: list[str]) -> int:
    help_text = io.StringIO()
    try:
        with redirect_stdout(help_text):  # argparse would hide a failure to print it
            options = parse(arguments)
        answer: str | int = options.run(options)
    except SystemExit:
        if not help_text.getvalue():
            raise
        sys.exit(_print(help_text.getvalue().removesuffix("\n")))
    except (BadInput, RecordError) as error:
        # Several files that were dropped on the game come with no console.
        are_dropped = len(arguments) > 1 and all(map(_is_dropped_file, arguments))
        (alert if are_dropped else remark)(plain_text(str(error)))
        return BAD_INPUT
    return answer if isinstance(answer, int) else _print(answer)


def _is_dropped_file(argument: str) -> bool:
    return Path(argument).is_absolute() and os.path.lexists(argument)


def _print(answer: str) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may not fit the terminal's encoding
    try:
        print(answer, flush=True)
    except OSError as error:
        # Or Python would try again on its way out, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # that reader has simply had enough
            remark(f"Cannot write the output: {error.strerror}.")
        return FAILED
    return 0
