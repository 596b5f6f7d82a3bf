"""The command line, as a shell sees it."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from game.cli import main
from game.rules import Variant, load_record, write_record
from tools.trial import kill, workers

from .games import ROOT, chance_game
from .reviews import shallow
from .test_kills import BUSY_MACHINE_GRACE

GAME = chance_game(3)


@pytest.fixture
def run(capsys, monkeypatch):
    """Return a function that runs a command on a record, and gives its code, output and errors."""

    def run(*arguments, record=GAME.up_to(8)):  # noqa: B008 (records are immutable)
        content = record if isinstance(record, bytes) else write_record(record).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
        return main(arguments), *capsys.readouterr()

    return run


def python(*arguments, home, **environment):
    kept = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and not k.startswith("SDL_")}
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=ROOT,
        env=kept | {"HEXAGONY_HOME": str(home)} | environment,
        capture_output=True,
        text=True,
        timeout=120,
    )


def test_show_prints_the_position_the_score_and_the_mover(run):
    position = GAME.up_to(8).position()
    code, text, _ = run("show", "-")
    assert code == 0
    assert all(str(cell) in text for cell in position.table)
    assert text.endswith(f"{position.mover.label} to move.\n")
    shown = json.loads(run("show", "-", "--json")[1])
    assert shown["legal"] == sorted(map(str, position.legal_moves))


def test_puzzles_counts_them_or_prints_each_as_a_record_that_show_reads(run):
    puzzles = [*map(json.loads, run("puzzles", "--json")[1].splitlines())]
    counts = dict(line.rsplit(maxsplit=1) for line in run("puzzles")[1].splitlines())
    assert int(counts["all"]) == len(puzzles)
    assert int(counts["win"]) == sum(puzzle["goal"] == "win" for puzzle in puzzles)
    assert [*puzzles[0]] == ["id", "record", "goal", "solutions", "rating"]
    shown = json.loads(run("show", "-", "--json", record=puzzles[0]["record"].encode())[1])
    assert set(puzzles[0]["solutions"]) < set(shown["legal"])


@pytest.mark.parametrize("variant", list(Variant))
def test_a_hint_is_a_legal_move_that_a_seed_repeats(run, variant):
    record = chance_game(3, variant=variant).up_to(8)
    hints = {run("hint", "-", "--level", "3.5", "--seed", "7", record=record)[1] for _ in range(2)}
    assert [hint.strip() in map(str, record.position().legal_moves) for hint in hints] == [True]


def test_a_match_prints_each_share_with_its_margin(run):
    code, text, progress = run("match", "greedy", "random", "--games", "4", "--variant", "random")
    assert code == 0
    assert [line.split()[0] for line in text.splitlines()] == ["greedy", "random"]
    assert text.count("±") == 2
    assert "4 of 4" in progress


def test_a_match_from_set_openings_prints_json(run):
    options = ("--games", "5", "--tiles", "12", "--opening", "set", "--json", "--seed", "1")
    code, text, _ = run("match", "random", "6", *options)
    assert (code, json.loads(text)) == (0, {"shares": [0, 1], "by_seat": [0.5, 0.5], "games": 6})


def match_under_way(games):
    command = [sys.executable, "main.py", "match", "2", "greedy", "--seed", "1", "--games", games]
    match = subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    )
    for _ in range(2):  # the second line of progress comes after a game
        match.stderr.readline()
    return match


def test_a_match_comes_out_the_same_when_its_workers_die(run):
    with match_under_way("30") as match:
        doomed = workers(match)
        for worker in doomed:
            worker.kill()
        text, progress = match.communicate(timeout=120)
    assert doomed
    assert "Traceback" not in progress
    assert (match.returncode, text) == run("match", "2", "greedy", "--seed", "1", "--games", "30")[
        :2
    ]


def test_a_match_that_is_killed_leaves_no_worker_behind():
    with match_under_way("30") as match:
        assert workers(match)
        kill(match, BUSY_MACHINE_GRACE)
        assert "Traceback" not in match.stderr.read()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(
    "arguments", [["show", "-"], ["hint", "-", "--level", "1"], ["--version"], ["show", "--help"]]
)
def test_output_that_cannot_be_written_gets_one_line(arguments):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [sys.executable, "main.py", *arguments],
            cwd=ROOT,
            input=write_record(GAME.up_to(8)),
            stdout=full,
            stderr=subprocess.PIPE,
            text=True,
            timeout=120,
        )
    assert (done.returncode, done.stderr) == (
        1,
        "Cannot write the output: No space left on device.\n",
    )


@pytest.mark.parametrize(
    ("arguments", "record", "cause"),
    [
        (["show", "-"], b"\xff\x00 junk", "record"),
        (["show", "no such file"], GAME, "no such file"),
        (["show"], GAME, "FILE"),
        (["hint", "-"], GAME, "over"),
        (["hint", "-", "--level", "9"], GAME, "--level"),
        (["hint", "-", "--time", "nan"], GAME, "seconds"),
        (["hint", "-", "--level", "2.2"], GAME, "in halves"),
        (["match", "1", "3:yeti"], GAME, "A rival is one of pebble,"),
        (["match", "1", "2", "3", "--opening", "set"], GAME, "two bots only"),
        (["match", "1", "2", "--opening", "set", "--variant", "random"], GAME, "original variant"),
        (["match", "1"], GAME, "two or three"),
        (["match", "1", "\x1b[2J\nx"], GAME, "random or greedy"),
        (["match", "1", "2", "--games", "0"], GAME, "--games"),
    ],
)
def test_bad_input_gets_one_line_and_exit_code_2(run, arguments, record, cause):
    code, text, complaint = run(*arguments, record=record)
    assert (code, text) == (2, "")
    assert cause in complaint
    assert complaint.removesuffix("\n").isprintable()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_game_says_so(tmp_path):
    done = python("main.py", home=tmp_path, XDG_RUNTIME_DIR=str(tmp_path))
    assert done.returncode == 2
    assert "needs a display" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.fixture
def boxes(monkeypatch, tmp_path):
    """Collect the message boxes that a player with no console would see."""
    boxes = []
    for module in ("cli.entry", "cli.commands", "system.alert"):  # the importers first
        monkeypatch.setattr(f"game.{module}.alert", boxes.append)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    return boxes


def test_a_window_that_cannot_open_says_so_in_a_box(run, boxes, monkeypatch):
    from game.app.window import NoDisplay

    monkeypatch.setattr("game.app.start.play", Mock(side_effect=NoDisplay("No window.")))
    assert (run()[0], boxes) == (2, ["No window."])


def test_a_pygame_that_will_not_load_gets_a_box_and_a_log(run, boxes, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "pygame", None)
    monkeypatch.delitem(sys.modules, "game.app.start", raising=False)
    assert run() == (1, "", "")
    [box], [log] = boxes, tmp_path.glob("*.log")
    assert "cannot load one of its parts (import of pygame" in box
    assert str(log) in box
    assert "Traceback" in log.read_text()


def test_files_dropped_together_get_a_box_and_a_slip_does_not(run, boxes):
    assert (run("shwo", "main.py")[0], boxes) == (2, [])
    assert (run(__file__, sys.executable)[0], len(boxes)) == (2, 1)


def test_an_unforeseen_error_in_a_command_gets_one_line_and_no_box(run, boxes, monkeypatch):
    monkeypatch.setattr("game.cli.report.as_text", Mock(side_effect=ValueError("odd\nthing")))
    code, text, complaint = run("show", "-")
    assert (code, text, complaint.count("\n"), boxes) == (1, "", 1, [])
    assert "did not foresee: odd thing." in complaint


CRASH = """
import sys, pygame
from game.cli import main
from game.ui.scenes.play import PlayScene

