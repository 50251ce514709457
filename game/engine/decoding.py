"""Turns plain data into typed values, with messages that name the place of a mistake."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec

from game.engine.errors import BadComponents

T = TypeVar("T")

_PLAIN_WORDS = {
    "Object contains unknown field": "unknown key",
    "Object missing required field": "missing key",
    "Invalid enum value": "unknown value",
    "Expected": "expected",
    "`int`": "a whole number",
    "`int | null`": "a whole number or null",
    "`float`": "a decimal number",
    "`str`": "text",
    "`str | null`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`array | null`": "a list",
    "`object`": "a table of keys",
    "`": "",
}


class Mistake(ValueError):
    """One thing wrong with plain data, with its place."""

    def __init__(self, place: str, problem: str) -> None:
        super().__init__(f"{place}: {problem}" if place else problem)


def decode(data: object, kind: type[T], place: str = "") -> T:
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        problem, inner = re.findall(r"(?s)\A(.*?)(?: - at `(?:key` in `)?\$([^`]*)`)?\Z", str(error))[0]
        for jargon, plain in _PLAIN_WORDS.items():
            problem = problem.replace(jargon, plain)
        raise Mistake((place + inner).lstrip("."), problem) from None
    except UnicodeError:
        raise Mistake(place, "contains text that is not valid Unicode") from None


class Proofreader:
    """Collects the mistakes in a component set, so that one reading names them all."""

    def __init__(self) -> None:
        self._mistakes: list[str] = []

    def note(self, place: str, problem: str) -> None:
        self._mistakes.append(str(Mistake(place, problem)))

    def read(self, data: object, kind: type[T], place: str) -> T | None:
        try:
            return decode(data, kind, place)
        except Mistake as mistake:
            self._mistakes.append(str(mistake))
            return None

    def table(self, data: object, shape: type[msgspec.Struct], place: str = "") -> dict[str, Any]:
        """The keys of `data` that are right for `shape`. They are read one by one: msgspec stops at an error."""
        table = self.read(data, dict[str, Any], place)
        if table is None:
            return {}
        fields = {field.name: field for field in msgspec.structs.fields(shape)}
        sound = {}
        for key, value in table.items():
            if key not in fields:
                self.note(place, f"unknown key {key}")
            elif (typed := self.read(value, fields[key].type, f"{place}.{key}")) is not None:
                sound[key] = typed
        for key, field in fields.items():
            if field.required and key not in table:
                self.note(place, f"missing key {key}")
        return sound

    def finish(self) -> None:
        if self._mistakes:
            raise BadComponents(self._mistakes)


def caseless(text: str) -> str:
    """For comparing what people type: neither case counts, nor whether "å" came as one code point or two."""
    return unicodedata.normalize("NFC", text.casefold())


def plain(value: object) -> Any:
    """A copy of `value` made of dicts, lists and scalars, as a JSON reader would give it."""
    if isinstance(value, msgspec.Struct):
        value = msgspec.to_builtins(value)
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return value
