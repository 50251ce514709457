"""What happened, in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.grumblestone import events as ev
from game.engine.grumblestone.events import Cause
from game.language import N_, _, listed
from game.ui.grumblestone.labels import haul_text
from game.ui.grumblestone.layout import HeroLayout
from game.ui.grumblestone.panels.giant_log import GIANTS_OWN, told_of_a_giant
from game.ui.grumblestone.table import GIANT, GolemTable
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import say, size_of
from game.ui.kit.theme import CREAM, DEEP, GOLD, LILAC, MUTED, PARCHMENT, PLUM, body, display
from game.ui.kit.widgets.pager import Pager
from game.ui.kit.widgets.shapes import panel, slab

# The other causes are told by the event that they belong to.
_HEARTS = {
    Cause.CURE: N_("CURE healed {name} {count}{heart}"),
    Cause.FROZEN_ROLL: N_("The frozen number healed {name} {count}{heart}"),
    Cause.BANISH: N_("{name} healed {count}{heart}"),
    Cause.REROLL: N_("{name} paid {count}{heart}"),
    Cause.NUDGE: N_("{name} paid {count}{heart}"),
    Cause.BOOST: N_("{name} paid {count}{heart} to boost"),
    Cause.STRIKE_BACK: N_("{name} was struck back for {count}{heart}"),
    Cause.LANDSLIDE: N_("The landslide took {count}{heart} from {name}"),
    Cause.THORNS: N_("The thorns took {count}{heart} from {name}"),
    Cause.CONCEDE: N_("{name} conceded"),
}
_PAGE = 14


class LogEntry(NamedTuple):
    seat: int | None
    text: str


def entries(table: GolemTable, events: Sequence[ev.Event]) -> Iterator[LogEntry]:
    """The newest first."""
    for event in reversed(events):
        if text := _told(table, event):
            yield LogEntry(GIANT if isinstance(event, GIANTS_OWN) else getattr(event, "seat", None), text)


def draw_log(ui: Frame, table: GolemTable, events: Sequence[ev.Event], stage: Stage) -> None:
    def read_all() -> None:
        stage.push(LogDialog(stage, table, events))

    box = HeroLayout(ui.prefs, table.state).log
    on = ui.add(Node("log", box, _("Click to read everything that has happened."), read_all, aside=True))
    panel(ui, box, PLUM)
    head, room = box.inset(6, 8).down(ui.prefs.by_text(22, 26), REST, gap=1)
    ui.text(_("Just now"), head.inset(6, 0), display(15, GOLD))
    ui.glyph("book", head.right_end(28).centre, CREAM if on else LILAC, 18)
    left, newest = room.h, list[tuple[LogEntry, float]]()
    for entry in entries(table, events):
        height = min(room.h, max(27, size_of(entry.text, ui.grown(body(14)), room.w - 32)[1] + 3))
        if height > left:
            break
        newest.append((entry, height))
        left -= height
    spare = min(8, left // max(1, len(newest)))
    rows = room.down(*(height + spare for _entry, height in reversed(newest)))
    for age, ((entry, _height), row) in enumerate(zip(newest, reversed(rows), strict=True)):
        if age == 0:
            slab(ui, row, DEEP, 9)
        _draw_entry(ui, table, entry, row, 14, LILAC if age else CREAM)


class LogDialog(Dialog):
    def __init__(self, stage: Stage, table: GolemTable, events: Sequence[ev.Event]) -> None:
        super().__init__(stage)
        self._table, self._entries, self._pager = table, list(entries(table, events))[::-1], Pager()
        self._pager.page = self._pages = max(1, -(-len(self._entries) // _PAGE))

    def draw(self, ui: Frame) -> None:
        room = self.draw_panel(ui, _("What has happened"), 620 * ui.prefs.text_scale, 640)
        # Counted from the end, so that the page that opens is full.
        end = len(self._entries) - (self._pages - 1 - self._pager.turn(ui, room, self._pages)) * _PAGE
        rows = room.top(35 * _PAGE).rows(_PAGE, 1)
        for number, (entry, row) in enumerate(zip(self._entries[max(0, end - _PAGE) : end], rows, strict=False)):
            if number % 2 == 0:
                slab(ui, row, PARCHMENT, 9)
            _draw_entry(ui, self._table, entry, row, 17, DEEP if entry.seat is not None else MUTED)


def _draw_entry(ui: Frame, table: GolemTable, entry: LogEntry, row: Box, size: float, colour: str) -> None:
    art = "icons/grumble" if entry.seat is None else table.golem(entry.seat).art
    picture, words, _margin = row.across(size + 16, REST, 2)
    ui.art(art, picture.centre, size + (4 if entry.seat is None else 10))
    ui.text(entry.text, words, body(size, colour))


def _told(table: GolemTable, event: ev.Event) -> str:
    names = table.names
    match event:
        case ev.TurnBegan(seat, number):
            return _("Round {number}: {name}'s turn").format(number=number, name=names[seat])
        case ev.Rolled(seat, dice):
            return _("{name} rolled {dice}").format(name=names[seat], dice=listed(dice))
        case ev.Froze(seat, number):
            return _("{name} froze row and column {number}").format(name=names[seat], number=number)
        case ev.Thawed(number):
            return _("The ice on {number} melted").format(number=number)
        case ev.DieChanged(seat, value=value, rerolled=rerolled):
            text = _("{name} rerolled: {value}") if rerolled else _("{name} nudged: {value}")
            return text.format(name=names[seat], value=value)
        case ev.Fired(seat, haul=haul):
            return _("{name} got {icons}").format(name=names[seat], icons=haul_text(haul) or _("nothing"))
        case ev.Healed(seat, hearts, cause) | ev.Hurt(seat, hearts, cause) if cause in _HEARTS:
            return say(_(_HEARTS[cause]), name=names[seat], count=hearts)
        case ev.Attacked(seat, target, damage=damage):
            text = _("{name} hit {rival} for {count}{attack}") if damage else _("{name} did not get through to {rival}")
            return say(text, name=names[seat], rival=names[target], count=damage)
        case ev.Pilfered(seat, grumbles, target):
            rival = table.golem(GIANT).name if target is None else names[target]
            return say(_("{name} took {count}{grumble} from {rival}"), name=names[seat], count=grumbles, rival=rival)
        case ev.Placed(seat, given_by=int(giver)):
            return _("{name} gave {ally} a tile").format(name=names[giver], ally=names[seat])
        case ev.Placed(seat, price=price):
            return say(_("{name} laid a tile for {price}{grumble}"), name=names[seat], price=price)
        case ev.Banished(seat, price=price):
            return say(_("{name} banished a tile for {price}{grumble}"), name=names[seat], price=price)
        case ev.BoughtPerpetual(seat, kind, price):
            text = _("{name} bought a {icon} perpetual for {price}{grumble}")
            return say(text, name=names[seat], icon=say(f"{{{kind}}}"), price=price)
        case ev.Unlocked(seat, level):
            text = _("{name} unlocked the superpower!") if level == 2 else _("{name} unlocked the power!")
            return text.format(name=names[seat])
        case ev.Crumbled(seat):
            return _("{name} crumbled").format(name=names[seat])
    return told_of_a_giant(table, event) if table.state.giant else ""
