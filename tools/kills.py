"""Kills the program at random moments of play and of saving: `python3 tools/dev.py kills`. Needs fork."""

import argparse
import itertools
import multiprocessing
import random
import tempfile
import time
from collections import Counter
from multiprocessing.sharedctypes import Synchronized
from pathlib import Path

from game.bots import make_bot
from game.storage.records import read_match
from game.storage.saves import Saves
from game.ui.common.table_scene import TableScene
from tools.sample_games import example, word_game
from tools.visitor import Visitor

_LONGEST_LIFE = 0.06


def kill_again_and_again(home: Path, kills: int, seed: int) -> Counter[str]:
    """Each start carries on from Continue. Raises `AssertionError` if anything but the move in hand is ever lost."""
    luck, fork, seen = random.Random(seed), multiprocessing.get_context("fork"), Counter[str]()
    saves, saved = Saves(home), 0
    for _ in range(kills):
        # No lock, since the holder could be killed.
        found, played = (fork.Value("i", -1, lock=False) for _ in range(2))
        program = fork.Process(target=_play, args=(home, luck.getrandbits(32), found, played))
        program.start()
        while found.value < 0 and program.is_alive():
            time.sleep(0.002)
        time.sleep(luck.uniform(0, _LONGEST_LIFE))
        assert program.is_alive(), "the program stopped by itself"
        program.kill()
        program.join()
        assert found.value == saved, "Continue did not come back to the saved move"
        latest = max([*saves.unfinished(), *saves.finished()])
        match = read_match(latest.path)
        saved = len(match.to_record()["moves"])
        assert saved >= played.value, f"{played.value} moves were played, and {saved} are saved"
        for scratch in home.glob("*/.*.tmp"):
            seen["in the middle of a save"] += 1
            scratch.unlink()
        if match.summary()["phase"] == "over":
            seen["games finished"] += 1
            saved = 0
            for save in saves.unfinished():
                saves.delete(save)
    assert not (home / "damaged").exists()
    return seen


def _play(home: Path, seed: int, found: "Synchronized[int]", played: "Synchronized[int]") -> None:
    """`played` counts the moves before the one in hand."""
    visitor = Visitor(home, (960, 540))
    if continued := visitor.can("continue"):
        visitor.click("continue")
        visitor.tap("game/0")
    else:
        visitor.open(word_game(8, turns=0) if seed % 2 else {**example("grumblestone-landslide"), "moves": []})
    scene, bot = visitor.stage.scene, make_bot("easy", seed)
    assert isinstance(scene, TableScene)
    session = scene.session
    found.value = len(session.record()["moves"]) if continued else 0
    for number in itertools.count(1):
        played.value = len(session.record()["moves"])
        if session.is_over:
            time.sleep(1)
        else:
            session.play(session.match.rules.read_move(bot.choose(session.match)))
        if number % 10 == 0:
            visitor.wait(0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        seen = kill_again_and_again(Path(home), arguments.kills, arguments.seed)
    print(f"{arguments.kills} kills, and nothing lost but the move in hand; {dict(seen)}")


if __name__ == "__main__":
    main()
