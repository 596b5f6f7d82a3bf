"""Helpers that find games with something particular on the table, and inspect the window."""

import math
from dataclasses import replace
from random import Random

from game.app.features import PARTS
from game.features.home.scenes.controls import ControlsScene
from game.progress import Ledger
from game.rules import Pattern, Variant
from game.ui.table.aim import Aim
from tests.games import chance_game


def by_chance(seed=0):
    rng = Random(seed)
    return lambda position: rng.choice(position.legal_moves)


def where(wanted, players=2, variant=Variant.ORIGINAL, first_seed=0):
    """Find a turn for which `wanted` is true, and return the game just before it and the turn."""
    for seed in range(first_seed, 200):
        record = chance_game(seed, players, variant)
        for count, turn in enumerate(record.replay()):
            if wanted(turn):
                return record.up_to(count), turn
    raise LookupError("no game has such a turn")


def only_the_solid_fits():
    """Return a game in which a cell takes nothing but the mover's solid, and that cell."""

    def cells(position):
        offers = Aim(position).offers
        return [cell for cell, ways in offers.items() if ways[0].pattern is Pattern.SOLID]

    record, turn = where(lambda turn: turn.before.tiles_left > 8 and cells(turn.before))
    return record, cells(turn.before)[0]


def against_bot(record, level=1):
    """Return the same game with a bot in every seat but the mover's."""
    mover = record.position().mover
    seats = (seat if seat.colour is mover else replace(seat, level=level) for seat in record.seats)
    return replace(record, seats=tuple(seats))


def after(tiles, seed=0, players=2, variant=Variant.ORIGINAL):
    return chance_game(seed, players, variant).up_to(tiles)


def saved_games(rig):
    assert rig.app.store.flush()
    return sorted(rig.home.glob("games/*"))


def keep(rig, record):
    """Save a game as if it had been played here."""
    (file := rig.app.store.games.new_file()).save(record, record.position().is_over)
    return file


def progress(rig):
    """Return the players' progress as a new launch would read it from disk."""
    assert rig.app.store.flush()
    return Ledger(rig.app.store, PARTS).progress


def prompts(rig):
    """Return the prompts at the foot of the window, as a map from each action to its control."""
    strip = rig.app.canvas.area.move_to(top=rig.scene.area.bottom)
    lines = [
        text
        for text, box in rig.app.canvas.written
        if abs(box.centery - (strip.top + 19)) < 0.01  # buttons and toasts stand at other heights
    ]
    return dict(zip(lines[1::2], lines[::2], strict=True))


def ink_at(rig, point):
    """Return the colour of the window at a point in layout units."""
    canvas = rig.app.canvas
    return tuple(canvas.surface.get_at([int(part * canvas.scale) for part in point]))[:3]


def shows(rig, point, ink):
    return math.dist(ink_at(rig, point), ink) < 12


def control_caps(rig):
    """Return the label of every button on all the pages of Controls, by its id."""
    scene, caps = rig.at(ControlsScene), {}
    for _ in range(scene.listing.pages):
        caps |= {each.id: each.label for each in scene.widgets()}
        scene.listing.turn(1)
    return caps
