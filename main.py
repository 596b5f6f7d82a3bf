#!/usr/bin/env python3
"""Starts HexAgony. Any Python can parse this file, so that an old one gets a plain answer."""

import os
import sys


def tr(sentence):  # type: (str) -> str
    """Translate a sentence without `game.text`, which may be impossible to import."""
    import gettext

    folder = os.path.join(sys.path[0], "assets", "translations")  # noqa: PTH118
    return gettext.translation("hexagony", folder, fallback=True).gettext(sentence)


if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036
        problem = tr(
            "HexAgony needs Python 3.10 or later, and this is Python {version}: "
            "get a newer one from python.org."
        ).format(version=sys.version.split()[0])
    else:
        try:
            from game.cli import main
            from game.system.launch import launch
        except Exception:
            problem = tr(
                "HexAgony cannot start, as its folder 'game' is missing or damaged: "
                "unpack the whole archive, and start it from there."
            )
        else:
            sys.exit(launch(sys.argv[1:], main))

    try:
        from game.system.alert import alert
    except Exception:
        # This file is all that can run, as when it is double-clicked inside an archive.
        is_seen = os.environ.get("SDL_VIDEODRIVER") not in ("dummy", "offscreen")
        if is_seen and sys.platform == "win32":
            import ctypes

            text = problem.encode("ascii", "replace")
            ctypes.windll.user32.MessageBoxA(None, text, b"HexAgony", 0x10030)
        elif is_seen and not os.isatty(2):
            import subprocess

            subprocess.call(["/bin/sh", "-c", 'notify-send HexAgony "$0" 2>/dev/null', problem])
        sys.exit(problem)
    alert(problem)
    sys.exit(1)
