"""Updates assets/translations: the template, each language's .po, and the compiled files.

It then lists whatever is left for a translator to do.
"""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Iterator
from datetime import datetime, timezone
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.cast import the_cast
from game.features.arcade.courses import the_courses
from game.features.lessons.reader import load_lessons
from game.system.languages import DOMAIN, compiled
from game.system.resources import TRANSLATIONS
from game.ui.paint.tile_sets import the_tile_sets

ROOT = Path(__file__).resolve().parent.parent
TEMPLATE = TRANSLATIONS / f"{DOMAIN}.pot"
ENGLISH = "en"
_CALLS = {"tr": None, "Message": None, "tr_n": (1, 2), "Plural": (1, 2)}
_NUMBER, _NUMBER_FORM = "1,234.5%", re.compile(r"1\D234\D5\D?%")
# Git has the real dates, and with these the same source always gives the same files.
_DATE = datetime(2026, 1, 1, tzinfo=timezone.utc)


def extracted() -> Catalog:
    """Return a catalogue of every sentence in the code and in the assets."""
    template = _catalogue(None, "# The sentences of HexAgony. Made by tools/translations.py.")
    for path in (ROOT / "main.py", *sorted(ROOT.glob("game/**/*.py"), key=Path.as_posix)):
        place = path.relative_to(ROOT).as_posix()
        found = extract_from_file("python", path, _CALLS, ["Translators:"], strip_comment_tags=True)
        for _, words, comments, _ in found:
            template.add(words, locations=[(place, 0)], auto_comments=comments)
    for place, words, comment in _in_assets():
        template.add(str(words), locations=[(place, 0)], auto_comments=[comment])
    for message in template:
        message.flags.discard("python-format")  # a % is only ever a percentage
    return template


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def merged(template: Catalog, path: Path) -> Catalog:
    """Return a language's translations in the template's order, without the unused ones."""
    old = read(path)
    new = _catalogue(path.stem, old.header_comment)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for message in filter(lambda message: message.id, template):
        known = old.get(message.id)
        # A sentence that has gained or lost its plural has to be translated again.
        kept = known if known and known.id == message.id else None
        blank = ("",) * new.num_plurals if message.pluralizable else ""
        new[message.id] = entry = message.clone()
        entry.string = kept.string if kept else blank
        entry.user_comments = kept.user_comments if kept else []
        entry.flags |= kept.flags & {"fuzzy"} if kept else set()
    return new


def files(template: Catalog, languages: dict[Path, Catalog]) -> dict[Path, bytes]:
    """Return the content that each file of translations should have, by its path.

    English gets an empty catalogue, so that a system can ask for it.
    """
    made = {TEMPLATE: _po(template), compiled(ENGLISH): _mo(_catalogue(ENGLISH, ""))}
    for path, catalogue in languages.items():
        made |= {path: _po(catalogue), compiled(path.stem): _mo(catalogue)}
    return made


def faults(catalogue: Catalog) -> Iterator[str]:
    """Yield a line for each translation that is missing or malformed."""
    for message in filter(lambda message: message.id, catalogue):
        if fault := _fault(message):
            yield f"{catalogue.locale}: {message.id!r} {fault}"


def _fault(message: Message) -> str | None:
    english = message.id if isinstance(message.id, str) else message.id[-1]
    forms = [message.string] if isinstance(message.string, str) else message.string or [""]
    if not all(forms) or message.fuzzy:
        return "is not translated"
    if english == _NUMBER and not _NUMBER_FORM.fullmatch(forms[0]):
        return "must keep its digits, each sign in its place"
    try:
        fields = [_fields(form) for form in forms]
    except ValueError:
        return "has a stray brace"
    wanted = _fields(english)
    if message.pluralizable:  # "a hexagon" needs no number
        fields[0] |= {field for field in wanted if field[0] == "count"}
    if any(each != wanted for each in fields):
        return "must have the same fields as the English"
    return None


def _fields(form: str) -> set[tuple[str, ...]]:
    parts = Formatter().parse(form)
    return {(name, spec or "", how or "") for _, name, spec, how in parts if name is not None}


def _in_assets() -> Iterator[tuple[str, str, str]]:
    """Yield each sentence in the assets as its folder, its words and a note for translators."""
    for lesson in load_lessons():
        for part in ("title", "text", "task", "praise"):
            yield "assets/lessons", getattr(lesson, part), f"The {part} of the lesson {lesson.key}"
    for course in the_courses().by_key.values():
        yield "assets/courses", course.name, "The name of a course"
        for line in course.ending:
            yield "assets/courses", line, f"What Agony says when beaten on {course.name}"
    for tile_set in the_tile_sets().values():
        yield "assets/tiles", tile_set.name, "The name of a set of tiles"
    for face in the_cast().faces.values():
        yield "assets/faces", face.name, "The name of a face"
    for rival in the_cast().rivals.values():
        place = f"assets/rivals/{rival.id}"
        yield place, rival.name, "The name of a rival"
        yield place, rival.about, f"About {rival.name}"
        for occasion, lines in rival.lines.items():
            yield from ((place, line, f"{rival.name}: {occasion.value}") for line in lines)


def _catalogue(language: str | None, comment: str) -> Catalog:
    return Catalog(
        language,
        header_comment=comment,
        project="HexAgony",
        version="1",
        msgid_bugs_address="none",
        creation_date=_DATE,
        revision_date=_DATE,
        last_translator="none",
        language_team="none",
        fuzzy=False,
    )


def _po(catalogue: Catalog) -> bytes:
    write_po(content := BytesIO(), catalogue, width=100, include_lineno=False)
    return content.getvalue().rstrip() + b"\n"


def _mo(catalogue: Catalog) -> bytes:
    write_mo(content := BytesIO(), catalogue)
    return content.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", help="only these languages; a new one gets its .po")
    paths = [TRANSLATIONS / f"{code}.po" for code in parser.parse_args().codes]
    for path in (path for path in paths if not path.exists()):
        path.write_bytes(_po(_catalogue(path.stem, "# Say here who translated it, and how.")))
    template = extracted()
    languages = {path: merged(template, path) for path in paths or TRANSLATIONS.glob("*.po")}
    for path, content in files(template, languages).items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    left = [fault for catalogue in languages.values() for fault in faults(catalogue)]
    sys.exit("\n".join(left) or None)


if __name__ == "__main__":
    main()
