"""Turns plain data into typed values, with messages that name the place of a mistake."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import reduce
from typing import Any, TypeVar, get_args, get_origin

import msgspec

from game.engine.errors import BadComponents
from game.engine.phrase import Phrase

T = TypeVar("T")

FORMAT = 1
"""Of records and of sets."""
_MOST_MISTAKES = 200

_PLAIN_WORDS = {
    "Object contains unknown field": "unknown key",
    "Object missing required field": "missing key",
    "Invalid enum value": "unknown value",
    "Expected": "expected",
}
_TYPES: dict[str, str] = {
    "int": Phrase("a whole number"),
    "float": Phrase("a decimal number"),
    "str": Phrase("text"),
    "bool": Phrase("true or false"),
    "array": Phrase("a list"),
    "object": Phrase("a table of keys"),
    "null": Phrase("nothing"),
}


class Mistake(ValueError):
    """One thing wrong with plain data, with its place."""

    def __init__(self, place: str, problem: str) -> None:
        self.text = Phrase("{place}: {problem}", place=place, problem=problem) if place else problem
        super().__init__(str(self.text))


def place_and_problem(mistake: str) -> tuple[str, str]:
    """Of a `Mistake`'s text."""
    if isinstance(mistake, Phrase) and isinstance(problem := mistake.facts.get("problem"), str):
        place, problem = (
            (str(mistake.facts["place"]), problem) if "place" in mistake.facts else place_and_problem(problem)
        )
        if place:
            return place, problem
    return "", mistake


def decode(data: object, kind: type[T], place: str = "") -> T:
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        problem, inner = re.findall(r"(?s)\A(.*?)(?: - at `(?:key` in `)?\$([^`]*)`)?\Z", str(error))[0]
        raise Mistake((place + inner).lstrip("."), _in_plain_words(problem)) from None
    except UnicodeError:
        raise Mistake(place, Phrase("contains text that is not valid Unicode")) from None


class Proofreader:
    """Collects the mistakes in a component set, so that one reading names them all."""

    def __init__(self) -> None:
        self._mistakes: list[str] = []

    def note(self, place: str, problem: str) -> None:
        self._mistakes.append(Mistake(place, problem).text)
        if len(self._mistakes) == _MOST_MISTAKES:
            raise BadComponents(
                [*self._mistakes, Phrase("reading stopped after {count} mistakes", count=_MOST_MISTAKES)]
            )

    def read(self, data: object, kind: type[T], place: str) -> T | None:
        try:
            return decode(data, kind, place)
        except Mistake as mistake:
            if None in [self.read(item, its_kind, place + step) for step, item, its_kind in _items_of(data, kind)]:
                return None
            fix = _likely_fix(data, mistake.text)
            self.note("", Phrase("{problem}; {fix}", problem=mistake.text, fix=fix) if fix else mistake.text)
            return None

    def whole(self, data: object, shape: type[msgspec.Struct]) -> dict[str, Any]:
        """Like `table`, for a whole set. Nothing else can be trusted in one from a later version."""
        if isinstance(data, Mapping) and type(version := data.get("format")) is int and version > FORMAT:
            raise BadComponents([newer_format(version)])
        return self.table(data, shape)

    def table(self, data: object, shape: type[msgspec.Struct], place: str = "") -> dict[str, Any]:
        """The keys of `data` that are right for `shape`. They are read one by one: msgspec stops at an error."""
        table = self.read(data, dict[str, Any], place)
        if table is None:
            return {}
        fields = {field.name: field for field in msgspec.structs.fields(shape)}
        sound, absent = {}, [key for key in fields if key not in table]
        for key, value in table.items():
            if key not in fields:
                fix = did_you_mean(key, absent, Phrase("remove it, or check its place"))
                self.note(place, Phrase("unknown key {key}; {fix}", key=key, fix=fix))
                absent = [other for other in absent if other != nearest(key, absent)]
            elif (typed := self.read(value, fields[key].type, f"{place}.{key}")) is not None:
                sound[key] = typed
        for key, field in fields.items():
            if field.required and key in absent:
                self.note(place, Phrase("missing key {key}; add it", key=key))
        return sound

    def finish(self) -> None:
        if self._mistakes:
            raise BadComponents(self._mistakes)


