"""The written lists, the open data and the dictionaries, as each language draws on them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from game.engine.gruble.word_list import Entry
from game.storage.word_lists import parse_entries
from tools.words import cldr, english, norwegian
from tools.words.building import Grammar
from tools.words.dropped import Dropped
from tools.words.geonames import GeoNames
from tools.words.merging import Inflect, Offer
from tools.words.names import names
from tools.words.nynorsk import Nynorsk
from tools.words.wordnet import WordNet

WRITTEN = Path(__file__).parent / "written"
BOKMAAL = Path("/usr/share/dict/bokmaal")
NYNORSK = Path("/usr/share/dict/nynorsk")


@dataclass
class InstalledSources:
    language: str
    wordnet: WordNet
    geonames: GeoNames
    dropped: Dropped

    def written(self, category: str) -> list[Entry]:
        return parse_entries((WRITTEN / self.language / f"{category}.txt").read_text(encoding="utf-8"))

    def offers(self, category: str) -> Iterator[tuple[str, Offer]]:
        match category:
            case "country":
                source, offers = "Unicode CLDR", cldr.countries(self.language)
            case "language":
                source, offers = "Unicode CLDR", cldr.languages(self.language)
            case "capital":
                source, offers = "GeoNames", self.geonames.capitals()
            case "town":
                source, offers = "GeoNames", self.geonames.towns(self.language)
            case "girl-name" | "boy-name" | "surname":
                source, offers = "Faker", names(self.language, category, self._means_more)
            case _ if self.language == "en":
                source, offers = "WordNet", self.wordnet.offers(category)
            case _:
                return
        yield from ((source, offer) for offer in offers if not self.dropped.has(category, offer.entry.word))

    def inflections(self, grammar: Grammar) -> Inflect:
        match self.language, grammar:
            case "en", Grammar.THING:
                return english.Plurals(self.wordnet.irregular_plurals()).of_thing
            case "en", Grammar.PASTIME:
                return english.Plurals(self.wordnet.irregular_plurals()).of_pastime
            case "nb", Grammar.THING | Grammar.PASTIME:
                return _both(norwegian.Inflections(self._bokmaal).of_noun, self._nynorsk.of_noun)
            case "nb", Grammar.ADJECTIVE:
                return _both(norwegian.Inflections(self._bokmaal).of_adjective, self._nynorsk.of_adjective)
            case _:
                return lambda _word: ()

    def _means_more(self, name: str) -> bool:
        return self.wordnet.is_more_than_a_name(name) or (self.language == "nb" and name.lower() in self._bokmaal)

    @cached_property
    def _bokmaal(self) -> frozenset[str]:
        return _dictionary(BOKMAAL)

    @cached_property
    def _nynorsk(self) -> Nynorsk:
        return Nynorsk(_dictionary(NYNORSK))


def _dictionary(path: Path) -> frozenset[str]:
    """Under the GPL, so it is only ever asked whether a word exists."""
    return frozenset(path.read_text(encoding="latin-1").splitlines())


def _both(first: Inflect, second: Inflect) -> Inflect:
    return lambda word: [*first(word), *second(word)]
