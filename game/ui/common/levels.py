"""Who plays a seat: a person, or the computer at some level."""

from collections.abc import Callable
from functools import partial

from game.engine.protocol import LEVELS, Level
from game.language import _
from game.session.session import AnySession
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box, Point
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import printable, width_of
from game.ui.kit.theme import MINT, MUTED, black, body, display
from game.ui.kit.widgets.controls import Option, caption, options, stepper
from game.ui.kit.widgets.shapes import disc, slab

_CHOICES: tuple[Level | None, ...] = (None, *LEVELS)


def level_name(level: Level | None) -> str:
    names = {"random": _("Random"), "easy": _("Easy"), "normal": _("Normal"), "hard": _("Hard"), "expert": _("Expert")}
    return names[level] if level else _("Person")


def level_tip(level: Level | None) -> str:
    tips = {
        "easy": _("The computer plays like a beginner."),
        "normal": _("The computer plays a sound family game."),
        "hard": _("The computer plays to win."),
        "expert": _("The computer plays as well as it can."),
    }
    return tips.get(level, _("The computer plays this seat.")) if level else _("A person at this screen plays.")


def level_stepper(
    ui: Frame, node_id: str, box: Box, level: Level | None, choose: Callable[[Level | None], object]
) -> None:
    here = _CHOICES.index(level) if level in _CHOICES else 0
    tip = _("A person, or the computer at one of four levels.") + " " + level_tip(level)

    def step(by: int) -> None:
        choose(_CHOICES[(here + by) % len(_CHOICES)])

    node = Node(node_id, box, tip)
    stepper(ui, node, level_name(level), step, glyphs=("back", "next"), badge="robot" if level else "")


def level_badge(ui: Frame, node_id: str, centre: Point, level: Level) -> None:
    size = ui.prefs.by_text(14, 19)
    box = Box.around(centre, round(width_of(level_name(level), display(size))) + 38, ui.prefs.by_text(24, 26))
    ui.add(Node(node_id, box, level_tip(level)))
    slab(ui, box, MINT, box.h / 2, 2)
    caption(ui, box.inset(4, 0), level_name(level), display(14), "robot")


def level_mark(ui: Frame, node_id: str, centre: Point, level: Level) -> None:
    """Where there is no room for the badge."""
    ui.add(Node(node_id, Box.around(centre, 26), f"{level_name(level)}. {level_tip(level)}"))
    disc(ui, centre, 13, MINT, 2)
    ui.glyph("robot", centre, size=18)


class SeatsDialog(Dialog):
    """Hands a seat to the computer, or back, in the middle of a game."""

    def __init__(self, stage: Stage, session: AnySession) -> None:
        super().__init__(stage)
        self._session = session

    def draw(self, ui: Frame) -> None:
        session = self._session
        seats = len(session.names)
        room = self.draw_panel(ui, _("Who plays each seat?"), ui.prefs.by_text(880, 1200), 134 + 58 * seats)
        note, *rows = room.moved(0, -6).down(32, *[50] * seats, gap=8)
        ui.text(_("A change counts from the next move."), note, body(17, MUTED))
        for seat, (name, row) in enumerate(zip(session.names, rows, strict=True)):
            words, levels = row.across(ui.prefs.by_text(220, 320), REST, gap=10)
            ui.text(printable(name), words, black(21))
            options(ui, f"seat/{seat}", levels, [self._option(seat, level) for level in _CHOICES], 17)

    def _option(self, seat: int, level: Level | None) -> Option:
        choose, chosen = partial(self._session.seat_bot, seat, level), level == self._session.bots[seat]
        return Option(level or "person", level_name(level), level_tip(level), choose, chosen, "robot" if level else "")
