"""Renders a piece of music as a wave that loops."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from . import tones
from .instruments import Band
from .loudness import integrated, mastered
from .pieces import CHORDS, Piece, Section, Track
from .waves import Cue, Wave, band, echoes, mix_loop

_LUFS, _PEAK = -10.6, 0.66
_DRY = ("kick", "round bass", "growl bass")
_TONES = {
    "chip": tones.CHIP,
    "brass": tones.BRASS,
    "flute": tones.FLUTE,
    "piano": tones.PIANO,
    "pluck": tones.PLUCK,
    "organ": tones.ORGAN,
    "round bass": tones.ROUND_BASS,
    "growl bass": tones.GROWL_BASS,
}


class Stroke(NamedTuple):
    """One note or drum hit of a track."""

    beat: float
    """The beat on which it begins, counted from the start of the section."""
    beats: float
    note: str
    chord: str


def strokes(section: Section, track: Track) -> Iterator[Stroke]:
    """Yield the notes that a track plays in a section."""
    bars = track.line.split("|")
    for bar, chord in enumerate(section.chords.split()):
        words = bars[bar % len(bars)].split()
        step = 4 / len(words)
        for index, word in enumerate(words):
            held = 1 + len(list(takewhile("-".__eq__, words[index + 1 :])))
            for note in _notes(word, chord, track.octave):
                yield Stroke(4 * bar + index * step, held * step, note, chord)


def render(piece: Piece, rng: np.random.Generator) -> Wave:
    """Return a piece as a stereo wave, with a column for each channel."""
    return mastered(_played(piece, rng), _LUFS, _PEAK, integrated)


def _notes(word: str, chord: str, octave: int) -> list[str]:
    if word.isdigit():
        notes = [CHORDS[chord].split()[int(place)] for place in word]
        return [f"{note[:-1]}{int(note[-1]) + octave}" for note in notes]
    return [] if word in ".-" else [word]


def _played(piece: Piece, rng: np.random.Generator) -> Wave:
    play, bar, start = Band(rng), 240 / piece.tempo, 0.0
    ears: list[list[Cue]] = [[], []]
    sent: list[Cue] = []
    for section in piece.sections:
        for track in (section.tune, *section.tracks):
            for at, wave in _cues(piece, section, track, play):
                for ear, share in zip(ears, (1 - track.pan, track.pan), strict=True):
                    ear.append((start + at, wave * share**0.5))
                if track.instrument not in _DRY:
                    sent.append((start + at, wave))
        start += bar * len(section.chords.split())
    room = 0.7 * piece.echo * mix_loop(sent, start)
    heard = (mix_loop(ear, start) + echoes(room, 0.25, rng) for ear in ears)
    return np.column_stack([band(ear, 38, 11_000) for ear in heard])


def _cues(piece: Piece, section: Section, track: Track, play: Band) -> Iterator[Cue]:
    """Yield the timed waves of a track's notes, with swing and a slightly uneven force."""
    beat = 60 / piece.tempo

    def swung(beats: float) -> float:
        whole, rest = divmod(beats, 1)
        return beat * (whole + float(np.interp(rest, (0, 0.5, 1), (0, 0.5 + piece.swing / 2, 1))))

    for stroke in strokes(section, track):
        start, end = swung(stroke.beat), swung(stroke.beat + stroke.beats)
        force = (0.82 if stroke.beat % 1 else 1) * play.rng.uniform(0.9, 1)
        wave = _sound(play, track.instrument, stroke.note, round(0.92 * (end - start), 3))
        yield start, track.level * force * wave


def _sound(play: Band, instrument: str, note: str, seconds: float) -> Wave:
    if instrument in _TONES:
        return _TONES[instrument](note, seconds)
    others: dict[str, Callable[[], Wave]] = {
        "marimba": partial(play.marimba, note, 0.24),
        "kalimba": partial(play.kalimba, note, 0.45),
        "bell": partial(play.bell, note, 0.45),
        "pad": partial(play.pad, note, 1.2 * seconds),
        "kick": play.kick,
        "snare": play.snare,
        "clap": play.clap,
        "tom": partial(play.tom, "F#2"),
        "rim": play.rim,
        "hat": play.cymbal,
        "crash": partial(play.cymbal, 0.4),
        "shaker": partial(play.air, 4000, 6500, 0.07),
    }
    return others[instrument]()
