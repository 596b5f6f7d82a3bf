"""Reads the lessons, each a record with a few lines of its own above."""

from __future__ import annotations

import re
from pathlib import Path

from ...rules import RecordError, quoted, read_record
from ...rules.lines import Line, bare_lines, numbered
from ...system.resources import ASSETS
from ...text import Message
from .goals import GOALS, LEARNER, RIVAL, Goal
from .lesson import Lesson

_REQUIRED = ("title", "text", "task", "praise", "goal")
_KEYS = (*_REQUIRED, "free")


def load_lessons(folder: Path = ASSETS / "lessons") -> tuple[Lesson, ...]:
    """The lessons in the order of their files. Raises RecordError, naming a faulty file."""
    lessons = []
    for path in sorted(folder.glob("[0-9]*.hexagony")):
        try:
            lessons.append(_lesson(re.sub(r"^[0-9]+-", "", path.stem), path.read_bytes()))
        except RecordError as error:
            raise RecordError(f"{path.name}: {error}") from error
    return tuple(lessons)


def _lesson(key: str, source: bytes) -> Lesson:
    record, heading = read_record(source), _heading(source)
    lesson = Lesson(
        key=key,
        title=Message(heading["title"].text),
        text=Message(heading["text"].text),
        task=Message(heading["task"].text),
        praise=Message(heading["praise"].text),
        record=record,
        goals=_goals(heading["goal"]),
        free="free" in heading and _is_yes(heading["free"]),
    )
    if set(lesson.position.colours) != {LEARNER, RIVAL} or lesson.position.mover is not LEARNER:
        raise RecordError(f"A lesson is {LEARNER} against {RIVAL}, with {LEARNER} to move.")
    return lesson


def _heading(source: bytes) -> dict[str, Line]:
    """The lines above the record by their keys, each cut down to its value."""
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
    return heading


def _goals(line: Line) -> tuple[Goal, ...]:
    words = [word.strip() for word in line.text.lower().split(",")]
    for word in words:
        if word not in GOALS:
            raise line.error(
                Message(
                    "{word} is not one of the goals {goals}",
                    word=quoted(word),
                    goals=", ".join(GOALS),
                )
            )
    return tuple(GOALS[word] for word in words)


def _is_yes(line: Line) -> bool:
    if line.text.lower() not in ("yes", "no"):
        raise line.error(Message("Free must be yes or no, not {text}", text=quoted(line.text)))
    return line.text.lower() == "yes"
