"""Setting up GrumbleStone, as it is published."""

from collections.abc import Sequence

from game.engine.grumblestone.state import HEAD_STARTS
from game.language import _
from game.session.grumblestone.seating import seat_grumblestone
from game.session.session import AnySession
from game.storage.grumblestone import GrumbleStoneChoices
from game.ui.common.shell import Shell
from game.ui.grumblestone.chairs import GolemChairs, three_rows
from game.ui.grumblestone.climb.doors import draw_giants_button
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import MUTED, body, bold, display
from game.ui.kit.widgets.controls import stepper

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
        (landslide, first_round), (head_start, gifts) = (row.across(220, REST, gap=10) for row in rows)

        def step(by: int) -> None:
            table.landslide_round += by

        width = ui.text(_("House rules"), heading, display(21))
        ui.text(_("ours, not the publisher's"), heading.right_end(heading.w - width - 12), bold(15, MUTED))
        tip = _("Two well-shielded golems can stall for ever. The landslide brings the game to an end.")
        toll = say(_("Each golem loses 1{heart} a turn, then 2, then 3, and so on."))
        self.draw_switch(ui, "landslide", landslide, _("Landslide"), f"{tip} {toll}")
        off = "" if table.landslide else _("Turn the landslide on first.")
        first = Node("landslide/round", first_round, _("The round in which it starts"), refusal=off)
        ends = table.landslide_round == 1, table.landslide_round == _LAST_LANDSLIDE_ROUND
        stepper(ui, first, _("From round {number}").format(number=table.landslide_round), step, at_ends=ends)
        tip = _("Going first is a real advantage. To even it out, later seats start with more grumbles.")
        self.draw_switch(ui, "head_start", head_start, _("Head start"), tip)
        extras = ", ".join(f"+{extra}" for extra in HEAD_STARTS[len(table.chairs)][1:])
        ui.text(say(_("Later seats get {extras}{grumble}"), extras=extras), gifts, body(16, MUTED), "centre")
