"""What goes into each list, in what order, and the text that comes out."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple, Protocol

from game.engine.gruble.answers import Spelling
from game.engine.gruble.word_list import Entry
from tools.words.merging import Draft, Inflect, Offer

# The narrower lists that a list takes in, each with the highest commonness that its entries keep there.
INCLUDES = {
    "animal": {"bird": 4, "fish": 3, "insect": 3, "dog-breed": 2},
    "town": {"capital": 4},
    "brand": {"car-make": 3},
    "hobby": {"sport": 4},
    "breakfast": {"topping": 3},
    "pet": {"dog-breed": 3},
    "holiday-place": {"country": 2, "capital": 1, "island": 1},
    "garden": {"flower": 3, "vegetable": 2},
}

# A list has to load in a tenth of a second.
MOST_ENTRIES = 7_000
MOST_FORMS = 16_000


class Grammar(Enum):
    NAME = auto()
    THING = auto()
    PASTIME = auto()
    ADJECTIVE = auto()


_THINGS = (
    *("animal", "bird", "fish", "insect", "dog-breed", "tree", "flower", "body-part", "fruit", "vegetable", "spice"),
    *("dish", "sweet", "drink", "clothing", "furniture", "tool", "kitchen", "vehicle", "instrument", "job"),
    *("baking", "topping", "breakfast", "toy", "pet", "bathroom", "garden", "farm", "beach", "camping", "christmas"),
)
_GRAMMAR = {
    **dict.fromkeys(_THINGS, Grammar.THING),
    **dict.fromkeys(("game", "sport", "hobby", "shop", "typical", "school", "weather"), Grammar.PASTIME),
    **dict.fromkeys(("colour", "feeling"), Grammar.ADJECTIVE),
}


class Sources(Protocol):
    """All that one language's lists are made from."""

    def written(self, category: str) -> list[Entry]: ...

    def offers(self, category: str) -> Iterable[tuple[str, Offer]]:
        """Each with the name of its source."""

    def inflections(self, grammar: Grammar) -> Inflect: ...


class WordList(NamedTuple):
    entries: list[Entry]
    sources: list[str]

    def forms(self) -> int:
        return sum(len(entry.forms) for entry in self.entries)

    def is_too_long(self) -> bool:
        return len(self.entries) > MOST_ENTRIES or self.forms() > MOST_FORMS

    def text(self) -> str:
        header = [
            f"# Sources: {', '.join(self.sources)}. See ../CREDITS.md.",
            "# Built by `python -m tools.words`, which overwrites this file: make changes in tools/words/written.",
            "# word | commonness, from 5 down to 1, or 0 if the app never writes it | other form | other form",
        ]
        lines = [" | ".join([entry.word, str(entry.commonness), *entry.forms]) for entry in self.entries]
        return "\n".join(header + lines) + "\n"


def build(category: str, spelling: Spelling, sources: Sources) -> WordList:
    included = INCLUDES.get(category, {})
    draft = Draft(spelling, sources.inflections(_GRAMMAR.get(category, Grammar.NAME)))
    for entry in sources.written(category):
        draft.write(entry)
    for narrower, ceiling in included.items():
        for entry in sources.written(narrower):
            draft.include(entry, ceiling)
    draft.inflect()
    used = [name for part in (*included, category) for name, offer in sources.offers(part) if draft.offer(offer)]
    return WordList(draft.entries(), ["model-written", *sorted(set(used))])
