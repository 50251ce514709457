"""Translation. Every text that a player reads goes through `_` or `ngettext`."""

import gettext
from collections.abc import Sequence

from game.storage.paths import assets

DOMAIN = "grumblebox"

_catalogue: gettext.NullTranslations = gettext.translation(DOMAIN, assets() / "locale", fallback=True)


def use(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def _(message: str) -> str:
    return _catalogue.gettext(message)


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
