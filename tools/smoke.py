"""Plays the built program in a real window, from another folder. Needs Xvfb, xdotool and setxkbmap."""

import json
import sys
import tempfile
from pathlib import Path

from game.engine import Match
from game.engine.grumblestone.moves import Place
from game.engine.grumblestone.tiles import cornered, turned
from game.ui.grumblestone.layout import cell_box
from tools.desktop import Desktop, is_running, virtual_screen, wait_for
from tools.phone import Phone
from tools.sample_games import EXAMPLES, example, word_game
from tools.visitor import Visitor, grip_of

BUILT = Path(__file__).resolve().parent.parent / "dist" / "grumblebox" / "grumblebox"


def replays_the_examples(desktop: Desktop, program: Path) -> None:
    for summary in EXAMPLES.glob("*.summary.json"):
        printed = desktop.run(program, "replay", "--json", str(summary).replace(".summary", ""))
        assert json.loads(printed) == json.loads(summary.read_bytes()), summary.name
    assert desktop.run(program, "check", EXAMPLES / "components.toml")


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
    with desktop.window_of(program, file.name) as window:
        wait_for("the game's own copy", lambda: desktop.saves("grumblestone"))
        wait_for("the expert's turn", lambda: desktop.saves("grumblestone")[0]["moves"][-1]["do"] == "end")
        helpers = Path(f"/proc/{window.pid}/task/{window.pid}/children").read_text().split()
        assert any(b"multiprocessing-fork" in Path(f"/proc/{pid}/cmdline").read_bytes() for pid in helpers)
    wait_for("its process to go with the window", lambda: not any(map(is_running, helpers)))
    played = desktop.run(program, "simulate", "--bots", "easy,hard", "--games", "4", "--jobs", "2", "--json")
    assert json.loads(played)["games"] == 4


def takes_a_word_from_a_phone_and_knows_it(desktop: Desktop, program: Path) -> None:
    record, file = word_game(2, on_phones=[1]), desktop.folder / "phones.json"
    file.write_text(json.dumps(record))
    with desktop.window_of(program, "--host", "127.0.0.1", file.name) as window:
        assert window.stdout is not None
        phone = Phone(window.stdout.readline().strip())
        assert {phone.get(route).status for route in ("", "/files/phone.js", "/files/body.ttf")} == {200}
        phone.sit(1)
        desktop.xdotool("key", "Return")
        wait_for("the clock to start", lambda: phone.type(0, "badgers").status == 200)
        wait_for("the word in the save", lambda: desktop.saves("gruble")[0]["moves"][-1].get("text") == "badgers")
    judged = desktop.run(program, "judge", "--language", "nb", "--category", "animal", "--json", "grevlng")
    assert json.loads(judged)[0]["suggestion"] == "grevling"


CHECKS = (
    replays_the_examples,
    takes_a_dragged_tile,
    keeps_typed_words_through_a_kill,
    lets_an_expert_think_in_its_own_process,
    takes_a_word_from_a_phone_and_knows_it,
)


def main() -> None:
    program = Path(sys.argv[1]).resolve() if sys.argv[1:] else BUILT
    with virtual_screen() as display:
        for check in CHECKS:
            with tempfile.TemporaryDirectory() as folder:
                check(Desktop(display, Path(folder)), program)
            print(f"{program.name} {check.__name__.replace('_', ' ')}: ok", flush=True)


if __name__ == "__main__":
    main()
