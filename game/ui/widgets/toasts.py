"""Short notices that are shown over the current scene, one at a time."""

from collections import deque

from pygame import FRect

from ...rules import plain_text
from ..paint import theme
from ..paint.canvas import Canvas

_WIDTH, _HEIGHT = 830, 60
_STYLE = theme.BODY._replace(size=21)


class Toasts:
    """A queue of short notices, which are shown one at a time at the foot of the window."""

    def __init__(self) -> None:
        self._waiting: deque[str] = deque(maxlen=20)
        self._until = 0.0
        self._answer: str | None = None
        self.showing: str | None = None

    def add(self, sentence: str) -> None:
        """Queue a notice behind any that is showing. This is for news that nobody asked for."""
        if sentence != self.showing and sentence not in self._waiting:
            self._waiting.append(sentence)

    def answer(self, sentence: str) -> None:
        """Show a notice at once, in place of any other. This is for the result of an action."""
        self._waiting.appendleft(sentence)
        self._answer, self._until = plain_text(sentence), 0

    def move_on(self) -> None:
        """Dismiss a notice that was shown by `answer`, as the player has gone elsewhere."""
        if self.showing == self._answer:
            self._until = 0

    def update(self, now: float) -> bool:
        """Show the next notice when it is due, and return whether what is showing changed."""
        changed = now >= self._until and bool(self.showing or self._waiting)
        if changed:
            self.showing = plain_text(self._waiting.popleft()) if self._waiting else None
            if self.showing:
                self._until = now + 2 + len(self.showing) / 18  # time to read it
        return changed

    def draw(self, canvas: Canvas) -> None:
        """Draw the notice at the window's foot, where it hides no cell and no button."""
        if not self.showing:
            return
        lines = canvas.lettering.wrap(self.showing, _STYLE, _WIDTH)
        width = _WIDTH if lines[1:] else canvas.lettering.width(lines[0], _STYLE) + 2
        text = FRect(0, 0, min(width, _WIDTH), min(len(lines) * _STYLE.leading, _HEIGHT))
        text.midbottom = (canvas.area.centerx, canvas.area.bottom - 10)
        canvas.card(text.inflate(36, 8), theme.GOLD, theme.CREAM)
        canvas.paragraph(self.showing, text, _STYLE, theme.NIGHT, "centre")
