"""One player's picture, extra time, and whether they are a child."""

from functools import partial

from game.language import _
from game.session.gruble.regulars import give_picture, pictures
from game.storage.gruble import MASCOTS, GrubleChoices, WriterChair
from game.ui.common.characters import avatar
from game.ui.gruble.labels import clock_text, mascot
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.stage import Stage
from game.ui.kit.theme import GREEN, MUTED, black, body, display
from game.ui.kit.widgets.controls import button, pick, stepper, switch

_EXTRA_STEP = 30
_MOST_EXTRA = 600


def details_of(table: GrubleChoices, chair: WriterChair) -> list[str]:
    """Whatever is not as usual."""
    team = _("Team of {count}").format(count=len(chair.members)) if chair.members else ""
    return list(filter(None, (team, _("Child") * chair.child, _extra_text(table, chair))))


def _extra_text(table: GrubleChoices, chair: WriterChair) -> str:
    return f"+{clock_text(chair.extra_seconds)}" if chair.extra_seconds and table.seconds else ""


class ChairDialog(Dialog):
    def __init__(self, stage: Stage, table: GrubleChoices, number: int, name: str) -> None:
        super().__init__(stage)
        self._table, self._number, self._name, self._chair = table, number, name, table.chairs[number]

    def draw(self, ui: Frame) -> None:
        room = self.draw_panel(ui, "", ui.prefs.by_text(860, 1040), 250 if self._chair.bot else 420)
        ui.text(self._name, self.head, black(30))
        self._draw_pictures(ui, room.top(96))
        note, done = room.foot(54).across(REST, 190, gap=16)
        if not self._chair.bot:
            self._draw_needs(ui, *room.down(96, REST, 54, gap=16)[1].rows(2, 8))
            ui.text(_("A player who has a name is remembered with all this."), note, body(16, MUTED))
        button(ui, Node("done", done, _("Back to the set-up"), self.close), _("Done"), GREEN, glyph="ok", size=22)

    def _draw_pictures(self, ui: Frame, row: Box) -> None:
        chairs = self._table.chairs
        own = pictures(chairs)[self._number]
        for picture, box in enumerate(row.columns(len(MASCOTS), 6)):
            choose = partial(give_picture, chairs, self._number, picture)
            pick(ui, Node(f"picture/{picture}", box, mascot(picture).name, choose), chosen=picture == own)
            avatar(ui, mascot(picture), box.centre, 78, "cheer" if picture == own else "calm")

    def _draw_needs(self, ui: Frame, time: Box, child: Box) -> None:
        table, chair, width = self._table, self._chair, ui.prefs.by_text(330, 400)

        def add_time(step: int) -> None:
            chair.extra_seconds = min(max(chair.extra_seconds + step * _EXTRA_STEP, 0), _MOST_EXTRA)

        def mark_as_child() -> None:
            chair.child = not chair.child

        label, place, words = time.across(width - 196, 180, REST, gap=16)
        tip, unlimited = (
            _("More time for a child or a slow typist"),
            "" if table.seconds else _("There is no time limit."),
        )
        ends = chair.extra_seconds <= 0, chair.extra_seconds >= _MOST_EXTRA
        ui.text(_("Extra time"), label, display(18))
        node = Node("extra", place.middle(h=46), tip, refusal=unlimited)
        stepper(ui, node, _extra_text(table, chair) or _("None"), add_time, at_ends=ends)
        ui.text(unlimited or tip, words, body(16, MUTED))
        place, words = child.across(width, REST, gap=16)
        tip = _("A child can ask for the start of a word, and a child's slips always score.")
        switch(ui, Node("child", place.middle(h=46), tip, mark_as_child), _("Child"), on=chair.child)
        ui.text(tip, words, body(16, MUTED))
