"""Extracts every text for translation, brings each translation up to date, and compiles it."""

import io
from datetime import UTC, datetime
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.engine.errors import RefusalReason
from game.engine.gruble.refusals import GrubleRefusal
from game.engine.grumblestone.refusals import GolemRefusal
from game.storage.grumblestone import SHIPPED_SETS, grumblestone_set

ROOT = Path(__file__).resolve().parent.parent
TEMPLATE = ROOT / "assets" / "locale" / "grumblebox.pot"
TRANSLATIONS = sorted(TEMPLATE.parent.glob("*/LC_MESSAGES/grumblebox.po"))
_MARKS = {**DEFAULT_KEYWORDS, "Phrase": None}


def _catalogue() -> Catalog:
    catalogue = Catalog()
    for file, _line, message, _comments, _context in extract_from_dir(ROOT / "game", keywords=_MARKS):
        catalogue.add(message, locations=[(f"game/{Path(file).as_posix()}", 0)])
    for refusals in (RefusalReason, GrubleRefusal, GolemRefusal):
        for refusal in refusals:
            catalogue.add(refusal.value, locations=[(f"{refusals.__module__.replace('.', '/')}.py", 0)])
    for name in SHIPPED_SETS:
        for tile in grumblestone_set(name)["tiles"]:
            catalogue.add(tile.replace("-", " ").capitalize(), locations=[(f"assets/grumblestone/{name}.toml", 0)])
    return catalogue


def _as_text(catalogue: Catalog, header: str) -> str:
    """Without dates or line numbers, so that it changes only when a text does."""
    output = io.BytesIO()
    write_po(output, catalogue, 120, omit_header=True, include_lineno=False, sort_by_file=True, ignore_obsolete=True)
    header = f'"Content-Type: text/plain; charset=utf-8\\n"\n{header}'
    return f'msgid ""\nmsgstr ""\n{header}\n{output.getvalue().decode().rstrip()}\n'


def template() -> str:
    return _as_text(_catalogue(), "")


def translation(path: Path) -> Catalog:
    """Brought up to date with the code: a new text has an empty translation."""
    with path.open("rb") as file:
        catalogue = read_po(file, path.parent.parent.name)
    catalogue.update(_catalogue(), no_fuzzy_matching=True)
    catalogue.creation_date = catalogue.revision_date = datetime(2026, 1, 1, tzinfo=UTC)
    return catalogue


def main() -> None:
    TEMPLATE.write_text(template(), encoding="utf-8", newline="\n")
    for path in TRANSLATIONS:
        catalogue = translation(path)
        header = f'"Language: {catalogue.locale}\\n"\n"Plural-Forms: {catalogue.plural_forms}\\n"\n'
        path.write_text(_as_text(catalogue, header), encoding="utf-8", newline="\n")
        with path.with_suffix(".mo").open("wb") as file:
            write_mo(file, catalogue)


if __name__ == "__main__":
    main()
