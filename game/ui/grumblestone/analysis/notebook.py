"""Word of trouble with the coach's file."""

from game.language import _
from game.session.grumblestone.notebook import Notebook
from game.ui.common.error_text import tell_of_bad_file
from game.ui.kit.stage import Stage


def tell_of_notebook(stage: Stage, notebook: Notebook) -> None:
    if trouble := notebook.news():
        text = _("The file with your solved puzzles and your costs per turn could not be used. {trouble}")
        tell_of_bad_file(stage, trouble, text)
