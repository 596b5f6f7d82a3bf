"""Have each rival play one run of each course, and keep the scores for the top tens.

    python -m tools.make_rival_scores

A rival plays at its own level and with its own habit. The boss of a course does not run it.
"""

import json
from random import Random

from game.cast import the_cast
from game.features.arcade.courses import the_courses
from game.features.arcade.mode import Arcade
from game.features.arcade.rival_scores import FILE, RivalScore
from game.rules import Colour, Seat
from tools.common import with_progress
from tools.driving.stand_in import StandIn, unsaved_profile


def runners() -> list[tuple[str, str]]:
    """Return each pair of a course's key and the id of a rival who gets a score on it."""
    return [
        (course.key, rival.id)
        for course in the_courses().by_id.values()
        for rival in the_cast().rivals.values()
        if rival not in course.stages[-1].rivals
    ]


def score_of(runner: tuple[str, str]) -> RivalScore:
    course, rival = the_courses().by_key[runner[0]], the_cast().rivals[runner[1]]
    arcade = unsaved_profile(rng := Random(" ".join(runner))).get(Arcade)
    player = StandIn(rival.level, rng, rival.habit)
    run = player.play_run(arcade, arcade.begin(Seat(Colour.RED), course))
    return RivalScore(course.key, rival.id, run.points, len(run.cleared))


def main() -> None:
    lines = [json.dumps(score._asdict()) + "\n" for score in with_progress(score_of, runners())]
    FILE.write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
