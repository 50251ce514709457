"""Controls. Each draws itself and adds its node to the frame."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from game.language import _
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.growth import alike
from game.ui.kit.text.typeset import fit, width_of
from game.ui.kit.theme import (
    CREAM,
    FAINT_LILAC,
    FOREST,
    GOLD,
    GREEN,
    INK,
    LILAC,
    MUTED,
    PALE_GOLD,
    PARCHMENT,
    SAND,
    SEAM,
    WHITE,
    TextStyle,
    bold,
    display,
    is_light,
    legible_on,
    mix,
)
from game.ui.kit.timeline import between
from game.ui.kit.widgets.badges import keycap, keycap_width
from game.ui.kit.widgets.shapes import disc, panel, slab

T = TypeVar("T")

HOVER = 0.09
_PRESS = 0.06


class Option(NamedTuple):
    id: str
    label: str
    tip: str
    choose: Action
    chosen: bool
    glyph: str = ""


@dataclass
class Selection(Generic[T]):
    """What a player has picked on a screen: a tab, a brush, a row."""

    value: T

    def pick(self, value: T) -> None:
        self.value = value

    def option(self, option_id: str, label: str, tip: str, value: T) -> Option:
        return Option(option_id, label, tip, partial(self.pick, value), value == self.value)


def plate(ui: Frame, node: Node, fill: str = CREAM, *, shadow: bool = False) -> tuple[Box, str]:
    """A button with nothing on it. Returns its face, and the colour to write on it in."""
    box, on = node.box, ui.add(node)
    radius = min(14, box.h * 0.3)
    if node.refusal:
        light = is_light(fill)
        slab(ui, box, PARCHMENT if light else mix(fill, INK, 0.3), radius, 2, SEAM if light else FAINT_LILAC, dash=6)
        return box, MUTED if light else mix(LILAC, fill, 0.2)
    lit = ui.towards((node.id, "hover"), on, HOVER)
    if sunk := round(ui.towards((node.id, "press"), 3 * (on and ui.input.pressed == node.id), _PRESS)):
        panel(ui, box.foot(box.h - sunk), mix(fill, INK, 0.06), radius, 5 - sunk, shadow=shadow)
        return box.top(box.h - 3).moved(0, sunk), legible_on(fill)
    panel(ui, box, fill, radius, shadow=shadow)
    with ui.faded(lit):
        panel(ui, box, mix(fill, WHITE, 0.3 if is_light(fill) else 0.12), radius, shadow=False)
    return box.top(box.h - 3), legible_on(fill)


def button(
    ui: Frame,
    node: Node,
    label: str = "",
    fill: str = CREAM,
    *,
    glyph: str = "",
    size: float = 17,
    key: str = "",
    shadow: bool = False,
) -> None:
    face, ink = plate(ui, node, fill, shadow=shadow)
    if key and not node.refusal and not ui.hands_off:
        face, cap, _edge = face.across(REST, keycap_width(key, ui.prefs.by_text(14, 18)), 12)
        keycap(ui, key, cap.centre)
    caption(ui, face.inset(6, 2), label, display(size, ink), glyph)


def caption(ui: Frame, box: Box, label: str, style: TextStyle, glyph: str = "") -> None:
    """A glyph and a label, centred together."""
    glyph_size = max(21, style.size * 1.15)
    if not label:
        if glyph:
            ui.glyph(glyph, box.centre, style.colour, glyph_size + ui.prefs.by_text(0, 4))
        return
    lead = glyph_size + 5 if glyph else 0
    lines, fitted, _cut = fit(label, style, box.w - lead, box.h, ui.grown(style).size / style.size)
    width = min(int(max(width_of(line, fitted) for line in lines)) + 1, box.w - lead)
    both = box.middle(lead + width)
    if glyph:
        ui.glyph(glyph, both.left_end(glyph_size).centre, style.colour, glyph_size)
    ui.text(label, both.right_end(width), style, "centre")


def switch(ui: Frame, node: Node, label: str, *, on: bool) -> None:
    if ui.add(node):
        slab(ui, node.box.inset(-4, 0), PARCHMENT)
    track, words = node.box.across(60, REST, gap=12)
    slab(ui, track.middle(h=32), GREEN if on else SAND, 16, 2.5)
    knob = (track.right_end(32) if on else track.left_end(32)).centre
    disc(ui, knob, 12, WHITE, 2.5)
    ui.glyph("ok" if on else "no", knob, FOREST if on else MUTED, 14)
    ui.text(label, words, display(18))


def stepper(
    ui: Frame,
    node: Node,
    value: str,
    step: Callable[[int], object],
    *,
    at_ends: tuple[bool, bool] = (False, False),
    glyphs: tuple[str, str] = ("minus", "plus"),
    badge: str = "",
) -> None:
    """A value between two buttons. The node gives its place, its tooltip and any refusal."""
    side = min(node.box.h, ui.prefs.by_text(40, 36))
    less, words, more = node.box.across(side, REST, side, gap=4)
    ui.add(node)
    slab(ui, node.box.inset(side / 2, 2), PARCHMENT if node.refusal else WHITE, 0, 2, SEAM)
    caption(ui, words.inset(0, 3), value, bold(17, MUTED if node.refusal else INK), badge)
    for name, box, by, at_end, glyph in zip(("less", "more"), (less, more), (-1, 1), at_ends, glyphs, strict=True):
        refusal = node.refusal or (_("It goes no further this way.") if at_end else "")
        end = replace(node, id=f"{node.id}/{name}", box=box, action=partial(step, by), refusal=refusal, repeats=True)
        button(ui, end, glyph=glyph)


def slider(ui: Frame, node: Node, share: float, move_to: Callable[[float], object]) -> None:
    """A knob on a track, from 0 to 1."""
    track = node.box.inset(14, 0).middle(h=10)
    ui.add(replace(node, slide=lambda point: move_to(between(point[0], track.x, track.right))))
    slab(ui, track, PARCHMENT, 5, 2)
    with ui.clipped(track.inset(-2).left_end(track.w * share + 2)):
        slab(ui, track, GOLD, 5, 2)
    disc(ui, (track.x + track.w * share, track.cy), 11, WHITE, 3)


def options(ui: Frame, node_id: str, box: Box, choices: Sequence[Option], size: float = 16) -> None:
    """A row of buttons of which one is chosen."""
    places = box.columns(len(choices), 6)
    words = places[0].inset(6 + 14 * any(choice.glyph for choice in choices), 4)
    size = alike(ui, (choice.label for choice in choices), display(size), words).size
    for choice, place in zip(choices, places, strict=True):
        option(ui, node_id, place, choice, size)


def option(ui: Frame, node_id: str, box: Box, choice: Option, size: float) -> None:
    """The chosen one is gold and raised; the others lie flat."""
    node = Node(f"{node_id}/{choice.id}", box, choice.tip, choice.choose)
    if choice.chosen:
        button(ui, node, choice.label, GOLD, glyph=choice.glyph, size=size)
    else:
        slab(ui, box, WHITE if ui.add(node) else CREAM, min(14, box.h * 0.3), 2, SEAM)
        caption(ui, box.inset(5, 2), choice.label, display(size, MUTED), choice.glyph)


def pick(ui: Frame, node: Node, *, chosen: bool) -> None:
    """The ground for one of several things that can be picked."""
    on = ui.add(node)
    slab(ui, node.box, PALE_GOLD if chosen else WHITE if on else PARCHMENT, 12, 3 * chosen)


def badge_button(ui: Frame, node: Node, label: str, glyph: str, fill: str = CREAM) -> None:
    """A small button with its word under its glyph."""
    face, ink = plate(ui, node, fill, shadow=True)
    line = ui.prefs.by_text(19, 24)
    picture, word = face.inset(4, 0).middle(h=line + 24).down(REST, line)
    ui.glyph(glyph, picture.centre, ink)
    ui.text(label, word, display(14, ink), "centre")
