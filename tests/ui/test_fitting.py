"""In every language and at the smallest size, no text is cut off, spills or overlaps."""

from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import chain, combinations_with_replacement, product
from random import Random

import pytest

from game.analysis.marks import Mark, Tip
from game.analysis.moments import MomentKind
from game.analysis.praise import best_of_each
from game.analysis.preview import Deed, Effect
from game.analysis.reasons import Reason, ReasonKind
from game.app.window import LEAST_WINDOW
from game.cast import the_cast
from game.features.arcade.courses import the_courses
from game.features.arcade.mode import Arcade
from game.features.arcade.runs import Cleared
from game.features.arcade.scenes.run_map import show_run
from game.features.arcade.stars import STARS
from game.features.exercise import Outcome, for_the_learner
from game.features.exercise.replies import task_of
from game.features.free_play.mode import FreePlay
from game.features.lessons import guide
from game.features.lessons.guided_game import GuidedGame
from game.features.lessons.reader import load_lessons
from game.features.lessons.scenes.lesson import LessonScene
from game.features.puzzles.collection import the_puzzles
from game.features.puzzles.daily import Daily
from game.features.puzzles.scenes.puzzle import PuzzleScene
from game.features.puzzles.solver import SOLVER, Solver
from game.progress import Tally
from game.progress.losses import LOSSES, Loss
from game.progress.mistakes import MISTAKES, Mistake
from game.rules import Colour, HeadStart, Move, Seat, Variant, write_record
from game.system import languages
from game.text import tr, translated
from game.ui.parts.giving_up import ask_to_resign
from game.ui.scenes.coach import CoachScene
from game.ui.scenes.score import ScoreScene
from tests.desk import settle
from tests.endings import ENDINGS
from tests.games import chance_game, with_bots
from tests.languages import messages_in
from tests.reviews import remember
from tools.driving.records import before_moment, seeded_position
from tools.driving.stand_in import StandIn

from .proofreading import Proofreader
from .stops import STOPS, go_to, push, run_at, scene_kinds
from .tables import after, against_bot, keep

pytestmark = pytest.mark.usefixtures("words_only")


@pytest.fixture(params=languages.names())
def reader(rig, request, monkeypatch):
    assert rig.app.window.size == LEAST_WINDOW
    monkeypatch.setenv("LANGUAGE", request.param)
    languages.speak()
    return Proofreader(rig, monkeypatch)


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_every_scene(rig, reader, request, device):
    """A pad is left out, as its buttons have shorter names than the keys."""
    seen = set()
    request.getfixturevalue(device).turn()
    reader.read()  # the first launch
    for stop in STOPS:
        seen.add(type(go_to(rig, stop)))
        reader.read()
    assert seen == scene_kinds()
    assert reader.faults == ""


def test_every_page_choice_and_help(rig, keyboard, reader):
    go_to(rig, "rules")
    for _ in range(3):
        keyboard.turn()
        reader.read()
    go_to(rig, "controls").listing.turn(1)
    reader.read()
    for stop, page in (
        *(("settings", page) for page in range(4)),
        ("gallery", 0),
        ("new_game", 0),
        ("house rules", 0),
    ):
        form = go_to(rig, stop).form
        for _ in range(page):
            keyboard.turn()
        for widget in form.widgets:
            form.focus, is_choice = widget.id, widget.id not in ("language", "level")
            rig.step()
            reader.read()
            for _ in getattr(widget, "options", ()) if is_choice else ():
                keyboard.press("Right" if stop == "settings" else "Next")
                reader.read()
    assert reader.faults == ""


def test_every_lesson_and_every_answer_to_a_try(rig, reader):
    for lesson in load_lessons():
        push(rig, LessonScene, lesson, "")
        for rig.scene.outcome in (None, Outcome(False, lesson.title), Outcome(True, lesson.praise)):
            reader.read()
    answers = {
        "lesson": ("game/features/lessons/checks", "game/features/exercise"),
        "rush": ("game/features/exercise/replies",),
    }
    for stop, places in answers.items():
        scene = go_to(rig, stop)
        for sentence in messages_in(*places):
            scene.outcome = Outcome(False, sentence, (scene.game.tree.last_turn,))
            reader.read()
    for scene.task in map(task_of, {puzzle.goal for puzzle in the_puzzles()}):
        reader.read()
    assert reader.faults == ""


