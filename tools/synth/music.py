"""The music: a tune, its answer, a middle on bells, the tune again, and four bars of rest."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from .instruments import Band
from .waves import Cue, Wave, at_peak, band, echoes, faded, mix_loop

PEAK = 0.14
_BAR = 2.5  # four beats, at 96 to the minute
_QUAVER = _BAR / 8
_SWING = 0.14  # the share of a quaver by which the off-beats come late

# The bass's root and fifth, then three notes that move little from one chord to the next.
_CHORDS = {
    "D": "D2 A2 F#3 A3 D4",
    "Em": "E2 B2 G3 B3 E4",
    "F#m": "F#2 C#3 F#3 A3 C#4",
    "G": "G2 D3 G3 B3 D4",
    "A": "A2 E2 E3 A3 C#4",
    "Bm": "B2 F#2 F#3 B3 D4",
}


class Section(NamedTuple):
    """Bars are parted by `|`. Each holds eight quavers, and a dot strikes nothing."""

    chords: str
    figure: str
    """The marimba's bar, as places in the chord."""
    kalimba: str = ""
    bells: str = ""
    shaker: bool = False


_OPENING = "F#4 . A4 . . F#4 E4 D4 | F#4 . . . B4 . A4 F#4 | G4 . B4 . . A4 G4 F#4 |"
_QUESTION = f"""{_OPENING} E4 . . . . . . . |
    F#4 . A4 . . F#4 E4 D4 | C#4 . F#4 . A4 . C#5 . | D5 . B4 G4 . A4 B4 . | A4 . . . . . G4 E4"""
_ANSWER = f"""{_OPENING} E4 . . . A4 . B4 C#5 |
    D5 . F#5 . . E5 D5 B4 | D5 . . B4 G4 . A4 B4 | A4 . . E4 G4 . F#4 E4 | D4 . . . . . . ."""
_MIDDLE = """B4 . . D5 G5 . . . | C#5 . . E5 A5 . . . | A5 . . F#5 E5 . C#5 . | D5 . . . . . F#5 . |
    G5 . . E5 B4 . . . | A5 . . F#5 C#5 . . . | B4 . D5 . G5 . F#5 . | E5 . . . . . . ."""
_DESCANT = """. . . . D5 . . . | . . D5 . . . . . | . . . . D5 . . . | C#5 . E5 . . . . . |
    . . . . B5 . . . | G5 . . . . . . . | E5 . . . C#5 . . . | D5 . F#5 . A5 . . ."""
_REST = ". . . . D5 . B4 . | . . . . A4 . . . | . . . . B4 . G4 . | A4 . . . . . . ."

_PIECE = (
    Section("D Bm G A D F#m G A", "0 . 1 . 2 . 1 .", kalimba=_QUESTION),
    Section("D Bm G A Bm G A D", "0 . 1 2 . 1 2 .", kalimba=_ANSWER, shaker=True),
    Section("G A F#m Bm Em F#m G A", "0 1 2 1 0 1 2 1", bells=_MIDDLE),
    Section("D Bm G A Bm G A D", "0 . 1 2 . 1 2 1", _ANSWER, _DESCANT, shaker=True),
    Section("G D Em A", "0 1 2 . . . . .", bells=_REST),
)


def render(rng: np.random.Generator) -> Wave:
    """The whole piece as a loop, with a column for each ear."""
    play = Band(rng)
    seconds = _BAR * sum(len(section.chords.split()) for section in _PIECE)
    ears: Wave = np.zeros((2, 1))
    # Each part, its level, and its place from left (0) to right (1).
    for part, level, place in (
        (_kalimba, 1.0, 0.45),
        (_bells, 0.7, 0.65),
        (_marimba, 0.42, 0.3),
        (_bass, 0.6, 0.5),
        (_pad, 0.11, 0.55),
        (_shaker, 0.1, 0.75),
    ):
        track = level * mix_loop(_throughout(part, play), seconds)
        ears = ears + np.outer(np.sqrt([1 - place, place]), track)
    heard = (band(ear + 0.3 * echoes(ear, 0.3, rng), 35, 9000) for ear in ears)
    # The seam falls in the hush before the first beat, where so short a fade is not heard.
    return at_peak(np.column_stack([faded(ear, 0.004, 0.02) for ear in heard]), PEAK)


def _throughout(part: Callable[[Band, Section], Iterator[Cue]], play: Band) -> Iterator[Cue]:
    start = 0.0
    for section in _PIECE:
        for at, wave in part(play, section):
            yield start + at, wave
        start += _BAR * len(section.chords.split())


def _strokes(play: Band, bars: str) -> Iterator[tuple[float, str, float]]:
    """The time, the word and the force of each stroke, with a player's swing and unevenness."""
    for bar, quavers in enumerate(bars.split("|")):
        for quaver, word in enumerate(quavers.split()):
            if word != ".":
                late = _SWING * (quaver % 2) + play.rng.uniform(0.02, 0.05)
                force = (0.75 if quaver % 2 else 1) * play.rng.uniform(0.85, 1)
                yield bar * _BAR + (quaver + late) * _QUAVER, word, force


def _chords(section: Section) -> Iterator[tuple[float, list[str]]]:
    for bar, name in enumerate(section.chords.split()):
        yield bar * _BAR, _CHORDS[name].split()


def _kalimba(play: Band, section: Section) -> Iterator[Cue]:
    for at, note, force in _strokes(play, section.kalimba):
        yield at, force * play.kalimba(note, 0.42)


def _bells(play: Band, section: Section) -> Iterator[Cue]:
    for at, note, force in _strokes(play, section.bells):
        yield at, force * play.bell(note, 0.6)


def _marimba(play: Band, section: Section) -> Iterator[Cue]:
    for start, (_, _, *notes) in _chords(section):
        for at, place, force in _strokes(play, section.figure):
            yield start + at, force * play.marimba(notes[int(place)], 0.2)


def _bass(play: Band, section: Section) -> Iterator[Cue]:
    for start, (root, fifth, *_) in _chords(section):
        for at, note, force in _strokes(play, f"{root} . . . . {fifth} . ."):
            yield start + at, force * play.bass(note, 0.45)


def _pad(play: Band, section: Section) -> Iterator[Cue]:
    for start, (_, _, *notes) in _chords(section):
        for note in notes:
            yield start, play.pad(note, 1.2 * _BAR)


def _shaker(play: Band, section: Section) -> Iterator[Cue]:
    if section.shaker:
        for start, _ in _chords(section):
            for at, _word, force in _strokes(play, ". . x x . . x x"):
                yield start + at, force * play.air(4000, 6000, 0.08)
