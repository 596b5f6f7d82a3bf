"""The courses, each a file under assets; docs/developers/adding.md has its keys."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ...bot.levels import LEVELS
from ...cast import Rival, the_cast
from ...rules import Colour, Seat, Variant
from ...system.resources import ASSETS
from ...text import Message


class Stage(NamedTuple):
    rivals: tuple[Rival, ...]
    """One or two. The stage is played at the place of the first."""
    level: float
    variant: Variant

    def seats(self, player: Seat) -> list[Seat]:
        colours = (c for c in (Colour.BLUE, Colour.RED, Colour.WHITE) if c is not player.colour)
        return [player, *(rival.seated(next(colours), self.level) for rival in self.rivals)]


class Course(NamedTuple):
    id: str
    name: Message
    stages: tuple[Stage, ...]
    ending: tuple[Message, ...]
    """What the last rival says when beaten."""


class Courses:
    def __init__(self, folder: Path) -> None:
        self.faults: list[Message] = []
        """A sentence for each file that could not be used."""
        found = []
        for path in sorted(folder.glob("*.json")):
            try:
                found.append(_course(path))
            except KeyError as lack:
                self._fault(path, Message("{word} is missing or unknown", word=lack))
            except (OSError, ValueError, TypeError) as error:
                self._fault(path, error.args[0] if len(error.args) == 1 else str(error))
        found.sort(key=lambda course: course.stages[-1].level)
        self.by_id = {course.id: course for course in found}
        """The courses, the easiest first."""

    def _fault(self, path: Path, cause: str) -> None:
        self.faults.append(
            Message("The course “{name}” is left out: {cause}.", name=path.name, cause=cause)
        )


@cache
def the_courses() -> Courses:
    return Courses(ASSETS / "courses")


def _course(path: Path) -> Course:
    data = json.loads(path.read_bytes())
    if not 1 <= len(data["stages"]) <= 8:
        raise ValueError(Message("it must have one to eight stages"))
    stages, ending = map(_stage, data["stages"]), map(Message, data["ending"])
    return Course(path.stem, Message(data["name"]), tuple(stages), tuple(ending))


def _stage(data: Any) -> Stage:
    if len(data["rivals"]) not in (1, 2):
        raise ValueError(Message("a stage must have one rival or two"))
    rivals = tuple(the_cast().rivals[rival] for rival in data["rivals"])
    return Stage(rivals, LEVELS[data["level"]].number, Variant(data.get("variant", "original")))
