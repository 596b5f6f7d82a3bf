"""Find the set openings, for assets/openings/.

    python -m tools.make_openings

Up to symmetry, 9,087 tables of six tiles have no hexagon and no solid. It keeps the 1,000 that the
judge finds most even, for full games and for quick ones. This takes about three minutes.
"""

from dataclasses import replace
from random import Random

from game.analysis.questions import Query, appraise
from game.bot.board import Board
from game.bot.network import finest
from game.bot.openings import LISTED_COLOURS, SET_TILES, openings_file
from game.features.free_play.house_rules import QUICK_TILES
from game.rules import TILE_COUNT, Hand, Move, Pattern, Record, Seat
from tools.common import shape_of, with_progress

_SEARCHED, _KEPT = 2_000, 1_000
_NODES = 5_000
_EVEN_LEADS = {TILE_COUNT // 2: 0.27, QUICK_TILES: 0.16}
"""The lead in hexagons that an opening should give the starter, for each size of hand. With no
lead, levels 4 and 6 take about 57% from the second seat."""


def even_deal(tiles: int) -> Record:
    hands = (Hand(colour, tiles // 2, tiles // 2) for colour in LISTED_COLOURS)
    return Record(tuple(map(Seat, LISTED_COLOURS)), tuple(hands))


def all_openings() -> list[tuple[Move, ...]]:
    """Return the moves to each six-tile table, up to symmetry, with no score and no skip."""
    lines = [(tuple[Move, ...](), even_deal(QUICK_TILES).opening)]
    for _ in range(SET_TILES):
        longer = {}
        for moves, position in lines:
            for move in (m for m in position.legal_moves if m.face.pattern is not Pattern.SOLID):
                after = position.play(move)
                if not after.table.hexagons and after.mover is not position.mover:
                    longer[shape_of(after)] = ((*moves, move), after)
        lines = [*longer.values()]
    return [moves for moves, _ in lines]


def lead_at_a_glance(record: Record) -> float:
    board = Board(record.position(), finest(2))
    return board.promise(board.options(board.root)[0])


def lead_by_search(record: Record) -> float:
    appraisal = appraise(Query(record.position(), nodes=_NODES))
    return appraisal.values[appraisal.best].leads[0]


def main() -> None:
    openings = all_openings()
    for tiles, even in _EVEN_LEADS.items():
        records = [replace(even_deal(tiles), moves=moves) for moves in openings]
        for lead_of, count in ((lead_at_a_glance, _SEARCHED), (lead_by_search, _KEPT)):
            leads = zip(records, with_progress(lead_of, records), strict=True)
            gaps = {record: abs(lead - even) for record, lead in leads}
            records = sorted(records, key=gaps.__getitem__)[:count]
        print(f"{tiles} tiles each: {_KEPT} of {len(openings)}, within {gaps[records[-1]]:.2f}")
        Random(tiles).shuffle(records)  # since players get them in order
        lines = (" ".join(map(str, record.moves)) + "\n" for record in records)
        openings_file(tiles == QUICK_TILES).write_text("".join(lines), encoding="ascii")


if __name__ == "__main__":
    main()
