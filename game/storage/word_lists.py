"""Gruble's word lists on disk. A line is `word | commonness | other form | other form`."""

from game.engine.gruble.lexicon import Entry


def parse_entries(text: str) -> list[Entry]:
    entries = []
    for line in text.splitlines():
        if line.strip() and not line.lstrip().startswith("#"):
            word, commonness, *forms = (field.strip() for field in line.split("|"))
            entries.append(Entry(word, int(commonness), tuple(forms)))
    return entries