def test_the_call_outs_that_open_a_game(rig, reader):
    free_play, settings = rig.profile.get(FreePlay), rig.context.settings
    settings.change(reduced_motion=True, set_opening=True)
    games = [game := free_play.new_game(), free_play.rematch(game, HeadStart())]
    for name in ("Max", "Maximilian"):
        settings.change(seats=tuple(Seat(colour, f"{name}{n}") for n, colour in enumerate(Colour)))
        games.append(free_play.new_game())
    for course in the_courses().by_id.values():
        for number in range(1, len(course.stages) + 1):
            games.append(rig.profile.get(Arcade).stage_game(run_at(rig, number, course.id)))
    for game in games:
        rig.context.play(game)
        rig.scene.introduce()
        rig.until(lambda: rig.scene.table.effects.running)
        reader.read(layered=True)
    assert reader.faults == ""


def test_every_rivals_line_and_every_stage(rig, keyboard, reader):
    context, table = rig.context, go_to(rig, "introduction").table
    figure = table.panels.stations[Colour.BLUE].figure
    for figure.line in chain(*(chain(*each.lines.values()) for each in the_cast().rivals.values())):
        reader.read()
    for course in the_courses().by_key.values():
        run = context.profile.get(Arcade).begin(Seat(Colour.RED), course)
        for won in range(len(course.stages)):
            cleared = (Cleared(4000, 2),) * won
            show_run(
                context, context.profile.get(Arcade).keep(replace(run, cleared=cleared, tries=won))
            )
            assert rig.scene.run.cleared == cleared
            reader.read()
        keyboard.choose("play")
        reader.read()
        arcade = context.profile.get(Arcade)
        show_run(context, arcade.give_up(arcade.as_it_stands(run)))
        reader.read()
        show_run(
            context, replace(run, cleared=(*cleared, cleared[0]), is_over=True, awaits_ending=True)
        )
        for _ in range(len(course.ending) + 3):
            keyboard.confirm()
            reader.read()
    assert reader.faults == ""


def test_a_puzzle_from_its_hints_to_its_solution(rig, mouse, reader):
    go_to(rig, "puzzle")
    rig.app.clock.patient = True
    for _ in ("the cell", "the tile"):
        mouse.choose("hint")
        rig.step()
        reader.read()
    push(rig, PuzzleScene, Daily(rig.profile, "Ada"))
    scene = rig.scene
    reader.read()
    scene.awaits_retry = True
    reader.read()
    scene.awaits_retry, scene.outcome = False, Outcome(True, scene.task)
    reader.read()
    assert reader.faults == ""


def test_every_hint_in_the_room_between_two_of_three_players(rig, mouse, reader):
    scene = rig.open(replace(after(22, players=3), head_start=HeadStart(12, 12, 12)))
    assert mouse.aim
    for sentence in messages_in("game/analysis/reasons"):
        scene._remark = partial(tr, "Hint: {reason}", reason=translated(sentence))
        reader.read()
    assert reader.faults == ""


@pytest.mark.parametrize("size", [LEAST_WINDOW, (1024, 600)])
def test_the_ways_of_every_cell_with_two_players_or_three(rig, keyboard, reader, size):
    rig.resize(size)
    labels = set()
    for seed in range(12):
        record = seeded_position(seed)
        named = (replace(s, name=f"Bartholomäus {s.colour.value}") for s in record.seats)
        record = replace(record, seats=tuple(named)) if seed % 3 else against_bot(record, 7)
        rig.open(record)
        aim = keyboard.aim
        for cell in aim.offers:
            aim.point(cell)
            reader.read()
            labels.update(e.deed for way in aim.ways for e in aim.preview(Move(cell, way)).effects)
    assert len(labels) >= 3
    assert reader.faults == ""


@pytest.mark.parametrize("level", [None, 2, 7])
def test_any_three_things_that_a_way_does_fit_the_caption(rig, keyboard, reader, level):
    record = replace(after(3, players=3), head_start=HeadStart(12, 12, 12))
    rig.open(against_bot(record, level) if level else record)
    aim = keyboard.aim
    aim.point(next(cell for cell, ways in aim.offers.items() if len(ways) == 5))
    real = aim.preview(aim.move)
    for deeds, count in product(combinations_with_replacement(Deed, 3), (1, 2)):
        effects = tuple(map(Effect, deeds, Colour, [count] * 3))
        aim.preview = lambda move, effects=effects: real._replace(effects=effects)
        reader.read()
    assert reader.faults == ""


