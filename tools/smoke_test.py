"""Checks that a built or installed HexAgony plays with its bots, makes sound and saves.

It runs away from the checkout, with no Python on the PATH, on a game between two bots.
"""

from __future__ import annotations

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from random import Random

from game.rules import Colour, Record, RecordError, Seat, deal, load_record, write_record

from .app.licences import PAGE
from .trial import GRACE_SECONDS, Failed, kill, unseen, workers

_MOVES = 3
_PATIENCE = 120
# With the music off, any sound is an effect.
_SETTINGS = {"version": 1, "music_volume": 0, "animation_speed": "fast"}


def smoke_test(command: list[str], scratch: Path, grace: float = GRACE_SECONDS) -> None:
    """Run the game with this command, and raise Failed unless it plays, makes sound and saves."""
    home, audio, given = scratch / "home", scratch / "audio.raw", scratch / "bots é.hexagony"
    home.mkdir()
    (home / "settings.json").write_text(json.dumps(_SETTINGS))
    record = deal([Seat(Colour.RED, level=2), Seat(Colour.BLUE, level=5)], Random(1))
    record = replace(record, moves=record.opening.legal_moves[:1])
    given.write_text(write_record(record))
    variables = unseen(home) | {
        "SDL_AUDIODRIVER": "disk",
        "SDL_DISKAUDIOFILE": str(audio),
        "PATH": os.environ.get("SYSTEMROOT", str(scratch)),
    }
    window = subprocess.Popen([*command, str(given)], cwd=scratch, env=variables)
    try:
        _await_save(window, home, record)
        if not workers(window):
            raise Failed("The bots have no process of their own.")
    finally:
        kill(window, grace)
    # Only now, as Windows lets nobody read the file while SDL has it open.
    if not audio.exists() or not audio.read_bytes().strip(b"\0"):
        raise Failed("The game made no sound.")
    if load_record(given) != record:
        raise Failed("The record that was opened has changed.")


def _await_save(window: subprocess.Popen[bytes], home: Path, record: Record) -> None:
    """Wait until the bots' moves are saved. Raises Failed on an error, an exit or a timeout."""
    deadline = time.monotonic() + _PATIENCE
    while missing := _what_is_missing(home, record):
        for log in home.glob("logs/*"):
            raise Failed(f"The game met an error:\n{log.read_text('utf-8')}")
        if window.poll() is not None:
            raise Failed(f"The game ended by itself, with code {window.returncode}.")
        if time.monotonic() > deadline:
            raise Failed(f"After {_PATIENCE} s there is {missing}.")
        time.sleep(0.2)


def _what_is_missing(home: Path, record: Record) -> str | None:
    """Return what is still wrong with the saved games, or None once the bots' moves are there."""
    try:
        saves = [load_record(path) for path in home.glob("games/*.hexagony")]
    except RecordError as error:  # Windows cannot open a file in the instant it is replaced
        return f"a save that cannot be read ({error})"
    if not any(save.up_to(1) == record and len(save.moves) > _MOVES for save in saves):
        return f"no save with {_MOVES} moves by the bots"
    return None


def _unpack(archive: Path, folder: Path) -> Path:
    """Unpack the app's archive into a folder, and return the path of its program."""
    if sys.platform == "darwin":
        subprocess.check_call(["ditto", "-xk", archive, folder])
        return folder / "HexAgony.app" / "Contents" / "MacOS" / "HexAgony"
    shutil.unpack_archive(archive, folder)
    return folder / "HexAgony" / ("HexAgony.exe" if sys.platform == "win32" else "HexAgony")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="an archive of the app, or a hexagony command")
    program: Path = parser.parse_args().program.absolute()
    if not program.is_file():
        parser.error(f"there is no file {program}")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        scratch = Path(name)
        if program.name.endswith((".zip", ".tar.gz")):
            program = _unpack(program, scratch / "mes jeux d'été")
            if not any(scratch.rglob(f"licences/{PAGE}")):
                sys.exit("The app has no page of licences.")
        try:
            smoke_test([str(program)], scratch)
        except Failed as failure:
            sys.exit(str(failure))
    print("It plays, makes sound, saves, and leaves no process behind.")


if __name__ == "__main__":
    main()
