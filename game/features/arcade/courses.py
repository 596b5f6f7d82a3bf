"""The courses, each a file under assets; docs/developers/adding.md has its keys."""

from __future__ import annotations

import json
from functools import cache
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
    id: str
    key: str
    """What its runs, stars and scores are kept under. A course with new stages takes a new one."""
    name: Message
    stages: tuple[Stage, ...]
    prize: str
    """The set of tiles that clearing it wins, if any."""
    entrance: tuple[Message, ...]
    """What the last rival says before its stage."""
    ending: tuple[Message, ...]
    """What it says after it."""


class Courses:
    def __init__(self, folder: Path) -> None:
        self.faults: list[Message] = []
        """A sentence for each file that could not be used."""
        self.by_id = {course.id: course for course in self._read_all(folder)}
        """Those on which a run can begin, the easiest first."""
        self.earlier = self._read_all(folder / "earlier")
        """Those of earlier releases, on which players still have runs, stars and scores."""
        self.by_key = {course.key: course for course in (*self.earlier, *self.by_id.values())}

    def after(self, course: Course) -> Course | None:
        """The next harder one."""
        ids = [*self.by_id]
        later = ids[ids.index(course.id) + 1 :] if course.id in ids else []
        return self.by_id[later[0]] if later else None

    def _read_all(self, folder: Path) -> list[Course]:
        found = []
        for path in sorted(folder.glob("*.json")):
            try:
                found.append(_course(path))
            except KeyError as lack:
                self._fault(path, Message("{word} is missing or unknown", word=lack))
            except (OSError, ValueError, TypeError) as error:
                self._fault(path, error.args[0] if len(error.args) == 1 else str(error))
        return sorted(found, key=lambda course: course.stages[-1].level)

    def _fault(self, path: Path, cause: str) -> None:
        self.faults.append(
            Message("The course “{name}” is left out: {cause}.", name=path.name, cause=cause)
        )


@cache
def the_courses() -> Courses:
    return Courses(ASSETS / "courses")


def _course(path: Path) -> Course:
    data = json.loads(path.read_bytes())
    if not 1 <= (count := len(data["stages"])) <= 8:
        raise ValueError(Message("it must have one to eight stages"))
    if (prize := str(data.get("prize", ""))) and not (TILE_SETS / f"{prize}.json").is_file():
        raise KeyError(prize)
    stages = (_stage(each, path.parent, n == count) for n, each in enumerate(data["stages"], 1))
    return Course(
        path.stem,
        str(data.get("key", path.stem)),
        Message(data["name"]),
        tuple(stages),
        prize,
        tuple(map(Message, data.get("entrance", ()))),
        tuple(map(Message, data["ending"])),
    )


def _stage(data: Any, folder: Path, is_last: bool) -> Stage:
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
    stage._replace(games=None).deal(Seat(Colour.RED), Random(0))  # which checks the house rules
    return stage