def test_every_call_out_and_notice(rig, reader):
    rig.app.store.settings.change(reduced_motion=True, chatter=False)
    for kind in MomentKind:
        record, move = before_moment(kind)
        scene = rig.open(record)
        scene.attempt(move)
        while scene.table.busy:
            rig.step()
            rig.step()
            reader.read(layered=True)
    for sentence in messages_in("game/storage", "game/system/desktop", "game/app/app"):
        rig.app.toasts.answer(translated(sentence))
        rig.step()
        reader.read(layered=True)
    assert reader.faults == ""


def test_results_and_what_they_lead_to(rig, reader):
    rig.app.store.settings.change(reduced_motion=True)
    context, outcomes = rig.context, set()
    arcade, free_play = context.profile.get(Arcade), context.profile.get(FreePlay)

    def finish(game, pick):
        while not game.is_finished:
            game.play(pick(game.position))
        context.play(game)
        reader.read()
        push(rig, ScoreScene, game)
        reader.read()

    for winner in (Colour.RED, Colour.BLUE):

        def pick(position, winner=winner):
            def gain(move):
                made = position.table.hexagons_awaiting(move.cell)
                return sum(1 if hexagon.colour is winner else -1 for hexagon in made)

            return max(position.legal_moves, key=gain)

        finish(stage := arcade.stage_game(run_at(rig, 5)), pick)
        finish(free_play.new_game(), pick)
        outcomes.add(stage.is_cleared)
    assert outcomes == {True, False}
    keep(rig, after(12, variant=Variant.TACTICAL))
    for open_scene in (
        context.menu,
        *(partial(rig.enter, each) for each in ("progress", "arcade", "games")),
    ):
        open_scene()
        rig.wait(0.6)
        reader.read()
    assert reader.faults == ""


@pytest.mark.parametrize("players", [2, 3])
def test_head_starts_praise_and_the_questions_about_them(
    rig, keyboard, reader, monkeypatch, players
):
    context, free_play = rig.context, rig.profile.get(FreePlay)
    seats = [Seat(colour, f"Bartholomäus {colour.value}") for colour in Colour][:players]
    for seat, rating in zip(seats, (2600, 400, 800), strict=False):
        settle(context.profile.ledger, rating, seat.name)
    given = HeadStart.giving({seat.colour: 12 for seat in seats[1:]})
    context.settings.change(seats=tuple(seats), head_start=given, reduced_motion=True)
    keyboard.choose("new_game")
    for widget_id in ("house_rules", "winner_by", "back", "start"):
        reader.read()
        keyboard.choose(widget_id)
    reader.read()
    StandIn(1, Random(1)).play(game := rig.scene.game, 30)
    context.play(game)
    if players == 2:
        ask_to_resign(context, game, print)
        reader.read()
    StandIn(1, Random(1)).play(game)
    context.play(game)
    reader.read()
    best = best_of_each(game.tree.line)
    for words in messages_in("game/analysis/praise"):
        said = {colour: each._replace(words=words) for colour, each in best.items()}
        monkeypatch.setattr("game.ui.scenes.score.best_of_each", lambda _, said=said: said)
        push(rig, ScoreScene, game)
        reader.read()
    context.follow(free_play.offer(game), game)
    reader.read()
    for open_scene in (
        partial(rig.enter, "games"),
        partial(context.review, game.copy(game.record.up_to(2))),
    ):
        open_scene()
        rig.wait(0.6)
        reader.read()
    assert reader.faults == ""


