"""The scores of the four pieces of music. Each has two tunes and a bridge of four bars.

A track's line is bars separated by `|`, and repeats if the section is longer. A bar's words share
it evenly: `.` rests, `-` holds, a digit is a note of the chord (see CHORDS), and `x` hits a drum.
"""

from typing import NamedTuple

# 0 to 2 are the bass's root, fifth and octave. 3 to 6 move little from one chord to the next.
CHORDS = {
    "D": "D2 A2 D3 F#3 A3 D4 F#4",
    "Em": "E2 B2 E3 G3 B3 E4 G4",
    "F#m": "F#2 C#3 F#3 F#3 A3 C#4 F#4",
    "G": "G2 D3 G3 G3 B3 D4 G4",
    "A": "A1 E2 A2 E3 A3 C#4 E4",
    "Bm": "B1 F#2 B2 F#3 B3 D4 F#4",
}


class Track(NamedTuple):
    """What one instrument plays in a section, and how loudly."""

    instrument: str
    level: float
    line: str
    pan: float = 0.5
    """The stereo position, from left (0) to right (1)."""
    octave: int = 0


class Section(NamedTuple):
    chords: str
    tracks: tuple[Track, ...]
    tune: Track


class Piece(NamedTuple):
    tempo: int
    swing: float
    """The share of a quaver by which the off-beats come late."""
    echo: float
    sections: tuple[Section, ...]


def _with_fill(bar: str, fill: str) -> str:
    return " | ".join((bar, bar, bar, fill))


_PAD = Track("pad", 0.1, "345", 0.55)
_CRASH = Track("crash", 0.12, "x" + " | ." * 7, 0.35)

_TITLE_BEAT = (
    Track("kick", 0.62, "x x x x"),
    Track("snare", 0.45, _with_fill(". x . x", ". . . . x . . . . . x . x . x x")),
    Track("hat", 0.14, ". . x . . . x x . . x . . . x x", 0.7),
    Track("growl bass", 0.45, "0 2 0 2 0 2 1 2"),
    _CRASH,
)
_TITLE = Piece(
    tempo=132,
    swing=0,
    echo=0.2,
    sections=(
        Section(
            "D A Bm G D A G A",
            (*_TITLE_BEAT, Track("brass", 0.15, "456 . . 456 . . 456 .", 0.3)),
            Track(
                "chip",
                0.45,
                """D5 . D5 F#5 - A5 - F#5 | E5 - - C#5 - A4 - . | B4 . B4 D5 - F#5 - D5 |
                B4 - - D5 - E5 - . | D5 . D5 F#5 - A5 - B5 | A5 - - E5 - C#5 - E5 |
                G5 - - F#5 D5 - B4 D5 | E5 - - - - . E5 A5""",
            ),
        ),
        Section(
            "G A F#m Bm G A D D",
            (*_TITLE_BEAT, _PAD, Track("pluck", 0.22, "3 4 5 6 " * 4, 0.25, octave=1)),
            Track(
                "brass",
                0.55,
                """B5 - - A5 G5 - B5 - | A5 - - E5 - - . . | A5 - - - F#5 - E5 - |
                F#5 - - D5 - - . . | G5 - - - B4 D5 G5 F#5 | E5 - - - C#5 E5 A5 G5 |
                F#5 - - E5 D5 - A4 - | D5 - - - . . . .""",
            ),
        ),
        Section(
            "Bm G Em A",
            (
                Track("kick", 0.62, _with_fill("x . . x . . x .", "x x x x")),
                Track("clap", 0.35, _with_fill(". x . x", "x . x . x . x . x x x x x x x x")),
                Track("growl bass", 0.45, "0 - - 0 - - 2 -"),
                Track("brass", 0.17, "456 - . 456 - . 456 .", 0.3),
                _PAD,
            ),
            Track(
                "bell",
                0.5,
                "B5 . . F#5 . . D5 . | B5 . . G5 . . D5 . | B5 . . G5 . . E5 . | A5 E5 C#5 A4",
                0.6,
            ),
        ),
    ),
)

_SUNNY_BEAT = (
    Track("kick", 0.55, "x . . . x . . . | x . . x x . . ."),
    Track("clap", 0.27, _with_fill(". x . x", ". . x . . . x x"), 0.45),
    Track("shaker", 0.12, "x x x x x x x x", 0.75),
    Track("round bass", 0.5, "0 - . 0 1 - . . | 0 - . 0 1 - 2 1"),
)
_SUNNY = Piece(
    tempo=104,
    swing=0.2,
    echo=0.22,
    sections=(
        Section(
            "D G D A D G A D",
            (*_SUNNY_BEAT, Track("pluck", 0.17, ". 456 . 456 . 456 . 456", 0.28), _PAD),
            Track(
                "marimba",
                0.55,
                """F#4 A4 D5 . A4 . F#4 A4 | B4 . D5 B4 . . . . | F#4 A4 D5 . F#5 . E5 D5 |
                E5 . C#5 A4 . . . . | F#4 A4 D5 . A4 . F#4 A4 | B4 . D5 E5 G5 . F#5 E5 |
                C#5 . A4 B4 C#5 . E5 . | D5 . . . . . . .""",
                0.55,
            ),
        ),
        Section(
            "Bm G D A Bm G Em A",
            (*_SUNNY_BEAT, Track("piano", 0.16, "345 - - 345 - - . .", 0.3)),
            Track(
                "flute",
                0.36,
                """F#5 - - E5 D5 - B4 - | D5 - - - - - . . | A4 - - B4 D5 - F#5 - |
                E5 - - - - - . . | F#5 - - E5 D5 - B4 - | G5 - - F#5 D5 - B4 - |
                B4 - - D5 E5 - G4 - | A4 - - - - - . .""",
                0.55,
            ),
        ),
        Section(
            "G D Em A",
            (*_SUNNY_BEAT[::2], _SUNNY_BEAT[3], _PAD, Track("piano", 0.22, "3 4 5 6 - 5 4 -", 0.3)),
            Track("bell", 0.3, ". . D5 B4 | . . A4 . | . . B4 G4 | A4 . . .", 0.65),
        ),
    ),
)

