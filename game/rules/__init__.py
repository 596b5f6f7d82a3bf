"""The rules of the game: what is legal, who has won, and how a game is written down.

All that is exported here is public. Its messages are in English.
"""

from .grid import ORIGIN, SIDES, Cell, Corner, opposite
from .lines import MAX_BYTES, IllegalRecord, NewerRecord, RecordError, quoted
from .position import IllegalMove, Position
from .reader import load_record, read_record
from .record import BOT_LEVELS, Record, Seat, Variant, deal, plain_text
from .scoring import LONGEST_HEAD_START, HeadStart, Score, WinnerBy, leaders
from .table import Bonus, Demand, Hexagon, Table, clashes, fitting
from .tiles import FACES, SOLIDS, TILE_COUNT, TURNS, Bag, Colour, Face, Hand, Move, Pattern
from .turn import Drew, Ended, Event, Placed, Skipped, Turn
from .verdicts import verdict
from .writer import write_record

__all__ = [
    "BOT_LEVELS",
    "FACES",
    "LONGEST_HEAD_START",
    "MAX_BYTES",
    "ORIGIN",
    "SIDES",
    "SOLIDS",
    "TILE_COUNT",
    "TURNS",
    "Bag",
    "Bonus",
    "Cell",
    "Colour",
    "Corner",
    "Demand",
    "Drew",
    "Ended",
    "Event",
    "Face",
    "Hand",
    "HeadStart",
    "Hexagon",
    "IllegalMove",
    "IllegalRecord",
    "Move",
    "NewerRecord",
    "Pattern",
    "Placed",
    "Position",
    "Record",
    "RecordError",
    "Score",
    "Seat",
    "Skipped",
    "Table",
    "Turn",
    "Variant",
    "WinnerBy",
    "clashes",
    "deal",
    "fitting",
    "leaders",
    "load_record",
    "opposite",
    "plain_text",
    "quoted",
    "read_record",
    "verdict",
    "write_record",
]