def test_an_ending_and_its_puzzle_and_a_players_progress(rig, keyboard, reader):
    ending = next(each for each in ENDINGS if each.best == 0.5 and each.is_open)
    record = replace(against_bot(ending.record), moves=(*ending.record.moves, ending.worst_move))
    remember(rig, record)
    rig.context.review(rig.open(record).game)
    for ply in range(len(record.moves) - 3, len(record.moves) + 1):
        rig.scene.study.go_to(ply)
        rig.scene.enter()
        reader.read()
    ledger, rivals = rig.profile.ledger, dict.fromkeys(the_cast().rivals, Tally(12, 34))
    puzzle = write_record(for_the_learner(ending.record))
    kept = tuple(Mistake(str(n), "", puzzle, "draw") for n in range(12))
    parts = {MISTAKES: kept, LOSSES: (Loss("a", 150), Loss("b", 0))}
    ledger.change(ledger.enrol("").id, partial(replace, rivals=rivals, parts=parts))
    rig.context.menu()
    rig.enter("progress")
    reader.read()
    settle(ledger, 1500)
    rig.enter("progress")
    reader.read()
    rig.enter("puzzles")
    reader.read()
    keyboard.choose("practice")
    reader.read()
    assert reader.faults == ""


def test_a_review_of_three_with_every_reason(rig, reader, monkeypatch):
    """Three players leave the note the least room."""
    record = with_bots(chance_game(1, 3, Variant.TACTICAL).up_to(15), None, 7, 4)
    remember(rig, record)
    rig.context.review(rig.open(record).game)
    study = (review := rig.scene).study
    for ply in range(len(record.moves) + 1):
        study.go_to(ply)
        rig.scene.enter()
        reader.read()
    study.go_to(study.review.key_move + 1)
    longest = sorted(messages_in("game/analysis"), key=lambda each: len(translated(each)))
    monkeypatch.setattr(Reason, "sentence", lambda *_: longest[-1])
    for _ in range(2):  # the move's note, and then the summary
        reader.read()
        study.sum_up()
    rig.scene.show_line()
    for tiles in (0, 99):
        rig.scene.playback.go_to(tiles)
        rig.step()
        reader.read()
    review.try_move()
    rig.app.clock.patient = True
    rig.until(lambda: rig.scene.branch.candidates)
    monkeypatch.setattr(type(rig.scene.branch), "outlook", ((1, 0, 0), False))
    reader.read()
    assert reader.faults == ""


def test_every_word_of_the_coach(rig, reader):
    scene, kinds = rig.open(with_bots(chance_game(1, 3).up_to(16), None, 7, 4)), list(ReasonKind)
    for kind in kinds[: kinds.index(ReasonKind.SCORES)]:
        push(rig, CoachScene, scene, Reason(kind, scene.game.position.mover), scene.game.undo)
        reader.read()
        rig.app.stack.pop()
    assert reader.faults == ""


def test_every_line_of_the_guide_and_of_every_mark(rig, reader, monkeypatch):
    lines = [each for each in vars(guide).values() if isinstance(each, Tip)]
    for stop, tips in (("guide", lines), ("play", [Tip(mark.value, mark) for mark in Mark])):
        scene = go_to(rig, stop)
        for tip in tips:
            monkeypatch.setattr(scene, "pick_tip", lambda tip=tip: tip)
            rig.step()
            reader.read()
            assert translated(tip.words) in rig.lines()
    monkeypatch.setattr(scene, "has_room_for_tip", lambda: False)
    for mark in Mark:
        monkeypatch.setattr(scene, "pick_tip", lambda mark=mark: Tip(mark.value, mark))
        monkeypatch.setattr(scene.table, "mark_under_pointer", lambda _, mark=mark: mark)
        rig.step()
        reader.read()
    assert reader.faults == ""


def test_every_goal_and_medal(rig, reader):
    def read_score(game):
        StandIn(7, Random(1)).play(game)
        rig.context.play(game)
        push(rig, ScoreScene, game)
        reader.read()

    free_play, ledger, you = rig.profile.get(FreePlay), rig.profile.ledger, Seat(Colour.RED)
    read_score(rig.profile.get(GuidedGame).new_game())
    for rival in [*the_cast().rivals.values()][:2]:
        read_score(free_play.challenge(you, rival))
        assert tr("A medal!") in rig.lines()
    solved = Solver(dailies=(datetime.now().astimezone(),))
    for achieve in (
        partial(replace, medals=dict.fromkeys(the_cast().rivals, 7.5)),
        lambda you: you.with_part(STARS, {"easy-2": (1,)}),
        lambda player: player.with_part(SOLVER, solved),
    ):
        ledger.change(ledger.enrol("").id, achieve)
        read_score(rig.profile.get(GuidedGame).new_game())
    for open_scene in (partial(rig.enter, "progress"), partial(go_to, rig, "gallery")):
        open_scene()
        reader.read()
    assert reader.faults == ""
