"""Any game of two as an exercise has it, with Red to move against Blue."""

from __future__ import annotations

from dataclasses import replace

from ...rules import Record, Seat
from ...rules.symmetry import recoloured
from .outcome import LEARNER, RIVAL


def for_the_learner(record: Record) -> Record:
    """The same position in other colours, and with no names. The game must not be over."""
    is_starters_turn = record.position().mover is record.seats[0].colour
    colours = (LEARNER, RIVAL) if is_starters_turn else (RIVAL, LEARNER)
    return replace(recoloured(record, colours), seats=tuple(map(Seat, colours)), date=None, redo=())
