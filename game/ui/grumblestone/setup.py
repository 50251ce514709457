"""Setting up GrumbleStone."""

from collections.abc import Sequence
from functools import partial

from game.engine.grumblestone.components import FEWEST_PLAYERS, MOST_PLAYERS, read_components
from game.engine.grumblestone.powers import POWERS
from game.engine.grumblestone.state import HEAD_STARTS
from game.language import _
from game.session.grumblestone.seating import seat_grumblestone
from game.session.session import AnySession
from game.storage.grumblestone import GolemChair, grumblestone_set
from game.ui.common.characters import CHARACTERS
from game.ui.common.shell import Shell
from game.ui.grumblestone.labels import power_text, powers_tip
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import BLUSH, CREAM, LILAC, MUTED, PALE_GOLD, PARCHMENT, PLUM, WHITE, body, bold, display, mix
from game.ui.kit.widgets.controls import button, stepper, switch
from game.ui.kit.widgets.shapes import glow, panel, slab
from game.ui.menu.setup import SetupScene

_CHAIRS = Box(24, 80, 1232, 470)
_STARTER = Box(24, 566, 400, 136)
_HOUSE_RULES = Box(438, 566, 506, 136)
_START = Box(958, 586, 298, 96)
_LAST_LANDSLIDE_ROUND = 99


