"""Countries and languages from the Unicode CLDR, which comes with Babel."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from babel import Locale

from game.engine.gruble.word_list import Entry
from tools.words.merging import Offer

# Unions, test regions, and scraps of land with a code of their own.
_NOT_COUNTRIES = re.compile("AC|AQ|BV|CP|CQ|DG|EA|EU|EZ|HM|IC|QO|TA|UM|UN|XA|XB|ZZ")
_NOT_LANGUAGES = re.compile("mis|mul|root|und|zxx")


def countries(language: str) -> Iterator[Offer]:
    return _offers(Locale(language).territories, _NOT_COUNTRIES)


def languages(language: str) -> Iterator[Offer]:
    return _offers(Locale(language).languages, _NOT_LANGUAGES)


def _offers(names: Mapping[Any, str], unwanted: re.Pattern[str]) -> Iterator[Offer]:
    for code in sorted(names):
        # A code with more than letters is a continent (150), or one country's way with a language (de_CH).
        if not code.isalpha() or unwanted.fullmatch(code):
            continue
        # As "Myanmar (Burma)", "Macao SAR China" and "Trinidad & Tobago" would be typed.
        name = re.sub(r" \(.*?\)| SAR .*", "", names[code])
        spelt_out = name.replace("&", "and")
        yield Offer(Entry(spelt_out, 0, (name,)), (name, spelt_out.replace("St.", "Saint")))
