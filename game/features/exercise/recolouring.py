"""Recolours a game of two so that Red is to move against Blue, as in an exercise."""

from __future__ import annotations

from dataclasses import replace

from ...rules import Record, Seat
from ...rules.symmetry import recoloured
from .outcome import LEARNER, RIVAL


def for_the_learner(record: Record) -> Record:
    """Return an unfinished game of two, recoloured so that Red is to move, and without names."""
    is_starters_turn = record.position().mover is record.seats[0].colour
    colours = (LEARNER, RIVAL) if is_starters_turn else (RIVAL, LEARNER)
    return replace(recoloured(record, colours), seats=tuple(map(Seat, colours)), date=None, redo=())
