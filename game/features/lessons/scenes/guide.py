"""The guided game's table, with a tip above it and the ghost on the move that is taught."""

from __future__ import annotations

from pygame import FRect

from ....analysis.marks import Tip
from ....analysis.preview import Clues
from ....play import Game
from ....rules import Move
from ....ui.layout import REST, rows
from ....ui.motion import Script
from ....ui.scene import Context
from ....ui.scenes.play import PlayScene
from ...exercise import LEARNER
from .. import guide

_TO_READ = 1.6  # seconds, after which the ghost or the rival's tile may hide what a line speaks of


class GuideScene(PlayScene):
    """The scene of the guided game, which shows a tip and a suggested move at each turn."""

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context, game)
        self.table.is_guided = True
        self._ply = -1
        self._comment: Tip | None = None
        self._advice: guide.Advice | None = None
        self._has_been_read = True
        """Whether the comment on the latest tile has been on show for long enough to read."""

    @property
    def tip_place(self) -> FRect:
        return rows(self.middle.inflate(-16, -8), (64, REST))[0]

    def table_area(self) -> FRect:
        return rows(self.middle, (76, REST), gap=0)[1]

    def has_room_for_tip(self) -> bool:
        return True

    def introduce(self) -> None:
        """Leave out the call-out and the greeting, as the guide has the first word."""

    def hurry(self) -> None:
        """Speed up the table's animations, as a press during them asks.

        This does nothing before the first hexagon, or while the guide is teaching a block, so
        that a player who keeps pressing still sees both.
        """
        if self.table.shown.hexagons and self.tip not in (guide.BLOCK, guide.BLOCKED):
            super().hurry()

    def attempt(self, move: Move) -> None:
        super().attempt(move)
        self.table.animate(self._leave_time_to_read())

    def begin_turn(self) -> None:
        """Let the learner move, with the ghost on the move that is taught.

        The first turn has no marks on its fan, to keep it simple.
        """
        self.table.clues = Clues.ALL if self.game.tree.ply > 1 else Clues.GAPS
        super().begin_turn()
        self._consult_guide()
        if self._advice:
            self.table.placer.show_hint(self._advice.move)

    def reminder(self) -> str:
        return ""

    def pick_tip(self) -> Tip | None:
        """Return the line to show: first a comment on the latest tile, then what to do next."""
        self._consult_guide()
        tip = self._comment
        if self._has_been_read or not tip:
            if self.table.shown.mover is None:
                tip = None if self.game.position.resigned else guide.END
            elif self._advice:
                tip = self._advice.tip
        if tip and tip.mark:
            self.first_marks.note(tip.mark)
        return tip

    def _consult_guide(self) -> None:
        """Fetch the guide's comment and advice again if another tile has landed."""
        if (ply := len(self.table.shown.tiles)) != self._ply:
            self._ply, turns = ply, self.game.tree.line[:ply]
            self._has_been_read = not self.table.busy
            self._comment = guide.comment(turns) if turns else None
            is_learners = turns and turns[-1].after.mover is LEARNER
            self._advice = guide.advice(turns) if is_learners else None

    def _leave_time_to_read(self) -> Script:
        """Pause the game after a tile lands, so that the player can read the guide's line.

        One pause is for a comment on the player's tile or on a hexagon. Another is for the line
        that follows, if it says to close or to block, or if the game is over.
        """
        self._consult_guide()
        turn = self.game.tree.turns[-1]
        if self._comment and (turn.mover is LEARNER or turn.hexagons):
            yield _TO_READ
        self._has_been_read = True
        if turn.after.is_over or (self._advice and self._advice.tip in (guide.CLOSE, guide.BLOCK)):
            yield _TO_READ
