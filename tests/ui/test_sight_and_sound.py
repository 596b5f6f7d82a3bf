"""The pixels that are really painted, and the sounds that are really played."""

from dataclasses import replace
from itertools import combinations
from random import Random
from statistics import mean

import pygame
import pytest
from pygame import Vector2

from game.analysis.marks import Mark
from game.analysis.moments import MomentKind, spoilt_cells
from game.features.free_play.mode import FreePlay
from game.progress.progress import GUESTS
from game.rules import Colour, Seat
from game.ui.paint import theme
from game.ui.scenes.score import ScoreScene
from tools.driving.players import MousePlayer, TouchPlayer
from tools.driving.records import before_moment
from tools.driving.stand_in import StandIn
from tools.measure.storm import Storm

from .stops import STOPS, go_to
from .tables import after, against_bot, by_chance, shows, where


def greys_by_colour(rig, game):
    """Return, for each colour, how bright each side of a tile with that colour looks in grey."""
    grey, view = pygame.transform.grayscale(rig.app.canvas.surface), game.table.view
    greys = {colour: [] for colour in Colour}
    for cell, face in game.table.shown.tiles.items():
        for side, colour in enumerate(face.sides):
            spot = view.place(cell) + Vector2(0, -0.55 * view.radius).rotate(30 + 60 * side)
            patch = pygame.Rect(0, 0, 3, 3).move_to(center=spot * rig.app.canvas.scale)
            greys[colour].append(pygame.transform.average_color(grey, patch)[0])
    return greys


@pytest.mark.parametrize("colour_blind", [False, True])
def test_only_the_colour_blind_mode_keeps_the_colours_apart_in_grey(rig, keyboard, colour_blind):
    rig.app.store.settings.change(colour_blind=colour_blind)
    game = rig.open(after(44, players=3))
    for _ in range(3):
        keyboard.tap(pygame.K_MINUS)
    rig.settle()
    greys = map(mean, greys_by_colour(rig, game).values())
    assert (min(abs(a - b) for a, b in combinations(greys, 2)) > 30) == colour_blind


@pytest.mark.parametrize("aid", ["show_dead_cells", "show_open_hexagons"])
def test_each_aid_has_its_switch(rig, aid):
    def picture():
        rig.redraw()
        return pygame.image.tobytes(rig.app.canvas.surface, "RGB")

    # An unknown mark would be kept on show by its tip.
    rig.profile.ledger.update(lambda progress: progress.with_marks(GUESTS, [Mark.CROSS.key]))
    rig.open(where(lambda turn: spoilt_cells(turn.before) and turn.before.open_hexagons[1:])[0])
    rig.app.store.settings.change(reduced_motion=True, **{aid: True})  # nobody blinks
    rig.settle()
    with_aid = picture()
    assert picture() == with_aid
    rig.app.store.settings.change(**{aid: False})
    assert picture() != with_aid


def test_the_aids_stay_on_while_a_tile_is_laid(rig, keyboard):
    record, turn = where(
        lambda t: spoilt_cells(t.before) and not t.hexagons and not t.after.is_over
    )
    rig.app.store.settings.change(show_dead_cells=True)
    scene = rig.open(record)
    cell = spoilt_cells(turn.before)[0]
    keyboard.place(turn.move)
    for _ in range(15):
        rig.step()
        assert shows(rig, scene.table.view.place(cell), theme.MUTED)


def test_crosses_mark_only_the_dead_cells_that_spoil_something(rig):
    rig.app.store.settings.change(show_dead_cells=True)
    scene = rig.open(after(46))
    rig.settle()
    position, place = scene.game.position, scene.table.view.place
    crossed = {cell for cell in position.dead_cells if shows(rig, place(cell), theme.MUTED)}
    assert crossed == set(spoilt_cells(position))
    assert 0 < len(crossed) < len(position.dead_cells) / 2


