"""What flies and pops up when a giant acts, or is acted on."""

from collections.abc import Sequence
from functools import partial

from game.engine.grumblestone import events as ev
from game.engine.grumblestone.state import Phase
from game.language import _
from game.ui.common.celebration import sparks
from game.ui.grumblestone.animation.motions import banner, float_up, fly, pilfer, ring_along, tumble
from game.ui.grumblestone.animation.spots import TurnSpots, panel_of
from game.ui.grumblestone.art.mat_figures import CELL_ORIGIN
from game.ui.grumblestone.art.stone import Stone, bounds_of
from game.ui.grumblestone.cues import GiantWakes, Refired
from game.ui.grumblestone.firing import Link
from game.ui.grumblestone.giant_labels import giant_power_text
from game.ui.grumblestone.giants import layout
from game.ui.grumblestone.giants.portrait import topple
from game.ui.grumblestone.layout import BAG, BOARD, CELL, OFFERS, SPOILS
from game.ui.grumblestone.panels.portrait import throw_pebbles
from game.ui.grumblestone.table import GIANT, GolemTable
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import REST
from game.ui.kit.theme import BLUSH, CREAM, DEEP, GOLD, LEAF, PALE_GOLD, RED, SALMON, WHITE, black, bold, display
from game.ui.kit.timeline import along, between, ease_out, overshoot
from game.ui.kit.widgets.badges import pill
from game.ui.kit.widgets.shapes import panel, slab

_FACE = layout.STAGE.moved(0, 24).centre
_MOST_IN_FLIGHT = 12


def draw_giant_effects(ui: Frame, table: GolemTable) -> None:
    progress, giant = table.progress, table.golem(GIANT)
    match table.cue and table.cue.event:
        case GiantWakes():
            _loom(ui, table, _("{giant} wakes!"), _("Giants are our own design."))
        case ev.Ended(ending=ev.Ending.TOPPLED):
            _loom(ui, table, _("{giant} topples!"), _("The golems have won."))
        case ev.GiantRolled(dice):
            for value, place in zip(dice, layout.die_places(*dice), strict=True):
                tumble(ui, partial(table.die, size=layout.UNIT + 6, seat=GIANT), value, _FACE, place, progress)
        case ev.Struck(_seat, attack, damage):
            fly(ui, [("attack", TurnSpots.of(ui, table).sword, _FACE)] * min(attack, _MOST_IN_FLIGHT), progress)
            if damage < attack and progress > 0.5:
                ui.art("icons/shield", _FACE, 96, zoom=overshoot(between(progress, 0.5, 0.75)))
        case ev.GiantHurt(hearts):
            throw_pebbles(ui, _FACE, 200, progress)
            ui.label(
                f"−{hearts}", along(_FACE, layout.STAGE.top(60).centre, ease_out(progress)), display(54, SALMON, 4)
            )
        case ev.Pilfered(_seat, grumbles):
            pilfer(ui, grumbles, layout.PURSE, panel_of(ui, table).grumbles, progress)
        case ev.Smashed() as smashed:
            _draw_smash(ui, table, smashed)
        case Refired(links=links, by_giant=True):
            _draw_echoes(ui, table, links)
        case ev.ThreatFired() as fired:
            _draw_threat(ui, table, fired)
        case ev.GiantTook(str()) as took:
            _draw_taking(ui, table, took)
        case ev.Enraged():
            _draw_rage(ui, progress)
        case ev.GiantLevelled(level, before):
            title = (
                _("Its power wakes!")
                if level > before
                else _("Its power is weaker!")
                if level
                else _("Its power is lost!")
            )
            note = giant_power_text(table.giant.power) or _("The line is broken.")
            art = f"{giant.art}#{'fierce' if level > before else 'ouch'}"
            banner(ui, partial(ui.art, art), title, note, progress, BLUSH if level > before else PALE_GOLD)


def giant_prompt(table: GolemTable) -> str:
    """While it is the giant that acts."""
    texts = {
        GiantWakes: _("{giant} wakes!"),
        ev.GiantRolled: _("{giant} rolls…"),
        ev.ThreatFired: _("{giant}'s threat fires!"),
        ev.GiantTook: _("{giant} reaches for a tile."),
        ev.Enraged: _("{giant}'s rage grows!"),
    }
    if not (table.cue and table.state.giant) or table.playing(ev.Restocked):
        return ""
    event = table.cue.event
    text = texts.get(type(event), _("{giant}'s turn") if table.state.phase is Phase.DEAL else "")
    if isinstance(event, ev.Hurt) and event.cause is ev.Cause.GIANT:
        text = _("{giant}'s blow lands!")
    elif isinstance(event, Refired) and event.by_giant:
        text = _("{giant}'s echoes ring!")
    return text.format(giant=table.golem(GIANT).name)


