"""What flies, rolls and pops up while a cue plays."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.engine.grumblestone import events as ev
from game.engine.grumblestone.icons import GIVES, Icon
from game.engine.grumblestone.mat import NUMBERS
from game.language import _
from game.ui.common.celebration import sparks
from game.ui.grumblestone import layout
from game.ui.grumblestone.art.stone import Stone, icon_art
from game.ui.grumblestone.cues import FLIGHT, STAGGER
from game.ui.grumblestone.labels import power_text
from game.ui.grumblestone.layout import BOARD, DIE, GRID, ActionLayout, HeroLayout, cell_box, layout_of
from game.ui.grumblestone.panels.player_parts import draw_card, first_card
from game.ui.grumblestone.panels.portrait import draw_golem
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import REST, Box, Point
from game.ui.kit.svg import Figure
from game.ui.kit.theme import CREAM, FROST, GOLD, HIGHLIGHT, INK, LEAF, SALMON, black, bold, display
from game.ui.kit.timeline import along, between, bounce, ease_out, overshoot
from game.ui.kit.widgets.shapes import die, glow, panel

_ROLLING_SIZE = 84
_SWORD = layout.ATTACK.left_end(layout.ATTACK.h).centre


def draw_effects(ui: Frame, table: GolemTable) -> None:
    state, progress, prefs = table.state, table.progress, ui.prefs
    actions = ActionLayout(prefs)
    match table.cue and table.cue.event:
        case ev.Rolled(_seat, dice):
            _draw_roll(ui, table, dice)
        case ev.Froze(_seat, number):
            ice_die, start = partial(die, _ROLLING_SIZE, FROST, pip_colour=INK), HeroLayout(prefs).portrait.centre
            with ui.faded(1 - between(progress, 0.88, 1)):
                _tumble(ui, ice_die, number, start, GRID.centre, between(progress, 0, 0.6))
        case ev.DieChanged(_seat, which, value, True):
            place = actions.die_seats[which]
            _tumble(ui, partial(table.die, size=DIE - 2), value, place, place, progress)
        case ev.DieChanged(_seat, which, value):
            ui.figure(table.die(value, DIE - 2), actions.die_seats[which], zoom=0.7 + 0.3 * overshoot(progress))
        case ev.Fired() as fired:
            _fly(ui, _firing_icons(HeroLayout(prefs), table, fired), between(progress, 0.15, 1))
        case ev.Attacked(_seat, target, attack, damage):
            portrait = layout_of(prefs, state, target).portrait.centre
            _fly(ui, [(Icon.ATTACK, _SWORD, portrait)] * attack, between(progress, 0.35, 1))
            if damage < attack and progress > 0.6:
                ui.art("icons/shield", portrait, 72, zoom=overshoot(between(progress, 0.6, 0.8)))
        case ev.Healed(seat, hearts):
            _float(ui, f"+{hearts}", layout_of(prefs, state, seat).heart.centre, LEAF, progress)
        case ev.Hurt(seat, hearts):
            _float(ui, f"−{hearts}", layout_of(prefs, state, seat).heart.centre, SALMON, progress)
        case ev.Banished(_seat, tile):
            stone, unit, corner = Stone.of(state.components, tile).fitted(Box.around((0, 0), 150, 110), 37)
            ui.figure(stone.figure(unit).moved(*corner), actions.pit.centre, angle=300 * progress, zoom=1 - progress)
        case ev.BoughtPerpetual(_seat, kind):
            start, end = layout.perpetual_box(kind).centre, first_card(HeroLayout(prefs).cards).centre
            draw_card(ui, kind, Box.around(along(start, end, ease_out(progress), 80), 44, 55))
        case ev.TurnBegan(seat, number):
            note = _("{golem}, round {number}").format(golem=table.golem(seat).name, number=number)
            _banner(ui, table, seat, _("{name}'s turn").format(name=table.names[seat]), note)
        case ev.Unlocked(seat, level):
            title = _("Superpower unlocked!") if level == 2 else _("Power unlocked!")
            _banner(ui, table, seat, title, power_text(state.players[seat].power), GOLD)
            sparks(ui, BOARD.centre, 250, between(progress, 0, 0.56))
        case ev.Crumbled(seat):
            note = _("{name} is out of the game").format(name=table.names[seat])
            _banner(ui, table, seat, _("{golem} crumbles!").format(golem=table.golem(seat).name), note)


def _tumble(ui: Frame, face: Callable[[int], Figure], value: int, start: Point, end: Point, progress: float) -> None:
    """A die that spins and bounces through other faces, and shows its own as it settles."""
    travelled = ease_out(progress)
    flips_left = math.floor((1 - travelled) * 11)
    x, y = along(start, end, travelled)
    shown = (value - 1 + flips_left * 5) % len(NUMBERS) + 1
    height = bounce(progress)
    ui.figure(face(shown), (x, y - 46 * height), angle=-(1 - travelled) * 560, zoom=1 + 0.2 * height)


def _draw_roll(ui: Frame, table: GolemTable, dice: Sequence[int]) -> None:
    actions = ActionLayout(ui.prefs)
    for number, value in enumerate(dice):
        rest = GRID.cx + (-62, 62)[number], GRID.cy + (14, -18)[number]
        if home := ease_out(between(table.progress, 0.8, 1)):
            zoom = 1 + ((DIE - 2) / _ROLLING_SIZE - 1) * home
            ui.figure(table.die(value, _ROLLING_SIZE), along(rest, actions.die_seats[number], home), zoom=zoom)
        else:
            thrown = between(table.progress, 0, 0.54 + 0.06 * number)
            _tumble(ui, partial(table.die, size=_ROLLING_SIZE), value, actions.tray_dice[number], rest, thrown)


def _firing_icons(hero: HeroLayout, table: GolemTable, fired: ev.Fired) -> list[tuple[Icon, Point, Point]]:
    player = table.state.active
    cells = [(row, n) for row in fired.rows for n in NUMBERS]
    cells += [(n, column) for column in fired.columns for n in NUMBERS]
    icons = [(player.mat.icon_at(cell), cell_box(cell).centre) for cell in cells]
    icons += [(Icon[kind.upper()], first_card(hero.cards).centre) for kind in player.perpetuals]
    counters = (layout.ATTACK, hero.heart, hero.shields, hero.grumbles)
    # There is one for each field of a `Haul`, with its icon at its left end.
    boxes = {icon: counters[gift.index(max(gift))] for icon, gift in GIVES.items()}
    return [(icon, at, box.left_end(box.h).centre) for kind, box in boxes.items() for icon, at in icons if icon is kind]


def _fly(ui: Frame, flights: Sequence[tuple[Icon, Point, Point]], progress: float) -> None:
    elapsed = progress * (FLIGHT + STAGGER * (len(flights) - 1))
    for number, (icon, start, end) in enumerate(flights):
        flown = (elapsed - number * STAGGER) / FLIGHT
        if 0 < flown < 1:
            ui.art(icon_art(icon), along(start, end, ease_out(flown) * 0.5 + flown * 0.5, 40), 48)


def _float(ui: Frame, text: str, start: Point, colour: str, progress: float) -> None:
    with ui.faded(1 - between(progress, 0.7, 1)):
        ui.label(text, (start[0] + 26, start[1] - 14 - 26 * ease_out(progress)), display(34, colour, 3))


def _banner(ui: Frame, table: GolemTable, seat: int, title: str, note: str, fill: str = CREAM) -> None:
    arrived, leaving = overshoot(between(table.progress, 0, 0.22)), between(table.progress, 0.85, 1)
    box = BOARD.middle(468, ui.prefs.by_text(112, 150)).moved(50 * leaving - 70 * (1 - arrived), 0)
    picture, words = box.inset(14).across(ui.prefs.by_text(128, 84), REST, gap=14)
    heading, detail = words.down(46, REST)
    with ui.faded(between(table.progress, 0, 0.08) * (1 - leaving)):
        ui.cover(box)
        glow(ui, picture.top(44).centre, 70, HIGHLIGHT, 14, 0.7)
        panel(ui, box, fill, 24, 7)
        draw_golem(ui, table, seat, picture.top(32).centre, picture.w + 22)
        ui.text(title, heading, black(34, table.golem(seat).dark if fill == CREAM else INK), "centre")
        ui.text(note, detail, bold(18), "centre")
