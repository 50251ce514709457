"""Gruble's sheets for paper seats, as a web page: every computer has a browser that can print one."""

from collections.abc import Sequence

from game.engine.gruble.components import SIZE
from game.language import _, spoken
from game.storage.paths import assets


def sheets_page(names: Sequence[str], letters: Sequence[str] = (), titles: Sequence[str] = (), size: int = SIZE) -> str:
    """A sheet for each name. What is not given is left blank."""
    # Only here, because importing it would slow every start.
    from jinja2 import Template

    template: Template = Template((assets() / "print" / "sheets.html").read_text(encoding="utf-8"), autoescape=True)
    words = {"name": _("Name"), "sum": _("Sum"), "total": _("Total"), "print": _("Print")}
    letters, titles = ([*given, *[""] * (size - len(given))] for given in (letters, titles))
    return template.render(language=spoken(), words=words, names=names, letters=letters, titles=titles)
