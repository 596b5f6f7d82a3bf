"""Several players, each with a pad and a seat."""

from dataclasses import replace
from functools import partial
from random import Random

import pytest

from game.features.free_play.scenes.tile_selection import TileSelectionScene
from game.progress import Tally
from game.rules import Colour, Seat, deal
from game.ui.dialogs.question import QuestionScene
from game.ui.input.pad import Pad
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.play import PlayScene
from tools.driving.players import PadPlayer
from tools.driving.stand_in import StandIn

pytestmark = pytest.mark.usefixtures("words_only")

NAMES = ["Ada", "Bo", "Cy"]


@pytest.fixture
def family(rig):
    for name in NAMES:
        rig.profile.ledger.enrol(name)
    rig.app.store.settings.change(reduced_motion=True)
    rig.profile.ledger.change("ada#1", partial(replace, tally=Tally(wins=1)))  # so no guided game
    rig.scene.enter()


@pytest.fixture
def presses(monkeypatch):
    made, hit = [], PadPlayer.hit
    monkeypatch.setattr(PadPlayer, "hit", lambda *press: (made.append(press), hit(*press)))
    return made


@pytest.fixture
def sofa(rig, family):
    """Start a game with a pad for Red and a pad for Blue, and return the two players."""
    rig.app.store.settings.change(seats=(Seat(Colour.RED, "Ada"), Seat(Colour.BLUE, level=1)))
    red, blue = PadPlayer(rig), PadPlayer(rig)
    red.confirm()
    assert "To join, press A on another gamepad." in rig.lines()
    blue.confirm()
    assert {"Pad 1", "Pad 2", "Bo"} <= set(rig.lines())
    red.confirm()
    assert red.aim
    return red, blue


def lays_a_tile(rig, pad):
    tree = rig.at(PlayScene).game.tree
    before, _ = tree.ply, pad.aim
    pad.confirm()
    return tree.ply > before


def test_three_known_players_are_set_up_with_one_pad_in_under_15_presses(rig, family, pad, presses):
    pad.confirm()
    pad.choose("who_1")
    pad.focus("who_2")
    pad.turn(-1)
    pad.choose("who_3")
    assert not any(line.startswith(("Pad", "Any pad", "To join")) for line in rig.lines())
    pad.press("Menu")
    assert sorted(seat.name for seat in rig.reach(PlayScene).game.record.seats) == NAMES
    assert len(presses) < 15


def test_three_pads_join_and_each_gets_a_seat(rig, family, presses):
    first, *others = (PadPlayer(rig) for _ in NAMES)
    for pad in (first, *others):
        pad.confirm()
    rig.at(TileSelectionScene)
    others[0].confirm()
    assert [seat.name for seat in rig.reach(PlayScene).game.record.seats] == ["", "Ada", "Bo"]
    assert len(presses) == 4
    assert [lays_a_tile(rig, pad) for pad in (first, *others, first)] == [True] * 4


def press_together(rig, *pads):
    """Press A on each pad in this order, a few milliseconds apart."""
    rig.rest(1)
    rig.step()
    frame, rig.app.clock.frame = rig.app.clock.frame, 0.01
    for is_down in (True, False):
        for each in pads:
            each.pad.set_button(each.controls["Confirm"], is_down)
            rig.step()
    rig.app.clock.frame = frame
    rig.wait(1)


@pytest.mark.parametrize("order", [1, -1])
def test_a_pad_that_is_shown_twice_is_one_player_whichever_copy_reports_first(rig, family, order):
    copies = [PadPlayer(rig), PadPlayer(rig)]
    press_together(rig, *copies)
    rig.at(TileSelectionScene)
    assert not any(line.startswith("To join") for line in rig.lines())
    press_together(rig, *copies[::order])
    assert [seat.is_bot for seat in rig.reach(PlayScene).game.record.seats] == [False, True]


@pytest.mark.parametrize("alone", ["host", "guest"])
def test_two_people_who_once_pressed_together_are_told_apart_by_a_lone_press(rig, family, alone):
    pads = {"host": PadPlayer(rig), "guest": PadPlayer(rig)}
    press_together(rig, *pads.values())
    pads[alone].press("Up")
    rig.wait(0.3)
    assert "To join, press A on another gamepad." in rig.lines()
    pads["guest"].confirm()
    assert {"Pad 1", "Pad 2"} <= set(rig.lines())


