"""Puts the tabs together."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from game.ui.common.shell import Shell
from game.ui.grumblestone.workshop.balance_test import BalanceTab
from game.ui.grumblestone.workshop.giants import GiantsTab
from game.ui.grumblestone.workshop.golems import GolemsTab
from game.ui.grumblestone.workshop.prices import PricesTab
from game.ui.grumblestone.workshop.tiles import TilesTab
from game.ui.workshop.set_editor import SetEditor
from game.workshop.draft import Draft
from game.workshop.grumblestone.parts import GrumbleStoneParts


def edit_set(shell: Shell, path: Path, components: Mapping[str, Any]) -> Draft[GrumbleStoneParts]:
    draft = Draft(path, GrumbleStoneParts.of(components))
    tabs = [
        TilesTab(draft, shell.stage),
        GolemsTab(draft),
        GiantsTab(draft, shell),
        PricesTab(draft),
        BalanceTab(draft, shell.stage),
    ]
    shell.stage.show(SetEditor(shell, "grumblestone", draft, tabs))
    return draft