def _items_of(data: object, kind: object) -> list[tuple[str, object, Any]]:
    """Each with its step in a place and its type, to be read one by one: msgspec stops at the first error."""
    for option in (kind, *get_args(kind)):
        if get_origin(option) in (list, tuple) and isinstance(data, list | tuple):
            return [(f"[{number}]", item, get_args(option)[0]) for number, item in enumerate(data)]
        if get_origin(option) is dict and isinstance(data, Mapping) and get_args(option)[1] is not Any:
            return [(f".{key}", item, get_args(option)[1]) for key, item in data.items()]
    return []


def nearest(word: str, words: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(word.strip().lower(), list(words), 1)), None)


def did_you_mean(word: str, words: Iterable[str], otherwise: str) -> str:
    return Phrase("did you mean {meant}?", meant=meant) if (meant := nearest(word, words)) else otherwise


def newer_format(version: int) -> str:
    return Phrase(
        "format {version} is from a newer version of Grumblebox; this version reads format {ours}",
        version=version,
        ours=FORMAT,
    )


def wrong_player_count(game: str, fewest: int, most: int, count: int) -> str:
    return Phrase(
        "{game} takes {fewest} to {most} players, not {count}", game=game, fewest=fewest, most=most, count=count
    )


def _in_plain_words(problem: str) -> str:
    if key := re.fullmatch(r"Object contains unknown field `(.*)`", problem):
        return Phrase("unknown key {key}", key=key[1])
    if key := re.fullmatch(r"Object missing required field `(.*)`", problem):
        return Phrase("missing key {key}", key=key[1])
    if value := re.fullmatch(r"Invalid enum value (.*)", problem):
        return Phrase("unknown value {value}", value=value[1])
    if length := re.fullmatch(r"Expected `array` of length ([<>]= )?(\d+)", problem):
        return Phrase("expected a list of length {bound}", bound=(length[1] or "") + length[2])
    if types := re.fullmatch(r"Expected `([^`]*)`, got `([^`]*)`", problem):
        return Phrase("expected {due}, got {found}", due=_type_in_words(types[1]), found=_type_in_words(types[2]))
    if bound := re.fullmatch(r"Expected `(int|float)` ([<>]=? -?[\d.]+?)(?:\.0)?", problem):
        return Phrase("expected {due} {bound}", due=_TYPES[bound[1]], bound=bound[2])
    for jargon, words in (_PLAIN_WORDS | {f"`{name}`": words for name, words in _TYPES.items()} | {"`": ""}).items():
        problem = problem.replace(jargon, words)
    return problem


def _type_in_words(union: str) -> str:
    """That a value may also be left empty is no help to someone who has written one."""
    words = [_TYPES.get(name, name) for name in union.removesuffix(" | null").split(" | ")]
    return reduce(lambda one, other: Phrase("{one} or {other}", one=one, other=other), words)


def _likely_fix(data: object, problem: str) -> str:
    """For a value of the wrong type."""
    if "expected a whole number, got text" in problem:
        return Phrase("write it in digits, without quotes")
    if "expected text, got a whole number" in problem:
        return Phrase("put it in quotes")
    return Phrase("put it in square brackets") if "expected a list" in problem and isinstance(data, str | int) else ""


def caseless(text: str) -> str:
    """For comparing what people type: neither case counts, nor whether "å" came as one code point or two."""
    return unicodedata.normalize("NFC", text.casefold())


def plain(value: object) -> Any:
    """A copy of `value` made of dicts, lists and scalars, as a JSON reader would give it."""
    # The commonest come first: every move saves a whole record.
    if isinstance(value, (str, int)):
        return value
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    if isinstance(value, msgspec.Struct):
        value = msgspec.to_builtins(value)
    if isinstance(value, (dict, Mapping)):
        return {key: plain(item) for key, item in value.items()}
    return value
