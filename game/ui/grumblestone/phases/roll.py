"""The start of a turn: the dice wait in their tray."""

from functools import partial

from game.engine.grumblestone.moves import Roll
from game.engine.grumblestone.state import Phase
from game.language import N_, _
from game.ui.grumblestone.layout import ACTION_TITLE, ACTIONS, MAIN_BUTTON, TRAY, tray_place
from game.ui.grumblestone.table import GolemTable, TurnPhaseView
from game.ui.kit.frame import Frame, Node
from game.ui.kit.theme import GOLD, GREEN, INK, PARCHMENT, WOOD, body, display, mix
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import disc, panel, slab

PHASES = (
    (N_("TUMBLE"), N_("Roll. One die picks a row, the other a column.")),
    (N_("RUMBLE"), N_("Every icon on those lines fires. Hit a rival!")),
    (N_("GRUMBLE"), N_("Spend grumbles on tiles for your mat.")),
)


class RollView(TurnPhaseView):
    def prompt(self, ui: Frame, table: GolemTable) -> str:
        if table.state.phase is Phase.OVER:
            return _("The game is over.")
        if table.state.phase is Phase.DEAL:
            return _("The bag fills the upgrade board.")
        return _("{name}, roll the dice for {golem}.").format(name=table.name, golem=table.golem().name)

    def draw_actions(self, ui: Frame, table: GolemTable) -> None:
        if table.state.phase is Phase.OVER:
            ui.art("icons/crown", ACTIONS.centre, 140)
            return
        ui.text(_("A turn in three steps"), ACTION_TITLE, display(19), "centre")
        panel(ui, TRAY, WOOD, 18, 5, shadow=False)
        slab(ui, TRAY.inset(11).moved(0, -2), mix(table.golem().dark, INK, 0.62), 11, 2.5)
        for die, (value, angle) in enumerate(((5, -12), (2, 14))):
            ui.figure(table.die(value, 62, angle), tray_place(die))
        for number, ((name, text), box) in enumerate(
            zip(PHASES, TRAY.part(0, 178, TRAY.w, 200).rows(3, 5), strict=True)
        ):
            slab(ui, box, PARCHMENT)
            disc(ui, box.at(22, box.h / 2), 14, GOLD, 2.5)
            ui.label(str(number + 1), box.at(22, box.h / 2), display(17))
            ui.text(_(name), box.part(46, 3, 200, 21), display(16))
            ui.text(_(text), box.part(46, 23, 200, 37), body(14))
        if table.state.phase is Phase.ROLL:
            roll, tip = partial(table.play, Roll()), _("Roll both dice")
            ui.add(Node("tray", TRAY, tip, roll))
            node = Node("roll", MAIN_BUTTON, tip, roll, keys=("space",))
            button(ui, node, _("Roll"), GREEN, glyph="dice", size=24, key=_("Space"))
