"""Practice, the Daily and Rush, as a player meets them."""

from datetime import datetime

import pygame
import pytest

from game.features.exercise import LEARNER, RIVAL
from game.features.puzzles.calendar import Calendar
from game.features.puzzles.collection import the_puzzles
from game.features.puzzles.practice import Practice
from game.features.puzzles.scenes.lobby import PuzzlesScene
from game.features.puzzles.scenes.puzzle import PuzzleScene
from game.features.puzzles.scenes.rush import RushScene
from game.features.puzzles.scenes.rush_over import RushOverScene
from game.ui.scenes.pause import PauseScene
from game.ui.table import drawing
from game.ui.table.station import Station
from tools.driving.players import KeyboardPlayer, TouchPlayer
from tools.driving.puzzles import right_move, solve, try_again, wrong_move
from tools.measure.table import is_solved

from .tables import after, keep

pytestmark = pytest.mark.usefixtures("words_only")

TASKS = {
    "score 1 1": "Score a hexagon now.",
    "score 1 2": "Score a hexagon within 2 turns.",
    "score 2 2": "Score 2 hexagons within 2 turns.",
    "score 2 3": "Score 2 hexagons within 3 turns.",
    "stop 1": "Stop Blue from scoring next turn.",
    "stop 2": "Stop Blue from scoring for 2 turns.",
    "win": "Win the game.",
}


def practise(rig, goal, solved_by=""):
    puzzle = next(p for p in the_puzzles() if str(p.goal) == goal and solved_by in p.solutions[0])
    rig.enter("puzzles")
    rig.context.stack.push(PuzzleScene(rig.context, Practice(rig.profile, "", [puzzle])))
    rig.settle()
    return rig.at(PuzzleScene)


def begin(player, mode):
    player.choose("puzzles")
    player.choose(mode)
    assert player.aim
    return player.rig.scene


@pytest.fixture
def tiles_drawn(monkeypatch):
    """Collect the number of tiles, each time that a table is drawn."""
    counts, draw = [], drawing.draw_tiles

    def note(canvas, view, tiles):
        counts.append(len(tiles))
        draw(canvas, view, tiles)

    monkeypatch.setattr(drawing, "draw_tiles", note)
    return counts


def test_the_main_menu_has_six_items_at_most(rig, words):
    keep(rig, after(3))
    rig.scene.enter()
    rig.redraw()
    assert {"Continue", "Puzzles"} <= set(words())
    assert len(rig.scene.form.widgets) == 6


def test_back_at_the_title_offers_to_quit_and_a_second_back_thinks_better_of_it(rig, pad, words):
    for _ in range(2):
        pad.press("Back")
        rig.settle()
    assert "Settings" not in words() and rig.app.running
    pad.press("Back")
    rig.settle()
    pad.confirm()
    assert not rig.app.running


@pytest.mark.parametrize("goal", TASKS)
def test_each_goal_can_be_failed_and_then_solved(rig, keyboard, words, goal):
    scene = practise(rig, goal)
    before = dict(scene.table.shown.tiles)
    assert TASKS[goal] in words()

    keyboard.place(move := wrong_move(rig))
    rig.until(lambda: scene.outcome)
    end = scene.outcome.turns[-1].after
    assert scene.outcome.is_wrong
    assert scene.outcome.sentence in words()
    assert scene.table.shown.tiles == dict(end.table)
    assert end.table[move.cell] == move.face
    if goal.startswith("stop"):
        assert scene.outcome.turns[-1].hexagons
    assert end.is_over or goal != "win"
    rig.wait(3)
    assert ("Try again" in words()) == (len(scene.table.shown.tiles) > len(before) + 1)
    try_again(keyboard)
    assert scene.table.shown.tiles == before

    solve(keyboard)
    rig.settle()
    assert "Solved!" in words()
    assert [*scene.game.solver.missed] == [scene.game.puzzle.id]


def test_practice_is_solved_and_followed_by_another_and_shows_in_progress(rig, player, words):
    scene = begin(player, "practice")
    solve(player)
    rig.settle()
    rating = scene.game.solver.rating.value
    assert {"Solved!", str(rating), f"+{rating - 800}"} <= set(words())

    player.command("next")
    assert rig.at(PuzzleScene).game.puzzle != scene.game.puzzle
    player.command("back")
    assert "Solved: 1 · to come back: 0" in words()
    player.command("back")
    player.choose("progress")
    assert {"Puzzles", str(rating)} <= set(words())


def test_a_hint_shows_the_cell_and_then_the_tile(rig, player, words):
    scene = practise(rig, "stop 1")
    player.place(wrong_move(rig))
    try_again(player)
    right = right_move(rig)
    player.command("hint")
    rig.settle()
    assert (player.aim.cell, player.aim.hint) == (right.cell, None)
    assert any("green cell" in line for line in words())
    player.command("hint")
    rig.settle()
    assert player.aim.move == right
    assert scene.game.solver.tries == 1


