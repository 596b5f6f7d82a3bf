"""The Games screen, which lists the saved games and reads only those on the page."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain

from pygame import FRect

from ....play import Game
from ....storage import SavedGame
from ....text import tr, tr_n
from ....ui.input.intents import Intent
from ....ui.layout import FINGER, REST, columns, rows
from ....ui.paint import theme
from ....ui.paint.canvas import Canvas
from ....ui.parts.giving_up import give_up_to
from ....ui.scene import Context, Scene
from ....ui.widgets import Button, PagedList, Widget
from ..mode import FreePlay
from .game_row import draw_game_row

_PAGE_SIZE = 5


class GamesScene(Scene):
    """The screen that lists the saved games, to open, review, copy or delete them.

    A deleted game keeps its row until the screen is left, so that it can be brought back.
    """

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._free_play = context.profile.get(FreePlay)
        self._games = games = self._free_play.games
        self._deleted = games.deleted
        self._deleted.clear()  # those of an earlier visit
        self._read: dict[SavedGame, Game] = {}
        """The games on the page, without any that are deleted or cannot be read."""
        self.listing: PagedList[SavedGame] = PagedList(
            _PAGE_SIZE, lambda: games.count() + len(self._deleted), self._read_page
        )

    @property
    def _lines(self) -> list[tuple[SavedGame, FRect]]:
        return list(zip(self.listing.items, rows(self.page.body, _PAGE_SIZE, gap=14), strict=False))

    def enter(self) -> None:
        self._games.refresh()
        self.listing.reload()

    def widgets(self) -> Sequence[Widget]:
        paste = Button("paste", self.beside_back(220), tr("Paste a record"), self.context.paste)
        lines = (self._buttons(number, *line) for number, line in enumerate(self._lines, 1))
        return [*chain(*lines), self.back_button(), paste, *self.listing.buttons(self.page.foot)]

    def handle(self, intent: Intent) -> None:
        if not self.use_clipboard(intent):
            super().handle(intent)

    def update(self, dt: float) -> None:
        """Close the gap in the page if one of its games has turned out to be gone or damaged."""
        if {*self.listing.items} - {*self._read, *self._deleted}:
            self.listing.reload()

    def draw(self, canvas: Canvas) -> None:
        count = self.listing.count - len(self._deleted)
        remark = tr_n(
            "{count:,} game, any unfinished first.", "{count:,} games, any unfinished first.", count
        )
        self.draw_title(canvas, tr("Games"), remark if count > 1 else "")
        if not self.listing.count:
            words = tr("No games yet. Every game that you play is kept here.")
            canvas.text(words, self.page.whole.center, theme.BANNER, theme.TEXT, "centre")
        self.listing.draw(canvas, self.page.foot)
        for saved, line in self._lines:
            canvas.card(line, theme.RAISED if saved in self._deleted else theme.EDGE)
            if saved in self._deleted:
                canvas.text(
                    tr("Deleted"), (line.left + 144, line.centery), theme.LABEL, theme.MUTED
                )
            elif game := self._read.get(saved):
                draw_game_row(canvas, line, game, saved.played)

    def _read_page(self, start: int, size: int) -> list[SavedGame]:
        """Return a page's rows and read their games."""
        page, self._read = self._games.page(start, size, also=self._deleted), {}
        for saved in page:
            if saved not in self._deleted and (opened := self._games.open(saved.name)):
                self._read[saved] = self._free_play.resume(opened)
        return page

    def _buttons(self, number: int, saved: SavedGame, line: FRect) -> list[Button]:
        _, strip = columns(line.inflate(-28, FINGER - line.height), (REST, 496))
        first, second, third, last = columns(strip, 4, gap=0)
        if saved in self._deleted:
            restore = partial(self._restore, saved)
            return [Button(f"delete_{number}", last.union(third), tr("Undo delete"), restore)]
        use, context = partial(self._with_game, saved), self.context
        return [
            Button(f"open_{number}", first, tr("Open"), partial(use, context.play), primary=True),
            Button(f"review_{number}", second, tr("Review"), partial(use, context.review)),
            Button(f"copy_{number}", third, tr("Copy"), partial(use, self.copy_record)),
            Button(
                f"delete_{number}",
                last,
                tr("Delete"),
                partial(use, partial(self._ask_to_delete, saved)),
            ),
        ]

    def _with_game(self, saved: SavedGame, use: Callable[[Game], None]) -> None:
        """Open a saved game and call `use` with it, or reload the list if it cannot be opened."""
        if opened := self._games.open(saved.name):
            use(self._free_play.resume(opened))
        else:
            self.listing.reload()

    def _ask_to_delete(self, saved: SavedGame, game: Game) -> None:
        give_up_to(self.context, game, tr("Delete"), partial(self._delete, saved, game))

    def _delete(self, saved: SavedGame, game: Game) -> None:
        self._free_play.give_up(game)
        self._games.delete(saved)
        self.listing.reload()

    def _restore(self, saved: SavedGame) -> None:
        self._games.restore(saved)
        self.listing.reload()
