"""Two edits of the same data, made apart, put together."""

from typing import Any


def merged(before: Any, ours: Any, theirs: Any) -> Any:
    """`theirs`, with the changes that led from `before` to `ours`. A list is one value, and in a clash ours wins."""
    if ours == before:
        return theirs
    if not (isinstance(ours, dict) and isinstance(theirs, dict)):
        return ours
    before = before if isinstance(before, dict) else {}
    values = {key: merged(*(side.get(key, ...) for side in (before, ours, theirs))) for key in ours | theirs}
    return {key: value for key, value in values.items() if value is not ...}
