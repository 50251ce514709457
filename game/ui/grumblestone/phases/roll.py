"""The start of a turn: the dice wait in their tray, under what has happened since the last."""

from collections.abc import Sequence
from functools import partial

from game.engine.grumblestone.events import Event
from game.engine.grumblestone.moves import Roll
from game.engine.grumblestone.state import Phase, State
from game.language import _
from game.ui.grumblestone.layout import (
    ACTION_ROOM,
    ACTION_TITLE,
    ACTIONS,
    MAIN_BUTTON,
    ActionLayout,
)
from game.ui.grumblestone.panels.recap import Deeds, draw_deeds, hearts_lost, since_last_turn, this_turn
from game.ui.grumblestone.table import GIANT, GolemTable, TurnPhaseView
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box, Point
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import CREAM, GOLD, GREEN, INK, PARCHMENT, RED, WOOD, body, display, mix
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import disc, panel, slab

_TALLEST_CARD = 176
_LOWEST_TRAY = 62


def phases_of(state: State) -> list[tuple[str, str]]:
    """Each is a name, and what is done in it."""
    rumble = _("Every icon on those lines fires. Hit a rival!")
    return [
        (_("TUMBLE"), _("Roll. One die picks a row, the other a column.")),
        (_("RUMBLE"), _("The icons on those lines fire. Strike or smash!") if state.giant else rumble),
        (_("GRUMBLE"), _("Spend grumbles on tiles for your mat.")),
    ]


class RollView(TurnPhaseView):
    def __init__(self, events: Sequence[Event]) -> None:
        self._events = events

    def prompt(self, ui: Frame, table: GolemTable) -> str:
        if table.state.phase is Phase.OVER:
            return _("The game is over.")
        if table.state.phase is Phase.DEAL:
            return _("The bag fills the upgrade board.")
        return _("{name}, roll the dice for {golem}.").format(name=table.name, golem=table.golem().name)

    def draw_actions(self, ui: Frame, table: GolemTable) -> None:
        if table.state.phase is Phase.OVER:
            ui.art(
                "icons/crown" if table.state.winners or not table.state.giant else "props/rubble", ACTIONS.centre, 140
            )
            return
        opens = table.state.phase is Phase.ROLL and not table.bots[table.state.turn]
        if opens and (deeds := since_last_turn(self._events, table.state.turn)):
            tray = _draw_recap(ui, table, deeds)
        elif table.is_winding_up:
            tray = _draw_turns_end(ui, table, self._events[: table.cue.told] if table.cue else self._events)
        else:
            tray = _draw_steps(ui, table)
        panel(ui, tray, WOOD, 18, 5, shadow=False)
        slab(ui, tray.inset(min(11, tray.h / 9)).moved(0, -2), mix(table.golem().dark, INK, 0.62), 11, 2.5)
        draw_unrolled(ui, table, [tray.moved(side, -2).centre for side in (-42, 42)], min(62, round(tray.h * 0.55)))
        if table.state.phase is Phase.ROLL:
            roll, tip = partial(table.play, Roll()), _("Roll both dice")
            ui.add(Node("tray", tray, tip, roll))
            node = Node("roll", MAIN_BUTTON, tip, roll, keys=("space",))
            button(ui, node, _("Roll"), GREEN, glyph="dice", size=24, key=_("Space"))


def draw_unrolled(ui: Frame, table: GolemTable, places: Sequence[Point], size: float) -> None:
    for angle, (x, y) in zip((-12, 14), places, strict=True):
        ui.figure(table.die(0, size, angle), (x, y))
        ui.glyph("question", (x, y - 2), CREAM, size * 0.6)


def _draw_recap(ui: Frame, table: GolemTable, deeds: Deeds) -> Box:
    """Returns the room that is left for the tray."""
    lost = sum(hearts_lost(events, table.state.turn) for events in deeds.values())
    title = say(_("Meanwhile: −{count}{heart}"), count=lost) if lost else _("Since your last turn")
    ui.text(title, ACTION_TITLE, display(19, RED if lost else INK), "centre")
    height = min(_TALLEST_CARD, (ACTION_ROOM.h - _LOWEST_TRAY) / len(deeds) - 5)
    *cards, tray = ACTION_ROOM.down(*[height] * len(deeds), REST, gap=5)
    for (doer, events), card in zip(deeds.items(), cards, strict=True):
        draw_deeds(ui, table, doer, events, card)
    return tray


def _draw_turns_end(ui: Frame, table: GolemTable, told: Sequence[Event]) -> Box:
    """Returns the room that is left for the tray."""
    if not table.state.giant:
        return ACTIONS.inset(12).moved(0, -3)
    ui.text(_("{giant}'s turn").format(giant=table.golem(GIANT).name), ACTION_TITLE, display(19), "centre")
    card, tray = ACTION_ROOM.down(_TALLEST_CARD, REST, gap=5)
    draw_deeds(ui, table, GIANT, this_turn(told, GIANT), card, is_over=False)
    return tray


def _draw_steps(ui: Frame, table: GolemTable) -> Box:
    """Returns the room that is left for the tray."""
    ui.text(_("A turn in three steps"), ACTION_TITLE, display(19), "centre")
    layout, phases = ActionLayout(ui.prefs), phases_of(table.state)
    for number, ((name, text), box) in enumerate(zip(phases, layout.steps.rows(len(phases), 5), strict=True), 1):
        badge, words = box.inset(4, 3).across(36, REST, gap=ui.prefs.by_text(6, 2))
        title, detail = words.down(ui.prefs.by_text(21, 28), REST)
        slab(ui, box, PARCHMENT)
        disc(ui, badge.centre, 14, GOLD, 2.5)
        ui.label(str(number), badge.centre, display(17))
        ui.text(name, title, display(16))
        ui.text(text, detail.top(ui.prefs.by_text(36, 47)), body(14))
    return layout.tray
