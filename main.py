#!/usr/bin/env python3
"""Starts HexAgony. Any Python can parse this file, so that an old one gets a plain answer."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036
        MESSAGE = (
            "HexAgony needs Python 3.10 or later, and this is Python "
            + sys.version.split()[0]
            + ": get a newer one from python.org."
        )
        try:
            from game.system.alert import alert
        except (SyntaxError, ImportError):
            sys.exit(MESSAGE)
        alert(MESSAGE)
        sys.exit(1)

    from game.cli import main
    from game.system.launch import launch

    sys.exit(launch(sys.argv[1:], main))
