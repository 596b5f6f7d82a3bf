"""A game in play, and the mode that says what it allows and what follows it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from ..bot.openings import SET_TILES
from ..progress import Progress, Result, Series
from ..rules import Colour, HeadStart, Move, Position, Record, Seat, Turn
from ..storage import SaveFile
from ..text import Message
from .tree import GameTree

_OPENING = 6  # tiles

GameType = TypeVar("GameType", bound="Game")
"""The class of game that a mode or a feature handles."""


class Aid(Enum):
    HINT = auto()
    UNDO = auto()
    COACH = auto()


class Offer(NamedTuple):
    """The button for what is likeliest to follow a game."""

    id: str
    label: Message
    start: Callable[[], Game] | None = None
    """Makes the next game. Without it, the mode's feature says what comes next."""
    closer: tuple[HeadStart, Callable[[], Game]] | None = None
    """Another head start to offer first, and what makes the next game with it."""


class ScoreCard(NamedTuple):
    """A card on the score screen, for what a game has won or cost."""

    title: Message
    lines: Sequence[tuple[str | Colour, str]] = ()
    """Each a label, or a player, and a value."""
    remark: Message | None = None
    stars: tuple[int, int] | None = None
    """So many out of so many."""
    lives: tuple[int, int] | None = None
    medal: float | None = None
    """The level that is written on it."""


class ModeFor(Generic[GameType]):
    """Unless a mode says otherwise, a game allows no aid, counts for nothing and leads nowhere."""

    id: ClassVar[str]
    """The name of the feature that shows its games, which is the name of that feature's folder."""
    aids: ClassVar[frozenset[Aid]] = frozenset()
    shares_record: ClassVar[bool] = True
    """Whether an unfinished game may be copied, and so studied elsewhere."""
    on_leaving: ClassVar[Message] = Message("Every game is kept as you play, and waits in Games.")
    """What a player who has paused should know."""
    on_resigning: ClassVar[Message | None] = None
    """What a player should know before they resign. Without it, nobody can."""
    bots_resign: ClassVar[bool] = False
    """Whether a bot offers to, once it cannot catch up."""
    names_goal: ClassVar[bool] = False
    """Whether its score screen suggests what to try for next, in any feature."""

    def allows(self, aid: Aid, seat: Seat) -> bool:
        return aid in self.aids

    def scripted_move(self, game: GameType) -> Move | None:
        """Return the move of a bot that plays to a script, and not by its level."""
        return None

    def mark_aided(self, key: str) -> None:
        """An unfinished game has had help."""

    def book(self, result: Result) -> None:
        """A game has ended. Another with the same key may end later."""

    def follow_players(self) -> None:
        """Update the mode's own files after two players have been joined."""

    def forget(self, player: str) -> None:
        """Remove an erased player's things from the mode's own files."""

    def forfeit_in(self, game: GameType) -> Result | None:
        """The loss that giving a game up now would be."""
        return game.forfeit

    def can_restart(self, game: GameType) -> bool:
        return True

    def restart(self, game: GameType) -> GameType | None:
        """What takes the place of a game that is given up, if the mode allows that."""
        return None

    def heading(self, game: GameType) -> Message | None:
        """The line under the face-off, such as the number of a stage."""
        return None

    def series(self, game: GameType) -> Series:
        """The rematches that have led to the game, and the game itself once it has ended."""
        return ()

    def score_cards(self, game: GameType) -> list[ScoreCard]:
        return []

    def offer(self, game: GameType) -> Offer | None:
        return None


