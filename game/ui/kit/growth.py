"""Two ways to keep labels that stand together from growing apart at a larger text size."""

from collections.abc import Iterable

from game.ui.kit.geometry import Box
from game.ui.kit.render.canvas import Canvas
from game.ui.kit.text.typeset import fit
from game.ui.kit.theme import TextStyle


def held_to(ui: Canvas, style: TextStyle, largest: float) -> TextStyle:
    """A style that grows only to this size. For texts that are not known together, or whose boxes differ."""
    return style._replace(size=ui.prefs.by_text(style.size, largest) / ui.prefs.text_scale)


def alike(ui: Canvas, texts: Iterable[str], style: TextStyle, box: Box) -> TextStyle:
    """A style for neighbours in boxes of this size, which grows only as far as the longest of them can."""
    growth = ui.prefs.text_scale
    size = min((fit(text, style, box.w, box.h, growth).style.size for text in texts), default=0)
    return style._replace(size=size / growth) if size > style.size else style
