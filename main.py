#!/usr/bin/env python3
"""Starts HexAgony. Any Python can parse this file, so that an old one gets a plain answer."""

import os
import sys


def tr(sentence):  # type: (str) -> str
    """The least of what `game.text` does, for when that cannot be loaded."""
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
        # The least of what `alert` does, for when this file is all that can run.
        if os.environ.get("SDL_VIDEODRIVER") in ("dummy", "offscreen"):
            sys.exit(problem)
        if sys.platform == "win32":
            import ctypes

            text, title = (words.encode("ascii", "replace") for words in (problem, "HexAgony"))
            ctypes.windll.user32.MessageBoxA(None, text, title, 0x10030)
        elif not os.isatty(2):
            import subprocess

            folded = problem.replace(": ", ":\n")
            for dialog in (
                ["osascript", "-e", 'display alert "HexAgony" message "' + problem + '"'],
                ["zenity", "--warning", "--title=HexAgony", "--width=420", "--text=" + problem],
                ["kdialog", "--title", "HexAgony", "--sorry", problem],
                ["xmessage", "-title", "HexAgony", "-center", "-default", "okay", folded],
                ["notify-send", "HexAgony", problem],
            ):
                try:
                    subprocess.Popen(dialog, stderr=subprocess.PIPE).communicate()
                    break
                except OSError:
                    continue
        sys.exit(problem)
    alert(problem)
    sys.exit(1)
