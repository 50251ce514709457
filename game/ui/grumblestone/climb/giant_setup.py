"""Setting up a fight with any giant of the chosen set."""

from collections.abc import Sequence

from game.engine.grumblestone.components import read_components
from game.language import _
from game.session.grumblestone.seating import seat_against
from game.session.session import AnySession
from game.storage.grumblestone import SHIPPED_SETS, GiantChoices
from game.ui.common.characters import avatar
from game.ui.common.shell import Shell
from game.ui.common.top_bar import back_button
from game.ui.grumblestone.chairs import GolemChairs
from game.ui.grumblestone.climb.parts import draw_ours, giant_powers_tip, powers_of, star_measure
from game.ui.grumblestone.giant_labels import giant_character
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import CREAM, MUTED, PLUM, body, bold, display
from game.ui.kit.widgets.controls import stepper
from game.ui.kit.widgets.shapes import panel, slab


class GiantSetup(GolemChairs[GiantChoices]):
    fewest = 1
    chapter = "giants"

    def __init__(self, shell: Shell, back: Action, giant: str = "") -> None:
        self._back, self._giant = back, giant
        super().__init__(shell, shell.settings.grumblestone.giants)

    def set_changed(self) -> None:
        super().set_changed()
        self._giants = read_components(self.components).giants
        self._giant = self._giant if self._giant in self._giants else next(iter(self._giants), "")

    def seat(self, names: Sequence[str], starters: Sequence[int]) -> AnySession:
        return seat_against(self._giant, self.table, self.components, names, starters, self.shell.saves)

    def draw_back(self, ui: Frame) -> None:
        back_button(ui, _("Go back (Esc)"), self._back)

    def draw(self, ui: Frame) -> None:
        none = "" if self._giants else _("This set has no giants. Pick another, or add some in the workshop.")
        foe, stakes = self.draw_table(ui, _("Who fights the giant?"), none)
        panel(ui, foe)
        if none:
            ui.text(none, foe.inset(18), bold(19, MUTED), "centre")
        else:
            self._draw_giant(ui, foe.inset(12, 10).top(foe.h - 24))
            self._draw_stakes(ui, stakes)

    def _draw_giant(self, ui: Frame, box: Box) -> None:
        card = self._giants[self._giant]
        giant, hearts = giant_character(self._giant, card), card.hearts[len(self.table.chairs) - 1]
        portrait, words = box.across(ui.prefs.by_text(box.h, 84), REST, gap=12)
        head, choice, power = words.down(30, 42, REST, gap=4)
        tag, strength = head.across(ui.prefs.by_text(200, 270), REST)
        avatar(ui, giant, portrait.centre, portrait.w, "fierce")
        draw_ours(ui, tag)
        ui.add(Node("giant/hearts", strength, _("A giant has more hearts against more golems.")))
        ui.text(say("{count}{heart}", count=hearts), strength, display(20), "right")
        stepper(ui, Node("giant", choice, _("Choose another giant.")), giant.name, self._step, glyphs=("back", "next"))
        ui.add(Node("giant/power", power, giant_powers_tip(card)))
        ui.text(next(iter(powers_of(card)), giant_powers_tip(card)), power, body(15), "centre")

    def _draw_stakes(self, ui: Frame, box: Box) -> None:
        counts = self.table.own_set in (None, *SHIPPED_SETS) and not all(chair.bot for chair in self.table.chairs)
        tip = star_measure() if counts else _("Stars are only for fights with a person in them, on a shipped set.")
        ui.add(Node("stakes", box, tip))
        slab(ui, box, PLUM, 14, 2.5)
        ui.text(
            say(_("For {star}{star}{star}") if counts else _("No stars")), box.inset(8, 2), display(19, CREAM), "centre"
        )

    def _step(self, by: int) -> None:
        giants = list(self._giants)
        self._giant = giants[(giants.index(self._giant) + by) % len(giants)]
        self.shell.stage.speaker.play(f"giant-{giant_character(self._giant, self._giants[self._giant]).id}")
