"""GRUMBLE against a giant: the spoils, tiles for allies, and a warning before a fatal blow."""

from functools import partial

from game.engine.grumblestone.moves import End
from game.language import _
from game.ui.grumblestone.foresight.outlook import Outlook
from game.ui.grumblestone.giants.purse import draw_purse_and_outlook
from game.ui.grumblestone.layout import MAIN_BUTTON, HeroLayout, ally_boxes
from game.ui.grumblestone.phases.grumble import GrumbleView
from game.ui.grumblestone.phases.held_tile import HeldTile
from game.ui.grumblestone.table import GIANT, GolemTable, MatMarks
from game.ui.kit.dialog import Answer, QuestionDialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box, Point
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import BLUSH, GREEN
from game.ui.kit.widgets.badges import keycap
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import halo


class GiantGrumbleView(GrumbleView):
    def prompt(self, ui: Frame, table: GolemTable) -> str:
        state, held = table.state, self._follow(ui, table)
        if held is None and Outlook.of(state).lost:
            return _("{name}, the giant's blow would crumble you!").format(name=table.name)
        if held is None and state.spoils:
            return _("{name}, drag your spoils to a mat, or to the pit.").format(name=table.name)
        if held and held.receiver is not None:
            text = _("This is {name}'s mat. Lay the tile here to give it, for {price}{grumble}.")
            return say(text, name=table.names[held.receiver], price=state.tile_price(held.tile))
        if held and not held.parked_at and ally_boxes(state):
            return _("Lay it on your mat, or carry it to an ally to give it.")
        return super().prompt(ui, table)

    def marks(self, ui: Frame, table: GolemTable) -> MatMarks:
        if (held := self._follow(ui, table)) is None:
            return super().marks(ui, table)
        return super().marks(ui, table)._replace(owner=table.state.turn if held.receiver is None else held.receiver)

    def draw_on_top(self, ui: Frame, table: GolemTable) -> None:
        if (held := self.in_hand(ui)) and ally_boxes(table.state):
            for key, (seat, box) in enumerate(self._receivers(table).items()):
                tip = _("Keep it for your own mat") if seat is None else _("Give it to {name}")
                tip, hand_over = tip.format(name=table.names[seat or 0]), partial(held.hand_to, seat)
                ui.add(Node(f"held/to/{key}", box, tip, hand_over, keys=(str(key),), while_carrying=True, aside=True))
                if seat == held.receiver:
                    halo(ui, box, 12)
                keycap(ui, str(key), box.right_end(0).moved(4, 0).centre)
        super().draw_on_top(ui, table)

    def _draw_empty_hand(self, ui: Frame, table: GolemTable) -> None:
        draw_purse_and_outlook(ui, table, self.hand(table))

    def _draw_end(self, ui: Frame, table: GolemTable, refusal: str) -> None:
        if refusal or not Outlook.of(table.state).lost:
            super()._draw_end(ui, table, refusal)
            return
        tip = _("You would crumble, and the fight would be lost.")
        node = Node("end", MAIN_BUTTON, tip, partial(self._ask_to_end, table), keys=("space",), hands_over=True)
        button(ui, node, _("End and crumble"), BLUSH, glyph="" if ui.prefs.large_text else "warning", size=20)

    def _drop(self, table: GolemTable, held: HeldTile, point: Point) -> None:
        if self._offer(table, held, point):
            self._park(held)
        else:
            super()._drop(table, held, point)

    def _receivers(self, table: GolemTable) -> dict[int | None, Box]:
        """Where to point for each mat. None is one's own."""
        own = None, HeroLayout(self._stage.prefs, table.state).nameplate
        return dict([own, *allies.items()]) if (allies := ally_boxes(table.state)) else {}

    def _follow(self, ui: Frame, table: GolemTable) -> HeldTile | None:
        """The tile in hand, meant for the last golem that it was carried over."""
        if (held := self.in_hand(ui)) and not held.parked_at and ui.input.pointer:
            self._offer(table, held, ui.input.pointer)
        return held

    def _offer(self, table: GolemTable, held: HeldTile, point: Point) -> bool:
        """Returns whether there is a golem at this point."""
        seats = [seat for seat, box in self._receivers(table).items() if box.holds(point)]
        for seat in seats:
            held.hand_to(seat)
        return bool(seats)

    def _ask_to_end(self, table: GolemTable) -> None:
        answers = [
            Answer("stay", _("Go back"), _("Back to the game"), fill=GREEN),
            Answer("end", _("End turn"), _("Take the blow, and lose the fight"), partial(table.play, End()), BLUSH),
        ]
        text = _("{giant}'s blow takes your last heart. The pit heals 1{heart} a tile, and Undo goes back to the dice.")
        text = say(text, giant=table.golem(GIANT).name)
        self._stage.push(QuestionDialog(self._stage, _("End the turn, and crumble?"), text, answers))
