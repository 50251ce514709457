"""The words of open data that dropped.toml keeps out of the lists."""

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Self


@dataclass
class Dropped:
    patterns: Mapping[str, Iterable[str]]

    @classmethod
    def read(cls) -> Self:
        return cls(tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")))

    def has(self, category: str, word: str) -> bool:
        return matches(word, self.patterns.get(category, ()))


def matches(word: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(word.lower(), pattern.lower()) for pattern in patterns)
