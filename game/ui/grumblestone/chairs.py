"""What both of GrumbleStone's set-ups have: the set, a chair for each golem, and who starts."""

from functools import partial
from typing import Generic, TypeVar

from game.engine.grumblestone.components import FEWEST_PLAYERS, MOST_PLAYERS, read_components
from game.engine.grumblestone.powers import POWERS, PUBLISHED_GOLEMS
from game.language import _
from game.storage.grumblestone import GiantChoices, GolemChair, GrumbleStoneChoices, grumblestone_set
from game.ui.common.characters import CHARACTERS
from game.ui.common.shell import Shell, ShippedSet
from game.ui.common.top_bar import PAGE
from game.ui.grumblestone.labels import power_text, powers_tip
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import BLUSH, CREAM, LILAC, MINT, PALE_GOLD, PARCHMENT, PLUM, WHITE, body, display, mix
from game.ui.kit.widgets.controls import alike, button, stepper, switch
from game.ui.kit.widgets.shapes import glow, panel, slab
from game.ui.menu.setup import SetupScene

T = TypeVar("T", GrumbleStoneChoices, GiantChoices)


class GolemChairs(SetupScene, Generic[T]):
    game = "grumblestone"
    fewest = FEWEST_PLAYERS

    def __init__(self, shell: Shell, table: T) -> None:
        self.table: T = table
        super().__init__(shell, table, [ShippedSet("echo", _("Echo set (ours)"), grumblestone_set("echo"))])
        self.set_changed()

    def set_changed(self) -> None:
        """A set may lack some of the golems."""
        self.components = self.picker.own or grumblestone_set()
        self._golems = read_components(self.components).golems
        while len(self.table.chairs) > len(self._golems):
            self._remove(len(self.table.chairs) - 1)
        for chair in self.table.chairs:
            chair.golem = chair.golem if chair.golem in self._golems else self._free_golem()

    def draw_table(self, ui: Frame, title: str, refusal: str = "") -> tuple[Box, Box]:
        """Returns the places that are left: a panel's in the middle of the foot, and a button's over Start."""
        seats, foot = PAGE.down(REST, 136, gap=16)
        starter, middle, corner = foot.across(400, REST, ui.prefs.by_text(298, 210), gap=14)
        over_start, start = corner.down(48, REST, gap=10)
        self.draw_frame(ui, title, start, refusal)
        for number, box in enumerate(seats.columns(MOST_PLAYERS, 14)):
            if number < len(self.table.chairs):
                self._draw_chair(ui, number, box)
            elif number < len(self._golems):
                self._draw_empty_chair(ui, number, box)
        heading, who, hints = three_rows(ui, starter)
        ui.text(_("Who starts"), heading, display(21))
        self.draw_starter(ui, who)
        tip = _("Whether a player may ask for the expert's move during this game")
        self.draw_switch(ui, "hints", hints, _("Allow hints"), tip)
        return middle, over_start

    def _free_golem(self) -> str:
        taken = [chair.golem for chair in self.table.chairs]
        return next(golem for golem in self._golems if golem not in taken)

    def _change_golem(self, chair: GolemChair, step: int) -> None:
        taken = [other.golem for other in self.table.chairs if other is not chair]
        free = [golem for golem in self._golems if golem not in taken]
        chair.golem = free[(free.index(chair.golem) + step) % len(free)]

    def _remove(self, number: int) -> None:
        del self.table.chairs[number]
        self.forget_chair(number)

    def _draw_empty_chair(self, ui: Frame, number: int, box: Box) -> None:
        def add() -> None:
            self.table.chairs.append(GolemChair(self._free_golem()))

        with ui.faded(0.92 if ui.add(Node(f"add/{number}", box, _("Up to four can play."), add)) else 0.7):
            slab(ui, box, PLUM, 22, 2.5, LILAC, dash=9)
        sign, words = box.inset(15).middle(h=112).down(REST, 44)
        ui.glyph("plus", sign.centre, CREAM, 64)
        ui.text(_("Add a player"), words, display(23, CREAM), "centre")

    def _draw_chair(self, ui: Frame, number: int, box: Box) -> None:
        chair, tall = self.table.chairs[number], ui.prefs.by_text(68, 86)
        picture, golem, *powers, level, name = box.inset(12).top(box.h - 30).down(REST, 44, tall, tall, 44, 46, gap=6)
        panel(ui, box, CREAM, 22, 7)
        self._draw_portrait(ui, number, picture)
        choose = Node(f"golem/{number}", golem, _("Choose another golem. No two players share one."))
        stepper(ui, choose, CHARACTERS[chair.golem].name, partial(self._change_golem, chair), glyphs=("back", "next"))
        every_power = [power_text(power) for name in self._golems for power in POWERS[name][1:]]
        kinds = ((1, _("Power"), PARCHMENT), (2, _("Superpower"), PALE_GOLD))
        for (rank, title, fill), place in zip(kinds, powers, strict=True):
            ui.add(Node(f"power/{number}/{rank}", place, powers_tip(chair.golem)))
            slab(ui, place, fill)
            sign, words = place.inset(4, 3).across(36, REST, gap=4)
            heading, text = words.down(ui.prefs.by_text(22, 26), REST)
            if rank == 1:
                ui.glyph("bolt", sign.centre, size=26)
            else:
                ui.art("icons/crown", sign.centre, 28)
            ui.text(title, heading, display(16))
            ui.text(power_text(POWERS[chair.golem][rank]), text, alike(ui, every_power, body(16), text))
        self.draw_level(ui, number, level)
        self.draw_name(ui, number, name)

    def _draw_portrait(self, ui: Frame, number: int, box: Box) -> None:
        golem = CHARACTERS[self.table.chairs[number].golem]
        start, corners = self._golems[golem.id], box.inset(8)
        slab(ui, box, mix(golem.light, golem.dark, 0.55), 14, 3)
        glow(ui, box.centre, box.h / 3, mix(golem.light, WHITE, 0.6), 12)
        ui.art(golem.art, box.centre, box.h)
        tip = _("Starts with {count} hearts, and can heal up to {most}.")
        figures = (
            ("hearts", start.hearts, "{count}{heart}", tip),
            ("grumbles", start.grumbles, "{count}{grumble}", _("Starts with {count}{grumble}.")),
        )
        places = corners.left_end(ui.prefs.by_text(62, 78)).down(30, 30, gap=6)
        for (name, count, text, tip), place in zip(figures, places, strict=True):
            ui.add(Node(f"{name}/{number}", place, say(tip, count=count, most=start.max_hearts)))
            slab(ui, place, CREAM, 15, 2.5)
            ui.text(say(text, count=count), place.inset(4, 1), display(17), "centre")
        if golem.id not in PUBLISHED_GOLEMS:
            tag = corners.right_end(ui.prefs.by_text(62, 78)).foot(30)
            ui.add(Node(f"ours/{number}", tag, _("This golem is our own design, not the publisher's.")))
            slab(ui, tag, MINT, 15, 2.5)
            ui.text(_("Ours"), tag.inset(4, 1), display(16), "centre")
        if len(self.table.chairs) > self.fewest:
            place, remove = corners.right_end(36).top(36), partial(self._remove, number)
            button(ui, Node(f"remove/{number}", place, _("Take this player out"), remove), fill=BLUSH, glyph="no")

    def draw_switch(self, ui: Frame, name: str, box: Box, label: str, tip: str) -> None:
        on = getattr(self.table, name)

        def flip() -> None:
            setattr(self.table, name, not on)

        switch(ui, Node(name, box, tip, flip), label, on=on)


def three_rows(ui: Frame, box: Box) -> list[Box]:
    """Draws a panel. Returns the places for its heading and two controls."""
    panel(ui, box)
    return box.inset(18, 8).down(32, 42, REST, gap=3)
