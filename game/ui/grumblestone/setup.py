"""Setting up GrumbleStone, as it is published."""

from collections.abc import Sequence

from game.engine.grumblestone.state import FIRST_SEAT_WINS, HEAD_STARTS
from game.language import _
from game.session.grumblestone.seating import seat_grumblestone
from game.session.session import AnySession
from game.storage.grumblestone import SHIPPED_SETS, GrumbleStoneChoices
from game.ui.common.shell import Shell
from game.ui.grumblestone.chairs import GolemChairs, three_rows
from game.ui.grumblestone.climb.doors import draw_giants_button
from game.ui.grumblestone.extra_hearts import ExtraHeartsDialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import GOLD, MUTED, PARCHMENT, bold, display
from game.ui.kit.widgets.controls import button, stepper

_LAST_LANDSLIDE_ROUND = 99


class GrumbleStoneSetup(GolemChairs[GrumbleStoneChoices]):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, shell.settings.grumblestone)

    def seat(self, names: Sequence[str], starters: Sequence[int]) -> AnySession:
        return seat_grumblestone(self.table, self.components, names, starters, self.shell.saves)

    def draw(self, ui: Frame) -> None:
        house_rules, giants = self.draw_table(ui, _("Who is playing GrumbleStone?"))
        self._draw_house_rules(ui, house_rules)
        draw_giants_button(ui, self.shell, giants)

    def _draw_house_rules(self, ui: Frame, box: Box) -> None:
        table, (heading, *rows) = self.table, three_rows(ui, box)
        (landslide, first_round), (head_start, gifts) = (
            row.across(ui.prefs.by_text(176, 210), REST, gap=6) for row in rows
        )

        def step(by: int) -> None:
            table.landslide_round += by

        heading, hearts = heading.across(REST, ui.prefs.by_text(150, 186), gap=6)
        self._draw_extra_hearts(ui, hearts.inset(0, -1).moved(0, -2))
        width = ui.text(_("House rules"), heading, display(21))
        ui.text(_("our own"), heading.right_end(heading.w - width - 12), bold(15, MUTED))
        tip = _("Two well-shielded golems can stall for ever. The landslide brings the game to an end.")
        toll = say(_("Each golem loses 1{heart} a turn, then 2, then 3, and so on."))
        self.draw_switch(ui, "landslide", landslide, _("Landslide"), f"{tip} {toll}")
        off = "" if table.landslide else _("Turn the landslide on first.")
        first = Node("landslide/round", first_round, _("The round in which it starts"), refusal=off)
        ends = table.landslide_round == 1, table.landslide_round == _LAST_LANDSLIDE_ROUND
        stepper(ui, first, _("From round {number}").format(number=table.landslide_round), step, at_ends=ends)
        tip = _("Going first is a real advantage. To even it out, later seats start with more grumbles.")
        self.draw_switch(ui, "head_start", head_start, _("Head start"), tip)
        ui.text(self._worth_of_going_first(), gifts.inset(0, -2), bold(15), "centre")

    def _worth_of_going_first(self) -> str:
        """Only the shipped sets have been measured."""
        players, on = len(self.table.chairs), self.table.head_start
        worth = _("Going first is an advantage.")
        if self.table.own_set in (None, *SHIPPED_SETS):
            text = _("Without it, the starter wins {share}.") if on else _("The starter wins {share} of games.")
            worth = text.format(share=f"{FIRST_SEAT_WINS[players]:.0%}")
        extras = ", ".join(f"+{extra}" for extra in HEAD_STARTS[players][1:])
        gift = _("Later seats get {extras}{grumble}") if on else _("Later seats would get {extras}{grumble}")
        return f"{worth}\n{say(gift, extras=extras)}"

    def _draw_extra_hearts(self, ui: Frame, box: Box) -> None:
        def choose() -> None:
            self.shell.stage.push(ExtraHeartsDialog(self.shell, self.table.chairs, self.names, self._golems))

        on = any(chair.extra_hearts for chair in self.table.chairs)
        node = Node("extra_hearts", box, _("A fair fight for a child: give a seat extra hearts."), choose)
        button(ui, node, _("Extra hearts"), GOLD if on else PARCHMENT, glyph="ok" if on else "plus", size=15)
