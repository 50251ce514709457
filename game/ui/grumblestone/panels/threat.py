"""How dangerous a rival is: its blows, the chance that it fells the golem in view, and how near it is to a full mat."""

from game.bots.grumblestone.threat import threat_of
from game.engine.grumblestone.mat import CELLS
from game.engine.grumblestone.state import State
from game.language import _, ngettext
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import BLUSH, INK, MUTED, PARCHMENT, RED, WHITE, bold, display
from game.ui.kit.widgets.shapes import slab

_ROOM_FOR_WORDS = 40
_NEARLY_FULL = 6


def draw_threat(ui: Frame, table: GolemTable, state: State, rival: int, box: Box) -> None:
    """Against the active golem of `state`, which may be a preview."""
    threat, me, node_id = threat_of(state, rival, state.turn), state.active, f"rival/{rival}"
    left = len(CELLS) - state.players[rival].mat.covered
    facts = {"name": table.names[rival], "shields": me.shields, "hearts": me.hearts}
    blows, chance, cells = box.across(REST, ui.prefs.by_text(72, 74), ui.prefs.by_text(56, 52), gap=2)

    tip = _(
        "Through your {shields}{shield}, {name}'s usual blow takes {usual}{heart}. "
        "The hardest, with the best dice and all that it can pay for, takes {most}{heart}."
    )
    ui.add(Node(f"{node_id}/blows", blows, say(tip, usual=threat.usual, most=threat.hardest, **facts)))
    figures = _("{usual}, max {most}").format(usual=threat.usual, most=threat.hardest)
    _draw_figure(ui, blows, "icons/attack", figures, _("usual blow"), PARCHMENT)

    tip = _("{name} cannot take your {hearts}{heart} in one turn.")
    if threat.chance:
        tip = _(
            "The chance that {name} can take your {hearts}{heart} next turn: {luck} as the dice fall, "
            "and {chance} with all the rerolls and nudges that it can pay for."
        )
    tip = say(tip, luck=_per_cent(threat.by_luck), chance=_per_cent(threat.chance), **facts)
    ui.add(Node(f"{node_id}/chance", chance, tip))
    _draw_figure(
        ui, chance, "broken-heart", _per_cent(threat.chance), _("fells you"), RED if threat.chance else PARCHMENT
    )

    tip = ngettext(
        "{count} cell is left on this mat. A full mat wins.",
        "{count} cells are left on this mat. A full mat wins.",
        left,
    )
    ui.add(Node(f"{node_id}/cells", cells, tip.format(count=left)))
    _draw_figure(ui, cells, "icons/tile", str(left), _("to fill"), BLUSH if left <= _NEARLY_FULL else PARCHMENT)


def _per_cent(chance: float) -> str:
    """Only what is sure is rounded to 100%."""
    return f"{chance if chance > 1 - 1e-9 else min(chance, 0.99):.0%}"


def _draw_figure(ui: Frame, box: Box, picture: str, figure: str, words: str, fill: str) -> None:
    ink, has_words = WHITE if fill == RED else INK, box.h >= _ROOM_FOR_WORDS
    slab(ui, box, fill, 9)
    row, below = box.inset(2, 1).down(REST, 18 * has_words)
    mark, number = row.across(20, REST)
    if "/" in picture:
        ui.art(picture, mark.centre, 20)
    else:
        ui.glyph(picture, mark.centre, ink if fill == RED else MUTED, 19)
    ui.text(figure, number, display(14, ink), "centre")
    if has_words:
        ui.text(words, below, bold(14, ink if fill == RED else MUTED), "centre")
