"""Reroll and the nudges: their buttons, and a strip that shows what the one in view would give."""

from collections.abc import Sequence
from functools import partial

from game.engine.grumblestone.mat import NUMBERS
from game.engine.grumblestone.moves import Nudge, Reroll
from game.language import _
from game.ui.grumblestone import colours
from game.ui.grumblestone.foresight.dice import DiceWay, best_way, better_faces, faces_of, ways_of
from game.ui.grumblestone.labels import lines_text
from game.ui.grumblestone.layout import UPGRADES
from game.ui.grumblestone.phases.ways import draw_gain, draw_tag
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import BLUSH, GREEN, HIGHLIGHT, INK, MUTED, PARCHMENT, WHITE, bold, display, mix
from game.ui.kit.widgets.controls import plate
from game.ui.kit.widgets.shapes import panel, slab


def change_id(move: Reroll | Nudge) -> str:
    return f"die/{move.die}/{'reroll' if isinstance(move, Reroll) else 'up' if move.by > 0 else 'down'}"


def draw_changes(ui: Frame, table: GolemTable, die: int, row: Box) -> None:
    margin = ui.prefs.by_text(4, 2)
    _die, *places = row.inset(margin).across(ui.prefs.by_text(53, 49), REST, 52, 52, gap=margin + 0.5)
    words = (
        (_("Reroll"), _("Roll this die again.")),
        ("−1", _("Turn this die down by one.")),
        ("+1", _("Turn this die up by one.")),
    )
    for move, (label, tip), box in zip(_changes(die), words, places, strict=True):
        price = _price(table, move)
        cost = say(_("It costs {price}{heart}."), price=price) if price else _("Your power makes this one free.")
        refusal, note = table.refusal(move), say("{n}{heart}", n=price) if price else _("free")
        if isinstance(move, Reroll) and not refusal:
            count = len(better_faces(table.state, die))
            cost += " " + _("Its odds of giving more than now, once it is paid for, are {count} in 6.").format(
                count=count
            )
            note += f" {count}/6"
        node = Node(change_id(move), box, f"{tip} {cost}", partial(table.play, move), refusal)
        face, ink = plate(ui, node, BLUSH if price else mix(GREEN, WHITE, 0.45))
        title, terms = face.middle(face.w - 6, ui.prefs.by_text(40, 46)).down(REST, ui.prefs.by_text(19, 22))
        ui.text(label, title, display(17, ink), "centre")
        ui.text(note, terms, bold(15, ink), "centre")


def draw_preview(ui: Frame, table: GolemTable) -> None:
    """It lies over the upgrade board, so that the ways stay in view to compare with."""
    state = table.state
    moves = (move for die in range(len(state.dice)) for move in _changes(die))
    move = next((move for move in moves if ui.is_on(change_id(move))), None)
    if move is None or table.refusal(move):
        return
    value, price, now = state.dice[move.die], _price(table, move), best_way(ways_of(state))
    ui.cover(UPGRADES)
    ui.add(Node("preview", UPGRADES, _("What you would get, with the price taken off the hearts."), in_view=True))
    panel(ui, UPGRADES)
    words, room = UPGRADES.inset(8, 7).top(UPGRADES.h - 19).across(ui.prefs.by_text(124, 116), REST, gap=4)
    title, cost = words.inset(5, 0).down(REST, 46)
    if isinstance(move, Reroll):
        heading = _("If you reroll the {n}").format(n=value)
        for (face, way), box in zip(faces_of(state, move.die).items(), room.columns(len(NUMBERS), 4), strict=True):
            head = _draw_card(ui, box, way, now)
            ui.figure(table.die(face, 28), head.left_end(30).centre)
            draw_tag(ui, head.right_end(head.w - 32), way.fate, more=way.worth > now.worth)
    else:
        heading = _("If you turn the {n} into a {m}").format(n=value, m=value + move.by)
        _draw_ways(ui, room, ways_of(state, move), now)
    ui.text(heading, title, display(15), "centre")
    paid = say(_("{price}{heart} is counted in"), price=price) if price else _("free")
    ui.text(paid, cost, bold(14, MUTED), "centre")


def _changes(die: int) -> tuple[Reroll | Nudge, ...]:
    return Reroll(die), Nudge(die, -1), Nudge(die, 1)


def _price(table: GolemTable, move: Reroll | Nudge) -> int:
    return table.state.reroll_price if isinstance(move, Reroll) else table.state.nudge_price


def _draw_ways(ui: Frame, room: Box, ways: Sequence[DiceWay], now: DiceWay) -> None:
    for way, box in zip(ways, room.columns(len(ways), 4), strict=True):
        head = _draw_card(ui, box, way, now, roomy=len(ways) <= 2)
        if len(ways) > 2:
            head, tag = box.inset(3, 2).down(26, 28)
        else:
            head, tag = head.across(REST, 90)
        ui.text(lines_text(*way.lines), head, bold(14), "centre")
        draw_tag(ui, tag, way.fate, more=way.worth > now.worth)


def _draw_card(ui: Frame, box: Box, way: DiceWay, now: DiceWay, *, roomy: bool = False) -> Box:
    """Returns the room above the figures."""
    better = way.worth > now.worth
    slab(ui, box, HIGHLIGHT if better else PARCHMENT, 11, 2.5 if better else 1.5, INK if better else colours.CARD_EDGE)
    head, figures = box.inset(3).down(REST, 58)
    for index, place in enumerate(figures.columns(4, 0) if roomy else figures.grid(2, 2, 0)):
        draw_gain(ui, place, index, way.gain, 24 if roomy else 18)
    return head
