"""Fixtures that run the real window and loop, with no screen or speakers and a new data folder."""

from contextlib import closing
from functools import cache

import pytest
from pygame import Rect

from game.app.scene_stack import SceneStack
from game.system.worker import Worker
from game.ui.audio import Audio
from game.ui.paint import backdrop, portraits, sprites
from game.ui.paint.fonts import runs
from game.ui.paint.frame import Frame
from game.ui.paint.lettering import Lettering
from game.ui.paint.pictures import Picture
from game.ui.table.fan import Fan
from tests.bots import share_sums
from tools.driving.players import KeyboardPlayer, MousePlayer, PadPlayer
from tools.driving.rig import Rig, StepClock


@pytest.fixture(autouse=True)
def unseen(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))


@pytest.fixture(scope="session", autouse=True)
def painted_once():
    """Keep the painted faces, shapes and backdrops from one launch to the next."""
    covers, cover = {}, backdrop._cover
    render = cache(lambda *how, paint=portraits._render: paint(*how[:-1], Rect(how[-1])))

    def cover_once(*how):
        return covers.get(how[:-1]) or covers.setdefault(how[:-1], cover(*how))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sprites, "_paint", cache(sprites._paint))
        patch.setattr(portraits, "_render", lambda *how: render(*how[:-1], tuple(how[-1])))
        patch.setattr(backdrop, "_cover", cover_once)
        yield


@pytest.fixture(scope="session", autouse=True)
def measured_once():
    """Keep the widths of texts from one launch to the next."""
    widths, measure = {}, Lettering._measure

    def measure_once(lettering, text, style):
        key = lettering._scale, style, *runs(text)
        if key not in widths:
            widths[key] = measure(lettering, text, style)
        return widths[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Lettering, "_measure", measure_once)
        yield


@pytest.fixture(scope="session", autouse=True)
def fanned_once():
    """Lay a fan out once, however many devices and languages meet it in the same surroundings."""
    layouts, lay_out = {}, Fan._lay_out

    def lay_out_once(fan, aim, view):
        table = fan._table
        marks = table.previews, table.shows_gaps, *table.shown.gaps
        room = *view.origin, view.radius, *table.window, *table.camera.area, *table.caption
        key = aim.position, aim.cell, *aim.ways, marks, room
        if key not in layouts:
            layouts[key] = lay_out(fan, aim, view)
        return layouts[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Fan, "_lay_out", lay_out_once)
        yield


@pytest.fixture(autouse=True)
def unheard(monkeypatch):
    """Keep the music from being decoded. Tests of the music override this."""
    monkeypatch.setattr(Audio, "play_music", lambda *_: None)


@pytest.fixture(autouse=True)
def unjudged(monkeypatch):
    """Turn off judging in the background and the board's deepening. Their tests override this."""
    monkeypatch.setattr("game.ui.scenes.play.judge_moves", lambda *_: None)
    monkeypatch.setattr("game.ui.scenes.score.judge_moves", lambda *_: None)
    monkeypatch.setattr("game.features.review.branch.MOST_NODES", 0)


@pytest.fixture(scope="session")
def worker():
    with closing(Worker(lambda: None, warm_up=share_sums)) as worker:
        yield worker


@pytest.fixture
def launch(unseen, tmp_path, worker):
    """Return a function that starts the game, after closing it if it is running."""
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
    """Skip drawing the scenes, for a test that runs many frames and looks at none."""
    monkeypatch.setattr(SceneStack, "draw", lambda *_: None)
    monkeypatch.setattr("game.app.app.draw_prompts", lambda *_: None)


@pytest.fixture
def words_only(monkeypatch):
    """Skip painting pixels, for a test that reads only the text on the screen."""
    monkeypatch.setattr(
        Frame, "paint", lambda frame, *_: frame.strokes.clear() or [Rect(0, 0, 1, 1)]
    )
    monkeypatch.setattr(Frame, "is_blank", False)
    monkeypatch.setattr(Frame, "wipe", lambda frame: None)
    monkeypatch.setattr(Picture, "begin", lambda picture: [])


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
    """Run the test three times: with a mouse alone, a keyboard alone, and a gamepad alone."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def heard(monkeypatch):
    """Collect the file name of each sound that is played, or for a voice its rival's name."""
    names, play = [], Audio.play

    def note(audio, file, *how):
        names.append(file.parent.parent.name if file.parent.name == "voice" else file.stem)
        play(audio, file, *how)

    monkeypatch.setattr(Audio, "play", note)
    return names


@pytest.fixture
def words(rig):
    """Return a function that lists every line of text on the screen."""
    return rig.lines


@pytest.fixture(autouse=True)
def untidy(monkeypatch):
    """Turn off the game's own garbage collection, which here would walk all of pytest."""
    monkeypatch.setattr("game.app.app._BETWEEN_TIDYINGS", 1e9)