class Game:
    """Every change is saved. A finished game never changes again: playing on starts a copy."""

    def __init__(
        self, record: Record, mode: ModeFor[Any], file: SaveFile | None = None, taken_over: int = 0
    ) -> None:
        self.mode = mode
        self.tree = GameTree(record)
        self.taken_over = taken_over
        """How many tiles were down when the players sat down. Those moves are not theirs."""
        self.said: set[str] = set()
        """The lines that the rivals have used up."""
        self._file = file
        self._awaits_tile = False

    @property
    def position(self) -> Position:
        return self.tree.position

    @property
    def record(self) -> Record:
        return self.tree.record

    @property
    def played(self) -> Record:
        """The moves that stand: all those of a finished game, else those up to the cursor."""
        record = self.tree.up_to(len(self.tree.line) if self.is_finished else self.tree.ply)
        return replace(record, resigned=self.tree.end.resigned)

    @property
    def is_finished(self) -> bool:
        """Whether it has been played to its end, wherever the cursor is now."""
        return self.tree.end.is_over

    @property
    def has_set_opening(self) -> bool:
        return self.taken_over == SET_TILES

    @property
    def is_copy(self) -> bool:
        return bool(self._file and self._file.is_copy)

    @property
    def result_key(self) -> str | None:
        """None if the game can have no result of its own, being a copy of a finished one."""
        return self._file.result_key(self.tree.setup) if self._file else None

    @property
    def is_looking_back(self) -> bool:
        return self.is_finished and not self.position.is_over

    @property
    def human_to_move(self) -> Seat | None:
        seat = self._seat_to_move
        return seat if seat and not seat.is_bot else None

    @property
    def bot_to_move(self) -> Seat | None:
        """No bot plays on from a finished game, or looking back would start a copy."""
        seat = self._seat_to_move
        return seat if seat and seat.is_bot and not self.is_finished else None

    @property
    def can_hint(self) -> bool:
        seat = self.human_to_move
        return seat is not None and self.mode.allows(Aid.HINT, seat)

    @property
    def humans(self) -> list[Colour]:
        return [seat.colour for seat in self.tree.setup.seats if not seat.is_bot]

    @property
    def can_resign(self) -> bool:
        is_begun = len(self.tree.setup.seats) == 2 and self.tree.ply and not self.is_finished
        return bool(is_begun and self.mode.on_resigning)

    @property
    def forfeit(self) -> Result | None:
        """The loss that a lone human takes by giving the game up now.

        There is none in the opening, which ends early if somebody scores. Nor is there in a copy,
        whose game goes on.
        """
        line, key = self.tree.line, self.result_key
        own_tiles = len(line) - SET_TILES * self.has_set_opening
        is_under_way = own_tiles >= _OPENING or any(turn.hexagons for turn in line)
        if not (key and is_under_way and len(self.humans) == 1) or self.is_finished or self.is_copy:
            return None
        bots = tuple(seat.colour for seat in self.tree.setup.seats if seat.is_bot)
        return Result(key, self.record, bots)

    @property
    def can_undo(self) -> bool:
        return Aid.UNDO in self.mode.aids and any(ply < self.tree.ply for ply in self._decisions())

    @property
    def undone_player(self) -> Colour | None:
        """Whose move an undo would take back."""
        return self.tree.line[self._last_decision].mover if self.can_undo else None

    @property
    def can_share(self) -> bool:
        return self.mode.shares_record or self.is_finished

    @property
    def can_redo(self) -> bool:
        return Aid.UNDO in self.mode.aids and self.position is not self.tree.end

    def is_known_to(self, progress: Progress) -> bool:
        """Say whether the game is this computer's own, and not only a record from elsewhere."""
        return progress.knows_game(self.result_key) or bool(
            self._file and self._file.has_fixed_name
        )

    def play(self, *moves: Move) -> Turn:
        """Make a move, or several as one change, and give the last turn. Raises IllegalMove."""
        if self.is_looking_back and not self.position.refusal(moves[0]):
            self._file = self._file and self._file.copy(key=None)
            self.tree = GameTree(self.tree.up_to(self.tree.ply))
        *_, turn = map(self.tree.play, moves)
        self._settle()
        return turn

    def resign(self, colour: Colour) -> None:
        """End a game of two at the cursor. Raises IllegalMove."""
        self.tree.resign(colour)
        self._settle()

    def note_said(self, line: str) -> None:
        self.said.add(line)

    def take_aid(self) -> None:
        """It has had a hint, an undo, the coach or a review. Once it is over, none matters."""
        if not self.is_finished and (key := self.result_key):
            self.mode.mark_aided(key)

    def undo(self) -> None:
        """Go back to a human's last decision."""
        if self.can_undo:
            self.take_aid()
            self._go_to(self._last_decision)

    def redo(self) -> None:
        """Go on to a human's next decision, or as far as the game was played."""
        if self.can_redo:
            later = (ply for ply in self._decisions() if ply > self.tree.ply)
            self._go_to(min(later, default=len(self.tree.line)))

    def copy(self, record: Record) -> Game:
        """Another line of this game, as a game of its own. It is not saved yet."""
        self.take_aid()  # they have one result, so a copy is as good as an undo
        is_void = self.is_finished or record.bag != self.tree.setup.bag
        file = self._file and self._file.copy(None if is_void else self.result_key)
        return Game(record, self.mode, file, self.taken_over)

    def play_on(self, record: Record) -> Game:
        """A copy that is saved only once a tile is laid in it."""
        copy = self.copy(record)
        copy._awaits_tile = True
        return copy

    def save(self) -> None:
        if self._file and not self._awaits_tile:
            self._file.save(self.record, self.is_finished)

    @property
    def _seat_to_move(self) -> Seat | None:
        mover = self.position.mover
        return self.tree.setup.seat(mover) if mover else None

    @property
    def _last_decision(self) -> int:
        return max(ply for ply in self._decisions() if ply < self.tree.ply)

    def _settle(self) -> None:
        self._awaits_tile = False
        # Booked first, as the last move is written only once its result has been.
        if self.position.is_over and (key := self.result_key):
            self.mode.book(Result(key, self.record, self.position.winners))
        self.save()

    def _go_to(self, ply: int) -> None:
        self.tree.go_to(ply)
        if not self.is_finished:
            self.save()

    def _decisions(self) -> Iterator[int]:
        """The plies at which a human moved; where only bots play, all of them."""
        humans, own = self.humans, enumerate(self.tree.line[self.taken_over :], self.taken_over)
        return (ply for ply, turn in own if turn.mover in humans or not humans)


Mode = ModeFor[Game]
"""The base class for a mode whose games are plain `Game` objects."""
