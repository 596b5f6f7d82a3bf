"""Reads the arcade's courses from `assets/courses`; docs/developers/adding.md has the format."""

from __future__ import annotations

import json
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from ...analysis.preview import Clues
from ...bot.levels import LEVELS
from ...cast import the_cast
from ...rules import Colour, Seat, Variant
from ...system.resources import ASSETS, TILE_SETS
from ...text import Message
from .stages import Stage

_USUAL_MARGIN = 4


class Course(NamedTuple):
    """A sequence of arcade stages, such as Easy, with its prize and its last rival's lines."""

    id: str
    key: str
    """The key under which its runs, stars and scores are stored. New stages need a new key."""
    name: Message
    stages: tuple[Stage, ...]
    prize: str
    """The id of the set of tiles that clearing the course wins, or empty."""
    ending: tuple[Message, ...]
    """The lines that the last rival speaks once it is beaten."""


class Courses:
    """All the courses in a folder. A file that cannot be read is left out and reported."""

    def __init__(self, folder: Path) -> None:
        self.faults: list[Message] = []
        """A sentence for each course file that could not be read."""
        self.by_id = {course.id: course for course in self._read_all(folder)}
        """The courses on which a new run can begin, by file name, the easiest first."""
        self.earlier = self._read_all(folder / "earlier")
        """The courses of earlier releases, on which players may have runs, stars and scores."""
        self.by_key = {course.key: course for course in (*self.earlier, *self.by_id.values())}

    def after(self, course: Course) -> Course | None:
        """Return the next harder course, or None after the hardest."""
        return {easier.id: harder for easier, harder in pairwise(self.by_id.values())}.get(
            course.id
        )

    def _read_all(self, folder: Path) -> list[Course]:
        """Return the readable courses in a folder, the easiest first, and note the faulty ones."""
        found = []
        for path in sorted(folder.glob("*.json")):
            try:
                found.append(_course(path))
            except KeyError as lack:
                self.faults.append(_fault(path, Message("{word} is missing or unknown", word=lack)))
            except (OSError, ValueError, TypeError) as error:
                self.faults.append(
                    _fault(path, error.args[0] if len(error.args) == 1 else str(error))
                )
        return sorted(found, key=lambda course: course.stages[-1].level)


@cache
def the_courses() -> Courses:
    """Return the courses that ship with the game, which are read once."""
    return Courses(ASSETS / "courses")


def _fault(path: Path, cause: str) -> Message:
    return Message("The course “{name}” is left out: {cause}.", name=path.name, cause=cause)


def _course(path: Path) -> Course:
    """Read one course from its file. Raises KeyError, OSError, TypeError or ValueError."""
    data = json.loads(path.read_bytes())
    if not 1 <= (count := len(data["stages"])) <= 8:
        raise ValueError(Message("it must have one to eight stages"))
    if (prize := str(data.get("prize", ""))) and not (TILE_SETS / f"{prize}.svg").is_file():
        raise KeyError(prize)
    stages = (_stage(each, path.parent, n == count) for n, each in enumerate(data["stages"], 1))
    return Course(
        path.stem,
        str(data.get("key", path.stem)),
        Message(data["name"]),
        tuple(stages),
        prize,
        tuple(map(Message, data["ending"])),
    )


def _stage(data: Any, folder: Path, is_last: bool) -> Stage:
    """Return the stage that one entry of a course's file describes, after checking it."""
    if len(data["rivals"]) not in (1, 2):
        raise ValueError(Message("a stage must have one rival or two"))
    head_start, games = dict(data.get("head_start", {})), data.get("take_over")
    if games and not (games := folder / "take-overs" / f"{games}.txt").is_file():
        raise KeyError(games.name)
    stage = Stage(
        rivals=tuple(the_cast().rivals[rival] for rival in data["rivals"]),
        level=LEVELS[data["level"]].number,
        variant=Variant(data.get("variant", "original")),
        tiles=data.get("tiles"),
        seat=int(data.get("seat", 1)),
        lead=int(head_start.get("player", 0)) - int(head_start.get("rival", 0)),
        games=games,
        laid=int(data["laid"]) if games else 0,
        margin=int(data.get("margin", _USUAL_MARGIN)),
        clues=Clues(data.get("marks", "all")),
        is_last=is_last,
    )
    if not 1 <= stage.seat <= len(stage.rivals) + 1:
        raise ValueError(Message("the table has no seat {number}", number=stage.seat))
    stage._replace(games=None).deal(Seat(Colour.RED), Random(0))  # to check the house rules
    return stage
