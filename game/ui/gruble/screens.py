"""Gruble, as the shared screens know it."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from game.engine.gruble.state import BOXES, Phase
from game.language import _
from game.session.gruble.honours import GrubleHonours
from game.session.gruble.session import GrubleSession
from game.storage.gruble import GRUBLE_LANGUAGES, gruble_set
from game.ui.common.characters import Character
from game.ui.common.rules_dialog import RulesBook
from game.ui.common.shell import Blurb, GameScreens, ShippedSet
from game.ui.gruble import colours
from game.ui.gruble.labels import mascot
from game.ui.gruble.rulings import RulingsDialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box, Point
from game.ui.kit.scene import Scene
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import MUTED, PARCHMENT, PEN, RED, WHITE, body, bold, display
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import slab
from game.workshop.draft import Draft


class GrubleScreens(GameScreens):
    name = "gruble"
    emblem = "menu/gruble-die"

    @property
    def blurb(self) -> Blurb:
        pitch = _("Five letters, five categories. Find the rarest words.")
        return Blurb(_("Gruble"), pitch, _("2–8 players"), _("Word game"))

    def rules(self) -> RulesBook:
        from game.ui.gruble.rules_book import rules_book

        return rules_book()

    def setup(self) -> Scene:
        from game.ui.gruble.setup import GrubleSetup

        return GrubleSetup(self.shell)

    def table(self, session: GrubleSession) -> Scene:
        from game.ui.gruble.scene import GrubleScene

        return GrubleScene(self.shell, session)

    def replay(self, session: GrubleSession) -> Scene:
        from game.ui.gruble.replay import GrubleReplay

        return GrubleReplay(self.shell, session)

    def edit(self, path: Path, components: Mapping[str, Any]) -> Draft[Any]:
        from game.ui.gruble.workshop.tabs import edit_set

        return edit_set(self.shell, path, components)

    def standing(self, session: GrubleSession) -> str:
        if box := session.state.next_box:
            return _("box {number} of {count}").format(number=box.order + 1, count=len(BOXES))
        return _("writing") if session.state.phase is Phase.WRITE else _("building the sheet")

    @property
    def tutorial(self) -> str:
        return f"gruble-{self.shell.language}"

    def draw_box_art(self, ui: Frame, centre: Point) -> None:
        super().draw_box_art(ui, centre)
        _draw_sample_sheet(ui, Box(centre[0] - 103, centre[1] - 74, 226, 124))

    def draw_settings(self, ui: Frame, free_rows: Iterator[Box]) -> None:
        stage, tip = self.shell.stage, _("See and forget what the table has ruled about words in Gruble")
        node = Node("rulings", next(free_rows), tip, lambda: stage.push(RulingsDialog(stage, self.shell.saves.home)))
        button(ui, node, _("Remembered rulings"), PARCHMENT, glyph="scales", size=19)

    def shipped_sets(self) -> Sequence[ShippedSet]:
        sets = {code: gruble_set(code) for code in GRUBLE_LANGUAGES}
        return [ShippedSet(code, f"{self.blurb.title}, {cards['name']}", cards) for code, cards in sets.items()]

    def face(self, honours: GrubleHonours, player: str) -> Character:
        return mascot(honours.mascots.get(player, 0))

    def best(self, honours: GrubleHonours, player: str) -> tuple[str, str]:
        return _("Best Gruble"), str(honours.best_scores.get(player, "–"))

    def draw_honours(self, ui: Frame, box: Box, honours: GrubleHonours, player: str) -> None:
        ui.add(Node("rarest", box, _("Words that nobody else at the table had, and that our lists call least common")))
        slab(ui, box, PARCHMENT)
        heading, words = box.inset(12, 8).down(32, REST, gap=2)
        ui.text(_("Rarest words"), heading, display(18))
        for rare, place in zip(honours.rarest[player], words.grid(3, 2, 6), strict=False):
            slab(ui, place, WHITE, 10)
            ui.text(printable(rare.word), place.inset(8, 3), bold(21, PEN), "centre")
        if not honours.rarest[player]:
            ui.text(_("There are none yet."), box, body(18, MUTED), "centre")


def _draw_sample_sheet(ui: Frame, paper: Box) -> None:
    for x, heading in ((38, _("Animal")), (130, _("Food"))):
        ui.text(heading, paper.part(x, 7, 88, 22), display(15, colours.DARK_TEAL), "centre")
    # The last word is still being written: it stops at the pencil.
    rows = ((_("B"), _("Badger"), _("Banana")), (_("M"), _("Moose"), _("Mango")), (_("S"), _("Sloth"), _("Sou")))
    for number, (letter, *words) in enumerate(rows):
        y = 36 + 30 * number
        ui.label(letter, paper.at(20, y + 12), display(19, RED))
        for x, word in zip((46, 138), words, strict=True):
            ui.text(word, paper.part(x, y, 80, 24), body(17, PEN))