_MOONLIT_BEAT = (
    Track("kick", 0.55, "x . . . . x . . | x . . x . x . ."),
    Track("rim", 0.32, _with_fill(". x . x", ". . x . . . x x"), 0.42),
    Track("hat", 0.08, "x x x x x x x x", 0.72),
    Track("round bass", 0.48, "0 - - - . 0 1 - | 0 - - 0 - 2 1 -"),
    _PAD,
)
_MOONLIT = Piece(
    tempo=92,
    swing=0.12,
    echo=0.38,
    sections=(
        Section(
            "Bm G D A Bm G F#m Bm",
            (*_MOONLIT_BEAT, Track("piano", 0.15, "345 - - 456 - - - .", 0.3)),
            Track(
                "kalimba",
                0.55,
                """B4 . D5 . F#5 . . E5 | D5 . . B4 . . . . | A4 . D5 . F#5 . . A5 |
                E5 . . . . . . . | B4 . D5 . F#5 . . E5 | D5 . . B4 G5 . . F#5 |
                C#5 . . A4 C#5 . E5 . | B4 . . . . . . .""",
                0.58,
            ),
        ),
        Section(
            "G A F#m Bm Em A D F#m",
            (*_MOONLIT_BEAT, Track("piano", 0.2, "3 4 5 6 5 4 5 4", 0.28)),
            Track(
                "flute",
                0.32,
                """B4 - - - D5 - G5 - | E5 - - - - - . . | A4 - - - C#5 - F#5 - |
                D5 - - - - - . . | G4 - - - B4 - E5 D5 | C#5 - - - E5 - - . |
                F#5 - - E5 D5 - A4 - | C#5 - - - - - . .""",
                0.58,
            ),
        ),
        Section(
            "G Em G F#m",
            (*_MOONLIT_BEAT[::2], _MOONLIT_BEAT[3], Track("piano", 0.18, "3456 - - .", 0.3)),
            Track("bell", 0.28, ". B5 G5 . | . G5 E5 . | . D5 B4 . | C#5 . . .", 0.68),
        ),
    ),
)

_AGONY_BEAT = (
    Track("kick", 0.62, "x . . x . . x . | x . . x . x . ."),
    Track("snare", 0.45, ". . x ."),
    Track("tom", 0.5, _with_fill(".", ". . . . . x x x"), 0.35),
    Track("hat", 0.11, "x x x x x x x x", 0.7),
    Track("growl bass", 0.5, "0 0 2 0 0 2 0 1"),
)
_AGONY = Piece(
    tempo=120,
    swing=0,
    echo=0.3,
    # On F sharp the same seven notes are Phrygian, and the semitone above it is the menace.
    sections=(
        Section(
            "F#m F#m G F#m F#m D G F#m",
            (*_AGONY_BEAT, _CRASH, Track("brass", 0.14, "345 - . 345 . . . .", 0.3), _PAD),
            Track(
                "organ",
                0.36,
                """F#4 - . F#4 A4 - G4 F#4 | C#5 - - - - - . . | D5 - . D5 B4 - A4 G4 |
                F#4 - - - - - . . | F#4 - . F#4 A4 - B4 C#5 | D5 - - - F#5 - E5 D5 |
                B4 - D5 - G4 - - - | F#4 - - - - - . .""",
                0.55,
            ),
        ),
        Section(
            "Bm D G F#m Bm Em G G",
            (*_AGONY_BEAT, _CRASH, Track("organ", 0.09, "345", 0.28)),
            Track(
                "brass",
                0.42,
                """F#5 - - - D5 - B4 - | A4 - - - D5 - F#5 - | G5 - - F#5 D5 - B4 - |
                C#5 - - - - - . . | F#5 - - - D5 - B4 - | G5 - - - E5 - B4 - |
                D5 - - B4 - - G4 - | G4 - - - - - . .""",
                0.55,
            ),
        ),
        Section(
            "F#m G F#m G",
            (Track("kick", 0.62, "x x . . x x . ."), *_AGONY_BEAT[2:], _PAD),
            Track("bell", 0.42, "F#5 . C#5 . | G5 . D5 . | F#5 . A5 . | G5 . D5 B4", 0.65),
        ),
    ),
)

PIECES = {"title": _TITLE, "sunny": _SUNNY, "moonlit": _MOONLIT, "agony": _AGONY}
