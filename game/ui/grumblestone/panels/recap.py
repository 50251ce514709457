"""What the others have done since a player's last turn: a card for each."""

from collections import defaultdict
from collections.abc import Sequence

from game.engine.grumblestone import events as ev
from game.engine.grumblestone.events import Cause
from game.language import _
from game.ui.common.characters import avatar
from game.ui.grumblestone.art.stone import Stone
from game.ui.grumblestone.panels.log import entries
from game.ui.grumblestone.panels.player_parts import draw_card
from game.ui.grumblestone.table import GIANT, GolemTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import BLUSH, INK, MUTED, PARCHMENT, RED, black, bold
from game.ui.kit.widgets.shapes import slab

Deeds = dict[int | None, list[ev.Event]]
"""By who did them: a seat, the giant, or None for the landslide."""

_ROOMY = 110
_MOST_PICTURES = 4


def since_last_turn(events: Sequence[ev.Event], seat: int) -> Deeds:
    """For a turn that has just begun. Before the seat's first it is empty, unless the seat has been hurt."""
    starts = [n for n, event in enumerate(events) if isinstance(event, ev.TurnBegan) and event.seat == seat]
    if not starts or (len(starts) == 1 and not hearts_lost(events, seat)):
        return {}
    deeds = _by_doer(events[[0, *starts][-2] : starts[-1]])
    landslide = [
        event for event in events[starts[-1] :] if isinstance(event, ev.Hurt) and event.cause is Cause.LANDSLIDE
    ]
    return {doer: done for doer, done in deeds.items() if doer != seat} | ({None: [*landslide]} if landslide else {})


def this_turn(events: Sequence[ev.Event], seat: int) -> list[ev.Event]:
    start = max((n for n, event in enumerate(events) if isinstance(event, ev.TurnBegan)), default=0)
    return _by_doer(events[start:]).get(seat, [])


def hearts_lost(events: Sequence[ev.Event], seat: int) -> int:
    return sum(event.hearts for event in events if isinstance(event, ev.Hurt) and event.seat == seat)


def draw_deeds(
    ui: Frame, table: GolemTable, doer: int | None, events: Sequence[ev.Event], box: Box, *, is_over: bool = True
) -> None:
    """`table` is seen from the seat that is being told."""
    lost = hearts_lost(events, table.state.turn)
    story = "\n".join(entry.text for entry in reversed(list(entries(table, events))))
    ui.add(Node(f"deeds/{doer}", box, story or _("Nothing has happened yet.")))
    slab(ui, box, BLUSH if lost else PARCHMENT, 12)
    roomy = box.h >= _ROOMY
    head, room = box.inset(7, 4).down(32 if roomy else 24, REST)
    face, name = head.across(head.h, REST, gap=5)
    if doer is None:
        ui.art("props/landslide", face.centre, face.h)
        ui.text(_("Landslide"), name, black(15))
    else:
        avatar(ui, table.golem(doer), face.centre, face.h)
        ui.text(table.golem(doer).name if doer == GIANT else table.names[doer], name, black(15))
    gains = [event for event in events if _has_a_picture(event)][-_MOST_PICTURES:]
    words, shelf = room.down(ui.prefs.by_text(44, 54), REST) if roomy else room.across(REST, 76 * bool(gains))
    blow = say(_("Took {count}{heart} from you"), count=lost) if lost else _blow(table, events)
    text = blow or (_("No attack") if is_over else _("Taking aim…") if doer == GIANT else _so_far(events))
    ui.text(text, words, bold(18 if roomy else 15, RED if lost else INK if blow else MUTED))
    for event, place in zip(gains, shelf.columns(len(gains), 3), strict=True):
        _draw_gain(ui, table, event, place.inset(0, 2))


def _by_doer(events: Sequence[ev.Event]) -> Deeds:
    deeds: Deeds = defaultdict(list)
    doer = None
    for event in events:
        if isinstance(event, ev.TurnBegan):
            doer = event.seat
        elif isinstance(event, ev.ThreatFired):
            doer = GIANT
        if doer is not None:
            deeds[doer].append(event)
    return deeds


def _blow(table: GolemTable, events: Sequence[ev.Event]) -> str:
    """One that took nothing from the golem in view."""
    for event in reversed(events):
        match event:
            case ev.Attacked(target=target, damage=damage):
                rival = table.names[target]
            case ev.ThreatFired(target, blow):
                rival, damage = table.names[target], blow.damage
            case ev.Struck(damage=damage):
                rival, target = table.golem(GIANT).name, GIANT
            case ev.Smashed():
                return _("Smashed a tile")
            case _:
                continue
        if target == table.state.turn:
            return _("Did not get through to you")
        return (
            say(_("Took {count}{heart} from {rival}"), rival=rival, count=damage)
            if damage
            else _("Did not get through")
        )
    return ""


def _so_far(events: Sequence[ev.Event]) -> str:
    """Of a turn in which no blow has fallen yet."""
    fired = next((event for event in events if isinstance(event, ev.Fired)), None)
    if fired is None:
        return _("Rolling…")
    return _("Taking aim…") if fired.haul.attack else _("No attack")


def _has_a_picture(event: ev.Event) -> bool:
    laid = isinstance(event, ev.Placed | ev.GiantTook) and event.cells
    return bool(laid) or isinstance(event, ev.BoughtPerpetual | ev.Unlocked | ev.Banished | ev.Enraged)


def _draw_gain(ui: Frame, table: GolemTable, event: ev.Event, box: Box) -> None:
    size = min(box.w, box.h, 40)
    match event:
        case ev.Placed(tile=tile, cells=cells) | ev.GiantTook(str(tile), cells):
            stone, unit, corner = Stone.of(table.state.components, tile, cells).fitted(box, 26)
            ui.figure(stone.figure(unit), corner)
        case ev.BoughtPerpetual(kind=kind):
            draw_card(ui, kind, box.middle(size * 0.8, size))
        case ev.Banished():
            ui.art("props/pit", box.centre, size)
        case ev.Enraged():
            ui.art("icons/rage", box.centre, size)
        case ev.Unlocked(power=2):
            ui.art("icons/crown", box.centre, size)
        case _:
            ui.glyph("bolt", box.centre, size=size)
