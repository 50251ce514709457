"""Changing the values in a TOML text, and leaving its comments and its layout as the author had them."""

import re
from collections import Counter
from collections.abc import Mapping, MutableMapping
from difflib import SequenceMatcher
from typing import Any

import tomlkit
from tomlkit.items import Array, Table

_STRING_OR_COMMENT = re.compile(r"""(?s)"{3}(?:\\.|.)*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^"])*"|'[^']*'|(#[^\n]*)""")


def with_values(text: str, values: Mapping[str, Any]) -> str:
    """A comment stays beside what it describes, or where that stood."""
    text = text.removesuffix("\n") + "\n" if text else ""
    document = tomlkit.parse(text)
    _update(document, values)
    return _with_comments_of(text, tomlkit.dumps(document))


def _update(table: MutableMapping[str, Any], values: Mapping[str, Any]) -> None:
    renamed = _renamed(list(table), list(values)) if isinstance(table, Table) else {}
    old_keys, added = {new: old for old, new in renamed.items()}, {}
    for key in [key for key in table if key not in values and key not in renamed]:
        del table[key]
    for name, value in values.items():
        old = table.get(key := old_keys.get(name, name))
        if old == value:
            continue
        if isinstance(value, Mapping) and isinstance(old, MutableMapping):
            _update(old, value)
        elif isinstance(value, list) and isinstance(old, Array):
            _update_array(old, value)
        elif old is None and isinstance(table, Table) and not table.is_super_table() and not isinstance(value, Mapping):
            added[key] = value
        else:
            table[key] = value
    if isinstance(table, Table):
        _finish(table, renamed, added)


def _renamed(old: list[str], new: list[str]) -> dict[str, str]:
    """A key that has gone, and the new one in its place."""
    blocks = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    pairs = (pair for how, a, b, c, d in blocks if how == "replace" for pair in zip(old[a:b], new[c:d], strict=False))
    return {gone: come for gone, come in pairs if gone not in new and come not in old}


def _finish(table: Table, renamed: Mapping[str, str], added: Mapping[str, Any]) -> None:
    """tomlkit cannot rename a key, and would add one below the comments that introduce the next table."""
    body = table.value.body
    for number, (key, item) in enumerate(body):
        if key is not None and key.key in renamed:
            new_key = tomlkit.key(renamed[key.key])
            new_key.sep = key.sep
            body[number] = new_key, item
            if isinstance(item, Table):
                item.invalidate_display_name()
    ends = (number + 1 for number, (key, item) in enumerate(body) if key is not None and not isinstance(item, Table))
    end = max(ends, default=0)
    body[end:end] = [(tomlkit.key(name), tomlkit.item(value)) for name, value in added.items()]


def _update_array(array: Array, values: list[Any]) -> None:
    """Item by item, since each may have a comment."""
    blocks = [("replace", 0, len(array), 0, len(values))]
    if len(array) != len(values):
        blocks = list(SequenceMatcher(None, [*map(repr, array.unwrap())], [*map(repr, values)], False).get_opcodes())
    for _how, start, end, first, last in reversed(blocks):
        for number in reversed(range(start + last - first, end)):
            del array[number]
        for number, value in enumerate(values[first:last], start):
            if number >= end:
                array.insert(number, value)
            elif array[number] != value:
                array[number] = value


def _with_comments_of(old: str, new: str) -> str:
    """Puts back, on a line of its own, each comment that went out with a key or an item."""
    comments = _comments(old)
    lost = Counter(comments.values()) - Counter(_comments(new).values())
    if not lost:
        return new
    lines, kept = new.split("\n"), []
    for how, start, end, first, last in SequenceMatcher(None, old.split("\n"), lines, False).get_opcodes():
        for number in range(start, end) if how != "equal" else ():
            if lost[comment := comments.get(number, "")] > 0:
                lost[comment] -= 1
                kept.append(comment)
        kept += lines[first:last]
    return "\n".join(kept)


def _comments(text: str) -> dict[int, str]:
    """By line, from 0."""
    found = (found for found in _STRING_OR_COMMENT.finditer(text) if found[1])
    return {text.count("\n", 0, comment.start()): comment[1] for comment in found}
