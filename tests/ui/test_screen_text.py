"""What the screen says: scores, results, prompts, and all of it in another language."""

import re
from dataclasses import replace

import pygame
import pytest

from game import text
from game.ui.paint.canvas import Canvas
from game.ui.scenes.score import ScoreScene
from tests.games import chance_game
from tests.languages import Bracketed

from .stops import scene_kinds
from .tables import after, keep, prompts
from .tour import tour


def cards(rig):
    """The number that each card shows, by the colour that it names."""
    panels, shown = rig.scene.table.panels, {}
    for colour in panels.colours:
        lines = rig.text_in(panels.card(colour))
        assert any(colour.label in line for line in lines)
        [count] = map(int, filter(str.isdigit, lines))
        assert ("hexagon" if count == 1 else "hexagons") in lines
        shown[colour] = count
    return shown


def hexagons(position):
    return {score.colour: score.hexagons for score in position.scores}


def test_the_cards_show_the_rules_score_in_play_at_the_count_and_in_the_review(rig, keyboard):
    record = chance_game(2, players=3)
    rig.open(record.up_to(40))
    for turn in record.replay()[40:]:
        rig.settle()
        assert cards(rig) == hexagons(turn.before)
        keyboard.place(turn.move)
    rig.reach(ScoreScene)
    assert set(cards(rig).values()) == {0}
    keyboard.widget("review")
    assert cards(rig) == hexagons(record.position())
    assert len(set(cards(rig).values())) > 1
    rig.app.clock.patient = False
    keyboard.choose("review")
    assert cards(rig) == hexagons(rig.scene.position)


def decided(winners):
    return next(g for g in map(chance_game, range(99)) if len(g.position().winners) == winners)


@pytest.mark.parametrize(
    ("human", "headline", "row"),
    [
        ("wins", "You win!", "You won"),
        ("loses", "Magpie wins!", "Magpie won"),
        ("both", "Ada wins!", "Ada won"),
        ("draws", "A draw", "A draw"),
    ],
)
def test_the_result_is_told_to_whoever_has_it(rig, keyboard, human, headline, row):
    record = decided(2 if human == "draws" else 1)
    winner = record.position().winners[0]
    seats = {
        "wins": lambda seat: seat if seat.colour is winner else replace(seat, level=3),
        "loses": lambda seat: replace(seat, level=3) if seat.colour is winner else seat,
        "both": lambda seat: replace(seat, name="Ada" if seat.colour is winner else "Bo"),
    }.get(human, lambda seat: seat)
    keep(rig, replace(record, seats=tuple(map(seats, record.seats))))
    keyboard.choose("games")
    rig.settle()
    assert [line for line in rig.lines() if line.endswith((" won", "draw"))] == [row]
    keyboard.choose("open_1")
    keyboard.command("score")
    assert [line for line in rig.lines() if line.endswith("!") or line == "A draw"] == [headline]


KEYS = {
    "Enter": pygame.K_RETURN,
    "Esc": pygame.K_ESCAPE,
    "Tab": pygame.K_TAB,
    "−": pygame.K_MINUS,
    "+": pygame.K_PLUS,
    "Arrows": pygame.K_RIGHT,
}
BUTTONS = {
    "A": pygame.CONTROLLER_BUTTON_A,
    "X": pygame.CONTROLLER_BUTTON_X,
    "Y": pygame.CONTROLLER_BUTTON_Y,
    "RB": pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    "View": pygame.CONTROLLER_BUTTON_BACK,
    "R3": pygame.CONTROLLER_BUTTON_RIGHTSTICK,
    "Start": pygame.CONTROLLER_BUTTON_START,
    "D-pad": pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
}


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_the_control_that_a_prompt_names_does_what_it_says(rig, request, device):
    player = request.getfixturevalue(device)
    scene = rig.open(after(6))
    aim, tree = player.aim, scene.game.tree
    player.point(
        min((c for c in aim.offers if len(aim.offers[c]) > 2), key=lambda c: 2 * c.q + c.r)
    )
    player.turn()

    def press(does):
        name = prompts(rig)[does].split()[-1]
        if device == "pad":
            player.hit(BUTTONS[name])
        else:
            player.tap(KEYS.get(name) or ord(name.lower()))

    before = aim.move
    press("Turn")
    assert (aim.cell, aim.face == before.face) == (before.cell, False)
    pattern = aim.face.pattern
    press("Other tile")
    assert aim.face.pattern is not pattern
    press("Move")
    assert aim.cell != before.cell
    rig.app.clock.patient = False
    press("Hint")
    assert "Looking for a good move…" in rig.lines()
    for does, tiles in (("Undo", 5), ("Redo", 6), ("Place", 7)):
        press(does)
        assert tree.ply == tiles
    press("Menu")
    assert "Paused" in rig.lines()
    press("Choose")
    assert rig.scene is scene


def test_every_prompt_in_play_names_its_own_control(rig, keyboard, pad, mouse):
    rig.open(after(6))
    rig.resize((2400, 600))  # wide enough for them all
    expected = {
        keyboard: "Enter|Arrows|Q  E|X|H|Z|Esc|−  +|W A S D|Tab",
        pad: "A|D-pad|LB  RB|X|Y|View|Start|LT  RT|Right stick|L3",
        mouse: "Click||Wheel|||||Ctrl + wheel|Drag|",
    }
    jobs = [
        "Place",
        "Move",
        "Turn",
        "Other tile",
        "Hint",
        "Undo",
        "Menu",
        "Zoom",
        "Move the table",
        "Next cell",
    ]
    for player, names in expected.items():
        player.turn()
        pairs = zip(jobs, names.split("|"), strict=True)
        assert prompts(rig) == {job: name for job, name in pairs if name}


def test_every_scene_works_in_another_language_and_no_text_misses_the_catalogue(
    rig, keyboard, monkeypatch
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

    monkeypatch.setattr(text, "_catalogue", Bracketed())
    monkeypatch.setattr(Canvas, "paragraph", whole)
    rig.redraw()
    rig.step = step_and_read
    tour(rig, keyboard)
    assert scenes == scene_kinds()
    missed = {line for line in drawn if line[:1] != "[" and re.search("[A-Za-z]{2}", line)}
    logo, buttons, typed = {"Hex", "Ag", "ny"}, {"LB", "RB", "LT", "RT"}, {"Jo", "Joe"}
    assert missed == logo | buttons | typed
