"""What is really drawn and really played."""

from itertools import combinations
from statistics import mean

import pygame
import pytest
from pygame import Vector2

from game.rules import Colour
from game.ui.scenes.score import ScoreScene
from game.ui.table import drawing
from tools.storm import Storm

from .tables import after, against_bot, by_chance


def greys_by_colour(rig, game):
    """The grey of each side of each tile, over a patch half way out."""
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

    rig.open(after(12))
    rig.settle()
    with_aid = picture()
    assert picture() == with_aid
    rig.app.store.settings.change(**{aid: False})
    assert picture() != with_aid


def test_the_aids_stay_on_while_a_tile_is_laid(rig, keyboard, monkeypatch):
    scene, shown = rig.open(after(12)), []
    before, draw = scene.game.position, drawing.draw_dead_cells
    monkeypatch.setattr(
        drawing, "draw_dead_cells", lambda *how: (shown.append(how[-1]), draw(*how))
    )
    keyboard.place(before.legal_moves[0])
    shown.clear()
    frames = sum(rig.step() for _ in range(15))
    assert len(shown) == frames
    assert {frozenset(cells) for cells in shown} == {
        frozenset(position.dead_cells) for position in (before, scene.game.position)
    }


def test_what_is_kept_from_earlier_frames_is_never_stale(rig, keyboard, monkeypatch):
    canvas = rig.app.canvas
    game = rig.open(after(20, players=3))
    for tiles in range(21, 30):
        keyboard.play(by_chance(), until_tiles=tiles)
        rig.settle()
        kept = pygame.image.tobytes(canvas.surface, "RGB")
        with monkeypatch.context() as afresh:
            afresh.setattr(canvas, "patch", lambda rect, showing, draw: draw())
            rig.redraw()
        assert pygame.image.tobytes(canvas.surface, "RGB") == kept
    assert game.table.shown.counted.total()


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
    storm = Storm(rig, seed=1)
    storm.blow(3000)
    assert storm.check_saved_games()
    assert len(storm.visits) > 5
