"""Words stand by whatever they are about, and hide no cell that the mover can use."""

from dataclasses import replace
from itertools import chain

import pytest
from pygame import FRect, Vector2

from game.analysis.moments import MomentKind
from game.cast import the_cast
from game.features.lessons.reader import load_lessons
from game.features.lessons.scenes.lesson import LessonScene
from game.rules import Variant
from game.text import translated
from game.ui.paint.canvas import Canvas
from game.ui.scenes.coach import CoachScene
from game.ui.table import annotations
from game.ui.table.fan import DISC
from tests.games import chance_game
from tests.languages import messages_in
from tests.reviews import first_fault
from tools.driving.records import before_moment

from .stops import AT_TABLE, go_to, push
from .studying import open_review
from .tables import after, against_bot

pytestmark = pytest.mark.usefixtures("words_only")

LESSONS = load_lessons()


@pytest.fixture
def panels(monkeypatch):
    """Collect the box of each bubble, tag and toast that is drawn."""
    boxes, panel = [], Canvas.panel
    monkeypatch.setattr(
        Canvas, "panel", lambda *how, **more: (boxes.append(how[1]), panel(*how, **more))
    )
    return boxes


def drawn_afresh(rig, panels):
    panels.clear()
    rig.redraw()
    return panels


@pytest.mark.parametrize("players", [2, 3])
def test_a_rivals_bubble_is_next_to_its_station_and_off_the_table(rig, mouse, panels, players):
    table = rig.open(against_bot(after(21, players=players, variant=Variant.TACTICAL))).table
    assert mouse.aim
    lines = chain(*(chain(*each.lines.values()) for each in the_cast().rivals.values()))
    for station in [*table.panels.stations.values()][1:]:
        station.figure.say(max(lines, key=len, default=None) or "Hello!")
        (bubble,) = (
            box for box in drawn_afresh(rig, panels) if box.height > 40 and box.width < 250
        )
        assert not bubble.colliderect(table.camera.area)
        assert bubble.colliderect(station.spots.box.inflate(0, 50))
        station.figure.calm()


@pytest.mark.parametrize("stop", AT_TABLE)
def test_a_toast_hides_no_cell_and_no_button(rig, panels, stop):
    scene = go_to(rig, stop)
    for sentence in sorted(messages_in("game/storage"), key=len)[::8]:
        rig.app.toasts.answer(translated(sentence))
        toast = drawn_afresh(rig, panels)[-1]
        assert toast.top > scene.table.camera.area.bottom
        assert stop in ("board", "retry") or not toast.collideobjects(scene.form.widgets)


def test_a_call_out_is_gone_once_somebody_aims(rig, keyboard):
    record, move = before_moment(MomentKind.BLOCK)
    rig.open(replace(record, seats=tuple(replace(seat, level=None) for seat in record.seats)))
    keyboard.place(move)
    rig.until(lambda: "Blocked!" in rig.lines(), seconds=3)
    assert keyboard.aim
    rig.step()
    assert "Blocked!" not in rig.lines()


def test_the_reviews_tags_touch_their_cells_and_hide_no_open_one(rig, mouse, panels, monkeypatch):
    study, seen, draw_tags = open_review(rig, mouse, chance_game(5)), [], annotations.draw_tags

    def check(canvas, table, position, tags):
        panels.clear()
        draw_tags(canvas, table, position, tags)
        view, cell = table.view, FRect((0, 0), Vector2(1.2, 1.2) * table.view.radius)
        usable = [cell.move_to(center=view.place(move.cell)) for move in position.legal_moves]
        owners = [each for each, pile in tags.items() for _ in pile]
        for owner, tag in zip(owners, panels, strict=True):
            assert tag.collidelist(usable) < 0
            assert tag.colliderect(cell.move_to(center=view.place(owner)).inflate(130, 130))
        seen.extend(owners)

    monkeypatch.setattr(annotations, "draw_tags", check)
    for ply in range(1, len(study.review.turns) + 1):
        rig.scene._go_to(ply)
        rig.settle()
        rig.redraw()
    assert len(seen) > 50


@pytest.mark.parametrize(("players", "seat"), [(2, 0), (2, 1), (3, 0), (3, 1), (3, 2)])
def test_a_hint_and_the_coach_stand_by_the_player_whom_they_are_for(rig, mouse, players, seat):
    scene = rig.open(after(30 + seat, players=players))
    aim, own = mouse.aim, scene.table.panels.spots(scene.game.position.mover).box
    mouse.command("hint")
    rig.until(lambda: aim.hint)
    assert any(line.startswith("Hint:") for line in rig.text_in(own.inflate(0, 260)))
    mouse.place(aim.hint)
    push(rig, CoachScene, scene, first_fault(chance_game(5)), scene.game.undo)
    rig.step()
    column = own.inflate(0, 1600)
    assert "Coach: wait!" in rig.text_in(column)
    assert all(column.contains(w.rect) and not own.colliderect(w.rect) for w in rig.scene.widgets())


@pytest.mark.parametrize("number", range(len(LESSONS)))
def test_no_fan_hides_the_words_of_a_lesson(rig, keyboard, number):
    rig.context.stack.push(LessonScene(rig.context, LESSONS[number], ""))
    aim, table = keyboard.aim, rig.scene.table
    rig.step()
    words = [box for _, box in rig.app.canvas.written if rig.scene.middle.contains(box)]
    words = [box for box in words if not box.colliderect(table.camera.area.union(table.caption))]
    assert len(words) >= 3
    for cell in aim.offers:
        aim.point(cell)
        for at in table.placer.fan.places(aim).values():
            assert FRect(0, 0, 2 * DISC, 2 * DISC).move_to(center=at).collidelist(words) < 0