def test_a_hint_makes_a_miss_as_the_screen_warns_from_the_second_puzzle_on(rig, keyboard, words):
    begin(keyboard, "practice")
    assert not any("lowers" in line for line in words())
    solve(keyboard)
    keyboard.command("next")
    scene = rig.at(PuzzleScene)
    rig.settle()
    assert any("a hint lowers your rating" in line for line in words())
    keyboard.command("hint")
    solve(keyboard)
    rig.settle()
    assert f"−{scene.game.before.rating.value - scene.game.solver.rating.value}" in words()
    assert any("will come back" in line for line in words())


def test_nothing_on_the_table_gives_the_answer_away(rig, keyboard, words, monkeypatch):
    for mark in ("drawing.draw_gap", "fan._draw_mark", "aim_drawing.draw_promised"):
        monkeypatch.setattr(f"game.ui.table.{mark}", pytest.fail)
    monkeypatch.setattr(drawing, "draw_crosses", lambda *how: how[2] and pytest.fail())
    monkeypatch.setattr("game.ui.table.aim.preview", pytest.fail)
    scene = practise(rig, "score 1 1", solved_by="RRRRRR")
    for move in scene.game.position.legal_moves:
        keyboard.aim_at(move)
        assert rig.text_in(scene.table.caption) in ([], ["Only your solid fits"])


@pytest.mark.parametrize("goal", ["score 1 1", "win"])
def test_there_is_no_score_and_no_crown_but_a_game_to_be_won_says_how_it_stands(
    rig, monkeypatch, goal
):
    monkeypatch.setattr(Station, "_draw_score", pytest.fail)
    scene = practise(rig, goal)
    counts = [str(scene.game.position.score(colour).hexagons) for colour in (LEARNER, RIVAL)]
    assert [*filter(str.isdigit, rig.text_in(scene.table.head))] == counts * (goal == "win")


def test_taps_alone_solve_puzzles_of_every_kind(rig, unpainted):
    player, sample = TouchPlayer(rig), the_puzzles()[::23]
    assert {str(puzzle.goal) for puzzle in sample} == TASKS.keys()
    assert [puzzle.id for puzzle in sample if not is_solved(player, puzzle)] == []


def test_a_click_on_a_cell_where_nothing_fits_is_no_miss(rig, mouse):
    scene = practise(rig, "score 1 1")
    mouse.point(next(iter(scene.game.position.table)))
    mouse.confirm()
    rig.settle()
    assert (scene.outcome, scene.game.solver.tries) == (None, 0)


def test_the_daily_counts_for_the_day_it_was_begun_and_its_streak_outlasts_a_restart(launch):
    for day, streak in ((1, "Streak: 1 day"), (2, "Streak: 2 days")):
        rig = launch()
        player, calendar = KeyboardPlayer(rig), rig.profile.get(Calendar)
        calendar.now = lambda day=day: datetime.fromisoformat(f"2027-05-0{day}T23:59+02:00")
        begin(player, "daily")
        calendar.now = lambda day=day: datetime.fromisoformat(f"2027-05-0{day + 1}T00:05+02:00")
        player.place(wrong_move(rig))
        rig.settle()
        solve(player)
        rig.settle()
        assert {streak, f"{day} May"} <= set(rig.lines())
        player.command("next")
        rig.at(PuzzlesScene)
        assert streak in rig.lines()
        assert not any("is solved" in line for line in rig.lines())


def test_a_wrong_answer_does_not_solve_the_daily(rig, keyboard, words):
    rig.profile.get(Calendar).now = lambda: datetime.fromisoformat("2027-05-01T12:00+02:00")
    begin(keyboard, "daily")
    keyboard.place(wrong_move(rig))
    rig.settle()
    assert "Streak: 0 days" in words()
    keyboard.command("back")
    assert "The same for everyone" in " ".join(words())


def test_the_title_offers_the_daily_while_a_streak_needs_it(rig, pad, words):
    def invites(day):
        calendar.now = lambda: datetime.fromisoformat(f"2027-05-0{day}T12:00+02:00")
        rig.enter("puzzles")
        rig.context.menu()
        rig.redraw()
        return "Today’s puzzle" in words()

    calendar = rig.profile.get(Calendar)
    assert not invites(3)
    pad.choose("puzzles")
    for day in (3, 4):
        pad.confirm()
        assert f"{day} May" in words()
        solve(pad)
        assert not invites(day)
        assert invites(day + 1)
    assert not invites(6)


def test_a_streak_says_how_many_of_its_days_took_a_hint(launch):
    for day, before, after_it in ((3, False, True), (4, True, False), (5, False, False)):
        player = KeyboardPlayer(rig := launch())
        now = datetime.fromisoformat(f"2027-05-0{day}T12:00+02:00")
        rig.profile.get(Calendar).now = lambda now=now: now
        if before:
            begin(player, "daily")
            player.command("hint")
            rig.context.menu()  # which does not wipe the hint out
        begin(player, "daily")
        solve(player)
        rig.settle()
        assert ("1 with hints" in rig.lines()) == (day > 3)
        if after_it:  # a hint for one that is solved already
            rig.context.menu()
            begin(player, "daily")
            player.command("hint")
    player.command("back")
    assert "Streak: 3 days · 1 with hints" in rig.lines()
    rig.enter("progress")
    rig.step()
    assert rig.lines().count("1 with hints") == 2


