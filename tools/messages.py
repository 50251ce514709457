"""Extracts every text for translation into assets/locale/grumblebox.pot."""

import io
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

ROOT = Path(__file__).resolve().parent.parent
TEMPLATE = ROOT / "assets" / "locale" / "grumblebox.pot"


def template() -> str:
    """Without dates or line numbers, so that it changes only when a text does."""
    catalogue = Catalog()
    for file, _line, message, _comments, _context in extract_from_dir(ROOT / "game"):
        catalogue.add(message, locations=[(f"game/{Path(file).as_posix()}", 0)])
    output = io.BytesIO()
    write_po(output, catalogue, width=120, omit_header=True, include_lineno=False, sort_by_file=True)
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
    return header + output.getvalue().decode().rstrip() + "\n"


if __name__ == "__main__":
    TEMPLATE.parent.mkdir(exist_ok=True)
    TEMPLATE.write_text(template(), encoding="utf-8", newline="\n")
