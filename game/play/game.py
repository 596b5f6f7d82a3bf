"""A game being played, and the mode that says what it allows and what follows it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from ..bot.openings import SET_TILES
from ..progress import Progress, Result
from ..rules import Colour, HeadStart, Move, Position, Record, Seat, Turn
from ..storage import SaveFile
from ..text import Message
from .tree import GameTree

_OPENING = 6  # tiles

GameType = TypeVar("GameType", bound="Game")
"""The class of game that a mode or a feature handles."""


class Aid(Enum):
    """A kind of help that a player can have during a game."""

    HINT = auto()
    UNDO = auto()
    COACH = auto()


class Offer(NamedTuple):
    """The first button after a game, such as Rematch or Next stage."""

    id: str
    label: Message
    start: Callable[[], Game] | None = None
    """A function that makes the next game. Without one, the feature's `go_on` is called."""
    closer: tuple[HeadStart, Callable[[], Game]] | None = None
    """A fairer head start to suggest first, and a function that makes a game with it."""


class ScoreCard(NamedTuple):
    """A card on the score screen, which shows what a game has won or cost."""

    title: Message
    lines: Sequence[tuple[str, str]] = ()
    """The card's rows, each a label and a value."""
    remark: Message | None = None
    stars: tuple[int, int] | None = None
    """The stars that were earned, and the most that could be."""
    lives: tuple[int, int] | None = None
    """The lives that are left, and the most that a player can have."""
    medal: float | None = None
    """The level that is written on a medal, if the card shows one."""


class ModeFor(Generic[GameType]):
    """A way to play, which says what its games allow, how they count and what follows.

    By default a game allows no aid, counts for nothing and leads nowhere. A mode with plain games
    subclasses `Mode`.
    """

    id: ClassVar[str]
    """The folder name of the feature that shows this mode's games."""
    aids: ClassVar[frozenset[Aid]] = frozenset()
    """The kinds of help that players may have."""
    shares_record: ClassVar[bool] = True
    """Whether the record of an unfinished game may be copied to the clipboard."""
    on_leaving: ClassVar[Message] = Message("Every game is kept as you play, and waits in Games.")
    """The sentence in the pause menu that says what happens if the player leaves."""
    on_resigning: ClassVar[Message | None] = None
    """The warning that a player gets before resigning. With None, nobody can resign."""
    names_goal: ClassVar[bool] = False
    """Whether the score screen suggests a next goal, which may come from any feature."""

    def allows(self, aid: Aid, seat: Seat) -> bool:
        """Return whether the player in a seat may have this kind of help."""
        return aid in self.aids

    def scripted_move(self, game: GameType) -> Move | None:
        """Return the bot's move if it plays to a script, or None to let it search as usual."""
        return None

    def mark_aided(self, key: str) -> None:
        """Note that the unfinished game with this result key has had help."""

    def book(self, result: Result) -> None:
        """Count a finished game's result in the progress.

        It may be called again with the same key, when a copy of the game ends.
        """

    def follow_players(self) -> None:
        """Update the mode's own files after two players have been joined."""

    def forget(self, player: str) -> None:
        """Remove an erased player's data from the mode's own files."""

    def forfeit_in(self, game: GameType) -> Result | None:
        """Return the loss that giving the game up now would count as, or None if it is free."""
        return game.forfeit

    def restart(self, game: GameType) -> GameType | None:
        """Give a game up and return a new one in its place, or None if the mode has none."""
        return None

    def heading(self, game: GameType) -> Message | None:
        """Return the words to call out as a new game opens, such as the number of a stage."""
        return None

    def score_cards(self, game: GameType) -> list[ScoreCard]:
        """Return the cards to show on a finished game's score screen."""
        return []

    def offer(self, game: GameType) -> Offer | None:
        """Return the button that leads on from a finished game, if there is one."""
        return None


