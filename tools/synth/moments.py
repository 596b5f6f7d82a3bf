"""The scores of the loud sound effects: for hexagons, call-outs and results."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from .instruments import Band
from .rendering import CALL_OUT_PEAK, TABLE_PEAK, Effect
from .tones import BRASS, CHIP, GROWL_BASS, PLUCK, ROUND_BASS, TROMBONE, WHISTLE
from .waves import Cue, one_by_one

# Pentatonic, so that a combo sounds well over any bar of the music, and it ends on the keynote.
_LADDER = ("E4", "F#4", "A4", "B4", "D5", "E5", "F#5", "A5", "B5", "D6")
_SLAM = 0.35


def _brass(notes: str, start: float, seconds: float, level: float = 0.4) -> Iterator[Cue]:
    return one_by_one(partial(BRASS, seconds=seconds), notes, 0.003, start, level)


def _sparks(play: Band, notes: str, start: float, level: float = 0.35) -> Iterator[Cue]:
    return one_by_one(partial(play.kalimba, ring=0.08), notes, 0.07, start, level)


def _hexagon(step: int, play: Band) -> Iterator[Cue]:
    """Play a kick and a run up to a bell, higher and with more chimes at each step of a combo."""
    *flick, note = _LADDER[step : step + 3]
    name, octave = note[:-1], int(note[-1])
    yield 0, 0.6 * play.kick()
    yield from one_by_one(partial(CHIP, seconds=0.03), " ".join(flick), 0.035, level=0.5)
    yield 0.07, 0.8 * play.bell(note, 0.15)
    yield 0.07, 0.3 * CHIP(f"{name}{octave - 1}", 0.22)
    yield 0.07, 0.15 * play.cymbal(0.1)
    for glint in range(2 + step // 3):
        yield 0.14 + 0.065 * glint, (0.4 - 0.06 * glint) * play.bell(f"{name}{octave + 1}", 0.06)


def _combo(play: Band) -> Iterator[Cue]:
    """Play a quick run up the scale."""
    yield from one_by_one(partial(CHIP, seconds=0.05), "A4 B4 D5 E5 F#5 A5", 0.045, level=0.8)
    yield 0, 0.25 * play.air(800, 6000, 0.3)
    yield 0.28, 0.5 * play.snare()
    yield 0.28, 0.5 * CHIP("D6", 0.34)
    yield from _brass("D5 A5", 0.28, 0.34)


def _double(play: Band) -> Iterator[Cue]:
    """Play two brass chords, each with a drum."""
    for start, chord, seconds in ((0, "A4 C#5 E5 A5", 0.12), (0.2, "D5 F#5 A5 D6", 0.45)):
        yield start, 0.7 * play.kick()
        yield start, 0.4 * play.clap()
        yield from _brass(chord, start, seconds)
    yield 0.2, 0.25 * play.cymbal(0.2)
    yield from _sparks(play, "A6 D7 A6 D7", 0.45, 0.45)


def _bonus(play: Band) -> Iterator[Cue]:
    yield 0, 0.5 * ROUND_BASS("D3", 0.3)
    yield 0, 0.2 * play.air(1200, 6000, 0.5)
    yield from one_by_one(partial(play.bell, ring=0.1), "D5 E5 F#5 A5 B5 D6 E6", 0.05, level=0.6)
    yield from one_by_one(partial(play.bell, ring=0.3), "D5 A5 F#6 A6", 0.012, 0.4, 0.55)
    yield from _brass("D4 A4 F#5", 0.4, 0.55, 0.3)
    yield 0.4, 0.6 * play.kick()
    yield from _sparks(play, "D7 A6 F#6 D7 A6 D7", 0.58)


def _block(play: Band) -> Iterator[Cue]:
    """Play a sound like a gate that drops and is bolted."""
    yield 0, 0.7 * play.knock(740, 0.03)
    yield 0, 0.6 * BRASS.bend("F#4 B3", 0.11)
    yield 0.12, 0.8 * play.kick()
    yield 0.12, 0.9 * play.knock(494, 0.11)
    yield 0.12, 0.4 * play.snare()
    yield from _brass("B2 F#3 B3", 0.12, 0.24, 0.45)


def _skip(play: Band) -> Iterator[Cue]:
    """Play a slide whistle and a bounce, for a player who misses a turn."""
    yield 0, 0.6 * WHISTLE.bend("A4 A5 D6 A5 D5", 0.32)
    yield 0.34, 0.6 * play.knock(587, 0.02)
    spring = replace(TROMBONE, ring=0.2, rise=0.003)
    yield 0.34, spring.bend("D3 D4 F#3 D4 A3 D4 B3 D4 C#4 D4", 0.36)


def _lead(play: Band) -> Iterator[Cue]:
    """Play a bugle call."""
    for start, chord in ((0, "F#4 A4"), (0.1, "F#4 A4"), (0.2, "A4 D5")):
        yield start, 0.3 * play.snare()
        yield from _brass(chord, start, 0.06, 0.55)
    yield from _brass("D4 D5 F#5", 0.32, 0.36, 0.45)


def _last_tiles(play: Band) -> Iterator[Cue]:
    """Play a ticking clock and its alarm."""
    for tick in range(4):
        yield 0.12 * tick, 0.8 * play.knock(880 if tick % 2 else 1175, 0.022)
        yield 0.12 * tick, 0.5 * PLUCK("A3", 0.08)
    yield from one_by_one(partial(play.bell, ring=0.07), "A5 B5 " * 4, 0.045, 0.48, 0.5)
    yield 0.48, 0.6 * play.tom()
    yield from _brass("A3 E4", 0.48, 0.35, 0.25)


def _face_off(play: Band) -> Iterator[Cue]:
    """Play a rising rush that ends in a crash, as the two sides meet."""
    yield 0, 0.3 * play.tom("E3")
    yield 0, 0.3 * play.air(400, 5000, _SLAM - 0.01)
    yield 0, 0.16 * BRASS.bend("B2 F#3 B4", _SLAM - 0.02)
    yield _SLAM, play.kick()
    yield _SLAM, 0.7 * play.snare()
    yield _SLAM, 0.45 * play.cymbal(0.28)
    yield _SLAM, 0.6 * GROWL_BASS("B1", 0.8)
    yield from _brass("B2 F#3 B3 F#4 B4", _SLAM, 0.8, 0.3)


def _end(play: Band) -> Iterator[Cue]:
    """Play a clock's chime that stops on the fifth, since the score is still to be counted."""
    yield from one_by_one(partial(play.bell, ring=0.11), "F#5 D5 E5", 0.18, level=0.8)
    yield from one_by_one(partial(play.bell, ring=0.2), "A3 E4 A4", 0.008, 0.54, 0.55)


