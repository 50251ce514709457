"""What flies, rolls and pops up while a cue plays."""

from collections.abc import Sequence
from functools import partial

from game.engine.grumblestone import events as ev
from game.engine.grumblestone.components import Kind
from game.engine.grumblestone.icons import HAUL_ICONS
from game.engine.grumblestone.mat import Cell
from game.language import _
from game.ui.common.celebration import sparks
from game.ui.grumblestone import layout
from game.ui.grumblestone.animation.motions import Flight, banner, float_up, fly, pilfer, ring_along, tumble
from game.ui.grumblestone.animation.spots import TurnSpots, panel_of
from game.ui.grumblestone.art.stone import Stone
from game.ui.grumblestone.cues import Refired
from game.ui.grumblestone.firing import Firing
from game.ui.grumblestone.labels import power_text
from game.ui.grumblestone.layout import (
    BOARD,
    cell_box,
)
from game.ui.grumblestone.panels.player_parts import draw_card, first_card
from game.ui.grumblestone.panels.portrait import draw_golem
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.theme import CREAM, FROST, GOLD, INK, LEAF, SALMON
from game.ui.kit.timeline import along, between, ease_out, overshoot
from game.ui.kit.widgets.shapes import die


def draw_effects(ui: Frame, table: GolemTable) -> None:
    if not table.cue:
        return
    state, progress, spots = table.state, table.progress, TurnSpots.of(ui, table)
    match table.cue.event:
        case ev.Rolled(_seat, dice):
            _draw_roll(ui, table, spots, dice)
        case ev.Froze(_seat, number):
            ice_die = partial(die, _rolling_size(spots), FROST, pip_colour=INK)
            start = panel_of(ui, table).portrait.centre
            with ui.faded(1 - between(progress, 0.88, 1)):
                tumble(ui, ice_die, number, start, spots.grid.centre, between(progress, 0, 0.6))
        case ev.DieChanged(_seat, which, value, True):
            place = spots.die_seats[which]
            tumble(ui, partial(table.die, size=spots.die), value, place, place, progress)
        case ev.DieChanged(_seat, which, value):
            ui.figure(table.die(value, spots.die), spots.die_seats[which], zoom=0.7 + 0.3 * overshoot(progress))
        case ev.Fired() as fired:
            lines = Firing.of(state.active.mat, (fired.rows, fired.columns)).on_lines
            fly(ui, _flights(ui, table, lines, state.active.perpetuals), between(progress, 0.1, 1))
        case Refired(links=links, by_giant=False):
            ring_along(ui, spots.grid, links, between(progress, 0, 0.5))
            fly(ui, _flights(ui, table, [cell for _source, cell in links]), between(progress, 0.45, 1))
        case ev.Pilfered(_seat, grumbles, int(target)):
            pilfer(ui, grumbles, panel_of(ui, table, target).grumbles, panel_of(ui, table).grumbles, progress)
        case ev.Attacked(_seat, target, attack, damage):
            portrait = panel_of(ui, table, target).portrait.centre
            fly(ui, [("attack", spots.sword, portrait)] * attack, between(progress, 0.1, 1))
            if damage < attack and progress > 0.6:
                ui.art("icons/shield", portrait, 72, zoom=overshoot(between(progress, 0.6, 0.8)))
        case ev.Healed(seat, hearts):
            float_up(ui, f"+{hearts}", panel_of(ui, table, seat).heart.centre, LEAF, progress)
        case ev.Hurt(seat, hearts):
            float_up(ui, f"−{hearts}", panel_of(ui, table, seat).heart.centre, SALMON, progress)
        case ev.Banished(_seat, tile):
            stone, unit, corner = Stone.of(state.components, tile).fitted(Box.around((0, 0), 150, 110), 37)
            ui.figure(stone.figure(unit).moved(*corner), spots.pit.centre, angle=300 * progress, zoom=1 - progress)
        case ev.BoughtPerpetual(_seat, kind):
            start, end = layout.perpetual_box(kind).centre, first_card(panel_of(ui, table).cards).centre
            draw_card(ui, kind, Box.around(along(start, end, ease_out(progress), 80), 44, 55))
        case ev.TurnBegan(seat, number):
            note = _("{golem}, round {number}").format(golem=table.golem(seat).name, number=number)
            _banner(ui, table, seat, _("{name}'s turn").format(name=table.names[seat]), note)
        case ev.Unlocked(seat, level):
            title = _("Superpower unlocked!") if level == 2 else _("Power unlocked!")
            _banner(ui, table, seat, title, power_text(state.players[seat].power), GOLD)
            sparks(ui, BOARD.centre, 250, between(progress, 0, 0.56))
        case ev.Crumbled(seat):
            note = (
                _("The fight is lost") if state.giant else _("{name} is out of the game").format(name=table.names[seat])
            )
            _banner(ui, table, seat, _("{golem} crumbles!").format(golem=table.golem(seat).name), note)


def _rolling_size(spots: TurnSpots) -> float:
    return round(1.75 * spots.die)


def _draw_roll(ui: Frame, table: GolemTable, spots: TurnSpots, dice: Sequence[int]) -> None:
    size = _rolling_size(spots)
    for number, value in enumerate(dice):
        rest = spots.grid.moved((-0.74, 0.74)[number] * size, (14, -18)[number]).centre
        if home := ease_out(between(table.progress, 0.8, 1)):
            zoom = 1 + (spots.die / size - 1) * home
            ui.figure(table.die(value, size), along(rest, spots.die_seats[number], home), zoom=zoom)
        else:
            thrown = between(table.progress, 0, 0.6 + 0.06 * number)
            tumble(ui, partial(table.die, size=size), value, spots.tray[number], rest, thrown)


def _flights(ui: Frame, table: GolemTable, cells: Sequence[Cell], perpetuals: Sequence[Kind] = ()) -> list[Flight]:
    spots, mat = TurnSpots.of(ui, table), table.state.active.mat
    icons = [(mat.icon_at(cell).name.lower(), cell_box(cell, spots.grid).centre) for cell in cells]
    icons += [(kind, first_card(panel_of(ui, table).cards).centre) for kind in perpetuals]
    counters = zip(HAUL_ICONS, spots.targets, strict=True)
    return [(icon, at, target) for kind, target in counters for icon, at in icons if icon == kind.name.lower()]


def _banner(ui: Frame, table: GolemTable, seat: int, title: str, note: str, fill: str = CREAM) -> None:
    ink = table.golem(seat).dark if fill == CREAM else INK
    banner(ui, partial(draw_golem, ui, table, seat), title, note, table.progress, fill, ink)
