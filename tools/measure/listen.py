"""Measures each sound, and a real game recorded through SDL's disk driver.

It fails if the game clips, is too loud or quiet, or has an effect that is late or missing. It also
fails if it finds an effect a quarter of a second early, as its matches would then prove nothing.
"""

from __future__ import annotations

import argparse
import os
import sys
import tempfile
from collections import Counter, defaultdict
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-untyped]

from game.app.clock import JOB_DONE, WallClock, wake
from game.bot.player import warm_up
from game.rules import TILE_COUNT, Record
from game.storage import Settings
from game.system.resources import SOUNDS
from game.system.worker import Worker
from game.ui.audio import Gains
from game.ui.input.intents import Action
from game.ui.scenes.play import PlayScene
from tools.driving.players import KeyboardPlayer
from tools.driving.records import eventful_game
from tools.driving.rig import Rig
from tools.synth.loudness import integrated, momentary
from tools.synth.waves import RATE, Wave

_BYTES_PER_SAMPLE = 4  # two channels of 16 bits
_QUIETEST, _LOUDEST = -23, -18  # LUFS, for a game at the default volumes
_DEFAULT = Gains.at(Settings().effects_volume, Settings().music_volume)
_LATEST = 0.1
"""The most seconds allowed between an event on screen and its sound."""
_LEAST_SHARE = 0.6
"""The share of an effect's amplitude that must be found. Music on the same notes cancels some."""


class EventWatcher:
    """Watches the table on screen, and notes the recording's length whenever an event appears."""

    def __init__(self, game: PlayScene, tape: Path) -> None:
        self._game = game
        self._tape = tape
        self._tally = self._count()
        self.seen: dict[str, list[int]] = defaultdict(list)

    def look(self) -> None:
        tally = self._count()
        for effect in (tally - self._tally).elements():
            self.seen[effect].append(self._tape.stat().st_size // _BYTES_PER_SAMPLE)
        self._tally = tally

    def _count(self) -> Counter[str]:
        shown = self._game.table.shown
        return Counter(
            land=len(shown.tiles),
            hexagon=len(shown.hexagons),
            score=shown.counted.total(),
            bonus=len(shown.bonuses),
            draw=TILE_COUNT - shown.bag.size,
            skip=shown.mover not in (None, shown.position.mover),
            end=shown.mover is None,
        )


def record_game(record: Record, folder: Path, hurried: bool) -> tuple[Wave, dict[str, list[int]]]:
    """Play a game, and return its sound and the sample at which each event was seen.

    A hurried game is played at full volume.
    """
    tape = folder / "tape.raw"
    os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(tape))
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    with (
        closing(Worker(partial(wake, JOB_DONE), warm_up)) as worker,
        closing(Rig(folder / "home", worker, WallClock())) as rig,
    ):
        if hurried:
            rig.app.store.settings.change(effects_volume=10, music_volume=10)
        # The first tile is down already, since a player cannot turn it as the record does.
        player, game = KeyboardPlayer(rig), rig.open(record.up_to(1))
        watcher = EventWatcher(game, tape)

        def step() -> None:
            rig.app.step()
            watcher.look()
            if hurried and isinstance(rig.scene, PlayScene) and rig.scene.table.busy:
                rig.scene.handle(Action.OTHER_TILE)

        rig.step = step
        for move in record.moves[1:]:
            player.place(move)
        player.widget("rematch")
        rig.wait(3)
    return np.fromfile(tape, np.int16).reshape(-1, 2) / 32768, watcher.seen


def heard(sound: Wave, effect: str, at: int) -> bool:
    """Return whether the effect, or one of its variants, starts at about this sample."""
    slack = round(_LATEST * RATE)
    for path in SOUNDS.glob(f"{effect}*.wav"):
        wave = soundfile.read(path)[0]
        near = sound[max(at - slack, 0) : at + slack + len(wave)]
        size = 2 * len(near)
        likeness = np.fft.irfft(np.fft.rfft(near, size) * np.fft.rfft(wave, size).conj())
        if likeness[: 2 * slack].max() / (wave @ wave) > _LEAST_SHARE * _DEFAULT.effects:
            return True
    return False


def report_files() -> None:
    print("At the default volumes, in LUFS (of an effect, its loudest 0.4 s), and the peak:")
    effects = {
        path.stem: _DEFAULT.effects * soundfile.read(path)[0] for path in SOUNDS.glob("*.wav")
    }
    rows = sorted((momentary(wave), name, wave) for name, wave in effects.items())
    for path in sorted(SOUNDS.glob("music/*.ogg")):
        wave = _DEFAULT.music * soundfile.read(path)[0]
        rows.append((integrated(wave), path.name, wave))
    for lufs, name, wave in rows:
        print(f"  {name:<18} {lufs:6.1f}  {np.abs(wave).max():.2f}")


def report_game(record: Record, hurried: bool) -> bool:
    """Record a game, print its measurements, and return whether it passes the checks."""
    with tempfile.TemporaryDirectory() as folder:
        ears, seen = record_game(record, Path(folder), hurried)
    lufs, clipped = integrated(ears), int((np.abs(ears) >= 32767 / 32768).sum())
    print(
        f"A game {'hurried, at full volume' if hurried else 'at the default volumes'}: "
        f"{len(ears) / RATE:.0f} s, {lufs:.1f} LUFS, peak {np.abs(ears).max():.2f}, "
        f"{clipped} clipped samples"
    )
    if hurried:
        return not clipped
    sound, faults = ears.mean(axis=1), 0
    for effect, moments in seen.items():
        found = sum(heard(sound, effect, at) for at in moments)
        stray = sum(heard(sound, effect, at - RATE // 4) for at in moments)
        print(f"  {effect:<8} heard at {found} of {len(moments)}; a quarter second early, {stray}")
        faults += len(moments) - found + stray  # a stray match casts doubt on those found
    return _QUIETEST <= lufs <= _LOUDEST and not clipped and not faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--files", action="store_true", help="measure the files, and play no game")
    only_files = parser.parse_args().files
    report_files()
    if only_files:
        return 0
    record = eventful_game()
    results = [report_game(record, hurried) for hurried in (False, True)]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