def test_a_copy_is_heard_once_its_original_is_gone(rig, family):
    original, copy = PadPlayer(rig), PadPlayer(rig)
    press_together(rig, original, copy)
    original.pad.unplug()
    rig.wait(1)
    copy.press("Back")
    assert "Arcade" in rig.lines()


def test_only_the_movers_pad_aims_and_places(rig, sofa, keyboard):
    red, blue = sofa
    assert [lays_a_tile(rig, pad) for pad in (blue, red, red)] == [False, True, False]
    before = blue.aim.move
    for name in ("Next cell", "Next", "Hint"):
        red.press(name)
    rig.settle()
    assert blue.aim.move == before
    red.hit(red.controls["Confirm"])
    rig.app.clock.frame = 0.01  # two pads at once are no twins
    red.hit(red.controls["Confirm"])
    blue.hit(blue.controls["Confirm"])
    rig.app.clock.frame = 0.1
    assert rig.scene.game.tree.ply == 2
    assert lays_a_tile(rig, keyboard)
    red.press("Menu")
    rig.at(PauseScene)


def test_an_undo_needs_the_pad_whose_move_it_takes_back(rig, sofa):
    (red, blue), tree = sofa, rig.scene.game.tree
    assert lays_a_tile(rig, red)
    blue.command("undo")
    assert (tree.ply, rig.app.toasts.showing) == (1, "Only Ada can take that move back.")
    red.command("undo")
    assert tree.ply == 0


def test_one_pad_may_hold_two_seats_and_keeps_them_through_a_change_of_colour(rig, family):
    host, guest = PadPlayer(rig), PadPlayer(rig)
    for pad in (host, guest):
        pad.confirm()
    host.choose("who_3")
    assert rig.lines().count("Pad 1") == 2
    guest.choose("pad_3")
    guest.choose("solid_2")
    host.press("Menu")
    rig.reach(PlayScene)
    tries = (guest, host, host, guest, host, guest, host)
    assert [lays_a_tile(rig, pad) for pad in tries] == [False, True] * 3 + [True]


def test_a_pad_rumbles_for_its_own_turn_and_tiles(rig, sofa, monkeypatch):
    felt, plugged = [], [*rig.app.stack._devices.seating.plugged]
    monkeypatch.setattr(Pad, "rumble", lambda pad, *_: felt.append(plugged.index(pad)))
    for pad in sofa:
        assert lays_a_tile(rig, pad)
    assert sofa[0].aim
    assert felt == [0, 1, 1, 0]  # a landing, the other's turn, and again


def test_losing_a_seated_pad_pauses_and_another_takes_the_seat(rig, sofa):
    red, blue = sofa
    assert lays_a_tile(rig, red)
    blue.pad.unplug()
    rig.wait(0.3)
    rig.at(PauseScene)
    assert "Press A on a free gamepad to play for Bo." in rig.lines()
    (spare := PadPlayer(rig)).confirm()
    assert [lays_a_tile(rig, pad) for pad in (red, spare, spare, red)] == [False, True] * 2


def test_a_lost_pads_seat_is_anybodys_until_it_is_taken(rig, sofa):
    red, blue = sofa
    blue.pad.unplug()
    rig.wait(0.3)
    red.choose("resume")
    assert [lays_a_tile(rig, red) for _ in range(3)] == [True] * 3
    spare = PadPlayer(rig)
    assert [lays_a_tile(rig, pad) for pad in (spare, red, spare)] == [False, False, True]


def test_a_rematch_keeps_the_seats(rig, sofa):
    (red, blue), context = sofa, rig.context
    for _ in range(2):
        StandIn(2, Random(1)).play(game := rig.reach(PlayScene).game)
        context.play(game)
        red.confirm()
        red.choose("rematch")
        if isinstance(rig.scene, QuestionScene):
            red.choose("cancel")
    rig.reach(PlayScene)
    assert [lays_a_tile(rig, pad) for pad in (blue, red)] == [False, True]


@pytest.mark.parametrize("count", [2, 3])
def test_nobody_changes_sides_when_another_seat_starts(rig, count):
    seats = [Seat(colour, name) for colour, name in zip(Colour, NAMES[:count], strict=False)]
    for starter in range(count):
        rig.open(deal(seats[starter:] + seats[:starter], Random(1)))
        rig.settle()
        plates = [line for line in rig.app.canvas.written if line.text.startswith((*NAMES,))]
        plates.sort(key=lambda line: (line.box.x > 640, line.box.y))
        assert [line.text.removesuffix("’s turn") for line in plates] == NAMES[:count]
