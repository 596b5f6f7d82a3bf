"""Call-outs and the result, as they are seen and heard."""

import numpy as np
import pytest

from game.analysis.moments import MomentKind
from game.analysis.praise import best_of_each
from game.cast import Mood
from game.rules import Colour
from game.storage import Speed
from game.ui.scenes.score import ScoreScene
from tests.games import with_bots
from tools.driving.records import before_moment, won_by
from tools.measure.flashes import RATE, flashes_a_second

from .tables import after, keep, shows

CALL_OUTS = {
    MomentKind.HEXAGON: ("+1", "hexagon"),
    MomentKind.DOUBLE: ("Double!", "double"),
    MomentKind.COMBO: (" in a row!", "combo"),
    MomentKind.BONUS: ("Bonus for you!", "bonus"),
    MomentKind.BLOCK: ("Blocked!", "block"),
    MomentKind.LEAD: ("You take the lead", "lead"),
    MomentKind.FORCED_SKIP: ("Shut out!", "skip"),
    MomentKind.LAST_TILES: ("6 tiles left!", "last_tiles"),
}


def fox(rig):
    return rig.scene.table.panels.stations[Colour.BLUE].figure


def play_out(rig, player, kind, each_frame):
    record, move = before_moment(kind)
    table = rig.open(record).table
    player.place(move)
    while table.busy:
        each_frame()
        rig.step()


@pytest.mark.parametrize("calm", [False, True])
def test_each_moment_has_its_call_out_and_its_sound_and_the_rival_reacts(
    rig, keyboard, heard, calm
):
    rig.app.store.settings.change(reduced_motion=calm)
    for kind in MomentKind:
        lines, moods, (words, sound) = set(), set(), CALL_OUTS[kind]

        def look(lines=lines, moods=moods):
            lines.update(rig.lines())
            moods.add(fox(rig).mood)
            assert not (calm and rig.scene.table.particles.running)

        heard.clear()
        play_out(rig, keyboard, kind, look)
        assert any(line.endswith(words) for line in lines), kind
        assert any(name.startswith(sound) for name in heard), kind
        assert moods & (
            {Mood.THINKING} if kind is MomentKind.LAST_TILES else {Mood.SHOCKED, Mood.BEATEN}
        )


def test_a_press_hurries_a_moment_but_not_the_next(rig, unpainted, pad):
    def seconds(move, press):
        pad.aim_at(move)
        rig.settle()
        pad.place(move)
        began = rig.app.clock.now()
        press()
        rig.until(lambda: not rig.scene.table.busy)
        return rig.app.clock.now() - began

    record, move = before_moment(MomentKind.BONUS)
    rig.open(with_bots(record, None, None))
    whole = seconds(move, lambda: None)
    pad.command("undo")
    assert seconds(move, pad.turn) < whole / 4
    pad.command("undo")
    assert seconds(move, lambda: None) == pytest.approx(whole)


@pytest.mark.parametrize("speed", list(Speed))
def test_a_new_game_is_called_out_for_a_second_at_most(rig, keyboard, heard, speed):
    rig.app.store.settings.change(animation_speed=speed)
    keyboard.choose("new_game")
    keyboard.choose("start")
    rig.until(lambda: "You VS Pebble" in rig.lines(), seconds=1)
    rig.until(lambda: rig.scene.table.placer.aim, seconds=1)
    assert heard.count("face_off") == 1


def test_neither_a_continued_game_nor_the_guided_one_is_called_out(rig, keyboard, heard):
    keyboard.choose("invitation")
    keyboard.place(keyboard.aim.move)
    rig.context.menu()
    keep(rig, after(3))
    keyboard.choose("continue")
    assert keyboard.aim and "face_off" not in heard


def test_a_turn_shows_round_the_window_in_its_colour_and_has_its_sound(rig, keyboard, heard):
    game = rig.open(after(6, players=3)).game
    for _ in Colour:
        rig.settle()
        mover, area = game.position.mover, rig.app.canvas.area.inflate(-6, -6)
        for edge in (area.midleft, area.midright, area.topleft, area.bottomright):
            assert shows(rig, edge, rig.app.canvas.palette.ink(mover))
        assert heard[-1] == f"turn_{mover}"
        keyboard.place(game.position.legal_moves[0])


def show_result(rig, record, has_just_ended=True):
    game = rig.open(record).game
    rig.app.stack.push(ScoreScene(rig.context, game, has_just_ended))


def test_a_result_that_is_looked_at_again_is_shown_calmly(rig, heard):
    show_result(rig, won_by(human=True), has_just_ended=False)
    assert rig.scene.form.widgets
    rig.wait(1.3)
    assert "You win!" in rig.lines()
    assert "win" not in heard and not rig.scene.table.particles.running


@pytest.mark.parametrize("wins", [True, False])
def test_only_a_winner_gets_confetti_and_the_rival_has_the_last_word(rig, keyboard, heard, wins):
    show_result(rig, won_by(human=wins))
    rig.wait(1.3)
    assert rig.scene.table.particles.running == wins
    assert {"win", "lose"} & set(heard) == {"win" if wins else "lose"}
    assert fox(rig).mood is (Mood.BEATEN if wins else Mood.HAPPY)
    assert fox(rig).line in " ".join(rig.lines())
    assert "fox" in heard
    praise = best_of_each(rig.scene.game.tree.line).values()
    assert [each.words in " ".join(rig.lines()) for each in praise] == [True, True]


def test_the_music_follows_the_scene(rig, keyboard):
    assert rig.app.stack.music == "title"
    rig.open(after(20))
    keyboard.command("menu")
    keyboard.choose("settings")
    assert rig.app.stack.music == "sunny"


@pytest.mark.parametrize(
    ("ink", "rate", "lamp", "counted"),
    [
        ((255, 255, 255), 2, np.s_[:44, :32], 2),
        ((255, 255, 255), 5, np.s_[-44:, -32:], 5),
        ((140, 0, 0), 5, np.s_[:44, :32], 5),
        pytest.param((255, 255, 255), 5, np.s_[:42, :32], 0, id="under a quarter of the field"),
        pytest.param((100, 100, 100), 5, np.s_[::3], 5, id="dim stripes, a third of it"),
        pytest.param((80, 80, 80), 5, np.s_[:], 0, id="too dim"),
    ],
)
def test_the_measure_of_flashes_goes_by_their_area(ink, rate, lamp, counted):
    frames = np.zeros((RATE + 10, 256, 192, 3), np.uint8)
    for number, frame in enumerate(frames):
        frame[lamp] = ink if number * 2 * rate // RATE % 2 else 0
    assert flashes_a_second(frames) == counted
