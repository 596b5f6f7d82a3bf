"""A thing that a move does, in the game's own terms, and its sentence."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from ..rules import Bonus, Cell, Colour, Hexagon
from ..text import Message, Plural
from .threats import Prize

NameOf = Callable[[Colour], str | None]
"""A player's name, or None for the reader."""


class ReasonKind(Enum):
    MISSED = "missed"
    MISSED_TWO_THREATS = "missed two threats"
    MISSED_THREAT = "missed threat"
    GAVE = "gave"
    SET_UP = "set up"
    LEFT_OPEN = "left open"
    FAILED_TO_BLOCK = "failed to block"
    ALLOWED_TWO_THREATS = "allowed two threats"
    ALLOWED_THREAT = "allowed threat"
    LEFT_ROOM = "left room"
    ALLOWED_BLOCK = "allowed block"
    SPOILT = "spoilt"
    SPENT_SOLID = "spent solid"
    CASHED = "cashed"
    PUT_OFF = "put off"
    THREW_WIN = "threw win"
    THREW_DRAW = "threw draw"

    SCORES = "scores"
    BLOCKS = "blocks"
    SPOILS_BONUS = "spoils bonus"
    TWO_THREATS = "two threats"
    SHUTS_OUT = "shuts out"
    WAITS = "waits"
    SURE_THREAT = "sure threat"
    THREAT = "threat"
    CONCEDES = "concedes"
    CRAMPS = "cramps"
    GIVES_NOTHING = "gives nothing"
    LEADS_TO = "leads to"
    STAVES_OFF = "staves off"
    BEST_CHANCE = "best chance"
    BETTER_PLACED = "better placed"
    OUTWEIGHS = "outweighs"


class Reason(NamedTuple):
    kind: ReasonKind
    rival: Colour | None = None
    cells: tuple[Cell, ...] = ()
    """Those that it speaks of, to be lit."""
    hexagons: tuple[Hexagon, ...] = ()
    bonus: Bonus | None = None

    @classmethod
    def of(
        cls,
        kind: ReasonKind,
        cells: Iterable[Cell],
        prizes: Sequence[Prize],
        rival: Colour | None = None,
    ) -> Reason:
        hexagons = tuple(prize for prize in prizes if isinstance(prize, Hexagon))
        bonus = next((prize for prize in prizes if isinstance(prize, Bonus)), None)
        return cls(kind, rival, tuple(cells), hexagons, bonus)

    @property
    def prizes(self) -> list[Prize]:
        return [*self.hexagons, *([self.bonus] if self.bonus else [])]

    def sentence(self, name_of: NameOf) -> Message:
        if self.rival is None:
            return self._of_the_mover()
        name = name_of(self.rival)
        return self._of_the_reader() if name is None else self._of_a_rival(name)

    def _of_the_mover(self) -> Message:
        count = len(self.hexagons)
        match self.kind:
            case ReasonKind.MISSED if self.bonus:
                return Message("Missed the bonus.")
            case ReasonKind.MISSED:
                return Plural("Missed a hexagon.", "Missed {count} hexagons.", count)
            case ReasonKind.SCORES if self.bonus:
                return Message("Scores the bonus.")
            case ReasonKind.SCORES:
                return Plural("Scores a hexagon.", "Scores {count} hexagons.", count)
        return _PLAIN[self.kind]

    def _of_a_rival(self, name: str) -> Message:
        count = len(self.hexagons)
        match self.kind:
            case ReasonKind.GAVE if self.bonus:
                return Message("Finished the bonus for {name}.", name=name)
            case ReasonKind.GAVE:
                return Plural(
                    "Finished a hexagon for {name}.",
                    "Finished {count} hexagons for {name}.",
                    count,
                    name=name,
                )
            case ReasonKind.SET_UP if self.bonus:
                return Message("Set up the bonus for {name}.", name=name)
            case ReasonKind.SET_UP:
                return Plural(
                    "Set up a hexagon for {name}.",
                    "Set up {count} hexagons for {name}.",
                    count,
                    name=name,
                )
            case ReasonKind.LEFT_OPEN:
                return Message("Left a hexagon open for {name}.", name=name)
            case ReasonKind.FAILED_TO_BLOCK:
                return Message("Failed to block {name}’s hexagon.", name=name)
            case ReasonKind.ALLOWED_TWO_THREATS:
                return Message("Allowed {name} two threats at once.", name=name)
            case ReasonKind.ALLOWED_THREAT:
                return Message("Allowed {name} a hexagon that nobody can block.", name=name)
            case ReasonKind.LEFT_ROOM:
                return Message("Left {name} more cells to play on.", name=name)
            case ReasonKind.ALLOWED_BLOCK:
                return Message("Left a hexagon for {name} to block.", name=name)
            case ReasonKind.BLOCKS:
                return Message("Blocks {name}’s hexagon for good.", name=name)
            case ReasonKind.SPOILS_BONUS:
                return Message("Spoils {name}’s bonus for good.", name=name)
            case ReasonKind.CONCEDES:
                return Message(
                    "Gives {name} a hexagon, which is worth it for what follows.", name=name
                )
            case ReasonKind.CRAMPS:
                return Message("Leaves {name} fewer cells to play on.", name=name)
            case ReasonKind.STAVES_OFF:
                return Message("Keeps {name} from a hexagon in the tiles that follow.", name=name)
        return Message("Leaves {name} with nowhere to go.", name=name)

    def _of_the_reader(self) -> Message:
        count = len(self.hexagons)
        match self.kind:
            case ReasonKind.GAVE if self.bonus:
                return Message("Finished the bonus for you.")
            case ReasonKind.GAVE:
                return Plural(
                    "Finished a hexagon for you.", "Finished {count} hexagons for you.", count
                )
            case ReasonKind.SET_UP if self.bonus:
                return Message("Set up the bonus for you.")
            case ReasonKind.SET_UP:
                return Plural(
                    "Set up a hexagon for you.", "Set up {count} hexagons for you.", count
                )
        return _TO_THE_READER[self.kind]


