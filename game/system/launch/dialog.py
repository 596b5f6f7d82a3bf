"""A program of its own: `dialog.py wait|alert MESSAGE` shows a box with Python's Tk.

The box for a wait closes with its standard input, so it never outlives whoever opened it.
"""

import os
import sys
import threading
import tkinter
from tkinter import ttk


def show(message: str, is_wait: bool) -> None:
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
        _close_with_input(window)
    else:
        ttk.Button(frame, text="OK", command=window.destroy).pack()
        for key in ("<Return>", "<Escape>"):
            window.bind(key, lambda _: window.destroy())
    window.eval("tk::PlaceWindow . center")
    window.mainloop()


def _close_with_input(window: tkinter.Tk) -> None:
    reader = threading.Thread(target=os.read, args=(0, 1), daemon=True)
    reader.start()

    def check() -> None:
        if reader.is_alive():
            window.after(100, check)
        else:
            window.destroy()

    window.after(100, check)


if __name__ == "__main__":
    show(sys.argv[2], is_wait=sys.argv[1] == "wait")
