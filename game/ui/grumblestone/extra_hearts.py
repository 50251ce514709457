"""The house rule that gives a seat extra hearts."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.engine.grumblestone.components import Golem
from game.language import _
from game.storage.grumblestone import MOST_EXTRA_HEARTS, GolemChair
from game.ui.common.characters import CHARACTERS, avatar
from game.ui.common.shell import Shell
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import MUTED, black, body, display
from game.ui.kit.widgets.controls import stepper


class ExtraHeartsDialog(Dialog):
    def __init__(
        self, shell: Shell, chairs: Sequence[GolemChair], names: Sequence[str], golems: Mapping[str, Golem]
    ) -> None:
        super().__init__(shell.stage)
        self._shell, self._chairs, self._names, self._golems = shell, chairs, names, golems

    def hidden(self) -> None:
        self._shell.save_settings()

    def draw(self, ui: Frame) -> None:
        seats, tall = len(self._chairs), ui.prefs.by_text(48, 66)
        room = self.draw_panel(ui, _("House rule: extra hearts"), ui.prefs.by_text(720, 960), 100 + tall + 58 * seats)
        note, *rows = room.moved(0, -6).down(tall, *[50] * seats, gap=8)
        text = _("For a fair fight with a child: the golem starts with more hearts, and has room for them.")
        ui.text(text, note, body(17, MUTED))
        for number, (chair, name, row) in enumerate(zip(self._chairs, self._names, rows, strict=True)):
            face, words, choice, total = row.across(row.h, REST, 200, 100, gap=12)
            avatar(ui, CHARACTERS[chair.golem], face.centre, face.h)
            ui.text(name, words, black(21))
            node = Node(f"extra/{number}", choice.inset(0, 3), _("Extra hearts for {name}").format(name=name))
            ends = chair.extra_hearts == 0, chair.extra_hearts == MOST_EXTRA_HEARTS
            stepper(ui, node, f"+{chair.extra_hearts}", partial(_step, chair), at_ends=ends)
            hearts = self._golems[chair.golem].hearts + chair.extra_hearts
            ui.text(say("{count}{heart}", count=hearts), total, display(24), "right")


def _step(chair: GolemChair, by: int) -> None:
    chair.extra_hearts += by
