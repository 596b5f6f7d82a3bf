"""The real window and loop, with no screen, no speakers and a data folder of its own."""

from contextlib import closing

import pytest

from game.bot.worker import Worker
from game.ui.shell.scene_stack import SceneStack
from tools.driving.players import KeyboardPlayer, MousePlayer, PadPlayer
from tools.driving.rig import Rig, StepClock


@pytest.fixture(autouse=True)
def unseen(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))


@pytest.fixture(scope="session")
def worker():
    with closing(Worker(lambda: None)) as worker:
        yield worker


@pytest.fixture
def launch(unseen, tmp_path, worker):
    """Starts the game, after closing it if it is running."""
    running = []

    def launch(home="home"):
        if running:
            running.pop().close()
        running.append(Rig(tmp_path / home, worker, StepClock(worker)))
        return running[0]

    yield launch
    for rig in running:
        rig.close()


@pytest.fixture
def rig(launch):
    return launch()


@pytest.fixture
def unpainted(monkeypatch):
    """For a test of many frames that looks at none."""
    monkeypatch.setattr(SceneStack, "draw", lambda *_: None)


@pytest.fixture
def mouse(rig):
    return MousePlayer(rig)


@pytest.fixture
def keyboard(rig):
    return KeyboardPlayer(rig)


@pytest.fixture
def pad(rig):
    return PadPlayer(rig)


@pytest.fixture(params=["mouse", "keyboard", "pad"])
def player(request):
    """Each device in turn, alone."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def words(rig):
    """Returns every line of text on the screen."""
    return rig.lines
