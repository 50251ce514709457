"""English text that remembers how it was put together, so that the window can say it in another language."""

from collections.abc import Callable
from typing import Self


class Phrase(str):
    template: str
    facts: dict[str, object]

    def __new__(cls, template: str, /, **facts: object) -> Self:
        phrase = super().__new__(cls, template.format(**facts))
        phrase.template, phrase.facts = template, facts
        return phrase

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        """A copy is plain text. Built like any `str`, it would be filled in twice."""
        return str, (str(self),)


def reworded(text: str, translate: Callable[[str], str]) -> str:
    """Any text but a `Phrase` stays as it is."""
    if not isinstance(text, Phrase):
        return text
    facts = {name: reworded(fact, translate) if isinstance(fact, str) else fact for name, fact in text.facts.items()}
    return translate(text.template).format(**facts)