class Game:
    """A game being played: its moves, its mode and its file.

    Every change is saved. A finished game never changes again: playing on starts a copy.
    """

    def __init__(
        self, record: Record, mode: ModeFor[Any], file: SaveFile | None = None, taken_over: int = 0
    ) -> None:
        self.mode = mode
        self.tree = GameTree(record)
        self.taken_over = taken_over
        """How many tiles were already down when the players began. They cannot be undone."""
        self.said: set[str] = set()
        """The sentences that the rivals have spoken, so that none is repeated."""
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
        """The record without moves to redo: up to the cursor, or all of a finished game."""
        record = self.tree.up_to(len(self.tree.line) if self.is_finished else self.tree.ply)
        return replace(record, resigned=self.tree.end.resigned)

    @property
    def is_finished(self) -> bool:
        """Whether the game has been played to its end, wherever the cursor is now."""
        return self.tree.end.is_over

    @property
    def has_set_opening(self) -> bool:
        """Whether the program laid the game's first tiles as a set opening."""
        return self.taken_over == SET_TILES

    @property
    def is_copy(self) -> bool:
        """Whether the game was branched off another saved game."""
        return bool(self._file and self._file.is_copy)

    @property
    def file_name(self) -> str:
        """The name under which the game is saved, or "" if it has no file."""
        return self._file.path.name if self._file else ""

    @property
    def result_key(self) -> str | None:
        """The key under which the game's result is counted, or None if it cannot count.

        A game with no file has none, and nor has a copy of a finished game.
        """
        return self._file.result_key(self.tree.setup) if self._file else None

    @property
    def is_looking_back(self) -> bool:
        """Whether the game is finished, but undo has gone back to an earlier position."""
        return self.is_finished and not self.position.is_over

    @property
    def human_to_move(self) -> Seat | None:
        """The seat of the person whose turn it is, or None if it is no person's."""
        seat = self._seat_to_move
        return seat if seat and not seat.is_bot else None

    @property
    def bot_to_move(self) -> Seat | None:
        """The seat of the bot that should move now, or None.

        No bot moves in a finished game, or looking back through it would start a copy.
        """
        seat = self._seat_to_move
        return seat if seat and seat.is_bot and not self.is_finished else None

    @property
    def can_hint(self) -> bool:
        seat = self.human_to_move
        return seat is not None and self.mode.allows(Aid.HINT, seat)

    @property
    def humans(self) -> list[Colour]:
        """The colours that people play, in turn order."""
        return [seat.colour for seat in self.tree.setup.seats if not seat.is_bot]

    @property
    def can_resign(self) -> bool:
        """Whether a player may resign: in a game of two under way, if the mode allows it."""
        is_begun = len(self.tree.setup.seats) == 2 and self.tree.ply and not self.is_finished
        return bool(is_begun and self.mode.on_resigning)

    @property
    def forfeit(self) -> Result | None:
        """The loss that a lone human would take by giving the game up now, or None.

        There is none in the opening, which ends early if somebody scores. Nor is there in a copy,
        since the original goes on.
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
        """The colour whose move an undo would take back, or None if there is no undo."""
        return self.tree.line[self._last_decision].mover if self.can_undo else None

    @property
    def can_share(self) -> bool:
        """Whether the game's record may be copied to the clipboard."""
        return self.mode.shares_record or self.is_finished

    @property
    def can_redo(self) -> bool:
        return Aid.UNDO in self.mode.aids and self.position is not self.tree.end

    def is_known_to(self, progress: Progress) -> bool:
        """Return whether the game was played on this computer, and not only brought to it."""
        return progress.knows_game(self.result_key) or bool(
            self._file and self._file.has_fixed_name
        )

    def play(self, *moves: Move) -> Turn:
        """Play one or more moves, save the game, and return the last turn. Raises IllegalMove."""
        if self.is_looking_back and not self.position.refusal(moves[0]):
            self._file = self._file and self._file.copy(key=None)
            self.tree = GameTree(self.tree.up_to(self.tree.ply))
        *_, turn = map(self.tree.play, moves)
        self._settle()
        return turn

    def resign(self, colour: Colour) -> None:
        """End a game of two at the cursor, with this colour resigning. Raises IllegalMove."""
        self.tree.resign(colour)
        self._settle()

    def note_said(self, line: str) -> None:
        """Remember that a rival has spoken this sentence, so that it is not repeated."""
        self.said.add(line)

    def take_aid(self) -> None:
        """Mark an unfinished game as aided, after a hint, an undo, the coach or a review."""
        if not self.is_finished and (key := self.result_key):
            self.mode.mark_aided(key)

    def undo(self) -> None:
        """Take moves back to just before a person's last move."""
        if self.can_undo:
            self.take_aid()
            self._go_to(self._last_decision)

    def redo(self) -> None:
        """Play undone moves again, up to a person's next turn or as far as they go."""
        if self.can_redo:
            later = (ply for ply in self._decisions() if ply > self.tree.ply)
            self._go_to(min(later, default=len(self.tree.line)))

    def copy(self, record: Record) -> Game:
        """Return a new, unsaved game with this record, which is a variation of this game."""
        self.take_aid()  # the two share one result, so a copy helps as an undo does
        is_void = self.is_finished or record.bag != self.tree.setup.bag
        file = self._file and self._file.copy(None if is_void else self.result_key)
        return Game(record, self.mode, file, self.taken_over)

    def play_on(self, record: Record) -> Game:
        """Return a copy of the game with this record, which is saved only once a tile is laid."""
        copy = self.copy(record)
        copy._awaits_tile = True
        return copy

    def save(self) -> None:
        """Write the game to its file, if it has one."""
        if self._file and not self._awaits_tile:
            self._file.save(self.record, self.is_finished)

    @property
    def _seat_to_move(self) -> Seat | None:
        mover = self.position.mover
        return self.tree.setup.seat(mover) if mover else None

    @property
    def _last_decision(self) -> int:
        """The ply of the latest move by a person before the cursor."""
        return max(ply for ply in self._decisions() if ply < self.tree.ply)

    def _settle(self) -> None:
        """Count the result if the game has just ended, and save the game."""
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
        """Return the plies at which a person moved, or every ply if only bots play."""
        humans, own = self.humans, enumerate(self.tree.line[self.taken_over :], self.taken_over)
        return (ply for ply, turn in own if turn.mover in humans or not humans)


Mode = ModeFor[Game]
"""The base class for a mode whose games are plain `Game` objects."""
