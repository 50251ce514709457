"""The shapes that a tile can be stamped from: every one of up to five cells, turned or flipped as it may be."""

from game.engine.grumblestone.mat import SIZE
from game.engine.grumblestone.tiles import Cells, drawn_cells, extent, shifted

_DRAWINGS = (
    "# ## ### ##/#_ #### ##/## ###/#__ ###/_#_ ##_/_## ##### ####/#___ ####/_#__ ###/##_ ###/#_# ###_/__## "
    "###/#__/#__ ###/_#_/_#_ ##_/_##/_#_ ##_/_#_/_## #__/##_/_## _#_/###/_#_"
)


def _centred(cells: Cells) -> Cells:
    height, width = extent(cells)
    return shifted(cells, 1 + (SIZE - height) // 2, 1 + (SIZE - width) // 2)


SHAPES = tuple(_centred(drawn_cells(drawing.split("/"))) for drawing in _DRAWINGS.split())
"""Each lies in the middle of the grid."""
