"""Controls. Each draws itself and adds its node to the frame."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from game.language import _
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.text.typeset import width_of
from game.ui.kit.theme import (
    CREAM,
    FAINT_LILAC,
    FOREST,
    GOLD,
    GREEN,
    INK,
    LILAC,
    MUTED,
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
        panel(ui, box.part(0, sunk, box.w, box.h - sunk), mix(fill, INK, 0.06), radius, 5 - sunk, shadow=shadow)
        return box.part(0, sunk, box.w, box.h - 3), legible_on(fill)
    panel(ui, box, fill, radius, shadow=shadow)
    with ui.faded(lit):
        panel(ui, box, mix(fill, WHITE, 0.3 if is_light(fill) else 0.12), radius, shadow=False)
    return box._replace(h=box.h - 3), legible_on(fill)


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
        keycap(ui, key, (face.right - 12 - keycap_width(key) / 2, face.cy))
        face = face._replace(w=face.w - keycap_width(key) - 12)
    caption(ui, face.inset(6, 2), label, display(size, ink), glyph)


def caption(ui: Frame, box: Box, label: str, style: TextStyle, glyph: str = "") -> None:
    """A glyph and a label, centred together."""
    glyph_size = max(21, style.size * 1.15)
    lead = (glyph_size + (5 if label else 0)) if glyph else 0
    width = min(int(width_of(label, ui.grown(style))) + 1, box.w - lead) if label else 0
    left = box.cx - (lead + width) / 2
    if glyph:
        ui.glyph(glyph, (left + glyph_size / 2, box.cy), style.colour, glyph_size)
    if label:
        ui.text(label, Box(left + lead, box.y, width, box.h), style, "centre")


def switch(ui: Frame, node: Node, label: str, *, on: bool) -> None:
    box = node.box
    if ui.add(node):
        slab(ui, box.inset(-4, 0), PARCHMENT)
    track = Box(box.x, box.cy - 16, 60, 32)
    slab(ui, track, GREEN if on else SAND, 16, 2.5)
    knob = (track.x + (44 if on else 16), track.cy)
    disc(ui, knob, 12, WHITE, 2.5)
    ui.glyph("ok" if on else "no", knob, FOREST if on else MUTED, 14)
    ui.text(label, box.part(72, 0, box.w - 72, box.h), display(18))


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
    box, side = node.box, min(node.box.h, 40)
    ui.add(node)
    slab(ui, box.inset(side / 2, 2), PARCHMENT if node.refusal else WHITE, 0, 2, SEAM)
    caption(ui, box.inset(side + 4, 3), value, bold(17, MUTED if node.refusal else INK), badge)
    end = _("It goes no further this way.")
    for n, name in enumerate(("less", "more")):
        part = replace(
            node,
            id=f"{node.id}/{name}",
            box=box.part(n * (box.w - side), 0, side, box.h),
            action=partial(step, 2 * n - 1),
            refusal=node.refusal or (end if at_ends[n] else ""),
            repeats=True,
        )
        button(ui, part, glyph=glyphs[n])


def pager(ui: Frame, node_id: str, room: Box, page: int, pages: int, turn_to: Callable[[int], object]) -> int:
    """Turns the pages of what fills `room`, by the wheel or by a stepper at its foot. Returns the page to show."""
    page = min(page, pages - 1)
    if pages > 1:

        def step(by: int) -> None:
            turn_to(min(max(page + by, 0), pages - 1))

        ui.add(Node(f"{node_id}/wheel", room, scroll=step))
        node = Node(node_id, Box(room.cx - 110, room.bottom - 44, 220, 44), _("Turn the page"))
        text = _("{page} of {pages}").format(page=page + 1, pages=pages)
        stepper(ui, node, text, step, at_ends=(page == 0, page == pages - 1), glyphs=("back", "next"))
    return page


def slider(ui: Frame, node: Node, share: float, move_to: Callable[[float], object]) -> None:
    """A knob on a track, from 0 to 1."""
    track = Box(node.box.x + 14, node.box.cy - 5, node.box.w - 28, 10)
    ui.add(replace(node, slide=lambda point: move_to(between(point[0], track.x, track.right))))
    slab(ui, track, PARCHMENT, 5, 2)
    with ui.clipped(track.inset(-2)._replace(w=track.w * share + 2)):
        slab(ui, track, GOLD, 5, 2)
    disc(ui, (track.x + track.w * share, track.cy), 11, WHITE, 3)


def options(ui: Frame, node_id: str, box: Box, choices: Sequence[Option], size: float = 16) -> None:
    """A row of buttons of which one is chosen."""
    for choice, place in zip(choices, box.columns(len(choices), 6), strict=True):
        option(ui, node_id, place, choice, size)


def option(ui: Frame, node_id: str, box: Box, choice: Option, size: float) -> None:
    """The chosen one is gold and raised; the others lie flat."""
    node = Node(f"{node_id}/{choice.id}", box, choice.tip, choice.choose)
    if choice.chosen:
        button(ui, node, choice.label, GOLD, glyph=choice.glyph, size=size)
    else:
        slab(ui, box, WHITE if ui.add(node) else CREAM, min(14, box.h * 0.3), 2, SEAM)
        caption(ui, box.inset(5, 2), choice.label, display(size, MUTED), choice.glyph)


def badge_button(ui: Frame, node: Node, label: str, glyph: str, fill: str = CREAM) -> None:
    """A small button with its word under its glyph."""
    face, ink = plate(ui, node, fill, shadow=True)
    ui.glyph(glyph, (face.cx, face.cy - 9), ink)
    ui.text(label, Box(face.x + 4, face.cy + 3, face.w - 8, 19), display(14, ink), "centre")
