"""Brings the settings, the progress and the runs from older formats to today's.

A file may hold anything. What makes no sense is left as it is, for its reader to name.
"""

from __future__ import annotations

import json
import re
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from ...bot.levels import LEVELS
from ...rules import Colour
from ...rules.record import LONGEST_NAME
from ...system.busy import patiently
from .. import settings_file
from ..backed_up import BackedUpFile
from ..disk import Content, json_object
from ..document import Document
from ..writer import Writer

FORMER_BOTS: dict[int, tuple[float, str]] = {
    1: (1, "pebble"),
    2: (2, "sprout"),
    3: (2.5, "magpie"),
    4: (3, "badger"),
    5: (3.5, "fox"),
    6: (4.5, "owl"),
    7: (6, "wizard"),
    8: (8, "agony"),
}
"""For each bot level of release 1.0, the nearest present level and the rival with its face."""
_ONCE_IN_SETTINGS = ("lessons_done", "run_level", "run_length")
_REPLACED_BY_GUIDE = {"join", "match", "hexagon"}
_KEY_WITH_SETUP = re.compile(r'(?<!"name": )"([0-9a-f]{8})-[0-9a-f]{8}"')
"""Matches a result's key in its old form of two halves, of which only the first is kept."""
_LONG_NAME = re.compile(rf"^(Seat: \w+ (?:\d+ \d+ )?human .{{{LONGEST_NAME}}}).+", re.MULTILINE)


def upgraded(path: Path, content: Content) -> Content:
    """Return the JSON of the settings, the progress or the runs in the present format.

    That of any other file is returned as it is.
    """
    match re.split("[-.]", path.name)[0], content.get("version"):
        case "settings", 1 | 2 | 3:
            return _settings(content) | {"version": 4}
        case "progress", 1 | 2:
            text = json.dumps(_with_lessons(content, _with_owners(path, content)))
            return json_object(_KEY_WITH_SETUP.sub(r'"\1"', text).encode()) | {"version": 3}
        case "runs", 1 | 2:
            return _runs(content) | {"version": 3}
    return content


def settings_with_progress(home: Path) -> dict[Path, Content]:
    """Return the JSON of each settings file that holds release 1.0's progress, by its path."""
    files = read_all(home, "settings").items()
    return {path: old for path, old in files if old.keys() & _ONCE_IN_SETTINGS}


def take_over_settings(home: Path, progress: BackedUpFile[Any], writer: Writer) -> None:
    """Move what release 1.0 kept in the settings to the progress.

    It is deleted from the settings only once the progress has been written.
    """
    for path, old in settings_with_progress(home).items():
        settings = Document(path, settings_file.VERSION, writer, upgraded)
        remove = partial(settings.update, _without_progress, quietly=True)
        progress.take_over(partial(_with_old_settings, old), then=remove)


def read_all(home: Path, name: str) -> dict[Path, Content]:
    """Return the JSON of a file, its stand-ins and their backups, by path, where readable."""
    found = {}
    for path in sorted(home.glob(f"{name}*.json")):
        with suppress(OSError, ValueError):
            found[path] = json_object(patiently(path.read_bytes))
    return found


def with_short_names(record: str) -> str:
    """Return a record's text with over-long names cut. They had no limit up to release 1.3."""
    return _LONG_NAME.sub(r"\1", record)


def _settings(settings: Content) -> Content:
    """Upgrade settings: map release 1.0's bot levels, and give its coach to every colour."""
    for seat in _listed(settings, "seats") if settings["version"] == 1 else ():
        if bot := _former_bot(seat.get("level")):
            seat["level"], seat["rival"] = bot
    if settings.pop("coach", None) is True:
        settings["help"] = {str(colour): "coach" for colour in Colour}
    return settings


def _runs(runs: Content) -> Content:
    """Upgrade the arcade runs, by cutting over-long names in their unfinished games."""
    for run in _listed(runs, "runs"):
        if isinstance(run.get("game"), str):
            run["game"] = with_short_names(run["game"])
    return runs


def _with_owners(path: Path, progress: Content) -> Content:
    """Add to each player the ids of their arcade runs, as a player's own id may change."""
    files = read_all(path.parent, "progress") | {path: progress}
    for runs_path, runs in read_all(path.parent, "runs").items():
        for run in _listed(runs, "runs"):
            fit = partial(_fit, str(run.get("id")), runs_path, runs.get("version"))
            if _number(max(files.items(), key=fit)[0]) == _number(path):
                for player in _everybody(progress):
                    if player.get("id") == run.get("player"):
                        player["runs"] = sorted({*_listed(player, "runs", str), str(run.get("id"))})
    return progress


def _fit(run: str, runs: Path, version: object, file: tuple[Path, Content]) -> tuple[bool, ...]:
    """Return a sort key that is greatest for the progress file to which a run likeliest belongs."""
    path, progress = file
    return run in str(progress), progress.get("version") == version, _number(path) == _number(runs)


def _with_lessons(old: Content, progress: Content) -> Content:
    """Give every player the passed lessons that `old` kept for the whole computer.

    Whoever passed a lesson that the guided game has replaced also passes the guided game.
    """
    if lessons := _listed(old, "lessons_done", str):
        for player in _everybody(_with_a_player(old, progress)):
            player["lessons"] = sorted({*_listed(player, "lessons", str), *lessons})
    for player in _everybody(progress):
        if _REPLACED_BY_GUIDE.intersection(passed := _listed(player, "lessons", str)):
            player["lessons"] = sorted({*passed, "guide"})
    return progress


def _with_old_settings(old: Content, progress: Content) -> Content:
    """Add the lessons from release 1.0's settings to the progress, and its level as a rating."""
    if (bot := _former_bot(old.get("run_level"))) and not _everybody(progress):
        _with_a_player(old, progress)["players"][0]["rating"] = {"value": LEVELS[bot[0]].rating}
    return _with_lessons(old, progress)


def _with_a_player(old: Content, progress: Content) -> Content:
    """Add the first human in the old seats to the progress, unless it has a player already."""
    if not (progress.get("players") or progress.get("removed")):
        names = (seat.get("name") for seat in _listed(old, "seats") if seat.get("level") is None)
        name = next((name for name in names if isinstance(name, str)), "")
        progress["players"] = [{"id": f"{name.casefold()}#1", "name": name}]
    return progress


def _without_progress(settings: Content) -> Content:
    return {key: value for key, value in settings.items() if key not in _ONCE_IN_SETTINGS}


def _former_bot(level: object) -> tuple[float, str] | None:
    """Return the present level and rival for a level of release 1.0, or None if it is not one."""
    return FORMER_BOTS.get(level) if type(level) is int else None


def _everybody(progress: Content) -> list[Content]:
    return _listed(progress, "players") + _listed(progress, "removed")


def _listed(content: Content, key: str, kind: type = dict) -> list[Any]:
    """Return the items of type `kind` in the list under `key`, or none if it is no list."""
    items = content.get(key)
    return [item for item in items if isinstance(item, kind)] if isinstance(items, list) else []


def _number(path: Path) -> int:
    """Return 0 for a file or its backup, 1 for its stand-in, 2 for the next, and so on."""
    return path.name.count("-1")
