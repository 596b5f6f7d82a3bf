"""Formats the players' progress as text or as JSON, for the `stats` command."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..features.arcade.stars import STARS
from ..features.lessons.chapters import PASSED
from ..features.puzzles.solver import SOLVER
from ..progress import Player, Progress, Tally
from ..rules import plain_text


def as_json(progress: Progress) -> dict[str, Any]:
    return {
        "players": [_player(player, progress) for player in progress.players.values()],
        "high_scores": {
            course: [
                {
                    "name": _name(progress.players[score.player]),
                    "points": score.points,
                    "stages": score.cleared,
                    "date": score.date.isoformat(),
                }
                for score in progress.top_ten(course)
            ]
            for course in progress.high_scores
        },
        "lessons_done": sorted(
            {key for each in progress.players.values() for key in each.part(PASSED)}
        ),
    }


def as_text(progress: Progress) -> str:
    facts = as_json(progress)
    lines = [line for player in facts["players"] for line in _about(player)]
    for course, scores in facts["high_scores"].items():
        lines += [f"Top ten, {course}:"] if scores else []
        lines += [
            f"  {place:>2}. {score['points']:>7,}  {score['date']}  {score['name']}"
            for place, score in enumerate(scores, 1)
        ]
    return "\n".join(map(plain_text, lines)) or "No game has been played yet."


def _name(player: Player) -> str:
    return player.name or "You"


def _player(player: Player, progress: Progress) -> dict[str, Any]:
    others = ((progress.players.get(other), tally) for other, tally in player.others.items())
    solver = player.part(SOLVER)
    return {
        "name": _name(player),
        "games": player.tally.games,
        **player.tally._asdict(),
        "rating": player.rating.value,
        "level": player.rating.level,
        "ratings": player.ratings,
        "rivals": {rival: tally._asdict() for rival, tally in player.rivals.items()},
        "medals": player.medals,
        "others": {_name(other): tally._asdict() for other, tally in others if other},
        "stars": player.part(STARS),
        "best": player.best,
        "lessons": sorted(player.part(PASSED)),
        "puzzles": {
            "rating": solver.rating.value,
            "solved": len(solver.solved),
            "missed": len(solver.missed),
            "dailies": len(solver.dailies),
            "best_streak": solver.best_streak.days,
            "best_streak_hinted": solver.best_streak.hinted,
        },
    }


def _about(player: dict[str, Any]) -> Iterator[str]:
    tally = _in_words(Tally(player["wins"], player["losses"], player["draws"]))
    yield f"{player['name']}: rating {player['rating']} (level {player['level']}); {tally}"
    rivals = ((rival.capitalize(), tally) for rival, tally in player["rivals"].items())
    for name, against in (*rivals, *player["others"].items()):
        yield f"  against {name}: {_in_words(Tally(**against))}"
    for course, stars in player["stars"].items():
        yield f"  arcade, {course}: stars {sum(stars)}, best run {player['best'].get(course, 0):,}"
    puzzles = player["puzzles"]
    if puzzles["solved"] or puzzles["missed"]:
        yield "  puzzles: rating {rating}, {solved} solved, {missed} to come back".format(**puzzles)
    if puzzles["dailies"]:
        hints = ", {best_streak_hinted} of them with hints" * bool(puzzles["best_streak_hinted"])
        yield ("  daily puzzles: {dailies} solved, best streak {best_streak}" + hints).format(
            **puzzles
        )


def _in_words(tally: Tally) -> str:
    return f"{tally.wins} won, {tally.losses} lost, {tally.draws} drawn"
