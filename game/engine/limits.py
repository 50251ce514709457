"""How large a record or a set may be. Each limit is far above real use, and keeps reading quick."""

from collections.abc import Mapping

from game.engine.decoding import Mistake
from game.engine.phrase import Phrase

DEEPEST = 32
LONGEST_STRING = 1000
MOST_MOVES = 20_000
MOST_TILES = 1000
MOST_CATEGORIES = 1000
MOST_VALUES = 30_000
"""In a set, or in a record apart from its moves."""


def check_size(data: object) -> None:
    """Raises `Mistake`. It goes a level at a time, so no depth can overflow the stack."""
    level, seen = [data], 0
    for _ in range(DEEPEST + 1):
        below: list[object] = []
        for value in level:
            if isinstance(value, str):
                if len(value) > LONGEST_STRING:
                    raise Mistake(
                        "",
                        Phrase(
                            "the text {start!r}… is longer than {most:,} characters",
                            start=value[:20],
                            most=LONGEST_STRING,
                        ),
                    )
            elif isinstance(value, list | tuple):
                below += value
            elif isinstance(value, Mapping):
                below += [*value, *value.values()]
            if seen + len(below) > MOST_VALUES:
                raise Mistake("", Phrase("it holds more than {most:,} keys and values", most=MOST_VALUES))
        if not below:
            return
        level, seen = below, seen + len(below)
    raise Mistake("", Phrase("it is nested too deeply: more than {most} levels", most=DEEPEST))


def check_set_up(record: Mapping[str, object]) -> None:
    """Raises `Mistake`. The set is measured apart, so that one which is within its limits always fits in a record."""
    check_size(record.get("components"))
    check_size({key: value for key, value in record.items() if key not in ("components", "moves")})
