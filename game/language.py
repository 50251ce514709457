"""Translation. Every text that a player reads goes through `_` or `ngettext`."""

import gettext
import os
import sys
from collections.abc import Iterable, Sequence

from game.storage.choices import Language
from game.storage.paths import assets

DOMAIN = "grumblebox"
LANGUAGES: dict[Language, str] = {"en": "English", "nb": "Norsk"}
"""Each in its own words, so that it can be found by someone who cannot read the present one."""

_NEAREST: dict[str, Language] = {"en": "en", "nb": "nb", "no": "nb", "nn": "nb"}

_catalogue = gettext.NullTranslations()


def use(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def speak(language: str) -> None:
    use(gettext.translation(DOMAIN, assets() / "locale", [language], fallback=True))


def spoken() -> str:
    return _catalogue.info().get("language", "en").partition("_")[0]


def system_language(desktop: Iterable[str] = ()) -> Language:
    """The first that we have among the locales that the environment names, or else among the desktop's."""
    named = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    codes = (locale.partition(".")[0].partition("_")[0].lower() for locale in (named.split(":") if named else desktop))
    return next((_NEAREST[code] for code in codes if code in _NEAREST), "en")


def _(message: str) -> str:
    text = _catalogue.gettext(message)
    # Here, before any player's words are filled in, a Mac's keys get their own names.
    return text.replace("Ctrl+", "Cmd+").replace("F11", "Ctrl+Cmd+F") if sys.platform == "darwin" else text


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Marks a text for the catalogue where it is defined. Pass it to `_` where it is shown."""
    return message


def listed(items: Sequence[object]) -> str:
    """As in "A, B and C"."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return _("{some} and {last}").format(some=", ".join(words[:-1]), last=words[-1])
