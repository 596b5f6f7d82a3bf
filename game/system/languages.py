"""The languages that the game has a catalogue for, and the one that the system asks for."""

import gettext
import os
import sys
from functools import cache
from pathlib import Path

from .. import text
from .resources import TRANSLATIONS

DOMAIN = "hexagony"
ENGLISH = "en"
# Translators: Not the word for English, but the name of your own language, in that language.
_OWN_NAME = text.Message("English")


def speak(*wanted: str) -> None:
    """The first of these languages that the game has, or else the system's, or else English."""
    find = gettext.find
    file = find(DOMAIN, TRANSLATIONS, wanted) or find(DOMAIN, TRANSLATIONS, _of_windows())
    text.use(_catalogue(Path(file)) if file else gettext.NullTranslations())


def compiled(code: str) -> Path:
    return TRANSLATIONS / code / "LC_MESSAGES" / f"{DOMAIN}.mo"


@cache
def names() -> dict[str, str]:
    """What each language calls itself, by its code."""
    codes = sorted(file.parent.parent.name for file in TRANSLATIONS.glob(f"*/*/{DOMAIN}.mo"))
    return {code: _catalogue(compiled(code)).gettext(_OWN_NAME.template) for code in codes}


def _catalogue(file: Path) -> gettext.GNUTranslations:
    with file.open("rb") as content:
        return gettext.GNUTranslations(content)


def _of_windows() -> list[str] | None:
    """None leaves it to LANGUAGE, LANG and their like, which Windows does not set."""
    if sys.platform == "win32" and "LANGUAGE" not in os.environ:
        import ctypes
        import locale

        regional = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        usual = regional & 0x3FF | 0x400  # Python does not know every region
        return [locale.windows_locale.get(each, "") for each in (regional, usual)]
    return None
