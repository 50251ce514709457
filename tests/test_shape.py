"""The shape of the code, where import-linter cannot hold it."""

import ast
import re
from collections import Counter
from pathlib import Path

from game.bots.bot import BOTS
from game.engine.games import GAMES
from game.session.registry import SESSIONS
from game.storage.settings import Settings
from game.ui.registry import SCREENS

PACKAGE = Path(__file__).parents[1] / "game"
SOURCES = {path.relative_to(PACKAGE).as_posix(): path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py")}
REGISTRIES = {"engine/games.py", "storage/settings.py", "bots/bot.py", "session/registry.py", "ui/registry.py"}
# Each serves one game alone: two commands, and the files of Gruble's words.
OF_ONE_GAME = {"cli/simulate.py", "cli/judge.py", "storage/rulings.py", "storage/word_lists.py"}


def test_every_game_is_registered_in_every_layer():
    assert list(GAMES) == list(BOTS) == list(SESSIONS) == [screens.name for screens in SCREENS]
    assert all(Settings().choices(game).chairs for game in GAMES)


def test_shared_code_neither_imports_a_game_nor_asks_for_one_by_name():
    names = "|".join(GAMES)
    shared = {path: text for path, text in SOURCES.items() if not re.search(names, path)}

    assert {path for path, text in shared.items() if re.search(rf'[."]({names})\b', text)} == REGISTRIES | OF_ONE_GAME


def test_no_two_classes_share_a_name_but_the_parts_that_every_games_rules_have():
    nodes = (node for text in SOURCES.values() for node in ast.parse(text).body)
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef) and not node.name.startswith("_"))

    twins = {name for name, count in names.items() if count > 1}
    assert twins == {"Components", "Options", "Phase", "Roll", "Rolled", "Seat", "State"}


def test_colours_have_names():
    with_colours = {Path(path).name for path, text in SOURCES.items() if re.search(r'"#[0-9a-f]{6}"', text)}

    assert with_colours == {"theme.py", "colours.py", "characters.py"}
