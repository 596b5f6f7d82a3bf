"""A program of its own: `dialog.py wait|alert MESSAGE` shows a box with Python's Tk.

The box for a wait closes with its standard input, so it never outlives whoever opened it.
"""

import os
import sys
import threading

_NEWS_IN_FRONT = 0x10040  # MB_ICONINFORMATION | MB_SETFOREGROUND


def show(message: str, is_wait: bool) -> None:
    import tkinter
    from tkinter import ttk

    window = tkinter.Tk(className="hexagony")
    window.title("HexAgony")
    window.resizable(width=False, height=False)
    frame = ttk.Frame(window, padding=24)
    frame.pack()
    ttk.Label(frame, text=message, wraplength="4.5i").pack(pady=(0, 18))
    if is_wait:
        bar = ttk.Progressbar(frame, mode="indeterminate")
        bar.pack(fill="x")
        bar.start(15)
    else:
        ttk.Button(frame, text="OK", command=window.destroy).pack()
        for key in ("<Return>", "<Escape>"):
            window.bind(key, lambda _: window.destroy())
    window.eval("tk::PlaceWindow . center")
    if is_wait:
        _end_with_input()
    window.mainloop()


def _end_with_input() -> None:
    """Call it last: on Windows, a read that waits can hold up the loading of a library."""

    def watch() -> None:
        os.read(0, 1)
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def main(message: str, is_wait: bool) -> None:
    try:
        show(message, is_wait)
    except Exception:
        if sys.platform != "win32":
            raise
        import ctypes

        # Tk is an optional part of Python, and Windows has no dialog program to try next.
        box = ctypes.windll.user32.MessageBoxW
        if is_wait:
            _end_with_input()
        box(None, message, "HexAgony", _NEWS_IN_FRONT)


if __name__ == "__main__":
    main(sys.argv[2], is_wait=sys.argv[1] == "wait")
