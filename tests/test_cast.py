"""The rivals and the faces, as folders of data."""

import json
import shutil
from random import Random

import pytest

from game.bot.levels import LEVELS
from game.cast import Cast, Chatter, Mood, Occasion, the_cast
from game.rules import Colour, Seat, deal, read_record, write_record
from game.storage import Settings
from game.storage.settings_file import from_json, to_json
from game.system.resources import ASSETS, SOUNDS

CAST = the_cast()
FOX = CAST.rivals["fox"]


def test_each_level_has_its_rival_and_humans_have_a_choice_of_faces():
    assert not CAST.faults
    assert [CAST.of_level(n).level for n in LEVELS] == [int(n) for n in LEVELS]
    assert len(CAST.faces) >= 6
    assert len({CAST.character(Seat(colour), {}) for colour in Colour}) == 3


@pytest.mark.parametrize("character", [*CAST.rivals, *CAST.faces])
def test_a_face_has_every_mood_and_can_blink_and_glance(character):
    groups = (CAST.rivals | CAST.faces)[character].groups
    assert {"body", "blink", "idle-pupils", *(mood.value for mood in Mood)} <= groups.keys()


@pytest.mark.parametrize("rival", CAST.rivals.values(), ids=CAST.rivals)
def test_a_rival_has_a_place_a_voice_music_and_short_lines_of_its_own(rival):
    lines = [line for each in Occasion for line in rival.lines[each]]
    others = (other for other in CAST.rivals.values() if other is not rival)
    assert len(set(lines)) == len(lines) >= 12
    assert set(lines).isdisjoint(line for o in others for said in o.lines.values() for line in said)
    assert max(map(len, lines)) <= 40
    assert rival.place
    assert rival.voice
    assert (SOUNDS / "music" / f"{rival.music}.ogg").is_file()


@pytest.fixture
def yeti(tmp_path):
    """Make assets with a ninth rival, and return that rival's folder."""
    for kind in ("rivals", "faces"):
        shutil.copytree(ASSETS / kind, tmp_path / kind, ignore=shutil.ignore_patterns("voice"))
    folder = shutil.copytree(tmp_path / "rivals" / "fox", tmp_path / "rivals" / "Yeti")
    data = json.loads((folder / "rival.json").read_bytes())
    (folder / "rival.json").write_text(json.dumps(data | {"name": "Yeti", "lines": {}}))
    (folder / "place.svg").unlink()
    return folder


def test_a_folder_adds_a_rival_whom_records_and_settings_remember(yeti, tmp_path):
    cast = Cast(tmp_path)
    seats = (Seat(Colour.RED), cast.rivals["yeti"].seated(Colour.BLUE))
    text = write_record(deal(seats, Random(1)))
    assert " bot 5 yeti\n" in text
    assert read_record(text).seats == read_record(text.replace("yeti", " YETI")).seats == seats
    assert from_json(to_json(Settings(seats=seats))) == (Settings(seats=seats), [])
    assert cast.rival(seats[1]).name == "Yeti"
    assert cast.of_level(5).name == CAST.rival(seats[1]).name == "Fox"


def test_only_a_rival_that_is_named_and_known_brings_its_habit():
    seats = (Seat(Colour.BLUE, level=5.5, rival=rival) for rival in ("fox", "", "yeti"))
    assert [(CAST.rival(seat), CAST.habit(seat)) for seat in seats] == [
        (FOX, "lays_traps"),
        (FOX, ""),
        (FOX, ""),
    ]
    assert Seat(Colour.BLUE, level=5, rival="a\nMoves:").rival == ""


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("rival.json", "{", "line 1"),
        ("rival.json", '{"level": 3}', "it has no 'colour'"),
        ("rival.json", '{"level": 30}', "its level is not from 1 to 8"),
        ("rival.json", '{"level": 3, "habit": "naps"}', "its habit is not one of grabs"),
        ("face.svg", "<svg", "line 1"),
    ],
)
def test_a_faulty_folder_is_named_and_left_out(yeti, tmp_path, file, text, cause):
    (yeti / file).write_text(text)
    cast = Cast(tmp_path)
    [fault] = cast.faults
    assert fault.startswith("The character “Yeti” is left out")
    assert cause in fault
    assert cast.rivals.keys() == CAST.rivals.keys()


def test_however_much_happens_a_rival_speaks_seldom_and_never_twice_the_same():
    used = set()
    rng, chatter = Random(1), Chatter(Random(1), used, used.add)
    said = {
        tiles: remark
        for tiles in range(1, 51)
        if (remark := chatter.remark(FOX, rng.choice(list(Occasion)), tiles))
    }
    assert 3 <= len(set(said.values())) == len(said) <= 8
