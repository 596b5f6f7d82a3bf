"""The one list of features, and what a feature gets by being on it."""

import subprocess
import sys

import pytest

from game.app.features import FEATURES
from game.features.free_play.mode import FreePlay
from game.play import Aid
from game.text import Message
from game.ui.entries import ProgressCard
from game.ui.feature import Feature, MenuEntry
from game.ui.scenes.play import PlayScene
from tests.games import ROOT
from tools.driving.players import KeyboardPlayer

from .stops import scene_kinds

pytestmark = pytest.mark.usefixtures("words_only")


def in_a_new_python(code):
    return subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()


def test_every_declared_feature_is_on_the_list():
    assert {path.parent.name for path in ROOT.glob("game/features/*/feature.py")} == {*FEATURES}


def test_the_list_loads_no_scene_and_no_pygame():
    loaded = in_a_new_python("import sys, game.app.features; print(*sys.modules)")
    assert "game.features.arcade.feature" in loaded
    assert [name for name in loaded if "scene" in name or "pygame" in name] == []


def test_the_scenes_to_visit_are_all_known_before_any_is_opened():
    ask = "from tests.ui.stops import scene_kinds; print(*(k.__name__ for k in scene_kinds()))"
    known = {*in_a_new_python(ask)}
    assert known >= {"RushScene", "GamesScene", *(kind.__name__ for kind in scene_kinds())}


class Unaided(FreePlay):
    id = "unaided"
    aids = frozenset([Aid.COACH])


class UnaidedFeature(Feature):
    modes = (Unaided,)
    entries = (
        MenuEntry(
            "unaided", Message("No help"), lambda c: c.start(c.profile.get(Unaided).new_game())
        ),
    )

    def progress_card(self, context):
        return ProgressCard(Message("Without help"), lambda *_: None)


def test_a_new_mode_is_in_the_menu_and_continue_finds_it_after_a_relaunch(launch, monkeypatch):
    monkeypatch.setitem(FEATURES, Unaided.id, UnaidedFeature())
    player = KeyboardPlayer(rig := launch())
    rig.step()
    assert "No help" in rig.lines()
    player.choose("unaided")
    player.play(lambda position: position.legal_moves[0], until_tiles=4)
    record = rig.scene.game.record

    player = KeyboardPlayer(rig := launch())
    player.choose("continue")
    assert rig.at(PlayScene).game.record == record
    player.command("hint")
    assert not {"Hint", "Undo"} & {*rig.lines()}
    rig.enter("progress")
    rig.step()
    assert {"Without help", "Arcade", "Puzzles"} <= {*rig.lines()}

    monkeypatch.delitem(FEATURES, Unaided.id)  # its games go on as free play
    KeyboardPlayer(rig := launch()).choose("continue")
    assert rig.at(PlayScene).game.record == record
    assert "Hint" in rig.lines()
