"""The window follows the system's language or the player's choice, and no text is left out."""

import re

import pytest

from game import text
from game.system import languages
from game.ui.paint.canvas import Canvas
from game.ui.scenes.play import PlayScene
from tests.languages import Bracketed

from .stops import STOPS, go_to, scene_kinds
from .tables import after, against_bot, prompts
from .tour import tour

pytestmark = pytest.mark.usefixtures("words_only")


def test_the_first_launch_is_in_the_systems_language(launch, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr_CA")
    rig = launch()
    rig.step()
    assert {"Nouvelle partie", "Quitter"} <= set(rig.lines())


def test_settings_change_the_language_at_once_and_for_good(rig, player, launch):
    rig.open(against_bot(after(6), level=5))
    player.command("menu")
    player.choose("settings")
    player.choose("language")
    assert {"Sprache", "Deutsch", "Optionen"} <= set(rig.lines())
    player.command("back")
    player.choose("resume")
    rig.at(PlayScene)
    assert {"Du bist dran", "Fuchs"} <= set(rig.lines())
    assert "Fox" not in rig.lines()
    (again := launch()).step()
    assert "Neue Partie" in again.lines()


def test_a_pad_can_spell_a_name_with_the_languages_letters(rig, pad):
    languages.speak("es")
    scene = go_to(rig, "name")
    pad.choose("letter_Ñ")
    assert scene.name == "Joeñ"


def test_every_scene_works_in_a_made_up_language_and_no_text_misses_the_catalogue(
    rig, keyboard, mouse, monkeypatch
):
    drawn, scenes, paragraph, step = set(), set(), Canvas.paragraph, rig.step

    def whole(canvas, words, *how, **more):
        count = len(canvas.written)
        foot = paragraph(canvas, words, *how, **more)
        del canvas.written[count:]
        drawn.add(words)
        return foot

    def step_and_read():
        step()
        drawn.update(rig.lines())
        scenes.add(type(rig.scene))
        assert len(prompts(rig)) <= 5

    text.use(Bracketed())
    monkeypatch.setattr(Canvas, "paragraph", whole)
    rig.redraw()
    rig.step = step_and_read
    tour(rig, keyboard)
    assert scenes == scene_kinds()
    mouse.turn()
    for stop in STOPS:
        if pages := go_to(rig, stop).listing:
            pages.turn(1)
            rig.redraw()
    missed = {line for line in drawn if line[:1] != "[" and re.search("[A-Za-z]{2}", line)}
    logo, buttons = {"Hex", "Ag", "ny"}, {"LB", "RB", "LT", "RT", "Start"}
    assert missed == logo | buttons | {"Jo", "Joe", "Ada"}
