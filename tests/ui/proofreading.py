"""A check for text on the screen that is cut off, spills over or overlaps."""

from itertools import combinations

from pygame import FRect

from game.ui.input.labels import POINTERS
from game.ui.paint.canvas import Canvas, Written
from game.ui.paint.lettering import Lettering
from game.ui.widgets.prompts import MOST_PROMPTS


class Proofreader:
    """A reader of frames, which collects each text that a player could not read whole."""

    def __init__(self, rig, monkeypatch):
        self._rig = rig
        self._drawn = []
        """Each line of text, and the box of each card, pane or plate, from the bottom up."""
        self._cut = set()
        self._faults = set()
        text, cut = Canvas.text, Lettering.cut

        def note_text(canvas, *how, **more):
            box = text(canvas, *how, **more)
            self._drawn.append(canvas.written[-1])
            return box

        def note_cut(lettering, words, *how):
            if (left := cut(lettering, words, *how)) != words:
                self._cut.add(left)
            return left

        def noting_box(draw):
            def note(canvas, *how, **more):
                self._drawn.append(next(each for each in how if isinstance(each, FRect)))
                draw(canvas, *how, **more)

            return note

        monkeypatch.setattr(Canvas, "text", note_text)
        monkeypatch.setattr(Lettering, "cut", note_cut)
        for name in ("panel", "stretched"):
            monkeypatch.setattr(Canvas, name, noting_box(getattr(Canvas, name)))

    @property
    def faults(self):
        """All the faults found so far, one to a line."""
        return "\n".join(sorted(self._faults))

    def read(self, layered=False):
        """Draw the scene and note its faults. With `layered`, call-outs may lie over other text."""
        app = self._rig.app
        app.toasts.showing = app.toasts.showing if layered else None
        app.stack.describe()
        self._drawn.clear()
        app.draw(0)
        lines = [line for line in app.canvas.written if line.text.strip()]
        faults = {f"cut off: {words}" for words in self._cut}
        self._cut.clear()
        for first, second in () if layered else combinations(lines, 2):
            if _letters(first).colliderect(_letters(second)):
                faults.add(f"overlap: {first.text} | {second.text}")
        faults |= {f"spills: {line.text}" for line in lines if self._spills(line)}
        faults |= {f"a prompt lies on: {each.id}" for each in self._under_prompts(lines)}
        faults |= {f"no room for the prompt: {does}" for does in self._dropped_prompts()}
        self._faults |= {f"{type(self._rig.scene).__name__}, {fault}" for fault in faults}

    def _spills(self, line):
        """Return whether a line crosses the edge of the window, or of the panel behind it."""
        place = next(n for n, each in enumerate(self._drawn) if each is line)
        below = (each for each in reversed(self._drawn[:place]) if not isinstance(each, Written))
        letters, window = _letters(line), self._rig.app.canvas.area
        is_prompt = letters.top > self._rig.scene.area.bottom
        ground = next((box for box in below if box.colliderect(letters)), window)
        return not (window if is_prompt else ground).contains(letters)

    def _under_prompts(self, lines):
        scene = self._rig.scene
        labels = {
            (getattr(each, "label", ""), round(each.rect.centerx)) for each in scene.form.widgets
        }
        lines = (each for each in lines if (each.text, round(each.box.centerx)) not in labels)
        prompts = [line.box.inflate(22, 0) for line in lines if line.box.top > scene.area.bottom]
        is_shown = self._rig.app._devices.in_use in POINTERS or not scene.form.pointer_only
        return [
            each for each in scene.form.widgets if is_shown and each.rect.collideobjects(prompts)
        ]

    def _dropped_prompts(self):
        devices = self._rig.app._devices
        prompts = self._rig.scene.prompts()
        named = [does for key, does, on in prompts if devices.in_use in on and devices.label(key)]
        return set(named[:MOST_PROMPTS]) - set(self._rig.lines())


def _letters(line):
    """Return a line's box without the room above and below, which its neighbours may share."""
    return line.box.inflate(-1, -0.4 * line.box.height)
