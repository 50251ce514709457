"""Plays the built program in a real window, from another folder. Needs Xvfb, xdotool and setxkbmap."""

import argparse
import json
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from game import __version__
from game.engine import Match
from game.engine.grumblestone.moves import Place
from game.engine.grumblestone.tiles import cornered, turned
from game.ui.grumblestone.layout import cell_box
from tools.desktop import USER, Desktop, is_running, virtual_screen, wait_for
from tools.downloads.archive import archive_for, program_in, this_system, unpack
from tools.phone import Phone
from tools.sample_games import EXAMPLES, example, word_game
from tools.visitor import Visitor, grip_of
from tools.wine import WineDesktop, wine_on

Check = Callable[[Desktop, Path], None]


def replays_the_examples(desktop: Desktop, program: Path) -> None:
    for summary in EXAMPLES.glob("*.summary.json"):
        printed = desktop.run(program, "replay", "--json", summary.with_name(summary.name.replace(".summary", "")))
        assert json.loads(printed) == json.loads(summary.read_bytes()), summary.name
    assert desktop.run(program, "check", EXAMPLES / "components.toml")


def runs_the_other_commands(desktop: Desktop, program: Path) -> None:
    assert desktop.run(program, "--version").strip() == f"grumblebox {__version__}"
    played = desktop.run(program, "simulate", "--bots", "easy,hard", "--games", "4", "--jobs", "2", "--json")
    assert json.loads(played)["games"] == 4
    judged = desktop.run(program, "judge", "--language", "nb", "--category", "animal", "--json", "grevlng", "bjørn")
    assert [row.get("suggestion", row["text"]) for row in json.loads(judged)] == ["grevling", "bjørn"]


def takes_a_dragged_tile(desktop: Desktop, program: Path) -> None:
    """Turned once with the wheel on its way."""
    file, original = desktop.folder / "midgame.json", (EXAMPLES / "grumblestone-midgame.json").read_bytes()
    file.write_bytes(original)
    match = Match.from_record(json.loads(original))
    state = match.state
    move = next(
        move
        for move in match.rules.legal_moves(state)
        if isinstance(move, Place) and cornered(move.cells) == cornered(turned(state.components.tile(move.tile).cells))
    )
    with desktop.window_of(program, file.name):
        wait_for("the game's own copy", lambda: desktop.saves("grumblestone"))
        desktop.point_at(grip_of(state, move.tile))
        desktop.xdotool("mousedown", "1")
        desktop.point_at(cell_box((3, 3)).centre)
        desktop.xdotool("click", "5")
        desktop.point_at(cell_box(move.cells[0]).centre)
        desktop.xdotool("mouseup", "1")
        placed = {"do": "place", "tile": move.tile, "cells": [list(cell) for cell in move.cells]}
        wait_for("the tile in the save", lambda: desktop.saves("grumblestone")[0]["moves"][-1] == placed)
    assert file.read_bytes() == original


def keeps_typed_words_through_a_kill(desktop: Desktop, program: Path) -> None:
    """With a Norwegian keyboard, a dead key and a held Backspace."""
    record, file = word_game(2), desktop.folder / "words.json"
    file.write_text(json.dumps(record))

    def words() -> list[str]:
        return [move["text"] for move in desktop.saves("gruble")[0]["moves"] if move["do"] == "write"]

    # The same screens, drawn here with no window, say where their buttons are.
    guide = Visitor(desktop.folder / "guide")
    guide.open(record)
    start = guide.nodes["start"].box.centre
    guide.app.show_menu()
    way_back = [guide.nodes["continue"].box.centre]
    guide.click("continue")
    way_back += [guide.nodes["game/0"].box.centre, start]

    desktop.run("setxkbmap", "no")
    with desktop.window_of(program, file.name):
        wait_for("the game's own copy", lambda: desktop.saves("gruble"))
        desktop.click(start)
        desktop.xdotool("type", "--delay", "40", "blåbærøl")
        desktop.xdotool("key", "--delay", "40", "Return", "m", "dead_acute", "e", "Return", "p", "x", "x", "x")
        wait_for("the words in the save", lambda: words() == ["blåbærøl", "mé", "pxxx"])
        desktop.xdotool("keydown", "BackSpace")
        wait_for("Backspace to repeat", lambda: words()[-1] == "")
        desktop.xdotool("keyup", "BackSpace")
    left = desktop.saves("gruble")[0]["app"]["time_left"][0]
    assert 0 < left < record["options"]["seconds"]
    with desktop.window_of(program):
        for point in way_back:
            desktop.click(point)
        desktop.xdotool("type", "--delay", "40", "ball")
        wait_for("the continued game's words", lambda: set(words()) == {"blåbærøl", "mé", "", "ball"})
    assert desktop.saves("gruble")[0]["app"]["time_left"][0] <= left


