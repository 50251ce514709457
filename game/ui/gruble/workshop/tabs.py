"""Puts the tabs together."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from game.ui.common.shell import Shell
from game.ui.gruble.workshop.cards import CardsTab
from game.ui.gruble.workshop.dice import DiceTab
from game.ui.gruble.workshop.words import WordsTab
from game.ui.workshop.set_editor import SetEditor
from game.workshop.draft import Draft
from game.workshop.gruble.parts import GrubleParts


def edit_set(shell: Shell, path: Path, components: Mapping[str, Any]) -> Draft[GrubleParts]:
    draft = Draft(path, GrubleParts.of(components))
    tabs = [CardsTab(draft, shell), DiceTab(draft), WordsTab(draft, shell)]
    shell.stage.show(SetEditor(shell, "gruble", draft, tabs))
    return draft
