"""Copying text to the system's clipboard, and pasting it from there."""

import pygame


def copy_text(text: str) -> bool:
    """Put text on the clipboard, and return whether that worked."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def pasted_text() -> str:
    """Return the text on the clipboard, or '' if there is none."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