def lets_an_expert_think_in_its_own_process(desktop: Desktop, program: Path) -> None:
    record, file = example("grumblestone-midgame"), desktop.folder / "bots.json"
    record["seats"][0]["bot"] = "expert"
    file.write_text(json.dumps(record))
    with desktop.window_of(program, file.name):
        wait_for("the game's own copy", lambda: desktop.saves("grumblestone"))
        wait_for("the expert's turn", lambda: desktop.saves("grumblestone")[0]["moves"][-1]["do"] == "end")
        helpers = desktop.helpers()
        assert helpers
    wait_for("its process to go with the window", lambda: not any(map(is_running, helpers)))


def takes_a_word_from_a_phone(desktop: Desktop, program: Path) -> None:
    record, file = word_game(2, on_phones=[1]), desktop.folder / "phones.json"
    file.write_text(json.dumps(record))

    def server() -> Any:
        return next((save["app"].get("phones") for save in desktop.saves("gruble")), None)

    with desktop.window_of(program, "--host", "127.0.0.1", file.name) as window:
        url = "http://{host}:{port}/{code}".format(**wait_for("the server's address in the save", server))
        # The windowed launcher for Windows has nowhere to print it.
        assert window.stdout is None or window.stdout.readline().strip() == url
        phone = Phone(url)
        assert {phone.get(route).status for route in ("", "/files/phone.js", "/files/body.ttf")} == {200}
        phone.sit(1)
        desktop.xdotool("key", "Return")
        wait_for("the clock to start", lambda: phone.type(0, "badgers").status == 200)
        wait_for("the word in the save", lambda: desktop.saves("gruble")[0]["moves"][-1].get("text") == "badgers")


def saves_a_picture(desktop: Desktop, program: Path) -> None:
    record, file = example("grumblestone-knockout"), desktop.folder / "finished.json"
    file.write_text(json.dumps(record))
    guide = Visitor(desktop.folder / "guide")
    guide.open(record)
    with desktop.window_of(program, file.name):
        wait_for("the game's own copy", lambda: desktop.files("finished/*.json"))
        desktop.click((0, 0))
        desktop.click(guide.nodes["picture"].box.centre)
        (picture,) = wait_for("the picture", desktop.pictures)
        wait_for("the whole picture", lambda: picture.read_bytes().endswith(b"IEND\xaeB`\x82"))


def makes_a_set_in_the_workshop(desktop: Desktop, program: Path) -> None:
    guide, way = Visitor(desktop.folder / "guide"), []
    for node_id in ("workshop", "new/grumblestone", "brush/H", "cell/1/2"):
        way.append(guide.nodes[node_id].box.centre)
        guide.click(node_id)
    with desktop.window_of(program):
        for point in way:
            desktop.click(point)
        wait_for(
            "the painted tile", lambda: any(b'["AH"]' in path.read_bytes() for path in desktop.files("sets/*.toml"))
        )


COMMAND_CHECKS = (replays_the_examples, runs_the_other_commands)
CHECKS = (
    *COMMAND_CHECKS,
    takes_a_dragged_tile,
    keeps_typed_words_through_a_kill,
    lets_an_expert_think_in_its_own_process,
    takes_a_word_from_a_phone,
    saves_a_picture,
    makes_a_set_in_the_workshop,
)


def run_checks(checks: Sequence[Check], desktop_in: Callable[[Path], Desktop], program: Path) -> None:
    for check in checks:
        start = time.monotonic()
        with tempfile.TemporaryDirectory() as folder:
            check(desktop_in(Path(folder)), program)
        print(f"{program.name} {check.__name__.replace('_', ' ')}: ok, {time.monotonic() - start:.0f} s", flush=True)


def unpacked(archive: Path, place: Path) -> Path:
    """The program, in a folder such as a player's."""
    if not archive.is_file():
        raise SystemExit(f"There is no {archive}. Build it first: python3 tools/dev.py package")
    folder = unpack(archive, place / USER)
    assert __version__ in (folder / "Read me.txt").read_text(encoding="utf-8")
    for work in ("Python", "pygame-ce", "SDL", "Flask", "font-fredoka-one", "font-source-sans-pro", "Word lists"):
        assert any((folder / "Licences" / work).iterdir()), work
    return program_in(folder)


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py smoke", description=__doc__)
    what = "an archive or a program (this system's archive); one for Windows is played under Wine"
    parser.add_argument("target", nargs="?", type=Path, default=archive_for(*this_system()), help=what)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as place:
        program = options.target.resolve()
        if program.suffix in (".gz", ".zip"):
            program = unpacked(program, Path(place))
        if sys.platform != "linux":
            print("Only the commands are checked: the window needs Xvfb.")
            run_checks(COMMAND_CHECKS, partial(Desktop, ""), program)
        elif program.suffix == ".exe":
            with virtual_screen() as display, wine_on(display) as wine:
                run_checks(CHECKS, partial(WineDesktop, wine), program)
        else:
            with virtual_screen() as display:
                run_checks(CHECKS, partial(Desktop, display), program)


if __name__ == "__main__":
    main()