_PLAIN = {
    ReasonKind.MISSED_TWO_THREATS: Message("Missed a move that makes two threats at once."),
    ReasonKind.MISSED_THREAT: Message("Missed a move that sets up a hexagon nobody can block."),
    ReasonKind.SPOILT: Message("Blocked a hexagon of its own colour."),
    ReasonKind.SPENT_SOLID: Message("Spent the solid, which had better work to do."),
    ReasonKind.CASHED: Message("Cashed a hexagon that nobody could block. It could have waited."),
    ReasonKind.PUT_OFF: Message("Put off a hexagon that was better taken at once."),
    ReasonKind.THREW_WIN: Message("Threw away a sure win."),
    ReasonKind.THREW_DRAW: Message("Threw away a sure draw."),
    ReasonKind.TWO_THREATS: Message("Makes two threats at once."),
    ReasonKind.WAITS: Message("Saves a hexagon for later, as nobody can block it."),
    ReasonKind.SURE_THREAT: Message("Sets up a hexagon that nobody can block."),
    ReasonKind.THREAT: Message("Sets up a hexagon."),
    ReasonKind.GIVES_NOTHING: Message("Sets up nothing for a rival, as other moves would."),
    ReasonKind.LEADS_TO: Message("Leads to a hexagon in the tiles that follow."),
    ReasonKind.BEST_CHANCE: Message("Gains nothing at once, but leaves the best position."),
    ReasonKind.BETTER_PLACED: Message("Leaves a better position for what follows."),
    ReasonKind.OUTWEIGHS: Message("That wins more in the end than scoring now."),
}
_TO_THE_READER = {
    ReasonKind.LEFT_OPEN: Message("Left a hexagon open for you."),
    ReasonKind.FAILED_TO_BLOCK: Message("Failed to block your hexagon."),
    ReasonKind.ALLOWED_TWO_THREATS: Message("Allowed you two threats at once."),
    ReasonKind.ALLOWED_THREAT: Message("Allowed you a hexagon that nobody can block."),
    ReasonKind.LEFT_ROOM: Message("Left you more cells to play on."),
    ReasonKind.ALLOWED_BLOCK: Message("Left a hexagon for you to block."),
    ReasonKind.BLOCKS: Message("Blocks your hexagon for good."),
    ReasonKind.SPOILS_BONUS: Message("Spoils your bonus for good."),
    ReasonKind.CONCEDES: Message("Gives you a hexagon, which is worth it for what follows."),
    ReasonKind.CRAMPS: Message("Leaves you fewer cells to play on."),
    ReasonKind.STAVES_OFF: Message("Keeps you from a hexagon in the tiles that follow."),
    ReasonKind.SHUTS_OUT: Message("Leaves you with nowhere to go."),
}
