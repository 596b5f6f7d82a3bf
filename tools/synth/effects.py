"""The score of every sound effect."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from .instruments import Band
from .waves import Cue, Wave, at_peak, band, echoes, faded, mix, samples

PEAK = 0.21
"""Four effects at this peak leave room for the music, so the mixer never clips."""

# Pentatonic, so that a run sounds well over any bar of the music, and it ends on the keynote.
_HEXAGON_NOTES = ("A4", "B4", "D5", "E5", "F#5", "A5", "B5", "D6")


class Effect(NamedTuple):
    score: Callable[[Band], Iterator[Cue]]
    seconds: float
    level: float
    """Its peak as a share of PEAK. What is heard often is kept low."""
    room: float = 0.08
    """How much echo it gets."""

    def render(self, rng: np.random.Generator) -> Wave:
        # The spare second takes the echoes that would otherwise come round to the start.
        dry = mix(self.score(Band(rng)), self.seconds + 1)
        wave = band(dry + self.room * echoes(dry, 0.13, rng), 35, 12_000)
        wave = faded(wave[: samples(self.seconds)], 0.0005, 0.3 * self.seconds)
        return at_peak(wave, self.level * PEAK)


def _run(
    voice: Callable[[str], Wave], notes: str, step: float, start: float = 0, level: float = 1
) -> Iterator[Cue]:
    """Notes one after another, `step` seconds apart."""
    for index, note in enumerate(notes.split()):
        yield start + index * step, level * voice(note)


def _focus(play: Band) -> Iterator[Cue]:
    yield 0, play.knock(1480, 0.006)


def _select(play: Band) -> Iterator[Cue]:
    yield 0, 0.4 * play.knock(880)
    yield from _run(partial(play.marimba, ring=0.05), "A5 D6", 0.055)


def _back(play: Band) -> Iterator[Cue]:
    yield 0, 0.4 * play.knock(587)
    yield from _run(partial(play.marimba, ring=0.045), "F#5 D5", 0.065)


def _turn(play: Band) -> Iterator[Cue]:
    yield 0, 0.6 * play.knock(740, 0.007)
    yield 0.028, play.knock(988, 0.009)


def _fly(play: Band) -> Iterator[Cue]:
    yield 0, play.air(450, 1900, 0.3)


def _land(play: Band) -> Iterator[Cue]:
    # The knocks carry the weight on small speakers, which cannot play the thump.
    yield 0, 0.9 * play.slide("A3", "D2", 0.04)
    yield 0, play.knock(294, 0.032)
    yield 0, 0.6 * play.knock(1109, 0.009)
    yield 0.05, 0.2 * play.knock(659)


def _hexagon(step: int, play: Band) -> Iterator[Cue]:
    """A bell and its glints an octave up, which grow brighter as the run goes on."""
    note = _HEXAGON_NOTES[step]
    octave = f"{note[:-1]}{int(note[-1]) + 1}"
    yield 0, play.bell(note, 0.22)
    yield 0, 0.3 * play.knock(1760, 0.006)
    for glint in range(1 + step // 3):
        yield 0.06 * (glint + 1), (0.32 - 0.06 * glint) * play.bell(octave, 0.06)


def _score(play: Band) -> Iterator[Cue]:
    yield 0, 0.6 * play.kalimba("E6", 0.02)
    yield 0.04, play.kalimba("A6", 0.06)


def _bonus(play: Band) -> Iterator[Cue]:
    yield 0, 0.5 * play.bass("D3", 0.3)
    yield 0, 0.2 * play.air(1200, 6000, 0.5)
    yield from _run(partial(play.bell, ring=0.1), "D5 E5 F#5 A5 B5 D6 E6", 0.05, level=0.6)
    yield from _run(partial(play.bell, ring=0.3), "D5 A5 F#6 A6", 0.012, 0.4, 0.55)
    yield from _run(partial(play.kalimba, ring=0.08), "D7 A6 F#6 D7", 0.09, 0.58, 0.25)


def _refuse(play: Band) -> Iterator[Cue]:
    yield from _run(partial(play.marimba, ring=0.045), "C#4 B3", 0.11)
    yield from _run(partial(play.marimba, ring=0.03), "G4 F#4", 0.11, level=0.5)


def _skip(play: Band) -> Iterator[Cue]:
    """Three hops, over the player who cannot place."""
    yield 0, play.slide("B4", "E5", 0.04)
    yield 0.13, 0.8 * play.slide("G4", "C#5", 0.04)
    yield 0.26, 0.9 * play.slide("E4", "A4", 0.06)


def _draw(play: Band) -> Iterator[Cue]:
    yield 0, 0.5 * play.air(2600, 1100, 0.14)
    yield 0.02, 0.4 * play.knock(1319, 0.007)
    yield 0.1, play.slide("D4", "B4", 0.025)


def _undo(play: Band) -> Iterator[Cue]:
    yield 0, 0.6 * play.air(2200, 500, 0.2)
    yield 0, play.slide("B5", "D4", 0.05)


def _hint(play: Band) -> Iterator[Cue]:
    yield from _run(partial(play.kalimba, ring=0.13), "G5 C#6 F#6", 0.085)


def _shuffle(play: Band) -> Iterator[Cue]:
    """Two sweeps of the hands through a heap of tiles."""
    yield 0, 0.6 * play.knock(830)
    for sweep in (0, 0.44):
        yield sweep, 0.3 * play.air(700, 1500, 0.5)
        for start in play.rng.triangular(0, 0.18, 0.5, 24):
            clack = play.knock(play.rng.uniform(550, 1700), play.rng.uniform(0.005, 0.012))
            yield sweep + start, play.rng.uniform(0.3, 0.9) * clack


def _deal(play: Band) -> Iterator[Cue]:
    yield 0, 0.8 * play.air(1500, 4200, 0.045)
    yield 0.022, play.knock(1175, 0.007)


def _end(play: Band) -> Iterator[Cue]:
    """A clock's chime that stops on the fifth, since the count is still to come."""
    yield from _run(partial(play.bell, ring=0.28), "F#5 D5 E5", 0.2, level=0.8)
    yield from _run(partial(play.bell, ring=0.4), "A3 E4 A4", 0.008, 0.6, 0.55)


