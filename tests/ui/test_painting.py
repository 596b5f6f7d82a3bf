"""The threads that paint pictures."""

import threading
from collections import defaultdict

import pytest
from pygame import Surface

from game.ui.paint.pictures import Picture

from .stops import go_to


def surfaces_held_by(make):
    """Those that a function has been given beforehand, directly or in a picture."""
    cells = [cell.cell_contents for cell in getattr(make, "__closure__", None) or ()]
    given = (*cells, *getattr(make, "args", ()), *getattr(make, "keywords", {}).values())
    return [each for each in given if isinstance(each, Surface | Picture)]


@pytest.mark.parametrize("stop", ["score", "rush"])
def test_on_a_huge_screen_no_two_threads_use_one_surface(rig, monkeypatch, stop):
    users, plan = defaultdict(set), Picture.__init__

    def plan_and_watch(picture, size, make, *needs, **how):
        def watched(*sources):
            for used in (*sources, *surfaces_held_by(make)):
                users[used].add(threading.current_thread().name)
            return make(*sources)

        plan(picture, size, watched, *needs, **how)

    def surface(picture, get=Picture.surface.fget):
        users[pixels := get(picture)].add(threading.current_thread().name)
        return pixels

    monkeypatch.setattr(Picture, "__init__", plan_and_watch)
    monkeypatch.setattr(Picture, "surface", property(surface))
    rig.resize((4480, 2520))
    go_to(rig, stop)
    rig.wait(1)
    assert len(set().union(*users.values())) > 1
    assert [threads for threads in users.values() if len(threads) > 1] == []
