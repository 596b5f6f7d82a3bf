"""The scores of the small sound effects: for the menus, the tiles, and whose turn it is."""

from collections.abc import Iterator
from functools import partial

from .instruments import Band
from .rendering import TABLE_PEAK, Effect
from .waves import Cue, one_by_one


def _focus(play: Band) -> Iterator[Cue]:
    yield 0, play.knock(1480, 0.006)


def _select(play: Band) -> Iterator[Cue]:
    yield 0, 0.4 * play.knock(880)
    yield from one_by_one(partial(play.marimba, ring=0.05), "A5 D6", 0.055)


def _back(play: Band) -> Iterator[Cue]:
    yield 0, 0.4 * play.knock(587)
    yield from one_by_one(partial(play.marimba, ring=0.045), "F#5 D5", 0.065)


def _turn(play: Band) -> Iterator[Cue]:
    yield 0, 0.6 * play.knock(740, 0.007)
    yield 0.028, play.knock(988, 0.009)


def _fly(play: Band) -> Iterator[Cue]:
    yield 0, play.air(450, 1900, 0.3)


def _score(play: Band) -> Iterator[Cue]:
    yield 0, 0.6 * play.kalimba("E6", 0.02)
    yield 0.04, play.kalimba("A6", 0.06)


def _refuse(play: Band) -> Iterator[Cue]:
    yield from one_by_one(partial(play.marimba, ring=0.045), "C#4 B3", 0.11)
    yield from one_by_one(partial(play.marimba, ring=0.03), "G4 F#4", 0.11, level=0.5)


def _draw(play: Band) -> Iterator[Cue]:
    yield 0, 0.5 * play.air(2600, 1100, 0.14)
    yield 0.02, 0.4 * play.knock(1319, 0.007)
    yield 0.1, play.slide("B5", "A6", 0.025)  # above the music, which would hide it


def _undo(play: Band) -> Iterator[Cue]:
    yield 0, 0.6 * play.air(2200, 500, 0.2)
    yield 0, play.slide("B5", "D4", 0.05)


def _hint(play: Band) -> Iterator[Cue]:
    yield from one_by_one(partial(play.kalimba, ring=0.13), "G5 C#6 F#6", 0.085)


def _land(play: Band) -> Iterator[Cue]:
    # The knocks carry the weight on small speakers, which cannot play the thump.
    yield 0.004, 0.9 * play.slide("D4", "D2", 0.055)
    yield 0, play.knock(294, 0.05)
    yield 0, 0.6 * play.knock(1109, 0.014)
    yield 0.05, 0.3 * play.knock(659)


def _turn_red(play: Band) -> Iterator[Cue]:
    """Play two low, rising wooden notes."""
    yield from one_by_one(partial(play.marimba, ring=0.07), "D4 A4", 0.1)


def _turn_white(play: Band) -> Iterator[Cue]:
    """Play one high note, like a glass."""
    yield 0, play.bell("F#6", 0.09)


def _turn_blue(play: Band) -> Iterator[Cue]:
    """Play three falling notes, like drops of water."""
    for drop, (first, last) in enumerate((("E5", "B5"), ("D5", "A5"), ("A4", "E5"))):
        yield 0.075 * drop, play.slide(first, last, 0.028)


EFFECTS = {
    "focus": Effect(_focus, 0.05, -36, room=0),
    "select": Effect(_select, 0.24, -25),
    "back": Effect(_back, 0.24, -26),
    "turn": Effect(_turn, 0.09, -33, room=0),
    "fly": Effect(_fly, 0.3, -29),
    "land": Effect(_land, 0.26, -21, TABLE_PEAK),
    "score": Effect(_score, 0.26, -24, room=0.15),
    "refuse": Effect(_refuse, 0.3, -24),
    "draw": Effect(_draw, 0.22, -28),
    "undo": Effect(_undo, 0.24, -25),
    "hint": Effect(_hint, 0.55, -22, room=0.25),
    "turn_red": Effect(_turn_red, 0.32, -23),
    "turn_white": Effect(_turn_white, 0.32, -23.5),
    "turn_blue": Effect(_turn_blue, 0.32, -23),
}
