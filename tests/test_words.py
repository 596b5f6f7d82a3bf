"""Sentences are whole, have named fields, and can be found and translated."""

import ast
import pickle
from string import Formatter

import pytest

from game import text
from game.rules import Colour, IllegalRecord, Score, WinnerBy, read_record, verdict
from game.text import Message, Plural, translated

from .games import ROOT
from .languages import Bracketed

FORMS = {"tr": 1, "Message": 1, "tr_n": 2, "Plural": 2}
FROM_DATA = (
    "text/__init__.py",
    "lessons/reader.py",
    "cast/characters.py",
    "arcade/courses.py",
    "paint/tile_sets.py",
)


def calls():
    for path in (ROOT / "game").rglob("*.py"):
        if not path.as_posix().endswith(FROM_DATA):
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                if isinstance(node, ast.Call) and getattr(node.func, "id", "") in FORMS:
                    yield f"{path.name}:{node.lineno}", node


def test_every_template_is_written_out_and_is_given_just_its_fields():
    found = dict(calls())
    assert len(found) > 300
    for place, call in found.items():
        forms = call.args[: FORMS[call.func.id]]
        assert all(isinstance(form, ast.Constant) for form in forms), place
        counted = {"count"} if len(forms) == 2 else set()
        given = {keyword.arg for keyword in call.keywords} | counted
        for form in forms:
            named = {name for _, name, *_ in Formatter().parse(form.value) if name is not None}
            assert named | counted == given, place


@pytest.fixture
def bracketed():
    text.use(Bracketed())
    yield
    text.use(text.NullTranslations())


def test_the_rules_speak_english_to_a_program_and_the_language_to_the_window(bracketed):
    with pytest.raises(IllegalRecord) as caught:
        read_record("HexAgony 1\nSeat: red 12 12\nSeat: blue 12 12\nMoves: 0,0:RRRRRR")
    reason = "the first tile must be multicoloured"
    assert str(caught.value) == f"Line 4: move 1, 0,0:RRRRRR, is illegal because {reason}."
    assert (
        translated(caught.value)
        == f"[Line 4: [move 1, 0,0:RRRRRR, is illegal because [{reason}]].]"
    )
    scores = [Score(Colour.RED, 1, False), Score(Colour.BLUE, 0, False)]
    result = verdict(scores, WinnerBy.HEXAGONS, {Colour.RED: "{0} %s"})
    assert (result, translated(result)) == ("{0} %s wins with 1 hexagon to 0", f"[{result}]")


def test_a_message_reaches_another_process_whole(bracketed):
    forms = ("Set up a hexagon for {name}.", "Set up {count} hexagons for {name}.")
    message = Plural(*forms, 2, name=Message("Red"))
    sent = pickle.loads(pickle.dumps(message))
    assert sent == "Set up 2 hexagons for Red."
    assert translated(sent) == "[Set up 2 hexagons for [Red].]"
