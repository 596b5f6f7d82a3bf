"""What earlier versions stored opens whole, and every format in use has a sample."""

import json
import shutil

import pytest

from game.features.arcade import runs
from game.features.arcade.scenes.stage import StageScene
from game.progress import ledger
from game.progress.mistakes import MISTAKES
from game.storage import Help, listing, settings_file
from tests.games import ROOT
from tests.homes import copy_without_times
from tools.driving.players import KeyboardPlayer

from .studying import says
from .tables import progress

pytestmark = pytest.mark.usefixtures("words_only")
SAMPLES = ROOT / "tests" / "saved"


def check_screens(rig, **lines_by_entry):
    """Open each entry of the menus, and check that it shows these lines and no notice."""
    for entry, lines in lines_by_entry.items():
        rig.enter(entry)
        rig.wait(0.6)
        assert [line for line in lines if not says(rig, line)] == [], rig.lines()
        assert rig.app.toasts.showing is None


@pytest.mark.parametrize(
    ("name", "module"),
    [("settings", settings_file), ("progress", ledger), ("runs", runs), ("played", listing)],
)
def test_every_version_of_every_format_has_a_sample(name, module):
    versions = {json.loads(file.read_bytes())["version"] for file in SAMPLES.glob(f"*/{name}.json")}
    assert versions == set(range(1, module.VERSION + 1))


def test_a_data_folder_of_version_1_0_opens_whole(launch, tmp_path):
    shutil.copytree(SAMPLES / "release-1.0", tmp_path / "home")
    for _ in ("as it was", "once it has been migrated"):
        rig = launch()
        player = KeyboardPlayer(rig)
        rig.step()
        assert says(rig, "Zoë v Fox · 6 tiles")
        player.choose("games")
        rig.settle()
        assert says(rig, "2 games") and says(rig, "Your turn") and says(rig, " won")
        rig.context.menu()
        player.choose("lessons")
        assert says(rig, "1 of 8 done")
        assert rig.scene.form.focus == "lesson_set-up"
        player.command("back")
        player.choose("settings")
        assert rig.text_in(player.widget("animation_speed").rect) == ["Animation speed", "Fast"]
        assert rig.text_in(player.widget("colour_blind").rect) == ["Colour-blind mode", "On"]
        assert rig.app.toasts.showing is None
        rig.context.menu()
        player.choose("new_game")
        assert {"Zoë", "Fox", "Level 3.5"} <= set(rig.lines())
        assert [(p.name, p.rating.level) for p in progress(rig).players.values()] == [("Zoë", 3.5)]
    assert not (rig.home / "index.json").exists()


def test_a_data_folder_of_version_1_2_opens_whole(launch, tmp_path):
    shutil.copytree(SAMPLES / "release-1.2", tmp_path / "home")
    rig = launch()
    player = KeyboardPlayer(rig)
    check_screens(
        rig,
        games=["3 Partien", "Du bist dran", "Sieg für Zoë"],
        lessons=["1 von 8"],
        progress=["Zoë", "944", "2 – 0 – 0", "Frühere Strecken: 3 Sterne"],
        puzzles=["Gelöst: 1", "Dein Rekord: 70"],
        arcade=["0/15", "1 von 2"],
    )
    assert rig.profile.ledger.progress.player("Zoë").rating.value == 857  # too new to be shown
    player.choose("page_on")
    assert says(rig, "Weiter mit Etappe 2") and says(rig, "3/12")
    player.choose("earlier_easy")
    player.choose("play")
    assert rig.at(StageScene).game.tree.ply == 8
    assert rig.app.settings.keys == {"hint": 12}


def test_the_sample_with_a_renamed_and_a_removed_player_opens_whole(launch, tmp_path):
    shutil.copytree(SAMPLES / "players-2", tmp_path / "home")
    rig = launch()
    found = progress(rig)
    assert (found.player_once_called("Ada").name, found.player("Ann").tally.games) == ("Ann", 6)
    assert [player.name for player in found.removed.values()] == ["Bo"]
    assert (rig.app.settings.window_centre, rig.app.store.take_notices()) == ((-960, 540), [])