def _win(play: Band) -> Iterator[Cue]:
    """Play a fanfare through the chords of D, G and A, which ends on D with high chimes."""
    beat = 0.105
    for bar, (root, notes) in enumerate(
        (("D3", "D5 F#5 A5"), ("G2", "D5 G5 B5"), ("A2", "E5 A5 C#6"))
    ):
        start = 3 * bar * beat
        yield start, 0.5 * ROUND_BASS(root, 0.25)
        yield start, 0.5 * play.kick()
        yield from one_by_one(partial(BRASS, seconds=0.08), notes, beat, start, 0.7)
        yield from one_by_one(partial(play.bell, ring=0.1), notes, beat, start, 0.3)
    home = 10 * beat
    for stroke in range(1, 7):
        yield home - stroke * beat / 2, (0.4 - 0.04 * stroke) * play.snare()
    yield home, 0.6 * play.kick()
    yield home, 0.3 * play.cymbal(0.35)
    yield home, 0.4 * ROUND_BASS("D3", 1.1)
    yield home, 0.8 * replace(CHIP, ring=2)("D6", 1.1)
    yield from _brass("D4 A4 F#5 A5", home, 1.1, 0.35)
    yield from _sparks(play, "D6 F#6 A6 D7 A6 B6 F#6 A6 D7", home + 0.25, 0.3)


def _lose(play: Band) -> Iterator[Cue]:
    """Play a muted trombone that falls by semitones, and then a small pop."""
    for step, notes in enumerate(("C4 C4 B3", "B3 B3 A#3", "A#3 A#3 A3")):
        yield 0.3 * step, TROMBONE.bend(notes, 0.27)
    yield 0.9, replace(TROMBONE, closing=0.3, fall=0.2).bend("A3 A3 A3 A3 F#3", 0.65)
    yield 1.6, 0.8 * play.slide("D4", "D5", 0.04)


def _tie(play: Band) -> Iterator[Cue]:
    """Play a call and its answer, and then both voices together on a bare fifth."""
    yield from one_by_one(partial(CHIP, seconds=0.1), "E5 A4", 0.14, level=0.7)
    yield from one_by_one(partial(BRASS, seconds=0.1), "E4 A4", 0.14, 0.32, 0.7)
    yield from one_by_one(partial(play.bell, ring=0.25), "D4 A4 D5", 0.01, 0.66, 0.45)
    yield from _brass("D4 A4", 0.66, 0.45, 0.3)


_call_out = partial(Effect, peak=CALL_OUT_PEAK, room=0.2)

MOMENTS = {
    **{
        f"hexagon{step + 1}": Effect(
            partial(_hexagon, step), 0.6, -15.5 + 0.1 * step, TABLE_PEAK, room=0.2
        )
        for step in range(len(_LADDER) - 2)
    },
    "combo": _call_out(_combo, 0.8, -12.5),
    "double": _call_out(_double, 0.95, -12.5),
    "bonus": _call_out(_bonus, 1.35, -12.3),
    "block": _call_out(_block, 0.55, -15),
    "skip": _call_out(_skip, 0.8, -15.5, room=0.08),
    "lead": _call_out(_lead, 0.85, -13.5),
    "last_tiles": _call_out(_last_tiles, 1.05, -14),
    "face_off": _call_out(_face_off, 1.3, -14.5),
    "end": _call_out(_end, 1.35, -14.5),
    "win": _call_out(_win, 2.3, -11),
    "lose": _call_out(_lose, 1.9, -16, room=0.08),
    "tie": _call_out(_tie, 1.35, -14),
}
