"""The catalogues are whole and up to date, and the right one is chosen."""

import ast
import subprocess
import sys
from collections import defaultdict

import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po

from game.rules import Colour, RecordError, Score, WinnerBy, load_record, verdict
from game.system import languages
from game.system.resources import TRANSLATIONS
from game.text import grouped, tr, tr_n, translated
from tools import translations

from .games import ROOT
from .languages import is_german


def test_nothing_is_stale_and_every_sentence_is_translated_with_its_fields():
    template = translations.extracted()
    merged = {path: translations.merged(template, path) for path in TRANSLATIONS.glob("*.po")}
    assert {"de", "es", "fr"} <= {path.stem for path in merged}
    assert [fault for each in merged.values() for fault in translations.faults(each)] == []
    kept = {path: path.read_bytes() for path in TRANSLATIONS.rglob("*") if path.is_file()}
    stale = {path.name for path, _ in kept.items() ^ translations.files(template, merged).items()}
    assert not stale, "run python -m tools.translations"


@pytest.mark.parametrize(
    ("english", "german", "fault"),
    [
        ("{name} wins", "{name} gewinnt", None),
        ("{name} wins", "", "not translated"),
        ("{name} wins", "Gewonnen", "same fields"),
        ("{name} wins", "{Name} gewinnt", "same fields"),
        ("{name} wins", "{name gewinnt", "stray brace"),
        ("{chance:.0%}", "{chance}", "same fields"),
        ("Won", "{name} gewinnt", "same fields"),
        ("1,234.5%", "1234,5%", "its digits"),
        (("a tile", "{count} tiles"), ("ein Stein", "{count} Steine"), None),
        (("a tile", "{count} tiles"), ("ein Stein", "Steine"), "same fields"),
        (("a tile", "{count} tiles"), ("ein Stein", ""), "not translated"),
    ],
)
def test_a_fault_in_a_translation_is_named(english, german, fault):
    (catalogue := Catalog("de")).add(english, german)
    assert [fault in found for found in translations.faults(catalogue)] == [True] * bool(fault)


@pytest.mark.parametrize(
    ("system", "chosen", "spoken"),
    [
        ("de_AT.UTF-8", "", "Deutsch"),
        ("ja:es_MX:fr", "", "Español"),
        ("en_GB:de", "", "English"),
        ("ja", "", "English"),
        ("C", "", "English"),
        ("de", "fr", "Français"),
        ("de", "en", "English"),
        ("de", "tlh", "Deutsch"),
    ],
)
def test_a_choice_comes_before_the_systems_language(monkeypatch, system, chosen, spoken):
    monkeypatch.setenv("LANGUAGE", system)
    languages.speak(chosen)
    assert tr("English") == spoken


@pytest.mark.parametrize(
    ("code", "figures", "tiles"),
    [
        ("en", "12,345 Level 1.5 45%", ["0 tiles", "1 tile", "2 tiles"]),
        ("de", "12.345 Stufe 1,5 45\xa0%", ["0 Steine", "1 Stein", "2 Steine"]),
        ("es", "12.345 Nivel 1,5 45\xa0%", ["0 fichas", "1 ficha", "2 fichas"]),
        ("fr", "12\xa0345 Niveau 1,5 45\xa0%", ["0 tuile", "1 tuile", "2 tuiles"]),
    ],
)
def test_numbers_and_plurals_are_the_languages_own(code, figures, tiles):
    languages.speak(code)
    level, share = tr("Level {level}", level=1.5), tr("{share:.0%}", share=0.45)
    assert f"{grouped(12345)} {level} {share}" == figures
    assert [tr_n("{count} tile", "{count} tiles", count) for count in range(3)] == tiles


def test_what_a_player_typed_stays_as_it_is():
    languages.speak("de")
    scores = [Score(Colour.RED, 1, False), Score(Colour.BLUE, 0, False)]
    for name in ("Fox", "1,5 {count} %s"):
        assert name in translated(verdict(scores, WinnerBy.HEXAGONS, {Colour.RED: name}))


def test_the_systems_reason_is_translated_too(tmp_path):
    languages.speak("de")
    with pytest.raises(RecordError, match="no such file") as caught:
        load_record(tmp_path / "gone")
    assert tr("no such file or folder") in translated(caught.value)
    assert "such" not in translated(caught.value)


def test_the_commands_speak_english_and_the_way_to_the_window_does_not(monkeypatch, tmp_path):
    monkeypatch.setenv("LANGUAGE", "de")
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    (file := tmp_path / "letter.txt").write_text("Dear Ada")

    def said(*arguments):
        command = [sys.executable, ROOT / "main.py", *arguments]
        return subprocess.run(command, capture_output=True, encoding="utf-8").stderr

    assert said("show", file).startswith("This is not a record")
    assert is_german(said(file))


SYNONYMS = [
    {"Continue", "Go on", "Resume", "Play on"},
    {"Play", "Start"},
    {"Pause", "Paused"},
    {"Undo", "Take it back"},
    {"Undo delete", "Bring back"},
    {"Draws", "A draw"},
    {"Mistakes", "A mistake"},
    {"Blunders", "A blunder"},
    {"Hexagon", "A hexagon"},
    {"Bonus", "The bonus"},
    {"Join your colour", "Join your own colour"},
    {"Match every side", "Every side must match"},
]
"""Sets of English texts that mean the same, so that a language may have one word for them."""


@pytest.mark.parametrize("code", ["de", "es", "fr"])
def test_things_that_differ_in_english_differ_in_every_language(code):
    with (TRANSLATIONS / f"{code}.po").open("rb") as file:
        messages = [each for each in read_po(file) if each.id and isinstance(each.id, str)]
    meanings = defaultdict(set)
    for message in messages:
        meanings[message.string.casefold()].add(message.id.capitalize())
    shared = (english for english in meanings.values() if len(english) > 1)
    assert [each for each in shared if not any(each <= same for same in SYNONYMS)] == []


def test_no_words_to_translate_hide_in_an_f_string():
    """Before Python 3.12 the catalogues are made without looking inside one."""
    hidden = [
        f"{path.name}:{call.lineno}"
        for path in (ROOT / "game").rglob("*.py")
        for text in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(text, ast.JoinedStr)
        for call in ast.walk(text)
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("tr", "tr_n")
    ]
    assert not hidden