class GrumbleStoneSetup(SetupScene):
    game = "grumblestone"

    def __init__(self, shell: Shell) -> None:
        self._table = shell.settings.grumblestone
        super().__init__(shell, self._table)
        self.set_changed()

    def set_changed(self) -> None:
        """A set may lack some of the golems."""
        self._components = self.picker.own or grumblestone_set()
        self._golems = read_components(self._components).golems
        while len(self._table.chairs) > len(self._golems):
            self._remove(len(self._table.chairs) - 1)
        for chair in self._table.chairs:
            chair.golem = chair.golem if chair.golem in self._golems else self._free_golem()

    def seat(self, names: Sequence[str], starters: Sequence[int]) -> AnySession:
        return seat_grumblestone(self._table, self._components, names, starters, self.shell.saves)

    def draw(self, ui: Frame) -> None:
        self.draw_frame(ui, _("Who is playing GrumbleStone?"), _START)
        chairs = self._table.chairs
        for number, box in enumerate(_CHAIRS.columns(MOST_PLAYERS, 14)):
            if number < len(chairs):
                self._draw_chair(ui, number, box)
            elif number < len(self._golems):
                on = ui.add(
                    Node(
                        f"add/{number}",
                        box,
                        _("Up to four can play."),
                        lambda: chairs.append(GolemChair(self._free_golem())),
                    )
                )
                with ui.faded(0.92 if on else 0.7):
                    slab(ui, box, PLUM, 22, 2.5, LILAC, dash=9)
                ui.glyph("plus", box.moved(0, -24).centre, CREAM, 64)
                ui.text(
                    _("Add a player"), Box.around(box.moved(0, 34).centre, box.w - 30, 34), display(23, CREAM), "centre"
                )
        panel(ui, _STARTER)
        ui.text(_("Who starts"), _STARTER.part(18, 10, 364, 30), display(21))
        self.draw_starter(ui, _STARTER.part(18, 43, 364, 42))
        hints, tip = self._table.hints, _("Whether a player may ask for the expert's move during this game")
        node = Node("hints", _STARTER.part(18, 90, 364, 36), tip, partial(setattr, self._table, "hints", not hints))
        switch(ui, node, _("Allow hints"), on=hints)
        self._draw_house_rules(ui)

    def _free_golem(self) -> str:
        taken = [chair.golem for chair in self._table.chairs]
        return next(golem for golem in self._golems if golem not in taken)

    def _change_golem(self, chair: GolemChair, step: int) -> None:
        taken = [other.golem for other in self._table.chairs if other is not chair]
        free = [golem for golem in self._golems if golem not in taken]
        chair.golem = free[(free.index(chair.golem) + step) % len(free)]

    def _remove(self, number: int) -> None:
        del self._table.chairs[number]
        self.forget_chair(number)

    def _draw_chair(self, ui: Frame, number: int, box: Box) -> None:
        chair = self._table.chairs[number]
        golem, start = CHARACTERS[chair.golem], self._golems[chair.golem]
        panel(ui, box, CREAM, 22, 7)
        picture = box.part(12, 12, box.w - 24, 138)
        slab(ui, picture, mix(golem.light, golem.dark, 0.55), 14, 3)
        glow(ui, picture.centre, 46, mix(golem.light, WHITE, 0.6), 12)
        ui.art(golem.art, picture.moved(0, 1).centre, 138)
        hearts = picture.part(8, 8, 62, 30)
        ui.add(
            Node(
                f"hearts/{number}",
                hearts,
                _("Starts with {count} hearts, and can heal up to {most}.").format(
                    count=start.hearts, most=start.max_hearts
                ),
            )
        )
        slab(ui, hearts, CREAM, 15, 2.5)
        purse = hearts.moved(0, 36)
        ui.add(Node(f"grumbles/{number}", purse, say(_("Starts with {count}{grumble}."), count=start.grumbles)))
        slab(ui, purse, CREAM, 15, 2.5)
        ui.text(say("{count}{grumble}", count=start.grumbles), purse.inset(4, 1), display(17), "centre")
        ui.text(say("{count}{heart}", count=start.hearts), hearts.inset(4, 1), display(17), "centre")
        if len(self._table.chairs) > FEWEST_PLAYERS:
            remove = Node(
                f"remove/{number}",
                picture.part(picture.w - 44, 8, 36, 36),
                _("Take this player out"),
                partial(self._remove, number),
            )
            button(ui, remove, fill=BLUSH, glyph="no")
        choose = Node(
            f"golem/{number}", box.part(12, 157, box.w - 24, 44), _("Choose another golem. No two players share one.")
        )
        stepper(ui, choose, golem.name, partial(self._change_golem, chair), glyphs=("back", "next"))
        for level, (title, fill) in enumerate(((_("Power"), PARCHMENT), (_("Superpower"), PALE_GOLD)), 1):
            place = box.part(12, 208 + (level - 1) * 73, box.w - 24, 68)
            ui.add(Node(f"power/{number}/{level}", place, powers_tip(chair.golem)))
            slab(ui, place, fill)
            if level == 1:
                ui.glyph("bolt", place.at(22, 34), size=26)
            else:
                ui.art("icons/crown", place.at(22, 34), 28)
            ui.text(title, place.part(44, 4, place.w - 50, 22), display(16))
            ui.text(power_text(POWERS[chair.golem][level]), place.part(44, 25, place.w - 50, 39), body(16))
        self.draw_level(ui, number, box.part(12, 356, box.w - 24, 44))
        self.draw_name(ui, number, box.part(12, 406, box.w - 24, 46))

    def _draw_house_rules(self, ui: Frame) -> None:
        table, box = self._table, _HOUSE_RULES

        def step(by: int) -> None:
            table.landslide_round += by

        def rule(name: str, label: str, tip: str, y: float) -> None:
            on = getattr(table, name)
            switch(ui, Node(name, box.part(18, y, 220, 40), tip, partial(setattr, table, name, not on)), label, on=on)

        panel(ui, box)
        width = ui.text(_("House rules"), box.part(18, 10, 200, 30), display(21))
        ui.text(_("ours, not the publisher's"), box.part(30 + width, 12, 440 - width, 28), bold(15, MUTED))
        tip = _("Two well-shielded golems can stall for ever. The landslide brings the game to an end.")
        toll = say(_("Each golem loses 1{heart} a turn, then 2, then 3, and so on."))
        rule("landslide", _("Landslide"), f"{tip} {toll}", 42)
        off = "" if table.landslide else _("Turn the landslide on first.")
        first = Node("landslide/round", box.part(248, 42, 240, 40), _("The round in which it starts"), refusal=off)
        ends = table.landslide_round == 1, table.landslide_round == _LAST_LANDSLIDE_ROUND
        stepper(ui, first, _("From round {number}").format(number=table.landslide_round), step, at_ends=ends)
        tip = _("Going first is a real advantage. To even it out, later seats start with more grumbles.")
        rule("head_start", _("Head start"), tip, 85)
        extras = ", ".join(f"+{extra}" for extra in HEAD_STARTS[len(table.chairs)][1:])
        note = say(_("Later seats get {extras}{grumble}"), extras=extras)
        ui.text(note, box.part(248, 85, 240, 40), body(16, MUTED), "centre")
