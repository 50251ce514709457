"""What both of GrumbleStone's set-ups have: the set, a chair for each golem, and who starts."""

import secrets
from functools import partial
from typing import Generic, TypeVar

from game.engine.grumblestone.components import FEWEST_PLAYERS, MOST_PLAYERS, read_components
from game.engine.grumblestone.powers import POWERS, PUBLISHED_GOLEMS
from game.language import _
from game.storage.grumblestone import GiantChoices, GolemChair, GrumbleStoneChoices, grumblestone_set
from game.ui.common.characters import CHARACTERS
from game.ui.common.shell import Shell, ShippedSet
from game.ui.common.top_bar import PAGE
from game.ui.grumblestone.analysis.tutor_switches import Pupil, draw_tutor_button
from game.ui.grumblestone.art.mat_figures import draw_thumbnail
from game.ui.grumblestone.labels import average_text, power_text, powers_tip
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.growth import alike
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import BLUSH, CREAM, LILAC, MINT, PALE_GOLD, PARCHMENT, PLUM, WHITE, body, display, mix
from game.ui.kit.widgets.controls import button, stepper, switch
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
        self._set = read_components(self.components)
        self._golems = self._set.golems
        while len(self.table.chairs) > len(self._golems):
            self._remove(len(self.table.chairs) - 1)
        for chair in self.table.chairs:
            chair.golem = chair.golem if chair.golem in self._golems else self._free_golem()

    def nameless(self, number: int) -> str:
        chair = self.table.chairs[number]
        return CHARACTERS[chair.golem].name if chair.bot else super().nameless(number)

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
        hints, tutor = hints.across(REST, ui.prefs.by_text(130, 140), gap=8)
        self.draw_switch(ui, "hints", hints, _("Allow hints"), tip)
        draw_tutor_button(ui, self.shell.stage, tutor.middle(h=36), self._pupils)
        return middle, over_start

    def _pupils(self) -> list[Pupil]:
        return [
            Pupil(name, chair.golem, bool(chair.bot), chair.tutor, partial(setattr, chair, "tutor", not chair.tutor))
            for name, chair in zip(self.names, self.table.chairs, strict=True)
        ]

    def _free_golem(self) -> str:
        return self._others()[0]

    def _change_golem(self, chair: GolemChair, step: int) -> None:
        taken = [other.golem for other in self.table.chairs if other is not chair]
        free = [golem for golem in self._golems if golem not in taken]
        chair.golem = free[(free.index(chair.golem) + step) % len(free)]

    def _others(self) -> list[str]:
        """The golems that nobody has."""
        return [golem for golem in self._golems if all(chair.golem != golem for chair in self.table.chairs)]

    def _pick_at_random(self, chair: GolemChair) -> None:
        chair.golem = secrets.choice(self._others())
        self.shell.stage.speaker.play("die")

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
        chair, tall = self.table.chairs[number], ui.prefs.by_text(44, 52)
        picture, golem, *powers, player, name = box.inset(12).top(box.h - 30).down(REST, 42, tall, tall, 42, 44, gap=6)
        panel(ui, box, CREAM, 22, 7)
        self._draw_portrait(ui, number, picture)
        choose = Node(f"golem/{number}", golem, _("Choose another golem. No two players share one."))
        stepper(ui, choose, CHARACTERS[chair.golem].name, partial(self._change_golem, chair), glyphs=("back", "next"))
        self._draw_powers(ui, number, powers)
        if len(self.table.chairs) > self.fewest:
            player, place = player.across(REST, 40, gap=6)
            remove = Node(f"remove/{number}", place, _("Take this player out"), partial(self._remove, number))
            button(ui, remove, fill=BLUSH, glyph="no")
        self.draw_level(ui, number, player)
        self.draw_name(ui, number, name)

    def _draw_powers(self, ui: Frame, number: int, places: list[Box]) -> None:
        golem = self.table.chairs[number].golem
        every_power = [power_text(power) for name in self._golems for power in POWERS[name][1:]]
        for rank, place in enumerate(places, 1):
            ui.add(Node(f"power/{number}/{rank}", place, powers_tip(golem)))
            slab(ui, place, PARCHMENT if rank == 1 else PALE_GOLD)
            sign, words = place.inset(4, 2).across(34, REST, gap=4)
            if rank == 1:
                ui.glyph("bolt", sign.centre, size=26)
            else:
                ui.art("icons/crown", sign.centre, 28)
            ui.text(power_text(POWERS[golem][rank]), words, alike(ui, every_power, body(16), words))

    def _draw_portrait(self, ui: Frame, number: int, box: Box) -> None:
        chair = self.table.chairs[number]
        golem, start = CHARACTERS[chair.golem], self._golems[chair.golem]
        slab(ui, box, mix(golem.light, golem.dark, 0.55), 14, 3)
        left, right = box.inset(7).across(REST, 126, gap=8)
        face, figures = left.down(REST, 28)
        mat = right.inset(3).shaped()
        glow(ui, face.centre, face.w / 3, mix(golem.light, WHITE, 0.6), 12)
        ui.art(golem.art, face.foot(face.shaped().h).centre, face.shaped().w + 10)
        tip = _("The golem's mat. An average roll gives {icons}.").format(icons=average_text(start.printed))
        ui.add(Node(f"mat/{number}", mat, tip))
        draw_thumbnail(ui, self._set, golem.dark, start.mat, (), mat)
        self._draw_figures(ui, number, figures)
        none = "" if self._others() else _("Every golem of this set is taken.")
        pick, corner = partial(self._pick_at_random, chair), left.top(36).left_end(36)
        node = Node(f"random/{number}", corner, _("Pick a golem at random"), pick, none, repeats=True)
        button(ui, node, glyph="dice")
        if golem.id not in PUBLISHED_GOLEMS:
            tag = left.top(26).right_end(ui.prefs.by_text(52, 62))
            ui.add(Node(f"ours/{number}", tag, _("This golem is our own design, not the publisher's.")))
            slab(ui, tag, MINT, 13, 2.5)
            ui.text(_("Ours"), tag.inset(4, 1), display(15), "centre")

    def _draw_figures(self, ui: Frame, number: int, row: Box) -> None:
        chair = self.table.chairs[number]
        start, extra = self._golems[chair.golem], chair.extra_hearts
        tip = _("Starts with {count} hearts, and can heal up to {most}.")
        if extra:
            tip += " " + _("House rule: {extra} of them are extra.")
        figures = (
            ("hearts", start.hearts + extra, "{count}{heart}", tip, PALE_GOLD if extra else CREAM),
            ("grumbles", start.grumbles, "{count}{grumble}", _("Starts with {count}{grumble}."), CREAM),
        )
        for (name, count, text, tip, fill), place in zip(figures, row.across(REST, 56, gap=4), strict=True):
            ui.add(Node(f"{name}/{number}", place, say(tip, count=count, most=start.max_hearts + extra, extra=extra)))
            slab(ui, place, fill, 14, 2.5)
            ui.text(say(text, count=count), place.inset(3, 1), display(17), "centre")

    def draw_switch(self, ui: Frame, name: str, box: Box, label: str, tip: str) -> None:
        on = getattr(self.table, name)

        def flip() -> None:
            setattr(self.table, name, not on)

        switch(ui, Node(name, box, tip, flip), label, on=on)


def three_rows(ui: Frame, box: Box) -> list[Box]:
    """Draws a panel. Returns the places for its heading and two controls."""
    panel(ui, box)
    return box.inset(18, 8).down(32, 42, REST, gap=3)
