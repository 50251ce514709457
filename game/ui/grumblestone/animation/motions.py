"""The ways that things move over the table."""

import math
from collections.abc import Callable, Sequence

from game.engine.grumblestone.mat import NUMBERS
from game.ui.grumblestone import colours
from game.ui.grumblestone.cues import FLIGHT, STAGGER
from game.ui.grumblestone.firing import Link
from game.ui.grumblestone.layout import BOARD, cell_box
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import REST, Box, Point
from game.ui.kit.svg import Figure
from game.ui.kit.theme import CREAM, GOLD, HIGHLIGHT, INK, black, bold, display
from game.ui.kit.timeline import along, between, bounce, ease_out, overshoot
from game.ui.kit.widgets.shapes import glow, halo, panel

Flight = tuple[str, Point, Point]
"""An icon's name, and where it flies from and to."""


def tumble(ui: Frame, face: Callable[[int], Figure], value: int, start: Point, end: Point, progress: float) -> None:
    """A die that spins and bounces through other faces, and shows its own as it settles."""
    travelled = ease_out(progress)
    flips_left = math.floor((1 - travelled) * 11)
    x, y = along(start, end, travelled)
    shown = (value - 1 + flips_left * 5) % len(NUMBERS) + 1
    height = bounce(progress)
    ui.figure(face(shown), (x, y - 46 * height), angle=-(1 - travelled) * 560, zoom=1 + 0.2 * height)


def fly(ui: Frame, flights: Sequence[Flight], progress: float, size: float = 48) -> None:
    elapsed = progress * (FLIGHT + STAGGER * (len(flights) - 1))
    for number, (icon, start, end) in enumerate(flights):
        flown = (elapsed - number * STAGGER) / FLIGHT
        if 0 < flown < 1:
            ui.art(f"icons/{icon}", along(start, end, ease_out(flown) * 0.5 + flown * 0.5, 40), size)


def ring_along(ui: Frame, grid: Box, links: Sequence[Link], progress: float) -> None:
    """A ring runs from each echo, or from PRISM's crossing, to the cell that it fires again."""
    for source, cell in dict.fromkeys(links):
        start, end = cell_box(source, grid), cell_box(cell, grid)
        for centre in (start.centre, along(start.centre, end.centre, ease_out(progress))):
            halo(ui, Box.around(centre, end.w - 6), end.w / 2 - 4, colours.ECHO_RING)


def float_up(ui: Frame, text: str, start: Point, colour: str, progress: float) -> None:
    with ui.faded(1 - between(progress, 0.7, 1)):
        ui.label(text, (start[0] + 26, start[1] - 14 - 26 * ease_out(progress)), display(34, colour, 3))


def pilfer(ui: Frame, grumbles: int, robbed: Box, thief: Box, progress: float) -> None:
    """From one purse to another."""
    fly(ui, [("grumble", robbed.centre, thief.centre)] * grumbles, progress)
    float_up(ui, f"−{grumbles}", robbed.centre, GOLD, progress)


def banner(
    ui: Frame,
    draw: Callable[[Point, float], object],
    title: str,
    note: str,
    progress: float,
    fill: str = CREAM,
    ink: str = INK,
) -> None:
    """`draw` is given the place and the size of the picture."""
    # It waits a few frames, in which the table under it has most to draw.
    arrived, leaving = overshoot(between(progress, 0.05, 0.25)), between(progress, 0.85, 1)
    box = BOARD.middle(468, ui.prefs.by_text(112, 150)).moved(50 * leaving - 70 * (1 - arrived), 0)
    picture, words = box.inset(14).across(ui.prefs.by_text(128, 84), REST, gap=14)
    heading, detail = words.down(46, REST)
    with ui.faded(between(progress, 0.05, 0.12) * (1 - leaving)):
        ui.cover(box)
        glow(ui, picture.top(44).centre, 70, HIGHLIGHT, 14, 0.7)
        panel(ui, box, fill, 24, 7)
        draw(picture.top(32).centre, picture.w + 22)
        ui.text(title, heading, black(34, ink), "centre")
        ui.text(note, detail, bold(18), "centre")