def crash(scene, canvas):
    if len(scene.game.tree.turns) > 8:
        raise ZeroDivisionError
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))

PlayScene.draw = crash
pygame.display.message_box = lambda title, message, kind: print(message)
sys.exit(main(sys.argv[1:]))
"""


def test_an_unforeseen_error_saves_the_game_and_says_where_the_log_is(tmp_path):
    file = tmp_path / "opened.hexagony"
    file.write_text(write_record(GAME.up_to(8)))
    unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    done = python("-c", CRASH, file, home=tmp_path, **unseen)
    (log,), (saved,) = tmp_path.glob("logs/*"), tmp_path.glob("games/*")
    assert (done.returncode, done.stderr) == (1, "")
    assert str(log) in done.stdout
    assert f"saved in {saved.parent}" in done.stdout
    assert "ZeroDivisionError" in log.read_text()
    assert len(load_record(saved).moves) == 9


def test_review_prints_the_marks_in_words_and_as_json(run):
    record = chance_game(5).up_to(14)
    with shallow():
        (code, text, _), (_, data, _) = (
            run("review", "-", *o, record=record) for o in ([], ["--json"])
        )
    review = json.loads(data)
    assert (code, [each["move"] for each in review["moves"]]) == (0, [*map(str, record.moves)])
    assert review["moves"][review["turning_point"] - 1]["mark"]
    for number, each in enumerate(review["moves"], 1):
        assert (round(each["before"] - each["after"], 2) >= 0.1) == bool(each["mark"])
        said = f"Move {number}, {each['colour'].title()}, {each['move']}: {each['mark']}"
        assert (said in text) == bool(each["mark"])
        assert (each["reason"] or "") in text
        for first, rest in (("move", "line"), ("best", "best_line")):
            line = " ".join([each[first], *each[rest]])
            begun = write_record(record.up_to(number - 1)) + f"\n{line}\n"
            assert run("show", "-", record=begun.encode())[0] == 0


def test_a_game_without_a_move_has_an_empty_review(run):
    printed = run("review", "-", "--json", record=GAME.up_to(0))[1]
    assert json.loads(printed) == {
        "turning_point": None,
        "costliest": {str(seat.colour): [] for seat in GAME.seats},
        "moves": [],
    }
