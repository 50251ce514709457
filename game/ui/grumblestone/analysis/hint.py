"""A hint: the coach's move shown on the table, and the trade that it makes."""

from functools import partial

from game.bots.grumblestone.review import as_chosen
from game.bots.grumblestone.sure_wins import Plan
from game.engine.grumblestone.moves import Move
from game.engine.grumblestone.state import Phase
from game.language import _
from game.session.bot_worker import POLL
from game.session.grumblestone.session import GrumbleStoneSession
from game.ui.common.note import bubble_pages, draw_bubble
from game.ui.grumblestone.analysis.pictures import draw_tiles, point_out, tiles_of
from game.ui.grumblestone.analysis.reasons import reason
from game.ui.grumblestone.layout import HERO, HeroLayout
from game.ui.grumblestone.table import GolemTable, MatMarks
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST
from game.ui.kit.theme import GOLD, GREEN, PARCHMENT
from game.ui.kit.widgets.controls import button

_BUTTONS = 44


class Hint:
    """For one position."""

    def __init__(self, session: GrumbleStoneSession) -> None:
        self._session = session
        self._wanted = False
        self._text, self._page = "", 0
        self._plan: Plan | None = None

    @property
    def move(self) -> Move | None:
        return as_chosen(self._plan[0]) if self._plan else None

    def button(self, refusal: str) -> tuple[Node, str, str]:
        if not self._session.notes.hints:
            refusal = _("Hints are turned off for this table.")
        elif self._session.state.phase in (Phase.DEAL, Phase.ROLL, Phase.OVER):
            refusal = refusal or _("There is nothing to choose until the dice are rolled.")
        tip = _("Show the expert's move, and why (H)")
        return Node("hint", HERO, tip, self.toggle, refusal, ("h",)), _("Hint"), "hint"

    def update(self) -> bool:
        """Returns whether the answer has just come."""
        if self._wanted and self._plan is None:
            self._plan = self._session.hint()
            return self._plan is not None
        return False

    def draw(self, ui: Frame, table: GolemTable, marks: MatMarks) -> None:
        if not self._wanted:
            return
        if self._plan and self.move:
            self._text = self._text or reason(table, self._plan)
            point_out(ui, table, (self.move, *self._plan[1:]), marks)
        else:
            ui.redraw_in(POLL)
        tiles = tiles_of(self._plan or ())
        room = HERO.foot(HERO.bottom - HeroLayout(ui.prefs, table.state).heart.bottom - 6).inset(-8, -2)
        picture = ui.prefs.by_text(64, 50) * bool(tiles)
        pages = bubble_pages(ui, room, self._text or _("Thinking…"), picture + _BUTTONS)
        page = min(self._page, len(pages) - 1)
        foot = draw_bubble(ui, "hint/note", room, "hint", _("Hint"), pages[page], picture + _BUTTONS)
        if tiles:
            draw_tiles(ui, table.state, tiles, foot.top(picture - 6))
        close, play = foot.foot(_BUTTONS).across(REST, ui.prefs.by_text(92, 104), gap=8)
        if page + 1 < len(pages):
            node = Node("hint/more", close, _("The rest of the reason"), self._read_on, aside=True)
            button(ui, node, _("More"), GOLD)
        else:
            node = Node("hint/close", close, _("Put the hint away (H)"), self.toggle, aside=True)
            button(ui, node, _("Hide"), PARCHMENT)
        if self.move:
            node = Node("hint/play", play, _("Make this move"), partial(table.play, self.move), aside=True)
            button(ui, node, _("Play it"), GREEN)

    def toggle(self) -> None:
        self._wanted, self._plan, self._text, self._page = not self._wanted, None, "", 0

    def _read_on(self) -> None:
        self._page += 1
