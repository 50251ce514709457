"""First names and surnames from Faker's lists."""

from collections.abc import Callable, Iterator
from importlib import import_module

from game.engine.gruble.word_list import Entry
from tools.words.merging import Offer

_LISTS = {"girl-name": "first_names_female", "boy-name": "first_names_male", "surname": "last_names"}
_OTHER_SEX = {"girl-name": "boy-name", "boy-name": "girl-name"}

# Lists of the commonest names at home, which are safe for the app to write.
_COMMON = {"en": ("en_GB", "en_US"), "nb": ("no_NO",)}
# Longer lists, and the neighbours', which are only accepted.
_RARE = {"en": ("en_NZ", "en_IE", "en"), "nb": ("sv_SE", "da_DK", "en_GB", "en_US")}


def names(language: str, category: str, means_more: Callable[[str], bool]) -> Iterator[Offer]:
    for name in _read(_COMMON[language], category):
        yield Offer(Entry(name, 0 if means_more(name) else 1))
    # The long lists hold whatever a registry once saw: a girl called John, boys called Lemon and French.
    other_sex = set(_read(_COMMON[language], _OTHER_SEX[category])) if category in _OTHER_SEX else set()
    for name in _read(_RARE[language], category):
        if name not in other_sex and not means_more(name):
            yield Offer(Entry(name))


def _read(locales: tuple[str, ...], category: str) -> list[str]:
    providers = [import_module(f"faker.providers.person.{locale}").Provider for locale in locales]
    return sorted({name for provider in providers for name in getattr(provider, _LISTS[category]) if len(name) > 1})
