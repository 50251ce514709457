"""The general dictionaries, and the index of the word lists. Each is a trie that is searched as it lies on disk."""

import mmap
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from game.engine.gruble.answers import Spelling
from game.engine.gruble.components import Components
from game.engine.gruble.dictionary import COARSE, LISTED, Dictionary
from game.engine.gruble.lexicon import Lexicon
from game.engine.gruble.rulings import Ruling
from game.storage.files import BadFile
from game.storage.paths import assets
from game.storage.word_lists import word_list

_mapped: dict[Path, mmap.mmap] = {}
"""A trie does not keep its bytes alive."""


def words_path(language: str) -> Path:
    return assets() / "dictionaries" / f"{language}-words.marisa"


def index_path(language: str) -> Path:
    return assets() / "dictionaries" / f"{language}-index.marisa"


def dictionary(spelling: Spelling) -> Dictionary:
    """An empty one for a language that has none. No file is opened until a word is looked up."""
    words, index = words_path(spelling.language), index_path(spelling.language)

    def records(start: str) -> list[str]:
        trie = open_trie(index if start.startswith((LISTED, COARSE)) else words)
        return [record[len(start) :] for record in trie.keys(start)]

    return Dictionary(spelling, records if words.exists() else None)


def full_lexicon(
    components: Components,
    home: Path | None = None,
    rulings: Sequence[Ruling] = (),
    tell: Callable[[BadFile], object] = lambda _trouble: None,
) -> Lexicon:
    """With the dictionary, the shipped lists, and the player's own words from `home`, whose mistakes it will `tell`."""
    return Lexicon(components, partial(word_list, home=home, tell=tell), rulings, dictionary)


@cache
def open_trie(path: Path) -> Any:
    # Only a game of Gruble needs the library, so the menu does not wait for it.
    from marisa_trie import Trie

    # Python opens the file, since the library cannot open every path on Windows.
    with path.open("rb") as file:
        return Trie().map(_mapped.setdefault(path, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)))
