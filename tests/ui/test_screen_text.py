"""What the screen says: scores, results and prompts."""

import re
from dataclasses import replace

import pygame
import pytest

from game.ui.scenes.score import ScoreScene
from tests.games import chance_game
from tools.driving.players import MousePlayer, TouchPlayer

from .tables import after, keep, prompts

pytestmark = pytest.mark.usefixtures("words_only")


def cards(rig):
    """Return the score that each player's station shows, by the colour that it names."""
    shown = {}
    for colour, station in rig.scene.table.panels.stations.items():
        lines = rig.text_in(station.spots.box)
        assert lines[0] in (colour.label, f"{colour.label}’s turn")
        [shown[colour]] = map(int, filter(str.isdigit, lines))
    return shown


def hexagons(position):
    return {score.colour: score.hexagons for score in position.scores}


def test_the_cards_show_the_rules_score_in_play_at_the_end_and_in_the_review(rig, keyboard):
    record = chance_game(2, players=3)
    rig.open(record.up_to(40))
    for turn in record.replay()[40:]:
        rig.settle()
        assert cards(rig) == hexagons(turn.before)
        keyboard.place(turn.move)
    rig.reach(ScoreScene)
    keyboard.widget("review")
    assert cards(rig) == hexagons(record.position())
    assert len(set(cards(rig).values())) > 1
    rig.app.clock.patient = False
    keyboard.choose("review")
    assert cards(rig) == hexagons(rig.scene.study.position)


def decided(winners):
    return next(g for g in map(chance_game, range(99)) if len(g.position().winners) == winners)


@pytest.mark.parametrize(
    ("human", "headline", "row"),
    [
        ("wins", "You win!", "You won"),
        ("loses", "Magpie wins", "Magpie won"),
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
    assert [line for line in rig.lines() if re.search(" wins?!?$|^A draw", line)] == [headline]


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
    scene = rig.open(after(4))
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
    press("Turn the tile")
    assert (aim.cell, aim.face == before.face) == (before.cell, False)
    press("Choose a cell")
    assert aim.cell != before.cell
    rig.app.clock.patient = False
    press("Hint")
    assert "Looking for a good move…" in " ".join(rig.lines())
    rig.app.clock.patient = True
    for does, tiles in (("Place", 5), ("Place", 6), ("Undo", 5), ("Redo", 6)):
        rig.settle()
        rig.wait(0.5)
        press(does)
        assert tree.ply == tiles
    press("Menu")
    assert "Paused" in rig.lines()
    press("Choose")
    assert rig.scene is scene


def test_only_the_controls_of_the_device_in_use_are_shown(rig, keyboard, pad, mouse):
    scene = rig.open(after(6))
    assert pad.aim and prompts(rig)["Choose a cell"] == "D-pad", "until it has been tried"
    keyboard.press("Next cell")
    jobs = ["Place", "Choose a cell", "Turn the tile", "Hint", "Undo", "Menu"]
    expected = {
        keyboard: "Enter||Q  E|H|Z|Esc",
        pad: "A||LB  RB|Y|View|Start",
        mouse: "|Click||||",
        TouchPlayer(rig): "|Tap||||",
    }
    for player, names in expected.items():
        points = isinstance(player, MousePlayer)
        player.click((5, 5)) if points else player.turn()
        pairs = zip(jobs, names.split("|"), strict=True)
        assert prompts(rig) == {job: name for job, name in pairs if name}
        own = [(each.label, rig.text_in(each.rect)) for each in scene.form.widgets]
        buttons = [label for label, lines in own if lines == [label]]
        assert buttons == ["Undo", "Redo", "Hint", "Menu", "−", "+", "Fit"] * points
