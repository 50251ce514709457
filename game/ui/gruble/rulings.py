"""The table's remembered rulings on words: seeing them, and forgetting them."""

from functools import partial
from pathlib import Path

from game.engine.gruble.rulings import Ruling
from game.language import _
from game.storage.files import cause_of
from game.storage.gruble import GRUBLE_LANGUAGES, all_cards
from game.storage.rulings import RulingsFile
from game.ui.common.error_text import bad_file_text, in_words
from game.ui.kit.dialog import Answer, Dialog, QuestionDialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import BLUSH, FOREST, MUTED, PARCHMENT, PEN, RED, WHITE, body, bold
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.pager import Pager
from game.ui.kit.widgets.shapes import slab

_PAGE = 8


class RulingsDialog(Dialog):
    def __init__(self, stage: Stage, home: Path) -> None:
        super().__init__(stage)
        self._home, self._pager = home, Pager()
        self._titles = {str(language): all_cards(language)["categories"] for language in GRUBLE_LANGUAGES}
        file = RulingsFile(home)
        self._rulings = file.values.rulings
        if file.trouble:
            stage.toast(bad_file_text(file.trouble))

    def draw(self, ui: Frame) -> None:
        room = self.draw_panel(ui, _("Remembered rulings"), ui.prefs.by_text(960, 1200), 640)
        lead, rows, foot = room.down(ui.prefs.by_text(24, 60), REST, 44, gap=8)
        about = _("Where your table went beyond Gruble's word lists, or against them, later games propose the same.")
        ui.text(about, lead, body(17, MUTED))
        if not self._rulings:
            ui.text(_("There are none yet."), room, bold(22, MUTED), "centre")
            return
        for number, ruling, row in self._pager.deal(ui, room, self._rulings[::-1], rows.rows(_PAGE, 5)):
            self._draw_ruling(ui, f"forget/{number % _PAGE}", ruling, row)
        everything = Node("forget-all", foot.right_end(200), _("Asks first"), self._ask)
        button(ui, everything, _("Forget all"), BLUSH, glyph="bin")

    def _draw_ruling(self, ui: Frame, node_id: str, ruling: Ruling, row: Box) -> None:
        looks = {
            "accepted": ("ok", FOREST, _("accepted for {letter}") if ruling.letter else _("accepted")),
            "refused": ("no", RED, _("refused")),
            "same": ("equal", PEN, _("the same answer")),
            "different": ("split", PEN, _("different answers")),
        }
        glyph, colour, said = looks[ruling.kind]
        title = self._titles.get(ruling.language, {}).get(ruling.category, ruling.category)
        slab(ui, row, PARCHMENT)
        wide = ui.prefs.by_text(164, 240)
        category, words, mark, verdict, end = row.inset(10, 2).across(wide, REST, 20, wide, wide * 0.7, gap=8)
        ui.text(printable(title), category, bold(16, MUTED))
        ui.text(printable(" / ".join(ruling.words)), words, bold(20, PEN))
        ui.glyph(glyph, mark.centre, colour, mark.w)
        ui.text(said.format(letter=printable(ruling.letter)), verdict, bold(17, colour))
        forget = Node(node_id, end.middle(h=40), _("Go by the lists again"), partial(self._forget, ruling))
        button(ui, forget, _("Forget"), WHITE, glyph="bin", size=16)

    def _ask(self) -> None:
        answers = [
            Answer("keep", _("Keep them"), _("Back to the list")),
            Answer("forget", _("Forget all"), _("They cannot be brought back."), self._forget, BLUSH),
        ]
        text = _("Later games will go by the word lists alone, until the table rules again.")
        self.stage.push(QuestionDialog(self.stage, _("Forget every ruling?"), text, answers))

    def _forget(self, only: Ruling | None = None) -> None:
        file = RulingsFile(self._home)
        try:
            file.keep([ruling for ruling in file.values.rulings if only not in (None, ruling)])
            self._rulings = file.values.rulings
        except OSError as error:
            self.stage.toast(_("The rulings could not be changed ({cause}).").format(cause=in_words(cause_of(error))))
