"""A hint: the expert's move shown on the table, and the reason for it."""

import re
from functools import partial

from game.engine.grumblestone.moves import Assign, Banish, Give, Move, Place, Smash
from game.engine.grumblestone.state import Phase
from game.language import _
from game.session.bot_worker import POLL
from game.session.grumblestone.session import GrumbleStoneSession
from game.ui.common.note import draw_bubble
from game.ui.grumblestone.analysis.reasons import reason
from game.ui.grumblestone.animation.bot_moves import control_for
from game.ui.grumblestone.art.mat_figures import CELL_ORIGIN
from game.ui.grumblestone.art.stone import Stone
from game.ui.grumblestone.labels import tile_name
from game.ui.grumblestone.layout import CELL, HERO, OFFERS, ActionLayout, HeroLayout, ally_boxes, offer_box
from game.ui.grumblestone.phases.ghost import Ghost, draw_ring, receiver_of
from game.ui.grumblestone.table import GIANT, GolemTable, Lines, MatMarks
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST
from game.ui.kit.theme import GOLD, GREEN, PARCHMENT, TEAL, WHITE, bold
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import halo, slab


class Hint:
    """For one position."""

    def __init__(self, session: GrumbleStoneSession) -> None:
        self._session = session
        self._wanted = False
        self._text = ""
        self.move: Move | None = None

    def button(self, refusal: str) -> tuple[Node, str, str]:
        if not self._session.notes.hints:
            refusal = _("Hints are turned off for this table.")
        elif self._session.state.phase in (Phase.DEAL, Phase.ROLL, Phase.OVER):
            refusal = refusal or _("There is nothing to choose until the dice are rolled.")
        tip = _("Show the expert's move, and why (H)")
        return Node("hint", HERO, tip, self._toggle, refusal, ("h",)), _("Hint"), "hint"

    def update(self) -> bool:
        """Returns whether the answer has just come."""
        if self._wanted and self.move is None:
            self.move = self._session.hint()
            return self.move is not None
        return False

    def draw(self, ui: Frame, table: GolemTable, marks: MatMarks) -> None:
        if not self._wanted:
            return
        if self.move is None:
            ui.redraw_in(POLL)
        else:
            self._text = self._text or reason(table, self.move)
            draw_suggestion(ui, table, self.move, marks)
            _label_the_tiles(ui, table, self._text)
        below_the_hearts = HERO.foot(HERO.bottom - HeroLayout(ui.prefs, table.state).heart.bottom - 6).inset(-8, -2)
        row = draw_bubble(ui, "hint/note", below_the_hearts, "hint", _("Hint"), self._text or _("Thinking…"))
        close, play = row.across(REST, ui.prefs.by_text(92, 104), gap=8)
        node = Node("hint/close", close, _("Put the hint away (H)"), self._toggle, aside=True)
        button(ui, node, _("Hide"), PARCHMENT)
        if self.move:
            node = Node("hint/play", play, _("Make this move"), partial(table.play, self.move), aside=True)
            button(ui, node, _("Play it"), GREEN)

    def _toggle(self) -> None:
        self._wanted, self.move, self._text = not self._wanted, None, ""


def _label_the_tiles(ui: Frame, table: GolemTable, text: str) -> None:
    """Those that the hint speaks of. The upgrade board itself names them only in tooltips."""
    for slot, tile in enumerate(table.state.market):
        if tile and re.search(rf"(?<!\w){re.escape(tile_name(tile))}(?!\w)", text):
            tag = OFFERS[slot].top(0).middle(112, ui.prefs.by_text(24, 30))
            slab(ui, tag, TEAL, 12, 2.5)
            ui.text(tile_name(tile), tag.inset(8, 1), bold(15, WHITE), "centre")


def marks_of(move: Move | None, otherwise: MatMarks) -> MatMarks:
    if isinstance(move, Assign) and not any(otherwise.lit):
        return MatMarks(dice=Lines(move.rows, move.columns), lit=Lines(move.rows, move.columns), move=move)
    return otherwise


def draw_suggestion(ui: Frame, table: GolemTable, move: Move, marks: MatMarks) -> None:
    state = table.state
    boxes = [control.box] if (control := ui.nodes.get(control_for(table, move) or "")) else []
    if isinstance(move, Place | Give | Banish):
        boxes = [offer_box(state, move.tile), *[ActionLayout(ui.prefs).pit] * isinstance(move, Banish)]
    if isinstance(move, Give):
        boxes.append(ally_boxes(state)[move.seat])
    for box in boxes:
        halo(ui, box.inset(-2), 15)
    draw_on_the_board(ui, table, move, marks)


def draw_on_the_board(ui: Frame, table: GolemTable, move: Move | None, marks: MatMarks) -> None:
    """The tile that the move lays or smashes, if that mat is the one in view."""
    if isinstance(move, Smash) and marks.owner == GIANT:
        draw_ring(ui, dict(table.giant.laid)[move.tile], GOLD)
    elif isinstance(move, Place | Give) and marks.owner in (None, receiver_of(table, move)):
        Ghost.of(table, move).draw_under(ui)
        ui.figure(Stone.of(table.state.components, move.tile, move.cells).figure(CELL), CELL_ORIGIN, opacity=0.62)
