"""What larger files cost beside the usual ones, and how quickly those past a limit are refused."""

import json
import tempfile
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.bots.grumblestone.arena import Entrant, Series
from game.engine.limits import MOST_MOVES
from game.storage.files import LARGEST_FILE, LARGEST_SET, BadFile
from game.storage.grumblestone import grumblestone_set
from game.storage.own_sets import write_set
from game.storage.records import read_match, write_record
from game.storage.sets import read_set
from tools.bench.timing import milliseconds
from tools.sample_games import example
from tools.visitor import Visitor


def growth() -> None:
    with tempfile.TemporaryDirectory() as name:
        for title, job in (("a record", _record), ("a set", _set), ("Continue", _continue)):
            usual, large = (milliseconds(job(Path(name) / f"{job.__name__}{times}", times)) for times in (1, 10))
            print(f"Ten times as much, {title}: {large:.1f} ms for {usual:.1f} ms; {large / usual:.1f} ×")
        none, many = (milliseconds(_menu(Path(name) / f"menu{games}", games)) for games in (0, 2000))
        print(f"The menu with 2,000 finished games: {many:.1f} ms; with none {none:.1f} ms; {many / none:.2f} ×")


def refusals() -> None:
    with tempfile.TemporaryDirectory() as name:
        for title, suffix, text in _too_much():
            path = Path(name) / f"file.{suffix}"
            path.write_text(text, encoding="utf-8")
            spent = milliseconds(partial(_refuse, path))
            tracemalloc.start()
            _refuse(path)
            print(f"Refusing {title}: {spent:.0f} ms, {tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB")
            tracemalloc.stop()


def _too_much() -> Iterator[tuple[str, str, str]]:
    record = example("grumblestone-midgame")
    yield "a file of 100 MB", "json", " " * 100_000_000
    yield "a million brackets", "json", "[" * 1_000_000
    yield "half a million lists", "json", json.dumps({**record, "app": [[]] * (LARGEST_FILE // 4 - 9000)})
    yield "too many moves", "json", json.dumps({**record, "moves": [{"do": "end"}] * (6 * MOST_MOVES)})
    yield "a name of a million letters", "json", json.dumps({**record, "seats": [{"name": "a" * 1_000_000}]})
    yield "nine thousand tiles", "toml", "[tiles]\n" + "".join(f't{n} = ["A"]\n' for n in range(9000))
    yield "nine thousand categories", "toml", "[categories]\n" + "".join(f'c{n} = "C"\n' for n in range(9000))
    yield "a key with 90,000 dots", "toml", "a." * (LARGEST_SET // 2 - 10_000) + "a = 1"


def _refuse(path: Path) -> None:
    with suppress(BadFile):
        (read_set if path.suffix == ".toml" else read_match)(path)
        raise AssertionError(f"{path} was not refused")


def _record(path: Path, times: int) -> Callable[[], object]:
    """Golems with many hearts and no landslide make a game long enough to cut."""
    components = grumblestone_set()
    for golem in components["golems"].values():
        golem.update(hearts=999, max_hearts=999)
    components["slot_costs"] = [999] * 5
    record = Series(components, [Entrant("random")] * 4, 1, {"landslide": 100}).play(0).to_record()
    assert len(record["moves"]) >= 1500
    write_record(path, {**record, "moves": record["moves"][: 150 * times]})
    return partial(read_match, path)


def _set(path: Path, times: int) -> Callable[[], object]:
    components = grumblestone_set()
    tiles = {f"{tile}-{copy}": rows for tile, rows in components["tiles"].items() for copy in range(times)}
    write_set(path, {**components, "tiles": tiles})
    return partial(read_set, path)


def _fill(folder: Path, name: str, games: int) -> None:
    folder.mkdir(parents=True)
    text = json.dumps(example(name))
    for number in range(games):
        (folder / f"{number}.json").write_text(text, encoding="utf-8")


def _continue(home: Path, times: int) -> Callable[[], object]:
    _fill(home / "saves", "grumblestone-midgame", 10 * times)
    visitor = Visitor(home)
    return lambda: visitor.click("continue", "close")


def _menu(home: Path, games: int) -> Callable[[], object]:
    _fill(home / "finished", "grumblestone-knockout", games)
    visitor = Visitor(home)

    def show() -> None:
        visitor.app.show_menu()
        visitor.wait(1)

    return show
