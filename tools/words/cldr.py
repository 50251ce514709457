"""Countries and languages from the Unicode CLDR, which comes with Babel."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from babel import Locale

from game.engine.gruble.word_list import Entry
from tools.words.merging import Offer

# Unions, test regions, and scraps of land with a code of their own.
_NOT_COUNTRIES = re.compile("AC|AQ|BV|CP|CQ|DG|EA|EU|EZ|HM|IC|QO|TA|UM|UN|XA|XB|ZZ")
_NOT_LANGUAGES = re.compile("mis|mul|root|und|zxx")
_OTHER_STANDARDS = {"nb": ["nn"]}


def countries(language: str) -> Iterator[Offer]:
    return _offers([locale.territories for locale in _locales(language)], _NOT_COUNTRIES)


def languages(language: str) -> Iterator[Offer]:
    return _offers([locale.languages for locale in _locales(language)], _NOT_LANGUAGES)


def _locales(language: str) -> list[Locale]:
    return [Locale(code) for code in (language, *_OTHER_STANDARDS.get(language, ()))]


def _offers(standards: Sequence[Mapping[Any, str]], unwanted: re.Pattern[str]) -> Iterator[Offer]:
    for code in sorted(standards[0]):
        # A code with more than letters is a continent (150), or one country's way with a language (de_CH).
        if not code.isalpha() or unwanted.fullmatch(code):
            continue
        # As "Myanmar (Burma)", "Macao SAR China" and "Trinidad & Tobago" would be typed.
        name, *others = [re.sub(r" \(.*?\)| SAR .*", "", names[code]) for names in standards if code in names]
        spelt_out = name.replace("&", "and")
        yield Offer(Entry(spelt_out, 0, (name, *others)), (name, spelt_out.replace("St.", "Saint")))
