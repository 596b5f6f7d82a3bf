"""Writing and reading chained Ogg files."""

from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-untyped]

from game.ui.music import links

from .waves import RATE, Wave


def write_chain(path: Path, wave: Wave, count: int, compression: float) -> None:
    """Write a wave as a chain of `count` short Ogg streams, for the game to decode one by one.

    A downbeat hides each join. Keep the streams short, since SDL stops all sound while it decodes
    one, but longer than a second.
    """
    with path.open("wb") as file:
        for part in np.array_split(wave, count):
            link = BytesIO()
            soundfile.write(link, part, RATE, format="OGG", compression_level=compression)
            file.write(link.getvalue())


def read_chain(path: Path) -> list[Wave]:
    """Return each stream of a chained Ogg file as a wave, with a column for each channel."""
    return [soundfile.read(BytesIO(link), always_2d=True)[0] for link in links(path)]
