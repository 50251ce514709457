"""Sheets for paper seats, opened in the browser."""

from collections.abc import Sequence

from game.engine.gruble.components import SIZE
from game.language import _
from game.session.gruble.printing import sheets_page
from game.ui.common.exports import export_file, show_file, tell_of_file
from game.ui.common.shell import Shell


def print_sheets(
    shell: Shell, names: Sequence[str], letters: Sequence[str] = (), titles: Sequence[str] = (), size: int = SIZE
) -> None:
    page = sheets_page(names, letters, titles, size)
    if path := export_file(shell, "gruble-sheets", ".html", lambda path: path.write_text(page, encoding="utf-8")):
        show_file(shell, path)
        tell_of_file(shell, _("The sheets are ready to print"), path, _("They open in your web browser."))
