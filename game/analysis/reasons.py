"""The reasons why a move is good or bad, and the sentence that a player reads for each."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from ..rules import Bonus, Cell, Colour, Hexagon
from ..text import Message, Plural
from .threats import Prize, PrizesByCell

NameOf = Callable[[Colour], str | None]
"""A function that returns a player's name, or None for the player who is addressed as "you"."""


class ReasonKind(Enum):
    """A kind of fault or merit that a move can have. The faults are listed first."""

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
    """One fault or merit of a move, with the rival, cells and hexagons that it concerns."""

    kind: ReasonKind
    rival: Colour | None = None
    cells: tuple[Cell, ...] = ()
    """The cells that the reason refers to, which the table highlights."""
    hexagons: tuple[Hexagon, ...] = ()
    bonus: Bonus | None = None

    @classmethod
    def of(cls, kind: ReasonKind, found: PrizesByCell, rival: Colour | None = None) -> Reason:
        """Return a reason that concerns these cells, and what would be scored on them."""
        prizes = [prize for prizes in found.values() for prize in prizes]
        hexagons = tuple(prize for prize in prizes if isinstance(prize, Hexagon))
        bonus = next((prize for prize in prizes if isinstance(prize, Bonus)), None)
        return cls(kind, rival, tuple(found), hexagons, bonus)

    @property
    def prizes(self) -> list[Prize]:
        return [*self.hexagons, *([self.bonus] if self.bonus else [])]

    def sentence(self, name_of: NameOf) -> Message:
        count, is_bonus = len(self.hexagons), self.bonus is not None
        sentences = _sentences(count, is_bonus)
        name = name_of(self.rival) if self.rival else None
        if name is not None:
            sentences |= _sentences_naming(name, count, is_bonus)
        return sentences[self.kind]


def _sentences(count: int, is_bonus: bool) -> dict[ReasonKind, Message]:
    """Return the sentence of every kind of reason, with any rival addressed as "you"."""
    sentences = {
        ReasonKind.MISSED: Plural("Missed a hexagon.", "Missed {count} hexagons.", count),
        ReasonKind.SCORES: Plural("Scores a hexagon.", "Scores {count} hexagons.", count),
        ReasonKind.MISSED_TWO_THREATS: Message("Missed a move that makes two threats at once."),
        ReasonKind.MISSED_THREAT: Message("Missed a move that sets up a hexagon nobody can block."),
        ReasonKind.SPOILT: Message("Blocked a hexagon of its own colour."),
        ReasonKind.SPENT_SOLID: Message("Spent the solid, which had better work to do."),
        ReasonKind.CASHED: Message(
            "Cashed a hexagon that nobody could block. It could have waited."
        ),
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
        ReasonKind.GAVE: Plural(
            "Finished a hexagon for you.", "Finished {count} hexagons for you.", count
        ),
        ReasonKind.SET_UP: Plural(
            "Set up a hexagon for you.", "Set up {count} hexagons for you.", count
        ),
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
    if is_bonus:
        sentences |= {
            ReasonKind.MISSED: Message("Missed the bonus."),
            ReasonKind.SCORES: Message("Scores the bonus."),
            ReasonKind.GAVE: Message("Finished the bonus for you."),
            ReasonKind.SET_UP: Message("Set up the bonus for you."),
        }
    return sentences


def _sentences_naming(name: str, count: int, is_bonus: bool) -> dict[ReasonKind, Message]:
    """Return the sentences that are about a rival, with that rival named."""
    sentences = {
        ReasonKind.GAVE: Plural(
            "Finished a hexagon for {name}.",
            "Finished {count} hexagons for {name}.",
            count,
            name=name,
        ),
        ReasonKind.SET_UP: Plural(
            "Set up a hexagon for {name}.", "Set up {count} hexagons for {name}.", count, name=name
        ),
        ReasonKind.LEFT_OPEN: Message("Left a hexagon open for {name}.", name=name),
        ReasonKind.FAILED_TO_BLOCK: Message("Failed to block {name}’s hexagon.", name=name),
        ReasonKind.ALLOWED_TWO_THREATS: Message("Allowed {name} two threats at once.", name=name),
        ReasonKind.ALLOWED_THREAT: Message(
            "Allowed {name} a hexagon that nobody can block.", name=name
        ),
        ReasonKind.LEFT_ROOM: Message("Left {name} more cells to play on.", name=name),
        ReasonKind.ALLOWED_BLOCK: Message("Left a hexagon for {name} to block.", name=name),
        ReasonKind.BLOCKS: Message("Blocks {name}’s hexagon for good.", name=name),
        ReasonKind.SPOILS_BONUS: Message("Spoils {name}’s bonus for good.", name=name),
        ReasonKind.CONCEDES: Message(
            "Gives {name} a hexagon, which is worth it for what follows.", name=name
        ),
        ReasonKind.CRAMPS: Message("Leaves {name} fewer cells to play on.", name=name),
        ReasonKind.STAVES_OFF: Message(
            "Keeps {name} from a hexagon in the tiles that follow.", name=name
        ),
        ReasonKind.SHUTS_OUT: Message("Leaves {name} with nowhere to go.", name=name),
    }
    if is_bonus:
        sentences |= {
            ReasonKind.GAVE: Message("Finished the bonus for {name}.", name=name),
            ReasonKind.SET_UP: Message("Set up the bonus for {name}.", name=name),
        }
    return sentences
