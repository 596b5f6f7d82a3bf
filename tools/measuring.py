"""What the tools that measure the bots have in common."""

import sys
from collections.abc import Callable, Iterator, Sequence

from game.bot.cores import Job, Result, on_all_cores
from game.bot.match import Share


def show_progress(done: int, total: int) -> None:
    """Count on one line of a terminal, and wipe it at the end."""
    if sys.stderr.isatty():
        print(f"{done} of {total}" if done < total else " " * 20, end="\r", file=sys.stderr)


def with_progress(work: Callable[[Job], Result], jobs: Sequence[Job]) -> Iterator[Result]:
    for done, result in enumerate(on_all_cores(work, jobs), 1):
        show_progress(done, len(jobs))
        yield result


def percent(wins: float, games: int) -> str:
    """A share with its 95% margin of error."""
    share = Share.of("", wins, games)
    return f"{share.share:.1%} ± {share.margin:.1%}"