def test_once_it_is_explained_a_cross_shows_only_at_the_moment_of_a_block(rig, keyboard):
    rig.profile.ledger.update(lambda progress: progress.with_marks(GUESTS, [Mark.CROSS.key]))
    record, move = before_moment(MomentKind.BLOCK)
    table = rig.open(replace(record, seats=tuple(Seat(s.colour) for s in record.seats))).table
    (cell,) = {*spoilt_cells(record.position().play(move))} - {*spoilt_cells(record.position())}
    keyboard.place(move)
    rig.until(lambda: shows(rig, table.view.place(cell), theme.ICE), seconds=3)
    rig.settle()
    assert not any(shows(rig, table.view.place(cell), ink) for ink in (theme.ICE, theme.MUTED))


def test_what_is_kept_from_earlier_frames_is_never_stale(rig, keyboard):
    """Whenever the loop would sleep, the window is as if all of it had just been drawn."""
    app, step, checked = rig.app, rig.step, []

    def step_and_compare():
        if step() and not app.moving:
            kept = app.canvas.surface.get_buffer().raw
            app.stack.describe()
            app.canvas.frame.spoil()
            app.draw(0)
            is_same = app.canvas.surface.get_buffer().raw == kept
            assert is_same or app.canvas.unfinished, type(rig.scene)
            checked.extend([type(rig.scene)] * is_same)

    rig.step = step_and_compare
    rig.open(against_bot(after(20, players=3)))
    keyboard.play(by_chance(), until_tiles=30)
    keyboard.command("menu")
    keyboard.choose("main_menu")
    for stop in STOPS:
        go_to(rig, stop)
        app.store.settings.change(reduced_motion=False)
        for way in ("Down", "Right"):
            keyboard.press(way)
            rig.wait(0.6)
    assert len(set(checked)) >= 10


def test_an_input_shows_in_the_frame_that_hears_it(rig, keyboard):
    rig.open(after(10))
    keyboard.press("Next cell")
    rig.settle()
    before = pygame.image.tobytes(rig.app.canvas.surface, "RGB")
    keyboard.press("Next cell")
    assert pygame.image.tobytes(rig.app.canvas.surface, "RGB") != before


def test_reduced_motion_has_no_particles_and_no_gliding(rig, keyboard):
    rig.app.store.settings.change(reduced_motion=True)
    game, step, moved = rig.open(after(10)), rig.step, []
    rig.step = lambda: (
        step(),
        moved.append(game.table.particles.running or game.table.camera.moving),
    )
    keyboard.play(by_chance(), until_tiles=18)
    assert moved
    assert not any(moved)


def test_with_no_audio_device_the_game_plays_silently(launch, monkeypatch, request):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    rig, keyboard = request.getfixturevalue("rig"), request.getfixturevalue("keyboard")
    assert pygame.mixer.get_init() is None
    rig.open(against_bot(after(46)))
    keyboard.play(by_chance())
    rig.reach(ScoreScene)


def test_a_short_storm_leaves_legal_games(rig):
    rig.app.clock.patient = False
    StandIn(1, Random(1)).play(rig.profile.get(FreePlay).new_game())  # a result to be kept safe
    storm = Storm(rig, seed=1)
    storm.blow(2000)
    assert storm.check_saved_games()
    assert storm.check_progress()
    assert len(storm.visits) > 5


def test_a_button_beside_the_table_is_not_left_lit_by_a_finger(rig):
    def colour():
        rig.settle()
        place = next(each.rect for each in rig.scene.form.widgets if each.id == "fit")
        return rig.app.canvas.surface.get_at((Vector2(place.center) + (0, 16)) * scale)

    rig.open(after(20))
    finger, scale = TouchPlayer(rig), rig.app.canvas.scale
    finger.choose("zoom_in")
    unlit = colour()
    finger.choose("fit")
    assert colour() == unlit
    MousePlayer(rig).choose("fit")
    assert colour() != unlit
