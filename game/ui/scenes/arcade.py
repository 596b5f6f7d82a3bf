"""Before a run: the player, a colour and a course."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect, Vector2

from ...modes.arcade import Arcade, Course, the_courses
from ...progress import Player, Roster, Run
from ...rules import Colour, Seat
from ...storage import SettingsFile
from ...text import tr, tr_n, translated
from ..feedback import Feedback
from ..figures import Troupe
from ..layout import REST, columns, narrowed, rows
from ..names import player_name
from ..paint import theme
from ..paint.canvas import Canvas
from ..paint.portraits import Look
from ..widgets import Button, PagedList, Stepper, Widget
from .navigator import Navigator
from .scene import Scene
from .seat_widgets import Sitter, SolidPicker
from .trophies import draw_lives, draw_star_count, draw_top_ten

_PAGE_SIZE = 3


@dataclass(kw_only=True)
class CourseCard(Button):
    course: Course
    stars: int
    run: Run | None

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.card(self.rect, *((theme.GOLD, theme.RAISED) if focused else (theme.EDGE,)))
        title, size, state = rows(self.rect.inflate(-48, -28), (58, 30, REST), gap=4)
        stages, ink = self.course.stages, theme.GOLD if focused else theme.TEXT
        canvas.text(self.label, title.midleft, theme.TITLE, ink, width=title.width - 110)
        draw_star_count(canvas, Vector2(title.midright) - (98, 0), self.stars, self.course)
        words = tr_n(
            "{count} stage, at levels {first} to {last}",
            "{count} stages, at levels {first} to {last}",
            len(stages),
            first=stages[0].level,
            last=stages[-1].level,
        )
        canvas.text(words, size.midleft, theme.BODY, theme.MUTED, width=size.width)
        if self.run:
            words = tr("Go on at stage {number}", number=len(self.run.cleared) + 1)
            canvas.text(words, state.midleft, theme.LABEL, theme.MINT, width=state.width - 120)
            draw_lives(canvas, Vector2(state.midright) - (50, 0), 15, self.run.lives)
            return
        for n, stage in enumerate(stages):
            host = stage.rivals[0]
            canvas.portrait(Look(host, host.colour), Vector2(state.midleft) + (22 + 47 * n, 0), 25)


class ArcadeScene(Scene):
    def __init__(
        self,
        go: Navigator,
        feedback: Feedback,
        arcade: Arcade,
        roster: Roster,
        settings: SettingsFile,
        troupe: Troupe,
    ) -> None:
        super().__init__(go, feedback)
        self._arcade, self._roster, self._settings, self._troupe = arcade, roster, settings, troupe
        arcade.ledger.refresh()
        arcade.runs.refresh()
        roster.enrol_the_seated()
        self._list = PagedList.of([*the_courses().by_id.values()], _PAGE_SIZE)
        self._shown = max(self._list.items, key=self._last_played, default=None)
        self.form.focus = self._shown and _widget_id(self._shown)

    @property
    def _seat(self) -> Seat:
        return self._settings.current.arcade or self._roster.usual_seat

    @property
    def _player(self) -> Player:
        return self._arcade.ledger.progress.player(self._seat.name)

    @property
    def _columns(self) -> list[FRect]:
        """The player, the courses and the top ten."""
        return columns(self.page.body, (300, REST, 392), gap=22)

    def widgets(self) -> Sequence[Widget]:
        places = rows(self._columns[1], _PAGE_SIZE, gap=20)
        cards = [
            CourseCard(
                _widget_id(course),
                place,
                translated(course.name),
                partial(self._play, course),
                course=course,
                stars=sum(self._player.stars.get(course.id, ())),
                run=self._arcade.run_of(self._player, course),
            )
            for course, place in zip(self._list.items, places, strict=False)
        ]
        pages = self._list.buttons(self.page.foot)
        return [*cards, *self._player_widgets(), self.back_button(), *pages]

    def update(self, dt: float) -> None:
        focused = self.form.focused
        self._shown = focused.course if isinstance(focused, CourseCard) else self._shown

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, tr("Arcade"), tr("Climb to Agony on three lives."))
        card, _, board = self._columns
        canvas.card(card, canvas.palette.ink(self._seat.colour))
        self._list.draw(canvas, self.page.foot)
        if self._shown:
            draw_top_ten(canvas, board, self._arcade.ledger.progress, self._shown)

    def _player_widgets(self) -> list[Widget]:
        seat, roster = self._seat, self._roster
        self.figures = self._troupe.recast(self.figures, [seat])
        face, _, solids, _, who, new = rows(
            self._columns[0].inflate(-28, -64), (220, REST, 84, REST, 52, 52)
        )
        names = dict.fromkeys(["", *(player.name for player in roster.named), seat.name])
        wear = partial(roster.wear, seat, [seat])
        ask = partial(self.go.name_entry, "", self._name)
        players = [(name, player_name(name)) for name in names]
        choice = Stepper("who", who, players, seat.name, lambda name: self._sit(name=name))
        return [
            Sitter(
                "face",
                narrowed(face, 200),
                tr("Change"),
                partial(self.go.faces, self.figures[0].character, wear),
                figure=self.figures[0],
                colour=seat.colour,
                watching=self.form.cursor,
            ),
            SolidPicker("solid", solids, seat.colour, self._recolour),
            *([choice] if players[1:] else []),
            Button("name", new, tr("New player") if seat.name else tr("Add a name"), ask),
        ]

    def _last_played(self, course: Course) -> int:
        run = self._arcade.run_of(self._player, course)
        return run.recency if run else 0

    def _sit(self, name: str | None = None, colour: Colour | None = None) -> None:
        seat = self._seat
        name = seat.name if name is None else name
        self._settings.change(arcade=replace(seat, name=name, colour=colour or seat.colour))

    def _recolour(self, colour: Colour) -> None:
        self._roster.ledger.enrol(self._seat.name, self.figures[0].character.id)
        self._sit(colour=colour)

    def _name(self, name: str) -> None:
        if name := Seat(self._seat.colour, name).name:
            self._sit(self._roster.give_name(self._seat, [self._seat], name, is_first=True).name)

    def _play(self, course: Course) -> None:
        run = self._arcade.run_of(self._player, course) or self._arcade.begin(self._seat, course)
        self.go.runs.map(run)


def _widget_id(course: Course) -> str:
    return f"course_{course.id}"
