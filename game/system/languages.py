"""Finds the game's translations, and chooses the language in which it speaks."""

import gettext
import os
import sys
from functools import cache
from pathlib import Path

from .. import text
from .resources import TRANSLATIONS

DOMAIN = "hexagony"
# Translators: Not the word for English, but the name of your own language, in that language.
_OWN_NAME = text.Message("English")


def speak(*wanted: str) -> None:
    """Switch to the first wanted language that the game has, else the system's, else English."""
    find = gettext.find
    file = find(DOMAIN, TRANSLATIONS, wanted) or find(DOMAIN, TRANSLATIONS, _of_windows())
    text.use(_catalogue(Path(file)) if file else gettext.NullTranslations())


def compiled(code: str) -> Path:
    """Return the path of a language's compiled translations."""
    return TRANSLATIONS / code / "LC_MESSAGES" / f"{DOMAIN}.mo"


@cache
def names() -> dict[str, str]:
    """Return each available language's name for itself, by its code."""
    codes = sorted(file.parent.parent.name for file in TRANSLATIONS.glob(f"*/*/{DOMAIN}.mo"))
    return {code: _catalogue(compiled(code)).gettext(_OWN_NAME.template) for code in codes}


def _catalogue(file: Path) -> gettext.GNUTranslations:
    with file.open("rb") as content:
        return gettext.GNUTranslations(content)


def _of_windows() -> list[str] | None:
    """Return the codes of Windows' display language, or None to go by LANGUAGE or LANG.

    Windows sets neither of those variables.
    """
    if sys.platform == "win32" and "LANGUAGE" not in os.environ:
        import ctypes
        import locale

        regional = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        usual = regional & 0x3FF | 0x400  # Python does not know every region
        return [locale.windows_locale.get(each, "") for each in (regional, usual)]
    return None
