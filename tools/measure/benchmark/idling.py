"""Measures the processor use of the window and its worker while there is no input."""

from __future__ import annotations

import time
from random import Random

import psutil

from game.rules import deal
from tools.common import played_on
from tools.driving.players import KeyboardPlayer
from tools.driving.rig import Rig
from tools.driving.virtual_pad import VirtualPad

from .frames import SEATS

_SECONDS = 20
_LONG = 60
_NOTICE = 4  # seconds for which the game says that a pad is connected


def measure(rig: Rig) -> None:
    player = KeyboardPlayer(rig)
    rig.open(played_on(deal(SEATS, Random(1)), 3, Random(1)).up_to(24))
    assert player.aim
    player.press("Next cell")
    rig.settle()
    print(f"processor use while a human thinks: {_share(rig):.1%} of a core")
    pad = VirtualPad()
    player.press("Next cell")
    rig.wait(_NOTICE)
    print(f"  with a pad plugged in: {_share(rig):.1%}")
    pad.unplug()
    rig.wait(_LONG - _SECONDS)
    print(f"  after a minute with no input, at the table: {_share(rig):.1%}")
    rig.context.menu()
    player.press("Down")
    rig.wait(_LONG)
    print(f"  and at the menu: {_share(rig):.1%}")


def _share(rig: Rig) -> float:
    def used() -> float:
        others = psutil.Process().children(recursive=True)
        return time.process_time() + sum(sum(each.cpu_times()[:2]) for each in others)

    before, started = used(), time.perf_counter()
    rig.wait(_SECONDS)
    return (used() - before) / (time.perf_counter() - started)
