"""Reads the lessons' files, each a game's record below a few lines of the lesson's own."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar

from ...analysis.goals import read_goal
from ...rules import RecordError, Variant, quoted, read_record
from ...rules.lines import Line, bare_lines, numbered
from ...system.resources import ASSETS
from ...text import Message
from ..exercise import LEARNER, RIVAL
from .chapters import Chapter
from .checks import CHECKS
from .lesson import Lesson

_REQUIRED = ("title", "text", "task", "praise")
_KEYS = (*_REQUIRED, "goal", "force")
_TO_FORCE = "score N K, stop K, win, draw"

_Item = TypeVar("_Item")


@cache
def load_lessons(folder: Path = ASSETS / "lessons") -> tuple[Lesson, ...]:
    """Return all lessons in order, which are read once. Raises RecordError for a faulty file."""
    lessons = []
    for chapter in Chapter:
        for path in sorted((folder / chapter.value).glob("[0-9]*-*.hexagony")):
            try:
                lessons.append(_lesson(path, chapter))
            except RecordError as error:
                raise RecordError(f"{path.name}: {error}") from error
    return tuple(lessons)


def lessons_in(chapter: Chapter) -> list[Lesson]:
    """Return the lessons of one chapter, in order."""
    return [lesson for lesson in load_lessons() if lesson.chapter is chapter]


def _lesson(path: Path, chapter: Chapter) -> Lesson:
    """Read one lesson. Its key is the file's name without its number, to outlive renumbering."""
    key, source = path.stem.partition("-")[2], path.read_bytes()
    record, heading = read_record(source), _heading(source)
    title, text, task, praise = (Message(heading[each].text) for each in _REQUIRED)
    to_force = _items(heading.get("force"), read_goal, _TO_FORCE)
    checks = _items(heading.get("goal"), CHECKS.get, ", ".join(CHECKS))
    lesson = Lesson(record, to_force, task, praise, key, title, text, chapter, checks)
    if set(lesson.position.colours) != {LEARNER, RIVAL} or lesson.position.mover is not LEARNER:
        raise RecordError(f"A lesson is {LEARNER} against {RIVAL}, with {LEARNER} to move.")
    if record.variant is not Variant.ORIGINAL:
        raise RecordError("A lesson is played without the bag.")
    return lesson


def _heading(source: bytes) -> dict[str, Line]:
    """Return the values of the `Key: value` lines above the record, by key. Raises RecordError."""
    heading: dict[str, Line] = {}
    for line in numbered(bare_lines(source)):
        written, _, value = line.text.partition(":")
        key = written.strip().lower()
        if key.startswith("hexagony"):
            break
        if key not in _KEYS:
            raise line.error(
                Message("{key} is not a key that a lesson can have", key=quoted(written))
            )
        if key in heading:
            raise line.error(Message("the key {key} is repeated", key=quoted(written)))
        heading[key] = Line(line.number, value.strip())
    for key in _REQUIRED:
        if key not in heading:
            raise RecordError(f'The lesson has no "{key.capitalize()}:" line.')
    if ("goal" in heading) == ("force" in heading):
        raise RecordError('A lesson has either a "Goal:" line or a "Force:" line.')
    return heading


def _items(line: Line | None, read: Callable[[str], _Item | None], known: str) -> tuple[_Item, ...]:
    """Return the items in a line's comma-separated list, each parsed by `read`.

    Raises RecordError for one that is unknown, with the `known` ones in its message.
    """
    if line is None:
        return ()
    goals = []
    for word in map(str.strip, line.text.lower().split(",")):
        if (goal := read(word)) is None:
            raise line.error(
                Message("{word} is not one of the goals {goals}", word=quoted(word), goals=known)
            )
        goals.append(goal)
    return tuple(goals)