def _win(play: Band) -> Iterator[Cue]:
    """A fanfare through the chords of D, G and A, and home under a shower of sparks."""
    beat = 0.105
    short, long = partial(play.bell, ring=0.12), partial(play.bell, ring=0.45)
    for bar, (root, notes) in enumerate(
        (("D3", "D5 F#5 A5"), ("G2", "D5 G5 B5"), ("A2", "E5 A5 C#6"))
    ):
        yield 3 * bar * beat, 0.7 * play.bass(root, 0.16)
        yield from _run(short, notes, beat, 3 * bar * beat, 0.7)
        yield from _run(play.marimba, notes, beat, 3 * bar * beat, 0.4)
    home = 10 * beat
    yield home - 0.3, 0.2 * play.air(1500, 7000, 0.9)
    yield home, 0.7 * play.bass("D3", 0.45)
    yield from _run(long, "D4 A4 F#5 A5 D6", 0.014, home, 0.5)
    sparks = _run(partial(play.kalimba, ring=0.1), "D6 F#6 A6 D7 A6 B6 F#6 A6 D7", 0.085)
    for start, spark in sparks:
        yield home + 0.2 + start, 0.35 * (1 - start) * spark


def _lose(play: Band) -> Iterator[Cue]:
    """A falling line that comes to rest on a major chord: never mind."""
    yield from _run(partial(play.kalimba, ring=0.22), "B4 A4 G4 E4", 0.21)
    yield 0, 0.5 * play.bass("G2", 0.35)
    yield from _run(play.kalimba, "D3 A3 D4 F#4", 0.035, 0.88, 0.5)


def _tie(play: Band) -> Iterator[Cue]:
    """One call, the same in answer, and both voices together on a bare fifth."""
    yield from _run(play.marimba, "E5 A4", 0.14)
    yield from _run(partial(play.kalimba, ring=0.12), "E4 A4", 0.14, 0.34)
    yield from _run(partial(play.bell, ring=0.3), "D4 A4 D5", 0.01, 0.72, 0.55)


EFFECTS = {
    "focus": Effect(_focus, 0.05, 0.5, room=0),
    "select": Effect(_select, 0.28, 0.65),
    "back": Effect(_back, 0.28, 0.6),
    "turn": Effect(_turn, 0.09, 0.7, room=0),
    "fly": Effect(_fly, 0.3, 0.5),
    "land": Effect(_land, 0.28, 1),
    **{
        f"hexagon{step + 1}": Effect(partial(_hexagon, step), 0.9, 0.86 + 0.02 * step, room=0.2)
        for step in range(len(_HEXAGON_NOTES))
    },
    "score": Effect(_score, 0.3, 0.5, room=0.15),
    "bonus": Effect(_bonus, 1.6, 1, room=0.25),
    "refuse": Effect(_refuse, 0.34, 0.75),
    "skip": Effect(_skip, 0.55, 0.7),
    "draw": Effect(_draw, 0.24, 0.55),
    "undo": Effect(_undo, 0.26, 0.6),
    "hint": Effect(_hint, 0.7, 0.55, room=0.25),
    "shuffle": Effect(_shuffle, 1.05, 0.85),
    "deal": Effect(_deal, 0.08, 0.6, room=0),
    "end": Effect(_end, 1.9, 0.9, room=0.25),
    "win": Effect(_win, 2.6, 1, room=0.25),
    "lose": Effect(_lose, 2.2, 0.75, room=0.2),
    "tie": Effect(_tie, 1.8, 0.8, room=0.2),
}