def test_the_scores_of_earlier_courses_stay_on_show_apart(launch, tmp_path):
    shutil.copytree(SAMPLES / "arcade-1", tmp_path / "home")
    player = KeyboardPlayer(rig := launch())
    old = f"{progress(rig).top_ten('easy')[0].points:,}"
    player.choose("arcade")
    assert says(rig, "Top ten · Easy") and not says(rig, old)
    player.choose("page_on")
    player.choose("earlier_easy")
    assert says(rig, old) and says(rig, "New runs begin on today’s courses.")
    player.choose("page_on")
    player.choose("course_normal")  # a look at a new course does not push the old run aside
    rig.context.menu()
    rig.step()
    assert says(rig, "Ada · Normal (1.2) · stage 2")


def test_the_sample_with_a_prize_and_a_game_taken_over_opens_whole(launch, tmp_path):
    shutil.copytree(SAMPLES / "arcade-2", tmp_path / "home")
    player = KeyboardPlayer(rig := launch())
    assert (progress(rig).prizes, rig.app.settings.tiles) == ({"patchwork"}, "patchwork")
    player.choose("continue")
    game = rig.at(StageScene).game
    assert (game.taken_over, game.tree.ply, game.said) == (27, 31, {"Hello"})
    assert rig.app.store.take_notices() == []


def test_a_data_folder_of_version_1_3_opens_whole(launch, tmp_path):
    shutil.copytree(SAMPLES / "release-1.3", tmp_path / "home")
    player = KeyboardPlayer(rig := launch())
    rig.step()
    assert says(rig, "Zoë v Bo · 6 tiles")
    check_screens(
        rig,
        games=["4 games", "Zoë resigned"],
        lessons=["1 of 8"],
        progress=["Zoë"],
        new_game=["Quick game", "Bo +2"],
        arcade=["stage 2"],
    )
    player.choose("course_easy")
    player.choose("play")
    assert rig.at(StageScene).game.tree.ply == 5
    assert "missed" in [mistake.kind for mistake in progress(rig).player("Zoë").part(MISTAKES)]
    assert rig.app.settings.help == {"Bo": Help.HINTS, "Zoë": Help.NONE}


def test_a_data_folder_of_version_1_4_opens_whole(launch, tmp_path):
    copy_without_times(SAMPLES / "release-1.4", tmp_path / "home")
    player = KeyboardPlayer(rig := launch())
    rig.step()
    assert says(rig, "Zoë v Bo · 9 tiles")
    player.choose("continue")
    assert rig.scene.game.has_set_opening and rig.scene.game.can_redo
    rig.context.menu()
    check_screens(
        rig,
        games=["5 games", "Zoë resigned", "Zoë won", "Owl won"],
        lessons=["2 of 8"],
        progress=["Zoë", "4 games", "938", "270"],
        new_game=["Quick game", "Set opening", "Bo +2", "No hints", "Hints and coach"],
        arcade=["3/15", "stage 2"],
    )
    player.choose("course_easy")
    player.choose("play")
    assert rig.at(StageScene).game.tree.ply == 4
    assert progress(rig).player("Zoë").medals == {"pebble": 1, "sprout": 2}
    assert any(mistake.kind for mistake in progress(rig).player("Zoë").part(MISTAKES))
    assert (rig.app.settings.colour_blind, rig.app.settings.keys) == (True, {"hint": 12})


@pytest.mark.parametrize("sample", ["stand-ins", "joined-3"])
def test_a_folder_in_which_releases_took_turns_opens_whole(launch, tmp_path, sample):
    copy_without_times(SAMPLES / sample, tmp_path / "home")
    player = KeyboardPlayer(rig := launch())
    rig.step()
    assert says(rig, "You · Easy (1.2) · stage 2")
    player.choose("games")
    rig.settle()
    assert says(rig, "7 games") and says(rig, "January 2027")
    player.choose("open_1")
    assert rig.scene.game.record.redo
    assert {p.name: p.tally.wins for p in progress(rig).players.values()} == {"Ada": 3, "": 1}
    assert rig.app.toasts.showing is None


def test_the_sample_with_a_set_opening_opens_whole(launch, tmp_path):
    shutil.copytree(SAMPLES / "set-opening-4", tmp_path / "home")
    player = KeyboardPlayer(rig := launch())
    player.choose("new_game")
    assert says(rig, "Feste Eröffnung") and rig.app.settings.last_opening == 55588
    player.command("back")
    player.choose("continue")
    for _ in range(2):
        player.command("undo")
    assert len(rig.scene.table.shown.tiles) == 6 and rig.scene.game.can_redo
    assert rig.app.store.take_notices() == []
