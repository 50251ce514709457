"""A match at the table: which sheet this is, and the way to the next."""

from functools import partial

from game.engine.gruble.state import State
from game.language import _
from game.session.gruble.session import GrubleSession
from game.ui.common.game_over import WayOn, play_again
from game.ui.common.shell import Shell


def sheet_text(state: State) -> str:
    """Empty outside a match."""
    series = state.options.match
    return _("Sheet {number} of {count}").format(number=series.number, count=series.sheets) if series else ""


def ways_on(shell: Shell, session: GrubleSession) -> list[WayOn]:
    """What stands in for Rematch while the match goes on."""
    if not session.has_sequel:
        return []
    tip = _("On with the match. If you leave now, it waits under Continue.")
    return [WayOn("next-sheet", _("Next sheet"), "next", tip, partial(play_again, shell, session, session.next_sheet))]