def _loom(ui: Frame, table: GolemTable, title: str, note: str) -> None:
    """The giant fills the board."""
    progress, giant = table.progress, table.golem(GIANT)
    stage, plate = BOARD.inset(12).down(REST, ui.prefs.by_text(96, 120))
    heading, detail = plate.inset(14, 10).down(REST, ui.prefs.by_text(26, 34))
    with ui.faded(between(progress, 0, 0.08) * between(progress, 1, 0.92)):
        ui.cover(BOARD)
        slab(ui, BOARD, DEEP, 22, 3)
        picture = stage.foot(384).middle(384).moved(0, 24)
        with ui.clipped(stage):
            if table.state.winners:
                topple(ui, giant, picture, progress, depth=0.2)
                sparks(ui, stage.centre, 220, between(progress, 0.55, 1))
            else:
                risen = ease_out(between(progress, 0, 0.35))
                ui.art(f"{giant.art}#fierce", picture.moved(0, 260 * (1 - risen)).centre, picture.w)
        panel(ui, plate, giant.dark, 18, 6)
        ui.text(title.format(giant=giant.name), heading, black(34, WHITE), "centre")
        ui.text(note, detail, bold(18, CREAM), "centre")


def _draw_smash(ui: Frame, table: GolemTable, smashed: ev.Smashed) -> None:
    """The tile jumps off in a shower of chips, and flies to where the spoils lie."""
    flown, bounds = ease_out(between(table.progress, 0.3, 1)), bounds_of(smashed.cells, CELL)
    start = layout.MAT.centre if table.is_watched else bounds.moved(*CELL_ORIGIN).centre
    stone = Stone.of(table.state.components, smashed.tile, smashed.cells).figure(CELL).moved(-bounds.cx, -bounds.cy)
    ui.figure(stone, along(start, SPOILS.centre, flown, 60), zoom=0.4 if table.is_watched else 1 - 0.6 * flown)
    throw_pebbles(ui, start, 220, table.progress)
    sparks(ui, start, 110, between(table.progress, 0, 0.6))


def _draw_echoes(ui: Frame, table: GolemTable, links: Sequence[Link]) -> None:
    """What fires again flies to where the panel counts it."""
    ring_along(ui, layout.MAT, links, between(table.progress, 0, 0.6))
    shield, heart, grumble = layout.GAINS.rows(3, 0)
    counters = {"attack": layout.BLOW.left_end(60), "shield": shield, "heart": heart, "grumble": grumble}
    icons = [(table.giant.mat.icon_at(cell).name.lower(), layout.cell_of_mat(*cell).centre) for _echo, cell in links]
    flights = [(icon, start, counters[icon].centre) for icon, start in icons[:_MOST_IN_FLIGHT]]
    fly(ui, flights, between(table.progress, 0.45, 1), layout.UNIT + 4)


def _draw_threat(ui: Frame, table: GolemTable, fired: ev.ThreatFired) -> None:
    hero, blow, progress = panel_of(ui, table), fired.blow, table.progress
    icons = (["attack"] * blow.attack + ["rage"] * blow.rage)[-_MOST_IN_FLIGHT:]
    fly(ui, [(icon, _FACE, hero.portrait.centre) for icon in icons], between(progress, 0.15, 1))
    if fired.stolen:
        pilfer(ui, fired.stolen, hero.grumbles, layout.PURSE, progress)
    if icons and blow.shields and progress > 0.55:
        ui.art("icons/shield", hero.portrait.centre, 72, zoom=overshoot(between(progress, 0.55, 0.75)))
    if fired.healed:
        float_up(ui, f"+{fired.healed}", layout.HEART.centre, LEAF, progress)
    if fired.earned:
        float_up(ui, f"+{fired.earned}", layout.PURSE.left_end(0).centre, GOLD, progress)


def _draw_rage(ui: Frame, progress: float) -> None:
    """A flame flares up beside its head, and sinks to its place in the panel."""
    sunk = between(progress, 0.6, 1) ** 2
    place = along(layout.STAGE.top(90).left_end(60).centre, layout.RAGE.left_end(24).centre, sunk)
    ui.art("icons/rage", place, 84, zoom=overshoot(between(progress, 0, 0.3)) - 0.75 * sunk)
    pill(ui, _("+1 rage!"), layout.STAGE.top(44).right_end(150).centre, RED, display(24, WHITE))


def _draw_taking(ui: Frame, table: GolemTable, took: ev.GiantTook) -> None:
    """A tile that does not fit spins away."""
    stone = Stone.of(table.state.components, took.tile or "", took.cells)
    bounds, flown, unit = bounds_of(stone.cells, layout.UNIT), ease_out(table.progress), layout.UNIT
    end = bounds.moved(layout.MAT.x - unit, layout.MAT.y - unit).centre if took.cells else _FACE
    place = along((OFFERS[0] if took.price else BAG).centre, end, flown, 90)
    figure = stone.figure(unit).moved(-bounds.cx, -bounds.cy)
    ui.figure(
        figure,
        place,
        angle=0 if took.cells else 300 * flown,
        opacity=1 if took.cells else between(table.progress, 1, 0.7),
    )
