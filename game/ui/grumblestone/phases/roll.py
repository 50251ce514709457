"""The start of a turn: the dice wait in their tray."""

from functools import partial

from game.engine.grumblestone.moves import Roll
from game.engine.grumblestone.state import Phase, State
from game.language import _
from game.ui.grumblestone.layout import (
    ACTION_TITLE,
    ACTIONS,
    MAIN_BUTTON,
    ActionLayout,
)
from game.ui.grumblestone.table import GolemTable, TurnPhaseView
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST
from game.ui.kit.theme import CREAM, GOLD, GREEN, INK, PARCHMENT, WOOD, body, display, mix
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import disc, panel, slab


def phases_of(state: State) -> list[tuple[str, str]]:
    """Each is a name, and what is done in it."""
    rumble = _("Every icon on those lines fires. Hit a rival!")
    return [
        (_("TUMBLE"), _("Roll. One die picks a row, the other a column.")),
        (_("RUMBLE"), _("The icons on those lines fire. Strike or smash!") if state.giant else rumble),
        (_("GRUMBLE"), _("Spend grumbles on tiles for your mat.")),
    ]


class RollView(TurnPhaseView):
    def prompt(self, ui: Frame, table: GolemTable) -> str:
        if table.state.phase is Phase.OVER:
            return _("The game is over.")
        if table.state.phase is Phase.DEAL:
            return _("The bag fills the upgrade board.")
        return _("{name}, roll the dice for {golem}.").format(name=table.name, golem=table.golem().name)

    def draw_actions(self, ui: Frame, table: GolemTable) -> None:
        if table.state.phase is Phase.OVER:
            ui.art(
                "icons/crown" if table.state.winners or not table.state.giant else "props/rubble", ACTIONS.centre, 140
            )
            return
        ui.text(_("A turn in three steps"), ACTION_TITLE, display(19), "centre")
        layout, phases = ActionLayout(ui.prefs), phases_of(table.state)
        panel(ui, layout.tray, WOOD, 18, 5, shadow=False)
        slab(ui, layout.tray.inset(11).moved(0, -2), mix(table.golem().dark, INK, 0.62), 11, 2.5)
        for angle, place in zip((-12, 14), layout.tray_dice, strict=True):
            ui.figure(table.die(0, ui.prefs.by_text(62, 54), angle), place)
            ui.glyph("question", (place[0], place[1] - 2), CREAM, 34)
        for number, ((name, text), box) in enumerate(zip(phases, layout.steps.rows(len(phases), 5), strict=True), 1):
            badge, words = box.inset(4, 3).across(36, REST, gap=ui.prefs.by_text(6, 2))
            title, detail = words.down(ui.prefs.by_text(21, 28), REST)
            slab(ui, box, PARCHMENT)
            disc(ui, badge.centre, 14, GOLD, 2.5)
            ui.label(str(number), badge.centre, display(17))
            ui.text(name, title, display(16))
            ui.text(text, detail.top(ui.prefs.by_text(36, 47)), body(14))
        if table.state.phase is Phase.ROLL:
            roll, tip = partial(table.play, Roll()), _("Roll both dice")
            ui.add(Node("tray", layout.tray, tip, roll))
            node = Node("roll", MAIN_BUTTON, tip, roll, keys=("space",))
            button(ui, node, _("Roll"), GREEN, glyph="dice", size=24, key=_("Space"))
