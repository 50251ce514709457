"""Fuzzes the file readers with atheris: `python3 tools/dev.py fuzz -max_total_time=300`. Finds go to dist/fuzz."""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

import atheris

with atheris.instrument_imports(include=["game"]):
    from game.engine import Match
    from game.engine.decoding import Mistake
    from game.storage.files import BadFile, read_toml
    from game.storage.gruble_own_words import read_own_lists
    from game.storage.records import read_match, salvage
    from game.storage.rulings import RulingsFile
    from game.storage.sets import read_set
    from game.storage.settings import SettingsFile
    from game.storage.word_lists import read_entries
    from game.workshop.gruble.parts import GrubleParts
    from game.workshop.grumblestone.parts import GrumbleStoneParts

ROOT = Path(__file__).resolve().parent.parent


def play_on(match: Match[Any, Any, Any] | None) -> None:
    for _ in range(6):
        if match and (moves := match.legal_moves()):
            match.play(moves[-1])
    assert match is None or Match.from_record(match.to_record()).summary() == match.summary()


def read_as_everything(home: Path, data: bytes) -> None:
    """Each reader must give a value or a named error."""
    for name in ("file", "settings.json", "rulings.json"):
        (home / name).write_bytes(data)
    SettingsFile(home)
    RulingsFile(home)
    try:
        play_on(read_match(home / "file"))
    except BadFile:
        play_on(salvage(home / "file"))
    for read in (read_set, read_entries):
        with suppress(BadFile):
            read(home / "file")
    read_own_lists([home / "file"])
    for draft in (GrumbleStoneParts, GrubleParts):
        with suppress(BadFile, Mistake):
            draft.of(read_toml(home / "file")).as_set()
    for file in home.iterdir():
        file.unlink()


def main() -> None:
    corpus = ROOT / "dist" / "fuzz"
    corpus.mkdir(parents=True, exist_ok=True)
    arguments = [*sys.argv, f"-artifact_prefix={corpus}/", "-timeout=5", str(corpus), str(ROOT / "tests" / "stored")]
    with tempfile.TemporaryDirectory() as home:
        atheris.Setup(arguments, lambda data: read_as_everything(Path(home), data))
        atheris.Fuzz()


if __name__ == "__main__":
    main()
