"""Looking a word up, to settle a dispute."""

from game.engine.gruble.moves import LONGEST_TEXT
from game.engine.gruble.verdict import Verdict
from game.language import _
from game.session.gruble.findings import look_up
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST
from game.ui.kit.growth import held_to
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import BLUSH, LEAF, NOTE, PALE_GOLD, PARCHMENT, bold
from game.ui.kit.widgets.shapes import slab
from game.ui.kit.widgets.text_field import text_field

_LOOKS = {True: (LEAF, "ok"), False: (BLUSH, "no"), None: (PALE_GOLD, "question")}


class LookUp(Dialog):
    def __init__(self, stage: Stage, verdict: Verdict, box_title: str) -> None:
        super().__init__(stage)
        self._verdict, self._box_title, self._word = verdict, box_title, ""

    @property
    def resting_focus(self) -> str:
        return "word"

    def draw(self, ui: Frame) -> None:
        room = self.draw_panel(ui, _("Look a word up"), ui.prefs.by_text(760, 900), 360)
        title, field, reply = room.down(36, 70, REST, gap=10)
        ui.text(self._box_title, title, held_to(ui, bold(22), 27))
        node = Node("word", field, _("Type the word that is in dispute"))
        text_field(ui, node, self._word, self._type, LONGEST_TEXT, size=40, leave=self._leave)
        if not self._word.strip():
            slab(ui, reply, PARCHMENT, 14)
            ui.text(_("Type the word that is in dispute"), reply.inset(16), bold(20, NOTE), "centre")
            return
        found = look_up(self._verdict, self._word)
        fill, glyph = _LOOKS[found.fits]
        slab(ui, reply, fill, 14, 2.5)
        mark, words = reply.inset(16, 8).across(48, REST, gap=12)
        ui.glyph(glyph, mark.centre, size=44)
        ui.text(printable(found.text), words, held_to(ui, bold(26), 31))

    def _type(self, word: str) -> None:
        self._word = word

    def _leave(self, key: str) -> bool:
        """Enter is what one presses after a word, so it must not take the answer away."""
        return key == "return"
