"""What flies, rolls and pops up while a cue plays."""

from collections.abc import Sequence
from functools import partial

from game.engine.grumblestone import events as ev
from game.engine.grumblestone.components import Kind
from game.engine.grumblestone.mat import Cell
from game.language import _
from game.ui.common.celebration import sparks
from game.ui.grumblestone import colours, layout
from game.ui.grumblestone.animation.motions import SWORD, Flight, banner, float_up, fly, pilfer, tumble
from game.ui.grumblestone.art.stone import Stone
from game.ui.grumblestone.cues import Refired
from game.ui.grumblestone.firing import Firing, Link
from game.ui.grumblestone.labels import power_text
from game.ui.grumblestone.layout import (
    BOARD,
    DIE,
    GRID,
    ActionLayout,
    HeroLayout,
    RivalLayout,
    cell_box,
    layout_of,
    rival_boxes,
)
from game.ui.grumblestone.panels.player_parts import draw_card, first_card
from game.ui.grumblestone.panels.portrait import draw_golem
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.theme import CREAM, FROST, GOLD, INK, LEAF, SALMON
from game.ui.kit.timeline import along, between, ease_out, overshoot
from game.ui.kit.widgets.shapes import die, halo

_ROLLING_SIZE = 84


def draw_effects(ui: Frame, table: GolemTable) -> None:
    state, progress, prefs = table.state, table.progress, ui.prefs
    actions = ActionLayout(prefs)
    match table.cue and table.cue.event:
        case ev.Rolled(_seat, dice):
            _draw_roll(ui, table, dice)
        case ev.Froze(_seat, number):
            ice_die, start = (
                partial(die, _ROLLING_SIZE, FROST, pip_colour=INK),
                HeroLayout(prefs, state).portrait.centre,
            )
            with ui.faded(1 - between(progress, 0.88, 1)):
                tumble(ui, ice_die, number, start, GRID.centre, between(progress, 0, 0.6))
        case ev.DieChanged(_seat, which, value, True):
            place = actions.die_seats[which]
            tumble(ui, partial(table.die, size=DIE - 2), value, place, place, progress)
        case ev.DieChanged(_seat, which, value):
            ui.figure(table.die(value, DIE - 2), actions.die_seats[which], zoom=0.7 + 0.3 * overshoot(progress))
        case ev.Fired() as fired:
            lines = Firing.of(state.active.mat, (fired.rows, fired.columns)).on_lines
            fly(ui, _flights(ui, table, lines, state.active.perpetuals), between(progress, 0.15, 1))
        case Refired(links=links):
            _draw_chain(ui, links, between(progress, 0, 0.5))
            fly(ui, _flights(ui, table, [cell for _source, cell in links]), between(progress, 0.45, 1))
        case ev.Pilfered(_seat, grumbles, int(target)):
            pilfer(
                ui,
                grumbles,
                RivalLayout(prefs, rival_boxes(state)[target]).purse,
                HeroLayout(prefs, state).grumbles,
                progress,
            )
        case ev.Attacked(_seat, target, attack, damage):
            portrait = layout_of(prefs, state, target).portrait.centre
            fly(ui, [("attack", SWORD, portrait)] * attack, between(progress, 0.35, 1))
            if damage < attack and progress > 0.6:
                ui.art("icons/shield", portrait, 72, zoom=overshoot(between(progress, 0.6, 0.8)))
        case ev.Healed(seat, hearts):
            float_up(ui, f"+{hearts}", layout_of(prefs, state, seat).heart.centre, LEAF, progress)
        case ev.Hurt(seat, hearts):
            float_up(ui, f"−{hearts}", layout_of(prefs, state, seat).heart.centre, SALMON, progress)
        case ev.Banished(_seat, tile):
            stone, unit, corner = Stone.of(state.components, tile).fitted(Box.around((0, 0), 150, 110), 37)
            ui.figure(stone.figure(unit).moved(*corner), actions.pit.centre, angle=300 * progress, zoom=1 - progress)
        case ev.BoughtPerpetual(_seat, kind):
            start, end = layout.perpetual_box(kind).centre, first_card(HeroLayout(prefs, state).cards).centre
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


def _draw_roll(ui: Frame, table: GolemTable, dice: Sequence[int]) -> None:
    actions = ActionLayout(ui.prefs)
    for number, value in enumerate(dice):
        rest = GRID.cx + (-62, 62)[number], GRID.cy + (14, -18)[number]
        if home := ease_out(between(table.progress, 0.8, 1)):
            zoom = 1 + ((DIE - 2) / _ROLLING_SIZE - 1) * home
            ui.figure(table.die(value, _ROLLING_SIZE), along(rest, actions.die_seats[number], home), zoom=zoom)
        else:
            thrown = between(table.progress, 0, 0.54 + 0.06 * number)
            tumble(ui, partial(table.die, size=_ROLLING_SIZE), value, actions.tray_dice[number], rest, thrown)


def _flights(ui: Frame, table: GolemTable, cells: Sequence[Cell], perpetuals: Sequence[Kind] = ()) -> list[Flight]:
    hero = HeroLayout(ui.prefs, table.state)
    icons = [(table.state.active.mat.icon_at(cell).name.lower(), cell_box(cell).centre) for cell in cells]
    icons += [(kind, first_card(hero.cards).centre) for kind in perpetuals]
    # Each counter has its icon at its left end.
    counters = {"attack": layout.ATTACK, "heart": hero.heart, "shield": hero.shields, "grumble": hero.grumbles}
    return [
        (icon, at, box.left_end(box.h).centre) for kind, box in counters.items() for icon, at in icons if icon == kind
    ]


def _draw_chain(ui: Frame, links: Sequence[Link], progress: float) -> None:
    """A ring runs from each echo, or from PRISM's crossing, to the cell that it fires again."""
    for source, cell in dict.fromkeys(links):
        start, end = cell_box(source), cell_box(cell)
        halo(ui, start.inset(3), 30, colours.ECHO_RING)
        halo(ui, Box.around(along(start.centre, end.centre, ease_out(progress)), end.w - 6), 30, colours.ECHO_RING)


def _banner(ui: Frame, table: GolemTable, seat: int, title: str, note: str, fill: str = CREAM) -> None:
    ink = table.golem(seat).dark if fill == CREAM else INK
    banner(ui, partial(draw_golem, ui, table, seat), title, note, table.progress, fill, ink)
