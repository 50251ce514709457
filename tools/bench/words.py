"""Loading a word list, and proposing a judgement."""

import statistics
from functools import partial

from game.engine import Match
from game.engine.gruble.answers import Spelling
from game.engine.gruble.components import read_components
from game.engine.gruble.state import BOXES
from game.engine.gruble.verdict import Verdict
from game.storage.gruble import GRUBLE_LANGUAGES, gruble_set
from game.storage.gruble_dictionaries import full_lexicon
from game.storage.paths import assets
from game.storage.word_lists import read_entries, read_list
from tools.bench.timing import milliseconds
from tools.sample_games import word_game


def word_lists() -> None:
    """Beside each figure stands the plain job that it cannot beat: reading the file, and one frame at 60 a second."""
    loads = []
    for language in GRUBLE_LANGUAGES:
        components = read_components(gruble_set(language))
        for category in components.categories:
            path = assets() / "words" / language / f"{category}.txt"
            load = partial(read_list.__wrapped__, Spelling(language, components.alphabet), path, ())
            loads.append((milliseconds(load), milliseconds(partial(read_entries, path)), f"{language}/{category}"))
    slowest, parsing, name = max(loads)
    print(f"Loading a word list: median {statistics.median(load for load, _, _ in loads):.1f} ms")
    print(f"  slowest {name}: {slowest:.1f} ms, of which reading its lines {parsing:.1f} ms")
    misspelt = ("badgr", "Bisson", "beetel", "butterfli", "bumblebea", "baracuda", "blorptangle", "bald egle")
    moves = [{"do": "write", "seat": seat, "row": 1, "column": 1, "text": text} for seat, text in enumerate(misspelt)]
    state = Match.from_record(word_game(8, then=moves + [{"do": "finish", "seat": seat} for seat in range(8)])).state
    proposing = milliseconds(lambda: Verdict.of(state, BOXES[0], full_lexicon(state.components)).is_plain)
    print(f"Proposing a box of eight misspelt animals: {proposing:.1f} ms; a frame is 16.7 ms")
