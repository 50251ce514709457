"""English words from WordNet: what lies under each category's roots in wordnet.toml, less the far-fetched senses."""

import io
import re
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec
import nltk
from nltk.corpus.reader.wordnet import Lemma, Synset, WordNetCorpusReader

from game.engine.gruble.word_list import Entry
from tools.words.dropped import matches
from tools.words.english import spellings
from tools.words.merging import Offer

DATABASE = Path("/usr/share/wordnet")

# WordNet files each sense under one of 45 numbered topics.
_TOPICS = 45
_ANIMAL, _FOOD, _PERSON, _PLANT = "5", "13", "18", "20"
_RUDE = {"disparagement.n.01", "ethnic_slur.n.01", "obscenity.n.02", "slang.n.02"}
# WordNet lacks many old genera, so a species is also known by its ending. "Persian iris" is English.
_SPECIES = re.compile(r"[A-Z][a-z]+(?<!an)(?<!ese)(?<!ish)(_[a-z-]+)+(a|ae|i|is|um|us|ens|ans|or|es)")
# A zoologist's name for a whole family: "gempylid", "elapid snake", "blennioid fish".
_FAMILY = re.compile(r"(^|_)[a-z]{4,}(?<!orch)(?<!hybr)(?<!aph)(id|odont|pteran|pteron|pterous)(_|$)")
_ANATOMY = re.compile("(arteria|articulatio|glandulae?|musculus|nervus|os|pars|vena)_")


class _Branches(msgspec.Struct, forbid_unknown_fields=True):
    roots: list[str]
    without: list[str] = []
    dropped: list[str] = []
    kept: list[str] = []
    names: bool = False


class _Choice(msgspec.Struct, forbid_unknown_fields=True):
    dropped: list[str]
    lists: dict[str, _Branches]


class _DebianReader(WordNetCorpusReader):  # type: ignore[misc]
    """Debian leaves out the names of the topics, and NLTK would look for its own WordNet to compare with."""

    def open(self, file: str) -> Any:
        if file == "lexnames":
            return io.StringIO("".join(f"{topic} {topic} 0\n" for topic in range(_TOPICS)))
        return super().open(file)

    def map_wn(self, version: str = "wordnet") -> None:
        return None


class WordNet:
    def __init__(self) -> None:
        # NLTK reads data only from the folders on this path.
        nltk.data.path.append(str(DATABASE))
        with warnings.catch_warnings(action="ignore"):  # that there are no other languages
            self._reader = _DebianReader(str(DATABASE), None)
        self._choice = msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes(), type=_Choice)

    def irregular_plurals(self) -> dict[str, list[str]]:
        plurals = defaultdict(list)
        for line in (DATABASE / "noun.exc").read_text(encoding="ascii").splitlines():
            plural, *singulars = line.split()
            for singular in singulars:
                plurals[singular].append(plural)
        return dict(plurals)

    def is_more_than_a_name(self, name: str) -> bool:
        """Whether it is also a word, a place or a language."""
        senses = (lemma.synset() for lemma in self._reader.lemmas(name))
        return any(sense.lexname() != _PERSON or not sense.instance_hypernyms() for sense in senses)

    def offers(self, category: str) -> Iterator[Offer]:
        branches = self._choice.lists.get(category)
        if branches is None:
            return
        senses = self._under(branches.roots) - self._under(branches.without)
        dropped = self._choice.dropped + branches.dropped
        for sense in sorted(senses):
            if bool(sense.instance_hypernyms()) != branches.names or _is_rude(sense):
                continue
            lemmas = [lemma for lemma in sense.lemmas() if self._is_usual(lemma, senses)]
            plain = (lemma for lemma in lemmas if lemma.name() in branches.kept or not self._is_latin(lemma))
            words = [word for lemma in plain if _is_wanted(word := lemma.name().replace("_", " "), dropped)]
            if not branches.names:
                # WordNet files some people as kinds of their trade, and only the capital letter gives them away.
                words = [word for word in words if word.islower() or sense.lexname() != _PERSON]
                current = {*_current_names(sense), *branches.kept}
                yield from (_one_entry(group) for group in spellings(words) if current.intersection(group))
            elif sense.lexname() == _PERSON:
                yield from self._person(words)
            elif words:
                yield _one_entry(words)

    def _person(self, names: list[str]) -> Iterator[Offer]:
        # Alone, a surname such as Barber is a job, and Brontë does not tell one sister from another.
        names = [name for name in names if " " in name or not self._is_common_word(name)]
        # "de Spinoza" is no full name.
        if full := [name for name in names if " " in name and name[0].isupper()] or names:
            yield Offer(Entry(full[0], 0, tuple(name for name in names if name != full[0])), tuple(full))

    def _is_common_word(self, word: str) -> bool:
        return any(lemma.name().islower() for lemma in self._reader.lemmas(word))

    def _under(self, roots: Iterable[str]) -> set[Synset]:
        found = set()
        waiting = [self._reader.synset(root) for root in roots]
        while waiting:
            sense = waiting.pop()
            if sense not in found:
                found.add(sense)
                waiting += sense.hyponyms() + sense.instance_hyponyms()
        return found

    def _is_usual(self, lemma: Lemma, senses: set[Synset]) -> bool:
        """Whether the word makes people think of one of these senses, by WordNet's order and its tag counts."""
        uses = self._reader.lemmas(lemma.name())
        nouns = [use.synset() for use in uses if use.synset().pos() == "n"]
        # A living thing may be listed after its meat, fruit or timber.
        products = {_FOOD, _PLANT} if lemma.synset().lexname() in (_ANIMAL, _PLANT) else set()
        first = next(noun for noun in nouns if noun in senses or noun.lexname() not in products)
        if first not in senses:
            return False
        return len(uses) == 1 or sum(use.count() * (1 if use.synset() in senses else -1) for use in uses) >= -1

    def _is_latin(self, lemma: Lemma) -> bool:
        name, topic = lemma.name(), lemma.synset().lexname()
        if topic == _ANIMAL and _FAMILY.search(name):
            return True
        if topic in (_ANIMAL, _PLANT) and name[0].isupper():
            return bool(self._reader.lemmas("genus_" + name.partition("_")[0]) or _SPECIES.fullmatch(name))
        return bool(_ANATOMY.match(name))


def _is_wanted(word: str, dropped: list[str]) -> bool:
    abbreviation = len(word) < 3 or word.isupper()
    return not abbreviation and not matches(word, dropped)


def _current_names(sense: Synset) -> list[str]:
    """The main name, and any that WordNet met in real text. The rest are mostly folk names: "old maid flower"."""
    main, *others = sense.lemmas()
    return [lemma.name().replace("_", " ") for lemma in (main, *(other for other in others if other.count()))]


def _is_rude(sense: Synset) -> bool:
    labels = {domain.name() for domain in sense.usage_domains()}
    return bool(labels & _RUDE or re.search("offensive|derogatory|disparaging|obscene|vulgar term", sense.definition()))


def _one_entry(words: list[str]) -> Offer:
    # A larch tree is the same answer as a larch.
    aliases = tuple(word.removesuffix(" tree") for word in words)
    return Offer(Entry(words[0], 0, tuple(words[1:])), aliases)
