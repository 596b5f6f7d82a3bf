"""Made-up languages."""

from gettext import NullTranslations


class Bracketed(NullTranslations):
    """English in brackets, so that what missed the catalogue stands out."""

    def gettext(self, message):
        return f"[{message}]"

    def ngettext(self, one, many, count):
        return f"[{one if count == 1 else many}]"