def test_the_puzzles_of_a_rush_are_not_rated(rig, player, words):
    rush = begin(player, "rush").rush
    del rush.ladder[1:]
    player.place(wrong_move(rig))
    assert player.aim
    solve(player)
    rig.reach(RushOverScene)
    player.choose("back")
    assert {"800", f"Your best: {rush.points:,}"} <= set(words())

    rig.context.stack.push(PuzzleScene(rig.context, Practice(rig.profile, "", rush.ladder[:1])))
    rig.settle()
    assert "You have seen this one before, so it is not rated." in words()


def test_a_rush_is_played_to_its_end_and_enters_the_top_ten(rig, player, words):
    scene = begin(player, "rush")
    rush = scene.rush
    assert "3:00" in words()
    assert player.aim and "Three right in a row add 8 seconds. A miss takes 10." in words()
    for _ in range(3):
        solve(player)
        began = rig.app.clock.now()
        assert player.aim
        assert rig.app.clock.now() - began < 0.45
    assert {"+8 s", "3 in a row", "×2", "Puzzle 4"} <= set(words())

    player.aim_at(wrong_move(rig))
    rig.until(lambda: scene.table.placer.takes_press)
    left = rush.seconds
    player.confirm()
    rig.until(lambda: {"Played", "Best"} <= set(words()))
    assert "−10 s" in words()
    assert player.aim
    assert 10 <= left - rush.seconds < 10.7
    assert {"×1", "Puzzle 5"} <= set(words())

    rush.seconds = 2  # the whole three minutes pass in the next test
    rig.reach(RushOverScene)
    rig.settle()
    assert {"A new high score!", "3 solved", "3 puzzles solved · longest run: 3"} <= set(words())
    assert words().count(f"{rush.points:,}") == 2
    player.choose("back")
    assert f"Your best: {rush.points:,}" in words()


def test_a_right_answer_counts_though_the_rush_is_left_before_its_verdict_shows(
    rig, keyboard, words
):
    scene = begin(keyboard, "rush")
    scene.attempt(right_move(rig))
    rig.until(lambda: scene.game.is_solved)
    assert not scene.outcome and "0 solved" in words()
    rig.context.menu()
    keyboard.choose("puzzles")
    assert f"Your best: {scene.rush.points:,}" in words()


def test_a_rush_with_no_answer_lasts_three_minutes_and_enters_nothing(rig, keyboard, unpainted):
    scene = begin(keyboard, "rush")
    began = rig.app.clock.now()
    rig.until(lambda: scene.rush.is_over, 200)
    assert rig.app.clock.now() - began == pytest.approx(180, abs=0.5)
    assert rig.reach(RushOverScene).rank is None
    keyboard.choose("again")
    assert rig.at(RushScene).rush.seconds == 180


def test_a_rush_ends_at_the_top_of_its_ladder_or_on_a_miss_with_no_time_to_pay(
    rig, keyboard, words
):
    scene = begin(keyboard, "rush")
    del scene.rush.ladder[1:]
    solve(keyboard)
    rig.reach(RushOverScene)
    assert "Cleared!" in words()
    keyboard.choose("again")
    keyboard.aim_at(wrong_move(rig))
    rig.scene.rush.seconds = 9
    keyboard.place(keyboard.aim.move)
    rig.reach(RushOverScene)
    assert "Time!" in words()


@pytest.mark.parametrize("why", ["menu", pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, "unplug"])
def test_the_clock_stops_and_the_table_is_hidden(rig, pad, tiles_drawn, why):
    scene = begin(pad, "rush")
    rig.wait(1)
    tiles_drawn.clear()
    if why == "menu":
        pad.command("menu")
    elif why == "unplug":
        pad.pad.unplug()
        rig.step()
    else:
        rig.send(why)
    left = scene.rush.seconds
    if isinstance(why, int):
        pad.choose("resume")  # which the window does not hear in the background
        rig.send(pygame.WINDOWFOCUSGAINED)
    rig.resize((1000, 700))  # which draws everything anew
    rig.wait(5)
    rig.at(PauseScene)
    assert (scene.rush.seconds, tiles_drawn) == (left, [])
    KeyboardPlayer(rig).choose("resume")
    rig.wait(1)
    assert scene.rush.seconds < left
    assert tiles_drawn


def test_a_rush_that_is_left_keeps_its_points_and_cannot_be_copied(launch):
    player = KeyboardPlayer(rig := launch())
    rush = begin(player, "rush").rush
    solve(player)
    player.command("menu")
    assert "copy" not in [widget.id for widget in rig.at(PauseScene).form.widgets]
    KeyboardPlayer(rig := launch()).choose("puzzles")
    assert f"Your best: {rush.points:,}" in rig.lines()
